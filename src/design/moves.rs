//! The random changes that annealing tries: one face painted, wiped or painted over, or two
//! exchanged between blocks.

use fastrand::Rng;

use super::evaluator::Evaluator;
use super::painting::{Edit, Painting};
use super::problem::Problem;
use super::symbols::Symbol;
use crate::search::matching::{PieceSet, first_pieces, members};

/// One edit, or two on different blocks.
pub(super) type Move = (Edit, Option<Edit>);

/// A number in `0..bound`, or 0. `Rng::usize` and `Rng::choice` are never used, since they would
/// give a 32-bit machine another design for the same seed.
pub(super) fn below(rng: &mut Rng, bound: usize) -> usize {
    rng.u32(..bound.max(1) as u32) as usize
}

/// One of some items, of which there must be at least one.
pub(super) fn one_of<'a, T>(rng: &mut Rng, items: &'a [T]) -> &'a T {
    &items[below(rng, items.len())]
}

fn pick<T>(rng: &mut Rng, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
    items.nth(below(rng, items.clone().count()))
}

/// A letter of some target, so that common letters come more often.
pub(super) fn any_letter(problem: &Problem, rng: &mut Rng) -> Symbol {
    let target = one_of(rng, &problem.targets.words);
    *one_of(rng, &target.letters)
}

/// Gives a new face to a letter of a target that is not spelled.
pub(super) fn repair(problem: &Problem, state: &Evaluator, rng: &mut Rng) -> Option<Move> {
    let (symbol, blocks) = needed_letter(problem, state, rng)?;
    let wipe = face_for(problem, &state.painting, symbol, blocks, rng)?;
    // A face that no target needs can still be what keeps a useful one off the set.
    if !problem.banned.is_empty() && rng.u32(..4) == 0 {
        return Some((wipe, None));
    }
    let exchange = rng.bool();
    Some(paint_over(problem, &state.painting, wipe, symbol, exchange, rng))
}

/// Any small change, for a set that spells its targets and should offend less.
pub(super) fn shuffle(problem: &Problem, painting: &Painting, rng: &mut Rng) -> Option<Move> {
    let symbol = any_letter(problem, rng);
    let wipe = face_for(problem, painting, symbol, first_pieces(painting.block_count()), rng)?;
    match rng.u32(..8) {
        0 => wipe.old.map(|_| (wipe, None)),
        kind => Some(paint_over(problem, painting, wipe, symbol, kind > 2, rng)),
    }
}

/// The wiping of a face, perhaps a free one, on one of `blocks` that lacks the symbol.
fn face_for(
    problem: &Problem,
    painting: &Painting,
    symbol: Symbol,
    blocks: PieceSet,
    rng: &mut Rng,
) -> Option<Edit> {
    let block = pick(rng, members(blocks & !painting.holders()[usize::from(symbol)]))?;
    let faces = problem.materials.stock[block].free_faces;
    let old = painting.faces(block).get(below(rng, faces)).copied();
    (faces > 0).then_some(Edit { block, old, new: None })
}

/// Puts a symbol on a wiped face. In an exchange, a block that had it takes the wiped paint.
fn paint_over(
    problem: &Problem,
    painting: &Painting,
    wipe: Edit,
    symbol: Symbol,
    exchange: bool,
    rng: &mut Rng,
) -> Move {
    let paint = *one_of(rng, problem.paints_of(symbol));
    let first = Edit { new: Some(paint), ..wipe };
    let can_exchange = |&other: &usize| {
        let faces = painting.faces(other);
        faces.contains(&paint) && wipe.old.is_none_or(|old| !faces.contains(&old))
    };
    let holders = if exchange { painting.holders()[usize::from(symbol)] } else { 0 };
    let other = pick(rng, members(holders).filter(can_exchange));
    (first, other.map(|block| Edit { block, ..first.undone() }))
}

/// A letter of an unspelled target, and the blocks to try it on. As often as not it is a blocking
/// letter, and they are the blocks where it surely helps.
fn needed_letter(
    problem: &Problem,
    state: &Evaluator,
    rng: &mut Rng,
) -> Option<(Symbol, PieceSet)> {
    let target = *one_of(rng, state.targets.unspelled()) as usize;
    let letters = &problem.targets.words[target].letters;
    let block_count = state.painting.block_count();
    let every_block = first_pieces(block_count);
    if rng.bool() {
        return Some((*one_of(rng, letters), every_block));
    }
    let assignments = state.targets.assignments(&problem.targets, target).enumerate();
    let blocking = assignments.clone().filter(|(_, assignment)| assignment.is_blocking());
    if !problem.materials.in_order {
        let blocking = blocking.map(|(place, _)| letters[place]);
        let holders = |symbol: Symbol| state.painting.holders()[usize::from(symbol)];
        let crowded = blocking.clone().fold(0, |all, symbol| all | holders(symbol));
        return Some((pick(rng, blocking)?, every_block & !crowded));
    }
    let start = (assignments.clone().find_map(|(place, it)| Some(it.block()? - place)))
        .unwrap_or_else(|| below(rng, (block_count + 1).saturating_sub(letters.len())));
    let (place, _) = pick(rng, blocking.filter(|(_, assignment)| assignment.block().is_none()))?;
    Some((letters[place], every_block & 1 << (start + place)))
}

/// The edits that paint an unspelled target at another place on a rod, where they disturb the
/// fewest letters. Small moves never get it there, since all but the last of them gain nothing.
pub(super) fn slide(problem: &Problem, state: &Evaluator, rng: &mut Rng) -> Vec<Edit> {
    let Evaluator { painting, targets, .. } = state;
    let letters = &problem.targets.words[*one_of(rng, targets.unspelled()) as usize].letters;
    let places = (painting.block_count() + 1).saturating_sub(letters.len());
    let edits_from = |start: usize| -> (Vec<usize>, Vec<Edit>) {
        let is_needed = |&(&symbol, block): &(&Symbol, usize)| {
            painting.block(block).shows >> symbol & 1 == 0
                && problem.materials.stock[block].free_faces > 0
        };
        let edit = |(&symbol, block): (&Symbol, usize)| {
            let uses = |paint: usize| targets.uses(&problem.targets, paint, block);
            let least_used = painting.faces(block).iter().copied().min_by_key(|&paint| uses(paint));
            let old = least_used.filter(|_| painting.free_faces(problem, block) == 0);
            (old.map_or(0, uses), Edit { block, old, new: Some(problem.paints_of(symbol)[0]) })
        };
        letters.iter().zip(start..painting.block_count()).filter(is_needed).map(edit).unzip()
    };
    let tries = (0..=places.min(MOST_SLIDES)).map(|_| edits_from(below(rng, places)));
    tries.min_by_key(|(uses, _)| uses.iter().sum::<usize>()).unwrap_or_default().1
}

/// The places that one slide compares.
const MOST_SLIDES: usize = 16;
