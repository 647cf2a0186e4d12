//! Any file, read in any form, is either refused or listed so that it builds the same index.

#![no_main]

use spellable::dictionary::{Format, ListOptions, every_word};
use spellable::{Dictionary, Query, Search};
use spellable_fuzz::DICTIONARIES;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let formats: Vec<Format> = Format::names().map(|name| name.parse().unwrap()).collect();
    let chosen = ListOptions {
        format: Some(formats[bytes.len() % formats.len()]),
        tiles: DICTIONARIES.get(bytes.len() % 7).map(|sample| sample.tiles().clone()),
        encoding: bytes.len().is_multiple_of(3).then(|| "latin1".parse().unwrap()),
        ..ListOptions::default()
    };
    let settled = ListOptions {
        auto_tiles: true,
        column: ["", "1", "2", "word"][bytes.len() % 4].parse().ok(),
        skip: (bytes.len() % 5).checked_sub(3),
        ..ListOptions::default()
    };
    _ = every_word(bytes.to_vec(), "fuzz", None);
    for options in [ListOptions::default(), chosen, settled] {
        match Dictionary::load_bytes(bytes.to_vec(), "fuzz", &options) {
            Ok((dictionary, Some(_))) => lists_itself(&dictionary),
            Ok((_, None)) => {}
            Err(error) => drop(error.to_string()),
        }
    }
});

fn lists_itself(dictionary: &Dictionary) {
    let words = Search::new(dictionary, &Query::every_word()).unwrap().every_word().unwrap();
    let mut listing = dictionary.listing_header();
    words.iter().for_each(|found| found.word().write_listing(&mut listing));
    listing += &dictionary.listing_footer().unwrap();
    let again = Dictionary::load_bytes(listing.clone().into(), "listing", &ListOptions::default());
    let bytes = |dictionary: &Dictionary| dictionary.to_bytes(false).unwrap();
    assert!(bytes(&again.unwrap().0) == bytes(dictionary), "{listing:?}");
}
