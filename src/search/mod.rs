//! Which words can these pieces spell?

pub(crate) mod matching;
