//! One result of any job, which can be written for a program or shown to a person.

use std::any::Any;
use std::ops::Deref;

use serde::Serialize;

use super::drawing::Drawing;
use super::message::{RequestError, Result};
use crate::design::Design;

/// What every result can say about itself. Nothing is worked out until it is asked for.
pub trait Row: Any + Send + Sync {
    /// Appends it as one JSON value.
    fn write_json(&self, out: &mut Vec<u8>) -> Result<()>;

    /// Appends its columns with tabs between them, and no line end.
    fn write_line(&self, out: &mut Vec<u8>) -> Result<()>;

    /// Its columns, for a person.
    fn cells(&self) -> Result<Vec<String>> {
        let mut line = Vec::new();
        self.write_line(&mut line)?;
        Ok(String::from_utf8_lossy(&line).split('\t').map(String::from).collect())
    }

    /// Its short form, for a list with no room for columns.
    fn label(&self) -> Result<Label> {
        let mut cells = self.cells()?.into_iter();
        Ok(Label::new(cells.next().unwrap_or_default(), cells.next()))
    }

    /// The answer, if it answers a question with yes or no.
    fn verdict(&self) -> Option<bool> {
        None
    }

    /// Its pieces as they stand, if it has any.
    fn drawing(&self) -> Result<Option<Drawing<'_>>> {
        Ok(None)
    }
}

/// A result that borrows nothing. Its methods are those of [`Row`].
pub struct Record(Box<dyn Row>);

impl Record {
    pub(super) fn new(row: impl Row) -> Self {
        Self(Box::new(row))
    }

    /// It as JSON.
    pub fn to_json(&self) -> Result<String> {
        let mut json = Vec::new();
        self.write_json(&mut json)?;
        String::from_utf8(json).map_err(RequestError::general)
    }

    /// The design, if it is one.
    pub fn design(&self) -> Option<&Design> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl Deref for Record {
    type Target = dyn Row;

    fn deref(&self) -> &dyn Row {
        &*self.0
    }
}

impl std::fmt::Debug for Record {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Record({})", self.to_json().unwrap_or_else(|error| error.message))
    }
}

/// A result in a few characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Label {
    /// What the pieces show.
    pub shown: String,
    /// A score, a chance or the word that is meant.
    pub note: Option<String>,
    /// Whether it is a loose spelling.
    pub loose: bool,
}

impl Label {
    pub(super) fn new(shown: String, note: Option<String>) -> Self {
        Self { shown, note, loose: false }
    }
}

pub(super) fn write_json(value: &impl Serialize, out: &mut Vec<u8>) -> Result<()> {
    serde_json::to_writer(out, value).map_err(RequestError::general)
}

pub(super) fn write_text(text: impl std::fmt::Display, out: &mut Vec<u8>) -> Result<()> {
    std::io::Write::write_fmt(out, format_args!("{text}")).map_err(RequestError::general)
}

/// A result that is small enough to write out when it is made.
pub(super) struct Written {
    pub json: Vec<u8>,
    pub line: Vec<u8>,
    pub verdict: Option<bool>,
}

impl Written {
    pub fn new(json: &impl Serialize, line: impl std::fmt::Display) -> Result<Self> {
        let mut row = Self { json: Vec::new(), line: line.to_string().into(), verdict: None };
        write_json(json, &mut row.json)?;
        Ok(row)
    }

    pub fn with_verdict(self, verdict: bool) -> Self {
        Self { verdict: Some(verdict), ..self }
    }
}

impl Row for Written {
    fn write_json(&self, out: &mut Vec<u8>) -> Result<()> {
        out.extend(&self.json);
        Ok(())
    }

    fn write_line(&self, out: &mut Vec<u8>) -> Result<()> {
        out.extend(&self.line);
        Ok(())
    }

    fn verdict(&self) -> Option<bool> {
        self.verdict
    }
}
