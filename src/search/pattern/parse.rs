//! Reading a pattern's text: a rack's tokens, and dashes, counts and word breaks besides.

use super::shape::{Shape, Step};
use crate::dictionary::MAX_WORD_LENGTH;
use crate::search::Span;
use crate::search::syntax::{Token, next_token, scan};
use crate::tiles::{Scanned, TileMask, TileSet};

/// An error is a problem and its remedy.
pub(super) fn read_shape(text: &str, tiles: &TileSet) -> Result<Shape, String> {
    let enumerated = spell_out_enumeration(text, tiles);
    let mut scanned = scan(enumerated.as_deref().unwrap_or(text.trim()), tiles)?.peekable();
    let mut shape = Shape::default();
    while let Some(next) = scanned.next() {
        let step = match next {
            Scanned::Other('\'' | '’') => continue,
            Scanned::Other('-') => Step::ANY,
            // A phone's keyboard turns two hyphens into a dash, and three dots into an ellipsis.
            Scanned::Other('–' | '—' | '…') => {
                return Err("a dash or an ellipsis could be several tiles; write ? for each".into());
            }
            Scanned::Other('{') => return Err(COUNTS.into()),
            _ => match next_token(next, &mut scanned, tiles)? {
                Token::Tile(tile) => Step::Tile(tile),
                Token::Any => Step::ANY,
                Token::Set(set) => Step::Set(set),
                Token::Run => Step::Gap(MAX_WORD_LENGTH),
                Token::Separator => continue,
                Token::Space if matches!(shape.steps.last(), None | Some(Step::Break)) => continue,
                Token::Space => Step::Break,
            },
        };
        if matches!(step, Step::Set(TileMask::MAX))
            && scanned.next_if_eq(&Scanned::Other('{')).is_some()
        {
            let count = read_count(&mut scanned, tiles).ok_or(COUNTS)?;
            let [fewest, most] =
                [count.min, count.max].map(|it| (it as usize).min(MAX_WORD_LENGTH + 1));
            shape.push_run(fewest, most);
        } else {
            shape.push(step);
        }
        if shape.lengths().is_empty() {
            return Err(format!("no word has more than {MAX_WORD_LENGTH} tiles"));
        }
    }
    shape.steps.pop_if(|step| matches!(step, Step::Break));
    match shape.steps.is_empty() {
        true => Err("it is empty; * fits every word".into()),
        false => Ok(shape.steps.into_iter().collect()),
    }
}

/// The pattern that a crossword's enumeration stands for: `(5,4)` is `?{5} ?{4}`. The parts of a
/// hyphenated word run together, as they do in a list.
fn spell_out_enumeration(text: &str, tiles: &TileSet) -> Option<String> {
    let text = text.trim();
    let text = text.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(text);
    let squares = |count: &str| {
        count
            .parse::<u32>()
            .ok()
            .filter(|_| tiles.read(count).is_err())
            .map(|it| format!("?{{{it}}}"))
    };
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let words: Option<Vec<String>> =
        words.map(|word| word.split('-').map(squares).collect()).collect();
    Some(words?.join(" "))
}

const COUNTS: &str = "a count follows a ?, as in ?{3} for three tiles or ?{0,2} for up to two";

/// Reads what follows a `{`.
fn read_count(scanned: &mut impl Iterator<Item = Scanned>, tiles: &TileSet) -> Option<Span> {
    let mut text = String::new();
    loop {
        match scanned.next()? {
            Scanned::Other('}') => return text.parse().ok(),
            Scanned::Other(',') => text += "..",
            Scanned::Other(other) => text.push(other),
            Scanned::Tile(digit) => text += tiles.upper(digit),
        }
    }
}
