//! Counts a search's phrases by the quickest exact method, and refuses at once what is too large.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::blocks::BlocksWalk;
use super::count::{self, AnagramCounter};
use super::space::{Frame, Pieces, Space};
use super::stream::Stream;
use super::vocabulary::REQUIRED;
use super::walk::{MOST_WORK, Turn};
use crate::dictionary::EVERYDAY;
use crate::search::SearchError;
use crate::search::blocks::BlocksError;

/// Up to this limit, finding the phrases is quick even where counting them all is not.
const FEW: u128 = 1_000_000;

/// What it takes to look at one anagram, beside finding it.
const WORK_OF_AN_ANAGRAM: f64 = 3.0;

/// Refuses the option of this name, with the remedies that are still open.
fn too_many(space: &Space, option: &'static str, fewer_words: Option<usize>) -> SearchError {
    let is_rare =
        |word| space.vocabulary.traits(word).commonness.is_some_and(|it| u32::from(it) > EVERYDAY);
    let is_pattern = matches!(space.pieces, Pieces::Unlimited);
    let remedies = [
        fewer_words.map(|words| format!("`max_words {words}`")),
        space.choices().any(is_rare).then(|| "`common`".into()),
        Some(if is_pattern { "more letters in the pattern" } else { "`include`" }.into()),
    ];
    let remedies = remedies.into_iter().flatten().join(" or ");
    SearchError::option(
        option,
        format!("there are too many phrases to {option}; narrow them with {remedies}"),
    )
}

/// The work that `estimate` expects for the numbers of words to choose, if it is within the limit.
fn within_limit(
    space: &Space,
    option: &'static str,
    estimate: impl Fn(RangeInclusive<usize>) -> Result<f64, BlocksError>,
) -> Result<f64, SearchError> {
    let work = estimate(space.chosen.clone())?;
    if work <= MOST_WORK {
        return Ok(work);
    }
    let fewest = *space.chosen.start();
    let is_within = |&most: &usize| estimate(fewest..=most).is_ok_and(|work| work <= MOST_WORK);
    let most = (fewest..*space.chosen.end()).take_while(is_within).last();
    Err(too_many(space, option, most.map(|most| most + space.included.len()).filter(|&it| it > 1)))
}

/// About how much work it is to look at every phrase, if that is within the limit.
pub(super) fn work_of_walking(space: &Space, option: &'static str) -> Result<f64, SearchError> {
    within_limit(space, option, |words| match &space.pieces {
        _ if !space.composes => Ok(0.0),
        Pieces::Letters(index) => {
            let estimate = count::estimate(index, words);
            Ok(estimate.work + WORK_OF_AN_ANAGRAM * estimate.phrases)
        }
        _ => BlocksWalk::estimate(space, words),
    })
}

pub(super) struct Total {
    method: Method,
    /// The phrases so far, and the number at which to stop.
    found: u128,
    limit: u128,
    /// The work that it is estimated to take, or 0 if that is not known.
    pub work: f64,
}

enum Method {
    Done,
    Recurrence(AnagramCounter),
    Walk(Stream),
}

impl Total {
    pub fn new(space: &Space, limit: Option<usize>) -> Result<Self, SearchError> {
        let limit = limit.map_or(u128::MAX, |limit| limit as u128);
        let listed = space.listed.iter().filter(|listed| !listed.is_composed).count() as u128;
        let (method, found, work) = match (&space.pieces, &space.frame) {
            _ if !space.composes => (Method::Done, listed, 0.0),
            (Pieces::Unlimited, Some(frame)) if space.refused.is_empty() => {
                let all = products(space, frame).and_then(|all| all.checked_add(listed));
                (Method::Done, all.ok_or_else(|| too_many(space, "count", None))?, 0.0)
            }
            _ if limit <= FEW => (Method::Walk(Stream::new(space, false)), 0, 0.0),
            (Pieces::Letters(index), None) if space.refused.is_empty() => {
                let work =
                    within_limit(space, "count", |words| Ok(count::estimate(index, words).work))?;
                let counter = AnagramCounter::new(index, space.chosen.clone(), space.first_tier);
                (Method::Recurrence(counter), listed, work)
            }
            _ => (Method::Walk(Stream::new(space, false)), 0, work_of_walking(space, "count")?),
        };
        Ok(Self { method, found, limit, work })
    }

    /// Works until it has the count, or `work` has passed `most`.
    pub fn run(
        &mut self,
        space: &Space,
        work: &mut u64,
        most: u64,
    ) -> Result<Option<u128>, SearchError> {
        match (&mut self.method, &space.pieces) {
            (Method::Recurrence(counter), Pieces::Letters(index)) => {
                let counted =
                    counter.run(index, work, most).map_err(|_| too_many(space, "count", None))?;
                let Some(counted) = counted else { return Ok(None) };
                self.found += counted;
            }
            (Method::Walk(stream), _) => {
                while self.found < self.limit {
                    match stream.advance(space, work)? {
                        Turn::Ended => break,
                        turn => self.found += u128::from(turn == Turn::Phrase),
                    }
                    if *work > most {
                        return Ok(None);
                    }
                }
            }
            _ => {}
        }
        self.method = Method::Done;
        Ok(Some(self.found.min(self.limit)))
    }
}

/// The ways to fill each of a pattern's places with a word, unless they overflow.
fn products(space: &Space, frame: &Frame) -> Option<u128> {
    let up_to = |tier| {
        let words = || space.choices().filter(move |&word| space.vocabulary.tier(word) <= tier);
        let mut choices = (space.included.len()..frame.len)
            .map(|place| words().filter(|&word| frame.allows(word, place)).count() as u128);
        choices.try_fold(u128::from(!space.chosen.is_empty()), u128::checked_mul)
    };
    Some(up_to(REQUIRED)? - space.first_tier.checked_sub(1).map_or(Some(0), up_to)?)
}
