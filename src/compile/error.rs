//! The reasons that a build fails, each with a remedy.

use super::report::BuildReport;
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
    #[error("{name} has the {own} tiles, and the first list has the {first} tiles; give `tiles`")]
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
        "{dropped} lines were dropped, and `max_dropped` allows {allowed}; \
         `report FILE` lists them"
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
    /// A list for this option was refused.
    #[error("{1}; options apply only to the main lists, so build an index of it to give as `{0}`")]
    Join(&'static str, Box<BuildError>),
    /// The named list has no values for this option.
    #[error("{0} has no {1}; {remedy}", remedy = for_empty_join(.1))]
    NothingToJoin(String, &'static str),
    /// The named corpus teaches nothing.
    #[error("{0} has none of the list's words; give plain text in the list's language")]
    EmptyCorpus(String),
}

fn for_empty_join(option: &str) -> &'static str {
    match option {
        "counts" => {
            "if it is commonest first, build an index of it with `format ranked`, and give that"
        }
        _ => "give a list that has them",
    }
}

impl BuildError {
    /// The option that is at fault, or that would settle the matter.
    pub fn field(&self) -> Option<&'static str> {
        match self {
            Self::Dictionary(DictionaryError::List(_, error)) => error.problem.field(),
            Self::Dictionary(DictionaryError::Tiles(_) | DictionaryError::TileFile(..))
            | Self::MixedTiles { .. } => Some("tiles"),
            Self::Filter(error) => error.field(),
            Self::TooManyDropped { .. } => Some("max_dropped"),
            Self::Join(option, _) | Self::NothingToJoin(_, option) => Some(option),
            Self::EmptyCorpus(_) => Some("corpus"),
            _ => None,
        }
    }
}
