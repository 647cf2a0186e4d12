//! What every command that runs a request does: fill it, run it, and print its answer.

use anyhow::Result;
use clap::Args;
use spellable::request::{Batch, Cursor, Form, Job, Listing, RequestError, Session, Shape};

use crate::arguments::Typed;
use crate::options::{DictionaryArgs, ThreadArgs};
use crate::output::{self, notice};
use crate::progress::Watched;
use crate::{Outcome, batch, interrupt, screen};

#[derive(Args)]
pub struct JobArgs<J: Job> {
    #[command(flatten)]
    pub typed: Typed<J>,
    /// Print JSON Lines
    #[arg(long, help_heading = "Output")]
    pub json: bool,
    #[command(flatten, next_help_heading = "Output")]
    pub threads: ThreadArgs,
    #[command(flatten)]
    pub dictionary: DictionaryArgs,
}

impl<J: Job> JobArgs<J> {
    pub fn prepare(&self) -> Result<(J, Session)> {
        self.threads.apply()?;
        let session = self.dictionary.session()?;
        let job = self.typed.fill(|path| self.dictionary.beside(session.dictionary()?, path))?;
        Ok((job, session))
    }

    /// Runs the job. `one_screen` may first suit it to a terminal, and says whether that is to get
    /// no more than one screen.
    pub fn run(&self, one_screen: impl FnOnce(&mut J) -> bool) -> Result<Outcome> {
        let (mut job, session) = self.prepare()?;
        let one_screen = one_screen(&mut job);
        print(job.run(&session)?, self.json, one_screen)
    }

    /// Answers each line of standard input if the input is `-`, or else runs the job once.
    pub fn run_or_batch(
        mut self,
        one_screen: impl FnOnce(&mut J) -> bool,
        batch: impl FnOnce(&J, &Session) -> Result<Batch, RequestError>,
    ) -> Result<Outcome> {
        if !self.typed.take_dash() {
            return self.run(one_screen);
        }
        self.dictionary.list.runs_long = true;
        let (job, session) = self.prepare()?;
        batch::run(&batch(&job, &session)?, self.threads.count(), self.json)
    }
}

/// A list keeps to one screen, unless more or fewer results were asked for.
pub fn fits_screen(listing: &Listing) -> bool {
    !listing.all && listing.order.limit.is_none()
}

/// Prints an answer and its notices: for a person on a terminal, and otherwise as lines.
pub fn print(cursor: Cursor, json: bool, one_screen: bool) -> Result<Outcome> {
    // A verdict means little without what it was checked against, so that comes first.
    let comes_first = matches!(cursor.shape(), Shape::Table | Shape::Lines);
    let first = if comes_first { cursor.notices() } else { Vec::new() };
    first.iter().for_each(|it| notice(&it.message));
    let mut job = Watched::new(cursor);
    if output::is_terminal() && !json && job.cursor.shape() != Shape::Count {
        screen::print(&mut job, one_screen)?;
    } else {
        let (form, mut lines) = (if json { Form::Json } else { Form::Columns }, Vec::new());
        loop {
            let has_more = job.cursor.write(form, &mut lines);
            job.after_work(!lines.is_empty() || has_more != Ok(true));
            output::print(&lines)?;
            lines.clear();
            if !has_more? || output::is_closed() {
                break;
            }
        }
    }
    if !output::is_closed() {
        job.cursor
            .notices()
            .iter()
            .filter(|it| !first.contains(it))
            .for_each(|it| notice(&it.message));
    }
    Ok(if interrupt::has_come() { Outcome::Interrupted } else { job.cursor.is_success().into() })
}
