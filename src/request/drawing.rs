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

    /// An SVG picture of each word, so that a page can wrap a phrase.
    pub fn word_pictures(&self) -> Vec<String> {
        let draw = |word: Self| {
            let mut picture = Picture::new();
            word.add_to(&mut picture);
            picture.to_svg()
        };
        match self {
            Self::Blocks(layout, lettering) => {
                let word = |placed: &[_]| {
                    let mut word = layout.clone();
                    word.placed = placed.into();
                    draw(Self::Blocks(word, *lettering))
                };
                layout.placed.split_inclusive(|placed| placed.space_after).map(word).collect()
            }
            Self::Tiles(set, words) => {
                words.iter().map(|word| draw(Self::Tiles(set, vec![word.clone()]))).collect()
            }
            Self::Worn(..) => vec![draw(self.clone())],
        }
    }
}
