//! What can these pieces spell? Words from letter blocks, dice and racks of tiles.
//!
//! Open a [`Dictionary`], compile a [`Query`] into a [`Search`], and run it on any [`Source`]:
//! [`Blocks`], a [`Rack`], a [`Pattern`](search::Pattern) or [`WornTiles`].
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
//! [`Phrases`] finds several words at once, and a [`Designer`](design::Designer) chooses the faces
//! of new blocks. [`report`] tells a result to a person or a program. The module `request` has
//! every job as the program and the packages run it, with the same options and defaults.
//!
//! # Glossary
//!
//! | Term | Meaning |
//! |---|---|
//! | tile | One member of an alphabet, such as `A` or the Spanish `CH`. A [`Tile`](tiles::Tile) is its code. |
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
//! `english` embeds the default dictionary. `readers` reads word lists from bytes and answers
//! requests, and `files` adds paths and memory maps. `threads` builds and designs on all cores.
//! `cli` is the program. The defaults are `english` and `cli`; with none, the crate builds for
//! WebAssembly.

#![cfg_attr(not(feature = "readers"), allow(dead_code, reason = "parts serve only requests"))]

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(feature = "files")]
pub mod compile;
pub mod design;
pub mod dictionary;
pub mod puzzles;
pub mod report;
#[cfg(feature = "readers")]
pub mod request;
pub mod search;
#[cfg(test)]
#[path = "../tests/support/seeded.rs"]
mod seeded;
pub mod tiles;

#[cfg(feature = "files")]
pub use compile::Build;
pub use dictionary::Dictionary;
pub use puzzles::{NumberNames, Sequence, WordScore, WornTiles};
pub use search::blocks::{Blocks, Lettering, Rule, Turns};
pub use search::phrase::{PhraseQuery, Phrases};
pub use search::{Query, Rack, Search, Sort, Source};
pub use tiles::TileSet;
