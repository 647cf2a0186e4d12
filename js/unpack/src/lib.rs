//! Unpacks the engine and the data, which are packed with LZMA.
//!
//! Browsers unpack only gzip by themselves. That would make the download a quarter larger, which
//! is many times the size of this module.

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::wasm_bindgen;

/// In KiB. A damaged header could otherwise ask for gigabytes.
const MOST_MEMORY: u32 = 64 * 1024;

/// The contents of a `.lzma` file, unless it is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    LzmaReader::new_mem_limit(packed, MOST_MEMORY, None).ok()?.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
