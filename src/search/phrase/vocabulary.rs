//! The words that one search may use, each with its tier of commonness and its printed text.

use std::ops::Range;

use smallvec::SmallVec;

use crate::dictionary::Dictionary;
use crate::dictionary::language::lexicon::APOSTROPHE;
use crate::tiles::{Tile, TileSet};

/// A word's place in a [`Vocabulary`].
pub(super) type WordId = u32;

/// The apostrophes of a word, and the spaces of a list's entry such as ICE CREAM. Bit `n` of each
/// is one before tile `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Apostrophes([u32; 2]);

impl Apostrophes {
    /// Those among the codes of a lexicon's word.
    pub fn of(codes: &[u8]) -> Self {
        Self::of_words(&[codes])
    }

    /// The same, with a space between each two words.
    pub fn of_words(words: &[impl AsRef<[u8]>]) -> Self {
        let (mut marks, mut tiles) = ([0; 2], 0);
        let bit = |place| 1_u32.checked_shl(place).unwrap_or(0);
        for word in words {
            marks[1] |= bit(tiles) & !1;
            for &code in word.as_ref() {
                if code == APOSTROPHE { marks[0] |= bit(tiles) } else { tiles += 1 }
            }
        }
        Self(marks)
    }

    /// The characters that stand before a tile.
    pub fn before(self, tile: usize) -> impl Iterator<Item = u8> {
        let has = move |bits: u32| bits.checked_shr(tile as u32).is_some_and(|bits| bits & 1 == 1);
        self.0.into_iter().zip(*b"' ").filter(move |it| has(it.0)).map(|(_, mark)| mark)
    }

    pub fn any(self) -> bool {
        self.0 != [0; 2]
    }
}

/// A phrase's words in their order, each with its apostrophes.
#[derive(Clone, Debug, Default)]
pub(super) struct Wording {
    pub words: SmallVec<[WordId; 6]>,
    pub apostrophes: SmallVec<[Apostrophes; 6]>,
}

impl FromIterator<(WordId, Apostrophes)> for Wording {
    fn from_iter<I: IntoIterator<Item = (WordId, Apostrophes)>>(words: I) -> Self {
        let (words, apostrophes) = words.into_iter().unzip();
        Self { words, apostrophes }
    }
}

/// What is known of a word besides its tiles.
#[derive(Clone, Copy, Default)]
pub(super) struct Traits {
    pub commonness: Option<u8>,
    pub tier: Tier,
    /// A name, or a word such as FELIZ that only sayings have.
    pub is_name: bool,
    pub cheekiness: Option<u8>,
    /// Those of a word that is never written without, such as WASN'T.
    pub apostrophes: Apostrophes,
}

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
    traits: Traits,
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

    pub fn push(&mut self, word: &[Tile], traits: Traits) -> WordId {
        let first_tile = self.tiles.len() as u32;
        self.tiles.extend_from_slice(word);
        self.scratch.clear();
        print_word(self.dictionary.tiles(), word, traits.apostrophes, |_| false, &mut self.scratch);
        let (mut text, mut text_len) = ([b' '; CHUNK], 0);
        if self.scratch.len() < CHUNK {
            text[..self.scratch.len()].copy_from_slice(&self.scratch);
            text_len = self.scratch.len() as u8 + 1;
        }
        let tiles = first_tile..self.tiles.len() as u32;
        self.entries.push(Entry { tiles, text, text_len, traits });
        self.ids().end - 1
    }

    /// Renumbers the words. Those with equal keys keep their order.
    pub fn sort_by_key<K: Ord>(&mut self, key: impl Fn(&[Tile], Tier) -> K) {
        self.entries
            .sort_by_cached_key(|entry| key(&self.tiles[wide(&entry.tiles)], entry.traits.tier));
    }

    /// Keeps only some words, and renumbers them.
    pub fn retain(&mut self, keeps: impl Fn(&[Tile]) -> bool) {
        self.entries.retain(|entry| keeps(&self.tiles[wide(&entry.tiles)]));
    }

    /// The lowest level in each tier that has a word. A word without one counts as 255.
    pub fn commonest_by_tier(&self) -> [Option<u8>; TIERS] {
        let mut levels = [None; TIERS];
        for entry in &self.entries {
            let commonest = levels[usize::from(entry.traits.tier)].get_or_insert(u8::MAX);
            *commonest = entry.traits.commonness.unwrap_or(u8::MAX).min(*commonest);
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
        self.entries[word as usize].traits.tier
    }

    pub fn traits(&self, word: WordId) -> Traits {
        self.entries[word as usize].traits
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
            let apostrophes = self.traits(word).apostrophes;
            print_word(self.dictionary.tiles(), self.tiles(word), apostrophes, |_| false, out);
            out.push(b' ');
        }
        out.pop();
    }
}

/// Appends a word in upper case, but for the tiles that `is_lower`.
#[inline]
pub(super) fn print_word(
    set: &TileSet,
    word: &[Tile],
    apostrophes: Apostrophes,
    mut is_lower: impl FnMut(Tile) -> bool,
    out: &mut Vec<u8>,
) {
    if !apostrophes.any() {
        return set.print(word, is_lower, out);
    }
    for place in 0..=word.len() {
        out.extend(apostrophes.before(place));
        set.print(word.get(place..=place).unwrap_or_default(), &mut is_lower, out);
    }
}

#[inline]
fn wide(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}
