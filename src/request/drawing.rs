//! The pieces of one result as they stand, ready to be drawn.

use crate::puzzles::WornRack;
use crate::report::Picture;
use crate::search::blocks::{Layout, Lettering};
use crate::tiles::{Tile, TileSet};

/// The pieces of one result as they stand.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Drawing<'a> {
    /// Blocks, and the case to draw them in if not as they were typed.
    Blocks(Layout<'a>, Option<Lettering>),
    /// The tiles of each word, with whether each is a blank.
    Tiles(&'a TileSet, Vec<Vec<(Tile, bool)>>),
    /// A rack that worn tiles can be.
    Worn(&'a TileSet, &'a WornRack),
}

impl Drawing<'_> {
    /// Adds it to a picture.
    pub fn add_to(&self, picture: &mut Picture) {
        match self {
            Self::Blocks(layout, lettering) => picture.add_blocks(layout, *lettering),
            Self::Tiles(set, words) => {
                words.iter().for_each(|word| picture.add_tiles(set, word.iter().copied()));
            }
            Self::Worn(set, rack) => picture.add_rack(set, rack),
        }
    }

    /// A picture of it alone. [`Picture::pieces`] gives that in parts that a page can wrap.
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::new();
        self.add_to(&mut picture);
        picture
    }
}
