//! The vector loops that find the words that enough of some planes hold.
//!
//! The planes are summed for 512 words at once, with each binary digit of the
//! sums in a vector of its own.

use std::array::from_fn;
use std::ops::Range;

use multiversion::multiversion;

use crate::dictionary::index::bitset::{
    CHUNK_BYTES, CHUNK_SLOTS, Chunk, ChunkBits, LANES, lanes_of,
};
use crate::dictionary::index::planes::{Planes, STRETCH};
use crate::search::slots::Slots;
use crate::tiles::Tile;

/// The tiles of a usual rack. Four adders sum their planes, in half the steps of a counter.
pub(super) const SEVEN: usize = 7;

/// Each tile of a sorted run, with the number of its copies that came before.
#[inline(always)]
pub(super) fn with_copies(tiles: &[Tile]) -> impl Iterator<Item = (Tile, usize)> {
    let (mut last, mut copies) = (Tile::MAX, 0);
    tiles.iter().map(move |&tile| {
        (last, copies) = (tile, if tile == last { copies + 1 } else { 0 });
        (tile, copies)
    })
}

type Sieve = fn(&Planes, &[Tile], usize, &mut Slots);

/// [`in_seven`], by the number of tiles to spare.
pub(super) const SEVENS: [Sieve; SEVEN] = [
    in_seven::<0>,
    in_seven::<1>,
    in_seven::<2>,
    in_seven::<3>,
    in_seven::<4>,
    in_seven::<5>,
    in_seven::<6>,
];

/// Adds the words that use all but at most `SPARE` of up to seven tiles.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn in_seven<const SPARE: usize>(planes: &Planes, tiles: &[Tile], wild: usize, slots: &mut Slots) {
    #[repr(align(64))]
    struct Aligned([Chunk; STRETCH]);
    static NO_WORD: Aligned = Aligned([[0; CHUNK_BYTES]; STRETCH]);
    static EVERY_WORD: Aligned = Aligned([[u8::MAX; CHUNK_BYTES]; STRETCH]);

    for first in (0..planes.chunks()).step_by(STRETCH) {
        let count = STRETCH.min(planes.chunks() - first);
        let mut parts = [&EVERY_WORD.0[..]; SEVEN];
        for (part, (tile, copies)) in parts.iter_mut().zip(with_copies(tiles)) {
            *part = planes.known_from(copies, tile, first).unwrap_or(&NO_WORD.0);
        }
        let [a, b, c, d, e, f, g] = parts;
        let (a, b, c, d) = (&a[..count], &b[..count], &c[..count], &d[..count]);
        let (e, f, g) = (&e[..count], &f[..count], &g[..count]);
        let open = if wild == 0 { planes.open_chunks(first, tiles.iter().copied()) } else { !0 };
        scan(
            first..first + count,
            open,
            slots,
            #[inline(always)]
            |at| {
                let (a, b, c, d) =
                    (lanes_of(&a[at]), lanes_of(&b[at]), lanes_of(&c[at]), lanes_of(&d[at]));
                let (e, f, g) = (lanes_of(&e[at]), lanes_of(&f[at]), lanes_of(&g[at]));
                if SPARE == 0 {
                    return and(and(and(a, b), and(c, d)), and(and(e, f), g));
                }
                let ((left, left_twos), (right, right_twos)) = (add(a, b, c), add(d, e, f));
                let (ones, more_twos) = add(left, right, g);
                let (twos, fours) = add(left_twos, right_twos, more_twos);
                // The carry out of adding `SPARE + 1` to those three digits.
                let step = |carry, digit, place: usize| match (SPARE + 1) >> place & 1 {
                    0 => and(carry, digit),
                    _ => or(carry, digit),
                };
                step(step(step([0; LANES], ones, 0), twos, 1), fours, 2)
            },
        );
    }
}

/// Gives a bit for each chunk worth looking at, in the stretch that starts at a chunk.
type Open<'a> = &'a dyn Fn(usize) -> u64;

/// Adds the words that at least `needed` of the planes hold.
pub(super) fn counted(planes: &[&[Chunk]], needed: usize, open: Open, slots: &mut Slots) {
    match needed {
        _ if needed > planes.len() => {}
        _ if needed == planes.len() => in_enough::<0>(planes, needed, open, slots),
        ..=2 => in_enough::<1>(planes, needed, open, slots),
        3..=4 => in_enough::<2>(planes, needed, open, slots),
        5..=8 => in_enough::<3>(planes, needed, open, slots),
        9..=16 => in_enough::<4>(planes, needed, open, slots),
        _ => in_enough::<7>(planes, needed, open, slots),
    }
}

/// Counts any number of planes in so many binary digits, or in none if every plane is needed.
/// The counter starts `needed` short of overflowing, so a carry out of it marks a hit.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn in_enough<const DIGITS: usize>(
    planes: &[&[Chunk]],
    needed: usize,
    open: Open,
    slots: &mut Slots,
) {
    let start = (1usize << DIGITS).wrapping_sub(needed);
    let start: [ChunkBits; DIGITS] = from_fn(|digit| [(start >> digit & 1) as u64 * !0; LANES]);
    let (chunks, (pairs, odd)) = (planes[0].len(), planes.as_chunks());
    for first in (0..chunks).step_by(STRETCH) {
        scan(
            first..chunks.min(first + STRETCH),
            open(first),
            slots,
            #[inline(always)]
            |at| {
                let load = |plane: &[Chunk]| lanes_of(&plane[first + at]);
                let (mut digits, mut hits) = (start, [if DIGITS == 0 { !0 } else { 0 }; LANES]);
                for [a, b] in pairs {
                    count(&mut digits, &mut hits, load(a), load(b));
                }
                if let [last] = odd {
                    let other = if DIGITS == 0 { load(last) } else { [0; LANES] };
                    count(&mut digits, &mut hits, load(last), other);
                }
                hits
            },
        );
    }
}

/// Adds the hits in the `open` chunks of a stretch. `hits_in` counts from the stretch's start.
#[inline(always)]
fn scan(stretch: Range<usize>, open: u64, slots: &mut Slots, hits_in: impl Fn(usize) -> ChunkBits) {
    /// As many chunks as have one bit each of a `u64` for their lanes.
    const GROUP: usize = 64 / LANES;
    let mut open = open & u64::MAX >> (STRETCH - stretch.len());
    let (mut group, mut starts) = ([[0; LANES]; GROUP], [0; GROUP]);
    while open != 0 {
        let (mut flags, mut flag): (ChunkBits, ChunkBits) = ([0; LANES], from_fn(|lane| 1 << lane));
        for at in 0..GROUP.min(open.count_ones() as usize) {
            let chunk = open.trailing_zeros() as usize;
            open &= open - 1;
            let hits = hits_in(chunk);
            (group[at], starts[at]) = (hits, ((stretch.start + chunk) * CHUNK_SLOTS) as u32);
            flags = from_fn(|lane| flags[lane] | if hits[lane] != 0 { flag[lane] } else { 0 });
            flag = from_fn(|lane| flag[lane] << LANES);
        }
        let mut occupied = flags.into_iter().fold(0, |all, flags| all | flags);
        let mut spare = slots.spare(occupied.count_ones() as usize * 64);
        while occupied != 0 {
            let lane = occupied.trailing_zeros() as usize;
            occupied &= occupied - 1;
            let start = starts[lane / LANES] + (lane % LANES * 64) as u32;
            spare.push_bits(group.as_flattened()[lane], |bit| start + bit);
        }
    }
}

/// Adds two planes to a counter, or with no digits keeps what both hold.
#[inline(always)]
fn count<const DIGITS: usize>(
    digits: &mut [ChunkBits; DIGITS],
    hits: &mut ChunkBits,
    a: ChunkBits,
    b: ChunkBits,
) {
    let Some((ones, higher)) = digits.split_first_mut() else {
        return *hits = and(*hits, and(a, b));
    };
    let mut carry;
    (*ones, carry) = add(a, b, *ones);
    for digit in higher {
        (*digit, carry) = (xor(*digit, carry), and(*digit, carry));
    }
    *hits = or(*hits, carry);
}

/// The sum and the carry of three planes.
#[inline(always)]
fn add(a: ChunkBits, b: ChunkBits, c: ChunkBits) -> (ChunkBits, ChunkBits) {
    let one = xor(a, b);
    (xor(one, c), or(and(a, b), and(one, c)))
}

#[inline(always)]
fn and(a: ChunkBits, b: ChunkBits) -> ChunkBits {
    from_fn(|lane| a[lane] & b[lane])
}

#[inline(always)]
fn or(a: ChunkBits, b: ChunkBits) -> ChunkBits {
    from_fn(|lane| a[lane] | b[lane])
}

#[inline(always)]
fn xor(a: ChunkBits, b: ChunkBits) -> ChunkBits {
    from_fn(|lane| a[lane] ^ b[lane])
}
