//! A dictionary described: its figures, and its words as text or JSON.

use std::collections::BTreeMap;
use std::fmt;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::build::listing;
use super::index::format::Kind;
use super::index::shelf::{Mark, RAREST};
use super::{Dictionary, IndexError, Word};

/// The figures of an index. It displays as a few lines for people.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// What messages call it: usually its file.
    pub name: String,
    /// The name of its tile set.
    pub tiles: String,
    /// The number of distinct words, names included.
    pub words: usize,
    /// How many of them are names.
    pub names: usize,
    /// How many are flagged as offensive.
    pub offensive: usize,
    /// How many have a commonness.
    pub with_commonness: usize,
    /// How many have a definition.
    pub with_definition: usize,
    /// How many there are of each length.
    pub lengths: BTreeMap<usize, usize>,
    /// The version of its format.
    pub format: u32,
    /// Its size.
    pub bytes: usize,
    /// Whether it stores the derived tables.
    pub tables: bool,
}

impl Dictionary {
    /// Describes the index, without any additions or removals.
    pub fn summary(&self) -> Result<Summary, IndexError> {
        let index = self.index();
        let mut summary = Summary {
            name: self.name().into(),
            tiles: self.tiles.name().into(),
            format: index.file.version,
            bytes: index.file.size,
            tables: index.file.section(Kind::Planes, index.longest())?.is_some(),
            ..Summary::default()
        };
        for length in 0..=index.longest() {
            let Some(shelf) = index.shelf(length)? else { continue };
            let marked = |mark| shelf.marked(mark).iter().map(|bits| bits.count_ones() as usize);
            summary.lengths.insert(length, shelf.words);
            summary.words += shelf.words;
            summary.names += marked(Mark::Name).sum::<usize>();
            summary.offensive += marked(Mark::Offensive).sum::<usize>();
            summary.with_commonness +=
                shelf.column(Kind::Commonness).iter().filter(|&&it| it != RAREST).count();
            summary.with_definition +=
                (0..shelf.words as u32).filter_map(|slot| shelf.definition(slot)).count();
        }
        Ok(summary)
    }

    /// The lines that start a listing: the text that builds the same index again.
    /// [`Word::write_listing`] gives the rest.
    pub fn listing_header(&self) -> String {
        listing::header(&self.tiles)
    }
}

impl Word<'_> {
    /// Appends the word's line of a listing, with all its attributes.
    pub fn write_listing(&self, out: &mut String) {
        listing::write(self, out);
    }
}

/// A word is an object with all its attributes.
impl Serialize for Word<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut record = serializer.serialize_struct("Word", 10)?;
        record.serialize_field("word", &self.to_string())?;
        record.serialize_field("spellings", &self.spellings().collect::<Vec<_>>())?;
        record.serialize_field("name", &self.is_name())?;
        record.serialize_field("offensive", &self.is_offensive())?;
        record.serialize_field("obscene", &self.is_obscene())?;
        record.serialize_field("informal", &self.is_informal())?;
        record.serialize_field("cheeky", &self.cheekiness())?;
        record.serialize_field("commonness", &self.commonness())?;
        record.serialize_field("count", &self.count())?;
        record.serialize_field("definition", &self.definition())?;
        record.end()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lengths = self.lengths.iter().map(|(length, words)| format!("{length}:{words}"));
        let tables = if self.tables { "with" } else { "without" };
        writeln!(f, "name         {}", self.name)?;
        writeln!(f, "tiles        {}", self.tiles)?;
        writeln!(f, "words        {}", self.words)?;
        writeln!(f, "names        {}", self.names)?;
        writeln!(f, "offensive    {}", self.offensive)?;
        writeln!(f, "commonness   {}", self.with_commonness)?;
        writeln!(f, "definitions  {}", self.with_definition)?;
        writeln!(f, "lengths      {}", lengths.collect::<Vec<_>>().join(" "))?;
        write!(f, "index        format {}, {} bytes, {tables} tables", self.format, self.bytes)
    }
}
