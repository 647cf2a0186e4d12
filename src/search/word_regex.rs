//! Regexes over words, for filters and for rules.
//!
//! The regex engine knows neither a tile set's folding (`é` is E), nor its case (Turkish `I` is
//! `ı`), nor its order (`ñ` lies in `[m-o]`). So [`fold`] first rewrites each letter and range of
//! a regex as the set writes it.

use regex::{Regex, RegexBuilder};
use regex_syntax::ast::{self, Ast, ClassSetItem};
use regex_syntax::hir;
use unicode_normalization::UnicodeNormalization;

use super::SearchError;
use super::syntax::{LONGEST_TEXT, not_a_tile};
use crate::dictionary::Word;
use crate::tiles::{Case, Tile, TileSet};

/// A regex over words as their tiles in upper case.
#[derive(Clone)]
pub(super) struct WordRegex {
    regex: Regex,
    /// Tiles that every match holds.
    pub needed: Vec<Tile>,
}

impl WordRegex {
    pub fn new(typed: &str, tiles: &TileSet) -> Result<Self, SearchError> {
        let invalid = |problem: String| SearchError::invalid("regex", typed, problem);
        let folder = Folder { tiles, case: Case::Upper };
        let (text, syntax) = folder.parse(typed).map_err(invalid)?;
        let regex =
            RegexBuilder::new(&folder.rewrite(&text, &syntax)).case_insensitive(true).build();
        let regex = regex.map_err(|error| invalid(error.to_string()))?;

        let mut needed = Vec::new();
        for letter in required_letters(&syntax) {
            let text = fold_text(&letter.to_string(), tiles, Case::Upper).to_uppercase();
            let mut holders = tiles.tiles().filter(|&tile| tiles.upper(tile).contains(&text));
            match (holders.next(), holders.next()) {
                (None, _) if text.chars().count() == 1 => {
                    return Err(invalid(not_a_tile(letter, tiles)));
                }
                (Some(tile), None) if tiles.upper(tile) == text => needed.push(tile),
                _ => {}
            }
        }
        Ok(Self { regex, needed })
    }

    /// `text` is scratch space.
    pub fn matches(&self, word: &Word, text: &mut String) -> bool {
        text.clear();
        word.set.write(word.tiles, Case::Upper, text);
        self.regex.is_match(text)
    }
}

/// Rewrites a regex to match tiles that are written in `case`. Its groups, and any character that
/// is no tile, stay as they are. The result is to be compiled ignoring case, and can then fail
/// only by its size. An error is the problem with the regex as it was typed.
pub(crate) fn fold(typed: &str, tiles: &TileSet, case: Case) -> Result<String, String> {
    let folder = Folder { tiles, case };
    folder.parse(typed).map(|(text, syntax)| folder.rewrite(&text, &syntax))
}

/// Plain text, with each letter as the set writes it within a word.
pub(crate) fn fold_text(text: &str, tiles: &TileSet, case: Case) -> String {
    let folder = Folder { tiles, case };
    let letter = |c: char| folder.read(c).map_or(c.to_string(), |word| folder.within_a_word(&word));
    text.nfc().map(letter).collect()
}

/// The characters written outside any choice, class or repetition.
fn required_letters(syntax: &Ast) -> Vec<char> {
    match syntax {
        Ast::Literal(literal) => vec![literal.c],
        Ast::Group(group) => required_letters(&group.ast),
        Ast::Concat(concat) => concat.asts.iter().flat_map(required_letters).collect(),
        _ => Vec::new(),
    }
}

/// Writes letters as a tile set does, in one case.
#[derive(Clone, Copy)]
struct Folder<'a> {
    tiles: &'a TileSet,
    case: Case,
}

impl Folder<'_> {
    /// A valid regex's text and syntax tree.
    fn parse(self, typed: &str) -> Result<(String, Ast), String> {
        if typed.len() > LONGEST_TEXT {
            return Err(format!("it is over {LONGEST_TEXT} bytes long"));
        }
        let mut text: String = typed.nfc().collect();
        let syntax = loop {
            let error = match ast::parse::Parser::new().parse(&text) {
                Ok(syntax) => break syntax,
                Err(error) => error,
            };
            // The parser refuses `[ñ-p]`, which is in order in Spanish but not in Unicode.
            let place = error.span().start.offset..error.span().end.offset;
            let letters = match (error.kind(), &text[place.clone()].chars().collect::<Vec<_>>()[..])
            {
                (ast::ErrorKind::ClassRangeInvalid, &[first, '-', last]) => self.range(first, last),
                _ => None,
            };
            text.replace_range(place, &letters.ok_or_else(|| error.kind().to_string())?);
        };
        match hir::translate::Translator::new().translate(&text, &syntax) {
            Ok(_) => Ok((text, syntax)),
            Err(error) => Err(match error.kind() {
                hir::ErrorKind::UnicodePropertyNotFound
                | hir::ErrorKind::UnicodePropertyValueNotFound => format!(
                    "{} is unknown; name a script or a general category, as in \\p{{Latin}} or \\p{{L}}",
                    &text[error.span().start.offset..error.span().end.offset]
                ),
                kind => kind.to_string(),
            }),
        }
    }

    fn rewrite(self, text: &str, syntax: &Ast) -> String {
        let Ok(folded) =
            ast::visit(syntax, Rewriter { folder: self, text, copied: 0, out: String::new() });
        folded
    }

    fn read(self, letter: char) -> Option<Vec<Tile>> {
        self.tiles.read(letter.encode_utf8(&mut [0; 4])).ok()
    }

    /// Tiles as text, none of them in its final form.
    fn within_a_word(self, word: &[Tile]) -> String {
        let written = |&tile: &Tile| match self.case {
            Case::Lower => self.tiles.lower(tile),
            Case::Upper | Case::Capitalised => self.tiles.upper(tile),
        };
        word.iter().map(written).collect()
    }

    /// Tiles as a regex matches them within a word, and at its end if that differs.
    fn forms(self, word: &[Tile]) -> Vec<String> {
        let mut at_the_end = String::new();
        self.tiles.write(word, self.case, &mut at_the_end);
        let mut forms = vec![regex::escape(&self.within_a_word(word)), regex::escape(&at_the_end)];
        forms.dedup();
        forms
    }

    /// The letters of a range in the order of the alphabet, for a class. `None` if its ends are
    /// not letters in that order.
    fn range(self, first: char, last: char) -> Option<String> {
        let tile = |letter| self.read(letter).filter(|read| read.len() == 1).map(|read| read[0]);
        // `[p-v]` has its meaning in Polish too, which has no V.
        let is_latin = first.is_ascii_alphabetic() && last.is_ascii_alphabetic() && first <= last;
        let typed = if is_latin { (first..=last).collect() } else { vec![first, last] };
        let ends = match is_latin {
            true => {
                typed.iter().find_map(|&c| tile(c))?..=typed.iter().rev().find_map(|&c| tile(c))?
            }
            false => tile(first)?..=tile(last)?,
        };
        let others = typed.iter().filter(|&&c| tile(c).is_none());
        let others = others.map(|c| regex::escape(&c.to_string()));
        let letters = ends.clone().filter(|&tile| self.tiles.upper(tile).chars().count() == 1);
        (!ends.is_empty())
            .then(|| letters.flat_map(|tile| self.forms(&[tile])).chain(others).collect())
    }
}

/// Copies a regex's text, with its letters and ranges replaced.
struct Rewriter<'a> {
    folder: Folder<'a>,
    text: &'a str,
    copied: usize,
    out: String,
}

impl Rewriter<'_> {
    fn replace(&mut self, span: &ast::Span, replacement: Option<String>) {
        if let Some(replacement) = replacement {
            self.out.extend([&self.text[self.copied..span.start.offset], &replacement]);
            self.copied = span.end.offset;
        }
    }

    fn forms(&self, letter: char) -> Option<Vec<String>> {
        self.folder.read(letter).map(|word| self.folder.forms(&word))
    }
}

impl ast::Visitor for Rewriter<'_> {
    type Output = String;
    type Err = std::convert::Infallible;

    fn finish(self) -> Result<String, Self::Err> {
        Ok(self.out + &self.text[self.copied..])
    }

    fn visit_pre(&mut self, syntax: &Ast) -> Result<(), Self::Err> {
        if let Ast::Literal(literal) = syntax {
            let group = self.forms(literal.c).map(|forms| format!("(?:{})", forms.join("|")));
            self.replace(&literal.span, group);
        }
        Ok(())
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Result<(), Self::Err> {
        let letters = match item {
            ClassSetItem::Literal(literal) => self.forms(literal.c).map(|forms| forms.concat()),
            ClassSetItem::Range(range) => self.folder.range(range.start.c, range.end.c),
            _ => None,
        };
        self.replace(item.span(), letters);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tiles of a set that a regex matches whole, which must not depend on their case.
    fn matched(set: &str, typed: &str) -> String {
        let tiles = TileSet::named(set).unwrap();
        let [upper, lower] = [Case::Upper, Case::Lower].map(|case| {
            let folded = format!("^(?:{})$", fold(typed, &tiles, case).unwrap());
            let regex = RegexBuilder::new(&folded).case_insensitive(true).build().unwrap();
            let text = |tile| Folder { tiles: &tiles, case }.within_a_word(&[tile]);
            tiles.text(&Vec::from_iter(tiles.tiles().filter(|&tile| regex.is_match(&text(tile)))))
        });
        assert_eq!(upper, lower, "{typed}");
        upper
    }

    #[test]
    fn letters_and_ranges_are_the_tile_sets() {
        for (set, typed, wanted) in [
            ("turkish", "I", "I"),
            ("turkish", "i", "İ"),
            ("turkish", "[h-j]", "HIİJ"),
            ("turkish", "[H-I]", "HI"),
            ("turkish", "[ç-e]", "ÇDE"),
            ("turkish", "[^a-v]", "YZ"),
            ("spanish", "[m-o]", "MNÑO"),
            ("polish", "[s-v]", "SŚTU"),
            ("catalan", "[p-r]u?", "PQUR"),
            ("english", "é|[à-c]", "ABCE"),
            ("english", r"[\p{Latin}&&[^b-y]]", "AZ"),
            ("english", r"[\p{Lu}--[c-z]]", "AB"),
        ] {
            assert_eq!(matched(set, typed), wanted, "{typed} in {set}");
        }
    }

    #[test]
    fn errors_show_only_what_was_typed() {
        let problem = |typed| fold(typed, &TileSet::english(), Case::Upper).unwrap_err();
        assert!(problem(r"a\p{Elvish}").starts_with(r"\p{Elvish} is unknown"));
        assert!(problem("[z-a]").contains("invalid character class range"));
        assert_eq!(problem("(a"), "unclosed group");
    }
}
