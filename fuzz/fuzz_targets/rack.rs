//! Can any rack, played through any pattern, cause a panic? Input: `RACK~PATTERN`.

#![no_main]

use spellable::search::Pattern;
use spellable::{Query, Rack};
use spellable_fuzz::{parts, records};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (dictionary, [rack, board]) = parts(input);
    let Ok(rack) = Rack::parse(rack, dictionary.tiles()) else { return };
    let through =
        Pattern::parse(board, dictionary.tiles()).and_then(|it| rack.clone().through(&it));
    for rack in through.into_iter().chain([rack]) {
        for exact in [false, true] {
            records(dictionary, &Query { exact, ..Query::default() }, &rack).unwrap();
        }
    }
});
