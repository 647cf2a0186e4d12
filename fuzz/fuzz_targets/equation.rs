//! Reads any text as an equation, and solves it for a while. No row may come twice.

#![no_main]

use std::collections::HashSet;
use std::ops::ControlFlow;

use spellable::Query;
use spellable::search::equation::{Equation, Solutions};
use spellable_fuzz::parts;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (dictionary, [text]) = parts(input);
    let Ok(equation) = Equation::parse(text, dictionary.tiles()) else { return };
    let query = Query { length: (1..).into(), sort: spellable::Sort::None, ..Query::default() };
    let Ok(mut solutions) = Solutions::new(dictionary, &query, equation) else { return };
    let mut rows = HashSet::new();
    let _ = solutions.run_for(20_000, |row| {
        row.variables();
        assert!(rows.insert(row.to_string()));
        ControlFlow::Continue(())
    });
});
