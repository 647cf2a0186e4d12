//! A layer: one index of a dictionary, with bitsets for the words that the user took out or added
//! again. Additions are further layers, so neither needs a rebuild.

use std::sync::Arc;

use bytes::Bytes;

use super::index::bitset::{Bitset, has_slot};
use super::index::shelf::Shelf;
use super::index::{Index, IndexError};
use crate::tiles::Tile;

/// One index of a dictionary. No word is live in two layers.
#[derive(Clone)]
pub(crate) struct Layer {
    pub index: Arc<Index>,
    /// Whether the user added all of its words.
    pub added: bool,
    /// For each length, the words that were taken out.
    pub removed: Vec<Bitset>,
    /// For each length, the words that the user added again, which no default hides.
    pub added_again: Vec<Bitset>,
}

impl Layer {
    pub fn new(index: Index) -> Self {
        let none = vec![Bitset::default(); index.census.len()];
        Self { index: Arc::new(index), added: false, removed: none.clone(), added_again: none }
    }

    /// A bitset of words of this length, less those that the user added again.
    pub fn unless_added_again(&self, words: &Bytes, length: usize) -> Bytes {
        match &self.added_again[length].0[..] {
            [] => words.clone(),
            added_again => Bitset::difference(words, added_again).0.into(),
        }
    }

    /// Where a word is, unless it is absent or removed.
    #[inline]
    pub fn find(&self, word: &[Tile]) -> Result<Option<(&Shelf, u32)>, IndexError> {
        let Some(shelf) = self.index.shelf(word.len())? else { return Ok(None) };
        let slot = shelf.slot_of(word)?;
        let slot = slot.filter(|&slot| !has_slot(&self.removed[word.len()].0, slot));
        Ok(slot.map(|slot| (&**shelf, slot)))
    }

    /// Lends each word that has not been removed, with its place.
    pub fn each_word(
        &self,
        mut each: impl FnMut(&[Tile], &Shelf, u32) -> Result<(), IndexError>,
    ) -> Result<(), IndexError> {
        for (length, removed) in self.removed.iter().enumerate() {
            let Some(shelf) = self.index.shelf(length)? else { continue };
            for (slot, word) in (0..).zip(shelf.rows()?.chunks_exact(length)) {
                if !has_slot(&removed.0, slot) {
                    each(word, shelf, slot)?;
                }
            }
        }
        Ok(())
    }
}
