//! The ways in which a brief can be wrong or impossible, each with its remedy.

use std::fmt;

use itertools::Itertools;

use super::limits::MAX_FACES;
use crate::search::blocks::BlocksError;

/// A [`Brief`](super::Brief) that cannot be used or cannot be met.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DesignError {
    /// There is no target.
    #[error("there is nothing to spell; give words or phrases")]
    NoTargets,
    /// A target, an avoided word, a kept block or a turn is wrong.
    #[error("{error}")]
    Entry {
        /// The option that gave it.
        field: &'static str,
        /// What is wrong with it.
        error: BlocksError,
    },
    /// A list cannot be read.
    #[error(transparent)]
    Text(#[from] BlocksError),
    /// A number of faces is not a number, or is out of range.
    #[error(
        "a block has 1 to {} faces; write one number, as in 6, or one for each block, as in 4,4,6 or 1..14",
        MAX_FACES
    )]
    Faces,
    /// The number of blocks is out of range, or less than the number kept.
    #[error("`blocks` must be from {fewest} to {most} here{why}")]
    BlockCount {
        /// The least that it may be.
        fewest: usize,
        /// The most that it may be.
        most: usize,
        /// What narrows the range, if anything does.
        why: &'static str,
    },
    /// There is too much of something.
    #[error("there are more than {limit} {what}, which is the limit")]
    TooMany {
        /// The option that gave it.
        field: &'static str,
        /// What there is too much of.
        what: &'static str,
        /// How many there may be.
        limit: usize,
    },
    /// Targets that all must be spelled bring avoided words with them.
    #[error(
        "no set can spell every target and avoid every word:\n  {}\n\
         drop such targets, or give `allow_forced` to put up with those words and avoid the rest",
        some_of(.0, "\n  ")
    )]
    Forced(Vec<Forced>),
    /// The kept faces spell avoided words by themselves.
    #[error("{0}; paint over a face, or give `allow_forced` to put up with that")]
    KeptOffend(Forced),
    /// The check of a finished design found an avoided word, so the design is withheld.
    #[error("the design spells the avoided word {0}; try another `seed`, and please report this")]
    FailedCheck(String),
}

impl DesignError {
    /// The option that is at fault, if one is.
    pub fn field(&self) -> Option<&'static str> {
        match self {
            Self::NoTargets | Self::Text(_) => Some("input"),
            Self::Entry { field, .. } | Self::TooMany { field, .. } => Some(field),
            Self::Faces => Some("faces"),
            Self::BlockCount { .. } => Some("blocks"),
            Self::Forced(_) => Some("avoid_word"),
            Self::KeptOffend(_) => Some("keep"),
            Self::FailedCheck(_) => None,
        }
    }

    pub(super) fn in_field(field: &'static str) -> impl Fn(BlocksError) -> Self {
        move |error| Self::Entry { field, error }
    }
}

/// A target, and the avoided words that any blocks that spell it also spell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forced {
    /// The target, as it was given; `None` if the kept blocks spell the words by themselves.
    pub target: Option<String>,
    /// The avoided words, as they were given, or with stars if they are masked.
    pub words: Vec<String>,
}

impl fmt::Display for Forced {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = some_of(&self.words, ", ");
        match &self.target {
            Some(target) => write!(f, "any blocks that spell {target} also spell {words}"),
            None => write!(f, "the kept blocks already spell {words}"),
        }
    }
}

/// The first few items, and a count of the rest.
pub(super) fn some_of(items: &[impl fmt::Display], separator: &str) -> String {
    const MOST_NAMED: usize = 8;
    let rest = items.len().checked_sub(MOST_NAMED + 1).map(|more| format!("and {} more", more + 1));
    items.iter().take(MOST_NAMED).map(ToString::to_string).chain(rest).join(separator)
}
