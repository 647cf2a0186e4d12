//! How good a design is, and what is proved about it, as numbers and as sentences.

use std::fmt;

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
    /// Whether it is proved best: no design that the brief allows spells more targets, or as many
    /// with fewer blocks, or as many with fewer offensive words.
    pub optimal: bool,
    /// It is proved that spelling every target takes at least this many blocks. `None` means that
    /// it cannot be done with the blocks allowed.
    pub fewest_possible: Option<usize>,
    /// The steps taken.
    pub steps: u64,
    /// How many of the brief's offensive words it spells, if the brief has any.
    #[serde(skip)]
    pub offensive: Option<usize>,
    /// Whether all is proved but the number of offensive words.
    #[serde(skip)]
    pub(super) is_smallest: bool,
}

impl DesignProgress {
    /// What is proved about the design, as a sentence.
    pub fn verdict(&self) -> String {
        let steps =
            format!("Best found in {} step{}", self.steps, if self.steps == 1 { "" } else { "s" });
        match (self.optimal, self.spelled == self.targets, self.fewest_possible) {
            (true, true, _) => "Proved best.".into(),
            (true, false, _) => "Proved best: no set spells more.".into(),
            (false, true, _) if self.is_smallest => format!("{steps}; no smaller set will do."),
            (false, false, _) if self.is_smallest => format!("{steps}; no set spells more."),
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
