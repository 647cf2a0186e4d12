//! A shelf as one search sees it.
//!
//! Names, offensive words, commonness and removals are bitsets here, so that every source, count,
//! limit and hook treats them alike. Each may stop short, and is often a section of the index.

use std::sync::Arc;

use bytes::Bytes;

use super::completions::Completions;
use super::slots::Slots;
use crate::dictionary::index::bitset::has_slot;
use crate::dictionary::index::shelf::{Shelf, level_of};
use crate::tiles::TileSet;

/// A shelf, with the masks of one search.
pub(crate) struct View {
    pub shelf: Arc<Shelf>,
    pub tiles: TileSet,
    /// Whether the search uses every piece.
    pub(super) exact: bool,
    /// The words that do not count as words: those removed, and names and informal words unless
    /// they are asked for.
    pub(super) absent: Bytes,
    /// The words that are neither results nor counted as hidden. A source need not look at them.
    pub unwanted: Bytes,
    /// The names, if they are to be hidden.
    pub(super) hidden_names: Bytes,
    /// Those, and the offensive words that are to be hidden.
    pub(super) hidden: Bytes,
    /// The words that are unwanted or hidden, so that one test clears nearly every candidate.
    pub(super) left_out: Bytes,
    /// Each word's level, which may be borrowed.
    pub(super) commonness: Bytes,
    /// Each word's place by how funny it is, if the search goes by that.
    pub(super) cheekiness: Bytes,
    pub(super) completions: Completions,
}

impl View {
    #[inline]
    pub fn is_present(&self, slot: u32) -> bool {
        !has_slot(&self.absent, slot)
    }

    #[inline]
    pub fn is_wanted(&self, slot: u32) -> bool {
        !has_slot(&self.unwanted, slot)
    }

    #[inline]
    pub fn is_hidden(&self, slot: u32) -> bool {
        has_slot(&self.hidden, slot)
    }

    /// Drops the current shelf's slots that are not [wanted](Self::is_wanted).
    #[inline]
    pub fn keep_wanted(&self, slots: &mut Slots) {
        if !self.unwanted.is_empty() {
            slots.retain(|slot| self.is_wanted(slot));
        }
    }

    /// A word's level, where `RAREST` is none.
    #[inline]
    pub fn level(&self, slot: u32) -> u8 {
        level_of(&self.commonness, slot)
    }
}
