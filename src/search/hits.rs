//! A search's results in compact form: slots, in runs that each come from one shelf.
//!
//! [`Hits`] borrows nothing, so that its buffers can be used again. [`Lent`] reads it.

use std::cell::Cell;
use std::ops::{AddAssign, ControlFlow};

use super::found::Found;
use super::reading::{Reading, WordPlace};
use super::scope::Scope;
use super::slots::Slots;
use super::sorter::Sorter;
use super::view::View;
use crate::dictionary::index::bitset::has_slot;

/// How many results a search had. One with a limit does not count what it hid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The number of results, within the limit.
    pub found: usize,
    /// The number of offensive words left out.
    pub hidden: usize,
    /// The number of proper names left out.
    pub hidden_names: usize,
}

impl Tally {
    /// Whether a candidate is a result. One that is only hidden is counted.
    #[inline]
    pub(super) fn admits(&mut self, view: &View, slot: u32) -> bool {
        let is_left_out = has_slot(&view.left_out, slot);
        if is_left_out && view.is_wanted(slot) {
            let is_name = has_slot(&view.hidden_names, slot);
            self.hidden_names += usize::from(is_name);
            self.hidden += usize::from(!is_name);
        }
        !is_left_out
    }
}

impl AddAssign for Tally {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.found += other.found;
        self.hidden += other.hidden;
        self.hidden_names += other.hidden_names;
    }
}

/// Where a run of results comes from. Its numbers are slots of `scope.views(length)[view]`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Origin {
    pub length: u16,
    pub view: u16,
}

impl Origin {
    /// Stands for no shelf: the numbers are places in [`Hits::readings`].
    pub const READINGS: Self = Self { length: 0, view: 0 };
}

/// Some results of one origin, whose numbers are the slots from `start` to `end`.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub origin: Origin,
    pub start: u32,
    pub end: u32,
}

/// One result, as its origin and its number there.
pub(super) type Hit = (Origin, u32);

/// The results so far, and room to put them in order.
#[derive(Default)]
pub(super) struct Hits {
    pub slots: Slots,
    /// The runs of `slots`, end to end.
    pub runs: Vec<Run>,
    pub readings: Vec<Reading>,
    /// What was hidden. The results are counted when they are lent.
    pub left_out: Tally,
    pub sorter: Sorter<Hit>,
    pub shelf_sorter: Sorter<u32>,
}

impl Hits {
    #[inline]
    pub fn clear(&mut self) {
        self.slots.clear();
        self.runs.clear();
        self.readings.clear();
        self.left_out = Tally::default();
    }

    /// Ends the run that the latest slots form.
    #[inline]
    pub fn end_run(&mut self, origin: Origin) {
        let (count, end) = (self.slots.current().len() as u32, self.slots.all().len() as u32);
        if count > 0 {
            self.runs.push(Run { origin, start: end - count, end });
            self.slots.next_shelf();
        }
    }

    /// Puts these results in place of those that it has.
    #[inline]
    pub fn replace(&mut self, hits: &[Hit]) {
        self.slots.clear();
        self.slots.extend(hits.iter().map(|&(_, number)| number));
        self.runs.clear();
        let mut end = 0;
        self.runs.extend(hits.chunk_by(|a, b| a.0 == b.0).map(|run| {
            let start = end;
            end += run.len() as u32;
            Run { origin: run[0].0, start, end }
        }));
    }

    #[inline]
    pub fn lend<'a>(&'a self, scope: &'a Scope) -> Lent<'a> {
        let Self { slots, runs, readings, left_out, .. } = self;
        let tally = Tally { found: slots.all().len(), ..*left_out };
        Lent { scope, slots: slots.all(), runs, readings, tally }
    }
}

/// All the results for one source, lent for the length of a call.
#[derive(Clone, Copy)]
pub struct Lent<'a> {
    pub(super) scope: &'a Scope,
    pub(super) slots: &'a [u32],
    pub(super) runs: &'a [Run],
    pub(super) readings: &'a [Reading],
    pub(super) tally: Tally,
}

impl<'a> Lent<'a> {
    /// How many there are, and how many were hidden.
    #[inline]
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Lends each result, in order, to a callback that can stop the rest.
    #[inline]
    pub fn visit<B>(&self, mut each: impl FnMut(Found<'a>) -> ControlFlow<B>) -> ControlFlow<B> {
        self.visit_hits(
            #[inline(always)]
            |_, found| each(found),
        )
    }

    #[inline]
    pub(super) fn visit_hits<B>(
        &self,
        each: impl FnMut(Hit, Found<'a>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.visit_runs(self.runs, each)
    }

    #[inline]
    pub(super) fn visit_runs<B>(
        &self,
        runs: &[Run],
        mut each: impl FnMut(Hit, Found<'a>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for &Run { origin, start, end } in runs {
            let numbers = &self.slots[start as usize..end as usize];
            // The shelf is looked up once a run, not once a word.
            if let Origin { length: length @ 1.., view } = origin {
                let view = self.scope.known_view(length.into(), view.into());
                let (rows, length) = (view.shelf.known_rows(), usize::from(length));
                for &slot in numbers {
                    let tiles = &rows[slot as usize * length..][..length];
                    each((origin, slot), Found { view, slot, tiles, reading: None })?;
                }
            } else {
                for &number in numbers {
                    each((origin, number), self.found((origin, number)))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    pub(super) fn runs(self) -> impl Iterator<Item = (Origin, &'a [u32])> {
        self.runs.iter().map(|run| (run.origin, &self.slots[run.start as usize..run.end as usize]))
    }

    #[inline]
    pub(super) fn found(&self, (origin, number): Hit) -> Found<'a> {
        match origin {
            Origin { length: length @ 1.., view } => {
                self.scope.known_view(length.into(), view.into()).found(number)
            }
            _ => {
                let reading = &self.readings[number as usize];
                let WordPlace { length, view, slot } = reading.word;
                let found = self.scope.known_view(length.into(), view.into()).found(slot);
                Found { reading: Some(reading), ..found }
            }
        }
    }
}

thread_local! {
    /// Buffers kept between runs, so that a search allocates nothing.
    static SPARE: Cell<Option<Box<Hits>>> = const { Cell::new(None) };
}

/// Buffers for more results than this are freed, not kept.
const MOST_HITS_KEPT: usize = 1 << 18;

/// Lends this thread's buffers.
#[inline]
pub(super) fn with_hits<T>(work: impl FnOnce(&mut Hits) -> T) -> T {
    let mut hits = SPARE.take().unwrap_or_default();
    let outcome = work(&mut hits);
    if hits.slots.capacity() <= MOST_HITS_KEPT && hits.readings.is_empty() {
        SPARE.set(Some(hits));
    }
    outcome
}
