//! Finds the unwanted words that the kept blocks, or a target's own letters, force on any design.
//!
//! There can be very many targets and words. A bitset of words for each symbol rules out at once
//! those that need a symbol which the blocks lack, and only the rest are matched.

use itertools::Itertools;

use super::materials::Materials;
use super::symbols::{Symbol, SymbolSet, spells};
use crate::search::matching::{first_pieces, members};

const CHUNK: usize = u128::BITS as usize;

pub(super) struct ForcedWords<'a> {
    materials: &'a Materials,
    words: Vec<&'a [Symbol]>,
    /// For each chunk of words and each symbol, the words that have it.
    having: Vec<Vec<u128>>,
    /// For each symbol, what any face that shows it also offers to unwanted words.
    side_effects: Vec<SymbolSet>,
}

impl<'a> ForcedWords<'a> {
    pub(super) fn new(materials: &'a Materials, words: impl Iterator<Item = &'a [Symbol]>) -> Self {
        let (words, symbols) = (words.collect_vec(), materials.paints.len());
        let mut having = vec![vec![0; symbols]; words.len().div_ceil(CHUNK)];
        for (id, word) in words.iter().enumerate() {
            for &symbol in *word {
                having[id / CHUNK][usize::from(symbol)] |= 1 << (id % CHUNK);
            }
        }
        let side_effects = |symbol: usize| {
            let faces = materials.paints.iter().chain(materials.stock.iter().map(|it| &it.kept));
            let faces = faces.filter(|paint| paint.shows >> symbol & 1 == 1);
            faces.fold(SymbolSet::MAX, |all, paint| all & paint.risks)
        };
        Self { materials, words, having, side_effects: (0..symbols).map(side_effects).collect() }
    }

    /// The places of the words that the kept faces spell by themselves.
    pub(super) fn by_kept(&self) -> Vec<usize> {
        self.spelled_by(self.materials.stock.iter().map(|stock| stock.kept.risks), |_| true)
    }

    /// The places of the words that any blocks that spell a target also spell.
    pub(super) fn by_target(&self, letters: &[Symbol]) -> Vec<usize> {
        self.spelled_by(self.blocks_for(letters), |_| true)
    }

    /// For each word, whether the kept faces or any of the targets force it.
    pub(super) fn by_any<'t>(&self, targets: impl Iterator<Item = &'t [Symbol]>) -> Vec<bool> {
        let mut is_forced = vec![false; self.words.len()];
        self.by_kept().into_iter().for_each(|word| is_forced[word] = true);
        for letters in targets {
            let found = self.spelled_by(self.blocks_for(letters), |word| !is_forced[word]);
            found.into_iter().for_each(|word| is_forced[word] = true);
        }
        is_forced
    }

    fn blocks_for(&self, letters: &[Symbol]) -> impl Iterator<Item = SymbolSet> + Clone {
        letters.iter().map(|&symbol| self.side_effects[usize::from(symbol)])
    }

    /// The words, of those that are `wanted`, that blocks spell if they offer these symbols.
    fn spelled_by(
        &self,
        blocks: impl Iterator<Item = SymbolSet> + Clone,
        wanted: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let offered = blocks.clone().fold(0, |all, block| all | block);
        let absent = first_pieces(self.side_effects.len()) & !offered;
        let mut found = Vec::new();
        for (first, having) in (0..).step_by(CHUNK).zip(&self.having) {
            let ruled_out = members(absent).fold(0, |words, symbol| words | having[symbol]);
            let left = members(first_pieces(self.words.len() - first) & !ruled_out);
            found.extend(left.map(|word| first + word).filter(|&word| wanted(word)));
        }
        if !found.is_empty() {
            let holders = self.materials.holders(blocks);
            found.retain(|&word| spells(self.words[word], &holders, self.materials.in_order));
        }
        found
    }
}
