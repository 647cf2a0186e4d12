//! Errors and notices. Each says which option it is about, in words that suit any front end.
//!
//! A message names an option in backticks, with any value: `` `offensive show` ``. A front end
//! puts its own control there with [`name_options`].

use std::fmt::Display;

use serde::Serialize;

use crate::design::DesignError;
use crate::dictionary::language::LanguageError;
use crate::dictionary::{DictionaryError, IndexError};
use crate::puzzles::{NumberNamesError, SequenceError, WornError};
use crate::search::SearchError;
use crate::search::blocks::BlocksError;
use crate::tiles::TileError;

pub(super) type Result<T, E = RequestError> = std::result::Result<T, E>;

/// The field of an error in the dictionary itself, which no change to the request can mend.
const DICTIONARY: &str = "dict";

/// Why a request cannot be answered, and what to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct RequestError {
    /// The option at fault, `input` among them, or `dict` for the dictionary itself.
    pub field: Option<String>,
    /// What is wrong, and the remedy.
    pub message: String,
    /// Data that this build does not embed, and that the request needs. A front end can load it
    /// and ask again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needs: Option<&'static str>,
}

impl RequestError {
    /// An error about one option.
    pub fn new(field: &str, message: impl Display) -> Self {
        Self { field: Some(field.into()), ..Self::general(message) }
    }

    /// An error about the request as a whole.
    pub fn general(message: impl Display) -> Self {
        Self { field: None, message: message.to_string(), needs: None }
    }

    /// An error about the dictionary.
    pub fn in_dictionary(message: impl Display) -> Self {
        Self::new(DICTIONARY, message)
    }

    /// The error of a request that [`needs`](Self::needs) data.
    pub(super) fn needing(data: &'static str, message: impl Display) -> Self {
        Self { needs: Some(data), ..Self::in_dictionary(message) }
    }
}

/// Something that a person should know about an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Notice {
    /// The option that would change it, if there is one.
    pub field: Option<&'static str>,
    /// What there is to know.
    pub message: String,
}

impl Notice {
    pub(super) fn new(field: impl Into<Option<&'static str>>, message: impl Display) -> Self {
        Self { field: field.into(), message: message.to_string() }
    }
}

/// Rewrites each option that a message names. `control` gets its name, and its value if it has
/// one. Users' text, which stands in double quotes, is left alone.
///
/// ```
/// let label = |name: &str, _: Option<&str>| name.to_uppercase();
/// let message = spellable::request::name_options("\"`a`\" is hidden; give `names`", label);
/// assert_eq!(message, "\"`a`\" is hidden; give NAMES");
/// ```
pub fn name_options(message: &str, control: impl Fn(&str, Option<&str>) -> String) -> String {
    let (mut named, mut rest) = (String::new(), message);
    while let Some(start) = rest.find(['`', '"']) {
        let (before, marked) = rest.split_at(start);
        let (mark, after) = marked.split_at(1);
        let closes = |&end: &usize| !after[..end].ends_with('\\');
        let end = after.match_indices(mark).map(|(end, _)| end).find(closes);
        let inside = &after[..end.unwrap_or(0)];
        let (name, value) = inside.split_once(' ').map_or((inside, None), |(a, b)| (a, Some(b)));
        let is_name = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
        let taken = end.map_or(1, |end| end + 2);
        named += before;
        match mark == "`" && is_name && !matches!(name, "" | "spellable") {
            true => named += &control(name, value),
            false => named += &marked[..taken],
        }
        rest = &marked[taken..];
    }
    named + rest
}

/// Errors with a `field` method know their option. One that names none is about the input.
macro_rules! from_errors {
    ($($type:ty: |$error:pat_param| $field:expr,)*) => {$(
        impl From<$type> for RequestError {
            fn from(error: $type) -> Self {
                let $error = &error;
                let field: Option<&str> = $field;
                Self::new(field.unwrap_or("input"), error)
            }
        }
    )*};
}

from_errors! {
    BlocksError: |error| match error {
        BlocksError::Index(_) => Some(DICTIONARY),
        error => error.field(),
    },
    DesignError: |error| error.field(),
    WornError: |error| error.field(),
    SequenceError: |error| error.field(),
    NumberNamesError: |error| error.field(),
    TileError: |_| None,
    DictionaryError: |_| Some(DICTIONARY),
    IndexError: |_| Some(DICTIONARY),
}

impl From<SearchError> for RequestError {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Language(error) => error.into(),
            SearchError::Index(error) => error.into(),
            error => Self::new(error.field().unwrap_or("input"), error),
        }
    }
}

impl From<LanguageError> for RequestError {
    fn from(error: LanguageError) -> Self {
        match error {
            LanguageError::NotLoaded => Self::needing("language", error),
            error => Self::new(error.field().unwrap_or(DICTIONARY), error),
        }
    }
}

/// Says which option was being read when an error came.
pub(super) trait About<T> {
    fn about(self, field: &str) -> Result<T>;
}

impl<T, E: Display> About<T> for Result<T, E> {
    fn about(self, field: &str) -> Result<T> {
        self.map_err(|error| RequestError::new(field, error))
    }
}

/// An error about `field`, unless the condition holds.
pub(super) fn ensure(holds: bool, field: &str, message: impl Display) -> Result<()> {
    if holds { Ok(()) } else { Err(RequestError::new(field, message)) }
}

/// `1 word` or `2 words`.
pub(super) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
