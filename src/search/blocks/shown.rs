//! Prints an arrangement.
//!
//! Faces are shown as typed, so in general that takes a layout. But where all the faces with a
//! code print it alike, which is usual, it does not matter which block shows it.

use super::Blocks;
use super::codes::{Codes, GAP};
use super::faces::Block;
use crate::tiles::Tile;

#[derive(Clone, Debug)]
pub(super) struct Prints {
    /// By code, how every face that has it prints it; `None` where they differ.
    texts: Vec<Option<String>>,
    /// The same, if each face's is a single byte.
    bytes: Option<Box<[u8; 256]>>,
}

impl Prints {
    pub fn new(blocks: &[Block], codes: &Codes) -> Self {
        let mut prints: Vec<Option<Option<&str>>> = vec![None; codes.count()];
        for face in blocks.iter().flat_map(|block| &block.faces) {
            let mut rest = Some(face.text.as_str());
            for (index, &code) in face.codes.iter().enumerate() {
                // The last code takes whatever is left of the face's text.
                let is_last = index + 1 == face.codes.len();
                let forms = [codes.upper(code), codes.lower(code)];
                let print = rest.and_then(|rest| {
                    if is_last {
                        Some(rest)
                    } else {
                        forms.into_iter().find(|form| rest.starts_with(form))
                    }
                });
                rest = rest.zip(print).map(|(rest, print)| &rest[print.len()..]);
                let known = prints[usize::from(code)].get_or_insert(print);
                *known = known.filter(|_| *known == print);
            }
        }
        let mut bytes = Box::new([b' '; 256]);
        let are_bytes = prints.iter().zip(bytes.iter_mut()).all(|(print, byte)| {
            let text = print.map(|print| print.map(str::as_bytes));
            if let Some(Some(&[ascii])) = text {
                *byte = ascii;
            }
            matches!(text, None | Some(Some([_])))
        });
        let texts = prints.into_iter().map(|print| print.flatten().map(String::from)).collect();
        Self { texts, bytes: are_bytes.then_some(bytes) }
    }
}

impl Blocks {
    /// What the blocks show in the best layout of `text`, which they must be able to show.
    pub(crate) fn shown_for(&self, text: &[Tile], exact: bool) -> String {
        let mut shown = Vec::with_capacity(text.len());
        self.print(text, exact, &mut shown);
        String::from_utf8(shown).unwrap_or_default()
    }

    /// Appends the same, as UTF-8.
    #[inline]
    pub(crate) fn print(&self, text: &[Tile], exact: bool, out: &mut Vec<u8>) {
        if let Some(bytes) = &self.prints.bytes {
            return out.extend(text.iter().map(|&code| bytes[usize::from(code)]));
        }
        let start = out.len();
        for &code in text {
            match self.prints.texts.get(usize::from(code)).and_then(Option::as_deref) {
                Some(print) => print_face(print, out),
                None if code == GAP => out.push(b' '),
                None => {
                    out.truncate(start);
                    let layout = self.layout(text, exact).ok().flatten();
                    return out.extend(
                        layout.map(|layout| layout.shown()).unwrap_or_default().as_bytes(),
                    );
                }
            }
        }
    }
}

/// Appends a face. Pushing a lone byte is much cheaper than a call to copy it.
#[inline(always)]
pub(crate) fn print_face(face: &str, out: &mut Vec<u8>) {
    match face.as_bytes() {
        &[ascii] => out.push(ascii),
        bytes => out.extend_from_slice(bytes),
    }
}
