//! The job `rack`: the words of a rack of tiles, alone or in a batch.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::batch::{Batch, Lines};
use super::cursor::{Cursor, Form};
use super::drawing::Drawing;
use super::listing::Listing;
use super::message::{About, Result, ensure};
use super::session::{Job, Session};
use super::words::{self, Drawn, Style};
use crate::report::{Describe, Group, Value};
use crate::search::blocks::Lettering;
use crate::search::{Found, Lent, Pattern, Query, Rack, Search, Sort, Tally};
use crate::tiles::TileSet;

/// How many racks of a batch are read before they are searched.
const RACKS_AT_ONCE: usize = 128;

options! {
    /// Asks for the words that a rack of tiles can spell.
    pub struct RackRequest {
        /// The tiles. ?, _ and . are blanks, and [EF] is an E or an F
        pub input: Option<String> = "TILES",
        /// Play through tiles on the board: G anywhere in the word, or a pattern such as '??G*' or '?{0,2}G?{0,4}'
        pub through: Option<String> = "PATTERN",
        /// Which results are listed, and how
        pub listing: Listing,
    }
}

impl Job for RackRequest {
    const NAME: &str = "rack";
    const HELP: &str = "Words that a rack of tiles can spell";

    fn run(&self, session: &Session) -> Result<Cursor> {
        let racks = self.compile(session)?;
        let rack = racks.read(self.input.as_deref().unwrap_or_default())?;
        words::run(&self.listing, &racks.search, rack, racks.style)
    }
}

impl RackRequest {
    /// Applies these options to many racks. Each line has what they show, with spaces between.
    pub fn batch(&self, session: &Session) -> Result<Batch> {
        let mut request = self.clone();
        if self.listing.order.count {
            (request.listing.order.sort, request.listing.group) = (Some(Sort::None), None);
        }
        let racks = request.compile(session)?;
        let search = Arc::clone(&racks.search);
        let batch = Batch::of_many(false, move |inputs, lines| racks.answer(inputs, lines));
        Ok(batch.searching(search.dictionary()))
    }

    fn compile(&self, session: &Session) -> Result<Racks> {
        self.listing.check::<Rack>()?;
        let search = session.search(Self::NAME, &self.listing, Query::default)?;
        let read = |text: &String| Pattern::parse(text, search.dictionary().tiles());
        let board = self.through.as_ref().map(read).transpose().about("through")?;
        let style = Style::new(&self.listing, Rack::COLUMNS);
        Ok(Racks {
            search,
            board,
            style,
            group: self.listing.group,
            count: self.listing.order.count,
        })
    }
}

/// All of a request but its rack.
struct Racks {
    search: Arc<Search>,
    board: Option<Pattern>,
    style: Style,
    group: Option<Group>,
    count: bool,
}

impl Racks {
    #[inline]
    fn read(&self, text: &str) -> Result<Rack> {
        let rack = Rack::parse(text, self.search.dictionary().tiles())?;
        match &self.board {
            Some(board) => rack.through(board).about("through"),
            None => Ok(rack),
        }
    }

    /// Answers the inputs up to the first that is no rack.
    fn answer(&self, inputs: &[&str], lines: &mut Lines) -> Result<()> {
        let is_plain = lines.json || self.count || self.style.show.is_empty();
        ensure(is_plain, "show", "a batch has no columns; add `json` to get fields")?;
        let (json, first) = (lines.json, self.read(inputs[0])?);
        if let Some(group) = self.group {
            let results = self.search.results(&first)?;
            let places = group.places(&results).concat().into_iter();
            let mut found = places.filter_map(|place| results.get(place as usize));
            return lines.add(inputs[0], |out| {
                let start = open_list(json, out);
                found.try_for_each(|found| self.write(&first, &found, json, out))?;
                close_list(json, start, out);
                Ok(results.tally())
            });
        }
        let mut racks = Vec::with_capacity(inputs.len().min(RACKS_AT_ONCE));
        racks.push(first);
        racks.extend(inputs[1..].iter().take(RACKS_AT_ONCE - 1).map_while(|it| self.read(it).ok()));
        let mut outcome = Ok(());
        self.search.run_batch(&racks, |place, results| {
            outcome = lines.add(inputs[place], |out| self.list(&racks[place], results, json, out));
            match outcome.is_err() || lines.is_full() {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        })?;
        outcome
    }

    /// Appends a rack's results, or their number.
    #[inline]
    fn list(&self, rack: &Rack, results: Lent, json: bool, out: &mut Vec<u8>) -> Result<Tally> {
        if self.count {
            Value::Whole(results.tally().found as u64).print(out);
            return Ok(results.tally());
        }
        let start = open_list(json, out);
        let go_on =
            |outcome: Result<()>| outcome.map_or_else(ControlFlow::Break, ControlFlow::Continue);
        // Each form has a loop of its own, so that the plain one is small enough to have no call.
        let flow = match json {
            true => results.visit(|found| go_on(self.write(rack, &found, true, out))),
            false => results.visit(
                #[inline(always)]
                |found| go_on(self.write(rack, &found, false, out)),
            ),
        };
        close_list(json, start, out);
        flow.break_value().map_or(Ok(results.tally()), Err)
    }

    /// Appends one result, and what separates it from the next.
    #[inline(always)]
    fn write(&self, rack: &Rack, found: &Found, json: bool, out: &mut Vec<u8>) -> Result<()> {
        let (form, separator) = if json { (Form::Json, b',') } else { (Form::Shown, b' ') };
        self.style.write(form, (&self.search, rack), found, out)?;
        out.push(separator);
        Ok(())
    }
}

/// Gives the place of the first result.
#[inline]
fn open_list(json: bool, out: &mut Vec<u8>) -> usize {
    out.extend(json.then_some(b'['));
    out.len()
}

/// Takes off the last separator.
#[inline]
fn close_list(json: bool, start: usize, out: &mut Vec<u8>) {
    out.truncate(start.max(out.len() - 1));
    out.extend(json.then_some(b']'));
}

impl Drawn for Rack {
    fn drawing<'a>(&'a self, found: &Found<'a>, _: Option<Lettering>) -> Result<Drawing<'a>> {
        Ok(played(self, found))
    }

    fn pieces(&self, tiles: &TileSet) -> Vec<Vec<String>> {
        self.faces(tiles)
    }
}

/// A word as a rack plays it.
pub(super) fn played<'a>(rack: &Rack, found: &Found<'a>) -> Drawing<'a> {
    let word = found.word();
    let play = rack.play_of(&word);
    let tiles = word.tiles.iter().enumerate().map(|(place, &tile)| (tile, play.is_blank(place)));
    Drawing::Tiles(word.set, vec![tiles.collect()])
}
