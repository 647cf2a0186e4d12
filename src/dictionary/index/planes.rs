//! Which words of a shelf have at least so many of a tile?
//!
//! A plane is a bitset for one such question. The section starts with the
//! number of each tile's first plane, as `u32`; the planes follow, by tile and
//! then by count, up to the most that any word of the shelf has.

use std::ops::Range;

use bytes::BufMut;

use super::bitset::{BLOCK_BYTES, bitset_size};
use super::format::{IndexError, Section, u32_at};
use crate::tiles::{MAX_TILES, Tile};

const DIRECTORY_SIZE: usize = ((MAX_TILES + 1) * 4).next_multiple_of(BLOCK_BYTES);

/// Builds the section from the rows of a shelf.
pub(crate) fn derive(rows: &[Tile], length: usize) -> Vec<u8> {
    let plane_size = bitset_size(rows.len() / length);
    let mut planes: [Vec<Vec<u8>>; MAX_TILES] = std::array::from_fn(|_| Vec::new());
    // Sixty-four words at a time, so that the scattered writes stay in the cache.
    let mut bits = vec![[0u64; MAX_TILES]; length];
    for (group, words) in rows.chunks(length * 64).enumerate() {
        for (slot, word) in words.chunks_exact(length).enumerate() {
            let mut seen = [0u8; MAX_TILES];
            for &tile in word {
                let tile = usize::from(tile) % MAX_TILES;
                bits[usize::from(seen[tile])][tile] |= 1 << slot;
                seen[tile] += 1;
            }
        }
        for (tile, planes) in planes.iter_mut().enumerate() {
            for (copy, bits) in bits.iter_mut().take_while(|bits| bits[tile] != 0).enumerate() {
                if copy == planes.len() {
                    planes.push(vec![0; plane_size]);
                }
                let bits = std::mem::take(&mut bits[tile]);
                planes[copy][group * 8..][..8].copy_from_slice(&bits.to_le_bytes());
            }
        }
    }
    let total: usize = planes.iter().map(Vec::len).sum();
    let mut section = Vec::with_capacity(DIRECTORY_SIZE + total * plane_size);
    let mut first = 0;
    for planes in &planes {
        section.put_u32_le(first);
        first += planes.len() as u32;
    }
    section.put_u32_le(first);
    section.resize(DIRECTORY_SIZE, 0);
    planes.into_iter().flatten().for_each(|plane| section.extend(plane));
    section
}

/// The bit planes of one shelf.
pub(crate) struct Planes {
    section: Section,
    first: [u32; MAX_TILES + 1],
    plane_size: usize,
}

impl Planes {
    pub(super) fn new(section: Section, words: usize) -> Result<Self, IndexError> {
        let directory = section.get(0..DIRECTORY_SIZE.min(section.size()))?;
        let first: [u32; MAX_TILES + 1] = std::array::from_fn(|tile| u32_at(directory, tile));
        let plane_size = bitset_size(words);
        let size = DIRECTORY_SIZE as u64 + u64::from(first[MAX_TILES]) * plane_size as u64;
        if !first.is_sorted() || size != section.size() as u64 {
            return Err(section.file.damaged("its bit planes have the wrong size"));
        }
        Ok(Self { section, first, plane_size })
    }

    /// The size of each plane in bytes.
    pub fn plane_size(&self) -> usize {
        self.plane_size
    }

    /// The words with more than `copies` of the tile; empty if there are none.
    pub fn more_than(&self, copies: usize, tile: Tile) -> Result<&[u8], IndexError> {
        self.place(copies, tile).map_or(Ok(&[]), |place| self.section.get(place))
    }

    /// Lends [`Self::more_than`] for each tile and count, unless it is empty.
    #[inline(always)]
    pub fn each<'a>(
        &'a self,
        wanted: impl Iterator<Item = (Tile, usize)>,
        mut each: impl FnMut(&'a [u8]),
    ) -> Result<(), IndexError> {
        let (is_sound, bytes) = (self.section.is_sound(), self.section.unchecked());
        for place in wanted.filter_map(|(tile, copies)| self.place(copies, tile)) {
            each(if is_sound { &bytes[place] } else { self.section.get(place)? });
        }
        Ok(())
    }

    #[inline(always)]
    fn place(&self, copies: usize, tile: Tile) -> Option<Range<usize>> {
        let tile = usize::from(tile) % MAX_TILES;
        let plane = self.first[tile] as usize + copies;
        let start = DIRECTORY_SIZE + plane * self.plane_size;
        (plane < self.first[tile + 1] as usize).then_some(start..start + self.plane_size)
    }
}
