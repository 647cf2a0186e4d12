//! Checks that a file is a plain list, with one block or one text a line, and reads its texts.
//!
//! Nearly anything can be painted on a block, so a title or a second column would pass for faces.
//! Where a file may have one, it is refused: skipping the line could lose a real block.

use super::BlocksError;
use super::lines::{entries, is_separator, list_number, on_line, rows, unquoted, without_bullet};

/// What people write above a list of blocks.
const BLOCK_HEADINGS: &[&str] = &["block", "blocks", "cubes", "faces", "letters"];

/// What people write above a list of texts.
const TEXT_HEADINGS: &[&str] =
    &["word", "words", "phrase", "phrases", "text", "texts", "message", "messages", "targets"];

/// Each text to spell, with its line. It is the line's first column, if tabs make several, and
/// comes without the numbers or bullets of a pasted list.
pub(crate) fn texts(file: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_list = entries(file).all(|(_, entry)| list_item(entry).is_some());
    entries(file).map(move |(line, entry)| {
        (line, unquoted(first_column(list_item(entry).filter(|_| is_list).unwrap_or(entry))))
    })
}

fn list_item(entry: &str) -> Option<&str> {
    list_number(entry).map(|(_, text)| text).or_else(|| without_bullet(entry))
}

/// Refuses a file of blocks whose first line may be a title.
pub(super) fn check_blocks(file: &str) -> Result<(), BlocksError> {
    // D, I, C and E are likely faces, but not of a die among others that all have six.
    let others = entries(file).skip(1);
    let is_die = |(_, block): (usize, &str)| block.replace(is_separator, "").len() >= 6;
    let are_dice = others.clone().count() > 1 && others.clone().all(is_die);
    let headings = [BLOCK_HEADINGS, if are_dice { &["dice"] } else { &[] }].concat();
    check_list(file, |line| line, &headings)
}

/// Refuses a file that [`texts`] may misread.
pub(crate) fn check_texts(file: &str) -> Result<(), BlocksError> {
    check_list(file, first_column, TEXT_HEADINGS)?;
    let count = entries(file).count();
    if let Some((line, entry)) = entries(file).find(|(_, entry)| list_number(entry).is_some())
        && entries(file).any(|(_, entry)| list_item(entry).is_none())
    {
        let problem = "is the line numbered? Take the number out, or put the text in \"quotes\"";
        return Err(on_line(line)(BlocksError::invalid("text", entry, problem)));
    }
    let has_columns = |(_, entry): &(usize, &str)| {
        let entry = list_item(entry).unwrap_or(entry);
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
fn check_list(file: &str, item: fn(&str) -> &str, headings: &[&str]) -> Result<(), BlocksError> {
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
    // Paris may head a list of ROME and OSLO, but it is no block among NHLW and OI.
    let may_be_entry = headings == TEXT_HEADINGS && !title.contains(' ');
    let stands_out = !may_be_entry && !others.clone().any(is_prose);
    let is_title = title.ends_with(':') && title.contains(char::is_alphabetic)
        || headings.iter().any(|heading| heading.eq_ignore_ascii_case(title))
        || count > 1 && is_prose(title) && (is_set_off || stands_out)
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
