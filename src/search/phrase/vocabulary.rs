//! Which words may a phrase use, and how everyday is each?

use std::ops::Range;

use crate::dictionary::Dictionary;
use crate::tiles::Tile;

/// A word's place in a [`Vocabulary`].
pub(super) type WordId = u32;

/// A band of commonness; lower is commoner. A phrase is in the tier of its rarest word.
pub(super) type Tier = u8;

/// The last level, on SCOWL's scale, of each tier but the rarest.
const TIER_ENDS: [u8; 4] = [10, 20, 35, 50];

/// The tier of words that every phrase must have one of. As the last tier, it is that of just
/// those phrases.
pub(super) const REQUIRED: Tier = TIER_ENDS.len() as Tier + 1;
pub(super) const TIERS: usize = REQUIRED as usize + 1;

pub(super) fn tier_of(commonness: Option<u8>) -> Tier {
    TIER_ENDS.partition_point(|&end| commonness.is_none_or(|level| level > end)) as Tier
}

/// Copying this many bytes takes one instruction, whereas copying a word's own number is a call.
const CHUNK: usize = 16;

#[derive(Clone)]
struct Entry {
    tiles: Range<u32>,
    /// The word in upper case, padded with spaces.
    text: [u8; CHUNK],
    /// The bytes of the word and one space, or 0 if those do not fit in `text`.
    text_len: u8,
    commonness: Option<u8>,
    tier: Tier,
}

/// A copy of the words, so that a search in steps borrows nothing.
pub(super) struct Vocabulary {
    pub dictionary: Dictionary,
    entries: Vec<Entry>,
    tiles: Vec<Tile>,
    scratch: Vec<u8>,
}

impl Vocabulary {
    pub fn new(dictionary: &Dictionary) -> Self {
        Self {
            dictionary: dictionary.clone(),
            entries: Vec::new(),
            tiles: Vec::new(),
            scratch: Vec::new(),
        }
    }

    pub fn push(&mut self, word: &[Tile], commonness: Option<u8>, tier: Tier) -> WordId {
        let first_tile = self.tiles.len() as u32;
        self.tiles.extend_from_slice(word);
        self.scratch.clear();
        self.dictionary.tiles().print(word, |_| false, &mut self.scratch);
        let (mut text, mut text_len) = ([b' '; CHUNK], 0);
        if self.scratch.len() < CHUNK {
            text[..self.scratch.len()].copy_from_slice(&self.scratch);
            text_len = self.scratch.len() as u8 + 1;
        }
        let tiles = first_tile..self.tiles.len() as u32;
        self.entries.push(Entry { tiles, text, text_len, commonness, tier });
        self.ids().end - 1
    }

    /// Renumbers the words. Those with equal keys keep their order.
    pub fn sort_by_key<K: Ord>(&mut self, key: impl Fn(&[Tile], Tier) -> K) {
        self.entries.sort_by_cached_key(|entry| key(&self.tiles[wide(&entry.tiles)], entry.tier));
    }

    /// The lowest level in each tier that has a word. A word without one counts as 255.
    pub fn commonest_by_tier(&self) -> [Option<u8>; TIERS] {
        let mut levels = [None; TIERS];
        for entry in &self.entries {
            let commonest = levels[usize::from(entry.tier)].get_or_insert(u8::MAX);
            *commonest = entry.commonness.unwrap_or(u8::MAX).min(*commonest);
        }
        levels
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn ids(&self) -> Range<WordId> {
        0..self.len() as WordId
    }

    #[inline]
    pub fn tiles(&self, word: WordId) -> &[Tile] {
        &self.tiles[wide(&self.entries[word as usize].tiles)]
    }

    #[inline]
    pub fn tier(&self, word: WordId) -> Tier {
        self.entries[word as usize].tier
    }

    pub fn commonness(&self, word: WordId) -> Option<u8> {
        self.entries[word as usize].commonness
    }

    /// Appends the words in upper case, with spaces between them.
    #[inline]
    pub fn print(&self, words: &[WordId], out: &mut Vec<u8>) {
        /// Room for this many words is made in one go, so that the loop only copies.
        const USUAL_WORDS: usize = 8;
        let start = out.len();
        if words.len() <= USUAL_WORDS {
            out.extend_from_slice(&[0; USUAL_WORDS * CHUNK]);
        } else {
            out.resize(start + words.len() * CHUNK, 0);
        }
        let (line, entries, mut end) = (&mut out[start..], &self.entries[..], 0);
        for &word in words {
            let entry = &entries[word as usize];
            if entry.text_len == 0 {
                out.truncate(start);
                return self.print_long(words, out);
            }
            line[end..end + CHUNK].copy_from_slice(&entry.text);
            end += usize::from(entry.text_len);
        }
        out.truncate(start + end - 1);
    }

    #[cold]
    fn print_long(&self, words: &[WordId], out: &mut Vec<u8>) {
        for &word in words {
            self.dictionary.tiles().print(self.tiles(word), |_| false, out);
            out.push(b' ');
        }
        out.pop();
    }
}

#[inline]
fn wide(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}
