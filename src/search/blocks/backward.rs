//! Runs rules backwards, from a word to the arrangements that are read as it.
//!
//! Undoing the rule at one or more places in the word proposes arrangements. Each must then be
//! one that the blocks can show, and one in which the real regex matches at just those places.

use std::ops::RangeInclusive;

use multiversion::multiversion;
use smallvec::SmallVec;

use super::inverse::Inverse;
use super::offers::Offers;
use super::rule_regex::Lowered;
use super::undo::Undo;
use super::{Blocks, BlocksError};
use crate::dictionary::index::bitset::{Bitset, CHUNK_BYTES};
use crate::dictionary::index::shelf::Shelf;
use crate::search::matching::{Matching, members};
use crate::search::reading::{Cause, WordPlace};
use crate::search::scope::Scope;
use crate::search::slots::Slots;
use crate::tiles::Tile;

/// Offers every reading by the rules that have an inverse, or fails on proposing more
/// arrangements than `budget`. It takes only one word in `stride`, which is a power of two.
pub(super) fn run(
    blocks: &Blocks,
    scope: &Scope,
    lengths: &RangeInclusive<usize>,
    budget: u64,
    stride: u32,
    offers: &mut Offers,
) -> Result<(), BlocksError> {
    let inverses = (0..).zip(&blocks.rules).filter_map(|(rule, bound)| {
        let inverse = bound.inverse.as_ref()?;
        Some((rule, inverse, inverse.word_lengths(lengths)?))
    });
    let inverses: SmallVec<[_; 8]> = inverses.collect();
    let mut undoer = Undoer::new(blocks, lengths, scope.exact, budget);
    let mut slots = Slots::default();
    for length in 1..=scope.dictionary().longest() {
        let inverses = inverses.iter().filter(|(_, _, lengths)| lengths.contains(&length));
        if inverses.clone().next().is_none() {
            continue;
        }
        for (place, view) in (0..).zip(scope.views(length)?) {
            let within =
                within_supply(&view.shelf, inverses.clone().map(|&(_, inverse, _)| inverse))?;
            for &(rule, inverse, _) in inverses.clone() {
                inverse.candidates(&view.shelf, &within, &mut slots)?;
                let how = (Cause::Rule(rule), blocks.rule(rule).rule.cost());
                let is_taken = |slot| slot & (stride - 1) == stride / 2 && view.is_present(slot);
                for &slot in slots.all().iter().filter(|&&slot| is_taken(slot)) {
                    let tiles = view.shelf.known_row(slot);
                    // In a forged index, a code that is no tile could pass for a symbol or a gap.
                    if tiles.iter().all(|&tile| usize::from(tile) < view.tiles.tile_count()) {
                        let word = WordPlace { length: length as u16, view: place, slot };
                        let mut offer =
                            |shown: &[Tile]| offers.add((blocks, scope), shown, word, how);
                        undoer.undo(rule, tiles, &mut offer)?;
                    }
                }
            }
        }
    }
    Ok(())
}

/// The words with no more of any tile than the blocks and one of these rules can give.
fn within_supply<'a>(
    shelf: &Shelf,
    inverses: impl Iterator<Item = &'a Inverse>,
) -> Result<Bitset, BlocksError> {
    let mut most = SmallVec::<[usize; 64]>::new();
    for inverse in inverses {
        most.resize(inverse.copies.len(), 0);
        most.iter_mut().zip(&inverse.copies).for_each(|(most, &copies)| *most = copies.max(*most));
    }
    let planes = shelf.planes()?;
    let too_many = (0..).zip(most).map(|(tile, copies)| planes.more_than(copies, tile));
    Ok(in_none(&too_many.collect::<Result<SmallVec<[_; 64]>, _>>()?, shelf.words))
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn in_none(planes: &[&[u8]], words: usize) -> Bitset {
    let mut left = Bitset::full(words);
    for plane in planes {
        for (left, plane) in left
            .0
            .as_chunks_mut::<CHUNK_BYTES>()
            .0
            .iter_mut()
            .zip(plane.as_chunks::<CHUNK_BYTES>().0)
        {
            *left = std::array::from_fn(|byte| left[byte] & !plane[byte]);
        }
    }
    left
}

/// One rule to undo in one word.
struct Job<'b, 'w> {
    rule: u16,
    inverse: &'b Inverse,
    word: &'w [Tile],
    /// A bit for each place in the word at which an undo may start.
    starts: u128,
}

/// Tries the ways to undo a rule in a word, from left to right.
pub(super) struct Undoer<'b> {
    blocks: &'b Blocks,
    /// How many tiles an arrangement may show.
    lengths: RangeInclusive<usize>,
    exact: bool,
    /// The arrangement so far.
    shown: Vec<Tile>,
    /// The undos so far, each with its place in `shown`.
    places: Vec<(usize, &'b Undo)>,
    lowered: Lowered,
    matching: Matching,
    /// How many more arrangements may be proposed.
    budget: u64,
}

impl<'b> Undoer<'b> {
    pub fn new(
        blocks: &'b Blocks,
        lengths: &RangeInclusive<usize>,
        exact: bool,
        budget: u64,
    ) -> Self {
        Self {
            blocks,
            lengths: lengths.clone(),
            exact,
            shown: Vec::with_capacity(64),
            places: Vec::new(),
            lowered: Lowered::default(),
            matching: Matching::new(),
            budget,
        }
    }

    /// Lends `each` the arrangements that a rule reads as `word`, if it has an inverse.
    #[inline]
    pub fn undo(
        &mut self,
        rule: u16,
        word: &[Tile],
        each: &mut impl FnMut(&[Tile]) -> Result<(), BlocksError>,
    ) -> Result<(), BlocksError> {
        let Some(inverse) = &self.blocks.rule(rule).inverse else { return Ok(()) };
        self.undo_from(&Job { rule, inverse, word, starts: inverse.starts_in(word) }, 0, each)
    }

    /// `shown` stands for the word up to `from`. Makes each choice of the next undo.
    fn undo_from(
        &mut self,
        job: &Job<'b, '_>,
        from: usize,
        each: &mut impl FnMut(&[Tile]) -> Result<(), BlocksError>,
    ) -> Result<(), BlocksError> {
        let (word, mark) = (job.word, self.shown.len());
        for at in members(job.starts >> from << from) {
            for undo in job.inverse.starting_with(word.get(at).copied()) {
                let next = at + undo.written.len();
                let fits = word[at..].iter().take(undo.written.len()).eq(&undo.written)
                    && (!undo.only_at_start || mark + at == from)
                    && (!undo.only_at_end || next == word.len());
                if !fits {
                    continue;
                }
                self.shown.extend_from_slice(&word[from..at]);
                self.places.push((self.shown.len(), undo));
                self.shown.extend_from_slice(&undo.shown);
                let so_far = self.shown.len();
                self.shown.extend_from_slice(&word[next..]);
                let is_shown = self.is_shown(job)?;
                if is_shown && self.regex_agrees(job) {
                    each(&self.shown)?;
                }
                self.shown.truncate(so_far);
                let has_more = job.starts >> next != 0 && !undo.only_at_end;
                if has_more && (is_shown || self.might_go_on(job, next)) {
                    self.undo_from(job, next, each)?;
                }
                self.places.pop();
                self.shown.truncate(mark);
            }
        }
        Ok(())
    }

    /// Whether the blocks can show `shown`.
    #[inline]
    fn is_shown(&mut self, job: &Job) -> Result<bool, BlocksError> {
        if self.budget == 0 {
            return Err(self.blocks.too_many_rewrites(Cause::Rule(job.rule)));
        }
        self.budget -= 1;
        Ok(self.lengths.contains(&self.shown.len())
            && self.blocks.show_word(&self.shown, self.exact, &mut self.matching)?)
    }

    /// Whether `shown` could start an arrangement that reads as the word from `next` on.
    fn might_go_on(&self, job: &Job, next: usize) -> bool {
        let rest = (job.word.len() - next).saturating_sub(job.inverse.growth);
        self.shown.len() + rest <= *self.lengths.end()
            && self.blocks.holders.might_show(&self.shown)
    }

    /// Whether the regex matches `shown` at each of the places.
    #[inline]
    fn regex_agrees(&mut self, job: &Job) -> bool {
        if self.places.iter().all(|&(at, _)| job.inverse.list.is_sure_after(&self.shown[..at])) {
            return true;
        }
        self.lowered.set(&self.shown, &self.blocks.codes);
        let mut places = self.places.iter().peekable();
        self.blocks.rule(job.rule).regex.each_match(&self.lowered, |covered, replacement| {
            places.next_if(|(at, undo)| {
                covered == (*at..at + undo.shown.len()) && replacement == undo.replacement
            });
        });
        places.next().is_none()
    }
}
