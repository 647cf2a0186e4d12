//! Which words may a phrase use, and how everyday is each?

use std::fmt;
use std::ops::Range;

use crate::tiles::{Case, Tile, TileSet};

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
    /// With a space after the word.
    text: Range<u32>,
    commonness: Option<u8>,
    tier: Tier,
}

/// A copy of the words, so that a search in steps borrows nothing.
pub(super) struct Vocabulary {
    pub set: TileSet,
    entries: Vec<Entry>,
    tiles: Vec<Tile>,
    text: String,
}

impl Vocabulary {
    pub fn new(set: &TileSet) -> Self {
        Self { set: set.clone(), entries: Vec::new(), tiles: Vec::new(), text: String::new() }
    }

    pub fn push(&mut self, word: &[Tile], commonness: Option<u8>, tier: Tier) -> WordId {
        let (first_tile, first_byte) = (self.tiles.len() as u32, self.text.len() as u32);
        self.tiles.extend_from_slice(word);
        self.set.write(word, Case::Upper, &mut self.text);
        self.text.push(' ');
        let (tiles, text) =
            (first_tile..self.tiles.len() as u32, first_byte..self.text.len() as u32);
        self.entries.push(Entry { tiles, text, commonness, tier });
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
}

#[inline]
fn wide(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// One result of [`Phrases`](super::Phrases). It displays as its words in upper case, with spaces
/// between them.
#[derive(Clone, Copy)]
pub struct Phrase<'p> {
    pub(super) vocabulary: &'p Vocabulary,
    pub(super) words: &'p [WordId],
}

impl<'p> Phrase<'p> {
    /// The tiles of each word. Included words come first.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &'p [Tile]> + Clone + use<'p> {
        let vocabulary = self.vocabulary;
        self.words.iter().map(|&word| vocabulary.tiles(word))
    }

    /// The level of its rarest word on SCOWL's scale, or `None` if a word has none. Included
    /// words do not count.
    pub fn commonness(&self) -> Option<u8> {
        let mut levels = self.entries().map(|entry| entry.commonness);
        levels.try_fold(0, |rarest, level| Some(level?.max(rarest)))
    }

    /// Appends the phrase as it displays, and a line feed. This is the fast way to print many.
    #[inline]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        let text = self.vocabulary.text.as_bytes();
        for entry in self.entries() {
            let (word, end) = (wide(&entry.text), out.len() + entry.text.len());
            match text[word.start..].first_chunk::<CHUNK>() {
                Some(chunk) if word.len() <= CHUNK => out.extend_from_slice(chunk),
                _ => out.extend_from_slice(&text[word]),
            }
            out.truncate(end);
        }
        if let Some(space) = out.last_mut() {
            *space = b'\n';
        }
    }

    fn entries(&self) -> impl Iterator<Item = &'p Entry> + use<'p> {
        let vocabulary = self.vocabulary;
        self.words.iter().map(|&word| &vocabulary.entries[word as usize])
    }
}

impl fmt::Display for Phrase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text: String =
            self.entries().map(|entry| &self.vocabulary.text[wide(&entry.text)]).collect();
        f.pad(text.trim_end())
    }
}

impl fmt::Debug for Phrase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Phrase({self})")
    }
}
