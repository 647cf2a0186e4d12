//! What did a search find?

use std::ops::ControlFlow;

use super::Search;
use super::slots::Slots;
use super::view::View;
use crate::dictionary::Word;
use crate::dictionary::index::shelf::RAREST;
use crate::tiles::Tile;

/// One result: a word, and the tiles that the pieces show for it.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub(super) view: &'a View,
    pub(super) slot: u32,
    pub(super) tiles: &'a [Tile],
    pub(super) reading: Option<&'a Reading>,
}

impl<'a> Found<'a> {
    /// The word.
    #[inline]
    pub fn word(&self) -> Word<'a> {
        Word { tiles: self.tiles, set: &self.view.tiles, shelf: &self.view.shelf, slot: self.slot }
    }

    /// The codes that the pieces show: the word's own tiles, unless a rule read them as the word.
    #[inline]
    pub fn shown(&self) -> &'a [Tile] {
        self.reading.map_or(self.tiles, |reading| &reading.shown)
    }

    /// Which of the source's rules read the pieces as the word, counted from 0.
    pub fn rule(&self) -> Option<usize> {
        self.reading.map(|reading| reading.choice.rule.into())
    }

    /// Whether its search uses every piece.
    #[inline]
    pub(crate) fn is_exact(&self) -> bool {
        self.view.exact
    }

    /// The word's commonness, or the one that the search borrowed for it.
    pub fn commonness(&self) -> Option<u8> {
        Some(self.view.level(self.slot)).filter(|&level| level != RAREST)
    }
}

impl std::fmt::Debug for Found<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Found({})", self.word())
    }
}

/// An arrangement that is no word, but that a rule reads as one.
pub(crate) struct Reading {
    pub shown: smallvec::SmallVec<[Tile; 16]>,
    pub choice: Choice,
}

/// A rule, and the word that it gives, which is `search.views(length)[view]` at `slot`.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub rule: u16,
    pub length: u16,
    pub view: u16,
    pub slot: u32,
}

/// How many results a search had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The number of results, within the limit.
    pub found: usize,
    /// The number of offensive words left out. A search with a limit does not count them.
    pub hidden: usize,
}

/// Where a stretch of results comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// Its numbers are slots of `search.views(length)[view]`.
    Shelf { length: u16, view: u16 },
    /// Its numbers are places in [`Hits::readings`].
    Readings,
}

/// Results in a compact form that borrows nothing, so that its buffers can be used again.
#[derive(Default)]
pub(super) struct Hits {
    pub slots: Slots,
    /// Each stretch of `slots`, and where it ends.
    pub runs: Vec<(Origin, usize)>,
    pub readings: Vec<Reading>,
    pub hidden: usize,
}

impl Hits {
    /// Ends the stretch that the latest slots form.
    #[inline]
    pub fn end_run(&mut self, origin: Origin) {
        if !self.slots.current().is_empty() {
            self.runs.push((origin, self.slots.all().len()));
            self.slots.next_shelf();
        }
    }

    #[inline]
    pub fn runs(&self) -> impl Iterator<Item = (Origin, &[u32])> {
        let mut start = 0;
        self.runs.iter().map(move |&(origin, end)| {
            (origin, &self.slots.all()[std::mem::replace(&mut start, end)..end])
        })
    }

    #[inline]
    pub fn found<'a>(&'a self, search: &'a Search, origin: Origin, number: u32) -> Found<'a> {
        match origin {
            Origin::Shelf { length, view } => {
                search.known_view(length.into(), view.into()).found(number)
            }
            Origin::Readings => {
                let reading = &self.readings[number as usize];
                let Choice { length, view, slot, .. } = reading.choice;
                let found = search.known_view(length.into(), view.into()).found(slot);
                Found { reading: Some(reading), ..found }
            }
        }
    }

    /// Lends each result in turn.
    #[inline]
    pub fn visit(
        &self,
        search: &Search,
        mut each: impl FnMut(Found) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for (origin, numbers) in self.runs() {
            // The shelf is looked up once a run, not once a word.
            if let Origin::Shelf { length, view } = origin {
                let view = search.known_view(length.into(), view.into());
                let (rows, length) = (view.shelf.known_rows(), usize::from(length));
                for &slot in numbers {
                    let tiles = &rows[slot as usize * length..][..length];
                    each(Found { view, slot, tiles, reading: None })?;
                }
            } else {
                numbers.iter().try_for_each(|&number| each(self.found(search, origin, number)))?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    pub fn tally(&self) -> Tally {
        Tally { found: self.slots.all().len(), hidden: self.hidden }
    }
}

/// All the results of a search, in order. Each takes four bytes until it is looked at.
pub struct Results {
    pub(super) search: Search,
    pub(super) hits: Hits,
}

impl Results {
    /// How many there are.
    pub fn tally(&self) -> Tally {
        self.hits.tally()
    }

    /// The result at a place in the order, counted from 0.
    pub fn get(&self, place: usize) -> Option<Found<'_>> {
        let number = *self.hits.slots.all().get(place)?;
        let run = self.hits.runs.partition_point(|&(_, end)| end <= place);
        Some(self.hits.found(&self.search, self.hits.runs[run].0, number))
    }

    /// The results in order.
    pub fn iter(&self) -> impl Iterator<Item = Found<'_>> {
        self.hits.runs().flat_map(move |(origin, numbers)| {
            numbers.iter().map(move |&number| self.hits.found(&self.search, origin, number))
        })
    }

    /// The search that found them.
    pub fn search(&self) -> &Search {
        &self.search
    }
}
