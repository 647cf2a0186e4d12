//! The limits of a design. [`Brief`](super::Brief) documents those that callers need.

pub(super) const MAX_BLOCKS: usize = 100;
pub(super) const MAX_FACES: usize = 100;
pub(super) const MAX_TARGETS: usize = 300_000;
pub(super) const MAX_AVOIDED: usize = 20_000;
pub(super) const MAX_SYMBOLS: usize = super::symbols::SymbolSet::BITS as usize;
