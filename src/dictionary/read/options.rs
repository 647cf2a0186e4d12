//! What can a user say about how a word list is to be read?

use std::fmt;
use std::str::FromStr;

use super::ListProblem;
use crate::tiles::TileSet;

/// How to read a word list. The default suits most lists in English.
#[derive(Clone, Debug, Default)]
pub struct ListOptions {
    /// The tile set. Without it, an index or a listing has its own, and any other list is English.
    pub tiles: Option<TileSet>,
    /// The form of the list. Without it, the text shows the form, or is refused as ambiguous.
    pub format: Option<Format>,
    /// The encoding of text that has no byte-order mark. Without it, UTF-8.
    pub encoding: Option<Encoding>,
    /// Without `tiles`, take the alphabet from the list. Users ask for it as [`AUTO_TILES`].
    pub auto_tiles: bool,
    /// The column that holds the words.
    pub column: Option<Column>,
    /// How many lines stand above the list or its header. With it, no title is guessed.
    pub skip: Option<usize>,
    /// Map an index that is loaded by path, on the condition that `Dictionary::open` states, and
    /// do not read it into memory. It suits a process that ends after one search.
    pub mapped: bool,
}

/// The name that stands for [`ListOptions::auto_tiles`] where a tile set is named.
pub const AUTO_TILES: &str = "auto";

/// A column of a table, or a key in JSON. It parses from a number or a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// Its place, counted from 1.
    Number(std::num::NonZeroUsize),
    /// Its heading, in any case.
    Name(String),
}

impl FromStr for Column {
    type Err = ListProblem;

    fn from_str(text: &str) -> Result<Self, ListProblem> {
        match text.trim() {
            name if !name.bytes().all(|byte| byte.is_ascii_digit()) => Ok(Self::Name(name.into())),
            number => number.parse().map(Self::Number).map_err(|_| ListProblem::ColumnNumber),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

/// A form of word list. It parses from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// A word on each line, perhaps with a tab and its definition.
    Plain,
    /// Words between spaces, commas or semicolons, as `aspell expand` prints them.
    Tokens,
    /// A word, a space and its definition.
    Definitions,
    /// Entries of several words, which are run together as in a crossword.
    Phrases,
    /// A word and its count, in either order, with a space between them.
    Counts,
    /// `WORD;SCORE`, where a higher score is better.
    Crossword,
    /// Columns between commas, semicolons or bars, usually named by a header.
    Csv,
    /// Columns between tabs, usually named by a header.
    Tsv,
    /// An array of words, or an object with words as its keys.
    Json,
    /// What `spellable dict list` prints.
    Listing,
}

impl Format {
    /// Each format's name, and then the other names that it goes by.
    const NAMES: [(Self, &[&str]); 10] = [
        (Self::Plain, &["plain"]),
        (Self::Tokens, &["tokens", "aspell", "words"]),
        (Self::Definitions, &["definitions", "nwl", "collins"]),
        (Self::Phrases, &["phrases"]),
        (Self::Counts, &["counts"]),
        (Self::Crossword, &["crossword"]),
        (Self::Csv, &["csv"]),
        (Self::Tsv, &["tsv"]),
        (Self::Json, &["json", "jsonl"]),
        (Self::Listing, &["listing"]),
    ];

    pub(super) fn all_names() -> String {
        Self::NAMES.map(|(_, names)| names[0]).join(", ")
    }
}

impl FromStr for Format {
    type Err = ListProblem;

    fn from_str(name: &str) -> Result<Self, ListProblem> {
        let is_it = |known: &&str| known.eq_ignore_ascii_case(name);
        let found = Self::NAMES.into_iter().find(|(_, names)| names.iter().any(is_it));
        found.map(|(format, _)| format).ok_or_else(|| ListProblem::UnknownFormat(name.into()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize].1[0])
    }
}

/// A text encoding. It parses from the names that browsers know, such as `latin1` and `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = ListProblem;

    fn from_str(name: &str) -> Result<Self, ListProblem> {
        let find = |name: &str| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        // Python's spellings: `latin-1`, `utf16`.
        let found = find(name).or_else(|| find(&name.replace('-', "").replace("utf16", "utf-16")));
        found.map(Self).ok_or_else(|| ListProblem::UnknownEncoding(name.into()))
    }
}
