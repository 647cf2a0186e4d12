//! Chooses the faces of new blocks, so that they spell given words or phrases.
//!
//! A [`Brief`] is translated into a `Problem` in numbers. The `Solver` makes a greedy `draft`, then
//! runs simulated annealing (`anneal`), which finds better sets, beside a branch-and-bound search
//! (`proof`), which rules sets out, until the two meet. The best set is tidied, written as text,
//! and read back as ordinary [`Blocks`](crate::Blocks), which alone decide what the [`Design`] says
//! that it spells.

mod accents;
mod anneal;
mod assignment;
mod brief;
mod designer;
mod draft;
mod error;
mod evaluator;
mod finished;
mod forced;
mod limits;
mod materials;
mod moves;
mod painted;
mod painting;
mod problem;
mod progress;
mod proof;
mod reader;
mod solver;
mod standing;
mod symbols;
#[cfg(test)]
mod tests;
mod tidy;
mod tracker;
mod translate;
mod words;

pub use self::brief::{Brief, Faces, OffensiveWord};
pub use self::designer::Designer;
pub use self::error::{DesignError, Forced};
pub use self::finished::{Design, Offence};
pub use self::painted::PaintedBlock;
pub use self::progress::DesignProgress;
