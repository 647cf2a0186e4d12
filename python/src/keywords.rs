//! Turns Python's values into the values of options.
//!
//! A request names no file, so a path is read here, as the program would read it.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::LazyLock;

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyRange, PyRangeMethods, PyString};
use spellable::dictionary::{ListOptions, read_bytes};
use spellable::request::{
    BuildRequest, File, Given, Kind, OptionSpec, Options, ReadOptions, Request, RequestError,
};
use spellable::{Dictionary, TileSet};

use crate::dictionary::Words;
use crate::error::raise;

/// The options of each job, and those of opening and of building a dictionary.
pub fn groups() -> BTreeMap<&'static str, Vec<OptionSpec>> {
    let jobs = Request::commands().into_iter().map(|command| (command.name, command.options));
    jobs.chain([("open", ReadOptions::specs()), ("build", BuildRequest::specs())]).collect()
}

/// The options of searches that may be given a path.
static TAKING_PATHS: LazyLock<HashMap<&str, OptionSpec>> = LazyLock::new(|| {
    let specs = Request::commands().into_iter().flat_map(|command| command.options);
    let takes_path =
        |spec: &OptionSpec| matches!(spec.kind, Kind::File | Kind::Words | Kind::Tiles);
    specs.filter(takes_path).map(|spec| (spec.name, spec)).collect()
});

/// Gives each keyword argument to `set`. Paths are read for a search of `dictionary`, and are
/// otherwise passed on as text.
pub fn fill(
    options: &Bound<PyDict>,
    dictionary: Option<&Dictionary>,
    mut set: impl FnMut(&str, &Given) -> Result<(), RequestError>,
) -> PyResult<()> {
    for (name, value) in options.iter().filter(|(_, value)| !value.is_none()) {
        let name = name.cast::<PyString>()?.to_str()?.trim_end_matches('_');
        set(name, &Argument { name, dictionary }.read(&value, true)?).map_err(raise)?;
    }
    Ok(())
}

pub fn input(value: &Bound<PyAny>) -> PyResult<Given> {
    Argument { name: "input", dictionary: None }.read(value, true)
}

struct Argument<'a> {
    name: &'a str,
    dictionary: Option<&'a Dictionary>,
}

impl Argument<'_> {
    /// In a list, text is a line or a word, and only a `Path` is a path.
    fn read(&self, value: &Bound<PyAny>, is_whole: bool) -> PyResult<Given> {
        if let Ok(flag) = value.cast::<PyBool>() {
            Ok(Given::Flag(flag.is_true()))
        } else if let Ok(text) = value.cast::<PyString>() {
            let text = text.to_str()?;
            if is_whole { self.path_or_text(text) } else { Ok(text.into()) }
        } else if value.is_instance_of::<PyInt>() || value.is_instance_of::<PyFloat>() {
            Ok(value.str()?.to_str()?.into())
        } else if let Ok(range) = value.cast::<PyRange>()
            && range.step()? == 1
        {
            Ok(Given::Text(format!("{}..{}", range.start()?, range.stop()?.saturating_sub(1))))
        } else if let Ok(words) = value.cast::<Words>() {
            Ok(Given::Dictionary(words.get().dictionary.clone()))
        } else if let Ok(bytes) = value.cast::<PyBytes>() {
            Ok(Given::File(File { name: String::new(), bytes: bytes.as_bytes().into() }))
        } else if let Ok(path) = value.extract::<PathBuf>() {
            self.path_or_text(path.to_str().ok_or_else(|| self.error("the path is not UTF-8"))?)
        } else if let Ok(items) = value.try_iter()
            && is_whole
        {
            items.map(|item| self.read(&item?, false)).collect::<PyResult<_>>().map(Given::List)
        } else {
            let kind = value.get_type().name()?;
            Err(self.error(format!("it cannot be a {kind}; give text, a number or a list of them")))
        }
    }

    fn path_or_text(&self, text: &str) -> PyResult<Given> {
        let spec = self.dictionary.and_then(|_| TAKING_PATHS.get(self.name));
        let spec = spec.filter(|spec| spec.choices.iter().all(|choice| choice.name != text));
        let read = match (spec.map(|spec| spec.kind), self.dictionary) {
            (Some(Kind::Tiles), _) => TileSet::load(text).map(Given::Tiles),
            (Some(Kind::Words), Some(first)) => {
                let loaded = first.load_overlay(text, &ListOptions::default());
                loaded.map(|(words, _)| Given::Dictionary(words))
            }
            (Some(_), _) => {
                read_bytes(text).map(|bytes| Given::File(File { name: text.into(), bytes }))
            }
            (None, _) => Ok(text.into()),
        };
        read.map_err(|error| self.error(error))
    }

    fn error(&self, problem: impl std::fmt::Display) -> PyErr {
        raise(RequestError::new(self.name, problem))
    }
}
