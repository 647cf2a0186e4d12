//! A play: which pieces of a rack make a word, what it scores, and what is left.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{MAX_RACK, Rack};
use crate::dictionary::Word;
use crate::search::matching::{Matching, PieceSet};
use crate::tiles::{MAX_TILES, Tile, TileSet, bit, tiles_of};

/// A word made from a rack, with blanks where they cost least. It displays with each blank in
/// lower case.
///
/// ```
/// use spellable::{Rack, TileSet};
///
/// let tiles = TileSet::english();
/// let (rack, word) = (Rack::parse("PIZAS?", &tiles)?, tiles.read("pizza")?);
/// let play = rack.play(&word, &tiles).expect("the rack spells it");
/// assert_eq!((play.to_string(), play.score(), play.leave()), ("PIZzA".into(), 15, "S".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Play<'a> {
    rack: &'a Rack,
    word: &'a [Tile],
    tiles: &'a TileSet,
    /// A bit for each position that a blank plays.
    blanks: u128,
    sets_used: PieceSet,
}

impl Rack {
    /// How the rack makes a word, if it can.
    pub fn play<'a>(&'a self, word: &'a [Tile], tiles: &'a TileSet) -> Option<Play<'a>> {
        let fits = tiles.alphabet_id() == self.alphabet
            && word.len() <= u128::BITS as usize
            && word.len() > self.on_board.into()
            && self.board().is_none_or(|board| board.fits(word));
        (fits && self.spells(word, tiles)).then(|| self.lay_out(word, tiles))
    }

    /// How the rack makes a word that a search found.
    #[inline]
    pub(crate) fn play_of<'a>(&'a self, word: &Word<'a>) -> Play<'a> {
        self.lay_out(word.tiles, word.set)
    }

    /// Appends a word that a search found, with blanks in lower case.
    #[inline(always)]
    pub(crate) fn print(&self, word: &Word, out: &mut Vec<u8>) {
        if self.blanks == 0 {
            word.set.print(word.tiles, |_| false, out);
        } else if self.unusual.is_none() {
            let mut left = self.counts;
            word.set.print(word.tiles, |tile| !take(&mut left, tile), out);
        } else {
            self.play_of(word).print(out);
        }
    }

    /// Appends what stays on the rack after a word that a search found.
    #[inline(always)]
    pub(crate) fn print_leave(&self, word: &Word, out: &mut Vec<u8>) {
        if self.unusual.is_some() || word.set.has_long_tiles() {
            return out.extend(self.play_of(word).leave().as_bytes());
        }
        let (mut used, mut leave, mut kept) = ([0; MAX_TILES], [0; MAX_RACK + 1], 0u8);
        word.tiles.iter().for_each(|&tile| used[usize::from(tile) % MAX_TILES] += 1);
        for &tile in &self.plain {
            leave[usize::from(kept)] = tile;
            kept += u8::from(!take(&mut used, tile));
        }
        word.set.print(&leave[..kept.into()], |_| false, out);
        let blanks = self.pieces().saturating_sub(word.tiles.len() + usize::from(kept));
        (0..blanks).for_each(|_| out.push(b'?'));
    }

    /// The score of a word that a search found.
    #[inline]
    pub(super) fn score_of(&self, word: &Word) -> u32 {
        if !self.sets().is_empty() {
            return self.play_of(word).score();
        }
        let mut left = self.counts;
        let points = |&tile: &Tile| word.set.points(tile) * u32::from(take(&mut left, tile));
        word.tiles.iter().map(points).fold(0, u32::saturating_add)
    }

    pub(super) fn spells(&self, word: &[Tile], tiles: &TileSet) -> bool {
        self.lay_out(word, tiles).blanks.count_ones() <= self.blanks.into()
    }

    /// Uses as many blanks as it takes. A plain tile is never better kept back, so those go first.
    #[inline]
    fn lay_out<'a>(&'a self, word: &'a [Tile], tiles: &'a TileSet) -> Play<'a> {
        let mut play = Play { rack: self, word, tiles, blanks: 0, sets_used: 0 };
        let (mut left, on_board) = self.hand(word);
        for (position, &tile) in word.iter().enumerate() {
            if on_board >> position & 1 == 0 {
                play.blanks |= u128::from(!take(&mut left, tile)) << position;
            }
        }
        if !self.sets().is_empty() {
            play.use_sets();
        }
        play
    }

    /// The plain tiles in hand, and the positions of a word that the board fills.
    #[inline]
    fn hand(&self, word: &[Tile]) -> ([u8; MAX_TILES], u128) {
        let mut hand = self.counts;
        let Some(board) = self.board() else { return (hand, 0) };
        board.written().for_each(|tile| _ = take(&mut hand, tile));
        (hand, board.written_positions(word))
    }
}

impl Play<'_> {
    /// Moves tiles from blanks to sets. Matching the dearest first is best, as in any matroid.
    fn use_sets(&mut self) {
        let lacking = (0..self.word.len()).filter(|&position| self.is_blank(position));
        let mut matching = Matching::new();
        for position in lacking.sorted_by_key(|&at| Reverse(self.tiles.points(self.word[at]))) {
            let sets = self.rack.sets().iter().enumerate();
            let holders = sets
                .map(|(piece, set)| PieceSet::from(set & bit(self.word[position]) != 0) << piece);
            if matching.push(holders.sum()) {
                self.blanks &= !(1 << position);
            }
        }
        self.sets_used = matching.pieces().map(|piece| 1 << piece).sum();
    }

    fn print(&self, out: &mut Vec<u8>) {
        let mut blanks = (0..).map(|position| self.is_blank(position));
        self.tiles.print(self.word, |_| blanks.next() == Some(true), out);
    }

    /// Whether a blank plays the tile at this position, counted from 0.
    #[inline]
    pub fn is_blank(&self, position: usize) -> bool {
        position < self.word.len() && self.blanks >> position & 1 == 1
    }

    /// The points of the tiles used, those on the board included. A blank is 0.
    pub fn score(&self) -> u32 {
        let scoring =
            self.word.iter().enumerate().filter(|&(position, _)| !self.is_blank(position));
        scoring.fold(0, |score: u32, (_, &tile)| score.saturating_add(self.tiles.points(tile)))
    }

    /// The bonus for putting down a whole rack of tiles, or 0.
    pub fn bingo(&self) -> u32 {
        self.tiles.bonus_for(self.word.len().saturating_sub(self.rack.on_board.into()))
    }

    /// What stays on the rack, written so that [`Rack::parse`] reads it back.
    pub fn leave(&self) -> String {
        let mut left = self.rack.counts;
        let mut blanks = self.rack.blanks;
        for (position, &tile) in self.word.iter().enumerate() {
            match self.is_blank(position) {
                true => blanks = blanks.saturating_sub(1),
                false => _ = take(&mut left, tile),
            }
        }
        let copies = |tile: Tile| std::iter::repeat_n(tile, left[usize::from(tile)].into());
        let mut leave = rack_text(
            &self.rack.plain.iter().copied().dedup().flat_map(copies).collect_vec(),
            self.tiles,
        );
        for (piece, &set) in self.rack.sets().iter().enumerate() {
            if self.sets_used >> piece & 1 == 0 {
                leave += &format!("[{}]", rack_text(&tiles_of(set).collect_vec(), self.tiles));
            }
        }
        leave + &"?".repeat(blanks.into())
    }
}

/// Takes one copy of a tile, if there is one.
#[inline]
fn take(counts: &mut [u8; MAX_TILES], tile: Tile) -> bool {
    let copies = &mut counts[usize::from(tile) % MAX_TILES];
    std::mem::replace(copies, copies.saturating_sub(1)) > 0
}

/// Tiles as text, with commas if they would otherwise be read as other tiles.
pub(crate) fn rack_text(rack: &[Tile], tiles: &TileSet) -> String {
    let text = tiles.text(rack);
    match tiles.read(&text).is_ok_and(|read| read == rack) {
        true => text,
        false => rack.iter().map(|&tile| tiles.upper(tile)).join(","),
    }
}

impl std::fmt::Display for Play<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut text = Vec::new();
        self.print(&mut text);
        f.pad(&String::from_utf8_lossy(&text))
    }
}
