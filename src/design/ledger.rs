//! What does a change of faces do to the targets?
//!
//! Each target remembers its letters' seats. A face that goes can hurt only the targets that sit
//! on it, and a face that comes can help only those that blame its symbol. No other target is
//! matched again.

use std::ops::Range;

use itertools::Itertools;

use super::canvas::{Canvas, Change, Stroke};
use super::problem::{Problem, Symbol};
use super::seating::{Seat, Usher};
use crate::search::matching::members;

/// The cost of a target that is one letter short.
pub(super) const MISS: i64 = 4;

/// Every letter of every target, numbered symbol by symbol so that one symbol's are quick to scan.
#[derive(Debug)]
pub(super) struct Occurrences {
    of_symbol: Vec<Range<usize>>,
    /// Where each target's letters start in `numbers`, then the end.
    target_starts: Vec<usize>,
    numbers: Vec<u32>,
    /// The target that each occurrence is in.
    targets: Vec<u32>,
}

impl Occurrences {
    pub(super) fn new(problem: &Problem) -> Self {
        let mut counts = vec![0; problem.symbol_count()];
        for &symbol in problem.targets.iter().flat_map(|target| &target.letters) {
            counts[usize::from(symbol)] += 1;
        }
        let mut total = 0;
        let empty_range = |count| {
            total += count;
            total - count..total - count
        };
        let mut of_symbol = counts.into_iter().map(empty_range).collect_vec();
        let (mut target_starts, mut numbers, mut targets) = (vec![0], Vec::new(), vec![0; total]);
        for (id, target) in problem.targets.iter().enumerate() {
            for &symbol in &target.letters {
                let next = &mut of_symbol[usize::from(symbol)].end;
                targets[*next] = id as u32;
                numbers.push(*next as u32);
                *next += 1;
            }
            target_starts.push(numbers.len());
        }
        Self { of_symbol, target_starts, numbers, targets }
    }

    fn of_target(&self, target: usize) -> impl Iterator<Item = usize> + Clone {
        let letters = self.target_starts[target]..self.target_starts[target + 1];
        self.numbers[letters].iter().map(|&number| number as usize)
    }
}

/// How far one canvas is from spelling each target.
#[derive(Debug)]
pub(super) struct Ledger {
    usher: Usher,
    /// The cost of each further letter that a target is short of.
    slope: i64,
    /// By occurrence.
    seats: Vec<Seat>,
    standings: Vec<Standing>,
    unspelled: Vec<u32>,
    spelled: usize,
    trial: Trial,
    /// Letters seated, or the like of it, since this was last taken.
    pub(super) work: usize,
}

#[derive(Clone, Copy, Debug)]
struct Standing {
    /// What its cost is multiplied by.
    urgency: u32,
    /// Its place in `unspelled`, if it is there.
    place: u32,
    short: u8,
    is_in_trial: bool,
}

/// The targets that a change would move, and their new seats.
#[derive(Debug, Default)]
struct Trial {
    targets: Vec<(u32, u8)>,
    seats: Vec<Seat>,
}

impl Ledger {
    pub(super) fn new(
        problem: &Problem,
        occurrences: &Occurrences,
        canvas: &Canvas,
        slope: i64,
    ) -> Self {
        let standings = problem.targets.iter().map(|target| Standing {
            urgency: target.weight as u32,
            place: 0,
            short: 0,
            is_in_trial: false,
        });
        let mut ledger = Self {
            usher: Usher::new(problem.shop.in_order, canvas.block_count(), slope > 0),
            slope,
            seats: vec![Seat::NONE; occurrences.targets.len()],
            standings: standings.collect(),
            unspelled: Vec::new(),
            spelled: problem.total_weight,
            trial: Trial::default(),
            work: 0,
        };
        for target in 0..problem.targets.len() {
            ledger.reseat(problem, canvas, target);
            ledger.accept(problem, occurrences);
        }
        ledger
    }

    /// The weight of the targets spelled.
    pub(super) fn spelled(&self) -> usize {
        self.spelled
    }

    pub(super) fn unspelled(&self) -> &[u32] {
        &self.unspelled
    }

    /// The seat of each letter of a target.
    pub(super) fn seats(
        &self,
        occurrences: &Occurrences,
        target: usize,
    ) -> impl Iterator<Item = Seat> + Clone {
        occurrences.of_target(target).map(|number| self.seats[number])
    }

    /// How many letters sit on a block as this symbol.
    pub(super) fn sitters(&self, occurrences: &Occurrences, symbol: usize, block: usize) -> usize {
        let seats = &self.seats[occurrences.of_symbol[symbol].clone()];
        seats.iter().filter(|seat| seat.is_on(block)).count()
    }

    /// Makes the targets that are still unspelled count for more.
    pub(super) fn insist(&mut self) {
        for &target in &self.unspelled {
            let urgency = &mut self.standings[target as usize].urgency;
            *urgency = urgency.saturating_add(1);
        }
    }

    /// Applies one or two strokes, unless that would raise the cost by more than `allowance` or
    /// spell an avoided word.
    pub(super) fn try_strokes(
        &mut self,
        problem: &Problem,
        occurrences: &Occurrences,
        canvas: &mut Canvas,
        strokes: &[Stroke],
        allowance: i64,
    ) -> bool {
        let mut changes = [Change::default(); 2];
        for (change, &stroke) in changes.iter_mut().zip(strokes) {
            *change = canvas.apply(problem, stroke);
        }
        let is_good = self.allows(problem, occurrences, canvas, &changes, allowance) && {
            self.work += problem.avoided.len();
            !canvas.offends(problem, (changes[0].gained | changes[1].gained).risks)
        };
        if is_good {
            self.accept(problem, occurrences);
        } else {
            self.end_trial();
            for stroke in strokes {
                canvas.apply(problem, stroke.undone());
            }
        }
        is_good
    }

    /// Whether changes just made to the canvas raise the cost by no more than `allowance`.
    fn allows(
        &mut self,
        problem: &Problem,
        occurrences: &Occurrences,
        canvas: &Canvas,
        changes: &[Change],
        mut allowance: i64,
    ) -> bool {
        for symbol in changes.iter().flat_map(|change| members(change.gained.shows)) {
            let mut rest = occurrences.of_symbol[symbol].clone();
            while let Some(found) = self.find(&mut rest, Seat::is_blamed) {
                for number in found {
                    allowance -= self.reseat(problem, canvas, occurrences.targets[number] as usize);
                }
            }
        }
        // No other target can gain, so from here on the cost only rises.
        for change in changes {
            for symbol in members(change.lost) {
                let mut rest = occurrences.of_symbol[symbol].clone();
                while let Some(found) = self.find(&mut rest, |seat| seat.is_on(change.block)) {
                    for number in found {
                        allowance -=
                            self.reseat(problem, canvas, occurrences.targets[number] as usize);
                        if allowance < 0 {
                            return false;
                        }
                    }
                }
            }
        }
        allowance >= 0
    }

    fn accept(&mut self, problem: &Problem, occurrences: &Occurrences) {
        let mut seats = self.trial.seats.iter();
        for &(id, short) in &self.trial.targets {
            let target = id as usize;
            for (number, &seat) in occurrences.of_target(target).zip(&mut seats) {
                self.seats[number] = seat;
            }
            let standing = &mut self.standings[target];
            match (std::mem::replace(&mut standing.short, short), short) {
                (0, 1..) => {
                    self.spelled -= problem.targets[target].weight;
                    standing.place = self.unspelled.len() as u32;
                    self.unspelled.push(id);
                }
                (1.., 0) => {
                    self.spelled += problem.targets[target].weight;
                    let place = standing.place;
                    self.unspelled.swap_remove(place as usize);
                    if let Some(&moved) = self.unspelled.get(place as usize) {
                        self.standings[moved as usize].place = place;
                    }
                }
                _ => {}
            }
        }
        self.end_trial();
    }

    fn end_trial(&mut self) {
        self.trial.seats.clear();
        for (target, _) in self.trial.targets.drain(..) {
            self.standings[target as usize].is_in_trial = false;
        }
    }

    /// Takes the next few occurrences off `rest`, and gives those whose seats pass a test.
    #[inline]
    fn find<F: Fn(Seat) -> bool>(
        &mut self,
        rest: &mut Range<usize>,
        test: F,
    ) -> Option<impl Iterator<Item = usize> + use<F>> {
        let first = rest.start;
        rest.start = rest.end.min(first + 64);
        self.work += 2;
        // Without a branch for each seat, which would be mispredicted.
        let passed = (self.seats[first..rest.start].iter().enumerate())
            .fold(0u64, |passed, (bit, &seat)| passed | u64::from(test(seat)) << bit);
        (first < rest.end).then(|| members(passed.into()).map(move |bit| first + bit))
    }

    /// Adds a target to the trial, unless it is there. Gives the rise in its cost.
    #[inline]
    fn reseat(&mut self, problem: &Problem, canvas: &Canvas, target: usize) -> i64 {
        let standing = &mut self.standings[target];
        if std::mem::replace(&mut standing.is_in_trial, true) {
            return 0;
        }
        let letters: &[Symbol] = &problem.targets[target].letters;
        self.work += letters.len();
        let first = self.trial.seats.len();
        self.trial.seats.resize(first + letters.len(), Seat::NONE);
        let short =
            (self.usher).seat(letters, canvas.holders(), &mut self.trial.seats[first..]) as u8;
        self.trial.targets.push((target as u32, short));
        let cost = |short| match short {
            0 => 0,
            _ => MISS + self.slope * (i64::from(short) - 1),
        };
        i64::from(standing.urgency) * (cost(short) - cost(standing.short))
    }
}
