//! What does a partly painted set show?

use std::ops::BitOr;

use super::problem::{Paint, Problem, SymbolSet};
use crate::search::matching::{PieceSet, members};

/// One face of a block painted, wiped or painted over.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    pub(super) block: usize,
    /// A paint that the block has, or `None` for a free face.
    pub(super) old: Option<usize>,
    /// A paint that the block lacks, or `None` to leave the face free.
    pub(super) new: Option<usize>,
}

impl Stroke {
    pub(super) fn on_free_face(block: usize, paint: usize) -> Self {
        Self { block, old: None, new: Some(paint) }
    }

    pub(super) fn undone(self) -> Self {
        Self { old: self.new, new: self.old, ..self }
    }
}

/// What a stroke did to its block.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Change {
    pub(super) block: usize,
    pub(super) lost: SymbolSet,
    pub(super) gained: Paint,
}

/// The first few blocks of the stock, with what a search has put on their free faces.
#[derive(Clone, Debug)]
pub(super) struct Canvas {
    faces: Vec<Vec<usize>>,
    blocks: Vec<Paint>,
    holders: Vec<PieceSet>,
    risky_holders: Vec<PieceSet>,
}

impl Canvas {
    pub(super) fn new(problem: &Problem, blocks: usize) -> Self {
        let mut canvas = Self {
            faces: Vec::new(),
            blocks: Vec::new(),
            holders: vec![0; problem.symbol_count()],
            risky_holders: vec![0; problem.symbol_count()],
        };
        (0..blocks).for_each(|_| canvas.add_block(problem));
        canvas
    }

    pub(super) fn add_block(&mut self, problem: &Problem) {
        self.faces.push(Vec::new());
        self.blocks.push(Paint::default());
        self.look_at(problem, self.faces.len() - 1);
    }

    /// A copy with blocks dropped from the end, or bare ones added.
    pub(super) fn resized(&self, problem: &Problem, blocks: usize) -> Self {
        let mut canvas = Self::new(problem, blocks);
        for block in 0..blocks.min(self.block_count()) {
            canvas.faces[block].clone_from(&self.faces[block]);
            canvas.look_at(problem, block);
        }
        canvas
    }

    pub(super) fn block_count(&self) -> usize {
        self.faces.len()
    }

    /// The paints on a block, apart from its kept faces.
    pub(super) fn faces(&self, block: usize) -> &[usize] {
        &self.faces[block]
    }

    pub(super) fn free_faces(&self, problem: &Problem, block: usize) -> usize {
        problem.shop.stock[block].free_faces - self.faces[block].len()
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

    pub(super) fn apply(&mut self, problem: &Problem, stroke: Stroke) -> Change {
        let faces = &mut self.faces[stroke.block];
        faces.retain(|&paint| Some(paint) != stroke.old);
        faces.extend(stroke.new);
        self.look_at(problem, stroke.block)
    }

    /// Applies a stroke unless the set would then spell an avoided word.
    pub(super) fn apply_if_harmless(&mut self, problem: &Problem, stroke: Stroke) -> bool {
        let change = self.apply(problem, stroke);
        let offends = self.offends(problem, change.gained.risks);
        if offends {
            self.apply(problem, stroke.undone());
        }
        !offends
    }

    /// Whether the set spells an avoided word that has one of the `suspects` in it.
    pub(super) fn offends(&self, problem: &Problem, suspects: SymbolSet) -> bool {
        (problem.avoided.iter()).any(|(symbols, word)| {
            symbols & suspects != 0 && problem.spells(word, &self.risky_holders)
        })
    }

    /// Brings the holders up to date with a block's faces.
    fn look_at(&mut self, problem: &Problem, block: usize) -> Change {
        let paints = self.faces[block].iter().map(|&paint| problem.shop.paints[paint]);
        let after = paints.fold(problem.shop.stock[block].kept, Paint::bitor);
        let before = std::mem::replace(&mut self.blocks[block], after);
        for symbol in members(before.shows ^ after.shows) {
            self.holders[symbol] ^= 1 << block;
        }
        for symbol in members(before.risks ^ after.risks) {
            self.risky_holders[symbol] ^= 1 << block;
        }
        Change {
            block,
            lost: before.shows & !after.shows,
            gained: Paint {
                shows: after.shows & !before.shows,
                risks: after.risks & !before.risks,
            },
        }
    }
}

/// A set that spells no avoided word, and the number of targets that it spells.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) canvas: Canvas,
    pub(super) spelled: usize,
}
