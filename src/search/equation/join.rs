//! Running a plan's stages depth first, a slice of work at a time.
//!
//! A stage scans the index for each partial row until that has wasted as much as a table would
//! cost, and then builds the table. Several bindings may lead to one row. It is given only for the
//! first of them, which is told by fitting the row again, so no row has to be remembered.

use std::ops::ControlFlow;

use super::candidates::Scan;
use super::form::Equation;
use super::matcher::{Binding, Matcher, Ways};
use super::plan::Plan;
use super::stage::{Partial, Row, Stage, WORD_WORK};
use super::table::{Link, Table, key_of};
use super::vocabulary::{Entry, Vocabulary};
use crate::dictionary::IndexError;
use crate::search::SearchError;
use crate::search::phrase::Progress;

/// The most work for one word, which is some tens of milliseconds.
const MOST_WORD_WORK: u64 = 10_000_000;

pub(super) struct Join {
    pub words: Vocabulary,
    /// The work so far.
    pub work: u64,
    frames: Vec<Frame>,
    /// How many frames are in use. None are once it has finished.
    depth: usize,
}

/// Where one stage stands.
struct Frame {
    stage: Stage,
    input: Partial,
    scan: Scan,
    access: Access,
    /// The latest word, the ways in which it extends the input, and how many have been taken.
    word: Option<Entry>,
    partials: Vec<Partial>,
    taken: usize,
}

/// How a stage gets its words.
enum Access {
    /// By scanning, until this much more work has been wasted.
    Scanning(f64),
    /// The scan is going through all the form's words, to fill the table.
    Building(Table),
    Table(Table, Link),
}

impl Join {
    pub fn new(equation: &Equation, plan: &Plan, words: Vocabulary) -> Self {
        let frame = |stage: &Stage| Frame {
            stage: stage.clone(),
            input: Partial::default(),
            scan: Scan::default(),
            access: Access::Scanning(plan.table_work[stage.form]),
            word: None,
            partials: Vec::new(),
            taken: 0,
        };
        let mut frames = Vec::from_iter(plan.stages.iter().map(frame));
        frames[0].scan.start(plan.stages[0].form, &Matcher::new(equation));
        Self { words, work: 0, frames, depth: 1 }
    }

    /// Lends each row once, until about `work` is done or `each` breaks.
    pub fn run_for(
        &mut self,
        equation: &Equation,
        work: u64,
        mut each: impl FnMut(&Vocabulary, &[Entry]) -> ControlFlow<()>,
    ) -> Result<Progress, SearchError> {
        let Self { words, frames, depth, .. } = self;
        let mut matcher = Matcher::new(equation);
        for frame in &frames[..*depth] {
            frame
                .word
                .inspect(|&word| matcher.set_word(frame.stage.form, words.found(word).word()));
        }
        while *depth > 0 && matcher.work < work {
            matcher.most_work = matcher.work + MOST_WORD_WORK;
            let (frames, deeper) = frames.split_at_mut(*depth);
            let frame = &mut frames[*depth - 1];
            let mut flow = ControlFlow::Continue(());
            if let Some(partial) = frame.partials.get(frame.taken) {
                frame.taken += 1;
                if let Some(next) = deeper.first_mut() {
                    next.input = *partial;
                    next.start(&mut matcher);
                    *depth += 1;
                } else {
                    let row = partial.row;
                    if !frames.iter().any(|frame| frame.gave_before(&row, words, &mut matcher)) {
                        flow = each(words, &row[..equation.forms.len()]);
                    }
                }
            } else if !frame.advance(words, &mut matcher, work)? {
                *depth -= 1;
            }
            if matcher.work > matcher.most_work {
                let problem = "one word can be split in too many ways to try; give the variables \
                               lengths, as in |A|=2, or use fewer";
                return Err(SearchError::option("input", problem));
            }
            if flow.is_break() {
                break;
            }
        }
        self.work += matcher.work;
        Ok(if self.depth == 0 { Progress::Finished } else { Progress::Paused })
    }
}

impl Frame {
    /// Starts on the words that may extend its input.
    fn start(&mut self, matcher: &mut Matcher) {
        self.partials.clear();
        matcher.work += 4 * WORD_WORK;
        matcher.binding = self.input.binding;
        match &mut self.access {
            Access::Table(table, link) => *link = table.first(key_of(self.stage.key, matcher)),
            Access::Scanning(..=0.0) => {
                matcher.binding = Binding::default();
                self.scan.start(self.stage.form, matcher);
                self.access = Access::Building(Table::default());
            }
            _ => self.scan.start(self.stage.form, matcher),
        }
    }

    /// Tries words until one extends the input or the matcher has done `work`. Says whether there
    /// may be more.
    fn advance<'a>(
        &mut self,
        words: &'a Vocabulary,
        matcher: &mut Matcher<'a>,
        work: u64,
    ) -> Result<bool, IndexError> {
        self.partials.clear();
        self.taken = 0;
        matcher.binding = self.input.binding;
        while self.partials.is_empty() && matcher.work < work.min(matcher.most_work) {
            let before = matcher.work;
            self.word = match &mut self.access {
                Access::Scanning(_) => self.scan.next(words, &mut matcher.work)?,
                Access::Table(table, link) => table.follow(link),
                Access::Building(_) => return self.build(words, matcher).map(|()| true),
            };
            let mut wasted = matcher.work - before;
            if let Some(word) = self.word {
                matcher.most_work = matcher.work + MOST_WORD_WORK;
                if !self.stage.extend(
                    (&self.input.row, word),
                    words,
                    matcher,
                    &mut self.partials,
                )? {
                    wasted = matcher.work - before;
                }
            }
            if let Access::Scanning(allowance) = &mut self.access {
                *allowance -= wasted as f64;
            }
            if self.word.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Adds one word to the table, or puts the table to use.
    fn build<'a>(
        &mut self,
        words: &'a Vocabulary,
        matcher: &mut Matcher<'a>,
    ) -> Result<(), IndexError> {
        let (Access::Building(table), Stage { form, key, .. }) = (&mut self.access, &self.stage)
        else {
            return Ok(());
        };
        self.access = match self.scan.next(words, &mut matcher.work)? {
            _ if table.is_full() => Access::Scanning(f64::INFINITY),
            None => Access::Table(std::mem::take(table), None),
            Some(word) => {
                matcher.binding = Binding::default();
                matcher.set_word(*form, words.found(word).word());
                matcher.fit(*form, false, Ways::Varying(*key), &mut |matcher| {
                    matcher.work += 2 * WORD_WORK;
                    table.add(key_of(*key, matcher), word);
                    true
                });
                return Ok(());
            }
        };
        self.start(matcher);
        Ok(())
    }

    /// Whether an earlier way for this frame's word also leads to a row.
    #[inline]
    fn gave_before<'a>(&self, row: &Row, words: &'a Vocabulary, matcher: &mut Matcher<'a>) -> bool {
        let Stage { lookups, later, .. } = &self.stage;
        self.partials[..self.taken - 1].iter().any(|earlier| {
            matcher.work += 1;
            lookups.iter().all(|&form| earlier.row[form] == row[form]) && {
                later
                    .iter()
                    .for_each(|&form| matcher.set_word(form, words.found(row[form]).word()));
                matcher.binding = earlier.binding;
                matcher.fit_all(later, &mut |_| true)
            }
        })
    }
}
