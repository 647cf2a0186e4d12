//! How is an arrangement printed?
//!
//! Faces are shown as typed, so in general that takes a layout. But where all the faces with a
//! code print it alike, which is usual, it does not matter which block shows it.

use super::Blocks;
use super::codes::{Codes, GAP};
use super::faces::Block;
use crate::tiles::Tile;

/// By code, how every face that has it prints it; `None` where they differ.
#[derive(Clone, Debug)]
pub(super) struct Prints(Vec<Option<String>>);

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
        Self(prints.into_iter().map(|print| print.flatten().map(String::from)).collect())
    }
}

impl Blocks {
    /// Appends what the blocks show in the best layout of `text`, which they must be able to show.
    pub(crate) fn write_shown(&self, text: &[Tile], exact: bool, out: &mut String) {
        let start = out.len();
        for &code in text {
            match self.prints.0.get(usize::from(code)).and_then(Option::as_deref) {
                // Pushing a lone byte is much cheaper than a call to copy it.
                Some(print) if print.len() == 1 => out.push(char::from(print.as_bytes()[0])),
                Some(print) => out.push_str(print),
                None if code == GAP => out.push(' '),
                None => {
                    out.truncate(start);
                    return out.extend(
                        self.layout(text, exact).ok().flatten().map(|layout| layout.shown()),
                    );
                }
            }
        }
    }
}
