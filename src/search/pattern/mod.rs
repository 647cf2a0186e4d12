//! Patterns such as `C?T*`.
//!
//! `parse` turns text into a [`Shape`]. On each shelf, `narrow` picks candidates for it by the
//! index's order and bit planes, and `verify` lays it on each word that is left.

pub(super) mod narrow;
mod parse;
pub(super) mod shape;
#[cfg(test)]
mod tests;
pub(super) mod verify;

use std::ops::RangeInclusive;

use self::shape::{Shape, Step};
use super::slots::Slots;
use super::view::View;
use super::{Find, Rank, Respell, SearchError, Source};
use crate::dictionary::index::bitset::Bitset;
use crate::dictionary::index::shelf::Shelf;
use crate::dictionary::{IndexError, MAX_WORD_LENGTH, Word};
use crate::tiles::{AlphabetId, Tile, TileSet};

/// The shape of a word.
///
/// | Typed | Means |
/// |---|---|
/// | `?`, `.`, `_` or `-` | One tile |
/// | `*` | Any run of tiles |
/// | `[EF]`, `[^AEIOU]` | One tile of a set, or outside it |
/// | `?{3}`, `?{0,2}` | Three tiles; up to two |
/// | `5,4` or `(5,4)` | Words of these lengths |
/// | A space | A break between words, as in `ice cream`. With none, breaks are ignored. |
///
/// ```
/// use spellable::search::Pattern;
/// use spellable::{Dictionary, Query, Search};
///
/// let dictionary = Dictionary::english();
/// let slot = Pattern::parse("c?[aeiou]ssw*d", dictionary.tiles())?;
/// assert_eq!(Search::new(&dictionary, &Query::default())?.words(&slot)?, ["CROSSWORD", "CROSSWIND"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(super) shape: Shape,
    alphabet: AlphabetId,
    /// Whether it is only tiles, with a comma that changes nothing, as in `G,T`.
    is_list: bool,
}

impl Pattern {
    /// Reads a pattern. Commas may separate its tiles.
    pub fn parse(text: &str, tiles: &TileSet) -> Result<Self, SearchError> {
        let shape = parse::read_shape(text, tiles);
        let shape = shape.map_err(|problem| SearchError::invalid("pattern", text, problem))?;
        let reads_alike =
            || tiles.read(&text.replace([',', ';', '\t'], "")).as_ref() == Ok(&shape.needed);
        let is_list = text.contains([',', ';', '\t']) && shape.needed.len() > 1 && reads_alike();
        Ok(Self { shape, alphabet: tiles.alphabet_id(), is_list })
    }

    /// A pattern for each of its words, which spaces part.
    pub fn words(&self) -> Vec<Self> {
        let words = self.shape.steps.split(|step| matches!(step, Step::Break));
        words.map(|steps| Self { shape: steps.iter().copied().collect(), ..*self }).collect()
    }

    /// Refuses tiles on a board whose places are not clear, with the forms to use.
    pub(super) fn check_board(&self) -> Result<(), String> {
        if self.is_list || self.shape.has_breaks() {
            return Err(
                "say where the tiles stand: GT is side by side, G??T has two free squares \
                        between, and *G*T* any number; for one tile or the other, search for each"
                    .into(),
            );
        }
        Ok(())
    }

    /// A pattern of nothing but tiles leaves a rack no room, so it may then stand anywhere.
    pub(super) fn with_room(self) -> Self {
        let room = (self.written().count() == self.shape.steps.len())
            .then_some(Step::Gap(MAX_WORD_LENGTH));
        let steps = room.iter().chain(&self.shape.steps).chain(&room);
        Self { shape: steps.copied().collect(), ..self }
    }

    /// The tiles that the pattern spells out.
    pub(super) fn written(&self) -> impl Iterator<Item = Tile> {
        self.shape.needed.iter().copied()
    }

    pub(super) fn length_range(&self) -> RangeInclusive<usize> {
        self.shape.lengths()
    }

    /// Whether some tiles fit, whatever their breaks.
    #[inline]
    pub(super) fn fits(&self, word: &[Tile]) -> bool {
        verify::fits(&self.shape, word, None)
    }

    /// Whether a word fits, with any breaks where one of its spellings has them.
    #[inline]
    pub(super) fn fits_word(&self, word: &Word) -> bool {
        match self.shape.has_breaks() {
            true => {
                verify::breaks_of(word).any(|it| verify::fits(&self.shape, word.tiles, Some(it)))
            }
            false => self.fits(word.tiles),
        }
    }

    /// A bit for each position at which a word that fits has one of the written tiles.
    pub(super) fn written_positions(&self, word: &[Tile]) -> u128 {
        verify::written_positions(&self.shape, word)
    }

    /// Removes words that lack a tile that the pattern needs.
    pub(super) fn narrow(&self, shelf: &Shelf, words: &mut Bitset) -> Result<(), IndexError> {
        narrow::by_planes(&self.shape, shelf, words)
    }
}

impl Source for Pattern {}
impl Respell for Pattern {}
impl Rank for Pattern {}

impl Find for Pattern {
    fn alphabet(&self) -> AlphabetId {
        self.alphabet
    }

    fn lengths(&self, _exact: bool) -> RangeInclusive<usize> {
        self.length_range()
    }

    fn find(&self, view: &View, _exact: bool, slots: &mut Slots) -> Result<(), SearchError> {
        narrow::candidates(&self.shape, view, slots)?;
        if !self.shape.is_settled_by_its_ends() {
            slots.retain(|slot| self.fits_word(&view.found(slot).word()));
        }
        Ok(())
    }
}
