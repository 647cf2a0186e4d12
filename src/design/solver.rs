//! How do the searches share the work and what they find?
//!
//! A fixed number of *lanes* each do a fixed amount of work in a step: one carries the proof on,
//! and the others walk. They hear of each other's results only between steps, in lane order, so
//! the outcome does not depend on how many threads run them.

use super::canvas::{Candidate, Canvas};
use super::draft::draft;
use super::ledger::Occurrences;
use super::problem::Problem;
use super::proof::{Demand, Proof, demands};
use super::random::Random;
use super::walk::{Aim, Walk};
use crate::dictionary::threads;

/// With the proof's, the most threads that a step can keep busy.
const WALKING_LANES: usize = 15;

/// A walking lane's work in one step, in letters seated.
const STEP_WORK: isize = 20_000;

/// Steps grow to their full size by this much at a time, so that a small design is soon done.
const WORK_GROWTH: isize = 2_000;

/// The proof does this many lanes' work, since the walks repeat each other and it stands alone.
const PROOF_SHARE: isize = 2;

/// The length of a lane's first walk. Each later one is a quarter longer.
const MOVES_PER_FACE: usize = 50;

/// What all the lanes know at the start of a step.
#[derive(Debug)]
struct Knowledge {
    problem: Problem,
    occurrences: Occurrences,
    demands: Vec<Demand>,
    best: Candidate,
    /// It is proved that no design of fewer blocks spells every target.
    floor: usize,
    /// It is proved that no design spells more targets.
    ceiling: usize,
}

impl Knowledge {
    /// Whether a set of this size that spells this many would be better than `best`.
    fn is_better(&self, spelled: usize, blocks: usize, best: &Candidate) -> bool {
        spelled > best.spelled
            || spelled == self.problem.total_weight && blocks < best.canvas.block_count()
    }

    fn has_all(&self) -> bool {
        self.best.spelled == self.problem.total_weight
    }

    fn may_spell_all(&self) -> bool {
        self.floor <= self.problem.max_blocks()
    }

    fn is_optimal(&self) -> bool {
        match self.has_all() {
            true => self.best.canvas.block_count() <= self.floor,
            false => self.best.spelled >= self.ceiling,
        }
    }

    /// The number of blocks that the proof should be about, and of targets that it should seek.
    fn open_question(&self) -> (usize, usize) {
        match self.may_spell_all() {
            true => (self.floor, self.problem.total_weight),
            false => (self.problem.max_blocks(), self.best.spelled + 1),
        }
    }

    /// Takes note of a complete proof, and starts the next.
    fn conclude(&mut self, proof: &mut Proof) {
        match self.may_spell_all() {
            true => self.floor += 1,
            false => self.ceiling = self.best.spelled,
        }
        if !self.may_spell_all() {
            self.ceiling = self.ceiling.min(self.problem.total_weight - 1);
        }
        *proof = Proof::new(&self.problem, self.open_question().0);
    }

    fn is_worth_walking(&self, walk: &Walk) -> bool {
        let blocks = walk.block_count();
        match self.may_spell_all() {
            true => {
                blocks >= self.floor
                    && !(self.has_all() && blocks >= self.best.canvas.block_count())
            }
            false => walk.aim() != Aim::All,
        }
    }

    fn plan_walk(&self, stamina: usize, random: &mut Random) -> Walk {
        let (problem, best) = (&self.problem, &self.best.canvas);
        let (blocks, aims): (usize, &[Aim]) = if self.has_all() {
            // Half try for one block fewer, and half for a leap towards the floor.
            let sizes = best.block_count() - self.floor;
            let leap = if random.one_in(2) { 0 } else { random.below(sizes) };
            (best.block_count() - 1 - leap, &[Aim::All])
        } else if self.may_spell_all() {
            let spare = random.below(self.floor + 1);
            let blocks = problem.max_blocks().min(self.floor + spare);
            (blocks, &[Aim::All, Aim::All, Aim::Nearly, Aim::Most])
        } else {
            let blocks = problem.max_blocks();
            (blocks, &[Aim::Nearly, Aim::Most, Aim::Most, Aim::Most])
        };
        let canvas = match random.one_in(3) {
            true => best.resized(problem, blocks),
            false => Canvas::new(problem, blocks),
        };
        let faces: usize = problem.shop.stock[..blocks].iter().map(|stock| stock.free_faces).sum();
        let (aim, moves) = (*random.pick_from(aims), stamina.saturating_mul(faces.max(1)));
        Walk::new(problem, &self.occurrences, canvas, aim, moves, self.best.spelled, random)
    }
}

#[derive(Debug)]
enum Job {
    Prove(Proof),
    Walk {
        walk: Option<Box<Walk>>,
        /// The length of the next walk, in moves a face.
        stamina: usize,
        random: Random,
    },
}

#[derive(Debug)]
struct Lane {
    job: Job,
    /// Work that it may still do. A long move leaves a debt for the next step.
    credit: isize,
    /// Its best set of this step, if that beats the best known.
    find: Option<Candidate>,
}

impl Lane {
    fn step(&mut self, known: &Knowledge, work: isize) {
        let problem = &known.problem;
        match &mut self.job {
            Job::Prove(proof) => {
                self.credit = self.credit.min(0) + PROOF_SHARE * work;
                let (_, mut goal) = known.open_question();
                while self.credit > 0 && !proof.is_complete() && goal <= problem.total_weight {
                    if let Some(find) = proof.advance(problem, &known.demands, goal) {
                        goal = find.spelled + 1;
                        self.find = Some(find);
                    }
                    self.credit -= std::mem::take(&mut proof.work) as isize;
                }
            }
            Job::Walk { walk: current, stamina, random } => {
                self.credit = self.credit.min(0) + work;
                current.take_if(|walk| !known.is_worth_walking(walk));
                while self.credit > 0 {
                    let walk =
                        current.get_or_insert_with(|| Box::new(known.plan_walk(*stamina, random)));
                    if !walk.is_over() {
                        self.credit -= walk.advance(problem, &known.occurrences, random) as isize;
                    }
                    let best = self.find.as_ref().unwrap_or(&known.best);
                    if known.is_better(walk.spelled(), walk.block_count(), best) {
                        self.find = Some(walk.candidate());
                    }
                    if walk.spelled() == problem.total_weight {
                        break;
                    }
                    if current.take_if(|walk| walk.is_over()).is_some() {
                        *stamina = stamina.saturating_add(*stamina / 4);
                    }
                }
            }
        }
    }
}

#[derive(Debug)]
pub(super) struct Solver {
    known: Knowledge,
    lanes: Vec<Lane>,
    /// A walking lane's work in the last step.
    work: isize,
}

impl Solver {
    pub(super) fn new(problem: Problem, seed: u64) -> Self {
        let mut known = Knowledge {
            occurrences: Occurrences::new(&problem),
            demands: demands(&problem),
            best: Candidate { canvas: Canvas::new(&problem, problem.shop.min_blocks), spelled: 0 },
            floor: problem.shop.min_blocks,
            ceiling: problem.total_weight,
            problem,
        };
        // The bounds alone: raise the floor for as long as a proof ends where it starts.
        let mut proof = Proof::new(&known.problem, known.floor);
        while known.may_spell_all() {
            proof.advance(&known.problem, &known.demands, known.problem.total_weight);
            if !proof.is_complete() {
                break;
            }
            known.conclude(&mut proof);
        }
        known.best = draft(&known.problem, known.open_question().0);

        let mut seeds = Random::new(seed);
        let walks = (0..WALKING_LANES).map(|_| Job::Walk {
            walk: None,
            stamina: MOVES_PER_FACE,
            random: Random::new(seeds.next()),
        });
        let lanes = [Job::Prove(proof)].into_iter().chain(walks).map(|job| Lane {
            job,
            credit: 0,
            find: None,
        });
        Self { known, lanes: lanes.collect(), work: 0 }
    }

    /// Not to be called once the best set is optimal.
    pub(super) fn step(&mut self) {
        let known = &mut self.known;
        self.work = STEP_WORK.min(self.work + WORK_GROWTH);
        threads::map(self.lanes.iter_mut().collect(), |lane| lane.step(known, self.work));

        for find in self.lanes.iter_mut().filter_map(|lane| lane.find.take()) {
            if known.is_better(find.spelled, find.canvas.block_count(), &known.best) {
                known.best = find;
            }
        }
        if let Job::Prove(proof) = &mut self.lanes[0].job
            && proof.is_complete()
        {
            known.conclude(proof);
        }
    }

    pub(super) fn problem(&self) -> &Problem {
        &self.known.problem
    }

    pub(super) fn occurrences(&self) -> &Occurrences {
        &self.known.occurrences
    }

    pub(super) fn best(&self) -> &Candidate {
        &self.known.best
    }

    /// The fewest blocks that could spell every target, unless the stock is proved too small.
    pub(super) fn floor(&self) -> Option<usize> {
        self.known.may_spell_all().then_some(self.known.floor)
    }

    pub(super) fn is_optimal(&self) -> bool {
        self.known.is_optimal()
    }
}
