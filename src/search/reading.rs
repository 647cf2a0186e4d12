//! An arrangement that is no word, with the word that a rule reads it as.

use crate::tiles::Tile;

/// An arrangement that is no word, but that a rule reads as one.
pub(crate) struct Reading {
    pub shown: smallvec::SmallVec<[Tile; 16]>,
    pub choice: Choice,
    /// Whether the pieces can also spell the word properly. Every order puts such readings last.
    pub redundant: bool,
}

/// A rule, and the word that it gives, which is `scope.views(length)[view]` at `slot`.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub rule: u16,
    pub length: u16,
    pub view: u16,
    pub slot: u32,
}
