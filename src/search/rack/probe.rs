//! Which words are the rack's own tiles, but for a few dropped or played by blanks?
//!
//! Each such choice of tiles is one sum away from the rack's key, and is
//! looked up in the shelf's hash. That beats the planes when choices are few.
//!
//! The work goes in three stages (filter, table, confirmation), each done for
//! all the keys of all the racks before the next. No branch then waits on a
//! load, and the cache misses overlap.

use std::cell::Cell;

use multiversion::multiversion;

use super::Rack;
use crate::dictionary::IndexError;
use crate::dictionary::index::bitset::BLOCK_SLOTS;
use crate::dictionary::index::hash::{DISTINCT_UP_TO, Hash, Key, TILE_KEYS, tile_key};
use crate::search::slots::Slots;
use crate::search::syntax::bit;
use crate::search::view::View;
use crate::tiles::{MAX_TILES, Tile, TileMask};

/// Rough costs, in instructions: of a probe that adds a tile; of one that only drops tiles, and so
/// finds a word far more often; and of one block of one plane, when counted and when only ANDed.
const ADDING_PROBE: usize = 14;
const DROPPING_PROBE: usize = 70;
const COUNTED_BLOCK: usize = 18;
const ANDED_BLOCK: usize = 8;

/// A key or a slot, and the place of the rack that it is for.
#[derive(Clone, Copy, Default)]
struct Owned(u64);

impl Owned {
    #[inline(always)]
    fn new(value: u32, place: usize) -> Self {
        Self(u64::from(value) | (place as u64) << 32)
    }

    #[inline(always)]
    fn split(self) -> (u32, usize) {
        (self.0 as u32, (self.0 >> 32) as usize)
    }
}

thread_local! {
    /// The keys and the slots between the stages, kept so that a search allocates nothing.
    static SPARE: Cell<Option<Box<[Slots<Owned>; 2]>>> = const { Cell::new(None) };
}

impl Rack {
    #[inline]
    pub(super) fn is_worth_probing(&self, view: &View) -> bool {
        let (drops, adds) = (self.pieces() - view.shelf.length, usize::from(self.blanks));
        if drops + adds <= 1 {
            return true;
        }
        // With more changes, two choices could share a key and give a word twice.
        if drops + adds > DISTINCT_UP_TO {
            return false;
        }
        let choices = |kinds: usize, count| match count {
            0 => 1,
            1 => kinds,
            2 => kinds * (kinds + 1) / 2,
            _ => kinds * (kinds + 1) * (kinds + 2) / 6,
        };
        let probes =
            choices(self.plain.len() - drops.saturating_sub(1).min(self.plain.len()), drops)
                * choices(view.tiles.tile_count(), adds);
        let blocks = view.shelf.words.div_ceil(BLOCK_SLOTS) * self.plain.len();
        probes * if adds > 0 { ADDING_PROBE } else { DROPPING_PROBE }
            < blocks * if drops > 0 { COUNTED_BLOCK } else { ANDED_BLOCK }
    }

    /// How many of a word's tiles the rack's plain tiles do not cover.
    #[inline(always)]
    fn shortfall(&self, word: &[Tile]) -> u8 {
        // Each window of this has a one for a different tile, so counting is a vector sum.
        static ONE: [u8; 2 * MAX_TILES] = {
            let mut one = [0; 2 * MAX_TILES];
            one[MAX_TILES] = 1;
            one
        };
        let mut needed = [0u8; MAX_TILES];
        for &tile in word {
            let one = &ONE[MAX_TILES - usize::from(tile) % MAX_TILES..][..MAX_TILES];
            needed = std::array::from_fn(|at| needed[at].wrapping_add(one[at]));
        }
        (0..MAX_TILES)
            .fold(0u8, |sum, at| sum.wrapping_add(needed[at].saturating_sub(self.counts[at])))
    }
}

/// Lends the place of a rack and the slot of a word that it spells, rack by rack. Each rack must
/// be worth probing, and have no sets.
#[inline]
pub(super) fn probe(
    racks: &[Rack],
    view: &View,
    mut each: impl FnMut(usize, u32),
) -> Result<(), IndexError> {
    let mut spare = SPARE.take().unwrap_or_default();
    let [keys, slots] = &mut *spare;
    stages(racks, view, keys, slots)?;
    slots.all().iter().map(|owned| owned.split()).for_each(|(slot, place)| each(place, slot));
    SPARE.set(Some(spare));
    Ok(())
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn stages(
    racks: &[Rack],
    view: &View,
    keys: &mut Slots<Owned>,
    slots: &mut Slots<Owned>,
) -> Result<(), IndexError> {
    let (shelf, hash) = (&view.shelf, view.shelf.hash()?);
    let tile_keys = &TILE_KEYS[..view.tiles.tile_count()];
    keys.clear();
    for (place, rack) in racks.iter().enumerate() {
        let mut choices = Choices { rack, place, hash, tile_keys, keys };
        let plain = rack.plain.len();
        for adds in shelf.length.saturating_sub(plain)..shelf.length.min(rack.blanks.into()) + 1 {
            choices.change(rack.key, plain + adds - shelf.length, adds);
        }
    }
    slots.clear();
    for (key, place) in keys.all().iter().map(|owned| owned.split()) {
        for (four, in_bucket) in hash.bucket_in_fours(key) {
            slots.append(4, |spare| {
                for (at, &entry) in four.iter().enumerate() {
                    let (slot, has_key) = hash.slot(key, entry);
                    spare.push_if(Owned::new(slot, place), has_key & (at < in_bucket));
                }
            });
        }
    }
    // A key can be another word's by chance.
    slots.try_retain(
        #[inline(always)]
        |owned| {
            let (slot, place) = owned.split();
            Ok(racks[place].shortfall(shelf.row(slot)?) <= racks[place].blanks)
        },
    )
}

/// Lists the keys of one rack that get past the filter.
struct Choices<'a> {
    rack: &'a Rack,
    place: usize,
    hash: &'a Hash,
    tile_keys: &'a [Key],
    keys: &'a mut Slots<Owned>,
}

impl Choices<'_> {
    #[inline(always)]
    fn change(&mut self, key: Key, drops: usize, adds: usize) {
        match (drops, adds) {
            (0, 0) => {
                let passed = self.hash.filter()(key);
                self.keys.append(1, |keys| keys.push_if(Owned::new(key, self.place), passed));
            }
            (0, 1) => self.add_last(key, TileMask::MAX),
            (1, 0) => self.drop_last(key, &self.rack.plain),
            _ => self.drop(key, drops, adds, &self.rack.plain, TileMask::MAX),
        }
    }

    /// Drops tiles in rising order. A blank never plays a tile that was dropped: that choice is
    /// made with no blank.
    fn drop(&mut self, key: Key, drops: usize, adds: usize, droppable: &[Tile], addable: TileMask) {
        if drops == 0 {
            return self.add(key, adds, addable);
        }
        for (at, &tile) in droppable.iter().enumerate() {
            let (key, later) = (key.wrapping_sub(tile_key(tile)), &droppable[at + 1..]);
            match (drops, adds) {
                _ if at > 0 && droppable[at - 1] == tile => {}
                (2, 0) => self.drop_last(key, later),
                _ => self.drop(key, drops - 1, adds, later, addable & !bit(tile)),
            }
        }
    }

    /// Adds tiles in falling order.
    fn add(&mut self, key: Key, adds: usize, addable: TileMask) {
        if adds == 1 {
            return self.add_last(key, addable);
        }
        let all = self.tile_keys;
        for (tile, added) in all.iter().enumerate().filter(|(tile, _)| addable >> tile & 1 == 1) {
            self.tile_keys = &all[..=tile];
            self.add(key.wrapping_add(*added), adds - 1, addable);
        }
        self.tile_keys = all;
    }

    #[inline(always)]
    fn drop_last(&mut self, key: Key, droppable: &[Tile]) {
        let (may_have, mut last) = (self.hash.filter(), Tile::MAX);
        self.keys.append(droppable.len(), |keys| {
            for &tile in droppable {
                let key = key.wrapping_sub(tile_key(tile));
                keys.push_if(Owned::new(key, self.place), may_have(key) & (tile != last));
                last = tile;
            }
        });
    }

    #[inline(always)]
    fn add_last(&mut self, key: Key, addable: TileMask) {
        let may_have = self.hash.filter();
        let passes = |added: &Key| TileMask::from(may_have(key.wrapping_add(*added)));
        let (fours, rest) = self.tile_keys.as_chunks::<4>();
        let mut passed = rest.iter().rev().fold(0, |passed, added| 2 * passed + passes(added));
        for four in fours.iter().rev() {
            passed = four.iter().rev().fold(passed, |passed, added| 2 * passed + passes(added));
        }
        let key_with = |tile| Owned::new(key.wrapping_add(tile_key(tile as Tile)), self.place);
        self.keys.append(MAX_TILES, |keys| keys.push_bits(passed & addable, key_with));
    }
}

#[cfg(all(test, feature = "english"))]
mod tests {
    use super::*;
    use crate::search::sieve;
    use crate::{Dictionary, Query, Search};

    /// Small lists never reach the deeper probes, so compare them with the planes on a real one.
    #[test]
    fn probes_find_what_the_planes_find() {
        let search = Search::new(&Dictionary::english(), &Query::default()).unwrap();
        let (mut random, mut found) = (fastrand::Rng::with_seed(1), 0);
        let bag = search.dictionary().tiles().read("aaeeeiilnorrsssttdz").unwrap();
        for _ in 0..150 {
            let (size, blanks) = (random.usize(1..9), random.usize(..=DISTINCT_UP_TO));
            let rack = Rack::from_tiles(&random.choose_multiple(bag.iter().copied(), size), blanks)
                .unwrap();
            for length in (size + 2 * blanks).saturating_sub(DISTINCT_UP_TO).max(1)..=size + blanks
            {
                let view = &search.views(length).unwrap()[0];
                let (mut probed, mut sieved) = (Slots::default(), Slots::default());
                probe(std::slice::from_ref(&rack), view, |_, slot| probed.push(slot)).unwrap();
                probed.current().sort_unstable();
                sieve::covered(&view.shelf, rack.supply(), blanks, &mut sieved).unwrap();
                assert_eq!(probed.all(), sieved.all(), "{rack:?}");
                found += probed.all().len();
            }
        }
        assert!(found > 10_000);
    }
}
