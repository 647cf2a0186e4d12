//! One result of a search, lent from the index.

use super::reading::{Cause, Reading};
use super::view::View;
use crate::dictionary::Word;
use crate::dictionary::index::shelf::RAREST;
use crate::tiles::Tile;

/// One result: a word, and the tiles that the pieces show for it.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub(super) view: &'a View,
    pub(super) slot: u32,
    pub(super) tiles: &'a [Tile],
    pub(super) reading: Option<&'a Reading>,
}

impl<'a> Found<'a> {
    /// The word.
    #[inline]
    pub fn word(&self) -> Word<'a> {
        Word { tiles: self.tiles, set: &self.view.tiles, shelf: &self.view.shelf, slot: self.slot }
    }

    /// The codes that the pieces show: the word's own tiles, unless a rule read them as the word.
    #[inline]
    pub fn shown(&self) -> &'a [Tile] {
        self.reading.map_or(self.tiles, |reading| &reading.shown)
    }

    /// Which of the source's rules read the pieces as the word, counted from 0.
    pub fn rule(&self) -> Option<usize> {
        match self.cause()? {
            Cause::Rule(rule) => Some(rule.into()),
            Cause::Sounds(..) => None,
        }
    }

    /// Whether the pieces show another spelling of the word, by a rule or by its sound.
    #[inline]
    pub fn is_respelled(&self) -> bool {
        self.reading.is_some()
    }

    #[inline]
    pub(crate) fn cause(&self) -> Option<Cause> {
        self.reading.map(|reading| reading.cause)
    }

    /// Whether it is a respelling of a word that the pieces can also spell properly.
    #[inline]
    pub(crate) fn is_redundant(&self) -> bool {
        self.reading.is_some_and(|reading| reading.redundant)
    }

    /// Whether its search uses every piece.
    #[inline]
    pub(crate) fn is_exact(&self) -> bool {
        self.view.exact
    }

    /// The word's commonness, or the one that the search borrowed for it.
    pub fn commonness(&self) -> Option<u8> {
        Some(self.view.level(self.slot)).filter(|&level| level != RAREST)
    }
}

impl std::fmt::Debug for Found<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Found({})", self.word())
    }
}

impl View {
    /// A word whose row has been checked.
    #[inline]
    pub fn found(&self, slot: u32) -> Found<'_> {
        Found { view: self, slot, tiles: self.shelf.known_row(slot), reading: None }
    }
}
