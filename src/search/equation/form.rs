//! An equation as data: its forms, and what its constraints ask of its variables.

use std::ops::RangeInclusive;

use crate::dictionary::MAX_WORD_LENGTH;
use crate::tiles::{AlphabetId, Tile, TileMask};

/// The most words in a row.
pub(super) const MAX_FORMS: usize = 16;

/// A is variable 0, and Z the last.
pub(super) const VARIABLES: usize = 26;

/// A set of variables: bit `v` is variable `v`.
pub(super) type Variables = u32;

/// A set of places in [`Equation::negations`].
pub(super) type Negations = u32;

/// The members of a set of variables or negations.
#[inline]
pub(super) fn each_of(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// Forms that several words must fit at once, with variables in common.
///
/// | Typed | Means |
/// |---|---|
/// | `a`, `.`, `*`, `[abc]`, `[!abc]`, `@`, `#` | A tile, any tile, any run, a set, its complement, a vowel, a consonant |
/// | `A` to `Z`, `~A` | A variable of one tile or more; its reverse |
/// | `AB;BA` | Several words at once |
/// | `/triangle` | Any order of those tiles |
/// | `5:`, `5-7:` before a form | Its length |
/// | `\|A\|=3`, `\|AB\|<8`, `!=ABC`, `A=(3-5:a*)` | Lengths, all different, a form that a variable must fit |
/// | `p&q`, `p\|q`, `!p` | And, or and not |
///
/// [`Solutions`](super::Solutions) solves one.
#[derive(Clone, Debug)]
pub struct Equation {
    pub(super) alphabet: AlphabetId,
    pub(super) forms: Vec<Form>,
    pub(super) variables: [Variable; VARIABLES],
    pub(super) sums: Vec<Sum>,
    pub(super) negations: Vec<Negation>,
}

/// What one word must fit: any one of some alternatives.
#[derive(Clone, Debug, Default)]
pub(super) struct Form {
    pub alternatives: Vec<Alternative>,
    /// The variables whose values matter outside it.
    pub live: Variables,
    pub has_breaks: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Alternative {
    pub parts: Vec<Part>,
    /// What the word must not fit.
    pub negations: Negations,
}

#[derive(Clone, Debug)]
pub(super) enum Part {
    Tile(Tile),
    Set(TileMask),
    Run,
    Variable {
        name: usize,
        reversed: bool,
    },
    Anagram(Box<Anagram>),
    /// A space in the word's spelling.
    Break,
    /// The whole word has one of these lengths.
    Length(RangeInclusive<usize>),
    /// The word ends here, and the parts that follow must spell it again.
    And,
}

/// Tiles in any order.
#[derive(Clone, Debug, Default)]
pub(super) struct Anagram {
    pub tiles: Vec<Tile>,
    pub sets: Vec<TileMask>,
    pub blanks: usize,
    pub has_run: bool,
}

/// Parts that a form's word must not fit.
#[derive(Clone, Debug)]
pub(super) struct Negation {
    pub form: usize,
    pub parts: Vec<Part>,
    /// The variables that must have their values before it can be judged. Its others are its own.
    pub awaits: Variables,
}

/// What the constraints ask of one variable.
#[derive(Clone, Debug)]
pub(super) struct Variable {
    pub lengths: RangeInclusive<usize>,
    pub differs_from: Variables,
    /// Forms that its value must fit.
    pub forms: Vec<Form>,
    pub is_in_a_sum: bool,
}

/// A constraint on a weighted sum of lengths: `|AB|=|C|` is A + B - C within `0..=0`.
#[derive(Clone, Debug)]
pub(super) struct Sum {
    pub weights: Vec<(usize, i32)>,
    pub range: RangeInclusive<i32>,
    /// The sum must lie outside the range instead.
    pub is_negated: bool,
}

impl Default for Variable {
    fn default() -> Self {
        Self {
            lengths: 1..=MAX_WORD_LENGTH,
            differs_from: 0,
            forms: Vec::new(),
            is_in_a_sum: false,
        }
    }
}

pub(super) fn variables_of(parts: &[Part]) -> Variables {
    parts.iter().fold(0, |all, part| match part {
        Part::Variable { name, .. } => all | 1 << name,
        _ => all,
    })
}

impl Sum {
    pub fn variables(&self) -> Variables {
        self.weights.iter().fold(0, |all, &(name, _)| all | 1 << name)
    }
}

impl Form {
    /// The variables that a word may give values to.
    pub fn variables(&self) -> Variables {
        self.alternatives.iter().fold(0, |all, it| all | variables_of(&it.parts))
    }

    /// The variables that every word gives values to.
    pub fn sure_variables(&self) -> Variables {
        self.alternatives.iter().fold(Variables::MAX, |all, it| all & variables_of(&it.parts))
    }

    /// Whether values for these variables leave just one text that could fit.
    pub fn is_spelled_by(&self, bound: Variables) -> bool {
        let is_known = |part: &Part| match part {
            Part::Tile(_) | Part::Length(_) => true,
            Part::Variable { name, .. } => bound >> name & 1 == 1,
            _ => false,
        };
        matches!(&self.alternatives[..], [only] if only.negations == 0 && only.parts.iter().all(is_known))
    }
}

impl Equation {
    /// These variables, and those that a constraint ties to one of them.
    pub(super) fn with_relatives(&self, variables: Variables) -> Variables {
        let differing = each_of(variables).map(|name| self.variables[name].differs_from);
        let summed = self.sums.iter().map(Sum::variables).filter(|sum| sum & variables != 0);
        differing.chain(summed).fold(variables, |all, relatives| all | relatives)
    }
}
