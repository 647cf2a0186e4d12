//! How are dictionaries and users' files read from paths, and replaced without loss?
//!
//! Wherever a file is read, the path `-` is standard input.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::index::format::MAGIC;
use super::read::{Contents, Purpose};
use super::{
    Dictionary, DictionaryError, ListOptions, ListProblem, ListReport, MAX_LIST_SIZE,
    MAX_TEXT_SIZE, decode_text,
};
use crate::tiles::TileSet;

impl Dictionary {
    /// Opens an index, and uses it in place. Only the pages that a search needs are read.
    ///
    /// The file must not be changed while it is open. A build never does: it replaces the file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, DictionaryError> {
        match open_words(path.as_ref())? {
            Opened::Index(index) => Ok(index),
            Opened::Bytes(bytes) => Self::from_bytes(bytes, &name_of(path.as_ref())),
        }
    }

    /// Opens an index, or reads a word list as [`load_bytes`](Self::load_bytes) does.
    pub fn load(
        path: impl AsRef<Path>,
        options: &ListOptions,
    ) -> Result<(Self, Option<ListReport>), DictionaryError> {
        Contents::load(path.as_ref(), options, Purpose::default())?.into_dictionary(options)
    }

    /// Opens an index, or reads a list as [`load_overlay_bytes`](Self::load_overlay_bytes) does.
    pub fn load_overlay(
        &self,
        path: impl AsRef<Path>,
        options: &ListOptions,
    ) -> Result<(Self, Option<ListReport>), DictionaryError> {
        self.overlay(options, |options, purpose| Contents::load(path.as_ref(), options, purpose))
    }
}

impl TileSet {
    /// The built-in set of this name, or else the set in this file.
    pub fn load(name_or_path: impl AsRef<Path>) -> Result<Self, DictionaryError> {
        let path = name_or_path.as_ref();
        let is_bare_name = path.extension().is_none() && path.components().count() < 2;
        match Self::named(&path.to_string_lossy()) {
            Ok(tiles) => Ok(tiles),
            Err(unknown) if is_bare_name && !path.exists() => Err(unknown.into()),
            Err(_) => Self::parse(&read_text(path)?)
                .map_err(|error| DictionaryError::TileFile(name_of(path), error)),
        }
    }
}

/// The text of a small file, as [`decode_text`] gives it.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, DictionaryError> {
    let (path, mut bytes) = (path.as_ref(), Vec::new());
    let limit = MAX_TEXT_SIZE as u64 + 1;
    let read = match is_standard_input(path) {
        true => standard_input()?.take(limit).read_to_end(&mut bytes),
        false => File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)),
    };
    read.map_err(cannot_read(path))?;
    decode_text(&bytes, &name_of(path))
}

impl Contents {
    pub fn load(
        path: &Path,
        options: &ListOptions,
        purpose: Purpose,
    ) -> Result<Self, DictionaryError> {
        match open_words(path)? {
            Opened::Index(index) => Ok(Self::Index(index)),
            Opened::Bytes(bytes) => Self::from_bytes(bytes, &name_of(path), options, purpose),
        }
    }
}

enum Opened {
    Index(Dictionary),
    Bytes(Vec<u8>),
}

/// Maps a file that is an index, and reads anything else.
fn open_words(path: &Path) -> Result<Opened, DictionaryError> {
    let (name, failed) = (name_of(path), cannot_read(path));
    let (mut bytes, limit) = (Vec::new(), MAX_LIST_SIZE as u64 + 1);
    if is_standard_input(path) {
        standard_input()?.take(limit).read_to_end(&mut bytes).map_err(failed)?;
        return Ok(Opened::Bytes(bytes));
    }
    let file = File::open(path).map_err(&failed)?;
    let about = file.metadata().map_err(&failed)?;
    (&file).take(MAGIC.len() as u64).read_to_end(&mut bytes).map_err(&failed)?;
    if bytes == MAGIC && about.is_file() {
        // SAFETY: the map is sound while nobody changes the file in place. Indexes are only ever
        // replaced by renaming (see `replace`), which leaves the mapped file as it was.
        #[allow(unsafe_code)]
        let map = unsafe { memmap2::Mmap::map(&file) }.map_err(failed)?;
        return Dictionary::from_bytes(map, &name).map(Opened::Index);
    }
    if about.len() >= limit {
        return Err(DictionaryError::List(name, ListProblem::TooLarge(MAX_LIST_SIZE).into()));
    }
    bytes.reserve(about.len() as usize);
    file.take(limit).read_to_end(&mut bytes).map_err(failed)?;
    Ok(Opened::Bytes(bytes))
}

/// Writes a file beside `path`, and renames it once it is whole and on the disk. Whatever goes
/// wrong, the old file stays as it was, and so it does for anyone who has it open.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), DictionaryError> {
    let replace = || {
        let old = fs::metadata(path).ok();
        // A device or a pipe, such as /dev/null, is written to and never replaced.
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return write(&mut File::create(path)?);
        }
        // A link is followed, so that it goes on leading to the file.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        // Made as any other file is, and so not private to its owner.
        let create = |path: &Path| File::create_new(path);
        let mut new = tempfile::Builder::new().prefix(".spellable-").make_in(folder, create)?;
        if let Some(old) = old {
            new.as_file().set_permissions(old.permissions())?;
        }
        let mut out = BufWriter::new(new.as_file_mut());
        write(&mut out)?;
        out.into_inner()?.sync_all()?;
        new.persist(&path)?;
        // This makes the rename last through a power cut, where a folder can be synced at all.
        _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    replace().map_err(|error| DictionaryError::Write(name_of(path), error))
}

/// Standard input, the first time that it is asked for. A second reader would find it empty.
pub fn standard_input() -> Result<io::Stdin, DictionaryError> {
    static IS_TAKEN: AtomicBool = AtomicBool::new(false);
    match IS_TAKEN.swap(true, Ordering::Relaxed) {
        true => Err(DictionaryError::StandardInputTwice),
        false => Ok(io::stdin()),
    }
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call a file.
pub(crate) fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

fn cannot_read(path: &Path) -> impl Fn(io::Error) -> DictionaryError {
    |error| DictionaryError::Read(name_of(path), error)
}
