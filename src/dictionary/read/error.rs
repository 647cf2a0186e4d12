//! Why would a list be refused, and what would help?

use std::fmt;

use super::super::MAX_WORDS;
use super::super::build::listing::BadLine;
use super::{Format, MAX_LINE_SIZE};
use crate::tiles::TileError;

/// A problem with a user's file, and where it is.
#[derive(Debug, thiserror::Error)]
pub struct ListError {
    /// The line that shows the problem, counted from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub problem: ListProblem,
}

/// What is wrong with a user's file. Each message gives the remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ListProblem {
    /// The file, or what it unpacks to, has more bytes than this.
    #[error("it holds more than the limit of {} MiB; split it", .0 >> 20)]
    TooLarge(usize),
    /// The list has more than [`MAX_WORDS`] lines or items.
    #[error("it has more than the limit of {MAX_WORDS} lines or words; split it")]
    TooManyWords,
    /// A line has more than [`MAX_LINE_SIZE`] bytes.
    #[error(
        "the line is longer than the limit of {} MiB; if it holds many words, give --format tokens",
        MAX_LINE_SIZE >> 20
    )]
    LongLine,
    /// The file starts as gzip, and cannot be unpacked.
    #[error("it is damaged gzip ({0}); fetch or pack it again")]
    Gzip(std::io::Error),
    /// The bytes of a list are not in this encoding.
    #[error(
        "this is not {0} text; name the list's encoding, as in --encoding latin1, \
         or save it as UTF-8"
    )]
    Encoding(&'static str),
    /// The bytes of a file that has no choice of encoding are not Unicode.
    #[error("this is not UTF-8 text; save the file as UTF-8")]
    NotUnicode,
    /// A list holds bytes that no text does.
    #[error(
        "it is neither text nor a sound index; build an index again with `spellable dict build`, \
         save a document as text or CSV, or give --encoding utf-16le if that is what it is"
    )]
    Binary,
    /// The file is an archive or a document of this kind, which has this remedy.
    #[error("it is {0}, not text; {1}")]
    Container(&'static str, &'static str),
    /// A column's number is 0, or empty.
    #[error("give a column by its heading, or by its number counted from 1")]
    ColumnNumber,
    /// The file is HTML, XML or RTF.
    #[error("it is a web page or a formatted document, not a word list; save it as plain text")]
    Markup,
    /// The file holds the stems of a spelling checker.
    #[error(
        "it is a Hunspell or aspell dictionary, of stems with flags; expand it with \
         `aspell dump master | aspell expand` (or `unmunch`, for English), \
         and read the result with --format tokens"
    )]
    Stems,
    /// Most lines have this separator, and nothing says what the columns are.
    #[error(
        "most lines have {0:?} in them, and no header names a `word` column; add one, \
         or give --format csv to take the first column or --format tokens to take every word"
    )]
    UnknownColumns(char),
    /// A quoted cell runs on over other rows.
    #[error("a quotation mark is not closed; close it, or remove it")]
    OpenQuote,
    /// A number may have decimals or thousands.
    #[error(
        "{0} may be a fraction or a number with thousands; \
         save the numbers without thousands separators, or not with three decimals"
    )]
    AmbiguousNumber(String),
    /// The text starts as JSON and is not.
    #[error("it is not valid JSON ({0}); mend it, or give --format plain if it is not JSON")]
    Json(String),
    /// The JSON has lists under its keys, so either could be the words.
    #[error(
        "{0:?} holds a list, so it is not clear which are the words; \
         give an array of words, or an object with words as its keys"
    )]
    JsonShape(String),
    /// A line of a listing is wrong.
    #[error("{0}")]
    Listing(String),
    /// A listing has another alphabet than the tile set that was given.
    #[error(transparent)]
    Tiles(TileError),
    /// There is nothing to keep.
    #[error("it has no words")]
    NoWords,
    /// Most lines have spaces, as this one has.
    #[error(
        "most lines have spaces, as in {0:?}; say what they hold with --format tokens \
         (every word, as from aspell), definitions (a word, then its meaning), \
         counts (a word and a number) or phrases (one entry, run together)"
    )]
    MostlySpaces(String),
    /// Most rows or items do not have the shape that the list promises, as this one does not.
    #[error(
        "most rows have a missing word, a bad number or an extra cell, as in {0:?}; name the \
         columns `word`, `count` or `definition`, and quote any cell that has a separator in it"
    )]
    MostlyMalformed(String),
    /// Most lines cannot be kept.
    #[error("most of it is not words of the {set} tiles, such as {example:?}; {}", remedy(.better))]
    MostlyUnplayable {
        /// The tile set that was used.
        set: String,
        /// One of the lines.
        example: String,
        /// A built-in tile set that fits the list.
        better: Option<&'static str>,
    },
    /// No tile set was given, and most words have letters that English lacks.
    #[error(
        "most of its words, such as {example:?}, have letters that the english tiles lack; \
         give --tiles {}, or --tiles english to drop the accents",
        better.unwrap_or("with the list's language")
    )]
    MostlyFolded {
        /// One of the words.
        example: String,
        /// A built-in tile set that fits the list.
        better: Option<&'static str>,
    },
    /// No [`Format`] has this name.
    #[error("no format is named {0:?}; the formats are {all}", all = Format::all_names())]
    UnknownFormat(String),
    /// No [`Encoding`](super::Encoding) has this name.
    #[error("no encoding is named {0:?}; try utf-8, utf-16le, latin1, latin2 or windows-1250")]
    UnknownEncoding(String),
}

fn remedy(better: &Option<&str>) -> String {
    match better {
        Some(name) => format!("give --tiles {name}"),
        None => "name its language with --tiles, or its form with --format".into(),
    }
}

impl ListProblem {
    pub(super) fn at(self, line: usize) -> ListError {
        ListError { line: Some(line), problem: self }
    }
}

impl From<ListProblem> for ListError {
    fn from(problem: ListProblem) -> Self {
        Self { line: None, problem }
    }
}

impl From<BadLine> for ListError {
    fn from(BadLine(line, problem): BadLine) -> Self {
        ListProblem::Listing(problem).at(line)
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.problem),
            None => self.problem.fmt(f),
        }
    }
}
