//! [`TileSet`]: an alphabet, shared between the games that use it, with one game's points and bag.

use std::{fmt, sync::Arc};

use super::alphabet::{Alphabet, AlphabetId, Case};
use super::{MAX_TILES, Tile, TileError, TileMask};

/// An alphabet of tiles, with their points and their numbers in the bag. Cheap to clone.
///
/// [`Display`](fmt::Display) prints the text that [`parse`](Self::parse) reads, and equal sets
/// print the same text.
///
/// ```
/// let tiles = spellable::TileSet::english();
/// let word = tiles.read("café")?;
/// assert_eq!((tiles.text(&word).as_str(), tiles.score(&word)), ("CAFE", 9));
/// # Ok::<(), spellable::tiles::TileError>(())
/// ```
#[derive(Clone)]
pub struct TileSet {
    pub(super) alphabet: Arc<Alphabet>,
    pub(super) game: Arc<Game>,
}

/// All that may differ between two sets that share an index.
#[derive(Clone)]
pub(super) struct Game {
    pub name: String,
    pub language: String,
    pub points: [u32; MAX_TILES],
    pub in_bag: [u32; MAX_TILES],
    pub blanks: u32,
    pub rack_size: usize,
    pub bingo: u32,
    pub vowels: TileMask,
    pub capitals_mark_names: bool,
}

impl TileSet {
    /// The set's name, such as `english`.
    pub fn name(&self) -> &str {
        &self.game.name
    }

    /// The code of the set's language, such as `en`; empty if the set names none.
    pub fn language(&self) -> &str {
        &self.game.language
    }

    /// The number of distinct tiles, the blank aside. Every [`Tile`] is below it.
    pub fn tile_count(&self) -> usize {
        self.alphabet.tiles.len()
    }

    /// Every distinct tile, in alphabetical order.
    pub fn tiles(&self) -> std::ops::Range<Tile> {
        0..self.tile_count() as Tile
    }

    /// The same for two sets whose tile codes mean the same.
    #[inline]
    pub(crate) fn alphabet_id(&self) -> AlphabetId {
        self.alphabet.id
    }

    /// Whether some run of letters is read as one tile, as CH is in Spanish.
    #[inline]
    pub(crate) fn has_long_tiles(&self) -> bool {
        !self.alphabet.joins.is_empty()
    }

    pub(crate) fn all(&self) -> TileMask {
        TileMask::MAX >> (MAX_TILES - self.tile_count())
    }

    pub(crate) fn vowels(&self) -> TileMask {
        self.game.vowels
    }

    /// A tile in capitals, or U+FFFD for a code outside the alphabet.
    pub fn upper(&self, tile: Tile) -> &str {
        &self.alphabet.forms(tile).upper
    }

    /// A tile in lower case, or U+FFFD for a code outside the alphabet.
    pub fn lower(&self, tile: Tile) -> &str {
        &self.alphabet.forms(tile).lower
    }

    /// What a tile scores.
    #[inline]
    pub fn points(&self, tile: Tile) -> u32 {
        self.game.points.get(usize::from(tile)).copied().unwrap_or(0)
    }

    /// How many of a tile the full bag holds.
    #[inline]
    pub fn in_bag(&self, tile: Tile) -> u32 {
        self.game.in_bag.get(usize::from(tile)).copied().unwrap_or(0)
    }

    /// How many blanks the full bag holds.
    pub fn blanks(&self) -> u32 {
        self.game.blanks
    }

    /// How many tiles a player holds.
    pub fn rack_size(&self) -> usize {
        self.game.rack_size
    }

    /// The bonus for playing a whole rack at once.
    pub fn bingo(&self) -> u32 {
        self.game.bingo
    }

    /// The bonus that putting down so many tiles earns.
    pub(crate) fn bonus_for(&self, played: usize) -> u32 {
        if played == self.rack_size() { self.bingo() } else { 0 }
    }

    pub(crate) fn capitals_mark_names(&self) -> bool {
        self.game.capitals_mark_names
    }

    /// A word in capitals.
    pub fn text(&self, word: &[Tile]) -> String {
        let mut text = String::with_capacity(word.len());
        self.write(word, Case::Upper, &mut text);
        text
    }

    /// Appends a word to `out`.
    pub(crate) fn write(&self, word: &[Tile], case: Case, out: &mut String) {
        for piece in self.alphabet.written(word, case) {
            // Pushing a lone byte is much cheaper than a call to copy it.
            match *piece.as_bytes() {
                [ascii] => out.push(char::from(ascii)),
                _ => out.push_str(piece),
            }
        }
    }

    /// Appends a word as UTF-8 in upper case, but for the tiles that `is_lower` picks in turn.
    #[inline(always)]
    pub(crate) fn print(
        &self,
        word: &[Tile],
        mut is_lower: impl FnMut(Tile) -> bool,
        out: &mut Vec<u8>,
    ) {
        if let Some(glyphs) = &self.alphabet.glyphs {
            return glyphs.print(word, is_lower, out);
        }
        let written = |case| self.alphabet.written(word, case);
        for (&tile, (upper, lower)) in
            word.iter().zip(written(Case::Upper).zip(written(Case::Lower)))
        {
            out.extend(if is_lower(tile) { lower } else { upper }.as_bytes());
        }
    }

    /// The face value of a word: no blanks, no premium squares and no bingo.
    #[inline]
    pub fn score(&self, word: &[Tile]) -> u32 {
        let total: u64 = word.iter().map(|&tile| u64::from(self.points(tile))).sum();
        total.try_into().unwrap_or(u32::MAX)
    }

    /// This set's points and bag on the alphabet of `index`, whose tile codes, folding and case
    /// the stored words depend on.
    pub(crate) fn for_alphabet_of(&self, index: &TileSet) -> Result<TileSet, TileError> {
        let find = |tile: Tile, of: &TileSet, within: &TileSet| {
            let found = within.tiles().find(|&other| within.upper(other) == of.upper(tile));
            found.ok_or_else(|| TileError::OtherAlphabet {
                set: self.name().into(),
                index: index.name().into(),
                tile: of.upper(tile).into(),
            })
        };
        let mut game = Game { vowels: 0, ..Game::clone(&self.game) };
        for tile in self.tiles() {
            let code = usize::from(find(tile, self, index)?);
            game.points[code] = self.points(tile);
            game.in_bag[code] = self.in_bag(tile);
            game.vowels |= (self.vowels() >> tile & 1) << code;
        }
        for tile in index.tiles() {
            find(tile, index, self)?;
        }
        Ok(TileSet { alphabet: index.alphabet.clone(), game: Arc::new(game) })
    }
}

impl PartialEq for TileSet {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for TileSet {}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("TileSet").field(&self.name()).finish()
    }
}
