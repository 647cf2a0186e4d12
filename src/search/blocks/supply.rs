//! Counts how many copies of each code the blocks can show at once.
//!
//! These counts forget which faces share a block, so they rule words out but never in. That is
//! the kind of question that the index's bit planes answer for hundreds of words at a time.

use super::faces::{Block, FaceKind};
use crate::dictionary::IndexError;
use crate::dictionary::index::shelf::Shelf;
use crate::search::sieve::supplied;
use crate::search::slots::Slots;
use crate::tiles::Tile;

/// An upper bound on what the blocks show.
#[derive(Clone, Debug)]
pub(super) struct Supply {
    /// By code, the copies that faces other than wild ones give.
    pub copies: Vec<usize>,
    /// The number of blocks with a wild face.
    pub wild: usize,
}

impl Supply {
    pub fn new(blocks: &[Block], code_count: usize) -> Self {
        let mut supply = Self { copies: vec![0; code_count], wild: 0 };
        for block in blocks {
            let mut most = vec![0; code_count];
            for face in block.faces.iter().filter(|face| face.kind != FaceKind::Wild) {
                for &code in &face.codes {
                    most[usize::from(code)] =
                        most[usize::from(code)].max(copies_in(&face.codes, code));
                }
            }
            supply.copies.iter_mut().zip(most).for_each(|(copies, more)| *copies += more);
            supply.wild += usize::from(block.faces.iter().any(|face| face.kind == FaceKind::Wild));
        }
        supply
    }

    /// The most times that `run` can be in one arrangement without overlapping.
    pub fn room_for(&self, run: &[Tile]) -> usize {
        let room =
            |&code: &Tile| (self.copies[usize::from(code)] + self.wild) / copies_in(run, code);
        run.iter().map(room).min().unwrap_or(usize::MAX)
    }

    /// Adds the words of a shelf that are within the bound.
    #[inline]
    pub fn narrow(
        &self,
        shelf: &Shelf,
        tile_count: usize,
        slots: &mut Slots,
    ) -> Result<(), IndexError> {
        supplied(shelf, (0..).zip(self.copies[..tile_count].iter().copied()), self.wild, slots)
    }
}

pub(super) fn copies_in(run: &[Tile], code: Tile) -> usize {
    run.iter().filter(|&&other| other == code).count()
}
