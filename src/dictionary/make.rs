//! Making a dictionary in memory, and making a dictionary into the bytes of an index.

use super::build::entries::{Entries, Unfit};
use super::build::{Compiled, listing};
use super::index::Index;
use super::index::format::Kind;
use super::index::shelf::Attributes;
use super::index::write::Tables;
use super::{Dictionary, DictionaryError, IndexError, Word};
use crate::tiles::TileSet;

/// What messages call the default dictionary.
const ENGLISH: &str = "the default dictionary";

impl Dictionary {
    /// The default dictionary, which is part of the program. It is not an official word list.
    ///
    /// ```
    /// let english = spellable::Dictionary::english();
    /// let elmo = english.word(&english.tiles().read("elmo")?)?;
    /// assert!(elmo.is_some_and(|word| word.is_name()));
    /// # Ok::<(), spellable::dictionary::DictionaryError>(())
    /// ```
    #[cfg(feature = "english")]
    pub fn english() -> Self {
        /// Keeps the sections on cache lines, as they are in a mapped file.
        #[repr(align(64))]
        struct Aligned<T: ?Sized>(T);
        static INDEX: &Aligned<[u8]> =
            &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/english.index")));
        static LANGUAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/english.language"));

        let index = Index::open(bytes::Bytes::from_static(&INDEX.0), ENGLISH, true);
        let index = index.expect("the build script wrote it");
        index.language_file.get_or_init(|| LANGUAGE.into());
        Self { embedded: true, ..Self::from_index(index) }
    }

    /// The default dictionary from the bytes of its index, for a build that does not embed it. It
    /// hides offensive words and keeps anagrams to familiar ones, as the embedded one does. Phrases
    /// also need [`attach_language`](Self::attach_language).
    pub fn english_from_bytes(bytes: Vec<u8>) -> Result<Self, DictionaryError> {
        Ok(Self { embedded: true, ..Self::from_bytes(bytes, ENGLISH)? })
    }

    /// What this list lacks of a [`Rating`](super::Rating), it borrows from `reference` and not from
    /// the embedded dictionary. Nothing is borrowed across languages or alphabets.
    #[must_use]
    pub fn borrowing_from(self, reference: &Dictionary) -> Self {
        Self { reference: Some(reference.clone().into()), borrowed: Default::default(), ..self }
    }

    /// A dictionary of these words, in any order. A word that the tiles cannot write is an error.
    ///
    /// If most of the words are in lower case, those with a capital are names, unless they are
    /// ordinary English words.
    ///
    /// ```
    /// use spellable::{Dictionary, TileSet};
    ///
    /// let french = Dictionary::from_words(&TileSet::named("french")?, ["côte", "côté"])?;
    /// let word = french.word(&french.tiles().read("COTE")?)?.unwrap();
    /// assert_eq!(word.spellings().collect::<Vec<_>>(), ["côte", "côté"]);
    /// # Ok::<(), spellable::dictionary::DictionaryError>(())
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
                Err(Unfit::NotATile(c)) => return Err(tiles.not_a_tile(c, word).into()),
            }
        }
        if entries.is_mostly_lower_case() {
            Self::mark_names(&mut entries, Self::embedded_english().as_ref());
        }
        Self::from_entries(entries, "the word list")
    }

    /// The default dictionary, if this build embeds it.
    pub(crate) fn embedded_english() -> Option<Self> {
        #[cfg(feature = "english")]
        return Some(Self::english());
        #[cfg(not(feature = "english"))]
        None
    }

    /// Takes a capital to mark a name, unless the list is English and the word is an ordinary one.
    /// Lists drawn from running text write `What` and `Apple`.
    pub(crate) fn mark_names(list: &mut Entries, english: Option<&Self>) {
        let suits = |english: &&Self| {
            english.tiles.language() == list.set.language()
                && english.tiles.alphabet_id() == list.set.alphabet_id()
        };
        let english = english.filter(suits);
        list.mark_names(|word| {
            english.and_then(|it| it.word(word).ok()?).is_some_and(|word| !word.is_name())
        });
    }

    /// An index of this dictionary's words, with any additions and removals, for
    /// [`from_bytes`](Self::from_bytes) or for a file.
    ///
    /// Without `tables` it is several times smaller, and derives them each time it is used.
    ///
    /// ```
    /// use spellable::{Dictionary, TileSet};
    ///
    /// let bytes = Dictionary::from_words(&TileSet::english(), ["ox", "elk"])?.to_bytes(true)?;
    /// assert_eq!(Dictionary::from_bytes(bytes, "animals")?.summary()?.words, 2);
    /// # Ok::<(), spellable::dictionary::DictionaryError>(())
    /// ```
    pub fn to_bytes(&self, tables: bool) -> Result<Vec<u8>, DictionaryError> {
        let tables = if tables { Tables::All } else { Tables::None };
        Ok(Compiled::new(self.to_entries(self.tiles())?, tables)?.into_bytes())
    }

    /// Every word, as entries of a set with the same alphabet.
    pub(crate) fn to_entries(&self, tiles: &TileSet) -> Result<Entries, IndexError> {
        let mut entries = Entries::new(tiles);
        entries.model = self.index().file.whole(Kind::Model)?.map(Vec::from);
        for layer in &self.layers {
            layer.each_word(|tiles, shelf, slot| {
                self.copy_word(&Word { tiles, set: &self.tiles, shelf, slot }, &mut entries)
            })?;
        }
        Ok(entries)
    }

    /// Adds one of this dictionary's words to `entries`, by way of its line in a listing.
    pub(crate) fn copy_word(&self, word: &Word, entries: &mut Entries) -> Result<(), IndexError> {
        let mut line = String::new();
        listing::write(word, &mut line);
        listing::read_line(line.trim_end(), entries)
            .map_err(|_| self.index().file.damaged("a word does not fit its tiles"))
    }

    /// A dictionary in memory, which derives each table only when a search needs it.
    pub(crate) fn from_entries(entries: Entries, name: &str) -> Result<Self, DictionaryError> {
        let bytes = Compiled::new(entries, Tables::Rows)?.into_bytes();
        Ok(Self::from_index(Index::open(bytes.into(), name, true)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dictionary_in_memory_derives_an_fst_of_the_words_that_an_index_stores() {
        let words = ["otter", "a", "ox", "elk", "oxen"];
        let in_memory = Dictionary::from_words(&TileSet::english(), words).unwrap();
        let stored = Dictionary::from_bytes(in_memory.to_bytes(false).unwrap(), "index").unwrap();
        for text in words.into_iter().chain(["", "o", "oxe", "otters"]) {
            let word = stored.tiles().read(text).unwrap();
            let held = [&in_memory, &stored].map(|of| of.index().holds(&word).unwrap());
            assert_eq!(held, [words.contains(&text); 2], "{text}");
        }
    }
}
