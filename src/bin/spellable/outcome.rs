//! How a command ended, which is its exit status.

/// The numbers are grep's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found = 0,
    NotFound = 1,
    /// The errors have been reported.
    Failed = 2,
    /// Ctrl-C cut the results short.
    Interrupted = crate::interrupt::STATUS as isize,
}

impl From<bool> for Outcome {
    fn from(found: bool) -> Self {
        if found { Self::Found } else { Self::NotFound }
    }
}
