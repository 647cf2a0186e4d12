//! `spellable blocks`: the request, and the picture that the program can save of its results.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use spellable::report::Picture;
use spellable::request::{BlocksRequest, Cursor, Job, Shape};

use super::job::{self, JobArgs, fits_screen};
use crate::output::notice;
use crate::{Outcome, picture};

/// The rows of a picture when no limit is given, and the most that it may have.
const USUAL_ROWS: usize = 24;
const MOST_ROWS: usize = 10_000;

#[derive(clap::Args)]
#[command(before_help = "Example: spellable blocks NHLWM OI EPVSdA LEH --sounds")]
#[command(mut_arg("input", |arg| arg.required_unless_present("file")))]
#[command(mut_arg("file", |arg| super::or_dash(arg, "standard input").short('f')))]
#[command(mut_arg("spell", |arg| arg.allow_hyphen_values(true)))]
pub struct Args {
    /// Draw the blocks as they should stand: for each text, or for the first results
    #[arg(long, value_name = "FILE", value_parser = picture::path(), help_heading = "Output")]
    #[arg(conflicts_with = "arrangements")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    job: JobArgs<BlocksRequest>,
}

impl Args {
    pub fn run(mut self) -> Result<Outcome> {
        if self.job.typed.take_dash() {
            self.job.typed.add_file("file", "-");
        }
        let (mut request, session) = self.job.prepare()?;
        let (mut cursor, limit) = (request.run(&session)?, request.listing.order.limit);
        match &self.svg {
            Some(path) if std::mem::take(&mut request.listing.order.count) => {
                draw(&mut request.run(&session)?, limit, path)?;
            }
            Some(path) => draw(&mut cursor, limit, path)?,
            None => {}
        }
        job::print(cursor, self.job.json, fits_screen(&request.listing))
    }
}

fn draw(cursor: &mut Cursor, limit: Option<usize>, path: &Path) -> Result<()> {
    let wanted = limit.or((cursor.shape() == Shape::Layouts).then_some(usize::MAX));
    let rows = wanted.map_or(USUAL_ROWS, |wanted| wanted.min(MOST_ROWS));
    let records = cursor.peek(rows + 1)?;
    if records.len() > rows {
        ensure!(wanted.is_none(), "a picture holds at most {MOST_ROWS} rows; draw fewer");
        notice(format_args!("The picture has the first {rows} results; --limit draws more"));
    }
    let (mut picture, mut is_empty) = (Picture::new(), true);
    for record in records.iter().take(rows) {
        if let Some(drawing) = record.drawing()? {
            drawing.add_to(&mut picture);
            is_empty = false;
        }
    }
    if is_empty {
        notice(format_args!("There is nothing to draw, so {} was not written", path.display()));
        return Ok(());
    }
    picture::save(path, &picture.to_svg())
}
