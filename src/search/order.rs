//! In what order do results come?

use std::cmp::Reverse;

use itertools::Itertools;

use super::query::Sort;
use super::results::Hits;
use super::view::View;
use super::{Find, Found, Search};
use crate::tiles::Tile;

/// Smaller comes first. A field that an order does not use is 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key<'a> {
    first: u64,
    /// For [`Sort::Common`], where the count breaks ties of level before length does.
    second: u64,
    length: Reverse<usize>,
    chance: u64,
    level: u8,
    count: u64,
    shown: &'a [Tile],
}

/// Maps numbers to keys that put the greatest first, and no number last.
fn descending(number: Option<f64>) -> u64 {
    number.map_or(u64::MAX, |number| match number.to_bits() {
        negative if number.is_sign_negative() => negative,
        positive => !positive & (u64::MAX >> 1),
    })
}

impl Search {
    /// Whether shelves, taken longest first and each put in order alone, give the whole order.
    #[inline]
    pub(super) fn goes_by_shelf(&self, hits: &Hits) -> bool {
        match self.query.sort {
            Sort::None => true,
            Sort::Length => hits.readings.is_empty() && self.dictionary.layers.len() == 1,
            _ => false,
        }
    }

    /// Puts the slots of one shelf in the order of [`Sort::Length`].
    #[inline]
    pub(super) fn order_shelf(view: &View, slots: &mut [u32]) {
        slots.sort_unstable();
        if view.shelf.has_counts() {
            slots
                .sort_by_cached_key(|&slot| (view.level(slot), descending(view.shelf.count(slot))));
        } else if !view.commonness.is_empty() {
            slots.sort_by_key(|&slot| view.level(slot));
        }
    }

    /// Orders results of any origin, and keeps those within the limit.
    pub(super) fn order_all(&self, source: &impl Find, hits: &mut Hits) {
        let limit = self.query.limit.unwrap_or(usize::MAX);
        let runs = hits
            .runs()
            .map(|(origin, numbers)| numbers.iter().map(move |&number| (origin, number)));
        let found = |(origin, number)| hits.found(self, origin, number);
        let ordered = if self.query.sort == Sort::Alpha {
            // Each run is in order already.
            let spelled = runs.map(|run| run.map(|hit| (found(hit).shown(), hit)));
            spelled.kmerge_by(|a, b| a.0 < b.0).take(limit).map(|(_, hit)| hit).collect_vec()
        } else {
            let keyed = runs.flatten().map(|hit| (self.key(source, found(hit)), hit));
            let sorted = match limit < hits.tally().found {
                true => keyed.k_smallest_relaxed_by(limit, |a, b| a.0.cmp(&b.0)),
                false => keyed.sorted_by(|a, b| a.0.cmp(&b.0)),
            };
            sorted.map(|(_, hit)| hit).collect_vec()
        };
        hits.slots.clear();
        hits.runs.clear();
        for run in ordered.chunk_by(|a, b| a.0 == b.0) {
            hits.slots.extend(run.iter().map(|&(_, number)| number));
            hits.end_run(run[0].0);
        }
    }

    fn key<'a>(&self, source: &impl Find, found: Found<'a>) -> Key<'a> {
        let (word, shown) = (found.word(), found.shown());
        let (level, count) = (found.view.level(found.slot), descending(word.count()));
        let chance = descending(source.chance(&found));
        let (first, second) = match self.query.sort {
            Sort::Score => ((!source.score(&found)).into(), 0),
            Sort::Common => (level.into(), count),
            Sort::Probability => (descending(Some(self.probability(word.tiles))), 0),
            Sort::Chance => (chance, 0),
            Sort::Length | Sort::Alpha | Sort::None => (0, 0),
        };
        Key { first, second, length: Reverse(shown.len()), chance, level, count, shown }
    }
}
