//! How does a caller run a search, watch it and stop it?

use std::fmt;

use super::finished::Design;
use super::solver::Solver;
use super::tidy::tidy;
use super::translate::{Translation, translate};
use super::{Brief, DesignError, Forced};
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
    translation: Translation,
    solver: Solver,
    steps: u64,
}

/// How good the best design so far is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct DesignProgress {
    /// How many blocks it has.
    pub block_count: usize,
    /// How many targets it spells.
    pub spelled: usize,
    /// How many targets there are.
    pub targets: usize,
    /// Whether it is proved best: no design spells more targets, and if it spells them all, none
    /// that the brief allows does so with fewer blocks.
    pub optimal: bool,
    /// It is proved that spelling every target takes at least this many blocks. `None` means that
    /// it cannot be done with the blocks allowed.
    pub fewest_possible: Option<usize>,
    /// The steps taken.
    pub steps: u64,
}

impl DesignProgress {
    /// What is proved about the design, as a sentence.
    pub fn verdict(&self) -> String {
        let steps =
            format!("Best found in {} step{}", self.steps, if self.steps == 1 { "" } else { "s" });
        match (self.optimal, self.spelled == self.targets, self.fewest_possible) {
            (true, true, _) => "Proved best.".into(),
            (true, false, _) => "Proved best: no set spells more.".into(),
            (false, true, Some(fewest)) => format!("{steps}; it takes at least {fewest} blocks."),
            (false, false, None) => format!("{steps}; no set spells them all."),
            (false, ..) => format!("{steps}; a longer search may spell more."),
        }
    }
}

impl fmt::Display for DesignProgress {
    /// Such as `14 blocks spell all 24 targets`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.block_count {
            1 => write!(f, "1 block spells ")?,
            blocks => write!(f, "{blocks} blocks spell ")?,
        }
        match (self.spelled, self.targets) {
            (0, 1) => write!(f, "nothing"),
            (1, 1) => write!(f, "the target"),
            (2, 2) => write!(f, "both targets"),
            (spelled, targets) if spelled == targets => write!(f, "all {targets} targets"),
            (spelled, targets) => write!(f, "{spelled} of {targets} targets"),
        }
    }
}

impl Designer {
    /// Checks the brief, and makes a quick first design.
    pub fn new(tiles: &TileSet, brief: Brief) -> Result<Self, DesignError> {
        let (translation, problem) = translate(tiles, brief)?;
        let solver = Solver::new(problem, translation.brief.seed);
        Ok(Self { translation, solver, steps: 0 })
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
        let (best, targets) = (self.solver.best(), self.translation.targets.len());
        DesignProgress {
            block_count: best.canvas.block_count(),
            spelled: best.spelled,
            targets,
            optimal: self.solver.is_optimal(),
            fewest_possible: self
                .solver
                .floor()
                .filter(|_| self.solver.problem().total_weight == targets),
            steps: self.steps,
        }
    }

    /// The best design so far, checked by the ordinary matching. The search can go on afterwards.
    pub fn design(&self) -> Result<Design, DesignError> {
        let problem = self.solver.problem();
        let canvas = tidy(problem, self.solver.occurrences(), self.solver.best().canvas.clone());
        Design::new(&self.translation, problem, &canvas, self.progress())
    }

    /// The targets that cannot be spelled without an avoided word. With
    /// [`allow_forced`](Brief::allow_forced) those words are put up with; otherwise the targets
    /// are left out.
    pub fn forced(&self) -> &[Forced] {
        &self.translation.forced
    }

    /// The punctuation in the targets that gets no face, because no kept block shows it.
    pub fn skipped_punctuation(&self) -> &[String] {
        &self.translation.skipped
    }
}
