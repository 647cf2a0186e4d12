//! A respelling among the results: what the pieces show, and the word that it is read as.

use crate::tiles::Tile;

/// An arrangement that is read as a word which it does not spell.
#[derive(Clone)]
pub(crate) struct Reading {
    pub shown: smallvec::SmallVec<[Tile; 16]>,
    pub word: WordPlace,
    pub cause: Cause,
    /// How hard the changes make it to read, from 1.
    pub cost: u8,
    /// Whether the pieces can also spell the word properly. Every order puts such readings last.
    pub redundant: bool,
}

/// The word that is `scope.views(length)[view]` at `slot`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct WordPlace {
    pub length: u16,
    pub view: u16,
    pub slot: u32,
}

/// What made a respelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cause {
    /// One of the source's rules, by its number.
    Rule(u16),
    /// One or two changes that keep the sound, by their places in the table.
    Sounds(u16, Option<u16>),
}
