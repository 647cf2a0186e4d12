//! Every word of a file, as it is written, for a caller that must not lose one to a guess.

use super::super::DictionaryError;
use super::{Encoding, text};

/// The words of a list or an index, which may be packed with gzip. Messages call it `name`.
///
/// Where a header names a `word` column, they are that column's cells. Otherwise every word of the
/// text is taken, titles too. No tile set is involved, so digits and accents are kept.
///
/// ```
/// use spellable::dictionary::every_word;
///
/// let table = b"word,note\ndamn,a mild oath\n".to_vec();
/// assert_eq!(every_word(table, "avoid.csv", None)?, ["damn"]);
/// assert_eq!(every_word(b"Damn\n\nh3ll, crap".to_vec(), "avoid.txt", None)?, ["Damn", "h3ll", "crap"]);
/// # Ok::<(), spellable::dictionary::DictionaryError>(())
/// ```
pub fn every_word(
    bytes: Vec<u8>,
    name: &str,
    encoding: Option<Encoding>,
) -> Result<Vec<String>, DictionaryError> {
    let named = |error| DictionaryError::List(name.into(), error);
    let bytes = text::unpack(bytes).map_err(named)?;
    let text = text::decode(&bytes, encoding).map_err(named)?;
    let lines = text.lines().map(text::trim).filter(|line| text::has_content(line));
    let cells = |line: &str| -> Vec<String> {
        line.split([',', ';', '\t', '|']).map(|it| it.trim_matches([' ', '"']).into()).collect()
    };
    let mut rows = lines.map(cells).peekable();
    let is_word = |cell: &String| super::headings::is_plainly_word(cell);
    let header = rows.peek().filter(|row| row.len() > 1);
    let words: Vec<String> = match header.and_then(|row| row.iter().position(is_word)) {
        Some(column) => rows.skip(1).filter_map(|row| row.into_iter().nth(column)).collect(),
        None => rows.flatten().collect::<Vec<_>>().join(" ").split(' ').map(Into::into).collect(),
    };
    Ok(words.into_iter().filter(|word| !word.is_empty()).collect())
}
