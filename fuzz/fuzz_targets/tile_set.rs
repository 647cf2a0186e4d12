//! Does any tile set print as it parses, and read any text? Input: `SET~TEXT`.

#![no_main]

use spellable::report::ScoreRecord;
use spellable::{Dictionary, NumberNames, TileSet};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (_, [set, text]) = spellable_fuzz::parts(input);
    let Ok(tiles) = TileSet::parse(set) else { return };
    // An index stores this text, so it must mean the same set.
    let again = TileSet::parse(&tiles.to_string()).unwrap();
    assert_eq!(again.to_string(), tiles.to_string());
    assert_eq!(again.read(text), tiles.read(text));
    for tile in tiles.tiles() {
        assert_eq!(tiles.read(tiles.upper(tile)), Ok(vec![tile]));
    }
    let _ = ScoreRecord::new(&tiles, text);
    let _ = NumberNames::new(&tiles).map(|names| names.chain(u64::MAX));
    if let Ok(dictionary) = Dictionary::from_words(&tiles, text.split(' ')) {
        spellable_fuzz::answers(&dictionary);
    }
});
