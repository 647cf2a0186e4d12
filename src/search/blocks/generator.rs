//! The generator: every order of the blocks, times every choice of faces.
//!
//! It is the definition of what blocks can show. It is factorial, so the usual search uses it
//! only for a rule that cannot be run backwards.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::faces::Face;
use super::forward::Rewriter;
use super::layout::Layout;
use super::rules::Rule;
use super::{Blocks, BlocksError};
use crate::dictionary::{Dictionary, Word};
use crate::tiles::Tile;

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
        for (number, rule) in (0..).zip(self.blocks.rules()) {
            rewriter.each_rewrite(self.blocks, number, &self.codes, |rewrite| {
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
        let mut rows = Rows::new(self, lengths, exact);
        let tried =
            std::iter::from_fn(move || rows.advance().then(|| rows.current().map(Vec::from)));
        tried.flatten().map(move |codes| Arrangement { blocks: self, codes, exact })
    }

    /// How many rows the [`generator`](Self::generator) tries, some of which have other lengths.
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

/// The generator's place. It borrows nothing, so that a search can be put aside and resumed.
pub(super) struct Rows {
    /// For each block that has a useful face, the codes of each.
    faces: Vec<Vec<Vec<Tile>>>,
    lengths: RangeInclusive<usize>,
    orders: Box<dyn Iterator<Item = Vec<usize>> + Send + Sync>,
    /// The blocks from left to right, each with the face that it shows.
    row: Vec<(usize, usize)>,
    shown: Vec<Tile>,
}

impl Rows {
    pub fn new(blocks: &Blocks, lengths: RangeInclusive<usize>, exact: bool) -> Self {
        let codes =
            |block| blocks.useful_faces(block, exact).map(|it| it.codes.clone()).collect_vec();
        let faces = (0..blocks.len()).map(codes).filter(|faces| !faces.is_empty()).collect_vec();
        let (count, sizes) = (faces.len(), blocks.sizes(&lengths, exact));
        let runs = move |size| (0..=count - size).map(move |start| (start..start + size).collect());
        let orders: Box<dyn Iterator<Item = _> + Send + Sync> = match blocks.holders.in_order {
            true => Box::new(sizes.flat_map(runs)),
            false => Box::new(sizes.flat_map(move |size| (0..count).permutations(size))),
        };
        Self { faces, lengths, orders, row: Vec::new(), shown: Vec::new() }
    }

    /// Moves on as an odometer does, and says whether there was another row.
    pub fn advance(&mut self) -> bool {
        match self.row.iter().rposition(|&(block, face)| face + 1 < self.faces[block].len()) {
            Some(turned) => {
                self.row[turned].1 += 1;
                self.row[turned + 1..].iter_mut().for_each(|(_, face)| *face = 0);
            }
            None => match self.orders.next() {
                Some(order) => self.row = order.into_iter().map(|block| (block, 0)).collect(),
                None => return false,
            },
        }
        self.shown.clear();
        for &(block, face) in &self.row {
            self.shown.extend(self.faces[block][face].iter().copied());
        }
        true
    }

    /// What the row shows, if it has one of the lengths.
    pub fn current(&self) -> Option<&[Tile]> {
        Some(&self.shown[..])
            .filter(|shown| !shown.is_empty() && self.lengths.contains(&shown.len()))
    }
}
