//! Picking the words of a shelf that might fit a shape, without reading most of the others.
//!
//! A shelf is in alphabetical order, so a fixed prefix is a binary search. Without one, the bit
//! planes keep the words that have the needed tiles. Then the squares at the two ends, whose
//! places are fixed, are tested.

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
        slots.extend(range);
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
