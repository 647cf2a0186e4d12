//! Sets of the words of a shelf, with one bit for each slot.

use bytes::Bytes;

/// Bitsets are padded to whole chunks, each a cache line with the bits of 512 words.
pub(crate) const CHUNK_BYTES: usize = 64;
pub(crate) const CHUNK_SLOTS: usize = CHUNK_BYTES * 8;
pub(crate) const LANES: usize = CHUNK_BYTES / 8;

pub(crate) type Chunk = [u8; CHUNK_BYTES];
pub(crate) type ChunkBits = [u64; LANES];

#[inline(always)]
pub(crate) fn lanes_of(chunk: &Chunk) -> ChunkBits {
    let lanes = chunk.as_chunks().0;
    std::array::from_fn(|lane| u64::from_le_bytes(lanes[lane]))
}

/// The size in bytes of a bitset over this many words.
pub(crate) fn bitset_size(words: usize) -> usize {
    words.div_ceil(CHUNK_SLOTS) * CHUNK_BYTES
}

/// Whether a bitset holds a slot. An empty slice serves as the empty set.
#[inline]
pub(crate) fn has_slot(bits: &[u8], slot: u32) -> bool {
    bits.get(slot as usize / 8).is_some_and(|byte| byte >> (slot % 8) & 1 == 1)
}

/// The slots in either bitset. Nothing is copied if one is empty.
pub(crate) fn union(one: &Bytes, other: &Bytes) -> Bytes {
    let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
    if short.is_empty() {
        return long.clone();
    }
    let mut both = long.to_vec();
    both.iter_mut().zip(short).for_each(|(both, short)| *both |= short);
    both.into()
}

/// A set of slots, in the form in which an index stores one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bitset(pub Vec<u8>);

impl Bitset {
    /// Every slot of a shelf of this many words.
    pub fn full(words: usize) -> Self {
        let mut bytes = vec![u8::MAX; words / 8];
        bytes.push((1 << (words % 8)) - 1);
        bytes.resize(bitset_size(words), 0);
        Self(bytes)
    }

    /// The slots of a shelf of this many words that `others` lacks.
    pub fn all_but(others: &[u8], words: usize) -> Self {
        let mut set = Self::full(words);
        set.subtract(others);
        set
    }

    /// The slots in both.
    pub fn intersection(one: &[u8], other: &[u8]) -> Self {
        Self(one.iter().zip(other).map(|(one, other)| one & other).collect())
    }

    /// The slots in `one` that `other` lacks.
    pub fn difference(one: &[u8], other: &[u8]) -> Self {
        let mut set = Self(one.to_vec());
        set.subtract(other);
        set
    }

    /// Keeps the slots that pass. It may ask about slots that are not in the set.
    pub fn retain(&mut self, passes: impl Fn(u32) -> bool) {
        for (first, byte) in (0..).step_by(8).zip(&mut self.0) {
            *byte &= (0..8).fold(0, |bits, bit| bits | u8::from(passes(first + bit)) << bit);
        }
    }

    pub fn insert(&mut self, slot: u32) {
        let byte = slot as usize / 8;
        if byte >= self.0.len() {
            self.0.resize(byte + 1, 0);
        }
        self.0[byte] |= 1 << (slot % 8);
    }

    /// Keeps the slots that `other` has too.
    pub fn intersect(&mut self, other: &[u8]) {
        self.0.iter_mut().zip(other).for_each(|(ours, theirs)| *ours &= theirs);
        self.0.iter_mut().skip(other.len()).for_each(|ours| *ours = 0);
    }

    /// Removes the slots that `other` has.
    pub fn subtract(&mut self, other: &[u8]) {
        self.0.iter_mut().zip(other).for_each(|(ours, theirs)| *ours &= !theirs);
    }
}
