//! Does a regex match a word's text, whatever the case and accents it was typed with?

use itertools::Itertools;
use regex::{Regex, RegexBuilder};
use regex_syntax::ast::{self, Ast, ClassSetItem, Literal};
use unicode_normalization::UnicodeNormalization;

use super::SearchError;
use super::syntax::not_a_tile;
use crate::dictionary::Word;
use crate::tiles::{Case, Tile, TileSet};

const LONGEST_REGEX: usize = 10_000;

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
        if typed.len() > LONGEST_REGEX {
            return Err(invalid(format!("it is over {LONGEST_REGEX} bytes long")));
        }
        let text: String = typed.nfc().collect();
        let syntax = ast::parse::Parser::new().parse(&text);
        let syntax = syntax.map_err(|error| invalid(error.kind().to_string()))?;
        let Ok(folded) =
            ast::visit(&syntax, Fold { text: &text, tiles, copied: 0, out: String::new() });
        let regex = RegexBuilder::new(&folded).case_insensitive(true).build();
        let regex = regex.map_err(|error| invalid(error.to_string()))?;

        let mut needed = Vec::new();
        for letter in required_letters(&syntax) {
            let text = tiles
                .read(&letter.to_string())
                .map_or(letter.to_uppercase().collect(), |it| within_a_word(&it, tiles));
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

/// Tiles in upper case, none of them in its final form.
fn within_a_word(word: &[Tile], tiles: &TileSet) -> String {
    word.iter().map(|&tile| tiles.upper(tile)).collect()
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

/// Rewrites each letter of a regex as the tile set reads it. The regex engine's own idea of case
/// knows neither the set's folding nor Turkish I.
struct Fold<'a> {
    text: &'a str,
    tiles: &'a TileSet,
    copied: usize,
    out: String,
}

impl Fold<'_> {
    fn fold(&mut self, literal: &Literal, in_class: bool) {
        let Ok(read) = self.tiles.read(&literal.c.to_string()) else { return };
        // A tile may have another form at the end of a word, and the letter stands for both.
        let mut forms = vec![within_a_word(&read, self.tiles), self.tiles.text(&read)];
        forms.dedup();
        let mut forms = forms.iter().map(|form| regex::escape(form));
        self.out += &self.text[self.copied..literal.span.start.offset];
        self.copied = literal.span.end.offset;
        match in_class {
            true => self.out.extend(forms),
            false => self.out += &format!("(?:{})", forms.join("|")),
        }
    }
}

impl ast::Visitor for Fold<'_> {
    type Output = String;
    type Err = std::convert::Infallible;

    fn finish(self) -> Result<String, Self::Err> {
        Ok(self.out + &self.text[self.copied..])
    }

    fn visit_pre(&mut self, syntax: &Ast) -> Result<(), Self::Err> {
        if let Ast::Literal(literal) = syntax {
            self.fold(literal, false);
        }
        Ok(())
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Result<(), Self::Err> {
        if let ClassSetItem::Literal(literal) = item {
            self.fold(literal, true);
        }
        Ok(())
    }
}
