//! The answer to a request, as `src/results.ts` reads it: in bulk as text, or a row at a time.

use serde_json::json;
use spellable::design::Design;

use spellable::request::{self, Form, Record, Step};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Result, json, text};

/// The results of a request.
#[wasm_bindgen]
pub struct Cursor {
    cursor: request::Cursor,
    /// Whether there may be more results.
    #[wasm_bindgen(readonly, js_name = hasMore)]
    pub has_more: bool,
}

impl Cursor {
    pub(crate) fn new(cursor: request::Cursor) -> Self {
        Self { cursor, has_more: true }
    }

    /// The results of a few milliseconds' work, with line ends between them.
    fn lines(&mut self, form: Form) -> Result<Vec<u8>> {
        let mut lines = Vec::with_capacity(4096);
        self.has_more = self.cursor.write(form, &mut lines)?;
        lines.pop();
        Ok(lines)
    }
}

#[wasm_bindgen]
impl Cursor {
    /// The next few records, a JSON value on each line.
    pub fn json(&mut self) -> Result<String> {
        self.lines(Form::Json).map(text)
    }

    /// What the next few results show, one on each line.
    pub fn shown(&mut self) -> Result<String> {
        self.lines(Form::Shown).map(text)
    }

    /// The next result, unless it needs more work or there is none.
    pub fn step(&mut self) -> Result<Option<Row>> {
        let step = self.cursor.step()?;
        self.has_more = !matches!(step, Step::Finished);
        Ok(if let Step::Record(record) = step { Some(Row(record)) } else { None })
    }

    /// The best result so far, of a job that improves on one.
    pub fn preview(&self) -> Result<Option<Row>> {
        Ok(self.cursor.preview()?.map(Row))
    }

    /// Its total, notices, pieces and status, as a JSON array.
    pub fn summary(&self) -> String {
        let cursor = &self.cursor;
        json(&(cursor.total(), cursor.notices(), cursor.pieces(), cursor.status()))
    }
}

/// One result.
#[wasm_bindgen]
pub struct Row(Record);

#[wasm_bindgen]
impl Row {
    /// Its record.
    pub fn json(&self) -> Result<String> {
        Ok(self.0.to_json()?)
    }

    /// Its short form, as JSON.
    pub fn label(&self) -> Result<String> {
        Ok(json(&self.0.label()?))
    }

    /// The caption and the pictures of its pieces, as JSON.
    pub fn drawing(&self) -> Result<String> {
        Ok(json(&self.0.drawing()?.map(|drawing| {
            let picture = drawing.picture();
            json!({ "caption": picture.caption(), "words": picture.pieces() })
        })))
    }

    /// The document to print, if it is a design.
    pub fn sheet(&self) -> Option<String> {
        self.0.design().map(Design::sheet_html)
    }
}
