//! One set of options applied to many inputs, each of which gets one line for an answer.

use std::io::Write;

use super::message::{Notice, RequestError, Result};
use super::record::write_json;
use super::words::{hidden, worth_telling};
use crate::dictionary::Dictionary;
use crate::report::one_line;
use crate::search::Tally;

/// [`Batch::answer_many`] returns when it has written this many bytes.
const MOST_OUTPUT: usize = 4 << 20;

/// Adds the lines for the first of some inputs, and for as many more as suit it.
type Answer = dyn Fn(&[&str], &mut Lines) -> Result<()> + Send + Sync;

/// The output of a batch, and the sums over it.
pub(super) struct Lines<'a> {
    pub json: bool,
    out: &'a mut Vec<u8>,
    /// The size of `out` at which it is full.
    end: usize,
    totals: &'a mut BatchTotals,
    count: usize,
}

impl Lines<'_> {
    /// Adds the line of an input, whose results `answer` appends.
    #[inline]
    pub fn add(
        &mut self,
        input: &str,
        answer: impl FnOnce(&mut Vec<u8>) -> Result<Tally>,
    ) -> Result<()> {
        let (start, out) = (self.out.len(), &mut *self.out);
        match self.json {
            true => {
                out.extend(br#"{"input":"#);
                write_json(&input, out)?;
                out.extend(br#","results":"#);
            }
            false => {
                out.extend(one_line(input).as_bytes());
                out.push(b'\t');
            }
        }
        let tally = answer(out).inspect_err(|_| out.truncate(start))?;
        out.extend(self.json.then_some(b'}'));
        out.push(b'\n');
        let answered = usize::from(tally.found > 0);
        *self.totals += BatchTotals { answered, unanswered: 1 - answered, left_out: tally };
        self.count += 1;
        Ok(())
    }

    pub fn is_full(&self) -> bool {
        self.out.len() >= self.end
    }
}

/// A request that is compiled once and then given many inputs, from any number of threads.
///
/// ```
/// use spellable::Dictionary;
/// use spellable::request::{RackRequest, Session};
///
/// let batch = RackRequest::default().batch(&Session::new(Dictionary::english()))?;
/// let mut line = Vec::new();
/// batch.answer("qi", false, &mut line)?;
/// assert_eq!(line, b"qi\tQI\n");
/// # Ok::<(), spellable::request::RequestError>(())
/// ```
pub struct Batch {
    answer: Box<Answer>,
    /// Whether a line without a result makes the whole batch a no.
    needs_all: bool,
    notices: Vec<Notice>,
    is_default: bool,
}

/// Sums over the lines of a batch.
#[derive(Clone, Copy, Debug, Default)]
pub struct BatchTotals {
    /// Lines with a result.
    answered: usize,
    unanswered: usize,
    left_out: Tally,
}

impl std::ops::AddAssign for BatchTotals {
    fn add_assign(&mut self, other: Self) {
        self.answered += other.answered;
        self.unanswered += other.unanswered;
        self.left_out += other.left_out;
    }
}

impl Batch {
    /// `answer` appends the results of one input: JSON if asked, or else columns.
    pub(super) fn new(
        needs_all: bool,
        answer: impl Fn(&str, bool, &mut Vec<u8>) -> Result<Tally> + Send + Sync + 'static,
    ) -> Self {
        Self::of_many(needs_all, move |inputs, lines| {
            let json = lines.json;
            lines.add(inputs[0], |out| answer(inputs[0], json, out))
        })
    }

    /// For a job that is faster with many inputs at once. An error is that of the first input that
    /// has no line yet.
    pub(super) fn of_many(
        needs_all: bool,
        answer: impl Fn(&[&str], &mut Lines) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { answer: Box::new(answer), needs_all, notices: Vec::new(), is_default: false }
    }

    /// Says that it searches this dictionary, which decides what is said of hidden names.
    pub(super) fn searching(self, dictionary: &Dictionary) -> Self {
        Self { is_default: dictionary.embedded, ..self }
    }

    pub(super) fn with_notice(mut self, notice: Notice) -> Self {
        self.notices.push(notice);
        self
    }

    /// Appends the line that answers an input: the input, a tab and its results, or in JSON an
    /// object of `input` and `results`. A bad input gets a line too, with no results.
    #[inline]
    pub fn answer(&self, input: &str, json: bool, out: &mut Vec<u8>) -> Result<BatchTotals> {
        let mut totals = BatchTotals::default();
        self.answer_many(&[input], json, out, &mut totals).1.map(|()| totals)
    }

    /// [`Self::answer`] for many inputs in turn, which is faster than a call for each. It stops
    /// after a bad one, whose error it gives, or after a few megabytes. Says how many lines it wrote.
    pub fn answer_many(
        &self,
        inputs: &[&str],
        json: bool,
        out: &mut Vec<u8>,
        totals: &mut BatchTotals,
    ) -> (usize, Result<()>) {
        let mut lines = Lines { json, end: out.len() + MOST_OUTPUT, out, totals, count: 0 };
        while lines.count < inputs.len() && !lines.is_full() {
            if let Err(error) = (self.answer)(&inputs[lines.count..], &mut lines) {
                Self::refuse(inputs[lines.count], &error, json, lines.out);
                return (lines.count + 1, Err(error));
            }
        }
        (lines.count, Ok(()))
    }

    /// Appends the line for an input that cannot be answered.
    pub fn refuse(input: &str, error: &RequestError, json: bool, out: &mut Vec<u8>) {
        let answer = || serde_json::json!({"input": input, "results": [], "error": error.message});
        _ = match json {
            true => writeln!(out, "{}", answer()),
            false => writeln!(out, "{}\t", one_line(input)),
        };
    }

    /// What a person should know about the lines that have these totals.
    pub fn notices(&self, totals: BatchTotals) -> Vec<Notice> {
        [self.notices.clone(), hidden(worth_telling(totals.left_out, self.is_default))].concat()
    }

    /// Whether their answer as a whole is a yes.
    pub fn is_success(&self, totals: BatchTotals) -> bool {
        if self.needs_all { totals.unanswered == 0 } else { totals.answered > 0 }
    }
}

impl std::fmt::Debug for Batch {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Batch").finish_non_exhaustive()
    }
}

/// The tally of an input that is its own one result, or has none.
pub(super) fn one_if(found: bool) -> Tally {
    Tally { found: found.into(), ..Tally::default() }
}
