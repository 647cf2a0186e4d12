//! `spellable score`

use std::io::Write;

use anstyle::Style;
use anyhow::{Result, ensure};
use itertools::Itertools;
use spellable::report::{NumberRecord, ScoreRecord, one_line};
use spellable::search::Tally;
use spellable::{NumberNames, TileSet};

use crate::options::{DictionaryArgs, ThreadArgs, is_separator, whole_number};
use crate::output::{self, json_line};
use crate::{Outcome, batch, screen};

#[derive(clap::Args)]
#[command(before_help = "Example: spellable score jazz pizzazz")]
#[command(mut_arg("dict", |arg| arg.help("An index whose tile set to use")))]
#[command(mut_arg("add", |arg| arg.hide(true)), mut_arg("remove", |arg| arg.hide(true)))]
pub struct Args {
    /// The words, which need not be in a dictionary. - reads one a line
    #[arg(value_name = "WORD", required_unless_present_any = ["number", "chain"])]
    words: Vec<String>,
    /// Score the name of a whole number, in the tile set's language (English or Spanish)
    #[arg(long, value_name = "N", conflicts_with = "words", allow_negative_numbers = true)]
    #[arg(value_parser = whole_number)]
    number: Option<u64>,
    /// Go on to score the name of that score, and so on, until one comes again
    #[arg(long, requires = "number", conflicts_with = "words")]
    chain: bool,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        self.threads.apply()?;
        let tiles = self.dictionary.tiles()?;
        if let Some(number) = self.number {
            let names = NumberNames::new(&tiles)?;
            let numbers = if self.chain { names.chain(number) } else { vec![number] };
            let records = numbers.into_iter().unique().map(|n| NumberRecord::new(&names, n));
            return self.print(&records.collect_vec(), |record| {
                vec![record.number.to_string(), record.name.clone(), record.score.to_string()]
            });
        }
        if self.words == ["-"] {
            let totals = batch::run(1, self.json, |line, out| self.answer(&tiles, line, out))?;
            return Ok(if totals.bad > 0 { Outcome::Failed } else { Outcome::Found });
        }
        let records: Vec<_> = self.words.iter().map(|word| score(&tiles, word)).try_collect()?;
        self.print(&records, |record| columns(record.word.clone(), record))
    }

    fn print<T: serde::Serialize>(
        &self,
        records: &[T],
        row: impl Fn(&T) -> Vec<String>,
    ) -> Result<Outcome> {
        let mut out = output::styled();
        if self.json {
            records.iter().try_for_each(|record| json_line(&mut out, record))?;
        } else if output::is_terminal() {
            screen::aligned(&mut out, &records.iter().map(row).collect_vec(), |_| Style::new())?;
        } else {
            records.iter().try_for_each(|record| writeln!(out, "{}", row(record).join("\t")))?;
        }
        out.flush()?;
        Ok(Outcome::Found)
    }

    /// One line of a batch.
    fn answer(&self, tiles: &TileSet, input: &str, out: &mut Vec<u8>) -> Result<Tally> {
        let record = score(tiles, input)?;
        match self.json {
            true => json_line(out, &batch::Answer { input, results: [record] })?,
            false => writeln!(out, "{}", columns(one_line(input).into(), &record).join("\t"))?,
        }
        Ok(Tally { found: 1, ..Tally::default() })
    }
}

fn score(tiles: &TileSet, text: &str) -> Result<ScoreRecord> {
    let text = text.trim_matches(is_separator);
    ensure!(!text.is_empty(), "a word is empty; give one such as JAZZ");
    ensure!(text.parse::<u64>().is_err(), "{text} is a number; --number {text} scores its name");
    Ok(ScoreRecord::new(tiles, text)?)
}

fn columns(first: String, record: &ScoreRecord) -> Vec<String> {
    [first, record.score.to_string()].into_iter().chain(record.note.clone()).collect()
}
