//! Saves pictures and sheets. A slip of the hand must not put one in place of some other file.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use spellable::dictionary::FileKind;
use spellable::report::is_our_picture;

use crate::{input, interrupt};

const PICTURE: FileKind =
    FileKind { name: "a picture or sheet made by spellable", recognise: is_our_picture };

/// Reads the name for a picture, and refuses a bad one before any work is done.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        ensure!(!input::is_dash(&path), "a picture goes to a file; name one, such as blocks.svg");
        PICTURE.check(&path)?;
        Ok(path)
    })
}

pub fn save(path: &Path, picture: &str) -> Result<()> {
    interrupt::clean_up_on_signal();
    Ok(PICTURE.save(path, |out| out.write_all(picture.as_bytes()))?)
}
