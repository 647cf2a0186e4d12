//! The native part of the Python package: it turns arguments into requests, and records into
//! objects. It holds no default and no search logic.

mod dictionary;
mod error;
mod keywords;
mod results;
mod work;

// The wheel installs the program too. Its source names its modules from the crate's root.
#[path = "../../src/bin/spellable/main.rs"]
#[allow(dead_code, reason = "Python calls `run`, not `main`")]
mod program;
use program::*;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::dictionary::{Words, build};
    #[pymodule_export]
    use crate::results::{Results, Row};
    #[pymodule_export]
    use crate::work::after_fork;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the program, and gives its exit status.
    #[pyfunction]
    fn run_program(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| crate::program::run(arguments))
    }

    /// The options of every job, as JSON.
    #[pyfunction]
    fn describe() -> String {
        serde_json::json!(crate::keywords::groups()).to_string()
    }
}
