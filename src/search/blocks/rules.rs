//! What may an arrangement be read as?
//!
//! A rule rewrites any one or more of its matches in the lower-cased arrangement. Rules do not
//! chain. This file runs a rule forwards, which is its definition.

use std::fmt;
use std::ops::Range;

use regex::{Regex, RegexBuilder};
use regex_automata::util::interpolate;
use regex_syntax::ParserBuilder;
use regex_syntax::hir::Hir;

use super::BlocksError;
use super::codes::Codes;
use super::lines::read_lines;
use crate::tiles::{Tile, TileSet};

const LOOSE_RULES: &str = include_str!("../../../dictionaries/blocks/loose-rules.txt");

/// The most rules that one search may use.
pub(super) const MOST_RULES: usize = 1000;

/// The most bytes that a rule may have.
const LONGEST_RULE: usize = 1000;

/// The most bytes that a rule's regex may compile to.
const LARGEST_REGEX: usize = 2 << 20;

/// A spelling rule, `REGEX=>TEXT`, by which an arrangement that is no word is read as one.
///
/// The regex ignores case. In the text, `${1}` or `${name}` stands for a group.
///
/// ```
/// use spellable::Rule;
///
/// assert_eq!(Rule::parse("ph => f")?.as_str(), "ph=>f");
/// assert!(Rule::parse("(p)l$=>$1le").is_err()); // That names a group `1le`.
/// # Ok::<(), spellable::search::blocks::BlocksError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rule {
    text: String,
    regex: Regex,
    pub(super) syntax: Hir,
    replacement: String,
    has_groups: bool,
    is_built_in: bool,
}

impl Rule {
    /// Reads one rule.
    pub fn parse(text: &str) -> Result<Self, BlocksError> {
        Self::read(text).map_err(|problem| BlocksError::invalid("rule", text, problem))
    }

    /// Reads a file's text: one rule a line, apart from empty lines and `#` comments.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, BlocksError> {
        let mut rules = Vec::new();
        read_lines(text, |line| {
            if rules.len() == MOST_RULES {
                return Err(BlocksError::TooManyRules);
            }
            let comment = line.rfind(" #").filter(|&start| line[..start].contains("=>"));
            rules.push(Self::parse(&line[..comment.unwrap_or(line.len())])?);
            Ok(())
        })?;
        if rules.is_empty() { Err(BlocksError::NoRules) } else { Ok(rules) }
    }

    /// The built-in rules for loose English spellings, such as NOVL and MISTIC.
    pub fn loose() -> Vec<Self> {
        let rules = Self::parse_all(LOOSE_RULES).expect("the built-in rules are valid");
        rules.into_iter().map(|rule| Self { is_built_in: true, ..rule }).collect()
    }

    /// The rule as `REGEX=>TEXT`.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    fn read(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST_RULE {
            return Err(format!("the limit is {LONGEST_RULE} bytes"));
        }
        let (pattern, replacement) = text
            .rsplit_once("=>")
            .ok_or("write it as REGEX=>TEXT, such as 'ph=>f', in quotes on a command line")?;
        if pattern.contains("=>") {
            return Err("it has a second =>; give each rule a --rule or a line of its own".into());
        }
        let (pattern, replacement) = (pattern.trim(), replacement.trim());
        let syntax = ParserBuilder::new().case_insensitive(true).build().parse(pattern);
        let syntax = syntax.map_err(|error| error.to_string())?;
        let regex =
            RegexBuilder::new(pattern).case_insensitive(true).size_limit(LARGEST_REGEX).build();
        let mut rule = Self {
            text: format!("{pattern}=>{replacement}"),
            regex: regex.map_err(|error| error.to_string())?,
            syntax,
            replacement: replacement.into(),
            has_groups: false,
            is_built_in: false,
        };
        let mut groups = Vec::new();
        rule.replacement_with(|group, _| groups.push(group));
        if groups.iter().any(|&group| group >= rule.regex.captures_len()) {
            return Err("the text names a group that the regex does not have; \
                        write ${1}e, since $1e names a group called 1e"
                .into());
        }
        rule.has_groups = rule.replacement.contains('$');
        Ok(rule)
    }

    /// The replacement, with each group as `append` writes it. An unknown name is `usize::MAX`.
    pub(super) fn replacement_with(&self, append: impl FnMut(usize, &mut String)) -> String {
        let index_of =
            |name: &str| self.regex.capture_names().position(|known| known == Some(name));
        let mut text = String::new();
        interpolate::string(
            &self.replacement,
            append,
            |name| index_of(name).or(Some(usize::MAX)),
            &mut text,
        );
        text
    }

    /// Refuses a rule that writes something that no word has. A built-in rule is merely idle then.
    pub(super) fn check(&self, tiles: &TileSet) -> Result<(), BlocksError> {
        let is_in_a_tile = |c: char| {
            tiles.read(&format!("{}{c}", tiles.lower(0))).is_ok()
                || tiles
                    .tiles()
                    .any(|tile| tiles.lower(tile).contains(c) || tiles.upper(tile).contains(c))
        };
        let problem = match self.replacement_with(|_, _| {}).chars().find(|&c| !is_in_a_tile(c)) {
            Some('\\') => "write a group as ${1}, not with a backslash".into(),
            Some(c) if !self.is_built_in => {
                format!("{c:?} is not a tile of the {} set, so no word has it", tiles.name())
            }
            _ => return Ok(()),
        };
        Err(BlocksError::invalid("rule", &self.text, problem))
    }

    /// Lends `each` the codes that each match covers, and its replacement. A match that starts
    /// or ends inside a tile is left out.
    #[inline]
    pub(super) fn each_match(&self, text: &Lowered, mut each: impl FnMut(Range<usize>, &str)) {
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

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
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
