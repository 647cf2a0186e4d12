//! The options and the cursor that all searches for phrases share.

use std::num::NonZeroU32;
use std::ops::ControlFlow;
use std::sync::Arc;

use itertools::Itertools;

use super::cursor::{CHUNK_SIZE, Cursor, Form, Rows, Shape, Status, Step};
use super::drawing::Drawing;
use super::layouts::{BlockSet, pieces};
use super::listed;
use super::listing::Listing;
use super::message::{Notice, Result, counted, ensure};
use super::record::{Label, Record, Row, Written, write_json};
use super::words::hidden;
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
        /// Start every phrase with this word, which need not be in the dictionary
        pub include: Vec<String> = "WORD",
        /// Use this word in no phrase; commas part several
        pub exclude: Vec<String> = "WORD",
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
        let min = self.min_words.unwrap_or(0);
        let max = self.max_words.map_or(u32::MAX, NonZeroU32::get);
        let problem = format_args!("`min_words {min}` is more than `max_words {max}`; swap them");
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

/// Lists or counts phrases, which stand on `blocks` or else are made of tiles. `if_none` is said
/// when there are none.
pub(super) fn run(
    listing: &Listing,
    phrases: Phrases,
    blocks: Option<BlockSet>,
    if_none: Option<Notice>,
) -> Result<Cursor> {
    let fields = Phrase::FIELDS.iter().chain(blocks.as_ref().map(|_| &Field::Pieces));
    for field in &listing.show {
        let problem =
            format_args!("phrases have no {field}; they have {}", fields.clone().format(", "));
        ensure(fields.clone().contains(field), "show", problem)?;
    }
    let left_out = Tally { hidden: phrases.hidden_words(), ..Tally::default() };
    let notices = if listing.order.limit.is_none() { hidden(left_out) } else { Vec::new() };
    let cursor = if listing.order.count {
        let count = phrases.count()?;
        listed::count(count, count > 0).with_notices(if_none.filter(|_| count == 0))
    } else {
        let (show, columns) = (listing.show.clone(), listing.columns(&[]));
        let style = Style { show, columns, blocks: blocks.map(Arc::new) };
        Cursor::new(PhraseRows { phrases, style, if_none })
    };
    Ok(cursor.with_notices(notices))
}

struct PhraseRows {
    phrases: Phrases,
    style: Style,
    if_none: Option<Notice>,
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
            return write_json(&phrase.record(&self.show)?, out);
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
            None => Pieces::Tiles(
                phrase.dictionary().tiles().clone(),
                phrase.words().map_into().collect(),
            ),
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
        self.style.blocks.as_ref().map(|set| pieces(&set.blocks)).unwrap_or_default()
    }

    fn status(&self) -> Option<Status> {
        let words = counted(self.phrases.word_count(), "word");
        let message = format!(
            "Going through phrases of {words}; `include` and `min_words` shorten the search"
        );
        Some(Status { message, done: None })
    }

    fn notices(&self, found: u64) -> Vec<Notice> {
        self.if_none.iter().filter(|_| found == 0).cloned().collect()
    }
}

struct PhraseRow {
    written: Written,
    pieces: Pieces,
}

enum Pieces {
    Blocks(Arc<BlockSet>, String),
    Tiles(TileSet, Vec<Vec<Tile>>),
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
            Pieces::Tiles(set, words) => {
                let tiles = |word: &Vec<Tile>| word.iter().map(|&tile| (tile, false)).collect();
                Ok(Some(Drawing::Tiles(set, words.iter().map(tiles).collect())))
            }
        }
    }
}
