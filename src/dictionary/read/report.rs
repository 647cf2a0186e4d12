//! What became of the lines of a list?

use std::fmt;

use serde::Serialize;

use super::super::MAX_WORD_LENGTH;
use super::super::excerpt;
use super::Format;
use super::tally::EXAMPLES;

/// What was kept of one list, and what was not. It displays as a few lines for people.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct ListReport {
    /// What messages call the list: usually its file.
    pub name: String,
    /// The form that it was read in, or `None` for an index.
    pub format: Option<Format>,
    /// Its lines, rows or tokens, apart from empty lines and comments.
    pub read: usize,
    /// How many of those are words, counting repeats.
    pub kept: usize,
    /// How many of the words have letters that were read as others, as `é` is read as E.
    pub folded: usize,
    /// How many were left out.
    pub dropped: usize,
    /// What was left out, by reason.
    pub reasons: Vec<Dropped>,
    /// The first few columns, or keys in JSON, that were not read.
    pub ignored: Vec<String>,
    /// A built-in tile set that seems to fit the list better, if none was given.
    pub better_tiles: Option<&'static str>,
    /// A word with letters that English lacks, if many have them and no tile set was given.
    pub foreign_word: Option<String>,
}

/// The lines that were left out for one reason.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Dropped {
    /// Why.
    pub reason: Reason,
    /// How many.
    pub count: usize,
    /// The first few.
    #[serde(rename = "examples")]
    pub lines: Vec<DroppedLine>,
}

/// A line that was left out.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DroppedLine {
    /// Its number, counted from 1. In JSON, the number of the item.
    pub line: usize,
    /// What it says.
    pub text: String,
}

/// Why a line was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// It is a title or a table's header.
    Title,
    /// It is a table's last row, of totals.
    Total,
    /// It ends in `'s`.
    Possessive,
    /// It has spaces, and the format does not say what they mean.
    Spaces,
    /// It has a character that is no tile.
    Unplayable,
    /// It has more than [`MAX_WORD_LENGTH`] tiles.
    TooLong,
    /// It has no word, a count that is no number, or more cells than the header.
    Malformed,
}

impl Reason {
    pub(super) const ALL: [Self; 7] = [
        Self::Title,
        Self::Total,
        Self::Possessive,
        Self::Spaces,
        Self::Unplayable,
        Self::TooLong,
        Self::Malformed,
    ];
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Title => f.write_str("title or header"),
            Self::Total => f.write_str("row of totals"),
            Self::Possessive => f.write_str("possessive"),
            Self::Spaces => f.write_str("with spaces"),
            Self::Unplayable => f.write_str("with a character that is no tile"),
            Self::TooLong => write!(f, "longer than {MAX_WORD_LENGTH} tiles"),
            Self::Malformed => f.write_str("with a missing word, bad number or extra cell"),
        }
    }
}

impl ListReport {
    /// One line on what a user might miss, for a list that is searched without being built.
    pub fn notice(&self) -> Option<String> {
        let is_notable = |dropped: &&Dropped| match dropped.reason {
            // A title of one word might have been meant as a word.
            Reason::Title => dropped.lines[0].text.chars().all(char::is_alphabetic),
            reason => reason != Reason::Possessive,
        };
        let skipped = self.reasons.iter().filter(is_notable);
        let skipped = skipped.map(|dropped| {
            let (DroppedLine { line, text }, reason) = (&dropped.lines[0], dropped.reason);
            format!("skipped {} {reason} (line {line}: {:?})", dropped.count, excerpt(text))
        });
        let notes: Vec<_> = skipped.chain(self.advice()).collect();
        (!notes.is_empty()).then(|| format!("{}: {}", self.name, notes.join("; ")))
    }

    #[cfg(feature = "files")]
    pub(crate) fn keep_only_examples(&mut self) {
        self.reasons.iter_mut().for_each(|dropped| dropped.lines.truncate(EXAMPLES));
    }

    fn advice(&self) -> Option<String> {
        let advice = match self.better_tiles {
            Some(name) => format!("would fit --tiles {name}"),
            None => {
                let word = self.foreign_word.as_ref()?;
                format!("have other letters, as {word:?} has; name its language with --tiles")
            }
        };
        Some(format!("it was read as English, but many words {advice}"))
    }
}

impl fmt::Display for ListReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let form = self.format.map_or("index".into(), |format| format.to_string());
        write!(f, "{} ({form}): {} read, {} dropped", self.name, self.read, self.dropped)?;
        if self.folded > 0 {
            write!(f, ", {} folded", self.folded)?;
        }
        for Dropped { reason, count, lines } in &self.reasons {
            let examples = lines.iter().take(EXAMPLES);
            let examples = examples.map(|it| format!("{:?} (line {})", excerpt(&it.text), it.line));
            write!(f, "\n  {count} {reason}: {}", examples.collect::<Vec<_>>().join(", "))?;
        }
        if !self.ignored.is_empty() {
            let names: Vec<_> = self.ignored.iter().map(|name| format!("{name:?}")).collect();
            write!(f, "\n  ignored {}: ", names.join(", "))?;
            f.write_str("only `word`, `count`, `score` and `definition` are read")?;
        }
        self.advice().map_or(Ok(()), |advice| write!(f, "\n  {advice}"))
    }
}
