//! The job `sequence`: the terms of a Scrabble sequence, or the list of those sequences.

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::cursor::{Cursor, Shape};
use super::listed::{Listed, all_of};
use super::message::{Result, ensure};
use super::options::Present;
use super::record::{Row, Written, write_json};
use super::session::{Job, Session};
use crate::puzzles::{Sequence, Term};
use crate::report::json::write_number;

/// Twelve whole rows of the triangle.
const USUAL_TERMS: u64 = 78;

options! {
    /// Asks for the terms of a Scrabble sequence of the OEIS.
    pub struct SequenceRequest {
        /// The OEIS id. Without one, the sequences are listed
        pub input: Option<Sequence> = "ID",
        /// How many terms to give [default: 78]
        pub terms: Option<u64> = "N",
        /// The first n [default: the sequence's offset]
        pub from: Option<u64> = "N",
        /// Give A123315 as a triangle, one row a line
        pub triangle: bool,
        /// How many rows of the triangle to give
        pub rows: Option<u32> = "N",
    }
}

impl Job for SequenceRequest {
    const NAME: &str = "sequence";
    const HELP: &str = "A Scrabble sequence of the OEIS, as b-file lines: n, then its term";

    fn run(&self, _: &Session) -> Result<Cursor> {
        let present = Present::of(self);
        present.need("triangle", |name| name == "rows")?;
        present.excludes("triangle", &["from"])?;
        present.excludes("rows", &["terms"])?;
        match self.input {
            _ if self.triangle => self.triangle(),
            Some(sequence) => self.terms(sequence),
            None => {
                let problem = "name the sequence, such as A113172";
                ensure(self.terms.or(self.from).is_none(), "input", problem)?;
                Ok(all_of(Shape::Table, Sequence::ALL.map(describe).into_iter().try_collect()?))
            }
        }
    }
}

impl SequenceRequest {
    fn terms(&self, sequence: Sequence) -> Result<Cursor> {
        let from = self.from.unwrap_or(sequence.offset());
        let terms = sequence.terms_from(from)?;
        let last = from.checked_add(self.terms.unwrap_or(0).saturating_sub(1));
        let problem = format!("n ends at {}; ask for fewer `terms`", u64::MAX);
        ensure(last.is_some(), "terms", problem)?;
        let terms = (0..self.terms.unwrap_or(USUAL_TERMS)).zip(terms).map(|(_, term)| Ok(term));
        Ok(Listed::new(Shape::Lines, terms).success(true).cursor())
    }

    fn triangle(&self) -> Result<Cursor> {
        let triangle = Sequence::Pascrabble;
        let is_triangle = self.input.is_none_or(|id| id == triangle);
        ensure(is_triangle, "triangle", format_args!("only {triangle} is a triangle"))?;
        let in_rows = self.rows.map(|rows| u64::from(rows) * (u64::from(rows) + 1) / 2);
        let mut left = in_rows.or(self.terms).unwrap_or(USUAL_TERMS);
        let rows = (1u64..).zip(Sequence::pascrabble_rows()).map_while(move |(row, mut values)| {
            values.truncate(left.min(row) as usize);
            left -= values.len() as u64;
            (!values.is_empty()).then_some(Ok(TriangleRow { row, values }))
        });
        Ok(Listed::new(Shape::Lines, rows).success(true).cursor())
    }
}

fn describe(sequence: Sequence) -> Result<Written> {
    let (id, offset, definition) = (sequence.id(), sequence.offset(), sequence.definition());
    let json = json!({"id": id, "offset": offset, "definition": definition});
    Written::new(&json, format_args!("{id}\t{offset}\t{definition}"))
}

impl Row for Term {
    fn write_json(&self, out: &mut Vec<u8>) -> Result<()> {
        write_json(self, out)
    }

    fn write_line(&self, out: &mut Vec<u8>) -> Result<()> {
        write_number(self.n, out);
        out.push(b' ');
        write_number(self.value, out);
        Ok(())
    }
}

#[derive(Serialize)]
struct TriangleRow {
    row: u64,
    values: Vec<u32>,
}

impl Row for TriangleRow {
    fn write_json(&self, out: &mut Vec<u8>) -> Result<()> {
        write_json(self, out)
    }

    fn write_line(&self, out: &mut Vec<u8>) -> Result<()> {
        for (place, &value) in self.values.iter().enumerate() {
            out.extend((place > 0).then_some(b' '));
            write_number(value, out);
        }
        Ok(())
    }
}
