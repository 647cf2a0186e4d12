//! Splits a typed set into blocks, and those into faces.
//!
//! Some habits show only in the set as a whole: all the blocks on one line, a label or a number
//! in front of every block, and the same mark between the faces of each.

use itertools::Itertools;

use super::BlocksError;
use super::lines::{is_separator, list_number, unquoted, without_bullet};
use super::typed::{
    JOINERS, is_label_for, is_likely_joined, is_long, is_surely_joined, run_together, split_joined,
};
use crate::search::matching::MAX_PIECES;
use crate::tiles::TileSet;

/// The most bytes that one line or argument may have.
const LONGEST_ENTRY: usize = 100_000;

/// One block of a typed set.
pub(super) struct TypedBlock<'t> {
    /// The place of the line or argument that it came from.
    pub entry: usize,
    pub text: &'t str,
    pub faces: Vec<&'t str>,
}

/// The blocks that some lines or arguments stand for. An error comes with the place of its entry.
pub(super) fn read_set<'t>(
    entries: &[&'t str],
    tiles: &TileSet,
) -> Result<Vec<TypedBlock<'t>>, (usize, BlocksError)> {
    let invalid = |entry, text, problem| (entry, BlocksError::invalid("block", text, problem));
    if let Some(entry) = entries.iter().position(|text| text.len() > LONGEST_ENTRY) {
        return Err(invalid(entry, entries[entry], format!("the limit is {LONGEST_ENTRY} bytes")));
    }
    let mut rows = entries.iter().map(|text| text.trim_matches(is_separator)).collect_vec();
    // A shell makes arguments of the slashes in `NHLW / OI`.
    let mut between = rows.iter().skip(1).step_by(2);
    let step = 1 + usize::from(rows.len() % 2 == 1 && between.all(|row| ["/", "|"].contains(row)));
    rows = rows.into_iter().step_by(step).collect();
    rows = without_labels(&rows, tiles).map_err(|problem| invalid(0, entries[0], problem))?;

    let on_one_line = rows.iter().exactly_one().ok().and_then(|line| blocks_on(line, tiles));
    let (rows, step) = on_one_line.map_or((rows, step), |rows| (rows, 0));
    if rows.len() > MAX_PIECES {
        return Err((MAX_PIECES * step, BlocksError::TooManyBlocks));
    }
    let joiner = joiner_of(&rows, tiles);
    let read = |(row, &text): (usize, &&'t str)| match split_joined(text, joiner, tiles) {
        Ok(faces) => Ok(TypedBlock { entry: row * step, text, faces }),
        Err(problem) => Err(invalid(row * step, text, problem)),
    };
    rows.iter().enumerate().map(read).collect()
}

/// The mark between faces, if one block makes that plain or all of them suggest it.
fn joiner_of(rows: &[&str], tiles: &TileSet) -> Option<char> {
    JOINERS.into_iter().find(|&mark| {
        rows.iter().any(|row| is_surely_joined(mark, row))
            || rows.len() > 1 && rows.iter().all(|row| is_likely_joined(mark, row, tiles))
    })
}

/// The rows without the label, number or bullet that each of them starts with.
fn without_labels<'t>(rows: &[&'t str], tiles: &TileSet) -> Result<Vec<&'t str>, String> {
    let each = |strip: &dyn Fn(&'t str) -> Option<&'t str>| {
        let rests = rows.iter().map(|row| Some(strip(row)?.trim_start_matches(is_separator)));
        rests.map(|rest| rest.filter(|rest| !rest.is_empty())).collect::<Option<Vec<_>>>()
    };
    let after_colon = |row: &'t str| {
        let (label, rest) = row.split_once(':')?;
        let is_set_off = rest.starts_with(char::is_whitespace) && !label.ends_with(is_separator);
        let is_named = label.len() > 2 && label.chars().all(|c| c.is_alphanumeric() || c == ' ');
        (is_set_off || is_named && rows.len() > 1).then_some(rest)
    };
    // In `- A B`, the hyphen is an empty face.
    let after_bullet = |row| without_bullet(row).filter(|rest: &&str| !rest.contains(' '));
    let after_word = |row| {
        let (first, rest) = first_cell(row)?;
        (rows.len() > 1 && is_label_for(first, rest)).then_some(rest)
    };
    let stripped = each(&after_colon)
        .or_else(|| each(&|row| list_number(row).map(|(_, rest)| rest)))
        .or_else(|| each(&after_bullet))
        .or_else(|| each(&after_word));
    if let Some(rests) = stripped {
        return Ok(rests);
    }

    let cells: Option<Vec<_>> = rows.iter().map(|row| first_cell(row)).collect();
    let cells = cells.filter(|cells| cells.len() > 1).unwrap_or_default();
    let is_numbered = cells.iter().zip(1..).all(|((first, _), number)| first.parse() == Ok(number));
    let is_named = cells.iter().all(|(first, rest)| {
        is_long(first, tiles) && !rest.split(is_separator).any(|cell| is_long(cell, tiles))
    });
    match cells.first() {
        Some((first, rest)) if is_numbered || is_named => Err(format!(
            "is {first:?} a label? If so, put a colon after each label, as in \"{first}: {rest}\"; \
             if it is one face, write ({first}); otherwise put commas between all the faces"
        )),
        _ => Ok(rows.to_vec()),
    }
}

/// A row's first column, and the rest of it.
fn first_cell(row: &str) -> Option<(&str, &str)> {
    let (first, rest) = row.split_once([',', ';', '\t']).or_else(|| row.split_once(' '))?;
    Some((unquoted(first.trim()), rest.trim()))
}

/// The blocks of a set that is written on one line, or `None` if the line is one block.
fn blocks_on<'t>(line: &'t str, tiles: &TileSet) -> Option<Vec<&'t str>> {
    let is_label = |word: &str| word.ends_with(':') || list_number(&format!("{word} A")).is_some();
    if line.split_whitespace().any(is_label) {
        return None;
    }
    let parted_by = |mark: char| {
        let parts = line.split(|c: char| c == mark || mark == ' ' && c.is_whitespace());
        parts.map(|part| unquoted(part.trim())).filter(|part| !part.is_empty()).collect_vec()
    };
    let is_face =
        |mark: char| line.contains(&format!(",{mark}")) || line.contains(&format!("({mark}"));
    let marks = ['/', '|', ';', ',', ' '].into_iter().filter(|&mark| mark == ' ' || !is_face(mark));
    let mut ways = marks.map(|mark| (mark, parted_by(mark))).collect_vec();
    ways.retain(|(_, parts)| parts.len() > 1);
    if ways.is_empty() {
        let sure = JOINERS.into_iter().filter(|&mark| is_surely_joined(mark, line));
        ways.extend(sure.map(|mark| (mark, parted_by(mark))));
    }
    // Of two marks, the one between blocks has a space after it, or else is the rarer.
    ways.sort_by_key(|(mark, parts)| {
        (mark == &' ' || !line.contains(&format!("{mark} ")), parts.len())
    });
    let (mark, parts) = ways.into_iter().find(|(_, parts)| {
        let joiner = joiner_of(parts, tiles);
        parts.iter().all(|part| split_joined(part, joiner, tiles).is_ok())
    })?;
    // `QU,TH,IN` is a die with two letters a face, but `AB CD` is two blocks.
    let are_pairs = (matches!(mark, '/' | '|') || line.contains(' '))
        && parts.iter().all(|part| run_together(part, tiles).len() > 1);
    (are_pairs || parts.iter().any(|part| is_long(part, tiles))).then_some(parts)
}
