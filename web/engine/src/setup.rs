//! Which tiles and which words has the user chosen?

use serde::Deserialize;
use spellable::dictionary::ListOptions;
use spellable::{Dictionary, TileSet};

use crate::problem::{Answer, Blame, optional};

/// The dictionary form. Each text is empty where the user has left the choice to the library.
#[derive(Deserialize)]
pub struct Setup {
    tiles: String,
    /// The name of the user's list.
    name: String,
    /// Lay the list over the default dictionary, instead of replacing it.
    add: bool,
    format: String,
    encoding: String,
}

/// What came of a [`Setup`].
pub struct Opened {
    /// A design needs only these, so they are kept even if no words suit them.
    pub tiles: Answer<TileSet>,
    dictionary: Answer<Dictionary>,
    /// What the list's reader skipped.
    pub notice: Option<String>,
}

impl Opened {
    pub fn with(dictionary: Dictionary) -> Self {
        Self { tiles: Ok(dictionary.tiles().clone()), dictionary: Ok(dictionary), notice: None }
    }

    pub fn dictionary(&self) -> Answer<&Dictionary> {
        self.dictionary.as_ref().map_err(Clone::clone)
    }
}

impl Setup {
    pub fn open(&self, english: &Dictionary, list: Option<Vec<u8>>) -> Opened {
        let tiles = optional("tiles", &self.tiles, TileSet::named);
        tiles.clone().and_then(|tiles| self.load(english, tiles, list)).unwrap_or_else(|problem| {
            let tiles = tiles.map(Option::unwrap_or_default);
            Opened { tiles, dictionary: Err(problem), notice: None }
        })
    }

    fn load(
        &self,
        english: &Dictionary,
        tiles: Option<TileSet>,
        list: Option<Vec<u8>>,
    ) -> Answer<Opened> {
        let default = match &tiles {
            Some(tiles) => english.clone().with_tiles(tiles).blame("tiles"),
            None => Ok(english.clone()),
        };
        let Some(list) = list else { return default.map(Opened::with) };
        let options = ListOptions {
            tiles,
            format: optional("format", &self.format, str::parse)?,
            encoding: optional("encoding", &self.encoding, str::parse)?,
        };
        let (dictionary, report) = if self.add {
            let default = default?;
            let (own, report) =
                default.load_overlay_bytes(list, &self.name, &options).blame("list")?;
            (default.with_added(&own).blame("list")?, report)
        } else {
            let (own, report) = Dictionary::load_bytes(list, &self.name, &options).blame("list")?;
            (own.borrowing_from(english), report)
        };
        Ok(Opened { notice: report.and_then(|report| report.notice()), ..Opened::with(dictionary) })
    }
}
