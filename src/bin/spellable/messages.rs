//! How is the layout of a text, or the reason that it has none, printed?

use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use itertools::Itertools;
use spellable::report::{Message, one_line};
use spellable::search::blocks::{Layout, Placed};

use crate::output::{self, BAD, GOOD, HEADING, QUIET, json_line};
use crate::screen;

/// Blocks in one row of the screen.
const ROW: usize = 14;

pub fn print(messages: &[Message], json: bool) -> Result<()> {
    let (mut out, for_people) = (output::styled(), output::is_terminal());
    for message in messages {
        let text = one_line(&message.text);
        match &message.layout {
            _ if json => json_line(&mut out, message)?,
            Ok(layout) if for_people => {
                writeln!(out, "{GOOD}{text}{GOOD:#}")?;
                show_layout(&mut out, layout)?;
            }
            Ok(layout) => writeln!(out, "{text}\tyes\t{layout}\t{}", left_over(layout, " "))?,
            Err(shortfall) if for_people => {
                writeln!(out, "{BAD}{text}{BAD:#} cannot be spelled: {}.", shortfall.reason)?;
                writeln!(out, "  To spell it, paint {}.", shortfall.missing.iter().join(", "))?;
            }
            Err(shortfall) => {
                writeln!(
                    out,
                    "{text}\tno\t{}\t{}",
                    shortfall.reason,
                    shortfall.missing.iter().join(", ")
                )?;
            }
        }
    }
    Ok(out.flush()?)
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
        screen::aligned(
            out,
            &[faces, numbers],
            |line| if line == 0 { HEADING } else { Style::new() },
        )?;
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
    if layout.left_over().next().is_some() {
        writeln!(out, "  {QUIET}Left over: {}{QUIET:#}", left_over(layout, ", "))?;
    }
    Ok(())
}

fn left_over(layout: &Layout, separator: &str) -> String {
    layout.left_over().map(|block| block + 1).join(separator)
}
