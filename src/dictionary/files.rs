//! Reading dictionaries and users' other files by path.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::index::format::MAGIC;
use super::read::pick::format_by_name;
use super::read::{Contents, Role, text};
use super::{
    Dictionary, DictionaryError, Format, ListOptions, ListProblem, ListReport, MAX_LIST_SIZE,
    MAX_TEXT_SIZE, decode_text,
};
use crate::tiles::TileSet;

impl Dictionary {
    /// Maps an index, and uses it in place. Only the pages that a search needs are read.
    ///
    /// The file must not be changed in place while the dictionary lives: that gives wrong answers
    /// or ends the process. A build never does so, but `cp` over the file does. Whatever runs for
    /// long should use [`read`](Self::read).
    pub fn open(path: impl AsRef<Path>) -> Result<Self, DictionaryError> {
        open_words(path.as_ref(), true)?.into_index(path.as_ref())
    }

    /// Reads an index into memory, so that nothing that later happens to the file matters.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, DictionaryError> {
        open_words(path.as_ref(), false)?.into_index(path.as_ref())
    }

    /// Opens an index, or reads a word list as [`load_bytes`](Self::load_bytes) does. The
    /// `.aff` file of a Hunspell dictionary is found beside it.
    pub fn load(
        path: impl AsRef<Path>,
        options: &ListOptions,
    ) -> Result<(Self, Option<ListReport>), DictionaryError> {
        Contents::load(path.as_ref(), options)?.into_dictionary(options, Role::Main)
    }

    /// Opens an index, or reads a list as [`load_overlay_bytes`](Self::load_overlay_bytes) does.
    pub fn load_overlay(
        &self,
        path: impl AsRef<Path>,
        options: &ListOptions,
    ) -> Result<(Self, Option<ListReport>), DictionaryError> {
        self.overlay(Contents::load(path.as_ref(), options)?, options)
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

/// The bytes of a word list or an index, for [`every_word`](super::every_word).
pub fn read_bytes(path: impl AsRef<Path>) -> Result<Vec<u8>, DictionaryError> {
    read_within(path.as_ref(), MAX_LIST_SIZE)
}

/// The text of a small file, as [`decode_text`] gives it.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, DictionaryError> {
    decode_text(&read_within(path.as_ref(), MAX_TEXT_SIZE)?, &name_of(path.as_ref()))
}

/// Reads one byte past the limit, so that whoever takes the bytes sees that there are too many.
fn read_within(path: &Path, limit: usize) -> Result<Vec<u8>, DictionaryError> {
    let (mut bytes, limit) = (Vec::new(), limit as u64 + 1);
    let read = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    read.map_err(cannot_read(path))?;
    Ok(bytes)
}

impl Contents {
    pub(crate) fn load(path: &Path, options: &ListOptions) -> Result<Self, DictionaryError> {
        let mut contents = match open_words(path, options.mapped)? {
            Opened::Index(index) => Self::Index(index),
            Opened::Bytes(bytes) => Self::from_bytes(bytes, &name_of(path))?,
        };
        if let (Self::List(list), Some(path)) = (&mut contents, affixes_of(path, options.format)) {
            let named = |error| DictionaryError::List(name_of(&path), error);
            list.affixes = Some(text::unpack(read_bytes(&path)?).map_err(named)?);
        }
        Ok(contents)
    }
}

/// The `.aff` file beside a file that may be read as a Hunspell dictionary.
pub(crate) fn affixes_of(path: &Path, format: Option<Format>) -> Option<PathBuf> {
    let is_packed = path.extension().is_some_and(|extension| extension == "gz");
    let unpacked = if is_packed { path.with_extension("") } else { path.into() };
    let beside = ["aff", "AFF", "aff.gz"].map(|extension| unpacked.with_extension(extension));
    let may_be_one = [format, format_by_name(&name_of(path))].contains(&Some(Format::Hunspell));
    beside.into_iter().find(|path| may_be_one && path.exists())
}

enum Opened {
    Index(Dictionary),
    Bytes(Vec<u8>),
}

impl Opened {
    fn into_index(self, path: &Path) -> Result<Dictionary, DictionaryError> {
        match self {
            Self::Index(index) => Ok(index),
            Self::Bytes(bytes) => Dictionary::from_bytes(bytes, &name_of(path)),
        }
    }
}

/// Opens a file that is an index, and reads anything else.
fn open_words(path: &Path, mapped: bool) -> Result<Opened, DictionaryError> {
    let (name, failed) = (name_of(path), cannot_read(path));
    let (mut bytes, limit) = (Vec::new(), MAX_LIST_SIZE as u64 + 1);
    let file = File::open(path).map_err(&failed)?;
    let about = file.metadata().map_err(&failed)?;
    (&file).take(MAGIC.len() as u64).read_to_end(&mut bytes).map_err(&failed)?;
    if bytes == MAGIC && about.is_file() && !mapped {
        // Unlike a vector, this keeps the index's sections on cache lines.
        let mut memory = memmap2::MmapMut::map_anon(about.len() as usize).map_err(&failed)?;
        (&bytes[..]).chain(file).read_exact(&mut memory).map_err(failed)?;
        return Dictionary::from_bytes(memory, &name).map(Opened::Index);
    } else if bytes == MAGIC && about.is_file() {
        // SAFETY: the map is sound while nobody changes the file in place, which is the condition
        // that `Dictionary::open` states. Our own writes replace a file by renaming.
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

/// What messages call a file.
pub(crate) fn name_of(path: &Path) -> String {
    path.display().to_string()
}

fn cannot_read(path: &Path) -> impl Fn(io::Error) -> DictionaryError {
    |error| DictionaryError::Read(name_of(path), error)
}
