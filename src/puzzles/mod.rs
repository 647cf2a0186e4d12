//! What else do tile values give? Worn tiles, scores, number names and their sequences.

mod numbers;
mod score;
mod sequence;
mod worn;

pub use numbers::{NumberNames, NumberNamesError};
pub use score::WordScore;
pub use sequence::{Sequence, SequenceError, Term};
pub use worn::{Mismatch, WornError, WornRack, WornRacks, WornTiles};
