//! The library's request layer, bound for JavaScript.
//!
//! Requests, records and errors cross as JSON text, which is the quickest way over the boundary.
//! `words.rs` opens dictionaries, and `cursor.rs` reads answers. No option is named here.

mod cursor;
mod words;

use std::sync::OnceLock;
use std::time::Duration;

use spellable::Dictionary;
use spellable::request::{self, Request, RequestError};
use spellable::search::blocks::Pronunciations;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::cursor::Cursor;
use crate::words::Words;

static ENGLISH: OnceLock<Dictionary> = OnceLock::new();
static SOUNDS: OnceLock<Pronunciations> = OnceLock::new();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// An error, which is thrown as JSON.
pub struct Thrown(RequestError);

type Result<T> = std::result::Result<T, Thrown>;

impl<E: Into<RequestError>> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        json(&error).into()
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the layer's types have text keys")
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).expect("the library writes text")
}

fn english() -> Result<&'static Dictionary> {
    Ok(ENGLISH.get().ok_or_else(|| RequestError::in_dictionary("English is not loaded"))?)
}

/// Takes in a part of the built-in data, by the name that an error `needs` it under.
#[wasm_bindgen]
pub fn attach(part: &str, bytes: Vec<u8>) -> Result<()> {
    match part {
        "language" => english()?.attach_language(bytes)?,
        "sounds" => _ = SOUNDS.set(Pronunciations::from_bytes(bytes)?),
        _ => _ = ENGLISH.set(Dictionary::english_from_bytes(bytes)?),
    }
    Ok(())
}

/// Answers requests from some words, and the parts that were attached before it was made.
#[wasm_bindgen]
pub struct Session(request::Session);

#[wasm_bindgen]
impl Session {
    /// Begins a session.
    #[wasm_bindgen(constructor)]
    pub fn new(words: &Words) -> Self {
        let mut session =
            words.session().with_clock(|| Duration::from_secs_f64(milliseconds() / 1e3));
        if let Some(english) = ENGLISH.get() {
            session = session.with_english(english.clone());
        }
        if let Some(sounds) = SOUNDS.get() {
            session = session.with_pronunciations(sounds.clone());
        }
        Self(session)
    }

    /// Whether a text is a word.
    pub fn has(&self, text: &str) -> Result<bool> {
        Ok(self.0.is_word(text)?)
    }

    /// The lines of a batch for the first of a JSON array of racks, and for as many more as suit it.
    pub fn racks(&self, request: &str, racks: &str) -> Result<String> {
        let Request::Rack(request) = Request::from_json(request)? else {
            return Err(RequestError::new("command", "only racks come in batches").into());
        };
        let racks: Vec<String> = serde_json::from_str(racks)
            .map_err(|_| RequestError::new("input", "give an array of racks, each a string"))?;
        let (racks, mut lines) = (Vec::from_iter(racks.iter().map(String::as_str)), Vec::new());
        request.batch(&self.0)?.answer_many(&racks, false, &mut lines, &mut Default::default()).1?;
        Ok(text(lines))
    }

    /// Checks a request and starts its job.
    pub fn run(&self, request: &str) -> Result<Cursor> {
        Ok(Cursor::new(self.0.run(&Request::from_json(request)?)?))
    }
}
