//! The reader of JSON: one value, or one a line. The words are an array's items or an object's
//! keys, and items are numbered as if each were a line.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::super::error::{ListError, ListProblem};
use super::super::headings::{self, kind_of};
use super::super::item::{Item, Reader, Sink};
use super::super::numbers::is_number;
use super::super::options::Column;
use super::super::report::Reason;
use super::super::text::trim;
use crate::dictionary::excerpt;

type Object = Map<String, Value>;

pub(crate) struct Json<'a> {
    pub text: &'a str,
    /// A name is the key of the list or of each word. A number is the place of each word in an
    /// array of its own, and says that an object's keys are words.
    pub column: Option<&'a Column>,
}

impl Reader for Json<'_> {
    fn read(&self, _: usize, sink: &mut dyn Sink) -> Result<(), ListError> {
        let mut walk = Walk { sink, column: self.column, items: 0 };
        let mut values = serde_json::Deserializer::from_str(self.text).into_iter().peekable();
        while let Some(value) = values.next() {
            let is_alone = walk.items == 0 && values.peek().is_none();
            match value.map_err(|error| ListProblem::Json(error.to_string()))? {
                Value::Object(object) if !is_alone && walk.word_of(&object).is_some() => {
                    walk.item(&object.into());
                }
                Value::Object(object) if is_record(&object) => walk.item(&object.into()),
                value => walk.list(&value)?,
            }
        }
        Ok(())
    }
}

/// Whether a lone object describes one word, and is not a glossary that defines WORD.
fn is_record(object: &Object) -> bool {
    object.keys().filter(|key| kind_of(key).is_some()).count() * 2 >= object.len()
        && fields(object)[0].as_str().is_some_and(|word| !trim(word).contains(' '))
}

/// The word, count, score and definition of a record.
fn fields(object: &Object) -> [&Value; 4] {
    let value = |place: Option<usize>| object.values().nth(place?);
    headings::places(object.keys().map(String::as_str)).map(|it| value(it).unwrap_or(&Value::Null))
}

/// The members that hold lists, and do not describe their key: arrays, and objects whose keys are
/// mostly neither attributes nor those of another member.
fn inner_lists(object: &Object) -> Vec<(&String, &Value)> {
    let mut uses = HashMap::<_, usize>::new();
    let keys = object.values().filter_map(Value::as_object).flat_map(Object::keys);
    keys.for_each(|key| *uses.entry(key).or_default() += 1);
    let is_list = |(key, value): &(&String, &Value)| match value {
        Value::Object(inner) => {
            let own = inner.keys().filter(|key| uses[key] == 1 && kind_of(key).is_none());
            own.count() * 2 + usize::from(names_words(key)) > inner.len().max(1)
        }
        _ => value.is_array(),
    };
    object.iter().filter(is_list).collect()
}

fn names_words(key: &str) -> bool {
    key.eq_ignore_ascii_case("words")
}

struct Walk<'a> {
    sink: &'a mut dyn Sink,
    column: Option<&'a Column>,
    items: usize,
}

impl Walk<'_> {
    /// The member that the user has named.
    fn chosen<'v>(&self, object: &'v Object) -> Option<(&'v String, &'v Value)> {
        object.iter().find(|(key, _)| self.column.is_some_and(|column| column.is_named(key)))
    }

    fn word_of<'v>(&self, record: &'v Object) -> Option<&'v str> {
        self.chosen(record).map_or_else(|| fields(record)[0], |(_, word)| word).as_str()
    }

    /// The member that holds the words, or `None` if the keys are the words.
    fn inner_list<'v>(&self, object: &'v Object) -> Result<Option<&'v String>, ListProblem> {
        if matches!(self.column, Some(Column::Number(_))) {
            return Ok(None);
        } else if let Some((key, _)) = self.chosen(object) {
            return Ok(Some(key));
        }
        let lists = inner_lists(object);
        let arrays: Vec<_> = lists.iter().filter(|(_, list)| list.is_array()).collect();
        match (lists.iter().find(|(key, _)| names_words(key)), &arrays[..]) {
            (Some((key, _)), []) => Ok(Some(key)),
            (named, [(key, _)]) if named.is_none_or(|named| named.0 == *key) => Ok(Some(key)),
            (named, _) => match named.or(lists.first()) {
                Some((key, _)) => Err(ListProblem::JsonShape(excerpt(key))),
                None => Ok(None),
            },
        }
    }

    fn list(&mut self, value: &Value) -> Result<(), ListError> {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.item(item)),
            Value::Object(object) => match self.inner_list(object)? {
                Some(inner) => {
                    object.keys().filter(|key| *key != inner).for_each(|key| self.sink.ignore(key));
                    return self.list(&object[inner]);
                }
                None => object.iter().for_each(|(word, about)| self.take(word, about)),
            },
            item => self.item(item),
        }
        Ok(())
    }

    /// `"ox"`, `["ox", 9]` or `{"word": "ox", "count": 9}`.
    fn item(&mut self, item: &Value) {
        let found = match (item, self.column) {
            (Value::Object(record), _) => self.word_of(record).map(|word| (word, item)),
            (Value::Array(cells), Some(Column::Number(number))) => {
                let word = cells.get(number.get() - 1).and_then(Value::as_str);
                word.zip(cells.get(number.get()).or(Some(&Value::Null)))
            }
            (Value::Array(cells), _) => match &cells[..] {
                [word, count @ Value::Number(_)] => word.as_str().map(|word| (word, count)),
                _ => None,
            },
            _ => item.as_str().map(|word| (word, &Value::Null)),
        };
        match found {
            Some((word, about)) => self.take(word, about),
            None => {
                self.items += 1;
                self.sink.leave_out(&Item::whole(self.items, &item.to_string()), Reason::Malformed);
            }
        }
    }

    /// What is said `about` a word is its count, its definition, or an object that has them.
    fn take(&mut self, word: &str, about: &Value) {
        self.items += 1;
        let [_, count, score, definition] = about.as_object().map_or([&Value::Null; 4], fields);
        for key in about.as_object().into_iter().flat_map(Object::keys) {
            if kind_of(key).is_none() && !self.column.is_some_and(|column| column.is_named(key)) {
                self.sink.ignore(key);
            }
        }
        let count = [about, count, score].into_iter().find_map(|number| match number {
            Value::String(text) => is_number(text).then(|| text.clone()),
            // With an exponent, the point cannot be taken for a thousands separator.
            _ => number.as_f64().map(|number| format!("{number:e}")),
        });
        let definition = about.as_str().filter(|_| count.is_none()).or(definition.as_str());
        self.sink.take(&Item {
            count: count.as_deref().unwrap_or_default(),
            definition: definition.unwrap_or_default(),
            ..Item::whole(self.items, trim(word))
        });
    }
}
