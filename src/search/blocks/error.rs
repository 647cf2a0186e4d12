//! What can go wrong with blocks, rules and turns, each with its remedy.

use super::limits::{MAX_ARRANGEMENTS, MOST_RULES};
use crate::dictionary::{IndexError, excerpt};
use crate::search::matching::MAX_PIECES;

/// Blocks, a rule, a table of turns or a text that cannot be used, or a search past a limit.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BlocksError {
    /// The set has no block.
    #[error("there are no blocks; write each as its faces, such as NHLW or A,B,QU")]
    NoBlocks,
    /// The set has more than [`MAX_PIECES`] blocks.
    #[error("there are more than {MAX_PIECES} blocks, which is the limit")]
    TooManyBlocks,
    /// A block, a rule, a turn or a text is wrong.
    #[error("{kind} {text:?}: {problem}")]
    Invalid {
        /// Which of those it is.
        kind: &'static str,
        /// How it was written, cut short if it is long.
        text: String,
        /// What is wrong, and what to write instead.
        problem: String,
    },
    /// The blocks cannot show a text.
    #[error("{}", .0.reason)]
    Shortfall(Shortfall),
    /// A line of a file is wrong.
    #[error("line {line}: {error}")]
    Line {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong with it.
        error: Box<BlocksError>,
    },
    /// Faces of several letters overlap so much that the ways to use them cannot all be tried.
    #[error(
        "there are too many ways to cut the text into these faces; \
         use a shorter text, or fewer faces of several letters"
    )]
    TooManyCuts,
    /// There are more than [`MAX_ARRANGEMENTS`] arrangements to try.
    #[error(
        "that means trying more than {MAX_ARRANGEMENTS} arrangements, which is the limit; \
         use fewer blocks, or lower `max`"
    )]
    TooManyArrangements,
    /// A rule has to be tried on more than [`MAX_ARRANGEMENTS`] arrangements.
    #[error(
        "rule {rule:?} matches too many texts to be run backwards from the words, and trying it \
         on every arrangement passes the limit of {MAX_ARRANGEMENTS}; use fewer blocks, lower \
         `max`, or make the rule match less, as with {{1,3}} for +"
    )]
    RuleTooBroad {
        /// The rule.
        rule: String,
    },
    /// A file of rules has none.
    #[error("there are no rules; write one a line, such as ph=>f")]
    NoRules,
    /// There are too many rules.
    #[error("there are more than {MOST_RULES} rules, which is the limit")]
    TooManyRules,
    /// A text or a search has too many respellings to try.
    #[error("there are too many ways to respell that; use a shorter text, or fewer rules")]
    TooManyRespellings,
    /// Sounds were asked of blocks in another language.
    #[error(
        "sounds are known only for English words, and these are {set} tiles; leave out `sounds`, and write a `rule` instead"
    )]
    SoundsNeedEnglish {
        /// The name of the tile set.
        set: String,
    },
    /// Some bytes are not the file of pronunciations.
    #[error(
        "this is not the file of pronunciations, or it is damaged; get pronunciations.txt again"
    )]
    NotPronunciations,
    /// The index is damaged.
    #[error(transparent)]
    Index(#[from] IndexError),
    /// A rule makes too many spellings of the words.
    #[error(
        "rule {rule:?} gives too many spellings on these blocks; \
         use fewer blocks, lower `max`, or make the rule match less"
    )]
    TooManyRewrites {
        /// The rule.
        rule: String,
    },
}

/// Why blocks cannot show a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// The reason, such as `B, O and O need 3 blocks, but are only on blocks 1 and 15`.
    pub reason: String,
    /// Faces that, once painted, would let the blocks show it.
    pub missing: Vec<MissingFace>,
    /// Whether it is enough to let the blocks stand upside down, so that a 6 is a 9.
    pub turning_is_enough: bool,
}

/// One face of a [`Shortfall`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MissingFace {
    /// The face, in capitals; `-` for an empty one.
    pub face: String,
    /// A block that could take it, from 0, or `None` if it needs a new block.
    pub block: Option<usize>,
}

impl BlocksError {
    /// The option that is at fault, by its name in a request.
    pub fn field(&self) -> Option<&'static str> {
        Some(match self {
            Self::Line { error, .. } => return error.field(),
            Self::NoBlocks | Self::TooManyBlocks | Self::Invalid { kind: "block", .. } => "input",
            Self::Shortfall(_) | Self::Invalid { kind: "text", .. } => "spell",
            Self::Invalid { kind: "turn" | "table of turns", .. } => "turn_table",
            Self::Invalid { kind: "rule", .. }
            | Self::RuleTooBroad { .. }
            | Self::TooManyRewrites { .. }
            | Self::NoRules
            | Self::TooManyRules => "rule",
            Self::TooManyArrangements => "max",
            Self::SoundsNeedEnglish { .. } | Self::NotPronunciations => "sounds",
            Self::Invalid { .. }
            | Self::TooManyCuts
            | Self::TooManyRespellings
            | Self::Index(_) => return None,
        })
    }

    /// The shortfall, if that is all that is wrong, or else the error itself.
    pub fn into_shortfall(self) -> Result<Shortfall, Self> {
        match self {
            Self::Shortfall(shortfall) => Ok(shortfall),
            other => Err(other),
        }
    }

    pub(crate) fn invalid(kind: &'static str, text: &str, problem: impl Into<String>) -> Self {
        Self::Invalid { kind, text: excerpt(text), problem: problem.into() }
    }
}
