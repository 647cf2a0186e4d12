//! Puts a set of words into its best order, and each word into its likeliest form.
//!
//! That is a shortest path through all the words, by the costs of pairs. A few words are ordered
//! exactly, by dynamic programming over subsets (Held and Karp), and more by cheapest insertion.

use super::super::space::Space;
use super::super::vocabulary::WordId;
use super::scorer::{FormId, Scorer};
use crate::dictionary::language::model::Cost;

/// The most words that are ordered exactly.
const FEW_WORDS: usize = 8;
const UNREACHED: Cost = Cost::MAX / 2;
/// Phrases that come one after another share most of their pairs.
const REMEMBERED_PAIRS: usize = 1 << 12;

/// Holds the buffers of one ordering.
pub(super) struct Orderer {
    /// The result.
    pub forms: Vec<FormId>,
    /// Each form of each word, with the word's place among those given.
    choices: Vec<(FormId, usize)>,
    /// For each choice, the cost of each choice after it.
    steps: Vec<Cost>,
    /// For each subset of the words and each choice to end with, the least cost and the choice before.
    paths: Vec<(Cost, u8)>,
    pairs: Vec<([FormId; 2], Cost)>,
}

impl Orderer {
    pub fn new() -> Self {
        let (forms, choices, steps, paths) = Default::default();
        Self { forms, choices, steps, paths, pairs: vec![([FormId::MAX; 2], 0); REMEMBERED_PAIRS] }
    }

    /// Orders `words`, which must be a result as they stand. Gives the work that it took.
    pub fn order(&mut self, space: &Space, scorer: &Scorer, words: &[WordId]) -> u64 {
        self.forms.clear();
        self.choices.clear();
        for (place, &word) in words.iter().enumerate() {
            self.choices.extend(scorer.forms_of(word).map(|form| (form, place)));
        }
        if words.len() <= FEW_WORDS && self.choices.len() <= u8::MAX.into() {
            self.order_exactly(space, scorer, words);
            return (self.steps.len() + self.paths.len()) as u64 / 2;
        }
        let is_fixed = space.is_ordered() || space.frame.is_some();
        for &word in words {
            let form = |place: Option<usize>| match place.and_then(|place| self.forms.get(place)) {
                Some(&form) => scorer.form(form),
                None => &scorer.edge,
            };
            let places = if is_fixed { self.forms.len() } else { 0 }..=self.forms.len();
            let added_cost = |&(place, new): &(usize, FormId)| {
                let (before, new, after) =
                    (form(place.checked_sub(1)), scorer.form(new), form(Some(place)));
                scorer.pair(before, new) + new.extra + scorer.pair(new, after)
                    - scorer.pair(before, after)
            };
            let best = itertools::iproduct!(places, scorer.forms_of(word)).min_by_key(added_cost);
            let (place, form) = best.expect("every word has a form");
            self.forms.insert(place, form);
        }
        (words.len() * words.len() * 4) as u64
    }

    fn order_exactly(&mut self, space: &Space, scorer: &Scorer, words: &[WordId]) {
        let (choices, count) = (&self.choices, self.choices.len());
        self.steps.clear();
        for (&(first, _), &(second, _)) in itertools::iproduct!(choices, choices) {
            let place =
                (first.wrapping_mul(0x9E37_79B9) >> 16 ^ second) as usize % REMEMBERED_PAIRS;
            let known = &mut self.pairs[place];
            if known.0 != [first, second] {
                let form = scorer.form(second);
                *known = ([first, second], scorer.pair(scorer.form(first), form) + form.extra);
            }
            self.steps.push(known.1);
        }
        let is_ordered = space.is_ordered();
        let allows = |word: usize, place| {
            if is_ordered { word == place } else { space.allows(words[word], place) }
        };
        let all: usize = (1 << words.len()) - 1;
        self.paths.clear();
        self.paths.resize((all + 1) * count, (UNREACHED, 0));
        for subset in 1..=all {
            let place = subset.count_ones() as usize - 1;
            for (last, &(form, word)) in choices.iter().enumerate() {
                if subset >> word & 1 == 0 || !allows(word, place) {
                    continue;
                }
                let earlier = &self.paths[(subset ^ 1 << word) * count..][..count];
                let mut best = (UNREACHED, 0);
                for (before, path) in earlier.iter().enumerate() {
                    best = best.min((path.0 + self.steps[before * count + last], before as u8));
                }
                if place == 0 {
                    best.0 = scorer.pair(&scorer.edge, scorer.form(form)) + scorer.form(form).extra;
                }
                self.paths[subset * count + last] = best;
            }
        }
        let whole = |&last: &usize| {
            self.paths[all * count + last].0
                + scorer.pair(scorer.form(choices[last].0), &scorer.edge)
        };
        // Of orders that tie, this takes the one that was given.
        let (mut subset, mut last) = (all, (0..count).rev().min_by_key(whole).unwrap_or(0));
        while subset != 0 {
            let (form, word) = choices[last];
            self.forms.push(form);
            (subset, last) = (subset ^ 1 << word, self.paths[subset * count + last].1.into());
        }
        self.forms.reverse();
    }
}
