//! Prints a design as text: what to paint, how to lay out each target, and what is left out.
//!
//! In a pipe the blocks come first, one a line, and the rest is comments. So the saved output is
//! both a plan to paint from and a file for `blocks -f`.

use std::io::Write;

use anstream::StripStream;
use anstyle::Style;
use anyhow::Result;
use itertools::Itertools;
use spellable::design::{Design, PaintedBlock};

use crate::output::{self, HEADING, QUIET};
use crate::screen::aligned;

/// The cards, and the targets left out, that a terminal is shown unasked.
const SCREENFUL: usize = 50;

pub fn print(design: &Design, all: bool) -> Result<()> {
    if output::is_terminal() {
        let mut out = output::styled();
        write_plan(&mut out, design, if all { usize::MAX } else { SCREENFUL })?;
        return Ok(out.flush()?);
    }
    let (mut plan, mut file) = (Vec::new(), Vec::new());
    write_plan(&mut StripStream::new(&mut plan), design, usize::MAX)?;
    design.painted().iter().try_for_each(|block| writeln!(file, "{}", block.text))?;
    for line in plan.split_inclusive(|&byte| byte == b'\n') {
        file.extend_from_slice(b"# ");
        file.extend_from_slice(line);
    }
    Ok(output::print(&file)?)
}

fn write_plan(out: &mut impl Write, design: &Design, most: usize) -> Result<()> {
    writeln!(out, "{HEADING}Paint{HEADING:#}")?;
    let rows = (1..).zip(design.painted()).map(painting_row).collect_vec();
    aligned(out, &rows, |_| Style::new())?;

    let spelled = design.progress().spelled;
    if spelled > 0 {
        writeln!(out, "{HEADING}Lay out{HEADING:#} {QUIET}(block:face){QUIET:#}")?;
    }
    let cards =
        design.cards().take(most).map(|(text, layout)| vec![text.into(), layout.to_string()]);
    aligned(out, &cards.collect_vec(), |_| Style::new())?;
    write_rest(out, spelled, most)?;

    if !design.left_out().is_empty() {
        writeln!(out, "{HEADING}Left out{HEADING:#}")?;
    }
    for (place, text) in design.left_out().iter().enumerate().take(most) {
        let reason = design.why_left_out(place);
        writeln!(out, "  {text}: {QUIET}{}{QUIET:#}", reason.unwrap_or_default())?;
    }
    write_rest(out, design.left_out().len(), most)
}

fn painting_row((number, block): (usize, &PaintedBlock)) -> Vec<String> {
    let kept = (!block.kept.is_empty()).then(|| format!("has {}", block.kept.join(" ")));
    let free = (block.free > 0).then(|| format!("{} free", block.free));
    vec![number.to_string(), block.paint.join(" "), kept.into_iter().chain(free).join(", ")]
}

fn write_rest(out: &mut impl Write, count: usize, most: usize) -> Result<()> {
    if count > most {
        writeln!(out, "  {QUIET}and {} more; --all lists them{QUIET:#}", count - most)?;
    }
    Ok(())
}
