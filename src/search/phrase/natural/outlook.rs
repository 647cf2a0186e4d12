//! Estimates what an anagram's remaining letters will cost, so that a beam search keeps the starts
//! that leave good letters and not just those that are cheap so far.
//!
//! The rough estimate is the multinomial one: how unlikely a text of that length is to have just
//! those letters, and how far its share of vowels is from the usual. The close one is the least
//! cost, with each word taken alone, of any words that use them up.

use hashbrown::HashMap;

use super::super::letters::{Counts, LetterIndex, Letters, MAX_ANAGRAM_TILES};
use super::super::space::{Pieces, Space};
use super::super::vocabulary::{REQUIRED, WordId};
use super::scorer::Scorer;
use crate::dictionary::language::model::{Cost, DECADE, cost_of};
use crate::tiles::{MAX_TILES, Tile, TileMask, bit};

/// The close estimate is made for this many letters, and for any part of a text with few parts.
const FEW_LETTERS: u32 = 10;
const FEW_PARTS: u64 = 10_000;

/// In percent: the power of each word's chance that weighs its tiles, and the weights of the
/// rough and the close estimate.
const SHARE_POWER: Cost = 80;
const SPREAD: Cost = 100;
const CLOSE: Cost = 90;
/// The weight of the balance of vowels, and what a tile's worth is lowered by.
const BALANCE: Cost = 20;
const LENGTH: Cost = 6;

/// The estimate for letters that no words use up.
pub(super) const HOPELESS: Cost = Cost::MAX / 4;

#[derive(Default)]
pub(super) struct Outlook {
    vowels: TileMask,
    /// For each tile and `n`, what its copy number `n` adds to the rough estimate, from 1.
    copies: Vec<[Cost; MAX_ANAGRAM_TILES + 1]>,
    /// What each tile is worth, on average over its copies in the text.
    worth: Vec<Cost>,
    /// For each length and number of vowels, what that balance adds.
    balance: Vec<Vec<Cost>>,
    /// The most letters that get the close estimate.
    pub close_up_to: u32,
    /// Each word's least cost, and the close estimates so far.
    words: Vec<Cost>,
    close: HashMap<Counts, Cost>,
    openers: Vec<WordId>,
}

impl Outlook {
    /// For anything but an anagram, it has every tile worth nothing.
    pub fn new(space: &Space, scorer: &Scorer) -> Self {
        let Pieces::Letters(index) = &space.pieces else { return Self::default() };
        let forms = |word| scorer.forms_of(word).map(|form| scorer.form(form));
        // How often each tile comes up in the words that this text spells.
        let mut shares = [1e-7; MAX_TILES];
        for form in space.choices().flat_map(forms) {
            let share = 10_f64
                .powf(-f64::from(form.alone) * f64::from(SHARE_POWER) / 100.0 / f64::from(DECADE));
            space
                .vocabulary
                .tiles(form.word)
                .iter()
                .for_each(|&it| shares[usize::from(it)] += share);
        }
        let (all, vowels) =
            (shares.iter().sum::<f64>(), space.vocabulary.dictionary.tiles().vowels());
        let vowel_share = (0..).zip(shares).filter(|&(tile, _)| vowels & bit(tile) != 0);
        let vowel_share = vowel_share.map(|(_, share)| share).sum::<f64>() / all;
        let copies: Vec<[Cost; MAX_ANAGRAM_TILES + 1]> = (shares.iter())
            .map(|share| {
                std::array::from_fn(|copy| cost_of(share / all / copy.max(1) as f64) * SPREAD / 100)
            })
            .collect();
        let mut worth = vec![0; MAX_TILES];
        let length = index.text().len as usize;
        for (tile, held) in index.copies(index.text()) {
            let tile = usize::from(tile);
            // Longer words would all seem better if the length of the text were left in.
            worth[tile] = copies[tile][held.div_ceil(2)] - cost_of(2.0 / length as f64) - LENGTH;
        }
        let balance = |length: usize| {
            let excess = |vowels: usize| vowels as f64 - vowel_share * length as f64;
            (0..=length)
                .map(|it| (f64::from(BALANCE) * excess(it).powi(2) / length.max(1) as f64) as Cost)
                .collect()
        };
        let least = |word| forms(word).map(|form| form.alone + form.extra).min().unwrap_or(0);
        Self {
            balance: (0..=length).map(balance).collect(),
            close_up_to: if index.parts(index.text()) <= FEW_PARTS {
                u32::MAX
            } else {
                FEW_LETTERS
            },
            words: space.choices().map(|word| least(word) * CLOSE / 100).collect(),
            vowels,
            copies,
            worth,
            ..Self::default()
        }
    }

    pub fn is_vowel(&self, code: Tile) -> bool {
        usize::from(code) < MAX_TILES && self.vowels & bit(code) != 0
    }

    /// About what it is worth to be rid of a tile.
    pub fn worth(&self, code: Tile) -> Cost {
        self.worth.get(usize::from(code)).copied().unwrap_or(0)
    }

    /// What copy number `copy` of a tile adds to the rough estimate.
    #[inline]
    pub fn of_copy(&self, tile: Tile, copy: usize) -> Cost {
        self.copies[usize::from(tile)][copy]
    }

    #[inline]
    pub fn of_balance(&self, length: usize, vowels: usize) -> Cost {
        self.balance[length][vowels]
    }

    /// The close estimate, which is [`HOPELESS`] if no words use up the letters.
    pub fn close(&mut self, index: &LetterIndex, letters: Letters, work: &mut u64) -> Cost {
        if letters.len == 0 {
            return 0;
        } else if let Some(&known) = self.close.get(&letters.counts) {
            return known;
        }
        let (first, mut least) = (self.openers.len(), HOPELESS);
        *work += index.openers(letters, 1..=letters.len, REQUIRED, &mut self.openers);
        for at in first..self.openers.len() {
            let word = self.openers[at];
            let cost = self.words[word as usize];
            if cost < least {
                least = least.min(cost.saturating_add(self.close(
                    index,
                    letters.without(index.word(word).0),
                    work,
                )));
            }
        }
        self.openers.truncate(first);
        let least = if least > HOPELESS / 2 { HOPELESS } else { least };
        self.close.insert(letters.counts, least);
        least
    }
}
