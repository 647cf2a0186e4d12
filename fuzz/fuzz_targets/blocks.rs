//! Checks that no blocks, turns or text to spell cause a panic. Input: `BLOCKS~TEXT~TURNS`.

#![no_main]

use spellable::search::blocks::Respeller;
use spellable::{Blocks, Lettering, Query, Rule, Search, Turns};
use spellable_fuzz::{parts, records};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (dictionary, [blocks, text, turns]) = parts(input);
    let Ok(mut blocks) = Blocks::parse(dictionary.tiles(), blocks) else { return };
    if let Ok(turns) = Turns::parse(turns, Lettering::Capitals) {
        blocks = blocks.turned(&turns);
    }
    for (blocks, exact) in
        [(blocks.clone(), false), (blocks.clone(), true), (blocks.in_order(), false)]
    {
        let _ = records(dictionary, &Query { exact, ..Query::default() }, &blocks);
        let search = Search::new(dictionary, &Query::default()).unwrap();
        let loose = blocks.clone().with_rules(Rule::loose()).unwrap();
        let Ok(respeller) = Respeller::new(&loose, &search) else { continue };
        match respeller.spell(text, exact) {
            Ok(layout) => drop(layout.shown()),
            Err(error) => drop(error.to_string()),
        }
        blocks.arrangements(2..=3, exact).take(20).for_each(drop);
    }
});
