//! What a phrase costs: how unlikely its words are in their order, and what else counts against it.

use std::ops::Range;

use super::super::space::{Pieces, Space};
use super::super::vocabulary::{Apostrophes, REQUIRED, WordId, Wording};
use crate::dictionary::language::lexicon::{Lexeme, UNKNOWN};
use crate::dictionary::language::model::{Cost, DECADE, EDGE, Model, cost_of};
use crate::dictionary::{Dictionary, EVERYDAY, IndexError};
use crate::tiles::Tile;

/// What is added to the model's costs. They were fitted on model-written sayings, messages and
/// anagrams, and by reading results.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    word: Cost,
    /// Taken off for each tile, so that a phrase gains by using more of the blocks.
    tile: Cost,
    /// The percentage of a word's own cost that is taken off. That favours words that belong
    /// together over words that are merely common.
    rarity: Cost,
    /// For a name, or a word that only sayings have.
    name: Cost,
    /// For a cheeky word that was not asked for.
    cheeky: Cost,
    /// For a word of up to three tiles that is not an everyday one.
    obscure: Cost,
    /// For each tile of a word that an anagram takes unchanged from its text.
    own_tile: Cost,
    /// For a phrase of one word.
    pub lone_word: Cost,
    /// Taken off a compound.
    pub compound: Cost,
    /// For each step away from the true spelling.
    pub respelling: Cost,
    /// For a phrase whose words have all been in one better phrase.
    pub repeat: Cost,
}

impl Weights {
    fn of(pieces: &Pieces) -> Self {
        let exact = Self {
            word: 12,
            tile: 0,
            rarity: 5,
            name: 12,
            cheeky: 20,
            obscure: 15,
            own_tile: 10,
            lone_word: 0,
            compound: 20,
            respelling: 15,
            repeat: 12,
        };
        match pieces {
            Pieces::Blocks(_) => Self {
                word: 10,
                tile: 8,
                rarity: 30,
                lone_word: 40,
                name: 40,
                obscure: 35,
                repeat: 20,
                ..exact
            },
            _ => exact,
        }
    }
}

/// A form's place in a [`Scorer`].
pub(super) type FormId = u32;

/// One way to write a word, as the model knows it: WELL and WE'LL are two forms of one word.
#[derive(Clone, Copy, Default)]
pub(super) struct WordForm {
    pub word: WordId,
    pub apostrophes: Apostrophes,
    pub lexeme: Lexeme,
    pub class: u8,
    /// Its cost with no word before it to go by.
    pub alone: Cost,
    /// What it costs wherever it stands, beside that or the model's cost there.
    pub extra: Cost,
}

pub(super) struct Scorer {
    pub model: Model,
    pub weights: Weights,
    /// Stands before a phrase and after it.
    pub edge: WordForm,
    pub forms: Vec<WordForm>,
    /// Where each word's forms start, and where the last ends.
    first_forms: Vec<FormId>,
}

impl Scorer {
    pub fn new(space: &Space) -> Result<Self, IndexError> {
        let (model, dictionary) = (space.language.model.clone(), &space.vocabulary.dictionary);
        let weights = Weights::of(&space.pieces);
        // A list that borrows the model keeps its own spellings.
        let takes_apostrophes = dictionary.embedded || dictionary.own_model()?.is_some();
        let counts = if model.words.len() == 0 { ListCounts::of(dictionary)? } else { None };
        let (mut forms, mut first_forms) = (Vec::new(), vec![0]);
        for word in 0..space.included.end {
            let (tiles, traits) = (space.vocabulary.tiles(word), space.vocabulary.traits(word));
            let extra = extra_cost(space, word, &weights);
            let form = |lexeme, apostrophes, alone: Cost| {
                let (class, extra) = (model.class(lexeme), extra - alone * weights.rarity / 100);
                WordForm { word, apostrophes, lexeme, class, alone, extra }
            };
            let first = forms.len();
            forms.extend(model.words.with_tiles(tiles).filter_map(|lexeme| {
                let apostrophes = Apostrophes::of(model.words.codes(lexeme));
                let cost = model.cost(lexeme).filter(|_| {
                    takes_apostrophes || !apostrophes.any() || apostrophes == traits.apostrophes
                })?;
                Some(form(
                    lexeme,
                    if apostrophes.any() { apostrophes } else { traits.apostrophes },
                    cost,
                ))
            }));
            if forms.len() == first {
                let by_level = cost_of_level(traits.commonness);
                let cost = counts
                    .as_ref()
                    .map_or(Ok(by_level), |it| it.cost(dictionary, tiles, by_level))?;
                forms.push(form(UNKNOWN, traits.apostrophes, cost));
            }
            first_forms.push(forms.len() as FormId);
        }
        let (class, alone) = (model.class(EDGE), model.cost(EDGE).unwrap_or(0));
        let edge = WordForm { lexeme: EDGE, class, alone, ..WordForm::default() };
        Ok(Self { model, weights, edge, forms, first_forms })
    }

    pub fn forms_of(&self, word: WordId) -> Range<FormId> {
        self.first_forms[word as usize]..self.first_forms[word as usize + 1]
    }

    /// The forms of some words that have their apostrophes, or else their first.
    pub fn forms_for(&self, wording: &Wording) -> Vec<FormId> {
        let form = |(&word, apostrophes)| {
            let forms = self.forms_of(word);
            forms
                .clone()
                .find(|&it| &self.form(it).apostrophes == apostrophes)
                .unwrap_or(forms.start)
        };
        wording.words.iter().zip(&wording.apostrophes).map(form).collect()
    }

    #[inline]
    pub fn form(&self, form: FormId) -> &WordForm {
        &self.forms[form as usize]
    }

    /// The model's cost of a form after another.
    #[inline]
    pub fn pair(&self, first: &WordForm, second: &WordForm) -> Cost {
        self.model.pair(first.lexeme, second.lexeme).unwrap_or_else(|| {
            self.model.backoff(first.lexeme)
                + self.model.clash(first.class, second.class)
                + second.alone
        })
    }

    /// The cost of a whole phrase.
    pub fn phrase(&self, forms: &[FormId]) -> Cost {
        let mut cost = if forms.len() == 1 { self.weights.lone_word } else { 0 };
        let (mut earlier, mut last) = (UNKNOWN, &self.edge);
        for form in forms.iter().map(|&form| self.form(form)).chain([&self.edge]) {
            let triples = self.model.triples(earlier, last.lexeme);
            cost += triples.cost(form.lexeme, form.class, self.pair(last, form)) + form.extra;
            (earlier, last) = (last.lexeme, form);
        }
        cost
    }
}

/// The cost of a word that no model or count knows: from one in 100,000 to one in 10 billion.
fn cost_of_level(commonness: Option<u8>) -> Cost {
    5 * DECADE + Cost::from(commonness.unwrap_or(u8::MAX).min(100))
}

/// The counts of a list, as a model of single words.
struct ListCounts {
    sum: f64,
    /// True counts are far from level. Scores and places in a ranking are not.
    are_scores: bool,
}

impl ListCounts {
    fn of(dictionary: &Dictionary) -> Result<Option<Self>, IndexError> {
        let (index, mut words, mut sum, mut greatest) = (dictionary.index(), 0.0, 0.0, 0.0);
        for length in 0..=index.longest() {
            let Some(shelf) = index.shelf(length)?.filter(|it| it.has_counts()) else { continue };
            for count in (0..shelf.words as u32).filter_map(|slot| shelf.count(slot)) {
                (words, sum, greatest) = (words + 1.0, sum + count.max(0.0), count.max(greatest));
            }
        }
        Ok((sum > 0.0).then_some(Self { sum, are_scores: greatest < 10.0 * sum / words }))
    }

    fn cost(
        &self,
        dictionary: &Dictionary,
        word: &[Tile],
        by_level: Cost,
    ) -> Result<Cost, IndexError> {
        let count = dictionary.word(word)?.and_then(|word| word.count()).filter(|&it| it > 0.0);
        let cost = count.map_or(by_level, |it| cost_of(it / self.sum).min(cost_of_level(None)));
        Ok(if self.are_scores { cost.midpoint(by_level) } else { cost })
    }
}

fn extra_cost(space: &Space, word: WordId, weights: &Weights) -> Cost {
    let (tiles, traits) = (space.vocabulary.tiles(word), space.vocabulary.traits(word));
    let length = tiles.len() as Cost;
    let is_obscure = length <= 3 && traits.commonness.is_none_or(|it| u32::from(it) > EVERYDAY);
    let is_own = space.choices().contains(&word) && space.own.iter().any(|own| is_like(own, tiles));
    let cheekiness = match traits.cheekiness {
        // The funnier, the better.
        Some(place) if traits.tier == REQUIRED => {
            cost_of(1.0 / f64::from(place.max(1))) - 2 * DECADE
        }
        Some(_) => weights.cheeky,
        None => 0,
    };
    weights.word - weights.tile * length
        + weights.name * Cost::from(traits.is_name)
        + weights.obscure * Cost::from(is_obscure)
        + weights.own_tile * length * Cost::from(is_own && length > 2)
        + cheekiness
}

/// Whether two words are the same, or differ by a short ending such as that of a plural.
fn is_like(a: &[Tile], b: &[Tile]) -> bool {
    let (shorter, longer) = if a.len() < b.len() { (a, b) } else { (b, a) };
    a == b || shorter.len() >= 4 && longer.len() - shorter.len() <= 2 && longer.starts_with(shorter)
}
