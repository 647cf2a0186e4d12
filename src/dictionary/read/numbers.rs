//! Reading numbers with either decimal mark, and with thousands separators.

use unicode_normalization::UnicodeNormalization;

use super::error::{ListError, ListProblem};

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
        if let Ok(whole) = text.parse::<u64>() {
            return Some(whole as f64);
        }
        let is_spacer = |c: char| c.is_whitespace() || matches!(c, '\'' | '’');
        let text = text.nfkc().filter(|&c| !is_spacer(c)).collect::<String>();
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

    /// The decimal mark to read the list again with, if any number depends on it. A refusal
    /// names the `column` of the words.
    pub fn point_needed(&self, column: usize) -> Result<Option<char>, ListError> {
        match (&self.ambiguous, self.shown_point) {
            (None, _) => Ok(None),
            (Some((line, text)), None) => {
                Err(ListProblem::AmbiguousNumber { number: text.clone(), column }.at(*line))
            }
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
