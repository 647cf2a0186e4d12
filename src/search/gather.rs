//! How do a source's words become results: masked, filtered, ordered and limited?

use std::ops::ControlFlow;

use super::query::Sort;
use super::results::{Choice, Hits, Origin};
use super::view::View;
use super::{Find, Found, Search, SearchError};

impl Search {
    /// Fills `hits`. Every row that a result needs has been checked by the end.
    #[inline]
    pub(super) fn gather<S: Find>(
        &self,
        source: &S,
        ordered: bool,
        hits: &mut Hits,
    ) -> Result<(), SearchError> {
        hits.slots.clear();
        hits.runs.clear();
        hits.hidden = 0;
        hits.readings = source.readings(self)?;
        let (exact, sort) = (self.query.exact, self.query.sort);
        let limit = self.query.limit.unwrap_or(usize::MAX);
        let by_shelf = !ordered || self.goes_by_shelf(hits);
        let longest_first = by_shelf || sort == Sort::Length;

        let lengths = source.lengths(exact);
        let shortest = *lengths.start().max(self.lengths.start());
        for length in (shortest..*lengths.end().min(self.lengths.end()) + 1).rev() {
            if longest_first && hits.slots.all().len() >= limit {
                break;
            }
            for (place, view) in self.views(length)?.iter().enumerate() {
                source.find(view, exact, &mut hits.slots)?;
                if hits.slots.current().is_empty() {
                    continue;
                }
                if ordered && sort != Sort::None && (by_shelf || sort == Sort::Alpha) {
                    match by_shelf {
                        true => {
                            Self::order_shelf(view, hits.slots.current());
                            source.likeliest_first(view, hits.slots.current())?;
                        }
                        false => hits.slots.current().sort_unstable(),
                    }
                }
                let room = match (by_shelf, sort) {
                    (true, _) => limit - hits.runs.last().map_or(0, |run| run.1),
                    (false, Sort::Alpha) => limit,
                    (false, _) => usize::MAX,
                };
                self.sift(source, view, room, hits)?;
                hits.end_run(Origin::Shelf { length: length as u16, view: place as u16 });
            }
        }
        if !hits.readings.is_empty() {
            let room = if by_shelf { limit - hits.slots.all().len() } else { usize::MAX };
            self.sift_readings(source, room, hits)?;
        }
        if !by_shelf {
            self.order_all(source, hits);
        }
        if self.query.limit.is_some() {
            hits.hidden = 0;
        }
        Ok(())
    }

    /// Lends the results of several sources from one search of one shelf, if the query lets each
    /// word be judged alone and the sources can be searched so.
    #[inline]
    pub(super) fn run_together<S: Find>(
        &self,
        sources: &[S],
        mut each: impl FnMut(usize, Found) -> ControlFlow<()>,
    ) -> Result<Option<ControlFlow<()>>, SearchError> {
        let (query, length) = (&self.query, *sources[0].lengths(true).end());
        let word_by_word =
            query.sort == Sort::None && query.limit.is_none() && !self.filter.tests_each_word;
        if !(query.exact && word_by_word && self.lengths.contains(&length)) {
            return Ok(None);
        }
        let ([view], mut flow) = (self.views(length)?, ControlFlow::Continue(())) else {
            return Ok(None);
        };
        let suited = S::find_together(sources, view, |place, slot| {
            if flow.is_continue() && view.is_wanted(slot) && !view.is_hidden(slot) {
                flow = each(place, view.found(slot));
            }
        })?;
        Ok(suited.then_some(flow))
    }

    /// Keeps the first `room` of the current shelf's slots that are results.
    #[inline]
    fn sift(
        &self,
        source: &impl Find,
        view: &View,
        room: usize,
        hits: &mut Hits,
    ) -> Result<(), SearchError> {
        let Hits { slots, hidden, .. } = hits;
        view.keep_wanted(slots);
        if self.filter.tests_each_word {
            let (mut kept, mut text) = (0, String::new());
            slots.try_retain(|slot| {
                let passes = kept < room && {
                    view.shelf.row(slot)?;
                    self.passes(source, &view.found(slot), &mut text)?
                };
                kept += usize::from(passes && !view.is_hidden(slot));
                Ok::<_, SearchError>(passes)
            })?;
        }
        if !view.hidden.is_empty() {
            let before = slots.current().len();
            slots.retain(|slot| !view.is_hidden(slot));
            *hidden += before - slots.current().len();
        }
        slots.truncate(room);
        Ok(view.shelf.check_rows(slots.current().iter().copied())?)
    }

    /// Adds the first `room` of the readings that are results. Filters see the word, but length
    /// bounds what is shown.
    fn sift_readings(
        &self,
        source: &impl Find,
        room: usize,
        hits: &mut Hits,
    ) -> Result<(), SearchError> {
        let mut text = String::new();
        for number in 0..hits.readings.len() as u32 {
            let reading = &hits.readings[number as usize];
            let Choice { length, view, slot, .. } = reading.choice;
            let view = &self.views(length.into())?[usize::from(view)];
            view.shelf.row(slot)?;
            let passes = self.query.length.contains(reading.shown.len() as u32)
                && view.is_wanted(slot)
                && (!self.filter.tests_each_word
                    || self.passes(
                        source,
                        &hits.found(self, Origin::Readings, number),
                        &mut text,
                    )?);
            match (passes, view.is_hidden(slot)) {
                (true, true) => hits.hidden += 1,
                (true, false) => hits.slots.push(number),
                (false, _) => {}
            }
        }
        hits.slots.truncate(room);
        if self.query.sort == Sort::Alpha {
            let Hits { slots, readings, .. } = hits;
            slots.current().sort_unstable_by_key(|&number| &readings[number as usize].shown);
        }
        hits.end_run(Origin::Readings);
        Ok(())
    }
}
