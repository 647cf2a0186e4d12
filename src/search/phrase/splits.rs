//! The ways in which some letters split into a given number of words.
//!
//! Many phrases end with the same letters, so the answers are remembered, as a graph in which
//! every path is a phrase. Listing them then meets no dead end.

use std::ops::Range;

use hashbrown::HashMap;

use super::letters::{Counts, LetterIndex, Letters};
use super::vocabulary::{Tier, WordId};

/// Beyond either of these the graph is forgotten, which keeps it to about 30 MB.
const MOST_EDGES: usize = 900_000;
const MOST_NODES: usize = 200_000;

/// A word, and the ways to go on after it.
#[derive(Clone)]
pub(super) struct Edge {
    pub word: WordId,
    pub tier: Tier,
    /// The tier of its node, if a path that starts with this edge has a word of it; else `tier`.
    pub rarest: Tier,
    /// Empty after a phrase's last word.
    pub next: Range<u32>,
}

pub(super) struct Splits {
    /// Edge `w` is word `w` as a last word. After those come the nodes' edges, in order of word.
    pub edges: Vec<Edge>,
    /// By letters, number of words and tier.
    nodes: HashMap<Counts, Range<u32>>,
    /// Stacks for the nodes being worked out.
    openers: Vec<WordId>,
    unfinished: Vec<Edge>,
}

impl Splits {
    pub fn new(index: &LetterIndex) -> Self {
        let last_word = |word| {
            let (_, tier) = index.word(word);
            Edge { word, tier, rarest: tier, next: 0..0 }
        };
        Self {
            edges: (0..index.len() as WordId).map(last_word).collect(),
            nodes: HashMap::new(),
            openers: Vec::new(),
            unfinished: Vec::new(),
        }
    }

    /// Makes room. No range of edges given out before is valid afterwards.
    pub fn forget_if_full(&mut self, index: &LetterIndex) {
        if self.edges.len() - index.len() > MOST_EDGES || self.nodes.len() > MOST_NODES {
            self.edges.truncate(index.len());
            self.nodes.clear();
        }
    }

    /// The edges that start the phrases of `letters` with exactly `words` words, none beyond
    /// `tier` and none indexed before `floor`.
    #[inline]
    pub fn of(
        &mut self,
        index: &LetterIndex,
        letters: Letters,
        words: u8,
        tier: Tier,
        floor: WordId,
        work: &mut u64,
    ) -> Range<u32> {
        let mut edges = if words == 1 {
            index.anagrams(letters, tier)
        } else if let Some(known) = self.nodes.get(&letters.key(words, tier)) {
            known.clone()
        } else {
            self.work_out(index, letters, words, tier, work)
        };
        // The floor matters only where the pivot is that of the word before.
        if !edges.is_empty() && self.edges[edges.start as usize].word < floor {
            edges.start += self.slice(&edges).partition_point(|edge| edge.word < floor) as u32;
        }
        edges
    }

    fn work_out(
        &mut self,
        index: &LetterIndex,
        letters: Letters,
        words: u8,
        tier: Tier,
        work: &mut u64,
    ) -> Range<u32> {
        let (first_opener, first_edge) = (self.openers.len(), self.unfinished.len());
        let others = u32::from(words - 1);
        let lengths = index.lengths(letters, others..=others, tier);
        *work += index.openers(letters, lengths, tier, &mut self.openers);
        for at in first_opener..self.openers.len() {
            let word = self.openers[at];
            let (used, its_tier) = index.word(word);
            let next = self.of(index, letters.without(used), words - 1, tier, word, work);
            if !next.is_empty() {
                let reaches_tier = its_tier == tier || self.reaches(&next, tier);
                let rarest = if reaches_tier { tier } else { its_tier };
                self.unfinished.push(Edge { word, tier: its_tier, rarest, next });
            }
        }
        self.openers.truncate(first_opener);
        let start = self.edges.len() as u32;
        self.edges.extend(self.unfinished.drain(first_edge..));
        let edges = start..self.edges.len() as u32;
        self.nodes.insert(letters.key(words, tier), edges.clone());
        edges
    }

    /// Whether a phrase that starts with one of `edges` has a word of `tier`.
    #[inline]
    pub fn reaches(&self, edges: &Range<u32>, tier: Tier) -> bool {
        self.slice(edges).iter().any(|edge| edge.rarest == tier)
    }

    #[inline]
    fn slice(&self, edges: &Range<u32>) -> &[Edge] {
        &self.edges[edges.start as usize..edges.end as usize]
    }
}
