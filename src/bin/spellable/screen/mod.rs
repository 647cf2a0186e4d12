//! Shows an answer to a person at a terminal, in the way that suits its shape.

mod layouts;
mod phrases;
mod table;
mod words;

use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use itertools::Itertools;
use spellable::request::{Record, Shape};

pub use self::table::aligned;
use crate::output::{self, BAD, GOOD, notice};
use crate::progress::Watched;

/// The lines of a screen that the command, the notices and the next prompt take.
const LINES_AROUND: usize = 5;

/// The columns and the lines that results may take.
#[derive(Clone, Copy)]
struct Room {
    width: usize,
    lines: usize,
}

pub fn print(job: &mut Watched, one_screen: bool) -> Result<()> {
    let size = terminal_size::terminal_size();
    let (width, height) = size.map_or((80, 24), |(width, height)| (width.0, height.0));
    let lines = usize::from(height).saturating_sub(LINES_AROUND).max(2);
    let room = Room { width: width.into(), lines: if one_screen { lines } else { usize::MAX } };
    job.cursor.reading().into_iter().for_each(notice);
    match job.cursor.shape() {
        Shape::Words => words::print(job.prepare()?, room),
        Shape::Phrases => phrases::print(job, room),
        Shape::Layouts => layouts::print(&mut job.cursor),
        Shape::Table => {
            let records: Vec<_> = job.cursor.by_ref().collect::<Result<_, _>>()?;
            let rows: Vec<_> = records.iter().map(|record| record.cells()).try_collect()?;
            let mut out = output::styled();
            aligned(&mut out, &rows, |row| style_of(&records[row]))?;
            Ok(out.flush()?)
        }
        _ => {
            let mut out = output::styled();
            while let Some(record) = job.next(|| Ok(out.flush()?))? {
                let style = style_of(&record);
                writeln!(out, "{style}{}{style:#}", record.cells()?.join("\t"))?;
            }
            Ok(out.flush()?)
        }
    }
}

fn style_of(record: &Record) -> Style {
    record.verdict().map_or(Style::new(), |is_good| if is_good { GOOD } else { BAD })
}
