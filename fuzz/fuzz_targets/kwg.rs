//! Any word graph is refused, or gives its words in order and once each.

#![no_main]

use spellable::dictionary::every_word;

/// A sound graph of a few more nodes can hold millions of words.
const MOST_BYTES: usize = 128;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match every_word(bytes[..bytes.len().min(MOST_BYTES)].to_vec(), "a.kwg", None) {
        Ok(words) => assert!(words.is_sorted_by(|a, b| a < b), "{words:?}"),
        Err(error) => drop(error.to_string()),
    }
});
