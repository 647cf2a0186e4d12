//! What can a set of letter blocks or dice show?
//!
//! A face is a run of codes, and an *arrangement* is the codes of some faces, joined. They are
//! never split again, so in Spanish the faces C and H do not make the CH tile.

mod codes;
mod error;
mod faces;
mod holders;
mod layout;
mod lines;
mod shown;
mod spell;
mod turns;

use self::codes::Codes;
use self::faces::{Block, FaceKind};
use self::holders::Holders;
use self::shown::Prints;
use super::matching::MAX_PIECES;
use crate::tiles::{Tile, TileSet};

pub use self::error::BlocksError;
pub use self::layout::{Layout, Placed};
pub use self::spell::{MissingFace, Shortfall};
pub use self::turns::{Lettering, Turns};
#[allow(unused_imports)]
pub(crate) use self::{codes::GAP, spell::is_punctuation};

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
    holders: Holders,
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
        Self::assemble(codes, blocks)
    }

    /// Reads a file's text: one block a line, apart from empty lines and `#` comments.
    pub fn parse(tiles: &TileSet, text: &str) -> Result<Self, BlocksError> {
        let (mut codes, mut blocks) = (Codes::new(tiles), Vec::new());
        lines::read_lines(text, |line| add_block(line, &mut codes, &mut blocks))?;
        Self::assemble(codes, blocks)
    }

    fn assemble(codes: Codes, blocks: Vec<Block>) -> Result<Self, BlocksError> {
        if blocks.is_empty() {
            return Err(BlocksError::NoBlocks);
        }
        let (holders, prints) = (
            Holders::new(&blocks, codes.count(), false),
            Prints::new(&blocks, &codes),
        );
        Ok(Self {
            codes,
            blocks,
            holders,
            prints,
        })
    }

    /// The same blocks, which may also be turned. A turn that gives no tile of the set is unused.
    #[must_use]
    pub fn turned(mut self, turns: &Turns) -> Self {
        for block in &mut self.blocks {
            let painted = block
                .faces
                .iter()
                .filter(|face| face.kind == FaceKind::Plain);
            for turn in painted
                .flat_map(|face| turns.of(&face.text))
                .collect::<Vec<_>>()
            {
                match self.codes.read(&turn.reads) {
                    Ok(codes) if (1..=faces::LONGEST_FACE).contains(&codes.len()) => {
                        block.add(codes, &turn.reads, FaceKind::Turned(turn.clone()));
                    }
                    _ => {}
                }
            }
        }
        self.holders = Holders::new(&self.blocks, self.codes.count(), self.holders.in_order);
        self.prints = Prints::new(&self.blocks, &self.codes);
        self
    }

    /// The same blocks, kept in place as on a word lock or a rod. A word is then a run of
    /// neighbouring blocks, which skips only a block that shows an empty face.
    #[must_use]
    pub fn in_order(mut self) -> Self {
        self.holders.in_order = true;
        self
    }

    /// The number of blocks, which is at least 1.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.blocks.len()
    }

    /// The tile set that the faces were read with.
    pub fn tiles(&self) -> &TileSet {
        &self.codes.tiles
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
