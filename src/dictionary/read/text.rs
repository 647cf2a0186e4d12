//! Turning a file's bytes into text, which happens nowhere else, and cutting text into lines.

use std::borrow::Cow;
use std::io::Read;

use flate2::read::MultiGzDecoder;

use super::error::{ListError, ListProblem};
use super::options::Encoding;
use crate::dictionary::DictionaryError;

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
pub(crate) fn unpack(bytes: Vec<u8>) -> Result<Vec<u8>, ListError> {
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
    let (mut text, used, is_malformed) = encoding.unwrap_or_default().0.decode(bytes);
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

/// The lines of a file in which only some fields are text, for [`decode_field`].
pub(super) fn byte_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mark = encoding_rs::Encoding::for_bom(bytes).map_or(0, |(_, size)| size);
    bytes[mark..].split(|&byte| byte == b'\n')
}

pub(super) fn decode_field(field: &[u8], encoding: Encoding) -> Result<Cow<'_, str>, ListProblem> {
    let text = encoding.0.decode_without_bom_handling_and_without_replacement(field);
    text.ok_or_else(|| ListProblem::Encoding(encoding.0.name()))
}

/// Some whole lines of a list.
#[derive(Clone, Copy)]
pub(crate) struct Excerpt<'a> {
    pub text: &'a str,
    /// The number of the first, counted from 1.
    pub first_line: usize,
}

impl<'a> Excerpt<'a> {
    pub fn lines(self) -> impl Iterator<Item = (usize, &'a str)> {
        (self.first_line..).zip(self.text.split('\n'))
    }

    /// The lines up to the one with this number, and the rest.
    pub fn split_after(self, line: usize) -> (Self, Self) {
        let above = self.text.split_inclusive('\n').take(line.saturating_sub(self.first_line - 1));
        self.split_at(above.map(str::len).sum())
    }

    /// Runs of lines that have about this many bytes each.
    pub fn chunks(mut self, size: usize) -> Vec<Self> {
        let mut chunks = Vec::new();
        while !self.text.is_empty() {
            let line_end = self.text.bytes().skip(size).position(|byte| byte == b'\n');
            let (chunk, rest) =
                self.split_at(line_end.map_or(self.text.len(), |end| size + end + 1));
            chunks.push(chunk);
            self = rest;
        }
        chunks
    }

    fn split_at(self, place: usize) -> (Self, Self) {
        let (above, text) = self.text.split_at(place);
        let first_line = self.first_line + count(above, b'\n');
        (Self { text: above, ..self }, Self { text, first_line })
    }
}

/// How often the text has a byte.
pub(super) fn count(text: &str, wanted: u8) -> usize {
    memchr::memchr_iter(wanted, text.as_bytes()).count()
}

/// Whether a spreadsheet would write this for empty cells.
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || ",;|\"".contains(c)
}

/// Whether a line is neither an empty row nor a comment.
pub(super) fn has_cells(line: &str) -> bool {
    has_content(trim(line)) && !trim(line).chars().all(is_padding)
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
