//! Which words are the rack's own tiles, but for a few dropped or played by blanks?
//!
//! Each such choice of tiles is one sum away from the rack's key, and is
//! looked up in the shelf's hash. That beats the planes when choices are few.

use super::Rack;
use crate::dictionary::IndexError;
use crate::dictionary::index::hash::{DISTINCT_UP_TO, Hash, Key, TILE_KEYS};
use crate::search::slots::Slots;
use crate::search::syntax::{bit, tiles_of};
use crate::search::view::View;
use crate::tiles::{MAX_TILES, Tile, TileMask};

/// How many bits of a plane can be summed in the time of one probe.
const PLANE_BITS_PER_PROBE: usize = 4096;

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
        let choices =
            |kinds: usize, count| (0..count).fold(1, |ways, n| ways * (kinds + n) / (n + 1));
        let kinds_held = self.held.count_ones() as usize;
        let probes = choices(kinds_held, drops) * choices(view.tiles.tile_count(), adds);
        probes * PLANE_BITS_PER_PROBE < view.shelf.words * usize::from(self.plain)
    }

    #[inline]
    pub(super) fn probe(&self, view: &View, slots: &mut Slots) -> Result<(), IndexError> {
        let (shelf, plain) = (&view.shelf, usize::from(self.plain));
        let mut probe = Probe { rack: self, hash: shelf.hash()?, slots };
        for adds in shelf.length.saturating_sub(plain)..=shelf.length.min(self.blanks.into()) {
            let changes =
                Changes { drops: plain + adds - shelf.length, adds, addable: view.tiles.all() };
            probe.drop(self.key, changes, self.held, 0);
        }
        // A key can be another word's by chance.
        slots.try_retain(|slot| Ok(self.shortfall(shelf.row(slot)?) <= self.blanks))
    }

    /// How many of a word's tiles the rack's plain tiles do not cover.
    #[inline]
    fn shortfall(&self, word: &[Tile]) -> u8 {
        let mut left = self.counts;
        word.iter().map(|&tile| u8::from(!take(&mut left, tile))).sum()
    }
}

/// Takes one copy of a tile, if there is one.
#[inline]
pub(super) fn take(counts: &mut [u8; MAX_TILES], tile: Tile) -> bool {
    let copies = &mut counts[usize::from(tile) % MAX_TILES];
    std::mem::replace(copies, copies.saturating_sub(1)) > 0
}

/// What remains to be done to a key.
#[derive(Clone, Copy)]
struct Changes {
    drops: usize,
    adds: usize,
    /// A blank never plays a tile that was dropped: that choice is made with no blank.
    addable: TileMask,
}

struct Probe<'a> {
    rack: &'a Rack,
    hash: &'a Hash,
    slots: &'a mut Slots,
}

impl Probe<'_> {
    /// Drops tiles in rising order, from `droppable`, whose lowest has lost `dropped` copies.
    fn drop(&mut self, key: Key, changes: Changes, mut droppable: TileMask, mut dropped: u8) {
        match (changes.drops, changes.adds) {
            (0, 0) if self.hash.may_have(key) => self.look_up(key),
            (0, 0) => {}
            (0, _) => self.add(key, changes.adds, changes.addable),
            (1, 0) => self.try_each(droppable, |tile_key| key.wrapping_sub(tile_key)),
            _ => {
                for tile in tiles_of(droppable) {
                    let key = key.wrapping_sub(TILE_KEYS[usize::from(tile)]);
                    let addable = changes.addable & !bit(tile);
                    let rest = Changes { drops: changes.drops - 1, addable, ..changes };
                    let later = droppable & !bit(tile);
                    match dropped + 1 < self.rack.copies(tile) {
                        true => self.drop(key, rest, droppable, dropped + 1),
                        false => self.drop(key, rest, later, 0),
                    }
                    (droppable, dropped) = (later, 0);
                }
            }
        }
    }

    /// Adds tiles in rising order.
    fn add(&mut self, key: Key, adds: usize, mut addable: TileMask) {
        if adds == 1 {
            return self.try_each(addable, |tile_key| key.wrapping_add(tile_key));
        }
        for tile in tiles_of(addable) {
            self.add(key.wrapping_add(TILE_KEYS[usize::from(tile)]), adds - 1, addable);
            addable &= !bit(tile);
        }
    }

    /// The last change. The filter is asked about every tile before any branch depends on it.
    #[inline]
    fn try_each(&mut self, tiles: TileMask, change: impl Fn(Key) -> Key) {
        let key_for = |tile: Tile| change(TILE_KEYS[usize::from(tile) % MAX_TILES]);
        let may_have = |tile| TileMask::from(self.hash.may_have(key_for(tile))) << tile;
        for tile in tiles_of(tiles_of(tiles).map(may_have).sum()) {
            self.look_up(key_for(tile));
        }
    }

    #[inline]
    fn look_up(&mut self, key: Key) {
        self.hash.slots(key).for_each(|slot| self.slots.push(slot));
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
            let rack = Rack::from_tiles(&random.choose_multiple(bag.iter().copied(), size), blanks).unwrap();
            for length in (size + 2 * blanks).saturating_sub(DISTINCT_UP_TO).max(1)..=size + blanks {
                let view = &search.views(length).unwrap()[0];
                let (mut probed, mut sieved) = (Slots::default(), Slots::default());
                rack.probe(view, &mut probed).unwrap();
                probed.current().sort_unstable();
                sieve::supplied(&view.shelf, rack.supply(), blanks, &mut sieved).unwrap();
                assert_eq!(probed.all(), sieved.all(), "{rack:?}");
                found += probed.all().len();
            }
        }
        assert!(found > 10_000);
    }
}
