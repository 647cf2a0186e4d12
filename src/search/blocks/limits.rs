//! The limits that both the searches and their errors state.

/// The most arrangements that a search or a count may have to try. Six dice make 40 million.
pub const MAX_ARRANGEMENTS: u64 = 50_000_000;

/// The most rules that one search may use.
pub(super) const MOST_RULES: usize = 1000;
