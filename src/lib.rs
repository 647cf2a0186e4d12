//! What can these pieces spell?

mod search;

mod tiles;

pub use tiles::{MAX_TILES, Tile, TileError, TileSet};
