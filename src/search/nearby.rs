//! The words within a few edits of a misprint.
//!
//! A Levenshtein automaton is run down the dictionary's FST. Its state after each tile is one row
//! of the table of edit distances, and a branch is left as soon as no entry is within the limit.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::pattern::shape::Step;
use super::slots::Slots;
use super::view::View;
use super::{Find, Found, Pattern, Rank, Respell, SearchError, Source};
use crate::dictionary::index::shelf::RAREST;
use crate::dictionary::{Dictionary, MAX_WORD_LENGTH};
use crate::tiles::{AlphabetId, Tile, TileMask, bit};

/// The words that some insertions, deletions or substitutions of a tile make from a pattern.
/// [`Sort::Chance`](super::Sort::Chance) gives the nearest first, and the commonest of those.
///
/// ```
/// use spellable::search::{Nearby, Pattern};
/// use spellable::{Dictionary, Query, Search};
///
/// let dictionary = Dictionary::english();
/// let nearby = Nearby::new(&Pattern::parse("neccessary", dictionary.tiles())?, 1, &dictionary)?;
/// assert_eq!(Search::new(&dictionary, &Query::default())?.words(&nearby)?, ["NECESSARY"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Nearby {
    alphabet: AlphabetId,
    /// For each length, the words with their numbers of edits and their levels.
    words: Vec<BTreeMap<Vec<Tile>, [u8; 2]>>,
}

impl Nearby {
    /// Finds the words of a dictionary within `distance` edits of a pattern of a fixed length.
    pub fn new(
        pattern: &Pattern,
        distance: u32,
        dictionary: &Dictionary,
    ) -> Result<Self, SearchError> {
        Self::find(pattern, distance, false, dictionary)
    }

    /// Also counts a swap of two neighbours as one edit, if `swaps`.
    pub(crate) fn find(
        pattern: &Pattern,
        distance: u32,
        swaps: bool,
        dictionary: &Dictionary,
    ) -> Result<Self, SearchError> {
        let alphabet = dictionary.tiles().alphabet_id();
        if pattern.alphabet() != alphabet {
            return Err(SearchError::OtherAlphabet { tiles: dictionary.tiles().name().into() });
        }
        let squares: Option<Vec<_>> = pattern.shape.steps.iter().map(Step::square).collect();
        let problem =
            "`distance` needs one word of a fixed length; leave out any *, space or range";
        let squares = squares.ok_or_else(|| SearchError::option("distance", problem))?;
        let limit = distance.min(MAX_WORD_LENGTH as u32) as u8;
        let mut automaton = Automaton::new(squares, swaps);
        let mut words = vec![BTreeMap::new(); dictionary.longest() + 1];
        for layer in &dictionary.layers {
            let mut found = Vec::new();
            layer.index.walk(|prefix, is_word| {
                let row = automaton.step(prefix);
                let edits = row.last().filter(|&&edits| is_word && edits <= limit);
                found.extend(edits.map(|&edits| (prefix.to_vec(), edits)));
                row.iter().any(|&edits| edits <= limit)
            })?;
            for (word, edits) in found {
                let level = dictionary.rating(&word)?.commonness.unwrap_or(RAREST);
                words.get_mut(word.len()).map(|words| words.insert(word, [edits, level]));
            }
        }
        Ok(Self { alphabet, words })
    }
}

struct Automaton {
    squares: Vec<TileMask>,
    swaps: bool,
    /// For each prefix of the current word, its distance from each prefix of the squares.
    rows: Vec<Vec<u8>>,
}

impl Automaton {
    fn new(squares: Vec<TileMask>, swaps: bool) -> Self {
        let rows = vec![Vec::from_iter(0..=squares.len() as u8)];
        Self { squares, swaps, rows }
    }

    /// The row for a prefix, when the latest call for a shorter one was for all but its last tile.
    fn step(&mut self, prefix: &[Tile]) -> &[u8] {
        let depth = prefix.len();
        if depth == self.rows.len() {
            self.rows.push(vec![depth as u8; self.squares.len() + 1]);
        }
        if let ([earlier @ .., above], [row, ..]) = self.rows.split_at_mut(depth) {
            let is_at =
                |square: usize, place: usize| self.squares[square] & bit(prefix[place]) != 0;
            for at in 0..self.squares.len() {
                let substituted = above[at] + u8::from(!is_at(at, depth - 1));
                row[at + 1] = substituted.min(above[at + 1] + 1).min(row[at] + 1);
                if let Some(before) = earlier.last()
                    && self.swaps
                    && at > 0
                    && is_at(at - 1, depth - 1)
                    && is_at(at, depth - 2)
                {
                    row[at + 1] = row[at + 1].min(before[at - 1] + 1);
                }
            }
        }
        &self.rows[depth]
    }
}

impl Source for Nearby {}
impl Respell for Nearby {}

impl Find for Nearby {
    fn alphabet(&self) -> AlphabetId {
        self.alphabet
    }

    fn lengths(&self, _exact: bool) -> RangeInclusive<usize> {
        let has_words = |words: &BTreeMap<_, _>| !words.is_empty();
        let shortest = self.words.iter().position(has_words).unwrap_or(1);
        shortest..=self.words.iter().rposition(has_words).unwrap_or(0)
    }

    fn find(&self, view: &View, _exact: bool, slots: &mut Slots) -> Result<(), SearchError> {
        for word in self.words[view.shelf.length].keys() {
            slots.extend(view.shelf.slot_of(word)?);
        }
        Ok(())
    }
}

impl Rank for Nearby {
    /// How likely it is to be the word that was meant, though only the order means anything.
    fn chance(&self, found: &Found) -> Option<f64> {
        let edits_and_level = self.words.get(found.tiles.len())?.get(found.tiles)?;
        Some(1.0 / (1.0 + f64::from(u16::from_be_bytes(*edits_and_level))))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::{Query, Search, Sort, TileSet};

    fn distance(a: &[u8], b: &[u8]) -> usize {
        let ([x, rest_of_a @ ..], [y, rest_of_b @ ..]) = (a, b) else { return a.len() + b.len() };
        let dropped = distance(rest_of_a, b).min(distance(a, rest_of_b)) + 1;
        dropped.min(distance(rest_of_a, rest_of_b) + usize::from(x != y))
    }

    #[test]
    fn the_automaton_finds_the_words_within_the_distance_nearest_first() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut word =
            || String::from_iter((0..random.usize(2..6)).map(|_| random.char('A'..='C')));
        let words = (0..60).map(|_| word()).unique().collect_vec();
        let dictionary = Dictionary::from_words(&TileSet::english(), &words).unwrap();
        let search =
            Search::new(&dictionary, &Query { sort: Sort::Chance, ..Query::default() }).unwrap();
        for limit in (0..4).cycle().take(24) {
            let typed = word();
            let edits = |word: &String| distance(word.as_bytes(), typed.as_bytes());
            let pattern = Pattern::parse(&typed, dictionary.tiles()).unwrap();
            let found =
                search.words(&Nearby::new(&pattern, limit as u32, &dictionary).unwrap()).unwrap();
            assert!(found.iter().map(edits).is_sorted(), "{typed}");
            let wanted = words.iter().filter(|word| edits(word) <= limit);
            assert!(found.iter().sorted().eq(wanted.sorted()), "{typed}");
        }
    }
}
