//! The errors of making or opening a dictionary, each with its remedy.

use super::build::TooManyWords;
use super::index::{IndexError, MAX_WORD_LENGTH, MAX_WORDS};
use crate::tiles::TileError;

/// Why a dictionary could not be built, opened or read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DictionaryError {
    /// The index is foreign, of another version, or damaged.
    #[error(transparent)]
    Index(#[from] IndexError),
    /// The tile set does not suit the words.
    #[error(transparent)]
    Tiles(#[from] TileError),
    /// Two dictionaries that must share an alphabet do not.
    #[error("{0} has another alphabet than {1}; build both with the same `tiles`")]
    Alphabets(String, String),
    /// A word has more than [`MAX_WORD_LENGTH`] tiles.
    #[error("{0:.20}... is longer than the limit of {MAX_WORD_LENGTH} tiles")]
    WordTooLong(String),
    /// The lists have more than [`MAX_WORDS`] entries between them.
    #[error("the lists hold more than the limit of {MAX_WORDS} words; split them")]
    TooManyWords,
    /// The text of the named file cannot be used.
    #[cfg(feature = "readers")]
    #[error("{0}: {1}")]
    List(String, super::ListError),
    /// The named file is not a tile set.
    #[error("{0}: {1}")]
    TileFile(String, TileError),
    /// The named file cannot be read.
    #[error("cannot read {0}: {1}")]
    Read(String, std::io::Error),
    /// The named file would be replaced, and it is not of the kind that is being written.
    #[error(
        "{0} would be written over, and it is not {1}; choose another name, or delete it first"
    )]
    OtherKind(String, &'static str),
    /// The named file cannot be written. If it was there before, it is unchanged.
    #[error("cannot write {0}: {1}")]
    Write(String, std::io::Error),
}

impl From<TooManyWords> for DictionaryError {
    fn from(_: TooManyWords) -> Self {
        Self::TooManyWords
    }
}

/// The start of a text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const CHARACTERS: usize = 60;
    match text.char_indices().nth(CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
