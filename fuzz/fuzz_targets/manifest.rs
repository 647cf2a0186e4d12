//! Any manifest, in any encoding, is read or refused without a panic.

#![no_main]

#[allow(dead_code, reason = "the program uses the rest")]
#[path = "../../src/bin/spellable/commands/dict/manifest.rs"]
mod manifest;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = spellable::dictionary::decode_text(bytes, "fuzz") else { return };
    for index in manifest::parse(&text).into_iter().flatten() {
        _ = index.request.map(|request| request.build());
    }
});
