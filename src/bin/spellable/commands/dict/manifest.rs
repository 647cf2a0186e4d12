//! Manifests: TOML files with an `[[index]]` table for each build.
//!
//! The keys are the options of a build, so each is defined and checked in one place. Keys above
//! the first table are shared. An index adds to the shared lists of words, and replaces the rest.

use spellable::request::{BuildRequest, Given, Kind, OptionSpec, Options};
use toml::{Table, Value};

/// The most indexes in a manifest.
const MOST_INDEXES: usize = 10_000;
/// The most text that a manifest can come to, with its shared keys given to every index.
const MOST_BYTES: usize = spellable::dictionary::MAX_TEXT_SIZE;

/// One index of a manifest.
pub struct Index {
    /// Its keys and the shared ones that it does not replace, as JSON.
    pub keys: String,
    pub request: Result<BuildRequest, String>,
}

pub fn parse(text: &str) -> Result<Vec<Index>, String> {
    let mut shared: Table = text.parse().map_err(|error| format!("{error}"))?;
    let shape = "a manifest has an [[index]] table for each index, with \"lists\" and \"output\"";
    let tables = match shared.remove("index") {
        Some(Value::Array(tables)) if !tables.is_empty() => tables,
        Some(table @ Value::Table(_)) => vec![table],
        _ => return Err(shape.into()),
    };
    if tables.len() > MOST_INDEXES {
        return Err(format!("a manifest can have at most {MOST_INDEXES} indexes; split it"));
    }
    let (specs, mut bytes) = (BuildRequest::specs(), 0);
    let index = |table: &Value| {
        let own = table.as_table().ok_or(shape)?;
        let inherited = shared.iter().filter(|(key, _)| !is_replaced(key, own));
        let pairs: Vec<_> = inherited.chain(own).collect();
        let keys = serde_json::to_string(&pairs).map_err(|error| error.to_string())?;
        bytes += keys.len();
        if bytes > MOST_BYTES {
            return Err("the manifest's options are too long; split it".into());
        }
        let mut request = BuildRequest::default();
        let filled =
            pairs.iter().try_for_each(|(key, value)| set(&mut request, &specs, key, value));
        Ok(Index { keys, request: filled.map(|()| request) })
    };
    tables.iter().map(index).collect()
}

/// The option that a key sets, and whether the key has `no-` before it.
fn option_of(key: &str) -> (String, bool) {
    let name = if key == "lists" { "input".into() } else { key.replace('-', "_") };
    name.strip_prefix("no_").map_or((name.clone(), false), |name| (name.into(), true))
}

fn is_replaced(shared: &str, own: &Table) -> bool {
    !["lists", "add", "remove"].contains(&shared)
        && own.keys().any(|key| option_of(key).0 == option_of(shared).0)
}

fn set(
    request: &mut BuildRequest,
    specs: &[OptionSpec],
    key: &str,
    value: &Value,
) -> Result<(), String> {
    let (name, is_negated) = option_of(key);
    let spec = specs.iter().find(|it| it.name == name && (!is_negated || it.kind == Kind::Switch));
    let spec = spec.ok_or_else(|| {
        format!(
            "{key:?} is not a key; the keys are \"lists\" and the long options of dict build, \
             but --json and --threads go on the command line"
        )
    })?;
    let given = |value: &Value| match value {
        Value::Boolean(flag) => Ok(Given::Flag(*flag != is_negated)),
        Value::String(path) if spec.kind == Kind::Words => Ok(Given::Path(path.into())),
        Value::String(text) => Ok(Given::Text(text.clone())),
        Value::Integer(number) => Ok(Given::Text(number.to_string())),
        _ => Err(format!("{key:?} needs text or a whole number, not a {}", value.type_str())),
    };
    let given = match value {
        // This cancels a shared key.
        Value::Boolean(false) if spec.kind != Kind::Switch || is_negated => return Ok(()),
        Value::Array(items) if items.len() == 1 => given(&items[0])?,
        Value::Array(items) if items.is_empty() => return Ok(()),
        Value::Array(items) => Given::List(items.iter().map(given).collect::<Result<_, _>>()?),
        value => given(value)?,
    };
    request.set(&name, &given).map_err(|error| format!("{key:?}: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn requests(text: &str) -> Vec<BuildRequest> {
        parse(text).unwrap().into_iter().map(|index| index.request.unwrap()).collect()
    }

    #[test]
    fn an_index_adds_to_shared_lists_and_replaces_other_keys() {
        let [first, second] = &requests(
            "remove = 'a'\nno-names = true\ntables = false\nmax = 3\n[[index]]
            [[index]]\nremove = 'b'\nnames = true\nno-tables = false\nmax = false",
        )[..] else {
            panic!("there are two indexes")
        };
        let options =
            |it: &BuildRequest| (it.remove.len(), it.filters.names, it.tables, it.filters.max);
        assert_eq!(options(first), (1, Some(false), Some(false), Some(3)));
        assert_eq!(options(second), (2, Some(true), None, None));
    }
}
