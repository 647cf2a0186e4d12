//! Runs the library's work without the GIL, where Ctrl-C can end the wait and a fork does no harm.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// How long work may go on before Python looks for a signal.
pub const BETWEEN_SIGNALS: Duration = Duration::from_millis(20);

/// The threads of rayon's own pool do not come through a fork, so a child has a pool of its own.
/// It is never dropped, since that would wait for the threads of an earlier process.
static POOL_OF_CHILD: RwLock<Option<&ThreadPool>> = RwLock::new(None);

/// Called in a child process, straight after a fork.
#[pyfunction]
pub fn after_fork() -> PyResult<()> {
    let pool = ThreadPoolBuilder::new().build();
    let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    *POOL_OF_CHILD.write().unwrap_or_else(PoisonError::into_inner) = Some(Box::leak(pool.into()));
    Ok(())
}

fn pool() -> Option<&'static ThreadPool> {
    *POOL_OF_CHILD.read().unwrap_or_else(PoisonError::into_inner)
}

fn run_in<T: Send>(pool: Option<&ThreadPool>, work: impl FnOnce() -> T + Send) -> T {
    match pool {
        Some(pool) => pool.install(work),
        None => work(),
    }
}

/// For work that takes a few milliseconds at most.
pub fn briefly<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> T {
    let pool = pool();
    py.detach(|| run_in(pool, work))
}

/// For one call that may take long. At Ctrl-C it is left to finish unseen.
pub fn at_length<T: Send + 'static>(
    py: Python,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (pool, (sender, receiver)) = (pool(), mpsc::channel());
    std::thread::Builder::new().spawn(move || _ = sender.send(run_in(pool, work)))?;
    // Only what threads can share may be used without the GIL.
    let receiver = Mutex::new(receiver);
    let wait =
        || receiver.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(BETWEEN_SIGNALS);
    loop {
        match py.detach(wait) {
            Ok(outcome) => return Ok(outcome),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(_) => return Err(PyRuntimeError::new_err("spellable failed; please report this")),
        }
    }
}
