//! How do results look on a terminal?

use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use itertools::Itertools;
use spellable::Sort;
use spellable::report::{Describe, Field, Group, Value};
use spellable::search::{Found, Results};
use unicode_width::UnicodeWidthStr;

use crate::output::{self, HEADING, MARKED, QUIET, counted, notice};
use crate::words::SearchArgs;

pub const INDENT: &str = "  ";
pub const GAP: usize = 2;
/// The lines of a screen that the command, the notices and the next prompt take.
const LINES_AROUND: usize = 4;

/// The columns of the terminal, and the lines of one screen that results may take.
pub fn room() -> (usize, usize) {
    let size = terminal_size::terminal_size();
    let (width, height) = size.map_or((80, 24), |(width, height)| (width.0, height.0));
    (width.into(), usize::from(height).saturating_sub(LINES_AROUND))
}

/// Prints results under headings: as a table if columns were asked for, or else in a grid.
pub fn print<S: Describe>(
    args: &SearchArgs,
    results: &Results,
    source: &S,
    one_screen: bool,
) -> Result<()> {
    let by_length = (results.search().query().sort == Sort::Length).then_some(Group::Length);
    let grouping = args.group.or(by_length);
    let groups = match grouping {
        Some(grouping) => grouping.split(results),
        None => results.iter().next().map(|_| results.iter().collect()).into_iter().collect(),
    };
    let (width, lines) = room();
    let mut lines_left = match one_screen && args.order.limit.is_none() {
        true => lines,
        false => usize::MAX,
    };

    let (mut out, mut printed) = (output::styled(), 0);
    for (place, group) in groups.iter().enumerate() {
        // A group takes half of what is left, so the longest words get most of the screen.
        let share = if place + 1 == groups.len() { lines_left } else { lines_left.div_ceil(2) };
        if share < 2 {
            break;
        }
        if let Some(grouping) = grouping {
            let heading = grouping.heading(&group[0]);
            writeln!(out, "{HEADING}{heading}{HEADING:#} {QUIET}({}){QUIET:#}", group.len())?;
        }
        if args.show.is_empty() {
            let (cells, lines) = grid(&mut out, results, group, source, width, share - 1)?;
            (printed, lines_left) = (printed + cells, lines_left - lines - 1);
        } else {
            let rows = &group[..group.len().min(share.max(3) - 2)];
            table(&mut out, &args.columns(&[]), results, rows, source)?;
            (printed, lines_left) =
                (printed + rows.len(), lines_left.saturating_sub(rows.len() + 2));
        }
    }
    out.flush()?;
    if printed < results.tally().found {
        notice(format_args!(
            "The first {printed} of {}; --all lists them all",
            counted(results.tally().found, "result")
        ));
    }
    Ok(())
}

/// Fills up to `most_lines` from left to right. A wide cell takes several columns. Gives the
/// number of results and of lines printed.
fn grid<S: Describe>(
    out: &mut impl Write,
    results: &Results,
    group: &[Found],
    source: &S,
    width: usize,
    most_lines: usize,
) -> Result<(usize, usize)> {
    let cell = |found: &Found| {
        let mut note = source.note(found).map_or(String::new(), |note| format!(" {note}"));
        // The value that they are sorted by, unless the note has it.
        let value = |field: Field| field.of(results.search(), source, found);
        match results.search().query().sort {
            Sort::Score if !S::COLUMNS.contains(&Field::Score) => {
                note += &format!(" {}", value(Field::Score)?)
            }
            Sort::Probability => note += &format!(" #{}", value(Field::Rank)?),
            _ => {}
        }
        let style = if found.rule().is_some() { MARKED } else { Style::new() };
        Ok((source.shown(found)?, note, style))
    };
    let cells: Vec<_> =
        group.iter().take(most_lines.saturating_mul(width)).map(cell).collect::<Result<_>>()?;
    let plain = cells
        .iter()
        .filter(|cell| cell.2.is_plain())
        .map(|(shown, note, _)| shown.width() + note.width());
    let column = plain.max().unwrap_or(0) + GAP;

    let (mut lines, mut used, mut padding) = (1, INDENT.len(), INDENT.len());
    for (place, (shown, note, style)) in cells.iter().enumerate() {
        let cell_width = shown.width() + note.width();
        if place > 0 && used + cell_width > width {
            writeln!(out)?;
            if lines == most_lines {
                return Ok((place, lines));
            }
            (lines, used, padding) = (lines + 1, INDENT.len(), INDENT.len());
        }
        write!(out, "{:padding$}{style}{shown}{style:#}{QUIET}{note}{QUIET:#}", "")?;
        padding = (cell_width + GAP).next_multiple_of(column) - cell_width;
        used += cell_width + padding;
    }
    writeln!(out)?;
    Ok((cells.len(), lines))
}

fn table(
    out: &mut impl Write,
    columns: &[Field],
    results: &Results,
    group: &[Found],
    source: &impl Describe,
) -> Result<()> {
    let fields = || [Field::Shown].into_iter().chain(columns.iter().copied());
    let mut rows = vec![fields().map(|field| field.to_string()).collect_vec()];
    for found in group {
        let cell = |field: Field| match field.of(results.search(), source, found)? {
            Value::Real(number) => Ok(format!("{number:.3e}")),
            value => Ok(value.to_string()),
        };
        rows.push(fields().map(cell).collect::<Result<_>>()?);
    }
    aligned(out, &rows, |row| if row == 0 { QUIET } else { Style::new() })
}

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
