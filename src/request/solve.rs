//! The job `solve`: the rows of words that solve an equation.

use std::ops::ControlFlow;

use super::cursor::{CHUNK_SIZE, Cursor, Form, Rows, Shape, Status, Step};
use super::listing::Listing;
use super::message::{Notice, Result, ensure};
use super::phrases::{PhraseRow, Pieces};
use super::record::{Record, Written};
use super::session::{Job, Session};
use super::words::{hidden, worth_telling};
use crate::report::Field;
use crate::search::equation::{Equation, Solution, Solutions};
use crate::search::phrase::Progress;
use crate::search::{Query, Sort};
use crate::tiles::Tile;

/// A few milliseconds, in the units of [`Solutions::run_for`].
const WORK_AT_A_TIME: u64 = 500_000;

options! {
    /// Asks for the rows of words that solve an equation.
    pub struct SolveRequest {
        /// Forms parted by ; in which capitals are variables, as in 'AB;BA;|A|=2'
        pub input: Option<String> = "EQUATION",
        /// Which results are listed, and how. The filters apply to each word
        pub listing: Listing,
    }
}

impl Job for SolveRequest {
    const NAME: &str = "solve";
    const HELP: &str = "Words that solve an equation, such as AB;BA";

    fn run(&self, session: &Session) -> Result<Cursor> {
        let listing = &self.listing;
        ensure(listing.group.is_none(), "group", "rows are not grouped; leave out `group`")?;
        for field in &listing.show {
            let problem = format!("rows of words have no {field}; they have length and score");
            ensure(Solution::FIELDS.contains(field), "show", problem)?;
        }
        let dictionary = session.words(&listing.tiles)?;
        let equation =
            Equation::parse(self.input.as_deref().unwrap_or_default(), dictionary.tiles())?;
        let mut query =
            listing.query(&dictionary, Query { sort: Sort::Common, ..Query::default() })?;
        if listing.order.count {
            query.sort = Sort::None;
        }
        let mut solutions = Solutions::new(&dictionary, &query, equation)?;
        if listing.order.count {
            solutions.count_for(0)?;
            return Ok(Cursor::new(Count { solutions, count: None }));
        }
        Ok(Cursor::new(Solved { solutions, columns: listing.columns(&[]) }))
    }
}

struct Solved {
    solutions: Solutions,
    columns: Vec<Field>,
}

impl Rows for Solved {
    fn shape(&self) -> Shape {
        Shape::Phrases
    }

    fn step(&mut self) -> Result<Step> {
        let mut row = None;
        let progress = self.solutions.run_for(WORK_AT_A_TIME, |solution| {
            let mut written = Written { json: Vec::new(), line: Vec::new(), verdict: None };
            solution.write_json(&self.columns, &mut written.json);
            solution.write_columns(&self.columns, &mut written.line);
            let tiles = |word: &[Tile]| word.iter().map(|&tile| (tile, false)).collect();
            let words = solution.words().map(|found| tiles(found.shown())).collect();
            row =
                Some(PhraseRow { written, pieces: Pieces::Tiles(solution.tiles().clone(), words) });
            ControlFlow::Break(())
        })?;
        Ok(match (row, progress) {
            (Some(row), _) => Step::Record(Record::new(row)),
            (None, Progress::Paused) => Step::Working,
            (None, Progress::Finished) => Step::Finished,
        })
    }

    fn write(&mut self, form: Form, out: &mut Vec<u8>) -> Result<(u64, bool)> {
        let (end, mut written) = (out.len() + CHUNK_SIZE, 0);
        let progress = self.solutions.run_for(WORK_AT_A_TIME, |solution| {
            match form {
                Form::Json => solution.write_json(&self.columns, out),
                Form::Columns => solution.write_columns(&self.columns, out),
                Form::Shown => solution.write_columns(&[], out),
            }
            out.push(b'\n');
            written += 1;
            if out.len() < end { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok((written, progress == Progress::Paused))
    }

    fn stop(&mut self) -> bool {
        self.solutions.stop().is_ok()
    }

    fn columns(&self) -> &[Field] {
        &self.columns
    }

    fn status(&self) -> Option<Status> {
        Some(status(&self.solutions))
    }

    fn notices(&self, _found: u64) -> Vec<Notice> {
        notices(&self.solutions)
    }
}

/// The one result of a request for the number of rows.
struct Count {
    solutions: Solutions,
    /// Once it has been given.
    count: Option<usize>,
}

impl Rows for Count {
    fn shape(&self) -> Shape {
        Shape::Count
    }

    fn step(&mut self) -> Result<Step> {
        if self.count.is_some() {
            return Ok(Step::Finished);
        }
        self.count = self.solutions.count_for(WORK_AT_A_TIME)?;
        let Some(count) = self.count else { return Ok(Step::Working) };
        Ok(Step::Record(Record::new(Written::new(&count, count)?)))
    }

    fn status(&self) -> Option<Status> {
        Some(status(&self.solutions))
    }

    fn notices(&self, _found: u64) -> Vec<Notice> {
        notices(&self.solutions)
    }

    fn is_success(&self, _found: u64) -> bool {
        self.count > Some(0)
    }
}

fn status(solutions: &Solutions) -> Status {
    let message = "Solving; lengths such as |A|=3 shorten the search".into();
    Status { message, done: solutions.share_done() }
}

fn notices(solutions: &Solutions) -> Vec<Notice> {
    let tally = solutions.tally();
    let mut notices = hidden(worth_telling(tally, solutions.dictionary().embedded));
    if tally.found == 0 && solutions.has_breaks() {
        let message = "A space fits only an entry that the list spells with one. Part separate \
                       words with ; or use match, which makes phrases";
        notices.push(Notice::new("input", message));
    }
    notices
}
