//! Which phrases can these pieces spell at once?
//!
//! A search is a series of *passes*, each for the phrases with one number of words and one tier of
//! commonness. That puts short, everyday phrases first without holding any back to sort them.

mod anagram;
mod blocks;
mod count;
mod letters;
mod query;
mod ranking;
mod result;
mod splits;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::ops::{ControlFlow, RangeInclusive};
use std::vec;

use itertools::{Itertools, iproduct};

use self::anagram::AnagramWalk;
use self::blocks::BlocksWalk;
use self::letters::Filing;
pub use self::letters::MAX_ANAGRAM_TILES;
pub use self::query::PhraseQuery;
use self::query::{letters_left, read_each};
use self::ranking::Ranking;
pub use self::result::Phrase;
use self::vocabulary::{REQUIRED, Tier, Vocabulary, WordId};
use super::blocks::Blocks;
use super::{Rack, SearchError, Sort};
use crate::dictionary::Dictionary;
use crate::tiles::Tile;

/// A search for phrases, which can pause and go on. It borrows nothing.
///
/// Each combination of words comes once: those of fewest words first, and among them those whose
/// rarest word is commonest. Memory does not grow with the number of results.
///
/// ```
/// use std::ops::ControlFlow;
/// use spellable::{Dictionary, PhraseQuery, Phrases};
///
/// let dictionary = Dictionary::english();
/// let query = PhraseQuery::for_anagrams_in(&dictionary);
/// let mut phrases = Phrases::anagrams(&dictionary, "Dirty room!", &query)?;
/// let mut found = Vec::new();
/// phrases.run(|phrase| {
///     found.push(phrase.to_string());
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(found[..2], ["DORMITORY", "DIRTY ROOM"]);
/// # Ok::<(), spellable::search::SearchError>(())
/// ```
pub struct Phrases {
    vocabulary: Vocabulary,
    walk: Walk,
    hidden_words: usize,
    /// The current phrase: the `included` words, then those that the walk chooses.
    phrase: Vec<WordId>,
    included: usize,
    /// How many words the walk may choose, and the first tier whose phrases are wanted.
    words: RangeInclusive<usize>,
    first_tier: Tier,
    /// Those not yet started.
    passes: vec::IntoIter<Pass>,
    /// The one under way.
    pass: Option<Pass>,
    limit: Option<usize>,
    /// How many phrases the walk has come to.
    found: u64,
    /// Takes the phrases of a sorted search, until the last pass ends.
    ranking: Option<Ranking>,
    /// The best of those, until they are handed over.
    ranked: vec::IntoIter<Vec<WordId>>,
}

/// Whether a search has more to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Progress {
    /// Its work ran out or the callback stopped it. Another call goes on from there.
    Paused,
    /// It has given every result.
    Finished,
}

/// The most work to spend on a count or a sort, which can give nothing until it is done.
const MOST_WALKING: usize = 2_000_000_000;

/// Refuses the option of this name.
fn too_many_to(verb: &str) -> SearchError {
    let problem = format!(
        "there are too many phrases to {verb}; \
         narrow them with --max-words, --min, --common or --include"
    );
    SearchError::invalid("option", &format!("--{verb}"), problem)
}

enum Walk {
    Anagram(Box<AnagramWalk>),
    Blocks(Box<BlocksWalk>),
}

/// The phrases in which the walk chooses this many words, the rarest being of this tier.
#[derive(Clone, Copy, Default)]
struct Pass {
    words: usize,
    tier: Tier,
}

/// What came of one call to a walk.
enum Turn {
    Phrase,
    Worked,
    PassEnded,
}

impl Phrases {
    /// The phrases that use every letter of `text`, in which spaces and punctuation are ignored.
    /// It may have [`MAX_ANAGRAM_TILES`] tiles, besides those of included words.
    pub fn anagrams(
        dictionary: &Dictionary,
        text: &str,
        query: &PhraseQuery,
    ) -> Result<Self, SearchError> {
        let included = read_each(&query.include, dictionary.tiles())?;
        let letters = letters_left(text, &included, dictionary.tiles())?;
        let rack = Rack::from_tiles(&letters, 0, dictionary.tiles())
            .expect("a rack can hold more than an anagram");
        let (mut vocabulary, hidden_words) = query.vocabulary(dictionary, &rack, text)?;
        let filing = Filing::new(&letters, &mut vocabulary);
        let words = usize::from(!letters.is_empty())..=filing.most_words(filing.text);
        let walk = Walk::Anagram(Box::new(AnagramWalk::new(filing)));
        Self::new(dictionary, query, &included, (vocabulary, hidden_words), walk, words)
    }

    /// The phrases that the blocks can show all at once, with no face in two words. If the blocks
    /// are kept in order, each order of the words is a phrase of its own. They must have no rules.
    pub fn on_blocks(
        dictionary: &Dictionary,
        blocks: &Blocks,
        query: &PhraseQuery,
    ) -> Result<Self, SearchError> {
        if blocks.rules().len() > 0 {
            let problem = "phrases do not combine with rules; leave out one or the other";
            return Err(SearchError::invalid("option", "--max-words", problem));
        }
        let included = read_each(&query.include, dictionary.tiles())?;
        let (mut vocabulary, hidden_words) = query.vocabulary(dictionary, blocks, "")?;
        let walk = BlocksWalk::new(blocks, query.words.exact, &included, &mut vocabulary);
        let words = usize::from(!walk.shows_included()?)..=blocks.len();
        let walk = Walk::Blocks(Box::new(walk));
        Self::new(dictionary, query, &included, (vocabulary, hidden_words), walk, words)
    }

    /// `possible` bounds the number of words that the walk can add to the `included` ones. It
    /// starts at 0 if those are a result by themselves.
    fn new(
        dictionary: &Dictionary,
        query: &PhraseQuery,
        included: &[Vec<Tile>],
        (mut vocabulary, hidden_words): (Vocabulary, usize),
        walk: Walk,
        possible: RangeInclusive<usize>,
    ) -> Result<Self, SearchError> {
        let fewest = (query.word_count.min as usize).saturating_sub(included.len());
        let words = match (query.word_count.max as usize).checked_sub(included.len()) {
            Some(most) => fewest.max(*possible.start())..=most.min(*possible.end()),
            None => RangeInclusive::new(1, 0),
        };
        let first_tier = if query.needs_offensive(dictionary, included)? { REQUIRED } else { 0 };
        let has_tier = vocabulary.commonest_by_tier().map(|level| level.is_some());
        let mut passes = iproduct!(words.clone(), first_tier..=REQUIRED)
            .filter(
                |&(words, tier)| if words == 0 { tier == 0 } else { has_tier[usize::from(tier)] },
            )
            .map(|(words, tier)| Pass { words, tier })
            .collect_vec();

        let ranking = Ranking::for_query(&query.words, &walk, &vocabulary)?;
        if query.words.sort == Sort::Common {
            // The commonest phrases then come first, and the search can end early.
            passes.sort_by_key(|pass| pass.tier);
        }
        let mut phrases = Self {
            phrase: included.iter().map(|word| vocabulary.push(word, Some(0), 0)).collect(),
            included: included.len(),
            vocabulary,
            walk,
            hidden_words,
            words,
            first_tier,
            passes: passes.into_iter(),
            pass: None,
            limit: query.words.limit,
            found: 0,
            ranking,
            ranked: vec::IntoIter::default(),
        };
        phrases.start_next_pass();
        Ok(phrases)
    }

    /// Lends each remaining phrase, in order, to a callback that can pause the search.
    #[inline]
    pub fn run(
        &mut self,
        each: impl FnMut(Phrase) -> ControlFlow<()>,
    ) -> Result<Progress, SearchError> {
        self.step(None, each)
    }

    /// Like [`run`](Self::run), but also pauses after about this much `work`, with or without a
    /// result. A hundred thousand units take a few milliseconds.
    #[inline]
    pub fn run_for(
        &mut self,
        work: usize,
        each: impl FnMut(Phrase) -> ControlFlow<()>,
    ) -> Result<Progress, SearchError> {
        self.step(Some(work), each)
    }

    /// The number of results, those already given among them.
    ///
    /// Anagrams are counted without being listed. A count is refused once it has taken tens of
    /// seconds or about 150 MB.
    pub fn count(mut self) -> Result<u128, SearchError> {
        /// Up to this limit, finding the phrases is quick even where counting them all is not.
        const FEW: usize = 1_000_000;
        let all = match &self.walk {
            Walk::Anagram(walk) if self.limit.is_none_or(|limit| limit > FEW) => {
                count::count(&walk.filing, self.words, self.first_tier)
            }
            _ => {
                self.ranking = None;
                let progress = self.run_for(MOST_WALKING, |_| ControlFlow::Continue(()))?;
                (progress == Progress::Finished).then_some(self.found.into())
            }
        };
        let all = all.ok_or_else(|| too_many_to("count"))?;
        Ok(self.limit.map_or(all, |limit| all.min(limit as u128)))
    }

    /// The number of offensive words that the pieces spell and that no phrase may use.
    pub fn hidden_words(&self) -> usize {
        self.hidden_words
    }

    /// The number of words in the phrases that it has got to.
    pub fn word_count(&self) -> usize {
        self.phrase.len()
    }

    #[inline]
    fn step(
        &mut self,
        budget: Option<usize>,
        mut each: impl FnMut(Phrase) -> ControlFlow<()>,
    ) -> Result<Progress, SearchError> {
        let mut work = 0;
        while let Some(pass) = self.pass {
            if self.ranking.is_none() && self.limit.is_some_and(|limit| self.found >= limit as u64)
            {
                return Ok(Progress::Finished);
            }
            if budget.is_some_and(|budget| work > budget) {
                return Ok(Progress::Paused);
            }
            let before = work;
            work += 1;
            let chosen = &mut self.phrase[self.included..];
            let turn = match &mut self.walk {
                // The included words are the one phrase of such a pass.
                _ if pass.words == 0 && self.found == 0 => Turn::Phrase,
                _ if pass.words == 0 => Turn::PassEnded,
                Walk::Anagram(walk) => walk.advance(chosen, &mut work),
                Walk::Blocks(walk) => walk.advance(chosen, &self.vocabulary, &mut work)?,
            };
            if let Some(ranking) = &mut self.ranking {
                ranking.spend(work - before)?;
            }
            match turn {
                Turn::Worked => {}
                Turn::PassEnded => self.start_next_pass(),
                Turn::Phrase => {
                    self.found += 1;
                    let phrase = Phrase {
                        vocabulary: &self.vocabulary,
                        walk: &self.walk,
                        words: &self.phrase,
                    };
                    if let Some(ranking) = &mut self.ranking {
                        ranking.offer(phrase);
                        self.pass = self.pass.filter(|pass| !ranking.is_settled(pass.tier));
                    } else if each(phrase).is_break() {
                        return Ok(Progress::Paused);
                    }
                }
            }
        }
        if let Some(ranking) = self.ranking.take() {
            self.ranked = ranking.finish().into_iter();
        }
        for words in &mut self.ranked {
            work += 1;
            let flow =
                each(Phrase { vocabulary: &self.vocabulary, walk: &self.walk, words: &words });
            if flow.is_break() || budget.is_some_and(|budget| work > budget) {
                return Ok(Progress::Paused);
            }
        }
        Ok(Progress::Finished)
    }

    fn start_next_pass(&mut self) {
        self.pass = self.passes.next();
        let Some(pass) = self.pass.filter(|pass| pass.words > 0) else { return };
        self.phrase.resize(self.included + pass.words, 0);
        match &mut self.walk {
            Walk::Anagram(walk) => walk.start(pass),
            Walk::Blocks(walk) => walk.start(pass, &self.vocabulary),
        }
    }
}
