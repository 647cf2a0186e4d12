//! Finding, by the hash, the words that are a rack's tiles but for a few dropped or added.
//!
//! Each such choice of tiles is one sum away from the rack's key, and is
//! looked up in the shelf's hash. That beats the planes when choices are few.
//!
//! The work goes in three stages (filter, table, confirmation), each done for
//! all the keys of all the racks before the next. No branch then waits on a
//! load, and the cache misses overlap.

use std::cell::Cell;
use std::ops::Range;

use itertools::Itertools;
use multiversion::multiversion;

use super::Rack;
use crate::dictionary::IndexError;
use crate::dictionary::index::bitset::CHUNK_SLOTS;
use crate::dictionary::index::hash::{
    DISTINCT_UP_TO, ENTRIES_AT_ONCE, Hash, Key, TILE_KEYS, tile_key,
};
use crate::search::slots::Slots;
use crate::search::view::View;
use crate::tiles::{MAX_TILES, Tile, TileMask, bit, choose};

/// Rough costs, in instructions: of a probe that adds a tile; of one that only drops tiles, and so
/// finds a word far more often; and of one chunk of one plane, when counted and when only ANDed.
const ADDING_PROBE: usize = 14;
const DROPPING_PROBE: usize = 150;
const COUNTED_CHUNK: usize = 18;
const ANDED_CHUNK: usize = 6;

/// The most tiles that a probe drops from a rack with no blank.
const MOST_DROPS: usize = 5;

/// A key or a slot, and the place of the rack that it is for.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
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

/// What passes between the stages.
#[derive(Default)]
struct Stages {
    keys: Slots<Owned>,
    /// For each key, where its bucket starts and ends, and which of the first entries have it.
    buckets: Vec<(Range<usize>, u64)>,
    found: Slots<Owned>,
}

thread_local! {
    /// Kept so that a search allocates nothing.
    static SPARE: Cell<Option<Box<Stages>>> = const { Cell::new(None) };
}

impl Rack {
    /// The tiles to drop and to add for a word of this length, if that is few enough to probe.
    #[inline(always)]
    fn changes(&self, length: usize) -> Option<(usize, usize)> {
        let adds = usize::from(self.blanks);
        let drops = self.pieces().checked_sub(length)?;
        (drops + adds <= if adds == 0 { MOST_DROPS } else { DISTINCT_UP_TO })
            .then_some((drops, adds))
    }

    #[inline(always)]
    pub(super) fn is_worth_probing(&self, view: &View) -> bool {
        let (plain, kinds) = (self.plain.len(), view.tiles.tile_count());
        let plane_chunks = view.shelf.words.div_ceil(CHUNK_SLOTS) * plain;
        match self.changes(view.shelf.length) {
            None => false,
            Some((drops @ 2.., _)) => {
                let choices = choose(plain as u32, drops as u32) as usize;
                choices < plane_chunks * COUNTED_CHUNK / DROPPING_PROBE
            }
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

/// Adds the words of a rack that has [few changes](Rack::changes), and no sets.
#[inline(always)]
pub(super) fn probe(rack: &Rack, view: &View, slots: &mut Slots) -> Result<(), IndexError> {
    let shelf = &view.shelf;
    if rack.changes(shelf.length) != Some((0, 0)) {
        return with_found(std::slice::from_ref(rack), view, |found| add_slots(found, slots));
    }
    // One key has nothing to overlap with.
    for slot in shelf.hash()?.slots(rack.key) {
        if rack.shortfall(shelf.row(slot)?) == 0 {
            slots.push(slot);
        }
    }
    Ok(())
}

/// [`probe`] for racks that have the same changes. It notes in `ends` how many slots there are in
/// all after each.
#[inline]
pub(super) fn probe_each(
    racks: &[Rack],
    view: &View,
    slots: &mut Slots,
    ends: &mut [u32],
) -> Result<(), IndexError> {
    with_found(racks, view, |found| {
        ends.fill(0);
        found.iter().for_each(|owned| ends[owned.split().1] += 1);
        ends.iter_mut().fold(slots.all().len() as u32, |start, count| {
            *count += start;
            *count
        });
        add_slots(found, slots);
    })
}

#[inline(always)]
fn with_found(racks: &[Rack], view: &View, work: impl FnOnce(&[Owned])) -> Result<(), IndexError> {
    let mut stages = SPARE.take().unwrap_or_default();
    run(racks, view, &mut stages)?;
    work(stages.found.all());
    SPARE.set(Some(stages));
    Ok(())
}

#[inline(always)]
fn add_slots(found: &[Owned], slots: &mut Slots) {
    let mut spare = slots.spare(found.len());
    found.iter().for_each(|owned| spare.push_if(owned.split().0, true));
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn run(racks: &[Rack], view: &View, stages: &mut Stages) -> Result<(), IndexError> {
    let Stages { keys, buckets, found } = stages;
    let (shelf, tile_keys) = (&view.shelf, &TILE_KEYS[..view.tiles.tile_count()]);
    let (hash, length) = (shelf.hash()?, shelf.length);
    keys.clear();
    found.clear();
    let Some((drops, adds)) = racks[0].changes(length) else { return Ok(()) };
    if drops + adds == 0 {
        let mut spare = keys.spare(racks.len());
        racks.iter().enumerate().for_each(|(at, it)| spare.push_if(Owned::new(it.key, at), true));
    } else {
        for (place, rack) in racks.iter().enumerate() {
            Choices { hash, tile_keys, place, keys }.list(rack, drops, adds);
        }
    }
    if adds == 0 {
        keys.retain_far(
            #[inline(always)]
            |owned| hash.may_have(owned.split().0),
        );
    }
    if keys.all().is_empty() {
        return Ok(());
    }

    buckets.clear();
    buckets.extend(keys.all().iter().map(
        #[inline(always)]
        |owned| {
            let key = owned.split().0;
            let bucket = hash.bucket(key);
            (bucket.clone(), hash.first_with_key(key, bucket))
        },
    ));
    for (owned, (bucket, first)) in keys.all().iter().zip(buckets) {
        let ((key, place), mut bucket, mut entries) = (owned.split(), bucket.clone(), *first);
        loop {
            let slot_at = |at| Owned::new(hash.slot_at(key, bucket.start + at as usize), place);
            found.spare(64).push_bits(entries, slot_at);
            bucket.start += ENTRIES_AT_ONCE;
            if bucket.is_empty() {
                break;
            }
            entries = hash.first_with_key(key, bucket.clone());
        }
    }

    // A key can be another word's by chance.
    shelf.check_rows(found.all().iter().map(|owned| owned.split().0))?;
    let rows = shelf.known_rows();
    found.retain_far(
        #[inline(always)]
        |owned| {
            let (slot, place) = owned.split();
            let (rack, start) = (&racks[place], slot as usize * length);
            rows.get(start..start + length).is_some_and(|word| rack.shortfall(word) <= rack.blanks)
        },
    );
    // With this many changes, two choices can share a key and give a word twice.
    if drops > DISTINCT_UP_TO {
        found.all_mut().sort_unstable();
        let mut last = None;
        found.retain(|owned| last.replace(owned) != Some(owned));
    }
    Ok(())
}

/// Lists the keys of one rack. Those with a tile added are many, and are filtered as they are made.
struct Choices<'a, 'k> {
    hash: Hash<'a>,
    tile_keys: &'a [Key],
    place: usize,
    keys: &'k mut Slots<Owned>,
}

impl Choices<'_, '_> {
    /// Of equal tiles only the first is dropped, and tiles are added in falling order, so that
    /// each choice is made once.
    #[inline(always)]
    fn list(&mut self, rack: &Rack, drops: usize, adds: usize) {
        let (key, plain, tile_keys) = (rack.key, &rack.plain[..], self.tile_keys);
        match (drops, adds) {
            (1, 0) => self.drop_one(key, plain),
            (_, 0) => self.drop_several(key, plain, drops),
            (0, 1) => self.add_one(key, tile_keys, TileMask::MAX),
            (0, _) => {
                for (tile, &added) in tile_keys.iter().enumerate() {
                    self.add_one(key.wrapping_add(added), &tile_keys[..=tile], TileMask::MAX);
                }
            }
            _ => {
                // Leaving the blank unplayed stands for all plays of it as the tile just dropped.
                self.keys.push(Owned::new(key, self.place));
                for &tile in plain.iter().dedup() {
                    self.add_one(key.wrapping_sub(tile_key(tile)), tile_keys, !bit(tile));
                }
            }
        }
    }

    fn drop_several(&mut self, key: Key, droppable: &[Tile], drops: usize) {
        for (at, &tile) in droppable[..droppable.len() + 1 - drops].iter().enumerate() {
            let (key, later) = (key.wrapping_sub(tile_key(tile)), &droppable[at + 1..]);
            match drops {
                _ if at > 0 && droppable[at - 1] == tile => {}
                2 => self.drop_one(key, later),
                _ => self.drop_several(key, later, drops - 1),
            }
        }
    }

    #[inline(always)]
    fn drop_one(&mut self, key: Key, droppable: &[Tile]) {
        let (mut keys, mut last) = (self.keys.spare(droppable.len()), Tile::MAX);
        for &tile in droppable {
            keys.push_if(Owned::new(key.wrapping_sub(tile_key(tile)), self.place), tile != last);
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
        self.keys.spare(64).push_bits(passed & addable, |tile| {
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
            for length in (1..=size + blanks).filter(|&length| rack.changes(length).is_some()) {
                let view = &search.scope.views(length).unwrap()[0];
                let (mut probed, mut sieved) = (Slots::default(), Slots::default());
                probe(&rack, view, &mut probed).unwrap();
                probed.current().sort_unstable();
                sieve::covered(&view.shelf, &rack.plain, blanks, &mut sieved).unwrap();
                assert_eq!(probed.all(), sieved.all(), "{rack:?}");
                found += probed.all().len();
            }
        }
        assert!(found > 5000);
    }

    #[test]
    fn two_choices_that_share_a_key_give_a_word_once() {
        let tiles = crate::TileSet::english();
        let key = |text| crate::dictionary::index::hash::key_of(&tiles.read(text).unwrap());
        assert_eq!(key("deeeu"), key("bklmt"));
        let dictionary = Dictionary::from_words(&tiles, ["deeeu", "bklmt"]).unwrap();
        let search = Search::new(&dictionary, &Query::default()).unwrap();
        let (rack, mut slots) = (Rack::parse("deeeubklmt", &tiles).unwrap(), Slots::default());
        probe(&rack, &search.scope.views(5).unwrap()[0], &mut slots).unwrap();
        assert_eq!(slots.all(), [0, 1]);
    }
}
