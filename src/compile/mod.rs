//! Compiling a user's files into a saved index.
//!
//! A build takes the word filters, so it stands above the searches.

mod build;
mod error;
mod join;
mod overwrite;
mod report;

pub use self::build::{Build, Step};
pub use self::error::BuildError;
pub use self::report::{BuildReport, JoinReport};
