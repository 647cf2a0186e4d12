//! One stage of a join: a form whose words are searched for, and the forms that its values then
//! spell out, which are only looked up.

use super::form::{Equation, MAX_FORMS, Variables};
use super::matcher::{Binding, Matcher, Ways};
use super::vocabulary::{Entry, Vocabulary};
use crate::dictionary::{IndexError, MAX_WORD_LENGTH};

/// The work of taking up a word, of looking one up, and of keeping a partial row.
pub(super) const WORD_WORK: u64 = 4;

/// The most ways for one word to extend a row, which take about 60 MB.
const MOST_PARTIALS: usize = 1 << 18;

/// A word for each form, in the order of the equation.
pub(super) type Row = [Entry; MAX_FORMS];

/// The words of the stages so far, and the values that they give.
#[derive(Clone, Copy, Default)]
pub(super) struct Partial {
    pub row: Row,
    pub binding: Binding,
}

#[derive(Clone)]
pub(super) struct Stage {
    pub form: usize,
    pub lookups: Vec<usize>,
    /// The form's variables that always have values when the stage starts.
    pub key: Variables,
    /// The variables that always have values after it.
    pub bound: Variables,
    /// The forms that are left for later stages.
    pub later: Vec<usize>,
}

impl Stage {
    /// The stage for one of the forms that are `left`, when these variables are `bound`.
    pub fn new(equation: &Equation, form: usize, left: &[usize], bound: Variables) -> Self {
        let own = equation.forms[form].sure_variables();
        let others = left.iter().filter(|&&other| other != form);
        let (lookups, later) =
            others.partition(|&&it| equation.forms[it].is_spelled_by(bound | own));
        Self { form, lookups, key: own & bound, bound: bound | own, later }
    }

    /// Adds each way in which a word extends `input`, whose binding the matcher has. Says whether
    /// the word fits its own form. If there are too many ways, it uses up the matcher's work.
    #[inline]
    pub fn extend<'a>(
        &self,
        (input, word): (&Row, Entry),
        words: &'a Vocabulary,
        matcher: &mut Matcher<'a>,
        partials: &mut Vec<Partial>,
    ) -> Result<bool, IndexError> {
        matcher.work += WORD_WORK;
        matcher.set_word(self.form, words.found(word).word());
        let mut damage = None;
        let ways = Ways::Varying(matcher.equation.forms[self.form].live);
        let fits = matcher.fit(self.form, self.later.is_empty(), ways, &mut |matcher| {
            match self.look_up((input, word), words, matcher) {
                Ok(Some(_)) if partials.len() == MOST_PARTIALS => {
                    matcher.work += matcher.most_work.saturating_sub(matcher.work) + 1
                }
                Ok(Some(row)) => partials.push(Partial { row, binding: matcher.binding }),
                Ok(None) => {}
                Err(error) => damage = Some(error),
            }
            true
        });
        if !partials.is_empty() && !words.passes(word)? {
            partials.clear();
        }
        matcher.work += WORD_WORK * partials.len() as u64;
        damage.map_or(Ok(fits), Err)
    }

    /// The row with this stage's words, if all that the values spell are words.
    #[inline(always)]
    fn look_up(
        &self,
        (input, word): (&Row, Entry),
        words: &Vocabulary,
        matcher: &mut Matcher,
    ) -> Result<Option<Row>, IndexError> {
        let (mut row, mut text) = (*input, [0; MAX_WORD_LENGTH]);
        row[self.form] = word;
        for &form in &self.lookups {
            matcher.work += WORD_WORK;
            let Some(text) = matcher.spell(form, &mut text) else { return Ok(None) };
            let Some(word) = words.find(text)? else { return Ok(None) };
            row[form] = word;
        }
        Ok(Some(row))
    }
}
