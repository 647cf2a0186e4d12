//! Which words of a shelf does one search see?
//!
//! Names, offensive words, commonness and removals become bitsets here, once,
//! so that every source, count, limit and hook treats them alike.

use std::sync::Arc;

use bytes::Bytes;

use super::query::{Offensive, Span};
use super::{Found, Search};
use crate::dictionary::index::bitset::{Bitset, has_slot};
use crate::dictionary::index::shelf::{Mark, RAREST, Shelf};
use crate::dictionary::layer::Layer;
use crate::dictionary::{Dictionary, IndexError, Word};
use crate::tiles::TileSet;

/// A shelf, with the masks of one search. A mask of `None` holds every word.
pub(crate) struct View {
    pub shelf: Arc<Shelf>,
    pub tiles: TileSet,
    /// Whether the search uses every piece.
    pub(super) exact: bool,
    /// The words that count as words: not removed, and not names unless asked for.
    present: Option<Bitset>,
    /// Those of them that the filters may want. A source need not look at the rest.
    pub wanted: Option<Bitset>,
    /// The offensive words, if they are to be hidden.
    pub(super) hidden: Option<Bitset>,
    /// Each word's level, which may be borrowed. It may stop short.
    pub(super) commonness: Bytes,
}

impl View {
    pub(super) fn new(
        search: &Search,
        layer: &Layer,
        shelf: &Arc<Shelf>,
    ) -> Result<Self, IndexError> {
        let vouched = &layer.vouched[shelf.length].0;
        let marked = |mark| {
            let mut words = Bitset(shelf.marked(mark).to_vec());
            words.subtract(vouched);
            words
        };
        let commonness = match &search.lender {
            Some(lender) => borrow_commonness(shelf, lender)?,
            None => shelf.commonness().clone(),
        };

        let mut present = Bitset::full(shelf.words);
        present.subtract(&layer.removed[shelf.length].0);
        if !search.query.names {
            present.subtract(&marked(Mark::Name).0);
        }
        let mut wanted = present.clone();
        if search.offensive == Offensive::Only {
            wanted.intersect(&marked(Mark::Offensive).0);
        }
        if search.query.commonness != Span::ANY {
            let is_added = |slot| layer.added || has_slot(vouched, slot);
            let level = |slot| match level_of(&commonness, slot).into() {
                level if is_added(slot) => u32::min(level, super::EVERYDAY),
                level => level,
            };
            let in_range = |&slot: &u32| search.query.commonness.contains(level(slot));
            wanted.intersect(&(0..shelf.words as u32).filter(in_range).collect::<Bitset>().0);
        }
        search.filter.narrow(shelf, &mut wanted)?;

        let all = Bitset::full(shelf.words);
        let hides =
            search.offensive == Offensive::Hide && !shelf.marked(Mark::Offensive).is_empty();
        Ok(Self {
            shelf: Arc::clone(shelf),
            tiles: search.dictionary.tiles().clone(),
            exact: search.query.exact,
            present: (present.0 != all.0).then_some(present),
            wanted: (wanted.0 != all.0).then_some(wanted),
            hidden: hides.then(|| marked(Mark::Offensive)),
            commonness,
        })
    }

    #[inline]
    pub fn is_present(&self, slot: u32) -> bool {
        self.present.as_ref().is_none_or(|words| has_slot(&words.0, slot))
    }

    #[inline]
    pub fn is_wanted(&self, slot: u32) -> bool {
        self.wanted.as_ref().is_none_or(|words| has_slot(&words.0, slot))
    }

    #[inline]
    pub fn is_hidden(&self, slot: u32) -> bool {
        self.hidden.as_ref().is_some_and(|words| has_slot(&words.0, slot))
    }

    /// A word's level, where [`RAREST`] is none.
    #[inline]
    pub fn level(&self, slot: u32) -> u8 {
        level_of(&self.commonness, slot)
    }

    /// A word whose row has been checked.
    #[inline]
    pub fn found(&self, slot: u32) -> Found<'_> {
        let tiles = self.shelf.known_row(slot);
        Found { view: self, slot, tiles, reading: None }
    }

    #[inline]
    pub(super) fn word(&self, slot: u32) -> Word<'_> {
        Word { tiles: self.shelf.known_row(slot), set: &self.tiles, shelf: &self.shelf, slot }
    }
}

#[inline]
fn level_of(commonness: &[u8], slot: u32) -> u8 {
    commonness.get(slot as usize).copied().unwrap_or(RAREST)
}

/// The lender's level for each word of a shelf. Both shelves are alphabetical, so it is a merge.
fn borrow_commonness(shelf: &Shelf, lender: &Dictionary) -> Result<Bytes, IndexError> {
    let Some(theirs) = lender.index().shelf(shelf.length)? else { return Ok(Bytes::new()) };
    let theirs = theirs.rows()?.chunks_exact(shelf.length).zip(theirs.commonness());
    let mut theirs = theirs.filter(|(_, level)| **level != RAREST).peekable();
    let levels = shelf.rows()?.chunks_exact(shelf.length).map(|word| {
        while theirs.next_if(|(other, _)| *other < word).is_some() {}
        theirs.next_if(|(other, _)| *other == word).map_or(RAREST, |(_, &level)| level)
    });
    Ok(levels.collect())
}
