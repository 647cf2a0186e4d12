//! The code of each tile, digit and symbol on the blocks.
//!
//! Tiles keep their own codes. Digits and symbols get the codes above the alphabet, so they are
//! matched like letters, and no word has them.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use crate::tiles::{Scanned, Tile, TileSet};

/// Stands between words. It takes no block, and no face reaches across it.
pub(crate) const GAP: Tile = Tile::MAX;

/// One step through a text.
pub(crate) enum Sign {
    Tile(Tile),
    /// A digit, a symbol, a space or a picture.
    Symbol(String),
}

/// A tile set, and the symbols met so far.
#[derive(Clone, Debug)]
pub(crate) struct Codes {
    pub tiles: TileSet,
    symbols: Vec<String>,
}

impl Codes {
    pub fn new(tiles: &TileSet) -> Self {
        Self { tiles: tiles.clone(), symbols: Vec::new() }
    }

    /// Every code is below this.
    pub fn count(&self) -> usize {
        self.tiles.tile_count() + self.symbols.len()
    }

    pub fn upper(&self, code: Tile) -> &str {
        self.symbol(code).unwrap_or_else(|| self.tiles.upper(code))
    }

    pub fn lower(&self, code: Tile) -> &str {
        self.symbol(code).unwrap_or_else(|| self.tiles.lower(code))
    }

    fn symbol(&self, code: Tile) -> Option<&str> {
        let index = usize::from(code).checked_sub(self.tiles.tile_count())?;
        self.symbols.get(index).map(String::as_str)
    }

    /// The codes of a text. A symbol that is new gets the next code.
    pub fn read(&mut self, text: &str) -> Result<Vec<Tile>, String> {
        self.signs(text)?.into_iter().map(|sign| self.code(sign)).collect()
    }

    pub fn code(&mut self, sign: Sign) -> Result<Tile, String> {
        let symbol = match sign {
            Sign::Tile(tile) => return Ok(tile),
            Sign::Symbol(symbol) => symbol,
        };
        let known = self.symbols.iter().position(|known| *known == symbol);
        let code = self.tiles.tile_count() + known.unwrap_or(self.symbols.len());
        if code >= usize::from(GAP) {
            return Err(format!(
                "the limit is {} different digits and symbols",
                self.symbols.len()
            ));
        }
        if known.is_none() {
            self.symbols.push(symbol);
        }
        Ok(code as Tile)
    }

    /// The tiles and symbols of a text. A letter that is no tile is an error, not a symbol.
    pub fn signs(&self, text: &str) -> Result<Vec<Sign>, String> {
        let mut signs = Vec::new();
        let mut scanned = self.tiles.scan(text).into_iter().peekable();
        while scanned.peek().is_some() {
            let mut others = String::new();
            for step in scanned.peeking_take_while(|step| matches!(step, Scanned::Other(_))) {
                match step {
                    Scanned::Other(c) if c.is_alphabetic() => {
                        let set = self.tiles.name();
                        return Err(format!(
                            "{c:?} is not a tile of the {set} set; choose another set with `tiles`"
                        ));
                    }
                    Scanned::Other(c) if c.is_control() && !c.is_whitespace() => {
                        return Err(format!("{c:?} cannot be painted on a block; remove it"));
                    }
                    // Keyboards differ in which apostrophe and which heart they type.
                    Scanned::Other('’') => others.push('\''),
                    Scanned::Other('\u{fe0e}' | '\u{fe0f}') | Scanned::Tile(_) => {}
                    Scanned::Other(c) => others.push(c),
                }
            }
            signs.extend(others.graphemes(true).map(|symbol| Sign::Symbol(symbol.into())));
            if let Some(Scanned::Tile(tile)) = scanned.next() {
                signs.push(Sign::Tile(tile));
            }
        }
        Ok(signs)
    }
}
