//! Finds what else a decoration that says NOEL, LOVE, HOPE and WISH can spell.

use spellable::{Blocks, Dictionary, Lettering, Query, Rule, Search, Turns};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let dictionary = Dictionary::english();
    let blocks = Blocks::new(dictionary.tiles(), ["NHLW", "OI", "EPVS", "LEH"])?
        .turned(&Turns::half(Lettering::Capitals))
        .with_rules(Rule::loose())?;
    let search = Search::new(&dictionary, &Query { exact: true, names: true, ..Query::default() })?;

    for found in search.results(&blocks)?.iter() {
        let layout = blocks.layout_of(&found)?;
        let order: Vec<usize> = layout.placed.iter().map(|placed| placed.block + 1).collect();
        print!("{} from blocks {order:?}", layout.shown());
        match blocks.change_of(&found) {
            Some(change) => println!(", read as {} ({change})", found.word()),
            None => println!(),
        }
    }
    Ok(())
}
