//! Where does a dictionary come from, when there is no file to read?

use super::build::Compiled;
use super::build::entries::{Entries, Unfit};
use super::index::Index;
use super::index::shelf::Attributes;
use super::index::write::Tables;
use super::{Dictionary, DictionaryError};
use crate::tiles::{TileError, TileSet};

impl Dictionary {
    /// The default dictionary, which is part of the program. It is not an official word list.
    ///
    /// ```
    /// let english = spellable::Dictionary::english();
    /// let elmo = english.word(&english.tiles().read("elmo")?)?;
    /// assert!(elmo.is_some_and(|word| word.is_name()));
    /// # Ok::<(), spellable::DictionaryError>(())
    /// ```
    #[cfg(feature = "english")]
    pub fn english() -> Self {
        /// Keeps the sections on cache lines, as they are in a mapped file.
        #[repr(align(64))]
        struct Aligned<T: ?Sized>(T);
        static INDEX: &Aligned<[u8]> =
            &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/english.index")));

        let index =
            Index::open(bytes::Bytes::from_static(&INDEX.0), "the default dictionary", true);
        Self { embedded: true, ..Self::from_index(index.expect("the build script wrote it")) }
    }

    /// A dictionary of these words, in any order. A word that the tiles cannot write is an error.
    ///
    /// If most of the words are in lower case, those with a capital are names.
    ///
    /// ```
    /// use spellable::{Dictionary, TileSet};
    ///
    /// let french = Dictionary::from_words(&TileSet::named("french")?, ["côte", "côté"])?;
    /// let word = french.word(&french.tiles().read("COTE")?)?.unwrap();
    /// assert_eq!(word.spellings().collect::<Vec<_>>(), ["côte", "côté"]);
    /// # Ok::<(), spellable::DictionaryError>(())
    /// ```
    pub fn from_words(
        tiles: &TileSet,
        words: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, DictionaryError> {
        let mut entries = Entries::new(tiles);
        for word in words {
            let word = word.as_ref();
            match entries.add(word, &Attributes::default()) {
                Ok(_) | Err(Unfit::Empty) => {}
                Err(Unfit::TooLong) => return Err(DictionaryError::WordTooLong(word.into())),
                Err(Unfit::NotATile(character)) => {
                    let (text, set) = (word.into(), tiles.name().into());
                    return Err(TileError::NotATile { character, text, set }.into());
                }
            }
        }
        entries.mark_names();
        Self::from_entries(entries, "the word list")
    }

    /// A dictionary in memory, which derives each table only when a search needs it.
    pub(crate) fn from_entries(entries: Entries, name: &str) -> Result<Self, DictionaryError> {
        Self::from_compiled(Compiled::new(entries, Tables::Rows)?, name)
    }

    pub(crate) fn from_compiled(compiled: Compiled, name: &str) -> Result<Self, DictionaryError> {
        Ok(Self::from_index(Index::open(compiled.into_bytes().into(), name, true)?))
    }
}
