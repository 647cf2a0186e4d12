//! The job `anagram`: phrases that use every letter of a text.

use super::cursor::Cursor;
use super::listing::Listing;
use super::message::{Notice, Result};
use super::options::Present;
use super::phrases::{self, PhraseOptions};
use super::session::{Job, Session};
use crate::search::Span;
use crate::search::phrase::{PhraseQuery, Phrases};

options! {
    /// Asks for anagrams of several words.
    pub struct AnagramRequest {
        /// The letters to rearrange. Spaces and punctuation are ignored
        pub input: Vec<String> = "TEXT",
        /// Use rare words too [the default dictionary gives only everyday ones unasked]
        pub rare: bool,
        /// Which phrases count
        pub phrase: PhraseOptions,
        /// Which results are listed, and how
        pub listing: Listing,
    }
}

impl Job for AnagramRequest {
    const NAME: &str = "anagram";
    const HELP: &str = "Anagrams of several words, which use every letter of a text";

    fn run(&self, session: &Session) -> Result<Cursor> {
        Present::of(self).excludes("rare", &["common", "commonness"])?;
        let (dictionary, filters) = (session.words(&self.listing.tiles)?, &self.listing.filters);
        let mut defaults = match self.rare || filters.common || filters.commonness.is_some() {
            true => PhraseQuery::default(),
            false => PhraseQuery::for_anagrams_in(&dictionary),
        };
        let left_out_rare = defaults.words.commonness != Span::ANY;
        // No name is an everyday word, and unasked they would outnumber those.
        defaults.rare_names = left_out_rare && filters.names == Some(true);
        let query = self.phrase.query(&self.listing, &dictionary, defaults)?;
        let found = Phrases::anagrams(&dictionary, &self.input.join(" "), &query)?;
        let advice = "Only everyday words were tried; `names` adds names, and `rare` all words";
        let if_none = left_out_rare && query.words.limit != Some(0);
        phrases::run(&self.listing, found, None, if_none.then(|| Notice::new("rare", advice)))
    }
}
