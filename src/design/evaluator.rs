//! A painting with its cost, which judges each edit by the words that it can affect.
//!
//! The cost is that of the targets not spelled. A polite search never lets that rise, and while it
//! stays the same, the cost is that of the offensive words spelled.

use super::painting::{Change, Edit, Painting};
use super::problem::Problem;
use super::tracker::Tracker;

/// An allowance that no edit exceeds.
pub(super) const ANY_COST: i64 = i64::MAX / 4;

#[derive(Debug)]
pub(super) struct Evaluator {
    pub(super) painting: Painting,
    pub(super) targets: Tracker,
    /// Present if offensive words count.
    pub(super) offensive: Option<Tracker>,
    work: usize,
}

impl Evaluator {
    /// `slope` is the cost of each missing letter of a target after its first. Call
    /// [`load`](Self::load) until it is done, before any edit.
    pub(super) fn new(problem: &Problem, painting: Painting, slope: i64, is_polite: bool) -> Self {
        let tracker =
            |slope| Tracker::new(problem.materials.in_order, painting.block_count(), slope);
        let (targets, offensive) = (tracker(slope), is_polite.then(|| tracker(0)));
        Self { painting, targets, offensive, work: 0 }
    }

    /// Matches a few more words for the first time. Gives whether none is left.
    pub(super) fn load(&mut self, problem: &Problem) -> bool {
        let offensive = (&problem.offensive, self.painting.risky_holders());
        self.targets.load((&problem.targets, self.painting.holders()))
            && self.offensive.as_mut().is_none_or(|tracker| tracker.load(offensive))
    }

    /// The letters matched, or as much work, since the last call.
    pub(super) fn take_work(&mut self) -> usize {
        let offensive = self.offensive.as_mut().map(|tracker| &mut tracker.work);
        [&mut self.work, &mut self.targets.work]
            .into_iter()
            .chain(offensive)
            .map(std::mem::take)
            .sum()
    }

    /// Applies one or two edits, unless that would raise the cost by more than `allowance` or spell
    /// a banned word.
    pub(super) fn try_edits(&mut self, problem: &Problem, edits: &[Edit], allowance: i64) -> bool {
        let mut changes = [Change::default(); 2];
        for (change, &edit) in changes.iter_mut().zip(edits) {
            *change = self.painting.apply(problem, edit);
        }
        let is_good = self.is_within(problem, &changes, allowance) && {
            self.work += problem.banned.len();
            let gained = changes[0].gained | changes[1].gained;
            self.painting.banned_word(problem, gained.risks).is_none()
        };
        if is_good {
            self.targets.accept(&problem.targets);
            self.offensive.iter_mut().for_each(|tracker| tracker.accept(&problem.offensive));
        } else {
            self.targets.drop_trial();
            self.offensive.iter_mut().for_each(Tracker::drop_trial);
            for edit in edits {
                self.painting.apply(problem, edit.undone());
            }
        }
        is_good
    }

    /// Whether changes just made to the painting raise the cost by no more than `allowance`.
    fn is_within(&mut self, problem: &Problem, changes: &[Change; 2], allowance: i64) -> bool {
        let targets = (&problem.targets, self.painting.holders());
        let gained = changes[0].gained | changes[1].gained;
        // The savings come first. After them the cost only rises, so the rest can stop early.
        let mut slack = self.targets.try_gain(targets, gained.shows, ANY_COST);
        slack += if self.offensive.is_some() { 0 } else { allowance };
        for Change { lost, block, .. } in changes {
            slack -= self.targets.try_loss(targets, lost.shows, *block, slack);
            if slack < 0 {
                return false;
            }
        }
        let Some(tracker) = &mut self.offensive else { return true };
        let offensive = (&problem.offensive, self.painting.risky_holders());
        let lost = |it: &Change| tracker.try_loss(offensive, it.lost.risks, it.block, ANY_COST);
        let saved: i64 = changes.iter().map(lost).sum();
        let allowance = if slack > 0 { ANY_COST } else { allowance + saved };
        tracker.try_gain(offensive, gained.risks, allowance) <= allowance
    }
}
