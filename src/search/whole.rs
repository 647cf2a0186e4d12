//! Searches of a whole dictionary: all its words, and how two editions differ.

use itertools::Itertools;

use super::{Offensive, Pattern, Query, Results, Search, SearchError, Sort, Span};
use crate::dictionary::{Dictionary, Word};

impl Query {
    /// A query that hides nothing, not even names or single letters, in alphabetical order.
    pub fn every_word() -> Self {
        let (length, offensive) = (Span::ANY, Some(Offensive::Show));
        Self {
            length,
            names: true,
            informal: true,
            offensive,
            sort: Sort::Alpha,
            ..Self::default()
        }
    }
}

impl Search {
    /// All the dictionary's words that pass the filters.
    ///
    /// ```
    /// use spellable::{Dictionary, Query, Search, TileSet};
    ///
    /// let dictionary = Dictionary::from_words(&TileSet::english(), ["ox", "Ada", "café"])?;
    /// let mut listing = String::new();
    /// for found in Search::new(&dictionary, &Query::every_word())?.every_word()?.iter() {
    ///     found.word().write_listing(&mut listing);
    /// }
    /// assert_eq!(listing, "Ada\tname\ncafe\tspellings=café\nox\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn every_word(&self) -> Result<Results, SearchError> {
        self.results(&Pattern::parse("*", self.dictionary.tiles())?)
    }
}

/// The words that a new edition of a dictionary adds and removes.
///
/// ```
/// use spellable::search::{Change, Diff};
/// use spellable::{Dictionary, Query, TileSet};
///
/// let old = Dictionary::from_words(&TileSet::english(), ["elk", "ox"])?;
/// let new = Dictionary::from_words(&TileSet::english(), ["ox", "qi"])?;
/// let diff = Diff::new(&old, &new, &Query::every_word())?;
/// let changes: Vec<_> = diff.iter().map(|(change, word)| (change, word.to_string())).collect();
/// assert_eq!(changes, [(Change::Removed, "ELK".into()), (Change::Added, "QI".into())]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Diff {
    added: Results,
    removed: Results,
}

/// How a word differs between two editions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// Only the new edition has it.
    Added,
    /// Only the old edition has it.
    Removed,
}

impl Diff {
    /// Compares the words that pass the query's filters.
    pub fn new(old: &Dictionary, new: &Dictionary, query: &Query) -> Result<Self, SearchError> {
        let only_in = |this: &Dictionary, other: &Dictionary| {
            let not_in = match &query.not_in {
                Some(third) => other.clone().with_added(third)?,
                None => other.clone(),
            };
            let query = Query { not_in: Some(not_in), sort: Sort::Alpha, ..query.clone() };
            Search::new(this, &query)?.every_word()
        };
        Ok(Self { added: only_in(new, old)?, removed: only_in(old, new)? })
    }

    /// The number of words with this change.
    pub fn count(&self, change: Change) -> usize {
        self.words(change).len()
    }

    /// Each change, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = (Change, Word<'_>)> {
        let words = |change| self.words(change).iter().map(move |found| (change, found.word()));
        words(Change::Added).merge_by(words(Change::Removed), |a, b| a.1.tiles < b.1.tiles)
    }

    fn words(&self, change: Change) -> &Results {
        match change {
            Change::Added => &self.added,
            Change::Removed => &self.removed,
        }
    }
}
