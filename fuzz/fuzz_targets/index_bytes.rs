//! Opens any bytes as an index, which must not panic.

#![no_main]

use spellable::Dictionary;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(dictionary) = Dictionary::from_bytes(bytes.to_vec(), "fuzz") {
        spellable_fuzz::answers(&dictionary);
    }
});
