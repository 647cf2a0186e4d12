//! Shares the work of a step between the searches, and gathers what they find.
//!
//! The first steps finish the draft. After that a fixed number of workers each do a fixed amount
//! of work in a step: one carries the proof on, and the others anneal. They hear of each other's
//! results only between steps, in a fixed order, so the outcome does not depend on how many threads
//! run them.

use std::sync::Arc;

use fastrand::Rng;

use super::anneal::{Aim, Run};
use super::draft::Draft;
use super::moves::{below, one_of};
use super::painting::{Candidate, Painting};
use super::problem::Problem;
use super::proof::{Demand, Proof, demands};
use super::standing::{Question, Standing};
use crate::dictionary::threads;

/// With the prover, the most threads that a step can keep busy.
const ANNEALERS: usize = 15;

/// An annealer's work in one step, in letters matched.
const STEP_WORK: isize = 20_000;

/// Steps grow to their full size by this much at a time, so that a small design is soon done.
const WORK_GROWTH: isize = 2_000;

/// The prover does this many annealers' work, since they repeat each other and it stands alone.
const PROOF_SHARE: isize = 2;

/// The draft's work in one step.
const DRAFT_WORK: usize = ANNEALERS * STEP_WORK as usize;

/// The length of an annealer's first run. Each later one is a quarter longer.
const FIRST_MOVES_PER_FACE: usize = 50;

#[derive(Debug)]
pub(super) struct Solver {
    pub(super) problem: Arc<Problem>,
    pub(super) standing: Standing,
    /// Until it is complete.
    draft: Option<Draft>,
    workers: Vec<Worker>,
    /// An annealer's work in the last step.
    work: isize,
}

impl Solver {
    /// Starts the draft, and finishes it unless the lists are long.
    pub(super) fn new(problem: Problem, seed: u64) -> Self {
        let bare = Painting::new(&problem, problem.materials.min_blocks);
        let mut standing = Standing::new(&problem, Candidate::new(&problem, bare, 0));
        let demands = demands(&problem);
        // The bounds alone: raise the floor for as long as a proof ends where it starts.
        let proof = loop {
            let question = standing.question();
            let mut proof = Proof::new(&problem, question.blocks);
            if standing.floor().is_some() {
                proof.advance(&problem, &demands, question.goal);
            }
            if !proof.is_complete() {
                break proof;
            }
            standing.rule_out(question);
        };
        let draft = Draft::new(&problem, standing.floor().unwrap_or(problem.materials.min_blocks));

        let mut seeds = Rng::with_seed(seed);
        let annealers = (0..ANNEALERS).map(|number| {
            let (moves_per_face, rng) = (FIRST_MOVES_PER_FACE, seeds.fork());
            Task::Anneal(Annealer {
                run: None,
                moves_per_face,
                prefers_polite: number % 2 == 0,
                rng,
            })
        });
        let tasks =
            [Task::Prove(Prover { proof, demands, ruled_out: None })].into_iter().chain(annealers);
        let workers = tasks.map(|task| Worker { task, credit: 0, find: None }).collect();
        let mut solver =
            Self { problem: problem.into(), standing, draft: Some(draft), workers, work: 0 };
        solver.step();
        solver
    }

    pub(super) fn is_drafting(&self) -> bool {
        self.draft.is_some()
    }

    pub(super) fn is_optimal(&self) -> bool {
        !self.is_drafting() && self.standing.is_smallest() && self.standing.is_politest()
    }

    /// Not to be called once the best set is optimal.
    pub(super) fn step(&mut self) {
        let (problem, standing) = (&*self.problem, &mut self.standing);
        if let Some(draft) = &mut self.draft {
            let is_complete = draft.advance(problem, DRAFT_WORK);
            standing.best = draft.candidate(problem);
            self.draft.take_if(|_| is_complete);
            return;
        }
        self.work = STEP_WORK.min(self.work + WORK_GROWTH);
        threads::map(self.workers.iter_mut().collect(), |worker| {
            worker.step(problem, standing, self.work)
        });

        for worker in &mut self.workers {
            if let Some(find) = worker.find.take().filter(|find| find.rank() < standing.best.rank())
            {
                standing.best = find;
            }
            if let Task::Prove(Prover { ruled_out: Some(question), .. }) = worker.task {
                standing.rule_out(question);
            }
        }
    }
}

#[derive(Debug)]
struct Worker {
    task: Task,
    /// Work that it may still do. A long move leaves a debt for the next step.
    credit: isize,
    /// Its best set of this step, if that beats the best known.
    find: Option<Candidate>,
}

#[derive(Debug)]
enum Task {
    Prove(Prover),
    Anneal(Annealer),
}

impl Worker {
    fn step(&mut self, problem: &Problem, standing: &Standing, work: isize) {
        let share = if matches!(self.task, Task::Prove(_)) { PROOF_SHARE } else { 1 };
        self.credit = self.credit.min(0) + share * work;
        self.find = match &mut self.task {
            Task::Prove(_) if standing.is_smallest() => None,
            Task::Prove(prover) => prover.spend(problem, standing.question(), &mut self.credit),
            Task::Anneal(annealer) => annealer.spend(problem, standing, &mut self.credit),
        };
    }
}

#[derive(Debug)]
struct Prover {
    proof: Proof,
    demands: Vec<Demand>,
    /// What the proof has shown to be impossible, if it is complete.
    ruled_out: Option<Question>,
}

impl Prover {
    fn spend(
        &mut self,
        problem: &Problem,
        mut question: Question,
        credit: &mut isize,
    ) -> Option<Candidate> {
        if self.ruled_out.take().is_some() || self.proof.block_count() != question.blocks {
            self.proof = Proof::new(problem, question.blocks);
        }
        let mut best = None;
        while *credit > 0 && self.ruled_out.is_none() && question.goal <= problem.targets.weight {
            if let Some(find) = self.proof.advance(problem, &self.demands, question.goal) {
                question.goal = find.spelled + 1;
                best = Some(find);
            }
            *credit -= std::mem::take(&mut self.proof.work) as isize;
            self.ruled_out = self.proof.is_complete().then_some(question);
        }
        best
    }
}

/// Makes one run after another.
#[derive(Debug)]
struct Annealer {
    run: Option<Box<Run>>,
    /// The length of the next run.
    moves_per_face: usize,
    /// Whether it works on offensive words even while a smaller or fuller set may exist.
    prefers_polite: bool,
    rng: Rng,
}

impl Annealer {
    fn spend(
        &mut self,
        problem: &Problem,
        standing: &Standing,
        credit: &mut isize,
    ) -> Option<Candidate> {
        self.run.take_if(|run| !is_worth_running(run, standing));
        let mut best: Option<Candidate> = None;
        while *credit > 0 {
            let mut run = self.run.take().unwrap_or_else(|| Box::new(self.plan(problem, standing)));
            while *credit > 0 && !run.is_over() {
                *credit -= run.advance(problem, &mut self.rng) as isize;
                let to_beat = best.as_ref().unwrap_or(&standing.best).rank();
                if run.rank().is_some_and(|rank| rank < to_beat) {
                    *credit -= (problem.tolerated.len() + problem.offensive.word_of.len()) as isize;
                    best = run.candidate(problem).or(best);
                }
            }
            match run.is_over() {
                false => self.run = Some(run),
                // The next run should start from what the others make of this find.
                true if best.is_some() && run.aim() != Aim::Polite => break,
                true => self.moves_per_face = MOST_MOVES_PER_FACE.min(self.moves_per_face * 5 / 4),
            }
        }
        best
    }

    fn plan(&mut self, problem: &Problem, standing: &Standing) -> Run {
        let (best, rng) = (&standing.best, &mut self.rng);
        let size = best.painting.block_count();
        let spare = size.saturating_sub(standing.floor_of_best());
        let (blocks, aims): (usize, &[Aim]) =
            if !standing.is_politest() && (self.prefers_polite || standing.is_smallest()) {
                (size, &[Aim::Polite])
            } else if spare > 0 && (standing.spells_most() || rng.u32(..3) == 0) {
                // Half try for one block fewer, and half for a leap towards the floor.
                let blocks = size - 1 - if rng.bool() { 0 } else { below(rng, spare) };
                let has_all = best.spelled == problem.targets.weight;
                (blocks, if has_all { &[Aim::All] } else { &[Aim::Nearly, Aim::Most] })
            } else if let Some(floor) = standing.floor() {
                let blocks = problem.max_blocks().min(floor + below(rng, floor + 1));
                (blocks, &[Aim::All, Aim::All, Aim::Nearly, Aim::Most])
            } else {
                (problem.max_blocks(), &[Aim::Nearly, Aim::Most, Aim::Most, Aim::Most])
            };
        let aim = *one_of(rng, aims);
        let painting = match aim == Aim::Polite || rng.u32(..3) == 0 {
            true => best.painting.resized(problem, blocks),
            false => Painting::new(problem, blocks),
        };
        let faces: usize = problem.materials.stock[..blocks].iter().map(|it| it.free_faces).sum();
        Run::new(problem, painting, aim, self.moves_per_face * faces.max(1), best.spelled)
    }
}

/// Keeps the length of a run within 32 bits.
const MOST_MOVES_PER_FACE: usize = 400_000;

/// Whether a run could still find a better set than the best.
fn is_worth_running(run: &Run, standing: &Standing) -> bool {
    let (blocks, best) = (run.block_count(), &standing.best);
    match run.aim() {
        Aim::Polite => {
            (run.baseline, blocks) == (best.spelled, best.painting.block_count())
                && !standing.is_politest()
        }
        _ if standing.spells_most() => {
            (standing.floor_of_best()..best.painting.block_count()).contains(&blocks)
        }
        Aim::All => standing.floor().is_some_and(|floor| blocks >= floor),
        Aim::Nearly | Aim::Most => true,
    }
}
