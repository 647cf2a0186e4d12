//! Finding, by the hash, the words that are a rack's tiles but for a few dropped or added.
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
use crate::dictionary::index::bitset::CHUNK_SLOTS;
use crate::dictionary::index::hash::{DISTINCT_UP_TO, Hash, Key, TILE_KEYS, tile_key};
use crate::search::slots::{Slots, Spare};
use crate::search::view::View;
use crate::tiles::{MAX_TILES, Tile, TileMask, bit};

/// Rough costs, in instructions: of a probe that adds a tile; of one that only drops tiles, and so
/// finds a word far more often; and of one chunk of one plane, when counted and when only ANDed.
const ADDING_PROBE: usize = 14;
const DROPPING_PROBE: usize = 150;
const COUNTED_CHUNK: usize = 18;
const ANDED_CHUNK: usize = 6;

/// Room for the keys of any rack, and for [`Spare::push_bits`] to write past them.
const MOST_KEYS: usize = MAX_TILES.pow(DISTINCT_UP_TO as u32) + 2 * MAX_TILES;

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
    /// The tiles to drop and to add for a word of this length, if that is few enough to probe.
    /// With more changes, two choices could share a key and give a word twice.
    #[inline(always)]
    pub(super) fn changes(&self, length: usize) -> Option<(usize, usize)> {
        let adds = usize::from(self.blanks);
        let drops = (self.plain.len() + adds).checked_sub(length)?;
        (drops + adds <= DISTINCT_UP_TO).then_some((drops, adds))
    }

    #[inline(always)]
    pub(super) fn is_worth_probing(&self, view: &View) -> bool {
        let (plain, kinds) = (self.plain.len(), view.tiles.tile_count());
        let plane_chunks = view.shelf.words.div_ceil(CHUNK_SLOTS) * plain;
        match self.changes(view.shelf.length) {
            None => false,
            Some((2, _)) => plain * (plain - 1) / 2 * DROPPING_PROBE < plane_chunks * COUNTED_CHUNK,
            Some((1, 1)) => plain * kinds * ADDING_PROBE < plane_chunks * COUNTED_CHUNK,
            Some((_, 2)) => kinds * (kinds + 1) / 2 * ADDING_PROBE < plane_chunks * ANDED_CHUNK,
            Some(_) => true,
        }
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

/// Adds the words of each rack in turn, and notes in `ends` how many slots there are in all after
/// each. Each rack must have [few changes](Rack::changes), and no sets.
#[inline]
pub(super) fn probe(
    racks: &[Rack],
    view: &View,
    slots: &mut Slots,
    ends: &mut [u32],
) -> Result<(), IndexError> {
    let mut buffers = SPARE.take().unwrap_or_default();
    let [keys, found] = &mut *buffers;
    stages(racks, view, keys, found)?;
    ends.fill(0);
    let mut end = slots.all().len() as u32;
    let mut spare = slots.spare(found.all().len());
    for (slot, place) in found.all().iter().map(|owned| owned.split()) {
        spare.push_if(slot, true);
        ends[place] += 1;
    }
    for count in ends {
        end += *count;
        *count = end;
    }
    SPARE.set(Some(buffers));
    Ok(())
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn stages(
    racks: &[Rack],
    view: &View,
    keys: &mut Slots<Owned>,
    slots: &mut Slots<Owned>,
) -> Result<(), IndexError> {
    let (shelf, tile_keys) = (&view.shelf, &TILE_KEYS[..view.tiles.tile_count()]);
    let hash = shelf.hash()?;
    keys.clear();
    slots.clear();
    for (place, rack) in racks.iter().enumerate() {
        Choices { hash, place, keys: keys.spare(MOST_KEYS) }.list(rack, shelf.length, tile_keys);
    }
    if keys.all().is_empty() {
        return Ok(());
    }

    for (key, place) in keys.all().iter().map(|owned| owned.split()) {
        for (four, in_bucket) in hash.bucket_in_fours(key) {
            let mut spare = slots.spare(4);
            for (at, &entry) in four.iter().enumerate() {
                let (slot, has_key) = hash.slot(key, entry);
                spare.push_if(Owned::new(slot, place), has_key & (at < in_bucket));
            }
        }
    }

    // A key can be another word's by chance.
    shelf.check_rows(slots.all().iter().map(|owned| owned.split().0))?;
    let (rows, length) = (shelf.known_rows(), shelf.length);
    slots.retain(
        #[inline(always)]
        |owned| {
            let (slot, place) = owned.split();
            let (rack, start) = (&racks[place], slot as usize * length);
            rows.get(start..start + length).is_some_and(|word| rack.shortfall(word) <= rack.blanks)
        },
    );
    Ok(())
}

/// Lists the keys of one rack that get past the filter.
struct Choices<'a> {
    hash: Hash<'a>,
    place: usize,
    keys: Spare<'a, Owned>,
}

impl Choices<'_> {
    /// Of equal tiles only the first is dropped, and tiles are added in falling order, so that
    /// each choice is made once.
    #[inline(always)]
    fn list(&mut self, rack: &Rack, length: usize, tile_keys: &[Key]) {
        let (key, plain) = (rack.key, &rack.plain[..]);
        match rack.changes(length) {
            Some((0, 0)) => self.offer(key, true),
            Some((0, 1)) => self.add_one(key, tile_keys, TileMask::MAX),
            Some((1, 0)) => self.drop_one(key, plain, true),
            Some((0, _)) => {
                for (tile, &added) in tile_keys.iter().enumerate() {
                    self.add_one(key.wrapping_add(added), &tile_keys[..=tile], TileMask::MAX);
                }
            }
            Some((_, adds)) => {
                // Leaving the blank unplayed stands for all plays of it as the tile just dropped.
                self.offer(key, adds == 1);
                for (at, &tile) in plain.iter().enumerate() {
                    let (key, is_first) =
                        (key.wrapping_sub(tile_key(tile)), at == 0 || plain[at - 1] != tile);
                    match adds {
                        0 => self.drop_one(key, &plain[at + 1..], is_first),
                        _ if is_first => self.add_one(key, tile_keys, !bit(tile)),
                        _ => {}
                    }
                }
            }
            None => {}
        }
    }

    #[inline(always)]
    fn offer(&mut self, key: Key, allowed: bool) {
        self.keys.push_if(Owned::new(key, self.place), allowed & self.hash.may_have(key));
    }

    #[inline(always)]
    fn drop_one(&mut self, key: Key, droppable: &[Tile], allowed: bool) {
        let mut last = Tile::MAX;
        for &tile in droppable {
            self.offer(key.wrapping_sub(tile_key(tile)), allowed & (tile != last));
            last = tile;
        }
    }

    #[inline(always)]
    fn add_one(&mut self, key: Key, tile_keys: &[Key], addable: TileMask) {
        let (pairs, odd) = tile_keys.as_chunks();
        let mut passed =
            odd.first().map_or(0, |&added| self.hash.may_have(key.wrapping_add(added)).into());
        for &[low, high] in pairs.iter().rev() {
            passed = 2 * passed + TileMask::from(self.hash.may_have(key.wrapping_add(high)));
            passed = 2 * passed + TileMask::from(self.hash.may_have(key.wrapping_add(low)));
        }
        let place = self.place;
        self.keys.push_bits(passed & addable, |tile| {
            Owned::new(key.wrapping_add(tile_key(tile as Tile)), place)
        });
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
        for _ in 0..800 {
            let (size, blanks) = (random.usize(1..9), random.usize(..=DISTINCT_UP_TO));
            let rack = Rack::from_tiles(
                &random.choose_multiple(bag.iter().copied(), size),
                blanks,
                search.dictionary().tiles(),
            )
            .unwrap();
            for length in (size + 2 * blanks).saturating_sub(DISTINCT_UP_TO).max(1)..=size + blanks
            {
                let view = &search.scope.views(length).unwrap()[0];
                let (mut probed, mut sieved) = (Slots::default(), Slots::default());
                probe(std::slice::from_ref(&rack), view, &mut probed, &mut [0]).unwrap();
                probed.current().sort_unstable();
                sieve::covered(&view.shelf, &rack.plain, blanks, &mut sieved).unwrap();
                assert_eq!(probed.all(), sieved.all(), "{rack:?}");
                found += probed.all().len();
            }
        }
        assert!(found > 5000);
    }
}
