//! Phrases as they are found, as many to a line as fit.

use std::io::Write;

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::Room;
use super::table::{GAP, INDENT};
use crate::output::{self, notice};
use crate::progress::Watched;

pub fn print(job: &mut Watched, Room { width, lines: mut lines_left }: Room) -> Result<()> {
    let has_columns = !job.cursor.columns().is_empty();
    let (mut out, mut line, mut printed) = (output::styled(), String::new(), 0);
    // Only whole lines are printed, so that a progress bar has one of its own.
    while let Some(record) = job.next(|| Ok(out.flush()?))? {
        let cell = record.cells()?.join(&" ".repeat(GAP));
        if !line.is_empty() && (has_columns || line.width() + 2 * GAP + cell.width() > width) {
            writeln!(out, "{}", std::mem::take(&mut line))?;
            lines_left -= 1;
        }
        if lines_left == 0 {
            out.flush()?;
            notice(format_args!(
                "The first {printed}; --all lists them all, and --count counts them"
            ));
            return Ok(());
        }
        // Twice the usual gap, since the words of a phrase have spaces between them too.
        line += &if line.is_empty() { INDENT.into() } else { " ".repeat(2 * GAP) };
        line += &cell;
        printed += 1;
    }
    match printed {
        0 => notice("Nothing found."),
        _ => writeln!(out, "{line}")?,
    }
    Ok(out.flush()?)
}
