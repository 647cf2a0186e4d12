//! Learns a model of words and pairs from plain text, by absolute discounting.

use std::cmp::Reverse;

use hashbrown::{HashMap, HashSet};
use itertools::Itertools;
use unicode_normalization::char::is_combining_mark;

use super::lexicon::{self, APOSTROPHE, UNKNOWN, without_apostrophes};
use super::model::{Draft, cost_of};
use crate::dictionary::build::entries::Entries;
use crate::tiles::{Tile, TileSet};

/// What is taken from each pair's count, and left to the pairs that the text lacks.
const DISCOUNT: f64 = 0.75;
const MOST_WORDS: usize = UNKNOWN as usize - 1;
const MOST_PAIRS: usize = 2_000_000;

/// A line of this many bytes was wrapped, if the next goes on in lower case.
const WRAPPED_LINE: usize = 50;

/// The section of a model of those of the `entries` that the texts have, if they have any.
pub(crate) fn learn(texts: &[impl AsRef<str>], entries: &Entries) -> Option<Vec<u8>> {
    let mut corpus = Corpus {
        set: &entries.set,
        listed: entries.entries.iter().map(|entry| entries.word(entry)).collect(),
        places: HashMap::from([(Vec::new(), EDGE)]),
        words: vec![0],
        pairs: HashMap::new(),
        last: Some(EDGE),
    };
    texts.iter().for_each(|text| corpus.add_text(text.as_ref()));
    (corpus.words.len() > 1).then(|| corpus.draft().finish())?
}

/// The place in [`Corpus::words`] of the edge of a sentence.
const EDGE: u32 = 0;

struct Corpus<'a> {
    set: &'a TileSet,
    listed: HashSet<&'a [Tile]>,
    places: HashMap<Vec<u8>, u32>,
    words: Vec<u32>,
    pairs: HashMap<[u32; 2], u32>,
    /// `None` after something that is not one of the words.
    last: Option<u32>,
}

impl Corpus<'_> {
    fn add_text(&mut self, text: &str) {
        let is_in_word = |c: char| c.is_alphanumeric() || is_combining_mark(c) || "'’·".contains(c);
        let mut is_wrapped = false;
        for line in text.lines() {
            if !(is_wrapped && line.trim_start().starts_with(char::is_lowercase)) {
                self.end_sentence();
            }
            is_wrapped = line.len() >= WRAPPED_LINE;
            for piece in line.split_inclusive(|c| !is_in_word(c)) {
                self.add_word(piece.trim_end_matches(|c| !is_in_word(c)).trim_matches(['\'', '’']));
                if piece.ends_with(['.', '!', '?', ';', ':', '…', '\t']) {
                    self.end_sentence();
                }
            }
        }
        self.end_sentence();
    }

    fn add_word(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let Some(codes) = lexicon::read(text, self.set) else {
            self.last = None;
            return;
        };
        // An apostrophe may also join two words, as in the French l'eau.
        if codes.contains(&APOSTROPHE) && !self.is_listed(&codes) {
            let parts = codes.split(|&code| code == APOSTROPHE).filter(|part| !part.is_empty());
            parts.for_each(|part| self.add_codes(part));
        } else {
            self.add_codes(&codes);
        }
    }

    fn is_listed(&self, codes: &[u8]) -> bool {
        self.listed.contains(&without_apostrophes(codes).collect_vec()[..])
    }

    fn add_codes(&mut self, codes: &[u8]) {
        let place = match self.places.get(codes) {
            Some(&place) => place,
            None if self.is_listed(codes) => {
                self.places.insert(codes.to_vec(), self.words.len() as u32);
                self.words.push(0);
                self.words.len() as u32 - 1
            }
            None => {
                self.last = None;
                return;
            }
        };
        self.words[place as usize] += 1;
        if let Some(last) = self.last.replace(place) {
            *self.pairs.entry([last, place]).or_default() += 1;
        }
    }

    fn end_sentence(&mut self) {
        if self.last != Some(EDGE) {
            self.add_codes(&[]);
        }
    }

    /// The commonest words and pairs. Ties go by the words, so the order of the texts is no matter.
    fn draft(&self) -> Draft {
        let mut codes = vec![&[][..]; self.words.len()];
        self.places.iter().for_each(|(word, &place)| codes[place as usize] = word);
        let count = |place: u32| self.words[place as usize];
        let words = (0..self.words.len() as u32)
            .sorted_by_key(|&place| (place != EDGE, Reverse(count(place)), codes[place as usize]))
            .take(MOST_WORDS)
            .collect_vec();
        let is_kept: HashSet<_> = words.iter().collect();
        let pairs = (self.pairs.iter())
            .filter(|(pair, _)| pair.iter().all(|word| is_kept.contains(word)))
            .map(|(pair, &count)| (Reverse(count), pair.map(|word| codes[word as usize]), *pair))
            .k_smallest_relaxed(MOST_PAIRS)
            .collect_vec();

        let total: f64 = self.words.iter().map(|&count| f64::from(count)).sum();
        let share = |word| f64::from(count(word)) / total;
        let after = |first, times: u32| (f64::from(times) - DISCOUNT) / f64::from(count(first));
        let mut left = vec![1.0; self.words.len()];
        for &(Reverse(times), _, [first, _]) in &pairs {
            left[first as usize] -= after(first, times);
        }
        let byte = |chance| cost_of(chance).clamp(0, u8::MAX.into()) as u8;
        let word = |word: u32| {
            (codes[word as usize].to_vec(), [share(word), left[word as usize]].map(byte))
        };
        let pairs = pairs.into_iter().map(|(Reverse(times), codes, [first, second])| {
            let chance = after(first, times) + left[first as usize] * share(second);
            (codes.map(<[u8]>::to_vec), byte(chance))
        });
        Draft { words: words.iter().copied().map(word).collect(), pairs: pairs.collect() }
    }
}
