//! Fitting one word to one form, by backtracking over the lengths of its variables and runs.
//!
//! A variable's value is a place in one of the row's words, so nothing is copied. The lengths that
//! the rest of the form can take bound each choice, which leaves the last variable just one.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::form::{
    Anagram, Equation, Form, MAX_FORMS, Negations, Part, Sum, VARIABLES, Variables, each_of,
    variables_of,
};
use crate::dictionary::{MAX_WORD_LENGTH, Word};
use crate::search::matching::{Matching, PieceSet};
use crate::search::pattern::verify::{Positions, breaks_of};
use crate::tiles::{MAX_TILES, Tile, bit};

/// The tiles that a variable stands for, as a place in the word of one form.
#[derive(Clone, Copy, Default)]
struct Value {
    form: u8,
    start: u8,
    length: u8,
    reversed: bool,
}

/// The values of the variables so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Binding {
    values: [Value; VARIABLES],
    bound: Variables,
    /// The negations that still wait for values.
    pending: Negations,
}

/// Which of the ways to fit a form are wanted.
#[derive(Clone, Copy)]
pub(super) enum Ways {
    /// Only the first that is accepted.
    First,
    /// Enough to give these variables every value that they can have.
    Varying(Variables),
}

/// Says whether it accepts a way to fit, which is the matcher's binding during the call.
pub(super) type Accept<'f, 'a> = &'f mut dyn FnMut(&mut Matcher<'a>) -> bool;

pub(super) struct Matcher<'a> {
    pub equation: &'a Equation,
    pub binding: Binding,
    /// The work so far, in steps of a few nanoseconds.
    pub work: u64,
    /// Once the work passes this, nothing fits.
    pub most_work: u64,
    words: [&'a [Tile]; MAX_FORMS],
    breaks: [Positions; MAX_FORMS],
}

/// One attempt to fit parts to the word of a form.
struct Attempt<'f, 'a> {
    form: usize,
    /// Once these have values, one way to fit the rest is enough.
    varying: Variables,
    accept: Accept<'f, 'a>,
}

impl<'a> Matcher<'a> {
    pub fn new(equation: &'a Equation) -> Self {
        let (words, breaks) = ([&[][..]; MAX_FORMS], [0; MAX_FORMS]);
        Self { equation, binding: Binding::default(), work: 0, most_work: u64::MAX, words, breaks }
    }

    #[inline]
    pub fn set_word(&mut self, form: usize, word: Word<'a>) {
        self.words[form] = word.tiles;
        if self.equation.forms[form].has_breaks {
            self.breaks[form] = breaks_of(&word).fold(0, |all, breaks| all | breaks);
        }
    }

    /// Offers ways to fit a form's word, and says whether any was accepted. After the form that
    /// `is_last`, no variable gets a value.
    #[inline]
    pub fn fit(&mut self, form: usize, is_last: bool, ways: Ways, accept: Accept<'_, 'a>) -> bool {
        self.fit_to(&self.equation.forms[form], form, is_last, ways, accept)
    }

    /// Offers ways to fit the words of all these forms, until one is accepted.
    pub fn fit_all(&mut self, forms: &[usize], accept: Accept<'_, 'a>) -> bool {
        let Some((&form, rest)) = forms.split_first() else { return accept(self) };
        self.fit(form, rest.is_empty(), Ways::First, &mut |this| this.fit_all(rest, accept))
    }

    #[inline]
    fn fit_to(
        &mut self,
        form: &Form,
        place: usize,
        is_last: bool,
        ways: Ways,
        accept: Accept<'_, 'a>,
    ) -> bool {
        let mut fits = false;
        for alternative in &form.alternatives {
            let varying = match ways {
                Ways::First if fits => break,
                Ways::First => 0,
                Ways::Varying(live) => live & variables_of(&alternative.parts),
            };
            let pending = self.binding.pending | alternative.negations;
            let parts = &alternative.parts;
            fits |= if pending == 0 {
                self.walk(&mut Attempt { form: place, varying, accept }, parts, 0)
            } else {
                let accept = &mut |this: &mut Self| this.judge_negations(pending, is_last, accept);
                self.walk(&mut Attempt { form: place, varying, accept }, parts, 0)
            };
        }
        fits
    }

    /// Goes on to `accept` unless a negation whose values are known fits its word.
    fn judge_negations(
        &mut self,
        pending: Negations,
        is_last: bool,
        accept: Accept<'_, 'a>,
    ) -> bool {
        let mut waiting = pending;
        for at in each_of(pending) {
            let negation = &self.equation.negations[at];
            if is_last || negation.awaits & !self.binding.bound == 0 {
                waiting &= !(1 << at);
                let attempt =
                    &mut Attempt { form: negation.form, varying: 0, accept: &mut |_| true };
                if self.walk(attempt, &negation.parts, 0) {
                    return false;
                }
            }
        }
        let before = std::mem::replace(&mut self.binding.pending, waiting);
        let is_accepted = accept(self);
        self.binding.pending = before;
        is_accepted
    }

    /// Fits `parts` to the word from position `at` on.
    fn walk(&mut self, attempt: &mut Attempt<'_, 'a>, mut parts: &[Part], mut at: usize) -> bool {
        self.work += 2;
        let word = self.words[attempt.form];
        while let Some((part, rest)) = parts.split_first() {
            let fits;
            (fits, at) = match *part {
                Part::Tile(tile) => (word.get(at) == Some(&tile), at + 1),
                Part::Set(set) => (word.get(at).is_some_and(|&tile| set & bit(tile) != 0), at + 1),
                Part::Break => (self.breaks[attempt.form] >> at & 1 == 1, at),
                Part::Length(ref lengths) => (lengths.contains(&word.len()), at),
                Part::And => (at == word.len(), 0),
                Part::Variable { name, reversed } if self.is_bound(name) => {
                    let (value, flipped) = self.value(name);
                    let end = at + value.len();
                    (word.get(at..end).is_some_and(|it| same(value, it, flipped != reversed)), end)
                }
                _ => return self.choose_length(attempt, part, rest, at),
            };
            if !fits {
                return false;
            }
            parts = rest;
        }
        at == word.len() && (attempt.accept)(self)
    }

    /// Tries each length for a run, an anagram or a variable that has no value yet.
    fn choose_length(
        &mut self,
        attempt: &mut Attempt<'_, 'a>,
        part: &Part,
        rest: &[Part],
        at: usize,
    ) -> bool {
        let word = self.words[attempt.form];
        let (mut copies, mut fewest, mut most) = (1, 0, 0);
        for other in rest.iter().take_while(|other| !matches!(other, Part::And)) {
            match (part, other) {
                (Part::Variable { name, .. }, Part::Variable { name: other, .. })
                    if name == other =>
                {
                    copies += 1
                }
                _ => {
                    let lengths = self.lengths_of(other);
                    (fewest, most) = (fewest + lengths.start(), most + lengths.end());
                }
            }
        }
        let Some(mut longest) = (word.len() - at).checked_sub(fewest) else { return false };
        let mut shortest = (word.len() - at).saturating_sub(most);
        if copies > 1 {
            (shortest, longest) = (shortest.div_ceil(copies), longest / copies);
        }
        let own = self.lengths_of(part);
        let (one_is_enough, mut fits) = (attempt.varying & !self.binding.bound == 0, false);
        for length in shortest.max(*own.start())..longest.min(*own.end()) + 1 {
            if fits && one_is_enough || self.work > self.most_work {
                break;
            }
            fits |= match *part {
                Part::Variable { name, reversed } => {
                    let (form, start) = (attempt.form as u8, at as u8);
                    self.binding.values[name] =
                        Value { form, start, length: length as u8, reversed };
                    self.binding.bound |= 1 << name;
                    let fits = self.is_allowed(name) && self.walk(attempt, rest, at + length);
                    self.binding.bound &= !(1 << name);
                    fits
                }
                Part::Anagram(ref anagram) => {
                    self.work += length as u64;
                    is_anagram(anagram, &word[at..at + length])
                        && self.walk(attempt, rest, at + length)
                }
                _ => self.walk(attempt, rest, at + length),
            };
        }
        fits
    }

    /// Whether a variable's new value meets the constraints that its length has not settled.
    #[inline]
    fn is_allowed(&mut self, name: usize) -> bool {
        let variable = &self.equation.variables[name];
        let others = variable.differs_from & self.binding.bound;
        if others == 0 && !variable.is_in_a_sum && variable.forms.is_empty() {
            return true;
        }
        let (value, reversed) = self.value(name);
        let equals = |(other, flipped)| same(value, other, reversed != flipped);
        let breaks = |sum: &Sum| {
            sum.is_negated
                && sum.variables() & !self.binding.bound == 0
                && sum.range.contains(self.range_of(sum, None).start())
        };
        if each_of(others).any(|other| equals(self.value(other)))
            || self.equation.sums.iter().any(breaks)
        {
            return false;
        }
        variable.forms.is_empty() || {
            let value: SmallVec<[Tile; 32]> = self.tiles_of(name, false).collect();
            let mut alone = Matcher::new(self.equation);
            (alone.words[0], alone.work, alone.most_work) = (&value, self.work + 8, self.most_work);
            let fits = variable
                .forms
                .iter()
                .all(|it| alone.fit_to(it, 0, true, Ways::First, &mut |_| true));
            self.work = alone.work;
            fits
        }
    }

    /// The numbers of tiles that a part can take, by the values so far.
    #[inline(always)]
    pub fn lengths_of(&self, part: &Part) -> RangeInclusive<usize> {
        match *part {
            Part::Tile(_) | Part::Set(_) => 1..=1,
            Part::Break | Part::Length(_) | Part::And => 0..=0,
            Part::Run => 0..=MAX_WORD_LENGTH,
            Part::Anagram(ref anagram) => {
                let size = anagram.tiles.len() + anagram.sets.len() + anagram.blanks;
                size..=if anagram.has_run { MAX_WORD_LENGTH } else { size }
            }
            Part::Variable { name, .. }
                if !self.is_bound(name) && self.equation.variables[name].is_in_a_sum =>
            {
                self.lengths_by_sums(name)
            }
            Part::Variable { name, .. } => self.own_lengths(name),
        }
    }

    /// A variable's lengths, by its value or its own constraints.
    #[inline(always)]
    fn own_lengths(&self, name: usize) -> RangeInclusive<usize> {
        let length = self.binding.values[name].length.into();
        if self.is_bound(name) {
            length..=length
        } else {
            self.equation.variables[name].lengths.clone()
        }
    }

    /// The lengths that the sums leave a variable. Once the others have values, this is exact.
    fn lengths_by_sums(&self, name: usize) -> RangeInclusive<usize> {
        let (mut min, mut max) = self.own_lengths(name).into_inner();
        for sum in self.equation.sums.iter().filter(|sum| !sum.is_negated) {
            let Some(&(_, weight)) = sum.weights.iter().find(|it| it.0 == name) else { continue };
            let others = self.range_of(sum, Some(name));
            let (low, high) = (sum.range.start() - others.end(), sum.range.end() - others.start());
            let (low, high) = if weight > 0 { (low, high) } else { (-high, -low) };
            let weight = weight.unsigned_abs() as usize;
            min = min.max((low.max(0) as usize).div_ceil(weight));
            max = max.min(high.max(0) as usize / weight);
        }
        min..=max
    }

    /// What a sum can come to, leaving out one variable.
    fn range_of(&self, sum: &Sum, without: Option<usize>) -> RangeInclusive<i32> {
        let (mut min, mut max) = (0, 0);
        for &(name, weight) in sum.weights.iter().filter(|it| Some(it.0) != without) {
            let lengths = self.own_lengths(name);
            let [a, b] = [lengths.start(), lengths.end()].map(|&length| length as i32 * weight);
            (min, max) = (min + a.min(b), max + a.max(b));
        }
        min..=max
    }

    #[inline]
    pub fn is_bound(&self, name: usize) -> bool {
        self.binding.bound >> name & 1 == 1
    }

    /// The tiles of a variable that has a value, and whether they are the wrong way round.
    #[inline]
    fn value(&self, name: usize) -> (&'a [Tile], bool) {
        let Value { form, start, length, reversed } = self.binding.values[name];
        (&self.words[usize::from(form)][start.into()..][..length.into()], reversed)
    }

    /// A variable's value, or its reverse.
    #[inline]
    pub fn tiles_of(&self, name: usize, reversed: bool) -> impl Iterator<Item = Tile> + use<'a> {
        let (value, flipped) = self.value(name);
        (0..value.len())
            .map(move |at| value[if flipped == reversed { at } else { value.len() - 1 - at }])
    }

    /// The one text that fits a form that [its values spell](Form::is_spelled_by), if any does.
    #[inline]
    pub fn spell<'t>(
        &self,
        form: usize,
        text: &'t mut [Tile; MAX_WORD_LENGTH],
    ) -> Option<&'t [Tile]> {
        let (mut end, mut lengths) = (0, None);
        for part in &self.equation.forms[form].alternatives[0].parts {
            match *part {
                Part::Tile(tile) => (*text.get_mut(end)?, end) = (tile, end + 1),
                Part::Variable { name, reversed } => {
                    let (value, flipped) = self.value(name);
                    let place = text.get_mut(end..end + value.len())?;
                    place.copy_from_slice(value);
                    if flipped != reversed {
                        place.reverse();
                    }
                    end += value.len();
                }
                Part::Length(ref allowed) => lengths = Some(allowed),
                _ => unreachable!("values spell only forms of tiles and variables"),
            }
        }
        lengths.is_none_or(|lengths| lengths.contains(&end)).then(|| &text[..end])
    }
}

#[inline]
fn same(a: &[Tile], b: &[Tile], reversed: bool) -> bool {
    a.len() == b.len() && if reversed { a.iter().eq(b.iter().rev()) } else { a.iter().eq(b) }
}

/// Whether tiles of a suitable number hold an anagram's tiles, and one more for each of its sets.
fn is_anagram(anagram: &Anagram, tiles: &[Tile]) -> bool {
    let mut spare = [0i16; MAX_TILES];
    tiles.iter().for_each(|&tile| spare[usize::from(tile) % MAX_TILES] += 1);
    anagram.tiles.iter().for_each(|&tile| spare[usize::from(tile)] -= 1);
    if anagram.tiles.iter().any(|&tile| spare[usize::from(tile)] < 0) {
        return false;
    }
    anagram.sets.is_empty() || {
        let spare = (0..).zip(spare).flat_map(|(tile, copies)| (0..copies).map(move |_| bit(tile)));
        let holders = |set| {
            spare
                .clone()
                .zip(0..)
                .map(move |(tile, at)| PieceSet::from(set & tile != 0u64) << at as u32)
        };
        let mut matching = Matching::new();
        anagram.sets.iter().all(|&set: &u64| matching.push(holders(set).sum()))
    }
}
