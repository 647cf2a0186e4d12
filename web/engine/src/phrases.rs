//! How are phrases listed, when there may be billions?

use std::ops::ControlFlow;

use serde_json::json;
use spellable::search::phrase::Progress;
use spellable::{Phrases, TileSet};

use crate::list::{Choice, List, Row, Status};
use crate::pictures::{self, Stand};
use crate::problem::Answer;

/// Some milliseconds, in the units of [`Phrases::run_for`].
const WORK_AT_A_TIME: usize = 200_000;

/// How far the list runs ahead of the reader. A short one is then whole, and needs no count.
const AHEAD: usize = 2000;

/// The phrases so far. More are found as the reader nears their end.
pub struct PhraseList {
    phrases: Phrases,
    progress: Progress,
    shown: Vec<String>,
    pieces: Pieces,
}

pub enum Pieces {
    Tiles(TileSet),
    Blocks(Box<Stand>),
}

impl PhraseList {
    pub fn new(phrases: Phrases, pieces: Pieces) -> Self {
        Self { phrases, progress: Progress::Paused, shown: Vec::new(), pieces }
    }
}

impl List for PhraseList {
    fn work(&mut self, wanted: usize) -> Answer<()> {
        if self.progress == Progress::Paused && self.shown.len() < wanted {
            self.progress = self.phrases.run_for(WORK_AT_A_TIME, |phrase| {
                let mut shown = Vec::new();
                phrase.print_shown(&mut shown);
                self.shown.push(String::from_utf8_lossy(&shown).into());
                match self.shown.len() < wanted.saturating_add(AHEAD) {
                    true => ControlFlow::Continue(()),
                    false => ControlFlow::Break(()),
                }
            })?;
        }
        Ok(())
    }

    fn status(&self) -> Status {
        let (listed, unfinished) = (self.shown.len(), self.progress == Progress::Paused);
        Status {
            listed,
            unfinished,
            total: (!unfinished).then(|| listed.to_string()),
            hidden: self.phrases.hidden_words(),
            widest: self.shown.last().map_or(0, |most_words| most_words.chars().count()),
        }
    }

    fn row(&self, place: usize) -> Answer<Row> {
        Ok(Row { shown: self.shown[place].clone(), note: None })
    }

    fn choice(&self, place: usize) -> Answer<Choice> {
        let shown = &self.shown[place];
        match &self.pieces {
            Pieces::Blocks(stand) => stand.spell(shown),
            Pieces::Tiles(set) => {
                let draw = |word| Ok(pictures::tiles(set, &set.read(word)?, |_| false));
                let pictures = shown.split(' ').map(draw).collect::<Answer<_>>()?;
                Ok(Choice { pictures, record: json!({ "word": shown }) })
            }
        }
    }
}
