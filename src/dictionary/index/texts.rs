//! A column of texts, such as definitions, that only some words have.
//!
//! The section is a count, that many slots in order, where each one's text
//! ends (all `u32`), and then the texts.

use bytes::BufMut;

use super::format::u32_at;

/// A column of texts being built, in slot order.
#[derive(Default)]
pub(crate) struct TextColumn {
    slots: Vec<u8>,
    ends: Vec<u8>,
    text: String,
}

impl TextColumn {
    pub fn push(&mut self, slot: u32, text: &str) {
        if !text.is_empty() {
            self.text.push_str(text);
            self.slots.put_u32_le(slot);
            self.ends.put_u32_le(self.text.len() as u32);
        }
    }

    /// The section, which is empty if no word has a text.
    pub fn finish(self) -> Vec<u8> {
        if self.slots.is_empty() {
            return Vec::new();
        }
        let count = (self.slots.len() as u32 / 4).to_le_bytes();
        [&count, &self.slots[..], &self.ends, self.text.as_bytes()].concat()
    }
}

/// The text of a slot, if it has one.
#[inline]
pub(crate) fn text_of(section: &[u8], slot: u32) -> Option<&str> {
    if section.is_empty() { None } else { search(section, slot) }
}

fn search(section: &[u8], slot: u32) -> Option<&str> {
    let column_size = (u32_at(section, 0) as usize).checked_mul(4)?;
    let (slots, rest) = section.get(4..)?.split_at_checked(column_size)?;
    let (ends, text) = rest.split_at_checked(column_size)?;
    let slots = slots.as_chunks().0;
    let found = slots.binary_search_by_key(&slot, |&slot| u32::from_le_bytes(slot)).ok()?;
    let start = found.checked_sub(1).map_or(0, |before| u32_at(ends, before));
    str::from_utf8(text.get(start as usize..u32_at(ends, found) as usize)?).ok()
}
