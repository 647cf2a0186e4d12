//! The blocks that hold each face, and the test of whether they can show a run of codes.
//!
//! With one tile a face this is a single matching. A face such as QU allows several *cuts* of the
//! run into faces, and each cut is a matching of its own.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::BlocksError;
use super::codes::GAP;
use super::faces::{Block, FaceKind, LONGEST_FACE};
use crate::search::matching::{Matching, PieceSet, first_pieces, fits};
use crate::tiles::Tile;

/// The most faces to try while cutting one text. Choosing among overlapping faces is NP-hard,
/// but real sets take a few dozen steps.
const MOST_CUT_STEPS: usize = 1_000_000;

/// The blocks that have a face.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Held {
    pub any: PieceSet,
    /// Those on which it is neither wild nor turned.
    pub plain: PieceSet,
}

/// A face at its place in a text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part<'t> {
    pub codes: &'t [Tile],
    /// Where the next face starts: after this one, and after a [`GAP`] that follows it.
    pub next: usize,
    pub held: Held,
}

/// For every face, the blocks that have it.
#[derive(Clone, Debug)]
pub(crate) struct Holders {
    pub block_count: usize,
    pub in_order: bool,
    /// The most codes that the blocks can show at once.
    pub most_codes: usize,
    /// By code, the faces of one code.
    singles: Vec<Held>,
    /// By first code, the faces of several codes, longest first. Empty if there are none.
    longs: Vec<Vec<(Vec<Tile>, Held)>>,
    in_long_face: Vec<bool>,
    pub empty: PieceSet,
}

impl Holders {
    pub(super) fn new(blocks: &[Block], code_count: usize, in_order: bool) -> Self {
        let mut singles = vec![Held::default(); code_count];
        let mut long_faces = BTreeMap::new();
        let mut empty = Held::default();
        for (index, block) in blocks.iter().enumerate() {
            for face in &block.faces {
                let held = match face.codes[..] {
                    [] => &mut empty,
                    [code] => &mut singles[usize::from(code)],
                    _ => long_faces.entry((Reverse(face.codes.len()), &face.codes)).or_default(),
                };
                held.any |= 1 << index;
                held.plain |= PieceSet::from(face.kind == FaceKind::Plain) << index;
            }
        }
        let (mut longs, mut in_long_face) = (Vec::new(), vec![false; code_count]);
        for ((_, codes), held) in long_faces {
            longs.resize(code_count, Vec::new());
            longs[usize::from(codes[0])].push((codes.clone(), held));
            codes.iter().for_each(|&code| in_long_face[usize::from(code)] = true);
        }
        let longest_face = |block: &Block| block.faces.iter().map(|face| face.codes.len()).max();
        let most_codes = blocks.iter().filter_map(longest_face).sum();
        Self {
            block_count: blocks.len(),
            in_order,
            most_codes,
            singles,
            longs,
            in_long_face,
            empty: empty.any,
        }
    }

    /// The blocks that have this code on a face by itself.
    #[inline]
    pub fn single(&self, code: Tile) -> Held {
        self.singles.get(usize::from(code)).copied().unwrap_or_default()
    }

    pub fn long_faces(&self) -> impl Iterator<Item = &[Tile]> {
        self.longs.iter().flatten().map(|(codes, _)| &codes[..])
    }

    /// Whether it settles a text to know that its codes `fit`, or do not, one a face in any order.
    #[inline]
    pub fn is_settled_by(&self, fit: bool) -> bool {
        (fit & !self.in_order) | (!fit & self.longs.is_empty())
    }

    /// Whether some face of several codes is part of a text.
    #[inline]
    pub fn has_long_face_in(&self, text: &[Tile]) -> bool {
        !self.longs.is_empty() && (0..text.len()).any(|at| self.longs_at(text, at).next().is_some())
    }

    /// Whether a face of several codes has this one.
    pub fn is_in_long_face(&self, code: Tile) -> bool {
        self.in_long_face.get(usize::from(code)) == Some(&true)
    }

    /// False only if `run` is part of no arrangement. It matches the codes that are in no long face.
    pub fn might_show(&self, run: &[Tile]) -> bool {
        let always_alone = run.iter().filter(|&&code| code != GAP && !self.is_in_long_face(code));
        fits(always_alone.map(|&code| self.single(code).any))
    }

    /// The faces that could start at `at`, longest first. The last is the code alone, whether or
    /// not a block has it.
    #[inline]
    pub fn parts_at<'t>(&self, text: &'t [Tile], at: usize) -> impl Iterator<Item = Part<'t>> {
        let longs = self.longs_at(text, at).map(|(codes, held)| (codes.len(), *held));
        let faces = longs.chain([(1, self.single(text[at]))]);
        faces.map(move |(len, held)| {
            let end = at + len;
            Part {
                codes: &text[at..end],
                next: end + usize::from(text.get(end) == Some(&GAP)),
                held,
            }
        })
    }

    #[inline]
    fn longs_at(&self, text: &[Tile], at: usize) -> impl Iterator<Item = &(Vec<Tile>, Held)> {
        let longs = self.longs.get(usize::from(text[at])).map_or(&[][..], Vec::as_slice);
        longs.iter().filter(move |(codes, _)| text[at..].iter().take(codes.len()).eq(codes))
    }

    /// Whether the blocks can show `text`, with all of them in use if `exact`. A [`GAP`] may
    /// stand between two codes.
    pub fn show(&self, text: &[Tile], exact: bool) -> Result<bool, BlocksError> {
        self.decide(text, exact, None, &mut Matching::new())
    }

    /// The same, where it may be known whether the codes fit `one_a_face` in some order.
    /// `matching` is scratch.
    pub fn decide(
        &self,
        text: &[Tile],
        exact: bool,
        one_a_face: Option<bool>,
        matching: &mut Matching,
    ) -> Result<bool, BlocksError> {
        if self.in_order {
            return Ok(self.show_in_order(text, exact));
        }
        if one_a_face.unwrap_or_else(|| self.match_singles(text, exact, matching)) {
            return Ok(true);
        }
        if !self.has_long_face_in(text) {
            return Ok(false);
        }
        if self.match_longest_first(text, exact, matching) {
            return Ok(true);
        }
        let mut found = false;
        self.each_cut(text, exact, |_| {
            found = true;
            0
        })?;
        Ok(found)
    }

    fn match_singles(&self, text: &[Tile], exact: bool, matching: &mut Matching) -> bool {
        matching.clear();
        text.iter().all(|&code| code == GAP || matching.push(self.single(code).any))
            && self.pad(exact, matching)
    }

    /// Tries the one cut that nearly always settles it. A `false` proves nothing.
    fn match_longest_first(&self, text: &[Tile], exact: bool, matching: &mut Matching) -> bool {
        matching.clear();
        let mut at = 0;
        while at < text.len() {
            match self.parts_at(text, at).find(|part| matching.push(part.held.any)) {
                Some(part) => at = part.next,
                None => return false,
            }
        }
        self.pad(exact, matching)
    }

    fn pad(&self, exact: bool, matching: &mut Matching) -> bool {
        !exact || (matching.len()..self.block_count).all(|_| matching.push(self.empty))
    }

    /// Follows every run of blocks at once, one bit a block.
    fn show_in_order(&self, text: &[Tile], exact: bool) -> bool {
        const WINDOW: usize = LONGEST_FACE + 2;
        let all = first_pieces(self.block_count);
        // Adding carries a bit through a run of blocks with empty faces, and one past it.
        let skipping = |blocks: PieceSet| {
            blocks | ((blocks & self.empty).wrapping_add(self.empty) ^ self.empty)
        };
        let last_without_empty = (all & !self.empty).checked_ilog2().unwrap_or(0);
        let (first, last) =
            if exact { (skipping(1), all << last_without_empty) } else { (all, all) };
        // For each place in the text, the blocks on which a face may start there.
        let mut open = [0; WINDOW];
        open[0] = first;
        for at in 0..text.len() {
            let starts = std::mem::take(&mut open[at % WINDOW]);
            for part in self.parts_at(text, at) {
                let used = starts & part.held.any;
                if part.next == text.len() && used & last != 0 {
                    return true;
                }
                open[part.next % WINDOW] |= skipping(used << 1);
            }
        }
        false
    }

    /// Lends `visit` each cut of `text` whose faces fit on the blocks, padded with empty faces if
    /// `exact`. It answers with the most faces that a later cut may have to be of interest.
    pub fn each_cut<'t>(
        &self,
        text: &'t [Tile],
        exact: bool,
        visit: impl FnMut(&[Part<'t>]) -> usize,
    ) -> Result<(), BlocksError> {
        let mut fewest = vec![0; text.len() + 1];
        for at in (0..text.len()).rev() {
            let parts = self.parts_at(text, at).filter(|part| part.held.any != 0);
            fewest[at] =
                parts.map(|part| 1 + fewest[part.next]).min().unwrap_or(self.block_count + 1);
        }
        let mut cutter = Cutter {
            holders: self,
            text,
            exact,
            visit,
            fewest,
            most: self.block_count,
            parts: Vec::with_capacity(self.block_count),
            matching: Matching::new(),
            steps: 0,
        };
        cutter.cut_from(0)
    }

    /// An empty face after the end of `text`.
    pub fn padding(&self, text: &[Tile]) -> Part<'static> {
        Part { codes: &[], next: text.len(), held: Held { any: self.empty, plain: self.empty } }
    }
}

/// The state of [`Holders::each_cut`].
struct Cutter<'h, 't, V> {
    holders: &'h Holders,
    text: &'t [Tile],
    exact: bool,
    visit: V,
    /// The fewest faces that could finish the text from each place, if blocks never ran out.
    fewest: Vec<usize>,
    most: usize,
    parts: Vec<Part<'t>>,
    matching: Matching,
    steps: usize,
}

impl<'t, V: FnMut(&[Part<'t>]) -> usize> Cutter<'_, 't, V> {
    fn cut_from(&mut self, at: usize) -> Result<(), BlocksError> {
        if at < self.text.len() {
            return self.holders.parts_at(self.text, at).try_for_each(|part| self.try_part(part));
        }
        if self.exact && self.parts.len() < self.holders.block_count {
            return self.try_part(self.holders.padding(self.text));
        }
        self.most = (self.visit)(&self.parts);
        Ok(())
    }

    fn try_part(&mut self, part: Part<'t>) -> Result<(), BlocksError> {
        self.steps += 1;
        if self.steps > MOST_CUT_STEPS {
            return Err(BlocksError::TooManyCuts);
        }
        if self.parts.len() + self.fewest[part.next] < self.most
            && self.matching.push(part.held.any)
        {
            self.parts.push(part);
            self.cut_from(part.next)?;
            self.parts.pop();
            self.matching.pop();
        }
        Ok(())
    }
}
