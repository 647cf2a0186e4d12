//! Which small changes lead to a better set?
//!
//! A walk is one run of simulated annealing on a fixed number of blocks. Each move picks a target
//! that is not spelled and gives one of its letters a new face, by painting over one or by
//! exchanging two. A walk never passes through a set that spells an avoided word.

use super::canvas::{Candidate, Canvas, Stroke};
use super::ledger::{Ledger, MISS, Occurrences};
use super::problem::{Problem, Symbol};
use super::random::Random;
use crate::search::matching::{PieceSet, first_pieces, members};

/// What a walk counts as progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// Fewer missing letters, above all in the targets that have long gone unspelled.
    All,
    /// More targets spelled, with some credit for a near miss. This suits long phrases.
    Nearly,
    /// More targets spelled.
    Most,
}

/// The moves after which a walk that aims for all insists on the targets still unspelled.
const PATIENCE: usize = 60;

/// The work of a move, apart from the targets that it reseats.
const MOVE_WORK: usize = 30;

#[derive(Debug)]
pub(super) struct Walk {
    aim: Aim,
    canvas: Canvas,
    ledger: Ledger,
    moves_left: usize,
    /// The mean rise in cost that a move is allowed.
    temperature: f64,
    cooling: f64,
}

impl Walk {
    /// Fills the free faces of a canvas with letters of random targets, and sets out from there.
    pub(super) fn new(
        problem: &Problem,
        occurrences: &Occurrences,
        mut canvas: Canvas,
        aim: Aim,
        moves: usize,
        best_spelled: usize,
        random: &mut Random,
    ) -> Self {
        let mut work = 0;
        for block in 0..canvas.block_count() {
            for _ in 0..canvas.free_faces(problem, block) {
                let target = random.pick_from(&problem.targets);
                let symbol = *random.pick_from(&target.letters);
                if canvas.block(block).shows >> symbol & 1 == 0 {
                    let paint = *random.pick_from(problem.paints_of(symbol));
                    canvas.apply_if_harmless(problem, Stroke::on_free_face(block, paint));
                    work += problem.avoided.len();
                }
            }
        }
        // The gap between good sets grows like the root of the number of targets they spell.
        let noise = (best_spelled.max(1) as f64).sqrt();
        let (slope, hot, cold) = match aim {
            Aim::All => (MISS, 0.15, 0.15),
            Aim::Nearly => (MISS / 4, 0.2 * noise, 0.05 * noise),
            Aim::Most => (0, 0.2 * noise, 0.05 * noise),
        };
        let mut ledger = Ledger::new(problem, occurrences, &canvas, slope);
        ledger.work += work;
        Self {
            aim,
            canvas,
            ledger,
            moves_left: moves,
            temperature: hot * MISS as f64,
            cooling: f64::powf(cold / hot, 1.0 / moves as f64),
        }
    }

    pub(super) fn aim(&self) -> Aim {
        self.aim
    }

    pub(super) fn block_count(&self) -> usize {
        self.canvas.block_count()
    }

    pub(super) fn spelled(&self) -> usize {
        self.ledger.spelled()
    }

    pub(super) fn candidate(&self) -> Candidate {
        Candidate { canvas: self.canvas.clone(), spelled: self.spelled() }
    }

    pub(super) fn is_over(&self) -> bool {
        self.moves_left == 0 || self.ledger.unspelled().is_empty()
    }

    /// Tries one move, and gives the work that it took.
    pub(super) fn advance(
        &mut self,
        problem: &Problem,
        occurrences: &Occurrences,
        random: &mut Random,
    ) -> usize {
        self.moves_left -= 1;
        self.temperature *= self.cooling;
        if self.aim == Aim::All && self.moves_left.is_multiple_of(PATIENCE) {
            self.ledger.insist();
            if problem.shop.in_order {
                self.slide(problem, occurrences, random);
            }
        } else if let Some((first, second)) = self.propose(problem, occurrences, random) {
            let strokes = match second {
                Some(second) => &[first, second][..],
                None => &[first],
            };
            let allowance = (self.temperature * random.exponential()) as i64;
            self.ledger.try_strokes(problem, occurrences, &mut self.canvas, strokes, allowance);
        }
        MOVE_WORK + std::mem::take(&mut self.ledger.work)
    }

    /// Paints an unspelled target at another place on the rod, whatever that costs. Small moves
    /// never get it there, since all but the last of them gain nothing.
    fn slide(&mut self, problem: &Problem, occurrences: &Occurrences, random: &mut Random) {
        let letters = &problem.targets[*random.pick_from(self.ledger.unspelled()) as usize].letters;
        let places = (self.block_count() + 1).saturating_sub(letters.len());
        let strokes_from = |start: usize| {
            let needs = (letters.iter().zip(start..self.block_count()))
                .filter(|&(&symbol, block)| self.canvas.block(block).shows >> symbol & 1 == 0);
            let stroke = |(&symbol, block): (&Symbol, usize)| {
                let sitters = |paint: usize| self.ledger.sitters(occurrences, paint, block);
                let least_used =
                    self.canvas.faces(block).iter().copied().min_by_key(|&paint| sitters(paint));
                let old = least_used.filter(|_| self.canvas.free_faces(problem, block) == 0);
                let new = Some(problem.paints_of(symbol)[0]);
                (old.map_or(0, sitters), Stroke { block, old, new })
            };
            needs.filter(|&(_, block)| problem.shop.stock[block].free_faces > 0).map(stroke).unzip()
        };
        let tries = (0..=places).map(|_| strokes_from(random.below(places)));
        let gentlest = tries
            .min_by_key(|(unseated, _): &(Vec<usize>, Vec<Stroke>)| unseated.iter().sum::<usize>());
        self.ledger.work += places * letters.len();
        for stroke in gentlest.map(|(_, strokes)| strokes).unwrap_or_default() {
            self.ledger.try_strokes(
                problem,
                occurrences,
                &mut self.canvas,
                &[stroke],
                i64::MAX / 2,
            );
        }
    }

    /// One stroke, or two on different blocks.
    fn propose(
        &self,
        problem: &Problem,
        occurrences: &Occurrences,
        random: &mut Random,
    ) -> Option<(Stroke, Option<Stroke>)> {
        let (symbol, blocks) = self.wish(problem, occurrences, random)?;
        let holders = self.canvas.holders()[usize::from(symbol)];
        let block = random.pick(members(blocks & !holders))?;
        let face = random.below(problem.shop.stock[block].free_faces.max(1));
        let old = self.canvas.faces(block).get(face).copied();
        if old.is_none() && self.canvas.free_faces(problem, block) == 0 {
            return None;
        }
        // A face that no target needs can still be what keeps a useful one off the set.
        if !problem.avoided.is_empty() && random.one_in(4) {
            return Some((Stroke { block, old, new: None }, None));
        }
        let paint = *random.pick_from(problem.paints_of(symbol));
        let first = Stroke { block, old, new: Some(paint) };
        let can_exchange = |&other: &usize| {
            let faces = self.canvas.faces(other);
            faces.contains(&paint) && old.is_none_or(|old| !faces.contains(&old))
        };
        let other = match random.one_in(2) {
            true => random.pick(members(holders).filter(can_exchange)),
            false => None,
        };
        Some((first, other.map(|block| Stroke { block, ..first.undone() })))
    }

    /// A letter of an unspelled target, and the blocks to try it on. As often as not it is a blamed
    /// letter and they are the blocks where it surely helps.
    fn wish(
        &self,
        problem: &Problem,
        occurrences: &Occurrences,
        random: &mut Random,
    ) -> Option<(Symbol, PieceSet)> {
        let target = *random.pick_from(self.ledger.unspelled()) as usize;
        let letters = &problem.targets[target].letters;
        let every_block = first_pieces(self.block_count());
        if random.one_in(2) {
            return Some((*random.pick_from(letters), every_block));
        }
        let seats = self.ledger.seats(occurrences, target).enumerate();
        if !problem.shop.in_order {
            let blamed =
                seats.filter(|(_, seat)| seat.is_blamed()).map(|(place, _)| letters[place]);
            let crowded = (blamed.clone())
                .fold(0, |all, symbol| all | self.canvas.holders()[usize::from(symbol)]);
            return Some((random.pick(blamed)?, every_block & !crowded));
        }
        let start = (seats.clone().find_map(|(place, seat)| Some(seat.block()? - place)))
            .unwrap_or_else(|| {
                random.below((self.block_count() + 1).saturating_sub(letters.len()))
            });
        let (place, _) =
            random.pick(seats.filter(|(_, seat)| seat.is_blamed() && seat.block().is_none()))?;
        Some((letters[place], every_block & 1 << (start + place)))
    }
}
