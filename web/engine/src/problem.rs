//! What is wrong, and beside which field should the page say so?

use std::fmt::Display;

use serde::Serialize;

pub type Answer<T> = Result<T, Problem>;

/// An error, in the library's words.
#[derive(Clone, Debug, Serialize)]
pub struct Problem {
    /// The name of a form control. Without one, the search's main field is meant.
    pub field: Option<&'static str>,
    pub message: String,
}

impl<E: std::error::Error> From<E> for Problem {
    fn from(error: E) -> Self {
        Self { field: None, message: error.to_string() }
    }
}

pub trait Blame<T> {
    /// Puts any error beside this field.
    fn blame(self, field: &'static str) -> Answer<T>;
}

impl<T, E: Display> Blame<T> for Result<T, E> {
    fn blame(self, field: &'static str) -> Answer<T> {
        self.map_err(|error| Problem { field: Some(field), message: error.to_string() })
    }
}

/// Reads a field that may be left empty.
pub fn optional<T, E: Display>(
    field: &'static str,
    text: &str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Answer<Option<T>> {
    let text = text.trim();
    (!text.is_empty()).then(|| parse(text)).transpose().blame(field)
}
