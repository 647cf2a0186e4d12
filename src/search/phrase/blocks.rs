//! Walks the phrases that blocks show, or that fit a pattern, one pass at a time.
//!
//! Words are added longest first, so that each combination comes once, and the whole phrase so
//! far is matched against the blocks after each. Where each order of the words is a phrase of its
//! own, every order is tried.

use std::ops::{Range, RangeInclusive};

use super::space::Space;
use super::vocabulary::{REQUIRED, WordId};
use super::walk::{MOST_WORK, PROBES, Pass, Turn};
use crate::search::Find;
use crate::search::blocks::{BlocksError, GAP};
use crate::tiles::Tile;

/// The choice of one of the phrase's words.
#[derive(Clone)]
struct WordChoice {
    /// The words still to try, as places in [`BlocksWalk::eligible`].
    untried: Range<usize>,
    /// The codes before this word in [`BlocksWalk::text`], gaps included.
    codes_before: usize,
    tiles_before: usize,
    /// No earlier word is of the pass's tier.
    owes_tier: bool,
}

pub(super) struct BlocksWalk {
    /// Bounds on the tiles in a phrase. Raising the lower one passes over shorter phrases.
    pub tiles: RangeInclusive<usize>,
    /// The included words, then those chosen so far, each followed by a [`GAP`].
    text: Vec<Tile>,
    included_codes: usize,
    /// The words up to the pass's tier, longest first.
    eligible: Vec<WordId>,
    pass: Pass,
    choices: Vec<WordChoice>,
}

impl BlocksWalk {
    /// The vocabulary must be sorted longest first.
    pub fn new(space: &Space) -> Self {
        let words = space.included.clone().map(|word| space.vocabulary.tiles(word));
        let text: Vec<Tile> = words.flat_map(|word| word.iter().chain(&[GAP])).copied().collect();
        // A respelled word may take any number of faces.
        let tiles = match space.blocks().filter(|set| !set.respells()) {
            Some(set) => set.blocks.lengths(set.exact),
            None => 0..=usize::from(u16::MAX),
        };
        let (eligible, pass, choices) = Default::default();
        Self { tiles, included_codes: text.len(), text, eligible, pass, choices }
    }

    pub fn start(&mut self, space: &Space, pass: Pass) {
        self.pass = pass;
        self.eligible.clear();
        self.eligible.extend(space.choices().filter(|&it| space.vocabulary.tier(it) <= pass.tier));
        self.restart(space);
    }

    fn restart(&mut self, space: &Space) {
        self.choices.clear();
        self.text.truncate(self.included_codes);
        self.open(space, 0, self.included_codes - space.included.len(), true);
    }

    /// Starts on the next word, from the `first`, and without those that are too long to leave
    /// room for the rest or too short to fill it.
    fn open(&mut self, space: &Space, first: usize, tiles_before: usize, owes_tier: bool) {
        let length = |word: &WordId| space.vocabulary.tiles(*word).len();
        let later_words = self.pass.words - self.choices.len() - 1;
        let [longest, shortest] =
            [self.eligible.first(), self.eligible.last()].map(|it| it.map_or(0, length));
        let room = self.tiles.end().saturating_sub(tiles_before + later_words * shortest);
        let lacking = self.tiles.start().saturating_sub(tiles_before);
        let least = match space.is_ordered() {
            true => lacking.saturating_sub(later_words * longest),
            false => lacking.div_ceil(later_words + 1),
        };
        let start = first.max(self.eligible.partition_point(|word| length(word) > room));
        let untried = start..self.eligible.partition_point(|word| length(word) >= least);
        self.choices.push(WordChoice {
            untried,
            codes_before: self.text.len(),
            tiles_before,
            owes_tier,
        });
    }

    /// Tries one word. If that completes a phrase, it is left in `chosen`.
    #[inline]
    pub fn advance(
        &mut self,
        space: &Space,
        chosen: &mut [WordId],
        work: &mut u64,
    ) -> Result<Turn, BlocksError> {
        let depth = self.choices.len();
        let Some(choice) = self.choices.last_mut() else { return Ok(Turn::Ended) };
        let Some(place) = choice.untried.next() else {
            self.choices.pop();
            return Ok(Turn::Worked);
        };
        let (word, is_last, is_ordered) =
            (self.eligible[place], depth == self.pass.words, space.is_ordered());
        let owes_tier = choice.owes_tier && space.vocabulary.tier(word) != self.pass.tier;
        if is_last && owes_tier
            || is_ordered && !space.allows(word, space.included.len() + depth - 1)
        {
            return Ok(Turn::Worked);
        }
        let tiles = space.vocabulary.tiles(word);
        self.text.truncate(choice.codes_before);
        self.text.extend_from_slice(tiles);
        if let Some(set) = space.blocks() {
            *work += self.text.len() as u64 * set.work_of_a_code();
            if !set.fits(&self.text, is_last)? {
                return Ok(Turn::Worked);
            }
        }
        chosen[depth - 1] = word;
        if is_last {
            return Ok(Turn::Phrase);
        }
        self.text.push(GAP);
        let tiles_before = choice.tiles_before + tiles.len();
        self.open(space, if is_ordered { 0 } else { place }, tiles_before, owes_tier);
        Ok(Turn::Worked)
    }

    /// About how much work it is to choose so many `words`. It stops once that is past [`MOST_WORK`].
    pub fn estimate(space: &Space, words: RangeInclusive<usize>) -> Result<f64, BlocksError> {
        let (mut walk, mut random, mut total) =
            (Self::new(space), fastrand::Rng::with_seed(0), 0.0);
        for words in words.filter(|&words| words > 0) {
            walk.start(space, Pass { words, tier: REQUIRED });
            let mut chosen = vec![0; words];
            for _ in 0..PROBES {
                walk.restart(space);
                let (mut ways, mut depth) = (1.0 / PROBES as f64, 0);
                while let Some(choice) =
                    walk.choices.get_mut(depth).filter(|it| !it.untried.is_empty())
                {
                    ways *= choice.untried.len() as f64;
                    choice.untried.start += random.u32(..choice.untried.len() as u32) as usize;
                    choice.owes_tier = false;
                    let mut work = 1;
                    walk.advance(space, &mut chosen, &mut work)?;
                    (total, depth) = (total + ways * work as f64, depth + 1);
                }
            }
            if total > MOST_WORK {
                break;
            }
        }
        Ok(total)
    }
}
