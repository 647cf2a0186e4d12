//! The words that an equation can use: those of a search, under all its filters.

use crate::dictionary::IndexError;
use crate::search::view::View;
use crate::search::{Found, Rank, Search};
use crate::tiles::Tile;

/// A word, by its place in the search's views. Its row has been checked.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Entry {
    pub length: u16,
    pub view: u16,
    pub slot: u32,
}

#[derive(Clone)]
pub(super) struct Vocabulary {
    pub search: Search,
    /// Whether hidden words take part, so that the rows that they are in can be counted.
    pub has_hidden: bool,
}

/// Scores a word by its tiles alone.
struct FaceValue;

impl Rank for FaceValue {}

impl Vocabulary {
    #[inline]
    pub fn view(&self, entry: Entry) -> &View {
        self.search.scope.known_view(entry.length.into(), entry.view.into())
    }

    #[inline]
    pub fn found(&self, entry: Entry) -> Found<'_> {
        self.view(entry).found(entry.slot)
    }

    /// Whether a word passes the filters that are bitsets.
    #[inline]
    pub fn allows(&self, view: &View, slot: u32) -> bool {
        view.is_wanted(slot) && (self.has_hidden || !view.is_hidden(slot))
    }

    /// Whether a word passes the other filters.
    #[inline]
    pub fn passes(&self, entry: Entry) -> Result<bool, IndexError> {
        match self.search.filter.tests_each_word {
            true => self.search.passes(&FaceValue, &self.found(entry), &mut String::new()),
            false => Ok(true),
        }
    }

    /// Looks a word up, under all the filters.
    #[inline]
    pub fn find(&self, tiles: &[Tile]) -> Result<Option<Entry>, IndexError> {
        if self.search.lengths.contains(&tiles.len()) {
            for (place, view) in (0..).zip(self.search.scope.views(tiles.len())?) {
                if let Some(slot) = view.shelf.slot_of(tiles)?
                    && self.allows(view, slot)
                {
                    let entry = Entry { length: tiles.len() as u16, view: place, slot };
                    return Ok(self.passes(entry)?.then_some(entry));
                }
            }
        }
        Ok(None)
    }
}
