//! Writes a painting down as the list of faces that the maker is to paint.

use itertools::Itertools;

use super::brief::Faces;
use super::materials::Materials;
use super::painting::Painting;
use super::translate::Translation;
use crate::search::blocks::write_block;
use crate::tiles::TileSet;

/// Stands for any picture.
const PICTURE: &str = "★";

/// One block of a [`Design`](super::Design).
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct PaintedBlock {
    /// All its faces, written as [`Blocks`](crate::Blocks) reads them; `-` if it has none.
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
        Self { text: write_block(&faces, tiles), kept, paint, free }
    }

    /// The same block with each face written another way.
    pub(super) fn rewritten(&self, tiles: &TileSet, write: impl Fn(&str) -> String) -> Self {
        let all = |faces: &[String]| faces.iter().map(|face| write(face)).collect();
        Self::new(tiles, all(&self.kept), all(&self.paint), self.free)
    }

    fn is_bare(&self) -> bool {
        self.kept.is_empty() && self.paint.is_empty()
    }
}

/// The blocks in use, with stand-ins for accented letters.
pub(super) fn painting_list(
    translation: &Translation,
    materials: &Materials,
    painting: &Painting,
) -> Vec<PaintedBlock> {
    let Translation { brief, codes, .. } = translation;
    let describe = |block: usize| {
        let kept = translation.kept.get(block).cloned().unwrap_or_default();
        let faces = painting.faces(block).iter().sorted();
        let mut paint = faces.map(|&paint| translation.face(paint).to_owned()).collect_vec();
        // Even a list of faces should not read as a word that the maker asked to be spared.
        if translation.is_masked(&[kept.concat(), paint.concat()].concat())
            || translation.is_masked(&paint.concat())
        {
            paint.reverse();
        }
        let free = materials.stock[block].free_faces - paint.len();
        PaintedBlock::new(&codes.tiles, kept, paint, free)
    };
    let mut painted = (0..painting.block_count()).map(describe).collect_vec();
    if !brief.in_order && matches!(brief.faces, Faces::Each(_)) {
        // The new blocks are interchangeable, so they may as well be easy to find.
        painted[translation.kept.len()..]
            .sort_by_key(|block| (block.is_bare(), block.paint.clone()));
    }
    let in_use = painted.iter().rposition(|block| !block.is_bare()).map_or(0, |last| last + 1);
    painted.truncate(in_use.max(materials.min_blocks));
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
