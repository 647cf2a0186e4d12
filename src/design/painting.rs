//! A set of blocks as a search has painted it so far.
//!
//! Each edit of a face updates the holders of the symbols that it touches, so that any word can be
//! tested at once.

use std::cmp::Reverse;
use std::ops::BitOr;

use super::materials::Paint;
use super::problem::Problem;
use super::symbols::SymbolSet;
use crate::search::matching::{PieceSet, members};

/// One face of a block painted, wiped or painted over.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edit {
    pub(super) block: usize,
    /// A paint that the block has, or `None` for a free face.
    pub(super) old: Option<usize>,
    /// A paint that the block lacks, or `None` to leave the face free.
    pub(super) new: Option<usize>,
}

impl Edit {
    pub(super) fn on_free_face(block: usize, paint: usize) -> Self {
        Self { block, old: None, new: Some(paint) }
    }

    pub(super) fn undone(self) -> Self {
        Self { old: self.new, new: self.old, ..self }
    }
}

/// What an edit did to its block.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Change {
    pub(super) block: usize,
    pub(super) lost: Paint,
    pub(super) gained: Paint,
}

/// The first few blocks of the stock, with what a search has put on their free faces.
#[derive(Clone, Debug)]
pub(super) struct Painting {
    faces: Vec<Vec<usize>>,
    blocks: Vec<Paint>,
    holders: Vec<PieceSet>,
    risky_holders: Vec<PieceSet>,
}

impl Painting {
    pub(super) fn new(problem: &Problem, blocks: usize) -> Self {
        let mut painting = Self {
            faces: Vec::new(),
            blocks: Vec::new(),
            holders: vec![0; problem.symbol_count()],
            risky_holders: vec![0; problem.symbol_count()],
        };
        (0..blocks).for_each(|_| painting.add_block(problem));
        painting
    }

    pub(super) fn add_block(&mut self, problem: &Problem) {
        self.faces.push(Vec::new());
        self.blocks.push(Paint::default());
        self.refresh(problem, self.faces.len() - 1);
    }

    /// A copy with blocks dropped from the end, or bare ones added.
    pub(super) fn resized(&self, problem: &Problem, blocks: usize) -> Self {
        let mut painting = Self::new(problem, blocks);
        for block in 0..blocks.min(self.block_count()) {
            painting.faces[block].clone_from(&self.faces[block]);
            painting.refresh(problem, block);
        }
        painting
    }

    pub(super) fn block_count(&self) -> usize {
        self.faces.len()
    }

    /// The paints on a block, apart from its kept faces.
    pub(super) fn faces(&self, block: usize) -> &[usize] {
        &self.faces[block]
    }

    pub(super) fn free_faces(&self, problem: &Problem, block: usize) -> usize {
        problem.materials.stock[block].free_faces - self.faces[block].len()
    }

    /// The blocks with more than this many free faces.
    pub(super) fn roomier_than(&self, problem: &Problem, faces: usize) -> PieceSet {
        (0..self.block_count())
            .filter(|&block| self.free_faces(problem, block) > faces)
            .fold(0, |set, block| set | 1 << block)
    }

    /// All that a block shows.
    pub(super) fn block(&self, block: usize) -> Paint {
        self.blocks[block]
    }

    /// For each symbol, the blocks that show it.
    pub(super) fn holders(&self) -> &[PieceSet] {
        &self.holders
    }

    /// For each symbol, the blocks on which a mischievous guest could find it.
    pub(super) fn risky_holders(&self) -> &[PieceSet] {
        &self.risky_holders
    }

    pub(super) fn apply(&mut self, problem: &Problem, edit: Edit) -> Change {
        let faces = &mut self.faces[edit.block];
        faces.retain(|&paint| Some(paint) != edit.old);
        faces.extend(edit.new);
        self.refresh(problem, edit.block)
    }

    /// Applies an edit, unless the set would then spell a banned word. Gives that word if so.
    pub(super) fn apply_unless_banned(
        &mut self,
        problem: &Problem,
        edit: Edit,
    ) -> Result<(), usize> {
        let change = self.apply(problem, edit);
        let Some(word) = self.banned_word(problem, change.gained.risks) else { return Ok(()) };
        self.apply(problem, edit.undone());
        Err(word)
    }

    /// A banned word that the set spells, among those with one of the `suspects` in them.
    pub(super) fn banned_word(&self, problem: &Problem, suspects: SymbolSet) -> Option<usize> {
        let mut words = problem.banned.iter().filter(|word| word.symbols & suspects != 0);
        words.find(|word| problem.spells(&word.letters, &self.risky_holders)).map(|word| word.id)
    }

    /// A tolerated word that the set spells, though it spells no target that forces it.
    pub(super) fn unforced_word(&self, problem: &Problem) -> Option<usize> {
        let spelled = problem.tolerated.iter();
        let mut spelled =
            spelled.filter(|it| problem.spells(&it.word.letters, &self.risky_holders));
        let is_spelled =
            |&target: &u32| problem.spells(&problem.forcing[target as usize], &self.holders);
        spelled.find(|it| !it.forced_by.iter().any(is_spelled)).map(|it| it.word.id)
    }

    /// Brings the holders up to date with a block's faces.
    fn refresh(&mut self, problem: &Problem, block: usize) -> Change {
        let paints = self.faces[block].iter().map(|&paint| problem.materials.paints[paint]);
        let after = paints.fold(problem.materials.stock[block].kept, Paint::bitor);
        let before = std::mem::replace(&mut self.blocks[block], after);
        for symbol in members(before.shows ^ after.shows) {
            self.holders[symbol] ^= 1 << block;
        }
        for symbol in members(before.risks ^ after.risks) {
            self.risky_holders[symbol] ^= 1 << block;
        }
        Change { block, lost: before.without(after), gained: after.without(before) }
    }
}

/// A set that breaks no rule of the brief, and how good it is.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) painting: Painting,
    /// The weight of the targets that it spells.
    pub(super) spelled: usize,
    /// The weight of the offensive words that it spells.
    pub(super) offence: usize,
}

impl Candidate {
    pub(super) fn new(problem: &Problem, painting: Painting, spelled: usize) -> Self {
        let words = problem.offensive.words.iter();
        let words = words.filter(|word| problem.spells(&word.letters, &painting.risky_holders));
        Self { offence: words.map(|word| word.weight).sum(), painting, spelled }
    }

    pub(super) fn rank(&self) -> SortKey {
        (Reverse(self.spelled), self.painting.block_count(), self.offence)
    }
}

/// Lower is better: the most targets, then the fewest blocks, then the least offence.
pub(super) type SortKey = (Reverse<usize>, usize, usize);
