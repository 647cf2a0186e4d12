//! The job `match`: the words that fit a pattern, or the phrases that fit one with spaces.

use super::cursor::Cursor;
use super::listing::Listing;
use super::message::{About, Result};
use super::phrases::{self, PhraseOptions};
use super::session::{Job, Session};
use super::words::{self, Drawn, Style};
use crate::report::Describe;
use crate::search::phrase::{PhraseQuery, Phrases};
use crate::search::{Nearby, Pattern, Query, Sort};

options! {
    /// Asks for the words that fit a pattern.
    pub struct MatchRequest {
        /// ? or . is one tile, * any run of tiles, and [^AEIOU] one of a set. A space parts words. Filters alone will do
        pub input: Option<String> = "PATTERN",
        /// Allow this many tiles to be added, dropped or changed. The nearest words come first
        pub distance: Option<u32> = "N",
        /// Which results are listed, and how
        pub listing: Listing,
    }
}

impl Job for MatchRequest {
    const NAME: &str = "match";
    const HELP: &str = "Words that fit a pattern";

    fn run(&self, session: &Session) -> Result<Cursor> {
        let (job, sort) = match self.distance {
            Some(_) => ("match nearby", Sort::Chance),
            None => (Self::NAME, Sort::default()),
        };
        let search = session.search(job, &self.listing, || Query { sort, ..Query::default() })?;
        let pattern = self.input.as_deref().unwrap_or("*");
        let pattern = Pattern::parse(pattern, search.dictionary().tiles()).about("input")?;
        if let Some(distance) = self.distance {
            self.listing.check::<Nearby>()?;
            let nearby = Nearby::new(&pattern, distance, search.dictionary())?;
            return words::run(&self.listing, &search, nearby, Style::new(&self.listing, &[]));
        }
        if pattern.words().len() > 1 {
            let dictionary = search.dictionary();
            let usual = phrases::words(&self.listing.filters, PhraseQuery::default());
            let query = PhraseOptions::default().query(&self.listing, dictionary, usual)?;
            let found = Phrases::matching(dictionary, &pattern, &query)?;
            return phrases::run(&self.listing, found, phrases::Setting::default());
        }
        self.listing.check::<Pattern>()?;
        words::run(&self.listing, &search, pattern, Style::new(&self.listing, &[]))
    }
}

impl Drawn for Pattern {}
impl Describe for Nearby {}
impl Drawn for Nearby {}
