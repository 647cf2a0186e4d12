//! From a file's bytes to entries: the steps of reading a list, in order.

use super::auto::Letters;
use super::collect::{Collector, Policy};
use super::error::{ListError, ListProblem};
use super::item::Sink;
use super::options::{Encoding, Format, ListOptions};
use super::pick::{Form, List};
use super::report::ListReport;
use super::{commonness, fit, text};
use crate::dictionary::build::entries::Entries;
use crate::dictionary::build::listing;
use crate::dictionary::index::format::MAGIC;
use crate::dictionary::{Dictionary, DictionaryError};
use crate::tiles::TileSet;

/// What a file of words turned out to hold.
pub(crate) enum Contents {
    Index(Dictionary),
    List(List),
}

/// What a list is read for.
#[derive(Clone, Copy)]
pub(crate) struct Purpose<'a> {
    pub role: Role,
    /// The report is to hold every dropped line, not just examples.
    pub every_dropped_line: bool,
    /// Is told how many words have been read so far.
    pub progress: &'a dyn Fn(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// It is the dictionary.
    Main,
    /// It lies beside a dictionary, as additions do. So it may be empty, and its capitals mark no
    /// names. `format` and `encoding` may be meant for the dictionary, and yield to what the list
    /// shows. So do `column` and `skip`, if the dictionary is itself a list.
    Beside { a_list: bool },
}

impl From<Role> for Purpose<'_> {
    fn from(role: Role) -> Self {
        Self { role, every_dropped_line: false, progress: &|_| {} }
    }
}

impl Contents {
    pub fn from_bytes(bytes: Vec<u8>, name: &str) -> Result<Self, DictionaryError> {
        let bytes = text::unpack(bytes).map_err(|it| DictionaryError::List(name.into(), it))?;
        Ok(match !bytes.is_empty() && bytes.iter().zip(MAGIC).all(|(&byte, it)| byte == it) {
            true => Self::Index(Dictionary::from_bytes(bytes, name)?),
            false => Self::List(List { name: name.into(), bytes, affixes: None }),
        })
    }

    /// A tile set with the letters of these lists and their additions. There is none if the first
    /// has a set of its own.
    pub fn auto_tiles(
        lists: &[Self],
        additions: &[Self],
        options: &ListOptions,
    ) -> Result<Option<TileSet>, DictionaryError> {
        let mut letters = Letters::default();
        let mut count = |list: &List, options: &ListOptions| {
            let read = |form: &Form| match form.format {
                Format::Listing | Format::Kwg => Ok(false),
                _ => form.read_into(&mut letters).map(|()| true),
            };
            list.with_form(options, None, read).map_err(|error| list.named(error))
        };
        let Some(Self::List(first)) = lists.first() else { return Ok(None) };
        if !count(first, options)? {
            return Ok(None);
        }
        for list in lists[1..].iter().filter_map(Self::as_list) {
            count(list, options)?;
        }
        for list in additions.iter().filter_map(Self::as_list) {
            count(list, &ListOptions::default()).or_else(|_| count(list, options))?;
        }
        letters.into_tiles().map(Some).map_err(|problem| first.named(problem.into()))
    }

    pub fn as_list(&self) -> Option<&List> {
        match self {
            Self::List(list) => Some(list),
            Self::Index(_) => None,
        }
    }

    /// The words as entries for another index.
    pub fn into_entries(
        self,
        options: &ListOptions,
        purpose: Purpose,
    ) -> Result<(Entries, ListReport), DictionaryError> {
        if let Self::List(list) = self {
            return list.read(options, purpose).map_err(|error| list.named(error));
        }
        let (index, _) = self.into_dictionary(options, purpose.role)?;
        let entries = index.to_entries(options.tiles.as_ref().unwrap_or(index.tiles()))?;
        let (name, read) = (index.name().into(), index.index().census.iter().sum());
        Ok((entries, ListReport { name, read, kept: read, ..ListReport::default() }))
    }

    pub fn into_dictionary(
        self,
        options: &ListOptions,
        role: Role,
    ) -> Result<(Dictionary, Option<ListReport>), DictionaryError> {
        let tiles = match &options.tiles {
            None if options.auto_tiles => {
                Self::auto_tiles(std::slice::from_ref(&self), &[], options)?
            }
            tiles => tiles.clone(),
        };
        match (self, tiles) {
            (Self::Index(index), None) => Ok((index, None)),
            (Self::Index(index), Some(tiles)) => Ok((index.with_tiles(&tiles)?, None)),
            (list, tiles) => {
                let options = ListOptions { tiles, ..options.clone() };
                let (entries, report) = list.into_entries(&options, role.into())?;
                Ok((Dictionary::from_entries(entries, &report.name)?, Some(report)))
            }
        }
    }
}

impl List {
    fn named(&self, error: ListError) -> DictionaryError {
        DictionaryError::List(self.name.clone(), error)
    }

    /// The whole file as running text.
    #[cfg(feature = "files")]
    pub fn text(&self, encoding: Option<Encoding>) -> Result<String, DictionaryError> {
        let text = text::decode(&self.bytes, self.encoding_unless_utf_8(encoding));
        text.map(Into::into).map_err(|error| self.named(error))
    }

    pub(super) fn encoding_unless_utf_8(&self, given: Option<Encoding>) -> Option<Encoding> {
        given.filter(|_| !str::from_utf8(&self.bytes).is_ok_and(|text| !text.contains('\0')))
    }

    fn read(
        &self,
        options: &ListOptions,
        purpose: Purpose,
    ) -> Result<(Entries, ListReport), ListError> {
        let Role::Beside { a_list } = purpose.role else { return self.read_as(options, purpose) };
        let given = ListOptions {
            encoding: self.encoding_unless_utf_8(options.encoding),
            ..options.clone()
        };
        let mut shown = ListOptions { format: None, ..given.clone() };
        if a_list {
            (shown.column, shown.skip) = (None, None);
        }
        let own = self.read_as(&shown, purpose);
        let has_more_to_try =
            (given.format, &given.column, given.skip) != (None, &shown.column, shown.skip);
        match &own {
            Err(_) if has_more_to_try => self.read_as(&given, purpose),
            // Plain lines are no form of their own, if some of them were lost.
            Ok((_, report))
                if given.format.is_some()
                    && report.format == Some(Format::Plain)
                    && report.dropped > 0 =>
            {
                let other = self.read_as(&ListOptions { format: given.format, ..shown }, purpose);
                other.ok().filter(|(_, other)| other.kept > report.kept).map_or(own, Ok)
            }
            _ => own,
        }
    }

    fn read_as(
        &self,
        options: &ListOptions,
        purpose: Purpose,
    ) -> Result<(Entries, ListReport), ListError> {
        let tiles = options.tiles.clone().unwrap_or_default();
        self.with_form(options, Some(&tiles), |form| {
            let list = match form.listing {
                Some(text) => read_listing(text, options.tiles.as_ref())?,
                None => {
                    let mut list = collect(form, &tiles, options, purpose)?;
                    judge(&mut list, form, options, purpose.role)?;
                    list
                }
            };
            if list.kept == 0 && purpose.role == Role::Main {
                return Err(ListProblem::NoWords.into());
            }
            Ok(list.finish(ListReport {
                name: self.name.clone(),
                format: Some(form.format),
                compounds_left_out: form.has_compounds,
                ..ListReport::default()
            }))
        })
    }
}

/// Like an index, a listing has tiles of its own, which only a set with its alphabet can replace.
fn read_listing(text: &str, given: Option<&TileSet>) -> Result<Collector, ListError> {
    let own = listing::tiles_of(text)?;
    if let Some((given, own)) = given.zip(own.as_ref()) {
        given.for_alphabet_of(own).map_err(ListProblem::Tiles)?;
    }
    let mut list = Collector::new(&given.cloned().or(own).unwrap_or_default(), Policy::default());
    list.kept = listing::read(text, &mut list.entries)?;
    Ok(list)
}

fn collect(
    form: &Form,
    tiles: &TileSet,
    options: &ListOptions,
    purpose: Purpose,
) -> Result<Collector, ListError> {
    let read = |policy| {
        let mut list = Collector::new(tiles, policy);
        form.leave_out_title(&mut list);
        list.read(&*form.reader, purpose.progress).map(|()| list)
    };
    let policy = Policy {
        phrases: form.has_scores
            || matches!(options.format, Some(Format::Phrases | Format::Crossword)),
        words_are_certain: options.column.is_some(),
        ignores_numbers: form.format == Format::Ranked,
        point: None,
        every_dropped_line: purpose.every_dropped_line,
    };
    let list = read(policy)?;
    // A number such as 1.234 can be read only once the others have shown the decimal mark.
    match list.numbers.point_needed(form.column) {
        Ok(None) => Ok(list),
        Ok(point) => read(Policy { point, ..policy }),
        Err(_) if policy.words_are_certain => {
            let mut list = read(Policy { ignores_numbers: true, ..policy })?;
            list.ignore("the numbers");
            Ok(list)
        }
        Err(error) => Err(error),
    }
}

/// Checks the list as a whole, and gives its words what only the whole can show.
fn judge(
    list: &mut Collector,
    form: &Form,
    options: &ListOptions,
    role: Role,
) -> Result<(), ListError> {
    fit::check_kept(list, form)?;
    let english = options.english.clone().or_else(Dictionary::embedded_english);
    if options.tiles.is_none() {
        fit::check_english(list, english.as_ref())?;
        let known = || fit::known_share(&list.entries, english.as_ref()?);
        if form.format == Format::Kwg && known().is_some_and(|share| share < 0.3) {
            return Err(ListProblem::GraphLanguage(list.entries.set.name().into()).into());
        }
    }
    // The short words of a Hunspell dictionary may be mostly names.
    if role == Role::Main
        && (form.format == Format::Hunspell || list.entries.is_mostly_lower_case())
    {
        Dictionary::mark_names(&mut list.entries, english.as_ref());
    }
    match form.format {
        Format::Hunspell => list.settle_hints(),
        Format::Ranked => commonness::score_by_place(&mut list.entries),
        _ => {}
    }
    commonness::rate(&mut list.entries, form.has_scores);
    Ok(())
}
