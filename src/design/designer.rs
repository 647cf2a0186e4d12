//! The handle with which a caller runs a search, watches it and stops it.

use std::sync::Arc;

use super::brief::Brief;
use super::error::DesignError;
use super::finished::Design;
use super::progress::DesignProgress;
use super::reader::Text;
use super::solver::Solver;
use super::tidy::tidy;
use super::translate::{Translation, translate};
use crate::search::matching::PieceSet;
use crate::tiles::TileSet;

/// A search for the blocks that best meet a [`Brief`].
///
/// It has a design from the start and improves on it a [`step`](Self::step) at a time, so the
/// caller decides when to stop. It reads no clock and starts no thread of its own.
///
/// ```
/// use spellable::design::{Brief, Designer, Faces};
/// use spellable::TileSet;
///
/// let targets = ["noel", "love", "hope", "wish"].map(String::from).into();
/// let brief = Brief { targets, faces: Faces::Each(3), ..Brief::default() };
/// let mut designer = Designer::new(&TileSet::english(), brief)?;
/// while !designer.progress().optimal && designer.progress().steps < 100 {
///     designer.step();
/// }
/// let design = designer.design()?;
/// assert_eq!((design.painted().len(), design.progress().optimal), (4, true));
/// assert!(design.blocks().spell("wish", false).is_ok());
/// # Ok::<(), spellable::design::DesignError>(())
/// ```
#[derive(Debug)]
pub struct Designer {
    translation: Arc<Translation>,
    solver: Solver,
    steps: u64,
}

impl Designer {
    /// Checks the brief, and makes a quick first design. Of thousands of targets, that may
    /// have only some until a few steps are taken.
    pub fn new(tiles: &TileSet, brief: Brief) -> Result<Self, DesignError> {
        let (translation, problem) = translate(tiles, brief)?;
        let solver = Solver::new(problem, translation.brief.seed);
        Ok(Self { translation: translation.into(), solver, steps: 0 })
    }

    /// Searches for a few milliseconds, unless the design is already proved best.
    ///
    /// With the `threads` feature, a step is spread over up to 16 threads of the current `rayon`
    /// pool. Its outcome does not depend on their number.
    pub fn step(&mut self) {
        if !self.solver.is_optimal() {
            self.solver.step();
            self.steps += 1;
        }
    }

    /// How the search stands. This is quick enough to ask after every step.
    pub fn progress(&self) -> DesignProgress {
        let (Solver { problem, standing, .. }, translation) = (&self.solver, &*self.translation);
        let (painting, targets) = (&standing.best.painting, translation.targets.len());
        let count = |phrases: &[Text], holders: &[PieceSet]| {
            phrases.iter().filter(|phrase| problem.spells(&phrase.letters, holders)).count()
        };
        let is_polite = !translation.brief.offensive.is_empty();
        DesignProgress {
            block_count: painting.block_count(),
            spelled: match problem.targets.weight == translation.sought {
                true => standing.best.spelled,
                false => count(&translation.targets, painting.holders()),
            },
            targets,
            optimal: self.solver.is_optimal(),
            fewest_possible: standing.floor().filter(|_| translation.sought == targets),
            steps: self.steps,
            offensive: is_polite.then(|| count(&translation.offensive, painting.risky_holders())),
            is_smallest: !self.solver.is_drafting() && standing.is_smallest(),
        }
    }

    /// The best design so far, checked by the ordinary matching. The search can go on afterwards.
    pub fn design(&self) -> Result<Design, DesignError> {
        let Solver { problem, standing, .. } = &self.solver;
        let painting = tidy(problem, standing.best.painting.clone());
        Design::new(self.translation.clone(), problem.clone(), painting, self.progress())
    }

    /// The letters that get a face of their own, though the tile set reads them as others.
    pub fn accented_letters(&self) -> &[String] {
        &self.translation.accents.letters
    }

    /// The punctuation in the targets that gets no face, because no kept block shows it.
    pub fn skipped_punctuation(&self) -> &[String] {
        &self.translation.skipped
    }
}
