//! What does a manifest ask for?
//!
//! Its keys are the long options of `spellable dict build`, so it is read as
//! command lines. That way each option is defined, and checked, in one place.

use itertools::Itertools;
use toml::{Table, Value};

use super::BuildError;

/// The most indexes in a manifest.
const MOST_INDEXES: usize = 10_000;
/// The most text that a manifest can come to, with its shared keys given to every index.
const MOST_BYTES: usize = crate::dictionary::MAX_TEXT_SIZE;

/// A batch of builds, written in TOML. Keys above the first `[[index]]` are shared by all. An index
/// adds to the shared `lists`, `add` and `remove`, and replaces any other key.
///
/// ```
/// let manifest = spellable::compile::Manifest::parse(
///     "max-dropped = 0
///      [[index]]
///      lists = ['a.txt', 'b.txt']
///      output = 'ab.index'
///      common = true",
/// )?;
/// let options = ["--common", "--max-dropped=0", "--output=ab.index", "--", "a.txt", "b.txt"];
/// assert_eq!(manifest.indexes, [options]);
/// # Ok::<(), spellable::compile::BuildError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Manifest {
    /// For each index, the arguments of `spellable dict build` that its table stands for.
    pub indexes: Vec<Vec<String>>,
}

impl Manifest {
    /// Reads the text of a manifest.
    pub fn parse(text: &str) -> Result<Self, BuildError> {
        Self::read(text).map_err(BuildError::Manifest)
    }

    fn read(text: &str) -> Result<Self, String> {
        let mut shared: Table = text.parse().map_err(|error| format!("{error}"))?;
        let shape = "a manifest has an [[index]] table for each index, with `lists` and `output`";
        let tables = match shared.remove("index") {
            Some(Value::Array(tables)) if !tables.is_empty() => tables,
            Some(table @ Value::Table(_)) => vec![table],
            _ => return Err(shape.into()),
        };
        if tables.len() > MOST_INDEXES {
            return Err(format!("a manifest can have at most {MOST_INDEXES} indexes; split it"));
        }
        let (mut indexes, mut bytes) = (Vec::new(), 0);
        for (number, table) in (1..).zip(tables) {
            let Value::Table(own) = table else { return Err(shape.into()) };
            let inherited = shared.iter().filter(|(key, _)| !is_overridden(key, &own));
            let keys = inherited.chain(&own).sorted_by_key(|(key, _)| *key).collect_vec();
            bytes += keys.iter().map(|(_, value)| items(value).len() + 1).sum::<usize>();
            let mut arguments = Vec::new();
            for argument in arguments_of(&keys) {
                let argument = argument.map_err(|problem| format!("index {number}: {problem}"))?;
                bytes += argument.len() + 1;
                if bytes > MOST_BYTES {
                    return Err("the manifest's options are too long; split it".into());
                }
                arguments.push(argument);
            }
            indexes.push(arguments);
        }
        Ok(Self { indexes })
    }
}

/// Whether an index's own keys replace a shared one. Lists of words add up instead.
fn is_overridden(shared: &str, own: &Table) -> bool {
    let option = |key| str::trim_start_matches(key, "no-");
    !["lists", "add", "remove"].contains(&shared)
        && own.keys().any(|key| option(key) == option(shared))
}

fn arguments_of(keys: &[(&String, &Value)]) -> impl Iterator<Item = Result<String, String>> {
    let options = keys.iter().filter(|(key, _)| *key != "lists");
    let options = options.flat_map(|(key, value)| items(value).iter().map(move |item| (key, item)));
    let options = options.filter_map(|(key, item)| match item {
        // The tables are stored unless `--no-tables` is given.
        Value::Boolean(true) if *key == "tables" => None,
        Value::Boolean(true) => Some(Ok(format!("--{key}"))),
        Value::Boolean(false) if ["names", "tables"].contains(&key.as_str()) => {
            Some(Ok(format!("--no-{key}")))
        }
        Value::Boolean(false) => None,
        _ => Some(text_of(key, item).map(|text| format!("--{key}={text}"))),
    });
    let lists = keys.iter().filter(|(key, _)| *key == "lists").flat_map(|(_, value)| items(value));
    options.chain([Ok("--".into())]).chain(lists.map(|list| text_of("lists", list)))
}

/// The items of an array, or a lone value.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn text_of(key: &str, value: &Value) -> Result<String, String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(number) => Ok(number.to_string()),
        _ => Err(format!("`{key}` needs text or a whole number, not a {}", value.type_str())),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_index_can_have_the_tables_that_the_others_leave_out() {
        let text = "tables = false\n[[index]]\n[[index]]\ntables = true";
        let indexes = super::Manifest::parse(text).unwrap().indexes;
        assert_eq!(indexes, [vec!["--no-tables", "--"], vec!["--"]]);
    }

    #[test]
    fn an_index_adds_to_shared_lists_and_replaces_other_keys() {
        let text = "remove = 'a'\nno-names = true\n[[index]]\nremove = 'b'\nnames = true";
        let indexes = super::Manifest::parse(text).unwrap().indexes;
        assert_eq!(indexes, [["--names", "--remove=a", "--remove=b", "--"]]);
    }
}
