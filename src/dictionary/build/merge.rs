//! Merging the entries of one word into its attributes.
//!
//! Every rule here gives the same result in any order, and for a repeated entry.

use super::super::index::shelf::{Attributes, Mark};
use super::entries::{Entries, Entry, bit};

#[inline]
pub(super) fn is_removed(entries: &[Entry]) -> bool {
    entries.iter().any(|entry| entry.removes)
}

/// One ordinary spelling makes it an ordinary word.
#[inline]
pub(super) fn is_name(entries: &[Entry]) -> bool {
    entries.iter().all(|entry| entry.marks & bit(Mark::Name) != 0)
}

/// Holds the texts of the word that was merged last.
#[derive(Default)]
pub(super) struct Merger {
    spellings: String,
    definition: String,
}

impl Merger {
    #[inline]
    pub fn merge<'a>(&'a mut self, entries: &[Entry], all: &'a Entries) -> Attributes<'a> {
        let mut merged = Attributes {
            marks: entries.iter().fold(0, |marks, entry| marks | entry.marks),
            commonness: entries.iter().filter_map(|entry| entry.commonness).min(),
            ..Attributes::default()
        };
        if !is_name(entries) {
            merged.marks &= !bit(Mark::Name);
        }
        let is = |entry: &Entry, mark| entry.marks & bit(mark) != 0;
        if !entries.iter().all(|entry| is(entry, Mark::Informal) || is(entry, Mark::Name)) {
            merged.marks &= !bit(Mark::Informal);
        }
        // The worse grade wins.
        if entries.iter().any(|entry| is(entry, Mark::Offensive) && !is(entry, Mark::Obscene)) {
            merged.marks &= !bit(Mark::Obscene);
        }
        let notes = || entries.iter().filter_map(|entry| all.note(entry));
        if notes().next().is_some() {
            merged.cheekiness = notes().filter_map(|note| note.cheekiness).min();
            merged.count = notes().filter_map(|note| note.count).max_by(f64::total_cmp);
            self.spellings = distinct(notes().map(|note| &*note.spelling), " ");
            self.definition = distinct(notes().map(|note| &*note.definition), " / ");
            (merged.spellings, merged.definition) = (&self.spellings, &self.definition);
        }
        merged
    }
}

fn distinct<'a>(texts: impl Iterator<Item = &'a str>, separator: &str) -> String {
    let mut texts: Vec<_> = texts.filter(|text| !text.is_empty()).collect();
    texts.sort_unstable();
    texts.dedup();
    texts.join(separator)
}
