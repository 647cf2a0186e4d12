//! A weighted list of words, with an inverted index from each symbol to the places where it occurs.

use std::ops::Range;

use itertools::Itertools;

use super::symbols::{Letters, SymbolSet, symbols_in};

/// Words of which any set spells all or none, with their weights added up.
#[derive(Clone, Debug)]
pub(super) struct Weighted {
    pub(super) letters: Letters,
    pub(super) weight: usize,
}

/// Every letter of every word is an *occurrence*. They are numbered symbol by symbol, so that one
/// symbol's are quick to scan.
#[derive(Debug)]
pub(super) struct WordList {
    pub(super) words: Vec<Weighted>,
    /// Of all the words.
    pub(super) weight: usize,
    /// Those that any word has.
    pub(super) symbols: SymbolSet,
    /// The occurrences of each symbol.
    pub(super) of_symbol: Vec<Range<usize>>,
    /// The word that each occurrence is in.
    pub(super) word_of: Vec<u32>,
    /// Where each word starts in `occurrences`, then the end.
    starts: Vec<usize>,
    occurrences: Vec<u32>,
}

impl WordList {
    pub(super) fn new(words: Vec<Weighted>, symbol_count: usize) -> Self {
        let mut total = 0;
        let empty_range = |count| {
            total += count;
            total - count..total - count
        };
        let mut of_symbol =
            frequencies(&words, symbol_count).into_iter().map(empty_range).collect_vec();
        let (mut starts, mut occurrences, mut word_of) = (vec![0], Vec::new(), vec![0; total]);
        for (id, word) in words.iter().enumerate() {
            for &symbol in &word.letters {
                let next = &mut of_symbol[usize::from(symbol)].end;
                word_of[*next] = id as u32;
                occurrences.push(*next as u32);
                *next += 1;
            }
            starts.push(occurrences.len());
        }
        Self {
            weight: words.iter().map(|word| word.weight).sum(),
            symbols: words.iter().fold(0, |set, word| set | symbols_in(&word.letters)),
            words,
            of_symbol,
            word_of,
            starts,
            occurrences,
        }
    }

    /// The occurrences of a word's letters, in order.
    pub(super) fn of_word(&self, word: usize) -> impl Iterator<Item = usize> + Clone {
        self.occurrences[self.starts[word]..self.starts[word + 1]].iter().map(|&it| it as usize)
    }
}

/// How often each symbol occurs.
pub(super) fn frequencies(words: &[Weighted], symbol_count: usize) -> Vec<usize> {
    let mut counts = vec![0; symbol_count];
    for &symbol in words.iter().flat_map(|word| &word.letters) {
        counts[usize::from(symbol)] += 1;
    }
    counts
}
