//! How does a word list, in whatever form people keep it, become entries for an index?

mod counts;
mod error;
mod headings;
mod json;
mod layout;
mod lines;
mod options;
mod report;
mod table;
mod tally;
mod text;
mod title;
mod words;

pub use self::error::{ListError, ListProblem};
use self::layout::Layout;
pub use self::options::{AUTO_TILES, Column, Encoding, Format, ListOptions};
pub use self::report::{Dropped, DroppedLine, ListReport, Reason};
use self::tally::Tally;
pub use self::text::{MAX_LINE_SIZE, MAX_LIST_SIZE, MAX_TEXT_SIZE, decode_text};
pub use self::words::every_word;
use super::build::entries::Entries;
use super::build::listing;
use super::index::format::MAGIC;
use super::{Dictionary, DictionaryError, MAX_WORDS};
use crate::tiles::TileSet;

/// What a file of words turned out to hold.
pub(crate) enum Contents {
    Index(Dictionary),
    List(Entries, ListReport),
}

/// What a list is read for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Purpose {
    /// It lies beside a dictionary, as additions do. So it may be empty, its capitals mark no
    /// names, and the options, which may be meant for the dictionary, yield to what it shows.
    pub overlay: bool,
    /// The report is to hold every dropped line, not just examples.
    pub every_dropped_line: bool,
}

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
        Contents::from_bytes(bytes, name, options, Purpose::default())?.into_dictionary(options)
    }

    /// Reads words for [`with_added`](Self::with_added) or [`without`](Self::without), with this
    /// dictionary's tiles. There may be none, and capitals mark no names. A list that shows its
    /// own form, or is UTF-8, is read so whatever `options` say.
    pub fn load_overlay_bytes(
        &self,
        bytes: Vec<u8>,
        name: &str,
        options: &ListOptions,
    ) -> Result<(Self, Option<ListReport>), DictionaryError> {
        self.overlay(options, |options, purpose| {
            Contents::from_bytes(bytes, name, options, purpose)
        })
    }

    pub(super) fn overlay(
        &self,
        options: &ListOptions,
        read: impl FnOnce(&ListOptions, Purpose) -> Result<Contents, DictionaryError>,
    ) -> Result<(Self, Option<ListReport>), DictionaryError> {
        let options = ListOptions { tiles: Some(self.tiles().clone()), ..options.clone() };
        read(&options, Purpose { overlay: true, ..Purpose::default() })?.into_dictionary(&options)
    }
}

impl Contents {
    pub fn from_bytes(
        bytes: Vec<u8>,
        name: &str,
        options: &ListOptions,
        purpose: Purpose,
    ) -> Result<Self, DictionaryError> {
        let named = |error: ListError| DictionaryError::List(name.into(), error);
        let bytes = text::unpack(bytes).map_err(named)?;
        if !bytes.is_empty() && bytes.iter().zip(MAGIC).all(|(&byte, magic)| byte == magic) {
            return Ok(Self::Index(Dictionary::from_bytes(bytes, name)?));
        }
        let is_utf_8 = || str::from_utf8(&bytes).is_ok_and(|text| !text.contains('\0'));
        let encoding = options.encoding.filter(|_| !(purpose.overlay && is_utf_8()));
        let text = text::decode(&bytes, encoding).map_err(named)?;
        let (entries, report) = read_list(&text, name, options, purpose).map_err(named)?;
        Ok(Self::List(entries, report))
    }

    /// The words as entries for another index.
    #[cfg(feature = "files")]
    pub fn into_entries(
        self,
        options: &ListOptions,
    ) -> Result<(Entries, ListReport), DictionaryError> {
        if let Self::List(entries, report) = self {
            return Ok((entries, report));
        }
        let (index, _) = self.into_dictionary(options)?;
        let entries = index.to_entries(options.tiles.as_ref().unwrap_or(index.tiles()))?;
        let (name, read) = (index.name().into(), index.index().census.iter().sum());
        Ok((entries, ListReport { name, read, kept: read, ..ListReport::default() }))
    }

    pub fn into_dictionary(
        self,
        options: &ListOptions,
    ) -> Result<(Dictionary, Option<ListReport>), DictionaryError> {
        match (self, &options.tiles) {
            (Self::Index(index), None) => Ok((index, None)),
            (Self::Index(index), Some(tiles)) => Ok((index.with_tiles(tiles)?, None)),
            (Self::List(entries, report), _) => {
                Ok((Dictionary::from_entries(entries, &report.name)?, Some(report)))
            }
        }
    }
}

fn read_list(
    text: &str,
    name: &str,
    options: &ListOptions,
    purpose: Purpose,
) -> Result<(Entries, ListReport), ListError> {
    let layout = match options.format {
        Some(format) if purpose.overlay => Layout::own_or(text, name, format)?,
        format => Layout::of(text, name, format)?,
    };
    if layout.most_entries(text) > MAX_WORDS {
        return Err(ListProblem::TooManyWords.into());
    }
    let tiles = options.tiles.clone().unwrap_or_default();
    let read = |point| {
        let mut tally = Tally::new(&tiles, options.format, purpose, point);
        match &layout {
            Layout::Lines(lines) => lines.read(text, &mut tally),
            Layout::Table(table) => table.read(text, &mut tally),
            Layout::Json => json::read(text, &mut tally),
            Layout::Listing => read_listing(text, options.tiles.as_ref(), &mut tally),
        }
        .map(|()| tally)
    };
    let mut tally = read(None)?;
    // A number such as 1.234 can be read only once the others have shown the decimal mark.
    if let Some(point) = tally.numbers.point_needed()? {
        tally = read(Some(point))?;
    }
    tally.finish(name, layout.format(), options.tiles.is_some())
}

/// Like an index, a listing has tiles of its own, which only a set with its alphabet can replace.
fn read_listing(text: &str, given: Option<&TileSet>, tally: &mut Tally) -> Result<(), ListError> {
    match (listing::tiles_of(text)?, given) {
        (Some(own), Some(given)) => _ = given.for_alphabet_of(&own).map_err(ListProblem::Tiles)?,
        (Some(own), None) => tally.entries = Entries::new(&own),
        (None, _) => {}
    }
    tally.kept = listing::read(text, &mut tally.entries)?;
    Ok(())
}
