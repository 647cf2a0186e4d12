//! Where are the words in JSON? They are an array's items, or an object's keys.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::super::excerpt;
use super::counts::is_number;
use super::headings::{self, kind_of};
use super::tally::{Item, Tally};
use super::text::trim;
use super::{ListError, ListProblem, Reason};

type Object = Map<String, Value>;

/// Reads one value, or one a line. Items are numbered as if each were a line.
pub(super) fn read(text: &str, tally: &mut Tally) -> Result<(), ListError> {
    let mut reader = Reader { tally, items: 0 };
    let mut values = serde_json::Deserializer::from_str(text).into_iter().peekable();
    while let Some(value) = values.next() {
        let is_alone = reader.items == 0 && values.peek().is_none();
        match value.map_err(|error| ListProblem::Json(error.to_string()))? {
            Value::Object(object) if is_record(&object, is_alone) => reader.item(&object.into()),
            value => reader.list(&value)?,
        }
    }
    Ok(())
}

/// Whether an object describes one word, and is not a glossary that defines WORD.
fn is_record(object: &Object, is_alone: bool) -> bool {
    let known = || object.keys().filter(|key| kind_of(key).is_some()).count();
    (!is_alone || known() * 2 >= object.len())
        && fields(object)[0].as_str().is_some_and(|word| !is_alone || !trim(word).contains(' '))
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

struct Reader<'a> {
    tally: &'a mut Tally,
    items: usize,
}

impl Reader<'_> {
    fn list(&mut self, value: &Value) -> Result<(), ListError> {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.item(item)),
            Value::Object(object) => {
                let lists = inner_lists(object);
                let (named, others): (Vec<_>, Vec<_>) =
                    lists.into_iter().partition(|(key, _)| names_words(key));
                let rival = others.iter().find(|(_, list)| named.is_empty() || list.is_array());
                if let Some((key, _)) = rival.or(named.get(1)) {
                    return Err(ListProblem::JsonShape(excerpt(key)).into());
                } else if let Some((_, words)) = named.first() {
                    let others = object.keys().filter(|key| !names_words(key));
                    others.for_each(|key| self.tally.ignore(key));
                    return self.list(words);
                }
                object.iter().for_each(|(word, about)| self.take(word, about));
            }
            item => self.item(item),
        }
        Ok(())
    }

    /// `"ox"`, `["ox", 9]` or `{"word": "ox", "count": 9}`.
    fn item(&mut self, item: &Value) {
        let word = item.as_object().and_then(|record| fields(record)[0].as_str());
        match (item, word, item.as_array().map(Vec::as_slice)) {
            (Value::String(word), ..) => self.take(word, &Value::Null),
            (_, Some(word), _) => self.take(word, item),
            (.., Some([Value::String(word), count @ Value::Number(_)])) => self.take(word, count),
            _ => {
                self.items += 1;
                let line = item.to_string();
                self.tally.leave_out(&Item::whole(self.items, &line), Reason::Malformed);
            }
        }
    }

    /// What is said `about` a word is its count, its definition, or an object that has them.
    fn take(&mut self, word: &str, about: &Value) {
        self.items += 1;
        let [_, count, score, definition] = about.as_object().map_or([&Value::Null; 4], fields);
        let keys = about.as_object().into_iter().flat_map(Object::keys);
        keys.filter(|key| kind_of(key).is_none()).for_each(|key| self.tally.ignore(key));
        let count = [about, count, score].into_iter().find_map(|number| match number {
            Value::String(text) => is_number(text).then(|| text.clone()),
            // With an exponent, the point cannot be taken for a thousands separator.
            _ => number.as_f64().map(|number| format!("{number:e}")),
        });
        let definition = about.as_str().filter(|_| count.is_none()).or(definition.as_str());
        self.tally.take(Item {
            count: count.as_deref().unwrap_or_default(),
            definition: definition.unwrap_or_default(),
            ..Item::whole(self.items, trim(word))
        });
    }
}
