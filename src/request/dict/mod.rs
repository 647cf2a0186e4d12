//! The options of reading word lists and of building an index.
//!
//! These name files, so they are no [`Request`](super::Request) and a session does not run them.

#[cfg(feature = "files")]
mod build;
mod read;

#[cfg(feature = "files")]
pub use self::build::BuildRequest;
pub use self::read::{ReadOptions, TileChoice};
