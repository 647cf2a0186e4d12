//! The report of what became of the lines of a list.

use std::fmt;

use serde::Serialize;

use super::options::Format;
use crate::dictionary::{MAX_WORD_LENGTH, excerpt};

/// How many dropped lines are kept for each reason, unless all are wanted.
pub(super) const EXAMPLES: usize = 3;
/// The most ignored columns that a report names.
pub(super) const MOST_IGNORED: usize = 20;

/// What was kept of one list, and what was not. It displays as a few lines for people.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct ListReport {
    /// What messages call the list: usually its file.
    pub name: String,
    /// The form that it was read in, or `None` for an index.
    pub format: Option<Format>,
    /// Its lines, rows, tokens or forms, apart from empty lines and comments.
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
    /// It is a Hunspell dictionary that also accepts free compounds, which are not listed.
    pub compounds_left_out: bool,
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
            let remedy =
                if reason == Reason::Spaces { ", which `format phrases` keeps" } else { "" };
            format!("skipped {} {reason} (line {line}: {:?}){remedy}", dropped.count, excerpt(text))
        });
        let notes: Vec<_> = skipped.collect();
        (!notes.is_empty()).then(|| format!("{}: {}", self.name, notes.join("; ")))
    }

    #[cfg(feature = "files")]
    pub(crate) fn keep_only_examples(&mut self) {
        self.reasons.iter_mut().for_each(|dropped| dropped.lines.truncate(EXAMPLES));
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
            f.write_str("only words, their counts or scores, and definitions are read")?;
        }
        if self.compounds_left_out {
            f.write_str("\n  compounds that Hunspell makes freely are not listed")?;
        }
        Ok(())
    }
}
