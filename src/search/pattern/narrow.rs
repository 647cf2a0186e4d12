//! Picking the words of a shelf that might fit a shape, without reading most of the others.
//!
//! A shelf is in alphabetical order, so a fixed prefix is a binary search, and so is each tile that
//! follows it at a fixed place. Without a prefix, the bit planes
//! keep the words that have the needed tiles. Then the squares at the two ends, whose
//! places are fixed, are tested.

use std::ops::Range;

use super::shape::{Shape, Step};
use crate::dictionary::IndexError;
use crate::dictionary::index::bitset::Bitset;
use crate::dictionary::index::shelf::Shelf;
use crate::search::sieve;
use crate::search::slots::Slots;
use crate::search::view::View;
use crate::tiles::{MAX_TILES, Tile, TileMask, bit, tiles_of};

/// A larger set rules out too few words to be worth reading its planes.
const LARGEST_NARROWING_SET: u32 = 5;

/// A run of no more words than this is quicker to test than to search.
const SHORTEST_SEARCHED: usize = 64;

/// Adds the candidates in order, with their rows checked. The shelf's length must suit the shape.
/// Gives the number of words that were looked at.
pub(crate) fn candidates(
    shape: &Shape,
    view: &View,
    slots: &mut Slots,
) -> Result<usize, IndexError> {
    let shelf = &view.shelf;
    let written = |step: &Step| if let Step::Tile(tile) = *step { Some(tile) } else { None };
    let prefix: Vec<Tile> = shape.steps.iter().map_while(written).collect();
    if prefix.is_empty() {
        let mut words = Bitset::all_but(&view.unwanted, shelf.words);
        by_planes(shape, shelf, &mut words)?;
        sieve::members(&words.0, shelf, slots);
        shelf.check_rows(slots.current().iter().copied())?;
    } else {
        let range = shelf.starting_with(&prefix)?;
        shelf.check_range(range.clone())?;
        let fixed = shape.steps.iter().map_while(Step::square).collect::<Vec<_>>();
        let narrowing = fixed.iter().rposition(|set| set.count_ones() <= LARGEST_NARROWING_SET);
        add_runs(shelf, range, &fixed[..narrowing.map_or(0, |last| last + 1)], prefix.len(), slots);
    }
    let looked_at = slots.current().len();

    // Each square is one pass with no branch.
    let (rows, length) = (shelf.known_rows(), shelf.length);
    let head = shape.steps.iter().map_while(Step::square);
    let tail = shape.steps[head.clone().count()..].iter().rev().map_while(Step::square);
    for (place, allowed) in (0..length).rev().zip(tail).chain(head.enumerate().skip(prefix.len())) {
        if allowed != TileMask::MAX {
            slots.retain(|slot| allowed & bit(rows[slot as usize * length + place]) != 0);
        }
    }
    Ok(looked_at)
}

/// Adds the words of a range, which agree before `place`, but for long runs that the later squares
/// of `head` rule out.
fn add_runs(shelf: &Shelf, words: Range<u32>, head: &[TileMask], place: usize, slots: &mut Slots) {
    let Some(allowed) = head.get(place).filter(|_| words.len() > SHORTEST_SEARCHED) else {
        return slots.extend(words);
    };
    let (rows, mut start) = (shelf.known_rows(), words.start);
    let tile_of = |slot: u32| u32::from(rows[slot as usize * shelf.length + place]);
    while start < words.end {
        // A run of an allowed tile ends at the next tile, and any other at the next allowed one.
        let tile = tile_of(start);
        let skipped = allowed.checked_shr(tile).unwrap_or(0).trailing_zeros();
        let (mut end, mut past) = (start + 1, words.end);
        while end < past {
            let middle = end + (past - end) / 2;
            match tile_of(middle) < tile + skipped.max(1) {
                true => end = middle + 1,
                false => past = middle,
            }
        }
        if skipped == 0 {
            add_runs(shelf, start..end, head, place + 1, slots);
        }
        start = end;
    }
}

/// Removes words that lack a tile that the shape needs.
pub(super) fn by_planes(
    shape: &Shape,
    shelf: &Shelf,
    words: &mut Bitset,
) -> Result<(), IndexError> {
    keep_holders(shape.needed.iter().copied(), shelf, words)?;
    for step in &shape.steps {
        if let Step::Set(set) = *step
            && set.count_ones() <= LARGEST_NARROWING_SET
        {
            let mut lacking = words.clone();
            for tile in tiles_of(set) {
                lacking.subtract(shelf.planes()?.more_than(0, tile)?);
            }
            words.subtract(&lacking.0);
        }
    }
    Ok(())
}

/// Keeps the words that have all of these tiles, repeats included.
pub(crate) fn keep_holders(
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
