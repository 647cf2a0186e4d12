//! From the points of worn tiles, to the racks they can be, to the words they can spell.
//!
//! Run it as `cargo run --example worn -- 10,1,1,3,4,1,0`.

use spellable::{Dictionary, Query, Search, WornTiles};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let points = std::env::args().nth(1).unwrap_or("10,1,1,3,4,1,0".into());
    let dictionary = Dictionary::english();
    let worn = WornTiles::parse(dictionary.tiles(), &points)?;

    for reading in worn.racks().take(3) {
        println!("{} {:.2}%", reading.rack, 100.0 * reading.chance);
    }

    let search = Search::new(&dictionary, &Query { limit: Some(5), ..Query::default() })?;
    for found in search.results(&worn)?.iter() {
        let word = found.word();
        println!("{word} {:.2}%", 100.0 * worn.chance_of(word.tiles()));
    }
    Ok(())
}
