//! The options and the cursor that all searches for phrases share.

use std::num::NonZeroU32;
use std::ops::ControlFlow;
use std::sync::Arc;

use itertools::Itertools;

use super::cursor::{CHUNK_SIZE, Cursor, Form, Rows, Shape, Status, Step};
use super::drawing::Drawing;
use super::filters::Filters;
use super::layouts::BlockSet;
use super::listing::Listing;
use super::message::{Notice, Result, counted, ensure};
use super::record::{Label, Record, Row, Written};
use super::words::{hidden, worth_telling};
use crate::dictionary::Dictionary;
use crate::report::Field;
use crate::search::phrase::{Phrase, PhraseQuery, Phrases, Progress};
use crate::search::{Sort, Span, Tally};
use crate::tiles::{Tile, TileSet};

/// A few milliseconds, in the units of [`Phrases::run_for`].
const WORK_AT_A_TIME: usize = 200_000;

options! {
    /// Which phrases count as results.
    pub struct PhraseOptions under "Phrases" {
        /// Spell up to this many words at once
        pub max_words: Option<NonZeroU32> = "N",
        /// Spell at least this many words
        pub min_words: Option<u32> = "N",
        /// Put this word in every phrase, where it reads best. It need not be in the dictionary
        pub include: Vec<String> = "WORD",
        /// Use this word in no phrase; commas part several
        pub exclude: Vec<String> = "WORD",
    }
}

options! {
    /// Which messages to look for on blocks.
    pub struct MessageOptions under "Phrases" {
        /// Messages of two words or more: known sayings, then the phrases that read best
        pub phrases: bool,
        /// Only known sayings
        pub sayings: bool,
        /// Only the sayings of one theme, such as christmas, love or kitchen
        pub theme: Option<String> = "THEME",
        /// Also the sayings that one more face would allow, with the face to paint
        pub near: bool,
        /// Use rare words in messages too
        pub rare: bool,
    }
}

impl PhraseOptions {
    /// Lays these options, and those that all searches share, over a job's `defaults`.
    pub(super) fn query(
        &self,
        listing: &Listing,
        dictionary: &Dictionary,
        defaults: PhraseQuery,
    ) -> Result<PhraseQuery> {
        let max = self.max_words.map_or(u32::MAX, NonZeroU32::get);
        let min = self.min_words.unwrap_or(defaults.word_count.min.min(max));
        let problem = format!("`min_words {min}` is more than `max_words {max}`; swap them");
        ensure(min <= max, "min_words", problem)?;
        ensure(listing.group.is_none(), "group", "phrases are not grouped; leave out `group`")?;
        ensure(
            listing.order.sort != Some(Sort::Chance),
            "sort",
            "phrases have no chance to sort by",
        )?;
        Ok(PhraseQuery {
            words: listing.query(dictionary, defaults.words)?,
            word_count: Span { min, max },
            include: self.include.clone(),
            exclude: self.exclude.clone(),
            ..defaults
        })
    }
}

/// Fits a job's `usual` choice of words to the filters.
pub(super) fn words(filters: &Filters, usual: PhraseQuery) -> PhraseQuery {
    if filters.common || filters.commonness.is_some() {
        let mut plain = PhraseQuery { word_count: usual.word_count, ..PhraseQuery::default() };
        (plain.contractions, plain.words.informal) = (false, false);
        return plain;
    }
    // Few names are familiar, and unasked the others would outnumber the words.
    PhraseQuery { rare_names: usual.familiar_words && filters.names == Some(true), ..usual }
}

/// What a job knows of its phrases besides the search.
#[derive(Default)]
pub(super) struct Setting {
    /// What they stand on, if they are not made of tiles.
    pub blocks: Option<BlockSet>,
    /// See [`Cursor::pieces`].
    pub pieces: Vec<Vec<String>>,
    /// The usual columns after the first.
    pub columns: &'static [Field],
    /// What is said when there are none.
    pub if_none: Option<Notice>,
}

/// Lists or counts phrases.
pub(super) fn run(listing: &Listing, phrases: Phrases, setting: Setting) -> Result<Cursor> {
    let Setting { blocks, pieces, columns, if_none } = setting;
    let on_blocks = blocks.iter().flat_map(|_| &[Field::Pieces, Field::Paint]);
    let fields = Phrase::FIELDS.iter().chain(on_blocks);
    for field in &listing.show {
        let problem = format!("phrases have no {field}; they have {}", fields.clone().format(", "));
        ensure(fields.clone().contains(field), "show", problem)?;
    }
    let (show, columns) = (listing.show.clone(), listing.columns(columns));
    let style = Style { show, columns, blocks: blocks.map(Arc::new) };
    let if_none = if_none.filter(|_| listing.order.limit != Some(0));
    let rows =
        PhraseRows { phrases, style, pieces, if_none, is_limited: listing.order.limit.is_some() };
    Ok(if listing.order.count { Cursor::new(Count::new(rows)?) } else { Cursor::new(rows) })
}

/// The one result of a request for the number of phrases.
struct Count {
    rows: PhraseRows,
    /// Once it has been given.
    count: Option<u128>,
}

impl Count {
    /// Refuses a count that is too large.
    fn new(mut rows: PhraseRows) -> Result<Self> {
        rows.phrases.count_for(0)?;
        Ok(Self { rows, count: None })
    }
}

impl Rows for Count {
    fn shape(&self) -> Shape {
        Shape::Count
    }

    fn step(&mut self) -> Result<Step> {
        if self.count.is_some() {
            return Ok(Step::Finished);
        }
        self.count = self.rows.phrases.count_for(WORK_AT_A_TIME)?;
        let Some(count) = self.count else { return Ok(Step::Working) };
        Ok(Step::Record(Record::new(Written::new(&count, count)?)))
    }

    fn pieces(&self) -> Vec<Vec<String>> {
        self.rows.pieces()
    }

    fn has_every_piece(&self) -> bool {
        self.rows.has_every_piece()
    }

    fn status(&self) -> Option<Status> {
        Some(Status { message: "Counting phrases".into(), done: self.rows.phrases.share_done() })
    }

    fn notices(&self, _found: u64) -> Vec<Notice> {
        self.rows.notices((self.count != Some(0)).into())
    }

    fn is_success(&self, _found: u64) -> bool {
        self.count > Some(0)
    }
}

struct PhraseRows {
    phrases: Phrases,
    style: Style,
    pieces: Vec<Vec<String>>,
    if_none: Option<Notice>,
    is_limited: bool,
}

/// How each phrase is told.
struct Style {
    show: Vec<Field>,
    columns: Vec<Field>,
    blocks: Option<Arc<BlockSet>>,
}

impl Style {
    fn write(&self, form: Form, phrase: Phrase, out: &mut Vec<u8>) -> Result<()> {
        if form == Form::Json {
            phrase.record(&self.show)?.write_json(out);
            return Ok(());
        }
        phrase.print_shown(out);
        for &field in self.columns.iter().filter(|_| form == Form::Columns) {
            out.push(b'\t');
            phrase.field(field)?.print(out);
        }
        Ok(())
    }

    /// A phrase borrows from its search, so a record of it is written out at once.
    fn row(&self, phrase: Phrase) -> Result<PhraseRow> {
        let mut written = Written { json: Vec::new(), line: Vec::new(), verdict: None };
        self.write(Form::Json, phrase, &mut written.json)?;
        self.write(Form::Columns, phrase, &mut written.line)?;
        let pieces = match &self.blocks {
            Some(set) => Pieces::Blocks(set.clone(), phrase.to_string()),
            None => {
                let mut is_blank = phrase.blanks();
                let word = |word: &[Tile]| word.iter().map(|&it| (it, is_blank(it))).collect();
                Pieces::Tiles(
                    phrase.dictionary().tiles().clone(),
                    phrase.words().map(word).collect(),
                )
            }
        };
        Ok(PhraseRow { written, pieces })
    }
}

impl Rows for PhraseRows {
    fn shape(&self) -> Shape {
        Shape::Phrases
    }

    fn step(&mut self) -> Result<Step> {
        let mut row = None;
        let progress = self.phrases.run_for(WORK_AT_A_TIME, |phrase| {
            row = Some(self.style.row(phrase));
            ControlFlow::Break(())
        })?;
        Ok(match (row.transpose()?, progress) {
            (Some(row), _) => Step::Record(Record::new(row)),
            (None, Progress::Paused) => Step::Working,
            (None, Progress::Finished) => Step::Finished,
        })
    }

    fn write(&mut self, form: Form, out: &mut Vec<u8>) -> Result<(u64, bool)> {
        let (end, mut written, mut outcome) = (out.len() + CHUNK_SIZE, 0, Ok(()));
        let mut end_line = |out: &mut Vec<u8>| {
            out.push(b'\n');
            written += 1;
            if out.len() < end { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let progress = if form != Form::Json && self.style.columns.is_empty() {
            // Without the columns' code, this is small enough to be compiled into the search's loop.
            self.phrases.run_for(WORK_AT_A_TIME, |phrase| {
                phrase.print_shown(out);
                end_line(out)
            })
        } else {
            self.phrases.run_for(WORK_AT_A_TIME, |phrase| {
                outcome = self.style.write(form, phrase, out);
                if outcome.is_ok() { end_line(out) } else { ControlFlow::Break(()) }
            })
        }?;
        outcome.map(|()| (written, progress == Progress::Paused))
    }

    fn columns(&self) -> &[Field] {
        &self.style.columns
    }

    fn pieces(&self) -> Vec<Vec<String>> {
        self.pieces.clone()
    }

    fn has_every_piece(&self) -> bool {
        self.style.blocks.is_some()
    }

    fn status(&self) -> Option<Status> {
        let message = match self.phrases.word_count() {
            0 => "Looking for the phrases that read best".into(),
            words => format!(
                "Going through phrases of {}; `include` and `min_words` shorten the search",
                counted(words, "word")
            ),
        };
        Some(Status { message, done: self.phrases.share_done() })
    }

    fn stop(&mut self) -> bool {
        self.phrases.stop()
    }

    fn notices(&self, found: u64) -> Vec<Notice> {
        let (phrases, mut tally) = (&self.phrases, Tally::default());
        if !self.is_limited {
            (tally.hidden, tally.hidden_names) = (phrases.hidden_words(), phrases.hidden_names());
        }
        tally.found = found.min(1) as usize;
        let hidden = hidden(worth_telling(tally, phrases.dictionary().embedded));
        hidden.into_iter().chain(self.if_none.clone().filter(|_| found == 0)).collect()
    }
}

/// Several words as one result.
pub(super) struct PhraseRow {
    pub written: Written,
    pub pieces: Pieces,
}

pub(super) enum Pieces {
    Blocks(Arc<BlockSet>, String),
    /// Each tile, and whether a blank shows it.
    Tiles(TileSet, Vec<Vec<(Tile, bool)>>),
}

impl Row for PhraseRow {
    fn write_json(&self, out: &mut Vec<u8>) -> Result<()> {
        self.written.write_json(out)
    }

    fn write_line(&self, out: &mut Vec<u8>) -> Result<()> {
        self.written.write_line(out)
    }

    fn label(&self) -> Result<Label> {
        Ok(Label { note: None, ..self.written.label()? })
    }

    fn drawing(&self) -> Result<Option<Drawing<'_>>> {
        match &self.pieces {
            Pieces::Blocks(set, text) => set.drawing(text),
            Pieces::Tiles(set, words) => Ok(Some(Drawing::Tiles(set, words.clone()))),
        }
    }
}
