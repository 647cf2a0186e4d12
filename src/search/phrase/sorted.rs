//! Keeps the first few phrases in an order such as the alphabet's, out of a walk through them all.

use std::collections::BinaryHeap;

use super::result::Phrase;
use super::space::{Pieces, Space};
use super::stream::{Stream, Walk};
use super::total::work_of_walking;
use super::vocabulary::{TIERS, Wording};
use super::walk::Turn;
use crate::search::{SearchError, Sort};
use crate::tiles::Tile;

/// The best phrases so far. Of two that tie, the earlier is better.
pub(super) struct Sorted {
    sort: Sort,
    room: usize,
    /// By tier, the lowest level that a word has.
    commonest: [Option<u8>; TIERS],
    offered: u64,
    /// The worst is on top. Each has its place in `wordings`.
    kept: BinaryHeap<(Key, usize)>,
    wordings: Vec<Wording>,
    /// That of the phrase on offer; a field so that its buffer is used again.
    key: Key,
    /// Once the walk is over, the places of those still to be given, the best last.
    ready: Option<Vec<usize>>,
    current: usize,
    /// The work that the walk is estimated to take, or 0 if it can end early.
    pub work: f64,
}

/// Smaller is better.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    measure: u64,
    /// For alphabetical order, the words with a `None` after each.
    text: Vec<Option<Tile>>,
    turn: u64,
}

impl Sorted {
    /// `None` if all phrases tie.
    pub fn new(
        space: &Space,
        sort: Sort,
        limit: Option<usize>,
    ) -> Result<Option<Self>, SearchError> {
        let Some(room) = limit.or((!space.composes).then_some(usize::MAX)) else {
            let problem = "there can be billions of phrases, so this order needs a `limit`";
            return Err(SearchError::option("sort", problem));
        };
        let work = match (sort, &space.pieces) {
            (Sort::Common, _) | (Sort::Length, Pieces::Blocks(_) | Pieces::Unlimited) => 0.0,
            (Sort::Alpha, _)
            | (Sort::Score | Sort::Probability, Pieces::Blocks(_) | Pieces::Unlimited) => {
                work_of_walking(space, "sort")?
            }
            // Anagrams have the same tiles, and no piece is uncertain.
            _ => return Ok(None),
        };
        let (kept, wordings, key, ready, offered, current) = Default::default();
        let commonest = space.vocabulary.commonest_by_tier();
        Ok(Some(Self { sort, room, commonest, offered, kept, wordings, key, ready, current, work }))
    }

    pub fn phrase<'a>(&'a self, space: &'a Space) -> Phrase<'a> {
        Phrase::new(space, &self.wordings[self.current])
    }

    /// Goes on to the next phrase, or does a bounded piece of work.
    pub fn advance(
        &mut self,
        space: &Space,
        stream: &mut Stream,
        work: &mut u64,
    ) -> Result<Turn, SearchError> {
        if let Some(ready) = &mut self.ready {
            *work += 1;
            return Ok(ready
                .pop()
                .inspect(|&next| self.current = next)
                .map_or(Turn::Ended, |_| Turn::Phrase));
        }
        match stream.advance(space, work)? {
            Turn::Phrase => self.offer(stream.phrase(space)),
            Turn::Ended => self.stop(),
            Turn::Worked => return Ok(Turn::Worked),
        }
        if let Some((worst, _)) = self.kept.peek().filter(|_| self.kept.len() == self.room) {
            match (self.sort, &mut stream.walk, stream.pass) {
                // The passes go by tier, so no later phrase is commoner than this one's words.
                (Sort::Common, _, Some(pass))
                    if worst.measure
                        <= self.commonest[usize::from(pass.tier)].unwrap_or(0).into() =>
                {
                    self.stop();
                }
                (Sort::Length, Walk::Blocks(walk), Some(_)) => {
                    let least = (!worst.measure as usize + 1).max(*walk.tiles.start());
                    walk.tiles = least..=*walk.tiles.end();
                    if walk.tiles.is_empty() {
                        self.stop();
                    }
                }
                _ => {}
            }
        }
        Ok(Turn::Worked)
    }

    /// Ends the walk. The best so far are then given.
    pub fn stop(&mut self) {
        let kept = std::mem::take(&mut self.kept).into_sorted_vec();
        self.ready.get_or_insert_with(|| kept.into_iter().rev().map(|(_, place)| place).collect());
    }

    fn offer(&mut self, phrase: Phrase) {
        self.offered += 1;
        let key = &mut self.key;
        key.text.clear();
        (key.measure, key.turn) = (measure(self.sort, phrase), self.offered);
        if self.sort == Sort::Alpha {
            for word in phrase.words() {
                key.text.extend(word.iter().copied().map(Some).chain([None]));
            }
        }
        if self.kept.len() < self.room {
            self.kept.push((key.clone(), self.wordings.len()));
            self.wordings.push(phrase.wording());
        } else if let Some(mut worst) = self.kept.peek_mut().filter(|worst| *key < worst.0) {
            worst.0.clone_from(key);
            self.wordings[worst.1] = phrase.wording();
        }
    }
}

fn measure(sort: Sort, phrase: Phrase) -> u64 {
    match sort {
        Sort::Length => !(phrase.length() as u64),
        Sort::Score => !u64::from(phrase.score()),
        Sort::Common => phrase.commonness().unwrap_or(u8::MAX).into(),
        // The bits of a number that is not negative are in the order of its size.
        Sort::Probability => {
            let tiles: Vec<Tile> = phrase.words().flatten().copied().collect();
            let set = phrase.dictionary().tiles();
            !set.ways_to_draw(&tiles, set.blanks()).to_bits()
        }
        _ => 0,
    }
}
