//! The one step that picks a list's reader, or refuses. All guessing is done here.
//!
//! An option that is given settles its question. Otherwise the file's name shows Hunspell and KWG,
//! and the first lines show the rest.

mod columns;
mod header;
mod sample;
mod title;

use std::path::Path;

use self::header::SEPARATORS;
use self::sample::{Line, SAMPLE_SIZE, mostly, sample, usual_separator};
use self::title::{Shape, title_end};
use super::error::{ListError, ListProblem};
use super::formats::hunspell::Hunspell;
use super::formats::json::Json;
use super::formats::kwg::Graph;
use super::formats::lines::{LineForm, Lines, starts_with_digit};
use super::formats::table::{Columns, Table};
use super::item::{Item, Reader, Sink};
use super::numbers::is_number;
use super::options::{Column, Format, ListOptions};
use super::report::Reason;
use super::text::{self, Excerpt, MAX_LINE_SIZE, count, has_cells, trim};
use crate::dictionary::build::listing;
use crate::dictionary::{MAX_WORDS, excerpt};
use crate::tiles::TileSet;

/// A file that is not an index.
pub(crate) struct List {
    /// What messages call it.
    pub name: String,
    /// Unpacked.
    pub bytes: Vec<u8>,
    /// The `.aff` file, if there is one beside it.
    pub affixes: Option<Vec<u8>>,
}

/// A list, ready to be read.
pub(super) struct Form<'a> {
    pub format: Format,
    pub reader: Box<dyn Reader + 'a>,
    /// The lines above the first entry.
    title: Option<Excerpt<'a>>,
    /// The text of a listing, which says more than items can.
    pub listing: Option<&'a str>,
    /// Where the words are, counted from 1.
    pub column: usize,
    /// A header names the column of the words.
    pub has_header: bool,
    /// The numbers are a crossword's scores, so entries may be phrases.
    pub has_scores: bool,
    pub has_compounds: bool,
}

impl List {
    /// Picks the form and lends it. `tiles` is absent if the alphabet is still to be found.
    pub(super) fn with_form<T>(
        &self,
        options: &ListOptions,
        tiles: Option<&TileSet>,
        read: impl FnOnce(&Form) -> Result<T, ListError>,
    ) -> Result<T, ListError> {
        match options.format.or_else(|| format_by_name(&self.name)) {
            Some(Format::Hunspell) => {
                let missing = || ListProblem::NoAffixes(affixes_name(&self.name));
                let affixes = self.affixes.as_ref().or(options.affixes.as_ref());
                let reader =
                    Hunspell::new(&self.bytes, affixes.ok_or_else(missing)?, options, tiles)?;
                let has_compounds = reader.has_compounds();
                read(&Form { has_compounds, ..Form::new(Format::Hunspell, reader) })
            }
            Some(Format::Kwg) => {
                let graph = Graph::new(&self.bytes, tiles.cloned().unwrap_or_default())?;
                read(&Form::new(Format::Kwg, graph))
            }
            _ => {
                let text = text::decode(&self.bytes, options.encoding)?;
                read(&Form::of_text(&text, is_named_as_table(&self.name), options)?)
            }
        }
    }
}

impl<'a> Form<'a> {
    fn new(format: Format, reader: impl Reader + 'a) -> Self {
        Self {
            format,
            reader: Box::new(reader),
            title: None,
            listing: None,
            column: 1,
            has_header: false,
            has_scores: false,
            has_compounds: false,
        }
    }

    fn of_text(
        text: &'a str,
        is_named_as_table: bool,
        options: &'a ListOptions,
    ) -> Result<Self, ListError> {
        let (all, given) = (Excerpt { text, first_line: 1 }, options.format);
        let (skipped, body) = all.split_after(options.skip.unwrap_or(0));
        // These two say what the entries are, and leave open how they are laid out.
        let layout = given.filter(|format| !matches!(format, Format::Phrases | Format::Ranked));
        let is_listing = || {
            options.column.is_none()
                && listing::is_listing(body.text.lines().take(SAMPLE_SIZE).map(trim))
        };
        let form = if given.is_none() && is_markup(trim(body.text)) {
            return Err(ListProblem::Markup.into());
        } else if layout.map_or(is_json(trim(body.text)), |format| format == Format::Json) {
            Self::new(Format::Json, Json { text: body.text, column: options.column.as_ref() })
        } else if layout.map_or_else(is_listing, |format| format == Format::Listing) {
            let words = Lines::new(body, LineForm::Entry);
            Self { listing: Some(body.text), ..Self::new(Format::Listing, words) }
        } else {
            Self::of_lines(all, &sample(body), is_named_as_table, options)?
        };
        // Found before any memory is spent on the entries.
        let between_entries: &[u8] = match form.format {
            Format::Tokens => b"\n \t,;|",
            Format::Json => b",",
            _ => b"\n",
        };
        if between_entries.iter().map(|&byte| count(text, byte)).sum::<usize>() > MAX_WORDS {
            return Err(ListProblem::TooManyWords.into());
        }
        let format = given.filter(|_| layout.is_none() && form.listing.is_none());
        Ok(Self {
            format: format.unwrap_or(form.format),
            title: form.title.or(Some(skipped)),
            ..form
        })
    }

    /// A table, or else plain lines.
    fn of_lines(
        all: Excerpt<'a>,
        sample: &[Line],
        is_named_as_table: bool,
        options: &ListOptions,
    ) -> Result<Self, ListError> {
        let ListOptions { format, column, skip, .. } = options;
        if let Some(line) = sample.iter().find(|line| line.text.len() > MAX_LINE_SIZE)
            && *format != Some(Format::Tokens)
        {
            return Err(ListProblem::LongLine.at(line.number));
        }
        let split = |end: usize| all.split_after(end.max(skip.unwrap_or(0)));
        let table = find_table(sample, is_named_as_table, options)?;
        // The column may be meant for another list, and here there is only one to choose.
        let is_lone = |line: &Line| !trim(line.text).contains(text::is_padding);
        let names_heading = matches!(column, Some(Column::Name(_)))
            && table.as_ref().is_some_and(|(_, it)| it.header.is_some());
        if column.is_some() && !names_heading && mostly(sample, is_lone) {
            let options = ListOptions { column: None, ..options.clone() };
            return Self::of_lines(all, sample, is_named_as_table, &options);
        }
        if let Some((column, last)) = column.as_ref().zip(sample.last()) {
            let has_place = |place: usize| {
                sample.iter().any(|line| match &table {
                    Some((_, columns)) => line.cells(columns.separator).len() > place,
                    None => line.text.split_whitespace().count() > place,
                })
            };
            let has_header = table.as_ref().is_some_and(|(_, columns)| columns.header.is_some());
            if !column.place().map_or(has_header, has_place) {
                let line = sample.iter().find(|line| !line.has_space()).unwrap_or(last);
                let problem =
                    ListProblem::NoSuchColumn(column.to_string(), excerpt(trim(line.text)));
                return Err(problem.into());
            }
        }
        if let Some((end, columns)) = table {
            let ((title, body), has_header) = (split(end), columns.header.is_some());
            let Columns { separator, word, has_scores, .. } = columns;
            let format = match separator {
                _ if has_scores && !has_header => Format::Crossword,
                b'\t' => Format::Tsv,
                _ => Format::Csv,
            };
            let table = Self::new(format, Table::new(body, columns));
            return Ok(Self {
                title: Some(title),
                column: word + 1,
                has_header,
                has_scores,
                ..table
            });
        }

        let format = format.unwrap_or(Format::Plain);
        let form = match (format, column.as_ref().and_then(Column::place)) {
            (Format::Tokens, _) => LineForm::Tokens,
            (Format::Phrases, Some(0)) => LineForm::Entry,
            (_, Some(place)) => LineForm::Place(place),
            (Format::Counts, _) => LineForm::Count,
            (Format::Definitions, _) => LineForm::Definition,
            _ => LineForm::Entry,
        };
        let shape = |line: &Line| shape_of(trim(line.text), form, format == Format::Phrases);
        let (title, body) = split(if skip.is_some() { 0 } else { title_end(sample, shape)? });
        let column = 1 + usize::from(mostly(sample, |line| starts_with_digit(trim(line.text))));
        Ok(Self { title: Some(title), column, ..Self::new(format, Lines::new(body, form)) })
    }

    pub fn leave_out_title(&self, sink: &mut dyn Sink) {
        let lines = self.title.into_iter().flat_map(Excerpt::lines);
        for (number, line) in lines.filter(|(_, line)| has_cells(line)) {
            sink.leave_out(&Item::whole(number, trim(line)), Reason::Title);
        }
    }

    /// Reads all the entries on this thread.
    pub fn read_into(&self, sink: &mut dyn Sink) -> Result<(), ListError> {
        (0..self.reader.parts()).try_for_each(|part| self.reader.read(part, sink))
    }
}

/// The number of the last line above the rows, and the columns, if the lines are a table.
fn find_table(
    sample: &[Line],
    is_named_so: bool,
    options: &ListOptions,
) -> Result<Option<(usize, Columns)>, ListError> {
    let (separators, is_given): (&[u8], _) = match options.format {
        Some(Format::Crossword) => (b";,\t|", true),
        Some(Format::Csv) => (b",;\t|", true),
        Some(Format::Tsv) => (b"\t", true),
        None | Some(Format::Phrases | Format::Ranked) => (SEPARATORS, false),
        Some(Format::Plain) if options.column.is_some() => (SEPARATORS, false),
        Some(_) => return Ok(None),
    };
    let may_be_alone = is_given || is_named_so && options.skip.is_none();
    if let Some(table) = header::find(sample, separators, may_be_alone, options) {
        return Ok(Some(table));
    }
    let is_quoted = mostly(sample, |line| line.text.starts_with('"'));
    let default = if is_given { Some(separators[0]) } else { is_quoted.then_some(b',') };
    match usual_separator(sample, separators).or(default) {
        Some(separator) => columns::find(sample, separator, is_given, options),
        None => Ok(None),
    }
}

fn shape_of(line: &str, form: LineForm, may_be_phrase: bool) -> Shape {
    let parts = line.split_whitespace().count();
    match form {
        LineForm::Entry => {
            let (word, rest) = line.split_once('\t').unwrap_or((line, ""));
            Shape::of(trim(word), !rest.is_empty(), may_be_phrase)
        }
        LineForm::Count if parts > 1 && !line.split_whitespace().any(is_number) => Shape::Other,
        LineForm::Place(place) if parts <= place => Shape::Other,
        LineForm::Count | LineForm::Definition if parts > 1 => Shape::Spaced,
        _ => Shape::Entry,
    }
}

fn is_json(text: &str) -> bool {
    let inside = text.strip_prefix(['[', '{']).map(str::trim_start);
    inside.is_some_and(|inside| !inside.starts_with(char::is_alphabetic))
}

/// Unlike a list that starts with a token such as `<unk>`.
fn is_markup(text: &str) -> bool {
    ["<!", "<?xml", "{\\rtf"].iter().any(|start| text.starts_with(start))
        || text.starts_with('<') && text.ends_with('>')
}

/// The name without any `.gz`.
fn unpacked(name: &str) -> &Path {
    Path::new(name.strip_suffix(".gz").unwrap_or(name))
}

fn has_extension(name: &str, wanted: &str) -> bool {
    unpacked(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn is_named_as_table(name: &str) -> bool {
    has_extension(name, "csv") || has_extension(name, "tsv")
}

/// The formats that only a file's name shows.
pub(crate) fn format_by_name(name: &str) -> Option<Format> {
    let formats = [("dic", Format::Hunspell), ("kwg", Format::Kwg)];
    formats.into_iter().find_map(|(ending, format)| has_extension(name, ending).then_some(format))
}

/// The name of the `.aff` file that goes with a `.dic` file.
fn affixes_name(name: &str) -> String {
    match unpacked(name).extension() {
        Some(_) => unpacked(name).with_extension("aff").display().to_string(),
        None => "its .aff file".into(),
    }
}
