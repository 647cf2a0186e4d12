//! Is any file, read in any form, either refused or listed so that it builds the same index?

#![no_main]

use spellable::dictionary::{Format, ListOptions};
use spellable::search::{Offensive, Pattern};
use spellable::{Dictionary, Query, Search};
use spellable_fuzz::DICTIONARIES;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    use Format::*;
    let formats = [Plain, Tokens, Definitions, Phrases, Counts, Crossword, Csv, Tsv, Json, Listing];
    let chosen = ListOptions {
        format: Some(formats[bytes.len() % formats.len()]),
        tiles: DICTIONARIES.get(bytes.len() % 7).map(|sample| sample.tiles().clone()),
        encoding: bytes.len().is_multiple_of(3).then(|| "latin1".parse().unwrap()),
    };
    for options in [ListOptions::default(), chosen] {
        match Dictionary::load_bytes(bytes.to_vec(), "fuzz", &options) {
            Ok((dictionary, Some(_))) => lists_itself(&dictionary),
            Ok((_, None)) => {}
            Err(error) => drop(error.to_string()),
        }
    }
});

fn lists_itself(dictionary: &Dictionary) {
    let offensive = Some(Offensive::Show);
    let query = Query { names: true, offensive, length: (1..).into(), ..Query::default() };
    let everything = Pattern::parse("*", dictionary.tiles()).unwrap();
    let words = Search::new(dictionary, &query).unwrap().results(&everything).unwrap();
    let mut listing = dictionary.listing_header();
    words.iter().for_each(|found| found.word().write_listing(&mut listing));
    let again = Dictionary::load_bytes(listing.clone().into(), "listing", &ListOptions::default());
    let bytes = |dictionary: &Dictionary| dictionary.to_bytes(false).unwrap();
    assert!(bytes(&again.unwrap().0) == bytes(dictionary), "{listing:?}");
}
