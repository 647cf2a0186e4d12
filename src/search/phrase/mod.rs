//! Phrases: several words that some pieces spell at once, or that fit a pattern with spaces.
//!
//! `setup` makes a `Space`, which says which phrases are results. `stream` walks them all, and is
//! the definition. `natural` ranks them by a model of word order, `sorted` by anything simpler,
//! and `total` counts them. All work in bounded turns, so a search can pause anywhere.

mod anagram;
mod blocks;
mod count;
mod letters;
mod listed;
mod natural;
mod query;
mod result;
mod select;
mod setup;
mod sorted;
mod space;
mod splits;
mod stream;
#[cfg(test)]
mod tests;
mod text;
mod total;
mod vocabulary;
mod walk;

use std::ops::ControlFlow;

pub use self::letters::MAX_ANAGRAM_TILES;
use self::natural::Natural;
pub use self::query::PhraseQuery;
pub use self::result::Phrase;
use self::setup::Setup;
use self::sorted::Sorted;
use self::space::Space;
use self::stream::Stream;
pub use self::text::MAX_ANAGRAM_BLANKS;
use self::total::Total;
use self::walk::Turn;
use super::blocks::{Blocks, Respeller};
use super::{Pattern, SearchError, Sort, Tally};
use crate::dictionary::Dictionary;
use crate::tiles::{Tile, TileSet};

/// A search for phrases, which can pause and go on. It borrows nothing.
///
/// Each combination of words comes once. By default those that read best come first, each in its
/// best order, and then all the others. Memory does not grow with the number of results.
///
/// ```
/// use std::ops::ControlFlow;
/// use spellable::{Dictionary, PhraseQuery, Phrases};
///
/// let dictionary = Dictionary::english();
/// let query = PhraseQuery::for_anagrams_in(&dictionary);
/// let mut phrases = Phrases::anagrams(&dictionary, "Dormitory", &query)?;
/// phrases.run(|phrase| {
///     assert_eq!(phrase.to_string(), "DIRTY ROOM");
///     ControlFlow::Break(())
/// })?;
/// # Ok::<(), spellable::search::SearchError>(())
/// ```
pub struct Phrases {
    space: Space,
    hidden: Tally,
    stream: Stream,
    order: Order,
    limit: Option<usize>,
    /// How many phrases have been given, and how much work has been done.
    given: u64,
    work: u64,
    total: Option<Total>,
}

enum Order {
    AsFound,
    /// It is made by the first turn, since a count has no use for it.
    Natural(Option<Box<Natural>>),
    Sorted(Box<Sorted>),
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

/// The tiles of an anagram's `text` that the words to `include` leave, and the number of blanks.
pub fn letters_left(
    text: &str,
    include: &[String],
    tiles: &TileSet,
) -> Result<(Vec<Tile>, usize), SearchError> {
    text::letters_left(text, &text::read_each(include, tiles)?, tiles)
}

impl Phrases {
    /// The phrases that use every letter of `text`. `_` is a blank, and spaces and other
    /// punctuation are ignored. It may have [`MAX_ANAGRAM_TILES`] tiles, of which
    /// [`MAX_ANAGRAM_BLANKS`] are blanks, besides those of included words.
    pub fn anagrams(
        dictionary: &Dictionary,
        text: &str,
        query: &PhraseQuery,
    ) -> Result<Self, SearchError> {
        Self::new(Setup::new(dictionary, query)?.anagrams(text)?, query)
    }

    /// The phrases that the blocks can show all at once, with no face in two words. Their rules
    /// may respell a word where its true spelling does not fit. If the blocks are kept in order,
    /// each order of the words is a phrase of its own, and included words come first.
    pub fn on_blocks(
        dictionary: &Dictionary,
        blocks: &Blocks,
        query: &PhraseQuery,
    ) -> Result<Self, SearchError> {
        Self::new(Setup::new(dictionary, query)?.on_blocks(blocks)?, query)
    }

    /// The phrases that fit a pattern with spaces: the dictionary's entries that are spelled with
    /// those breaks, and every choice of a word for each part.
    pub fn matching(
        dictionary: &Dictionary,
        pattern: &Pattern,
        query: &PhraseQuery,
    ) -> Result<Self, SearchError> {
        Self::new(Setup::new(dictionary, query)?.matching(pattern)?, query)
    }

    fn new((space, hidden): (Space, Tally), query: &PhraseQuery) -> Result<Self, SearchError> {
        let (sort, limit) = (query.words.sort, query.words.limit);
        let order = match sort {
            Sort::None => Order::AsFound,
            Sort::Natural | Sort::Funny => Order::Natural(None),
            _ => Sorted::new(&space, sort, limit)?
                .map_or(Order::AsFound, |it| Order::Sorted(it.into())),
        };
        let stream = Stream::new(&space, sort == Sort::Common);
        Ok(Self { space, hidden, stream, order, limit, given: 0, work: 0, total: None })
    }

    /// Lends each remaining phrase, in order, to a callback that can pause the search.
    #[inline]
    pub fn run(
        &mut self,
        each: impl FnMut(Phrase) -> ControlFlow<()>,
    ) -> Result<Progress, SearchError> {
        self.run_until(u64::MAX, each)
    }

    /// Like [`run`](Self::run), but also pauses after about this much `work`, with or without a
    /// result. A hundred thousand units take a few milliseconds.
    #[inline]
    pub fn run_for(
        &mut self,
        work: usize,
        each: impl FnMut(Phrase) -> ControlFlow<()>,
    ) -> Result<Progress, SearchError> {
        self.run_until(self.work.saturating_add(work as u64), each)
    }

    /// The number of results, those already given among them.
    ///
    /// Anagrams are counted without being listed. A count that is estimated to take more than
    /// some tens of seconds is refused at once.
    pub fn count(mut self) -> Result<u128, SearchError> {
        loop {
            if let Some(count) = self.count_for(usize::MAX)? {
                return Ok(count);
            }
        }
    }

    /// Like [`count`](Self::count), but gives `None` if this much `work` was not enough. Another
    /// call goes on from there.
    pub fn count_for(&mut self, work: usize) -> Result<Option<u128>, SearchError> {
        let total = match &mut self.total {
            Some(total) => total,
            none => none.insert(Total::new(&self.space, self.limit)?),
        };
        let most = self.work.saturating_add(work as u64);
        total.run(&self.space, &mut self.work, most)
    }

    /// Ends the search for the best phrases, so that the best so far can be had. Says whether any
    /// are held back in that way; the search ends after them.
    pub fn stop(&mut self) -> bool {
        match &mut self.order {
            Order::Sorted(sorted) => sorted.stop(),
            Order::Natural(Some(natural)) => return natural.stop(),
            _ => return false,
        }
        true
    }

    /// About what share of a count or a sort is done, from 0 to 1, where that can be told.
    pub fn share_done(&self) -> Option<f64> {
        let all = match (&self.total, &self.order) {
            (Some(total), _) => total.work,
            (None, Order::Sorted(sorted)) => sorted.work,
            _ => 0.0,
        };
        (all > 0.0).then(|| (self.work as f64 / all).min(1.0))
    }

    /// The number of offensive words that the pieces spell and that no phrase may use.
    pub fn hidden_words(&self) -> usize {
        self.hidden.hidden
    }

    /// The number of names that the pieces spell and that no phrase may use.
    pub fn hidden_names(&self) -> usize {
        self.hidden.hidden_names
    }

    /// The number of words in the phrases that its walk through them all has got to, or 0 while
    /// it is doing something else.
    pub fn word_count(&self) -> usize {
        let is_ranking = matches!(&self.order, Order::Natural(Some(it)) if it.is_ranking());
        let pass = self.stream.pass.filter(|_| !is_ranking);
        pass.map_or(0, |pass| self.space.included.len() + pass.words)
    }

    pub(crate) fn dictionary(&self) -> &Dictionary {
        &self.space.vocabulary.dictionary
    }

    /// What spells its phrases, on blocks that have rules or sounds.
    pub(crate) fn respeller(&self) -> Option<&Respeller> {
        self.space.blocks()?.respeller.as_ref()
    }

    #[inline]
    fn run_until(
        &mut self,
        most: u64,
        mut each: impl FnMut(Phrase) -> ControlFlow<()>,
    ) -> Result<Progress, SearchError> {
        let Self { space, stream, order, given, work, .. } = self;
        let limit = self.limit.map_or(u64::MAX, |limit| limit as u64);
        while *given < limit {
            if *work > most {
                return Ok(Progress::Paused);
            }
            let turn = match order {
                Order::AsFound => stream.advance(space, work)?,
                Order::Sorted(sorted) => sorted.advance(space, stream, work)?,
                Order::Natural(Some(natural)) => natural.advance(space, stream, work)?,
                Order::Natural(none) => {
                    *none = Some(Natural::new(space, stream, work)?.into());
                    Turn::Worked
                }
            };
            let phrase = match (turn, &*order) {
                (Turn::Worked, _) => continue,
                (Turn::Ended, _) => break,
                (Turn::Phrase, Order::Sorted(sorted)) => sorted.phrase(space),
                (Turn::Phrase, Order::Natural(Some(natural))) => natural.phrase(space),
                (Turn::Phrase, _) => stream.phrase(space),
            };
            *given += 1;
            if each(phrase).is_break() {
                return Ok(Progress::Paused);
            }
        }
        Ok(Progress::Finished)
    }
}
