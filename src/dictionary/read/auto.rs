//! Making a tile set from the letters of some lists, for a language that has none built in.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hashbrown::HashMap;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::error::ListProblem;
use super::item::{Item, Sink};
use super::options::AUTO_TILES;
use crate::tiles::{MAX_TILES, TileSet};

/// How often each letter is met.
#[derive(Default)]
pub(super) struct Letters(HashMap<char, usize>);

impl Sink for Letters {
    fn take(&mut self, item: &Item) {
        for c in item.word.nfc().filter(|&c| c.is_alphabetic() || is_combining_mark(c)) {
            *self.0.entry(c).or_default() += 1;
        }
    }
}

impl Letters {
    /// A tile for each letter, worth a point. If there are too many, the rarest get none, and so
    /// lose their accents or cannot be played.
    pub fn into_tiles(self) -> Result<TileSet, ListProblem> {
        let has_two_is = self.0.contains_key(&'ı');
        let mut capitals = BTreeMap::<char, usize>::new();
        for (c, count) in self.0 {
            let capital = match c {
                'i' if has_two_is => 'İ',
                'İ' if !has_two_is => continue,
                _ => c.to_uppercase().exactly_one().unwrap_or(c),
            };
            *capitals.entry(capital).or_default() += count;
        }
        // The capital of ß is not a letter of its own.
        capitals.remove(&'ẞ');
        let commonest = capitals.into_iter().sorted_by_key(|&(_, count)| Reverse(count));
        let tiles = commonest.take(MAX_TILES).map(|(letter, _)| format!("{letter}4")).join(" ");
        if tiles.is_empty() {
            return Err(ListProblem::NoWords);
        }
        TileSet::parse(&format!("name: {AUTO_TILES}\n0: ?2\n1: {tiles}"))
            .map_err(ListProblem::Tiles)
    }
}
