//! Scanning the index for the words that might fit a form, by the values that its variables have.
//!
//! Each alternative becomes a pattern's shape, with values written in and unknowns as gaps. The
//! pattern's narrowing then goes through the shelves, longest first.

use std::ops::RangeInclusive;

use super::form::{Alternative, Part};
use super::matcher::Matcher;
use super::vocabulary::{Entry, Vocabulary};
use crate::dictionary::{IndexError, MAX_WORD_LENGTH};
use crate::search::pattern::narrow;
use crate::search::pattern::shape::{Shape, Step};
use crate::search::slots::Slots;

/// The work of narrowing one shelf, besides that for each word.
const SHELF_WORK: u64 = 100;

#[derive(Default)]
pub(super) struct Scan {
    shapes: Vec<(Shape, RangeInclusive<usize>)>,
    /// The current shelf, which is `views(length)[view]`.
    length: usize,
    view: usize,
    slots: Slots,
    /// How many of `slots` have been given.
    given: usize,
}

impl Scan {
    /// Starts again, for a form under the matcher's binding.
    pub fn start(&mut self, form: usize, matcher: &Matcher) {
        let alternatives = matcher.equation.forms[form].alternatives.iter();
        self.shapes.clear();
        self.shapes.extend(alternatives.map(|alternative| outline(alternative, matcher)));
        self.length = self.shapes.iter().map(|it| it.1.end() + 1).max().unwrap_or(0);
        (self.view, self.given) = (usize::MAX, 0);
        self.slots.clear();
    }

    #[inline]
    pub fn next(
        &mut self,
        words: &Vocabulary,
        work: &mut u64,
    ) -> Result<Option<Entry>, IndexError> {
        while self.given == self.len() {
            if !self.next_shelf(words, work)? {
                return Ok(None);
            }
        }
        self.given += 1;
        Ok(Some(self.get(self.given - 1)))
    }

    /// The number of candidates on the current shelf.
    #[inline]
    pub fn len(&self) -> usize {
        self.slots.all().len()
    }

    #[inline]
    pub fn get(&self, place: usize) -> Entry {
        Entry { length: self.length as u16, view: self.view as u16, slot: self.slots.all()[place] }
    }

    /// Moves on to the next shelf, if there is one.
    pub fn next_shelf(&mut self, words: &Vocabulary, work: &mut u64) -> Result<bool, IndexError> {
        let search = &words.search;
        self.view = self.view.saturating_add(1);
        let view = loop {
            if self.view != usize::MAX
                && let Some(view) = search.scope.views(self.length)?.get(self.view)
            {
                break view;
            }
            let mut shorter = (0..self.length.min(search.lengths.end() + 1)).rev();
            let suits = |length: &usize| self.shapes.iter().any(|it| it.1.contains(length));
            let Some(length) = shorter.find(suits).filter(|it| search.lengths.contains(it)) else {
                return Ok(false);
            };
            (self.length, self.view) = (length, 0);
        };
        self.given = 0;
        self.slots.clear();
        for (shape, _) in self.shapes.iter().filter(|it| it.1.contains(&self.length)) {
            self.slots.next_shelf();
            *work += SHELF_WORK + narrow::candidates(shape, view, &mut self.slots)? as u64 / 4;
            if !view.left_out.is_empty() {
                self.slots.retain(|slot| words.allows(view, slot));
            }
        }
        if self.shapes.len() > 1 {
            let mut slots = self.slots.all().to_vec();
            slots.sort();
            slots.dedup();
            self.slots.clear();
            self.slots.extend(slots);
        }
        Ok(true)
    }
}

/// A shape and lengths that every word that fits has. Of several operands of `&`, the shape is that
/// of the one with most tiles.
fn outline(alternative: &Alternative, matcher: &Matcher) -> (Shape, RangeInclusive<usize>) {
    let (mut best, mut min, mut max) = (None::<Shape>, 1, MAX_WORD_LENGTH);
    for parts in alternative.parts.split(|part| matches!(part, Part::And)) {
        let mut shape = Shape::default();
        add_steps(parts, matcher, &mut shape);
        for lengths in bounds(parts, matcher).chain([shape.lengths()]) {
            (min, max) = (min.max(*lengths.start()), max.min(*lengths.end()));
        }
        best = best.filter(|best| best.needed.len() >= shape.needed.len()).or(Some(shape));
    }
    (best.unwrap_or_default(), min..=max)
}

fn add_steps(parts: &[Part], matcher: &Matcher, shape: &mut Shape) {
    let plain_form =
        |name: usize| match &matcher.equation.variables[name].forms.first()?.alternatives[..] {
            [only] => Some(&only.parts[..]),
            _ => None,
        };
    for part in parts.iter().take_while(|part| !matches!(part, Part::And)) {
        match *part {
            Part::Tile(tile) => shape.push(Step::Tile(tile)),
            Part::Set(set) => shape.push(Step::Set(set)),
            Part::Variable { name, reversed } if matcher.is_bound(name) => {
                matcher.tiles_of(name, reversed).for_each(|tile| shape.push(Step::Tile(tile)));
            }
            Part::Variable { name, reversed: false } if plain_form(name).is_some() => {
                add_steps(plain_form(name).unwrap_or_default(), matcher, shape);
            }
            _ => {
                let lengths = matcher.lengths_of(part);
                shape.push_run((*lengths.start()).min(MAX_WORD_LENGTH + 1), *lengths.end());
                if let Part::Anagram(anagram) = part {
                    shape.needed.extend(&anagram.tiles);
                }
            }
        }
    }
}

/// The word's lengths by those of its parts, by its own prefix, and by each sum of its variables.
fn bounds(parts: &[Part], matcher: &Matcher) -> impl Iterator<Item = RangeInclusive<usize>> {
    let total = |parts: &mut dyn Iterator<Item = &Part>, (min, max): (usize, usize)| {
        let lengths = parts.map(|part| matcher.lengths_of(part));
        lengths.fold(min..=max, |sum, it| sum.start() + it.start()..=sum.end() + it.end())
    };
    let by_sums = matcher.equation.sums.iter().filter(|sum| !sum.is_negated).filter_map(move |sum| {
        let mut rest = Vec::from_iter(parts);
        for &(name, weight) in &sum.weights {
            for _ in 0..u32::try_from(weight).ok()? {
                let is_it = |part: &&Part| matches!(**part, Part::Variable { name: it, .. } if it == name);
                rest.swap_remove(rest.iter().position(is_it)?);
            }
        }
        let [min, max] = [sum.range.start(), sum.range.end()].map(|&it| it.max(0) as usize);
        Some(total(&mut rest.into_iter(), (min, max)))
    });
    let prefix = match parts.first() {
        Some(Part::Length(lengths)) => Some(lengths.clone()),
        _ => None,
    };
    by_sums.chain(prefix).chain([total(&mut parts.iter(), (0, 0))])
}
