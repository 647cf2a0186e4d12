//! All the results of a search, owned, to look at in any order.

use std::fmt;
use std::ops::{ControlFlow, Range};

use super::Search;
use super::found::Found;
use super::hits::{Hits, Lent, Run, Tally};

/// All the results of a search, in order. Each takes four bytes until it is looked at.
///
/// ```
/// use spellable::{Dictionary, Query, Rack, Search};
///
/// let dictionary = Dictionary::english();
/// let search = Search::new(&dictionary, &Query { exact: true, ..Query::default() })?;
/// let results = search.results(&Rack::parse("OX", dictionary.tiles())?)?;
/// assert_eq!(results.len(), 1);
/// for found in &results {
///     assert_eq!(found.word().to_string(), "OX");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Results {
    pub(super) search: Search,
    pub(super) hits: Hits,
}

impl Results {
    /// How many there are.
    pub fn len(&self) -> usize {
        self.hits.slots.all().len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many there are, and how many were hidden.
    pub fn tally(&self) -> Tally {
        self.lend().tally()
    }

    /// The result at a place in the order, counted from 0.
    pub fn get(&self, place: usize) -> Option<Found<'_>> {
        self.iter().nth(place)
    }

    /// The results in order. Skipping ahead costs next to nothing.
    pub fn iter(&self) -> Iter<'_> {
        Iter { results: self.lend(), places: 0..self.len(), run: 0 }
    }

    /// Lends each result from a place on, to a callback that can stop the rest. It is faster than
    /// [`Self::iter`].
    #[inline]
    pub fn visit_from<'a, B>(
        &'a self,
        place: usize,
        mut each: impl FnMut(Found<'a>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let all = self.lend();
        let later = &all.runs[all.runs.partition_point(|run| run.end as usize <= place)..];
        later.iter().try_for_each(|run| {
            let runs = &[Run { start: run.start.max(place as u32), ..*run }];
            all.visit_runs(
                runs,
                #[inline(always)]
                |_, found| each(found),
            )
        })
    }

    /// The results in the form that a batch lends them in.
    pub fn lend(&self) -> Lent<'_> {
        self.hits.lend(&self.search.scope)
    }

    /// The search that found them.
    pub fn search(&self) -> &Search {
        &self.search
    }
}

impl fmt::Debug for Results {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl<'a> IntoIterator for &'a Results {
    type Item = Found<'a>;
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}

/// An iterator over [`Results`].
#[derive(Clone)]
pub struct Iter<'a> {
    results: Lent<'a>,
    places: Range<usize>,
    /// The run of the latest result.
    run: usize,
}

impl<'a> Iterator for Iter<'a> {
    type Item = Found<'a>;

    #[inline]
    #[allow(clippy::iter_nth_zero, reason = "`nth` is the one that does the work")]
    fn next(&mut self) -> Option<Found<'a>> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Found<'a>> {
        let (place, runs) = (self.places.nth(skipped)?, self.results.runs);
        if runs[self.run].end as usize <= place {
            self.run = runs.partition_point(|run| run.end as usize <= place);
        }
        Some(self.results.found((runs[self.run].origin, self.results.slots[place])))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.places.size_hint()
    }
}

impl ExactSizeIterator for Iter<'_> {}
