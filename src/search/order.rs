//! The orders of results.
//!
//! Every order breaks its ties as the default one does. So each shelf is first put in the default
//! order, and any other is then a stable sort by one number.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::Search;
use super::found::Found;
use super::hits::{Hit, Hits, Origin};
use super::query::Sort;
use super::sorter::Sorter;
use super::source::Rank;
use super::view::View;
use crate::dictionary::index::format::Kind;
use crate::dictionary::index::shelf::level_of;

/// Maps numbers to keys that put the greatest first, and no number last.
fn descending(number: Option<f64>) -> u64 {
    number.map_or(u64::MAX, |number| match number.to_bits() {
        negative if number.is_sign_negative() => negative,
        positive => !positive & (u64::MAX >> 1),
    })
}

/// Puts the slots of one shelf in the default order, but for any chances: commonest first, and
/// then alphabetical.
#[inline]
pub(super) fn commonest_first(view: &View, slots: &mut [u32], sorter: &mut Sorter<u32>) {
    if slots.len() < 2 {
        return;
    }
    slots.sort_unstable();
    if view.shelf.has_counts() {
        slots.sort_by_cached_key(|&slot| (view.level(slot), descending(view.shelf.count(slot))));
    } else if !view.commonness.is_empty() {
        slots.iter().for_each(|&slot| sorter.push(view.level(slot).into(), slot));
        slots.copy_from_slice(sorter.sorted());
    }
}

impl Search {
    /// Whether shelves, taken longest first and each put in order alone, give the whole order.
    #[inline]
    pub(super) fn goes_by_shelf(&self) -> bool {
        match self.query.sort {
            Sort::None => true,
            Sort::Length => self.dictionary.layers.len() == 1,
            _ => false,
        }
    }

    /// Orders results whose runs are each in order, and keeps those within the limit.
    pub(super) fn order_all(&self, source: &impl Rank, hits: &mut Hits) {
        if self.query.sort == Sort::Alpha {
            return self.merge_alphabetically(hits);
        }
        if self.dictionary.layers.len() > 1 {
            self.merge_layers(source, hits);
        }
        match self.query.sort {
            Sort::Score => {
                self.sort_by(hits, |it| {
                    !(u64::from(source.score(it)) + u64::from(source.bonus(it)))
                });
            }
            Sort::Common | Sort::Natural => {
                if self.dictionary.has(Kind::Counts) {
                    self.sort_by(hits, |found| descending(found.word().count()));
                }
                self.sort_by(hits, |found| found.view.level(found.slot).into());
            }
            Sort::Funny => self.sort_by(hits, |it| level_of(&it.view.cheekiness, it.slot).into()),
            Sort::Probability => {
                self.sort_by(hits, |found| descending(Some(self.probability(found.tiles))));
            }
            Sort::Chance => self.sort_by(hits, |found| descending(source.chance(found))),
            Sort::Length | Sort::Alpha | Sort::None => {}
        }
        if hits.readings.last().is_some_and(|reading| reading.redundant) {
            self.sort_by(hits, |found| found.is_redundant().into());
        }
        if let Some(limit) = self.query.limit {
            let lent = hits.lend(&self.scope);
            let first = lent.runs().flat_map(hits_of).take(limit).collect_vec();
            hits.replace(&first);
        }
    }

    #[inline]
    fn sort_by(&self, hits: &mut Hits, key: impl Fn(&Found) -> u64) {
        let mut sorter = std::mem::take(&mut hits.sorter);
        let _ = hits.lend(&self.scope).visit_hits(|hit, found| {
            sorter.push(key(&found), hit);
            ControlFlow::<()>::Continue(())
        });
        hits.replace(sorter.sorted());
        hits.sorter = sorter;
    }

    /// Merges runs that are each in alphabetical order, up to the limit.
    fn merge_alphabetically(&self, hits: &mut Hits) {
        let lent = hits.lend(&self.scope);
        let keyed = |hit| {
            let found = lent.found(hit);
            ((found.is_redundant(), found.shown()), hit)
        };
        let runs = lent.runs().map(|run| hits_of(run).map(keyed));
        let merged = runs.kmerge_by(|a, b| a.0 < b.0).map(|(_, hit)| hit);
        let merged = merged.take(self.query.limit.unwrap_or(usize::MAX)).collect_vec();
        hits.replace(&merged);
    }

    /// Brings the words of several layers into the default order. Readings stay after them.
    fn merge_layers(&self, source: &impl Rank, hits: &mut Hits) {
        let lent = hits.lend(&self.scope);
        let mut all = lent.runs().flat_map(hits_of).collect_vec();
        let words = all.partition_point(|&(origin, _)| origin != Origin::READINGS);
        all[..words].sort_by_cached_key(|&hit| {
            let found = lent.found(hit);
            let commonness = (found.view.level(found.slot), descending(found.word().count()));
            (Reverse(found.tiles.len()), descending(source.chance(&found)), commonness, found.tiles)
        });
        hits.replace(&all);
    }
}

fn hits_of((origin, numbers): (Origin, &[u32])) -> impl Iterator<Item = Hit> {
    numbers.iter().map(move |&number| (origin, number))
}
