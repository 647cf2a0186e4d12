//! Which arrangements are no words, but can be read as words, and as which?

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::backward::Backward;
use super::generator::{MAX_ARRANGEMENTS, Rewriter};
use super::rules::Rule;
use super::{Blocks, BlocksError};
use crate::search::results::Reading;
use crate::search::{Find, Search};
use crate::tiles::Tile;

/// The most readings that one search may hold. They take about 100 bytes each.
const MOST_READINGS: usize = 5_000_000;

/// A rule, prepared for one set of blocks.
#[derive(Clone, Debug)]
pub(super) struct BoundRule {
    pub rule: Rule,
    /// `None` if it can only be run forwards.
    pub backward: Option<Backward>,
}

/// Each such arrangement once, with the commonest word that it can be read as.
pub(super) fn of(blocks: &Blocks, search: &Search) -> Result<Vec<Reading>, BlocksError> {
    if blocks.rules.is_empty() {
        return Ok(Vec::new());
    }
    let query = search.query();
    let (least, most) = blocks.lengths(query.exact).into_inner();
    let lengths = least.max(query.length.min as usize)..=most.min(query.length.max as usize);
    let mut readings = Readings { blocks, search, lengths, best: FxHashMap::default() };
    readings.run_forwards()?;
    for (rule, bound) in blocks.rules.iter().enumerate() {
        if let Some(backward) = &bound.backward {
            backward.run(rule, &mut readings)?;
        }
    }
    let readings = readings.best.into_iter();
    Ok(readings
        .map(|(shown, Choice { rule, length, view, slot })| Reading {
            shown,
            rule,
            length,
            view,
            slot,
        })
        .collect())
}

/// A word, by its place in a search's views, and the rule that leads to it.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub rule: usize,
    pub length: usize,
    pub view: usize,
    pub slot: u32,
}

/// The best reading so far of each arrangement.
pub(super) struct Readings<'a> {
    pub blocks: &'a Blocks,
    pub search: &'a Search,
    /// How many tiles an arrangement may show.
    pub lengths: RangeInclusive<usize>,
    best: FxHashMap<SmallVec<[Tile; 16]>, Choice>,
}

impl Readings<'_> {
    /// Records that a rule reads `shown`, which the blocks can show, as a word.
    #[inline]
    pub fn offer(&mut self, shown: &[Tile], choice: Choice) -> Result<(), BlocksError> {
        // A word is listed as itself, or stays hidden.
        if locate(self.search, shown, choice.rule)?.is_some() {
            return Ok(());
        }
        match self.best.entry(SmallVec::from_slice(shown)) {
            Entry::Vacant(entry) => _ = entry.insert(choice),
            Entry::Occupied(mut entry) if is_better(self.search, choice, *entry.get())? => {
                _ = entry.insert(choice)
            }
            Entry::Occupied(_) => {}
        }
        if self.best.len() > MOST_READINGS {
            return Err(BlocksError::TooManyRewrites {
                rule: self.blocks.rules[choice.rule].rule.to_string(),
            });
        }
        Ok(())
    }

    /// Tries the rules that cannot be run backwards on all that the generator makes.
    fn run_forwards(&mut self) -> Result<(), BlocksError> {
        let (blocks, search, exact) = (self.blocks, self.search, self.search.query().exact);
        let rules = blocks
            .rules
            .iter()
            .enumerate()
            .filter(|(_, bound)| bound.backward.is_none())
            .collect_vec();
        let Some((_, first)) = rules.first() else { return Ok(()) };
        if blocks.generator_size(self.lengths.clone(), exact) * rules.len() as f64
            > MAX_ARRANGEMENTS as f64
        {
            return Err(BlocksError::RuleTooBroad { rule: first.rule.to_string() });
        }
        let mut rewriter = Rewriter::default();
        for arrangement in blocks.generator(self.lengths.clone(), exact) {
            let shown = arrangement.tiles();
            for &(rule, bound) in &rules {
                rewriter.each_word(blocks, &bound.rule, shown, search.dictionary(), |word| {
                    locate(search, word.tiles(), rule)?
                        .map_or(Ok(()), |choice| self.offer(shown, choice))
                })?;
            }
        }
        Ok(())
    }
}

/// Where `word` is, if the search counts it as a word.
#[inline]
fn locate(search: &Search, word: &[Tile], rule: usize) -> Result<Option<Choice>, BlocksError> {
    for (place, view) in search.views(word.len())?.iter().enumerate() {
        if let Some(slot) = view.shelf.slot_of(word)?.filter(|&slot| view.is_present(slot)) {
            return Ok(Some(Choice { rule, length: word.len(), view: place, slot }));
        }
    }
    Ok(None)
}

/// The better word is not hidden, then commoner, then by an earlier rule, then first in the alphabet.
fn is_better(search: &Search, new: Choice, old: Choice) -> Result<bool, BlocksError> {
    let rank = |Choice { rule, length, view, slot }| {
        let view = &search.views(length)?[view];
        let count = Reverse(view.shelf.count(slot));
        Ok::<_, BlocksError>((
            view.is_hidden(slot),
            view.level(slot),
            count,
            rule,
            view.shelf.row(slot)?,
        ))
    };
    Ok(rank(new)? < rank(old)?)
}
