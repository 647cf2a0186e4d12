//! Which arrangements does a rule read as a given word?
//!
//! Undoing the rule at one or more places in the word proposes arrangements. Each must then be
//! one that the blocks can show, and one in which the real regex matches at just those places.

use itertools::Itertools;

use super::readings::{Choice, Readings};
use super::rules::{Lowered, Rule};
use super::supply::copies_in;
use super::undo::{Undo, undos};
use super::{Blocks, BlocksError};
use crate::dictionary::index::bitset::Bitset;
use crate::dictionary::index::shelf::Shelf;
use crate::search::sieve::members;
use crate::search::slots::Slots;
use crate::tiles::Tile;

/// The most arrangements that one rule may propose.
const MOST_PROPOSALS: usize = 50_000_000;

/// A rule as a list of undos, with bounds on the words that it can make from the blocks.
#[derive(Clone, Debug)]
pub(super) struct Backward {
    undos: Vec<Undo>,
    /// For each tile, and then for the end of the word, the undos that may start there.
    starting: Vec<Vec<usize>>,
    /// What the undos need of a word: for each, tiles and how many copies of them.
    needs: Vec<Vec<(Tile, usize)>>,
    /// For each tile, the most copies that such a word has.
    copies: Vec<usize>,
    /// The most tiles by which it is longer, and shorter, than its arrangement.
    growth: usize,
    shrinkage: usize,
}

impl Backward {
    pub fn new(rule: &Rule, blocks: &Blocks) -> Option<Self> {
        let (supply, most_codes) = (&blocks.supply, blocks.holders.most_codes);
        let mut undos = undos(rule, &blocks.codes, &blocks.held(), most_codes)?;
        undos.retain(|undo| blocks.holders.might_show(&undo.shown));
        // The most that rewriting can add up to. It uses only one undo at each end.
        let most = |gain: &dyn Fn(&Undo) -> usize| {
            let (mut at_start, mut at_end, mut anywhere) = (0, 0, 0);
            for undo in &undos {
                match (undo.only_at_start, undo.only_at_end, undo.shown.is_empty()) {
                    (true, _, _) => at_start = at_start.max(gain(undo)),
                    (_, true, _) => at_end = at_end.max(gain(undo)),
                    (_, _, true) => anywhere += gain(undo) * (most_codes + 1),
                    (_, _, false) => anywhere += gain(undo) * supply.room_for(&undo.shown),
                }
            }
            at_start + at_end + anywhere
        };
        let tiles = blocks.tiles().tiles();
        let copies = tiles.clone().map(|tile| {
            let added = most(&|undo| {
                copies_in(&undo.written, tile).saturating_sub(copies_in(&undo.shown, tile))
            });
            supply.copies[usize::from(tile)] + supply.wild + added
        });
        let starts = |tile| {
            undos
                .iter()
                .positions(|undo| undo.written.is_empty() || undo.written.first().copied() == tile)
                .collect()
        };
        let needs = undos.iter().map(|undo| {
            undo.written
                .iter()
                .sorted()
                .dedup_with_count()
                .map(|(copies, &tile)| (tile, copies))
                .collect_vec()
        });
        Some(Self {
            starting: tiles.map(Some).chain([None]).map(starts).collect(),
            needs: needs.unique().collect(),
            copies: copies.collect(),
            growth: most(&|undo| undo.written.len().saturating_sub(undo.shown.len())),
            shrinkage: most(&|undo| undo.shown.len().saturating_sub(undo.written.len())),
            undos,
        })
    }

    /// Offers every reading that the rule gives.
    pub fn run(&self, rule: usize, readings: &mut Readings) -> Result<(), BlocksError> {
        if self.undos.is_empty() || readings.lengths.is_empty() {
            return Ok(());
        }
        let search = readings.search;
        let shortest = readings.lengths.start().saturating_sub(self.shrinkage).max(1);
        let longest = search.dictionary().longest().min(readings.lengths.end() + self.growth);
        let mut undoer = Undoer {
            backward: self,
            readings,
            shown: Vec::new(),
            places: Vec::new(),
            lowered: Lowered::default(),
            proposals: 0,
        };
        let mut slots = Slots::default();
        for length in shortest..=longest {
            for (place, view) in search.views(length)?.iter().enumerate() {
                slots.clear();
                members(&self.candidates(&view.shelf)?.0, &view.shelf, &mut slots);
                for &slot in slots.all().iter().filter(|&&slot| view.is_present(slot)) {
                    undoer.undo_from(
                        view.shelf.row(slot)?,
                        0,
                        Choice { rule, length, view: place, slot },
                    )?;
                }
            }
        }
        Ok(())
    }

    /// The words that have the tiles of some replacement, and no more of any than the bound.
    fn candidates(&self, shelf: &Shelf) -> Result<Bitset, BlocksError> {
        let planes = shelf.planes()?;
        let mut words = Bitset::full(shelf.words);
        let mut lacking = words.clone();
        for needs in &self.needs {
            let mut having = words.clone();
            for &(tile, copies) in needs {
                having.intersect(planes.more_than(copies - 1, tile)?);
            }
            lacking.subtract(&having.0);
        }
        words.subtract(&lacking.0);
        for (tile, &copies) in (0..).zip(&self.copies) {
            words.subtract(planes.more_than(copies, tile)?);
        }
        Ok(words)
    }
}

/// Tries the ways to undo one rule in a word, from left to right.
struct Undoer<'a, 'r> {
    backward: &'a Backward,
    readings: &'a mut Readings<'r>,
    /// The arrangement so far.
    shown: Vec<Tile>,
    /// The undos so far, each with its place in `shown`.
    places: Vec<(usize, &'a Undo)>,
    lowered: Lowered,
    proposals: usize,
}

impl Undoer<'_, '_> {
    /// `shown` stands for `word[..from]`. Makes each choice of the next undo.
    fn undo_from(&mut self, word: &[Tile], from: usize, choice: Choice) -> Result<(), BlocksError> {
        let Backward { undos, starting, .. } = self.backward;
        for at in from..=word.len() {
            let first = word.get(at).map_or(starting.len() - 1, |&tile| usize::from(tile));
            for &index in starting.get(first).into_iter().flatten() {
                let undo = &undos[index];
                let next = at + undo.written.len();
                let fits = word[at..].iter().take(undo.written.len()).eq(&undo.written)
                    && (!undo.only_at_start || self.shown.len() + at == from)
                    && (!undo.only_at_end || next == word.len());
                if fits {
                    let mark = self.shown.len();
                    self.shown.extend_from_slice(&word[from..at]);
                    self.places.push((self.shown.len(), undo));
                    self.shown.extend_from_slice(&undo.shown);
                    if self.propose(&word[next..], choice)? {
                        self.undo_from(word, next, choice)?;
                    }
                    self.places.pop();
                    self.shown.truncate(mark);
                }
            }
        }
        Ok(())
    }

    /// Tries `shown` with the rest of the word as it is. Says whether more undos could help.
    fn propose(&mut self, rest: &[Tile], choice: Choice) -> Result<bool, BlocksError> {
        let Readings { blocks, search, ref lengths, .. } = *self.readings;
        let rule = &blocks.rules[choice.rule].rule;
        self.proposals += 1;
        if self.proposals > MOST_PROPOSALS {
            return Err(BlocksError::TooManyRewrites { rule: rule.to_string() });
        }
        let (so_far, most) = (self.shown.len(), *lengths.end());
        self.shown.extend_from_slice(rest);
        let is_shown = lengths.contains(&self.shown.len())
            && blocks.show_word(&self.shown, search.query().exact)?;
        if is_shown && self.rule_matches_there(rule) {
            self.readings.offer(&self.shown, choice)?;
        }
        self.shown.truncate(so_far);
        Ok(is_shown || so_far <= most && blocks.holders.might_show(&self.shown))
    }

    fn rule_matches_there(&mut self, rule: &Rule) -> bool {
        self.lowered.set(&self.shown, &self.readings.blocks.codes);
        let mut places = self.places.iter().peekable();
        rule.each_match(&self.lowered, |covered, replacement| {
            places.next_if(|(at, undo)| {
                covered == (*at..at + undo.shown.len()) && replacement == undo.replacement
            });
        });
        places.next().is_none()
    }
}
