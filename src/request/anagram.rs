//! The job `anagram`: phrases that use every letter of a text.

use std::iter::repeat_n;

use super::cursor::Cursor;
use super::listing::Listing;
use super::message::{Notice, Result};
use super::options::Present;
use super::phrases::{self, PhraseOptions, Setting};
use super::session::{Job, Session};
use crate::search::phrase::{PhraseQuery, Phrases, letters_left};

options! {
    /// Asks for anagrams of several words.
    pub struct AnagramRequest {
        /// The letters to rearrange. _ is a blank, and spaces and other punctuation are ignored
        pub input: Vec<String> = "TEXT",
        /// Use rare words too [the default dictionary gives only familiar ones unasked]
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
        let usual = match self.rare {
            true => PhraseQuery::default(),
            false => PhraseQuery::for_anagrams_in(&dictionary),
        };
        let query =
            self.phrase.query(&self.listing, &dictionary, phrases::words(filters, usual))?;
        let (text, tiles) = (self.input.join(" "), dictionary.tiles());
        let found = Phrases::anagrams(&dictionary, &text, &query)?;

        let advice = "Only familiar words were tried; `rare` adds the others";
        let if_none = query.familiar_words.then(|| Notice::new("rare", advice));
        let (left, blanks) = letters_left(&text, &query.include, tiles)?;
        let left = left.iter().map(|&tile| tiles.upper(tile)).chain(repeat_n("_", blanks));
        let pieces = left.map(|face| vec![face.into()]).collect();
        phrases::run(&self.listing, found, Setting { pieces, if_none, ..Setting::default() })
    }
}
