//! Takes the needless faces off a finished search's set.
//!
//! A search fills every face that it can. The maker wants to paint no more than the targets need,
//! and an M where a W would only ever be turned.

use super::evaluator::Evaluator;
use super::painting::{Edit, Painting};
use super::problem::Problem;
use crate::search::matching::members;

/// A painting that spells the same targets and no new word, and on which every face is needed.
pub(super) fn tidy(problem: &Problem, painting: Painting) -> Painting {
    let mut state = Evaluator::new(problem, painting, 0, false);
    while !state.load(problem) {}
    let paints = &problem.materials.paints;
    // Last block first, so that whole blocks can be left bare.
    for block in (0..state.painting.block_count()).rev() {
        for paint in state.painting.faces(block).to_vec() {
            let edit = |new| [Edit { block, old: Some(paint), new }];
            if state.try_edits(problem, &edit(None), 0) {
                continue;
            }
            for other in members(paints[paint].shows) {
                let uses = |symbol| state.targets.uses(&problem.targets, symbol, block);
                if other != paint
                    && paints[other].without(paints[paint]).risks == 0
                    && uses(other) > uses(paint)
                    && !state.painting.faces(block).contains(&other)
                    && state.try_edits(problem, &edit(Some(other)), 0)
                {
                    break;
                }
            }
        }
    }
    state.painting
}
