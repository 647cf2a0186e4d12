//! Keeps a person in touch with a long job: shows how it stands, and lets Ctrl-C end it.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use spellable::request::{Cursor, Record, Status, Step};

use crate::interrupt;
use crate::output::with_flags;

/// A job that is quicker than this is left alone.
const LONG: Duration = Duration::from_millis(20);
/// How long a job may give nothing before its progress is shown.
const SILENCE: Duration = Duration::from_millis(700);
const BAR_STEPS: f64 = 1000.0;

/// A cursor that is being watched.
pub struct Watched {
    pub cursor: Cursor,
    start: Instant,
    last_result: Instant,
    bar: Option<ProgressBar>,
}

impl Watched {
    pub fn new(cursor: Cursor) -> Self {
        let start = Instant::now();
        Self { cursor, start, last_result: start, bar: None }
    }

    /// Call this after each piece of work, before printing what it gave.
    pub fn after_work(&mut self, has_result: bool) {
        let now = Instant::now();
        if now - self.start > LONG {
            interrupt::watch();
        }
        if interrupt::has_come() {
            self.cursor.stop();
        }
        if has_result {
            (self.last_result, self.bar) = (now, None);
        } else if now - self.last_result > SILENCE {
            let Status { message, done, .. } = self.cursor.status();
            let bar = self.bar.get_or_insert_with(|| new_bar(done.is_some()));
            bar.set_position((done.unwrap_or(0.0) * BAR_STEPS) as u64);
            bar.set_message(with_flags(&message) + "; Ctrl-C keeps what is found");
        }
    }

    /// Waits until the first record is ready, or there is none.
    pub fn prepare(&mut self) -> Result<&mut Cursor> {
        loop {
            let is_ready = self.cursor.look_ahead();
            self.after_work(is_ready != Ok(false));
            if is_ready? {
                return Ok(&mut self.cursor);
            }
        }
    }

    /// The next record, however long it takes. `idle` is called while there is none.
    pub fn next(&mut self, mut idle: impl FnMut() -> Result<()>) -> Result<Option<Record>> {
        loop {
            let step = self.cursor.step();
            self.after_work(!matches!(step, Ok(Step::Working)));
            match step? {
                Step::Record(record) => return Ok(Some(record)),
                Step::Finished => return Ok(None),
                Step::Working => idle()?,
            }
        }
    }
}

/// It is drawn only if standard error is a terminal.
fn new_bar(has_end: bool) -> ProgressBar {
    let template = match has_end {
        true => "{bar:20} {eta} left  {wide_msg}",
        false => "{spinner} {wide_msg}",
    };
    let style = ProgressStyle::with_template(template).expect("the template is fixed");
    ProgressBar::new(BAR_STEPS as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
