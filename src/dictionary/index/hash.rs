//! The additive hash, which finds the words of a shelf that might be made of some tiles.
//!
//! A word's key is the sum of one fixed random number for each of its tiles,
//! so anagrams share a key, and one tile more or less is one addition. The
//! section is three arrays of `u32`: a filter with a bit for the top of each
//! key, where each bucket starts, and an entry for each word with the rest of
//! its key and its slot. Equal keys do not prove equal tiles: callers confirm.

use std::ops::Range;

use super::format::{IndexError, Section};
use crate::tiles::{MAX_TILES, Tile};

/// A sum of [`TILE_KEYS`]. Its lowest bit is 0, which leaves an entry room for a slot.
pub(crate) type Key = u32;

type Entry = [u8; 4];

/// No two choices of this many tiles have the same key.
pub(crate) const DISTINCT_UP_TO: usize = 2;

/// Fixed by the tables' version. The numbers come from SplitMix64.
pub(crate) const TILE_KEYS: [Key; MAX_TILES] = {
    let (mut keys, mut tile) = ([0; MAX_TILES], 0);
    while tile < MAX_TILES {
        let mut mix = (tile as u64 + SEED).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mix = (mix ^ mix >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mix = (mix ^ mix >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        keys[tile] = (mix >> 32) as Key & !1;
        tile += 1;
    }
    keys
};
const SEED: u64 = 4;

/// So many entries are compared with a key in one vector.
pub(crate) const ENTRIES_AT_ONCE: usize = 8;

/// Spare entries at the end, which this version of the tables has.
const PADDING: usize = 3;

/// The filter has `1 << FILTER_SHIFT` bits, one `u32`, for each bucket.
const FILTER_SHIFT: u32 = 5;

#[inline(always)]
pub(crate) fn tile_key(tile: Tile) -> Key {
    TILE_KEYS[usize::from(tile) % MAX_TILES]
}

#[inline]
pub(crate) fn key_of(tiles: &[Tile]) -> Key {
    tiles.iter().copied().map(tile_key).fold(0, Key::wrapping_add)
}

/// How a key is cut up for a table of some size: one or two entries a bucket.
#[derive(Clone, Copy)]
struct Shape {
    bucket_bits: u32,
}

impl Shape {
    #[inline]
    fn new(entries: usize) -> Self {
        Self { bucket_bits: entries.max(4).next_power_of_two().ilog2() - 1 }
    }

    #[inline]
    fn buckets(self) -> usize {
        1 << self.bucket_bits
    }

    #[inline]
    fn bucket(self, key: Key) -> usize {
        (key >> (Key::BITS - self.bucket_bits)) as usize
    }

    /// The key's bit in its bucket's part of the filter.
    #[inline]
    fn filter_bit(self, key: Key) -> u32 {
        key >> (Key::BITS - self.bucket_bits - FILTER_SHIFT) & 31
    }

    /// The part of the key that the bucket does not give. A slot fits below it.
    #[inline]
    fn remainder(self, key: Key) -> u32 {
        key << self.bucket_bits
    }
}

/// Builds the section from the rows of a shelf.
pub(crate) fn derive(rows: &[Tile], length: usize) -> Vec<u8> {
    let keyed: Vec<(Key, u32)> = rows.chunks_exact(length).map(key_of).zip(0..).collect();
    let shape = Shape::new(keyed.len());
    let mut table = vec![0u32; 2 * shape.buckets() + 1 + keyed.len() + PADDING];
    let (filter, rest) = table.split_at_mut(shape.buckets());
    let (starts, entries) = rest.split_at_mut(shape.buckets() + 1);
    for &(key, _) in &keyed {
        filter[shape.bucket(key)] |= 1 << shape.filter_bit(key);
        starts[shape.bucket(key)] += 1;
    }
    let mut end = 0;
    for start in starts.iter_mut() {
        end += *start;
        *start = end;
    }
    // Filled backwards, so that each bucket is in slot order.
    for &(key, slot) in keyed.iter().rev() {
        let start = &mut starts[shape.bucket(key)];
        *start -= 1;
        entries[*start as usize] = shape.remainder(key) | slot;
    }
    table.into_iter().map(u32::to_le_bytes).collect::<Vec<_>>().into_flattened()
}

/// The additive hash of one shelf. It is a few slices, so that a loop can keep it in registers.
#[derive(Clone, Copy)]
pub(crate) struct Hash<'a> {
    shape: Shape,
    filter: &'a [Entry],
    starts: &'a [Entry],
    entries: &'a [Entry],
}

impl<'a> Hash<'a> {
    #[inline(always)]
    pub(super) fn new(section: &'a Section, entries: usize) -> Result<Self, IndexError> {
        let (shape, table) = (Shape::new(entries), section.all()?.as_chunks().0);
        if table.len() != 2 * shape.buckets() + 1 + entries + PADDING {
            return Err(section.file.damaged("its hash table has the wrong size"));
        }
        let (filter, rest) = table.split_at(shape.buckets());
        let (starts, entries) = rest.split_at(shape.buckets() + 1);
        Ok(Self { shape, filter, starts, entries })
    }

    /// False if no word has this key; true now and then even so.
    #[inline(always)]
    pub fn may_have(self, key: Key) -> bool {
        let bits = u32::from_le_bytes(self.filter[self.shape.bucket(key)]);
        bits >> self.shape.filter_bit(key) & 1 == 1
    }

    /// Where the entries of a key's bucket are.
    #[inline(always)]
    pub fn bucket(self, key: Key) -> Range<usize> {
        let bucket = self.shape.bucket(key);
        let start = |bucket: usize| u32::from_le_bytes(self.starts[bucket]) as usize;
        start(bucket)..start(bucket + 1).min(self.entries.len())
    }

    /// A bit for each of the first [`ENTRIES_AT_ONCE`] of these entries that has the key. There is
    /// no branch on how many there are, except at the end of the table.
    #[inline(always)]
    pub fn first_with_key(self, key: Key, entries: Range<usize>) -> u64 {
        let flags = |some: &[Entry]| {
            let has_key = some.iter().map(|&entry| u32::from(self.slot(key, entry).1));
            has_key.enumerate().fold(0, |flags, (at, has_key)| flags | has_key << at)
        };
        let later = self.entries.get(entries.start..).unwrap_or_default();
        let flags = match later.first_chunk::<ENTRIES_AT_ONCE>() {
            Some(first) => flags(first),
            None => flags(later),
        };
        (flags & ((1 << entries.len().min(ENTRIES_AT_ONCE)) - 1)).into()
    }

    /// The slot of the entry at a place, which means nothing unless the entry has the key.
    #[inline(always)]
    pub fn slot_at(self, key: Key, place: usize) -> u32 {
        self.slot(key, self.entries[place.min(self.entries.len() - 1)]).0
    }

    /// An entry's slot, if the second value says that its word has this key.
    #[inline(always)]
    fn slot(self, key: Key, entry: Entry) -> (u32, bool) {
        let slot = u32::from_le_bytes(entry) ^ self.shape.remainder(key);
        (slot, slot < 2 << self.shape.bucket_bits)
    }

    /// The slots of the words with this key, in order.
    #[inline]
    pub fn slots(self, key: Key) -> impl Iterator<Item = u32> {
        let bucket = if self.may_have(key) { self.bucket(key) } else { 0..0 };
        let entries = self.entries.get(bucket).unwrap_or_default();
        let slots = entries.iter().map(move |&entry| self.slot(key, entry));
        slots.filter_map(|(slot, has_key)| has_key.then_some(slot))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn small_choices_of_tiles_have_distinct_keys() {
        let choices = (0..MAX_TILES as Tile).combinations_with_replacement(DISTINCT_UP_TO);
        assert!(choices.map(|tiles| key_of(&tiles)).all_unique());
    }
}
