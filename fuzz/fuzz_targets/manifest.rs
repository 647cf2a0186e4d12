//! Can any manifest, in any encoding, cause a panic?

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = spellable::dictionary::decode_text(bytes, "fuzz") {
        let _ = spellable::compile::Manifest::parse(&text).map_err(|error| error.to_string());
    }
});
