//! Bit planes, which say which words of a shelf have at least so many of a tile.
//!
//! A plane is a bitset for one tile and count. The section starts with the
//! number of each tile's first plane, as `u32`. An outline follows, and then
//! the planes, by tile and by count, up to the most that any word has.
//!
//! Words are in alphabetical order, so those of a chunk share their first
//! tiles, and a supply that lacks these can pass the chunk by. For each stretch
//! of chunks, each tile and each of the first eight positions, the outline has
//! a `u64` of the chunks in which some word has that tile there.

use std::array::from_fn;

use bytes::BufMut;

use super::bitset::{CHUNK_BYTES, CHUNK_SLOTS, Chunk, ChunkBits, LANES, bitset_size, lanes_of};
use super::format::{IndexError, Section, u32_at};
use crate::tiles::{MAX_TILES, Tile};

const DIRECTORY_SIZE: usize = ((MAX_TILES + 1) * 4).next_multiple_of(CHUNK_BYTES);

/// The number of chunks in a stretch.
pub(crate) const STRETCH: usize = u64::BITS as usize;

/// A shelf of no more chunks than this is quicker to search than to consult an outline of.
const MOST_CHUNKS_UNOUTLINED: usize = 4;

/// Builds the section from the rows of a shelf.
pub(crate) fn derive(rows: &[Tile], length: usize) -> Vec<u8> {
    let plane_size = bitset_size(rows.len() / length);
    let mut planes: [Vec<Vec<u8>>; MAX_TILES] = from_fn(|_| Vec::new());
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
    let outline = outline(rows, length);
    let mut section = Vec::with_capacity(DIRECTORY_SIZE + outline.len() + total * plane_size);
    let mut first = 0;
    for planes in &planes {
        section.put_u32_le(first);
        first += planes.len() as u32;
    }
    section.put_u32_le(first);
    section.resize(DIRECTORY_SIZE, 0);
    section.extend(outline);
    planes.into_iter().flatten().for_each(|plane| section.extend(plane));
    section
}

/// The bit planes of one shelf.
pub(crate) struct Planes {
    section: Section,
    /// Where each tile's planes start, in chunks from the start of the section.
    starts: [usize; MAX_TILES + 1],
    plane_chunks: usize,
}

impl Planes {
    pub(super) fn new(section: Section, words: usize) -> Result<Self, IndexError> {
        let head_size = DIRECTORY_SIZE + stretches(words) * MAX_TILES * CHUNK_BYTES;
        let head = section.get(0..head_size.min(section.size()))?;
        let plane_size = bitset_size(words) as u64;
        let starts: [u64; MAX_TILES + 1] =
            from_fn(|tile| head_size as u64 + u64::from(u32_at(head, tile)) * plane_size);
        let is_whole = starts[0] == head_size as u64 && starts[MAX_TILES] == section.size() as u64;
        if !(is_whole && starts.is_sorted()) {
            return Err(section.file.damaged("its bit planes have the wrong size"));
        }
        let starts = starts.map(|start| start as usize / CHUNK_BYTES);
        Ok(Self { section, starts, plane_chunks: words.div_ceil(CHUNK_SLOTS) })
    }

    /// The number of chunks in each plane.
    #[inline]
    pub fn chunks(&self) -> usize {
        self.plane_chunks
    }

    /// The words with more than `copies` of the tile; empty if there are none.
    #[inline]
    pub fn more_than(&self, copies: usize, tile: Tile) -> Result<&[u8], IndexError> {
        let Some(start) = self.start(copies, tile) else { return Ok(&[]) };
        self.section.get(start * CHUNK_BYTES..(start + self.plane_chunks) * CHUNK_BYTES)
    }

    /// Checks the planes for these tiles and counts.
    #[inline]
    pub fn check(&self, mut wanted: impl Iterator<Item = (Tile, usize)>) -> Result<(), IndexError> {
        match self.section.is_sound() {
            true => Ok(()),
            false => wanted.try_for_each(|(tile, copies)| self.more_than(copies, tile).map(drop)),
        }
    }

    /// A [checked](Self::check) plane from chunk `first` on, and then whatever follows it.
    #[inline(always)]
    pub fn known_from(&self, copies: usize, tile: Tile, first: usize) -> Option<&[Chunk]> {
        self.section.unchecked().as_chunks().0.get(self.start(copies, tile)? + first..)
    }

    #[inline(always)]
    fn start(&self, copies: usize, tile: Tile) -> Option<usize> {
        let tile = usize::from(tile) % MAX_TILES;
        let start = self.starts[tile] + copies * self.plane_chunks;
        (start < self.starts[tile + 1]).then_some(start)
    }

    /// A bit for each chunk that may hold a word of these tiles alone, in the stretch that starts
    /// at chunk `first`.
    #[inline(always)]
    pub fn open_chunks(&self, first: usize, tiles: impl Iterator<Item = Tile>) -> u64 {
        if self.plane_chunks <= MOST_CHUNKS_UNOUTLINED {
            return u64::MAX;
        }
        let outline = &self.section.unchecked()[DIRECTORY_SIZE..].as_chunks().0;
        let stretch: &[Chunk; MAX_TILES] = &outline.as_chunks().0[first / STRETCH];
        let mut supplied = [0; LANES];
        for tile in tiles {
            let seen = lanes_of(&stretch[usize::from(tile) % MAX_TILES]);
            supplied = from_fn(|position| supplied[position] | seen[position]);
        }
        supplied.into_iter().fold(u64::MAX, |open, supplied| open & supplied)
    }
}

/// The number of stretches in the outline of a shelf.
fn stretches(words: usize) -> usize {
    match words.div_ceil(CHUNK_SLOTS) {
        ..=MOST_CHUNKS_UNOUTLINED => 0,
        chunks => chunks.div_ceil(STRETCH),
    }
}

fn outline(rows: &[Tile], length: usize) -> Vec<u8> {
    // A position past the end of the words rules nothing out.
    let unseen: ChunkBits = from_fn(|position| if position < length { 0 } else { u64::MAX });
    let mut outline = vec![[unseen; MAX_TILES]; stretches(rows.len() / length)];
    for (seen, rows) in outline.iter_mut().zip(rows.chunks(length * CHUNK_SLOTS * STRETCH)) {
        for (slot, word) in rows.chunks_exact(length).enumerate() {
            for (position, &tile) in word.iter().take(LANES).enumerate() {
                seen[usize::from(tile) % MAX_TILES][position] |= 1 << (slot / CHUNK_SLOTS);
            }
        }
    }
    outline.as_flattened().as_flattened().iter().flat_map(|chunks| chunks.to_le_bytes()).collect()
}
