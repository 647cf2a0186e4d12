//! Texts with their blocks laid out under them, or the reason that they cannot be.

use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use itertools::Itertools;
use spellable::request::{Cursor, Drawing};
use spellable::search::blocks::{Layout, Placed, Respelling};

use super::table::aligned;
use crate::output::{self, BAD, GOOD, HEADING, QUIET, notice};

/// Blocks in one row of the screen.
const ROW: usize = 14;

pub fn print(cursor: &mut Cursor) -> Result<()> {
    let (mut out, mut texts, mut spelled) = (output::styled(), 0, 0);
    for record in cursor {
        let record = record?;
        texts += 1;
        match (record.drawing()?, &record.cells()?[..]) {
            (Some(Drawing::Blocks(layout, _)), [text, ..]) => {
                writeln!(out, "{GOOD}{text}{GOOD:#}")?;
                show_layout(&mut out, &layout)?;
                spelled += 1;
            }
            (_, [text, _, reason, remedy]) => {
                writeln!(out, "{BAD}{text}{BAD:#} cannot be spelled: {reason}.")?;
                writeln!(out, "  It needs {remedy}.")?;
            }
            (_, cells) => writeln!(out, "{}", cells.join("\t"))?,
        }
    }
    out.flush()?;
    if texts > 1 {
        notice(format_args!("{spelled} of {texts} can be spelled"));
    }
    Ok(())
}

/// The faces over the numbers of their blocks, and what to do with those that need more.
fn show_layout(out: &mut impl Write, layout: &Layout) -> Result<()> {
    for row in layout.placed.chunks(ROW) {
        let line = |label: &str, cell: fn(&Placed) -> String| {
            let cells = row
                .iter()
                .flat_map(|placed| [Some(cell(placed)), placed.space_after.then(String::new)]);
            [label.into()].into_iter().chain(cells.flatten()).collect_vec()
        };
        let faces =
            line("", |placed| if placed.face.is_empty() { "-" } else { placed.face }.into());
        let numbers = line("block", |placed| (placed.block + 1).to_string());
        aligned(out, &[faces, numbers], |line| if line == 0 { HEADING } else { Style::new() })?;
    }
    for Placed { block, face, painted, degrees, wild, .. } in &layout.placed {
        let turn = match degrees {
            90 => "a quarter clockwise",
            270 => "a quarter anticlockwise",
            _ => "upside down",
        };
        if *degrees != 0 {
            writeln!(out, "  Turn block {} {turn}: its {painted} reads as {face}.", block + 1)?;
        } else if *wild {
            writeln!(out, "  Block {} shows its wild face for {face}.", block + 1)?;
        }
    }
    for Respelling { word, shown, change, .. } in &layout.respelled {
        writeln!(out, "  {shown} stands for {word}: {change}.")?;
    }
    if layout.left_over().next().is_some() {
        writeln!(
            out,
            "  {QUIET}Left over: {}{QUIET:#}",
            layout.left_over().map(|block| block + 1).format(", ")
        )?;
    }
    Ok(())
}
