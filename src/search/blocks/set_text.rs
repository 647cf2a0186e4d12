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

    check_brackets(&rows)
        .map_err(|(row, problem)| invalid(row * step, rows[row], problem.into()))?;
    for row in &mut rows {
        if let Some(&[inside]) = in_square_brackets(row).as_deref() {
            *row = inside;
        }
    }

    let line = rows.iter().exactly_one().ok();
    let on_one_line =
        line.and_then(|line| in_square_brackets(line).or_else(|| blocks_on(line, tiles)));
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

/// Refuses JSON, and a block in square brackets that a shell has cut into several arguments.
fn check_brackets(rows: &[&str]) -> Result<(), (usize, &'static str)> {
    let is_json =
        |row: &&str| ["[\"", "[ \"", "['", "[[", "{\""].iter().any(|it| row.starts_with(it));
    if let Some(row) = rows.iter().position(|row| is_json(row) && row.ends_with([']', '}'])) {
        return Err((row, "this is JSON; write only the blocks, as in NHLW, OI"));
    }
    let opens = rows.iter().position(|row| row.starts_with('[') && !row.contains(']'));
    let closes = rows.iter().rposition(|row| row.ends_with(']') && !row.contains('['));
    match opens.filter(|_| opens < closes) {
        Some(row) => {
            Err((row, "its bracket is not closed; write each block in one piece, as NHLW"))
        }
        None => Ok(()),
    }
}

/// The blocks of a line that has them as they are printed: `[N H] A [O I]` or `1:[N H] 2:[O I]`.
fn in_square_brackets(line: &str) -> Option<Vec<&str>> {
    let printed = line.strip_prefix("Read as ");
    let (mut rest, mut blocks) = (printed.unwrap_or(line), Vec::new());
    let may_be_bare = printed.is_some() || line.starts_with('[') && !line.contains(',');
    while !rest.is_empty() {
        let unnumbered = rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(":[");
        let (block, after) = match unnumbered.or(rest.strip_prefix('[')) {
            Some(inside) => inside.split_once(']')?,
            None if may_be_bare => rest.split_at(rest.find(' ').unwrap_or(rest.len())),
            None => return None,
        };
        let is_set_off = after.is_empty() || after.starts_with(|c| is_separator(c) || c == '[');
        (is_set_off && !block.trim().is_empty()).then_some(())?;
        blocks.push(block.trim());
        rest = after.trim_start_matches(is_separator);
    }
    (!blocks.is_empty()).then_some(blocks)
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
