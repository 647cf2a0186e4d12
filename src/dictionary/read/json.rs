//! Where are the words in JSON? They are an array's items, or an object's keys.

use serde_json::{Map, Value};

use super::super::excerpt;
use super::counts::is_number;
use super::tally::{Item, Tally};
use super::text::trim;
use super::{ListError, ListProblem, Reason};

/// Reads one value, or one a line. Items are numbered as if each were a line.
pub(super) fn read(text: &str, tally: &mut Tally) -> Result<(), ListError> {
    let mut reader = Reader { tally, items: 0 };
    for value in serde_json::Deserializer::from_str(text).into_iter() {
        match value.map_err(|error| ListProblem::Json(error.to_string()))? {
            Value::Array(items) => items.iter().for_each(|item| reader.item(item)),
            Value::Object(object) if !is_record(&object) => reader.object(&object)?,
            item => reader.item(&item),
        }
    }
    Ok(())
}

/// Whether an object describes one word, and is not a glossary that defines WORD.
fn is_record(object: &Map<String, Value>) -> bool {
    object.get("word").and_then(Value::as_str).is_some_and(|word| !trim(word).contains(' '))
}

struct Reader<'a> {
    tally: &'a mut Tally,
    items: usize,
}

impl Reader<'_> {
    fn object(&mut self, object: &Map<String, Value>) -> Result<(), ListError> {
        let mut lists = object.iter().filter_map(|(key, value)| Some((key, value.as_array()?)));
        match (lists.next(), lists.next()) {
            (None, _) => object.iter().for_each(|(word, about)| self.take(word, about)),
            (Some((key, items)), None) if key.eq_ignore_ascii_case("words") => {
                items.iter().for_each(|item| self.item(item));
            }
            (Some((key, _)), _) => return Err(ListProblem::JsonShape(excerpt(key)).into()),
        }
        Ok(())
    }

    /// `"ox"`, `["ox", 9]` or `{"word": "ox", "count": 9}`.
    fn item(&mut self, item: &Value) {
        match (item, &item["word"], item.as_array().map(Vec::as_slice)) {
            (Value::String(word), ..) => self.take(word, &Value::Null),
            (_, Value::String(word), _) => self.take(word, item),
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
        let numbers = [about, &about["count"], &about["frequency"], &about["score"]];
        let count = numbers.into_iter().find_map(|number| match number {
            Value::String(text) => is_number(text).then(|| text.clone()),
            // With an exponent, the point cannot be taken for a thousands separator.
            _ => number.as_f64().map(|number| format!("{number:e}")),
        });
        let definition =
            about.as_str().filter(|_| count.is_none()).or(about["definition"].as_str());
        self.tally.take(Item {
            count: count.as_deref().unwrap_or_default(),
            definition: definition.unwrap_or_default(),
            ..Item::whole(self.items, trim(word))
        });
    }
}
