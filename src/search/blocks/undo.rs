//! Lists the runs of codes that a rule can match, and what it writes in their place.
//!
//! Where that is a short list, the rule can be run backwards from the words. The list may hold
//! too much, since the real regex has the last word, but it must not lack anything.

use std::ops::Range;

use itertools::Itertools;
use regex_syntax::hir::{Class, Hir, HirKind, Look, Repetition};

use super::codes::Codes;
use super::rule_regex::RuleRegex;
use crate::tiles::Tile;

/// The longest list that is worth running backwards.
const MOST_UNDOS: usize = 4096;

/// The most literals to make on the way to one list.
const MOST_STEPS: usize = 50 * MOST_UNDOS;

/// One way in which a rule may have changed an arrangement.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Undo {
    /// What the blocks show.
    pub shown: Vec<Tile>,
    /// What the word has instead.
    pub written: Vec<Tile>,
    /// `written` as the rule spells it.
    pub replacement: String,
    pub only_at_start: bool,
    pub only_at_end: bool,
}

/// All that a rule can do on one set of blocks.
#[derive(Clone, Debug)]
pub(super) struct UndoList {
    pub undos: Vec<Undo>,
    /// By code, whether a match might run on from it into the next. `None` if matches may also
    /// compete for one place, or depend on more of their surroundings than `^` and `$`.
    runs_on: Option<Vec<bool>>,
}

impl UndoList {
    /// Whether the regex is sure to match the text of an undo that comes after `before`. It fails
    /// to only if an earlier match runs into that place, or if it prefers another match there.
    #[inline]
    pub fn is_sure_after(&self, before: &[Tile]) -> bool {
        self.runs_on
            .as_ref()
            .is_some_and(|runs_on| before.last().is_none_or(|&code| !runs_on[usize::from(code)]))
    }

    /// The list for blocks that have the codes `held` and show at most `most_codes` at once, or
    /// `None` if it would be too long.
    pub fn new(rule: &RuleRegex, codes: &Codes, held: &[Tile], most_codes: usize) -> Option<Self> {
        let texts = held.iter().map(|&code| codes.lower(code));
        let mut expander = Expander {
            characters: texts.clone().flat_map(str::chars).unique().collect(),
            longest: most_codes * texts.map(|text| text.chars().count()).max().unwrap_or(0),
            steps: 0,
        };
        let literals = expander.extend(vec![Literal::default()], &rule.syntax)?;
        let mut undos = Vec::new();
        for literal in &literals {
            let replacement = rule.replacement_with(|group, text| {
                let latest = literal.groups.iter().rfind(|(index, _)| *index == group);
                text.extend(latest.map_or(&[][..], |(_, range)| &literal.text[range.clone()]));
            });
            let Ok(written) = codes.tiles.read(&replacement) else {
                continue;
            };
            // "ch" is one tile or two, so a text may be several runs of codes.
            let text: String = literal.text.iter().collect();
            let mut runs = vec![(Vec::new(), text.as_str())];
            while let Some((shown, rest)) = runs.pop() {
                expander.step()?;
                runs.extend(held.iter().filter_map(|&code| {
                    let rest = rest.strip_prefix(codes.lower(code))?;
                    Some(([&shown[..], &[code]].concat(), rest))
                }));
                if rest.is_empty() && shown != written && shown.len() <= most_codes {
                    let Literal { only_at_start, only_at_end, .. } = *literal;
                    let (written, replacement) = (written.clone(), replacement.clone());
                    undos.push(Undo { shown, written, replacement, only_at_start, only_at_end });
                }
            }
        }
        let runs_on = runs_on(rule, &literals, codes);
        (undos.len() <= MOST_UNDOS)
            .then(|| Self { undos: undos.into_iter().unique().collect(), runs_on })
    }
}

fn runs_on(rule: &RuleRegex, literals: &[Literal], codes: &Codes) -> Option<Vec<bool>> {
    let other_looks = rule.syntax.properties().look_set().remove(Look::Start).remove(Look::End);
    let texts = literals.iter().map(|literal| &literal.text[..]).sorted().collect_vec();
    let compete = texts.iter().tuple_windows().any(|(shorter, longer)| longer.starts_with(shorter));
    let inner = texts.iter().map(|text| Some(text.split_last()?.1)).collect::<Option<Vec<_>>>()?;
    let inner = inner.into_iter().flatten().copied().unique().collect_vec();
    let runs_on = (0..codes.count()).map(|code| codes.lower(code as Tile).ends_with(&inner[..]));
    (other_looks.is_empty() && !compete).then(|| runs_on.collect())
}

/// A text that the regex, or its first part, can match.
#[derive(Clone, Default)]
struct Literal {
    text: Vec<char>,
    /// The groups that have closed, with their places in `text`.
    groups: Vec<(usize, Range<usize>)>,
    /// Where the groups that are still open began.
    open: Vec<usize>,
    only_at_start: bool,
    only_at_end: bool,
}

struct Expander {
    /// The characters on the blocks. A literal with any other matches no arrangement.
    characters: Vec<char>,
    /// The most characters in an arrangement.
    longest: usize,
    steps: usize,
}

impl Expander {
    fn step(&mut self) -> Option<()> {
        self.steps += 1;
        (self.steps <= MOST_STEPS).then_some(())
    }

    /// Each of `literals` followed by each text that `regex` matches.
    fn extend(&mut self, mut literals: Vec<Literal>, regex: &Hir) -> Option<Vec<Literal>> {
        self.steps += literals.len();
        self.step()?;
        match regex.kind() {
            HirKind::Literal(bytes) => {
                for character in std::str::from_utf8(&bytes.0).ok()?.chars() {
                    literals = self.append(&literals, |c| c == character)?;
                }
            }
            HirKind::Class(class) => {
                let class = match class {
                    Class::Unicode(class) => class.clone(),
                    Class::Bytes(class) => class.to_unicode_class()?,
                };
                let holds =
                    |c| class.iter().any(|range| (range.start()..=range.end()).contains(&c));
                literals = self.append(&literals, holds)?;
            }
            HirKind::Look(Look::Start) => {
                literals.retain(|literal| literal.text.is_empty());
                literals.iter_mut().for_each(|literal| literal.only_at_start = true);
            }
            HirKind::Look(Look::End) => {
                literals.iter_mut().for_each(|literal| literal.only_at_end = true)
            }
            HirKind::Look(_) | HirKind::Empty => {}
            HirKind::Capture(group) => {
                literals.iter_mut().for_each(|literal| literal.open.push(literal.text.len()));
                literals = self.extend(literals, &group.sub)?;
                for literal in &mut literals {
                    literal
                        .groups
                        .push((group.index as usize, literal.open.pop()?..literal.text.len()));
                }
            }
            HirKind::Concat(parts) => {
                literals = parts
                    .iter()
                    .try_fold(literals, |literals, part| self.extend(literals, part))?;
            }
            HirKind::Alternation(choices) => {
                let each = choices.iter().map(|choice| self.extend(literals.clone(), choice));
                literals = each.collect::<Option<Vec<_>>>()?.concat();
            }
            HirKind::Repetition(repetition) => literals = self.repeat(literals, repetition)?,
        }
        (literals.len() <= MOST_UNDOS).then_some(literals)
    }

    fn append(
        &self,
        literals: &[Literal],
        is_wanted: impl Fn(char) -> bool,
    ) -> Option<Vec<Literal>> {
        let characters = self.characters.iter().filter(|&&c| is_wanted(c)).collect_vec();
        let growing = literals
            .iter()
            .filter(|literal| !literal.only_at_end && literal.text.len() < self.longest);
        let longer = growing.cartesian_product(characters).map(|(literal, &character)| {
            let mut literal = literal.clone();
            literal.text.push(character);
            literal
        });
        Some(longer.take(MOST_UNDOS + 1).collect_vec()).filter(|longer| longer.len() <= MOST_UNDOS)
    }

    /// Ends when the literals outgrow the blocks. One that can be empty for ever runs out of steps.
    fn repeat(
        &mut self,
        mut literals: Vec<Literal>,
        repetition: &Repetition,
    ) -> Option<Vec<Literal>> {
        let mut all = Vec::new();
        for times in 0.. {
            if times >= repetition.min {
                all.extend(literals.iter().cloned());
            }
            if literals.is_empty() || Some(times) == repetition.max || all.len() > MOST_UNDOS {
                break;
            }
            literals = self.extend(literals, &repetition.sub)?;
        }
        Some(all)
    }
}
