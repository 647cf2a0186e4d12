//! Which lines of a file of blocks, rules or turns say something?

use super::BlocksError;

/// Reads each line that is neither empty nor a `#` comment. An error gains the line's number.
pub(crate) fn read_lines(
    text: &str,
    mut read: impl FnMut(&str) -> Result<(), BlocksError>,
) -> Result<(), BlocksError> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    for (line, content) in (1..).zip(lines) {
        let content = unquoted(content.trim());
        // A spreadsheet saves an empty row as its separators.
        if !is_comment(content) && !content.chars().all(is_separator) {
            read(content).map_err(|error| BlocksError::Line { line, error: Box::new(error) })?;
        }
    }
    Ok(())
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
