//! How the results of blocks, their layouts and the texts asked of them are told.
//!
//! Blocks count from 1 in all of it.

use std::fmt;

use itertools::Itertools;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::field::{Field, Value};
use super::json::{write_number, write_text, write_value};
use super::record::Describe;
use crate::search::blocks::{
    Arrangement, Blocks, BlocksError, Layout, MissingFace, Placed, Respeller, Rule, Shortfall,
    check_texts, on_line, print_face, texts,
};
use crate::search::{Found, SearchError};

/// Marks a turned face.
const TURNED: &str = "↻";

impl Describe for Blocks {
    const FIELDS: &'static [Field] = &[Field::Rule, Field::Pieces];

    #[inline]
    fn print_shown(&self, found: &Found, out: &mut Vec<u8>) -> Result<(), SearchError> {
        self.print(found.shown(), found.is_exact(), out);
        Ok(())
    }

    fn detail<'a>(&'a self, field: Field, found: &Found<'a>) -> Result<Value<'a>, SearchError> {
        Ok(match field {
            Field::Rule if found.rule().is_some() => self.rule_of(found).map(Rule::as_str).into(),
            // A change by sound has no regex, so its name stands for it.
            Field::Rule | Field::Change => self.change_of(found).map_or(Value::Null, Value::Text),
            Field::Pieces => Value::Layout(self.layout_of(found)?),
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
            Field::Pieces => self.layout_of(found)?.write_json(out),
            _ if found.is_respelled() => self.detail(field, found)?.write_json(out),
            _ => Value::Null.write_json(out),
        }
        Ok(())
    }

    fn note(&self, found: &Found) -> Option<String> {
        let layout = self.has_turns().then(|| self.layout_of(found).ok()).flatten();
        let is_turned =
            layout.is_some_and(|layout| layout.placed.iter().any(|placed| placed.degrees != 0));
        let word = found.word();
        let reading = found
            .is_respelled()
            .then(|| format!("({})", word.spellings().next().unwrap_or_default()));
        let note = is_turned.then(|| TURNED.into()).into_iter().chain(reading).join(" ");
        (!note.is_empty()).then_some(note)
    }
}

/// The blocks in use: `[{"block": 1, "face": "N", "turned": false}, ...]`.
impl Serialize for Layout<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.placed.serialize(serializer)
    }
}

impl Serialize for Placed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("block", &(self.block + 1))?;
        object.serialize_entry("face", self.face)?;
        object.serialize_entry("turned", &(self.degrees != 0))?;
        if self.degrees != 0 {
            object.serialize_entry("painted", self.painted)?;
            object.serialize_entry("degrees", &self.degrees)?;
        }
        if self.wild {
            object.serialize_entry("wild", &true)?;
        }
        object.end()
    }
}

impl Layout<'_> {
    /// Appends what it serializes as. Upright faces skip serde, which costs more than the search.
    #[inline]
    pub(super) fn write_json(&self, out: &mut Vec<u8>) {
        if self.placed.is_empty() || self.placed.iter().any(|it| it.degrees != 0 || it.wild) {
            return write_value(self, out);
        }
        out.push(b'[');
        for placed in &self.placed {
            out.extend_from_slice(br#"{"block":"#);
            write_number(placed.block as u8 + 1, out);
            out.extend_from_slice(br#","face":"#);
            write_text(out, |out| print_face(placed.face, out));
            out.extend_from_slice(br#","turned":false},"#);
        }
        out.pop();
        out.push(b']');
    }

    /// Appends what it displays as.
    #[inline]
    pub(super) fn print(&self, out: &mut Vec<u8>) {
        for (place, placed) in self.placed.iter().enumerate() {
            out.extend((place > 0).then_some(b' '));
            write_number(placed.block as u8 + 1, out);
            out.push(b':');
            print_face(if placed.face.is_empty() { "-" } else { placed.face }, out);
            if placed.degrees != 0 {
                out.extend_from_slice(TURNED.as_bytes());
            }
        }
    }
}

/// Each block's number and face: `2:I 3:d↻ 1:L 4:E`.
impl fmt::Display for Layout<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = Vec::new();
        self.print(&mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

impl Serialize for Arrangement<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("shown", &self.to_string())?;
        object.serialize_entry("pieces", &self.layout())?;
        object.end()
    }
}

impl Serialize for MissingFace {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("face", &self.face)?;
        object.serialize_entry("block", &self.block.map(|block| block + 1))?;
        object.end()
    }
}

impl fmt::Display for MissingFace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.block {
            Some(block) => write!(f, "{} on block {}", self.face, block + 1),
            None => write!(f, "{} on a new block", self.face),
        }
    }
}

/// A text that blocks were asked to [spell](Blocks::spell), and their answer. It serializes as
/// `text` and `spellable`, then `shown`, `pieces`, `left_over` and any `respelled`, or `reason`,
/// `missing` and `turning_is_enough`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Message<'b> {
    /// The text as it was given.
    pub text: String,
    /// How to show it, or why that cannot be done.
    pub layout: Result<Layout<'b>, Shortfall>,
}

impl<'b> Message<'b> {
    /// Spells one text, with every block if `exact`.
    pub fn new(blocks: &'b Blocks, text: &str, exact: bool) -> Result<Self, BlocksError> {
        let layout = match blocks.spell(text, exact) {
            Ok(layout) => Ok(layout),
            Err(error) => Err(error.into_shortfall()?),
        };
        Ok(Self { layout, text: text.into() })
    }

    /// The same message, respelled if its true spelling does not fit and another does.
    pub fn or_respelled(self, respeller: &'b Respeller, exact: bool) -> Result<Self, BlocksError> {
        if self.layout.is_ok() {
            return Ok(self);
        }
        match respeller.spell(&self.text, exact) {
            Ok(layout) => Ok(Self { layout: Ok(layout), ..self }),
            Err(error) => error.into_shortfall().map(|_| self),
        }
    }

    /// Spells each line of a file's text, apart from empty lines and `#` comments. Of columns
    /// between tabs it takes the first; a title, other columns and JSON are refused.
    pub fn each_line(
        blocks: &'b Blocks,
        text: &str,
        exact: bool,
    ) -> Result<Vec<Self>, BlocksError> {
        check_texts(text)?;
        texts(text)
            .map(|(line, text)| Self::new(blocks, text, exact).map_err(on_line(line)))
            .collect()
    }
}

impl Serialize for Message<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("text", &self.text)?;
        object.serialize_entry("spellable", &self.layout.is_ok())?;
        match &self.layout {
            Ok(layout) => {
                object.serialize_entry("shown", &layout.shown())?;
                object.serialize_entry("pieces", layout)?;
                object.serialize_entry(
                    "left_over",
                    &layout.left_over().map(|block| block + 1).collect_vec(),
                )?;
                if !layout.respelled.is_empty() {
                    object.serialize_entry("respelled", &layout.respelled)?;
                }
            }
            Err(shortfall) => {
                object.serialize_entry("reason", &shortfall.reason)?;
                object.serialize_entry("missing", &shortfall.missing)?;
                object.serialize_entry("turning_is_enough", &shortfall.turning_is_enough)?;
            }
        }
        object.end()
    }
}
