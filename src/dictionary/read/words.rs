//! Every word of a file, as it is written, for a caller that must not lose one to a guess.

use std::num::NonZeroUsize;

use serde_json::Value;

use super::contents::Contents;
use super::error::{ListError, ListProblem};
use super::fit::written;
use super::item::{Item, Sink};
use super::options::{Column, Encoding, Format, ListOptions};
use super::pick::{Form, List, format_by_name};
use super::text::decode;
use crate::dictionary::DictionaryError;

/// The words of a list or an index, which may be packed with gzip. Messages call it `name`.
///
/// Where a header names a `word` column, they are that column's cells, and JSON and listings give
/// their entries. Otherwise every word of the text is taken, titles too. No tile set is involved,
/// so digits and accents are kept.
///
/// ```
/// use spellable::dictionary::every_word;
///
/// let words = |text: &str| every_word(text.into(), "avoid", None);
/// assert_eq!(words("word,note\ndamn,a mild oath")?, ["damn"]);
/// assert_eq!(words("Damn\n\nh3ll, crap")?, ["Damn", "h3ll", "crap"]);
/// # Ok::<(), spellable::dictionary::DictionaryError>(())
/// ```
pub fn every_word(
    bytes: Vec<u8>,
    name: &str,
    encoding: Option<Encoding>,
) -> Result<Vec<String>, DictionaryError> {
    let mut words = Vec::new();
    match Contents::from_bytes(bytes, name)? {
        Contents::Index(index) => {
            let entries = index.to_entries(index.tiles())?;
            words.extend(entries.entries.iter().map(|entry| written(&entries, entry)));
        }
        Contents::List(list) => {
            let options = ListOptions {
                encoding: list.encoding_unless_utf_8(encoding),
                ..ListOptions::default()
            };
            read(&list, options, &mut words)
                .map_err(|it| DictionaryError::List(name.into(), it))?;
        }
    }
    let parts = words.iter().flat_map(|word| word.split('/')).filter(|part| !part.is_empty());
    Ok(parts.map(Into::into).collect())
}

fn read(list: &List, options: ListOptions, words: &mut Vec<String>) -> Result<(), ListError> {
    let shown =
        list.with_form(&options, None, |form| Ok((form.format, form.has_header, form.column)));
    let by_name = format_by_name(&list.name);
    let options = match shown {
        Ok((_, true, column)) => {
            ListOptions { column: NonZeroUsize::new(column).map(Column::Number), ..options }
        }
        Ok((Format::Json | Format::Listing | Format::Kwg, ..)) => options,
        // Neither a damaged graph nor stems with their flags are words.
        Err(error)
            if by_name == Some(Format::Kwg) || by_name.is_some() && list.bytes.contains(&b'/') =>
        {
            return Err(error);
        }
        _ => ListOptions { format: Some(Format::Tokens), skip: Some(0), ..options },
    };
    match list.with_form(&options, None, |form: &Form| form.read_into(words)) {
        // Any of its lists, or their keys, may be the words.
        Err(ListError { problem: ListProblem::JsonShape(_), .. }) => {
            let text = decode(&list.bytes, options.encoding)?;
            for value in serde_json::Deserializer::from_str(&text).into_iter() {
                add_strings(value.map_err(|error| ListProblem::Json(error.to_string()))?, words);
            }
            Ok(())
        }
        outcome => outcome,
    }
}

fn add_strings(value: Value, words: &mut Vec<String>) {
    match value {
        Value::String(word) => words.push(word),
        Value::Array(items) => items.into_iter().for_each(|item| add_strings(item, words)),
        Value::Object(members) => members.into_iter().for_each(|(key, member)| {
            words.push(key);
            add_strings(member, words);
        }),
        _ => {}
    }
}

impl Sink for Vec<String> {
    fn take(&mut self, item: &Item) {
        self.push(item.word.into());
    }
}
