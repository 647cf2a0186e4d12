//! One search run on many sources.
//!
//! An exact rack is a single look-up, which mostly waits for memory. Where each word can be judged
//! alone, many are looked up together so that they wait at the same time.

use std::ops::ControlFlow;

use super::found::Found;
use super::hits::{Hits, Lent, Origin, Tally, with_hits};
use super::order::commonest_first;
use super::query::Sort;
use super::source::Source;
use super::view::View;
use super::{Search, SearchError};

/// How many sources are looked up together.
const TOGETHER: usize = 128;

impl Search {
    /// Runs on many sources, which is faster than a call for each. The callback gets the place of
    /// each in turn with all its results, even if it has none, and can stop the rest.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use spellable::{Dictionary, Query, Rack, Search};
    ///
    /// let dictionary = Dictionary::english();
    /// let search = Search::new(&dictionary, &Query { exact: true, ..Query::default() })?;
    /// let racks = [Rack::parse("QQQ", dictionary.tiles())?, Rack::parse("XO", dictionary.tiles())?];
    /// let mut counts = Vec::new();
    /// search.run_batch(&racks, |_, results| {
    ///     counts.push(results.tally().found);
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(counts, [0, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn run_batch<S: Source>(
        &self,
        sources: &[S],
        mut each: impl FnMut(usize, Lent) -> ControlFlow<()>,
    ) -> Result<(), SearchError> {
        with_hits(|hits| {
            for (first, sources) in (0..).step_by(TOGETHER).zip(sources.chunks(TOGETHER)) {
                let mut counts = [0; TOGETHER];
                let together = self.find_together(sources, hits, &mut counts)?;
                let mut start = 0;
                for (place, (source, count)) in (first..).zip(sources.iter().zip(counts)) {
                    let run;
                    let results = if let Some(view) = together {
                        let candidates = &mut hits.slots.current()[start..][..count as usize];
                        start += candidates.len();
                        let (slots, left_out) = self.settle(view, candidates);
                        let length = view.shelf.length as u16;
                        run = [(Origin::Shelf { length, view: 0 }, slots.len())];
                        let runs = &run[..slots.len().min(1)];
                        Lent { scope: &self.scope, slots, runs, readings: &[], left_out }
                    } else {
                        self.gather(source, true, hits)?;
                        hits.lend(&self.scope)
                    };
                    if each(place, results).is_break() {
                        return Ok(());
                    }
                }
            }
            Ok(())
        })
    }

    /// [`Self::run_batch`], for a callback that takes one result at a time with the place of its
    /// source. Gives the sums over the sources that it reached.
    #[inline]
    pub fn run_each<S: Source>(
        &self,
        sources: &[S],
        mut each: impl FnMut(usize, Found) -> ControlFlow<()>,
    ) -> Result<Tally, SearchError> {
        let mut sums = Tally::default();
        self.run_batch(sources, |place, results| {
            sums += results.tally();
            results.visit(|found| each(place, found))
        })?;
        Ok(sums)
    }

    /// Finds the candidates of all the sources at once, if they are on one shelf, which it gives.
    #[inline]
    fn find_together<S: Source>(
        &self,
        sources: &[S],
        hits: &mut Hits,
        counts: &mut [u32],
    ) -> Result<Option<&View>, SearchError> {
        let (query, length) = (&self.query, *sources[0].lengths(true).end());
        let word_by_word = matches!(query.sort, Sort::None | Sort::Length)
            && query.limit.is_none()
            && !self.filter.tests_each_word;
        if !(query.exact && word_by_word && self.lengths.contains(&length)) {
            return Ok(None);
        }
        let [view] = self.scope.views(length)? else { return Ok(None) };
        hits.clear();
        Ok(S::find_together(sources, view, &mut hits.slots, counts)?.then_some(view))
    }

    /// The results among one source's few candidates, in order, and what was hidden.
    #[inline(always)]
    fn settle<'s>(&self, view: &View, slots: &'s mut [u32]) -> (&'s [u32], Tally) {
        let (mut left_out, mut kept) = (Tally::default(), slots.len());
        if !view.left_out.is_empty() {
            kept = 0;
            for next in 0..slots.len() {
                slots[kept] = slots[next];
                kept += usize::from(left_out.admits(view, slots[next]));
            }
        }
        if self.query.sort != Sort::None && kept > 1 {
            commonest_first(view, &mut slots[..kept]);
        }
        (&slots[..kept], left_out)
    }
}
