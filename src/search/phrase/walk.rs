//! What the walks through a search's phrases have in common: passes, turns and a budget of work.
//!
//! A *pass* is for the phrases with one number of words and one tier of commonness. A series of
//! them puts short, everyday phrases first without holding any back to sort them.

use super::vocabulary::Tier;

/// The phrases in which the walk chooses this many words, the rarest being of this tier.
#[derive(Clone, Copy, Default)]
pub(super) struct Pass {
    pub words: usize,
    pub tier: Tier,
}

/// What came of one bounded piece of work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    Phrase,
    Worked,
    Ended,
}

/// A count or a sort gives nothing until it is done, so it is refused if it is estimated to take
/// more work than this, which is some tens of seconds.
pub(super) const MOST_WORK: f64 = 2e9;

/// The number of random paths that the size of a walk is estimated from, by Knuth's method: each
/// step of a path stands for as many steps as there were ways to reach it.
pub(super) const PROBES: usize = 600;
