//! Compiles the default dictionary, so that the library can embed its index and its language file.
//!
//! A build script cannot depend on its own package, so it includes the modules that it needs.

// It uses only a part of each.
#![allow(dead_code, unused_imports)]

#[path = "src/tiles/mod.rs"]
mod tiles;

#[path = "src/dictionary"]
mod dictionary {
    pub mod build;
    pub mod index;
    pub mod language {
        pub mod book;
        mod columns;
        mod lexicon;
        pub mod model;
    }
    #[path = "threads/one.rs"]
    mod threads;
    mod word;
}

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use dictionary::build::entries::Entries;
use dictionary::build::{Compiled, listing};
use dictionary::index::Index;
use dictionary::index::format::{self, Kind, Part};
use dictionary::index::write::Tables;
use dictionary::language::book;

const WORDS: &str = "dictionaries/english/words.txt";
const SAYINGS: &str = "dictionaries/english/sayings";
const MODEL: &str = "dictionaries/english/language/model.bin";
const COMPOUNDS: &str = "dictionaries/english/language/compounds.txt";
const CONTRACTIONS: &str = "dictionaries/english/language/contractions.txt";

fn main() -> Result<(), Box<dyn Error>> {
    for source in [WORDS, SAYINGS, MODEL, COMPOUNDS, CONTRACTIONS] {
        println!("cargo::rerun-if-changed={source}");
    }
    if !cfg!(feature = "english") {
        return Ok(());
    }
    let text = fs::read_to_string(WORDS)?;
    let tiles = listing::tiles_of(&text).expect(WORDS).unwrap_or_default();
    let mut entries = Entries::new(&tiles);
    listing::read(&text, &mut entries).expect(WORDS);
    let index = Compiled::new(entries, Tables::All).expect(WORDS).into_bytes();
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(folder.join("english.index"), &index)?;
    write_language(&Index::open(index.into(), WORDS, true)?, &folder.join("english.language"))
}

/// Puts the model and the book of sayings into one file, laid out as an index is.
fn write_language(index: &Index, path: &Path) -> Result<(), Box<dyn Error>> {
    let mut themes = BTreeMap::new();
    for file in fs::read_dir(SAYINGS)? {
        let file = file?;
        if let Some(theme) = file.file_name().to_string_lossy().strip_suffix(".txt") {
            themes.insert(theme.to_owned(), fs::read_to_string(file.path())?);
        }
    }
    let (compounds, contractions) =
        (fs::read_to_string(COMPOUNDS)?, fs::read_to_string(CONTRACTIONS)?);
    let is_listed = |word: &[_]| index.holds(word) == Ok(true);
    let book = book::compile(&themes, [&compounds, &contractions], &index.tiles, is_listed);
    let parts = [(Kind::Model, fs::read(MODEL)?), (Kind::Sayings, book)];
    let parts = parts.map(|(kind, bytes)| Part { kind, length: 0, bytes });
    Ok(format::write(parts.into(), fs::File::create(path)?)?)
}
