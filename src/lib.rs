//! What can these pieces spell?

#[cfg(feature = "files")]
mod compile;
mod design;
mod dictionary;
mod puzzles;
mod report;
mod search;
mod tiles;

#[cfg(feature = "files")]
pub use compile::{Build, BuildError, BuildReport, Manifest, Step};
pub use design::{
    Brief, Design, DesignError, DesignProgress, Designer, Faces, Forced, PaintedBlock,
};
#[cfg(feature = "files")]
pub use dictionary::read_text;
pub use dictionary::{
    Dictionary, DictionaryError, IndexError, MAX_WORD_LENGTH, MAX_WORDS, Summary, Word,
};
#[cfg(feature = "readers")]
pub use dictionary::{
    Dropped, DroppedLine, Encoding, Format, ListError, ListOptions, ListProblem, ListReport,
    MAX_LINE_SIZE, MAX_LIST_SIZE, MAX_TEXT_SIZE, Reason, decode_text,
};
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
    Change, Diff, EVERYDAY, Found, Hooks, MAX_RACK, Offensive, Pattern, Play, Query, Rack, Results,
    Search, SearchError, Sort, Source, Span, Tally,
};
pub use tiles::{MAX_TILES, Tile, TileError, TileSet};
