//! One run of simulated annealing, on a fixed number of blocks.
//!
//! A run never passes through a set that spells a banned word. It does a little at each call, its
//! setting up included, so that a step of the search stays short however long the lists are.

use std::cmp::Reverse;

use fastrand::Rng;

use super::evaluator::{ANY_COST, Evaluator};
use super::moves::{self, one_of};
use super::painting::{Candidate, Edit, Painting, SortKey};
use super::problem::Problem;
use super::tracker::MISS;

/// What a run counts as progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// Fewer missing letters, above all in the targets that have long gone unspelled.
    All,
    /// More targets spelled, with some credit for a near miss. This suits long phrases.
    Nearly,
    /// More targets spelled.
    Most,
    /// Fewer offensive words, with no fewer targets than the set that it starts from.
    Polite,
}

/// How often, in moves, a run that aims for all is pushed towards the targets that it misses.
const ESCAPE_INTERVAL: usize = 60;

/// The work of a move, apart from the words that it matches again.
const MOVE_WORK: usize = 30;

#[derive(Debug)]
pub(super) struct Run {
    aim: Aim,
    state: Evaluator,
    /// The block of each free face that is still to get a random letter, before the first move.
    unfilled: Vec<usize>,
    is_loaded: bool,
    /// The weight of targets that the best set spelled when the run began.
    pub(super) baseline: usize,
    moves_left: usize,
    /// The mean rise in cost that a move is allowed.
    temperature: f64,
    cooling: f64,
}

impl Run {
    pub(super) fn new(
        problem: &Problem,
        painting: Painting,
        aim: Aim,
        moves: usize,
        baseline: usize,
    ) -> Self {
        // The gap between good sets grows like the root of the number of targets they spell.
        let noise = (baseline.max(1) as f64 * problem.mean_weight).sqrt();
        let (slope, hot, cold) = match aim {
            Aim::All => (MISS, 0.15, 0.15),
            Aim::Nearly => (MISS / 4, 0.2 * noise, 0.05 * noise),
            Aim::Most => (0, 0.2 * noise, 0.05 * noise),
            Aim::Polite => (0, 5.0, 0.5),
        };
        let blocks = if aim == Aim::Polite { 0 } else { painting.block_count() };
        let free = |block| std::iter::repeat_n(block, painting.free_faces(problem, block));
        let unfilled = (0..blocks).flat_map(free).collect();
        let state = Evaluator::new(problem, painting, slope, aim == Aim::Polite);
        Self {
            aim,
            state,
            unfilled,
            is_loaded: false,
            baseline,
            moves_left: moves,
            temperature: hot * MISS as f64,
            cooling: f64::powf(cold / hot, 1.0 / moves as f64),
        }
    }

    pub(super) fn aim(&self) -> Aim {
        self.aim
    }

    pub(super) fn block_count(&self) -> usize {
        self.state.painting.block_count()
    }

    pub(super) fn is_over(&self) -> bool {
        let has_all = self.is_loaded && self.state.targets.unspelled().is_empty();
        self.moves_left == 0 || has_all && self.aim != Aim::Polite
    }

    /// Where its set stands. Only a polite run knows its offence.
    pub(super) fn rank(&self) -> Option<SortKey> {
        let Evaluator { painting, targets, offensive, .. } = &self.state;
        let offence = offensive.as_ref().map_or(usize::MAX, |tracker| tracker.spelled());
        self.is_loaded.then(|| (Reverse(targets.spelled()), painting.block_count(), offence))
    }

    /// Its set, unless that spells a tolerated word that nothing forces.
    pub(super) fn candidate(&self, problem: &Problem) -> Option<Candidate> {
        let Evaluator { painting, targets, .. } = &self.state;
        let is_allowed =
            targets.unspelled().is_empty() || painting.unforced_word(problem).is_none();
        is_allowed.then(|| Candidate::new(problem, painting.clone(), targets.spelled()))
    }

    /// Tries one move, or does a little of the setting up. Gives the work that it took.
    pub(super) fn advance(&mut self, problem: &Problem, rng: &mut Rng) -> usize {
        if let Some(block) = self.unfilled.pop() {
            let (painting, symbol) = (&mut self.state.painting, moves::any_letter(problem, rng));
            if painting.block(block).shows >> symbol & 1 == 0 {
                let paint = *one_of(rng, problem.paints_of(symbol));
                // A face that would spell a banned word stays free.
                _ = painting.apply_unless_banned(problem, Edit::on_free_face(block, paint));
            }
            return 1 + problem.banned.len();
        }
        if self.is_loaded {
            self.try_move(problem, rng);
        } else {
            self.is_loaded = self.state.load(problem);
        }
        MOVE_WORK + self.state.take_work()
    }

    fn try_move(&mut self, problem: &Problem, rng: &mut Rng) {
        self.moves_left -= 1;
        self.temperature *= self.cooling;
        let proposal = match self.aim {
            Aim::All if self.moves_left.is_multiple_of(ESCAPE_INTERVAL) => {
                return self.escape(problem, rng);
            }
            Aim::Polite => moves::shuffle(problem, &self.state.painting, rng),
            _ => moves::repair(problem, &self.state, rng),
        };
        let edits = match proposal {
            Some((first, Some(second))) => &[first, second][..],
            Some((first, None)) => &[first],
            None => return,
        };
        let allowance = -self.temperature * (1.0 - rng.f64()).ln();
        self.state.try_edits(problem, edits, allowance as i64);
    }

    /// Pushes the run out of a local minimum, towards the targets that it keeps missing.
    fn escape(&mut self, problem: &Problem, rng: &mut Rng) {
        self.state.targets.raise_penalties();
        if problem.materials.in_order {
            for edit in moves::slide(problem, &self.state, rng) {
                self.state.try_edits(problem, &[edit], ANY_COST);
            }
        }
    }
}
