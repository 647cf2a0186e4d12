//! Compiles the default dictionary, so that the library can embed its index.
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
    #[path = "threads/one.rs"]
    mod threads;
    mod word;
}

use std::path::PathBuf;
use std::{env, fs};

use dictionary::build::entries::Entries;
use dictionary::build::{Compiled, listing};
use dictionary::index::write::Tables;

const SOURCE: &str = "dictionaries/english/words.txt";

fn main() {
    println!("cargo::rerun-if-changed={SOURCE}");
    if !cfg!(feature = "english") {
        return;
    }
    let text = fs::read_to_string(SOURCE).expect(SOURCE);
    let tiles = listing::tiles_of(&text).expect(SOURCE).unwrap_or_default();
    let mut entries = Entries::new(&tiles);
    listing::read(&text, &mut entries).expect(SOURCE);
    let index = Compiled::new(entries, Tables::All).expect(SOURCE).into_bytes();
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(folder.join("english.index"), index).expect("OUT_DIR is writable");
}
