//! Words under their headings: as a table if columns were asked for, or else in a grid.

use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use itertools::Itertools;
use spellable::report::Field;
use spellable::request::{Cursor, Label, Record};
use unicode_width::UnicodeWidthStr;

use super::Room;
use super::table::{GAP, INDENT, aligned};
use crate::output::{self, HEADING, MARKED, QUIET, notice};

pub fn print(cursor: &mut Cursor, Room { width, lines: mut lines_left }: Room) -> Result<()> {
    let (sections, columns) = (cursor.sections(), cursor.columns().to_vec());
    let (mut out, mut printed) = (output::styled(), 0);
    // Respellings come last, but whoever asked for them wants to see some.
    let reserved = if sections.iter().any(|section| section.loose) { lines_left / 2 } else { 0 };
    for (place, section) in sections.iter().enumerate() {
        // A section takes half of what is left, so the longest words get most of the screen.
        let is_last = place + 1 == sections.len();
        let share =
            if is_last { lines_left } else { lines_left.saturating_sub(reserved).div_ceil(2) };
        if share < 2 {
            cursor.nth(section.len - 1);
            continue;
        }
        if let Some(heading) = &section.heading {
            writeln!(out, "{HEADING}{heading}{HEADING:#} {QUIET}({}){QUIET:#}", section.len)?;
        }
        let (results, lines) = if columns.is_empty() {
            let records = cursor.peek(section.len.min(share.saturating_mul(width)))?;
            grid(&mut out, records, width, share - 1)?
        } else {
            let records = cursor.peek(section.len.min(share.max(3) - 2))?;
            table(&mut out, &columns, records)?;
            (records.len(), records.len() + 1)
        };
        (printed, lines_left) = (printed + results, lines_left.saturating_sub(lines + 1));
        cursor.nth(section.len - 1);
    }
    out.flush()?;
    match sections.iter().map(|section| section.len).sum() {
        0 => notice("No words."),
        total if printed < total => {
            notice(format_args!("The first {printed} of {total} results; --all lists them all"));
        }
        _ => {}
    }
    Ok(())
}

/// Fills up to `most_lines` from left to right. A wide cell takes several columns. Gives the
/// number of results and of lines printed.
fn grid(
    out: &mut impl Write,
    records: &[Record],
    width: usize,
    most_lines: usize,
) -> Result<(usize, usize)> {
    let labels: Vec<_> = records.iter().map(|record| record.label()).try_collect()?;
    let width_of =
        |label: &Label| label.shown.width() + label.note.as_ref().map_or(0, |it| 1 + it.width());
    let column = labels.iter().filter(|label| !label.loose).map(width_of).max().unwrap_or(0) + GAP;

    let (mut lines, mut used, mut padding) = (1, INDENT.len(), INDENT.len());
    for (place, label) in labels.iter().enumerate() {
        let cell_width = width_of(label);
        if place > 0 && used + cell_width > width {
            writeln!(out)?;
            if lines == most_lines {
                return Ok((place, lines));
            }
            (lines, used, padding) = (lines + 1, INDENT.len(), INDENT.len());
        }
        let style = if label.loose { MARKED } else { Style::new() };
        write!(out, "{:padding$}{style}{}{style:#}", "", label.shown)?;
        if let Some(note) = &label.note {
            write!(out, " {QUIET}{note}{QUIET:#}")?;
        }
        padding = (cell_width + GAP).next_multiple_of(column) - cell_width;
        used += cell_width + padding;
    }
    writeln!(out)?;
    Ok((labels.len(), lines))
}

fn table(out: &mut impl Write, columns: &[Field], records: &[Record]) -> Result<()> {
    let header = [Field::Shown].iter().chain(columns).map(Field::to_string).collect();
    let cells = records.iter().map(|record| record.cells());
    let rows: Vec<_> = [Ok(header)].into_iter().chain(cells).try_collect()?;
    aligned(out, &rows, |row| if row == 0 { QUIET } else { Style::new() })
}
