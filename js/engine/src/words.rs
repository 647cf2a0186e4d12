//! Opens a dictionary: the built-in one, a user's index or list, or only a tile set.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde_json::Value;
use spellable::dictionary::ListOptions;
use spellable::request::{Given, Options, ReadOptions, RequestError, Session};
use spellable::{Dictionary, TileSet};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{ENGLISH, Result, english};

/// Reads a JSON object of [`ReadOptions`], and of the `name` that messages give the list.
fn options(json: &str) -> Result<(String, ListOptions)> {
    let object: BTreeMap<String, Value> = serde_json::from_str(json)
        .map_err(|_| RequestError::general("give options as an object"))?;
    let (mut name, mut options) = (String::from("the list"), ReadOptions::default());
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    for (option, value) in object.iter().filter(|(_, value)| !value.is_null()) {
        match (option.as_str(), value) {
            ("name", value) => name = text(value),
            ("tiles", Value::Array(lines)) => {
                let tiles = TileSet::parse(&lines.iter().map(text).collect::<Vec<_>>().join("\n"));
                options.set(option, &Given::Tiles(tiles.map_err(about_tiles)?))?;
            }
            (option, value) => options.set(option, &Given::Text(text(value)))?,
        }
    }
    Ok((name, ListOptions { english: ENGLISH.get().cloned(), ..options.list_options()? }))
}

/// The tile set that options name, where there is no list.
fn tiles(json: &str) -> Result<Option<TileSet>> {
    match options(json)?.1 {
        ListOptions { auto_tiles: true, .. } => Err(about_tiles("a word list is needed for that"))?,
        ListOptions { tiles, .. } => Ok(tiles),
    }
}

fn is_english(tiles: &TileSet) -> bool {
    tiles.language() == TileSet::english().language()
}

fn about_tiles(why: impl Display) -> RequestError {
    RequestError::new("tiles", why)
}

/// A tile set, and usually a dictionary. Each `options` is a JSON object.
#[wasm_bindgen]
pub struct Words {
    tiles: TileSet,
    dictionary: Option<Dictionary>,
    /// Whether it is the user's own, in English, and so should borrow from the built-in one.
    #[wasm_bindgen(readonly, js_name = canBorrow)]
    pub can_borrow: bool,
    /// Which lines of its list were skipped.
    #[wasm_bindgen(readonly, getter_with_clone)]
    pub notice: Option<String>,
}

impl Words {
    fn new(dictionary: Dictionary) -> Self {
        let tiles = dictionary.tiles().clone();
        Self { tiles, dictionary: Some(dictionary), can_borrow: false, notice: None }
    }

    fn own(dictionary: Dictionary) -> Self {
        Self { can_borrow: is_english(dictionary.tiles()), ..Self::new(dictionary) }
    }

    fn dictionary(&self) -> std::result::Result<Dictionary, RequestError> {
        let none = || RequestError::in_dictionary("this needs words; open a dictionary");
        let dictionary = self.dictionary.clone().ok_or_else(none)?;
        Ok(match ENGLISH.get().filter(|_| self.can_borrow) {
            Some(english) => dictionary.borrowing_from(english),
            None => dictionary,
        })
    }

    pub(crate) fn session(&self) -> Session {
        self.dictionary()
            .map_or_else(|why| Session::without_words(self.tiles.clone(), why), Session::new)
    }
}

#[wasm_bindgen]
impl Words {
    /// The built-in words.
    pub fn english(options: &str) -> Result<Self> {
        let english = english()?.clone();
        Ok(Self::new(match tiles(options)? {
            Some(tiles) => english.with_tiles(&tiles).map_err(about_tiles)?,
            None => english,
        }))
    }

    /// Whether a list that is read with these options needs the built-in words to be read well.
    #[wasm_bindgen(js_name = mayBeEnglish)]
    pub fn may_be_english(options: &str) -> Result<bool> {
        let (_, ListOptions { tiles, auto_tiles, .. }) = self::options(options)?;
        Ok(!auto_tiles && tiles.as_ref().is_none_or(is_english))
    }

    /// An index or a list. A Hunspell dictionary comes with its `affixes`.
    pub fn read(bytes: Vec<u8>, affixes: Option<Vec<u8>>, options: &str) -> Result<Self> {
        let (name, options) = self::options(options)?;
        let options = ListOptions { affixes, ..options };
        let (dictionary, report) = Dictionary::load_bytes(bytes, &name, &options)?;
        Ok(Self { notice: report.and_then(|report| report.notice()), ..Self::own(dictionary) })
    }

    /// The words of a JSON array.
    pub fn of(words: &str, options: &str) -> Result<Self> {
        let words: Vec<String> = serde_json::from_str(words)
            .map_err(|_| RequestError::in_dictionary("give an array of words, each a string"))?;
        Ok(Self::own(Dictionary::from_words(&Self::none(options)?.tiles, words)?))
    }

    /// Tiles alone.
    pub fn none(options: &str) -> Result<Self> {
        let tiles = tiles(options)?.unwrap_or_default();
        Ok(Self { tiles, dictionary: None, can_borrow: false, notice: None })
    }

    /// These words with those of a list added, or else removed.
    pub fn overlaid(&self, bytes: Vec<u8>, options: &str, adds: bool) -> Result<Self> {
        let (dictionary, (name, options)) = (self.dictionary()?, self::options(options)?);
        let (list, report) = dictionary.load_overlay_bytes(bytes, &name, &options)?;
        let both = if adds { dictionary.with_added(&list) } else { dictionary.without(&list) };
        Ok(Self { notice: report.and_then(|report| report.notice()), ..Self::new(both?) })
    }

    /// Its index.
    #[wasm_bindgen(js_name = toBytes)]
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok(self.dictionary()?.to_bytes(true)?)
    }
}
