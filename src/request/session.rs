//! What lasts from one request to the next: the dictionary, and the searches compiled for it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::cursor::Cursor;
use super::listing::Listing;
use super::membership::Membership;
use super::message::{About, RequestError, Result};
use super::options::Options;
use crate::dictionary::Dictionary;
use crate::search::blocks::Pronunciations;
use crate::search::{Query, Search};
use crate::tiles::TileSet;

/// How many compiled searches are kept.
const MOST_SEARCHES: usize = 8;

/// The options of one job, and how to run it.
pub trait Job: Options {
    /// The name of its command.
    const NAME: &'static str;
    /// What it finds, in a line.
    const HELP: &'static str;

    /// Checks the options, fills in the defaults, and starts the job.
    fn run(&self, session: &Session) -> Result<Cursor>;
}

/// A dictionary that answers requests, from any number of threads.
///
/// It keeps the last few searches that it compiled, so a request that differs from an earlier one
/// only in its input starts at once.
pub struct Session {
    dictionary: Result<Dictionary>,
    tiles: TileSet,
    english: Option<Dictionary>,
    pronunciations: OnceLock<Pronunciations>,
    clock: fn() -> Duration,
    membership: OnceLock<Result<Membership>>,
    /// With the job and the options that each is for, latest last.
    searches: Mutex<Vec<(&'static str, Listing, Arc<Search>)>>,
}

impl Session {
    /// Answers from this dictionary.
    pub fn new(dictionary: Dictionary) -> Self {
        let session = Self::without_words(dictionary.tiles().clone(), "");
        Self { dictionary: Ok(dictionary), ..session }
    }

    /// Answers only the requests that need no more than a tile set. The others get `why` for an
    /// error.
    pub fn without_words(tiles: TileSet, why: impl std::fmt::Display) -> Self {
        let dictionary = Err(RequestError::in_dictionary(why));
        Self {
            dictionary,
            tiles,
            english: None,
            pronunciations: OnceLock::new(),
            clock,
            membership: OnceLock::new(),
            searches: Mutex::default(),
        }
    }

    /// Gives it the default dictionary, in a build that does not embed one.
    #[must_use]
    pub fn with_english(self, english: Dictionary) -> Self {
        Self { english: Some(english), ..self }
    }

    /// Gives it the pronunciations for `sounds`, in a build that does not embed them.
    #[must_use]
    pub fn with_pronunciations(self, pronunciations: Pronunciations) -> Self {
        Self { pronunciations: pronunciations.into(), ..self }
    }

    /// Gives it the time since any fixed moment. WebAssembly has no clock of its own.
    #[must_use]
    pub fn with_clock(self, clock: fn() -> Duration) -> Self {
        Self { clock, ..self }
    }

    /// Its dictionary.
    pub fn dictionary(&self) -> Result<&Dictionary> {
        self.dictionary.as_ref().map_err(Clone::clone)
    }

    /// Whether a text is a word, as a check with no options has it. Text that the tiles cannot
    /// write is none.
    #[inline]
    pub fn is_word(&self, text: &str) -> Result<bool> {
        let membership = self.membership.get_or_init(|| Membership::new(self.dictionary()?));
        membership.as_ref().map_err(Clone::clone)?.has(text)
    }

    /// The dictionary, with the points and bag of a request's own tile set.
    pub(super) fn words(&self, tiles: &Option<TileSet>) -> Result<Dictionary> {
        let dictionary = self.dictionary()?.clone();
        match tiles {
            Some(tiles) => dictionary.with_tiles(tiles).about("tiles"),
            None => Ok(dictionary),
        }
    }

    /// The tile set, for a job that needs no words.
    pub(super) fn tiles<'a>(&'a self, tiles: &'a Option<TileSet>) -> &'a TileSet {
        tiles.as_ref().unwrap_or(&self.tiles)
    }

    /// The default dictionary, whichever one is searched.
    pub(super) fn english(&self) -> Result<Dictionary> {
        #[cfg(feature = "english")]
        let english = self.english.clone().or_else(|| Some(Dictionary::english()));
        #[cfg(not(feature = "english"))]
        let english = self.english.clone();
        english
            .ok_or_else(|| RequestError::needing("english", "this build has no default dictionary"))
    }

    pub(super) fn pronunciations(&self) -> Result<&Pronunciations> {
        #[cfg(feature = "english")]
        self.pronunciations.get_or_init(Pronunciations::english);
        let missing = || RequestError::needing("sounds", "this build has no pronunciations");
        self.pronunciations.get().ok_or_else(missing)
    }

    pub(super) fn clock(&self) -> fn() -> Duration {
        self.clock
    }

    /// Compiles a job's options over its `defaults`, unless that was done lately.
    pub(super) fn search(
        &self,
        job: &'static str,
        listing: &Listing,
        defaults: impl FnOnce() -> Query,
    ) -> Result<Arc<Search>> {
        let searches = || self.searches.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((.., search)) = searches().iter().rfind(|it| it.0 == job && it.1 == *listing) {
            return Ok(search.clone());
        }
        let dictionary = self.words(&listing.tiles)?;
        let search = Arc::new(Search::new(&dictionary, &listing.query(&dictionary, defaults())?)?);
        let mut searches = searches();
        if searches.len() == MOST_SEARCHES {
            searches.remove(0);
        }
        searches.push((job, listing.clone(), search.clone()));
        Ok(search)
    }
}

impl std::fmt::Debug for Session {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Session({})", self.dictionary().map_or(self.tiles.name(), Dictionary::name))
    }
}

fn clock() -> Duration {
    static START: OnceLock<std::time::Instant> = OnceLock::new();
    match cfg!(all(target_family = "wasm", target_os = "unknown")) {
        true => Duration::ZERO,
        false => START.get_or_init(std::time::Instant::now).elapsed(),
    }
}
