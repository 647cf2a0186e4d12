//! A spelling rule as it is written: `REGEX=>TEXT`, with a name and a cost if it has them.
//!
//! A rule rewrites any one or more of its matches in the lower-cased arrangement. Rules do not
//! chain. The regex is compiled when the rule meets a tile set, in `rule_regex.rs`.

use std::fmt;

use regex_automata::util::interpolate;
use regex_syntax::hir::{Hir, HirKind};

use super::BlocksError;
use super::limits::MOST_RULES;
use super::lines::read_lines;

const LOOSE_RULES: &str = include_str!("../../../dictionaries/blocks/loose-rules.txt");

/// The most bytes that a rule may have.
const LONGEST_RULE: usize = 1000;

/// The cost of a rule that states none.
const USUAL_COST: u8 = 3;

/// A spelling rule, `REGEX=>TEXT`, by which an arrangement that is no word is read as one.
///
/// The regex ignores case, and reads letters as the tile set does. In the text, `${1}` or
/// `${name}` stands for a group.
///
/// ```
/// use spellable::Rule;
///
/// assert_eq!(Rule::parse("ph => f")?.as_str(), "ph=>f");
/// assert!(Rule::parse("(p)l$=>$1le").is_err()); // That names a group `1le`.
///
/// let rules = Rule::parse_all("f=>ph  # PH written F (cost 1)")?;
/// assert_eq!((rules[0].name(), rules[0].cost()), ("PH written F", 1));
/// # Ok::<(), spellable::search::blocks::BlocksError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rule {
    text: String,
    name: String,
    cost: u8,
    pub(super) is_built_in: bool,
}

impl Rule {
    /// Reads one rule.
    pub fn parse(text: &str) -> Result<Self, BlocksError> {
        Self::read(text).map_err(|problem| BlocksError::invalid("rule", text, problem))
    }

    /// Reads a file's text: one rule a line, apart from empty lines and `#` comments. A comment
    /// after a rule is its name, and may end in its cost: `(cost 2)`.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, BlocksError> {
        let mut rules = Vec::new();
        read_lines(text, |line| {
            if rules.len() == MOST_RULES {
                return Err(BlocksError::TooManyRules);
            }
            let commented = line.rsplit_once(" #").filter(|(rule, _)| rule.contains("=>"));
            let (rule, comment) = commented.unwrap_or((line, ""));
            rules.push(Self::parse(rule)?.with_comment(comment.trim()));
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

    /// What it does, in plain words such as `final E dropped`. A rule that has no name, and is
    /// more than one text for another, gives its `REGEX=>TEXT`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How much harder it makes a word to read, from 1 to 9.
    pub fn cost(&self) -> u8 {
        self.cost
    }

    /// Its regex and its text.
    pub(super) fn sides(&self) -> (&str, &str) {
        self.text.rsplit_once("=>").unwrap_or_default()
    }

    fn read(typed: &str) -> Result<Self, String> {
        if typed.len() > LONGEST_RULE {
            return Err(format!("the limit is {LONGEST_RULE} bytes"));
        }
        let (pattern, replacement) = typed
            .rsplit_once("=>")
            .ok_or("write it as REGEX=>TEXT, such as 'ph=>f', in quotes on a command line")?;
        if pattern.contains("=>") {
            return Err("it has a second =>; give each rule a `rule` or a line of its own".into());
        }
        let (pattern, replacement) = (pattern.trim(), replacement.trim());
        check_groups(pattern, replacement)?;
        let text = format!("{pattern}=>{replacement}");
        let is_plain = |side: &str| !side.is_empty() && side.chars().all(char::is_alphanumeric);
        let name = match is_plain(pattern) && is_plain(replacement) {
            true => format!("{} written {}", replacement.to_uppercase(), pattern.to_uppercase()),
            false => text.clone(),
        };
        Ok(Self { text, name, cost: USUAL_COST, is_built_in: false })
    }

    fn with_comment(self, comment: &str) -> Self {
        let priced = comment.strip_suffix(')').and_then(|rest| rest.rsplit_once("(cost "));
        let priced = priced.and_then(|(name, cost)| Some((name.trim(), cost.parse().ok()?)));
        let (name, cost): (_, u8) = priced.unwrap_or((comment, self.cost));
        let name = if name.is_empty() { self.name } else { name.into() };
        Self { name, cost: cost.clamp(1, 9), ..self }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Refuses a regex that is wrong, and a text that names a group which the regex does not have.
fn check_groups(pattern: &str, replacement: &str) -> Result<(), String> {
    fn has_group(syntax: &Hir, name: &str) -> bool {
        matches!(syntax.kind(), HirKind::Capture(group) if group.name.as_deref() == Some(name))
            || syntax.kind().subs().iter().any(|part| has_group(part, name))
    }
    let syntax = regex_syntax::parse(pattern).map_err(|error| match error {
        regex_syntax::Error::Parse(error) => error.kind().to_string(),
        regex_syntax::Error::Translate(error) => error.kind().to_string(),
        other => other.to_string(),
    })?;
    let (groups, mut highest) = (syntax.properties().explicit_captures_len(), 0);
    let index_of = |name: &str| Some(if has_group(&syntax, name) { 0 } else { usize::MAX });
    let note = |group: usize, _: &mut String| highest = highest.max(group);
    interpolate::string(replacement, note, index_of, &mut String::new());
    match highest <= groups {
        true => Ok(()),
        false => Err("the text names a group that the regex does not have; \
                      write ${1}e, since $1e names a group called 1e"
            .into()),
    }
}
