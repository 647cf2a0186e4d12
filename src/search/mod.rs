//! Which words can these pieces spell?
//!
//! A [`Source`] only says which words of a shelf it spells. Masks, filters,
//! orders and limits are applied here, once, for all of them.

pub mod blocks;
mod error;
mod filter;
mod gather;
pub(crate) mod matching;
mod order;
mod pattern;
pub mod phrase;
mod query;
pub(crate) mod rack;
pub(crate) mod results;
pub(crate) mod sieve;
pub(crate) mod slots;
mod study;
pub(crate) mod syntax;
pub(crate) mod view;
mod whole;
mod word_regex;

use std::cell::Cell;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::{Arc, OnceLock};

pub use self::error::SearchError;
use self::filter::Filter;
pub use self::matching::MAX_PIECES;
pub use self::pattern::Pattern;
pub use self::query::{Offensive, Query, Sort, Span};
pub use self::rack::{MAX_RACK, Play, Rack};
pub use self::results::{Found, Results, Tally};
use self::results::{Hits, Reading};
use self::slots::Slots;
pub use self::study::Hooks;
pub(crate) use self::study::alphagram;
use self::view::View;
pub use self::whole::{Change, Diff};
use crate::dictionary::index::Lazy;
use crate::dictionary::index::format::Kind;
use crate::dictionary::{Dictionary, EVERYDAY, IndexError};

/// Pieces, or a pattern, that a [`Search`] can find the words of.
#[allow(private_bounds, reason = "only this crate can implement it")]
pub trait Source: Find {}

/// What a [`Source`] must answer.
pub(crate) trait Find {
    /// The lengths of the words that it might spell, with every piece if `exact`.
    fn lengths(&self, exact: bool) -> RangeInclusive<usize>;

    /// Adds each word of the shelf that it spells, once, in any order.
    fn find(&self, view: &View, exact: bool, slots: &mut Slots) -> Result<(), SearchError>;

    /// Searches one shelf for several sources at once, if that is faster and each would use all
    /// its pieces there and nowhere else. Lends the place of a source and a slot, source by source.
    fn find_together(
        _: &[Self],
        _: &View,
        _each: impl FnMut(usize, u32),
    ) -> Result<bool, SearchError>
    where
        Self: Sized,
    {
        Ok(false)
    }

    /// The arrangements that only a rule makes into words, each once.
    #[inline]
    fn readings(&self, _search: &Search) -> Result<Vec<Reading>, SearchError> {
        Ok(Vec::new())
    }

    fn score(&self, found: &Found) -> u32 {
        let word = found.word();
        word.set.score(word.tiles)
    }

    /// The chance that it spells a word, where its pieces are uncertain.
    fn chance(&self, _found: &Found) -> Option<f64> {
        None
    }

    /// Sorts the slots of one shelf by [`Self::chance`], keeping equal ones in order.
    #[inline]
    fn likeliest_first(&self, _view: &View, _slots: &mut [u32]) -> Result<(), IndexError> {
        Ok(())
    }
}

/// A [`Query`] compiled for a dictionary. Make one, and run it on any number of sources and threads.
///
/// ```
/// use std::ops::ControlFlow;
/// use spellable::{Dictionary, Query, Rack, Search, Sort};
///
/// let dictionary = Dictionary::english();
/// let query = Query { sort: Sort::Score, limit: Some(2), ..Query::default() };
/// let search = Search::new(&dictionary, &query)?;
/// let rack = Rack::parse("QUIZ", dictionary.tiles())?;
/// assert_eq!(search.words(&rack)?, ["QUIZ", "QI"]);
///
/// // Or borrow each result in turn, with nothing allocated.
/// search.run(&rack, |found| {
///     println!("{}", found.word());
///     ControlFlow::Continue(())
/// })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Search {
    dictionary: Dictionary,
    query: Query,
    filter: Filter,
    offensive: Offensive,
    /// Where commonness comes from, if the dictionary has none of its own.
    lender: Option<Dictionary>,
    /// Where the flags on offensive words come from, if they are asked for and it has none.
    censor: Option<Dictionary>,
    /// The lengths that the query and the dictionary allow.
    lengths: RangeInclusive<usize>,
    /// For each length, a view of each layer that has such words.
    views: Arc<[Lazy<Vec<View>>]>,
    /// For each length, the tables of ranks by probability.
    ranks: Arc<[study::Ranks]>,
}

thread_local! {
    /// Buffers kept between runs, so that a search allocates nothing.
    static SPARE_HITS: Cell<Option<Box<Hits>>> = const { Cell::new(None) };
}

/// How many sources [`Search::run_each`] searches at once.
const TOGETHER: usize = 128;

/// Buffers for more results than this are freed, not kept.
const MOST_HITS_KEPT: usize = 1 << 20;

impl Search {
    /// Checks and compiles a query.
    pub fn new(dictionary: &Dictionary, query: &Query) -> Result<Self, SearchError> {
        let filter = Filter::new(dictionary, query)?;
        let needs_commonness = query.commonness != Span::ANY;
        let borrows =
            (needs_commonness || query.sort == Sort::Common) && !dictionary.has(Kind::Commonness);
        let lender = borrows.then(|| lender_for(dictionary)).flatten();
        if needs_commonness && borrows && lender.is_none() {
            return Err(SearchError::lacks(dictionary, "counts or scores to tell common words by"));
        }
        let censor = censor_for(dictionary, query)?;
        let mut lengths =
            query.length.min as usize..=dictionary.longest().min(query.length.max as usize);
        for fitting in filter.patterns.iter().map(Pattern::length_range) {
            lengths = *lengths.start().max(fitting.start())..=*lengths.end().min(fitting.end());
        }
        let by_default = if dictionary.embedded { Offensive::Hide } else { Offensive::Show };
        Ok(Self {
            dictionary: dictionary.clone(),
            query: query.clone(),
            filter,
            offensive: query.offensive.unwrap_or(by_default),
            lender,
            censor,
            lengths,
            views: (0..=dictionary.longest()).map(|_| OnceLock::new()).collect(),
            ranks: (0..=dictionary.longest()).map(|_| study::Ranks::default()).collect(),
        })
    }

    /// The dictionary that is searched.
    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// The query that was compiled.
    pub fn query(&self) -> &Query {
        &self.query
    }

    /// Lends each result, in order, to a callback that can stop the rest.
    #[inline]
    pub fn run(
        &self,
        source: &impl Source,
        each: impl FnMut(Found) -> ControlFlow<()>,
    ) -> Result<Tally, SearchError> {
        with_hits(|hits| {
            self.gather(source, true, hits)?;
            let _ = hits.visit(self, each);
            Ok(hits.tally())
        })
    }

    /// Runs on many sources in turn, which is faster than a call for each. The callback also gets
    /// the place of the result's source.
    pub fn run_each<S: Source>(
        &self,
        sources: &[S],
        mut each: impl FnMut(usize, Found) -> ControlFlow<()>,
    ) -> Result<(), SearchError> {
        with_hits(|hits| {
            for (first, sources) in (0..).step_by(TOGETHER).zip(sources.chunks(TOGETHER)) {
                let mut each = |place: usize, found: Found| each(first + place, found);
                match self.run_together(sources, &mut each)? {
                    Some(ControlFlow::Continue(())) => continue,
                    Some(ControlFlow::Break(())) => break,
                    None => {}
                }
                for (place, source) in sources.iter().enumerate() {
                    self.gather(source, true, hits)?;
                    if hits.visit(self, |found| each(place, found)).is_break() {
                        return Ok(());
                    }
                }
            }
            Ok(())
        })
    }

    /// Counts the results without ordering or reading them.
    pub fn count(&self, source: &impl Source) -> Result<Tally, SearchError> {
        with_hits(|hits| self.gather(source, false, hits).map(|()| hits.tally()))
    }

    /// All the results, to look at in any order and as often as needed.
    pub fn results(&self, source: &impl Source) -> Result<Results, SearchError> {
        let mut hits = Hits::default();
        self.gather(source, true, &mut hits)?;
        Ok(Results { search: self.clone(), hits })
    }

    /// The word of each result, in upper case.
    pub fn words(&self, source: &impl Source) -> Result<Vec<String>, SearchError> {
        Ok(self.results(source)?.iter().map(|found| found.word().to_string()).collect())
    }

    /// The shelves of this length, as this search sees them.
    #[inline]
    pub(crate) fn views(&self, length: usize) -> Result<&[View], IndexError> {
        let Some(views) = self.views.get(length) else { return Ok(&[]) };
        let open = || {
            let mut views = Vec::new();
            for layer in &self.dictionary.layers {
                if let Some(shelf) = layer.index.shelf(length)? {
                    views.push(View::new(self, layer, shelf)?);
                }
            }
            Ok(views)
        };
        views.get_or_init(open).as_deref().map_err(IndexError::clone)
    }

    /// A view that a result came from.
    #[inline]
    fn known_view(&self, length: usize, place: usize) -> &View {
        match self.views[length].get() {
            Some(Ok(views)) => &views[place],
            _ => unreachable!("a result's shelf was opened when it was found"),
        }
    }
}

#[inline]
fn with_hits<T>(work: impl FnOnce(&mut Hits) -> T) -> T {
    let mut hits = SPARE_HITS.take().unwrap_or_default();
    let outcome = work(&mut hits);
    if hits.slots.capacity() <= MOST_HITS_KEPT && hits.readings.is_empty() {
        SPARE_HITS.set(Some(hits));
    }
    outcome
}

/// Where the flags on offensive words come from, if the query needs them and the dictionary has none.
fn censor_for(dictionary: &Dictionary, query: &Query) -> Result<Option<Dictionary>, SearchError> {
    if matches!(query.offensive, None | Some(Offensive::Show)) || dictionary.has(Kind::Offensive) {
        return Ok(None);
    }
    let lacks = || SearchError::lacks(dictionary, "flags on offensive words");
    lender_for(dictionary).ok_or_else(lacks).map(Some)
}

/// The default dictionary, if its commonness and flags mean anything for this one.
fn lender_for(dictionary: &Dictionary) -> Option<Dictionary> {
    #[cfg(feature = "english")]
    let english = Some(Dictionary::english());
    #[cfg(not(feature = "english"))]
    let english: Option<Dictionary> = None;
    dictionary.lender.as_deref().cloned().or(english).filter(|english| {
        english.tiles().language() == dictionary.tiles().language()
            && english.check_alphabet_of(dictionary).is_ok()
    })
}
