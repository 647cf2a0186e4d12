//! What does the page get to see of a search's results?

use std::ops::Range;

use serde::Serialize;

use crate::problem::Answer;

/// The results of a search of any kind, by their place in its order.
pub trait List {
    /// Works for a few milliseconds toward having `wanted` results.
    fn work(&mut self, _wanted: usize) -> Answer<()> {
        Ok(())
    }

    fn status(&self) -> Status;

    /// `place` is below [`Status::listed`], here and in [`Self::choice`].
    fn row(&self, place: usize) -> Answer<Row>;

    fn choice(&self, place: usize) -> Answer<Choice>;

    fn page(&mut self, places: Range<usize>) -> Answer<Page> {
        self.work(places.end)?;
        let status = self.status();
        let rows = (places.start..places.end.min(status.listed)).map(|place| self.row(place));
        Ok(Page { start: places.start, rows: rows.collect::<Answer<_>>()?, status })
    }

    fn choose(&self, place: usize) -> Answer<Option<Choice>> {
        (place < self.status().listed).then(|| self.choice(place)).transpose()
    }
}

/// How a search stands.
#[derive(Default, Serialize)]
pub struct Status {
    /// How many results can be looked at now.
    pub listed: usize,
    /// Whether more work may give more results.
    pub unfinished: bool,
    /// The number of all the results, if it is known. JavaScript's numbers are too small for it.
    pub total: Option<String>,
    /// The number of offensive words left out.
    pub hidden: usize,
    /// The most characters that a result is expected to show.
    pub widest: usize,
}

#[derive(Serialize)]
pub struct Page {
    status: Status,
    start: usize,
    rows: Vec<Row>,
}

/// A result in the list.
#[derive(Serialize)]
pub struct Row {
    pub shown: String,
    pub note: Option<String>,
}

/// A result on its own.
#[derive(Serialize)]
pub struct Choice {
    /// SVG, one for each word.
    pub pictures: Vec<String>,
    /// Some of the fields that `--json` prints.
    pub record: serde_json::Value,
}
