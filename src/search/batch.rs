//! One search run on many sources.
//!
//! A small rack does little on each shelf but set up and wait for memory. Where each word can be
//! judged alone, many racks therefore search one shelf together before any goes on to the next.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::found::Found;
use super::hits::{Hits, Lent, Origin, Run, Tally, with_hits};
use super::order::commonest_first;
use super::query::Sort;
use super::source::Source;
use super::{Search, SearchError};

/// How many sources search a shelf together.
const TOGETHER: usize = 128;

/// What some sources found on one shelf. The slots of the nth are `bounds[n]..bounds[n + 1]`.
struct Shelved {
    origin: Origin,
    bounds: [u32; TOGETHER + 1],
}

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
        let (exact, alphabet) = (self.query.exact, self.dictionary.tiles().alphabet_id());
        let word_by_word =
            self.goes_by_shelf() && self.query.limit.is_none() && !self.filter.tests_each_word;
        let goes_together =
            |source: &&S| word_by_word && source.is_small(exact) && source.alphabet() == alphabet;
        with_hits(|hits| {
            let (mut first, mut shelves, mut left_out) = (0, Vec::new(), Vec::new());
            let mut runs = SmallVec::<[Run; 16]>::new();
            while let rest @ [source, ..] = &sources[first..] {
                let count = rest.iter().take(TOGETHER).take_while(goes_together).count().max(1);
                match count {
                    1 => self.gather(source, true, hits)?,
                    _ => self.gather_together(&rest[..count], hits, &mut shelves, &mut left_out)?,
                }
                runs.resize(shelves.len(), Run::default());
                let (all, runs) = (hits.lend(&self.scope), &mut runs[..]);
                for place in 0..count {
                    let left_out = left_out.get(place).copied().unwrap_or_default();
                    let results =
                        if count == 1 { all } else { share(all, &shelves, place, left_out, runs) };
                    if each(first + place, results).is_break() {
                        return Ok(());
                    }
                }
                first += count;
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

    /// Finds, masks and orders the words of all the sources, longest first. `left_out` gets what
    /// was hidden from each, unless nothing can be.
    #[inline]
    fn gather_together<S: Source>(
        &self,
        sources: &[S],
        hits: &mut Hits,
        shelves: &mut Vec<Shelved>,
        left_out: &mut Vec<Tally>,
    ) -> Result<(), SearchError> {
        hits.clear();
        shelves.clear();
        left_out.clear();
        let (slots, exact) = (&mut hits.slots, self.query.exact);
        let lengths = sources.iter().map(|source| source.lengths(exact).into_inner());
        let (least, most) = lengths.fold((usize::MAX, 0), |(a, b), (c, d)| (a.min(c), b.max(d)));
        for length in self.lengths_within(least..=most) {
            for (place, view) in self.scope.views(length)?.iter().enumerate() {
                let first = slots.all().len();
                let mut bounds = [first as u32; TOGETHER + 1];
                S::find_each(sources, view, exact, slots, &mut bounds[1..=sources.len()])?;
                if !view.left_out.is_empty() {
                    left_out.resize(sources.len(), Tally::default());
                    let (all, mut next, mut kept) = (slots.all_mut(), first, first);
                    for (end, left_out) in bounds[1..].iter_mut().zip(&mut *left_out) {
                        while next < *end as usize {
                            all[kept] = all[next];
                            kept += usize::from(left_out.admits(view, all[next]));
                            next += 1;
                        }
                        *end = kept as u32;
                    }
                    slots.keep_first(kept);
                }
                if self.query.sort != Sort::None {
                    for own in bounds[..=sources.len()].windows(2) {
                        let own = &mut slots.all_mut()[own[0] as usize..own[1] as usize];
                        commonest_first(view, own, &mut hits.shelf_sorter);
                    }
                }
                view.shelf.check_rows(slots.all()[first..].iter().copied())?;
                let origin = Origin { length: length as u16, view: place as u16 };
                shelves.push(Shelved { origin, bounds });
            }
        }
        Ok(())
    }
}

/// The results of the source at `place`, out of `all` that were gathered together.
#[inline(always)]
fn share<'a>(
    all: Lent<'a>,
    shelves: &[Shelved],
    place: usize,
    mut tally: Tally,
    runs: &'a mut [Run],
) -> Lent<'a> {
    let mut used = 0;
    for Shelved { origin, bounds } in shelves {
        let (start, end) = (bounds[place], bounds[place + 1]);
        runs[used] = Run { origin: *origin, start, end };
        used += usize::from(start < end);
        tally.found += (end - start) as usize;
    }
    Lent { runs: &runs[..used], tally, ..all }
}
