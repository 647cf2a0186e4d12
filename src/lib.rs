//! What can these pieces spell? Words from letter blocks, dice and racks of tiles.
//!
//! Open a [`Dictionary`], compile a [`Query`] into a [`Search`], and run it on any [`Source`]:
//! [`Blocks`], a [`Rack`], a [`Pattern`] or [`WornTiles`].
//!
//! ```
//! use spellable::{Blocks, Dictionary, Query, Rack, Search};
//!
//! let dictionary = Dictionary::english();
//! let search = Search::new(&dictionary, &Query { exact: true, ..Query::default() })?;
//!
//! let blocks = Blocks::new(dictionary.tiles(), ["NHLWM", "OI", "EPVSdA", "LEH"])?;
//! assert!(search.words(&blocks)?.contains(&"EVIL".to_string()));
//!
//! let rack = Rack::parse("XOBEKU?", dictionary.tiles())?;
//! assert_eq!(search.words(&rack)?, ["JUKEBOX"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Phrases`] finds several words at once, and a [`Designer`] chooses the faces of new blocks.
//! [`Field`], [`Record`] and [`Picture`] tell a result to a person or a program.
//!
//! # Glossary
//!
//! | Term | Meaning |
//! |---|---|
//! | tile | One member of an alphabet, such as `A` or the Spanish `CH`. A [`Tile`] is its code. |
//! | tile set | An alphabet with its points, its bag, and how text is read: a [`TileSet`]. |
//! | word | A run of tiles. Its *spellings* are the ways in which a list wrote it. |
//! | letter | One place in a word or a text, which needs a piece of its own. |
//! | piece | Something that shows one of its *faces*: a tile, a blank, a block or a worn tile. |
//! | blank | A piece that shows any one tile, and scores 0. |
//! | block | A piece with a few faces, each of which may hold several tiles. A die is a block. |
//! | rack | The tiles and blanks in a player's hand. |
//! | arrangement | What some pieces show when they stand in a row. |
//! | rule | A regex and a replacement that read an arrangement as a word: a [`Rule`]. |
//! | index | A word list compiled into one file, which is used in place. |
//! | dictionary | An index, with any additions and removals laid over it. |
//!
//! # Features
//!
//! `english` embeds the default dictionary. `readers` reads word lists from bytes, and `files`
//! adds paths, memory maps and manifests. `threads` builds and designs on all cores. `cli` is the
//! program. The defaults are `english` and `cli`; with none, the crate builds for WebAssembly.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(feature = "files")]
mod compile;
mod design;
mod dictionary;
mod puzzles;
mod report;
mod search;
#[cfg(test)]
#[path = "../tests/support/seeded.rs"]
mod seeded;
mod tiles;

#[cfg(feature = "files")]
pub use compile::{Build, BuildError, BuildReport, Manifest, Step};
pub use design::{
    Brief, Design, DesignError, DesignProgress, Designer, Faces, Forced, PaintedBlock,
};
pub use dictionary::{
    Dictionary, DictionaryError, EVERYDAY, IndexError, MAX_WORD_LENGTH, MAX_WORDS, Summary, Word,
};
#[cfg(feature = "readers")]
pub use dictionary::{
    Dropped, DroppedLine, Encoding, Format, ListError, ListOptions, ListProblem, ListReport,
    MAX_LINE_SIZE, MAX_LIST_SIZE, MAX_TEXT_SIZE, Reason, decode_text,
};
#[cfg(feature = "files")]
pub use dictionary::{read_text, standard_input};
pub use puzzles::{
    Mismatch, NumberNames, NumberNamesError, Sequence, SequenceError, Term, WordScore, WornError,
    WornRack, WornRacks, WornTiles,
};
pub use report::{
    Describe, Field, Group, HookList, Message, NumberRecord, Picture, Record, ScoreRecord, Value,
    Verdict, one_line, percent,
};
pub use search::blocks::{
    Arrangement, Blocks, BlocksError, Layout, Lettering, MAX_ARRANGEMENTS, MissingFace, Placed,
    Rule, Shortfall, Turns,
};
pub use search::matching::MAX_PIECES;
pub use search::phrase::{MAX_ANAGRAM_TILES, Phrase, PhraseQuery, Phrases, Progress};
pub use search::{
    Change, Diff, Found, Hooks, MAX_RACK, Offensive, Pattern, Play, Query, Rack, Results, Search,
    SearchError, Sort, Source, Span, Tally,
};
pub use tiles::{MAX_TILES, Tile, TileError, TileSet};
