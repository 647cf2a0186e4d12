//! The job `check`: whether each of some texts is a word.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::json;

use super::batch::{Batch, one_if};
use super::cursor::{Cursor, Shape};
use super::listed::{self, all_of};
use super::listing::Listing;
use super::membership::every_game_word;
use super::message::{Notice, Result, ensure};
use super::options::Present;
use super::record::{Written, write_json, write_text};
use super::session::{Job, Session};
use crate::report::{Field, Verdict};
use crate::search::blocks::is_separator;
use crate::search::{Nearby, Offensive, Pattern, Query, Search, Sort};
use crate::tiles::TileSet;

/// How many words are offered for a misprint.
const MOST_NEAREST: usize = 5;

options! {
    /// Asks whether each of some texts is a word.
    pub struct CheckRequest {
        /// The words
        pub input: Vec<String> = "WORD",
        /// Give one verdict on all the words, as a judge does, without naming a bad one
        pub play: bool,
        /// Offer the nearest words for one that is invalid [default: on a terminal]
        pub nearest: Option<bool>,
        /// The columns after the verdict, or more fields in JSON
        pub show: Vec<Field> = "FIELD,...",
        /// The most blanks in a draw, for probability and rank [default: all in the bag]
        pub probability_blanks: Option<u32> = "N",
        /// Taken as in other commands, but a check never hides a word
        pub offensive: Option<Offensive> = "WHAT",
        /// Give only the number of valid words
        pub count: bool,
        /// Count proper names as words
        pub names: Option<bool>,
        /// Count informal words such as LOL
        pub informal: Option<bool>,
        /// The tile set, if not the dictionary's own
        pub tiles: Option<TileSet> = "NAME",
    }
}

impl Job for CheckRequest {
    const NAME: &str = "check";
    const HELP: &str = "Whether each is a word, with its hooks and definition";

    fn run(&self, session: &Session) -> Result<Cursor> {
        let search = self.search(session)?;
        let words = self.input.iter().flat_map(|text| words_in(text));
        let verdicts: Vec<_> = words.map(|word| Verdict::new(&search, word)).try_collect()?;
        ensure(!verdicts.is_empty(), "input", "there is no word to check")?;
        let valid = verdicts.iter().filter(|verdict| verdict.is_valid()).count();
        let all_valid = valid == verdicts.len();
        let mut notices = vec![checked_against(&search)];
        for verdict in verdicts.iter().filter(|_| !self.play) {
            let word = verdict.field(Field::Word)?;
            if verdict.is_name_left_out()? {
                notices
                    .push(Notice::new("names", format!("{word} is a name; `names` counts those")));
            } else if verdict.is_informal_left_out()? {
                let message = format!("{word} is informal; `informal` counts such words");
                notices.push(Notice::new("informal", message));
            } else if self.nearest == Some(true) && !verdict.is_valid() {
                let nearest = nearest(&search, &word.to_string())?.join(", ");
                let message = format!("Nearest to {word}: {nearest}");
                notices.extend((!nearest.is_empty()).then(|| Notice::new(None, message)));
            }
        }
        let cursor = if self.count {
            listed::count(valid as u128, all_valid)
        } else if self.play {
            let ruling = Written::new(&json!({"valid": all_valid}), ruling(all_valid))?;
            all_of(Shape::Lines, vec![ruling.with_verdict(all_valid)])
        } else {
            all_of(Shape::Table, verdicts.iter().map(|it| self.row(it)).try_collect()?)
        };
        Ok(cursor.with_notices(notices))
    }
}

impl CheckRequest {
    /// Applies these options to many words, or to many plays. A valid word is its own one result.
    pub fn batch(&self, session: &Session) -> Result<Batch> {
        let search = self.search(session)?;
        let (notice, Self { play, count, show, .. }) = (checked_against(&search), self.clone());
        let batch = Batch::new(true, move |input, json, out| {
            if play {
                let mut verdicts = words_in(input).map(|word| Verdict::new(&search, word));
                let valid = verdicts.fold_ok(true, |valid, verdict| valid && verdict.is_valid())?;
                match json {
                    true => write_json(&json!([{"valid": valid}]), out)?,
                    false => out.extend(ruling(valid).as_bytes()),
                }
                return Ok(one_if(valid));
            }
            let verdict = Verdict::new(&search, input.trim_matches(is_separator))?;
            if count {
                write_text(u8::from(verdict.is_valid()), out)?;
            } else if json {
                write_json(&[verdict.record(&show)?], out)?;
            } else {
                if verdict.is_valid() {
                    verdict.field(Field::Shown)?.print(out);
                }
                for &field in &show {
                    out.push(b'\t');
                    verdict.field(field)?.print(out);
                }
            }
            Ok(one_if(verdict.is_valid()))
        });
        Ok(batch.with_notice(notice))
    }

    fn search(&self, session: &Session) -> Result<Arc<Search>> {
        let present = Present::of(self);
        present.excludes("play", &["show", "count"])?;
        present.excludes("count", &["show"])?;
        for &field in &self.show {
            let suits = field == Field::Valid || field.suits::<Pattern>();
            ensure(suits, "show", format_args!("a checked word has no {field}; leave it out"))?;
        }
        let mut listing = Listing { tiles: self.tiles.clone(), ..Listing::default() };
        listing.filters.names = self.names;
        listing.filters.informal = self.informal;
        listing.filters.probability_blanks = self.probability_blanks;
        session.search(Self::NAME, &listing, every_game_word)
    }

    fn row(&self, verdict: &Verdict) -> Result<Written> {
        let columns = match self.show.is_empty() {
            true => &[Field::Hooks, Field::Definition][..],
            false => &self.show,
        };
        let mut line = format!("{}\t{}", verdict.field(Field::Shown)?, ruling(verdict.is_valid()));
        for &field in columns.iter().filter(|field| !matches!(field, Field::Shown | Field::Valid)) {
            line += &format!("\t{}", verdict.field(field)?);
        }
        let row = Written::new(&verdict.record(&self.show)?, line.trim_end())?;
        Ok(row.with_verdict(verdict.is_valid()))
    }
}

/// The commonest polite words one slip away from a misprint, or else two.
fn nearest(search: &Search, misprint: &str) -> Result<Vec<String>> {
    let (dictionary, mut words) = (search.dictionary(), Vec::new());
    let Ok(pattern) = Pattern::parse(misprint, dictionary.tiles()) else { return Ok(words) };
    let search = Search::new(dictionary, &Query { sort: Sort::Chance, ..search.query().clone() })?;
    for distance in 1..=2 {
        for found in &search.results(&Nearby::find(&pattern, distance, true, dictionary)?)? {
            if words.len() < MOST_NEAREST && !dictionary.rate(&found.word())?.grade.is_offensive() {
                words.push(found.word().to_string());
            }
        }
        if !words.is_empty() {
            break;
        }
    }
    Ok(words)
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn checked_against(search: &Search) -> Notice {
    Notice::new(None, format_args!("Checked against {}", search.dictionary().name()))
}

fn ruling(valid: bool) -> &'static str {
    if valid { "valid" } else { "invalid" }
}
