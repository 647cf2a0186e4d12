//! The cursor of any job whose results come from a plain iterator.

use super::cursor::{CHUNK_SIZE, Cursor, Form, Rows, Shape, Step};
use super::message::Result;
use super::record::{Record, Row, Written};

pub(super) struct Listed<I> {
    rows: I,
    shape: Shape,
    total: Option<u128>,
    /// The answer as a whole, if it is not just whether there is a result.
    success: Option<bool>,
    pieces: Vec<Vec<String>>,
}

impl<R: Row, I: Iterator<Item = Result<R>> + Send + 'static> Listed<I> {
    pub fn new(shape: Shape, rows: I) -> Self {
        let (least, most) = rows.size_hint();
        let total = (Some(least) == most).then_some(least as u128);
        Self { rows, shape, total, success: None, pieces: Vec::new() }
    }

    pub fn total(self, total: Option<u128>) -> Self {
        Self { total, ..self }
    }

    pub fn success(self, success: bool) -> Self {
        Self { success: Some(success), ..self }
    }

    pub fn pieces(self, pieces: Vec<Vec<String>>) -> Self {
        Self { pieces, ..self }
    }

    pub fn cursor(self) -> Cursor {
        Cursor::new(self)
    }
}

/// Rows that are all at hand. They succeed unless the verdict of one is no.
pub(super) fn all_of(shape: Shape, rows: Vec<impl Row>) -> Cursor {
    let success = rows.iter().all(|row| row.verdict() != Some(false));
    Listed::new(shape, rows.into_iter().map(Ok)).success(success).cursor()
}

/// The answer to a request for only the number of results.
pub(super) fn count(count: u128, success: bool) -> Cursor {
    let row = std::iter::once(Written::new(&count, count));
    Listed::new(Shape::Count, row).success(success).cursor()
}

impl<R: Row, I: Iterator<Item = Result<R>> + Send> Rows for Listed<I> {
    fn shape(&self) -> Shape {
        self.shape
    }

    fn step(&mut self) -> Result<Step> {
        let row = self.rows.next().transpose()?;
        Ok(row.map_or(Step::Finished, |row| Step::Record(Record::new(row))))
    }

    fn write(&mut self, form: Form, out: &mut Vec<u8>) -> Result<(u64, bool)> {
        let (end, mut written) = (out.len() + CHUNK_SIZE, 0);
        for row in &mut self.rows {
            form.write(&row?, out)?;
            written += 1;
            if out.len() >= end {
                return Ok((written, true));
            }
        }
        Ok((written, false))
    }

    fn total(&self) -> Option<u128> {
        self.total
    }

    fn pieces(&self) -> Vec<Vec<String>> {
        self.pieces.clone()
    }

    fn is_success(&self, found: u64) -> bool {
        self.success.unwrap_or(found > 0)
    }
}
