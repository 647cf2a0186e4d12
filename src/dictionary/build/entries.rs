//! The entries of word lists, held compactly and sorted by keys that are plain numbers.
//!
//! An entry is one mention of a word in a list. A word may have several.

use unicode_normalization::UnicodeNormalization;

use super::super::index::MAX_WORD_LENGTH;
use super::super::index::shelf::{Attributes, Mark};
use super::super::threads;
use super::super::word::STORED_SPACE;
use crate::tiles::{Case, MAX_TILES, Tile, TileSet};

/// Why a text cannot be kept as a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfit {
    Empty,
    NotATile(char),
    TooLong,
}

/// What every entry has.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    start: u32,
    /// Its place in [`Entries::notes`], or [`NO_NOTE`].
    note: u32,
    length: u8,
    /// As in [`Attributes`].
    pub marks: u8,
    pub commonness: Option<u8>,
    /// It takes the word out, whatever the other entries say.
    pub removes: bool,
    /// It was written with a capital.
    has_capital: bool,
    /// Once sorted, it is for the same word as the entry before it.
    repeats: bool,
}

/// What only some entries have.
#[derive(Clone, Default)]
pub(crate) struct Note {
    pub count: Option<f64>,
    pub cheekiness: Option<u8>,
    /// Empty if a mark describes the spelling.
    pub spelling: Box<str>,
    pub definition: Box<str>,
}

const NO_NOTE: u32 = u32::MAX;
/// What a phrase may have between its letters.
const PUNCTUATION: &str = "-‐–—'‘’\"“”«».,:;!?¡¿…()/";

pub(crate) const fn bit(mark: Mark) -> u8 {
    1 << mark as u8
}

/// The entries of one or more lists.
pub(crate) struct Entries {
    pub set: TileSet,
    pub entries: Vec<Entry>,
    /// The section of a model of word order.
    pub model: Option<Vec<u8>>,
    tiles: Vec<Tile>,
    notes: Vec<Note>,
}

impl Entries {
    pub fn new(set: &TileSet) -> Self {
        Self {
            set: set.clone(),
            entries: Vec::new(),
            model: None,
            tiles: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    pub fn word(&self, entry: &Entry) -> &[Tile] {
        &self.tiles[entry.start as usize..][..entry.length.into()]
    }

    #[inline]
    pub fn note(&self, entry: &Entry) -> Option<&Note> {
        self.notes.get(entry.note as usize)
    }

    /// Adds a word as a list wrote it, and says whether it had to be folded.
    /// `attributes` need not describe the spelling.
    #[inline]
    pub fn add(&mut self, text: &str, attributes: &Attributes) -> Result<bool, Unfit> {
        let start = self.tiles.len();
        let reading = self.set.read_into(text, &mut self.tiles).map_err(Unfit::NotATile)?;
        let length = self.tiles.len() - start;
        if !(1..=MAX_WORD_LENGTH).contains(&length) {
            self.tiles.truncate(start);
            return Err(if length == 0 { Unfit::Empty } else { Unfit::TooLong });
        }
        let (case, has_capital) = match reading.case {
            Some(Case::Lower) => (bit(Mark::LowerCase), false),
            Some(Case::Upper) => (bit(Mark::UpperCase), true),
            Some(Case::Capitalised) => (bit(Mark::Capitalised), true),
            None => (0, text.chars().any(char::is_uppercase)),
        };
        let mut note = NO_NOTE;
        let has_number = attributes.count.is_some() || attributes.cheekiness.is_some();
        if case == 0 || has_number || !attributes.definition.is_empty() {
            note = self.notes.len() as u32;
            self.notes.push(Note {
                count: attributes.count,
                cheekiness: attributes.cheekiness,
                spelling: if case == 0 { composed(text) } else { Box::default() },
                definition: on_one_line(attributes.definition),
            });
        }
        self.entries.push(Entry {
            start: start as u32,
            note,
            length: length as u8,
            marks: attributes.marks | case,
            commonness: attributes.commonness,
            removes: false,
            has_capital,
            repeats: false,
        });
        Ok(reading.folded)
    }

    /// Adds an entry that may have several words. They become one run of tiles, and the spelling
    /// keeps their spaces and punctuation.
    pub fn add_phrase(&mut self, text: &str, attributes: &Attributes) -> Result<bool, Unfit> {
        let is_gap = |c: char| c.is_whitespace() || c == STORED_SPACE;
        let is_dropped = |c: char| {
            is_gap(c) || PUNCTUATION.contains(c) && self.set.read(&c.to_string()).is_err()
        };
        let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let spelling = words.join(&STORED_SPACE.to_string());
        if !spelling.contains(is_dropped) {
            return self.add(&spelling, attributes);
        }
        let folded = self.add(&spelling.replace(is_dropped, ""), attributes)?;
        let place = self.len() - 1;
        self.entries[place].marks = attributes.marks;
        self.note_mut(place).spelling = composed(&spelling);
        Ok(folded)
    }

    /// The note of an entry, which is made if it has none.
    pub fn note_mut(&mut self, place: usize) -> &mut Note {
        let entry = &mut self.entries[place];
        if entry.note == NO_NOTE {
            entry.note = self.notes.len() as u32;
            self.notes.push(Note::default());
        }
        &mut self.notes[entry.note as usize]
    }

    /// Whether most entries have no capital, so that one means something.
    pub fn is_mostly_lower_case(&self) -> bool {
        self.entries.iter().filter(|entry| entry.has_capital).count() * 2 < self.len()
    }

    /// Takes a capital to mark a name, if the tile set allows it and the word is not known to be
    /// an ordinary one.
    pub fn mark_names(&mut self, is_ordinary: impl Fn(&[Tile]) -> bool) {
        if self.set.capitals_mark_names() {
            for place in 0..self.len() {
                if self.entries[place].has_capital && !is_ordinary(self.word(&self.entries[place]))
                {
                    self.entries[place].marks |= bit(Mark::Name);
                }
            }
        }
    }

    /// Adds the entries of another list, which was read with the same tiles.
    pub fn append(&mut self, mut other: Entries) {
        // Of two models the larger is kept, whichever comes first.
        let models = self.model.take().into_iter().chain(other.model.take());
        let model = models.max_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        if self.entries.is_empty() {
            *self = Self { model, ..other };
            return;
        }
        // Offsets overflow only past the limit on entries, where the build is refused.
        let (tiles, notes) = (self.tiles.len() as u32, self.notes.len() as u32);
        self.entries.extend(other.entries.iter().map(|entry| Entry {
            start: entry.start.wrapping_add(tiles),
            note: entry.note.saturating_add(notes),
            ..*entry
        }));
        self.tiles.extend(other.tiles);
        self.notes.extend(other.notes);
        self.model = model;
    }

    /// The entries in alphabetical order, with their tiles laid out in that order too.
    pub(super) fn sorted(self) -> Self {
        let key = |place| sort_key(self.word(&self.entries[place]), place as u32);
        let mut keys = threads::tabulate(self.len(), key);
        threads::sort(&mut keys);
        // Loops this small let the processor wait for many cache misses at once.
        let mut entries = threads::tabulate(self.len(), |rank| self.entries[place_in(keys[rank])]);
        let mut start = 0;
        for tied in keys.chunk_by(|a, b| a >> u32::BITS == b >> u32::BITS) {
            let tied = &mut entries[start..][..tied.len()];
            start += tied.len();
            if tied.len() > 1 {
                self.settle(tied);
            }
        }
        drop(keys);
        let mut tiles = Vec::with_capacity(self.tiles.len());
        for entry in &mut entries {
            let word = self.word(entry);
            entry.start = tiles.len() as u32;
            tiles.extend_from_slice(word);
        }
        Self { entries, tiles, ..self }
    }

    /// Orders entries whose keys tie: repeats, and long words that start alike.
    fn settle(&self, tied: &mut [Entry]) {
        tied.sort_unstable_by_key(|entry| self.word(entry));
        for place in 1..tied.len() {
            tied[place].repeats = self.word(&tied[place]) == self.word(&tied[place - 1]);
        }
    }

    /// Each word with its entries, once they are sorted.
    pub(super) fn words(&self) -> impl Iterator<Item = (&[Tile], &[Entry])> {
        let words = self.entries.chunk_by(|_, next| next.repeats);
        words.map(|entries| (self.word(&entries[0]), entries))
    }
}

const TILE_BITS: u32 = MAX_TILES.ilog2();
const KEY_TILES: usize = ((u128::BITS - u32::BITS) / TILE_BITS) as usize;

/// A word's first tiles above its place, so that most of the sorting compares only numbers.
#[inline]
fn sort_key(word: &[Tile], place: u32) -> u128 {
    let head = &word[..word.len().min(KEY_TILES)];
    let key = head.iter().fold(0, |key, &tile| key << TILE_BITS | u128::from(tile));
    key << (u128::BITS - head.len() as u32 * TILE_BITS) | u128::from(place)
}

fn place_in(key: u128) -> usize {
    key as u32 as usize
}

/// The text with single spaces and no control characters, so that it is safe in a column.
fn on_one_line(text: &str) -> Box<str> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    composed(&words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

fn composed(text: &str) -> Box<str> {
    // No character before the combining marks is changed by composing.
    if text.chars().all(|c| c < '\u{300}') { text.into() } else { text.nfc().collect() }
}
