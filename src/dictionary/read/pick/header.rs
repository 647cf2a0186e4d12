//! Finding a table's header, and the columns that it names.
//!
//! Headings are words too, so the rest of the line and the lines around it must show that it is
//! a header, unless the user has named one of its columns.

use super::super::formats::table::Columns;
use super::super::headings::{self, is_plainly_word};
use super::super::numbers::{is_absent, is_number};
use super::super::options::{Column, ListOptions};
use super::super::text::trim;
use super::sample::{Line, case_of, mostly, usual_separator};
use super::title::TITLE_LINES;

pub(super) const SEPARATORS: &[u8] = b"\t;,|";

/// The number of the header's line, and its columns. It may have only one if the list is known to
/// be a table.
pub(super) fn find(
    sample: &[Line],
    separators: &[u8],
    is_table: bool,
    options: &ListOptions,
) -> Option<(usize, Columns)> {
    let usual = usual_separator(sample, separators);
    let places = 0..sample.len().min(if options.skip.is_some() { 1 } else { TITLE_LINES });
    let mut candidates = places.flat_map(|place| {
        let (above, line, below) = (&sample[..place], &sample[place], &sample[place + 1..]);
        let separators = usual.into_iter().chain(separators.iter().copied());
        separators.map(move |separator| Candidate { above, line, below, separator })
    });
    candidates.find_map(|it| Some((it.line.number, it.columns(is_table, options.column.as_ref())?)))
}

/// A line that may be the header.
struct Candidate<'a> {
    above: &'a [Line<'a>],
    line: &'a Line<'a>,
    below: &'a [Line<'a>],
    separator: u8,
}

impl Candidate<'_> {
    fn columns(&self, is_table: bool, column: Option<&Column>) -> Option<Columns> {
        let (separator, cells) = (self.separator, self.line.cells(self.separator));
        let [word, count, score, definition] = headings::places(&cells);
        let word = match column {
            Some(name @ Column::Name(_)) => cells.iter().position(|cell| name.is_named(cell))?,
            _ => {
                // `Name,Meaning` has a heading for the words, though not one that we know.
                let is_unnamed = definition > Some(0) && self.is_first_row() && self.stands_out();
                let word = word.or(is_unnamed.then_some(0))?;
                let is_header = match self.line.filled(separator) {
                    1 => self.heads_one_column(is_table, &cells[word]),
                    _ if cells.iter().any(is_number) => false,
                    _ if count.or(score).or(definition).is_some() => !self.follows_a_row(),
                    // ANSWER and its definition, in a list that has no header.
                    _ if word == 0 && !self.stands_out() && !is_plainly_word(&cells[0]) => false,
                    _ => {
                        self.is_first_row()
                            && cells.iter().all(|cell| cell.split(' ').count() < 3)
                            && mostly(self.below, |line| line.filled(separator) > 1)
                    }
                };
                is_header.then(|| column.and_then(Column::place).unwrap_or(word))?
            }
        };
        let is_other = |&place: &usize| place != word;
        let [count, score] =
            [count, score].map(|it| it.filter(is_other).filter(|&it| self.has_numbers(it)));
        Some(Columns {
            separator,
            header: Some(cells),
            word,
            count: count.or(score),
            definition: definition.filter(is_other),
            has_scores: count.is_none() && score.is_some(),
            is_certain: column.is_some(),
        })
    }

    fn heads_one_column(&self, is_table: bool, heading: &str) -> bool {
        let Self { above, line, below, separator } = *self;
        let is_title = |above: &Line| {
            trim(above.text).contains([' ', '=', '`']) || line.follows_gap && case_of(above.text).0
        };
        let is_padded = |line: &Line| trim(line.text).as_bytes().contains(&separator);
        (is_table || is_padded(line) && below.iter().all(is_padded))
            && (is_plainly_word(heading) || self.stands_out())
            && above.iter().all(is_title)
            && !mostly(below, |line| SEPARATORS.iter().any(|&it| line.filled(it) > 1))
            && usual_separator(&[*line], SEPARATORS).is_none_or(|own| own == separator)
    }

    /// Whether its case is not that of the rows.
    fn stands_out(&self) -> bool {
        let case = |line: &Line| case_of(&line.cells(self.separator)[0]);
        !self.below.is_empty() && !mostly(self.below, |row| case(row) == case(self.line))
    }

    fn is_first_row(&self) -> bool {
        self.above.iter().all(|line| line.filled(self.separator) < 2)
    }

    fn follows_a_row(&self) -> bool {
        let mut rows = self.above.iter().map(|line| line.cells(self.separator));
        rows.any(|row| row.iter().any(is_number) && row.iter().all(|cell| !cell.contains(' ')))
    }

    /// A column such as `frequency: high` is ignored, and does not cost its rows their words.
    fn has_numbers(&self, place: usize) -> bool {
        let is_text = |cell: &str| !is_absent(cell) && !is_number(cell);
        !mostly(self.below, |line| line.cells(self.separator).get(place).is_some_and(is_text))
    }
}
