//! The job `rack`: the words of a rack of tiles, alone or in a batch.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::batch::Batch;
use super::cursor::{Cursor, Form};
use super::drawing::Drawing;
use super::listing::Listing;
use super::message::{About, Result, ensure};
use super::record::write_text;
use super::session::{Job, Session};
use super::words::{self, Drawn, Style};
use crate::report::{Describe, Group};
use crate::search::blocks::Lettering;
use crate::search::{Found, Pattern, Query, Rack, Search, Tally};

options! {
    /// Asks for the words that a rack of tiles can spell.
    pub struct RackRequest {
        /// The tiles. ?, _ and . are blanks, and [EF] is an E or an F
        pub input: Option<String> = "TILES",
        /// Play through tiles on the board: G anywhere in the word, or a pattern such as '??G*'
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
        let (racks, count) = (self.compile(session)?, self.listing.order.count);
        Ok(Batch::new(false, move |input, json, out| match count {
            true => {
                let tally = racks.search.count(&racks.read(input)?)?;
                write_text(tally.found, out).map(|()| tally)
            }
            false => racks.answer(input, json, out),
        }))
    }

    fn compile(&self, session: &Session) -> Result<Racks> {
        self.listing.check::<Rack>()?;
        let search = session.search(Self::NAME, &self.listing, Query::default)?;
        let read = |text: &String| Pattern::parse(text, search.dictionary().tiles());
        let board = self.through.as_ref().map(read).transpose().about("through")?;
        let style = Style::new(&self.listing, Rack::COLUMNS);
        Ok(Racks { search, board, style, group: self.listing.group })
    }
}

/// All of a request but its rack.
struct Racks {
    search: Arc<Search>,
    board: Option<Pattern>,
    style: Style,
    group: Option<Group>,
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

    #[inline]
    fn answer(&self, input: &str, json: bool, out: &mut Vec<u8>) -> Result<Tally> {
        let is_plain = json || self.style.show.is_empty();
        ensure(is_plain, "show", "a batch has no columns; add `json` to get fields")?;
        let (rack, search, mut outcome) = (self.read(input)?, &*self.search, Ok(()));
        let (form, separator) = if json { (Form::Json, b',') } else { (Form::Shown, b' ') };
        out.extend(json.then_some(b'['));
        let mut write = |found: Found| {
            if let Err(error) = self.style.write(form, (search, &rack), &found, out) {
                outcome = Err(error);
                return ControlFlow::Break(());
            }
            out.push(separator);
            ControlFlow::Continue(())
        };
        let tally = match self.group {
            None => search.run(&rack, write)?,
            Some(group) => {
                let results = search.results(&rack)?;
                let places = group.places(&results).concat().into_iter();
                _ = places.filter_map(|place| results.get(place as usize)).try_for_each(&mut write);
                results.tally()
            }
        };
        outcome?;
        out.truncate(out.len() - tally.found.min(1));
        out.extend(json.then_some(b']'));
        Ok(tally)
    }
}

impl Drawn for Rack {
    fn drawing<'a>(&'a self, found: &Found<'a>, _: Option<Lettering>) -> Result<Drawing<'a>> {
        Ok(played(self, found))
    }
}

/// A word as a rack plays it.
pub(super) fn played<'a>(rack: &Rack, found: &Found<'a>) -> Drawing<'a> {
    let word = found.word();
    let play = rack.play_of(&word);
    let tiles = word.tiles.iter().enumerate().map(|(place, &tile)| (tile, play.is_blank(place)));
    Drawing::Tiles(word.set, vec![tiles.collect()])
}
