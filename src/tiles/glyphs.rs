//! A table of each tile's bytes, padded to one size, so that words are printed with no branch and
//! no call for each tile.

use super::{MAX_TILES, Tile};

/// A tile's UTF-8, padded, with its length in the last byte.
type Glyph = [u8; 8];

/// Each tile in upper and in lower case.
pub(super) struct Glyphs {
    table: [[Glyph; 2]; MAX_TILES],
    all_one_byte: bool,
}

impl Glyphs {
    /// Takes each tile in upper and lower case. `None` if a tile is too long for a [`Glyph`].
    pub fn new<'a>(tiles: impl Iterator<Item = [&'a str; 2]>) -> Option<Self> {
        let mut glyphs = Self { table: [[Glyph::default(); 2]; MAX_TILES], all_one_byte: true };
        for (forms, both) in tiles.zip(&mut glyphs.table) {
            for (text, [bytes @ .., length]) in forms.into_iter().zip(both) {
                bytes.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
                *length = text.len() as u8;
                glyphs.all_one_byte &= text.len() == 1;
            }
        }
        Some(glyphs)
    }

    #[inline(always)]
    pub fn print(&self, word: &[Tile], mut is_lower: impl FnMut(Tile) -> bool, out: &mut Vec<u8>) {
        let glyph =
            |&tile: &Tile| &self.table[usize::from(tile) % MAX_TILES][usize::from(is_lower(tile))];
        let glyphs = word.iter().map(glyph);
        if self.all_one_byte {
            return out.extend(glyphs.map(|glyph| glyph[0]));
        }
        // Each glyph is copied whole, and the next one covers its padding.
        let mut end = out.len();
        out.resize(end + word.len() * size_of::<Glyph>(), 0);
        for glyph @ [.., length] in glyphs {
            out[end..][..size_of::<Glyph>()].copy_from_slice(glyph);
            end += usize::from(*length);
        }
        out.truncate(end);
    }
}
