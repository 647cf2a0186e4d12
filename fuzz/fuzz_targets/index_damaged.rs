//! Searches a damaged or truncated index, which must give only errors and right answers.

#![no_main]

use std::sync::LazyLock;

use spellable::Dictionary;
use spellable_fuzz::{Edits, INDEXES, answers, edited};

static RIGHT: LazyLock<Vec<Vec<Option<String>>>> = LazyLock::new(|| {
    let open = |bytes: &Vec<u8>| Dictionary::from_bytes(bytes.clone(), "fuzz").unwrap();
    INDEXES.iter().map(|bytes| answers(&open(bytes))).collect()
});

libfuzzer_sys::fuzz_target!(|input: (Option<u16>, Edits)| {
    let (which, mut bytes) = edited(&input.1);
    bytes.truncate(input.0.map_or(usize::MAX, usize::from));
    let is_whole = bytes == INDEXES[which];
    let Ok(dictionary) = Dictionary::from_bytes(bytes, "fuzz") else { return assert!(!is_whole) };
    for (answer, right) in answers(&dictionary).iter().zip(&RIGHT[which]) {
        assert!(answer.is_none() || answer == right);
    }
    assert_eq!(dictionary.verify().is_ok(), is_whole);
});
