//! A cursor as a Python iterator, and one record of it.

use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::Instant;

use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use spellable::request::{
    Cursor, Form, Given, Record, Request, RequestError, Session, Shape, Step,
};

use crate::error::{raise, with_keywords};
use crate::work::{BETWEEN_SIGNALS, at_length, briefly};

/// The results of a search, which are found as they are read.
#[pyclass(frozen, generic, module = "spellable")]
pub struct Results {
    cursor: Mutex<Cursor>,
    /// Kept to count the results.
    request: Box<Request>,
    session: Arc<Session>,
    /// Makes the object for a [`Row`].
    record: Py<PyAny>,
}

impl Results {
    pub fn start(
        py: Python,
        session: &Arc<Session>,
        request: Box<Request>,
        record: Py<PyAny>,
    ) -> PyResult<Self> {
        let session = session.clone();
        // These take microseconds, which is less than a thread takes to start.
        let (cursor, request) = if matches!(*request, Request::Rack(_) | Request::Check(_)) {
            (briefly(py, || session.run(&request)), request)
        } else {
            let session = session.clone();
            at_length(py, move || (session.run(&request), request))?
        };
        Ok(Self { cursor: cursor.map_err(raise)?.into(), request, session, record })
    }

    fn cursor(&self) -> PyResult<MutexGuard<'_, Cursor>> {
        self.cursor.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => {
                PyRuntimeError::new_err("another thread is reading these results")
            }
            TryLockError::Poisoned(_) => PyRuntimeError::new_err("these results have failed"),
        })
    }

    /// Repeats a short piece of work until it gives something, and watches for Ctrl-C.
    fn until<T: Send>(
        &self,
        py: Python,
        mut work: impl FnMut(&mut Cursor) -> Result<Option<T>, RequestError> + Send,
    ) -> PyResult<T> {
        let cursor = &mut *self.cursor()?;
        // Words are all found already, and letting go of the GIL would cost more than one does.
        if cursor.shape() == Shape::Words
            && let Some(outcome) = work(cursor).map_err(raise)?
        {
            return Ok(outcome);
        }
        loop {
            let outcome = briefly(py, || {
                let start = Instant::now();
                loop {
                    match work(cursor) {
                        Ok(None) if start.elapsed() < BETWEEN_SIGNALS => {}
                        outcome => return outcome,
                    }
                }
            });
            match outcome.map_err(raise)? {
                Some(outcome) => return Ok(outcome),
                None => py.check_signals()?,
            }
        }
    }

    fn next_record(&self, py: Python) -> PyResult<Option<Record>> {
        self.until(py, |cursor| {
            Ok(match cursor.step()? {
                Step::Record(record) => Some(Some(record)),
                Step::Finished => Some(None),
                Step::Working => None,
            })
        })
    }

    fn wrap(&self, py: Python, record: Record) -> PyResult<Py<PyAny>> {
        match self.cursor()?.shape() {
            Shape::Count => Ok(count_in(&record)?.into_pyobject(py)?.into_any().unbind()),
            _ => self.record.call1(py, (Row(record),)),
        }
    }
}

fn count_in(record: &Record) -> PyResult<u128> {
    Ok(record.to_json().map_err(raise)?.parse()?)
}

#[pymethods]
impl Results {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Py<PyAny>>> {
        // A loop in C, such as `list`, looks for no signal of its own.
        py.check_signals()?;
        self.next_record(py)?.map(|record| self.wrap(py, record)).transpose()
    }

    /// Whether the answer is a yes: something is found, or all that was checked is valid.
    fn __bool__(&self, py: Python) -> PyResult<bool> {
        self.until(py, |cursor| Ok(cursor.look_ahead()?.then(|| cursor.is_success())))
    }

    fn __len__(&self) -> PyResult<usize> {
        let total = self.cursor()?.total().and_then(|total| isize::try_from(total).ok());
        let unknown =
            || PyTypeError::new_err("the number of results is not known yet; call count()");
        total.map(|total| total as usize).ok_or_else(unknown)
    }

    fn __repr__(&self) -> PyResult<String> {
        let command = self.request.command();
        Ok(match self.cursor()?.total() {
            Some(total) => format!("<Results of {command}: {total}>"),
            None => format!("<Results of {command}: not all found yet>"),
        })
    }

    /// What the pieces show for each result that is left. This is the fast way to many results.
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let mut lines = Vec::with_capacity(256);
        self.until(py, |cursor| Ok((!cursor.write(Form::Shown, &mut lines)?).then_some(())))?;
        strings(py, text(&lines)?, '\n')
    }

    /// The number of results in all. Anagrams are counted without being listed.
    fn count(&self, py: Python) -> PyResult<u128> {
        if let Some(total) = self.cursor()?.total() {
            return Ok(total);
        }
        let mut request = self.request.clone();
        request.set("count", &Given::Flag(true)).map_err(raise)?;
        let counting = Self::start(py, &self.session, request, py.None())?;
        counting.next_record(py)?.map_or(Ok(0), |record| count_in(&record))
    }

    /// Ends the work. What was found still comes, such as the best design so far.
    fn stop(&self) -> PyResult<()> {
        self.cursor()?.stop();
        Ok(())
    }

    /// What a person should know about the results, such as how many words were hidden.
    #[getter]
    fn notices(&self) -> PyResult<Vec<String>> {
        Ok(self.cursor()?.notices().iter().map(|notice| with_keywords(&notice.message)).collect())
    }
}

pub fn text(lines: &[u8]) -> PyResult<&str> {
    str::from_utf8(lines).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

/// The texts that `end` follows or parts.
pub fn strings<'py>(py: Python<'py>, texts: &str, end: char) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for text in texts.split_terminator(end) {
        list.append(PyString::new(py, text))?;
    }
    Ok(list)
}

/// One result, which is turned into text only when it is looked at.
#[pyclass(frozen, module = "spellable._native")]
pub struct Row(Record);

#[pymethods]
impl Row {
    fn json(&self) -> PyResult<String> {
        self.0.to_json().map_err(raise)
    }

    fn svg(&self) -> PyResult<Option<String>> {
        if let Some(design) = self.0.design() {
            return Ok(Some(design.sheet()));
        }
        Ok(self.0.drawing().map_err(raise)?.map(|drawing| drawing.picture().to_svg()))
    }

    fn sheet(&self) -> Option<String> {
        self.0.design().map(|design| design.sheet_html())
    }
}
