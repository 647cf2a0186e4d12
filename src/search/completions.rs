//! Tables of the words that some tiles complete with one blank, or with two.
//!
//! Each word is filed under every choice of its tiles that leaves so many out, so an exact rack is
//! one look-up. The tables would be many times the size of the index, so they are never stored. A
//! search builds one in memory, once doing without it has cost about as much.

use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::slots::{COPIED_AT_ONCE, Slots};
use crate::dictionary::IndexError;
use crate::dictionary::index::Lazy;
use crate::dictionary::index::shelf::Shelf;
use crate::tiles::{MAX_TILES, Tile};

const TILE_BITS: u32 = MAX_TILES.ilog2();

/// The longest words whose tiles fit a key.
const LONGEST: usize = (u64::BITS / TILE_BITS) as usize;

/// A table takes up to 30 bytes for each of its entries, and is not built if it would have more.
const MOST_ENTRIES: usize = 1 << 20;

/// A table saves each rack about the time that it takes to build so many of its entries.
const ENTRIES_SAVED_A_RACK: usize = 2;

/// The tables of one shelf, by the number of blanks.
#[derive(Default)]
pub(super) struct Completions([(AtomicUsize, Lazy<Table>); 2]);

impl Completions {
    /// The table for so many more racks with `blanks`, if it is worth having by now.
    #[inline]
    pub fn table(
        &self,
        shelf: &Shelf,
        blanks: usize,
        racks: usize,
    ) -> Result<Option<&Table>, IndexError> {
        let Some((asked, table)) = self.0.get(blanks.wrapping_sub(1)) else { return Ok(None) };
        let (length, so_far) = (shelf.length, asked.load(Relaxed));
        let choices = if blanks == 1 { length } else { length * (length - 1) / 2 };
        let most_entries = shelf.words.saturating_mul(choices);
        if !(blanks + 1..=LONGEST).contains(&length) || most_entries > MOST_ENTRIES {
            return Ok(None);
        }
        if so_far < most_entries / ENTRIES_SAVED_A_RACK {
            // The count may lose steps to other threads, which only delays the table.
            asked.store(so_far + racks, Relaxed);
            return Ok(None);
        }
        let table = table.get_or_init(|| Ok(Table::new(shelf.rows()?, length, blanks)));
        table.as_ref().map(Some).map_err(IndexError::clone)
    }
}

/// The slots of the words for each sorted run of tiles.
pub(super) struct Table {
    ranges: HashMap<u64, Range<u32>>,
    slots: Vec<u32>,
}

impl Table {
    fn new(rows: &[Tile], length: usize, blanks: usize) -> Self {
        let mut entries = Vec::new();
        for (word, slot) in rows.chunks_exact(length).zip(0..) {
            let mut sorted = [0; LONGEST];
            sorted[..length].copy_from_slice(word);
            sorted[..length].sort_unstable();
            each_choice(key_of(&sorted[..length]), length, 0, blanks, &mut |key| {
                entries.push((key, slot));
            });
        }
        entries.sort_unstable();
        let groups = || entries.chunk_by(|one, next| one.0 == next.0);
        let (mut ranges, mut start) = (HashMap::with_capacity(groups().count()), 0);
        for group in groups() {
            let end = start + group.len() as u32;
            ranges.insert(group[0].0, start..end);
            start = end;
        }
        let slots = entries.iter().map(|&(_, slot)| slot).chain([0; COPIED_AT_ONCE]).collect();
        Self { ranges, slots }
    }

    /// For each sorted run of tiles, adds the words that the blanks make with it, and notes how
    /// many slots there then are in all.
    #[inline]
    pub fn add_words<'t>(
        &self,
        racks: impl Iterator<Item = &'t [Tile]>,
        slots: &mut Slots,
        ends: &mut [u32],
    ) {
        // In a loop of their own, the look-ups wait for memory together.
        let range = |tiles| self.ranges.get(&key_of(tiles)).map_or((0, 0), |it| (it.start, it.end));
        let ranges: SmallVec<[_; 128]> = racks.map(range).collect();
        for (&(start, end), total) in ranges.iter().zip(ends) {
            slots.push_first(&self.slots[start as usize..], (end - start) as usize);
            *total = slots.all().len() as u32;
        }
    }
}

/// The tiles side by side, so that equal keys prove equal tiles.
#[inline(always)]
fn key_of(tiles: &[Tile]) -> u64 {
    tiles.iter().fold(0, |key, &tile| (key << TILE_BITS) | (u64::from(tile) % MAX_TILES as u64))
}

/// Lends each different key that is left when `blanks` tiles are taken from place `first` on.
fn each_choice(key: u64, length: usize, first: usize, blanks: usize, each: &mut impl FnMut(u64)) {
    if blanks == 0 {
        return each(key);
    }
    let mut last = None;
    for place in first..length {
        let below = (1 << (place as u32 * TILE_BITS)) - 1;
        let shorter = key >> TILE_BITS & !below | key & below;
        // Taking either of two equal tiles leaves the same.
        if last.replace(shorter) != Some(shorter) {
            each_choice(shorter, length - 1, place, blanks - 1, each);
        }
    }
}
