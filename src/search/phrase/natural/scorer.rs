//! What a phrase costs: how unlikely its words are in their order, and what else counts against it.

use std::ops::Range;

use super::super::space::{Pieces, Space};
use super::super::vocabulary::{Apostrophes, REQUIRED, WordId};
use crate::dictionary::language::lexicon::{Lexeme, UNKNOWN};
use crate::dictionary::language::model::{Cost, DECADE, EDGE, Model, cost_of};
use crate::dictionary::{Dictionary, IndexError};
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
    name: Cost,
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
            word: 4,
            tile: 0,
            rarity: 10,
            name: 15,
            obscure: 15,
            own_tile: 10,
            lone_word: 0,
            compound: 20,
            respelling: 15,
            repeat: 8,
        };
        match pieces {
            Pieces::Blocks(_) => Self {
                word: 6,
                tile: 7,
                rarity: 30,
                lone_word: 2 * DECADE,
                name: 30,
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
pub(super) struct Form {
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
    pub edge: Form,
    pub forms: Vec<Form>,
    /// Where each word's forms start, and where the last ends.
    first_forms: Vec<FormId>,
}

impl Scorer {
    pub fn new(space: &Space) -> Result<Self, IndexError> {
        let (model, dictionary) = (space.language.model.clone(), &space.vocabulary.dictionary);
        let weights = Weights::of(&space.pieces);
        // A list that borrows the model keeps its own spellings.
        let takes_apostrophes = dictionary.embedded || dictionary.own_model()?.is_some();
        let all_counts = if model.words.len() == 0 { sum_of_counts(dictionary)? } else { 0.0 };
        let (mut forms, mut first_forms) = (Vec::new(), vec![0]);
        for word in 0..space.included.end {
            let (tiles, traits) = (space.vocabulary.tiles(word), space.vocabulary.traits(word));
            let extra = extra_cost(space, word, &weights)?;
            let form = |lexeme, apostrophes, alone: Cost| {
                let (class, extra) = (model.class(lexeme), extra - alone * weights.rarity / 100);
                Form { word, apostrophes, lexeme, class, alone, extra }
            };
            let first = forms.len();
            forms.extend(model.words.with_tiles(tiles).filter_map(|lexeme| {
                let apostrophes = Apostrophes::of(model.words.codes(lexeme));
                let cost =
                    model.cost(lexeme).filter(|_| takes_apostrophes || !apostrophes.any())?;
                Some(form(lexeme, apostrophes, cost))
            }));
            if forms.len() == first {
                let count = match all_counts > 0.0 {
                    true => dictionary.word(tiles)?.and_then(|word| word.count()),
                    false => None,
                };
                let cost = match count.filter(|&count| count > 0.0) {
                    Some(count) => cost_of(count / all_counts).min(cost_of_level(None)),
                    None => cost_of_level(traits.commonness),
                };
                forms.push(form(UNKNOWN, traits.apostrophes, cost));
            }
            first_forms.push(forms.len() as FormId);
        }
        let (class, alone) = (model.class(EDGE), model.cost(EDGE).unwrap_or(0));
        let edge = Form { lexeme: EDGE, class, alone, ..Form::default() };
        Ok(Self { model, weights, edge, forms, first_forms })
    }

    pub fn forms_of(&self, word: WordId) -> Range<FormId> {
        self.first_forms[word as usize]..self.first_forms[word as usize + 1]
    }

    #[inline]
    pub fn form(&self, form: FormId) -> &Form {
        &self.forms[form as usize]
    }

    /// The model's cost of a form after another.
    #[inline]
    pub fn pair(&self, first: &Form, second: &Form) -> Cost {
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
            cost += triples.cost(form.lexeme, self.pair(last, form)) + form.extra;
            (earlier, last) = (last.lexeme, form);
        }
        cost
    }
}

/// The cost of a word that no model or count knows: from one in 100,000 to one in 10 billion.
fn cost_of_level(commonness: Option<u8>) -> Cost {
    5 * DECADE + Cost::from(commonness.unwrap_or(u8::MAX).min(100))
}

fn sum_of_counts(dictionary: &Dictionary) -> Result<f64, IndexError> {
    let (index, mut sum) = (dictionary.index(), 0.0);
    for length in 0..=index.longest() {
        if let Some(shelf) = index.shelf(length)?.filter(|shelf| shelf.has_counts()) {
            let counts = (0..shelf.words as u32).filter_map(|slot| shelf.count(slot));
            sum += counts.filter(|&count| count > 0.0).sum::<f64>();
        }
    }
    Ok(sum)
}

fn extra_cost(space: &Space, word: WordId, weights: &Weights) -> Result<Cost, IndexError> {
    let (tiles, traits) = (space.vocabulary.tiles(word), space.vocabulary.traits(word));
    let length = tiles.len() as Cost;
    let is_obscure = length <= 3 && traits.commonness.is_none_or(|level| level > 35);
    let is_own = space.choices().contains(&word) && space.own.iter().any(|own| is_like(own, tiles));
    let cheekiness = match traits.tier {
        REQUIRED => space.vocabulary.dictionary.rating(tiles)?.cheekiness,
        _ => None,
    };
    Ok(weights.word - weights.tile * length
        + weights.name * Cost::from(traits.is_name)
        + weights.obscure * Cost::from(is_obscure)
        + weights.own_tile * length * Cost::from(is_own && length > 2)
        + cheekiness.map_or(0, |place| cost_of(1.0 / f64::from(place.max(1))) - 2 * DECADE))
}

/// Whether two words are the same, or differ by a short ending such as that of a plural.
fn is_like(a: &[Tile], b: &[Tile]) -> bool {
    let (shorter, longer) = if a.len() < b.len() { (a, b) } else { (b, a) };
    a == b || shorter.len() >= 4 && longer.len() - shorter.len() <= 2 && longer.starts_with(shorter)
}
