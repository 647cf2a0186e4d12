//! Word lists, the index that they compile to, and the dictionary that is searched.

#[cfg_attr(not(feature = "files"), allow(dead_code, reason = "parts serve only files and lists"))]
pub(crate) mod build;
mod describe;
mod error;
#[cfg(feature = "files")]
pub(crate) mod files;
pub(crate) mod index;
pub mod language;
pub(crate) mod layer;
mod make;
mod rating;
#[cfg(feature = "readers")]
pub(crate) mod read;
#[cfg(feature = "files")]
pub(crate) mod save;
#[cfg_attr(feature = "threads", path = "threads/many.rs")]
#[cfg_attr(not(feature = "threads"), path = "threads/one.rs")]
pub(crate) mod threads;
mod word;

use std::fmt;
use std::sync::Arc;

use bytes::Bytes;

pub use self::describe::Summary;
pub use self::error::DictionaryError;
pub(crate) use self::error::excerpt;
#[cfg(feature = "files")]
pub use self::files::*;
use self::index::Index;
use self::index::bitset::has_slot;
use self::index::format::Kind;
use self::index::shelf::Mark;
pub use self::index::{IndexError, MAX_WORD_LENGTH, MAX_WORDS};
use self::layer::Layer;
use self::rating::Borrowed;
pub use self::rating::{Grade, Rating};
#[cfg(feature = "readers")]
pub use self::read::*;
#[cfg(feature = "files")]
pub use self::save::{FileKind, abandon_saves_and_exit};
pub use self::word::{EVERYDAY, Word};
use crate::tiles::{Tile, TileSet};

/// The words that a search can find: an index, with any additions and removals laid over it.
///
/// A clone shares the index.
#[derive(Clone)]
pub struct Dictionary {
    tiles: TileSet,
    /// The index itself, then one for each list of additions.
    pub(crate) layers: Vec<Layer>,
    /// Whether this is the default dictionary, which hides offensive words unless asked.
    pub(crate) embedded: bool,
    /// Where it borrows the attributes that it lacks, if not from the embedded dictionary.
    reference: Option<Arc<Dictionary>>,
    borrowed: Arc<Borrowed>,
}

impl Dictionary {
    /// Uses the bytes of an index in place. Messages call it `name`.
    pub fn from_bytes(
        bytes: impl AsRef<[u8]> + Send + 'static,
        name: &str,
    ) -> Result<Self, DictionaryError> {
        Ok(Self::from_index(Index::open(Bytes::from_owner(bytes), name, false)?))
    }

    fn from_index(index: Index) -> Self {
        let tiles = index.tiles.clone();
        Self {
            tiles,
            layers: vec![Layer::new(index)],
            embedded: false,
            reference: None,
            borrowed: Arc::default(),
        }
    }

    /// What messages call this dictionary: usually its file.
    pub fn name(&self) -> &str {
        &self.index().file.name
    }

    /// The tile set, which reads text as tiles and gives their points.
    #[inline]
    pub fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    /// Uses the points and bag of another set with the same alphabet.
    pub fn with_tiles(self, tiles: &TileSet) -> Result<Self, DictionaryError> {
        let tiles = tiles.for_alphabet_of(&self.index().tiles)?;
        Ok(Self { tiles, borrowed: Arc::default(), ..self })
    }

    /// Lays more words over this dictionary.
    ///
    /// An added word counts as everyday. Unless `words` itself has it as a
    /// name, it is found even where this dictionary would hide it.
    pub fn with_added(mut self, words: &Dictionary) -> Result<Self, DictionaryError> {
        self.check_alphabet_of(words)?;
        self.borrowed = Arc::default();
        for theirs in &words.layers {
            let mut added = Layer { added: true, ..theirs.clone() };
            theirs.each_word(|word, shelf, slot| {
                for ours in &mut self.layers {
                    let Some((_, our_slot)) = ours.find(word)? else { continue };
                    // Our copy keeps its attributes, unless theirs brings a definition.
                    if shelf.definition(slot).is_some() {
                        ours.removed[word.len()].insert(our_slot);
                        continue;
                    }
                    added.removed[word.len()].insert(slot);
                    if !has_slot(shelf.marked(Mark::Name), slot) {
                        ours.added_again[word.len()].insert(our_slot);
                    }
                }
                Ok(())
            })?;
            self.layers.push(added);
        }
        Ok(self)
    }

    /// Takes words out of this dictionary.
    pub fn without(mut self, words: &Dictionary) -> Result<Self, DictionaryError> {
        self.check_alphabet_of(words)?;
        for theirs in &words.layers {
            theirs.each_word(|word, _, _| {
                for ours in &mut self.layers {
                    if let Some((_, slot)) = ours.find(word)? {
                        ours.removed[word.len()].insert(slot);
                    }
                }
                Ok(())
            })?;
        }
        Ok(self)
    }

    /// Looks up a word, whether or not it is a name or offensive.
    #[inline]
    pub fn word(&self, tiles: &[Tile]) -> Result<Option<Word<'_>>, IndexError> {
        for layer in &self.layers {
            if let Some((shelf, slot)) = layer.find(tiles)? {
                let tiles = shelf.known_row(slot);
                return Ok(Some(Word { tiles, set: &self.tiles, shelf, slot }));
            }
        }
        Ok(None)
    }

    /// [`Self::word`] by way of the FST. It is slower, but no derived table can add a word to it.
    pub(crate) fn word_in_fst(&self, tiles: &[Tile]) -> Result<Option<Word<'_>>, IndexError> {
        for layer in &self.layers {
            if layer.index.holds(tiles)? {
                return self.word(tiles);
            }
        }
        Ok(None)
    }

    /// Checks every byte of the index against its checksum.
    pub fn verify(&self) -> Result<(), IndexError> {
        self.layers.iter().try_for_each(|layer| layer.index.file.check_all())
    }

    /// The number of tiles in the longest word.
    pub fn longest(&self) -> usize {
        self.layers.iter().map(|layer| layer.index.longest()).max().unwrap_or(0)
    }

    /// Whether any word has an attribute.
    pub(crate) fn has(&self, attribute: Kind) -> bool {
        self.layers.iter().any(|layer| layer.index.file.has(attribute))
    }

    /// The index under any additions.
    pub(crate) fn index(&self) -> &Index {
        &self.layers[0].index
    }

    /// Whether a tile code means the same in both dictionaries.
    pub(crate) fn check_alphabet_of(&self, other: &Dictionary) -> Result<(), DictionaryError> {
        match self.tiles.alphabet_id() == other.tiles.alphabet_id() {
            true => Ok(()),
            false => Err(DictionaryError::Alphabets(other.name().into(), self.name().into())),
        }
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Dictionary({})", self.name())
    }
}
