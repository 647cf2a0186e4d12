//! The blocks and the paints that a design is made from.
//!
//! A *paint* is anything that can go on a face, known by the symbols that it shows.

use std::ops::BitOr;

use super::symbols::SymbolSet;
use crate::search::matching::{PieceSet, members};

/// What a face, or a whole block, can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Paint {
    /// The symbols that it offers to targets.
    pub(super) shows: SymbolSet,
    /// The symbols that it offers to unwanted words. For those a face can always be turned, and
    /// an accent can be overlooked.
    pub(super) risks: SymbolSet,
}

impl Paint {
    /// A face that shows the same however it is turned.
    pub(super) fn of(symbols: SymbolSet) -> Self {
        Self { shows: symbols, risks: symbols }
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self { shows: self.shows & !other.shows, risks: self.risks & !other.risks }
    }
}

impl BitOr for Paint {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { shows: self.shows | other.shows, risks: self.risks | other.risks }
    }
}

/// A block as the maker has it, before the search paints anything.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StockBlock {
    /// What its kept faces show.
    pub(super) kept: Paint,
    pub(super) free_faces: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Materials {
    /// Paint `s` is symbol `s`, upright.
    pub(super) paints: Vec<Paint>,
    /// A design of `n` blocks uses the first `n`.
    pub(super) stock: Vec<StockBlock>,
    /// No design has fewer blocks than this.
    pub(super) min_blocks: usize,
    pub(super) in_order: bool,
}

impl Materials {
    /// The holders of each symbol, among blocks that offer these symbols.
    pub(super) fn holders(&self, blocks: impl Iterator<Item = SymbolSet>) -> Vec<PieceSet> {
        let mut holders = vec![0; self.paints.len()];
        for (block, symbols) in blocks.enumerate() {
            members(symbols).for_each(|symbol| holders[symbol] |= 1 << block);
        }
        holders
    }

    /// For each symbol, the blocks that show it or have a face free for it.
    pub(super) fn possible_holders(&self) -> Vec<PieceSet> {
        let any = self.paints.iter().fold(0, |all, paint| all | paint.shows);
        self.holders(
            self.stock.iter().map(|it| if it.free_faces > 0 { any } else { it.kept.shows }),
        )
    }
}
