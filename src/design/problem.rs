//! What is to be designed, in numbers, arranged so that the searches find a bad set out early.
//!
//! Unwanted words are of three kinds. No set may spell a *banned* one. A set may spell a
//! *tolerated* one only if it also spells a target that forces it. Of the *offensive* ones it
//! should spell few.

use std::cmp::Reverse;

use itertools::Itertools;

use super::materials::{Materials, Paint};
use super::symbols::{Letters, Symbol, SymbolSet, spells, symbols_in};
use super::words::{Weighted, WordList, frequencies};
use crate::search::matching::{PieceSet, members};

/// A word that the maker named.
#[derive(Debug)]
pub(super) struct Avoided {
    /// Its place among such words.
    pub(super) id: usize,
    pub(super) symbols: SymbolSet,
    pub(super) letters: Letters,
}

impl Avoided {
    pub(super) fn new(id: usize, letters: Letters) -> Self {
        Self { id, symbols: symbols_in(&letters), letters }
    }
}

#[derive(Debug)]
pub(super) struct Tolerated {
    pub(super) word: Avoided,
    /// Places in [`Unwanted::forcing`].
    pub(super) forced_by: Vec<u32>,
}

#[derive(Debug, Default)]
pub(super) struct Unwanted {
    pub(super) banned: Vec<Avoided>,
    pub(super) tolerated: Vec<Tolerated>,
    /// The targets that force a tolerated word.
    pub(super) forcing: Vec<Letters>,
    pub(super) offensive: Vec<Weighted>,
    /// The weight of the offensive words that come with any set that spells every target.
    pub(super) least_offence: usize,
}

/// See [`Unwanted`] for the fields that come from there.
#[derive(Debug)]
pub(super) struct Problem {
    pub(super) materials: Materials,
    /// Hardest first.
    pub(super) targets: WordList,
    /// The weight of a target, on average.
    pub(super) mean_weight: f64,
    pub(super) banned: Vec<Avoided>,
    pub(super) tolerated: Vec<Tolerated>,
    pub(super) forcing: Vec<Letters>,
    pub(super) offensive: WordList,
    pub(super) least_offence: usize,
    /// For each symbol, the paints that show it and that no other paint makes needless.
    paints_of: Vec<Vec<usize>>,
}

impl Problem {
    /// Each target must be one that the materials could spell by itself.
    pub(super) fn new(materials: Materials, targets: Vec<Weighted>, unwanted: Unwanted) -> Self {
        let Unwanted { mut banned, tolerated, forcing, offensive, least_offence } = unwanted;
        let (symbol_count, target_count) = (materials.paints.len(), targets.len());
        let uses = frequencies(&targets, symbol_count);
        let uses = |symbol: &Symbol| uses[usize::from(*symbol)];
        // Rare letters have few holders. Matched first, they seldom have to move others.
        let rarest_first = |letters: &mut Letters| {
            if !materials.in_order {
                letters.sort_unstable_by_key(|symbol| (uses(symbol), *symbol));
            }
        };
        let listed = |mut words: Vec<Weighted>| {
            words.iter_mut().for_each(|word| rarest_first(&mut word.letters));
            words.sort_unstable_by(|one, other| one.letters.cmp(&other.letters));
            words.dedup_by(|later, first| {
                let is_same = later.letters == first.letters;
                first.weight += if is_same { later.weight } else { 0 };
                is_same
            });
            words.sort_by_cached_key(|Weighted { letters, .. }| {
                (Reverse(letters.len()), letters.iter().map(uses).sum::<usize>())
            });
            WordList::new(words, symbol_count)
        };
        let (targets, offensive) = (listed(targets), listed(offensive));
        banned.iter_mut().for_each(|word| rarest_first(&mut word.letters));
        // Short words are the likeliest to be spelled, and the first that is ends a check.
        banned.sort_by(|a, b| (a.letters.len(), &a.letters).cmp(&(b.letters.len(), &b.letters)));
        banned.dedup_by(|later, first| later.letters == first.letters);
        let avoided = banned.iter().chain(tolerated.iter().map(|it| &it.word));
        let unwanted = avoided.fold(offensive.symbols, |set, word| set | word.symbols);
        Self {
            paints_of: best_paints(&materials.paints, targets.symbols, unwanted),
            mean_weight: targets.weight as f64 / target_count.max(1) as f64,
            materials,
            targets,
            banned,
            tolerated,
            forcing,
            offensive,
            least_offence,
        }
    }

    pub(super) fn symbol_count(&self) -> usize {
        self.materials.paints.len()
    }

    pub(super) fn max_blocks(&self) -> usize {
        self.materials.stock.len()
    }

    /// The paints worth trying for a symbol of a target. There is at least one.
    pub(super) fn paints_of(&self, symbol: Symbol) -> &[usize] {
        &self.paints_of[usize::from(symbol)]
    }

    /// Whether a word can be spelled, given the holders of each symbol.
    #[inline]
    pub(super) fn spells(&self, letters: &[Symbol], holders: &[PieceSet]) -> bool {
        spells(letters, holders, self.materials.in_order)
    }
}

/// For each wanted symbol, the paints that show it, less those that another can always replace.
/// Of two equal paints the first stays.
fn best_paints(paints: &[Paint], wanted: SymbolSet, unwanted: SymbolSet) -> Vec<Vec<usize>> {
    let relevant =
        |paint: &Paint| Paint { shows: paint.shows & wanted, risks: paint.risks & unwanted };
    let paints = paints.iter().map(relevant).collect_vec();
    let mut best = vec![Vec::new(); paints.len()];
    for (id, &paint) in paints.iter().enumerate() {
        let is_beaten = (paints.iter().enumerate()).any(|(rival_id, &rival)| {
            let is_as_good = paint.without(rival).shows == 0 && rival.without(paint).risks == 0;
            is_as_good && (rival != paint || rival_id < id)
        });
        if !is_beaten {
            members(paint.shows).for_each(|symbol| best[symbol].push(id));
        }
    }
    best
}
