//! Records: the value of each field for one result, and a result as a JSON object.

use itertools::Itertools;
use serde::{Serialize, Serializer};
use smallvec::SmallVec;

use super::field::{Field, HookList, Value};
use super::json::{write_number, write_text, write_value};
use crate::dictionary::Word;
use crate::search::rack::rack_text;
use crate::search::{Found, Pattern, Rack, Rank, Search, SearchError, Source, alphagram};
use crate::tiles::{Case, Tile};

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

    /// Appends [`Self::detail`] as JSON. A source overrides it to allocate nothing.
    #[inline]
    fn write_detail(
        &self,
        field: Field,
        found: &Found,
        out: &mut Vec<u8>,
    ) -> Result<(), SearchError> {
        self.detail(field, found).map(|value| value.write_json(out))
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

    #[inline]
    fn write_detail(
        &self,
        field: Field,
        found: &Found,
        out: &mut Vec<u8>,
    ) -> Result<(), SearchError> {
        match field {
            Field::Bingo => write_number(self.bonus(found), out),
            Field::Leave => write_text(out, |out| self.print_leave(&found.word(), out)),
            _ => Value::Null.write_json(out),
        }
        Ok(())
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
        let field = if self == Self::Change { Self::Rule } else { self };
        S::FIELDS.contains(&field) || !(self.is_detail() || self == Self::Valid)
    }

    /// Whether only some kinds of source have the field.
    fn is_detail(self) -> bool {
        use Field::*;
        matches!(self, Bingo | Leave | Rule | Change | Pieces | Paint | Rack | Chance)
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

    /// Appends the same as a column of text. The usual columns allocate nothing.
    #[inline]
    pub(crate) fn print(
        self,
        search: &Search,
        source: &impl Describe,
        found: &Found,
        out: &mut Vec<u8>,
    ) -> Result<(), SearchError> {
        match self {
            Self::Word => found.word().set.print(found.word().tiles, |_| false, out),
            Self::Score => write_number(source.score(found), out),
            Self::Rule | Self::Change if !found.is_respelled() => {}
            _ if self.is_detail() => source.detail(self, found)?.print(out),
            _ => self.of(search, source, found)?.print(out),
        }
        Ok(())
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
            _ => return Ok(None),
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
        let fields = fields_of(own, defined, extra).map(|field| Ok((field, value(field)?)));
        fields.collect::<Result<_, _>>().map(Self)
    }

    /// Appends the object.
    pub fn write_json(&self, out: &mut Vec<u8>) {
        write_value(self, out);
    }
}

/// The fields of a record, in order and each once.
fn fields_of<'a>(
    own: &'a [Field],
    defined: bool,
    extra: &'a [Field],
) -> impl Iterator<Item = Field> {
    let usual = [Field::Word, Field::Shown, Field::Spellings].iter().chain(own);
    let all = usual.chain(defined.then_some(&Field::Definition)).chain(extra);
    let earlier = all.clone();
    let is_first = move |&(place, field): &_| !earlier.clone().take(place).contains(field);
    all.enumerate().filter(is_first).map(|(_, &field)| field)
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(field, value)| (field, value)))
    }
}

/// Writes many results as JSON, each as its [`Record`] serializes, but several times faster.
///
/// ```
/// use spellable::report::{Field, RecordWriter};
/// use spellable::{Dictionary, Query, Rack, Search};
///
/// let dictionary = Dictionary::english();
/// let search = Search::new(&dictionary, &Query::default())?;
/// let rack = Rack::parse("OX", dictionary.tiles())?;
/// let (json, mut out) = (RecordWriter::new::<Rack>(&[Field::Length]), Vec::new());
/// for found in &search.results(&rack)? {
///     json.write(&search, &rack, &found, &mut out)?;
/// }
/// assert!(out.starts_with(br#"{"word":"OX","#) && out.ends_with(br#""length":2}"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct RecordWriter {
    /// For a word without a definition, and for one with.
    keys: [Vec<Key>; 2],
}

/// A field, and the text that goes before its value: `,"score":`.
#[derive(Clone, Debug)]
struct Key {
    field: Field,
    /// Padded, since a copy of known size needs no call.
    text: [u8; 24],
    length: usize,
}

impl RecordWriter {
    /// A writer of the usual fields of this kind of source, and the `extra` ones.
    pub fn new<S: Describe>(extra: &[Field]) -> Self {
        let key = |(place, field)| {
            let mut text = [b':'; 24];
            text[0] = if place == 0 { b'{' } else { b',' };
            let mut rest = &mut text[1..23];
            serde_json::to_writer(&mut rest, &field).expect("the names of fields are short");
            Key { field, length: 24 - rest.len(), text }
        };
        let keys = |defined| fields_of(S::FIELDS, defined, extra).enumerate().map(key).collect();
        Self { keys: [false, true].map(keys) }
    }

    /// Appends one result's object.
    #[inline]
    pub fn write(
        &self,
        search: &Search,
        source: &impl Describe,
        found: &Found,
        out: &mut Vec<u8>,
    ) -> Result<(), SearchError> {
        let word = found.word();
        for &Key { field, ref text, length } in &self.keys[usize::from(word.definition().is_some())]
        {
            let end = out.len() + length;
            out.extend_from_slice(text);
            out.truncate(end);
            match field {
                Field::Word => write_text(out, |out| word.set.print(word.tiles, |_| false, out)),
                Field::Shown => write_text(out, |out| source.print_shown(found, out))?,
                Field::Spellings => write_spellings(&word, out),
                Field::Score => write_number(source.score(found), out),
                _ if field.is_detail() => source.write_detail(field, found, out)?,
                _ => field.of(search, source, found)?.write_json(out),
            }
        }
        out.push(b'}');
        Ok(())
    }
}

/// Nearly every word has one spelling, which is its tiles in lower or in upper case.
#[inline(always)]
fn write_spellings(word: &Word, out: &mut Vec<u8>) {
    let Some(case @ (Case::Lower | Case::Upper)) = word.only_case() else {
        return write_value(&word.spellings().collect::<SmallVec<[_; 4]>>()[..], out);
    };
    out.push(b'[');
    write_text(out, |out| word.set.print(word.tiles, |_| case == Case::Lower, out));
    out.push(b']');
}
