//! Reads what a user types for a phrase search: an anagram's text, and words to include.

use super::letters::MAX_ANAGRAM_TILES;
use crate::dictionary::language::lexicon;
use crate::search::SearchError;
use crate::search::blocks::is_punctuation;
use crate::tiles::{Scanned, Tile, TileError, TileSet};

/// Stands for any tile in an anagram's text.
pub(super) const BLANK: char = '_';

/// The most blanks that the text of an anagram may have.
pub const MAX_ANAGRAM_BLANKS: usize = 3;

/// The tiles of each word in `texts`. Spaces and commas part words, and other punctuation is
/// ignored.
pub(super) fn read_each(
    texts: &[impl AsRef<str>],
    tiles: &TileSet,
) -> Result<Vec<Vec<Tile>>, TileError> {
    let is_break = |c: char| c == ',' || c.is_whitespace();
    let words = texts.iter().flat_map(|text| text.as_ref().split(is_break));
    let mut words = words.map(|word| read_letters(word, tiles)).collect::<Result<Vec<_>, _>>()?;
    words.retain(|word| !word.is_empty());
    Ok(words)
}

/// The tiles of an anagram's text that the `included` words leave, and the number of blanks.
pub(super) fn letters_left(
    text: &str,
    included: &[Vec<Tile>],
    tiles: &TileSet,
) -> Result<(Vec<Tile>, usize), SearchError> {
    let invalid = |problem: String| SearchError::invalid("text", text, problem);
    let (mut left, mut blanks) = (read_letters(text, tiles)?, text.matches(BLANK).count());
    if left.is_empty() {
        return Err(invalid("it has no letters to rearrange".into()));
    }
    for word in included {
        for &tile in word {
            match left.iter().position(|&other| other == tile) {
                Some(place) => _ = left.remove(place),
                None if blanks > 0 => blanks -= 1,
                None => {
                    let (tile, word) = (tiles.upper(tile), tiles.text(word));
                    let problem = format!("it has no {tile} left for the included word {word}");
                    return Err(invalid(problem).at("include"));
                }
            }
        }
    }
    if blanks > MAX_ANAGRAM_BLANKS {
        return Err(invalid(format!(
            "each {BLANK} is a blank, and the limit is {MAX_ANAGRAM_BLANKS}; put spaces between words"
        )));
    } else if left.len() + blanks > MAX_ANAGRAM_TILES {
        return Err(invalid(format!(
            "it has {} tiles to rearrange, and the limit is {MAX_ANAGRAM_TILES}; \
             shorten it, or settle some words with `include`",
            left.len() + blanks
        )));
    }
    Ok((left, blanks))
}

/// The words of a list's spelling, such as `rock 'n' roll`, each as the codes of a lexicon.
pub(super) fn read_spelling(spelling: &str, tiles: &TileSet) -> Vec<Vec<u8>> {
    let words = spelling.split(|c: char| !c.is_alphabetic() && !"'’·".contains(c));
    words.filter_map(|word| lexicon::read(word, tiles)).filter(|it| !it.is_empty()).collect()
}

fn read_letters(text: &str, tiles: &TileSet) -> Result<Vec<Tile>, TileError> {
    let is_ignored = |c: char| match c.is_ascii() {
        true => c.is_ascii_punctuation() || c.is_whitespace(),
        false => c.is_whitespace() || is_punctuation(c.encode_utf8(&mut [0; 4])),
    };
    let read = tiles.scan(text).into_iter().filter_map(|step| match step {
        Scanned::Tile(tile) => Some(Ok(tile)),
        Scanned::Other(c) if is_ignored(c) => None,
        Scanned::Other(c) => Some(Err(tiles.not_a_tile(c, text))),
    });
    read.collect()
}
