//! The layout of an index file, and the checksums that catch damage to it.
//!
//! The header lists the sections and holds a checksum for each page of the
//! body. Opening checks the header alone; a page is checked when it is first
//! read, so a small query on a large index stays quick.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use bytes::{Buf, BufMut, Bytes};

use crate::dictionary::threads;

/// The first byte is not text, so no word list can start like this.
pub(crate) const MAGIC: [u8; 8] = *b"\x89SPELL\0\x1a";
/// The version of the header and the stored truth.
pub(crate) const FORMAT_VERSION: u32 = 2;
/// Each format only adds kinds of section to the one before, so all are read alike.
const FIRST_FORMAT_VERSION: u32 = 1;
/// The version of the derived tables. Tables of another version are ignored.
pub(crate) const TABLES_VERSION: u32 = 1;

const PAGE: usize = 16 * 1024;
/// About how many bytes a checksum covers in the time it takes to ask whether a page is checked.
const BYTES_CHECKED_PER_ASKING: usize = 32;
/// Sections start on a cache line.
const ALIGNMENT: usize = 64;
const PREAMBLE_SIZE: usize = 28;
const ENTRY_SIZE: usize = 24;
const CHECKSUM_SIZE: usize = 4;

/// Why some bytes cannot be used as an index. Each names the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IndexError {
    /// The bytes do not start as an index does.
    #[error(
        "{0} is not a spellable index, or its start is damaged; make one with `spellable dict build`"
    )]
    Foreign(String),
    /// The index is of a format version that this release does not know.
    #[error(
        "{0} has index format {1}, and this release reads up to format {FORMAT_VERSION}; \
         upgrade spellable, or build the index again with `spellable dict build`"
    )]
    Version(String, u32),
    /// The index is cut short, or its bytes have changed.
    #[error("{0} is damaged ({1}); build it again with `spellable dict build`")]
    Damaged(String, &'static str),
}

/// What a section holds. The numbers are part of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    TileSet = 1,
    Census = 2,
    Words = 3,
    Names = 4,
    Offensive = 5,
    LowerCase = 6,
    UpperCase = 7,
    Capitalised = 8,
    Commonness = 9,
    Counts = 10,
    Spellings = 11,
    Definitions = 12,
    // Since format 2.
    /// The offensive words that are not slurs.
    Obscene = 13,
    Informal = 14,
    /// A byte a word, as for commonness.
    Cheekiness = 15,
    /// The model of word order.
    Model = 32,
    /// Sayings and compounds.
    Sayings = 33,
    // The derived tables.
    Rows = 100,
    Planes = 101,
    Hash = 102,
}

/// A section on its way into a file.
pub(crate) struct Part {
    pub kind: Kind,
    /// The word length that it covers, or 0 for the whole index.
    pub length: usize,
    pub bytes: Vec<u8>,
}

fn header_size(sections: usize, body_size: usize) -> usize {
    let checksums = body_size.div_ceil(PAGE) + 1;
    (PREAMBLE_SIZE + sections * ENTRY_SIZE + checksums * CHECKSUM_SIZE).next_multiple_of(ALIGNMENT)
}

/// Writes the parts, in any order, as one file.
pub(crate) fn write(mut parts: Vec<Part>, mut out: impl Write) -> io::Result<()> {
    parts.sort_by_key(|part| (part.length, part.kind));
    let body = || {
        parts.iter().flat_map(|part| {
            let padding = part.bytes.len().next_multiple_of(ALIGNMENT) - part.bytes.len();
            [&part.bytes[..], &[0; ALIGNMENT][..padding]]
        })
    };
    let body_size: usize = body().map(<[u8]>::len).sum();

    let mut header = MAGIC.to_vec();
    header.put_u32_le(FORMAT_VERSION);
    header.put_u32_le(TABLES_VERSION);
    header.put_u32_le(parts.len() as u32);
    header.put_u64_le(body_size as u64);
    let mut offset = 0;
    for part in &parts {
        header.put_u32_le(part.length as u32);
        header.put_u32_le(part.kind as u32);
        header.put_u64_le(offset as u64);
        header.put_u64_le(part.bytes.len() as u64);
        offset += part.bytes.len().next_multiple_of(ALIGNMENT);
    }
    let (mut page, mut position) = (crc32fast::Hasher::new(), 0);
    for mut bytes in body() {
        while !bytes.is_empty() {
            let (now, later) = bytes.split_at(bytes.len().min(PAGE - position % PAGE));
            page.update(now);
            (bytes, position) = (later, position + now.len());
            if position % PAGE == 0 || position == body_size {
                header.put_u32_le(std::mem::take(&mut page).finalize());
            }
        }
    }
    header.resize(header_size(parts.len(), body_size) - CHECKSUM_SIZE, 0);
    header.put_u32_le(crc32fast::hash(&header));

    out.write_all(&header)?;
    body().try_for_each(|bytes| out.write_all(bytes))
}

/// An index file whose header has been checked.
pub(crate) struct File {
    pub name: String,
    pub size: usize,
    /// The version of its format.
    pub version: u32,
    has_known_tables: bool,
    entries: Bytes,
    checksums: Bytes,
    body: Bytes,
    /// Which pages have been checked. Empty if the bytes need no check.
    sound_pages: Box<[AtomicBool]>,
}

impl File {
    /// Checks the header. Bytes that were never on a disk of their own are `trusted`.
    pub fn open(bytes: Bytes, name: &str, trusted: bool) -> Result<Arc<Self>, IndexError> {
        let damaged = |why| IndexError::Damaged(name.into(), why);
        if !bytes.starts_with(&MAGIC) {
            return Err(IndexError::Foreign(name.into()));
        }
        let mut preamble =
            (bytes.get(MAGIC.len()..PREAMBLE_SIZE)).ok_or_else(|| damaged("it is cut short"))?;
        let version = preamble.get_u32_le();
        if !(FIRST_FORMAT_VERSION..=FORMAT_VERSION).contains(&version) {
            return Err(IndexError::Version(name.into(), version));
        }
        let has_known_tables = preamble.get_u32_le() == TABLES_VERSION;
        // Clamped, so that the sums below cannot overflow.
        let sections = (preamble.get_u32_le() as usize).min(bytes.len() / ENTRY_SIZE);
        let body_size = preamble.get_u64_le().min(bytes.len() as u64) as usize;
        let body_start = header_size(sections, body_size);
        if body_start + body_size != bytes.len() {
            return Err(damaged("it is cut short, or has grown"));
        }
        let (header, mut checksum) = bytes[..body_start].split_at(body_start - CHECKSUM_SIZE);
        if crc32fast::hash(header) != checksum.get_u32_le() {
            return Err(damaged("its header fails its checksum"));
        }
        let entries_end = PREAMBLE_SIZE + sections * ENTRY_SIZE;
        let pages = if trusted { 0 } else { body_size.div_ceil(PAGE) };
        Ok(Arc::new(Self {
            name: name.into(),
            size: bytes.len(),
            version,
            has_known_tables,
            entries: bytes.slice(PREAMBLE_SIZE..entries_end),
            checksums: bytes.slice(entries_end..body_start),
            body: bytes.slice(body_start..),
            sound_pages: (0..pages).map(|_| AtomicBool::new(false)).collect(),
        }))
    }

    #[cold]
    pub fn damaged(&self, why: &'static str) -> IndexError {
        IndexError::Damaged(self.name.clone(), why)
    }

    /// The section of this kind for this word length, if the file has one that we can read.
    pub fn section(
        self: &Arc<Self>,
        kind: Kind,
        length: usize,
    ) -> Result<Option<Section>, IndexError> {
        let entries = self.entries.as_chunks::<ENTRY_SIZE>().0;
        let found = entries.binary_search_by_key(&(length as u32, kind as u32), |entry| {
            let mut entry = &entry[..];
            (entry.get_u32_le(), entry.get_u32_le())
        });
        let (Ok(found), true) = (found, kind < Kind::Rows || self.has_known_tables) else {
            return Ok(None);
        };
        let mut place = &entries[found][8..];
        let (offset, size) = (place.get_u64_le(), place.get_u64_le());
        if offset.saturating_add(size) > self.body.len() as u64 {
            return Err(self.damaged("a section lies outside the file"));
        }
        Ok(Some(Section {
            bytes: self.body.slice(offset as usize..(offset + size) as usize),
            offset: offset as usize,
            sound: AtomicBool::new(self.sound_pages.is_empty()),
            asked: AtomicUsize::new(0),
            file: Arc::clone(self),
        }))
    }

    /// The checked bytes of a section that covers the whole index.
    pub fn whole(self: &Arc<Self>, kind: Kind) -> Result<Option<Bytes>, IndexError> {
        self.section(kind, 0)?.map(|section| section.all().cloned()).transpose()
    }

    /// Whether any word length has a section of this kind.
    pub fn has(&self, kind: Kind) -> bool {
        self.entries.chunks_exact(ENTRY_SIZE).any(|entry| u32_at(entry, 1) == kind as u32)
    }

    /// A table that the file lacks, built in memory.
    pub fn derived(self: &Arc<Self>, bytes: Bytes) -> Section {
        let (sound, asked) = (AtomicBool::new(true), AtomicUsize::new(0));
        Section { bytes, offset: 0, sound, asked, file: Arc::clone(self) }
    }

    /// Checks every page, even of bytes that are trusted.
    pub fn check_all(&self) -> Result<(), IndexError> {
        (0..self.body.len().div_ceil(PAGE)).try_for_each(|page| self.check_page(page))
    }

    fn check_page(&self, page: usize) -> Result<(), IndexError> {
        let bytes = &self.body[page * PAGE..self.body.len().min((page + 1) * PAGE)];
        match crc32fast::hash(bytes) == u32_at(&self.checksums, page) {
            true => Ok(()),
            false => Err(self.damaged("a page fails its checksum")),
        }
    }

    fn check(&self, range: Range<usize>) -> Result<(), IndexError> {
        for page in range.start / PAGE..range.end.div_ceil(PAGE).min(self.sound_pages.len()) {
            if !self.sound_pages[page].load(Relaxed) {
                self.check_page(page)?;
                self.sound_pages[page].store(true, Relaxed);
            }
        }
        Ok(())
    }
}

/// Part of an index, whose bytes are checked as they are asked for.
pub(crate) struct Section {
    bytes: Bytes,
    offset: usize,
    sound: AtomicBool,
    asked: AtomicUsize,
    pub file: Arc<File>,
}

impl Section {
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    #[inline]
    pub fn all(&self) -> Result<&Bytes, IndexError> {
        if !self.is_sound() {
            self.file.check(self.offset..self.offset + self.size())?;
            self.sound.store(true, Relaxed);
        }
        Ok(&self.bytes)
    }

    /// Checks every page, on all cores if there are many. Never call it while a lock is held: a
    /// waiting thread of the pool takes up other work, which may need that lock.
    pub fn check_in_parallel(&self) -> Result<(), IndexError> {
        const SHARE: usize = 64 * PAGE;
        if self.size() > SHARE {
            let starts = (0..self.size()).step_by(SHARE).collect();
            let check = |start: usize| self.get(start..self.size().min(start + SHARE)).map(drop);
            threads::map(starts, check).into_iter().collect::<Result<(), _>>()?;
        }
        self.all().map(drop)
    }

    /// The bytes in `range`, which the caller has compared with [`Self::size`].
    #[inline(always)]
    pub fn get(&self, range: Range<usize>) -> Result<&[u8], IndexError> {
        if !self.is_sound() {
            self.check(range.clone())?;
        }
        Ok(&self.bytes[range])
    }

    #[inline]
    pub fn is_sound(&self) -> bool {
        self.sound.load(Relaxed)
    }

    #[inline(never)]
    fn check(&self, range: Range<usize>) -> Result<(), IndexError> {
        // Once asking about pages has cost as much as checking them all would, do that instead.
        // The count may lose steps to other threads, which only delays the switch.
        let asked = self.asked.load(Relaxed);
        self.asked.store(asked + 1, Relaxed);
        match asked > self.size() / BYTES_CHECKED_PER_ASKING {
            true => self.all().map(drop),
            false => self.file.check(self.offset + range.start..self.offset + range.end),
        }
    }

    /// The bytes, for a caller that checks each part that it relies on.
    #[inline]
    pub fn unchecked(&self) -> &[u8] {
        &self.bytes
    }
}

/// The number at `index` in an array of little-endian `u32`, or 0 past its end.
#[inline]
pub(crate) fn u32_at(bytes: &[u8], index: usize) -> u32 {
    bytes.as_chunks().0.get(index).map_or(0, |bytes| u32::from_le_bytes(*bytes))
}
