//! Which of a list's first lines are its title, and not its words?
//!
//! Most titles are also words, so it takes evidence that a clean list cannot show.

use super::Format;
use super::headings::{Kind, kind_of};
use super::layout::{Line, mostly};
use super::text::trim;

/// The most lines that a title can have.
pub(super) const TITLE_LINES: usize = 10;

/// The number of the title's last line in a list without columns, or 0.
pub(super) fn title_end(sample: &[Line], format: Format) -> usize {
    let has_tab = |line: &Line| trim(line.text).contains('\t');
    let is_heading = |line: &Line| {
        let text = trim(line.text);
        !text.starts_with(char::is_lowercase) && text.contains(' ') && !has_tab(line)
    };
    let has_columns = |line: &Line| match format {
        Format::Counts | Format::Definitions => trim(line.text).contains(char::is_whitespace),
        _ => has_tab(line),
    };
    let shape = |line: &Line| case_of(line.text);
    let is_title = |place: usize, line: &Line| {
        let below = &sample[place + 1..];
        let is_set_apart = place < set_apart(sample);
        match format {
            _ if below.is_empty() => false,
            _ if !is_heading(line) => is_lone_title(sample, place, has_columns),
            Format::Plain => !mostly(below, is_heading),
            // Here a line with spaces can be an entry, so it takes more to be a title.
            _ if mostly(below, |other| shape(other) == shape(line)) => {
                is_set_apart
                    && line.text > below[0].text
                    && below.is_sorted_by_key(|line| line.text)
            }
            _ => is_set_apart || mostly(below, |other| shape(other) == ALL_CAPITALS),
        }
    };
    let title = sample.iter().enumerate().take(TITLE_LINES);
    let title = title.take_while(|(place, line)| is_title(*place, line));
    title.last().map_or(0, |(_, line)| line.number)
}

/// Whether a line that could be a word stands out from the list below it in two ways.
pub(super) fn is_lone_title(
    sample: &[Line],
    place: usize,
    has_columns: impl Fn(&Line) -> bool,
) -> bool {
    let (line, start) = (&sample[place], set_apart(sample));
    // Any further lines of the title have spaces.
    let is_entry = |(at, line): &(usize, &Line)| *at >= start || !trim(line.text).contains(' ');
    let below = || sample.iter().enumerate().skip(place + 1).filter(is_entry).map(|it| it.1);
    let signs = [
        place < start,
        below().all(|other| case_of(other.text) != case_of(line.text)),
        below().all(&has_columns),
        below().all(&has_columns) && kind_of(line.text) == Some(Kind::Word),
    ];
    !has_columns(line) && below().next().is_some() && signs.iter().filter(|it| **it).count() >= 2
}

/// How many lines stand above the first empty row, unless the list has those throughout.
fn set_apart(sample: &[Line]) -> usize {
    let gaps: Vec<_> = (1..sample.len()).filter(|&place| sample[place].follows_gap).collect();
    gaps.first().filter(|&&end| end <= TITLE_LINES && gaps.len() <= 2).map_or(0, |&end| end)
}

const ALL_CAPITALS: (bool, bool) = (true, false);

/// Whether the first word of a text has capitals, and whether it has small letters.
pub(super) fn case_of(text: &str) -> (bool, bool) {
    let mut words = text.split(|c: char| c.is_whitespace() || ",;|".contains(c));
    let word = words.find(|word| word.contains(char::is_alphabetic)).unwrap_or_default();
    (word.contains(char::is_uppercase), word.contains(char::is_lowercase))
}
