//! Finding the columns of a table that has no header: the word, then a number or a definition.

use super::super::error::{ListError, ListProblem};
use super::super::formats::table::Columns;
use super::super::headings::{is_rank, kind_of};
use super::super::numbers::{Numbers, is_absent, is_number};
use super::super::options::{Column, Format, ListOptions};
use super::sample::{Line, case_of, mostly};
use super::title::{Shape, title_end};

/// How many columns are looked at.
const MOST_COLUMNS: usize = 8;
/// So many numbers that count up from 1 are ranks, and no counts.
const FEWEST_RANKS: usize = 10;
/// Crossword scores are out of 100, and a few lists go a little over.
const HIGHEST_SCORE: f64 = 200.0;

/// The number of the title's last line and the columns, or `None` if the separators are only part
/// of the lines. `is_table` says that they are not.
pub(super) fn find(
    sample: &[Line],
    separator: u8,
    is_table: bool,
    options: &ListOptions,
) -> Result<Option<(usize, Columns)>, ListError> {
    let given = options.column.as_ref().and_then(Column::place);
    let word = given.unwrap_or(0);
    let cell = |line: &Line, place| line.cells(separator).get(place).unwrap_or("").to_owned();
    let rows: Vec<_> = sample.iter().filter(|line| line.filled(separator) > 1).collect();
    let has_numbers = |place: usize| {
        let numbers = rows.iter().filter(|line| is_number(&cell(line, place))).count();
        numbers > 0 && numbers * 2 >= rows.len()
    };
    let next = word.saturating_add(1);
    let is_counted = has_numbers(next);
    let is_phrases = options.format == Some(Format::Phrases);
    let width = rows.iter().map(|line| line.cells(separator).len()).max().unwrap_or(0);
    let numeric: Vec<_> = (0..width.min(MOST_COLUMNS)).filter(|&it| has_numbers(it)).collect();

    if given.is_none() && rows.len() * 2 >= sample.len() {
        let has_space_in = |place| mostly(sample, |line| cell(line, place).contains(' '));
        let is_grid = mostly(sample, |line| line.filled(separator) > 2 && !line.has_space());
        let is_known = match separator {
            _ if numeric.first() == Some(&0) => false,
            _ if is_counted || is_table => true,
            // After a tab comes a definition, as in a plain list.
            b'\t' => !is_grid,
            _ if is_phrases || has_space_in(0) => return Ok(None),
            _ => !is_grid && has_space_in(1),
        };
        if !is_known {
            let column = (0..).take_while(|place| numeric.contains(place)).count() + 1;
            let (separator, all_are_words) = (separator.into(), numeric.is_empty());
            return Err(ListProblem::UnknownColumns { separator, column, all_are_words }.into());
        }
    }

    // Much of Europe also puts semicolons before counts, which run far higher than scores.
    let is_high =
        |line: &&Line| Numbers::default().read(&cell(line, next), 0) > Some(HIGHEST_SCORE);
    let may_be_crossword = options.format == Some(Format::Crossword)
        || is_counted && separator == b';' && !rows.iter().any(is_high);
    let shape = |line: &Line| {
        let is_heading = |&place: &usize| {
            let cell = cell(line, place);
            let is_text =
                cell.contains(char::is_alphabetic) && !is_absent(&cell) && !is_number(&cell);
            // `otter,many` is reported for its number, and not passed over as a header.
            is_text && (case_of(line.text).0 || kind_of(&cell).is_some() || is_rank(&cell))
        };
        let (entry, may_be_phrase) = (cell(line, word), is_phrases || may_be_crossword);
        match entry.is_empty() || numeric.iter().any(is_heading) {
            true => Shape::Other,
            false => Shape::of(&entry, line.filled(separator) > 1, may_be_phrase),
        }
    };
    let end = if options.skip.is_some() { 0 } else { title_end(sample, shape)? };
    let header = sample.iter().find(|line| line.number == end);
    let numbers = rows.iter().filter(|line| line.number > end).map(|line| cell(line, next));
    let count_up = (1..).zip(numbers).all(|(rank, number)| number.parse() == Ok(rank));
    let has_ranks = header.is_some_and(|line| is_rank(&cell(line, next)))
        || count_up && rows.len() >= FEWEST_RANKS;
    let has_scores = may_be_crossword && !has_ranks;
    let columns = Columns {
        separator,
        header: None,
        word,
        count: (is_counted && !has_ranks).then_some(next),
        // A score may be followed by a clue.
        definition: if is_counted { has_scores.then_some(2) } else { Some(1) }
            .filter(|_| given.is_none()),
        has_scores,
        is_certain: given.is_some(),
    };
    Ok(Some((end, columns)))
}
