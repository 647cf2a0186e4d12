//! What a dictionary knows beyond single words: a model of word order, and a book of sayings.
//!
//! An index may store a model of its own. The default dictionary's model and book are a second
//! file, which only phrases read, so a word search pays nothing for them and a web page can fetch
//! them late. An English list borrows both.
//!
//! The build script includes `book`, `columns`, `lexicon` and `model`.

pub(crate) mod book;
mod columns;
#[cfg(feature = "files")]
pub(crate) mod learn;
pub(crate) mod lexicon;
pub(crate) mod model;

use bytes::Bytes;
use itertools::Itertools;

use self::book::Book;
use self::model::Model;
use super::index::format::{File, Kind};
use super::{Dictionary, IndexError, excerpt};
use crate::tiles::{Case, TileSet};

/// What messages call the second file.
const NAME: &str = "the language file";

/// Why sayings or a model of word order cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LanguageError {
    /// This build does not embed them; give them to [`Dictionary::attach_language`].
    #[error("phrases need the language file, which has not been loaded yet")]
    NotLoaded,
    /// The named dictionary is not an English one.
    #[error("the book of sayings is in English, and {0} is not; use an English dictionary")]
    NoSayings(String),
    /// The book has no theme of this name. It has the others.
    #[error("there is no theme {0:?}; the themes are {1}")]
    NoSuchTheme(String, String),
    /// The index or the language file is damaged.
    #[error(transparent)]
    Index(#[from] IndexError),
}

impl LanguageError {
    /// The option that is at fault, by its name in a request.
    pub fn field(&self) -> Option<&'static str> {
        matches!(self, Self::NoSuchTheme(..)).then_some("theme")
    }
}

/// A model and a book, either of which may be empty.
#[derive(Clone, Default)]
pub(crate) struct Language {
    pub model: Model,
    pub book: Book,
}

impl Language {
    fn open(bytes: Bytes, set: &TileSet) -> Result<Self, IndexError> {
        let file = File::open(bytes, NAME, true)?;
        let section = |kind| file.whole(kind)?.ok_or_else(|| file.damaged("a section is missing"));
        let model = Model::open(section(Kind::Model)?, set);
        let both = model.zip(Book::open(section(Kind::Sayings)?, set));
        let (model, book) = both.ok_or_else(|| file.damaged("its words cannot be read"))?;
        Ok(Self { model, book })
    }

    /// The sayings of a theme, or all, the most familiar first. A theme's name may be in any
    /// case, with spaces for its hyphens.
    pub fn sayings(
        &self,
        theme: Option<&str>,
        of: &Dictionary,
    ) -> Result<Vec<usize>, LanguageError> {
        if self.book.sayings().is_empty() {
            return Err(LanguageError::NoSayings(of.name().into()));
        }
        let Some(theme) = theme else { return Ok(self.book.sayings().collect()) };
        let name =
            theme.to_lowercase().split([' ', '-', '_']).filter(|it| !it.is_empty()).join("-");
        let unknown = || LanguageError::NoSuchTheme(excerpt(theme), self.book.themes().join(", "));
        self.book.theme(&name).ok_or_else(unknown)
    }
}

impl Dictionary {
    /// The names of the themes in the book of sayings, in alphabetical order.
    pub fn themes(&self) -> Result<Vec<String>, LanguageError> {
        Ok(self.language()?.book.themes().map(String::from).collect())
    }

    /// The sayings of a theme, in lower case, the most familiar first.
    ///
    /// ```
    /// let sayings = spellable::Dictionary::english().sayings("christmas")?;
    /// assert_eq!(sayings[0], "merry christmas");
    /// # Ok::<(), spellable::dictionary::language::LanguageError>(())
    /// ```
    pub fn sayings(&self, theme: &str) -> Result<Vec<String>, LanguageError> {
        let language = self.language()?;
        let book = &language.book;
        let text_of = |word| {
            let mut text = String::new();
            lexicon::write(book.words.codes(word), self.tiles(), Case::Lower, &mut text);
            text
        };
        let sayings = language.sayings(Some(theme), self)?.into_iter();
        Ok(sayings.map(|saying| book.phrase(saying).map(text_of).join(" ")).collect())
    }

    /// The default dictionary's model and sayings, for [`attach_language`](Self::attach_language).
    /// `None` for any other dictionary, or if they have not been loaded.
    pub fn language_bytes(&self) -> Option<&[u8]> {
        self.index().language_file.get().map(|bytes| &bytes[..])
    }

    /// Gives its model and sayings to a default dictionary that was
    /// [made from bytes](Self::english_from_bytes). Its clones, and the lists that borrow from it,
    /// get them too. A second call changes nothing.
    pub fn attach_language(&self, bytes: Vec<u8>) -> Result<(), IndexError> {
        let bytes = Bytes::from(bytes);
        File::open(bytes.clone(), NAME, false)?.check_all()?;
        Language::open(bytes.clone(), self.tiles())?;
        self.index().language_file.get_or_init(|| bytes);
        Ok(())
    }

    /// The model that the index itself stores.
    pub(crate) fn own_model(&self) -> Result<Option<Model>, IndexError> {
        let file = &self.index().file;
        let unreadable = || file.damaged("its model of word order cannot be read");
        let open = |section| Model::open(section, self.tiles()).ok_or_else(unreadable);
        file.whole(Kind::Model)?.map(open).transpose()
    }

    /// The model and the book that phrases in this dictionary go by.
    pub(crate) fn language(&self) -> Result<Language, LanguageError> {
        let english = if self.embedded { Some(self.clone()) } else { self.reference().cloned() };
        let mut language = match english.filter(|english| english.embedded) {
            Some(english) => {
                let bytes = english.index().language_file.get().ok_or(LanguageError::NotLoaded)?;
                Language::open(bytes.clone(), self.tiles())?
            }
            None => Language::default(),
        };
        if let Some(model) = self.own_model()? {
            language.model = model;
        }
        Ok(language)
    }

    /// The lines that end a listing: the index's own model of word order, if it has one.
    pub fn listing_footer(&self) -> Result<String, IndexError> {
        let mut lines = String::new();
        self.own_model()?.inspect(|model| model.write_listing(self.tiles(), &mut lines));
        Ok(lines)
    }
}
