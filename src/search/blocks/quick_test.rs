//! Quick tests that settle most words without a matching, and without a branch.
//!
//! Each test here folds one table row a letter into a vector, and then looks at the vector once.
//!
//! - **Up to eight blocks.** By Hall's theorem, letters fit unless some set of blocks is
//!   outnumbered by the letters that only it holds. There is a four-bit counter for each set.
//! - **Up to 32 blocks.** Each lane gives every letter its first free block, in an order of the
//!   lane's own. One lane that places them all is a proof; if none does, a matching decides.

use multiversion::multiversion;

use super::holders::Holders;
use crate::search::matching::{PieceSet, members};
use crate::search::slots::Slots;
use crate::tiles::{MAX_TILES, Tile, TileSet};

/// A row for each code below [`MAX_TILES`], and then one for an empty face.
type Table<Row> = Box<[Row; MAX_TILES + 1]>;

#[derive(Clone, Debug)]
pub(super) enum QuickTest {
    Hall4(Hall<1>),
    Hall6(Hall<4>),
    Hall8(Hall<16>),
    Greedy(Greedy),
    /// With so many blocks, the matching's own first try nearly always works.
    None(NoTest),
}

/// Runs `$body` on whichever test was chosen, so that it is compiled for each.
macro_rules! with_test {
    ($sieve:expr, |$test:ident| $body:expr) => {
        match $sieve {
            QuickTest::Hall4($test) => $body,
            QuickTest::Hall6($test) => $body,
            QuickTest::Hall8($test) => $body,
            QuickTest::Greedy($test) => $body,
            QuickTest::None($test) => $body,
        }
    };
}

impl QuickTest {
    pub fn new(holders: &Holders, tiles: &TileSet) -> Self {
        let rows: [PieceSet; MAX_TILES + 1] = std::array::from_fn(|row| match row {
            MAX_TILES => holders.empty,
            code => holders.single(code as Tile).any,
        });
        match holders.block_count {
            ..=4 => Self::Hall4(Hall::new(&rows, holders.block_count)),
            5..=6 => Self::Hall6(Hall::new(&rows, holders.block_count)),
            7..=8 => Self::Hall8(Hall::new(&rows, holders.block_count)),
            9..=32 => Self::Greedy(Greedy::new(&rows, holders.block_count, tiles)),
            _ => Self::None(NoTest),
        }
    }

    /// Whether `codes` fit, one a face, along with `padding` empty faces; `None` if it takes a
    /// matching to tell. Together they must not outnumber the blocks.
    #[inline]
    pub fn verdict(&self, codes: &[Tile], padding: usize) -> Option<bool> {
        codes.iter().all(|&code| usize::from(code) < MAX_TILES).then_some(())?;
        with_test!(self, |test| verdict(test, codes, padding))
    }

    /// Keeps the slots of the current shelf whose words fit. Where the [verdict](Self::verdict)
    /// does not settle that, it asks `decide`.
    pub fn sift(&self, words: &Sifting, slots: &mut Slots, decide: Decide) {
        let kept = with_test!(self, |test| sift(test, words, slots.current(), decide));
        slots.truncate(kept);
    }
}

/// The words of a shelf, as a test needs them.
pub(super) struct Sifting<'a> {
    pub rows: &'a [Tile],
    pub length: usize,
    pub padding: usize,
    /// Whether a verdict of `false`, and one of `true`, is the answer.
    pub settled: [bool; 2],
}

type Decide<'a> = &'a mut dyn FnMut(&[Tile], Option<bool>) -> bool;

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn verdict<T: Test>(test: &T, codes: &[Tile], padding: usize) -> Option<bool> {
    test.verdict(test.start(padding), codes)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn sift<T: Test>(test: &T, words: &Sifting, slots: &mut [u32], decide: Decide) -> usize {
    let Sifting { rows, length, padding, settled } = *words;
    let start = test.start(padding);
    if T::ALWAYS_KNOWS && settled == [true; 2] {
        // With no call to make the loop stays in registers, and a constant length unrolls it.
        let fits = |word: &[Tile]| test.verdict(start, word) == Some(true);
        return match length {
            3 => keep(rows, 3, slots, fits),
            4 => keep(rows, 4, slots, fits),
            _ => keep(rows, length, slots, fits),
        };
    }
    keep(rows, length, slots, |word| match test.verdict(start, word) {
        Some(fit) if settled[usize::from(fit)] => fit,
        verdict => decide(word, verdict),
    })
}

/// Moves the slots of the words that pass to the front, and counts them. It is [`Slots::retain`] on
/// a bare slice, which is a seventh faster on seven dice.
#[inline(always)]
fn keep(
    rows: &[Tile],
    length: usize,
    slots: &mut [u32],
    mut passes: impl FnMut(&[Tile]) -> bool,
) -> usize {
    let mut kept = 0;
    for next in 0..slots.len() {
        let slot = slots[next];
        slots[kept] = slot;
        kept += usize::from(passes(&rows[slot as usize * length..][..length]));
    }
    kept
}

trait Test {
    /// Whether every verdict is `Some`.
    const ALWAYS_KNOWS: bool = false;
    type State: Copy;
    fn no_letters(&self) -> Self::State;
    fn add(&self, state: Self::State, row: usize) -> Self::State;
    fn finish(&self, state: Self::State) -> Option<bool>;

    #[inline(always)]
    fn start(&self, padding: usize) -> Self::State {
        (0..padding).fold(self.no_letters(), |state, _| self.add(state, MAX_TILES))
    }

    #[inline(always)]
    fn verdict(&self, mut state: Self::State, codes: &[Tile]) -> Option<bool> {
        for &code in codes {
            state = self.add(state, usize::from(code) % MAX_TILES);
        }
        self.finish(state)
    }
}

/// Sixteen counters in each `u64`. The counter of a set of `n` blocks starts at `7 - n`, so its
/// top bit is set by letter `n + 1`, and eight letters cannot carry out of it.
#[derive(Clone, Debug)]
pub(super) struct Hall<const N: usize> {
    start: [u64; N],
    /// A 1 for each set that has all the letter's holders.
    table: Table<[u64; N]>,
}

impl<const N: usize> Hall<N> {
    const TOP_BITS: u64 = 0x8888_8888_8888_8888;

    fn new(rows: &[PieceSet; MAX_TILES + 1], block_count: usize) -> Self {
        // The set of all the blocks needs no counter, since the letters do not outnumber them.
        let counters = |value: &dyn Fn(usize) -> u64| {
            let mut counters = [0; N];
            (0..(1 << block_count) - 1)
                .for_each(|set| counters[set / 16] |= value(set) << (set % 16 * 4));
            counters
        };
        Self {
            start: counters(&|set| 7 - u64::from(set.count_ones())),
            table: Box::new(
                rows.map(|holders| counters(&|set| u64::from(holders as usize & !set == 0))),
            ),
        }
    }
}

impl<const N: usize> Test for Hall<N> {
    const ALWAYS_KNOWS: bool = true;
    type State = [u64; N];

    #[inline(always)]
    fn no_letters(&self) -> Self::State {
        self.start
    }

    #[inline(always)]
    fn add(&self, mut state: Self::State, row: usize) -> Self::State {
        #[allow(clippy::needless_range_loop, reason = "a zip is much slower on seven dice")]
        for lane in 0..N {
            state[lane] += self.table[row][lane];
        }
        state
    }

    #[inline(always)]
    fn finish(&self, state: Self::State) -> Option<bool> {
        Some(state.iter().fold(0, |any, counters| any | counters) & Self::TOP_BITS == 0)
    }
}

const LANES: usize = 8;

/// Added to a random byte, to scale a block's demand by a factor of 1 to 3.
const BLUR: f64 = 128.0;

#[derive(Clone, Debug)]
pub(super) struct Greedy {
    /// A letter's holders, with the blocks renumbered in each lane's order.
    table: Table<[u32; LANES]>,
}

impl Greedy {
    /// A block should go early if few letters depend on it. Each lane blurs that order its own way.
    fn new(rows: &[PieceSet; MAX_TILES + 1], block_count: usize, tiles: &TileSet) -> Self {
        let mut demand = vec![0.0; block_count];
        for (tile, &holders) in tiles.tiles().zip(rows) {
            let share = f64::from(tiles.in_bag(tile).max(1)) / f64::from(holders.count_ones());
            members(holders).for_each(|block| demand[block] += share);
        }
        let ranks: [Vec<u32>; LANES] = std::array::from_fn(|lane| {
            let blurred = |block: usize| {
                let noise =
                    ((lane * 32 + block + 1) as u64).pow(3).wrapping_mul(0x9E37_79B9_7F4A_7C15)
                        >> 56;
                (demand[block] * (BLUR + noise as f64), block)
            };
            let rank = |block| {
                (0..block_count).filter(|&other| blurred(other) < blurred(block)).count() as u32
            };
            (0..block_count).map(rank).collect()
        });
        let renumbered = |holders| {
            ranks.each_ref().map(|ranks| members(holders).map(|block| 1 << ranks[block]).sum())
        };
        Self { table: Box::new(rows.map(renumbered)) }
    }
}

impl Test for Greedy {
    /// The blocks that are free, and zero once a letter has found none.
    type State = ([u32; LANES], [u32; LANES]);

    #[inline(always)]
    fn no_letters(&self) -> Self::State {
        ([u32::MAX; LANES], [u32::MAX; LANES])
    }

    #[inline(always)]
    fn add(&self, (mut free, mut alive): Self::State, row: usize) -> Self::State {
        for lane in 0..LANES {
            let choices = self.table[row][lane] & free[lane];
            free[lane] ^= choices & choices.wrapping_neg();
            alive[lane] = alive[lane].min(choices);
        }
        (free, alive)
    }

    #[inline(always)]
    fn finish(&self, (_, alive): Self::State) -> Option<bool> {
        (alive.iter().fold(0, |any, lane| any | lane) != 0).then_some(true)
    }
}

#[derive(Clone, Debug)]
pub(super) struct NoTest;

impl Test for NoTest {
    type State = ();

    fn no_letters(&self) {}

    fn add(&self, _: (), _: usize) {}

    fn finish(&self, _: ()) -> Option<bool> {
        None
    }
}
