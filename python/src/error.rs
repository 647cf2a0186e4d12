//! Turns the library's errors into Python's, with options named as keyword arguments.

use pyo3::prelude::*;
use spellable::request::{RequestError, name_options};

pyo3::import_exception!(spellable.errors, Error);

pub fn raise(error: impl Into<RequestError>) -> PyErr {
    let error = error.into();
    Error::new_err((with_keywords(&error.message), error.field.as_deref().map(keyword)))
}

/// Writes the options that a message names as they are written in a call.
pub fn with_keywords(message: &str) -> String {
    name_options(message, |name, value| match value {
        Some(number) if number.parse::<u64>().is_ok() => format!("{}={number}", keyword(name)),
        Some(text) => format!("{}={text:?}", keyword(name)),
        None => format!("`{}`", keyword(name)),
    })
}

/// An option that has the name of one of Python's own words gets an underscore.
pub fn keyword(option: &str) -> String {
    format!("{option}{}", if matches!(option, "in" | "from") { "_" } else { "" })
}
