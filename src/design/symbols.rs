//! Words as numbers, and the test of whether blocks spell one.
//!
//! The searches know nothing of text. A *symbol* is anything that needs a block: a tile, an
//! accented letter, a digit or a picture. A symbol's *holders* are the blocks that show it.

use crate::search::matching::{PieceSet, fits};

pub(super) type Symbol = u8;

/// A set of symbols: bit `s` is symbol `s`.
pub(super) type SymbolSet = u128;

/// The symbols of a word or a phrase.
pub(super) type Letters = Box<[Symbol]>;

pub(super) fn symbols_in(letters: &[Symbol]) -> SymbolSet {
    letters.iter().fold(0, |set, symbol| set | 1 << symbol)
}

/// Whether a word can be spelled, given the holders of each symbol.
#[inline]
pub(super) fn spells(letters: &[Symbol], holders: &[PieceSet], in_order: bool) -> bool {
    match in_order {
        true => starts(letters, holders) != 0,
        false => fits(letters.iter().map(|&symbol| holders[usize::from(symbol)])),
    }
}

/// The blocks from which a word can lie on a run of neighbours.
#[inline]
pub(super) fn starts(letters: &[Symbol], holders: &[PieceSet]) -> PieceSet {
    (letters.iter().enumerate()).fold(PieceSet::MAX, |starts, (place, &symbol)| {
        starts & holders[usize::from(symbol)] >> place
    })
}
