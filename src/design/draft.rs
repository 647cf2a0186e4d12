//! What is a quick first design?
//!
//! Targets are taken one at a time, hardest first. Each gets the fewest new faces that spell it,
//! and a new block only when the others have no room. So there is a design before any search.

use itertools::Itertools;

use super::canvas::{Candidate, Canvas, Stroke};
use super::problem::{Problem, Symbol};
use super::seating::starts;
use crate::search::matching::{PieceSet, cheapest, members};

pub(super) fn draft(problem: &Problem, blocks: usize) -> Candidate {
    let mut canvas = Canvas::new(problem, blocks);
    let mut open = canvas.roomier_than(problem, 0);
    for target in &problem.targets {
        while !problem.spells(&target.letters, canvas.holders()) {
            let can_grow = canvas.block_count() < problem.max_blocks();
            let seats =
                (open != 0).then(|| cheapest_seats(problem, &canvas, open, &target.letters));
            match seats.flatten() {
                Some(seats) if paint_all(problem, &mut canvas, &target.letters, &seats) => {}
                None if can_grow => canvas.add_block(problem),
                _ => break,
            }
            open = canvas.roomier_than(problem, 0);
        }
    }
    let spelled = (problem.targets.iter())
        .filter(|target| problem.spells(&target.letters, canvas.holders()))
        .map(|target| target.weight)
        .sum();
    Candidate { canvas, spelled }
}

/// The block for each letter that takes the fewest new faces, and those on the roomiest blocks.
fn cheapest_seats(
    problem: &Problem,
    canvas: &Canvas,
    open: PieceSet,
    letters: &[Symbol],
) -> Option<Vec<usize>> {
    const NEW_FACE: u32 = 1 << 16;
    let cost = |letter: usize, block: usize| match canvas.block(block).shows >> letters[letter] & 1
    {
        1 => 0,
        _ => NEW_FACE - canvas.free_faces(problem, block) as u32,
    };
    let hopes = canvas.holders().iter().map(|holders| holders | open).collect_vec();
    if problem.shop.in_order {
        let total = |start: &usize| {
            (0..letters.len()).map(|letter| cost(letter, start + letter)).sum::<u32>()
        };
        let start = members(starts(letters, &hopes)).min_by_key(total)?;
        Some((start..start + letters.len()).collect())
    } else {
        let hopes = letters.iter().map(|&symbol| hopes[usize::from(symbol)]).collect_vec();
        cheapest(&hopes, cost)
    }
}

/// Paints what the seats lack, or nothing if that would spell an avoided word.
fn paint_all(problem: &Problem, canvas: &mut Canvas, letters: &[Symbol], seats: &[usize]) -> bool {
    let mut trial = canvas.clone();
    let is_harmless = letters.iter().zip(seats).all(|(&symbol, &block)| {
        trial.block(block).shows >> symbol & 1 == 1
            || (problem.paints_of(symbol).iter())
                .any(|&paint| trial.apply_if_harmless(problem, Stroke::on_free_face(block, paint)))
    });
    if is_harmless {
        *canvas = trial;
    }
    is_harmless
}
