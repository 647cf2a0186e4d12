//! The tokens in which racks, patterns and equations are written: tiles, blanks, sets and runs.

use crate::tiles::{Scanned, Tile, TileMask, TileSet, bit};

/// The longest rack, pattern, regex or equation that is read at all, in bytes.
pub(super) const LONGEST_TEXT: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Tile(Tile),
    /// `?`, `_` or `.`
    Any,
    /// `[EF]`, `[A-F]`, `[^AEIOU]` or `[!AEIOU]`
    Set(TileMask),
    /// `*`
    Run,
    /// A comma, semicolon or tab.
    Separator,
    Space,
}

/// Lends each token of `text`. An error is a problem and its remedy.
pub(super) fn read_tokens(
    text: &str,
    tiles: &TileSet,
    mut each: impl FnMut(Token) -> Result<(), String>,
) -> Result<(), String> {
    let mut scanned = scan(text, tiles)?;
    while let Some(next) = scanned.next() {
        each(next_token(next, &mut scanned, tiles)?)?;
    }
    Ok(())
}

/// The tiles and other characters of a text that is not too long to read.
#[inline]
pub(super) fn scan(text: &str, tiles: &TileSet) -> Result<std::vec::IntoIter<Scanned>, String> {
    match text.len() > LONGEST_TEXT {
        true => Err(format!("it is over {LONGEST_TEXT} bytes long")),
        false => Ok(tiles.scan(text).into_iter()),
    }
}

/// The token that starts with `first`.
#[inline]
pub(super) fn next_token(
    first: Scanned,
    rest: &mut impl Iterator<Item = Scanned>,
    tiles: &TileSet,
) -> Result<Token, String> {
    match first {
        Scanned::Other('[') => read_set(rest, tiles).map(Token::Set),
        other => simple_token(other, tiles),
    }
}

/// Plain tiles, with or without separators.
pub(super) fn read_tiles(text: &str, tiles: &TileSet) -> Result<Vec<Tile>, String> {
    let mut read = Vec::new();
    read_tokens(text, tiles, |token| {
        match token {
            Token::Tile(tile) => read.push(tile),
            Token::Separator | Token::Space => {}
            _ => return Err("give plain tiles, with no blank, set or *".into()),
        }
        Ok(())
    })?;
    Ok(read)
}

fn simple_token(scanned: Scanned, tiles: &TileSet) -> Result<Token, String> {
    Ok(match scanned {
        Scanned::Tile(tile) => Token::Tile(tile),
        Scanned::Other('?' | '_' | '.') => Token::Any,
        Scanned::Other('*') => Token::Run,
        Scanned::Other(',' | ';' | '\t') => Token::Separator,
        Scanned::Other(space) if space.is_whitespace() => Token::Space,
        Scanned::Other(other) => return Err(not_a_tile(other, tiles)),
    })
}

pub(crate) fn not_a_tile(character: char, tiles: &TileSet) -> String {
    let remedy = match character.is_alphabetic() {
        true => "so no word has it; leave it out, or choose another set with `tiles`",
        false => "so no word has it; leave it out",
    };
    format!("{character:?} is not a tile of the {} set, {remedy}", tiles.name())
}

/// Reads what follows a `[`.
fn read_set(
    scanned: &mut impl Iterator<Item = Scanned>,
    tiles: &TileSet,
) -> Result<TileMask, String> {
    let (mut mask, mut negated, mut last, mut range_start) = (0, false, None, None);
    loop {
        match scanned.next().ok_or("a [ is not closed; end the set with ]")? {
            Scanned::Other(']') if range_start.is_none() => break,
            Scanned::Other('^' | '!') if last.is_none() && !negated => negated = true,
            Scanned::Other('-') if last.is_some() => range_start = last,
            other => match simple_token(other, tiles) {
                Ok(Token::Tile(tile)) if range_start.is_none_or(|start| start <= tile) => {
                    mask =
                        (range_start.take().unwrap_or(tile)..=tile).fold(mask, |m, t| m | bit(t));
                    last = Some(tile);
                }
                Ok(Token::Separator | Token::Space) => {}
                Err(problem) if range_start.is_none() => return Err(problem),
                _ => {
                    return Err("a set holds tiles or ranges, as in [EF], [A-F] or [^AEIOU]".into());
                }
            },
        }
    }
    match if negated { tiles.all() & !mask } else { mask } {
        0 => Err("a set has no tile in it; write one such as [EF]".into()),
        mask => Ok(mask),
    }
}
