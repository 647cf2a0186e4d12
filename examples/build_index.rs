//! Compiles a word list into an index, opens it, and searches it.
//!
//! ```sh
//! cargo run --example build_index -- /usr/share/dict/words words.index
//! ```

use std::error::Error;
use std::path::PathBuf;

use spellable::{Build, Dictionary, Query, Rack, Search};

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let (Some(list), Some(output)) = (paths.next(), paths.next()) else {
        return Err("name a word list, and the index to write".into());
    };
    let build = Build { lists: vec![list], output, ..Build::default() };
    let report = build.run(|step| eprintln!("{step}"))?;
    println!("{report}");

    let dictionary = Dictionary::open(&build.output)?;
    let search = Search::new(&dictionary, &Query { exact: true, ..Query::default() })?;
    let words = search.words(&Rack::parse("AEINRST", dictionary.tiles())?)?;
    println!("AEINRST spells {}", words.join(" "));
    Ok(())
}
