//! What a user asks of phrases.

use crate::dictionary::{Dictionary, EVERYDAY};
use crate::search::{Query, Sort, Span};

/// What [`Phrases`](super::Phrases) are to be found.
#[derive(Clone, Debug)]
pub struct PhraseQuery {
    /// The filters, which each word must pass. Its `exact`, `sort` and `limit` are for the whole
    /// phrase, and so is a pattern with spaces. Any order but [`Sort::Natural`] and [`Sort::None`]
    /// needs a limit. If it asks for only offensive or cheeky words, a phrase must have one.
    pub words: Query,
    /// The number of words in a phrase, the included ones among them.
    pub word_count: Span,
    /// Words that every phrase has. They need not be in the dictionary.
    pub include: Vec<String>,
    /// Words that no phrase has.
    pub exclude: Vec<String>,
    /// An anagram may use its text's own words, even those too rare for `words`.
    pub rare_own_words: bool,
    /// Names count, even those too rare for `words`.
    pub rare_names: bool,
    /// Words and names that a reader would know count, even those too rare for `words`.
    pub familiar_words: bool,
    /// The default dictionary gains contractions, and the other words of the sayings that it lacks.
    pub contractions: bool,
    /// Find only known sayings.
    pub sayings: bool,
    /// Find only the sayings of this [theme](Dictionary::themes).
    pub theme: Option<String>,
    /// Also find the sayings that blocks could show with
    /// [one more face](super::Phrase::missing_face).
    pub near: bool,
}

impl Default for PhraseQuery {
    /// Any number of words, of any length, names included, the most natural first.
    fn default() -> Self {
        let (length, sort) = (Span::ANY, Sort::Natural);
        Self {
            words: Query { length, sort, names: true, informal: true, ..Query::default() },
            word_count: Span::ANY,
            include: Vec::new(),
            exclude: Vec::new(),
            rare_own_words: false,
            rare_names: false,
            familiar_words: false,
            contractions: true,
            sayings: false,
            theme: None,
            near: false,
        }
    }
}

impl PhraseQuery {
    /// The default for anagrams: on the default dictionary, only the words that a reader would
    /// know and the text's own.
    pub fn for_anagrams_in(dictionary: &Dictionary) -> Self {
        let mut query = Self::default();
        if dictionary.embedded {
            query.words.commonness = (..=EVERYDAY).into();
            (query.rare_own_words, query.familiar_words) = (true, true);
        }
        query
    }

    /// The default for messages on blocks: two or more of the words that an anagram would have.
    pub fn for_messages_in(dictionary: &Dictionary) -> Self {
        Self { word_count: (2..).into(), ..Self::for_anagrams_in(dictionary) }
    }

    pub(super) fn is_for_sayings(&self) -> bool {
        self.sayings || self.theme.is_some() || self.near
    }
}
