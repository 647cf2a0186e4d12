//! The search space: which phrases are results, whatever order they are wanted in.
//!
//! A result is the included words and some chosen from the vocabulary, which the pieces show all
//! at once and which fit any pattern. Every walk, count and ranking reads this one description.

use std::ops::{Range, RangeInclusive};

use smallvec::SmallVec;

use super::letters::LetterIndex;
use super::vocabulary::{REQUIRED, Tier, Vocabulary, WordId, Wording};
use crate::dictionary::language::Language;
use crate::dictionary::language::model::Cost;
use crate::search::blocks::{Blocks, BlocksError, GAP, MissingFace, Respeller};
use crate::search::matching::{Matching, PieceSet};
use crate::tiles::Tile;

/// The tiles of some words, with a [`GAP`] between each two.
pub(super) type Text = SmallVec<[Tile; 32]>;

pub(super) struct Space {
    /// The words to choose from, then the included ones, then any that only `listed` has.
    pub vocabulary: Vocabulary,
    pub included: Range<WordId>,
    pub pieces: Pieces,
    /// How many words may be chosen.
    pub chosen: RangeInclusive<usize>,
    /// [`REQUIRED`] if a chosen word must be of that tier, and otherwise 0.
    pub first_tier: Tier,
    pub frame: Option<Frame>,
    /// Patterns that a result must not fit, in any order that counts as the same.
    pub refused: Vec<Frame>,
    /// Whether choices of words are results. If not, only `listed` are.
    pub composes: bool,
    /// Sayings, or a list's entries of several words.
    pub listed: Vec<Known>,
    pub language: Language,
    /// The words of an anagram's text.
    pub own: Vec<Vec<Tile>>,
    pub has_blanks: bool,
}

pub(super) enum Pieces {
    /// A phrase uses every one.
    Letters(Box<LetterIndex>),
    Blocks(Box<PhraseBlocks>),
    /// Only a pattern bounds the phrase.
    Unlimited,
}

/// A phrase that is known as a whole.
pub(super) struct Known {
    pub wording: Wording,
    /// Its place among the others: lower is better.
    pub cost: Cost,
    /// Whether it is also a choice of words, which a walk comes to.
    pub is_composed: bool,
}

/// A pattern with spaces: a place for each word of the phrase.
pub(super) struct Frame {
    pub len: usize,
    /// For each word, the places that it fits.
    pub places: Vec<PieceSet>,
}

impl Frame {
    #[inline]
    pub fn allows(&self, word: WordId, place: usize) -> bool {
        place < self.len && self.places[word as usize] >> place & 1 == 1
    }

    /// Puts as many `words` as there are places into an order that fits, if there is one.
    pub fn arrange(&self, words: &[WordId], arranged: &mut Vec<WordId>) -> bool {
        let places = words.iter().map(|&word| self.places[word as usize]);
        if places.clone().fold(0, |all, places| all | places).count_ones() as usize != self.len {
            return false;
        }
        let mut matching = Matching::new();
        arranged.resize(words.len(), 0);
        let fits = places.into_iter().all(|places| matching.push(places));
        matching.pieces().zip(words).for_each(|(place, &word)| arranged[place] = word);
        fits
    }
}

pub(super) struct PhraseBlocks {
    pub blocks: Blocks,
    /// Whether a phrase uses every block.
    pub exact: bool,
    /// Whether a saying may lack a face.
    pub near: bool,
    pub respeller: Option<Respeller>,
}

impl PhraseBlocks {
    pub fn is_in_order(&self) -> bool {
        self.blocks.holders.in_order
    }

    pub fn most_codes(&self) -> usize {
        self.blocks.holders.most_codes
    }

    /// Whether a code always takes a face to itself, on a block that any word could use.
    pub fn stands_alone(&self, code: Tile) -> bool {
        !self.is_in_order() && !self.blocks.holders.is_in_long_face(code)
    }

    pub fn respells(&self) -> bool {
        self.respeller.is_some()
    }

    /// The work, for each of its codes, of asking whether a text [`fits`](Self::fits).
    pub fn work_of_a_code(&self) -> u64 {
        if self.respells() { 20 } else { 1 }
    }

    /// Whether the blocks show some spelling of a text, which may be only part of a phrase.
    #[inline]
    pub fn fits(&self, text: &[Tile], is_whole: bool) -> Result<bool, BlocksError> {
        match self.respells() {
            true => Ok(self.spelling(text, is_whole)?.is_some()),
            false => self.blocks.show(text, self.exact && is_whole),
        }
    }

    /// The most readable such spelling, and how far it is from the true one.
    pub fn spelling(
        &self,
        text: &[Tile],
        is_whole: bool,
    ) -> Result<Option<(Text, u32)>, BlocksError> {
        let exact = self.exact && is_whole;
        Ok(match &self.respeller {
            Some(respeller) => respeller.best(text, exact)?.map(|it| (it.shown.into(), it.cost)),
            None => self.blocks.show(text, exact)?.then(|| (text.into(), 0)),
        })
    }

    /// The other spellings of a word that the blocks show, the most readable first.
    pub fn respellings(&self, word: &[Tile]) -> Result<Vec<(Vec<Tile>, u32)>, BlocksError> {
        let all = self.respeller.as_ref().map(|it| it.respellings(word)).transpose()?;
        Ok(all.into_iter().flatten().map(|it| (it.shown, it.cost.into())).collect())
    }

    /// The one face that the blocks lack for a text, if it would go on a block that they have.
    pub fn missing_face(&self, text: &[Tile]) -> Option<MissingFace> {
        self.blocks.one_more_face(text, self.exact).filter(|face| face.block.is_some())
    }
}

impl Space {
    /// The words to choose from.
    pub fn choices(&self) -> Range<WordId> {
        0..self.included.start
    }

    pub fn blocks(&self) -> Option<&PhraseBlocks> {
        match &self.pieces {
            Pieces::Blocks(set) => Some(set),
            _ => None,
        }
    }

    /// Whether each order of some words is a phrase of its own. Included words then come first.
    pub fn is_ordered(&self) -> bool {
        matches!(self.pieces, Pieces::Unlimited)
            || self.blocks().is_some_and(PhraseBlocks::is_in_order)
    }

    pub fn allows(&self, word: WordId, place: usize) -> bool {
        self.frame.as_ref().is_none_or(|frame| frame.allows(word, place))
    }

    #[inline]
    pub fn text(&self, words: &[WordId]) -> Text {
        let mut text = Text::new();
        for &word in words {
            text.extend_from_slice(self.vocabulary.tiles(word));
            text.push(GAP);
        }
        text.pop();
        text
    }

    /// Whether these words, in this order, would be a result if the pieces showed them. None may
    /// be beyond the included ones, nor one of those twice.
    pub fn admits(&self, words: &[WordId]) -> bool {
        let chosen = || words.iter().filter(|word| !self.included.contains(word));
        let is_led = || self.included.clone().eq(words.iter().copied().take(self.included.len()));
        chosen().count() + self.included.len() == words.len()
            && self.chosen.contains(&chosen().count())
            && (self.first_tier == 0 || chosen().any(|&it| self.vocabulary.tier(it) == REQUIRED))
            && (!self.is_ordered() || is_led())
            && words.iter().enumerate().all(|(place, &word)| self.allows(word, place))
            && !self.refuses(words)
    }

    pub fn refuses(&self, words: &[WordId]) -> bool {
        self.refused.iter().filter(|frame| frame.len == words.len()).any(|frame| {
            match self.is_ordered() {
                true => words.iter().enumerate().all(|(place, &word)| frame.allows(word, place)),
                false => frame.arrange(words, &mut Vec::new()),
            }
        })
    }

    /// If the pieces show these words, how far their spelling is from the true one.
    pub fn shows(&self, words: &[WordId]) -> Result<Option<u32>, BlocksError> {
        Ok(match &self.pieces {
            Pieces::Letters(index) => {
                let chosen = words.iter().filter(|word| !self.included.contains(word));
                index.is_used_up_by(chosen.copied()).then_some(0)
            }
            Pieces::Blocks(set) => {
                set.spelling(&self.text(words), true)?.map(|(_, changes)| changes)
            }
            Pieces::Unlimited => Some(0),
        })
    }
}
