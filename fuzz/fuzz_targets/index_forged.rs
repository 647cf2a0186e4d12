//! Searches an index whose checksums were made to fit its damage, which must not panic or hang.

#![no_main]

use spellable::Dictionary;
use spellable_fuzz::{Edits, INDEXES, answers, edited};

const PREAMBLE: usize = 28;
const ENTRY: usize = 24;
const PAGE: usize = 16 * 1024;

/// Writes the checksums of `bytes` where `original` has its own.
fn seal(bytes: &mut [u8], original: &[u8]) {
    let number = |at: usize| u32::from_le_bytes(*original[at..].first_chunk().unwrap()) as usize;
    let (sections, body_size) = (number(16), number(20));
    let (header, body) = bytes.split_at_mut(original.len() - body_size);
    let (header, checksum) = header.split_last_chunk_mut().unwrap();
    for (sum, page) in header[PREAMBLE + sections * ENTRY..].chunks_mut(4).zip(body.chunks(PAGE)) {
        sum.copy_from_slice(&crc32fast::hash(page).to_le_bytes());
    }
    *checksum = crc32fast::hash(header).to_le_bytes();
}

libfuzzer_sys::fuzz_target!(|edits: Edits| {
    let (which, mut bytes) = edited(&edits);
    seal(&mut bytes, &INDEXES[which]);
    assert!(!edits.1.is_empty() || bytes == INDEXES[which], "`seal` must follow the format");
    if let Ok(dictionary) = Dictionary::from_bytes(bytes, "fuzz") {
        answers(&dictionary);
    }
});
