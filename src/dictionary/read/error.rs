//! The reasons for refusing a user's file, each with a remedy.

use std::fmt;

use crate::dictionary::MAX_WORDS;
use crate::dictionary::build::listing::BadLine;
use crate::tiles::TileError;

/// A problem with a user's file, and where it is.
#[derive(Debug, thiserror::Error)]
pub struct ListError {
    /// The line that shows the problem, counted from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub problem: ListProblem,
}

/// What is wrong with a user's file. Each message gives the remedy. Columns are counted from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ListProblem {
    /// The file, or what it unpacks to, has more bytes than this.
    #[error("it holds more than the limit of {} MiB; split it", .0 >> 20)]
    TooLarge(usize),
    /// The list has more than [`MAX_WORDS`] lines or items.
    #[error("it has more than the limit of {MAX_WORDS} lines or words; split it")]
    TooManyWords,
    /// A Hunspell dictionary has more than [`MAX_WORDS`] forms. Those up to this length would fit.
    #[error(
        "it expands to more than the limit of {MAX_WORDS} words; \
         build an index of the shorter ones, with `max {0}`"
    )]
    TooManyForms(usize),
    /// A line has more than [`MAX_LINE_SIZE`](crate::dictionary::MAX_LINE_SIZE) bytes.
    #[error(
        "the line is longer than the limit of 1 MiB; if it has many words, give `format tokens`"
    )]
    LongLine,
    /// The file starts as gzip, and cannot be unpacked.
    #[error("it is damaged gzip ({0}); fetch or pack it again")]
    Gzip(std::io::Error),
    /// The bytes of a list are not in this encoding.
    #[error(
        "this is not {0} text; name the list's encoding, as in `encoding latin1`, \
         or save it as UTF-8"
    )]
    Encoding(&'static str),
    /// The bytes of a file that has no choice of encoding are not Unicode.
    #[error("this is not UTF-8 text; save the file as UTF-8")]
    NotUnicode,
    /// A list holds bytes that no text does.
    #[error(
        "it is neither text nor a sound index; give `encoding utf-16le` or `format kwg` if that is \
         what it is, or build an index again with `spellable dict build`"
    )]
    Binary,
    /// The file is an archive or a document of this kind, which has this remedy.
    #[error("it is {0}, not text; {1}")]
    Container(&'static str, &'static str),
    /// The file is HTML, XML or RTF.
    #[error("it is a web page or a formatted document, not a word list; save it as plain text")]
    Markup,
    /// A Hunspell dictionary lacks this file.
    #[error(
        "a Hunspell dictionary needs {0} beside it; name a .dic file that has one, \
         or give `format plain` if this is only a list of words"
    )]
    NoAffixes(String),
    /// The `.aff` file of a Hunspell dictionary is wrong.
    #[error("in its .aff file, {0}")]
    Affixes(Box<ListError>),
    /// A word graph is damaged in this way.
    #[error("it is not a sound word graph, as {0}; fetch or compile it again")]
    Graph(&'static str),
    /// A word graph is not for this tile set.
    #[error("a word graph does not name its language, and this is not {0}; name it with `tiles`")]
    GraphLanguage(String),
    /// Most lines have a separator, and nothing says what the columns are.
    #[error(
        "most lines have {} in them, and no header says which are the words; \
         give `column {column}`{}",
        name_of(*.separator),
        if *.all_are_words { ", or `format tokens` to take every word" } else { "" }
    )]
    UnknownColumns {
        /// What stands between the columns.
        separator: char,
        /// The first that holds words.
        column: usize,
        /// Whether none holds numbers.
        all_are_words: bool,
    },
    /// The column that was asked for is not there.
    #[error(
        "it has no column {0:?}; give `column` a heading or a number from a line such as {1:?}, \
         and `skip` any long title"
    )]
    NoSuchColumn(String, String),
    /// A column's number is 0, or empty.
    #[error("give a column by its heading, or by its number counted from 1")]
    ColumnNumber,
    /// A line reads as words, and stands apart as a title does.
    #[error("{0:?} may be a title; give `skip {1}` to pass over it, or `skip 0` to read it")]
    MaybeTitle(String, usize),
    /// A quoted cell runs on over other rows.
    #[error("a quotation mark is not closed; close it, or remove it")]
    OpenQuote,
    /// A number may have decimals or thousands.
    #[error(
        "{number} may be a fraction or a number with thousands; save the numbers without \
         thousands separators or three decimals, or give `column {column}` to read the words alone"
    )]
    AmbiguousNumber {
        /// As it is written.
        number: String,
        /// Where the words are.
        column: usize,
    },
    /// The text starts as JSON and is not.
    #[error("it is not valid JSON ({0}); mend it, or give `format plain` if it is not JSON")]
    Json(String),
    /// The JSON has lists under its keys, so either could be the words.
    #[error(
        "{0:?} holds a list, so it is not clear which are the words; \
         give `column {0}` to read that list, or `column 1` to read the keys"
    )]
    JsonShape(String),
    /// A line of a listing or an `.aff` file is wrong.
    #[error("{0}")]
    Syntax(String),
    /// A listing has another alphabet than the tile set that was given.
    #[error(transparent)]
    Tiles(TileError),
    /// There is nothing to keep.
    #[error("it has no words")]
    NoWords,
    /// Most lines have spaces, as this one has.
    #[error("most lines have spaces, as in {0:?}; {remedy}", remedy = for_spaces(.0))]
    MostlySpaces(String),
    /// Most rows or items do not have the shape that the list promises.
    #[error(
        "most rows have a missing word, a bad number or an extra cell, as in {example:?}; \
         say where the words are, as in `column {column}`"
    )]
    MostlyMalformed {
        /// One of the rows.
        example: String,
        /// Where the words seem to be.
        column: String,
    },
    /// Most lines cannot be kept.
    #[error(
        "most of it is not words of the {set} tiles, such as {example:?}; {}",
        for_unplayable(.example, .better)
    )]
    MostlyUnplayable {
        /// The tile set that was used.
        set: String,
        /// One of the lines.
        example: String,
        /// A built-in tile set that fits the list, or `auto`, if the lines have other letters.
        better: Option<&'static str>,
    },
    /// No tile set was given, and the list is not English.
    #[error(
        "it does not look like English, and words such as {example:?} have other letters; \
         give `tiles {better}`, or `tiles english` to drop the accents"
    )]
    NotEnglish {
        /// One of the words.
        example: String,
        /// A built-in tile set that fits the list, or `auto`.
        better: &'static str,
    },
    /// No format has this name. The formats have these.
    #[error("no format is named {0:?}; the formats are {1}")]
    UnknownFormat(String, String),
    /// No encoding has this name.
    #[error("no encoding is named {0:?}; try utf-8, utf-16le, latin1, latin2 or windows-1250")]
    UnknownEncoding(String),
}

fn name_of(separator: char) -> &'static str {
    match separator {
        '\t' => "tabs",
        ',' => "commas",
        ';' => "semicolons",
        _ => "bars",
    }
}

fn for_spaces(example: &str) -> &'static str {
    match example.starts_with(|c: char| c.is_ascii_digit()) {
        true => "give `format counts` if the numbers are counts, or else `column 2`",
        false => {
            "say what they hold with `format tokens` (every word, as from aspell), definitions \
             (a word, then its meaning), counts (a word and a number) or phrases (one entry)"
        }
    }
}

fn for_unplayable(example: &str, better: &Option<&str>) -> String {
    match better {
        _ if example.contains('/') => {
            "if it is a Hunspell dictionary, give its .dic file, with the .aff beside it".into()
        }
        Some(name) => format!("give `tiles {name}`"),
        None if example.contains(['-', '\'', '’']) => {
            "give `format phrases` to keep those".into()
        }
        None => "say where the words are with `column`, or name its form with `format`".into(),
    }
}

impl ListProblem {
    /// The option that is at fault, or that would settle the matter.
    pub fn field(&self) -> Option<&'static str> {
        Some(match self {
            Self::TooManyForms(_) => "max",
            Self::Encoding(_) | Self::UnknownEncoding(_) => "encoding",
            Self::LongLine | Self::MostlySpaces(_) | Self::UnknownFormat(..) => "format",
            Self::MaybeTitle(..) => "skip",
            Self::GraphLanguage(_)
            | Self::Tiles(_)
            | Self::NotEnglish { .. }
            | Self::MostlyUnplayable { better: Some(_), .. } => "tiles",
            Self::UnknownColumns { .. }
            | Self::NoSuchColumn(..)
            | Self::ColumnNumber
            | Self::AmbiguousNumber { .. }
            | Self::JsonShape(_)
            | Self::MostlyMalformed { .. } => "column",
            _ => return None,
        })
    }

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
        ListProblem::Syntax(problem).at(line)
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
