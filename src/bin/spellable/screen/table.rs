//! Lines up rows of cells in columns.

use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

pub const INDENT: &str = "  ";
pub const GAP: usize = 2;

/// Prints rows of cells in columns, each row in its own style.
pub fn aligned(
    out: &mut impl Write,
    rows: &[Vec<String>],
    style_of: impl Fn(usize) -> Style,
) -> Result<()> {
    let widest = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max()
    };
    let widths = (0..).map_while(widest).collect_vec();
    for (place, row) in rows.iter().enumerate() {
        let padded = |(cell, width): (&String, &usize)| {
            cell.clone() + &" ".repeat(width + GAP - cell.width())
        };
        let (line, style) = (row.iter().zip(&widths).map(padded).join(""), style_of(place));
        writeln!(out, "{INDENT}{style}{}{style:#}", line.trim_end())?;
    }
    Ok(())
}
