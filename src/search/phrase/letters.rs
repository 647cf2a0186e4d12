//! The words that an anagram's letters spell, indexed by the letters that they need.
//!
//! The text's tiles are ranked, the one in fewest words first. The first-ranked tile that is left
//! is the *pivot*. Some word must use it, so only those words are tried, and a word is indexed by
//! its own first-ranked tile. Taking a phrase's words in the order of the index makes each phrase
//! come once. A text with blanks is one text for each choice of what they stand for.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use hashbrown::HashMap;
use itertools::Itertools;

use super::vocabulary::{TIERS, Tier, Vocabulary, WordId};
use crate::tiles::{MAX_TILES, Tile};

/// The most tiles that the text of an anagram may have.
pub const MAX_ANAGRAM_TILES: usize = 64;

/// About how many letters are taken, in long words, for each pivot that they use.
const LETTERS_A_PIVOT: usize = 6;

/// The copies of each tile, each in its own [`BitField`].
pub(super) type Counts = u128;
/// The bits that the fields may take. The others are left for a [key](Letters::key).
const FIELD_BITS: usize = 112;

/// Some of the text's tiles.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Letters {
    pub counts: Counts,
    pub len: u32,
}

impl Letters {
    /// The letters and two small numbers as one key, which is quicker to hash and to store.
    #[inline]
    pub fn key(self, first: u8, second: u8) -> Counts {
        self.counts | Counts::from(u16::from_le_bytes([first, second])) << FIELD_BITS
    }

    /// `part` must fit.
    #[inline]
    pub fn without(self, part: Letters) -> Letters {
        Letters { counts: self.counts - part.counts, len: self.len - part.len }
    }
}

/// Where one tile is counted.
#[derive(Clone, Copy)]
struct BitField {
    tile: Tile,
    shift: u32,
    mask: u8,
    /// Plane `first_plane + n` has the words with more than `n` copies of the tile.
    first_plane: usize,
}

impl BitField {
    #[inline]
    fn copies(self, letters: Letters) -> usize {
        ((letters.counts >> self.shift) as u8 & self.mask).into()
    }
}

/// The words by pivot, then longest first, then by anagram class, then by tier.
pub(super) struct LetterIndex {
    /// The tiles that were typed, without the blanks.
    pub typed: Letters,
    /// Those, with each choice of tiles for the blanks.
    pub texts: Vec<Letters>,
    /// By rank.
    fields: Vec<BitField>,
    rank_at_bit: [u8; FIELD_BITS],
    words: Vec<(Letters, Tier)>,
    /// The first word of each [`group`].
    groups: Vec<WordId>,
    /// For each 64 words, a row of planes. Plane `t` has the words beyond tier `t`; those of the
    /// fields follow.
    planes: Vec<u64>,
    planes_in_row: usize,
    /// The first word of each anagram class.
    classes: HashMap<Counts, WordId>,
    shortest: u32,
    /// By tier, with the tiers before it.
    longest: [u32; TIERS],
}

/// The place, in the order of the index, of the words with this pivot and length.
#[inline]
fn group(pivot: usize, len: u32) -> usize {
    (pivot + 1) * MAX_ANAGRAM_TILES - len as usize
}

impl LetterIndex {
    /// Puts `vocabulary`, whose every word `text` and its blanks must spell, into the order of the
    /// index. `None` if the counts do not fit, which takes blanks and a very large alphabet.
    pub fn new(text: &[Tile], blanks: usize, vocabulary: &mut Vocabulary) -> Option<Self> {
        let mut index = Self::empty();
        let rank_of = index.lay_out_fields(text, blanks, vocabulary)?;
        let one_of = rank_of.map(|rank| index.fields.get(rank).map_or(0, |it| 1 << it.shift));
        let letters_of = |tiles: &[Tile]| Letters {
            counts: tiles.iter().map(|&tile| one_of[usize::from(tile)]).sum(),
            len: tiles.len() as u32,
        };
        index.typed = letters_of(text);
        let choices = index.fields.iter().map(|it| it.tile).combinations_with_replacement(blanks);
        index.texts = choices.map(|chosen| letters_of(&[text, &chosen].concat())).collect();
        vocabulary.sort_by_key(|tiles, tier| {
            let letters = letters_of(tiles);
            (index.pivot(letters) as u8, Reverse(letters.len as u8), letters.counts, tier)
        });
        index.planes = vec![0; vocabulary.len().div_ceil(64) * index.planes_in_row];
        index.words.reserve(vocabulary.len());
        index.classes.reserve(vocabulary.len());
        for word in vocabulary.ids() {
            let tiles = vocabulary.tiles(word);
            let ranks = tiles.iter().map(|&tile| rank_of[usize::from(tile)]);
            index.add(letters_of(tiles), vocabulary.tier(word), ranks);
        }
        let groups = index.fields.len() * MAX_ANAGRAM_TILES;
        index.groups.resize(groups + 1, vocabulary.ids().end);
        Some(index)
    }

    fn empty() -> Self {
        Self {
            typed: Letters::default(),
            texts: Vec::new(),
            fields: Vec::new(),
            rank_at_bit: [0; FIELD_BITS],
            words: Vec::new(),
            groups: Vec::new(),
            planes: Vec::new(),
            planes_in_row: TIERS,
            classes: HashMap::new(),
            shortest: MAX_ANAGRAM_TILES as u32,
            longest: [0; TIERS],
        }
    }

    /// Gives the rank of each tile that the text or a word has.
    fn lay_out_fields(
        &mut self,
        text: &[Tile],
        blanks: usize,
        vocabulary: &Vocabulary,
    ) -> Option<[usize; MAX_TILES]> {
        let (mut uses, mut copies) = ([0_usize; MAX_TILES], [0; MAX_TILES]);
        for &tile in vocabulary.ids().flat_map(|word| vocabulary.tiles(word)) {
            uses[usize::from(tile)] += 1;
        }
        text.iter().for_each(|&tile| copies[usize::from(tile)] += 1);
        let held = (0..MAX_TILES).filter(|&tile| uses[tile] + copies[tile] > 0);

        let (mut rank_of, mut shift) = ([0; MAX_TILES], 0);
        for (rank, tile) in held.sorted_by_key(|&tile| uses[tile]).enumerate() {
            let most = copies[tile] + blanks;
            let (bits, first_plane) = (most.ilog2() + 1, self.planes_in_row);
            rank_of[tile] = rank;
            self.rank_at_bit.get_mut(shift as usize..(shift + bits) as usize)?.fill(rank as u8);
            let mask = (1 << bits) - 1;
            self.fields.push(BitField { tile: tile as Tile, shift, mask, first_plane });
            self.planes_in_row += most + 1;
            shift += bits;
        }
        Some(rank_of)
    }

    /// Adds the next word, whose tiles have these `ranks`.
    fn add(&mut self, letters: Letters, tier: Tier, ranks: impl Iterator<Item = usize>) {
        let word = self.words.len();
        self.words.push((letters, tier));
        let group = group(self.pivot(letters), letters.len);
        self.groups.resize(group + 1, word as WordId);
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

    /// Each of the tiles, with its number of copies in `letters`.
    pub fn copies(&self, letters: Letters) -> impl Iterator<Item = (Tile, usize)> {
        self.fields.iter().map(move |field| (field.tile, field.copies(letters)))
    }

    /// The text with any one choice for its blanks. All are of one length.
    pub fn text(&self) -> Letters {
        self.texts.first().copied().unwrap_or(self.typed)
    }

    #[inline]
    pub fn word(&self, word: WordId) -> (Letters, Tier) {
        self.words[word as usize]
    }

    /// Whether these words are an anagram of the text.
    pub fn is_used_up_by(&self, words: impl Iterator<Item = WordId> + Clone) -> bool {
        let words = words.map(|word| self.word(word).0);
        let copies = |field: &BitField| words.clone().map(|word| field.copies(word)).sum::<usize>();
        words.clone().map(|word| word.len).sum::<u32>() == self.text().len
            && self.fields.iter().all(|field| copies(field) >= field.copies(self.typed))
    }

    /// The rank of the pivot of `letters`, which must not be empty.
    #[inline]
    pub fn pivot(&self, letters: Letters) -> usize {
        self.rank_at_bit[letters.counts.trailing_zeros() as usize].into()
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

    /// For each length, about how many parts of the text can be left once some words have been
    /// taken. Each word takes the pivot, so the shorter a part, the more of the first tiles it lacks.
    pub fn parts_by_length(&self) -> Vec<f64> {
        let (len, blanks) = (self.text().len as usize, (self.text().len - self.typed.len) as usize);
        let pivots =
            self.copies(self.typed).flat_map(|(tile, copies)| vec![tile; copies]).collect_vec();
        let parts_of_length = |length: usize| {
            let mut parts = vec![0.0; length + 1];
            parts[0] = 1.0;
            let gone = (len - length).div_ceil(LETTERS_A_PIVOT).min(pivots.len());
            let kept = pivots[gone..].chunk_by(Tile::eq).map(<[_]>::len);
            for copies in kept {
                for total in (1..=length).rev() {
                    parts[total] += parts[total.saturating_sub(copies)..total].iter().sum::<f64>();
                }
            }
            let shorter = &parts[length.saturating_sub(blanks)..];
            shorter.iter().sum::<f64>() * self.texts.len() as f64 / (1 << blanks) as f64
        };
        (0..=len).map(parts_of_length).collect()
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
    ) -> u64 {
        if lengths.is_empty() {
            return 1;
        }
        let pivot = self.pivot(letters);
        let start = self.groups[group(pivot, *lengths.end())] as usize;
        let end = self.groups[group(pivot, *lengths.start()) + 1] as usize;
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
        (1 + rows.len() + out.len() - before) as u64
    }
}
