//! A branch-and-bound search, which finds a set that reaches a goal or proves that none does.
//!
//! Each decision is whether one paint goes on one block: first it does, then it is excluded there.
//! A branch is cut when counting shows that the free faces are too few, or when too many targets
//! could not be spelled even if each had all the free faces to itself.

use itertools::Itertools;

use super::assignment::{Assigner, Assignment};
use super::painting::{Candidate, Edit, Painting};
use super::problem::Problem;
use super::symbols::SymbolSet;
use crate::search::matching::{PieceSet, first_pieces, members};

/// How many unspelled targets are compared to find the one with the fewest choices.
const SHORTLIST: usize = 24;

/// Symbols that share paints, and the most blocks that any target needs for them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Demand {
    symbols: SymbolSet,
    blocks: usize,
}

/// No paint serves two of these, so each needs faces of its own.
pub(super) fn demands(problem: &Problem) -> Vec<Demand> {
    let wanted = problem.targets.symbols;
    let mut groups: Vec<SymbolSet> = Vec::new();
    for paint in &problem.materials.paints {
        let shows = paint.shows & wanted;
        let joined = (groups.extract_if(.., |group| *group & shows != 0))
            .fold(shows, |all, group| all | group);
        groups.extend((joined != 0).then_some(joined));
    }
    let demand = |symbols: SymbolSet| {
        let needs = problem.targets.words.iter().map(|target| {
            let letters = target.letters.iter();
            letters.filter(|&symbol| symbols >> symbol & 1 == 1).count()
        });
        Demand { symbols, blocks: needs.max().unwrap_or(0) }
    };
    groups.into_iter().map(demand).collect()
}

#[derive(Debug)]
enum Decision {
    Painted { block: usize, paint: usize },
    Excluded { blocks: PieceSet, paint: usize },
}

/// What is left to do on a branch.
enum Branch {
    Try { block: usize, paint: usize },
    DeadEnd,
    AllSpelled,
}

#[derive(Debug)]
pub(super) struct Proof {
    painting: Painting,
    /// For each paint, the blocks that may not have it.
    excluded: Vec<PieceSet>,
    decisions: Vec<Decision>,
    is_complete: bool,
    /// Letters matched, or as much work, since this was last taken.
    pub(super) work: usize,
}

impl Proof {
    pub(super) fn new(problem: &Problem, blocks: usize) -> Self {
        Self {
            painting: Painting::new(problem, blocks),
            excluded: vec![0; problem.materials.paints.len()],
            decisions: Vec::new(),
            is_complete: false,
            work: 0,
        }
    }

    pub(super) fn block_count(&self) -> usize {
        self.painting.block_count()
    }

    /// Whether it has shown that no set spells as many targets as it was last asked for.
    pub(super) fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Visits one branch in search of a set that spells `goal` targets, and gives it if it is one.
    /// The goal may rise from one call to the next, but not fall.
    pub(super) fn advance(
        &mut self,
        problem: &Problem,
        demands: &[Demand],
        goal: usize,
    ) -> Option<Candidate> {
        self.work += 2 * (problem.symbol_count() + self.block_count());
        let possible = self.possible_holders(problem, 0);
        let Some(viable) = self.viable_targets(problem, demands, &possible, goal) else {
            self.backtrack(problem);
            return None;
        };
        match self.next_branch(problem, &possible, &viable) {
            // No further paint spells another target here, or takes a word away.
            Branch::AllSpelled if self.painting.unforced_word(problem).is_some() => {
                self.backtrack(problem)
            }
            Branch::AllSpelled => {
                let spelled =
                    viable.iter().map(|&target| problem.targets.words[target].weight).sum();
                return Some(Candidate::new(problem, self.painting.clone(), spelled));
            }
            Branch::DeadEnd => self.backtrack(problem),
            Branch::Try { block, paint } => {
                self.decisions.push(Decision::Painted { block, paint });
                let change = self.painting.apply(problem, Edit::on_free_face(block, paint));
                self.work += problem.banned.len();
                if self.painting.banned_word(problem, change.gained.risks).is_some() {
                    self.backtrack(problem);
                }
            }
        }
        None
    }

    /// For each symbol, the blocks that show it or still may, counting for the latter only those
    /// with more than `free_faces` to spare.
    fn possible_holders(&self, problem: &Problem, free_faces: usize) -> Vec<PieceSet> {
        let roomy = self.painting.roomier_than(problem, free_faces);
        let of_symbol = |(symbol, &holders): (usize, &PieceSet)| {
            let paints = problem.paints_of(symbol as u8).iter();
            paints.fold(holders, |possible, &paint| possible | roomy & !self.excluded[paint])
        };
        self.painting.holders().iter().enumerate().map(of_symbol).collect()
    }

    /// The targets not yet given up, or `None` if they cannot make up the goal.
    fn viable_targets(
        &mut self,
        problem: &Problem,
        demands: &[Demand],
        possible: &[PieceSet],
        goal: usize,
    ) -> Option<Vec<usize>> {
        let mut slack = problem.targets.weight.checked_sub(goal)?;
        if slack == 0 && self.lacks_faces(problem, demands) {
            return None;
        }
        // One exclusion seldom dooms a target. If none may be lost, it is enough to find that out later.
        if slack == 0 && matches!(self.decisions.last(), Some(Decision::Excluded { .. })) {
            self.work += problem.targets.words.len() / 8;
            return Some((0..problem.targets.words.len()).collect());
        }
        let mut viable = Vec::new();
        for (id, target) in problem.targets.words.iter().enumerate() {
            self.work += target.letters.len();
            match problem.spells(&target.letters, possible) {
                true => viable.push(id),
                false => slack = slack.checked_sub(target.weight)?,
            }
        }
        Some(viable)
    }

    /// The counting bound: whether spelling every target would take more faces than are free.
    fn lacks_faces(&self, problem: &Problem, demands: &[Demand]) -> bool {
        let unmet = |demand: &Demand| {
            let holders = members(demand.symbols)
                .fold(0, |all, symbol| all | self.painting.holders()[symbol]);
            demand.blocks.saturating_sub(PieceSet::count_ones(holders) as usize)
        };
        let free = (0..self.block_count()).map(|block| self.painting.free_faces(problem, block));
        demands.iter().map(unmet).sum::<usize>() > free.sum()
    }

    /// A block and a paint that an unspelled target could use.
    ///
    /// Any would do, but a dead end shows soonest on the fullest blocks. So it looks first for a
    /// target that cannot do without those, and of such targets takes the one with least choice.
    fn next_branch(
        &mut self,
        problem: &Problem,
        possible: &[PieceSet],
        viable: &[usize],
    ) -> Branch {
        let mut assigner = Assigner::new(problem.materials.in_order, self.block_count(), false);
        let free = (0..self.block_count()).map(|block| self.painting.free_faces(problem, block));
        for few in free.filter(|&faces| faces > 0).sorted_unstable().dedup() {
            let without_fullest = self.possible_holders(problem, few);
            let new_holders =
                |symbol: u8| possible[usize::from(symbol)] & !without_fullest[usize::from(symbol)];
            let in_need = viable.iter().filter_map(|&target| {
                let letters = &problem.targets.words[target].letters;
                self.work += letters.len();
                if problem.spells(letters, &without_fullest) {
                    return None;
                }
                let mut assignments = vec![Assignment::NONE; letters.len()];
                assigner.assign(letters, &without_fullest, &mut assignments);
                let blocking = letters
                    .iter()
                    .zip(&assignments)
                    .filter(|(_, assignment)| assignment.is_blocking());
                let choices: u32 =
                    blocking.map(|(&symbol, _)| new_holders(symbol).count_ones()).sum();
                self.work += 2 * letters.len();
                let choices = if problem.spells(letters, possible) { choices } else { 0 };
                Some((choices, letters, assignments))
            });
            let Some((choices, letters, partial)) =
                in_need.take(SHORTLIST).min_by_key(|(choices, ..)| *choices)
            else {
                continue;
            };
            if choices == 0 {
                return Branch::DeadEnd;
            }
            // However the target is spelled, a blocking letter is on a new face.
            let mut assignments = partial.clone();
            assigner.assign(letters, possible, &mut assignments);
            let (symbol, block) = (0..letters.len())
                .filter(|&letter| partial[letter].is_blocking())
                .filter_map(|letter| Some((letters[letter], assignments[letter].block()?)))
                .find(|&(symbol, block)| new_holders(symbol) >> block & 1 == 1)
                .expect("a viable target has a new face to use");
            let mut paints = problem.paints_of(symbol).iter();
            let paint = paints.find(|&&paint| self.excluded[paint] >> block & 1 == 0);
            let paint = *paint.expect("a possible holder has a paint that is not excluded");
            return Branch::Try { block, paint };
        }
        Branch::AllSpelled
    }

    /// Undoes decisions back to the last painting, and excludes it instead.
    fn backtrack(&mut self, problem: &Problem) {
        while let Some(decision) = self.decisions.pop() {
            match decision {
                Decision::Excluded { blocks, paint } => self.excluded[paint] &= !blocks,
                Decision::Painted { block, paint } => {
                    self.painting.apply(problem, Edit::on_free_face(block, paint).undone());
                    let blocks = self.symmetric_blocks(problem, block);
                    self.excluded[paint] |= blocks;
                    self.decisions.push(Decision::Excluded { blocks, paint });
                    return;
                }
            }
        }
        self.is_complete = true;
    }

    /// The blocks that nothing tells from this one. What fails on it fails on them.
    fn symmetric_blocks(&self, problem: &Problem, block: usize) -> PieceSet {
        if problem.materials.in_order {
            return 1 << block;
        }
        let state = |block| (self.painting.block(block), self.painting.free_faces(problem, block));
        let same_exclusions =
            self.excluded.iter().fold(first_pieces(self.block_count()), |same, &excluded| {
                same & if excluded >> block & 1 == 1 { excluded } else { !excluded }
            });
        (members(same_exclusions).filter(|&other| state(other) == state(block)))
            .fold(0, |symmetric, other| symmetric | 1 << other)
    }
}
