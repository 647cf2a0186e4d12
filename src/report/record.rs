//! What does each field say about one result?

use serde::{Serialize, Serializer};
use smallvec::SmallVec;

use super::field::{Field, HookList, Value};
use crate::dictionary::Word;
use crate::search::rack::rack_text;
use crate::search::{Found, Pattern, Rack, Search, SearchError, Source, alphagram};
use crate::tiles::Tile;

/// A [`Source`] that can say how it spells each of its results.
pub trait Describe: Source {
    /// The fields that only this source has, and any others that its records always hold.
    const FIELDS: &'static [Field] = &[];
    /// The columns after `shown` in plain text.
    const COLUMNS: &'static [Field] = &[];

    /// Appends what the pieces show, as UTF-8.
    #[inline]
    fn print_shown(&self, found: &Found, out: &mut Vec<u8>) -> Result<(), SearchError> {
        let word = found.word();
        word.set.print(word.tiles, |_| false, out);
        Ok(())
    }

    /// The value of a field that only this source has.
    fn detail<'a>(&'a self, _field: Field, _found: &Found<'a>) -> Result<Value<'a>, SearchError> {
        Ok(Value::Null)
    }

    /// A few characters to print beside a result where there is no room for columns.
    fn note(&self, _found: &Found) -> Option<String> {
        None
    }

    /// What the pieces show.
    fn shown(&self, found: &Found) -> Result<String, SearchError> {
        let mut text = Vec::new();
        self.print_shown(found, &mut text)?;
        Ok(String::from_utf8(text).unwrap_or_default())
    }
}

impl Describe for Pattern {}

impl Describe for Rack {
    const FIELDS: &'static [Field] = &[Field::Score, Field::Bingo, Field::Leave];
    const COLUMNS: &'static [Field] = &[Field::Score];

    #[inline(always)]
    fn print_shown(&self, found: &Found, out: &mut Vec<u8>) -> Result<(), SearchError> {
        self.print(&found.word(), out);
        Ok(())
    }

    fn detail<'a>(&'a self, field: Field, found: &Found<'a>) -> Result<Value<'a>, SearchError> {
        let play = self.play_of(&found.word());
        Ok(match field {
            Field::Bingo => play.bingo().into(),
            Field::Leave => play.leave().into(),
            _ => Value::Null,
        })
    }

    fn note(&self, found: &Found) -> Option<String> {
        let play = self.play_of(&found.word());
        Some(match play.bingo() {
            0 => play.score().to_string(),
            bingo => format!("{}+{bingo}", play.score()),
        })
    }
}

impl Field {
    /// Whether results of this kind of source have the field.
    pub fn suits<S: Describe>(self) -> bool {
        use Field::*;
        S::FIELDS.contains(&self)
            || !matches!(self, Bingo | Leave | Rule | Pieces | Rack | Chance | Valid)
    }

    /// The field's value for one result of a search.
    pub fn of<'a>(
        self,
        search: &'a Search,
        source: &'a impl Describe,
        found: &Found<'a>,
    ) -> Result<Value<'a>, SearchError> {
        Ok(match self {
            Self::Shown => source.shown(found)?.into(),
            Self::Score => source.score(found).into(),
            Self::Commonness => found.commonness().map(u32::from).into(),
            _ => match self.of_tiles(search, found.word().tiles, Some(found.word()))? {
                Some(value) => value,
                None => source.detail(self, found)?,
            },
        })
    }

    /// The field's value for some tiles, which may be a word. `None` if it depends on the pieces.
    pub(super) fn of_tiles<'a>(
        self,
        search: &'a Search,
        word: &'a [Tile],
        entry: Option<Word<'a>>,
    ) -> Result<Option<Value<'a>>, SearchError> {
        let tiles = search.dictionary().tiles();
        Ok(Some(match self {
            Self::Word | Self::Shown => tiles.text(word).into(),
            Self::Spellings => {
                Value::List(entry.iter().flat_map(Word::spellings).map(Value::Text).collect())
            }
            Self::Length => (word.len() as u32).into(),
            Self::Score => tiles.score(word).into(),
            Self::Alphagram => rack_text(&alphagram(word), tiles).into(),
            Self::Anagrams => search.anagrams(word)?.into(),
            Self::Hooks => Value::Hooks(HookList { hooks: search.hooks(word)?, word, tiles }),
            Self::Ways => match search.ways(word) {
                exact if exact < u64::MAX as f64 => Value::Whole(exact as u64),
                huge => Value::Real(huge),
            },
            Self::Probability => Value::Real(search.probability(word)),
            Self::Rank => search.rank(word)?.into(),
            Self::Commonness => entry.and_then(|entry| entry.commonness()).map(u32::from).into(),
            Self::Definition => entry.and_then(|entry| entry.definition()).into(),
            Self::Valid => Value::Flag(entry.is_some()),
            Self::Bingo | Self::Leave | Self::Rule | Self::Pieces | Self::Rack | Self::Chance => {
                return Ok(None);
            }
        }))
    }
}

/// One result as a JSON object.
#[derive(Debug)]
pub struct Record<'a>(SmallVec<[(Field, Value<'a>); 8]>);

impl<'a> Record<'a> {
    /// The usual fields of a result, and the `extra` ones.
    pub fn new<S: Describe>(
        search: &'a Search,
        source: &'a S,
        found: &Found<'a>,
        extra: &[Field],
    ) -> Result<Self, SearchError> {
        let defined = found.word().definition().is_some();
        Self::with(S::FIELDS, defined, extra, |field| field.of(search, source, found))
    }

    pub(super) fn with(
        own: &[Field],
        defined: bool,
        extra: &[Field],
        value: impl Fn(Field) -> Result<Value<'a>, SearchError>,
    ) -> Result<Self, SearchError> {
        let mut record = Self(SmallVec::new());
        let usual = [Field::Word, Field::Shown, Field::Spellings].iter().chain(own);
        for &field in usual.chain(defined.then_some(&Field::Definition)).chain(extra) {
            if record.0.iter().all(|(other, _)| *other != field) {
                record.0.push((field, value(field)?));
            }
        }
        Ok(record)
    }
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(field, value)| (field, value)))
    }
}
