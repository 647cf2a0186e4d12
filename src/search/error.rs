//! The errors of a search, each with its remedy and the option that it is about.

use super::blocks::BlocksError;
use crate::dictionary::language::LanguageError;
use crate::dictionary::{Dictionary, DictionaryError, IndexError, excerpt};
use crate::tiles::TileError;

/// Why a search could not be set up or run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// A rack, pattern, range or regex is written wrongly, or is past a limit.
    #[error("{what} {text:?}: {problem}")]
    Invalid {
        /// What the text was meant to be.
        what: &'static str,
        /// The text, or the start of a long one.
        text: String,
        /// What is wrong, and what to write instead.
        problem: String,
    },
    /// An option's value cannot be used.
    #[error("{problem}")]
    Option {
        /// The option, by its name in a request.
        field: &'static str,
        /// What is wrong, and what to do instead.
        problem: String,
    },
    /// Pieces or a pattern were read with tiles of another alphabet than the dictionary's.
    #[error(
        "the input was read with another alphabet; read it with the dictionary's {tiles} tiles"
    )]
    OtherAlphabet {
        /// The name of the dictionary's tile set.
        tiles: String,
    },
    /// A filter needs an attribute that the dictionary lacks.
    #[error("{dictionary} has no {attribute}; use a list that has, or leave out `{field}`")]
    #[non_exhaustive]
    Lacks {
        /// The filter, by its name in a request.
        field: &'static str,
        /// The dictionary's name.
        dictionary: String,
        /// What it lacks.
        attribute: &'static str,
    },
    /// The index is damaged.
    #[error(transparent)]
    Index(#[from] IndexError),
    /// A second dictionary does not suit the first.
    #[error(transparent)]
    Dictionary(#[from] DictionaryError),
    /// Sayings or a model of word order cannot be had.
    #[error(transparent)]
    Language(#[from] LanguageError),
    /// Text has a character that is no tile.
    #[error(transparent)]
    Tiles(#[from] TileError),
    /// The blocks or their rules cannot be searched.
    #[error(transparent)]
    Blocks(#[from] BlocksError),
}

impl SearchError {
    /// The option at fault, by its name in a request, where that is known. What is searched for,
    /// such as a rack, is `input`.
    pub fn field(&self) -> Option<&'static str> {
        match self {
            Self::Option { field, .. } | Self::Lacks { field, .. } => Some(field),
            Self::Invalid { what: what @ ("pattern" | "regex"), .. } => Some(what),
            Self::Invalid { what: "rack" | "word" | "text" | "points", .. } => Some("input"),
            Self::OtherAlphabet { .. } => Some("tiles"),
            Self::Language(error) => error.field(),
            _ => None,
        }
    }

    /// Blames an option, for a caller that knows where the text came from. A damaged index is no
    /// option's fault, and stays as it is.
    #[must_use]
    pub fn at(self, field: &'static str) -> Self {
        match self {
            Self::Index(_) | Self::Language(LanguageError::NotLoaded) => self,
            _ if self.field() == Some(field) => self,
            _ => Self::option(field, self),
        }
    }

    #[cold]
    pub(crate) fn option(field: &'static str, problem: impl ToString) -> Self {
        Self::Option { field, problem: problem.to_string() }
    }

    pub(super) fn lacks(
        dictionary: &Dictionary,
        field: &'static str,
        attribute: &'static str,
    ) -> Self {
        Self::Lacks { field, dictionary: dictionary.name().into(), attribute }
    }

    #[cold]
    pub(crate) fn invalid(what: &'static str, text: &str, problem: impl ToString) -> Self {
        Self::Invalid { what, text: excerpt(text), problem: problem.to_string() }
    }
}
