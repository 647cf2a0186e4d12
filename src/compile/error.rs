//! Why would a build fail?

use super::BuildReport;
use crate::dictionary::DictionaryError;
use crate::search::SearchError;

/// Why a build failed. Any index that it would have replaced is unchanged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// A file could not be read or written, or a list was refused.
    #[error(transparent)]
    Dictionary(#[from] DictionaryError),
    /// A filter is wrong.
    #[error(transparent)]
    Filter(#[from] SearchError),
    /// A file that would be written is also read, or written twice.
    #[error("{0} would be written over, and it is also {1}; choose another name for it")]
    Overwrite(String, &'static str),
    /// The lists name different tile sets.
    #[error("{name} has the {own} tiles, and the first list has the {first} tiles; give --tiles")]
    MixedTiles {
        /// The later list.
        name: String,
        /// Its tile set.
        own: String,
        /// The tile set of the first list.
        first: String,
    },
    /// More lines were dropped than were allowed.
    #[error(
        "{dropped} lines were dropped, and --max-dropped allows {allowed}; \
         --report FILE lists them"
    )]
    TooManyDropped {
        /// How many, not counting titles and headers.
        dropped: usize,
        /// The limit.
        allowed: usize,
        /// What had been read.
        report: Box<BuildReport>,
    },
    /// The filters and removals leave nothing.
    #[error("no words are left for {0}; loosen the filters, or remove fewer")]
    NothingLeft(String),
    /// A manifest is not TOML, or has the wrong shape.
    #[error("{0}")]
    Manifest(String),
}
