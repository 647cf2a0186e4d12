//! A sorted table of words that may have apostrophes. The model and the book each have one.
//!
//! A word is its tile codes, with [`APOSTROPHE`] among them. Words are sorted by their tiles
//! alone, so WELL and WE'LL stand side by side, and one binary search finds both.

use std::cmp::Ordering;
use std::ops::Range;

use bytes::Bytes;

use super::columns::{ends, span};
use crate::tiles::{Case, Tile, TileSet};

/// A word's place in a [`Lexicon`].
pub(crate) type Lexeme = u16;

/// The place of no word. A lexicon has fewer words than this.
pub(crate) const UNKNOWN: Lexeme = Lexeme::MAX;

/// The code of an apostrophe, which no tile has.
pub(crate) const APOSTROPHE: u8 = u8::MAX;

#[derive(Clone, Default)]
pub(crate) struct Lexicon {
    ends: Bytes,
    codes: Bytes,
}

impl Lexicon {
    /// `None` if the columns are not those of words of this tile set.
    pub fn new(ends: Bytes, codes: Bytes, set: &TileSet) -> Option<Self> {
        // Adding 1 makes an apostrophe 0.
        let highest = codes.iter().fold(0, |highest, code| code.wrapping_add(1).max(highest));
        let lexicon = Self { ends, codes };
        (usize::from(highest) <= set.tile_count() && lexicon.len() <= UNKNOWN.into())
            .then_some(lexicon)
    }

    /// The two columns of words that are in [`order`].
    pub fn columns(words: &[Vec<u8>]) -> [Vec<u8>; 2] {
        [ends(words.iter().map(Vec::len)), words.concat()]
    }

    pub fn len(&self) -> usize {
        self.ends.len() / size_of::<u32>()
    }

    #[inline]
    pub fn codes(&self, word: Lexeme) -> &[u8] {
        self.codes.get(span(&self.ends, word.into())).unwrap_or_default()
    }

    /// The words that have these tiles, the one without an apostrophe first.
    pub fn with_tiles(&self, tiles: &[Tile]) -> Range<Lexeme> {
        let compare = |word| without_apostrophes(self.codes(word)).cmp(tiles.iter().copied());
        let count = self.len() as Lexeme;
        let (mut low, mut high) = (0, count);
        while low < high {
            let middle = low + (high - low) / 2;
            match compare(middle) {
                Ordering::Less => low = middle + 1,
                _ => high = middle,
            }
        }
        low..(low..count).find(|&word| compare(word).is_ne()).unwrap_or(count)
    }
}

/// The order of a lexicon's words.
pub(crate) fn order(a: &[u8], b: &[u8]) -> Ordering {
    let by_tiles = without_apostrophes(a).cmp(without_apostrophes(b));
    by_tiles.then(a.len().cmp(&b.len())).then(a.cmp(b))
}

#[inline]
pub(crate) fn without_apostrophes(codes: &[u8]) -> impl Iterator<Item = Tile> + Clone {
    codes.iter().copied().filter(|&code| code != APOSTROPHE)
}

/// The codes of a word, or `None` if it has a character that is neither tile nor apostrophe.
pub(crate) fn read(text: &str, set: &TileSet) -> Option<Vec<u8>> {
    let mut codes = Vec::new();
    for part in text.split(['\'', '’']) {
        set.read_into(part, &mut codes).ok()?;
        codes.push(APOSTROPHE);
    }
    codes.pop();
    Some(codes)
}

/// Appends a word's text.
pub(crate) fn write(codes: &[u8], set: &TileSet, case: Case, out: &mut String) {
    for part in codes.split(|&code| code == APOSTROPHE) {
        set.write(part, case, out);
        out.push('\'');
    }
    out.pop();
}
