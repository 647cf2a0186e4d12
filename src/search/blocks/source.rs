//! Which words of the index can the blocks show?
//!
//! The bit planes rule out words that need more of a tile than the blocks have. The lanes settle
//! nearly all the rest, and a matching decides what is left.

use std::ops::RangeInclusive;

use super::{Blocks, BlocksError};
use crate::search::results::Reading;
use crate::search::slots::Slots;
use crate::search::view::View;
use crate::search::{Find, Search, SearchError, Source};
use crate::tiles::Tile;

impl Source for Blocks {}

impl Find for Blocks {
    fn lengths(&self, exact: bool) -> RangeInclusive<usize> {
        let never_empty = self.len() - self.holders.empty.count_ones() as usize;
        (if exact { never_empty.max(1) } else { 1 })..=self.holders.most_codes
    }

    fn find(&self, view: &View, exact: bool, slots: &mut Slots) -> Result<(), SearchError> {
        let length = view.shelf.length;
        self.supply.narrow(&view.shelf, self.tiles().tile_count(), slots)?;
        if view.wanted.is_some() {
            slots.retain(|slot| view.is_wanted(slot));
        }
        if slots.current().is_empty() {
            return Ok(());
        }
        let rows = view.shelf.rows()?;
        let Some(padding) = self.padding(length, exact) else {
            return Ok(slots.try_retain(|slot| self.show(view.shelf.known_row(slot), exact))?);
        };
        let kept = if self.holders.is_one_matching() {
            self.lanes.sift((rows, length), padding, slots.current(), |word, verdict| {
                verdict.map_or_else(|| self.show(word, exact), Ok)
            })
        } else {
            self.lanes.sift((rows, length), padding, slots.current(), |word, verdict| {
                self.decide(word, exact, verdict)
            })
        };
        slots.truncate(kept?);
        Ok(())
    }

    fn readings(&self, search: &Search) -> Result<Vec<Reading>, SearchError> {
        Ok(super::readings::of(self, search)?)
    }
}

impl Blocks {
    /// [`Self::show`] for one word, by way of the lanes.
    #[inline]
    pub(super) fn show_word(&self, word: &[Tile], exact: bool) -> Result<bool, BlocksError> {
        let verdict =
            self.padding(word.len(), exact).and_then(|padding| self.lanes.verdict(word, padding));
        self.decide(word, exact, verdict)
    }

    /// The empty faces that go with so many faces of one code, if there are blocks enough.
    #[inline]
    fn padding(&self, length: usize, exact: bool) -> Option<usize> {
        self.len().checked_sub(length).map(|spare| if exact { spare } else { 0 })
    }

    /// The lanes know nothing of the blocks' order, or of faces of several letters.
    #[inline]
    fn decide(
        &self,
        word: &[Tile],
        exact: bool,
        verdict: Option<bool>,
    ) -> Result<bool, BlocksError> {
        match verdict {
            Some(true) if !self.holders.in_order => Ok(true),
            Some(false) if !self.holders.has_long_face_in(word) => Ok(false),
            _ => self.show(word, exact),
        }
    }
}
