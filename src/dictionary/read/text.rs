//! How do a file's bytes become text?

use std::borrow::Cow;
use std::io::Read;

use flate2::read::MultiGzDecoder;

use super::super::DictionaryError;
use super::{Encoding, ListError, ListProblem};

/// The most bytes that a word list can have, once unpacked.
pub const MAX_LIST_SIZE: usize = 512 << 20;
/// The most bytes in a line of a word list, except in JSON and lists of tokens.
pub const MAX_LINE_SIZE: usize = 1 << 20;
/// The most bytes in a file of rules, blocks, tiles or phrases, or in a manifest.
pub const MAX_TEXT_SIZE: usize = 16 << 20;

/// The text of a small file as people save it: UTF-8 or UTF-16, with any line ends.
/// Its lines then end in `\n`. Messages call it `name`.
///
/// ```
/// let text = spellable::dictionary::decode_text(b"\xFF\xFEo\0x\0\r\0\n\0", "blocks.txt")?;
/// assert_eq!(text, "ox\n");
/// # Ok::<(), spellable::dictionary::DictionaryError>(())
/// ```
pub fn decode_text(bytes: &[u8], name: &str) -> Result<String, DictionaryError> {
    let text = match bytes.len() > MAX_TEXT_SIZE {
        true => Err(ListProblem::TooLarge(MAX_TEXT_SIZE).into()),
        false => decode(bytes, None)
            .map_err(|error| ListError { problem: ListProblem::NotUnicode, ..error }),
    };
    text.map(Cow::into_owned).map_err(|error| DictionaryError::List(name.into(), error))
}

/// The bytes, unpacked if they are gzip.
pub(super) fn unpack(mut bytes: Vec<u8>) -> Result<Vec<u8>, ListError> {
    if bytes.starts_with(b"\x1f\x8b") {
        let packed = std::mem::take(&mut bytes);
        let mut unpacked = MultiGzDecoder::new(&packed[..]).take(MAX_LIST_SIZE as u64 + 1);
        unpacked.read_to_end(&mut bytes).map_err(ListProblem::Gzip)?;
    }
    match bytes.len() > MAX_LIST_SIZE {
        true => Err(ListProblem::TooLarge(MAX_LIST_SIZE).into()),
        false => Ok(bytes),
    }
}

pub(super) fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Result<Cow<'_, str>, ListError> {
    let encoding = encoding.map_or(encoding_rs::UTF_8, |encoding| encoding.0);
    let (mut text, used, is_malformed) = encoding.decode(bytes);
    // Every index has zeros in its header, so a damaged one stops here.
    if text.contains('\0') {
        return Err(ListProblem::Binary.into());
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if is_malformed {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(ListProblem::Encoding(used.name()).at(before.split('\n').count()));
    }
    Ok(text)
}

/// The text without the spaces around it, counting invisible ones: joined files have a
/// byte-order mark in the middle, and text from the web has spaces of no width.
#[inline]
pub(super) fn trim(text: &str) -> &str {
    let is_plain = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
    if is_plain(text.as_bytes().first()) && is_plain(text.as_bytes().last()) {
        return text;
    }
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}

/// Whether a trimmed line is neither empty nor a comment.
#[inline]
pub(super) fn has_content(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}
