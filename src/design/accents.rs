//! Keeps the letters that were typed apart from the tiles that they fold to.
//!
//! English tiles read Ñ as N, but a sign that says ANO is not the one that was asked for. So each
//! such letter is swapped for a private-use character, its *stand-in*, which blocks match like any
//! other symbol. Faces and messages are swapped back before anyone sees them.

use std::borrow::Cow;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::search::blocks::Lettering;
use crate::tiles::{Tile, TileSet};

const FIRST_STAND_IN: char = '\u{100000}';

#[derive(Debug, Default)]
pub(super) struct Accents {
    /// As they are to be painted, in the order of their stand-ins.
    pub(super) letters: Vec<String>,
}

impl Accents {
    /// The text, with a stand-in for each letter that the tiles would change.
    pub(super) fn protect<'t>(
        &mut self,
        text: &'t str,
        tiles: &TileSet,
        lettering: Lettering,
    ) -> Cow<'t, str> {
        if text.is_ascii() {
            return text.into();
        }
        let mut protected = String::new();
        for typed in text.nfc().collect::<String>().graphemes(true) {
            let painted: String = lettering.paint(typed).nfc().collect();
            let is_changed = tiles.read(typed).is_ok_and(|read| {
                [TileSet::upper, TileSet::lower].into_iter().all(|case| {
                    let plain: String = read.iter().map(|&tile| case(tiles, tile)).collect();
                    plain != typed && plain != painted
                })
            });
            if is_changed || typed.starts_with(|first| first >= FIRST_STAND_IN) {
                protected.extend(self.stand_in(painted));
            } else {
                protected.push_str(typed);
            }
        }
        protected.into()
    }

    fn stand_in(&mut self, letter: String) -> Option<char> {
        let place = self.letters.iter().position(|known| *known == letter).unwrap_or_else(|| {
            self.letters.push(letter);
            self.letters.len() - 1
        });
        (FIRST_STAND_IN..=char::MAX).nth(place)
    }

    /// The letter that a face stands in for, if it is a stand-in.
    pub(super) fn letter(&self, face: &str) -> Option<&str> {
        let place = u32::from(face.chars().next()?).checked_sub(FIRST_STAND_IN.into())?;
        self.letters.get(place as usize).map(String::as_str)
    }

    /// The one tile that a stand-in's letter folds to.
    pub(super) fn tile(&self, face: &str, tiles: &TileSet) -> Option<Tile> {
        tiles.read(self.letter(face)?).ok()?.into_iter().exactly_one().ok()
    }

    /// The text, with each stand-in swapped back.
    pub(super) fn restore(&self, text: &str) -> String {
        text.split_inclusive(|_| true).map(|it| self.letter(it).unwrap_or(it)).collect()
    }
}
