//! What is the next phrase that a set of blocks shows at once?
//!
//! Words are added longest first, so that each combination comes once, and the whole phrase so
//! far is matched against the blocks after each. Blocks that are kept in order show the same words
//! differently in each order, so there every order is tried.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use super::vocabulary::{Vocabulary, WordId};
use super::{Pass, Turn};
use crate::search::Find;
use crate::search::blocks::{Blocks, BlocksError, GAP};
use crate::tiles::Tile;

/// The choice of one of the phrase's words.
#[derive(Clone, Copy)]
struct Slot {
    /// The next word to try, as a place in [`BlocksWalk::eligible`].
    next: usize,
    /// The codes before this word in [`BlocksWalk::text`], gaps included.
    codes_before: usize,
    tiles_before: usize,
    /// No earlier word is of the pass's tier.
    owes_tier: bool,
}

pub(super) struct BlocksWalk {
    pub blocks: Blocks,
    pub exact: bool,
    /// Bounds on the tiles in a phrase that uses every block.
    pub tiles_shown: RangeInclusive<usize>,
    /// The included words, then those chosen so far, each followed by a [`GAP`].
    text: Vec<Tile>,
    first: Slot,
    /// The words up to the pass's tier, longest first.
    eligible: Vec<WordId>,
    candidates: Range<WordId>,
    pass: Pass,
    slots: Vec<Slot>,
}

impl BlocksWalk {
    pub fn new(
        blocks: &Blocks,
        exact: bool,
        included: &[Vec<Tile>],
        vocabulary: &mut Vocabulary,
    ) -> Self {
        vocabulary.sort_by_key(|tiles, tier| (Reverse(tiles.len()), tier));
        let text: Vec<Tile> =
            included.iter().flat_map(|word| word.iter().chain(&[GAP])).copied().collect();
        let tiles_before = text.len() - included.len();
        Self {
            blocks: blocks.clone(),
            exact,
            tiles_shown: blocks.lengths(true),
            first: Slot { next: 0, codes_before: text.len(), tiles_before, owes_tier: true },
            text,
            eligible: Vec::new(),
            candidates: vocabulary.ids(),
            pass: Pass::default(),
            slots: Vec::new(),
        }
    }

    /// Whether there are included words, and they are a result by themselves.
    pub fn shows_included(&self) -> Result<bool, BlocksError> {
        let Some((_gap, words)) = self.text.split_last() else { return Ok(false) };
        self.blocks.show(words, self.exact)
    }

    /// The pass before must have ended.
    pub fn start(&mut self, pass: Pass, vocabulary: &Vocabulary) {
        self.pass = pass;
        self.eligible.clear();
        self.eligible
            .extend(self.candidates.clone().filter(|&word| vocabulary.tier(word) <= pass.tier));
        self.open(self.first, vocabulary);
    }

    /// Starts on the next word, after those that are too long to leave room for the rest.
    fn open(&mut self, slot: Slot, vocabulary: &Vocabulary) {
        let length = |word: &WordId| vocabulary.tiles(*word).len();
        let later_words = self.pass.words - self.slots.len() - 1;
        let reserved = slot.tiles_before + later_words * self.eligible.last().map_or(0, length);
        let room = self.tiles_shown.end().saturating_sub(reserved);
        let next = slot.next.max(self.eligible.partition_point(|word| length(word) > room));
        self.slots.push(Slot { next, ..slot });
    }

    /// Tries one word. If that completes a phrase, it is left in `chosen`.
    #[inline]
    pub fn advance(
        &mut self,
        chosen: &mut [WordId],
        vocabulary: &Vocabulary,
        work: &mut usize,
    ) -> Result<Turn, BlocksError> {
        let depth = self.slots.len();
        let Some(top) = self.slots.last_mut() else { return Ok(Turn::PassEnded) };
        let slot = *top;
        top.next += 1;
        let (words_left, in_order) = (self.pass.words - depth + 1, self.blocks.holders.in_order);
        // The words are tried longest first, so once one is too short all are.
        let can_use_every_block = |word: &&WordId| {
            let length = |word| vocabulary.tiles(word).len();
            let longest_later = length(if in_order { self.eligible[0] } else { **word });
            let most_tiles = slot.tiles_before + length(**word) + (words_left - 1) * longest_later;
            !self.exact || most_tiles >= *self.tiles_shown.start()
        };
        let Some(&word) = self.eligible.get(slot.next).filter(can_use_every_block) else {
            self.slots.pop();
            return Ok(Turn::Worked);
        };
        let (owes_tier, is_last) =
            (slot.owes_tier && vocabulary.tier(word) != self.pass.tier, words_left == 1);
        if is_last && owes_tier {
            return Ok(Turn::Worked);
        }
        let tiles = vocabulary.tiles(word);
        self.text.truncate(slot.codes_before);
        self.text.extend_from_slice(tiles);
        *work += self.text.len();
        if !self.blocks.show(&self.text, self.exact && is_last)? {
            return Ok(Turn::Worked);
        }
        chosen[depth - 1] = word;
        if is_last {
            return Ok(Turn::Phrase);
        }
        self.text.push(GAP);
        let next = if in_order { 0 } else { slot.next };
        let tiles_before = slot.tiles_before + tiles.len();
        self.open(
            Slot { next, codes_before: self.text.len(), tiles_before, owes_tier },
            vocabulary,
        );
        Ok(Turn::Worked)
    }
}
