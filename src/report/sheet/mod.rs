//! What a maker prints, to paint a set and to keep with it: the painting list, then a card for
//! each target with its blocks in a numbered row.

mod paged;
mod single;

use super::svg::Face;
use crate::design::PaintedBlock;

/// All the faces of a block: kept, new, then free.
fn faces(block: &PaintedBlock) -> impl Iterator<Item = Face<'_>> {
    let kept = block.kept.iter().map(|face| Face::Kept(if face == "-" { "" } else { face }));
    let new = block.paint.iter().map(|face| Face::Painted(face, 0));
    kept.chain(new).chain(std::iter::repeat_n(Face::Free, block.free))
}

/// The heading of the painting list.
fn how_to_paint(blocks: &[PaintedBlock]) -> &'static str {
    match blocks.iter().all(|block| block.kept.is_empty()) {
        true => "Paint these faces",
        false => "Paint the coloured faces; the grey ones are there already",
    }
}

const HOW_TO_LAY_OUT: &str = "Lay the blocks out by number; an arrow marks a turned face";
