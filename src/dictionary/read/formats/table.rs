//! The reader of tables: CSV, TSV and crossword lists.

use std::iter;

use csv::StringRecord;

use super::super::error::{ListError, ListProblem};
use super::super::item::{Item, Reader, Sink};
use super::super::numbers::Numbers;
use super::super::report::{MOST_IGNORED, Reason};
use super::super::text::{Excerpt, MAX_LINE_SIZE, count, has_content, is_padding, trim};

/// Where things are in each row. Places are counted from 0.
#[derive(Default)]
pub(crate) struct Columns {
    pub separator: u8,
    pub header: Option<StringRecord>,
    pub word: usize,
    pub count: Option<usize>,
    pub definition: Option<usize>,
    /// The numbers are scores, which say less of how common a word is than counts do.
    pub has_scores: bool,
    /// The user has said where the words are, so a row with extra cells still gives its word.
    pub is_certain: bool,
}

pub(crate) struct Table<'a> {
    body: Excerpt<'a>,
    columns: Columns,
    /// Whether quotation marks enclose cells, or are only part of their text.
    quoted: bool,
}

/// A row, and where it is.
struct Row<'a> {
    cells: &'a StringRecord,
    number: usize,
    written: &'a str,
    is_last: bool,
}

impl Row<'_> {
    fn cell(&self, place: Option<usize>) -> &str {
        trim(place.and_then(|place| self.cells.get(place)).unwrap_or_default())
    }
}

impl<'a> Table<'a> {
    pub fn new(body: Excerpt<'a>, columns: Columns) -> Self {
        // A CSV file follows the rules of quoting. Other tables may have been just typed.
        let separator = columns.separator;
        let is_csv = separator == b',' || separator == b';' && columns.header.is_some();
        let table = Self { body, columns, quoted: true };
        let quoted = is_csv || body.text.contains('"') && table.quotes_enclose_cells();
        Self { quoted, ..table }
    }

    fn each_row<E>(&self, mut each: impl FnMut(Row) -> Result<(), E>) -> Result<(), E> {
        let Excerpt { text, first_line: mut next_line } = self.body;
        let mut reader = reader(text, self.columns.separator, self.quoted);
        let (mut cells, mut start) = (StringRecord::new(), 0);
        let last_end = text.trim_end_matches(is_padding).len();
        while reader.read_record(&mut cells).expect("rows of any width are read from valid text") {
            let end = reader.position().byte() as usize;
            let written = &text[start..end];
            let number = next_line + written.bytes().take_while(|&byte| byte == b'\n').count();
            (start, next_line) = (end, next_line + count(written, b'\n'));
            each(Row { cells: &cells, number, written: trim(written), is_last: end >= last_end })?;
        }
        Ok(())
    }

    /// Whether quotation marks are where a spreadsheet would put them, and swallow no rows.
    fn quotes_enclose_cells(&self) -> bool {
        let separator = self.columns.separator;
        let has_rows = |cell: &str| cell.contains('\n') && cell.contains(char::from(separator));
        let enclose = |Row { cells, written, .. }: Row| {
            !written.split(char::from(separator)).any(|cell| cell.starts_with('"'))
                || is_well_quoted(written, separator) && !cells.iter().any(has_rows)
        };
        self.each_row(|row| enclose(row).then_some(()).ok_or(())).is_ok()
    }

    /// Whether the last row is a spreadsheet's total. TOTAL is also a word, so one of its numbers
    /// must be the sum of the column above it.
    fn is_total(&self, last: &Row) -> bool {
        let word = last.cell(Some(self.columns.word));
        let is_sum = |place: usize, point: char| {
            let mut numbers = Numbers::with_point(Some(point));
            let Some(total) = numbers.read(last.cell(Some(place)), 0) else { return false };
            let (mut sum, mut terms) = (0.0, 0);
            _ = self.each_row(|row| {
                if let Some(number) = numbers.read(row.cell(Some(place)), 0) {
                    (sum, terms) = (sum + number, terms + 1);
                }
                Ok::<_, ()>(())
            });
            // The total is itself one of the terms.
            terms > 2 && total != 0.0 && (sum - 2.0 * total).abs() <= total.abs() * 1e-9
        };
        let mut places = 0..last.cells.len().min(MOST_IGNORED);
        ["total", "totals", "sum", "grand total"].iter().any(|it| it.eq_ignore_ascii_case(word))
            && places.any(|place| is_sum(place, '.') || is_sum(place, ','))
    }

    /// The number of columns, if a header or a final definition shows it.
    fn width(&self) -> Option<usize> {
        let Columns { header, definition, .. } = &self.columns;
        header.as_ref().map(StringRecord::len).or(definition.map(|last| last + 1))
    }

    fn read_row(&self, row: &Row, sink: &mut dyn Sink) {
        let Columns { separator, word, count, definition, is_certain, .. } = self.columns;
        let word = Item { word: row.cell(Some(word)), ..Item::whole(row.number, row.written) };
        let item = Item { count: row.cell(count), definition: row.cell(definition), ..word };
        let width = self.width().unwrap_or(row.cells.len());
        if row.is_last && self.is_total(row) {
            sink.leave_out(&item, Reason::Total);
        } else if row.cells.iter().skip(width).all(|cell| trim(cell).is_empty()) {
            sink.take(&item);
        } else if definition == Some(width - 1) {
            // A last column that has separators in it, and no quotes around it.
            let rest: Vec<_> = row.cells.iter().skip(width - 1).collect();
            sink.take(&Item { definition: &rest.join(&char::from(separator).to_string()), ..item });
        } else if is_certain {
            sink.take(&word);
        } else {
            sink.leave_out(&item, Reason::Malformed);
        }
    }
}

impl Reader for Table<'_> {
    fn read(&self, _: usize, sink: &mut dyn Sink) -> Result<(), ListError> {
        let Columns { separator, ref header, word, count, definition, .. } = self.columns;
        let mut seen: Vec<_> = iter::once(word).chain(count).chain(definition).collect();
        self.each_row(|row| {
            let runs_on = row.cells.iter().any(|cell| cell.contains('\n'));
            if runs_on
                && (row.cell(Some(word)).contains('\n') || !is_well_quoted(row.written, separator))
            {
                return Err(ListProblem::OpenQuote.at(row.number));
            } else if row.written.len() > MAX_LINE_SIZE {
                return Err(ListProblem::LongLine.at(row.number));
            } else if !has_content(row.written) || row.cells.iter().all(|it| trim(it).is_empty()) {
                return Ok(());
            }
            self.read_row(&row, sink);
            for place in 0..self.width().unwrap_or(row.cells.len()).min(MOST_IGNORED) {
                if !seen.contains(&place) && !row.cell(Some(place)).is_empty() {
                    seen.push(place);
                    match header.as_ref().map_or("", |header| &header[place]) {
                        "" => sink.ignore(&format!("column {}", place + 1)),
                        heading => sink.ignore(heading),
                    }
                }
            }
            Ok(())
        })
    }
}

/// The trimmed cells of one line, of which there is at least one.
pub(crate) fn cells(line: &str, separator: u8) -> StringRecord {
    if !line.contains('"') {
        return line.split(char::from(separator)).map(trim).collect();
    }
    let row = reader(line, separator, true).into_records().flatten().next();
    row.map_or_else(|| [""].iter().collect(), |row| row.iter().map(trim).collect())
}

fn reader(text: &str, separator: u8, quoted: bool) -> csv::Reader<&[u8]> {
    (csv::ReaderBuilder::new().has_headers(false).flexible(true))
        .buffer_capacity(text.len().clamp(1, 1 << 16))
        .delimiter(separator)
        .quoting(quoted)
        .from_reader(text.as_bytes())
}

/// Whether every quotation mark that opens a cell is closed at the end of one. A stray mark
/// would otherwise swallow the rows up to the next.
fn is_well_quoted(row: &str, separator: u8) -> bool {
    let mut outside = row.split('"').step_by(2).skip(1);
    count(row, b'"').is_multiple_of(2)
        && outside.all(|text| text.bytes().next().is_none_or(|byte| byte == separator))
}
