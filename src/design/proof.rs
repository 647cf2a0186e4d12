//! Can any set of this many blocks do better?
//!
//! An exhaustive search. Each decision is whether one paint goes on one block: first it does, then
//! it is banned there. A branch is cut when counting shows that the free faces are too few, or when
//! too many targets could not be spelled even if each had all the free faces to itself.

use itertools::Itertools;

use super::canvas::{Candidate, Canvas, Stroke};
use super::problem::{Problem, SymbolSet, symbols_in};
use super::seating::{Seat, Usher};
use crate::search::matching::{PieceSet, first_pieces, members};

/// How many unspelled targets are compared to find the one with the fewest ways out.
const SHORTLIST: usize = 24;

/// Symbols that share paints, and the most blocks that any target needs for them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Demand {
    symbols: SymbolSet,
    blocks: usize,
}

/// No paint serves two of these, so each needs faces of its own.
pub(super) fn demands(problem: &Problem) -> Vec<Demand> {
    let wanted = (problem.targets.iter()).fold(0, |set, target| set | symbols_in(&target.letters));
    let mut groups: Vec<SymbolSet> = Vec::new();
    for paint in &problem.shop.paints {
        let shows = paint.shows & wanted;
        let joined = (groups.extract_if(.., |group| *group & shows != 0))
            .fold(shows, |all, group| all | group);
        groups.extend((joined != 0).then_some(joined));
    }
    let demand = |symbols: SymbolSet| {
        let needs = problem.targets.iter().map(|target| {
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
    Banned { blocks: PieceSet, paint: usize },
}

/// What is left to do on a branch.
enum Outlook {
    Try { block: usize, paint: usize },
    DeadEnd,
    AllSpelled,
}

#[derive(Debug)]
pub(super) struct Proof {
    canvas: Canvas,
    /// For each paint, the blocks that may not have it.
    banned: Vec<PieceSet>,
    decisions: Vec<Decision>,
    is_complete: bool,
    /// Letters seated, or the like of it, since this was last taken.
    pub(super) work: usize,
}

impl Proof {
    pub(super) fn new(problem: &Problem, blocks: usize) -> Self {
        Self {
            canvas: Canvas::new(problem, blocks),
            banned: vec![0; problem.shop.paints.len()],
            decisions: Vec::new(),
            is_complete: false,
            work: 0,
        }
    }

    pub(super) fn block_count(&self) -> usize {
        self.canvas.block_count()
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
        let hopes = self.hopes(problem, 0);
        let Some(hopeful) = self.hopeful_targets(problem, demands, &hopes, goal) else {
            self.backtrack(problem);
            return None;
        };
        match self.outlook(problem, &hopes, &hopeful) {
            Outlook::AllSpelled => {
                let spelled = hopeful.iter().map(|&target| problem.targets[target].weight).sum();
                return Some(Candidate { canvas: self.canvas.clone(), spelled });
            }
            Outlook::DeadEnd => self.backtrack(problem),
            Outlook::Try { block, paint } => {
                self.decisions.push(Decision::Painted { block, paint });
                let change = self.canvas.apply(problem, Stroke::on_free_face(block, paint));
                self.work += problem.avoided.len();
                if self.canvas.offends(problem, change.gained.risks) {
                    self.backtrack(problem);
                }
            }
        }
        None
    }

    /// For each symbol, the blocks that show it or still may, counting for the latter only those
    /// with more than `free_faces` to spare.
    fn hopes(&self, problem: &Problem, free_faces: usize) -> Vec<PieceSet> {
        let roomy = self.canvas.roomier_than(problem, free_faces);
        let hope = |(symbol, &holders): (usize, &PieceSet)| {
            let paints = problem.paints_of(symbol as u8).iter();
            paints.fold(holders, |hopes, &paint| hopes | roomy & !self.banned[paint])
        };
        self.canvas.holders().iter().enumerate().map(hope).collect()
    }

    /// The targets not yet given up, or `None` if they cannot make up the goal.
    fn hopeful_targets(
        &mut self,
        problem: &Problem,
        demands: &[Demand],
        hopes: &[PieceSet],
        goal: usize,
    ) -> Option<Vec<usize>> {
        let mut slack = problem.total_weight.checked_sub(goal)?;
        if slack == 0 && self.lacks_faces(problem, demands) {
            return None;
        }
        // One ban seldom dooms a target. If none may be lost, it is enough to find that out later.
        if slack == 0 && matches!(self.decisions.last(), Some(Decision::Banned { .. })) {
            self.work += problem.targets.len() / 8;
            return Some((0..problem.targets.len()).collect());
        }
        let mut hopeful = Vec::new();
        for (id, target) in problem.targets.iter().enumerate() {
            self.work += target.letters.len();
            match problem.spells(&target.letters, hopes) {
                true => hopeful.push(id),
                false => slack = slack.checked_sub(target.weight)?,
            }
        }
        Some(hopeful)
    }

    /// The counting bound: whether spelling every target would take more faces than are free.
    fn lacks_faces(&self, problem: &Problem, demands: &[Demand]) -> bool {
        let unmet = |demand: &Demand| {
            let holders =
                members(demand.symbols).fold(0, |all, symbol| all | self.canvas.holders()[symbol]);
            demand.blocks.saturating_sub(PieceSet::count_ones(holders) as usize)
        };
        let free = (0..self.block_count()).map(|block| self.canvas.free_faces(problem, block));
        demands.iter().map(unmet).sum::<usize>() > free.sum()
    }

    /// A block and a paint that an unspelled target could use.
    ///
    /// Any would do, but a dead end shows soonest on the fullest blocks. So it looks first for a
    /// target that cannot do without those, and of such targets takes the one with least choice.
    fn outlook(&mut self, problem: &Problem, hopes: &[PieceSet], hopeful: &[usize]) -> Outlook {
        let mut usher = Usher::new(problem.shop.in_order, self.block_count(), false);
        let free = (0..self.block_count()).map(|block| self.canvas.free_faces(problem, block));
        for few in free.filter(|&faces| faces > 0).sorted_unstable().dedup() {
            let without_fullest = self.hopes(problem, few);
            let news =
                |symbol: u8| hopes[usize::from(symbol)] & !without_fullest[usize::from(symbol)];
            let in_need = hopeful.iter().filter_map(|&target| {
                let letters = &problem.targets[target].letters;
                self.work += letters.len();
                if problem.spells(letters, &without_fullest) {
                    return None;
                }
                let mut seats = vec![Seat::NONE; letters.len()];
                usher.seat(letters, &without_fullest, &mut seats);
                let blamed = letters.iter().zip(&seats).filter(|(_, seat)| seat.is_blamed());
                let choices: u32 = blamed.map(|(&symbol, _)| news(symbol).count_ones()).sum();
                self.work += 2 * letters.len();
                let choices = if problem.spells(letters, hopes) { choices } else { 0 };
                Some((choices, letters, seats))
            });
            let Some((choices, letters, blames)) =
                in_need.take(SHORTLIST).min_by_key(|(choices, ..)| *choices)
            else {
                continue;
            };
            if choices == 0 {
                return Outlook::DeadEnd;
            }
            // However the target is spelled, a blamed letter sits on a new face.
            let mut seats = blames.clone();
            usher.seat(letters, hopes, &mut seats);
            let (symbol, block) = (0..letters.len())
                .filter(|&letter| blames[letter].is_blamed())
                .filter_map(|letter| Some((letters[letter], seats[letter].block()?)))
                .find(|&(symbol, block)| news(symbol) >> block & 1 == 1)
                .expect("a target that has hope has a way out");
            let mut paints = problem.paints_of(symbol).iter();
            let paint = paints.find(|&&paint| self.banned[paint] >> block & 1 == 0);
            let paint = *paint.expect("a block has hope of a symbol through some paint");
            return Outlook::Try { block, paint };
        }
        Outlook::AllSpelled
    }

    /// Undoes decisions back to the last painting, and bans it instead.
    fn backtrack(&mut self, problem: &Problem) {
        while let Some(decision) = self.decisions.pop() {
            match decision {
                Decision::Banned { blocks, paint } => self.banned[paint] &= !blocks,
                Decision::Painted { block, paint } => {
                    self.canvas.apply(problem, Stroke::on_free_face(block, paint).undone());
                    let blocks = self.twins(problem, block);
                    self.banned[paint] |= blocks;
                    self.decisions.push(Decision::Banned { blocks, paint });
                    return;
                }
            }
        }
        self.is_complete = true;
    }

    /// The blocks that nothing tells from this one. What fails on it fails on them.
    fn twins(&self, problem: &Problem, block: usize) -> PieceSet {
        if problem.shop.in_order {
            return 1 << block;
        }
        let state = |block| (self.canvas.block(block), self.canvas.free_faces(problem, block));
        let same_bans =
            self.banned.iter().fold(first_pieces(self.block_count()), |same, &banned| {
                same & if banned >> block & 1 == 1 { banned } else { !banned }
            });
        (members(same_bans).filter(|&other| state(other) == state(block)))
            .fold(0, |twins, other| twins | 1 << other)
    }
}
