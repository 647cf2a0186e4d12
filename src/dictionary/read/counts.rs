//! What do a list's numbers say, and how do they become commonness?

use std::collections::HashMap;

use super::super::build::entries::Entries;
use super::{ListError, ListProblem};

/// The levels of SCOWL's scale: the commonest, the last that is everyday, and the rarest.
const COMMONEST: u64 = 10;
const EVERYDAY: u64 = crate::dictionary::EVERYDAY as u64;
const RAREST: u64 = 95;
/// How many English words are everyday by that scale.
const EVERYDAY_WORDS: usize = 41_000;

/// Reads the numbers of one list, which may be written as any country writes them.
#[derive(Clone, Default)]
pub(super) struct Numbers {
    /// The decimal mark, if it was known before reading.
    pub point: Option<char>,
    /// The decimal mark, as some number has shown it.
    shown_point: Option<char>,
    /// The first number that cannot be read without knowing the mark, and its line.
    ambiguous: Option<(usize, String)>,
}

impl Numbers {
    pub fn with_point(point: Option<char>) -> Self {
        Self { point, ..Self::default() }
    }

    pub fn read(&mut self, text: &str, line: usize) -> Option<f64> {
        let is_spacer = |c: char| c.is_whitespace() || matches!(c, '\'' | '’');
        let text = text.replace(is_spacer, "");
        let Some(last) = text.chars().rfind(|c| matches!(c, '.' | ',')) else {
            return text.parse().ok().filter(|number: &f64| number.is_finite());
        };
        let other = if last == '.' { ',' } else { '.' };
        let groups: Vec<_> = text.trim_start_matches(['-', '+']).split(last).collect();
        let is_digits = |group: &&str| group.bytes().all(|byte| byte.is_ascii_digit());
        let may_be_thousands = groups.iter().all(is_digits)
            && (1..=3).contains(&groups[0].len())
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        let is_ambiguous = may_be_thousands && groups.len() == 2;
        let (point, thousands) = match may_be_thousands {
            true if !is_ambiguous || self.point != Some(last) => (other, last),
            _ => (last, other),
        };
        let number: f64 = text.replace(thousands, "").replace(point, ".").parse().ok()?;
        if !is_ambiguous {
            self.shown_point.get_or_insert(point);
        } else if self.ambiguous.is_none() {
            self.ambiguous = Some((line, text));
        }
        number.is_finite().then_some(number)
    }

    /// Takes in what later lines have shown.
    pub fn append(&mut self, later: Self) {
        self.shown_point = self.shown_point.or(later.shown_point);
        self.ambiguous = self.ambiguous.take().or(later.ambiguous);
    }

    /// The decimal mark to read the list again with, if any number depends on it.
    pub fn point_needed(&self) -> Result<Option<char>, ListError> {
        match (&self.ambiguous, self.shown_point) {
            (None, _) => Ok(None),
            (Some((line, text)), None) => Err(ListProblem::AmbiguousNumber(text.clone()).at(*line)),
            (Some(_), point) => Ok(point),
        }
    }
}

/// Whether a cell is empty, or is what programs and spreadsheets write for no number.
#[inline]
pub(super) fn is_absent(text: &str) -> bool {
    let stand_ins = ["-", "?", "na", "n/a", "nan", "null", "none"];
    text.is_empty()
        || text.starts_with('#')
        || stand_ins.iter().any(|stand_in| stand_in.eq_ignore_ascii_case(text))
}

pub(super) fn is_number(text: &str) -> bool {
    Numbers::default().read(text, 0).is_some()
}

/// Gives each entry with a number a commonness, by the share of the words that have a higher one.
///
/// The upper half is everyday, up to [`EVERYDAY_WORDS`] if the numbers are counts. Equal numbers
/// get the same level, and numbers that are all equal say nothing.
pub(super) fn rate(list: &mut Entries, are_scores: bool) {
    let mut highest = HashMap::new();
    for entry in &list.entries {
        if let Some(count) = list.note(entry).and_then(|note| note.count) {
            let highest = highest.entry(list.word(entry)).or_insert(count);
            *highest = count.max(*highest);
        }
    }
    let mut counts: Vec<f64> = highest.into_values().collect();
    counts.sort_unstable_by(|a, b| b.total_cmp(a));
    if counts.first() == counts.last() {
        return;
    }
    let half = counts.len().div_ceil(2);
    let everyday = if are_scores { half } else { half.min(EVERYDAY_WORDS) };
    let share = |levels: u64, rank: usize, of: usize| levels * rank as u64 / of as u64;
    let level = |count: f64| {
        let rank = counts.partition_point(|&other| other > count).min(counts.len() - 1);
        match rank.checked_sub(everyday) {
            None => COMMONEST + share(EVERYDAY + 1 - COMMONEST, rank, everyday),
            Some(rank) => EVERYDAY + 1 + share(RAREST - EVERYDAY, rank, counts.len() - everyday),
        }
    };
    for place in 0..list.len() {
        let count = list.note(&list.entries[place]).and_then(|note| note.count);
        list.entries[place].commonness = count.map(|count| level(count) as u8);
    }
}
