//! The report of what a build read, kept and left out.

use std::fmt;
use std::io::{self, Write};

use serde::Serialize;

use crate::dictionary::{ListReport, Reason};

/// The outcome of a [`Build`](super::Build). It displays as a few lines for people.
///
/// All that was `read` is one of `words`, `merged`, `dropped`, `filtered` and `removed`.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct BuildReport {
    /// The index's file.
    pub output: String,
    /// The name of its tile set.
    pub tiles: String,
    /// The lines, rows or tokens of the lists and additions.
    pub read: usize,
    /// The distinct words that were kept.
    pub words: usize,
    /// How many of the words are proper names, which some searches hide.
    pub names: usize,
    /// The repeats, and other spellings of the same tiles.
    pub merged: usize,
    /// The lines that are not words of these tiles.
    pub dropped: usize,
    /// The words that the filters left out.
    pub filtered: usize,
    /// The words that were taken out by a list of removals.
    pub removed: usize,
    /// The lists and additions.
    pub lists: Vec<ListReport>,
    /// The lists of removals.
    pub removals: Vec<ListReport>,
    /// The counts and definitions that were attached.
    pub joins: Vec<JoinReport>,
}

/// What some lists of counts or definitions gave.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct JoinReport {
    /// `counts` or `definitions`.
    pub gives: &'static str,
    /// How many words got one, before any filter.
    pub words: usize,
    /// The lists.
    pub lists: Vec<ListReport>,
}

impl BuildReport {
    /// The dropped lines that count toward a limit, which titles, headers and totals do not.
    pub(super) fn lost(&self) -> usize {
        let reasons = self.lists.iter().flat_map(|list| &list.reasons);
        reasons
            .filter(|it| !matches!(it.reason, Reason::Title | Reason::Total))
            .map(|it| it.count)
            .sum()
    }

    /// Writes `FILE:LINE: REASON: TEXT` for each dropped line, and then keeps only examples.
    pub(super) fn write_dropped(&mut self, out: &mut dyn Write) -> io::Result<()> {
        for list in self.lists.iter_mut().chain(&mut self.removals) {
            let mut lines: Vec<_> = (list.reasons.iter())
                .flat_map(|dropped| dropped.lines.iter().map(|line| (line, dropped.reason)))
                .collect();
            lines.sort_by_key(|(line, _)| line.line);
            for (line, reason) in lines {
                let text = line.text.replace(|c: char| c.is_control() && c != '\t', " ");
                writeln!(out, "{}:{}: {reason}: {text}", list.name, line.line)?;
            }
            list.keep_only_examples();
        }
        Ok(())
    }
}

impl fmt::Display for BuildReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.lists.iter().chain(&self.removals).try_for_each(|list| writeln!(f, "{list}"))?;
        for JoinReport { gives, words, lists } in &self.joins {
            lists.iter().try_for_each(|list| writeln!(f, "{list}"))?;
            writeln!(f, "  {gives} for {words} of the words")?;
        }
        let Self { output, tiles, read, words, merged, dropped, filtered, removed, .. } = self;
        write!(f, "{output} ({tiles}): {words} words")?;
        match self.names {
            0 => {}
            1 => f.write_str(" (1 name)")?,
            names => write!(f, " ({names} names)")?,
        }
        write!(f, " kept of {read} read")?;
        write!(f, ", {merged} merged, {dropped} dropped")?;
        let others = [(filtered, "filtered out"), (removed, "removed")].into_iter();
        others.filter(|(words, _)| **words > 0).try_for_each(|(n, what)| write!(f, ", {n} {what}"))
    }
}
