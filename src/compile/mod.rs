//! How do a user's files become saved indexes, one at a time or in batches?
//!
//! A build takes the word filters, so it stands above the searches.

mod batch;
mod build;
mod error;
mod manifest;
mod overwrite;
mod report;

pub use self::build::{Build, Step};
pub use self::error::BuildError;
pub use self::manifest::Manifest;
pub use self::report::BuildReport;
