//! What can these pieces spell?
