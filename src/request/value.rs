//! The values of options: as a front end gives them, and as each type of field reads them.
//!
//! Text is always read as the command line would read it, so all front ends agree.

use std::fmt::Display;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use itertools::Itertools;
use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};
use serde_json::Value as Json;

use super::message::{About, Notice, RequestError, Result};
use super::spec::{Choice, Kind, OptionSpec};
use crate::design::Faces;
use crate::dictionary::{Dictionary, decode_text};
use crate::puzzles::Sequence;
use crate::report::{Field, Group};
use crate::search::blocks::Lettering;
use crate::search::{Offensive, Sort, Span};
use crate::tiles::TileSet;

/// A value as a front end has it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Given {
    /// On or off.
    Flag(bool),
    /// Text, or a number as its digits.
    Text(String),
    /// Several values, or the lines of a file.
    List(Vec<Given>),
    /// What a file holds.
    File(File),
    /// A dictionary that is already open.
    Dictionary(Dictionary),
    /// A tile set that is already read.
    Tiles(TileSet),
    /// A file that the library is to read or write itself. JSON cannot give one.
    Path(PathBuf),
}

impl From<&str> for Given {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Given {
    pub(super) fn from_json(json: Json) -> Result<Self, &'static str> {
        Ok(match json {
            Json::Bool(flag) => Self::Flag(flag),
            Json::Number(number) => Self::Text(number.to_string()),
            Json::String(text) => Self::Text(text),
            Json::Array(list) => Self::List(list.into_iter().map(Self::from_json).try_collect()?),
            Json::Null | Json::Object(_) => return Err("give text, a number or a list of them"),
        })
    }

    pub(super) fn to_json(&self) -> Option<Json> {
        Some(match self {
            Self::Flag(flag) => (*flag).into(),
            Self::Text(text) => text.as_str().into(),
            Self::List(list) => list.iter().map(Self::to_json).collect::<Option<_>>()?,
            Self::File(file) => str::from_utf8(&file.bytes).ok()?.lines().collect(),
            Self::Tiles(tiles) => TileSet::named(tiles.name()).ok()?.name().into(),
            Self::Dictionary(_) | Self::Path(_) => return None,
        })
    }

    pub(super) fn flag(&self) -> Result<bool, String> {
        match self {
            Self::Flag(flag) => Some(*flag),
            other => other.text().ok().and_then(|text| text.parse().ok()),
        }
        .ok_or_else(|| "give true or false".into())
    }

    pub(super) fn text(&self) -> Result<&str, String> {
        match self.items() {
            [Self::Text(text)] => Ok(text),
            [_] => Err("give text or a number".into()),
            _ => Err("give one value, not a list".into()),
        }
    }

    pub(super) fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            one => std::slice::from_ref(one),
        }
    }

    /// The texts of a list that stands for a file.
    fn lines(&self) -> Result<Vec<&str>, String> {
        match self {
            Self::List(lines) => lines.iter().map(Self::text).collect(),
            _ => Err("a request names no file; give what it holds, as a list of lines".into()),
        }
    }
}

/// A type that an option's value can have.
pub(super) trait OptionValue: Sized {
    const KIND: Kind;

    fn read(given: &Given) -> Result<Self, String>;

    /// The value that [`Self::read`] would read as this one.
    fn given(&self) -> Given;

    /// Reads the values of an option that takes several.
    fn read_all(given: &Given, values: &mut Vec<Self>) -> Result<(), String> {
        given.items().iter().try_for_each(|item| Self::read(item).map(|value| values.push(value)))
    }

    fn choices() -> Vec<Choice> {
        Vec::new()
    }

    /// Completes the description of an option of this type.
    fn describe(option: OptionSpec, repeats: bool) -> OptionSpec {
        OptionSpec { kind: Self::KIND, repeats, choices: Self::choices(), ..option }
    }
}

fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

/// Types that are read from text, and print as that text.
macro_rules! text_values {
    ($($type:ty: $kind:ident, $read:expr;)*) => {$(
        impl OptionValue for $type {
            const KIND: Kind = Kind::$kind;

            fn read(given: &Given) -> Result<Self, String> {
                $read(given.text()?)
            }

            fn given(&self) -> Given {
                Given::Text(self.to_string())
            }
        }
    )*};
}

text_values! {
    String: Text, parse;
    Sequence: Text, parse;
    u32: Integer, |text| whole_number(text, 0, u32::MAX);
    u64: Integer, |text| whole_number(text, 0, u64::MAX);
    usize: Integer, |text| whole_number(text, 0, usize::MAX);
    NonZeroU32: Integer, |text| whole_number(text, NonZeroU32::MIN, NonZeroU32::MAX);
}

fn whole_number<T: FromStr + Display>(text: &str, min: T, max: T) -> Result<T, String> {
    let problem = |_| format!("write a whole number from {min} to {max}, in digits only");
    text.trim().parse().map_err(problem)
}

impl OptionValue for Span {
    const KIND: Kind = Kind::Range;

    fn read(given: &Given) -> Result<Self, String> {
        parse(given.text()?)
    }

    fn given(&self) -> Given {
        Given::Text(format!("{}..{}", self.min, self.max))
    }
}

impl OptionValue for Faces {
    const KIND: Kind = Kind::Range;

    fn read(given: &Given) -> Result<Self, String> {
        parse(&given.items().iter().map(Given::text).collect::<Result<Vec<_>, _>>()?.join(","))
    }

    fn given(&self) -> Given {
        Given::Text(match self {
            Self::Each(faces) => faces.to_string(),
            Self::List(list) => list.iter().map(|faces| format!("{faces}..{faces}")).join(","),
        })
    }
}

/// Enums whose variants, as serde names them, are an option's choices.
macro_rules! choice_values {
    ($($type:ty),*) => {$(
        impl OptionValue for $type {
            const KIND: Kind = Kind::Choice;

            fn read(given: &Given) -> Result<Self, String> {
                variant(given.text()?)
            }

            fn given(&self) -> Given {
                let is_it = |name: &&&str| variant(name).as_ref() == Ok(self);
                variant_names::<Self>().iter().find(is_it).copied().unwrap_or_default().into()
            }

            fn read_all(given: &Given, values: &mut Vec<Self>) -> Result<(), String> {
                for item in given.items() {
                    for name in item.text()?.split(',') {
                        values.push(variant(name)?);
                    }
                }
                Ok(())
            }

            fn choices() -> Vec<Choice> {
                #[cfg(not(feature = "cli"))]
                let help = |_| None;
                #[cfg(feature = "cli")]
                let help = |name| {
                    let value = clap::ValueEnum::to_possible_value(&variant::<Self>(name).ok()?)?;
                    Some(value.get_help()?.to_string())
                };
                let choice = |&name| Choice { name, help: help(name) };
                variant_names::<Self>().iter().map(choice).collect()
            }
        }
    )*};
}

choice_values!(Sort, Offensive, Field, Group, Lettering);

fn variant<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    let lower = name.trim().to_ascii_lowercase();
    T::deserialize(lower.into_deserializer()).map_err(|_: de::value::Error| {
        format!("{name:?} is not one of the choices: {}", variant_names::<T>().join(", "))
    })
}

/// Serde tells a deserializer the names of an enum's variants. This one only notes them.
fn variant_names<T: DeserializeOwned>() -> &'static [&'static str] {
    struct Names<'n>(&'n mut &'static [&'static str]);

    impl<'de> de::Deserializer<'de> for Names<'_> {
        type Error = de::value::Error;

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
            Err(de::Error::custom(""))
        }

        fn deserialize_enum<V: Visitor<'de>>(
            self,
            _: &str,
            names: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Self::Error> {
            *self.0 = names;
            self.deserialize_any(visitor)
        }

        serde::forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
            unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
        }
    }

    let mut names: &[&str] = &[];
    _ = T::deserialize(Names(&mut names));
    names
}

impl OptionValue for TileSet {
    const KIND: Kind = Kind::Tiles;

    fn read(given: &Given) -> Result<Self, String> {
        match given {
            Given::Tiles(tiles) => Ok(tiles.clone()),
            name => Self::named(name.text()?).map_err(|error| error.to_string()),
        }
    }

    fn given(&self) -> Given {
        Given::Tiles(self.clone())
    }

    fn choices() -> Vec<Choice> {
        Self::names().map(|name| Choice { name, help: None }).collect()
    }
}

/// What a user's file holds. The front end reads it, since a request names no file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// What messages call it, or nothing for text that was typed.
    pub name: String,
    /// Its contents, as they were saved.
    pub bytes: Vec<u8>,
}

impl File {
    /// Parses its text. An error is about `field`, and names the file.
    pub(super) fn parse<T, E: Display>(
        &self,
        field: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T> {
        parse(&decode_text(&self.bytes, &self.name).about(field)?).map_err(|error| {
            let colon = if self.name.is_empty() { "" } else { ": " };
            RequestError::new(field, format!("{}{colon}{error}", self.name))
        })
    }

    /// Says so if a file of texts has columns, which are not read.
    pub(super) fn note_columns(&self, field: &'static str) -> Option<Notice> {
        let text = decode_text(&self.bytes, &self.name).ok()?;
        let name = if self.name.is_empty() { "the list" } else { &self.name };
        let has_columns = text.lines().any(|line| line.trim().contains('\t'));
        has_columns.then(|| Notice::new(field, format!("Only the first column of {name} is read")))
    }
}

impl OptionValue for File {
    const KIND: Kind = Kind::File;

    fn read(given: &Given) -> Result<Self, String> {
        match given {
            Given::File(file) => Ok(file.clone()),
            lines => Ok(Self { name: String::new(), bytes: lines.lines()?.join("\n").into() }),
        }
    }

    fn given(&self) -> Given {
        Given::File(self.clone())
    }

    /// A list of texts is the lines of one file.
    fn read_all(given: &Given, files: &mut Vec<Self>) -> Result<(), String> {
        let is_line = |item: &Given| matches!(item, Given::Text(_));
        let each = if given.items().iter().any(is_line) {
            std::slice::from_ref(given)
        } else {
            given.items()
        };
        each.iter().try_for_each(|item| Self::read(item).map(|file| files.push(file)))
    }
}

/// A second set of words, for a filter.
#[derive(Clone, Debug)]
pub enum WordList {
    /// A dictionary with the alphabet of the one that is searched.
    Dictionary(Arc<Dictionary>),
    /// Words, to be read with its tiles.
    Words(Vec<String>),
    /// The path of a list or an index. Only a build opens one.
    Path(PathBuf),
}

impl WordList {
    pub(super) fn open(&self, tiles: &TileSet, field: &str) -> Result<Dictionary> {
        match self {
            Self::Dictionary(dictionary) => Ok(Dictionary::clone(dictionary)),
            Self::Words(words) => Dictionary::from_words(tiles, words).about(field),
            Self::Path(_) => Err(RequestError::new(field, "give a dictionary, or a list of words")),
        }
    }
}

/// Dictionaries are too large to compare, so one equals only itself.
impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Dictionary(one), Self::Dictionary(other)) => Arc::ptr_eq(one, other),
            (Self::Words(one), Self::Words(other)) => one == other,
            (Self::Path(one), Self::Path(other)) => one == other,
            _ => false,
        }
    }
}

impl OptionValue for WordList {
    const KIND: Kind = Kind::Words;

    fn read(given: &Given) -> Result<Self, String> {
        Ok(match given {
            Given::Dictionary(dictionary) => Self::Dictionary(dictionary.clone().into()),
            Given::Path(path) => Self::Path(path.clone()),
            words => Self::Words(words.lines()?.into_iter().map_into().collect()),
        })
    }

    fn given(&self) -> Given {
        match self {
            Self::Dictionary(dictionary) => Given::Dictionary(Dictionary::clone(dictionary)),
            Self::Path(path) => Given::Path(path.clone()),
            Self::Words(words) => Given::List(words.iter().map(String::given).collect()),
        }
    }
}
