//! What a player studies about a word: its hooks, its anagrams and its odds of being drawn. Hooks
//! and anagrams come from the additive hash, and ranks from a sorted table for each length.
//!
//! These see the same words as the search that they are asked of, before its filters.

use std::cmp::Reverse;
use std::sync::OnceLock;

use smallvec::SmallVec;

use super::Search;
use crate::dictionary::index::Lazy;
use crate::dictionary::index::hash::{key_of, tile_key};
use crate::dictionary::{IndexError, Word};
use crate::tiles::{Tile, TileMask, bit, choose, tiles_of};

/// The ways to make another word by changing one end of a word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hooks {
    /// The tiles that can go in front.
    pub front: Vec<Tile>,
    /// The tiles that can go behind.
    pub back: Vec<Tile>,
    /// Whether it is still a word without its first tile.
    pub inner_front: bool,
    /// Whether it is still a word without its last tile.
    pub inner_back: bool,
}

impl Search {
    /// Looks up a word. Names and offensive words are absent where the search leaves them out.
    pub fn word(&self, tiles: &[Tile]) -> Result<Option<Word<'_>>, IndexError> {
        let place = self.scope.locate(tiles)?.filter(|(view, slot)| !view.is_hidden(*slot));
        Ok(place.map(|(view, slot)| view.found(slot).word()))
    }

    /// The hooks of some tiles, which need not be a word.
    pub fn hooks(&self, word: &[Tile]) -> Result<Hooks, IndexError> {
        let (key, tiles) = (key_of(word), self.dictionary.tiles().tiles());
        let with = |tile| key.wrapping_add(tile_key(tile));
        let (mut front, mut back) = (0, 0);
        for view in self.scope.views(word.len() + 1)? {
            let hash = view.shelf.hash()?;
            // With no branch on each, these reads wait for memory together.
            let possible =
                tiles.clone().map(|tile| TileMask::from(hash.may_have(with(tile))) << tile);
            for tile in tiles_of(possible.sum()) {
                for slot in hash.slots(with(tile)) {
                    let longer = view.shelf.row(slot)?;
                    let is_shown = || view.is_present(slot) && !view.is_hidden(slot);
                    if longer[0] == tile && longer[1..] == *word && is_shown() {
                        front |= bit(tile);
                    }
                    if longer[word.len()] == tile && longer.starts_with(word) && is_shown() {
                        back |= bit(tile);
                    }
                }
            }
        }
        let (front, back) = (tiles_of(front).collect(), tiles_of(back).collect());
        let mut hooks = Hooks { front, back, ..Hooks::default() };
        // A single tile is no word in a game.
        if word.len() > 2 {
            hooks.inner_front = self.word(&word[1..])?.is_some();
            hooks.inner_back = self.word(&word[..word.len() - 1])?.is_some();
        }
        Ok(hooks)
    }

    /// The number of words with just these tiles, in any order.
    pub fn anagrams(&self, word: &[Tile]) -> Result<u32, IndexError> {
        let mut count = 0;
        for view in self.scope.views(word.len())? {
            for slot in view.shelf.hash()?.slots(key_of(word)) {
                let other = view.shelf.row(slot)?;
                let is_anagram = other == word || alphagram(other) == alphagram(word);
                count += u32::from(is_anagram && view.is_present(slot) && !view.is_hidden(slot));
            }
        }
        Ok(count)
    }

    /// The number of draws from a full bag, of as many tiles as it has, that spell a word.
    pub fn ways(&self, word: &[Tile]) -> f64 {
        self.dictionary.tiles().ways_to_draw(word, self.query.probability_blanks)
    }

    /// The chance that as many tiles as a word has, drawn from a full bag, spell it.
    pub fn probability(&self, word: &[Tile]) -> f64 {
        self.ways(word) / self.draws(word.len())
    }

    /// The number of draws of so many tiles from a full bag, or 1 if there is none.
    fn draws(&self, length: usize) -> f64 {
        let tiles = self.dictionary.tiles();
        let count = || {
            let bag = tiles.tiles().map(|tile| tiles.in_bag(tile)).sum::<u32>() + tiles.blanks();
            choose(bag, length as u32).max(1.0)
        };
        self.ranks.get(length).map_or_else(count, |ranks| *ranks.draws.get_or_init(count))
    }

    /// One more than the number of words of its length that are likelier to be drawn. Anagrams
    /// share a rank.
    pub fn rank(&self, word: &[Tile]) -> Result<u32, IndexError> {
        let Some(ranks) = self.ranks.get(word.len()) else { return Ok(1) };
        let build = || {
            let mut ways = Vec::new();
            self.each_word(word.len(), |word| ways.push(self.ways(word)))?;
            ways.sort_unstable_by(|a, b| b.total_cmp(a));
            Ok(ways)
        };
        let all = ranks.of_words.get_or_init(build).as_ref().map_err(IndexError::clone)?;
        let ways = self.ways(word);
        Ok(all.partition_point(|&likelier| likelier > ways) as u32 + 1)
    }

    /// The place of a word's alphagram among those of the words of its length, from 1 for the
    /// likeliest to be drawn. Equally likely ones go alphabetically, so no two share a rank.
    pub fn alphagram_rank(&self, word: &[Tile]) -> Result<u32, IndexError> {
        let Some(ranks) = self.ranks.get(word.len()) else { return Ok(1) };
        // The bits of a number that is not negative order as the number does.
        let place = |word: &[Tile]| (Reverse(self.ways(word).to_bits()), alphagram(word));
        let build = || {
            let mut places = Vec::new();
            self.each_word(word.len(), |word| places.push(place(word)))?;
            places.sort_unstable();
            places.dedup();
            Ok(places)
        };
        let all = ranks.of_alphagrams.get_or_init(build).as_ref().map_err(IndexError::clone)?;
        let place = place(word);
        Ok(all.partition_point(|earlier| *earlier < place) as u32 + 1)
    }

    /// Lends each word of a length, whether or not it is hidden.
    fn each_word(&self, length: usize, mut each: impl FnMut(&[Tile])) -> Result<(), IndexError> {
        for view in self.scope.views(length)? {
            let words = (0..).zip(view.shelf.rows()?.chunks_exact(length));
            words.filter(|&(slot, _)| view.is_present(slot)).for_each(|(_, word)| each(word));
        }
        Ok(())
    }
}

/// The words of one length by probability. Each table is built when it is first asked for.
#[derive(Default)]
pub(super) struct Ranks {
    /// The number of draws of so many tiles.
    draws: OnceLock<f64>,
    /// The ways to draw each word, most first.
    of_words: Lazy<Vec<f64>>,
    /// Each alphagram, after the bits of the ways to draw it, in order.
    of_alphagrams: Lazy<Vec<(Reverse<u64>, Alphagram)>>,
}

type Alphagram = SmallVec<[Tile; 32]>;

/// A word's tiles in alphabetical order.
pub(crate) fn alphagram(word: &[Tile]) -> Alphagram {
    let mut tiles = SmallVec::from_slice(word);
    tiles.sort_unstable();
    tiles
}
