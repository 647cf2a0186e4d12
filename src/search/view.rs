//! Which words of a shelf does one search see?
//!
//! Names, offensive words, commonness and removals become bitsets here, once,
//! so that every source, count, limit and hook treats them alike.

use std::sync::Arc;

use bytes::Bytes;

use super::query::{Offensive, Span};
use super::slots::Slots;
use super::{Found, Search};
use crate::dictionary::index::bitset::{Bitset, has_slot};
use crate::dictionary::index::shelf::{Mark, RAREST, Shelf};
use crate::dictionary::layer::Layer;
use crate::dictionary::{Dictionary, IndexError};
use crate::tiles::TileSet;

/// A shelf, with the masks of one search. Each is a bitset that may stop short, and is often a
/// section of the index itself.
pub(crate) struct View {
    pub shelf: Arc<Shelf>,
    pub tiles: TileSet,
    /// Whether the search uses every piece.
    pub(super) exact: bool,
    /// The words that do not count as words: those removed, and names unless asked for.
    absent: Bytes,
    /// Those, and the words that the filters rule out at once. A source need not look at them.
    pub unwanted: Bytes,
    /// The offensive words, if they are to be hidden.
    pub(super) hidden: Bytes,
    /// Each word's level, which may be borrowed. It may stop short.
    pub(super) commonness: Bytes,
}

impl View {
    pub(super) fn new(
        search: &Search,
        layer: &Layer,
        shelf: &Arc<Shelf>,
    ) -> Result<Self, IndexError> {
        let vouched = &layer.vouched[shelf.length].0;
        let unless_vouched = |words: &Bytes| match vouched.is_empty() {
            true => words.clone(),
            false => {
                let mut words = Bitset(words.to_vec());
                words.subtract(vouched);
                words.0.into()
            }
        };
        let offensive = match &search.censor {
            _ if search.offensive == Offensive::Show => Bytes::new(),
            Some(censor) if !layer.added => unless_vouched(&borrow_flags(shelf, censor)?),
            _ => unless_vouched(shelf.marked(Mark::Offensive)),
        };
        let commonness = match &search.lender {
            Some(lender) => borrow_commonness(shelf, lender)?,
            None => shelf.commonness().clone(),
        };

        let mut absent = if search.query.names {
            Bytes::new()
        } else {
            unless_vouched(shelf.marked(Mark::Name))
        };
        if let removed @ [_, ..] = &layer.removed[shelf.length].0[..] {
            let mut present = Bitset::all_but(&absent, shelf.words);
            present.subtract(removed);
            absent = Bitset::all_but(&present.0, shelf.words).0.into();
        }

        let (only_offensive, levels) =
            (search.offensive == Offensive::Only, search.query.commonness);
        let mut unwanted = absent.clone();
        if only_offensive || levels != Span::ANY || search.filter.narrows() {
            let mut wanted = Bitset::all_but(&absent, shelf.words);
            if only_offensive {
                wanted.intersect(&offensive);
            }
            if levels != Span::ANY {
                let level = |slot| match level_of(&commonness, slot).into() {
                    level if layer.added || has_slot(vouched, slot) => {
                        u32::min(level, super::EVERYDAY)
                    }
                    level => level,
                };
                wanted.retain(|slot| levels.contains(level(slot)));
            }
            search.filter.narrow(shelf, &mut wanted)?;
            unwanted = Bitset::all_but(&wanted.0, shelf.words).0.into();
        }
        Ok(Self {
            shelf: Arc::clone(shelf),
            tiles: search.dictionary.tiles().clone(),
            exact: search.query.exact,
            absent,
            unwanted,
            hidden: if search.offensive == Offensive::Hide { offensive } else { Bytes::new() },
            commonness,
        })
    }

    #[inline]
    pub fn is_present(&self, slot: u32) -> bool {
        !has_slot(&self.absent, slot)
    }

    #[inline]
    pub fn is_wanted(&self, slot: u32) -> bool {
        !has_slot(&self.unwanted, slot)
    }

    #[inline]
    pub fn is_hidden(&self, slot: u32) -> bool {
        has_slot(&self.hidden, slot)
    }

    /// Drops the current shelf's slots that are not [wanted](Self::is_wanted).
    #[inline]
    pub fn keep_wanted(&self, slots: &mut Slots) {
        if !self.unwanted.is_empty() {
            slots.retain(|slot| self.is_wanted(slot));
        }
    }

    /// A word's level, where [`RAREST`] is none.
    #[inline]
    pub fn level(&self, slot: u32) -> u8 {
        level_of(&self.commonness, slot)
    }

    /// A word whose row has been checked.
    #[inline]
    pub fn found(&self, slot: u32) -> Found<'_> {
        let tiles = self.shelf.known_row(slot);
        Found { view: self, slot, tiles, reading: None }
    }
}

#[inline]
fn level_of(commonness: &[u8], slot: u32) -> u8 {
    commonness.get(slot as usize).copied().unwrap_or(RAREST)
}

/// The words of a shelf that the lender flags as offensive.
fn borrow_flags(shelf: &Shelf, lender: &Dictionary) -> Result<Bytes, IndexError> {
    let Some(theirs) = lender.index().shelf(shelf.length)? else { return Ok(Bytes::new()) };
    let (flagged, mut ours) = (theirs.marked(Mark::Offensive), Bitset::default());
    for slot in (0..theirs.words as u32).filter(|&slot| has_slot(flagged, slot)) {
        shelf.starting_with(theirs.row(slot)?)?.for_each(|slot| ours.insert(slot));
    }
    Ok(ours.0.into())
}

/// The lender's level for each word of a shelf. Both shelves are alphabetical, so it is a merge.
fn borrow_commonness(shelf: &Shelf, lender: &Dictionary) -> Result<Bytes, IndexError> {
    let Some(theirs) = lender.index().shelf(shelf.length)? else { return Ok(Bytes::new()) };
    let theirs = theirs.rows()?.chunks_exact(shelf.length).zip(theirs.commonness());
    let mut theirs = theirs.filter(|(_, level)| **level != RAREST).peekable();
    let levels = shelf.rows()?.chunks_exact(shelf.length).map(|word| {
        while theirs.next_if(|(other, _)| *other < word).is_some() {}
        theirs.next_if(|(other, _)| *other == word).map_or(RAREST, |(_, &level)| level)
    });
    Ok(levels.collect())
}
