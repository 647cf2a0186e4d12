//! One word of a dictionary, with the attributes that its own list gave it.

use std::borrow::Cow;
use std::fmt;

use super::index::bitset::has_slot;
use super::index::format::Kind;
use super::index::shelf::{Mark, RAREST, Shelf, level_of};
use crate::tiles::{Case, Tile, TileSet};

/// The highest commonness level of an everyday word.
pub const EVERYDAY: u32 = 35;

/// Stands for a space in a stored spelling, since spaces separate those. No tile can hold it.
pub(crate) const STORED_SPACE: char = '_';

/// A word of a [`Dictionary`](super::Dictionary). It displays as its tiles, in upper case.
#[derive(Clone, Copy)]
pub struct Word<'d> {
    pub(crate) tiles: &'d [Tile],
    pub(crate) set: &'d TileSet,
    pub(crate) shelf: &'d Shelf,
    pub(crate) slot: u32,
}

impl<'d> Word<'d> {
    /// The word as tile codes.
    #[inline]
    pub fn tiles(&self) -> &'d [Tile] {
        self.tiles
    }

    /// Whether the list has it only as a proper name.
    pub fn is_name(&self) -> bool {
        self.has(Mark::Name)
    }

    /// Whether the list flags it as offensive.
    pub fn is_offensive(&self) -> bool {
        self.has(Mark::Offensive)
    }

    /// Whether the list says that it is offensive, but no slur.
    pub fn is_obscene(&self) -> bool {
        self.has(Mark::Obscene)
    }

    /// Whether the list has it only as an informal word, such as LOL, which no word game takes.
    pub fn is_informal(&self) -> bool {
        self.has(Mark::Informal)
    }

    /// Its level on SCOWL's scale: lower is commoner, and 35 or less is everyday.
    pub fn commonness(&self) -> Option<u8> {
        self.level(Kind::Commonness)
    }

    /// If the list marks it as cheeky, its place by how funny it is, where 1 is the funniest.
    pub fn cheekiness(&self) -> Option<u8> {
        self.level(Kind::Cheekiness)
    }

    /// The count or score that its list gave it.
    pub fn count(&self) -> Option<f64> {
        self.shelf.count(self.slot)
    }

    /// The definition that its list gave it.
    #[inline]
    pub fn definition(&self) -> Option<&'d str> {
        self.shelf.definition(self.slot)
    }

    /// Each way in which its list wrote it, such as `côte` and `côté`, or `ice cream`.
    pub fn spellings(&self) -> impl Iterator<Item = Cow<'d, str>> + use<'d> {
        let word = *self;
        let plain = self.cases().map(move |case| {
            let mut text = String::new();
            word.set.write(word.tiles, case, &mut text);
            Cow::Owned(text)
        });
        let others = self.shelf.spellings(self.slot).into_iter().flat_map(|all| all.split(' '));
        plain.chain(others.map(|stored| match stored.contains(STORED_SPACE) {
            true => stored.replace(STORED_SPACE, " ").into(),
            false => stored.into(),
        }))
    }

    /// The cases in which its list wrote just its tiles.
    #[inline]
    fn cases(self) -> impl Iterator<Item = Case> + use<'d> {
        let all = [
            (Mark::LowerCase, Case::Lower),
            (Mark::Capitalised, Case::Capitalised),
            (Mark::UpperCase, Case::Upper),
        ];
        all.into_iter().filter_map(move |(mark, case)| self.has(mark).then_some(case))
    }

    /// The case of its one spelling, if that is just its tiles.
    #[inline]
    pub(crate) fn only_case(&self) -> Option<Case> {
        let mut cases = self.cases();
        cases.next().filter(|_| cases.next().is_none() && self.shelf.spellings(self.slot).is_none())
    }

    pub(super) fn level(&self, kind: Kind) -> Option<u8> {
        Some(level_of(self.shelf.column(kind), self.slot)).filter(|&level| level != RAREST)
    }

    #[inline]
    fn has(&self, mark: Mark) -> bool {
        has_slot(self.shelf.marked(mark), self.slot)
    }
}

impl fmt::Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.set.text(self.tiles))
    }
}

impl fmt::Debug for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Word({self})")
    }
}
