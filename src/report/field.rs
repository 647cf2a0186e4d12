//! The fields that a result can have, and their values as text or JSON.

use std::borrow::Cow;
use std::fmt;

use itertools::Itertools;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use super::json::{write_number, write_value};
use crate::search::Hooks;
use crate::search::blocks::Layout;
use crate::tiles::{Tile, TileSet};

/// A column of output, named as in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Field {
    /// The word as tiles, in upper case
    Word,
    /// What the pieces show
    Shown,
    /// The word as its list wrote it
    Spellings,
    /// The number of tiles in the word
    Length,
    /// The points of the tiles used
    Score,
    /// The bonus for playing a whole rack, or 0 (rack)
    Bingo,
    /// What stays on the rack (rack)
    Leave,
    /// The word's tiles in alphabetical order
    Alphagram,
    /// The number of words with just these tiles
    Anagrams,
    /// Front, back and inner hooks
    Hooks,
    /// The number of draws from a full bag that spell the word
    Ways,
    /// The chance of such a draw
    Probability,
    /// Its place by probability among words of its length
    Rank,
    /// Its level, where lower is commoner and 35 or less is everyday
    Commonness,
    /// The definition that its list gave
    Definition,
    /// The spelling rule that reads the blocks as the word (blocks)
    Rule,
    /// What was changed in a respelling, in plain words (blocks)
    Change,
    /// Which block shows which face (blocks)
    Pieces,
    /// The one face that a saying lacks, and a block to paint it on (blocks)
    Paint,
    /// A rack that spells the word (worn)
    Rack,
    /// The chance that the true rack spells the word (worn)
    Chance,
    /// Whether it is a word (check)
    Valid,
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// The value of a [`Field`]. It serializes as JSON has it, and displays as a column of text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value<'a> {
    /// The field has no value for this result.
    Null,
    /// Yes or no.
    Flag(bool),
    /// A whole number.
    Whole(u64),
    /// Any other number.
    Real(f64),
    /// Text.
    Text(Cow<'a, str>),
    /// Several values.
    List(Vec<Value<'a>>),
    /// A word's hooks.
    Hooks(HookList<'a>),
    /// Which block shows which face.
    Layout(Layout<'a>),
}

impl From<String> for Value<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl From<u32> for Value<'_> {
    fn from(number: u32) -> Self {
        Self::Whole(number.into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Value<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, T::into)
    }
}

impl Value<'_> {
    /// Appends it as JSON.
    #[inline]
    pub fn write_json(&self, out: &mut Vec<u8>) {
        match self {
            Self::Null => out.extend_from_slice(b"null"),
            Self::Whole(number) => write_number(*number, out),
            Self::Layout(layout) => layout.write_json(out),
            other => write_value(other, out),
        }
    }

    /// Appends what it displays as. The usual kinds of value skip the formatter, which is slow.
    #[inline]
    pub fn print(&self, out: &mut Vec<u8>) {
        match self {
            Self::Null => {}
            Self::Whole(number) => write_number(*number, out),
            Self::Text(text) => out.extend(one_line(text).as_bytes()),
            Self::Hooks(hooks) => hooks.print(out),
            Self::Layout(layout) => layout.print(out),
            other => out.extend(other.to_string().as_bytes()),
        }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => Ok(()),
            Self::Flag(flag) => flag.fmt(f),
            Self::Whole(number) => number.fmt(f),
            Self::Real(number) => number.fmt(f),
            Self::Text(text) => f.write_str(&one_line(text)),
            Self::List(values) => values.iter().format(" ").fmt(f),
            Self::Hooks(hooks) => hooks.fmt(f),
            Self::Layout(layout) => layout.fmt(f),
        }
    }
}

/// Users' text with a space for each control character, so that it can neither start a new column
/// or line nor command a terminal.
pub fn one_line(text: &str) -> Cow<'_, str> {
    match text.contains(char::is_control) {
        true => text.replace(char::is_control, " ").into(),
        false => text.into(),
    }
}

/// [`Hooks`] as text. It displays as study lists have it: `s ·CAT es`, where `·` marks an end that
/// can come off.
#[derive(Clone, Debug, PartialEq)]
pub struct HookList<'a> {
    pub(super) hooks: Hooks,
    pub(super) word: &'a [Tile],
    pub(super) tiles: &'a TileSet,
}

impl Serialize for HookList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let texts = |hooks: &[Tile]| hooks.iter().map(|&tile| self.tiles.upper(tile)).collect_vec();
        let mut object = serializer.serialize_struct("Hooks", 4)?;
        object.serialize_field("front", &texts(&self.hooks.front))?;
        object.serialize_field("back", &texts(&self.hooks.back))?;
        object.serialize_field("inner_front", &self.hooks.inner_front)?;
        object.serialize_field("inner_back", &self.hooks.inner_back)?;
        object.end()
    }
}

impl HookList<'_> {
    fn print(&self, out: &mut Vec<u8>) {
        let Self { hooks, word, tiles } = self;
        let lower = |hooks: &[Tile], out: &mut Vec<u8>| {
            let texts = || hooks.iter().map(|&tile| tiles.lower(tile));
            match texts().any(|text| text.chars().nth(1).is_some()) {
                true => out.extend(texts().join(",").as_bytes()),
                false => texts().for_each(|text| out.extend(text.as_bytes())),
            }
        };
        let dot = |is_hook| if is_hook { "·".as_bytes() } else { &[] };
        if !hooks.front.is_empty() {
            lower(&hooks.front, out);
            out.push(b' ');
        }
        out.extend(dot(hooks.inner_front));
        tiles.print(word, |_| false, out);
        out.extend(dot(hooks.inner_back));
        if !hooks.back.is_empty() {
            out.push(b' ');
            lower(&hooks.back, out);
        }
    }
}

impl fmt::Display for HookList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = Vec::new();
        self.print(&mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}
