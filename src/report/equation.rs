//! A row of an equation's words as columns and as JSON.

use super::Field;
use super::json::{write_number, write_text};
use crate::search::equation::Solution;

impl Solution<'_> {
    /// The fields that a row has.
    pub(crate) const FIELDS: [Field; 4] = [Field::Shown, Field::Word, Field::Length, Field::Score];

    /// Appends the words, and then each of the [fields](Self::FIELDS) after a tab.
    #[inline]
    pub(crate) fn write_columns(&self, fields: &[Field], out: &mut Vec<u8>) {
        self.print(out);
        for field in fields {
            out.push(b'\t');
            match field {
                Field::Length => write_number(self.length(), out),
                Field::Score => write_number(self.score(), out),
                _ => self.print(out),
            }
        }
    }

    /// Appends an object of `word`, `length` and `variables`, and `score` if that is among `more`.
    pub(crate) fn write_json(&self, more: &[Field], out: &mut Vec<u8>) {
        out.extend(br#"{"word":"#);
        write_text(out, |out| self.print(out));
        out.extend(br#","length":"#);
        write_number(self.length(), out);
        if more.contains(&Field::Score) {
            out.extend(br#","score":"#);
            write_number(self.score(), out);
        }
        out.extend(br#","variables":{"#);
        for (name, value) in self.variables() {
            out.extend([b'"', name as u8, b'"', b':']);
            write_text(out, |out| self.tiles().print(&value, |_| false, out));
            out.push(b',');
        }
        out.pop_if(|last| *last == b',');
        out.extend(b"}}");
    }

    fn length(&self) -> usize {
        self.words().map(|found| found.shown().len()).sum()
    }

    fn score(&self) -> u64 {
        self.words().map(|found| u64::from(self.tiles().score(found.shown()))).sum()
    }
}
