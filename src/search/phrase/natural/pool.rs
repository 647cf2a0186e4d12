//! Holds the candidates of a ranking, and gives them out best first, with near-copies moved down.
//!
//! Each phrase that is given makes its words a little dearer for the rest. Costs only rise, so a
//! candidate needs its cost brought up to date only when it reaches the top of the heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::super::space::Space;
use super::super::vocabulary::{WordId, Wording};
use crate::dictionary::language::model::Cost;

/// By the number of times that a word has been given, its share of the cost of a repeat, in
/// tenths. It grows about as the square root.
const REPEATS: [Cost; 16] = [0, 10, 16, 21, 25, 29, 32, 35, 38, 40, 42, 44, 46, 48, 49, 50];

/// What makes two phrases the same result.
type Key = SmallVec<[WordId; 6]>;

fn key(space: &Space, words: &[WordId]) -> Key {
    let mut key = Key::from_slice(words);
    if space.composes && !space.is_ordered() {
        key.sort_unstable();
    }
    key
}

struct Candidate {
    wording: Wording,
    cost: Cost,
    /// The cost of having only words that have been given once.
    repeat: Cost,
    is_given: bool,
}

pub(super) struct Pool {
    candidates: Vec<Candidate>,
    places: HashMap<Key, usize>,
    /// Each with its cost when it was last looked at. A candidate may be there twice.
    waiting: BinaryHeap<Reverse<(Cost, usize)>>,
    times_given: Vec<u8>,
}

impl Pool {
    pub fn new(space: &Space) -> Self {
        let (candidates, places, waiting) = Default::default();
        Self { candidates, places, waiting, times_given: vec![0; space.vocabulary.len()] }
    }

    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    /// Whether these words have been a candidate, in any order that counts as the same.
    #[inline]
    pub fn has(&self, space: &Space, words: &[WordId]) -> bool {
        self.places.contains_key(&key(space, words))
    }

    /// Adds a phrase, or a better wording of one that is waiting.
    pub fn add(&mut self, space: &Space, wording: Wording, cost: Cost, repeat: Cost) {
        let place = *self.places.entry(key(space, &wording.words)).or_insert(self.candidates.len());
        let candidate = Candidate { wording, cost, repeat, is_given: false };
        match self.candidates.get_mut(place) {
            None => self.candidates.push(candidate),
            Some(known) if !known.is_given && cost < known.cost => *known = candidate,
            Some(_) => return,
        }
        self.waiting.push(Reverse((cost, place)));
    }

    /// Takes out the best that is waiting.
    pub fn pop(&mut self, space: &Space, work: &mut u64) -> Option<&Wording> {
        loop {
            *work += 10;
            let Reverse((seen, place)) = self.waiting.pop()?;
            let Candidate { wording, cost, repeat, is_given } = &self.candidates[place];
            if *is_given {
                continue;
            }
            let chosen = || wording.words.iter().filter(|word| !space.included.contains(word));
            let length = |word: &WordId| space.vocabulary.tiles(*word).len() as Cost;
            let repeats = |word: &WordId| REPEATS[usize::from(self.times_given[*word as usize])];
            let repeated: Cost = chosen().map(|word| length(word) * repeats(word)).sum();
            let cost = cost + repeat * repeated / (10 * chosen().map(length).sum::<Cost>().max(1));
            if cost > seen {
                self.waiting.push(Reverse((cost, place)));
                continue;
            }
            for &word in &wording.words {
                let times = &mut self.times_given[word as usize];
                *times = (*times + 1).min(REPEATS.len() as u8 - 1);
            }
            self.candidates[place].is_given = true;
            return Some(&self.candidates[place].wording);
        }
    }
}
