//! Writes the built-in data into a folder, for a build that embeds none, as WebAssembly's does.
//!
//! `english.index` is for `Dictionary::english_from_bytes`, and `english.language` for
//! `Dictionary::attach_language`. `description.json` has all the options, and the themes.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use serde_json::json;
use spellable::Dictionary;
use spellable::request::{Options, ReadOptions, Request};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: export FOLDER")?);
    let english = Dictionary::english();
    // The search tables are left out. They are derived again as a search needs them.
    fs::write(folder.join("english.index"), english.to_bytes(false)?)?;
    fs::write(folder.join("english.language"), english.language_bytes().ok_or("no model")?)?;
    let description = json!({
        "commands": Request::commands(),
        "reading": ReadOptions::specs(),
        "themes": english.themes()?,
    });
    Ok(fs::write(folder.join("description.json"), description.to_string())?)
}
