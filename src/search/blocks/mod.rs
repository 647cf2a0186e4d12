//! Letter blocks and dice: how they are typed, which words they spell, and how to stand them.
//!
//! A face is a run of codes, and an *arrangement* is the codes of some faces, joined. They are
//! never split again, so in Spanish the faces C and H do not make the CH tile.

mod arrangements;
mod backward;
mod codes;
mod error;
mod faces;
mod forward;
mod generation;
mod generator;
mod holders;
mod inverse;
mod layout;
mod limits;
mod lines;
mod listed;
mod offers;
mod quick_test;
mod readings;
mod respeller;
mod rule_regex;
mod rules;
mod set_text;
mod shown;
mod sounds;
mod source;
mod spell;
mod supply;
#[cfg(test)]
mod tests;
mod turns;
mod typed;
mod undo;

use std::borrow::Cow;
use std::fmt;

use itertools::Itertools;

use self::faces::{Block, FaceKind};
use self::holders::Holders;
use self::inverse::Inverse;
use self::quick_test::QuickTest;
use self::rule_regex::RuleRegex;
use self::shown::Prints;
use self::sounds::Sounds;
use self::supply::Supply;
use super::Found;
use super::reading::Cause;
use crate::tiles::{Tile, TileSet};

#[cfg(feature = "readers")]
pub(crate) use self::arrangements::ArrangementWalk;
pub(crate) use self::codes::{Codes, GAP, Sign};
pub use self::error::{BlocksError, MissingFace, Shortfall};
pub use self::generation::Generation;
pub use self::generator::Arrangement;
pub use self::layout::{Layout, Placed, Respelling};
pub use self::limits::MAX_ARRANGEMENTS;
pub(crate) use self::lines::{entries, is_separator, on_line};
pub(crate) use self::listed::{check_texts, texts};
pub use self::respeller::Respeller;
pub use self::rules::Rule;
pub(crate) use self::shown::print_face;
pub use self::sounds::Pronunciations;
pub(crate) use self::spell::is_punctuation;
pub use self::turns::{Lettering, Turns};
pub(crate) use self::typed::{split, write_block};

/// A set of letter blocks or dice.
///
/// | Typed | Means |
/// |---|---|
/// | `NHLW` | A block with four faces. They match in any case, and are shown as typed. |
/// | `AB(QU)`, `A,B,QU` or `A B QU` | Three faces, one of them with two letters. |
/// | `?` and `-` | A wild face, which is any one tile, and an empty face. |
/// | `7`, `&`, `♥` | A face that no word uses, but a text or a rule can. |
#[derive(Clone, Debug)]
pub struct Blocks {
    codes: Codes,
    blocks: Vec<Block>,
    rules: Vec<BoundRule>,
    sounds: Option<Sounds>,
    is_respelled_only: bool,
    // The rest follows from the faces.
    pub(crate) holders: Holders,
    quick_test: QuickTest,
    supply: Supply,
    prints: Prints,
}

/// A rule, prepared for one set of blocks.
#[derive(Clone, Debug)]
struct BoundRule {
    rule: Rule,
    regex: RuleRegex,
    /// `None` if it can only be run forwards.
    inverse: Option<Inverse>,
}

impl Blocks {
    /// Reads one block from each text. A lone text may hold them all: `NHLW, OI, EPVS`.
    pub fn new(
        tiles: &TileSet,
        typed: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, BlocksError> {
        let typed = typed.into_iter().collect_vec();
        Self::read(tiles, &typed.iter().map(AsRef::as_ref).collect_vec())
            .map_err(|(_, error)| error)
    }

    /// Reads a file's text: one block a line, apart from empty lines and `#` comments. A first
    /// line that looks like a title is refused.
    pub fn parse(tiles: &TileSet, text: &str) -> Result<Self, BlocksError> {
        listed::check_blocks(text)?;
        let (lines, entries): (Vec<_>, Vec<_>) =
            entries(text).map(|(line, entry)| (line, lines::unquoted(entry))).unzip();
        Self::read(tiles, &entries).map_err(|(entry, error)| match lines.get(entry) {
            Some(&line) => on_line(line)(error),
            None => error,
        })
    }

    /// An error comes with the place of its entry.
    fn read(tiles: &TileSet, entries: &[&str]) -> Result<Self, (usize, BlocksError)> {
        if entries.is_empty() {
            return Err((0, BlocksError::NoBlocks));
        }
        let mut codes = Codes::new(tiles);
        let blocks = set_text::read_set(entries, tiles)?.into_iter().map(|typed| {
            Block::new(&typed.faces, &mut codes).map_err(|problem| {
                (typed.entry, BlocksError::invalid("block", typed.text, problem))
            })
        });
        let blocks = blocks.try_collect()?;
        Ok(Self::assemble(codes, blocks, false))
    }

    fn assemble(codes: Codes, blocks: Vec<Block>, in_order: bool) -> Self {
        let holders = Holders::new(&blocks, codes.count(), in_order);
        Self {
            quick_test: QuickTest::new(&holders, &codes.tiles),
            supply: Supply::new(&blocks, codes.count()),
            prints: Prints::new(&blocks, &codes),
            rules: Vec::new(),
            sounds: None,
            is_respelled_only: false,
            holders,
            codes,
            blocks,
        }
    }

    fn bind(&mut self, rule: Rule, regex: RuleRegex) {
        let inverse = Inverse::new(&regex, self);
        self.rules.push(BoundRule { rule, regex, inverse });
    }

    fn bind_sounds(&mut self, pronunciations: &Pronunciations) {
        self.sounds = Some(Sounds::new(pronunciations, &self.codes, &self.held()));
    }

    /// The same blocks, whose arrangements may also be read by these rules.
    ///
    /// ```
    /// use spellable::{Blocks, Dictionary, Query, Rule, Search};
    ///
    /// let dictionary = Dictionary::english();
    /// let blocks = Blocks::new(dictionary.tiles(), ["N", "O", "V", "L"])?.with_rules(Rule::loose())?;
    /// let search = Search::new(&dictionary, &Query { exact: true, ..Query::default() })?;
    /// assert_eq!(search.words(&blocks)?, ["NOVEL"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_rules(
        mut self,
        rules: impl IntoIterator<Item = Rule>,
    ) -> Result<Self, BlocksError> {
        let rules = rules.into_iter().collect_vec();
        if self.rules.len() + rules.len() > limits::MOST_RULES {
            return Err(BlocksError::TooManyRules);
        }
        for rule in rules {
            let regex = RuleRegex::new(&rule, self.tiles())
                .map_err(|problem| BlocksError::invalid("rule", rule.as_str(), problem))?;
            self.bind(rule, regex);
        }
        Ok(self)
    }

    /// The same blocks, whose arrangements may also be read by their sound, as KOOL and GR8 are.
    /// The tiles must be English.
    ///
    /// ```
    /// use spellable::search::blocks::Pronunciations;
    /// use spellable::{Blocks, Dictionary, Query, Search};
    ///
    /// let dictionary = Dictionary::english();
    /// let blocks = Blocks::new(dictionary.tiles(), ["G", "R", "8"])?;
    /// let blocks = blocks.with_sounds(&Pronunciations::english())?;
    /// let search = Search::new(&dictionary, &Query { exact: true, ..Query::default() })?;
    /// assert_eq!(search.words(&blocks)?, ["GREAT", "GAITER"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_sounds(mut self, pronunciations: &Pronunciations) -> Result<Self, BlocksError> {
        Sounds::check(self.tiles())?;
        self.bind_sounds(pronunciations);
        Ok(self)
    }

    /// The same blocks, of which a search lists only the respellings.
    #[must_use]
    pub fn respelled_only(self) -> Self {
        Self { is_respelled_only: true, ..self }
    }

    /// The same blocks, which may also be turned. A turn that gives no tile of the set is unused.
    #[must_use]
    pub fn turned(mut self, turns: &Turns) -> Self {
        self.blocks.iter_mut().for_each(|block| block.turn(turns, &mut self.codes));
        let mut turned = Self::assemble(self.codes, self.blocks, self.holders.in_order);
        turned.is_respelled_only = self.is_respelled_only;
        self.rules.into_iter().for_each(|bound| turned.bind(bound.rule, bound.regex));
        self.sounds.iter().for_each(|sounds| turned.bind_sounds(&sounds.pronunciations));
        turned
    }

    /// The same blocks, kept in place as on a word lock or a rod. A word is then a run of
    /// neighbouring blocks, which skips only a block that shows an empty face.
    #[must_use]
    pub fn in_order(mut self) -> Self {
        self.holders.in_order = true;
        self
    }

    /// The number of blocks, which is at least 1.
    #[allow(clippy::len_without_is_empty, reason = "a set is never empty")]
    pub fn len(&self) -> usize {
        self.blocks.len()
    }

    /// The faces of each block as they were read, with `?` for a wild one and `-` for an empty
    /// one. The set displays as the same on one line.
    ///
    /// ```
    /// use spellable::{Blocks, TileSet};
    ///
    /// let blocks = Blocks::new(&TileSet::english(), ["HI(QU) / A-E-O"])?;
    /// assert_eq!(blocks.faces().next().unwrap(), ["H", "I", "QU"]);
    /// assert_eq!(blocks.to_string(), "1:[H I QU] 2:[A E O]");
    /// # Ok::<(), spellable::search::blocks::BlocksError>(())
    /// ```
    pub fn faces(&self) -> impl ExactSizeIterator<Item = &[String]> + Clone {
        self.blocks.iter().map(|block| &block.typed[..])
    }

    /// The tile set that the faces were read with.
    pub fn tiles(&self) -> &TileSet {
        &self.codes.tiles
    }

    /// The rules, in the order that [`Found::rule`](crate::search::Found::rule) counts them.
    pub fn rules(&self) -> impl ExactSizeIterator<Item = &Rule> {
        self.rules.iter().map(|bound| &bound.rule)
    }

    /// The rule that read a result of these blocks as its word, if it took one.
    pub fn rule_of(&self, found: &Found) -> Option<&Rule> {
        Some(&self.rules.get(found.rule()?)?.rule)
    }

    /// What was changed to make a result of these blocks, in plain words, if it is a respelling.
    pub fn change_of(&self, found: &Found) -> Option<Cow<'_, str>> {
        found.cause().map(|cause| self.change_name(cause))
    }

    /// Whether they have any rules or sounds.
    pub fn respells(&self) -> bool {
        !self.rules.is_empty() || self.sounds.is_some()
    }

    fn change_name(&self, cause: Cause) -> Cow<'_, str> {
        match cause {
            Cause::Rule(rule) => self.rules().nth(rule.into()).map_or("", Rule::name).into(),
            Cause::Sounds(first, second) => Sounds::name(first, second),
        }
    }

    #[inline]
    fn rule(&self, number: u16) -> &BoundRule {
        &self.rules[usize::from(number)]
    }

    fn too_many_rewrites(&self, cause: Cause) -> BlocksError {
        match cause {
            Cause::Rule(rule) => {
                BlocksError::TooManyRewrites { rule: self.rule(rule).rule.to_string() }
            }
            Cause::Sounds(..) => BlocksError::TooManyRespellings,
        }
    }

    /// Whether any face reads as another when it is turned.
    pub(crate) fn has_turns(&self) -> bool {
        self.blocks
            .iter()
            .flat_map(|block| &block.faces)
            .any(|face| matches!(face.kind, FaceKind::Turned(_)))
    }

    /// Every code that some face has, ascending.
    fn held(&self) -> Vec<Tile> {
        (0..self.codes.count() as Tile).filter(|&code| self.supply.room_for(&[code]) > 0).collect()
    }

    /// Whether the blocks can show `text`, with all of them in use if `exact`. A [`GAP`] may
    /// stand between two words.
    pub(crate) fn show(&self, text: &[Tile], exact: bool) -> Result<bool, BlocksError> {
        self.holders.show(text, exact)
    }
}

impl fmt::Display for Blocks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let numbered = (1..).zip(self.faces());
        numbered.map(|(number, faces)| format!("{number}:[{}]", faces.join(" "))).format(" ").fmt(f)
    }
}
