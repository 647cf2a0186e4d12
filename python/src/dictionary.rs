//! Dictionaries: opening, building and combining them, and starting a search of one.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};
use rayon::prelude::*;
use spellable::dictionary::{DictionaryError, ListOptions, ListReport};
use spellable::request::{
    BuildRequest, Options, RackRequest, ReadOptions, Request, RequestError, Session,
};
use spellable::search::Diff;
use spellable::{Dictionary, Query};

use crate::error::{raise, with_keywords};
use crate::keywords::{self, fill};
use crate::results::{Results, strings, text};
use crate::work::{at_length, briefly};

/// The racks that one thread answers at a time, and that all answer between two looks for Ctrl-C.
const RACKS_AT_A_TIME: usize = 128;
const RACKS_BETWEEN_SIGNALS: usize = 64 * RACKS_AT_A_TIME;

/// The native part of `Dictionary`, which adds the typed methods.
#[pyclass(frozen, subclass, module = "spellable._native")]
pub struct Words {
    pub dictionary: Dictionary,
    session: Arc<Session>,
    /// What the list's reader skipped, if anything.
    #[pyo3(get)]
    notice: Option<String>,
}

impl From<Dictionary> for Words {
    fn from(dictionary: Dictionary) -> Self {
        Self { session: Session::new(dictionary.clone()).into(), dictionary, notice: None }
    }
}

type Loaded = Result<(Dictionary, Option<ListReport>), DictionaryError>;

/// Reads a list or an index with the options that were given for that.
fn read(
    options: &Bound<PyDict>,
    load: impl FnOnce(&ListOptions) -> Loaded + Send + 'static,
) -> PyResult<Words> {
    let mut reading = ReadOptions::default();
    fill(options, None, |name, value| reading.set(name, value))?;
    let list_options = reading.list_options().map_err(raise)?;
    let (dictionary, report) =
        at_length(options.py(), move || load(&list_options))?.map_err(raise)?;
    let notice = report.and_then(|report| report.notice()).map(|it| with_keywords(&it));
    Ok(Words { notice, ..dictionary.into() })
}

#[pymethods]
impl Words {
    #[new]
    fn new(words: &Self) -> Self {
        let (dictionary, session) = (words.dictionary.clone(), words.session.clone());
        Self { dictionary, session, notice: words.notice.clone() }
    }

    #[staticmethod]
    fn _english() -> Self {
        Dictionary::english().into()
    }

    #[staticmethod]
    fn _open(path: PathBuf, options: &Bound<PyDict>) -> PyResult<Self> {
        read(options, |options| Dictionary::load(path, options))
    }

    #[staticmethod]
    fn _from_bytes(bytes: &[u8], name: String, options: &Bound<PyDict>) -> PyResult<Self> {
        let bytes = bytes.to_vec();
        read(options, move |options| Dictionary::load_bytes(bytes, &name, options))
    }

    /// Reads words with this dictionary's tiles, to lay over it.
    fn _beside(&self, py: Python, words: Vec<String>) -> PyResult<Self> {
        let tiles = self.dictionary.tiles().clone();
        let read = at_length(py, move || Dictionary::from_words(&tiles, words))?;
        Ok(read.map_err(|error| raise(RequestError::new("input", error)))?.into())
    }

    fn _layered(&self, py: Python, words: &Self, is_added: bool) -> PyResult<Self> {
        let (ours, theirs) = (self.dictionary.clone(), words.dictionary.clone());
        let layer = move || if is_added { ours.with_added(&theirs) } else { ours.without(&theirs) };
        Ok(at_length(py, layer)?.map_err(raise)?.into())
    }

    fn _run(
        &self,
        command: &str,
        input: &Bound<PyAny>,
        options: &Bound<PyDict>,
        record: Py<PyAny>,
    ) -> PyResult<Results> {
        let mut request = Box::new(Request::new(command).map_err(raise)?);
        if !input.is_none() {
            request.set("input", &keywords::input(input)?).map_err(raise)?;
        }
        fill(options, Some(&self.dictionary), |name, value| request.set(name, value))?;
        Results::start(options.py(), &self.session, request, record)
    }

    fn _racks<'py>(
        &self,
        racks: Vec<String>,
        options: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, PyList>> {
        let (py, mut request) = (options.py(), RackRequest::default());
        fill(options, Some(&self.dictionary), |name, value| request.set(name, value))?;
        let batch = request.batch(&self.session).map_err(raise)?;
        let answer = |racks: &[String]| -> Result<_, RequestError> {
            let racks: Vec<_> = racks.iter().map(String::as_str).collect();
            let (mut lines, mut left) = (Vec::new(), &racks[..]);
            while !left.is_empty() {
                let (count, outcome) =
                    batch.answer_many(left, false, &mut lines, &mut Default::default());
                left = outcome.map(|()| &left[count..])?;
            }
            Ok(lines)
        };
        let answers = PyList::empty(py);
        for racks in racks.chunks(RACKS_BETWEEN_SIGNALS) {
            let all: Vec<_> =
                briefly(py, || racks.par_chunks(RACKS_AT_A_TIME).map(answer).collect());
            for lines in all {
                for line in text(&lines.map_err(raise)?)?.lines() {
                    let (_, words) = line.split_once('\t').unwrap_or_default();
                    answers.append(strings(py, words, ' ')?)?;
                }
            }
            py.check_signals()?;
        }
        Ok(answers)
    }

    fn _info(&self, py: Python) -> PyResult<String> {
        let summary = briefly(py, || self.dictionary.summary()).map_err(raise)?;
        Ok(serde_json::json!(summary).to_string())
    }

    /// Each word that a new edition adds or removes, as JSON.
    fn _diff(&self, py: Python, new: &Self) -> PyResult<String> {
        let (old, new) = (self.dictionary.clone(), new.dictionary.clone());
        let diff = at_length(py, move || Diff::new(&old, &new, &Query::every_word()))?;
        let diff = diff.map_err(raise)?;
        let changes: Vec<_> =
            diff.iter().map(|(change, word)| (change, word.to_string())).collect();
        Ok(serde_json::json!(changes).to_string())
    }

    /// Whether it is a word, as `check` has it.
    fn __contains__(&self, word: &Bound<PyString>) -> PyResult<bool> {
        self.session.is_word(word.to_str()?).map_err(raise)
    }

    /// Checks every byte of the index against its checksums, and raises an error if one is wrong.
    fn verify(&self, py: Python) -> PyResult<()> {
        briefly(py, || self.dictionary.verify()).map_err(raise)
    }

    /// An index of these words, with any additions and removals.
    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let dictionary = self.dictionary.clone();
        Ok(PyBytes::new(py, &at_length(py, move || dictionary.to_bytes(true))?.map_err(raise)?))
    }

    /// What messages call it: usually its file.
    #[getter]
    fn name(&self) -> &str {
        self.dictionary.name()
    }
}

/// Builds an index, and gives the report as JSON.
#[pyfunction]
pub fn build(lists: &Bound<PyAny>, options: &Bound<PyDict>) -> PyResult<String> {
    let mut request = BuildRequest::default();
    request.set("input", &keywords::input(lists)?).map_err(raise)?;
    fill(options, None, |name, value| request.set(name, value))?;
    let build = request.build().map_err(raise)?;
    let report = at_length(options.py(), move || build.run(|_| ()))?.map_err(raise)?;
    Ok(serde_json::json!(report).to_string())
}
