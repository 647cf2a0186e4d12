//! Splits one typed block into the text of each face.
//!
//! A block is written run together (`NHLW`, `HIMN(QU)U`), with separators (`A,B,QU`), or joined
//! by one punctuation mark (`N-H-L-W`). Punctuation can also be painted on a block, and a run of
//! letters can be one face, so a block that could be meant in two ways is refused.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::lines::{is_separator, unquoted};
use crate::tiles::TileSet;

/// The most faces that one block may have.
pub(super) const MOST_FACES: usize = 256;

/// Marks that people put between faces, and that may also be faces.
pub(super) const JOINERS: [char; 9] = ['-', '/', '|', '.', '+', '\\', '_', '–', '—'];

/// The text of each face of a block that stands alone.
pub(crate) fn split<'t>(typed: &'t str, tiles: &TileSet) -> Result<Vec<&'t str>, String> {
    split_joined(typed, None, tiles)
}

/// The same, in a set whose other blocks have shown that `joiner` stands between faces.
pub(super) fn split_joined<'t>(
    typed: &'t str,
    joiner: Option<char>,
    tiles: &TileSet,
) -> Result<Vec<&'t str>, String> {
    let typed = unquoted(typed.trim_matches(is_separator));
    for mark in JOINERS {
        let Some(cells) = joined_by(mark, typed) else { continue };
        if joiner == Some(mark) || is_surely_joined(mark, typed) {
            return faces_of_cells(&cells, tiles);
        }
        if is_likely_joined(mark, typed, tiles) {
            let (parted, together) = (cells.join(","), cells.concat());
            return Err(format!(
                "is {mark} a face? If so, put it last, as in {together}{mark}; \
                 if not, write {together}, or {parted} for two faces"
            ));
        }
    }
    if !typed.contains(is_separator) {
        return Ok(run_together(typed, tiles));
    }
    let is_spaced = |cell: &&str| cell.trim().contains(char::is_whitespace);
    let mut spaced = typed.split([',', ';']).filter(is_spaced).flat_map(str::split_whitespace);
    if let Some(cell) = spaced.find(|cell| is_long(unquoted(cell), tiles)) {
        return Err(format!(
            "is {cell:?} one face? If so, write ({cell}); if not, give each block a line of its \
             own, and start a title with #"
        ));
    }
    let cells = typed.split(is_separator).map(unquoted).filter(|cell| !cell.is_empty());
    faces_of_cells(&cells.collect_vec(), tiles)
}

/// A block as it could be typed, so that it reads back as these faces in any set.
pub(crate) fn write_block(faces: &[impl AsRef<str>], tiles: &TileSet) -> String {
    let faces = faces.iter().map(AsRef::as_ref).collect_vec();
    let bracketed = |face: &&str| match run_together(face, tiles).len() {
        1 if !face.starts_with(JOINERS) || faces.last() == Some(face) => face.to_string(),
        _ => format!("({face})"),
    };
    let usual: String = faces.iter().map(bracketed).collect();
    match split(&usual, tiles) {
        Ok(read) if read == faces && !usual.starts_with(['#', '[']) => usual,
        _ => faces.iter().map(|face| format!("({face})")).collect(),
    }
}

/// The cells between the marks, if `typed` has nothing else between its faces.
pub(super) fn joined_by(mark: char, typed: &str) -> Option<Vec<&str>> {
    // A table's row is framed by bars, and initials end in a full stop.
    let inside = match mark {
        '|' | '.' if typed.matches(mark).count() > 1 => typed.trim_matches(mark),
        _ => typed,
    };
    let cells = inside.split(mark).map(str::trim).collect_vec();
    let is_cell = |cell: &&str| {
        let is_cut_in_brackets = cell.ends_with('(') || cell.starts_with(')');
        !cell.is_empty() && !cell.contains(is_separator) && !is_cut_in_brackets
    };
    (inside.contains(mark) || inside != typed)
        .then_some(cells)
        .filter(|all| all.iter().all(is_cell))
}

/// Nobody paints the same mark on a block twice, with other faces around each.
pub(super) fn is_surely_joined(mark: char, typed: &str) -> bool {
    typed.matches(mark).count() > 1 && joined_by(mark, typed).is_some()
}

/// Whether a mark that stands once, as in `O-I` or `QU/X`, may well be meant as a separator.
pub(super) fn is_likely_joined(mark: char, typed: &str, tiles: &TileSet) -> bool {
    let is_one_face = |cell: &&str| run_together(cell, tiles).len() == 1;
    let is_letters = |cell: &&str| cell.chars().all(char::is_alphabetic);
    joined_by(mark, typed).is_some_and(|cells| {
        cells.iter().all(is_one_face) || matches!(mark, '/' | '|') && cells.iter().all(is_letters)
    })
}

/// Whether a cell has more in it than a face such as QU or 100.
pub(super) fn is_long(cell: &str, tiles: &TileSet) -> bool {
    let is_number = cell.len() <= 4 && cell.bytes().all(|byte| byte.is_ascii_digit());
    run_together(cell, tiles).len() > 2 && !is_number
}

/// One face a cell. A long cell may be several faces, as in `HIMNU,QU`, so it is taken for one
/// only among other words (`JOY,LOVE`) or as a syllable among other faces (`S,ED,ING`).
fn faces_of_cells<'t>(cells: &[&'t str], tiles: &TileSet) -> Result<Vec<&'t str>, String> {
    let has_vowel = |cell: &str| {
        let is_vowel = |&tile: &u8| tiles.vowels() >> tile & 1 == 1 || tiles.lower(tile) == "y";
        tiles.read(cell).is_ok_and(|read| read.iter().any(is_vowel))
    };
    let mut lettered = cells.iter().filter(|cell| cell.starts_with(char::is_alphabetic));
    let are_words = lettered.clone().count() > 1 && lettered.all(|cell| is_long(cell, tiles));
    let face_of = |&cell: &&'t str| {
        let pieces = run_together(cell, tiles);
        let is_label = cell == cells[0] && is_label_for(cell, &cells[1..].concat());
        let is_syllable = pieces.len() == 3 && cells.len() > 2 && !is_label;
        match pieces[..] {
            [face] => Ok(face),
            _ if cell.contains(['(', ')', '[', ']']) => {
                Err("brackets hold one face, as in HIMN(QU)U; leave out the commas and spaces"
                    .into())
            }
            _ if !is_long(cell, tiles) || (are_words || is_syllable) && has_vowel(cell) => Ok(cell),
            _ => Err(format!(
                "is {cell:?} one face? If so, write ({cell}); if not, write {}, \
                 and give each block a line of its own",
                pieces.join(",")
            )),
        }
    };
    cells.iter().take(MOST_FACES + 1).map(face_of).collect()
}

/// Whether a cell is a word in lower case, such as `Red`, in front of faces in capitals.
pub(super) fn is_label_for(cell: &str, faces: &str) -> bool {
    let count = |text: &str, case: fn(char) -> bool| text.matches(case).count();
    count(cell, char::is_lowercase) > 1
        && count(faces, char::is_uppercase) > count(faces, char::is_lowercase)
}

/// One face a character, except for brackets, a tile of several characters, and the `Qu` of dice.
pub(super) fn run_together<'t>(mut typed: &'t str, tiles: &TileSet) -> Vec<&'t str> {
    let longest_tile =
        tiles.tiles().map(|tile| tiles.upper(tile).chars().count()).max().unwrap_or(1);
    let is_in_capitals = !typed.replace("Qu", "").contains(char::is_lowercase);
    let mut faces = Vec::new();
    while !typed.is_empty() && faces.len() <= MOST_FACES {
        let (face, rest) = bracketed(typed).unwrap_or_else(|| {
            let ends = typed.grapheme_indices(true).map(|(start, grapheme)| start + grapheme.len());
            let is_one_tile = |end: usize| tiles.read(&typed[..end]).is_ok_and(|it| it.len() == 1);
            let longest = |best, end| if is_one_tile(end) { end } else { best };
            match is_in_capitals && typed.starts_with("Qu") {
                true => typed.split_at(2),
                false => typed.split_at(ends.take(longest_tile).reduce(longest).unwrap_or(0)),
            }
        });
        faces.push(face);
        typed = rest;
    }
    faces
}

/// What stands in the brackets that a text starts with, and what follows them.
fn bracketed(typed: &str) -> Option<(&str, &str)> {
    if let Some(inside) = typed.strip_prefix('[') {
        let is_face = |face: &str| !face.is_empty() && face.chars().all(char::is_alphanumeric);
        return inside.split_once(']').filter(|(face, _)| is_face(face));
    }
    let inside = typed.strip_prefix('(')?;
    // The first character is part of the face even if it is a bracket.
    let first = inside.chars().next()?.len_utf8();
    let end = first + inside[first..].find(')')?;
    Some((&inside[..end], &inside[end + 1..]))
}
