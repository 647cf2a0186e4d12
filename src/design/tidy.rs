//! Which faces can go, and which can be painted more plainly?
//!
//! A search fills every face that it can. The maker wants to paint no more than the targets need,
//! and an M where a W would only ever be turned.

use super::canvas::{Canvas, Stroke};
use super::ledger::{Ledger, Occurrences};
use super::problem::Problem;
use crate::search::matching::members;

/// A canvas that spells no fewer targets, and on which every face is needed.
pub(super) fn tidy(problem: &Problem, occurrences: &Occurrences, mut canvas: Canvas) -> Canvas {
    let mut ledger = Ledger::new(problem, occurrences, &canvas, 0);
    let try_stroke = |canvas: &mut Canvas, ledger: &mut Ledger, stroke: Stroke| {
        ledger.try_strokes(problem, occurrences, canvas, &[stroke], 0)
    };
    // Last block first, so that whole blocks can be left bare.
    for block in (0..canvas.block_count()).rev() {
        for paint in canvas.faces(block).to_vec() {
            if try_stroke(&mut canvas, &mut ledger, Stroke { block, old: Some(paint), new: None }) {
                continue;
            }
            let upright_uses = ledger.sitters(occurrences, paint, block);
            for other in members(problem.shop.paints[paint].shows) {
                let stroke = Stroke { block, old: Some(paint), new: Some(other) };
                if ledger.sitters(occurrences, other, block) > upright_uses
                    && !canvas.faces(block).contains(&other)
                    && try_stroke(&mut canvas, &mut ledger, stroke)
                {
                    break;
                }
            }
        }
    }
    canvas
}
