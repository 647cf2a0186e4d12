//! Letter blocks and dice: how they are typed, which words they spell, and how to stand them.
//!
//! A face is a run of codes, and an *arrangement* is the codes of some faces, joined. They are
//! never split again, so in Spanish the faces C and H do not make the CH tile.

mod arrangements;
mod backward;
mod codes;
mod error;
mod faces;
mod generator;
mod holders;
mod inverse;
mod lanes;
mod layout;
mod lines;
mod listed;
mod readings;
mod rules;
mod set_text;
mod shown;
mod source;
mod spell;
mod supply;
#[cfg(test)]
mod tests;
mod turns;
mod typed;
mod undo;

use std::fmt;

use itertools::Itertools;

use self::faces::{Block, FaceKind};
use self::holders::Holders;
use self::inverse::Inverse;
use self::lanes::Lanes;
use self::readings::BoundRule;
use self::shown::Prints;
use self::supply::Supply;
use super::Found;
use crate::tiles::{Tile, TileSet};

pub(crate) use self::codes::{Codes, GAP, Mark};
pub use self::error::{BlocksError, MissingFace, Shortfall};
pub use self::generator::{Arrangement, MAX_ARRANGEMENTS};
pub use self::layout::{Layout, Placed};
pub(crate) use self::lines::{entries, is_separator, on_line};
pub(crate) use self::listed::{check_texts, texts};
pub use self::rules::Rule;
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
    // The rest follows from the faces.
    pub(crate) holders: Holders,
    lanes: Lanes,
    supply: Supply,
    prints: Prints,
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
            lanes: Lanes::new(&holders, &codes.tiles),
            supply: Supply::new(&blocks, codes.count()),
            prints: Prints::new(&blocks, &codes),
            rules: Vec::new(),
            holders,
            codes,
            blocks,
        }
    }

    fn bind(mut self, rules: impl Iterator<Item = Rule>) -> Self {
        for rule in rules {
            let inverse = Inverse::new(&rule, &self);
            self.rules.push(BoundRule { rule, inverse });
        }
        self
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
    pub fn with_rules(self, rules: impl IntoIterator<Item = Rule>) -> Result<Self, BlocksError> {
        let rules = rules.into_iter().collect_vec();
        if self.rules.len() + rules.len() > rules::MOST_RULES {
            return Err(BlocksError::TooManyRules);
        }
        rules.iter().try_for_each(|rule| rule.check(self.tiles()))?;
        Ok(self.bind(rules.into_iter()))
    }

    /// The same blocks, which may also be turned. A turn that gives no tile of the set is unused.
    #[must_use]
    pub fn turned(mut self, turns: &Turns) -> Self {
        self.blocks.iter_mut().for_each(|block| block.turn(turns, &mut self.codes));
        let rules = self.rules.into_iter().map(|bound| bound.rule);
        Self::assemble(self.codes, self.blocks, self.holders.in_order).bind(rules)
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
    pub fn faces(&self) -> impl ExactSizeIterator<Item = &[String]> {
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
