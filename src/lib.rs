//! What can these pieces spell?

mod search;

mod tiles;

pub use search::blocks::{
    Blocks, BlocksError, Layout, Lettering, MissingFace, Placed, Shortfall, Turns,
};
pub use search::matching::MAX_PIECES;
pub use tiles::{MAX_TILES, Tile, TileError, TileSet};
