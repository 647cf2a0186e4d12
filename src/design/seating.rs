//! On which blocks do a word's letters sit, and which of them are to blame if they cannot all sit?

use super::problem::Symbol;
use crate::search::matching::{Matching, PieceSet, first_pieces, fits, members};

/// Whether a word can be spelled, given the blocks that hold each symbol.
#[inline]
pub(super) fn spells(letters: &[Symbol], holders: &[PieceSet], in_order: bool) -> bool {
    match in_order {
        true => starts(letters, holders) != 0,
        false => fits(letters.iter().map(|&symbol| holders[usize::from(symbol)])),
    }
}

/// The blocks from which a word can lie on a run of neighbours.
#[inline]
pub(super) fn starts(letters: &[Symbol], holders: &[PieceSet]) -> PieceSet {
    (letters.iter().enumerate()).fold(PieceSet::MAX, |starts, (place, &symbol)| {
        starts & holders[usize::from(symbol)] >> place
    })
}

/// The block that a letter sits on, if any, and whether it is blamed: a word comes no nearer to
/// being spelled until one of its blamed letters gets a new holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Seat(u8);

impl Seat {
    const BLAMED: u8 = 0x80;
    pub(super) const NONE: Self = Self(!Self::BLAMED);

    fn on(block: usize) -> Self {
        Self(block as u8)
    }

    fn blamed_if(self, is_blamed: bool) -> Self {
        Self(self.0 | (u8::from(is_blamed) * Self::BLAMED))
    }

    pub(super) fn is_on(self, block: usize) -> bool {
        self.0 & !Self::BLAMED == block as u8
    }

    pub(super) fn block(self) -> Option<usize> {
        let block = self.0 & !Self::BLAMED;
        (block != Self::NONE.0).then_some(block.into())
    }

    pub(super) fn is_blamed(self) -> bool {
        self.0 & Self::BLAMED != 0
    }
}

/// Seats one word after another.
#[derive(Debug)]
pub(super) struct Usher {
    in_order: bool,
    blocks: usize,
    /// Whether to seat all that it can of a word that cannot be spelled. It is quicker to give up.
    is_patient: bool,
    matching: Matching,
}

impl Usher {
    pub(super) fn new(in_order: bool, blocks: usize, is_patient: bool) -> Self {
        Self { in_order, blocks, is_patient, matching: Matching::new() }
    }

    /// Fills in a seat for each letter, and gives the number of letters that go without. If it is
    /// not patient that number is 0 or 1, and a word that falls short sits nowhere.
    #[inline]
    pub(super) fn seat(
        &mut self,
        letters: &[Symbol],
        holders: &[PieceSet],
        seats: &mut [Seat],
    ) -> usize {
        let holders = letters.iter().map(|&symbol| holders[usize::from(symbol)]);
        match self.in_order {
            true => self.seat_in_order(holders, seats),
            false => self.seat_anywhere(holders, seats),
        }
    }

    #[inline]
    fn seat_anywhere(
        &mut self,
        letters: impl Iterator<Item = PieceSet> + Clone,
        seats: &mut [Seat],
    ) -> usize {
        self.matching.clear();
        let (mut short, mut crowded) = (0, 0);
        for (holders, seat) in letters.clone().zip(&mut *seats) {
            *seat = Seat::on(0);
            if let Err(blocks) = self.matching.push_or_blame(holders) {
                *seat = Seat::NONE;
                short += 1;
                crowded |= blocks;
                if !self.is_patient {
                    break;
                }
            }
        }
        if short == 0 || self.is_patient {
            let seated = seats.iter_mut().filter(|seat| **seat != Seat::NONE);
            (seated.zip(self.matching.pieces())).for_each(|(seat, block)| *seat = Seat::on(block));
        } else {
            seats.fill(Seat::NONE);
        }
        if short > 0 {
            // These letters outnumber the crowded blocks, whatever happens to the others.
            for (holders, seat) in letters.zip(seats) {
                *seat = seat.blamed_if(holders & !crowded == 0);
            }
        }
        short
    }

    #[inline]
    fn seat_in_order(
        &self,
        letters: impl Iterator<Item = PieceSet> + Clone,
        seats: &mut [Seat],
    ) -> usize {
        let every_start = first_pieces((self.blocks + 1).saturating_sub(seats.len()));
        let mut starts = every_start;
        for (place, (holders, seat)) in letters.clone().zip(&mut *seats).enumerate() {
            // Each start is ruled out by one letter, which takes the blame.
            *seat = Seat::NONE.blamed_if(starts & !(holders >> place) != 0);
            starts &= holders >> place;
        }
        if let Some(start) = members(starts).next() {
            (seats.iter_mut().zip(start..)).for_each(|(seat, block)| *seat = Seat::on(block));
            return 0;
        }
        if !self.is_patient {
            return 1;
        }
        let from = |start: usize| {
            (letters.clone().zip(start..))
                .map(|(holders, block)| (holders >> block & 1 == 1).then_some(block))
        };
        let misses = |start| (from(start).filter(Option::is_none).count(), start);
        let Some((short, start)) = members(every_start).map(misses).min() else {
            return 1;
        };
        for (seat, block) in seats.iter_mut().zip(from(start)) {
            // Any letter could make another start the nearest.
            *seat = block.map_or(Seat::NONE, Seat::on).blamed_if(true);
        }
        short
    }
}
