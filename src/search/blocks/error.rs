//! What can go wrong with blocks, rules and turns, and what is the remedy?

use crate::search::matching::MAX_PIECES;

/// Blocks, a rule, a table of turns or a text that cannot be used, or a search past a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// A rule needs every arrangement of the blocks to be tried, and there are too many.
    #[error(
        "rule {rule:?} matches too many texts to be run backwards, so it must be tried on each \
         of {candidates} arrangements, and the limit is {limit}; \
         use fewer blocks, lower --max, or make the rule match less"
    )]
    TooManyArrangements {
        /// The rule.
        rule: String,
        /// How many arrangements the generator would make, roughly.
        candidates: String,
        /// How many it may make.
        limit: u64,
    },
    /// A rule makes too many spellings of the words.
    #[error(
        "rule {rule:?} gives too many spellings on these blocks; \
         use fewer blocks, lower --max, or make the rule match less"
    )]
    TooManyRewrites {
        /// The rule.
        rule: String,
    },
}

impl BlocksError {
    pub(super) fn invalid(kind: &'static str, text: &str, problem: impl Into<String>) -> Self {
        const LONGEST_QUOTE: usize = 60;
        let text = match text.char_indices().nth(LONGEST_QUOTE) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.into(),
        };
        Self::Invalid {
            kind,
            text,
            problem: problem.into(),
        }
    }
}
