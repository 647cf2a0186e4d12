//! Reading word lists, in whatever form people keep them.
//!
//! `text` unpacks and decodes a file. `pick` chooses one of the readers in `formats`, or refuses.
//! The reader hands items to `collect`, which makes them entries. Then `fit` judges whether they
//! suit their tiles, and `commonness` rates them. `contents` runs these steps in order.

mod auto;
mod collect;
pub(crate) mod commonness;
mod contents;
mod error;
mod fit;
mod formats;
mod headings;
mod item;
mod numbers;
mod options;
pub(crate) mod pick;
mod report;
pub(crate) mod text;
mod words;

#[cfg(feature = "files")]
pub(crate) use self::contents::Purpose;
pub(crate) use self::contents::{Contents, Role};
pub use self::error::{ListError, ListProblem};
pub use self::options::{AUTO_TILES, Column, Encoding, Format, ListOptions};
pub use self::report::{Dropped, DroppedLine, ListReport, Reason};
pub use self::text::{MAX_LINE_SIZE, MAX_LIST_SIZE, MAX_TEXT_SIZE, decode_text};
pub use self::words::every_word;
use super::index::format::Kind;
use super::{Dictionary, DictionaryError};

impl Dictionary {
    /// Reads an index, or a word list in any [`Format`], which may be packed with gzip.
    /// Messages call it `name`. A list comes with a report of what was left out.
    ///
    /// ```
    /// use spellable::dictionary::ListOptions;
    /// use spellable::Dictionary;
    ///
    /// let list = b"word,count\notter,912\notter's,40\n".to_vec();
    /// let (dictionary, report) = Dictionary::load_bytes(list, "a.csv", &ListOptions::default())?;
    /// let otter = dictionary.word(&dictionary.tiles().read("OTTER")?)?.unwrap();
    /// assert_eq!(otter.count(), Some(912.0));
    /// assert_eq!(report.unwrap().dropped, 2); // the header and the possessive
    /// # Ok::<(), spellable::dictionary::DictionaryError>(())
    /// ```
    pub fn load_bytes(
        bytes: Vec<u8>,
        name: &str,
        options: &ListOptions,
    ) -> Result<(Self, Option<ListReport>), DictionaryError> {
        Contents::from_bytes(bytes, name)?.into_dictionary(options, Role::Main)
    }

    /// Reads words for [`with_added`](Self::with_added) or [`without`](Self::without), with this
    /// dictionary's tiles. There may be none, and capitals mark no names. A list that shows its
    /// own form, or is UTF-8, is read so whatever `options` say. So too `column` and `skip` are
    /// left to the dictionary if that was read from a list, unless these words need them.
    pub fn load_overlay_bytes(
        &self,
        bytes: Vec<u8>,
        name: &str,
        options: &ListOptions,
    ) -> Result<(Self, Option<ListReport>), DictionaryError> {
        self.overlay(Contents::from_bytes(bytes, name)?, options)
    }

    pub(crate) fn overlay(
        &self,
        contents: Contents,
        options: &ListOptions,
    ) -> Result<(Self, Option<ListReport>), DictionaryError> {
        let options = ListOptions { tiles: Some(self.tiles().clone()), ..options.clone() };
        // Only a dictionary that was made in memory has no FST of its words.
        let a_list = !self.index().file.has(Kind::Words);
        contents.into_dictionary(&options, Role::Beside { a_list })
    }
}
