//! Which arrangements are no words, but can be read as words, and as which?

use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::ops::RangeInclusive;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};
use smallvec::SmallVec;

use super::generator::{MAX_ARRANGEMENTS, Rewriter};
use super::inverse::Inverse;
use super::rules::Rule;
use super::{Blocks, BlocksError, backward};
use crate::search::Find;
use crate::search::reading::{Choice, Reading};
use crate::search::scope::Scope;
use crate::tiles::Tile;

/// The most readings that one search may hold. They take about 40 bytes each.
const MOST_READINGS: usize = 5_000_000;

/// So many arrangements may always be proposed backwards, which takes a millisecond or two.
const LEAST_PATIENCE: u64 = 50_000;

/// A rule, prepared for one set of blocks.
#[derive(Clone, Debug)]
pub(super) struct BoundRule {
    pub rule: Rule,
    /// `None` if it can only be run forwards.
    pub inverse: Option<Inverse>,
}

/// Each such arrangement once, with the commonest word that it can be read as.
pub(super) fn of(blocks: &Blocks, scope: &Scope) -> Result<Vec<Reading>, BlocksError> {
    if blocks.rules.is_empty() {
        return Ok(Vec::new());
    }
    let (least, most) = blocks.lengths(scope.exact).into_inner();
    let lengths = least.max(scope.length.min as usize)..=most.min(scope.length.max as usize);
    let mut readings = Readings { blocks, scope, lengths, offered: Vec::with_capacity(256) };
    let rules = (0..).zip(&blocks.rules);
    let (narrow, broad): (Vec<_>, Vec<_>) = rules.partition(|(_, bound)| bound.inverse.is_some());
    let arrangements = blocks.generator_size(readings.lengths.clone(), scope.exact);
    let forward_work = |rules: &[_]| {
        Some(arrangements * rules.len() as f64).filter(|&work| work <= MAX_ARRANGEMENTS as f64)
    };
    if let Some((_, first)) = broad.first() {
        forward_work(&broad)
            .ok_or_else(|| BlocksError::RuleTooBroad { rule: first.rule.to_string() })?;
        readings.run_forwards(&broad)?;
    }
    // On a few blocks, a rule that can be undone almost anywhere is quicker forwards after all.
    let forward_work = forward_work(&narrow);
    let patience = forward_work.map_or(MAX_ARRANGEMENTS, |work| LEAST_PATIENCE.max(work as u64));
    let mut inverses = narrow.iter().filter_map(|(_, bound)| bound.inverse.as_ref());
    if forward_work.is_none() && inverses.any(Inverse::fits_anywhere) {
        readings.try_a_sample()?;
    }
    match backward::run(&mut readings, patience, 1) {
        Err(BlocksError::TooManyRewrites { .. }) if forward_work.is_some() => {
            readings.run_forwards(&narrow)?
        }
        outcome => outcome?,
    }
    readings.keep_best(MOST_READINGS)?;
    Ok(readings.offered)
}

/// The readings found so far.
pub(super) struct Readings<'a> {
    pub blocks: &'a Blocks,
    pub scope: &'a Scope,
    /// How many tiles an arrangement may show.
    pub lengths: RangeInclusive<usize>,
    offered: Vec<Reading>,
}

impl Readings<'_> {
    /// Records that a rule reads `shown`, which the blocks can show, as a word.
    #[inline]
    pub fn offer(&mut self, shown: &[Tile], choice: Choice) -> Result<(), BlocksError> {
        self.offered.push(Reading { shown: SmallVec::from_slice(shown), choice, redundant: false });
        if self.offered.len() == MOST_READINGS + MOST_READINGS / 2 {
            self.keep_best(MOST_READINGS)?;
        }
        Ok(())
    }

    /// Leaves one reading of each arrangement, and none of a word, which is listed as itself or
    /// stays hidden. In a loop of their own, the look-ups' cache misses overlap.
    fn keep_best(&mut self, most: usize) -> Result<(), BlocksError> {
        let mut failure = Ok(());
        self.offered.retain(|reading| {
            self.scope
                .locate(&reading.shown)
                .map_err(|error| failure = Err(error))
                .is_ok_and(|word| word.is_none())
        });
        failure?;
        let (all, hasher) = (&mut self.offered, DefaultHashBuilder::default());
        let mut kept = HashTable::<u32>::with_capacity(all.len());
        for next in 0..all.len() {
            let (count, shown) = (kept.len(), |place: &u32| &all[*place as usize].shown[..]);
            let new = &all[next].shown[..];
            match kept.entry(
                hasher.hash_one(new),
                |old| shown(old) == new,
                |old| hasher.hash_one(shown(old)),
            ) {
                Entry::Vacant(entry) => {
                    entry.insert(count as u32);
                    all.swap(count, next);
                }
                Entry::Occupied(entry) => {
                    let old = *entry.get() as usize;
                    if rank(self.scope, all[next].choice)? < rank(self.scope, all[old].choice)? {
                        all[old].choice = all[next].choice;
                    }
                }
            }
        }
        all.truncate(kept.len());
        match all.get(most) {
            Some(extra) => {
                let rule = self.blocks.rules[usize::from(extra.choice.rule)].rule.to_string();
                Err(BlocksError::TooManyRewrites { rule })
            }
            None => Ok(()),
        }
    }

    /// Fails at once if a sample of the words shows that all of them would pass a limit twice over.
    fn try_a_sample(&self) -> Result<(), BlocksError> {
        const STRIDE: u32 = 256;
        let mut sample = Readings { lengths: self.lengths.clone(), offered: Vec::new(), ..*self };
        backward::run(&mut sample, 2 * MAX_ARRANGEMENTS / u64::from(STRIDE), STRIDE)?;
        sample.keep_best(2 * MOST_READINGS / STRIDE as usize)
    }

    /// Tries these rules, each with its number, on all that the generator makes.
    fn run_forwards(&mut self, rules: &[(u16, &BoundRule)]) -> Result<(), BlocksError> {
        let (blocks, scope, exact) = (self.blocks, self.scope, self.scope.exact);
        let mut rewriter = Rewriter::default();
        for arrangement in blocks.generator(self.lengths.clone(), exact) {
            let shown = arrangement.tiles();
            for &(rule, bound) in rules {
                rewriter.each_rewrite(blocks, &bound.rule, shown, |rewrite| {
                    let Some((view, slot)) = scope.locate(rewrite)? else { return Ok(()) };
                    let length = view.shelf.length;
                    let view = scope
                        .views(length)?
                        .iter()
                        .take_while(|other| !std::ptr::eq(*other, view))
                        .count();
                    self.offer(
                        shown,
                        Choice { rule, length: length as u16, view: view as u16, slot },
                    )
                })?;
            }
        }
        Ok(())
    }
}

/// The least is best: not hidden, then commonest, then by the earliest rule, then alphabetical.
fn rank(
    scope: &Scope,
    Choice { rule, length, view, slot }: Choice,
) -> Result<impl PartialOrd, BlocksError> {
    let view = &scope.views(length.into())?[usize::from(view)];
    let count = Reverse(view.shelf.count(slot));
    Ok((view.is_hidden(slot), view.level(slot), count, rule, view.shelf.row(slot)?))
}
