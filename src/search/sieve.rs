//! Which words of a shelf can take enough of their tiles from a supply?
//!
//! A supply of two Es and an S has the planes "has an E", "has two Es" and
//! "has an S". The number of those that hold a word is the number of its tiles
//! that the supply covers. The planes are summed for 512 words at once, in a
//! counter that keeps each binary digit in a vector of its own.

use std::array::from_fn;

use multiversion::multiversion;
use smallvec::SmallVec;

use super::slots::Slots;
use crate::dictionary::IndexError;
use crate::dictionary::index::bitset::{BLOCK_BYTES, BLOCK_SLOTS};
use crate::dictionary::index::shelf::Shelf;
use crate::tiles::Tile;

pub(crate) type Block = [u8; BLOCK_BYTES];
const LANES: usize = BLOCK_BYTES / 8;
type Lanes = [u64; LANES];

/// Adds, in order, the words that have all but at most `wild` of their tiles in `supply`, which
/// gives each tile once, with its number of copies.
#[inline]
pub(crate) fn supplied(
    shelf: &Shelf,
    supply: impl Iterator<Item = (Tile, usize)>,
    wild: usize,
    slots: &mut Slots,
) -> Result<(), IndexError> {
    let singly = supply
        .flat_map(|(tile, copies)| (0..copies.min(shelf.length)).map(move |copy| (tile, copy)));
    covered(shelf, singly, wild, slots)
}

/// [`supplied`], given each copy of a tile on its own with the number of copies before it.
#[inline]
pub(crate) fn covered(
    shelf: &Shelf,
    supply: impl Iterator<Item = (Tile, usize)>,
    wild: usize,
    slots: &mut Slots,
) -> Result<(), IndexError> {
    if wild >= shelf.length {
        slots.extend(0..shelf.words as u32);
        return Ok(());
    }
    let mut chosen: SmallVec<[&[Block]; 32]> = SmallVec::new();
    shelf.planes()?.each(supply, |plane| chosen.push(plane.as_chunks().0))?;
    held_by(&chosen, shelf.length - wild, shelf.words, slots);
    Ok(())
}

/// Adds the slots of a bitset, in order.
pub(crate) fn members(bits: &[u8], shelf: &Shelf, slots: &mut Slots) {
    held_by(&[bits.as_chunks().0], 1, shelf.words, slots);
}

/// Adds the slots that at least `needed` of the planes hold.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(crate) fn held_by(planes: &[&[Block]], needed: usize, words: usize, slots: &mut Slots) {
    match needed {
        _ if needed > planes.len() => {}
        _ if needed == planes.len() => scan::<0>(planes, needed, slots),
        ..=2 => scan::<1>(planes, needed, slots),
        3..=4 => scan::<2>(planes, needed, slots),
        5..=8 => scan::<3>(planes, needed, slots),
        9..=16 => scan::<4>(planes, needed, slots),
        _ => scan::<7>(planes, needed, slots),
    }
    // Only a forged index has bits in a plane's padding.
    if slots.current().last().is_some_and(|&last| last as usize >= words) {
        slots.retain(|slot| (slot as usize) < words);
    }
}

/// Counts with so many binary digits, or with none if every plane is needed.
#[inline(always)]
fn scan<const DIGITS: usize>(planes: &[&[Block]], needed: usize, slots: &mut Slots) {
    /// As many blocks as have one bit each of a `u64` for their lanes.
    const GROUP: usize = 64 / LANES;
    let blocks = planes[0].len();
    let mut group = [[0; LANES]; GROUP];
    for first in (0..blocks).step_by(GROUP) {
        let hits = &mut group[..GROUP.min(blocks - first)];
        if DIGITS == 0 {
            in_all(planes, first, hits);
        } else {
            for (block, hits) in (first..).zip(&mut *hits) {
                *hits = in_enough::<DIGITS>(planes, block, needed);
            }
        }
        let (mut flags, mut flag): (Lanes, Lanes) = ([0; LANES], from_fn(|lane| 1 << lane));
        for lanes in hits {
            flags = from_fn(|lane| flags[lane] | if lanes[lane] != 0 { flag[lane] } else { 0 });
            flag = from_fn(|lane| flag[lane] << LANES);
        }
        let mut occupied = flags.into_iter().fold(0, |all, flags| all | flags);
        let mut spare = slots.spare(occupied.count_ones() as usize * 64);
        while occupied != 0 {
            let lane = occupied.trailing_zeros() as usize;
            occupied &= occupied - 1;
            let first = (first * BLOCK_SLOTS + lane * 64) as u32;
            spare.push_bits(group.as_flattened()[lane], |bit| first + bit);
        }
    }
}

#[inline(always)]
fn load(plane: &[Block], block: usize) -> Lanes {
    let lanes = plane[block].as_chunks().0;
    from_fn(|lane| u64::from_le_bytes(lanes[lane]))
}

#[inline(always)]
fn zip(a: Lanes, b: Lanes, operation: impl Fn(u64, u64) -> u64) -> Lanes {
    from_fn(|lane| operation(a[lane], b[lane]))
}

#[inline(always)]
fn in_all(planes: &[&[Block]], first: usize, hits: &mut [Lanes]) {
    hits.fill([u64::MAX; LANES]);
    // Three planes a pass, with one used again where they run out.
    for three in planes.chunks(3) {
        let part = |at: usize| &three[at.min(three.len() - 1)][first..][..hits.len()];
        let (a, b, c) = (part(0), part(1), part(2));
        for (block, hits) in hits.iter_mut().enumerate() {
            let (a, b, c) = (load(a, block), load(b, block), load(c, block));
            *hits = from_fn(|lane| hits[lane] & a[lane] & b[lane] & c[lane]);
        }
    }
}

/// The counter starts `needed` short of overflowing, so a carry out of it marks a hit.
#[inline(always)]
fn in_enough<const DIGITS: usize>(planes: &[&[Block]], block: usize, needed: usize) -> Lanes {
    let start = (1 << DIGITS) - needed;
    let mut digits: [Lanes; DIGITS] = from_fn(|digit| [(start >> digit & 1) as u64 * !0; LANES]);
    let mut enough = [0; LANES];
    let (pairs, odd) = planes.as_chunks();
    for [a, b] in pairs {
        add(&mut digits, &mut enough, load(a, block), load(b, block));
    }
    if let [last] = odd {
        add(&mut digits, &mut enough, load(last, block), [0; LANES]);
    }
    enough
}

/// Adds two planes with one full adder, then ripples the carry.
#[inline(always)]
fn add<const DIGITS: usize>(
    digits: &mut [Lanes; DIGITS],
    overflow: &mut Lanes,
    a: Lanes,
    b: Lanes,
) {
    let one = zip(a, b, |a, b| a ^ b);
    let mut carry = from_fn(|lane| a[lane] & b[lane] | one[lane] & digits[0][lane]);
    digits[0] = zip(digits[0], one, |digit, one| digit ^ one);
    for digit in &mut digits[1..] {
        (*digit, carry) = (zip(*digit, carry, |a, b| a ^ b), zip(*digit, carry, |a, b| a & b));
    }
    *overflow = zip(*overflow, carry, |a, b| a | b);
}
