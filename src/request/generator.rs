//! The jobs of `blocks` that go through every arrangement, a slice at a time.

use std::sync::Arc;

use super::cursor::{Cursor, Rows, Shape, Status, Step};
use super::layouts::{BlockSet, pieces};
use super::listed;
use super::listing::Listing;
use super::message::{Notice, Result};
use super::words::{self, Style};
use crate::search::blocks::{ArrangementWalk, Blocks, Generation};

/// The arrangements of one slice, which takes a few milliseconds.
const SLICE: u64 = 5_000;

/// Runs a [`Generation`], and then gives way to the cursor of its results.
pub(super) struct Generating {
    generation: Generation,
    listing: Listing,
    /// Until the results take them.
    told_by: Option<(Blocks, Style)>,
    is_stopped: bool,
    results: Option<Cursor>,
}

impl Generating {
    pub fn start(
        generation: Generation,
        listing: &Listing,
        blocks: Blocks,
        style: Style,
    ) -> Cursor {
        let (listing, told_by) = (listing.clone(), Some((blocks, style)));
        Cursor::new(Self { generation, listing, told_by, is_stopped: false, results: None })
    }

    fn tried(&self) -> String {
        format!("{} of {} arrangements tried", self.generation.tried(), self.generation.total())
    }
}

impl Rows for Generating {
    fn shape(&self) -> Shape {
        if self.listing.order.count { Shape::Count } else { Shape::Words }
    }

    fn step(&mut self) -> Result<Step> {
        if !self.is_stopped && self.generation.advance(SLICE)? {
            return Ok(Step::Working);
        }
        let Some((blocks, style)) = self.told_by.take() else { return Ok(Step::Finished) };
        let results = self.generation.results()?;
        let cursor = match self.listing.order.count {
            true => listed::count(results.len() as u128, !results.is_empty())
                .with_notices(words::hidden(results.tally())),
            false => words::list(&self.listing, results, blocks, style),
        };
        let stopped = || Notice::new(None, format_args!("Stopped with {}", self.tried()));
        self.results = Some(cursor.with_notices(self.is_stopped.then(stopped)));
        Ok(Step::Working)
    }

    fn successor(&mut self) -> Option<Cursor> {
        self.results.take()
    }

    fn stop(&mut self) -> bool {
        self.is_stopped = true;
        true
    }

    fn pieces(&self) -> Vec<Vec<String>> {
        self.told_by.iter().flat_map(|(blocks, _)| pieces(blocks)).collect()
    }

    fn status(&self) -> Option<Status> {
        let done = self.generation.tried() as f64 / self.generation.total().max(1) as f64;
        Some(Status { message: self.tried(), done: Some(done) })
    }
}

/// Counts the distinct arrangements, up to a limit.
pub(super) struct Counting {
    pub set: Arc<BlockSet>,
    pub walk: ArrangementWalk,
    pub limit: usize,
    pub count: usize,
    pub is_done: bool,
}

impl Rows for Counting {
    fn shape(&self) -> Shape {
        Shape::Count
    }

    fn step(&mut self) -> Result<Step> {
        for _ in 0..SLICE {
            self.is_done =
                self.count == self.limit || self.walk.advance(&self.set.blocks)?.is_none();
            if self.is_done {
                break;
            }
            self.count += 1;
        }
        Ok(Step::Working)
    }

    fn successor(&mut self) -> Option<Cursor> {
        self.is_done.then(|| listed::count(self.count as u128, self.count > 0))
    }

    fn status(&self) -> Option<Status> {
        Some(Status { message: format!("{} arrangements so far", self.count), done: None })
    }
}
