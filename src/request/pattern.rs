//! The job `match`: the words that fit a pattern.

use super::cursor::Cursor;
use super::listing::Listing;
use super::message::{About, Result};
use super::session::{Job, Session};
use super::words::{self, Drawn, Style};
use crate::search::{Pattern, Query};

options! {
    /// Asks for the words that fit a pattern.
    pub struct MatchRequest {
        /// ? or . is one tile, * any run of tiles, and [^AEIOU] one of a set. Filters alone will do
        pub input: Option<String> = "PATTERN",
        /// Which results are listed, and how
        pub listing: Listing,
    }
}

impl Job for MatchRequest {
    const NAME: &str = "match";
    const HELP: &str = "Words that fit a pattern";

    fn run(&self, session: &Session) -> Result<Cursor> {
        self.listing.check::<Pattern>()?;
        let search = session.search(Self::NAME, &self.listing, Query::default)?;
        let pattern = self.input.as_deref().unwrap_or("*");
        let pattern = Pattern::parse(pattern, search.dictionary().tiles()).about("input")?;
        words::run(&self.listing, &search, pattern, Style::new(&self.listing, &[]))
    }
}

impl Drawn for Pattern {}
