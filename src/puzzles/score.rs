//! A word's score, and the blanks that it takes where the bag has too few of a tile.

use itertools::Itertools;

use crate::tiles::{Tile, TileError, TileSet};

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
        Self::with_blanks(tiles, word, 0)
    }

    /// Scores some tiles that are played with so many blanks.
    pub(crate) fn with_blanks(tiles: &TileSet, word: &[Tile], blanks: usize) -> Self {
        let needed = word.iter().copied().sorted_unstable().dedup_with_count();
        let beyond_the_bag = |(need, tile): (usize, Tile)| {
            std::iter::repeat_n(tile, need.saturating_sub(tiles.in_bag(tile) as usize))
        };
        let missing = needed.flat_map(beyond_the_bag).collect_vec();
        let face_value = tiles.score(word);
        let is_playable = blanks + missing.len() <= tiles.blanks() as usize;
        let in_play = is_playable.then(|| face_value - tiles.score(&missing));
        Self { face_value, in_play, missing }
    }
}

/// A word written as searches print it, with lower case for the letters that blanks play.
#[derive(Default)]
pub(crate) struct TypedWord {
    pub word: Vec<Tile>,
    /// The letters that are not blanks.
    pub real: Vec<Tile>,
    pub blanks: Vec<Tile>,
}

impl TypedWord {
    pub fn read(tiles: &TileSet, text: &str) -> Result<Self, TileError> {
        let word = tiles.read(text)?;
        // ß has no capital of one letter, so people write it among capitals.
        let is_small = |c: char| c.is_lowercase() && c.to_uppercase().len() == 1;
        if !text.contains(is_small) || !text.chars().skip(1).any(char::is_uppercase) {
            return Ok(Self { real: word.clone(), word, blanks: Vec::new() });
        }
        let (mut typed, mut rest) = (Self::default(), text);
        while !rest.is_empty() {
            let is_blank = rest.starts_with(is_small);
            let end = rest.find(|c: char| if is_blank { c.is_uppercase() } else { is_small(c) });
            let (run, after) = rest.split_at(end.unwrap_or(rest.len()));
            let run = tiles.read(run)?;
            typed.word.extend(&run);
            if is_blank { &mut typed.blanks } else { &mut typed.real }.extend(run);
            rest = after;
        }
        Ok(typed)
    }
}
