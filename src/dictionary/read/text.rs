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

/// The text of a small file as people save it: UTF-8 or UTF-16, with any line ends, and perhaps
/// packed with gzip. Its lines then end in `\n`. Messages call it `name`.
///
/// ```
/// let text = spellable::dictionary::decode_text(b"\xFF\xFEo\0x\0\r\0\n\0", "blocks.txt")?;
/// assert_eq!(text, "ox\n");
/// # Ok::<(), spellable::dictionary::DictionaryError>(())
/// ```
pub fn decode_text(bytes: &[u8], name: &str) -> Result<String, DictionaryError> {
    let text = unpack_within(bytes.into(), MAX_TEXT_SIZE).and_then(|bytes| {
        let not_unicode = |error| ListError { problem: ListProblem::NotUnicode, ..error };
        decode(&bytes, None).map(Cow::into_owned).map_err(not_unicode)
    });
    text.map_err(|error| DictionaryError::List(name.into(), error))
}

/// The bytes of a list, unpacked if they are gzip.
pub(super) fn unpack(bytes: Vec<u8>) -> Result<Vec<u8>, ListError> {
    unpack_within(bytes, MAX_LIST_SIZE)
}

fn unpack_within(mut bytes: Vec<u8>, limit: usize) -> Result<Vec<u8>, ListError> {
    if bytes.starts_with(b"\x1f\x8b") {
        let packed = std::mem::take(&mut bytes);
        let mut unpacked = MultiGzDecoder::new(&packed[..]).take(limit as u64 + 1);
        unpacked.read_to_end(&mut bytes).map_err(ListProblem::Gzip)?;
    }
    match container(&bytes) {
        Some((kind, remedy)) => Err(ListProblem::Container(kind, remedy).into()),
        None if bytes.len() > limit => Err(ListProblem::TooLarge(limit).into()),
        None => Ok(bytes),
    }
}

/// What a file is and what to do with it, if it is one that people keep their lists in.
fn container(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    const UNPACK: &str = "unpack it, and give the file inside";
    const AS_TEXT: &str = "save it as plain text";
    let has = |part: &[u8]| memchr::memmem::find(bytes, part).is_some();
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] if has(b"xl/workbook") || has(b"opendocument.spreadsheet") => {
            ("a spreadsheet (.xlsx or .ods)", "save the sheet as CSV")
        }
        [b'P', b'K', 3, 4, ..] if has(b"word/document") || has(b"opendocument.text") => {
            ("a document (.docx or .odt)", AS_TEXT)
        }
        [b'P', b'K', 3, 4, ..] => ("a zip archive", UNPACK),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => ("an Office file (.xls or .doc)", "save it as CSV or text"),
        [b'%', b'P', b'D', b'F', b'-', ..] => ("a PDF", AS_TEXT),
        [0xFD, b'7', b'z', b'X', b'Z', ..] => ("an xz archive", UNPACK),
        [b'7', b'z', 0xBC, 0xAF, ..] => ("a 7z archive", UNPACK),
        [0x28, 0xB5, 0x2F, 0xFD, ..] => ("a zstd archive", UNPACK),
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', b'&', ..] => ("a bzip2 archive", UNPACK),
        _ if bytes.get(257..262) == Some(b"ustar") && bytes[256] == 0 => ("a tar archive", UNPACK),
        _ => return None,
    })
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
