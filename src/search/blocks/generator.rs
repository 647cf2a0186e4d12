//! What are all the arrangements, and which of them are words?
//!
//! The generator is the definition of the answer: every order of the blocks, times every choice
//! of faces. It is factorial, so a search uses it only for a rule that cannot be run backwards.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use itertools::{Either, Itertools};

use super::faces::Face;
use super::layout::Layout;
use super::rules::{Lowered, Rule};
use super::{Blocks, BlocksError};
use crate::dictionary::{Dictionary, Word};
use crate::tiles::Tile;

/// The most arrangements that a search or a count may have to try. Six dice make 40 million.
pub const MAX_ARRANGEMENTS: u64 = 50_000_000;

/// The most rewrites that a search may have to try.
const MOST_REWRITES: u64 = 2 * MAX_ARRANGEMENTS;

/// Some blocks in a row. It displays as what they show.
#[derive(Clone)]
pub struct Arrangement<'b> {
    pub(super) blocks: &'b Blocks,
    pub(super) codes: Vec<Tile>,
    pub(super) exact: bool,
}

impl<'b> Arrangement<'b> {
    /// The tiles shown. A digit or a symbol is a code above the alphabet.
    pub fn tiles(&self) -> &[Tile] {
        &self.codes
    }

    /// The best way to show it.
    pub fn layout(&self) -> Option<Layout<'b>> {
        self.blocks.layout(&self.codes, self.exact).ok().flatten()
    }

    /// Every word of the FST that it can be read as: itself first, then each rule's rewrites.
    pub fn readings<'d>(
        &self,
        dictionary: &'d Dictionary,
    ) -> Result<Vec<(Word<'d>, Option<&'b Rule>)>, BlocksError> {
        let mut readings =
            Vec::from_iter(dictionary.word_in_fst(&self.codes)?.map(|word| (word, None)));
        let mut rewriter = Rewriter::default();
        for rule in self.blocks.rules.iter().map(|bound| &bound.rule) {
            rewriter.each_rewrite(self.blocks, rule, &self.codes, |rewrite| {
                readings.extend(dictionary.word_in_fst(rewrite)?.map(|word| (word, Some(rule))));
                Ok(())
            })?;
        }
        Ok(readings)
    }
}

impl fmt::Display for Arrangement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.blocks.shown_for(&self.codes, self.exact))
    }
}

impl fmt::Debug for Arrangement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Arrangement({self})")
    }
}

impl Blocks {
    /// Streams every order of the blocks times every choice of faces, keeping those that show a
    /// number of tiles in `lengths`. With `exact`, every block is used. Blocks that share a face
    /// give an arrangement more than once; [`arrangements`](Self::arrangements) does not.
    ///
    /// ```
    /// use spellable::{Blocks, TileSet};
    ///
    /// let blocks = Blocks::new(&TileSet::english(), ["NO", "O"])?;
    /// let all: Vec<String> = blocks.generator(2..=2, false).map(|row| row.to_string()).collect();
    /// assert_eq!(all, ["NO", "OO", "ON", "OO"]);
    /// # Ok::<(), spellable::search::blocks::BlocksError>(())
    /// ```
    pub fn generator(
        &self,
        lengths: RangeInclusive<usize>,
        exact: bool,
    ) -> impl Iterator<Item = Arrangement<'_>> {
        let count = self.len();
        let orders =
            self.sizes(&lengths, exact).flat_map(move |size| match self.holders.in_order {
                true => Either::Left(
                    (0..=count - size).map(move |start| (start..start + size).collect()),
                ),
                false => Either::Right((0..count).permutations(size)),
            });
        let rows = orders.flat_map(move |order: Vec<usize>| {
            order.into_iter().map(|block| self.useful_faces(block, exact)).multi_cartesian_product()
        });
        rows.map(|faces| faces.into_iter().flat_map(|face| &face.codes).copied().collect_vec())
            .filter(move |codes| !codes.is_empty() && lengths.contains(&codes.len()))
            .map(move |codes| Arrangement { blocks: self, codes, exact })
    }

    /// About how many arrangements the [`generator`](Self::generator) tries.
    pub fn generator_size(&self, lengths: RangeInclusive<usize>, exact: bool) -> f64 {
        let faces = (0..self.len())
            .map(|block| self.useful_faces(block, exact).count() as f64)
            .collect_vec();
        let sizes = self.sizes(&lengths, exact);
        if self.holders.in_order {
            return sizes
                .flat_map(|size| faces.windows(size))
                .map(|run| run.iter().product::<f64>())
                .sum();
        }
        // `rows[size]` counts the rows of that many blocks, among the blocks so far.
        let mut rows = vec![0.0; faces.len() + 1];
        rows[0] = 1.0;
        for choices in faces {
            for size in (1..rows.len()).rev() {
                rows[size] += rows[size - 1] * choices * size as f64;
            }
        }
        sizes.map(|size| rows[size]).sum()
    }

    /// The numbers of blocks that could show one of `lengths`.
    fn sizes(&self, lengths: &RangeInclusive<usize>, exact: bool) -> RangeInclusive<usize> {
        let longest_face = self.holders.long_faces().map(<[Tile]>::len).max().unwrap_or(1);
        let fewest = if exact { self.len() } else { lengths.start().div_ceil(longest_face).max(1) };
        let can_pad = self.holders.empty != 0 && (exact || self.holders.in_order);
        fewest..=if can_pad { self.len() } else { self.len().min(*lengths.end()) }
    }

    /// An empty face adds nothing where a block can simply be left out.
    fn useful_faces(&self, block: usize, exact: bool) -> impl Iterator<Item = &Face> + Clone {
        let can_pad = exact || self.holders.in_order;
        self.blocks[block].faces.iter().filter(move |face| can_pad || !face.codes.is_empty())
    }
}

/// Runs rules forwards. It keeps its buffers, and a count of its work, between calls.
#[derive(Default)]
pub(super) struct Rewriter {
    lowered: Lowered,
    /// The codes that each match covers, and the place of its replacement in `written`.
    edits: Vec<(Range<usize>, Range<usize>)>,
    written: Vec<Tile>,
    rewrite: Vec<Tile>,
    tried: u64,
}

impl Rewriter {
    /// Lends `each` the tiles made by replacing one or more of the rule's matches.
    pub fn each_rewrite(
        &mut self,
        blocks: &Blocks,
        rule: &Rule,
        arrangement: &[Tile],
        mut each: impl FnMut(&[Tile]) -> Result<(), BlocksError>,
    ) -> Result<(), BlocksError> {
        self.lowered.set(arrangement, &blocks.codes);
        self.edits.clear();
        self.written.clear();
        rule.each_match(&self.lowered, |covered, replacement| {
            let start = self.written.len();
            // A replacement that is not all tiles is in no word.
            if replacement.is_empty()
                || blocks.tiles().read_into(replacement, &mut self.written).is_ok()
            {
                self.edits.push((covered, start..self.written.len()));
            }
        });
        let choices = 1u64 << self.edits.len().min(62);
        self.tried += choices - 1;
        if self.tried > MOST_REWRITES {
            return Err(BlocksError::TooManyRewrites { rule: rule.to_string() });
        }
        for chosen in 1..choices {
            self.rewrite.clear();
            let mut kept_from = 0;
            for (_, (covered, written)) in
                self.edits.iter().enumerate().filter(|(edit, _)| chosen >> edit & 1 == 1)
            {
                self.rewrite.extend(&arrangement[kept_from..covered.start]);
                self.rewrite.extend(&self.written[written.clone()]);
                kept_from = covered.end;
            }
            self.rewrite.extend(&arrangement[kept_from..]);
            each(&self.rewrite)?;
        }
        Ok(())
    }
}
