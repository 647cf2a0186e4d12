//! Reading text as tiles.
//!
//! The definition is [`Alphabet::scan`]: compose the text, read each character as letters, and
//! join letters into tiles, longest first. Word lists have millions of words, so
//! [`Alphabet::read_by_table`] does the same with one look-up a character, and leaves anything
//! unusual to the definition.

use std::sync::atomic::Ordering::Relaxed;

use unicode_normalization::char::canonical_combining_class;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::alphabet::{Alphabet, Case, NO_LETTER};
use super::{MAX_TILES, Tile, TileError, TileSet};

/// One step through a text that may hold more than tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scanned {
    Tile(Tile),
    /// Syntax, a symbol or a letter that no tile shows, as it was typed.
    Other(char),
}

/// How a text differs from its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TextForm {
    /// Something was read as other letters, as `é` is read as E.
    pub folded: bool,
    /// The first of lower, upper and capitalised in which [`TileSet::write`] gives the text back
    /// (composed, if it came decomposed). With `None`, the tiles alone cannot restore it.
    pub case: Option<Case>,
}

// A table entry has a letter's code in its low byte, and these flags. Zero is not yet known.
/// The character is read as that one letter.
const LETTER: u16 = 1 << 8;
const IS_LOWER: u16 = 1 << 9;
const IS_UPPER: u16 = 1 << 10;
const UNFOLDED: u16 = 1 << 11;
/// No join starts with the letter, and it is a tile.
const STANDS_ALONE: u16 = 1 << 12;
/// The whole entry of a character that is no letter.
const FOREIGN: u16 = 1 << 13;
/// The whole entry of a character that is several letters, or may combine with its neighbours.
const UNUSUAL: u16 = 1 << 14;

impl TileSet {
    /// The tiles of a word: in any case, folded as the set says, and split longest tile first.
    ///
    /// ```
    /// let german = spellable::TileSet::named("german")?;
    /// assert_eq!(german.text(&german.read("Straße")?), "STRASSE");
    /// assert!(german.read("geht's").is_err());
    /// # Ok::<(), spellable::tiles::TileError>(())
    /// ```
    pub fn read(&self, text: &str) -> Result<Vec<Tile>, TileError> {
        let mut word = Vec::new();
        self.read_into(text, &mut word).map_err(|character| self.not_a_tile(character, text))?;
        Ok(word)
    }

    pub(crate) fn not_a_tile(&self, character: char, text: &str) -> TileError {
        TileError::NotATile { character, text: text.into(), set: self.name().into() }
    }

    /// Appends the tiles of `text` to `out`, or leaves `out` as it was and returns the first
    /// character that is no tile.
    #[inline]
    pub(crate) fn read_into(&self, text: &str, out: &mut Vec<Tile>) -> Result<TextForm, char> {
        let start = out.len();
        if let Some(reading) = self.alphabet.read_by_table(text, out) {
            return Ok(reading);
        }
        out.truncate(start);
        if let Some(foreign) = self.alphabet.refuse_by_table(text) {
            return Err(foreign);
        }
        self.alphabet.read_by_definition(text, out).inspect_err(|_| out.truncate(start))
    }

    /// The tiles of `text`, with all else passed through for the caller to make sense of.
    pub(crate) fn scan(&self, text: &str) -> Vec<Scanned> {
        let mut scanned = Vec::with_capacity(text.len());
        for c in text.chars() {
            scanned.push(match self.alphabet.entry(c) {
                FOREIGN => Scanned::Other(c),
                entry if entry & STANDS_ALONE != 0 => Scanned::Tile(entry as Tile),
                _ => return self.alphabet.scan(text).0,
            });
        }
        scanned
    }
}

impl Alphabet {
    /// The steps of a text, and whether any of it was folded.
    pub(super) fn scan(&self, text: &str) -> (Vec<Scanned>, bool) {
        let (mut letters, mut typed) = (Vec::new(), Vec::new());
        let mut folded = false;
        for c in text.nfc() {
            match self.letters_of(c) {
                // A mark folds away only from a letter.
                Some(codes)
                    if !codes.is_empty() || letters.last().is_some_and(|&l| l != NO_LETTER) =>
                {
                    folded |= self.letter(c).is_none();
                    letters.extend(codes);
                }
                _ => letters.push(NO_LETTER),
            }
            typed.resize(letters.len(), c);
        }
        let mut scanned = Vec::with_capacity(letters.len());
        let mut at = 0;
        while at < letters.len() {
            let (tile, length) = self.first_tile(&letters[at..], &mut folded);
            scanned.push(tile.map_or(Scanned::Other(typed[at]), Scanned::Tile));
            at += length;
        }
        (scanned, folded)
    }

    /// The longest tile that `letters` start with, and how many of them to step over.
    fn first_tile(&self, letters: &[u8], folded: &mut bool) -> (Option<Tile>, usize) {
        let first = letters[0];
        let mut joins = self.joins.iter().filter(|join| join.letters[0] == first);
        match joins.find(|join| letters.starts_with(&join.letters)) {
            Some(join) => {
                *folded |= join.folds;
                (Some(join.tile), join.letters.len())
            }
            None => ((usize::from(first) < MAX_TILES).then_some(first), 1),
        }
    }

    pub(super) fn read_by_definition(
        &self,
        text: &str,
        out: &mut Vec<Tile>,
    ) -> Result<TextForm, char> {
        let start = out.len();
        let (scanned, folded) = self.scan(text);
        for step in scanned {
            match step {
                Scanned::Tile(tile) => out.push(tile),
                Scanned::Other(c) => return Err(c),
            }
        }
        let case = self.case_of(&text.nfc().collect::<String>(), &out[start..]);
        Ok(TextForm { folded, case })
    }

    fn case_of(&self, text: &str, word: &[Tile]) -> Option<Case> {
        [Case::Lower, Case::Upper, Case::Capitalised].into_iter().find(|&case| {
            self.written(word, case).try_fold(text, |rest, tile| rest.strip_prefix(tile))
                == Some("")
        })
    }

    /// `None` if the text is not plainly a word; `out` then holds leftovers.
    #[inline]
    pub(super) fn read_by_table(&self, text: &str, out: &mut Vec<Tile>) -> Option<TextForm> {
        let start = out.len();
        out.reserve(text.len());
        let mut chars = text.chars();
        let first = self.entry(chars.next()?);
        out.push(first as u8);
        // The flags that all the later characters have.
        let mut rest = u16::MAX;
        for c in chars {
            let entry = self.entry(c);
            rest &= entry;
            out.push(entry as u8);
        }
        let all = first & rest;
        if all & LETTER == 0 {
            return None;
        }
        let mut folded = all & UNFOLDED == 0;
        if all & STANDS_ALONE == 0 {
            self.join_in_place(out, start, &mut folded)?;
        }
        let case = if folded {
            None
        } else if !self.spelling.finals.is_empty() {
            self.case_of(text, &out[start..])
        } else if all & IS_LOWER != 0 {
            Some(Case::Lower)
        } else if all & IS_UPPER != 0 {
            Some(Case::Upper)
        } else {
            (first & IS_UPPER != 0 && rest & IS_LOWER != 0).then_some(Case::Capitalised)
        };
        Some(TextForm { folded, case })
    }

    /// The first character that is no tile, where the table alone shows it. Some lists are a
    /// quarter possessives.
    fn refuse_by_table(&self, text: &str) -> Option<char> {
        let mut rest = text.chars().skip_while(|&c| self.entry(c) & STANDS_ALONE != 0);
        let foreign = rest.next().filter(|&c| self.entry(c) == FOREIGN);
        foreign.filter(|_| rest.all(|c| self.entry(c) != UNUSUAL))
    }

    /// Turns the letters from `start` on into tiles.
    fn join_in_place(&self, letters: &mut Vec<u8>, start: usize, folded: &mut bool) -> Option<()> {
        let (mut from, mut to) = (start, start);
        while from < letters.len() {
            let (tile, length) = self.first_tile(&letters[from..], folded);
            letters[to] = tile?;
            (from, to) = (from + length, to + 1);
        }
        letters.truncate(to);
        Some(())
    }

    #[inline]
    fn entry(&self, c: char) -> u16 {
        match self.remembered.get(c as usize).map(|entry| entry.load(Relaxed)) {
            Some(0) | None => self.work_out_entry(c),
            Some(entry) => entry,
        }
    }

    #[cold]
    fn work_out_entry(&self, c: char) -> u16 {
        let flag = |flag, holds| if holds { flag } else { 0 };
        // A text made only of such characters is already composed.
        let is_stable = c.is_ascii()
            || (canonical_combining_class(c) == 0
                && is_nfc_quick([c].into_iter()) == IsNormalized::Yes);
        let entry = match self.letters_of(c).as_deref() {
            Some(&[code]) if is_stable => {
                let letter = self.letter(c);
                let joins = self.joins.iter().any(|join| join.letters[0] == code);
                u16::from(code)
                    | LETTER
                    | flag(UNFOLDED, letter.is_some())
                    | flag(IS_LOWER, letter.is_some_and(|letter| letter.lower == c))
                    | flag(IS_UPPER, letter.is_some_and(|letter| letter.upper == c))
                    | flag(STANDS_ALONE, usize::from(code) < MAX_TILES && !joins)
            }
            None if is_stable => FOREIGN,
            _ => UNUSUAL,
        };
        if let Some(remembered) = self.remembered.get(c as usize) {
            // Threads that race here store the same value.
            remembered.store(entry, Relaxed);
        }
        entry
    }
}
