//! The first lines of a list, from which its form is judged.

use csv::StringRecord;

use super::super::formats::table::cells;
use super::super::text::{Excerpt, has_cells, is_padding, trim};

/// How many lines are looked at.
pub(super) const SAMPLE_SIZE: usize = 200;

/// A line that is neither empty nor a comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// As written, since spaces at its ends may be empty cells.
    pub text: &'a str,
    /// There is an empty row above it.
    pub follows_gap: bool,
}

impl Line<'_> {
    pub fn cells(&self, separator: u8) -> StringRecord {
        cells(self.text, separator)
    }

    /// How many of its cells hold something.
    pub fn filled(&self, separator: u8) -> usize {
        self.cells(separator).iter().filter(|cell| !cell.is_empty()).count()
    }

    pub fn has_space(&self) -> bool {
        trim(self.text).contains(' ')
    }
}

pub(super) fn sample(body: Excerpt<'_>) -> Vec<Line<'_>> {
    let mut gap = false;
    let lines = body.lines().filter_map(|(number, text)| {
        gap |= trim(text).chars().all(is_padding);
        has_cells(text).then(|| Line { number, text, follows_gap: std::mem::take(&mut gap) })
    });
    lines.take(SAMPLE_SIZE).collect()
}

/// Whether more than half of the lines pass a test.
pub(super) fn mostly<T>(lines: &[T], test: impl Fn(&T) -> bool) -> bool {
    lines.iter().filter(|line| test(line)).count() * 2 > lines.len()
}

/// The separator that comes first in half of the lines or more.
pub(super) fn usual_separator(sample: &[Line], separators: &[u8]) -> Option<u8> {
    let first = |line: &Line| trim(line.text).bytes().find(|byte| separators.contains(byte));
    let lines_with = |separator| sample.iter().filter(|it| first(it) == Some(separator)).count();
    let separator = separators.iter().copied().max_by_key(|&separator| lines_with(separator))?;
    (lines_with(separator) * 2 >= sample.len().max(1)).then_some(separator)
}

/// Whether the first word of a text has capitals, and whether it has small letters.
pub(super) fn case_of(text: &str) -> (bool, bool) {
    let word = text.split(is_padding).find(|word| word.contains(char::is_alphabetic));
    let word = word.unwrap_or_default();
    (word.contains(char::is_uppercase), word.contains(char::is_lowercase))
}
