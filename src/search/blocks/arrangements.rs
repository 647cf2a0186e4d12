//! Lists the distinct arrangements of some blocks.
//!
//! Remembering what the generator has made would take gigabytes for six dice. This walks the tree
//! of arrangements instead, a code at a time, so each comes once and nothing is kept.

use std::ops::RangeInclusive;

use super::generator::Arrangement;
use super::limits::MAX_ARRANGEMENTS;
use super::{Blocks, BlocksError};
use crate::tiles::Tile;

impl Blocks {
    /// Streams each arrangement of the [`generator`](Self::generator) once, in alphabetical
    /// order. It ends with an error if it tries [`MAX_ARRANGEMENTS`] without finding the next.
    ///
    /// ```
    /// use spellable::{Blocks, TileSet};
    ///
    /// let blocks = Blocks::new(&TileSet::english(), ["NHLWM", "OI", "EPVSdA", "LEH"])?;
    /// assert_eq!(blocks.arrangements(4..=4, true).count(), 3624);
    /// # Ok::<(), spellable::search::blocks::BlocksError>(())
    /// ```
    pub fn arrangements(
        &self,
        lengths: RangeInclusive<usize>,
        exact: bool,
    ) -> impl Iterator<Item = Result<Arrangement<'_>, BlocksError>> {
        let mut walk = self.arrangement_walk(lengths, exact);
        std::iter::from_fn(move || {
            Some(walk.advance(self).transpose()?.map(|codes| self.arrangement(codes, exact)))
        })
    }

    pub(crate) fn arrangement_walk(
        &self,
        lengths: RangeInclusive<usize>,
        exact: bool,
    ) -> ArrangementWalk {
        ArrangementWalk { held: self.held(), lengths, exact, codes: Vec::new(), tried: vec![0] }
    }

    pub(crate) fn arrangement(&self, codes: Vec<Tile>, exact: bool) -> Arrangement<'_> {
        Arrangement { blocks: self, codes, exact }
    }
}

/// The place of a walk in the tree. It borrows nothing, so each call is given the blocks.
pub(crate) struct ArrangementWalk {
    held: Vec<Tile>,
    lengths: RangeInclusive<usize>,
    exact: bool,
    codes: Vec<Tile>,
    /// For each code of `codes` and the next, how many of `held` have been tried in its place.
    tried: Vec<usize>,
}

impl ArrangementWalk {
    /// The codes of the next arrangement. There is none after an error.
    pub fn advance(&mut self, blocks: &Blocks) -> Result<Option<Vec<Tile>>, BlocksError> {
        self.find_next(blocks).inspect_err(|_| self.tried.clear())
    }

    fn find_next(&mut self, blocks: &Blocks) -> Result<Option<Vec<Tile>>, BlocksError> {
        let exact = self.exact;
        let longest = blocks.holders.most_codes.min(*self.lengths.end());
        for _ in 0..MAX_ARRANGEMENTS {
            let Some(tried) = self.tried.last_mut() else { return Ok(None) };
            let Some(&code) = self.held.get(*tried).filter(|_| self.codes.len() < longest) else {
                self.tried.pop();
                self.codes.pop();
                continue;
            };
            *tried += 1;
            self.codes.push(code);
            let is_shown = blocks.show(&self.codes, false)?;
            if !is_shown && !self.ends_inside_a_face(blocks)? {
                self.codes.pop();
                continue;
            }
            self.tried.push(0);
            if is_shown
                && self.lengths.contains(&self.codes.len())
                && (!exact || blocks.show(&self.codes, true)?)
            {
                return Ok(Some(self.codes.clone()));
            }
        }
        Err(BlocksError::TooManyArrangements)
    }

    /// Whether the blocks could show `codes` with the rest of a face of several letters.
    fn ends_inside_a_face(&self, blocks: &Blocks) -> Result<bool, BlocksError> {
        let splits = blocks
            .holders
            .long_faces()
            .flat_map(|face| (1..face.len()).map(|at| face.split_at(at)));
        for (_, rest) in splits.filter(|(start, _)| self.codes.ends_with(start)) {
            if blocks.show(&[&self.codes, rest].concat(), false)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
