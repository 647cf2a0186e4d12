//! How does the page call the library?
//!
//! An [`Engine`] holds a dictionary and the results of the latest search, and hands over the few
//! that are on screen. Questions and answers are JSON, with the types of `src/engine/protocol.ts`. Every
//! call is short, so that the worker can take up a newer search.

mod design;
mod job;
mod list;
mod options;
mod phrases;
mod pictures;
mod problem;
mod racks;
mod setup;
mod words;

use serde::Serialize;
use serde_json::json;
use spellable::{Dictionary, Phrases, TileSet};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::design::{DesignJob, Designing};
use crate::job::Job;
use crate::list::List;
use crate::options::LastSearch;
use crate::problem::{Answer, Blame, Problem};
use crate::setup::{Opened, Setup};

/// The library, with the state that lasts between two questions.
#[wasm_bindgen]
pub struct Engine {
    english: Dictionary,
    opened: Opened,
    last_search: LastSearch,
    list: Option<Box<dyn List>>,
    designing: Option<Designing>,
}

#[wasm_bindgen]
impl Engine {
    /// Starts with the index of the default dictionary.
    #[wasm_bindgen(constructor)]
    pub fn new(index: Vec<u8>) -> Result<Engine, JsError> {
        let english = Dictionary::english_from_bytes(index)?;
        let opened = Opened::with(english.clone());
        Ok(Self {
            english,
            opened,
            last_search: LastSearch::default(),
            list: None,
            designing: None,
        })
    }

    /// The names of the built-in tile sets.
    #[wasm_bindgen(js_name = tileSets)]
    pub fn tile_sets() -> Vec<String> {
        TileSet::names().map(String::from).collect()
    }

    /// Changes the tile set and the word list. It answers with a notice about the list, if any.
    pub fn open(&mut self, setup: &str, list: Option<Vec<u8>>) -> Result<String, JsError> {
        // The old list's memory is needed for the new one.
        (self.list, self.last_search) = (None, LastSearch::default());
        self.opened = Opened::with(self.english.clone());
        self.opened = serde_json::from_str::<Setup>(setup)?.open(&self.english, list);
        reply(self.opened.dictionary().and_then(|dictionary| {
            // The first look-up unpacks the words. In a search, that could pass for being stuck.
            dictionary.word(&[0; 4]).blame("list")?;
            Ok(&self.opened.notice)
        }))
    }

    /// Starts a search. The first `count` results and a picture come at once, to share a frame.
    pub fn search(&mut self, job: &str, count: usize) -> Result<String, JsError> {
        (self.list, self.designing) = (None, None);
        let job: Job = serde_json::from_str(job)?;
        let dictionary = self.opened.dictionary();
        let started = dictionary.and_then(|words| job.start(words, &mut self.last_search));
        reply(started.and_then(|(list, preface)| {
            let list = self.list.insert(list);
            Ok(json!({ "page": list.page(0..count)?, "first": list.choose(0)?, "preface": preface }))
        }))
    }

    /// Some results of the search. One that is found bit by bit first does a little more work.
    pub fn page(&mut self, start: usize, count: usize) -> Result<String, JsError> {
        reply(self.list()?.page(start..start.saturating_add(count)))
    }

    /// The picture and the details of one result.
    pub fn choose(&mut self, place: usize) -> Result<String, JsError> {
        reply(self.list()?.choose(place))
    }

    /// The number of phrases that a search has. This alone can take seconds.
    pub fn count(&self, job: &str) -> Result<String, JsError> {
        let job: Job = serde_json::from_str(job)?;
        let phrases = self.opened.dictionary().and_then(|dictionary| job.phrases(dictionary));
        reply(phrases.and_then(|phrases| {
            Ok(phrases.map(Phrases::count).transpose()?.map(|count| count.to_string()))
        }))
    }

    /// Starts a design, and answers with its progress.
    pub fn design(&mut self, job: &str) -> Result<String, JsError> {
        (self.list, self.designing) = (None, None);
        let started = serde_json::from_str::<DesignJob>(job)?.start(&self.opened, &self.english);
        reply(started.map(|designing| self.designing.insert(designing).designer.progress()))
    }

    /// Works on the design for a few milliseconds, and answers with its progress.
    pub fn improve(&mut self) -> Result<String, JsError> {
        let designer = &mut self.designing.as_mut().ok_or_else(not_started)?.designer;
        designer.step();
        reply(Ok(designer.progress()))
    }

    /// The best design so far. Its targets become the results, and come as those of a search do.
    pub fn painting(&mut self, count: usize) -> Result<String, JsError> {
        let best = self.designing.as_ref().ok_or_else(not_started)?.best();
        reply(best.and_then(|(painting, targets)| {
            let list = self.list.insert(Box::new(targets));
            Ok(json!({ "page": list.page(0..count)?, "first": list.choose(0)?, "painting": painting }))
        }))
    }

    fn list(&mut self) -> Result<&mut Box<dyn List>, JsError> {
        self.list.as_mut().ok_or_else(not_started)
    }
}

fn not_started() -> JsError {
    JsError::new("no search has been started")
}

/// A mistake of the user's is an answer like any other. Only a fault of the page's is thrown.
fn reply<T: Serialize>(answer: Answer<T>) -> Result<String, JsError> {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    enum Reply<T> {
        Value(T),
        Problem(Problem),
    }
    Ok(serde_json::to_string(&answer.map_or_else(Reply::Problem, Reply::Value))?)
}
