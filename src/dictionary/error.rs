//! What can go wrong in making or opening a dictionary?

use super::index::IndexError;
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
    #[error("{0} has another alphabet than {1}; build both with the same --tiles")]
    Alphabets(String, String),
}
