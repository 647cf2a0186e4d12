//! What a user can say about how a word list is to be read. Whatever is said beats any guess.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::error::ListProblem;
use crate::dictionary::Dictionary;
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
    /// Words with more tiles than this are not wanted, so a Hunspell dictionary need not make them.
    pub longest: Option<usize>,
    /// The `.aff` file of a Hunspell dictionary that is given as bytes.
    pub affixes: Option<Vec<u8>>,
    /// The default dictionary, where it is not embedded. It tells English lists from others, and
    /// ordinary words from names.
    pub english: Option<Dictionary>,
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

impl Column {
    pub(super) fn is_named(&self, heading: &str) -> bool {
        matches!(self, Self::Name(name) if name.to_lowercase() == heading.to_lowercase())
    }

    /// Its place from 0, if it is given by number.
    pub(super) fn place(&self) -> Option<usize> {
        match self {
            Self::Number(number) => Some(number.get() - 1),
            Self::Name(_) => None,
        }
    }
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
    /// Words from the commonest to the rarest, with no counts.
    Ranked,
    /// The `.dic` file of a Hunspell dictionary, which is expanded by its `.aff` file.
    Hunspell,
    /// The word graph of wolges, MAGPIE and Woogles.
    Kwg,
}

impl Format {
    /// Each format's name, and then the other names that it goes by.
    const NAMES: [(Self, &[&str]); 13] = [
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
        (Self::Ranked, &["ranked"]),
        (Self::Hunspell, &["hunspell", "dic"]),
        (Self::Kwg, &["kwg"]),
    ];

    /// The name of each format.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::NAMES.into_iter().map(|(_, names)| names[0])
    }
}

impl FromStr for Format {
    type Err = ListProblem;

    fn from_str(name: &str) -> Result<Self, ListProblem> {
        let is_it = |known: &&str| known.eq_ignore_ascii_case(name);
        let found = Self::NAMES.into_iter().find(|(_, names)| names.iter().any(is_it));
        let unknown = || ListProblem::UnknownFormat(name.into(), Self::names().join(", "));
        found.map(|(format, _)| format).ok_or_else(unknown)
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

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.0.name())
    }
}

impl FromStr for Encoding {
    type Err = ListProblem;

    fn from_str(name: &str) -> Result<Self, ListProblem> {
        let find = |name: &str| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        // Python's spellings: `latin-1`, `utf16`.
        let found = find(name).or_else(|| find(&name.replace('-', "").replace("utf16", "utf-16")));
        found.map(Self).ok_or_else(|| ListProblem::UnknownEncoding(name.into()))
    }
}
