//! The lines of a file of blocks, texts, rules or turns, without comments, padding or quotes.

use super::BlocksError;

/// Reads each line that is neither empty nor a `#` comment. An error gains the line's number.
pub(super) fn read_lines(
    text: &str,
    mut read: impl FnMut(&str) -> Result<(), BlocksError>,
) -> Result<(), BlocksError> {
    entries(text).try_for_each(|(line, entry)| read(unquoted(entry)).map_err(on_line(line)))
}

/// Each line that says something, with its number, and with any quotes still on.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    rows(text).filter(|(_, row)| !row.is_empty() && !is_comment(unquoted(row)))
}

/// Each line with its number, and without the separators that a spreadsheet pads it with.
pub(super) fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(|line| line.trim_start().trim_end_matches(is_separator)))
}

pub(crate) fn on_line(line: usize) -> impl Fn(BlocksError) -> BlocksError {
    move |error| BlocksError::Line { line, error: Box::new(error) }
}

/// `#1 DAD` is something to spell. A Markdown fence comes along when a list is pasted.
fn is_comment(line: &str) -> bool {
    let after_hash = line.strip_prefix('#');
    after_hash.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
        || line.starts_with("```")
}

pub(crate) fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';') || character.is_whitespace()
}

/// A cell without the quotes that a spreadsheet puts around it.
pub(crate) fn unquoted(cell: &str) -> &str {
    let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(cell)
}

/// The number of a list's item, as in `1. Noel` or `2)Joy`, and the text after it.
pub(super) fn list_number(line: &str) -> Option<(u16, &str)> {
    let (number, rest) = line.split_once(['.', ')'])?;
    let is_set_off = rest.starts_with(|c: char| c.is_whitespace() || c.is_alphabetic());
    let number = number.parse().ok().filter(|&number| number < 1000 && is_set_off)?;
    Some((number, rest.trim_start()))
}

/// The text after the bullet of a list's item.
pub(super) fn without_bullet(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(['-', '*', '•', '–', '◦', '▪'])?;
    rest.starts_with(char::is_whitespace).then(|| rest.trim_start())
}
