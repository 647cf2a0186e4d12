//! Finding the title above a list that has no header.
//!
//! A line that holds no entry is lost whatever it is called. One that does hold an entry is taken
//! for a title only on strong evidence, since most titles are also words.

use super::super::error::{ListError, ListProblem};
use super::super::headings::{Kind, kind_of};
use super::super::text::{is_padding, trim};
use super::sample::{Line, case_of, mostly};
use crate::dictionary::excerpt;

/// The most lines that a title can have.
pub(super) const TITLE_LINES: usize = 10;

/// What people call their lists.
const TITLE_WORDS: [&str; 9] = [
    "dictionary",
    "export",
    "glossary",
    "lexicon",
    "list",
    "report",
    "vocabulary",
    "wordlist",
    "words",
];

/// How a line reads in the list's format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// An entry with further columns.
    Row,
    /// A word with more after a space, as most titles are too.
    Spaced,
    /// An entry alone.
    Entry,
    /// It holds no entry.
    Other,
}

impl Shape {
    /// The shape of a line whose entry is `word`, in a list that may hold phrases or not.
    pub fn of(word: &str, has_columns: bool, may_be_phrase: bool) -> Self {
        // `sea cow` is reported for its space, and not passed over as a title.
        let is_other =
            word.contains(' ') && !may_be_phrase && !word.starts_with(char::is_lowercase);
        match (is_other, has_columns) {
            (true, _) => Self::Other,
            (_, true) => Self::Row,
            _ => Self::Entry,
        }
    }
}

/// The number of the title's last line, or 0.
pub(super) fn title_end(
    sample: &[Line],
    shape: impl Fn(&Line) -> Shape,
) -> Result<usize, ListError> {
    let (gap, mut end) = (lines_above_gap(sample), 0);
    for (place, line) in sample.iter().enumerate().take(TITLE_LINES) {
        let (is_set_apart, below) = (place < gap, &sample[gap.max(place + 1)..]);
        let is_sentence = line.has_space();
        let has_own_case = below.iter().all(|other| case_of(other.text) != case_of(line.text));
        let signs = [is_set_apart, is_sentence, has_own_case].iter().filter(|it| **it).count();
        let heads_rows = below.iter().all(|it| matches!(shape(it), Shape::Row | Shape::Spaced));
        let is_heading = kind_of(line.text) == Some(Kind::Word);
        let is_title = match shape(line) {
            _ if below.is_empty() => false,
            Shape::Other => !mostly(below, |other| shape(other) == Shape::Other),
            Shape::Row => false,
            Shape::Entry if heads_rows && (is_set_apart || is_heading) => true,
            _ if signs >= 2 && (is_set_apart || heads_rows) && names_a_list(line.text) => true,
            _ if signs == 3 && case_of(line.text).0 => {
                let problem = ListProblem::MaybeTitle(excerpt(trim(line.text)), line.number);
                return Err(problem.at(line.number));
            }
            _ => false,
        };
        if !is_title {
            break;
        }
        end = line.number;
    }
    Ok(end)
}

/// Whether it is a few words that start with a capital, and that say that a list follows.
fn names_a_list(text: &str) -> bool {
    let words: Vec<_> =
        text.split(|c| is_padding(c) || c == ':').filter(|it| !it.is_empty()).collect();
    let is_title_word = |word: &&str| TITLE_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word));
    case_of(text).0 && words.len() <= 6 && words.iter().any(is_title_word)
}

/// How many lines stand above the first empty row, unless the list has those throughout.
fn lines_above_gap(sample: &[Line]) -> usize {
    let gaps: Vec<_> = (1..sample.len()).filter(|&place| sample[place].follows_gap).collect();
    gaps.first().filter(|&&end| end <= TITLE_LINES && gaps.len() <= 2).map_or(0, |&end| end)
}
