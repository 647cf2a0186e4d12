//! An index: the words of a list and their attributes, in a file that is used in place.
//!
//! The stored truth is the tile set, an FST of the words as tile codes, and
//! their attributes. Rows, planes and the hash are derived from it, and are
//! built in memory where the file lacks them.
//!
//! The build script includes this folder, so it uses only `crate::tiles` and `threads`.

pub(crate) mod bitset;
pub(crate) mod format;
pub(crate) mod hash;
pub(crate) mod planes;
pub(crate) mod shelf;
mod texts;
mod walk;
pub(crate) mod write;

use std::sync::{Arc, OnceLock};

use bytes::Bytes;

pub use self::format::IndexError;
use self::format::{File, Kind, Section};
use self::shelf::Shelf;
use crate::tiles::{Tile, TileSet};

/// The most tiles that a word can have.
pub const MAX_WORD_LENGTH: usize = 100;
/// The most words that an index can hold.
pub const MAX_WORDS: usize = 40_000_000;

/// A value that is read, or found damaged, on its first use.
pub(crate) type Lazy<T> = OnceLock<Result<T, IndexError>>;

/// An index, whether mapped, owned or embedded.
pub(crate) struct Index {
    pub file: Arc<File>,
    pub tiles: TileSet,
    /// The number of words of each length, from 0 to the longest.
    pub census: Vec<usize>,
    /// The default dictionary's model and sayings, which may be loaded late.
    pub language_file: OnceLock<Bytes>,
    shelves: Vec<Lazy<Arc<Shelf>>>,
    fst: Lazy<Bytes>,
    derived_rows: Lazy<Vec<Bytes>>,
}

impl Index {
    /// Opens an index that errors call `name`. Bytes that are `trusted` skip their checksums.
    pub fn open(bytes: Bytes, name: &str, trusted: bool) -> Result<Self, IndexError> {
        let file = File::open(bytes, name, trusted)?;
        let tiles = str::from_utf8(required(&file, Kind::TileSet)?.all()?)
            .ok()
            .and_then(|text| TileSet::parse(text).ok())
            .ok_or_else(|| file.damaged("its tile set cannot be read"))?;
        let census = required(&file, Kind::Census)?;
        let census = census.all()?.as_chunks().0.iter();
        let census: Vec<_> = census.map(|&words| u32::from_le_bytes(words) as usize).collect();
        let total: u64 = census.iter().map(|&words| words as u64).sum();
        if census.first() != Some(&0)
            || census.len() > MAX_WORD_LENGTH + 1
            || total > MAX_WORDS as u64
        {
            return Err(file.damaged("its word counts are impossible"));
        }
        Ok(Self {
            shelves: census.iter().map(|_| OnceLock::new()).collect(),
            language_file: OnceLock::new(),
            fst: OnceLock::new(),
            derived_rows: OnceLock::new(),
            file,
            tiles,
            census,
        })
    }

    pub fn longest(&self) -> usize {
        self.census.len() - 1
    }

    /// The words of this length, if there are any.
    #[inline]
    pub fn shelf(&self, length: usize) -> Result<Option<&Arc<Shelf>>, IndexError> {
        let Some(&words) = self.census.get(length).filter(|&&words| words > 0) else {
            return Ok(None);
        };
        let open = || {
            let rows = match self.file.section(Kind::Rows, length)? {
                Some(rows) => rows,
                None => self.file.derived(self.derived_rows()?[length].clone()),
            };
            Shelf::open(&self.file, length, words, rows).map(Arc::new)
        };
        match self.shelves[length].get_or_init(open) {
            Ok(shelf) => Ok(Some(shelf)),
            Err(error) => Err(error.clone()),
        }
    }

    /// Whether the stored truth has a word, asked of the FST alone.
    pub fn holds(&self, word: &[Tile]) -> Result<bool, IndexError> {
        walk::holds(self.fst()?, word).ok_or_else(|| self.file.damaged("its words cannot be read"))
    }

    /// Walks the FST depth first. `visit` gets each prefix and whether it is a word, and says
    /// whether to go on to the longer ones.
    pub fn walk(&self, mut visit: impl FnMut(&[Tile], bool) -> bool) -> Result<(), IndexError> {
        // A forged FST could have far more prefixes than the words have tiles.
        let tiles = (0..).zip(&self.census).map(|(length, &words)| length * words as u64);
        let mut left = tiles.sum::<u64>() + 1;
        let walked = walk::each_prefix(self.fst()?, |prefix, is_word| {
            left = left.checked_sub(1)?;
            Some(visit(prefix, is_word))
        });
        walked.ok_or_else(|| self.file.damaged("its words cannot be read"))
    }

    /// Every word, in alphabetical order. The nth of its length has slot n.
    fn fst(&self) -> Result<&Bytes, IndexError> {
        let open = || self.file.whole(Kind::Words)?.map_or_else(|| self.derived_fst(), Ok);
        self.fst.get_or_init(open).as_ref().map_err(IndexError::clone)
    }

    /// The FST of a list that was read into memory, where few searches need it.
    fn derived_fst(&self) -> Result<Bytes, IndexError> {
        let mut shelves = Vec::new();
        for length in (1..self.census.len()).filter(|&length| self.census[length] > 0) {
            let missing = || self.file.damaged("a section is missing");
            let rows = self.file.section(Kind::Rows, length)?.ok_or_else(missing)?;
            shelves.push((rows.all()?.clone(), length));
        }
        let words = shelves.iter().flat_map(|(rows, length)| rows.chunks_exact(*length));
        let mut words: Vec<_> = words.collect();
        words.sort();
        Ok(write::fst_of(words).into())
    }

    /// The rows of every shelf, from one walk of the FST.
    fn derived_rows(&self) -> Result<&Vec<Bytes>, IndexError> {
        let derive = || {
            let mut rows = vec![Vec::new(); self.census.len()];
            let shelve = |word: &[_]| {
                let room = self.census.get(word.len())?.saturating_mul(word.len());
                let rows = &mut rows[word.len()];
                (rows.len() < room).then(|| rows.extend_from_slice(word))
            };
            walk::each_word(self.fst()?, shelve)
                .ok_or_else(|| self.file.damaged("its words cannot be read"))?;
            Ok(rows.into_iter().map(Bytes::from).collect())
        };
        self.derived_rows.get_or_init(derive).as_ref().map_err(IndexError::clone)
    }
}

fn required(file: &Arc<File>, kind: Kind) -> Result<Section, IndexError> {
    file.section(kind, 0)?.ok_or_else(|| file.damaged("a section is missing"))
}
