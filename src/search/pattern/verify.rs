//! Laying a shape on one word.
//!
//! The positions that the steps so far can reach are the bits of one number, so nothing is ever
//! tried twice. Position 0 is before the first tile.

use smallvec::SmallVec;

use super::shape::{Shape, Step};
use crate::dictionary::{MAX_WORD_LENGTH, Word};
use crate::tiles::{Scanned, Tile, bit, members};

/// A set of positions in a word.
pub(crate) type Positions = u128;

/// If the word's `breaks` are given, the shape must have each one that no gap covers.
#[inline]
pub(super) fn fits(shape: &Shape, word: &[Tile], breaks: Option<Positions>) -> bool {
    if word.len() > MAX_WORD_LENGTH {
        return false;
    }
    let (mut reached, mut is_after_square) = (1, false);
    for step in &shape.steps {
        let is_square = step.square().is_some();
        match breaks {
            Some(breaks) if matches!(step, Step::Break) => reached &= breaks,
            Some(breaks) if is_square && is_after_square => reached &= !breaks,
            _ => {}
        }
        (reached, is_after_square) = (advance(step, word, reached), is_square);
        if reached == 0 {
            return false;
        }
    }
    reached >> word.len() & 1 == 1
}

/// The positions that a step leads to from these.
#[inline(always)]
fn advance(step: &Step, word: &[Tile], from: Positions) -> Positions {
    let within = (2 << word.len()) - 1;
    match (*step, step.square()) {
        (_, Some(allowed)) => members(from & within >> 1)
            .fold(0, |to, at| to | Positions::from(allowed & bit(word[at]) != 0) << (at + 1)),
        // Every position from the first on.
        (Step::Gap(most), _) if most >= word.len() => (from | from.wrapping_neg()) & within,
        (Step::Gap(most), _) => (0..most).fold(from, |to, _| to | to << 1 & within),
        _ => from,
    }
}

/// Where the written tiles stand in a word that fits, each as early as it can.
pub(super) fn written_positions(shape: &Shape, word: &[Tile]) -> Positions {
    let mut reached: Positions = 1;
    let mut start_of = |step| {
        let start = reached;
        reached = advance(step, word, start);
        start
    };
    let starts: SmallVec<[Positions; 16]> = shape.steps.iter().map(&mut start_of).collect();
    let (mut end, mut written) = (word.len(), 0);
    for (step, starts) in shape.steps.iter().zip(starts).rev() {
        end = match *step {
            Step::Gap(most) => members(starts).find(|&start| start + most >= end).unwrap_or(end),
            Step::Break => end,
            Step::Tile(_) | Step::Set(_) => end.saturating_sub(1),
        };
        written |= Positions::from(matches!(step, Step::Tile(_))) << end;
    }
    written
}

/// For each spelling of a word that has a space, the positions of its spaces.
pub(crate) fn breaks_of(word: &Word) -> impl Iterator<Item = Positions> {
    // Few words have a stored spelling, and the others' need not be written out.
    let spellings = word.shelf.spellings(word.slot).map(|_| word.spellings());
    spellings.into_iter().flatten().filter(|text| text.contains(' ')).map(|text| {
        let (mut tiles, mut breaks) = (0, 0);
        for scanned in word.set.scan(&text) {
            match scanned {
                Scanned::Tile(_) => tiles += 1,
                Scanned::Other(' ') if (1..word.tiles.len()).contains(&tiles) => {
                    breaks |= 1 << tiles
                }
                Scanned::Other(_) => {}
            }
        }
        breaks
    })
}
