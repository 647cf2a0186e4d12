//! What does each field say about a phrase?

use std::borrow::Cow;

use itertools::Itertools;

use super::field::{Field, Value};
use super::record::Record;
use crate::dictionary::Word;
use crate::search::phrase::Phrase;
use crate::search::rack::rack_text;
use crate::search::{SearchError, alphagram};

/// The spellings of a phrase multiply with each word, so only the first are given.
const MOST_SPELLINGS: usize = 16;

impl<'p> Phrase<'p> {
    /// The fields that every phrase has. One on blocks also has [`Field::Pieces`].
    pub const FIELDS: &'static [Field] = {
        use Field::*;
        &[Word, Shown, Spellings, Length, Score, Alphagram, Commonness]
    };

    /// A field's value, which is null if phrases have no such field.
    pub fn field(&self, field: Field) -> Result<Value<'p>, SearchError> {
        Ok(match field {
            Field::Word => self.to_string().into(),
            Field::Shown => {
                let mut text = Vec::new();
                self.print_shown(&mut text);
                String::from_utf8(text).unwrap_or_default().into()
            }
            Field::Spellings => self.spellings()?,
            Field::Length => (self.length() as u32).into(),
            Field::Score => self.score().into(),
            Field::Alphagram => {
                let tiles = self.words().flatten().copied().collect_vec();
                rack_text(&alphagram(&tiles), self.dictionary().tiles()).into()
            }
            Field::Commonness => self.commonness().map(u32::from).into(),
            Field::Pieces => self.layout()?.map_or(Value::Null, Value::Layout),
            _ => Value::Null,
        })
    }

    /// The usual fields, and the `extra` ones.
    pub fn record(&self, extra: &[Field]) -> Result<Record<'p>, SearchError> {
        let own = if self.is_on_blocks() { &[Field::Rule, Field::Pieces][..] } else { &[] };
        Record::with(own, false, extra, |field| self.field(field))
    }

    /// Each choice of the ways in which the list wrote its words.
    fn spellings(&self) -> Result<Value<'p>, SearchError> {
        let mut phrases = vec![String::new()];
        for tiles in self.words() {
            let word = self.dictionary().word(tiles)?;
            let mut ways = word.iter().flat_map(Word::spellings);
            // An included word need not be in the dictionary.
            let first = ways.next().unwrap_or_else(|| self.dictionary().tiles().text(tiles).into());
            let others = ways.collect_vec();
            if others.is_empty() {
                phrases.iter_mut().for_each(|phrase| phrase.extend([&*first, " "]));
            } else {
                let longer = phrases.iter().cartesian_product([&first].into_iter().chain(&others));
                phrases = longer
                    .take(MOST_SPELLINGS)
                    .map(|(start, way)| format!("{start}{way} "))
                    .collect();
            }
        }
        let without_last_space = |mut phrase: String| {
            phrase.pop();
            Value::Text(Cow::Owned(phrase))
        };
        Ok(Value::List(phrases.into_iter().map(without_last_space).collect()))
    }
}
