//! Finds the words of a shelf that the blocks can show.
//!
//! The bit planes rule out words that need more of a tile than the blocks have. A quick test settles
//! nearly all the rest, and a matching decides what is left.

use std::ops::RangeInclusive;

use super::quick_test::Sifting;
use super::{Blocks, BlocksError};
use crate::search::matching::Matching;
use crate::search::reading::Reading;
use crate::search::scope::Scope;
use crate::search::slots::Slots;
use crate::search::view::View;
use crate::search::{Find, Rank, Respell, SearchError, Source};
use crate::tiles::{AlphabetId, Tile};

impl Source for Blocks {}
impl Rank for Blocks {}

impl Find for Blocks {
    fn alphabet(&self) -> AlphabetId {
        self.tiles().alphabet_id()
    }

    fn lengths(&self, exact: bool) -> RangeInclusive<usize> {
        let never_empty = self.len() - self.holders.empty.count_ones() as usize;
        (if exact { never_empty.max(1) } else { 1 })..=self.holders.most_codes
    }

    fn find(&self, view: &View, exact: bool, slots: &mut Slots) -> Result<(), SearchError> {
        if self.is_respelled_only {
            return Ok(());
        }
        let length = view.shelf.length;
        self.supply.narrow(&view.shelf, self.tiles().tile_count(), slots)?;
        view.keep_wanted(slots);
        if slots.current().is_empty() {
            return Ok(());
        }
        let rows = view.shelf.rows()?;
        let (mut matching, mut failure) = (Matching::new(), Ok(()));
        let mut decide = |word: &[Tile], verdict| {
            failure.is_ok()
                && self.holders.decide(word, exact, verdict, &mut matching).unwrap_or_else(
                    |error| {
                        failure = Err(error);
                        false
                    },
                )
        };
        match self.padding(length, exact) {
            Some(padding) => {
                let settled = [false, true].map(|fit| self.holders.is_settled_by(fit));
                self.quick_test.sift(
                    &Sifting { rows, length, padding, settled },
                    slots,
                    &mut decide,
                );
            }
            None => slots.retain(|slot| decide(view.shelf.known_row(slot), Some(false))),
        }
        Ok(failure?)
    }
}

impl Respell for Blocks {
    fn readings(&self, scope: &Scope) -> Result<Vec<Reading>, SearchError> {
        Ok(if self.respells() { super::readings::of(self, scope)? } else { Vec::new() })
    }
}

impl Blocks {
    /// [`Self::show`] for one word, by way of the quick test.
    #[inline]
    pub(super) fn show_word(
        &self,
        word: &[Tile],
        exact: bool,
        matching: &mut Matching,
    ) -> Result<bool, BlocksError> {
        let verdict = self
            .padding(word.len(), exact)
            .and_then(|padding| self.quick_test.verdict(word, padding));
        match verdict {
            Some(fit) if self.holders.is_settled_by(fit) => Ok(fit),
            _ => self.holders.decide(word, exact, verdict, matching),
        }
    }

    /// The empty faces that go with so many faces of one code, if there are blocks enough.
    #[inline]
    fn padding(&self, length: usize, exact: bool) -> Option<usize> {
        self.len().checked_sub(length).map(|spare| if exact { spare } else { 0 })
    }
}
