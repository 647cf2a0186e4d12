//! A model of word order: how likely each word is, after the one or two before it.
//!
//! Chances are stored as costs, which add up along a phrase. A pair that is not stored *backs
//! off* to an estimate: the second word's own cost, plus what the first word leaves to such
//! pairs, plus how badly their classes go together. A stored pair never costs more than that
//! estimate. Triples back off to pairs likewise. Only the embedded model has classes and triples.

use std::fmt::Write;

use bytes::Bytes;

use super::columns::{self, items, span};
use super::lexicon::{self, Lexeme, Lexicon, UNKNOWN};
use crate::tiles::{Case, TileSet};

/// Minus the logarithm of a chance. Whole numbers rank alike on every machine.
pub(crate) type Cost = i32;

/// The cost of being ten times less likely.
pub(crate) const DECADE: Cost = 20;

/// The word, with no tiles, that stands before a phrase and after it.
pub(crate) const EDGE: Lexeme = 0;

const CLASSES: usize = 256;

/// Starts each of the model's lines in a listing.
pub(crate) const LINE: &str = "#model:";
const EDGE_TEXT: &str = ".";

pub(crate) fn cost_of(chance: f64) -> Cost {
    (-f64::from(DECADE) * chance.log10()).round() as Cost
}

/// The columns of the section, in order. With none, it knows no word.
#[derive(Clone, Default)]
pub(crate) struct Model {
    pub words: Lexicon,
    /// A byte a word.
    costs: Bytes,
    backoffs: Bytes,
    /// A list for each first word: the second words in order, as `u16`, and a byte for each.
    pair_ends: Bytes,
    seconds: Bytes,
    pair_costs: Bytes,
    /// A byte a word; and an `i8` for each pair of classes, side by side and with a word between.
    classes: Bytes,
    clashes: Bytes,
    far_clashes: Bytes,
    /// A list for each first word: the second word above the third in a `u32`, and a byte for
    /// each. A third word that is [`UNKNOWN`] gives the backoff.
    triple_ends: Bytes,
    thirds: Bytes,
    triple_costs: Bytes,
}

impl Model {
    /// `None` if the section is no model for this tile set.
    pub fn open(section: Bytes, set: &TileSet) -> Option<Self> {
        let [
            ends,
            codes,
            costs,
            backoffs,
            pair_ends,
            seconds,
            pair_costs,
            classes,
            clashes,
            far_clashes,
            triple_ends,
            thirds,
            triple_costs,
        ] = columns::split(section)?;
        let words = Lexicon::new(ends, codes, set)?;
        Some(Self {
            words,
            costs,
            backoffs,
            pair_ends,
            seconds,
            pair_costs,
            classes,
            clashes,
            far_clashes,
            triple_ends,
            thirds,
            triple_costs,
        })
    }

    /// The cost of a word by itself, if the model has it.
    #[inline]
    pub fn cost(&self, word: Lexeme) -> Option<Cost> {
        self.costs.get(usize::from(word)).map(|&cost| cost.into())
    }

    #[inline]
    pub fn backoff(&self, word: Lexeme) -> Cost {
        byte(&self.backoffs, word.into())
    }

    #[inline]
    pub fn class(&self, word: Lexeme) -> u8 {
        byte(&self.classes, word.into()) as u8
    }

    /// What it costs for a word of class `second` to follow one of class `first`.
    #[inline]
    pub fn clash(&self, first: u8, second: u8) -> Cost {
        (byte(&self.clashes, usize::from(first) * CLASSES + usize::from(second)) as i8).into()
    }

    /// The stored pairs that start with a word: the second word, and its cost there.
    #[inline]
    pub fn followers(&self, first: Lexeme) -> impl Iterator<Item = (Lexeme, Cost)> {
        let span = span(&self.pair_ends, first.into());
        let seconds = items(&self.seconds, span.clone()).iter().map(|&it| u16::from_le_bytes(it));
        seconds.zip(items(&self.pair_costs, span).iter().map(|&[cost]| cost.into()))
    }

    /// The cost of `second` after `first`, if that pair is stored.
    #[inline]
    pub fn pair(&self, first: Lexeme, second: Lexeme) -> Option<Cost> {
        let span = span(&self.pair_ends, first.into());
        let seconds = items(&self.seconds, span.clone());
        let found = seconds.binary_search_by_key(&second, |&it| u16::from_le_bytes(it)).ok()?;
        Some(byte(&self.pair_costs, span.start + found))
    }

    /// The stored triples that start with two words.
    pub fn triples(&self, first: Lexeme, second: Lexeme) -> Triples<'_> {
        let span = span(&self.triple_ends, first.into());
        let thirds = items(&self.thirds, span.clone());
        let second_of = |entry: &[u8; 4]| u16::from_le_bytes([entry[2], entry[3]]);
        let start = thirds.partition_point(|entry| second_of(entry) < second);
        let end = start + thirds[start..].partition_point(|entry| second_of(entry) == second);
        let costs = self.triple_costs.get(span.start + start..span.start + end).unwrap_or_default();
        let row = if first == UNKNOWN { CLASSES } else { self.class(first).into() } * CLASSES;
        let clashes = self.far_clashes.get(row..row + CLASSES).unwrap_or_default();
        let mut triples = Triples { thirds: &thirds[start..end], costs, clashes, backoff: 0 };
        triples.backoff = triples.stored(UNKNOWN).unwrap_or(0);
        triples
    }

    /// Appends its words and pairs as lines of a listing, which [`Draft::read_line`] reads.
    pub fn write_listing(&self, set: &TileSet, out: &mut String) {
        let text_of = |word| {
            let mut text = String::from(if word == EDGE { EDGE_TEXT } else { "" });
            lexicon::write(self.words.codes(word), set, Case::Lower, &mut text);
            text
        };
        let texts: Vec<_> = (0..self.words.len() as Lexeme).map(text_of).collect();
        for (text, word) in texts.iter().zip(0..) {
            let (cost, backoff) = (self.cost(word).unwrap_or(0), self.backoff(word));
            _ = writeln!(out, "{LINE} word {text} {cost} {backoff}");
        }
        for (text, word) in texts.iter().zip(0..) {
            for (second, cost) in self.followers(word) {
                let second = texts.get(usize::from(second)).map_or("", String::as_str);
                _ = writeln!(out, "{LINE} pair {text} {second} {cost}");
            }
        }
    }
}

#[inline]
fn byte(column: &[u8], place: usize) -> Cost {
    column.get(place).copied().unwrap_or(0).into()
}

/// The words that are known to follow some pair.
#[derive(Clone, Copy)]
pub(crate) struct Triples<'m> {
    thirds: &'m [[u8; 4]],
    costs: &'m [u8],
    /// By the class of a word that is not stored.
    clashes: &'m [u8],
    backoff: Cost,
}

impl Triples<'_> {
    /// The cost of a word here, given its cost after the last word alone.
    #[inline]
    pub fn cost(&self, third: Lexeme, class: u8, as_pair: Cost) -> Cost {
        let stored = if third == UNKNOWN { None } else { self.stored(third) };
        stored
            .unwrap_or(as_pair + self.backoff + Cost::from(byte(self.clashes, class.into()) as i8))
    }

    #[inline]
    fn stored(&self, third: Lexeme) -> Option<Cost> {
        let third_of = |entry: &[u8; 4]| u16::from_le_bytes([entry[0], entry[1]]);
        Some(byte(self.costs, self.thirds.binary_search_by_key(&third, third_of).ok()?))
    }
}

/// A model of words and pairs on its way into a section. Words are their codes, in any order.
#[derive(Default)]
pub(crate) struct Draft {
    /// Each with its cost and its backoff.
    pub words: Vec<(Vec<u8>, [u8; 2])>,
    pub pairs: Vec<([Vec<u8>; 2], u8)>,
}

impl Draft {
    /// Adds what follows [`LINE`] on a line of a listing.
    pub fn read_line(&mut self, line: &str, set: &TileSet) -> Option<()> {
        let word =
            |text| if text == EDGE_TEXT { Some(Vec::new()) } else { lexicon::read(text, set) };
        match line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
            ["word", text, cost, backoff] if self.words.len() < usize::from(UNKNOWN) - 1 => {
                self.words.push((word(text)?, [cost.parse().ok()?, backoff.parse().ok()?]));
            }
            ["pair", first, second, cost] => {
                self.pairs.push(([word(first)?, word(second)?], cost.parse().ok()?));
            }
            _ => return None,
        }
        Some(())
    }

    /// The section, unless there are no words. A pair whose words it lacks is left out.
    pub fn finish(mut self) -> Option<Vec<u8>> {
        self.words.first()?;
        // The edge is always the first word.
        self.words.push((Vec::new(), [u8::MAX; 2]));
        self.words.sort_by(|a, b| lexicon::order(&a.0, &b.0).then(a.1.cmp(&b.1)));
        self.words.dedup_by(|a, b| a.0 == b.0);
        let (words, numbers): (Vec<_>, Vec<_>) = self.words.into_iter().unzip();
        let place = |word: &[u8]| words.binary_search_by(|it| lexicon::order(it, word)).ok();
        let mut lists = vec![Vec::new(); words.len()];
        for ([first, second], cost) in &self.pairs {
            if let (Some(first), Some(second)) = (place(first), place(second)) {
                lists[first].push((second as Lexeme, *cost));
            }
        }
        for list in &mut lists {
            list.sort_unstable();
            list.dedup_by_key(|pair| pair.0);
        }
        let [ends, codes] = Lexicon::columns(&words);
        let [costs, backoffs]: [Vec<_>; 2] =
            [0, 1].map(|which| numbers.iter().map(|numbers| numbers[which]).collect());
        let pair_ends = columns::ends(lists.iter().map(Vec::len));
        let seconds: Vec<_> =
            lists.iter().flatten().flat_map(|pair| pair.0.to_le_bytes()).collect();
        let pair_costs: Vec<_> = lists.iter().flatten().map(|pair| pair.1).collect();
        Some(columns::join(&[&ends, &codes, &costs, &backoffs, &pair_ends, &seconds, &pair_costs]))
    }
}
