//! Which words can come next, given the letters that are left?
//!
//! The text's tiles are ranked, the one in fewest words first. The first-ranked tile that is left
//! is the *pivot*. Some word must use it, so only those words are tried, and a word is filed under
//! its own first-ranked tile. Taking a phrase's words in the order of filing makes each phrase
//! come once.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use hashbrown::HashMap;

use super::vocabulary::{TIERS, Tier, Vocabulary, WordId};
use crate::tiles::{MAX_TILES, Tile};

/// The most tiles that the text of an anagram may have.
pub const MAX_ANAGRAM_TILES: usize = u64::BITS as usize;

/// Some of the text's tiles.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Letters {
    /// The copies of each tile, each in its own [`Field`].
    pub counts: u64,
    pub len: u32,
}

impl Letters {
    /// `part` must fit.
    #[inline]
    pub fn without(self, part: Letters) -> Letters {
        Letters { counts: self.counts - part.counts, len: self.len - part.len }
    }
}

/// Where one tile is counted. A field has no more bits than the text has copies of its tile, so
/// all fit in 64.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    mask: u64,
    /// Plane `first_plane + n` has the words with more than `n` copies of the tile.
    first_plane: usize,
}

impl Field {
    #[inline]
    fn copies(self, letters: Letters) -> usize {
        (letters.counts >> self.shift & self.mask) as usize
    }
}

/// The words that a text's tiles can spell, filed by pivot, then longest first, then by anagram
/// class, then by tier.
pub(super) struct Filing {
    pub text: Letters,
    /// By rank.
    fields: Vec<Field>,
    rank_at_bit: [u8; 64],
    words: Vec<(Letters, Tier)>,
    /// The first word of each [`drawer`].
    drawers: Vec<WordId>,
    /// For each 64 words, a row of planes. Plane `t` has the words beyond tier `t`; those of the
    /// fields follow.
    planes: Vec<u64>,
    planes_in_row: usize,
    /// The first word of each anagram class.
    classes: HashMap<u64, WordId>,
    shortest: u32,
    /// By tier, with the tiers before it.
    longest: [u32; TIERS],
}

/// The place, in the order of filing, of the words with this pivot and length.
#[inline]
fn drawer(pivot: usize, len: u32) -> usize {
    (pivot + 1) * MAX_ANAGRAM_TILES - len as usize
}

impl Filing {
    /// Puts `vocabulary`, whose every word `text` must spell, into the order of filing.
    pub fn new(text: &[Tile], vocabulary: &mut Vocabulary) -> Self {
        let mut filing = Self::empty();
        let rank_of = filing.lay_out_fields(text, vocabulary);
        let one_of = rank_of.map(|rank| filing.fields.get(rank).map_or(0, |it| 1 << it.shift));
        let letters_of = |tiles: &[Tile]| Letters {
            counts: tiles.iter().map(|&tile| one_of[usize::from(tile)]).sum(),
            len: tiles.len() as u32,
        };
        filing.text = letters_of(text);
        vocabulary.sort_by_key(|tiles, tier| {
            let letters = letters_of(tiles);
            (filing.pivot(letters) as u8, Reverse(letters.len as u8), letters.counts, tier)
        });
        filing.planes = vec![0; vocabulary.len().div_ceil(64) * filing.planes_in_row];
        filing.words.reserve(vocabulary.len());
        filing.classes.reserve(vocabulary.len());
        for word in vocabulary.ids() {
            let tiles = vocabulary.tiles(word);
            let ranks = tiles.iter().map(|&tile| rank_of[usize::from(tile)]);
            filing.file(letters_of(tiles), vocabulary.tier(word), ranks);
        }
        let drawers = filing.fields.len() * MAX_ANAGRAM_TILES;
        filing.drawers.resize(drawers + 1, vocabulary.ids().end);
        filing
    }

    fn empty() -> Self {
        Self {
            text: Letters::default(),
            fields: Vec::new(),
            rank_at_bit: [0; 64],
            words: Vec::new(),
            drawers: Vec::new(),
            planes: Vec::new(),
            planes_in_row: TIERS,
            classes: HashMap::new(),
            shortest: MAX_ANAGRAM_TILES as u32,
            longest: [0; TIERS],
        }
    }

    /// Gives the rank of each of the text's tiles.
    fn lay_out_fields(&mut self, text: &[Tile], vocabulary: &Vocabulary) -> [usize; MAX_TILES] {
        let mut uses = [0_usize; MAX_TILES];
        for &tile in vocabulary.ids().flat_map(|word| vocabulary.tiles(word)) {
            uses[usize::from(tile)] += 1;
        }
        let mut ranked = text.to_vec();
        ranked.sort_unstable_by_key(|&tile| (uses[usize::from(tile)], tile));

        let (mut rank_of, mut shift) = ([0; MAX_TILES], 0);
        for (rank, copies) in ranked.chunk_by(Tile::eq).enumerate() {
            let bits = copies.len().ilog2() + 1;
            rank_of[usize::from(copies[0])] = rank;
            self.rank_at_bit[shift as usize..].fill(rank as u8);
            self.fields.push(Field {
                shift,
                mask: (1 << bits) - 1,
                first_plane: self.planes_in_row,
            });
            self.planes_in_row += copies.len() + 1;
            shift += bits;
        }
        rank_of
    }

    /// Adds the next word, whose tiles have these `ranks`.
    fn file(&mut self, letters: Letters, tier: Tier, ranks: impl Iterator<Item = usize>) {
        let word = self.words.len();
        self.words.push((letters, tier));
        let drawer = drawer(self.pivot(letters), letters.len);
        self.drawers.resize(drawer + 1, word as WordId);
        self.classes.entry(letters.counts).or_insert(word as WordId);
        self.shortest = self.shortest.min(letters.len);
        let (commoner, as_rare) = self.longest.split_at_mut(tier.into());
        as_rare.iter_mut().for_each(|longest| *longest = letters.len.max(*longest));

        let row = &mut self.planes[word / 64 * self.planes_in_row..];
        let bit = 1 << (word % 64);
        row[..commoner.len()].iter_mut().for_each(|plane| *plane |= bit);
        let mut seen = [0_u8; MAX_TILES];
        for rank in ranks {
            row[self.fields[rank].first_plane + usize::from(seen[rank])] |= bit;
            seen[rank] += 1;
        }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    #[inline]
    pub fn word(&self, word: WordId) -> (Letters, Tier) {
        self.words[word as usize]
    }

    /// The rank of the pivot of `letters`, which must not be empty.
    #[inline]
    pub fn pivot(&self, letters: Letters) -> usize {
        self.rank_at_bit[letters.counts.trailing_zeros() as usize % 64].into()
    }

    #[inline]
    pub fn copies_of_pivot(&self, letters: Letters) -> usize {
        self.fields[self.pivot(letters)].copies(letters)
    }

    #[inline]
    pub fn fits(&self, part: Letters, whole: Letters) -> bool {
        let from_pivot = &self.fields[self.pivot(part)..];
        from_pivot.iter().all(|field| field.copies(part) <= field.copies(whole))
    }

    /// How many different parts `letters` has, which bounds the work of splitting them.
    pub fn parts(&self, letters: Letters) -> u64 {
        let choices = self.fields.iter().map(|field| field.copies(letters) as u64 + 1);
        choices.fold(1, u64::saturating_mul)
    }

    /// No phrase of `letters` has more words.
    #[inline]
    pub fn most_words(&self, letters: Letters) -> usize {
        (letters.len / self.shortest) as usize
    }

    /// The lengths that one word may have if `letters` are to make that word and some number of
    /// `others`, none beyond `tier`.
    #[inline]
    pub fn lengths(
        &self,
        letters: Letters,
        others: RangeInclusive<u32>,
        tier: Tier,
    ) -> RangeInclusive<u32> {
        let longest = self.longest[usize::from(tier)];
        let least = letters.len.saturating_sub(others.end() * longest);
        let most = letters.len.saturating_sub(others.start() * self.shortest);
        least.max(1)..=most.min(longest)
    }

    /// The words up to `tier` that use exactly `letters`.
    #[inline]
    pub fn anagrams(&self, letters: Letters, tier: Tier) -> Range<WordId> {
        let Some(&first) = self.classes.get(&letters.counts) else {
            return 0..0;
        };
        let class = self.words[first as usize..]
            .iter()
            .take_while(|(word, its_tier)| word.counts == letters.counts && *its_tier <= tier);
        first..first + class.count() as WordId
    }

    /// Appends, in order, the words up to `tier` that use the pivot of `letters`, fit in them and
    /// have one of the `lengths`. Returns the work done.
    #[inline]
    pub fn openers(
        &self,
        letters: Letters,
        lengths: RangeInclusive<u32>,
        tier: Tier,
        out: &mut Vec<WordId>,
    ) -> usize {
        if lengths.is_empty() {
            return 1;
        }
        let pivot = self.pivot(letters);
        let start = self.drawers[drawer(pivot, *lengths.end())] as usize;
        let end = self.drawers[drawer(pivot, *lengths.start()) + 1] as usize;
        let (rows, before) = (start / 64..end.div_ceil(64), out.len());
        for row in rows.clone() {
            let (first, planes) = (row * 64, &self.planes[row * self.planes_in_row..]);
            let mut ruled_out = planes[usize::from(tier)];
            for field in &self.fields[pivot..] {
                ruled_out |= planes[field.first_plane + field.copies(letters)];
            }
            let in_range = u64::MAX << start.saturating_sub(first)
                & u64::MAX >> (first + 64).saturating_sub(end);
            let mut fitting = in_range & !ruled_out;
            while fitting != 0 {
                out.push(first as WordId + fitting.trailing_zeros());
                fitting &= fitting - 1;
            }
        }
        1 + rows.len() + out.len() - before
    }
}
