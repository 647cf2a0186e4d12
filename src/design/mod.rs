//! Which faces should blocks have, to spell given words or phrases?
//!
//! A [`Brief`] is translated into a `Problem` in numbers. The `Solver` makes a quick `draft`, then
//! runs local searches (`walk`) that find better sets beside an exhaustive one (`proof`) that rules
//! sets out, until the two meet. The best set is tidied, written as text, and read back as ordinary
//! [`Blocks`](crate::Blocks), which alone decide what the [`Design`] says that it spells.

mod brief;
mod canvas;
mod designer;
mod draft;
mod error;
mod finished;
mod forced;
mod ledger;
mod problem;
mod proof;
mod random;
mod seating;
mod solver;
#[cfg(test)]
mod tests;
mod tidy;
mod translate;
mod walk;

pub use self::brief::{Brief, Faces};
pub use self::designer::{DesignProgress, Designer};
pub use self::error::{DesignError, Forced};
pub use self::finished::{Design, PaintedBlock};
