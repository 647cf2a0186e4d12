//! Assigns a word's letters to blocks, and finds the letters that are in the way when it cannot.
//!
//! Those *blocking* letters outnumber their holders (a Hall set), so the word comes no nearer to
//! being spelled until one of them gets a new holder.

use super::symbols::Symbol;
use crate::search::matching::{Matching, PieceSet, first_pieces, members};

/// The block that a letter is on, if any, and whether the letter is blocking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Assignment(u8);

impl Assignment {
    const BLOCKING: u8 = 0x80;
    pub(super) const NONE: Self = Self(!Self::BLOCKING);

    fn on(block: usize) -> Self {
        Self(block as u8)
    }

    fn blocking_if(self, is_blocking: bool) -> Self {
        Self(self.0 | (u8::from(is_blocking) * Self::BLOCKING))
    }

    pub(super) fn is_on(self, block: usize) -> bool {
        self.0 & !Self::BLOCKING == block as u8
    }

    pub(super) fn block(self) -> Option<usize> {
        let block = self.0 & !Self::BLOCKING;
        (block != Self::NONE.0).then_some(block.into())
    }

    pub(super) fn is_blocking(self) -> bool {
        self.0 & Self::BLOCKING != 0
    }
}

/// Assigns one word after another.
#[derive(Debug)]
pub(super) struct Assigner {
    in_order: bool,
    blocks: usize,
    /// Whether to count the letters that an unspelled word lacks. It is quicker to stop at one.
    counts_missing: bool,
    matching: Matching,
}

impl Assigner {
    pub(super) fn new(in_order: bool, blocks: usize, counts_missing: bool) -> Self {
        Self { in_order, blocks, counts_missing, matching: Matching::new() }
    }

    /// Fills in each letter's assignment, and gives the number of letters that get no block.
    /// Without `counts_missing` that is 0 or 1, and an unspelled word is on no block at all.
    #[inline]
    pub(super) fn assign(
        &mut self,
        letters: &[Symbol],
        holders: &[PieceSet],
        assignments: &mut [Assignment],
    ) -> usize {
        let holders = letters.iter().map(|&symbol| holders[usize::from(symbol)]);
        match self.in_order {
            true => self.assign_in_order(holders, assignments),
            false => self.assign_anywhere(holders, assignments),
        }
    }

    #[inline]
    fn assign_anywhere(
        &mut self,
        letters: impl Iterator<Item = PieceSet> + Clone,
        assignments: &mut [Assignment],
    ) -> usize {
        // Giving each letter its lowest free holder nearly always works, if anything does.
        let mut taken: PieceSet = 0;
        let is_greedy_enough =
            letters.clone().zip(&mut *assignments).all(|(holders, assignment)| {
                let free = holders & !taken;
                taken |= free & free.wrapping_neg();
                *assignment = Assignment::on(free.trailing_zeros() as usize);
                free != 0
            });
        if is_greedy_enough {
            return 0;
        }
        self.matching.clear();
        let (mut short, mut crowded) = (0, 0);
        for (holders, assignment) in letters.clone().zip(&mut *assignments) {
            *assignment = Assignment::on(0);
            if let Err(blocks) = self.matching.push_or_blame(holders) {
                *assignment = Assignment::NONE;
                short += 1;
                crowded |= blocks;
                if !self.counts_missing {
                    break;
                }
            }
        }
        if short == 0 || self.counts_missing {
            let assigned =
                assignments.iter_mut().filter(|assignment| **assignment != Assignment::NONE);
            (assigned.zip(self.matching.pieces()))
                .for_each(|(assignment, block)| *assignment = Assignment::on(block));
        } else {
            assignments.fill(Assignment::NONE);
        }
        if short > 0 {
            // These letters outnumber the crowded blocks, whatever happens to the others.
            for (holders, assignment) in letters.zip(assignments) {
                *assignment = assignment.blocking_if(holders & !crowded == 0);
            }
        }
        short
    }

    #[inline]
    fn assign_in_order(
        &self,
        letters: impl Iterator<Item = PieceSet> + Clone,
        assignments: &mut [Assignment],
    ) -> usize {
        let every_start = first_pieces((self.blocks + 1).saturating_sub(assignments.len()));
        let mut starts = every_start;
        for (place, (holders, assignment)) in letters.clone().zip(&mut *assignments).enumerate() {
            // Each start is ruled out by one letter, which is the blocking one.
            *assignment = Assignment::NONE.blocking_if(starts & !(holders >> place) != 0);
            starts &= holders >> place;
        }
        if let Some(start) = members(starts).next() {
            (assignments.iter_mut().zip(start..))
                .for_each(|(assignment, block)| *assignment = Assignment::on(block));
            return 0;
        }
        if !self.counts_missing {
            return 1;
        }
        let from = |start: usize| {
            (letters.clone().zip(start..))
                .map(|(holders, block)| (holders >> block & 1 == 1).then_some(block))
        };
        let misses = |start| (from(start).filter(Option::is_none).count(), start);
        let Some((short, start)) = members(every_start).map(misses).min() else {
            return 1;
        };
        for (assignment, block) in assignments.iter_mut().zip(from(start)) {
            // Any letter could make another start the nearest.
            *assignment = block.map_or(Assignment::NONE, Assignment::on).blocking_if(true);
        }
        short
    }
}
