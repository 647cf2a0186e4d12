//! What can go wrong in a search, and what is the remedy?

use super::blocks::BlocksError;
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
    /// A filter needs an attribute that the dictionary lacks.
    #[error("{dictionary} has no {attribute}; use a list that has, or leave out that filter")]
    Lacks {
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
    /// Text has a character that is no tile.
    #[error(transparent)]
    Tiles(#[from] TileError),
    /// The blocks or their rules cannot be searched.
    #[error(transparent)]
    Blocks(#[from] BlocksError),
}

impl SearchError {
    pub(super) fn lacks(dictionary: &Dictionary, attribute: &'static str) -> Self {
        Self::Lacks { dictionary: dictionary.name().into(), attribute }
    }

    #[cold]
    pub(crate) fn invalid(what: &'static str, text: &str, problem: impl ToString) -> Self {
        Self::Invalid { what, text: excerpt(text), problem: problem.to_string() }
    }
}
