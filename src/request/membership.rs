//! Tells words from other text, for a caller that asks about very many.
//!
//! A look-up in the index reads four places that are far apart, so it waits on memory. Once enough
//! have been asked to pay for it, the short words are packed into a hash set, which reads one.

use std::cell::RefCell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hashbrown::HashSet;

use super::message::Result;
use crate::dictionary::Dictionary;
use crate::search::{Offensive, Query, Search, Sort, Span};
use crate::tiles::Tile;

/// About as many look-ups as cost what building the set does.
const ASKED_BEFORE_SET: usize = 20_000;
/// A larger set would be as slow as the index, and take tens of megabytes.
const MOST_WORDS_IN_SET: usize = 800_000;

/// What a check counts as a word unless it is told otherwise. It hides nothing for being rude.
pub(super) fn every_game_word() -> Query {
    Query { offensive: Some(Offensive::Show), ..Query::default() }
}

pub(super) struct Membership {
    search: Search,
    asked: AtomicUsize,
    /// Every word that can be packed, unless there are too many.
    set: OnceLock<Option<HashSet<u64>>>,
}

impl Membership {
    pub fn new(dictionary: &Dictionary) -> Result<Self> {
        let query = Query { length: Span::ANY, sort: Sort::None, ..every_game_word() };
        let search = Search::new(dictionary, &query)?;
        Ok(Self { search, asked: AtomicUsize::new(0), set: OnceLock::new() })
    }

    #[inline]
    pub fn has(&self, text: &str) -> Result<bool> {
        thread_local!(static TILES: RefCell<Vec<Tile>> = const { RefCell::new(Vec::new()) });
        TILES.with_borrow_mut(|word| {
            word.clear();
            if self.search.dictionary().tiles().read_into(text, word).is_err() {
                return Ok(false);
            }
            match self.set()?.zip(self.pack(word)) {
                Some((set, packed)) => Ok(set.contains(&packed)),
                None => Ok(self.search.word(word)?.is_some()),
            }
        })
    }

    #[inline]
    fn set(&self) -> Result<Option<&HashSet<u64>>> {
        if self.set.get().is_none() && self.asked.fetch_add(1, Relaxed) == ASKED_BEFORE_SET {
            let words = self.search.every_word()?;
            let packed = words.iter().filter_map(|found| self.pack(found.word().tiles));
            _ = self.set.set((words.len() <= MOST_WORDS_IN_SET).then(|| packed.collect()));
        }
        Ok(self.set.get().and_then(Option::as_ref))
    }

    /// The word as one number, if it fits: 13 English tiles do. No digit is 0, so no two are alike.
    #[inline]
    fn pack(&self, word: &[Tile]) -> Option<u64> {
        let base = self.search.dictionary().tiles().tile_count() as u64;
        let append =
            |packed: u64, &tile| packed.checked_mul(base)?.checked_add(u64::from(tile) + 1);
        word.iter().try_fold(0, append)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiles::TileSet;

    #[test]
    fn the_set_answers_as_the_index_does() {
        let long = "z".repeat(14);
        let words = ["a", "aa", "z", "cat", "ox", "Elmo", &long[1..], &long];
        let dictionary = Dictionary::from_words(&TileSet::english(), words).unwrap();
        let gone = Dictionary::from_words(&TileSet::english(), ["ox"]).unwrap();
        let membership = Membership::new(&dictionary.without(&gone).unwrap()).unwrap();
        let others = ["", "aaa", "ba", "act", "c4t", &long[2..]];
        let answers = || words.iter().chain(&others).map(|text| membership.has(text).unwrap());
        let wanted = [[true; 4], [false, false, true, true], [false; 4]].concat();
        while membership.set.get().is_none() {
            assert!(answers().eq(wanted.iter().copied().chain([false; 2])));
        }
        assert!(answers().eq(wanted.into_iter().chain([false; 2])));
    }
}
