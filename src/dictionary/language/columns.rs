//! The columns that the model and the book are stored in, and used in place.
//!
//! A section is a run of columns, each a `u32` size and that many bytes. A column of lists has
//! another beside it that says where each list ends. Reading past an end gives nothing, so
//! forged bytes cannot cause a panic.

use std::ops::Range;

use bytes::{BufMut, Bytes};

use crate::dictionary::index::format::u32_at;

/// The columns of a section. Those that it lacks at its end are empty.
pub(crate) fn split<const N: usize>(mut section: Bytes) -> Option<[Bytes; N]> {
    let mut columns = [const { Bytes::new() }; N];
    for column in &mut columns {
        if !section.is_empty() {
            let end = (u32_at(&section, 0) as usize).checked_add(size_of::<u32>())?;
            *column = (end <= section.len()).then(|| section.split_to(end).slice(4..))?;
        }
    }
    section.is_empty().then_some(columns)
}

/// The section that holds these columns.
pub(crate) fn join(columns: &[&[u8]]) -> Vec<u8> {
    let mut section = Vec::new();
    for column in columns {
        section.put_u32_le(column.len() as u32);
        section.put_slice(column);
    }
    section
}

/// The column that says where lists of these lengths end.
pub(crate) fn ends(lengths: impl IntoIterator<Item = usize>) -> Vec<u8> {
    let mut end = 0;
    let ends = lengths.into_iter().flat_map(|length| {
        end += length as u32;
        end.to_le_bytes()
    });
    ends.collect()
}

/// Where a list lies, by a column of [`ends`].
#[inline]
pub(crate) fn span(ends: &[u8], list: usize) -> Range<usize> {
    let start = list.checked_sub(1).map_or(0, |before| u32_at(ends, before));
    start as usize..u32_at(ends, list) as usize
}

/// The items in `span`, of a column whose items have `SIZE` bytes.
#[inline]
pub(crate) fn items<const SIZE: usize>(column: &[u8], span: Range<usize>) -> &[[u8; SIZE]] {
    column.as_chunks().0.get(span).unwrap_or_default()
}
