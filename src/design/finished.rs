//! What is the maker to paint, and what will it really spell?

use itertools::Itertools;

use super::canvas::Canvas;
use super::problem::Problem;
use super::translate::Translation;
use super::{DesignError, DesignProgress, Faces};
use crate::search::blocks::{Blocks, Layout, Lettering, Turns, split};
use crate::tiles::TileSet;

/// Stands for any picture.
const PICTURE: &str = "★";

/// A set of blocks from a [`Designer`](super::Designer).
#[derive(Clone, Debug)]
pub struct Design {
    painted: Vec<PaintedBlock>,
    blocks: Blocks,
    spelled: Vec<String>,
    left_out: Vec<String>,
    progress: DesignProgress,
    pub(crate) lettering: Option<Lettering>,
}

/// One block of a [`Design`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct PaintedBlock {
    /// All its faces, written as [`Blocks`] reads them; `-` if it has none.
    pub text: String,
    /// The faces that it already had.
    pub kept: Vec<String>,
    /// The faces to paint.
    pub paint: Vec<String>,
    /// How many faces no target needs. They are free for pictures.
    pub free: usize,
}

impl PaintedBlock {
    fn new(tiles: &TileSet, kept: Vec<String>, paint: Vec<String>, free: usize) -> Self {
        let mut faces = kept.iter().chain(&paint).map(String::as_str).collect_vec();
        // One empty face says as much as several. Put last, it cannot look like an option.
        if faces.is_empty() || faces.contains(&"-") {
            faces.retain(|&face| face != "-");
            faces.push("-");
        }
        let joined = faces.concat();
        // In Spanish, the faces C and H would run together.
        let reads_back = split(&joined, tiles).is_ok_and(|read| read == faces);
        let mut text = if reads_back { joined } else { faces.join(",") };
        if text.starts_with('#') {
            // In a file of blocks, the line would be a comment.
            text = format!(",{}", faces.join(","));
        }
        Self { text, kept, paint, free }
    }

    fn is_bare(&self) -> bool {
        self.kept.is_empty() && self.paint.is_empty()
    }
}

impl Design {
    /// Writes the canvas down, and believes only what ordinary [`Blocks`] make of that text.
    pub(super) fn new(
        translation: &Translation,
        problem: &Problem,
        canvas: &Canvas,
        claimed: DesignProgress,
    ) -> Result<Self, DesignError> {
        let Translation { brief, codes, .. } = translation;
        let painted = painting_list(translation, problem, canvas);
        let mut upright = Blocks::new(&codes.tiles, painted.iter().map(|block| &block.text))?;
        if brief.in_order {
            upright = upright.in_order();
        }
        let turned = |turns: &Turns| upright.clone().turned(turns);

        let risky = turned(&translation.risky_turns);
        for word in &translation.avoided {
            if risky.can_spell(&word.text)? {
                return Err(DesignError::FailedCheck(word.text.clone()));
            }
        }
        let blocks = brief.turns.as_ref().map_or_else(|| upright.clone(), turned);
        let (mut spelled, mut left_out) = (Vec::new(), Vec::new());
        for target in &translation.targets {
            let list = if blocks.can_spell(&target.text)? { &mut spelled } else { &mut left_out };
            list.push(target.text.clone());
        }
        // Tidying can leave a block bare, and so reach the bound.
        let meets_bound = left_out.is_empty() && claimed.fewest_possible == Some(painted.len());
        let progress = DesignProgress {
            block_count: painted.len(),
            spelled: spelled.len(),
            optimal: meets_bound || claimed.optimal && spelled.len() >= claimed.spelled,
            ..claimed
        };
        let lettering = brief.turns.as_ref().map(|_| brief.lettering);
        Ok(Self { painted, blocks, spelled, left_out, progress, lettering })
    }

    /// The painting list: the faces of each block.
    pub fn painted(&self) -> &[PaintedBlock] {
        &self.painted
    }

    /// The set, turned and kept in order as the brief says.
    pub fn blocks(&self) -> &Blocks {
        &self.blocks
    }

    /// How good the design is.
    pub fn progress(&self) -> DesignProgress {
        self.progress
    }

    /// Each target that the set spells, with how to lay the blocks out for it.
    pub fn cards(&self) -> impl Iterator<Item = (&str, Layout<'_>)> {
        (self.spelled.iter())
            .filter_map(|text| Some((&**text, self.blocks.spell(text, false).ok()?)))
    }

    /// The targets that the set does not spell. [`Blocks::spell`] says why.
    pub fn left_out(&self) -> &[String] {
        &self.left_out
    }
}

fn painting_list(
    translation: &Translation,
    problem: &Problem,
    canvas: &Canvas,
) -> Vec<PaintedBlock> {
    let Translation { brief, codes, .. } = translation;
    let describe = |block: usize| {
        let kept = translation.kept.get(block).cloned().unwrap_or_default();
        let paint =
            canvas.faces(block).iter().sorted().map(|&paint| translation.face(paint).into());
        PaintedBlock::new(&codes.tiles, kept, paint.collect(), canvas.free_faces(problem, block))
    };
    let mut painted = (0..canvas.block_count()).map(describe).collect_vec();
    if !brief.in_order && matches!(brief.faces, Faces::Each(_)) {
        // The new blocks are interchangeable, so they may as well be easy to find.
        painted[translation.kept.len()..]
            .sort_by_key(|block| (block.is_bare(), block.paint.clone()));
    }
    let in_use = painted.iter().rposition(|block| !block.is_bare()).map_or(0, |last| last + 1);
    painted.truncate(in_use.max(problem.shop.min_blocks));
    if brief.in_order {
        // A word could skip a bare block, which the search has not allowed for.
        for block in painted[..in_use].iter_mut().skip_while(|block| block.is_bare()) {
            if block.is_bare() {
                *block = PaintedBlock::new(
                    &codes.tiles,
                    Vec::new(),
                    vec![PICTURE.into()],
                    block.free - 1,
                );
            }
        }
    }
    painted
}
