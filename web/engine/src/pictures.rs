//! How are pieces drawn? Each word is a picture of its own, so that the page can wrap a phrase.

use serde_json::json;
use spellable::puzzles::WornRack;
use spellable::report::{Message, Picture};
use spellable::search::Found;
use spellable::search::blocks::Layout;
use spellable::tiles::Tile;
use spellable::{Blocks, Lettering, Rack, TileSet};

use crate::list::Choice;
use crate::problem::Answer;

/// Blocks, with what else it takes to lay them out.
pub struct Stand {
    pub blocks: Blocks,
    pub exact: bool,
    /// The case of the faces, if they may be turned.
    pub lettering: Option<Lettering>,
}

impl Stand {
    /// The blocks as they show a text, or the reason that they cannot.
    pub fn spell(&self, text: &str) -> Answer<Choice> {
        let message = Message::new(&self.blocks, text, self.exact)?;
        let drawn = message.layout.as_ref().map(|layout| blocks(layout, self.lettering));
        Ok(Choice { pictures: drawn.unwrap_or_default(), record: json!(message) })
    }
}

pub fn blocks(layout: &Layout, lettering: Option<Lettering>) -> Vec<String> {
    let draw = |placed: &[_]| {
        let mut word = layout.clone();
        word.placed = placed.into();
        svg(|picture| picture.add_blocks(&word, lettering))
    };
    layout.placed.split_inclusive(|placed| placed.space_after).map(draw).collect()
}

pub fn tiles(set: &TileSet, word: &[Tile], is_blank: impl Fn(usize) -> bool) -> String {
    let marked = word.iter().enumerate().map(|(place, &tile)| (tile, is_blank(place)));
    svg(|picture| picture.add_tiles(set, marked))
}

/// A word as a rack plays it.
pub fn play(set: &TileSet, rack: &Rack, found: &Found) -> Vec<String> {
    let word = found.word().tiles();
    let play = rack.play(word, set);
    vec![tiles(set, word, |place| play.is_some_and(|play| play.is_blank(place)))]
}

pub fn worn_rack(set: &TileSet, rack: &WornRack) -> Choice {
    Choice { pictures: vec![svg(|picture| picture.add_rack(set, rack))], record: json!(rack) }
}

fn svg(draw: impl FnOnce(&mut Picture)) -> String {
    let mut picture = Picture::new();
    draw(&mut picture);
    picture.to_svg()
}
