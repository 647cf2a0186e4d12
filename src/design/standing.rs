//! The best set found and the bounds proved, which together say what is still worth searching for.

use super::painting::Candidate;
use super::problem::Problem;

/// Whether some set of so many blocks spells targets of so much weight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    pub(super) blocks: usize,
    pub(super) goal: usize,
}

#[derive(Debug)]
pub(super) struct Standing {
    pub(super) best: Candidate,
    /// The weight of all the targets.
    total: usize,
    max_blocks: usize,
    least_offence: usize,
    /// No set of fewer blocks spells every target.
    floor: usize,
    /// No set spells more.
    ceiling: usize,
    /// No set of fewer blocks reaches the ceiling, where that is short of every target.
    floor_of_ceiling: usize,
}

impl Standing {
    pub(super) fn new(problem: &Problem, best: Candidate) -> Self {
        let (total, floor) = (problem.targets.weight, problem.materials.min_blocks);
        let (max_blocks, least_offence) = (problem.max_blocks(), problem.least_offence);
        Self {
            best,
            total,
            max_blocks,
            least_offence,
            floor,
            ceiling: total,
            floor_of_ceiling: floor,
        }
    }

    /// The fewest blocks that could spell every target, unless the stock is proved too small.
    pub(super) fn floor(&self) -> Option<usize> {
        (self.floor <= self.max_blocks).then_some(self.floor)
    }

    /// Whether it is proved that no set spells more than the best.
    pub(super) fn spells_most(&self) -> bool {
        self.best.spelled >= self.ceiling
    }

    /// No set of fewer blocks spells as much as the best.
    pub(super) fn floor_of_best(&self) -> usize {
        if self.best.spelled == self.total { self.floor } else { self.floor_of_ceiling }
    }

    /// Whether it is proved that no set spells more, or as much with fewer blocks.
    pub(super) fn is_smallest(&self) -> bool {
        self.spells_most() && self.best.painting.block_count() <= self.floor_of_best()
    }

    /// Whether it is proved that no set that spells as much offends less.
    pub(super) fn is_politest(&self) -> bool {
        self.best.offence <= if self.best.spelled == self.total { self.least_offence } else { 0 }
    }

    /// What the proof should settle next.
    pub(super) fn question(&self) -> Question {
        match self.floor() {
            Some(blocks) => Question { blocks, goal: self.total },
            None if self.spells_most() => {
                Question { blocks: self.floor_of_ceiling, goal: self.ceiling }
            }
            None => Question { blocks: self.max_blocks, goal: self.best.spelled + 1 },
        }
    }

    /// Takes note that the answer to a question is no.
    pub(super) fn rule_out(&mut self, Question { blocks, goal }: Question) {
        if goal == self.total {
            self.floor = self.floor.max(blocks + 1);
        }
        if blocks == self.max_blocks {
            self.ceiling = self.ceiling.min(goal - 1);
        } else if goal <= self.best.spelled && goal < self.total {
            self.floor_of_ceiling = blocks + 1;
        }
    }
}
