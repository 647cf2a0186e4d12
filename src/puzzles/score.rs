//! What is a word worth, and can the bag make it?

use itertools::Itertools;

use crate::tiles::{Tile, TileSet};

/// A word's points, on paper and with the tiles that the bag really holds.
///
/// ```
/// use spellable::{TileSet, WordScore};
///
/// let tiles = TileSet::english();
/// let jazz = WordScore::new(&tiles, &tiles.read("jazz")?);
/// assert_eq!((jazz.face_value, jazz.in_play), (29, Some(19))); // the bag has one Z
/// assert_eq!(WordScore::new(&tiles, &tiles.read("pizzazz")?).in_play, None);
/// # Ok::<(), spellable::tiles::TileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordScore {
    /// The sum of the tiles' points, with no premium squares and no bingo.
    pub face_value: u32,
    /// The points when blanks stand for the `missing` tiles; `None` if there are too few blanks.
    pub in_play: Option<u32>,
    /// The tiles that the word needs beyond those in the bag, in alphabetical order.
    pub missing: Vec<Tile>,
}

impl WordScore {
    /// Scores a word, which need not be in any dictionary.
    pub fn new(tiles: &TileSet, word: &[Tile]) -> Self {
        let needed = word.iter().copied().sorted_unstable().dedup_with_count();
        let beyond_the_bag = |(need, tile): (usize, Tile)| {
            std::iter::repeat_n(tile, need.saturating_sub(tiles.in_bag(tile) as usize))
        };
        let missing = needed.flat_map(beyond_the_bag).collect_vec();
        let face_value = tiles.score(word);
        let is_playable = missing.len() <= tiles.blanks() as usize;
        let in_play = is_playable.then(|| face_value - tiles.score(&missing));
        Self { face_value, in_play, missing }
    }
}
