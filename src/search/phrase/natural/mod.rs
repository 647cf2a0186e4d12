//! Ranks phrases by how much they read as language.
//!
//! Candidates come from three places: the known sayings, the start of the walk through all
//! phrases, and a beam search. The best are given, then those of a wider beam, and then whatever
//! else the walk finds. So the ranking is exact if the walk is short, nothing is ever lost, and a
//! limit only cuts the same order short.

mod beam;
mod order;
mod outlook;
mod pool;
mod scorer;
#[cfg(test)]
mod tests;
mod tokens;

use self::beam::{Beam, BeamTables, MOST_INCLUDED};
use self::order::Orderer;
use self::pool::Pool;
use self::scorer::{FormId, Scorer};
use super::listed::BookReader;
use super::result::Phrase;
use super::space::{Known, Space};
use super::stream::Stream;
use super::vocabulary::{WordId, Wording};
use super::walk::Turn;
use crate::dictionary::language::model::{Cost, DECADE};
use crate::search::SearchError;

/// The walk gives candidates until it has given this many, or has done this much work.
const WALKED_PHRASES: usize = 2_000;
const WALKED_WORK: u64 = 300_000;

/// Each beam's width, and how many phrases are given after it.
const ROUNDS: [(usize, usize); 2] = [(500, 300), (2_000, usize::MAX)];

/// Puts a list's own entries before the sayings, and those before any other phrase.
const SAYING: Cost = -10_000 * DECADE;
const ENTRY: Cost = 1_000 * SAYING;

/// In percent, the weight of the model's cost in the order of sayings.
const MODEL_IN_SAYINGS: Cost = 40;

/// HAPPY BIRTHDAY is no near-copy of HAPPY NEW YEAR, so a known phrase pays little for a repeat.
const KNOWN_REPEAT: Cost = 3;

/// For an anagram that is its text with the spaces moved.
const UNCHANGED: Cost = 10 * DECADE;

enum Phase {
    /// With the next of the space's listed phrases.
    Known(usize),
    /// With the next phrase of the book.
    Book(Box<BookReader>, usize),
    /// With the work done so far.
    Walking(u64),
    Searching(Box<Beam>),
    /// With the number of phrases still to give from the pool.
    Giving(usize),
    /// The rest of the walk.
    Rest,
}

pub(super) struct Natural {
    scorer: Scorer,
    orderer: Orderer,
    pool: Pool,
    tables: Option<BeamTables>,
    phase: Phase,
    rounds_done: usize,
    /// Nothing more is to come but what is in the pool.
    is_ending: bool,
    current: Wording,
}

impl Natural {
    pub fn new(space: &Space, stream: &mut Stream, work: &mut u64) -> Result<Self, SearchError> {
        let scorer = Scorer::new(space)?;
        stream.skip_listed(space);
        *work += 20 * space.vocabulary.len() as u64;
        Ok(Self {
            pool: Pool::new(space),
            orderer: Orderer::new(),
            tables: None,
            phase: Phase::Known(0),
            rounds_done: 0,
            is_ending: false,
            current: Wording::default(),
            scorer,
        })
    }

    pub fn phrase<'a>(&'a self, space: &'a Space) -> Phrase<'a> {
        Phrase::new(space, &self.current)
    }

    pub fn is_ranking(&self) -> bool {
        !matches!(self.phase, Phase::Rest)
    }

    /// Ends the search, but for the best of the pool if none have been given yet.
    pub fn stop(&mut self) -> bool {
        let has_some = self.rounds_done == 0 && !matches!(self.phase, Phase::Giving(_));
        self.phase = Phase::Giving(if has_some { ROUNDS[0].1 } else { 0 });
        self.is_ending = true;
        has_some
    }

    /// Goes on to the next phrase, or does a bounded piece of work.
    pub fn advance(
        &mut self,
        space: &Space,
        stream: &mut Stream,
        work: &mut u64,
    ) -> Result<Turn, SearchError> {
        match &mut self.phase {
            Phase::Known(next) => match space.listed.get(*next) {
                Some(Known { wording, cost, .. }) => {
                    *next += 1;
                    let cost =
                        if space.composes { ENTRY + cost } else { self.of_saying(wording, *cost) };
                    self.pool.add(space, wording.clone(), cost, KNOWN_REPEAT);
                    *work += 30;
                }
                None if space.composes => {
                    self.phase = Phase::Book(BookReader::new(space).into(), 0)
                }
                None => self.phase = Phase::Walking(0),
            },
            Phase::Book(reader, next) => {
                let (book, phrase) = (&space.language.book, std::mem::replace(next, *next + 1));
                *work += space.blocks().map_or(1, |set| 20 * set.work_of_a_code());
                if book.sayings().contains(&phrase) {
                    if let Some(saying) = reader.saying(space, phrase, phrase)? {
                        self.add_saying(space, saying);
                    }
                } else if !book.compounds().contains(&phrase) {
                    self.phase = Phase::Walking(0);
                } else if let Some(compound) = reader.read(space, phrase) {
                    self.add_compound(space, compound)?;
                }
            }
            Phase::Walking(done) => {
                let before = *work;
                let turn = stream.advance(space, work)?;
                *done += *work - before;
                let is_enough = *done > WALKED_WORK || self.pool.len() >= WALKED_PHRASES;
                if turn == Turn::Phrase {
                    self.add_in_best_order(space, stream.phrase(space).words, work)?;
                }
                if turn == Turn::Ended {
                    (self.phase, self.is_ending) = (Phase::Giving(usize::MAX), true);
                } else if is_enough {
                    self.start_round(space, work)?;
                }
            }
            Phase::Searching(beam) => {
                let tables = self.tables.as_mut().expect("they are made before the beam");
                match beam.advance(space, &self.scorer, tables, work)? {
                    Some(false) => {}
                    Some(true) => {
                        let forms = beam.forms.clone();
                        self.add_from_beam(space, &forms, work)?;
                    }
                    None => {
                        self.phase = Phase::Giving(ROUNDS[self.rounds_done].1);
                        self.rounds_done += 1;
                    }
                }
            }
            Phase::Giving(left) => {
                if let Some(wording) = (*left > 0).then(|| self.pool.pop(space, work)).flatten() {
                    *left -= 1;
                    self.current.clone_from(wording);
                    return Ok(Turn::Phrase);
                } else if self.is_ending {
                    return Ok(Turn::Ended);
                } else if self.rounds_done == ROUNDS.len() {
                    (self.phase, self.tables) = (Phase::Rest, None);
                } else {
                    self.start_round(space, work)?;
                }
            }
            Phase::Rest => {
                let turn = stream.advance(space, work)?;
                if turn != Turn::Phrase {
                    return Ok(turn);
                }
                let words = stream.phrase(space).words;
                if !self.pool.has(space, words) {
                    *work += self.orderer.order(space, &self.scorer, words);
                    self.current = self.wording(&self.orderer.forms);
                    return Ok(Turn::Phrase);
                }
            }
        }
        Ok(Turn::Worked)
    }

    /// The model has a say in which sayings are the best known.
    fn of_saying(&self, wording: &Wording, cost: Cost) -> Cost {
        SAYING + cost + self.scorer.phrase(&self.scorer.forms_for(wording)) * MODEL_IN_SAYINGS / 100
    }

    /// A saying that was typed is no news, so it is left to be ranked as any phrase is.
    fn add_saying(&mut self, space: &Space, Known { wording, cost, .. }: Known) {
        let is_own =
            |word: &WordId| space.own.iter().any(|own| own == space.vocabulary.tiles(*word));
        if !wording.words.iter().all(is_own) && !is_unchanged(space, &wording.words) {
            let cost = self.of_saying(&wording, cost);
            self.pool.add(space, wording, cost, KNOWN_REPEAT);
        }
    }

    fn add_compound(&mut self, space: &Space, wording: Wording) -> Result<(), SearchError> {
        if let Some(cost) = self.cost(space, &wording.words, &self.scorer.forms_for(&wording))? {
            let weights = self.scorer.weights;
            self.pool.add(space, wording, cost - weights.compound, weights.repeat);
        }
        Ok(())
    }

    fn start_round(&mut self, space: &Space, work: &mut u64) -> Result<(), SearchError> {
        if space.included.len() > MOST_INCLUDED {
            (self.phase, self.rounds_done) = (Phase::Giving(usize::MAX), ROUNDS.len());
            return Ok(());
        } else if self.tables.is_none() {
            self.tables = Some(BeamTables::new(space, &self.scorer)?);
            *work += 20 * space.vocabulary.len() as u64;
        }
        self.phase = Phase::Searching(Beam::new(space, ROUNDS[self.rounds_done].0)?.into());
        Ok(())
    }

    /// A beam weighs triples too, so its own order may be the better one.
    fn add_from_beam(
        &mut self,
        space: &Space,
        forms: &[FormId],
        work: &mut u64,
    ) -> Result<(), SearchError> {
        let wording = self.wording(forms);
        *work += 20 * forms.len() as u64;
        if let Some(cost) = self.cost(space, &wording.words, forms)? {
            if !self.pool.has(space, &wording.words) {
                self.add_in_best_order(space, &wording.words, work)?;
            }
            self.pool.add(space, wording, cost, self.scorer.weights.repeat);
        }
        Ok(())
    }

    fn add_in_best_order(
        &mut self,
        space: &Space,
        words: &[WordId],
        work: &mut u64,
    ) -> Result<(), SearchError> {
        *work += self.orderer.order(space, &self.scorer, words) + 20 * words.len() as u64;
        let wording = self.wording(&self.orderer.forms);
        if let Some(cost) = self.cost(space, &wording.words, &self.orderer.forms)? {
            self.pool.add(space, wording, cost, self.scorer.weights.repeat);
        }
        Ok(())
    }

    /// The cost of some words in these forms, if the pieces show them and no pattern refuses them.
    fn cost(
        &self,
        space: &Space,
        words: &[WordId],
        forms: &[FormId],
    ) -> Result<Option<Cost>, SearchError> {
        let Some(changes) = space.shows(words)?.filter(|_| !space.refuses(words)) else {
            return Ok(None);
        };
        let unchanged = if is_unchanged(space, words) { UNCHANGED } else { 0 };
        Ok(Some(
            self.scorer.phrase(forms)
                + self.scorer.weights.respelling * changes as Cost
                + unchanged,
        ))
    }

    fn wording(&self, forms: &[FormId]) -> Wording {
        let forms = forms.iter().map(|&form| self.scorer.form(form));
        forms.map(|form| (form.word, form.apostrophes)).collect()
    }
}

/// Whether an anagram has the letters of its text in the same order.
fn is_unchanged(space: &Space, words: &[WordId]) -> bool {
    words.iter().flat_map(|&word| space.vocabulary.tiles(word)).eq(space.own.iter().flatten())
}
