//! The job `score`: the points of words, or of a number's name.

use itertools::Itertools;

use super::batch::{Batch, one_if};
use super::cursor::{Cursor, Shape};
use super::listed::all_of;
use super::message::{Result, ensure};
use super::options::Present;
use super::record::{Written, write_json, write_text};
use super::session::{Job, Session};
use crate::puzzles::NumberNames;
use crate::report::{NumberRecord, ScoreRecord};
use crate::search::blocks::is_separator;
use crate::tiles::TileSet;

options! {
    /// Asks for the points of words, or of a number's name.
    pub struct ScoreRequest {
        /// The words, which need not be in a dictionary
        pub input: Vec<String> = "WORD",
        /// Score the name of a whole number, in the tile set's language (English or Spanish)
        pub number: Option<u64> = "N",
        /// Go on to score the name of that score, and so on, until one comes again
        pub chain: bool,
        /// The tile set, if not the dictionary's own
        pub tiles: Option<TileSet> = "NAME",
    }
}

impl Job for ScoreRequest {
    const NAME: &str = "score";
    const HELP: &str = "The points of a word, or of a number's name";

    fn run(&self, session: &Session) -> Result<Cursor> {
        let tiles = self.checked(session)?;
        let Some(number) = self.number else {
            ensure(!self.input.is_empty(), "input", "give a word to score, or `number`")?;
            let row = |word: &String| {
                let record = score(tiles, word)?;
                Written::new(&record, format_args!("{}\t{}", record.word, columns(&record)))
            };
            return Ok(all_of(Shape::Table, self.input.iter().map(row).try_collect()?));
        };
        let names = NumberNames::new(tiles)?;
        let numbers = if self.chain { names.chain(number) } else { vec![number] };
        let row = |number| {
            let record = NumberRecord::new(&names, number);
            Written::new(&record, format_args!("{number}\t{}\t{}", record.name, record.score))
        };
        Ok(all_of(Shape::Table, numbers.into_iter().unique().map(row).try_collect()?))
    }
}

impl ScoreRequest {
    /// Applies these options to many words.
    pub fn batch(&self, session: &Session) -> Result<Batch> {
        let tiles = self.checked(session)?.clone();
        Ok(Batch::new(true, move |input, json, out| {
            let record = score(&tiles, input)?;
            if json {
                write_json(&[record], out)?
            } else {
                write_text(columns(&record), out)?
            }
            Ok(one_if(true))
        }))
    }

    fn checked<'a>(&'a self, session: &'a Session) -> Result<&'a TileSet> {
        let present = Present::of(self);
        present.need("number", |name| name == "chain")?;
        present.excludes("input", &["number"])?;
        Ok(session.tiles(&self.tiles))
    }
}

fn score(tiles: &TileSet, text: &str) -> Result<ScoreRecord> {
    let text = text.trim_matches(is_separator);
    ensure(!text.is_empty(), "input", "a word is empty; give one such as JAZZ")?;
    let is_word = text.parse::<u64>().is_err();
    ensure(is_word, "input", format_args!("{text} is a number; `number {text}` scores its name"))?;
    Ok(ScoreRecord::new(tiles, text)?)
}

fn columns(record: &ScoreRecord) -> String {
    [record.score.to_string()].iter().chain(&record.note).join("\t")
}
