//! A shelf: all that an index knows of the words of one length.
//!
//! A word's slot is its alphabetical rank on its shelf. Rows, attributes,
//! planes and the hash all go by slot.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use bytes::Bytes;

use super::format::{File, IndexError, Kind, Section};
use super::hash::{self, Hash, key_of};
use super::planes::{self, Planes};
use super::texts::text_of;
use crate::tiles::Tile;

/// The commonness or cheekiness that is stored for a word that has none.
pub(crate) const RAREST: u8 = u8::MAX;

/// A word's byte in a column of commonness or cheekiness, which may stop short.
#[inline]
pub(crate) fn level_of(column: &[u8], slot: u32) -> u8 {
    column.get(slot as usize).copied().unwrap_or(RAREST)
}

const BYTES_A_WORD_IF_DENSE: usize = 1024;

/// A yes-or-no attribute. The last three say that the list wrote the word's tiles in that case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Name,
    Offensive,
    /// Offensive, but no slur.
    Obscene,
    Informal,
    LowerCase,
    UpperCase,
    Capitalised,
}

/// The section of each [`Mark`].
pub(super) const MARK_KINDS: [Kind; 7] = [
    Kind::Names,
    Kind::Offensive,
    Kind::Obscene,
    Kind::Informal,
    Kind::LowerCase,
    Kind::UpperCase,
    Kind::Capitalised,
];

/// Everything stored about a word but its tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Attributes<'a> {
    /// Bit `mark as u8` for each [`Mark`].
    pub marks: u8,
    /// Lower is commoner; never [`RAREST`].
    pub commonness: Option<u8>,
    /// For a cheeky word: lower is funnier; never [`RAREST`].
    pub cheekiness: Option<u8>,
    /// The list's own count or score; never NaN.
    pub count: Option<f64>,
    /// The spellings that no mark describes, separated by spaces.
    pub spellings: &'a str,
    pub definition: &'a str,
}

/// The words of one length.
pub(crate) struct Shelf {
    /// Tiles in each word.
    pub length: usize,
    /// The number of words.
    pub words: usize,
    rows: Section,
    planes: OnceLock<Result<Planes, IndexError>>,
    hash: OnceLock<Result<Section, IndexError>>,
    marks: [Bytes; MARK_KINDS.len()],
    commonness: Bytes,
    cheekiness: Bytes,
    counts: Bytes,
    spellings: Bytes,
    definitions: Bytes,
}

impl Shelf {
    /// Checks the attributes. Rows and tables are checked as they are used.
    pub(super) fn open(
        file: &Arc<File>,
        length: usize,
        words: usize,
        rows: Section,
    ) -> Result<Self, IndexError> {
        if rows.size() as u64 != words as u64 * length as u64 {
            return Err(file.damaged("its words do not match their count"));
        }
        let column = |kind| match file.section(kind, length)? {
            Some(section) => section.all().cloned(),
            None => Ok(Bytes::new()),
        };
        let mut marks = [const { Bytes::new() }; MARK_KINDS.len()];
        for (marks, kind) in marks.iter_mut().zip(MARK_KINDS) {
            *marks = column(kind)?;
        }
        Ok(Self {
            length,
            words,
            rows,
            planes: OnceLock::new(),
            hash: OnceLock::new(),
            marks,
            commonness: column(Kind::Commonness)?,
            cheekiness: column(Kind::Cheekiness)?,
            counts: column(Kind::Counts)?,
            spellings: column(Kind::Spellings)?,
            definitions: column(Kind::Definitions)?,
        })
    }

    /// Every word's tiles, end to end.
    #[inline]
    pub fn rows(&self) -> Result<&[Tile], IndexError> {
        Ok(self.rows.all()?)
    }

    /// One word's tiles. Only the page that holds them is checked.
    #[inline(always)]
    pub fn row(&self, slot: u32) -> Result<&[Tile], IndexError> {
        if slot as usize >= self.words {
            return Err(self.rows.file.damaged("a table points past its words"));
        }
        self.rows.get(self.span(slot))
    }

    /// Checks the pages that hold these words.
    #[inline]
    pub fn check_rows(
        &self,
        mut slots: impl ExactSizeIterator<Item = u32>,
    ) -> Result<(), IndexError> {
        match self.rows.is_sound() {
            true => Ok(()),
            // Past a few words a page, nearly every page is needed.
            false if slots.len() > self.rows.size() / BYTES_A_WORD_IF_DENSE => {
                self.rows.check_in_parallel()
            }
            false => slots.try_for_each(|slot| self.row(slot).map(drop)),
        }
    }

    /// [`Self::check_rows`] for words that stand together.
    pub fn check_range(&self, slots: Range<u32>) -> Result<(), IndexError> {
        let (start, end) = (self.span(slots.start).start, self.span(slots.end).start);
        self.rows.get(start..end.max(start)).map(drop)
    }

    /// [`Self::rows`], for reading only words that have been checked.
    #[inline]
    pub fn known_rows(&self) -> &[Tile] {
        self.rows.unchecked()
    }

    /// The tiles of a word that [`Self::row`] or [`Self::rows`] has given before.
    #[inline]
    pub fn known_row(&self, slot: u32) -> &[Tile] {
        &self.rows.unchecked()[self.span(slot)]
    }

    #[inline]
    fn span(&self, slot: u32) -> Range<usize> {
        let start = slot as usize * self.length;
        start..start + self.length
    }

    /// The slots of the words that start with these tiles, which must fit the shelf.
    pub fn starting_with(&self, prefix: &[Tile]) -> Result<Range<u32>, IndexError> {
        let boundary = |is_before: fn(&[Tile], &[Tile]) -> bool| {
            let (mut low, mut high) = (0, self.words as u32);
            while low < high {
                let middle = low + (high - low) / 2;
                match is_before(&self.known_row(middle)[..prefix.len()], prefix) {
                    true => low = middle + 1,
                    false => high = middle,
                }
            }
            // The search read unchecked rows, but the two at the boundary prove its answer.
            for slot in low.saturating_sub(1)..(low + 1).min(self.words as u32) {
                self.row(slot)?;
            }
            Ok(low)
        };
        Ok(boundary(|start, prefix| start < prefix)?..boundary(|start, prefix| start <= prefix)?)
    }

    /// The slot of a word of this length.
    #[inline]
    pub fn slot_of(&self, word: &[Tile]) -> Result<Option<u32>, IndexError> {
        for slot in self.hash()?.slots(key_of(word)) {
            if self.row(slot)? == word {
                return Ok(Some(slot));
            }
        }
        Ok(None)
    }

    #[inline]
    pub fn planes(&self) -> Result<&Planes, IndexError> {
        let open = || Planes::new(self.table(Kind::Planes, planes::derive)?, self.words);
        self.planes.get_or_init(open).as_ref().map_err(IndexError::clone)
    }

    #[inline(always)]
    pub fn hash(&self) -> Result<Hash<'_>, IndexError> {
        let section = self.hash.get_or_init(|| self.table(Kind::Hash, hash::derive));
        Hash::new(section.as_ref().map_err(IndexError::clone)?, self.words)
    }

    fn table(
        &self,
        kind: Kind,
        derive: fn(&[Tile], usize) -> Vec<u8>,
    ) -> Result<Section, IndexError> {
        match self.rows.file.section(kind, self.length)? {
            Some(section) => Ok(section),
            None => Ok(self.rows.file.derived(derive(self.rows()?, self.length).into())),
        }
    }

    /// The words with a mark, as a bitset that may be cut short.
    #[inline]
    pub fn marked(&self, mark: Mark) -> &Bytes {
        &self.marks[mark as usize]
    }

    /// The bytes of an attribute that a [rating](crate::dictionary::Rating) is made from.
    pub fn column(&self, kind: Kind) -> &Bytes {
        match kind {
            Kind::Commonness => &self.commonness,
            Kind::Cheekiness => &self.cheekiness,
            Kind::Offensive => self.marked(Mark::Offensive),
            Kind::Obscene => self.marked(Mark::Obscene),
            _ => unreachable!("no rating is made from {kind:?}"),
        }
    }

    pub fn has_counts(&self) -> bool {
        !self.counts.is_empty()
    }

    pub fn count(&self, slot: u32) -> Option<f64> {
        let count = f64::from_le_bytes(*self.counts.as_chunks().0.get(slot as usize)?);
        (!count.is_nan()).then_some(count)
    }

    #[inline]
    pub fn spellings(&self, slot: u32) -> Option<&str> {
        text_of(&self.spellings, slot)
    }

    #[inline]
    pub fn definition(&self, slot: u32) -> Option<&str> {
        text_of(&self.definitions, slot)
    }
}
