//! Reads the files that arguments name. Wherever a file is read, `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use spellable::dictionary::{MAX_LIST_SIZE, MAX_TEXT_SIZE, decode_text};

pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call a file.
pub fn name_of(path: &Path) -> String {
    if is_dash(path) { "standard input".into() } else { path.display().to_string() }
}

/// Standard input, the first time that it is asked for. A second reader would find it empty.
pub fn standard_input() -> Result<io::Stdin> {
    static IS_TAKEN: AtomicBool = AtomicBool::new(false);
    let is_taken = IS_TAKEN.swap(true, Ordering::Relaxed);
    ensure!(!is_taken, "standard input can be read only once; give a file for the other -");
    Ok(io::stdin())
}

/// The bytes of a word list or an index.
pub fn read_list(path: &Path) -> Result<Vec<u8>> {
    read(path, MAX_LIST_SIZE)
}

/// The bytes of any other file.
pub fn read_small(path: &Path) -> Result<Vec<u8>> {
    read(path, MAX_TEXT_SIZE)
}

/// Reads one byte past the limit, so that the library can tell that there are too many.
fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), limit as u64 + 1);
    let read = match is_dash(path) {
        true => standard_input()?.take(limit).read_to_end(&mut bytes),
        false => File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)),
    };
    read.with_context(|| format!("cannot read {}", name_of(path)))?;
    Ok(bytes)
}

/// Parses a file's text. An error names the file.
pub fn parse_file<T, E>(path: &Path, parse: impl FnOnce(&str) -> Result<T, E>) -> Result<T>
where
    E: std::error::Error + Send + Sync + 'static,
{
    parse(&decode_text(&read_small(path)?, &name_of(path))?).with_context(|| name_of(path))
}
