//! Narrows down the words that a rule might have made from the blocks, and the places in them.

use std::ops::RangeInclusive;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::Blocks;
use super::rule_regex::RuleRegex;
use super::supply::copies_in;
use super::undo::{Undo, UndoList};
use crate::dictionary::IndexError;
use crate::dictionary::index::bitset::Bitset;
use crate::dictionary::index::shelf::Shelf;
use crate::search::sieve::held_by;
use crate::search::slots::Slots;
use crate::tiles::{Tile, TileMask};

/// With more replacements than this, looking for each one's tiles costs more than it saves.
const MOST_NEEDS: usize = 8;

/// A rule's undos, with what they imply about the words that it makes.
#[derive(Clone, Debug)]
pub(super) struct Inverse {
    pub list: UndoList,
    /// For each tile, the most copies that such a word has.
    pub copies: Vec<usize>,
    /// The most tiles by which it is longer, and shorter, than its arrangement.
    pub growth: usize,
    shrinkage: usize,
    /// It has all the tiles of one of these, each with its number of copies.
    needs: Vec<Vec<(Tile, usize)>>,
    /// Where the rule is tied to one end of the word, the tiles that can be outermost and next.
    edge: Option<(Edge, [TileMask; 2])>,
    /// For each tile, and then for the end of the word, the undos that may start there.
    starting: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Debug)]
enum Edge {
    Start,
    End,
}

impl Inverse {
    /// `None` if the rule can only be run forwards.
    pub fn new(rule: &RuleRegex, blocks: &Blocks) -> Option<Self> {
        let mut list =
            UndoList::new(rule, &blocks.codes, &blocks.held(), blocks.holders.most_codes)?;
        list.undos.retain(|undo| blocks.holders.might_show(&undo.shown));
        let (undos, tiles) = (&list.undos, blocks.tiles().tiles());

        let copies = tiles.clone().map(|tile| {
            let gain = |undo: &Undo| {
                copies_in(&undo.written, tile).saturating_sub(copies_in(&undo.shown, tile))
            };
            blocks.supply.room_for(&[tile]) + most_gain(undos, blocks, gain)
        });
        let needs = undos.iter().map(|undo| {
            undo.written
                .iter()
                .sorted()
                .dedup_with_count()
                .map(|(copies, &tile)| (tile, copies))
                .collect_vec()
        });
        let needs = needs.unique().collect_vec();
        let starting = |tile| {
            let starts_with_it =
                |undo: &Undo| undo.written.is_empty() || undo.written.first().copied() == tile;
            undos.iter().positions(starts_with_it).collect()
        };
        Some(Self {
            copies: copies.collect(),
            growth: most_gain(undos, blocks, |undo| {
                undo.written.len().saturating_sub(undo.shown.len())
            }),
            shrinkage: most_gain(undos, blocks, |undo| {
                undo.shown.len().saturating_sub(undo.written.len())
            }),
            needs: if needs.len() > MOST_NEEDS { vec![Vec::new()] } else { needs },
            edge: edge_of(undos),
            starting: tiles.map(Some).chain([None]).map(starting).collect(),
            list,
        })
    }

    /// Whether it can be undone at any place in any word, as a rule that deletes can.
    pub fn fits_anywhere(&self) -> bool {
        self.edge.is_none() && !self.indexes_for(None).is_empty()
    }

    /// The lengths of the words that it can make from arrangements of these lengths, if any.
    pub fn word_lengths(&self, shown: &RangeInclusive<usize>) -> Option<RangeInclusive<usize>> {
        let lengths = shown.start().saturating_sub(self.shrinkage)..=shown.end() + self.growth;
        (!shown.is_empty() && !self.list.undos.is_empty()).then_some(lengths)
    }

    /// Fills `slots` with the words of `within` that may hold a replacement. Their rows are checked.
    pub fn candidates(
        &self,
        shelf: &Shelf,
        within: &Bitset,
        slots: &mut Slots,
    ) -> Result<(), IndexError> {
        slots.clear();
        for needs in &self.needs {
            let mut planes: SmallVec<[_; 8]> = smallvec![within.0.as_chunks().0];
            for &(tile, copies) in needs {
                planes.push(shelf.planes()?.more_than(copies - 1, tile)?.as_chunks().0);
            }
            if planes.iter().all(|plane| !plane.is_empty()) {
                held_by(&planes, planes.len(), shelf.words, slots);
            }
        }
        let (rows, length) = (shelf.rows()?, shelf.length);
        if let Some((edge, masks)) = self.edge.filter(|_| length >= 2) {
            let places = match edge {
                Edge::Start => [0, 1],
                Edge::End => [length - 1, length - 2],
            };
            let has = |slot: u32, which: usize| {
                masks[which].wrapping_shr(rows[slot as usize * length + places[which]].into())
            };
            slots.retain(|slot| has(slot, 0) & has(slot, 1) & 1 == 1);
        }
        if self.needs.len() > 1 {
            slots.current().sort_unstable();
            let mut last = None;
            slots.retain(|slot| last.replace(slot) != Some(slot));
        }
        Ok(())
    }

    /// A bit for each place in the word, its end included, at which an undo may start.
    #[inline]
    pub fn starts_in(&self, word: &[Tile]) -> u128 {
        let may_start = |tile| u128::from(!self.indexes_for(tile).is_empty());
        word.iter().rfold(may_start(None), |starts, &tile| starts << 1 | may_start(Some(tile)))
    }

    /// The undos that may start at this tile, or at the end of a word.
    #[inline]
    pub fn starting_with(&self, tile: Option<Tile>) -> impl Iterator<Item = &Undo> {
        self.indexes_for(tile).iter().map(|&index| &self.list.undos[index])
    }

    #[inline]
    fn indexes_for(&self, tile: Option<Tile>) -> &[usize] {
        let end = self.starting.len() - 1;
        &self.starting[tile.map_or(end, usize::from).min(end)]
    }
}

/// The most that `gain` can add up to over the matches in one arrangement.
fn most_gain(undos: &[Undo], blocks: &Blocks, gain: impl Fn(&Undo) -> usize) -> usize {
    let (mut at_start, mut at_end, mut anywhere) = (0, 0, 0);
    for undo in undos {
        match (undo.only_at_start, undo.only_at_end, undo.shown.is_empty()) {
            (true, _, _) => at_start = at_start.max(gain(undo)),
            (_, true, _) => at_end = at_end.max(gain(undo)),
            (_, _, true) => anywhere += gain(undo) * (blocks.holders.most_codes + 1),
            (_, _, false) => anywhere += gain(undo) * blocks.supply.room_for(&undo.shown),
        }
    }
    at_start + at_end + anywhere
}

fn edge_of(undos: &[Undo]) -> Option<(Edge, [TileMask; 2])> {
    let at_start = undos.iter().all(|undo| undo.only_at_start).then_some(Edge::Start);
    let edge = at_start.or(undos.iter().all(|undo| undo.only_at_end).then_some(Edge::End))?;
    let mask = |depth: usize| {
        let tiles = undos.iter().map(|undo| match edge {
            Edge::Start => undo.written.get(depth),
            Edge::End => undo.written.iter().nth_back(depth),
        });
        tiles.fold(0, |mask, tile| mask | tile.map_or(TileMask::MAX, |tile| 1 << tile))
    };
    Some((edge, [mask(0), mask(1)]))
}
