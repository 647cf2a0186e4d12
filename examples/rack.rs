//! The ten best words on a rack: `cargo run --example rack -- 'AEINRS?'`

use spellable::{Dictionary, Query, Rack, Search, Sort};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let dictionary = Dictionary::english();
    let typed = std::env::args().nth(1).unwrap_or_else(|| "AEINRS?".into());
    let rack = Rack::parse(&typed, dictionary.tiles())?;

    let query = Query { sort: Sort::Score, limit: Some(10), ..Query::default() };
    for found in Search::new(&dictionary, &query)?.results(&rack)?.iter() {
        if let Some(play) = rack.play(found.word().tiles(), dictionary.tiles()) {
            println!("{play:8} {:2} points, leaving {:?}", play.score(), play.leave());
        }
    }
    Ok(())
}
