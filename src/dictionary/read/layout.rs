//! Which form does a list have? Its first lines show it, or else the user must say.

use std::path::Path;

use super::super::build::listing;
use super::lines::Lines;
use super::table::Table;
use super::text::{has_content, trim};
use super::{Format, ListError, ListProblem, MAX_LINE_SIZE};

/// How many lines are looked at.
const SAMPLE_SIZE: usize = 200;

/// A line that is neither empty nor a comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// As written, since spaces at its ends may be empty cells.
    pub text: &'a str,
    /// There is an empty row above it.
    pub follows_gap: bool,
}

/// A form of list, with all that its reader needs to know.
pub(super) enum Layout {
    Lines(Lines),
    Table(Table),
    Json,
    Listing,
}

impl Layout {
    pub fn of(text: &str, name: &str, format: Option<Format>) -> Result<Self, ListError> {
        let sample = sample(text);
        let start = trim(text);

        if format.is_none() && (start.starts_with('<') || start.starts_with("{\\rtf")) {
            return Err(ListProblem::Markup.into());
        }
        if format.map_or(start.starts_with(['[', '{']), |format| format == Format::Json) {
            return Ok(Self::Json);
        }
        let is_listing = || listing::is_listing(text.lines().take(SAMPLE_SIZE).map(trim));
        if format.map_or_else(is_listing, |format| format == Format::Listing) {
            return Ok(Self::Listing);
        }
        if let Some(line) = sample.iter().find(|line| line.text.len() > MAX_LINE_SIZE)
            && format != Some(Format::Tokens)
        {
            return Err(ListProblem::LongLine.at(line.number));
        }
        if has_stems(&sample) {
            return Err(ListProblem::Stems.into());
        }
        let table = match format {
            None | Some(Format::Phrases) => Table::detect(&sample, is_named_as_table(name))?,
            Some(Format::Crossword) => Some(Table::given(&sample, b";")),
            Some(Format::Csv) => Some(Table::given(&sample, b",;\t|")),
            Some(Format::Tsv) => Some(Table::given(&sample, b"\t")),
            Some(_) => None,
        };
        let lines = || Self::Lines(Lines::new(&sample, format.unwrap_or(Format::Plain)));
        Ok(table.map_or_else(lines, Self::Table))
    }

    /// The form that the text shows, or else one that may have been given for another list.
    pub fn own_or(text: &str, name: &str, given: Format) -> Result<Self, ListError> {
        let own = Self::of(text, name, None);
        let is_shown = match &own {
            _ if matches!(given, Format::Json | Format::Listing) => true,
            Ok(Self::Json | Self::Listing) => true,
            Ok(Self::Table(table)) => {
                table.has_header() || !mostly(&sample(text), |line| line.text.contains(' '))
            }
            Ok(Self::Lines(_)) => given == Format::Crossword,
            Err(_) => false,
        };
        if is_shown { own } else { Self::of(text, name, Some(given)) }
    }

    pub fn format(&self) -> Format {
        match self {
            Self::Lines(lines) => lines.format,
            Self::Table(table) => table.format(),
            Self::Json => Format::Json,
            Self::Listing => Format::Listing,
        }
    }

    /// A bound on the entries of the text, found before any memory is spent on them.
    pub fn most_entries(&self, text: &str) -> usize {
        let count = |separator| count(text, separator);
        match self.format() {
            Format::Tokens => b"\n \t,;".map(count).iter().sum(),
            Format::Json => count(b',').max(count(b'\n')),
            _ => count(b'\n'),
        }
    }
}

/// The first lines that hold anything.
fn sample(text: &str) -> Vec<Line<'_>> {
    let mut gap = false;
    let lines = (1..).zip(text.lines()).filter_map(|(number, text)| {
        gap |= is_empty_row(text);
        (!is_empty_row(text) && has_content(trim(text))).then(|| Line {
            number,
            text,
            follows_gap: std::mem::take(&mut gap),
        })
    });
    lines.take(SAMPLE_SIZE).collect()
}

pub(super) fn is_empty_row(text: &str) -> bool {
    trim(text).chars().all(is_padding)
}

/// Whether a spreadsheet would write this for empty cells.
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || ",;|\"".contains(c)
}

/// How often the text has a byte.
pub(super) fn count(text: &str, wanted: u8) -> usize {
    // Sums that fit a byte let the loop vectorise.
    let in_chunk = |bytes: &[u8]| bytes.iter().map(|&byte| u8::from(byte == wanted)).sum::<u8>();
    text.as_bytes().chunks(128).map(in_chunk).map(usize::from).sum()
}

/// Whether more than half of the lines pass a test.
pub(super) fn mostly<T>(lines: &[T], test: impl Fn(&T) -> bool) -> bool {
    lines.iter().filter(|line| test(line)).count() * 2 > lines.len()
}

fn is_named_as_table(name: &str) -> bool {
    let extension = Path::new(name.trim_end_matches(".gz")).extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("csv") || extension.eq_ignore_ascii_case("tsv")
}

/// A Hunspell file has a count, then lines such as `walk/DGS`. aspell's dump has no count.
fn has_stems(sample: &[Line]) -> bool {
    let is_counted = sample.first().is_some_and(|line| trim(line.text).parse::<u32>().is_ok());
    let words = sample.iter().filter_map(|line| line.text.split_whitespace().next());
    let has_flags = |word: &&str| match word.split_once('/') {
        // Unlike `and/or` and `AC/DC`.
        Some((stem, flags)) if !is_counted => {
            stem.chars().all(char::is_alphabetic)
                && stem.contains(char::is_lowercase)
                && !flags.chars().all(char::is_lowercase)
        }
        other => other.is_some(),
    };
    let flagged = words.filter(has_flags).count();
    if is_counted { flagged > 0 } else { flagged * 5 > sample.len() }
}
