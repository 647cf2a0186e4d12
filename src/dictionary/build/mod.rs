//! Compiles words, in any order and with repeats, into an index.
//!
//! The build script includes this folder, so it uses only `crate::tiles`, and
//! `index`, `word`, `threads` and the model from the folder above.

pub(crate) mod entries;
pub(crate) mod listing;
mod merge;

use std::io::{self, Write};

use self::entries::Entries;
use super::index::write::{ShelfWriter, Tables, WrittenShelf, fst_of, write_index};
use super::index::{MAX_WORD_LENGTH, MAX_WORDS};
use super::threads;
use crate::tiles::TileSet;

/// The lists hold more than [`MAX_WORDS`] entries.
#[derive(Debug)]
pub(crate) struct TooManyWords;

/// An index, ready to be written. The same entries in any order give the same bytes.
pub(crate) struct Compiled {
    tiles: TileSet,
    fst: Option<Vec<u8>>,
    model: Option<Vec<u8>>,
    shelves: Vec<WrittenShelf>,
    /// The number of distinct words.
    pub words: usize,
    /// The number of distinct words that were listed, and also removed.
    pub removed: usize,
    /// How many of the words are only names.
    pub names: usize,
}

impl Compiled {
    pub fn new(entries: Entries, tables: Tables) -> Result<Self, TooManyWords> {
        if entries.len() > MAX_WORDS {
            return Err(TooManyWords);
        }
        let entries = entries.sorted();
        let kept = entries.words().filter(|(_, entries)| !merge::is_removed(entries));
        let fst = || (tables != Tables::Rows).then(|| fst_of(kept.map(|(word, _)| word)));
        // The FST cannot be split between threads, so all else is done beside it.
        let (fst, (shelves, [words, removed, names])) =
            threads::join(fst, || shelves_of(&entries, tables));
        Ok(Self { tiles: entries.set, fst, model: entries.model, shelves, words, removed, names })
    }

    pub fn write(self, out: impl Write) -> io::Result<()> {
        write_index(&self.tiles, self.fst, self.model, self.shelves, out)
    }

    pub fn into_bytes(self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("writing to memory cannot fail");
        bytes
    }
}

/// The shelves, and the numbers of words kept, words removed and names.
fn shelves_of(sorted: &Entries, tables: Tables) -> (Vec<WrittenShelf>, [usize; 3]) {
    let mut shelves: Vec<_> = (0..=MAX_WORD_LENGTH).map(|_| ShelfWriter::default()).collect();
    let (mut kept, mut removed, mut names) = (0, 0, 0);
    let mut merger = merge::Merger::default();
    for (word, entries) in sorted.words() {
        if merge::is_removed(entries) {
            removed += usize::from(entries.iter().any(|entry| !entry.removes));
        } else {
            shelves[word.len()].push(word, &merger.merge(entries, sorted));
            names += usize::from(merge::is_name(entries));
            kept += 1;
        }
    }
    (threads::map(shelves, |shelf| shelf.finish(tables)), [kept, removed, names])
}
