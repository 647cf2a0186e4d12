//! What can a set of letter blocks or dice show?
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
mod shown;
mod source;
mod spell;
mod supply;
#[cfg(test)]
mod tests;
mod turns;
mod undo;

use itertools::Itertools;

use self::faces::{Block, FaceKind};
use self::holders::Holders;
use self::inverse::Inverse;
use self::lanes::Lanes;
use self::readings::BoundRule;
use self::shown::Prints;
use self::supply::Supply;
use super::Found;
use super::matching::MAX_PIECES;
use crate::tiles::{Tile, TileSet};

pub(crate) use self::codes::{Codes, GAP, Mark};
pub use self::error::{BlocksError, MissingFace, Shortfall};
pub(crate) use self::faces::split;
pub use self::generator::{Arrangement, MAX_ARRANGEMENTS};
pub use self::layout::{Layout, Placed};
pub(crate) use self::lines::{entries, is_separator, on_line};
pub(crate) use self::listed::{check_texts, texts};
pub use self::rules::Rule;
pub(crate) use self::spell::is_punctuation;
pub use self::turns::{Lettering, Turns};

/// A set of letter blocks or dice.
///
/// | Typed | Means |
/// |---|---|
/// | `NHLW` | A block with four faces. They match in any case, and are shown as typed. |
/// | `A,B,QU` or `A B QU` | Separators let a face hold several letters. |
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
    /// Reads one block from each text.
    pub fn new(
        tiles: &TileSet,
        typed: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, BlocksError> {
        let (mut codes, mut blocks) = (Codes::new(tiles), Vec::new());
        for block in typed {
            add_block(block.as_ref(), &mut codes, &mut blocks)?;
        }
        Self::from_faces(codes, blocks)
    }

    /// Reads a file's text: one block a line, apart from empty lines and `#` comments. A first
    /// line that looks like a title is refused.
    pub fn parse(tiles: &TileSet, text: &str) -> Result<Self, BlocksError> {
        // No set has a bar painted on every block, so there it parts the faces.
        let has_bars = lines::entries(text).all(|(_, block)| block.contains('|'));
        let text = if has_bars { &text.replace('|', ",") } else { text };
        listed::check_list(text, |line| line)?;
        let (mut codes, mut blocks) = (Codes::new(tiles), Vec::new());
        lines::read_lines(text, |line| add_block(line, &mut codes, &mut blocks))?;
        Self::from_faces(codes, blocks)
    }

    fn from_faces(codes: Codes, blocks: Vec<Block>) -> Result<Self, BlocksError> {
        if blocks.is_empty() {
            Err(BlocksError::NoBlocks)
        } else {
            faces::check_long_faces(&blocks)?;
            Ok(Self::assemble(codes, blocks, false))
        }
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
        for block in &mut self.blocks {
            let painted = block.faces.iter().filter(|face| face.kind == FaceKind::Plain);
            for turn in painted.flat_map(|face| turns.of(&face.text)).collect::<Vec<_>>() {
                match self.codes.read(&turn.reads) {
                    Ok(codes) if (1..=faces::LONGEST_FACE).contains(&codes.len()) => {
                        block.add(codes, &turn.reads, FaceKind::Turned(turn.clone()));
                    }
                    _ => {}
                }
            }
        }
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

fn add_block(typed: &str, codes: &mut Codes, blocks: &mut Vec<Block>) -> Result<(), BlocksError> {
    if blocks.len() == MAX_PIECES {
        return Err(BlocksError::TooManyBlocks);
    }
    blocks.push(Block::parse(typed, codes)?);
    Ok(())
}
