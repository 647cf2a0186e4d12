//! `spellable sequence`

use std::io::Write;

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde_json::json;
use spellable::Sequence;

use crate::Outcome;
use crate::options::whole_number;
use crate::output::{self, json_line};

/// Twelve whole rows of the triangle.
const USUAL_TERMS: u64 = 78;

#[derive(clap::Args)]
#[command(before_help = "Example: spellable sequence A113172 --terms 10")]
#[command(group(clap::ArgGroup::new("which").args(["id", "triangle"]).multiple(true)))]
pub struct Args {
    /// The OEIS id. Without one, the sequences are listed
    id: Option<Sequence>,
    /// How many terms to print [default: 78]
    #[arg(long, value_name = "N", requires = "which", value_parser = whole_number)]
    #[arg(allow_negative_numbers = true)]
    terms: Option<u64>,
    /// The first n [default: the sequence's offset]
    #[arg(long, value_name = "N", requires = "id", value_parser = whole_number)]
    #[arg(allow_negative_numbers = true)]
    from: Option<u64>,
    /// Print A123315 as a triangle, one row a line
    #[arg(long, conflicts_with = "from")]
    triangle: bool,
    /// How many rows of the triangle to print
    #[arg(long, value_name = "N", requires = "triangle", conflicts_with = "terms")]
    rows: Option<u32>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let mut out = output::plain();
        match self.id {
            _ if self.triangle => self.print_triangle(&mut out)?,
            Some(sequence) => self.print_terms(sequence, &mut out)?,
            None => self.list(&mut out)?,
        }
        out.flush()?;
        Ok(Outcome::Found)
    }

    fn list(&self, out: &mut impl Write) -> Result<()> {
        // With tabs, the longest line would not fit in 80 columns.
        let gap = if output::is_terminal() { "  " } else { "\t" };
        for sequence in Sequence::ALL {
            let (id, offset, definition) =
                (sequence.id(), sequence.offset(), sequence.definition());
            match self.json {
                true => {
                    json_line(out, &json!({"id": id, "offset": offset, "definition": definition}))?
                }
                false => writeln!(out, "{id}{gap}{offset}{gap}{definition}")?,
            }
        }
        Ok(())
    }

    fn print_terms(&self, sequence: Sequence, out: &mut impl Write) -> Result<()> {
        let from = self.from.unwrap_or(sequence.offset());
        let terms = sequence.terms_from(from)?;
        ensure!(
            from.checked_add(self.terms.unwrap_or(0).saturating_sub(1)).is_some(),
            "n ends at {}; ask for fewer --terms",
            u64::MAX
        );
        for (_, term) in (0..self.terms.unwrap_or(USUAL_TERMS)).zip(terms) {
            match self.json {
                true => json_line(out, &term)?,
                false => writeln!(out, "{term}")?,
            }
        }
        Ok(())
    }

    fn print_triangle(&self, out: &mut impl Write) -> Result<()> {
        let triangle = Sequence::Pascrabble;
        ensure!(self.id.is_none_or(|id| id == triangle), "only {triangle} is a triangle");
        let in_rows = self.rows.map(|rows| u64::from(rows) * (u64::from(rows) + 1) / 2);
        let mut left = in_rows.or(self.terms).unwrap_or(USUAL_TERMS);
        for (number, row) in (1u64..).zip(Sequence::pascrabble_rows()) {
            let row = &row[..left.min(number) as usize];
            match (row.is_empty(), self.json) {
                (true, _) => break,
                (false, true) => json_line(out, &json!({"row": number, "values": row}))?,
                (false, false) => writeln!(out, "{}", row.iter().format(" "))?,
            }
            left -= row.len() as u64;
        }
        Ok(())
    }
}
