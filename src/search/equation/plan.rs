//! Choosing the order of a join's stages, and estimating its work.
//!
//! A stage is estimated by running it on a few partial rows and a few words of each shelf, each of
//! which stands for many. The form with the fewest matches is tried as the start first, and each
//! next stage is the one that looks cheapest. Other starts are tried for as long as planning costs
//! little beside the best plan.

use super::candidates::Scan;
use super::form::Equation;
use super::matcher::Matcher;
use super::stage::{Partial, Stage};
use super::table::MOST_LINKS;
use super::vocabulary::Vocabulary;
use crate::dictionary::IndexError;

/// How many partial rows stand for all of them.
const SAMPLED_ROWS: usize = 8;

/// How many words of each shelf are tried: for a form alone, after each sampled row, and where the
/// first stage must supply the later ones with rows.
const SAMPLED_ALONE: usize = 4;
const SAMPLED_AFTER_A_ROW: usize = 4;
const SAMPLED_FIRST: usize = 32;

/// The most work for one sampled word, and for sampling in all.
const MOST_WORD_WORK: u64 = 50_000;
const MOST_WORK: u64 = 5_000_000;

/// Further starts are tried until planning has cost this share of the best plan.
const PLANNING_SHARE: f64 = 0.1;

/// What a partial row is taken to cost the stages after it, and a match to cost a table.
const ROW_WORK: f64 = 50.0;
const LINK_WORK: f64 = 15.0;

#[derive(Clone)]
pub(super) struct Plan {
    pub stages: Vec<Stage>,
    /// For each form, the work of building its table; infinite if that would be too large.
    pub table_work: Vec<f64>,
    /// Estimates for the whole join.
    pub work: f64,
    pub rows: f64,
}

/// What one stage is expected to take and give.
#[derive(Clone, Default)]
struct Estimate {
    work: f64,
    /// The part of the work that goes on words that fit, which is all that a table leaves.
    useful_work: f64,
    rows: f64,
    /// Partial rows, each with the number that it stands for.
    sample: Vec<(Partial, f64)>,
}

struct Planner<'a> {
    words: &'a Vocabulary,
    matcher: Matcher<'a>,
    scan: Scan,
    /// For each form with no values given and nothing looked up.
    alone: Vec<Estimate>,
}

impl Plan {
    pub fn new(equation: &Equation, words: &Vocabulary) -> Result<Self, IndexError> {
        let (matcher, scan) = (Matcher::new(equation), Scan::default());
        let mut planner = Planner { words, matcher, scan, alone: Vec::new() };
        let mut forms = Vec::from_iter(0..equation.forms.len());
        for &form in &forms {
            let stage = Stage { lookups: Vec::new(), ..Stage::new(equation, form, &forms, 0) };
            let alone =
                planner.estimate(&stage, &[], &[(Partial::default(), 1.0)], SAMPLED_ALONE)?;
            planner.alone.push(alone);
        }
        forms.sort_by(|&a, &b| planner.alone[a].rows.total_cmp(&planner.alone[b].rows));
        let mut best = planner.starting_with(forms[0], &forms)?;
        for &form in &forms[1..] {
            let is_worth_it = (planner.matcher.work as f64) < best.work * PLANNING_SHARE;
            if is_worth_it && planner.alone[form].work < best.work && planner.has_time() {
                let other = planner.starting_with(form, &forms)?;
                best = if other.work < best.work { other } else { best };
            }
        }
        Ok(best)
    }
}

impl Planner<'_> {
    /// `forms` are all of them, fewest matches first.
    fn starting_with(&mut self, first: usize, forms: &[usize]) -> Result<Plan, IndexError> {
        let equation = self.matcher.equation;
        let mut stage = Stage::new(equation, first, forms, 0);
        let tries = if stage.later.is_empty() { SAMPLED_ALONE } else { SAMPLED_FIRST };
        let mut estimate = self.estimate(&stage, &[], &[(Partial::default(), 1.0)], tries)?;
        let (mut stages, mut work) = (Vec::new(), 0.0);
        loop {
            work += estimate.work;
            let options =
                stage.later.iter().map(|&it| Stage::new(equation, it, &stage.later, stage.bound));
            let options = Vec::from_iter(options);
            stages.push(stage);
            let mut estimated = Vec::new();
            for option in options {
                let next = match self.has_time() && !estimate.sample.is_empty() {
                    true => {
                        self.estimate(&option, &stages, &estimate.sample, SAMPLED_AFTER_A_ROW)?
                    }
                    false => self.guess(&option, estimate.rows),
                };
                let work = next.work.min(self.table_work(option.form) + next.useful_work);
                estimated.push((option, Estimate { work, ..next }));
            }
            let cost = |(stage, it): &(Stage, Estimate)| {
                it.work + it.rows * ROW_WORK * stage.later.len() as f64
            };
            let Some(next) = estimated.into_iter().min_by(|a, b| cost(a).total_cmp(&cost(b)))
            else {
                let table_work = (0..forms.len()).map(|form| self.table_work(form)).collect();
                return Ok(Plan { stages, table_work, work, rows: estimate.rows });
            };
            (stage, estimate) = next;
        }
    }

    fn has_time(&self) -> bool {
        self.matcher.work < MOST_WORK
    }

    fn table_work(&self, form: usize) -> f64 {
        let Estimate { work, rows, .. } = self.alone[form];
        if rows < MOST_LINKS as f64 { work + rows * LINK_WORK } else { f64::INFINITY }
    }

    /// Runs a stage on sampled rows of the `earlier` ones, and on up to `tries` words of a shelf.
    fn estimate(
        &mut self,
        stage: &Stage,
        earlier: &[Stage],
        inputs: &[(Partial, f64)],
        tries: usize,
    ) -> Result<Estimate, IndexError> {
        let Self { words, matcher, scan, .. } = self;
        let (mut estimate, mut partials) = (Estimate::default(), Vec::new());
        // Rows are kept by weighted reservoir sampling, one reservoir of one for each place.
        let (mut kept, mut random) =
            ([Partial::default(); SAMPLED_ROWS], fastrand::Rng::with_seed(1));
        let mut least_weight = f64::INFINITY;
        for (input, weight) in inputs {
            for stage in earlier {
                matcher.set_word(stage.form, words.found(input.row[stage.form]).word());
            }
            matcher.binding = input.binding;
            scan.start(stage.form, matcher);
            let mut scanning = 0;
            while scan.next_shelf(words, &mut scanning)? {
                let tried = tries.min(scan.len());
                let weight = weight * scan.len() as f64 / tried as f64;
                for place in (0..tried).map(|at| (2 * at + 1) * scan.len() / (2 * tried)) {
                    let before = matcher.work;
                    matcher.most_work = before + MOST_WORD_WORK;
                    partials.clear();
                    let fits = stage.extend(
                        (&input.row, scan.get(place)),
                        words,
                        matcher,
                        &mut partials,
                    )?;
                    let work = (matcher.work - before) as f64 * weight;
                    estimate.work += work;
                    estimate.useful_work += if fits { work } else { 0.0 };
                    least_weight = least_weight.min(weight);
                    let rows = partials.len() as f64 * weight;
                    estimate.rows += rows;
                    for kept in kept.iter_mut().filter(|_| rows > 0.0) {
                        if random.f64() * estimate.rows < rows {
                            *kept = partials[random.usize(..partials.len())];
                        }
                    }
                }
            }
            matcher.work += scanning;
            estimate.work += scanning as f64 * weight;
        }
        if estimate.rows > 0.0 {
            estimate.sample = kept.map(|it| (it, estimate.rows / SAMPLED_ROWS as f64)).into();
        } else if least_weight.is_finite() {
            // The words that were not tried may give a few.
            estimate.rows = least_weight - 1.0;
        }
        Ok(estimate)
    }

    /// An estimate with no sample: a form that shares a variable has about one word for each row.
    fn guess(&self, stage: &Stage, rows_before: f64) -> Estimate {
        let alone = &self.alone[stage.form];
        let (work, rows) = (alone.work * rows_before.max(1.0), alone.rows * rows_before);
        match stage.key {
            0 => Estimate { work, useful_work: rows * ROW_WORK, rows, sample: Vec::new() },
            _ => Estimate {
                work,
                useful_work: rows_before * ROW_WORK,
                rows: rows_before,
                sample: Vec::new(),
            },
        }
    }
}
