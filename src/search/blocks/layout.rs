//! Chooses which block shows which face.
//!
//! Of several layouts, the best has the fewest blocks, then the fewest wild or turned faces.

use super::codes::GAP;
use super::faces::FaceKind;
use super::holders::{Holders, Part};
use super::{Blocks, BlocksError};
use crate::search::Found;
use crate::search::matching::{Matching, PieceSet, cheapest};
use crate::tiles::Tile;

/// How to stand the blocks so that they show a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout<'b> {
    /// The blocks in use, from left to right.
    pub placed: Vec<Placed<'b>>,
    /// The words that a [`Respeller`](super::Respeller) changed.
    pub respelled: Vec<Respelling>,
    block_count: usize,
}

/// A word of a text that is not shown as it is spelled.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Respelling {
    /// The word, in capitals.
    pub word: String,
    /// What stands for it, in capitals.
    pub shown: String,
    /// What was changed, in plain words: `O written U, final E dropped`.
    pub change: String,
}

/// One block of a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed<'b> {
    /// The block's place in the set, from 0.
    pub block: usize,
    /// What it shows: a face as typed, what a turned face reads as, a wild face's letter in lower
    /// case, or nothing for an empty face.
    pub face: &'b str,
    /// What is painted on it. This differs from `face` only on a turned face.
    pub painted: &'b str,
    /// How far the block is turned clockwise: 0, 90, 180 or 270 degrees.
    pub degrees: u16,
    /// Whether the face is wild.
    pub wild: bool,
    /// Whether another word starts after this block.
    pub space_after: bool,
}

impl Layout<'_> {
    /// The faces joined, with a space between words.
    pub fn shown(&self) -> String {
        let spaced = self
            .placed
            .iter()
            .flat_map(|placed| [placed.face, if placed.space_after { " " } else { "" }]);
        spaced.collect()
    }

    /// The blocks that are left over, by their place in the set.
    pub fn left_over(&self) -> impl Iterator<Item = usize> {
        (0..self.block_count)
            .filter(|&block| self.placed.iter().all(|placed| placed.block != block))
    }
}

/// A face, and the block that is to show it.
pub(super) type FaceOnBlock<'t> = (Part<'t>, usize);

impl Blocks {
    /// Which block shows which face, for a result of these blocks.
    pub fn layout_of(&self, found: &Found) -> Result<Layout<'_>, BlocksError> {
        self.layout(found.shown(), found.is_exact())?.ok_or_else(|| {
            BlocksError::invalid("result", &found.word().to_string(), "it is from other pieces")
        })
    }

    /// The best layout of `text`, with every block in use if `exact`.
    pub(crate) fn layout(
        &self,
        text: &[Tile],
        exact: bool,
    ) -> Result<Option<Layout<'_>>, BlocksError> {
        let layout = |placed| Layout { placed, respelled: Vec::new(), block_count: self.len() };
        if let Some(placed) = self.place_plainly(text, exact) {
            return Ok(Some(layout(placed)));
        }
        let choices = if self.holders.in_order {
            nearest_run(&self.holders, text, exact)
        } else {
            best_assignment(&self.holders, text, exact)?
        };
        let place = |(part, block): FaceOnBlock| {
            let space_after = !part.codes.is_empty() && text[part.next - 1] == GAP;
            Some(Placed { space_after, ..self.placed(block, part.codes)? })
        };
        let placed = choices.and_then(|choices| choices.into_iter().map(place).collect());
        Ok(placed.map(layout))
    }

    /// The usual case, which takes one matching: a single word, each of whose codes can have a
    /// painted face to itself, with no longer face or empty one to consider.
    #[inline]
    fn place_plainly(&self, text: &[Tile], exact: bool) -> Option<Vec<Placed<'_>>> {
        let holders = &self.holders;
        if holders.in_order || exact && text.len() != self.len() || holders.has_long_face_in(text) {
            return None;
        }
        let mut matching = Matching::new();
        text.iter().all(|&code| matching.push(holders.single(code).plain)).then_some(())?;
        let mut placed = Vec::with_capacity(text.len());
        for (&code, block) in text.iter().zip(matching.pieces()) {
            placed.push(self.placed(block, &[code])?);
        }
        Some(placed)
    }

    #[inline(always)]
    fn placed(&self, block: usize, codes: &[Tile]) -> Option<Placed<'_>> {
        let face = self.blocks[block].face(codes)?;
        let (painted, degrees) = match &face.kind {
            FaceKind::Turned(turn) => (&turn.painted, turn.degrees),
            FaceKind::Plain | FaceKind::Wild => (&face.text, 0),
        };
        let wild = face.kind == FaceKind::Wild;
        Some(Placed { block, face: &face.text, painted, degrees, wild, space_after: false })
    }
}

fn lacks(holders: PieceSet, block: usize) -> u32 {
    u32::from(holders >> block & 1 == 0)
}

fn best_assignment<'t>(
    holders: &Holders,
    text: &'t [Tile],
    exact: bool,
) -> Result<Option<Vec<FaceOnBlock<'t>>>, BlocksError> {
    let mut best: Option<(u32, Vec<FaceOnBlock>)> = None;
    let outcome = holders.each_cut(text, exact, |parts| {
        let letters: Vec<PieceSet> = parts.iter().map(|part| part.held.any).collect();
        let blocks = cheapest(&letters, |letter, block| lacks(parts[letter].held.plain, block));
        let choices: Vec<FaceOnBlock> =
            parts.iter().copied().zip(blocks.expect("the cut fits")).collect();
        let cost = choices.iter().map(|(part, block)| lacks(part.held.plain, *block)).sum();
        best.take_if(|(least, old)| (choices.len(), cost) < (old.len(), *least));
        match best.get_or_insert((cost, choices)) {
            (0, _) if exact => 0,
            (0, choices) => choices.len().saturating_sub(1),
            (_, choices) => choices.len(),
        }
    });
    // Past the limit on cuts, a true layout is more use than an error.
    match best {
        Some((_, choices)) => Ok(Some(choices)),
        None => outcome.map(|()| None),
    }
}

/// [`nearest_run`] where each code takes the next block, as is usual, so only the start is open.
fn plain_run<'t>(holders: &Holders, text: &'t [Tile], exact: bool) -> Option<Vec<FaceOnBlock<'t>>> {
    if holders.empty != 0 || holders.long_faces().next().is_some() {
        return None;
    }
    let places = (0..text.len()).filter(|&at| text[at] != GAP);
    let parts: Vec<Part> = places.flat_map(|at| holders.parts_at(text, at)).collect();
    let spare = holders.block_count.checked_sub(parts.len()).filter(|&it| !exact || it == 0)?;
    let run = |start: usize| parts.iter().copied().zip(start..);
    let cost = |&start: &usize| {
        run(start).fold((0, 0), |(lacking, odd), (Part { held, .. }, block)| {
            (lacking + lacks(held.any, block), odd + lacks(held.plain, block))
        })
    };
    (0..=spare).min_by_key(cost).map(|start| run(start).collect())
}

/// The best run of neighbouring blocks. If no run shows `text`, it is the one that lacks the
/// fewest faces; `None` means that there are too few blocks.
pub(super) fn nearest_run<'t>(
    holders: &Holders,
    text: &'t [Tile],
    exact: bool,
) -> Option<Vec<FaceOnBlock<'t>>> {
    /// Faces lacking, blocks used, and wild or turned faces.
    type Cost = (u32, u32, u32);
    /// Its cost, and its first face unless the text is done.
    type Way<'t> = (Cost, Option<Part<'t>>);
    if let Some(run) = plain_run(holders, text, exact) {
        return Some(run);
    }
    let count = holders.block_count;
    // `rest[block][at]` is the best way to show the text from `at`, starting on `block`.
    let mut rest: Vec<Vec<Option<Way>>> = vec![vec![None; text.len() + 1]; count + 1];
    for block in (0..=count).rev() {
        if block == count || !exact {
            rest[block][text.len()] = Some(((0, 0, 0), None));
        }
        for at in (0..text.len() + usize::from(exact)).filter(|_| block < count) {
            let faces = (at < text.len()).then(|| holders.parts_at(text, at)).into_iter().flatten();
            let options =
                faces.chain([Part { next: at, ..holders.padding(text) }]).filter_map(|part| {
                    let ((lacking, used, odd), _) = rest[block + 1][part.next]?;
                    let cost = (
                        lacking + lacks(part.held.any, block),
                        used + 1,
                        odd + lacks(part.held.plain, block),
                    );
                    Some((cost, Some(part)))
                });
            rest[block][at] = options.min_by_key(|(cost, _)| *cost);
        }
    }
    let starts =
        (0..if exact { 1 } else { count }).filter_map(|block| Some((rest[block][0]?.0, block)));
    let (_, mut block) = starts.min()?;
    let (mut choices, mut at) = (Vec::new(), 0);
    while let Some((_, Some(part))) = rest[block][at] {
        choices.push((part, block));
        (block, at) = (block + 1, part.next);
    }
    Some(choices)
}
