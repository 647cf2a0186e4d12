//! Tile sets: which tiles there are, what they are worth, and how text becomes them.
//!
//! The build script includes this folder, so it uses no other module.

mod alphabet;
mod built_in;
mod embedded;
mod error;
mod format;
mod glyphs;
mod mask;
mod odds;
mod read;
mod set;
#[cfg(test)]
mod tests;

pub use error::TileError;
pub(crate) use mask::{TileMask, bit, mask_of, members, tiles_of};
pub use set::TileSet;
pub(crate) use {alphabet::AlphabetId, alphabet::Case, odds::choose, read::Scanned};

/// A tile, as its rank in the alphabet of its [`TileSet`].
pub type Tile = u8;

/// The most distinct tiles that a [`TileSet`] can have, the blank aside.
pub const MAX_TILES: usize = 64;
