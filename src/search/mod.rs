//! Searches: which words some pieces spell, or a pattern fits.
//!
//! The flow runs one way. A [`Query`] is compiled into a `Scope`, the words that the search can
//! see. A [`Source`] finds its candidates there, shelf by shelf. `gather` masks and filters them,
//! `order` ranks them, and the results are lent to the caller.

mod batch;
pub mod blocks;
mod completions;
pub mod equation;
mod error;
mod filter;
mod found;
mod gather;
mod hits;
pub(crate) mod matching;
mod nearby;
mod order;
mod pattern;
pub mod phrase;
mod query;
pub(crate) mod rack;
pub(crate) mod reading;
mod results;
pub(crate) mod scope;
pub(crate) mod sieve;
pub(crate) mod slots;
mod sorter;
mod source;
mod study;
pub(crate) mod syntax;
pub(crate) mod view;
mod whole;
mod word_regex;

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

pub use self::error::SearchError;
use self::filter::Filter;
pub use self::found::Found;
use self::hits::{Hits, with_hits};
pub use self::hits::{Lent, Tally};
pub use self::matching::MAX_PIECES;
pub use self::nearby::Nearby;
pub use self::pattern::Pattern;
pub use self::query::{Offensive, Query, Sort, Span};
pub use self::rack::{MAX_RACK, Play, Rack};
pub use self::results::{Iter, Results};
use self::scope::{Narrow, Scope};
pub use self::source::Source;
pub(crate) use self::source::{Find, Rank, Respell};
pub use self::study::Hooks;
pub(crate) use self::study::alphagram;
pub use self::whole::{Change, Diff};
use crate::dictionary::Dictionary;

/// A [`Query`] compiled for a dictionary. Make one, and run it on any number of sources and threads.
/// A clone shares all of it.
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
    dictionary: Arc<Dictionary>,
    query: Arc<Query>,
    filter: Arc<Filter>,
    scope: Arc<Scope>,
    /// The lengths that the query and the dictionary allow.
    lengths: RangeInclusive<usize>,
    ranks: Arc<[study::Ranks]>,
}

impl Search {
    /// Checks and compiles a query.
    pub fn new(dictionary: &Dictionary, query: &Query) -> Result<Self, SearchError> {
        let filter = Arc::new(Filter::new(dictionary, query)?);
        let narrow = filter.narrows().then(|| {
            let filter = Arc::clone(&filter);
            Box::new(move |shelf: &_, words: &mut _| filter.narrow(shelf, words)) as Narrow
        });
        let mut lengths =
            query.length.min as usize..=dictionary.longest().min(query.length.max as usize);
        for fitting in filter.patterns.iter().map(Pattern::length_range) {
            lengths = *lengths.start().max(fitting.start())..=*lengths.end().min(fitting.end());
        }
        Ok(Self {
            dictionary: Arc::new(dictionary.clone()),
            query: Arc::new(query.clone()),
            filter,
            scope: Arc::new(Scope::new(dictionary, query, narrow)?),
            lengths,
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
            let results = hits.lend(&self.scope);
            let _ = results.visit(each);
            Ok(results.tally())
        })
    }

    /// Counts the results without ordering or reading them.
    pub fn count(&self, source: &impl Source) -> Result<Tally, SearchError> {
        with_hits(|hits| self.gather(source, false, hits).map(|()| hits.lend(&self.scope).tally()))
    }

    /// All the results, to look at in any order and as often as needed.
    pub fn results(&self, source: &impl Source) -> Result<Results, SearchError> {
        let mut hits = Hits::default();
        self.gather(source, true, &mut hits)?;
        (hits.sorter, hits.shelf_sorter) = Default::default();
        Ok(Results { search: self.clone(), hits })
    }

    /// The word of each result, in upper case.
    pub fn words(&self, source: &impl Source) -> Result<Vec<String>, SearchError> {
        Ok(self.results(source)?.iter().map(|found| found.word().to_string()).collect())
    }
}
