//! Finding, by bit planes, the words of a shelf that take enough of their tiles from a supply.
//!
//! A supply of two Es and an S has the planes "has an E", "has two Es" and
//! "has an S". The number of those that hold a word is the number of its tiles
//! that the supply covers.

mod sums;

use itertools::Itertools;
use smallvec::SmallVec;

use self::sums::{SEVEN, SEVENS, counted, with_copies};
use super::slots::Slots;
use crate::dictionary::IndexError;
use crate::dictionary::index::bitset::Chunk;
use crate::dictionary::index::shelf::Shelf;
use crate::tiles::{Tile, bit, tiles_of};

/// Adds, in order, the words that have all but at most `wild` of their tiles in `supply`, which
/// gives each tile once, with its number of copies.
pub(crate) fn supplied(
    shelf: &Shelf,
    supply: impl Iterator<Item = (Tile, usize)>,
    wild: usize,
    slots: &mut Slots,
) -> Result<(), IndexError> {
    let Some(needed @ 1..) = shelf.length.checked_sub(wild) else {
        slots.extend(0..shelf.words as u32);
        return Ok(());
    };
    let (planes, mut tiles) = (shelf.planes()?, 0);
    let mut chosen: SmallVec<[&[Chunk]; 32]> = SmallVec::new();
    for (tile, copies) in supply {
        for copy in 0..copies {
            let plane @ [_, ..] = planes.more_than(copy, tile)? else { break };
            chosen.push(plane.as_chunks().0);
            tiles |= bit(tile);
        }
    }
    let open = |first| if wild == 0 { planes.open_chunks(first, tiles_of(tiles)) } else { !0 };
    counted(&chosen, needed, &open, slots);
    drop_padding(shelf.words, slots);
    Ok(())
}

/// [`supplied`], for a supply that is a sorted run of tiles.
#[inline(always)]
pub(crate) fn covered(
    shelf: &Shelf,
    tiles: &[Tile],
    wild: usize,
    slots: &mut Slots,
) -> Result<(), IndexError> {
    let sieve = match (tiles.len() + wild).checked_sub(shelf.length) {
        Some(spare @ ..SEVEN) if spare < tiles.len() && tiles.len() <= SEVEN => SEVENS[spare],
        _ => {
            let supply = tiles.iter().dedup_with_count().map(|(copies, &tile)| (tile, copies));
            return supplied(shelf, supply, wild, slots);
        }
    };
    let planes = shelf.planes()?;
    planes.check(with_copies(tiles))?;
    sieve(planes, tiles, wild, slots);
    drop_padding(shelf.words, slots);
    Ok(())
}

/// Adds the slots of a bitset, in order.
pub(crate) fn members(bits: &[u8], shelf: &Shelf, slots: &mut Slots) {
    held_by(&[bits.as_chunks().0], 1, shelf.words, slots);
}

/// Adds the slots that at least `needed` of the planes hold.
pub(crate) fn held_by(planes: &[&[Chunk]], needed: usize, words: usize, slots: &mut Slots) {
    counted(planes, needed, &|_| !0, slots);
    drop_padding(words, slots);
}

/// Only a forged index has bits in a plane's padding.
#[inline]
fn drop_padding(words: usize, slots: &mut Slots) {
    if slots.current().last().is_some_and(|&last| last as usize >= words) {
        slots.retain(|slot| (slot as usize) < words);
    }
}

#[cfg(all(test, feature = "english"))]
mod tests {
    use super::*;
    use crate::Dictionary;

    /// Small lists have one chunk and no outline, so this takes a real one.
    #[test]
    fn the_planes_agree_with_counting_each_word() {
        let (english, mut random) = (Dictionary::english(), fastrand::Rng::with_seed(1));
        let bag = english.tiles().read("aaabcdeeeefghiiillmnnooprrsssttuwyz").unwrap();
        let mut found = 0;
        for size in [3, 5, 6, 7, 7, 7, 8, 9, 12, 20] {
            let mut tiles = random.choose_multiple(bag.iter().copied(), size);
            tiles.sort_unstable();
            let held = |tile| tiles.iter().filter(|&&other| other == tile).count() as u8;
            let counts: [u8; 26] = std::array::from_fn(|tile| held(tile as Tile));
            for length in 1..=9 {
                let shelf = english.index().shelf(length).unwrap().unwrap();
                let lacking = shelf.rows().unwrap().chunks(length).map(|word| {
                    let mut left = counts.map(i16::from);
                    let lacks = |tile: &&Tile| {
                        left[usize::from(**tile)] -= 1;
                        left[usize::from(**tile)] < 0
                    };
                    word.iter().filter(lacks).count()
                });
                let lacking = lacking.collect_vec();
                for wild in 0..=3 {
                    let mut slots = Slots::default();
                    covered(shelf, &tiles, wild, &mut slots).unwrap();
                    let plainly = lacking.iter().positions(|&lacking| lacking <= wild);
                    assert!(slots.all().iter().map(|&it| it as usize).eq(plainly), "{tiles:?}");
                    found += slots.all().len();
                }
            }
        }
        assert!(found > 100_000);
    }
}
