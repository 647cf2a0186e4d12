//! One set of options applied to many inputs, each of which gets one line for an answer.

use std::io::Write;

use super::message::{Notice, RequestError, Result};
use super::record::write_json;
use super::words::hidden;
use crate::report::one_line;
use crate::search::Tally;

/// Appends the answer to one input, after the input itself: JSON if asked, or else columns.
type Answer = dyn Fn(&str, bool, &mut Vec<u8>) -> Result<Tally> + Send + Sync;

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
    pub(super) fn new(
        needs_all: bool,
        answer: impl Fn(&str, bool, &mut Vec<u8>) -> Result<Tally> + Send + Sync + 'static,
    ) -> Self {
        Self { answer: Box::new(answer), needs_all, notices: Vec::new() }
    }

    pub(super) fn with_notice(mut self, notice: Notice) -> Self {
        self.notices.push(notice);
        self
    }

    /// Appends the line that answers an input: the input, a tab and its results, or in JSON an
    /// object of `input` and `results`. A bad input gets a line too, with no results.
    #[inline]
    pub fn answer(&self, input: &str, json: bool, out: &mut Vec<u8>) -> Result<BatchTotals> {
        let start = out.len();
        match json {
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
        let tally = (self.answer)(input, json, out).inspect_err(|error| {
            out.truncate(start);
            Self::refuse(input, error, json, out);
        })?;
        out.extend(if json { &b"}\n"[..] } else { b"\n" });
        let answered = usize::from(tally.found > 0);
        Ok(BatchTotals { answered, unanswered: 1 - answered, left_out: tally })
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
        [self.notices.clone(), hidden(totals.left_out)].concat()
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
