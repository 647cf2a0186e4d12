//! Which columns of a table hold the words, their counts and their definitions?

use csv::StringRecord;

use super::counts::{is_absent, is_number};
use super::headings;
use super::layout::{Line, count, is_empty_row, is_padding, mostly};
use super::tally::{Item, MOST_NAMED, Tally};
use super::text::{has_content, trim};
use super::title::{TITLE_LINES, case_of, is_lone_title};
use super::{Format, ListError, ListProblem, MAX_LINE_SIZE, Reason};

const SEPARATORS: &[u8] = b"\t;,|";

/// Where things are in each row.
#[derive(Default)]
pub(super) struct Table {
    separator: u8,
    /// Whether quotation marks enclose cells, or are only part of a definition.
    quoted: bool,
    /// The number of the last line of the title and header, or 0.
    header_end: usize,
    header: Option<StringRecord>,
    word: usize,
    count: Option<usize>,
    definition: Option<usize>,
    has_scores: bool,
}

impl Table {
    /// The table that these lines are the start of, if they are one.
    pub fn detect(sample: &[Line], is_named_so: bool) -> Result<Option<Self>, ListError> {
        if let Some(table) = Self::with_header(sample, SEPARATORS, is_named_so) {
            return Ok(Some(table));
        }
        let Some(separator) = usual_separator(sample, SEPARATORS) else {
            let is_quoted = mostly(sample, |line| line.text.starts_with('"'));
            return Ok(is_quoted.then(|| Self::without_header(sample, b',')));
        };
        let table = Self::without_header(sample, separator);
        let has_one_column = mostly(sample, |line| filled(line, separator) < 2);
        let is_defined =
            |line: &Line| cells(line, separator).get(1).is_some_and(|it| it.contains(' '));
        // Many words a line, or numbered words, where the first cell is not all that counts.
        let is_grid = |line: &Line| {
            is_number(&cells(line, separator)[0])
                || filled(line, separator) > 2 && !trim(line.text).contains(' ')
        };
        let unknown = || ListProblem::UnknownColumns(separator.into()).into();
        match separator {
            _ if table.definition != Some(1) || has_one_column => Ok(Some(table)),
            _ if mostly(sample, is_grid) => Err(unknown()),
            // After a tab comes a definition, as in a plain list.
            b'\t' => Ok(table.quoted.then_some(table)),
            // The separators are only punctuation in lines with spaces.
            _ if mostly(sample, |line| cells(line, separator)[0].contains(' ')) => Ok(None),
            _ if mostly(sample, is_defined) => Ok(Some(table)),
            _ => Err(unknown()),
        }
    }

    /// The table of a list that the user says is one.
    pub fn given(sample: &[Line], separators: &[u8]) -> Self {
        Self::with_header(sample, separators, true).unwrap_or_else(|| {
            let separator = usual_separator(sample, separators).unwrap_or(separators[0]);
            Self::without_header(sample, separator)
        })
    }

    fn with_header(sample: &[Line], separators: &[u8], may_be_alone: bool) -> Option<Self> {
        let header = |place: usize, separator: u8| {
            let (above, line) = (&sample[..place], &sample[place]);
            let is_row = |above: &Line| {
                let row = cells(above, separator);
                row.iter().any(is_number) && row.iter().all(|cell| !cell.contains(' '))
            };
            let cells = cells(line, separator);
            let [word, count, score, definition] = headings::places(&cells);
            let below = &sample[place + 1..];
            let stands_out = || {
                let case = |row: &Line| self::cells(row, separator).get(0).map(case_of);
                !below.is_empty() && !mostly(below, |row| case(row) == case(line))
            };
            let is_first_row = || above.iter().all(|line| filled(line, separator) < 2);
            // `Name,Meaning` has a heading for the words, though not one that we know.
            let is_unnamed = || definition > Some(0) && is_first_row() && stands_out();
            let word = word.or_else(|| is_unnamed().then_some(0))?;
            // WORD is also a word, so the rest of the line must show that it is a heading.
            let is_header = match filled(line, separator) {
                1 => {
                    let is_title = |above: &Line| {
                        trim(above.text).contains([' ', '=', '`'])
                            || line.follows_gap && case_of(above.text).0
                    };
                    let is_padded = |line: &Line| trim(line.text).as_bytes().contains(&separator);
                    (may_be_alone || is_padded(line) && below.iter().all(is_padded))
                        && above.iter().all(is_title)
                        && !mostly(below, |line| SEPARATORS.iter().any(|&it| filled(line, it) > 1))
                        && usual_separator(&sample[place..=place], SEPARATORS)
                            .is_none_or(|own| own == separator)
                }
                _ if cells.iter().any(is_number) => false,
                _ if count.or(score).or(definition).is_some() => !above.iter().any(is_row),
                // ANSWER and its definition, in a list that has no header.
                _ if word == 0 && !stands_out() && !headings::is_plainly_word(&cells[0]) => false,
                _ => {
                    is_first_row()
                        && cells.iter().all(|cell| cell.split(' ').count() < 3)
                        && mostly(below, |line| filled(line, separator) > 1)
                }
            };
            is_header.then_some(Self {
                separator,
                quoted: true,
                header_end: line.number,
                header: Some(cells),
                word,
                count: count.or(score),
                definition,
                has_scores: count.is_none() && score.is_some(),
            })
        };
        let usual = usual_separator(sample, separators);
        let separators = || usual.iter().chain(separators);
        let mut places = 0..sample.len().min(TITLE_LINES);
        places.find_map(|place| separators().find_map(|&separator| header(place, separator)))
    }

    /// The word comes first, then a number or a definition. A number may be followed by a clue.
    fn without_header(sample: &[Line], separator: u8) -> Self {
        let has_number = |line: &Line| cells(line, separator).get(1).is_some_and(is_number);
        let rows: Vec<_> = sample.iter().filter(|line| filled(line, separator) > 1).collect();
        let numbered = rows.iter().filter(|line| has_number(line)).count();
        let is_numbered = numbered > 0 && numbered * 2 >= rows.len();
        let has_columns = |line: &Line| filled(line, separator) > 1;
        // Above the first number, anything but a lone word is a title or a header.
        let is_heading = |&(place, line): &(usize, &Line)| match cells(line, separator).get(1) {
            Some(cell) if !is_absent(cell) => {
                is_numbered && cell.contains(char::is_alphabetic) && !is_number(cell)
            }
            _ if trim(line.text).contains(' ') => is_numbered || separator == b'\t',
            _ => is_lone_title(sample, place, has_columns),
        };
        let header = sample.iter().enumerate().take(TITLE_LINES).take_while(is_heading).last();
        let has_ranks =
            header.is_some_and(|(_, line)| cells(line, separator).iter().any(headings::is_rank));
        let is_crossword = is_numbered && separator == b';' && !has_ranks;
        Self {
            separator,
            quoted: separator == b',' || sample.iter().any(|it| opens_cell(it.text, separator)),
            header_end: header.map_or(0, |(_, line)| line.number),
            count: (is_numbered && !has_ranks).then_some(1),
            definition: if is_numbered { is_crossword.then_some(2) } else { Some(1) },
            has_scores: is_crossword,
            ..Self::default()
        }
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub fn format(&self) -> Format {
        match self.separator {
            b';' if self.has_scores && !self.has_header() => Format::Crossword,
            b'\t' => Format::Tsv,
            _ => Format::Csv,
        }
    }

    pub fn read(&self, text: &str, tally: &mut Tally) -> Result<(), ListError> {
        tally.has_scores = self.has_scores;
        let mut body = text;
        for (number, line) in (1..=self.header_end).zip(text.split_inclusive('\n')) {
            body = &body[line.len()..];
            if has_content(trim(line)) && !is_empty_row(line) {
                tally.leave_out(&Item::whole(number, trim(line)), Reason::Title);
            }
        }
        // A CSV file follows the rules of quoting. Other tables may have been just typed.
        let is_csv = self.separator == b',' || self.separator == b';' && self.has_header();
        let quoted = self.quoted && (is_csv || self.quotes_enclose(body));
        let mut reader = reader(body, self.separator, quoted);
        let (mut row, mut start, mut next_line) = (StringRecord::new(), 0, self.header_end + 1);
        let last_end = body.trim_end_matches(is_padding).len();
        let mut used = [Some(self.word), self.count, self.definition].to_vec();
        while reader.read_record(&mut row).expect("rows of any width are read from valid text") {
            let end = reader.position().byte() as usize;
            let written = &body[start..end];
            let number = next_line + written.bytes().take_while(|&byte| byte == b'\n').count();
            (start, next_line) = (end, next_line + count(written, b'\n'));
            let line = trim(written);
            let cell = |at: Option<usize>| trim(at.and_then(|at| row.get(at)).unwrap_or(""));
            let (word, count) = (cell(Some(self.word)), cell(self.count));
            let item = Item { word, count, ..Item::whole(number, line) };
            let runs_on = row.iter().any(|cell| cell.contains('\n'));
            if runs_on && (word.contains('\n') || !is_well_quoted(line, self.separator)) {
                return Err(ListProblem::OpenQuote.at(number));
            } else if line.len() > MAX_LINE_SIZE {
                return Err(ListProblem::LongLine.at(number));
            } else if !has_content(line) || row.iter().all(|cell| trim(cell).is_empty()) {
                continue;
            } else if end >= last_end && tally.is_total(&item) {
                tally.leave_out(&item, Reason::Total);
                continue;
            }
            self.read_row(&row, Item { definition: cell(self.definition), ..item }, tally);
            for at in 0..row.len().min(self.width().unwrap_or(row.len())).min(MOST_NAMED) {
                if !used.contains(&Some(at)) && !cell(Some(at)).is_empty() {
                    used.push(Some(at));
                    let heading = self.header.as_ref().map_or("", |header| &header[at]);
                    let place = format!("column {}", at + 1);
                    tally.ignore(if heading.is_empty() { &place } else { heading });
                }
            }
        }
        Ok(())
    }

    /// Whether quotation marks are where a spreadsheet would put them, and swallow no rows.
    fn quotes_enclose(&self, body: &str) -> bool {
        let mut reader = reader(body, self.separator, true);
        let (mut row, mut start) = (StringRecord::new(), 0);
        let has_rows =
            |cell: &str| cell.contains('\n') && cell.contains(char::from(self.separator));
        let mut enclose = body.contains('"');
        while enclose && reader.read_record(&mut row).is_ok_and(|more| more) {
            let end = reader.position().byte() as usize;
            let line = trim(&body[std::mem::replace(&mut start, end)..end]);
            enclose = !opens_cell(line, self.separator)
                || is_well_quoted(line, self.separator) && !row.iter().any(has_rows);
        }
        enclose
    }

    /// The number of columns, if a header or a final definition shows it.
    fn width(&self) -> Option<usize> {
        self.header.as_ref().map(StringRecord::len).or(self.definition.map(|last| last + 1))
    }

    fn read_row(&self, row: &StringRecord, item: Item, tally: &mut Tally) {
        let width = self.width().unwrap_or(row.len());
        if row.iter().skip(width).all(|cell| trim(cell).is_empty()) {
            tally.take(item);
        } else if self.definition == Some(width - 1) {
            // A last column that has separators in it, and no quotes around it.
            let rest: Vec<_> = row.iter().skip(width - 1).collect();
            let definition = rest.join(&char::from(self.separator).to_string());
            tally.take(Item { definition: &definition, ..item });
        } else {
            tally.leave_out(&item, Reason::Malformed);
        }
    }
}

fn reader(text: &str, separator: u8, quoted: bool) -> csv::Reader<&[u8]> {
    (csv::ReaderBuilder::new().has_headers(false).flexible(true))
        .buffer_capacity(text.len().clamp(1, 1 << 16))
        .delimiter(separator)
        .quoting(quoted)
        .from_reader(text.as_bytes())
}

/// The cells of one line, of which there is at least one.
fn cells(line: &Line, separator: u8) -> StringRecord {
    let row = reader(line.text, separator, true).into_records().flatten().next();
    row.map_or_else(|| [""].iter().collect(), |row| row.iter().map(trim).collect())
}

fn filled(line: &Line, separator: u8) -> usize {
    cells(line, separator).iter().filter(|cell| !cell.is_empty()).count()
}

/// Whether a quotation mark opens a cell of the row.
fn opens_cell(row: &str, separator: u8) -> bool {
    row.split(char::from(separator)).any(|cell| cell.starts_with('"'))
}

/// The separator that comes first in half of the lines or more.
fn usual_separator(sample: &[Line], separators: &[u8]) -> Option<u8> {
    let first = |line: &Line| trim(line.text).bytes().find(|byte| separators.contains(byte));
    let lines_with =
        |separator| sample.iter().filter(|line| first(line) == Some(separator)).count();
    let separator = separators.iter().copied().max_by_key(|&separator| lines_with(separator))?;
    (lines_with(separator) * 2 >= sample.len().max(1)).then_some(separator)
}

/// Whether every quotation mark that opens a cell is closed at the end of one. A stray mark
/// would otherwise swallow the rows up to the next.
fn is_well_quoted(row: &str, separator: u8) -> bool {
    let mut outside = row.split('"').step_by(2).skip(1);
    count(row, b'"').is_multiple_of(2)
        && outside.all(|text| text.bytes().next().is_none_or(|byte| byte == separator))
}
