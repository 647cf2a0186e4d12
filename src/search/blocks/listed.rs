//! Is a file a plain list, with one block or one text a line?
//!
//! Nearly anything can be painted on a block, so a title or a second column would pass for faces.
//! Where a file may have one, it is refused: skipping the line could lose a real block.

use super::BlocksError;
use super::lines::{entries, is_separator, on_line, rows, unquoted};

/// What people write above such a list.
#[rustfmt::skip]
const HEADINGS: &[&str] = &[
    "block", "blocks", "cubes", "dice", "faces", "letters",
    "word", "words", "phrase", "phrases", "text", "texts", "message", "messages", "targets",
];

/// Each text to spell, with its line. It is the line's first column, if tabs make several.
pub(crate) fn texts(file: &str) -> impl Iterator<Item = (usize, &str)> {
    entries(file).map(|(line, entry)| (line, unquoted(first_column(entry))))
}

/// Refuses a file that [`texts`] may misread.
pub(crate) fn check_texts(file: &str) -> Result<(), BlocksError> {
    check_list(file, first_column)?;
    let count = entries(file).count();
    let is_numbered = |((_, entry), number): ((usize, &str), usize)| {
        entry.strip_prefix(&number.to_string()).is_some_and(|rest| rest.starts_with(['.', ')']))
    };
    if let Some((line, entry)) = entries(file).nth(1)
        && entries(file).zip(1..).all(is_numbered)
    {
        let problem =
            "are the lines numbered? Take the numbers out, or put the texts in \"quotes\"";
        return Err(on_line(line)(BlocksError::invalid("text", entry, problem)));
    }
    let has_columns = |(_, entry): &(usize, &str)| {
        let text = first_column(entry);
        // A lone row may be the whole list, and a number may only number its row.
        let is_in_doubt = count == 1 || text.parse::<u32>().is_ok();
        text.contains([',', ';']) && unquoted(text) == text || entry.contains('\t') && is_in_doubt
    };
    let mut with_columns = entries(file).filter(has_columns);
    match with_columns.next() {
        Some((line, entry)) if 2 * (1 + with_columns.count()) > count => {
            let problem = "is this several columns? Give each text a line of its own, with \
                           nothing beside it, and put one that has a comma in \"quotes\"";
            Err(on_line(line)(BlocksError::invalid("text", entry, problem)))
        }
        _ => Ok(()),
    }
}

/// Refuses JSON, and a first line whose `item` stands out from the others as a title does.
pub(super) fn check_list(file: &str, item: fn(&str) -> &str) -> Result<(), BlocksError> {
    let mut others = entries(file);
    let Some((line, first)) = others.next() else { return Ok(()) };
    let refuse = |problem| Err(on_line(line)(BlocksError::invalid("entry", first, problem)));
    if first.starts_with(['[', '{']) && file.trim_end().ends_with([']', '}']) && file.contains('"')
    {
        return refuse("this is JSON; save it as plain text, with one entry a line");
    }
    let is_below_comment = rows(file).take(line - 1).any(|(_, row)| row.starts_with('#'));
    let (Some((second, _)), Some((last, _))) = (others.clone().next(), others.clone().last())
    else {
        return Ok(());
    };
    let count = others.clone().count();
    let (title, mut others) = (unquoted(item(first)), others.map(|(_, entry)| item(entry)));
    let is_set_off = second > line + 1 && last - second + 1 == count;
    let is_title = title.ends_with(':') && title.contains(char::is_alphabetic)
        || HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(title))
        || count > 1 && is_prose(title) && (is_set_off || !others.clone().any(is_prose))
        || count > 1 && is_set_off && others.all(|other| other.len() < title.len());
    if is_title && !is_below_comment {
        return refuse(
            "is this a title or a header? If so, start it with #; if not, put a line with # above it",
        );
    }
    Ok(())
}

/// Whether it is mostly words in lower case, as `Christmas` is, and `EPVSdA` and `a,b,c` are not.
fn is_prose(text: &str) -> bool {
    let pairs = text.chars().zip(text.chars().skip(1));
    let in_lower_case = pairs.filter(|(one, next)| one.is_lowercase() && next.is_lowercase());
    in_lower_case.count() >= text.matches(char::is_uppercase).count().max(1)
}

fn first_column(entry: &str) -> &str {
    let entry = entry.trim_start_matches(is_separator);
    entry.split_once('\t').map_or(entry, |(first, _)| first.trim_end())
}
