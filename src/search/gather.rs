//! The one path from a source's candidates to results: find, then mask and filter, then order.
//!
//! Shelves are taken longest first, so that in the default order a limit ends the search early.

use std::ops::RangeInclusive;

use super::hits::{Hits, Origin};
use super::order::commonest_first;
use super::query::Sort;
use super::reading::WordPlace;
use super::source::{Find, Source};
use super::view::View;
use super::{Search, SearchError};

impl Search {
    /// Fills `hits`. Every row that a result needs has been checked by the end.
    #[inline]
    pub(super) fn gather(
        &self,
        source: &impl Source,
        ordered: bool,
        hits: &mut Hits,
    ) -> Result<(), SearchError> {
        self.check_alphabet(source)?;
        hits.clear();
        let (exact, sort) = (self.query.exact, if ordered { self.query.sort } else { Sort::None });
        let limit = self.query.limit.unwrap_or(usize::MAX);
        let by_shelf = !ordered || self.goes_by_shelf();
        let is_full = |hits: &Hits| {
            matches!(sort, Sort::Length | Sort::None) && hits.slots.all().len() >= limit
        };
        // How many more results of one run could be among the first.
        let room = |hits: &Hits| match sort {
            _ if by_shelf => limit - hits.runs.last().map_or(0, |run| run.end as usize),
            Sort::Length | Sort::Alpha => limit,
            _ => usize::MAX,
        };

        for length in self.lengths_within(source.lengths(exact)) {
            if is_full(hits) {
                break;
            }
            for (place, view) in self.scope.views(length)?.iter().enumerate() {
                source.find(view, exact, &mut hits.slots)?;
                if hits.slots.current().is_empty() {
                    continue;
                }
                match sort {
                    Sort::None => {}
                    Sort::Alpha => hits.slots.current().sort_unstable(),
                    _ => {
                        view.keep_wanted(&mut hits.slots);
                        commonest_first(view, hits.slots.current(), &mut hits.shelf_sorter);
                        source.likeliest_first(view, hits.slots.current())?;
                    }
                }
                self.sift(source, view, room(hits), hits)?;
                hits.end_run(Origin { length: length as u16, view: place as u16 });
            }
        }
        if !is_full(hits) {
            hits.readings = source.readings(&self.scope)?;
        }
        if !hits.readings.is_empty() {
            self.sift_readings(source, sort, room(hits), hits)?;
        }
        if !by_shelf {
            self.order_all(source, hits);
        }
        if self.query.limit.is_some() {
            hits.left_out = Default::default();
        }
        Ok(())
    }

    /// Those of a source's lengths that the search allows, longest first.
    #[inline]
    pub(super) fn lengths_within(
        &self,
        lengths: RangeInclusive<usize>,
    ) -> impl Iterator<Item = usize> {
        let shortest = *lengths.start().max(self.lengths.start());
        (shortest..*lengths.end().min(self.lengths.end()) + 1).rev()
    }

    #[inline]
    pub(super) fn check_alphabet(&self, source: &impl Find) -> Result<(), SearchError> {
        match source.alphabet() == self.dictionary.tiles().alphabet_id() {
            true => Ok(()),
            false => {
                Err(SearchError::OtherAlphabet { tiles: self.dictionary.tiles().name().into() })
            }
        }
    }

    /// Keeps the first `room` of the current shelf's slots that are results.
    #[inline]
    fn sift(
        &self,
        source: &impl Source,
        view: &View,
        room: usize,
        hits: &mut Hits,
    ) -> Result<(), SearchError> {
        let Hits { slots, left_out, .. } = hits;
        if self.filter.tests_each_word {
            view.keep_wanted(slots);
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
        if !view.left_out.is_empty() {
            slots.retain(|slot| left_out.admits(view, slot));
        }
        slots.truncate(room);
        Ok(view.shelf.check_rows(slots.current().iter().copied())?)
    }

    /// Adds the first `room` of the readings that are results. Filters see the word, but length
    /// bounds what is shown.
    fn sift_readings(
        &self,
        source: &impl Source,
        sort: Sort,
        room: usize,
        hits: &mut Hits,
    ) -> Result<(), SearchError> {
        let mut text = String::new();
        for number in 0..hits.readings.len() as u32 {
            let reading = &hits.readings[number as usize];
            let WordPlace { length, view, slot } = reading.word;
            let view = &self.scope.views(length.into())?[usize::from(view)];
            view.shelf.row(slot)?;
            let found = || hits.lend(&self.scope).found((Origin::READINGS, number));
            let passes = self.query.length.contains(reading.shown.len() as u32)
                && view.is_wanted(slot)
                && (!self.filter.tests_each_word || self.passes(source, &found(), &mut text)?);
            if passes && hits.left_out.admits(view, slot) {
                hits.slots.push(number);
            }
        }
        if sort == Sort::Alpha {
            let Hits { slots, readings, .. } = hits;
            slots.current().sort_unstable_by_key(|&number| {
                let reading = &readings[number as usize];
                (reading.redundant, &reading.shown)
            });
        }
        hits.slots.truncate(room);
        hits.end_run(Origin::READINGS);
        Ok(())
    }
}
