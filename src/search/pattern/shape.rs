//! A pattern as a list of steps, with what narrowing needs to know of them.

use std::ops::RangeInclusive;

use crate::dictionary::MAX_WORD_LENGTH;
use crate::tiles::{Tile, TileMask, bit};

/// One part of a pattern.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    /// A tile that is spelled out.
    Tile(Tile),
    /// One tile of a set.
    Set(TileMask),
    /// Any tiles, from none up to this many.
    Gap(usize),
    /// The end of one word of an entry, and the start of the next.
    Break,
}

impl Step {
    pub const ANY: Self = Self::Set(TileMask::MAX);

    /// What it allows, if it takes just one tile.
    #[inline]
    pub fn square(&self) -> Option<TileMask> {
        match *self {
            Self::Tile(tile) => Some(bit(tile)),
            Self::Set(set) => Some(set),
            Self::Gap(_) | Self::Break => None,
        }
    }
}

/// Steps, of which no two gaps stand together.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shape {
    pub steps: Vec<Step>,
    /// The tiles that a word must have, repeats included.
    pub needed: Vec<Tile>,
    squares: usize,
    gaps: usize,
    /// The most tiles that the gaps can take.
    room: usize,
    has_breaks: bool,
}

impl Shape {
    pub fn push(&mut self, step: Step) {
        match step {
            Step::Tile(tile) => self.needed.push(tile),
            Step::Set(_) => {}
            Step::Gap(0) => return,
            Step::Gap(most) => {
                self.room += most;
                if let Some(Step::Gap(before)) = self.steps.last_mut() {
                    return *before += most;
                }
                self.gaps += 1;
            }
            Step::Break => self.has_breaks = true,
        }
        self.squares += usize::from(step.square().is_some());
        self.steps.push(step);
    }

    /// Adds from `fewest` to `most` tiles of any kind.
    pub fn push_run(&mut self, fewest: usize, most: usize) {
        (0..fewest).for_each(|_| self.push(Step::ANY));
        self.push(Step::Gap(most.saturating_sub(fewest)));
    }

    pub fn lengths(&self) -> RangeInclusive<usize> {
        self.squares..=(self.squares + self.room).min(MAX_WORD_LENGTH)
    }

    #[inline]
    pub fn has_breaks(&self) -> bool {
        self.has_breaks
    }

    /// Whether every square has a fixed place, counted from one end of the word or the other.
    pub fn is_settled_by_its_ends(&self) -> bool {
        self.gaps <= 1 && !self.has_breaks
    }
}

impl FromIterator<Step> for Shape {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        let mut shape = Self::default();
        steps.into_iter().for_each(|step| shape.push(step));
        shape
    }
}
