//! Checks that no file of spelling rules causes a panic or a hang.

#![no_main]

use spellable::{Blocks, Query, Rule};
use spellable_fuzz::{parts, records};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (dictionary, [rules]) = parts(input);
    let Ok(rules) = Rule::parse_all(rules) else { return };
    let blocks = Blocks::parse(dictionary.tiles(), "CNL\nAOI\nT,CH,V\nE,S,1").unwrap();
    if let Ok(blocks) = blocks.with_rules(rules) {
        let _ = records(dictionary, &Query::default(), &blocks);
    }
});
