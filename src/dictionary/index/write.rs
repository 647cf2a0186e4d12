//! Writing sorted words and their attributes as the sections of an index.

use std::io::{self, Write};

use bytes::BufMut;

use super::bitset::Bitset;
use super::format::{self, Kind, Part};
use super::shelf::{Attributes, MARK_KINDS, RAREST};
use super::texts::TextColumn;
use super::{hash, planes};
use crate::tiles::{Tile, TileSet};

/// Which derived tables to store. The rest are built in memory when a search needs them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tables {
    None,
    /// For use in memory only: the rows stand in for the FST, which is then derived too.
    Rows,
    All,
}

/// The words of one length, gathered in alphabetical order.
#[derive(Default)]
pub(crate) struct ShelfWriter {
    words: u32,
    rows: Vec<Tile>,
    marks: [Bitset; MARK_KINDS.len()],
    commonness: Vec<u8>,
    cheekiness: Vec<u8>,
    counts: Vec<u8>,
    spellings: TextColumn,
    definitions: TextColumn,
}

/// The sections of one shelf.
pub(crate) struct WrittenShelf {
    length: usize,
    words: u32,
    parts: Vec<Part>,
}

impl ShelfWriter {
    pub fn push(&mut self, word: &[Tile], attributes: &Attributes) {
        let slot = self.words;
        self.words += 1;
        self.rows.extend_from_slice(word);
        for (mark, bits) in self.marks.iter_mut().enumerate() {
            if attributes.marks >> mark & 1 == 1 {
                bits.insert(slot);
            }
        }
        // A column stops at the last word that has a value, so an unused one is empty.
        let commonness = (&mut self.commonness, attributes.commonness);
        for (column, level) in [commonness, (&mut self.cheekiness, attributes.cheekiness)] {
            if let Some(level) = level {
                column.resize(slot as usize, RAREST);
                column.push(level);
            }
        }
        if let Some(count) = attributes.count {
            while self.counts.len() < slot as usize * size_of::<f64>() {
                self.counts.put_u64_le(NO_COUNT);
            }
            self.counts.put_f64_le(count);
        }
        self.spellings.push(slot, attributes.spellings);
        self.definitions.push(slot, attributes.definition);
    }

    /// Derives the tables. Shelves are independent, so each can finish on its own thread.
    pub fn finish(self, tables: Tables) -> WrittenShelf {
        let length = self.rows.len().checked_div(self.words as usize).unwrap_or(0);
        let mut sections = vec![
            (Kind::Commonness, self.commonness),
            (Kind::Cheekiness, self.cheekiness),
            (Kind::Counts, self.counts),
            (Kind::Spellings, self.spellings.finish()),
            (Kind::Definitions, self.definitions.finish()),
        ];
        sections.extend(MARK_KINDS.into_iter().zip(self.marks.map(|bits| bits.0)));
        if tables == Tables::All && length > 0 {
            sections.push((Kind::Planes, planes::derive(&self.rows, length)));
            sections.push((Kind::Hash, hash::derive(&self.rows, length)));
        }
        if tables != Tables::None {
            sections.push((Kind::Rows, self.rows));
        }
        sections.retain(|(_, bytes)| !bytes.is_empty());
        let parts = sections.into_iter().map(|(kind, bytes)| Part { kind, length, bytes });
        WrittenShelf { length, words: self.words, parts: parts.collect() }
    }
}

/// A NaN, spelled out so that every machine writes the same bytes.
const NO_COUNT: u64 = u64::MAX;

/// The bytes of an `fst::Set` of words that are in alphabetical order.
pub(crate) fn fst_of<'a>(words: impl IntoIterator<Item = &'a [Tile]>) -> Vec<u8> {
    let mut fst = fst::SetBuilder::memory();
    fst.extend_iter(words).and_then(|()| fst.into_inner()).expect("the words are in order")
}

/// Writes an index of the words in `fst`, an `fst::Set` of tile codes, which the shelves share out.
pub(crate) fn write_index(
    tiles: &TileSet,
    fst: Option<Vec<u8>>,
    model: Option<Vec<u8>>,
    shelves: Vec<WrittenShelf>,
    out: impl Write,
) -> io::Result<()> {
    let longest = shelves.iter().map(|shelf| shelf.length).max().unwrap_or(0);
    let mut census = vec![[0; 4]; longest + 1];
    let mut parts = Vec::new();
    for shelf in shelves {
        census[shelf.length] = shelf.words.to_le_bytes();
        parts.extend(shelf.parts);
    }
    let whole =
        [(Kind::TileSet, tiles.to_string().into_bytes()), (Kind::Census, census.into_flattened())];
    let whole = whole.into_iter().chain(fst.map(|fst| (Kind::Words, fst)));
    let whole = whole.chain(model.map(|model| (Kind::Model, model)));
    parts.extend(whole.map(|(kind, bytes)| Part { kind, length: 0, bytes }));
    format::write(parts, out)
}
