//! The OEIS sequences that Scrabble's tile values define, each computed from its definition.

use std::{fmt, iter};

use hashbrown::HashMap;
use itertools::Itertools;

use super::NumberNames;
use crate::tiles::TileSet;

/// A Scrabble sequence of the On-Line Encyclopedia of Integer Sequences, computed from its
/// definition.
///
/// ```
/// use spellable::Sequence;
///
/// let scores: Sequence = "A113172".parse()?;
/// let terms: Vec<_> = scores.terms_from(0)?.take(4).map(|term| term.value).collect();
/// assert_eq!(terms, [13, 3, 6, 8]); // ZERO, ONE, TWO, THREE
/// # Ok::<(), spellable::puzzles::SequenceError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sequence {
    /// A113172: the score of the English name of n.
    Score,
    /// A362437: n plus the score of its English name.
    PlusScore,
    /// A290205: the least number of the loop in which scoring names again and again ends.
    ChainEnd,
    /// A270004: the run lengths of A290205.
    ChainEndRuns,
    /// A123315: the Pascrabble triangle by rows.
    Pascrabble,
    /// A167052: the score of the Spanish name of n, with Spanish tiles.
    SpanishScore,
}

/// One line of a b-file, which is how it prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Term {
    /// The term's index.
    pub n: u64,
    /// The term. It is wider than the index because A362437 outgrows a `u64`.
    pub value: u128,
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.n, self.value)
    }
}

/// A sequence, or a term of one, that cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SequenceError {
    /// No sequence has this id.
    #[error("{0:?} is not one of the sequences: {ids}", ids = Sequence::ALL.iter().join(", "))]
    Unknown(String),
    /// The index is below the sequence's offset.
    #[error("{0} starts at n = {offset}", offset = .0.offset())]
    BeforeStart(Sequence),
    /// The sequence cannot jump, and the index is too far to walk to.
    #[error(
        "each term of {0} needs all those before it, so it can start no later than n = {limit}",
        limit = Sequence::MAX_WALK
    )]
    TooFar(Sequence),
}

impl SequenceError {
    /// The option that is at fault.
    pub fn field(&self) -> Option<&'static str> {
        Some(match self {
            Self::Unknown(_) => "input",
            Self::BeforeStart(_) | Self::TooFar(_) => "from",
        })
    }
}

impl Sequence {
    /// Every sequence.
    pub const ALL: [Self; 6] = [
        Self::Score,
        Self::PlusScore,
        Self::ChainEnd,
        Self::ChainEndRuns,
        Self::Pascrabble,
        Self::SpanishScore,
    ];

    /// The latest start for a sequence that must work out every earlier term.
    pub const MAX_WALK: u64 = 100_000_000;

    /// The OEIS id, such as `A113172`.
    pub fn id(self) -> &'static str {
        self.entry().0
    }

    /// The definition, in one line.
    pub fn definition(self) -> &'static str {
        self.entry().1
    }

    fn entry(self) -> (&'static str, &'static str) {
        match self {
            Self::Score => ("A113172", "The score of the English name of n"),
            Self::PlusScore => ("A362437", "n + A113172(n)"),
            Self::ChainEnd => {
                ("A290205", "The least number of the loop in which iterating A113172 from n ends")
            }
            Self::ChainEndRuns => ("A270004", "The run lengths of A290205"),
            Self::Pascrabble => {
                ("A123315", "Pascrabble by rows: 1, then A113172 of the sum of the entries above")
            }
            Self::SpanishScore => {
                ("A167052", "The score of the Spanish name of n, with Spanish tiles")
            }
        }
    }

    /// The index of the first term.
    pub fn offset(self) -> u64 {
        u64::from(self == Self::Pascrabble)
    }

    /// The terms from index `from` to index `u64::MAX`. A270004 and A123315 walk there from
    /// their start, and the others jump.
    pub fn terms_from(
        self,
        from: u64,
    ) -> Result<impl Iterator<Item = Term> + Send + Sync + 'static, SequenceError> {
        let earlier = from.checked_sub(self.offset()).ok_or(SequenceError::BeforeStart(self))?;
        let walk = || match from {
            ..=Self::MAX_WALK => Ok(earlier as usize),
            _ => Err(SequenceError::TooFar(self)),
        };
        let indices = from..=u64::MAX;
        let names = names(if self == Self::SpanishScore { "spanish" } else { "english" });
        let values: Box<dyn Iterator<Item = u128> + Send + Sync> = match self {
            Self::Score | Self::SpanishScore => {
                Box::new(indices.clone().map(move |n| names.score(n).into()))
            }
            Self::PlusScore => {
                Box::new(indices.clone().map(move |n| u128::from(n) + u128::from(names.score(n))))
            }
            Self::ChainEnd => Box::new(chain_ends(names, from).map(u128::from)),
            Self::ChainEndRuns => {
                let (start, runs_left) = skip_runs(&names, walk()?);
                let runs = chain_ends(names, start).dedup_with_count();
                Box::new(runs.skip(runs_left).map(|(length, _)| length as u128))
            }
            Self::Pascrabble => {
                Box::new(Self::pascrabble_rows().flatten().skip(walk()?).map(u128::from))
            }
        };
        Ok(indices.zip(values).map(|(n, value)| Term { n, value }))
    }

    /// The rows of the Pascrabble triangle, A123315, without end.
    ///
    /// ```
    /// let sixth = spellable::Sequence::pascrabble_rows().nth(5);
    /// assert_eq!(sixth.unwrap(), [7, 8, 19, 19, 8, 7]);
    /// ```
    pub fn pascrabble_rows() -> impl Iterator<Item = Vec<u32>> + Send + Sync + 'static {
        let names = names("english");
        let mut score = remembering(move |sum| names.score(sum.into()));
        iter::successors(Some(vec![1]), move |row| {
            let (left, right) = (iter::once(&0).chain(row), row.iter().chain([&0]));
            Some(left.zip(right).map(|(left, right)| score(left + right)).collect())
        })
    }
}

fn names(tiles: &str) -> NumberNames {
    let tiles = TileSet::named(tiles).expect("the set is built in");
    NumberNames::new(&tiles).expect("the set can write its language's numbers")
}

/// The end of the chain of each number from `from` on.
fn chain_ends(names: NumberNames, from: u64) -> impl Iterator<Item = u64> {
    let mut end = end_by_score(names.clone());
    (from..=u64::MAX).map(move |n| end(names.score(n)))
}

/// A chain ends where that of its second link does, and second links are few.
fn end_by_score(names: NumberNames) -> impl FnMut(u32) -> u64 {
    remembering(move |score| names.chain_end(score.into()))
}

/// Passes over nearly `runs` runs of equal chain ends, a thousand numbers at a time. Gives the
/// number that it reached, and how many runs are left to pass, that number's own included.
///
/// The English name of 7,123 is that of 7,000 and then that of 123. So the changes within a
/// thousand depend only on the score of its first number.
fn skip_runs(names: &NumberNames, mut runs: usize) -> (u64, usize) {
    let below_a_thousand = (1..1000).map(|n| names.score(n)).collect_vec();
    let mut end = end_by_score(names.clone());
    let mut changes_by_score = HashMap::new();
    let (mut start, mut score) = (0, names.score(0));
    loop {
        // "Zero" is no part of the names that follow it.
        let prefix = if start == 0 { 0 } else { score };
        let within = *changes_by_score.entry((score, prefix)).or_insert_with(|| {
            let scores = iter::once(score).chain(below_a_thousand.iter().map(|rest| prefix + rest));
            scores.map(&mut end).dedup().count() - 1
        });
        let next = names.score(start + 1000);
        let changes = within + usize::from(end(prefix + below_a_thousand[998]) != end(next));
        if changes >= runs {
            return (start, runs);
        }
        (start, score, runs) = (start + 1000, next, runs - changes);
    }
}

/// Keeps the values of a function of small numbers.
fn remembering<T: Copy>(function: impl Fn(u32) -> T) -> impl FnMut(u32) -> T {
    let mut values = Vec::new();
    move |number| {
        while values.len() <= number as usize {
            values.push(function(values.len() as u32));
        }
        values[number as usize]
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// Reads an id in either case, with or without its A.
impl std::str::FromStr for Sequence {
    type Err = SequenceError;

    fn from_str(id: &str) -> Result<Self, SequenceError> {
        let digits = id.trim().trim_start_matches(['A', 'a']);
        let found = Self::ALL.into_iter().find(|sequence| &sequence.id()[1..] == digits);
        found.ok_or_else(|| SequenceError::Unknown(id.into()))
    }
}
