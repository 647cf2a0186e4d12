//! The answer to a request: records that come a few milliseconds of work at a time.
//!
//! Each job implements [`Rows`]. A [`Cursor`] holds one, and is all that a front end sees.

use std::collections::VecDeque;

use itertools::Itertools;
use serde::Serialize;

use super::message::{Notice, Result};
use super::record::{Record, Row};
use crate::report::Field;

/// [`Cursor::write`] returns when it has written about this many bytes.
pub(super) const CHUNK_SIZE: usize = 64 * 1024;

/// What one call to [`Cursor::step`] came to.
#[derive(Debug)]
pub enum Step {
    /// The next result.
    Record(Record),
    /// Some work was done, and the next result needs more.
    Working,
    /// There are no more results.
    Finished,
}

/// How [`Cursor::write`] writes each result, on a line of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// Its columns, with tabs between them.
    Columns,
    /// A JSON value.
    Json,
    /// Only what the pieces show.
    Shown,
}

impl Form {
    pub(super) fn write(self, row: &(impl Row + ?Sized), out: &mut Vec<u8>) -> Result<()> {
        match self {
            Self::Columns => row.write_line(out)?,
            Self::Json => row.write_json(out)?,
            Self::Shown => out.extend(row.label()?.shown.as_bytes()),
        }
        out.push(b'\n');
        Ok(())
    }
}

/// What kind of results a cursor has, which says how a person would want them shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// Words, all found already, in [sections](Cursor::sections).
    Words,
    /// Phrases, of which there may be billions.
    Phrases,
    /// Texts, each with the layout of its blocks or the reason that it has none.
    Layouts,
    /// A few rows whose columns should line up.
    Table,
    /// Any number of plain lines.
    Lines,
    /// One number.
    Count,
    /// One [design](Record::design).
    Design,
}

/// A run of results that belong together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Section {
    /// What they have in common, such as `5 letters`.
    pub heading: Option<String>,
    /// How many there are.
    pub len: usize,
    /// Whether they are the respellings, which follow the true spellings.
    pub loose: bool,
}

/// How a long job stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Status {
    /// What it is doing, or has so far.
    pub message: String,
    /// The share of the work that is done, from 0 to 1, where that is known.
    pub done: Option<f64>,
}

/// The running job behind a [`Cursor`], whose methods of the same names say what these do.
pub(super) trait Rows: Send {
    fn shape(&self) -> Shape;

    fn step(&mut self) -> Result<Step>;

    /// Gives the number of results written, and whether there may be more. A job with very many
    /// results does this without making a record of each.
    fn write(&mut self, form: Form, out: &mut Vec<u8>) -> Result<(u64, bool)> {
        let (end, mut written) = (out.len() + CHUNK_SIZE, 0);
        while out.len() < end {
            match self.step()? {
                Step::Record(record) => form.write(&*record, out)?,
                Step::Working => break,
                Step::Finished => return Ok((written, false)),
            }
            written += 1;
        }
        Ok((written, true))
    }

    /// Passes over up to `count` results, if that needs no work, and says how many.
    fn skip(&mut self, _count: usize) -> usize {
        0
    }

    /// The answer that takes its place, if its work was only to prepare one and is now done.
    fn successor(&mut self) -> Option<Cursor> {
        None
    }

    /// Says whether it still has results to give.
    fn stop(&mut self) -> bool {
        false
    }

    fn total(&self) -> Option<u128> {
        None
    }

    fn sections(&self) -> Vec<Section> {
        Vec::new()
    }

    fn columns(&self) -> &[Field] {
        &[]
    }

    fn pieces(&self) -> Vec<Vec<String>> {
        Vec::new()
    }

    /// Whether the pieces are all that were given.
    fn has_every_piece(&self) -> bool {
        true
    }

    fn status(&self) -> Option<Status> {
        None
    }

    fn preview(&self) -> Result<Option<Record>> {
        Ok(None)
    }

    /// `found` is the number of results so far.
    fn notices(&self, _found: u64) -> Vec<Notice> {
        Vec::new()
    }

    fn is_success(&self, found: u64) -> bool {
        found > 0
    }
}

/// The results of a request, in order. It borrows nothing, and can be left and taken up again.
///
/// As an iterator it works until it has the next record. A front end that must stay responsive
/// calls [`step`](Self::step) or [`write`](Self::write), which take a few milliseconds at most.
pub struct Cursor {
    rows: Box<dyn Rows>,
    /// Records that were looked at ahead, and are still to be given.
    ahead: VecDeque<Record>,
    /// How many results `rows` has given.
    found: u64,
    has_ended: bool,
    is_stopped: bool,
    notices: Vec<Notice>,
}

impl Cursor {
    pub(super) fn new(rows: impl Rows + 'static) -> Self {
        let (rows, ahead, notices) = (Box::new(rows), VecDeque::new(), Vec::new());
        Self { rows, ahead, found: 0, has_ended: false, is_stopped: false, notices }
    }

    pub(super) fn with_notices(mut self, notices: impl IntoIterator<Item = Notice>) -> Self {
        self.notices.extend(notices);
        self
    }

    /// Gives the next result, or works towards it for a few milliseconds.
    pub fn step(&mut self) -> Result<Step> {
        self.ahead.pop_front().map_or_else(|| self.advance(), |record| Ok(Step::Record(record)))
    }

    fn advance(&mut self) -> Result<Step> {
        let step = if self.has_ended { Ok(Step::Finished) } else { self.rows.step() };
        self.found += u64::from(matches!(step, Ok(Step::Record(_))));
        self.has_ended = matches!(step, Ok(Step::Finished) | Err(_));
        self.hand_over();
        step
    }

    fn hand_over(&mut self) {
        if let Some(successor) = self.rows.successor() {
            self.rows = successor.rows;
            self.notices.extend(successor.notices);
        }
    }

    /// Appends the results of a few milliseconds' work, and says whether there may be more. This
    /// is much faster than a record at a time.
    pub fn write(&mut self, form: Form, out: &mut Vec<u8>) -> Result<bool> {
        self.ahead.drain(..).try_for_each(|record| form.write(&*record, out))?;
        if !std::mem::replace(&mut self.has_ended, true) {
            let (written, has_more) = self.rows.write(form, out)?;
            (self.found, self.has_ended) = (self.found + written, !has_more);
            self.hand_over();
        }
        Ok(!self.has_ended)
    }

    /// The next `count` results, or all that are left, without using them up.
    pub fn peek(&mut self, count: usize) -> Result<&[Record]> {
        while self.ahead.len() < count && !self.has_ended {
            if let Step::Record(record) = self.advance()? {
                self.ahead.push_back(record);
            }
        }
        let ahead = self.ahead.make_contiguous();
        Ok(&ahead[..count.min(ahead.len())])
    }

    /// Works towards the next result without using it up. Says whether that is settled: there is
    /// one, or there are no more.
    pub fn look_ahead(&mut self) -> Result<bool> {
        if self.ahead.is_empty()
            && let Step::Record(record) = self.advance()?
        {
            self.ahead.push_back(record);
        }
        Ok(self.has_ended || !self.ahead.is_empty())
    }

    /// Ends the work early. What was found still comes, such as the best design so far.
    pub fn stop(&mut self) {
        if !self.is_stopped && !self.has_ended {
            (self.is_stopped, self.has_ended) = (true, !self.rows.stop());
        }
    }

    /// What kind of results it has.
    pub fn shape(&self) -> Shape {
        self.rows.shape()
    }

    /// The number of results in all, if that is known yet.
    pub fn total(&self) -> Option<u128> {
        self.rows.total().or((self.has_ended && !self.is_stopped).then_some(self.found.into()))
    }

    /// The runs that the results fall into, where these are known from the start.
    pub fn sections(&self) -> Vec<Section> {
        self.rows.sections()
    }

    /// The columns that were asked for after the first.
    pub fn columns(&self) -> &[Field] {
        self.rows.columns()
    }

    /// The pieces as they were read: the faces of each block, or what each tile can be. For an
    /// anagram they are the tiles that the included words leave.
    pub fn pieces(&self) -> Vec<Vec<String>> {
        self.rows.pieces()
    }

    /// The same in one line, if the pieces could have been meant another way: blocks, or a rack
    /// with a tile of several letters.
    pub fn reading(&self) -> Option<String> {
        let pieces = self.pieces();
        let is_plain = |faces: &Vec<String>| matches!(&faces[..], [it] if it.chars().count() == 1);
        let piece = |faces: &Vec<String>| match &faces[..] {
            [face] => face.clone(),
            faces => format!("[{}]", faces.join(" ")),
        };
        let line = || format!("Read as {}", pieces.iter().map(piece).join(" "));
        (self.rows.has_every_piece() && !pieces.iter().all(is_plain)).then(line)
    }

    /// How the work stands.
    pub fn status(&self) -> Status {
        self.rows.status().unwrap_or_else(|| Status { message: "Searching".into(), done: None })
    }

    /// The best result so far, of a job that improves on one.
    pub fn preview(&self) -> Result<Option<Record>> {
        self.rows.preview()
    }

    /// What a person should know about the answer. More may come by the end.
    pub fn notices(&self) -> Vec<Notice> {
        let found = if self.has_ended { self.found } else { self.found.max(1) };
        [self.notices.clone(), self.rows.notices(found)].concat()
    }

    /// Whether the answer so far is a yes: something was found, or all that was checked is valid.
    pub fn is_success(&self) -> bool {
        self.rows.is_success(self.found)
    }
}

impl Iterator for Cursor {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Result<Record>> {
        loop {
            match self.step() {
                Ok(Step::Record(record)) => return Some(Ok(record)),
                Ok(Step::Working) => {}
                Ok(Step::Finished) => return None,
                Err(error) => return Some(Err(error)),
            }
        }
    }

    fn nth(&mut self, mut count: usize) -> Option<Result<Record>> {
        count -= self.ahead.drain(..count.min(self.ahead.len())).count();
        let skipped = self.rows.skip(count);
        self.found += skipped as u64;
        for _ in skipped..count {
            if let error @ Err(_) = self.next()? {
                return Some(error);
            }
        }
        self.next()
    }
}

impl std::fmt::Debug for Cursor {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Cursor({:?}, {} found)", self.shape(), self.found)
    }
}
