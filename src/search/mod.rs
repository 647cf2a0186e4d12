//! Which words can these pieces spell?

pub(crate) mod blocks;
pub(crate) mod matching;
