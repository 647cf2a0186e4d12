//! How are the words of blocks, racks, patterns and worn tiles listed?

use spellable::report::{Describe, Field, Record};
use spellable::search::{Found, Results};
use spellable::{Search, TileSet};

use crate::list::{Choice, List, Row, Status};
use crate::problem::Answer;

type Draw<S> = dyn Fn(&TileSet, &S, &Found) -> Answer<Vec<String>>;

/// Every result is found at once, but only those asked for become text.
pub struct Words<S> {
    source: S,
    results: Results,
    widest: usize,
    draw: Box<Draw<S>>,
}

impl<S: Describe> Words<S> {
    pub fn new(
        search: &Search,
        source: S,
        draw: impl Fn(&TileSet, &S, &Found) -> Answer<Vec<String>> + 'static,
    ) -> Answer<Self> {
        let results = search.results(&source)?;
        let widest = results.iter().map(|found| found.shown().len()).max().unwrap_or(0);
        Ok(Self { source, results, widest, draw: Box::new(draw) })
    }

    fn found(&self, place: usize) -> Found<'_> {
        self.results.get(place).expect("the place is listed")
    }
}

impl<S: Describe> List for Words<S> {
    fn status(&self) -> Status {
        let tally = self.results.tally();
        Status {
            listed: tally.found,
            total: Some(tally.found.to_string()),
            hidden: tally.hidden,
            widest: self.widest,
            ..Status::default()
        }
    }

    fn row(&self, place: usize) -> Answer<Row> {
        let found = self.found(place);
        Ok(Row { shown: self.source.shown(&found)?, note: self.source.note(&found) })
    }

    fn choice(&self, place: usize) -> Answer<Choice> {
        let found = self.found(place);
        // Hooks are for players of tiles.
        let extra: &[_] =
            if Field::Pieces.suits::<S>() { &[] } else { &[Field::Score, Field::Hooks] };
        let record = Record::new(self.results.search(), &self.source, &found, extra)?;
        let tiles = self.results.search().dictionary().tiles();
        let pictures = (self.draw)(tiles, &self.source, &found)?;
        Ok(Choice { pictures, record: serde_json::to_value(record)? })
    }
}
