//! Puzzles built on the points of tiles: worn tiles, scores, number names and their sequences.

mod numbers;
mod score;
mod sequence;
mod worn;

pub use numbers::{NumberNames, NumberNamesError};
pub(crate) use score::TypedWord;
pub use score::WordScore;
pub use sequence::{Sequence, SequenceError, Term};
pub use worn::{Mismatch, WornError, WornRack, WornRacks, WornTiles};
