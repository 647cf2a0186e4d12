//! What is to be designed, in numbers?
//!
//! The searches know nothing of text. A *symbol* is anything that a target needs a block for, and
//! a *paint* is anything that can go on a face, known by the symbols that it shows.

use std::cmp::Reverse;
use std::ops::BitOr;

use itertools::Itertools;

use super::seating::spells;
use crate::search::matching::{PieceSet, members};

pub(super) type Symbol = u8;

/// A set of symbols: bit `s` is symbol `s`.
pub(super) type SymbolSet = u128;

/// The letters of a target or of an avoided word.
pub(super) type Letters = Box<[Symbol]>;

pub(super) fn symbols_in(letters: &[Symbol]) -> SymbolSet {
    letters.iter().fold(0, |set, symbol| set | 1 << symbol)
}

/// What a face, or a whole block, can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Paint {
    /// The symbols that it offers to targets.
    pub(super) shows: SymbolSet,
    /// The symbols that it offers to avoided words, for which a face can always be turned.
    pub(super) risks: SymbolSet,
}

impl Paint {
    /// A face that shows the same however it is turned.
    pub(super) fn of(symbols: SymbolSet) -> Self {
        Self { shows: symbols, risks: symbols }
    }

    fn is_as_good_as(self, other: Self) -> bool {
        other.shows & !self.shows == 0 && self.risks & !other.risks == 0
    }
}

impl BitOr for Paint {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { shows: self.shows | other.shows, risks: self.risks | other.risks }
    }
}

/// A block as the maker has it, before the search paints anything.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stock {
    /// What its kept faces show.
    pub(super) kept: Paint,
    pub(super) free_faces: usize,
}

/// The blocks, and what can be done with them.
#[derive(Clone, Debug)]
pub(super) struct Workshop {
    /// Paint `s` is symbol `s`, upright.
    pub(super) paints: Vec<Paint>,
    /// A design of `n` blocks uses the first `n`.
    pub(super) stock: Vec<Stock>,
    /// No design has fewer blocks than this.
    pub(super) min_blocks: usize,
    pub(super) in_order: bool,
}

/// Targets of which any set spells all or none.
#[derive(Clone, Debug)]
pub(super) struct Target {
    pub(super) letters: Letters,
    /// How many they are.
    pub(super) weight: usize,
}

#[derive(Debug)]
pub(super) struct Problem {
    pub(super) shop: Workshop,
    /// Hardest first, so that a bad design is found out early.
    pub(super) targets: Vec<Target>,
    pub(super) total_weight: usize,
    pub(super) avoided: Vec<(SymbolSet, Letters)>,
    /// For each symbol, the paints that show it and that no other paint makes needless.
    paints_of: Vec<Vec<usize>>,
}

impl Problem {
    /// Drops the targets that the stock cannot spell even one at a time.
    pub(super) fn new(shop: Workshop, mut targets: Vec<Letters>, avoided: Vec<Letters>) -> Self {
        let mut holders: Vec<PieceSet> = vec![0; shop.paints.len()];
        for (block, stock) in shop.stock.iter().enumerate() {
            for (symbol, holders) in holders.iter_mut().enumerate() {
                let can_show = stock.free_faces > 0 || stock.kept.shows >> symbol & 1 == 1;
                *holders |= PieceSet::from(can_show) << block;
            }
        }
        targets.retain(|letters| spells(letters, &holders, shop.in_order));

        let mut uses = vec![0; shop.paints.len()];
        for &symbol in targets.iter().flatten() {
            uses[usize::from(symbol)] += 1;
        }
        let uses = |symbol: &Symbol| -> usize { uses[usize::from(*symbol)] };
        let merged = |mut words: Vec<Letters>| {
            if !shop.in_order {
                // Rare letters have few holders. Seated first, they seldom have to move others.
                for word in &mut words {
                    word.sort_unstable_by_key(|symbol| (uses(symbol), *symbol));
                }
            }
            words.into_iter().sorted_unstable().dedup_with_count()
        };
        let total_weight = targets.len();
        let targets = merged(targets)
            .map(|(weight, letters)| Target { letters, weight })
            .sorted_by_cached_key(|Target { letters, .. }| {
                let commonness: usize = letters.iter().map(uses).sum();
                (Reverse(letters.len()), commonness)
            })
            .collect_vec();
        let avoided =
            merged(avoided).map(|(_, letters)| (symbols_in(&letters), letters)).collect_vec();
        let wanted = (targets.iter()).fold(0, |set, target| set | symbols_in(&target.letters));
        let feared = avoided.iter().fold(0, |set, (symbols, _)| set | symbols);
        Self {
            paints_of: best_paints(&shop.paints, wanted, feared),
            shop,
            targets,
            total_weight,
            avoided,
        }
    }

    pub(super) fn symbol_count(&self) -> usize {
        self.shop.paints.len()
    }

    pub(super) fn max_blocks(&self) -> usize {
        self.shop.stock.len()
    }

    /// The paints worth trying for a symbol of a target. There is at least one.
    pub(super) fn paints_of(&self, symbol: Symbol) -> &[usize] {
        &self.paints_of[usize::from(symbol)]
    }

    /// Whether a word can be spelled, given the blocks that hold each symbol.
    #[inline]
    pub(super) fn spells(&self, letters: &[Symbol], holders: &[PieceSet]) -> bool {
        spells(letters, holders, self.shop.in_order)
    }
}

/// For each wanted symbol, the paints that show it, less those that another can always replace.
/// Of two equal paints the first stays.
fn best_paints(paints: &[Paint], wanted: SymbolSet, feared: SymbolSet) -> Vec<Vec<usize>> {
    let relevant =
        |paint: &Paint| Paint { shows: paint.shows & wanted, risks: paint.risks & feared };
    let paints = paints.iter().map(relevant).collect_vec();
    let mut best = vec![Vec::new(); paints.len()];
    for (id, &paint) in paints.iter().enumerate() {
        let is_beaten = (paints.iter().enumerate()).any(|(rival_id, &rival)| {
            rival.is_as_good_as(paint) && (rival != paint || rival_id < id)
        });
        if !is_beaten {
            members(paint.shows).for_each(|symbol| best[symbol].push(id));
        }
    }
    best
}
