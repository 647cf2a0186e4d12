//! Which words fit a pattern such as `C?T*`?

use std::ops::RangeInclusive;

use super::slots::Slots;
use super::syntax::{Token, read_tokens};
use super::view::View;
use super::{Find, Rank, Respell, SearchError, Source, sieve};
use crate::dictionary::index::bitset::Bitset;
use crate::dictionary::index::shelf::Shelf;
use crate::dictionary::{IndexError, MAX_WORD_LENGTH};
use crate::tiles::{AlphabetId, MAX_TILES, Tile, TileMask, TileSet, bit, tiles_of};

/// A larger set rules out too few words to be worth reading its planes.
const LARGEST_NARROWING_SET: u32 = 5;

/// The shape of a word: `?` or `.` is one tile, `*` any run, and `[EF]` or `[^AEIOU]` one of a set.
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
    /// The stretches between the stars; just one if there is no star.
    stretches: Vec<Vec<Square>>,
    squares: usize,
    alphabet: AlphabetId,
}

/// The place of one tile.
#[derive(Clone, Copy, Debug)]
struct Square {
    allowed: TileMask,
    /// The tile, if the pattern spells it out.
    written: Option<Tile>,
}

impl Pattern {
    /// Reads a pattern. Commas and spaces may separate its tiles.
    pub fn parse(text: &str, tiles: &TileSet) -> Result<Self, SearchError> {
        let (mut stretches, mut stretch, mut squares) = (Vec::new(), Vec::new(), 0);
        let read = read_tokens(text, tiles, |token| {
            let (allowed, written) = match token {
                Token::Tile(tile) => (bit(tile), Some(tile)),
                Token::Any => (TileMask::MAX, None),
                Token::Set(mask) => (mask, None),
                Token::Run if stretches.is_empty() || !stretch.is_empty() => {
                    stretches.push(std::mem::take(&mut stretch));
                    return Ok(());
                }
                Token::Run | Token::Separator | Token::Space => return Ok(()),
            };
            stretch.push(Square { allowed, written });
            squares += 1;
            match squares > MAX_WORD_LENGTH {
                true => Err(format!("no word has more than {MAX_WORD_LENGTH} tiles")),
                false => Ok(()),
            }
        });
        read.map_err(|problem| SearchError::invalid("pattern", text, problem))?;
        if squares == 0 && stretches.is_empty() {
            return Err(SearchError::invalid("pattern", text, "it is empty; * fits every word"));
        }
        stretches.push(stretch);
        Ok(Self { stretches, squares, alphabet: tiles.alphabet_id() })
    }

    /// A pattern of nothing but tiles leaves a rack no room, so it may then stand anywhere.
    pub(super) fn with_room(mut self) -> Self {
        if self.stretches.len() == 1 && self.written().count() == self.squares {
            self.stretches.insert(0, Vec::new());
            self.stretches.push(Vec::new());
        }
        self
    }

    /// The tiles that the pattern spells out.
    pub(super) fn written(&self) -> impl Iterator<Item = Tile> {
        self.stretches.iter().flatten().filter_map(|square| square.written)
    }

    pub(super) fn length_range(&self) -> RangeInclusive<usize> {
        self.squares..=if self.stretches.len() == 1 { self.squares } else { MAX_WORD_LENGTH }
    }

    #[inline]
    pub(super) fn fits(&self, word: &[Tile]) -> bool {
        self.place(word, |_, _| {})
    }

    /// A bit for each position at which a word that fits has one of the written tiles.
    pub(super) fn written_positions(&self, word: &[Tile]) -> u128 {
        let mut positions = 0;
        self.place(word, |stretch, start| {
            for (position, square) in (start..).zip(stretch) {
                positions |= u128::from(square.written.is_some()) << position;
            }
        });
        positions
    }

    /// Lays the stretches on a word. The earliest place for each inner one leaves most room for
    /// the rest, so there is no backtracking.
    #[inline]
    fn place(&self, word: &[Tile], mut placed: impl FnMut(&[Square], usize)) -> bool {
        let mut lay = |stretch: &[Square], start: usize| {
            let tiles = stretch.iter().zip(&word[start..]);
            let fits =
                tiles.fold(true, |fits, (square, &tile)| fits & (square.allowed & bit(tile) != 0));
            if fits {
                placed(stretch, start);
            }
            fits
        };
        let [head, inner @ .., tail] = &self.stretches[..] else {
            return word.len() == self.squares && lay(&self.stretches[0], 0);
        };
        if word.len() < self.squares || !lay(tail, word.len() - tail.len()) || !lay(head, 0) {
            return false;
        }
        let (mut free, end) = (head.len(), word.len() - tail.len());
        inner.iter().all(|stretch| {
            let start =
                (free..(end + 1).saturating_sub(stretch.len())).find(|&at| lay(stretch, at));
            start.inspect(|start| free = start + stretch.len()).is_some()
        })
    }

    /// Removes words that lack a tile that the pattern needs.
    pub(super) fn narrow(&self, shelf: &Shelf, words: &mut Bitset) -> Result<(), IndexError> {
        keep_holders(self.written(), shelf, words)?;
        for square in self.stretches.iter().flatten() {
            if square.written.is_none() && square.allowed.count_ones() <= LARGEST_NARROWING_SET {
                let mut lacking = words.clone();
                for tile in tiles_of(square.allowed) {
                    lacking.subtract(shelf.planes()?.more_than(0, tile)?);
                }
                words.subtract(&lacking.0);
            }
        }
        Ok(())
    }
}

/// Keeps the words that have all of these tiles, repeats included.
pub(super) fn keep_holders(
    tiles: impl Iterator<Item = Tile>,
    shelf: &Shelf,
    words: &mut Bitset,
) -> Result<(), IndexError> {
    let mut copies = [0; MAX_TILES];
    for tile in tiles {
        words.intersect(shelf.planes()?.more_than(copies[usize::from(tile)], tile)?);
        copies[usize::from(tile)] += 1;
    }
    Ok(())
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
        let shelf = &view.shelf;
        let prefix: Vec<Tile> =
            self.stretches[0].iter().map_while(|square| square.written).collect();
        if prefix.is_empty() {
            let mut words = Bitset::all_but(&view.unwanted, shelf.words);
            self.narrow(shelf, &mut words)?;
            sieve::members(&words.0, shelf, slots);
            shelf.check_rows(slots.current().iter().copied())?;
        } else {
            let range = shelf.starting_with(&prefix)?;
            shelf.check_range(range.clone())?;
            slots.extend(range);
        }

        // The squares at the two ends have fixed places, so each is one pass with no branch.
        let (rows, length) = (shelf.known_rows(), shelf.length);
        let (head, rest) = (&self.stretches[0], &self.stretches[1..]);
        let tail = (0..length).rev().zip(rest.last().into_iter().flatten().rev());
        for (place, square) in tail.chain(head.iter().enumerate().skip(prefix.len())) {
            if square.allowed != TileMask::MAX {
                slots
                    .retain(|slot| square.allowed & bit(rows[slot as usize * length + place]) != 0);
            }
        }
        if rest.len() > 1 {
            slots.retain(|slot| self.fits(shelf.known_row(slot)));
        }
        Ok(())
    }
}
