//! Any affixes and stems, with `%%` between them, are refused or expanded, and a limit on length
//! loses no word within it.

#![no_main]

use spellable::dictionary::ListOptions;
use spellable::{Dictionary, Query, Search};
use spellable_fuzz::DICTIONARIES;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(place) = bytes.windows(2).position(|pair| pair == b"%%") else { return };
    let (affixes, stems, limit) = (&bytes[..place], &bytes[place + 2..], 2 + bytes.len() % 5);
    let tiles = DICTIONARIES[bytes.len() % DICTIONARIES.len()].tiles();
    let short_words = |longest| {
        let (tiles, affixes) = (Some(tiles.clone()), Some(affixes.to_vec()));
        let options = ListOptions { tiles, affixes, longest, ..ListOptions::default() };
        let (dictionary, _) = Dictionary::load_bytes(stems.to_vec(), "a.dic", &options).ok()?;
        let query = Query { length: (..=limit as u32).into(), ..Query::every_word() };
        let words = Search::new(&dictionary, &query).unwrap().every_word().unwrap();
        Some(words.iter().map(|found| found.word().to_string()).collect::<Vec<_>>())
    };
    if let Some((all, pruned)) = short_words(None).zip(short_words(Some(limit))) {
        assert_eq!(all, pruned);
    }
});
