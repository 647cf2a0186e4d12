//! The `spellable` program.

fn main() {}
