//! A rule's regex, compiled for one tile set and run on arrangements.

use std::ops::Range;

use regex::{Regex, RegexBuilder};
use regex_automata::util::interpolate;
use regex_syntax::ParserBuilder;
use regex_syntax::hir::Hir;

use super::codes::Codes;
use super::rules::Rule;
use crate::search::word_regex::fold;
use crate::tiles::{Case, Tile, TileSet};

/// The most bytes that a rule's regex may compile to.
const LARGEST_REGEX: usize = 2 << 20;

#[derive(Clone, Debug)]
pub(super) struct RuleRegex {
    regex: Regex,
    pub syntax: Hir,
    replacement: String,
    has_groups: bool,
}

impl RuleRegex {
    /// An error is a problem and its remedy.
    pub fn new(rule: &Rule, tiles: &TileSet) -> Result<Self, String> {
        let (pattern, replacement) = rule.sides();
        let pattern = fold(pattern, tiles, Case::Lower)?;
        let syntax = ParserBuilder::new().case_insensitive(true).build().parse(&pattern);
        let regex =
            RegexBuilder::new(&pattern).case_insensitive(true).size_limit(LARGEST_REGEX).build();
        let compiled = Self {
            syntax: syntax.map_err(|error| error.to_string())?,
            regex: regex.map_err(|error| error.to_string())?,
            replacement: replacement.into(),
            has_groups: replacement.contains('$'),
        };
        // A built-in rule that writes no tile of this set is merely idle.
        if !rule.is_built_in {
            compiled.check_replacement(tiles)?;
        }
        Ok(compiled)
    }

    /// Refuses a rule that writes something that no word has.
    fn check_replacement(&self, tiles: &TileSet) -> Result<(), String> {
        let is_in_a_tile = |c: char| {
            tiles.read(&format!("{}{c}", tiles.lower(0))).is_ok()
                || tiles
                    .tiles()
                    .any(|tile| tiles.lower(tile).contains(c) || tiles.upper(tile).contains(c))
        };
        match self.replacement_with(|_, _| {}).chars().find(|&c| !is_in_a_tile(c)) {
            Some('\\') => Err("write a group as ${1}, not with a backslash".into()),
            Some(c) => {
                Err(format!("{c:?} is not a tile of the {} set, so no word has it", tiles.name()))
            }
            None => Ok(()),
        }
    }

    /// The replacement, with each group as `append` writes it.
    pub fn replacement_with(&self, append: impl FnMut(usize, &mut String)) -> String {
        let index_of =
            |name: &str| self.regex.capture_names().position(|known| known == Some(name));
        let mut text = String::new();
        interpolate::string(&self.replacement, append, index_of, &mut text);
        text
    }

    /// Lends `each` the codes that each match covers, and its replacement. A match that starts
    /// or ends inside a tile is left out.
    #[inline]
    pub fn each_match(&self, text: &Lowered, mut each: impl FnMut(Range<usize>, &str)) {
        let mut lend = |bytes, replacement: &str| {
            if let Some(codes) = text.codes_at(bytes) {
                each(codes, replacement);
            }
        };
        if !self.has_groups {
            return self
                .regex
                .find_iter(&text.text)
                .for_each(|found| lend(found.range(), &self.replacement));
        }
        for groups in self.regex.captures_iter(&text.text) {
            let mut replacement = String::new();
            groups.expand(&self.replacement, &mut replacement);
            lend(groups.get_match().range(), &replacement);
        }
    }
}

/// An arrangement as rules see it: in lower case.
#[derive(Default)]
pub(super) struct Lowered {
    text: String,
    /// Where each code starts in `text`, and where the last ends.
    bounds: Vec<usize>,
}

impl Lowered {
    #[inline]
    pub fn set(&mut self, arrangement: &[Tile], codes: &Codes) {
        self.text.clear();
        self.bounds.clear();
        self.bounds.push(0);
        for &code in arrangement {
            self.text.push_str(codes.lower(code));
            self.bounds.push(self.text.len());
        }
    }

    #[inline]
    fn codes_at(&self, bytes: Range<usize>) -> Option<Range<usize>> {
        let code_at = |byte| self.bounds.binary_search(&byte).ok();
        Some(code_at(bytes.start)?..code_at(bytes.end)?)
    }
}
