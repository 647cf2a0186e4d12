//! Which are the best few phrases in some order?

use std::collections::BinaryHeap;

use super::vocabulary::{TIERS, Tier, Vocabulary, WordId};
use super::{MOST_WALKING, Phrase, Walk, too_many_to};
use crate::search::{Query, SearchError, Sort};
use crate::tiles::Tile;

/// The best phrases so far. Of two that tie, the earlier is better.
pub(super) struct Ranking {
    sort: Sort,
    room: usize,
    /// By tier, a measure that no phrase of that tier or of a later pass can beat.
    best_possible: Option<[u64; TIERS]>,
    offered: u64,
    work: usize,
    /// Key, turn and words. The worst is on top.
    kept: BinaryHeap<(Key, u64, Vec<WordId>)>,
    /// That of the phrase on offer; a field so that its buffer is used again.
    key: Key,
}

/// Smaller is better.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    measure: u64,
    /// For alphabetical order, the words with a `None` after each.
    text: Vec<Option<Tile>>,
}

impl Ranking {
    /// `None` if the walk gives its phrases in the order asked for.
    pub fn for_query(
        query: &Query,
        walk: &Walk,
        vocabulary: &Vocabulary,
    ) -> Result<Option<Self>, SearchError> {
        let (room, best_possible) = match (query.sort, query.limit, walk) {
            (Sort::None, ..) => return Ok(None),
            (_, None, _) => {
                let problem = "there can be billions of phrases, so sorting them needs --limit";
                return Err(SearchError::invalid("option", "--sort", problem));
            }
            (Sort::Common, Some(limit), _) => {
                (limit, Some(vocabulary.commonest_by_tier().map(|level| level.unwrap_or(0).into())))
            }
            (Sort::Length, Some(limit), Walk::Blocks(walk)) => {
                (limit, Some([!(*walk.tiles_shown.end() as u64); TIERS]))
            }
            (Sort::Alpha, Some(limit), _)
            | (Sort::Score | Sort::Probability, Some(limit), Walk::Blocks(_)) => (limit, None),
            // All phrases tie: anagrams have the same tiles, and no piece is uncertain.
            (Sort::Length | Sort::Score | Sort::Probability | Sort::Chance, ..)
            | (Sort::Funny, ..) => return Ok(None),
        };
        let (kept, key) = Default::default();
        Ok(Some(Self { sort: query.sort, room, best_possible, offered: 0, work: 0, kept, key }))
    }

    /// Notes work done by the walk, and fails once there has been too much.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), SearchError> {
        self.work = self.work.saturating_add(work);
        if self.work <= MOST_WALKING { Ok(()) } else { Err(too_many_to("sort")) }
    }

    pub fn offer(&mut self, phrase: Phrase) {
        let key = &mut self.key;
        key.text.clear();
        key.measure = measure(self.sort, phrase);
        if self.sort == Sort::Alpha {
            for word in phrase.words() {
                key.text.extend(word.iter().copied().map(Some).chain([None]));
            }
        }
        self.offered += 1;
        if self.kept.len() < self.room {
            self.kept.push((key.clone(), self.offered, phrase.words.to_vec()));
        } else if let Some(mut worst) = self.kept.peek_mut().filter(|worst| *key < worst.0) {
            *worst = (key.clone(), self.offered, phrase.words.to_vec());
        }
    }

    /// Whether no phrase that is still to come, in a pass of this tier or later, could get in.
    pub fn is_settled(&self, tier: Tier) -> bool {
        let is_unbeatable = |(worst, ..): &(Key, _, _)| {
            self.best_possible.is_some_and(|best| worst.measure <= best[usize::from(tier)])
        };
        self.kept.len() == self.room && self.kept.peek().is_none_or(is_unbeatable)
    }

    /// Best first.
    pub fn finish(self) -> Vec<Vec<WordId>> {
        self.kept.into_sorted_vec().into_iter().map(|(_, _, words)| words).collect()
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
        Sort::Alpha | Sort::Chance | Sort::Funny | Sort::None => 0,
    }
}
