//! What can these pieces spell?

mod search;
