//! Finds words the plain way: every order of the blocks, times every choice of faces, rewritten
//! by each rule, and looked up in the dictionary's FST.

use spellable::search::blocks::Generation;
use spellable::{Blocks, Dictionary, Query, Rule, Search};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let dictionary = Dictionary::english();
    let blocks = Blocks::new(dictionary.tiles(), ["NHLWM", "OI", "EPVSdA", "LEH"])?;
    let blocks = blocks.with_rules(Rule::loose())?;
    let search = Search::new(&dictionary, &Query { exact: true, ..Query::default() })?;

    let mut generation = Generation::new(&search, &blocks)?;
    while generation.advance(1000)? {
        eprintln!("{} of {} arrangements", generation.tried(), generation.total());
    }
    for found in &generation.results()? {
        let shown = blocks.layout_of(&found)?.shown();
        match blocks.change_of(&found) {
            Some(change) => println!("{shown} reads as {} ({change})", found.word()),
            None => println!("{shown}"),
        }
    }
    Ok(())
}
