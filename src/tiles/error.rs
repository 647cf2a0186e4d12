//! The errors of tile sets, each with its remedy.

use super::embedded::SETS;

/// A tile set that cannot be had, or text that its tiles cannot write.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileError {
    /// No built-in set has this name.
    #[error(
        "no tile set is named {name:?}; the built-in sets are {}",
        SETS.map(|(name, _)| name).join(", ")
    )]
    UnknownSet {
        /// The name asked for.
        name: String,
    },
    /// A line of a tile set's text is wrong.
    #[error("line {line} of the tile set: {problem}")]
    Syntax {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong, and what to write instead.
        problem: String,
    },
    /// A tile set's text lists no tile.
    #[error("the tile set has no tiles; list them by points, in lines such as `1: E12 A9 I9`")]
    NoTiles,
    /// Text holds a character that no tile shows.
    #[error("{character:?} in {text:?} is not a tile of the {set} set")]
    NotATile {
        /// The first such character.
        character: char,
        /// The text that holds it.
        text: String,
        /// The name of the tile set.
        set: String,
    },
    /// A tile set was to be used with a dictionary that has other tiles.
    #[error(
        "the {set} tiles do not fit this dictionary, which has the {index} tiles \
         (only one of them has {tile}); use a word list or an index built with the {set} tiles"
    )]
    OtherAlphabet {
        /// The name of the tile set asked for.
        set: String,
        /// The name of the dictionary's tile set.
        index: String,
        /// A tile that only one of the two has.
        tile: String,
    },
}
