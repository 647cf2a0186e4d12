//! A verdict on some typed text: whether it is a word, and what else is known of it.

use super::field::{Field, Value};
use super::record::Record;
use crate::dictionary::Word;
use crate::search::syntax::not_a_tile;
use crate::search::{Search, SearchError};
use crate::tiles::Tile;

/// Some typed text, looked up.
///
/// ```
/// use spellable::report::{Field, Verdict};
/// use spellable::{Dictionary, Query, Search};
///
/// let search = Search::new(&Dictionary::english(), &Query::default())?;
/// let verdict = Verdict::new(&search, "quizz")?;
/// assert!(!verdict.is_valid());
/// assert_eq!(verdict.field(Field::Hooks)?.to_string(), "QUIZZ·");
/// # Ok::<(), spellable::search::SearchError>(())
/// ```
pub struct Verdict<'s> {
    search: &'s Search,
    tiles: Vec<Tile>,
    word: Option<Word<'s>>,
}

impl<'s> Verdict<'s> {
    /// Looks up a word as [`Search::word`] does.
    pub fn new(search: &'s Search, text: &str) -> Result<Self, SearchError> {
        let (set, mut tiles) = (search.dictionary().tiles(), Vec::new());
        let unplayable = |character| SearchError::invalid("word", text, not_a_tile(character, set));
        set.read_into(text.trim(), &mut tiles).map_err(unplayable)?;
        if tiles.is_empty() {
            return Err(SearchError::invalid("word", text, "it is empty"));
        }
        Ok(Self { word: search.word(&tiles)?, search, tiles })
    }

    /// Whether it is a word.
    pub fn is_valid(&self) -> bool {
        self.word.is_some()
    }

    /// Whether it would be a word, if the search took names.
    pub fn is_name_left_out(&self) -> Result<bool, SearchError> {
        let entry = self.search.dictionary().word(&self.tiles)?;
        Ok(!self.is_valid() && entry.is_some_and(|word| word.is_name()))
    }

    /// Whether it would be a word, if the search took informal ones.
    pub fn is_informal_left_out(&self) -> Result<bool, SearchError> {
        let entry = self.search.dictionary().word(&self.tiles)?;
        Ok(!self.is_valid() && entry.is_some_and(|word| word.is_informal()))
    }

    /// The value of one field.
    pub fn field(&self, field: Field) -> Result<Value<'_>, SearchError> {
        Ok(field.of_tiles(self.search, &self.tiles, self.word)?.unwrap_or(Value::Null))
    }

    /// Its usual fields, and the `extra` ones.
    pub fn record(&self, extra: &[Field]) -> Result<Record<'_>, SearchError> {
        let defined = self.word.is_some_and(|word| word.definition().is_some());
        Record::with(&[Field::Valid, Field::Hooks], defined, extra, |field| self.field(field))
    }
}
