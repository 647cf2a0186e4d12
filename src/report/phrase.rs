//! The value of each field for a phrase.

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
            Field::Paint => self.missing_face()?.map_or(Value::Null, |it| it.to_string().into()),
            _ => Value::Null,
        })
    }

    /// The usual fields, and the `extra` ones.
    pub fn record(&self, extra: &[Field]) -> Result<Record<'p>, SearchError> {
        let own = match self.is_on_blocks() {
            true if self.may_lack_a_face() => &[Field::Rule, Field::Pieces, Field::Paint][..],
            true => &[Field::Rule, Field::Pieces],
            false => &[],
        };
        Record::with(own, false, extra, |field| self.field(field))
    }

    /// Each choice of the ways in which the list wrote its words.
    fn spellings(&self) -> Result<Value<'p>, SearchError> {
        let entry = self.dictionary().word(&self.words().flatten().copied().collect_vec())?;
        let has_its_breaks = |spelling: &Cow<str>| {
            let letters =
                |word: &str| word.chars().filter(|c| c.is_alphabetic()).collect::<String>();
            let words = spelling
                .split([' ', '-'])
                .map(|it| self.dictionary().tiles().read(&letters(it)).ok());
            words.eq(self.words().map(|word| Some(word.to_vec())))
        };
        let entry = entry.iter().flat_map(Word::spellings).filter(has_its_breaks).collect_vec();
        if !entry.is_empty() {
            return Ok(Value::List(entry.into_iter().map(Value::Text).collect()));
        }
        let mut phrases = vec![String::new()];
        for (tiles, contraction) in self.words().zip(self.contractions()) {
            let word = self.dictionary().word(tiles)?;
            let is_plain =
                |word: Word| word.spellings().all(|it| !it.contains(['\'', '’', ' ', '-']));
            let contraction = contraction.filter(|_| word.is_none_or(is_plain));
            let word = word.filter(|_| contraction.is_none());
            let mut ways = word.iter().flat_map(Word::spellings).chain(contraction.map(Cow::Owned));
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
