//! The defining search, as a job that can be watched and stopped: every order of the blocks,
//! times every choice of faces, rewritten by each rule, and looked up in the FST.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::forward::{Rewriter, place_by_fst};
use super::generator::Rows;
use super::limits::MAX_ARRANGEMENTS;
use super::offers::Offers;
use super::readings::{add_sounds, shown_lengths};
use super::{Blocks, BlocksError};
use crate::search::reading::{Reading, WordPlace};
use crate::search::scope::Scope;
use crate::search::slots::Slots;
use crate::search::view::View;
use crate::search::{Find, Rank, Respell};
use crate::search::{Results, Search, SearchError, Source};
use crate::tiles::AlphabetId;

/// A search that tries every arrangement. It gives just what [`Search::results`] gives, in the
/// same order, but its time grows with the factorial of the number of blocks.
///
/// ```
/// use spellable::search::blocks::Generation;
/// use spellable::{Blocks, Dictionary, Query, Search};
///
/// let dictionary = Dictionary::english();
/// let blocks = Blocks::new(dictionary.tiles(), ["NHLW", "OI", "EPVS", "LEH"])?;
/// let search = Search::new(&dictionary, &Query::default())?;
/// let mut generation = Generation::new(&search, &blocks)?;
/// while generation.advance(1000)? {
///     println!("{} of {}", generation.tried(), generation.total());
/// }
/// assert_eq!(generation.results()?.len(), search.count(&blocks)?.found);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Generation {
    search: Search,
    blocks: Blocks,
    rows: Rows,
    tried: u64,
    total: u64,
    rewriter: Rewriter,
    words: BTreeSet<WordPlace>,
    offers: Offers,
}

impl Generation {
    /// Starts one, or refuses at once if there are more than [`MAX_ARRANGEMENTS`] to try.
    pub fn new(search: &Search, blocks: &Blocks) -> Result<Self, SearchError> {
        search.check_alphabet(blocks)?;
        let (lengths, exact) = (shown_lengths(blocks, &search.scope), search.query().exact);
        let total = blocks.generator_size(lengths.clone(), exact);
        if total > MAX_ARRANGEMENTS as f64 {
            return Err(BlocksError::TooManyArrangements.into());
        }
        Ok(Self {
            search: search.clone(),
            blocks: blocks.clone(),
            rows: Rows::new(blocks, lengths, exact),
            tried: 0,
            total: total as u64,
            rewriter: Rewriter::default(),
            words: BTreeSet::new(),
            offers: Offers::default(),
        })
    }

    /// Tries up to so many more arrangements, and says whether any are left.
    pub fn advance(&mut self, arrangements: u64) -> Result<bool, SearchError> {
        let (blocks, scope) = (&self.blocks, &*self.search.scope);
        for _ in 0..arrangements {
            if !self.rows.advance() {
                break;
            }
            self.tried += 1;
            let Some(shown) = self.rows.current() else { continue };
            if let Some(word) = place_by_fst(scope, shown)? {
                self.words.extend((!blocks.is_respelled_only).then_some(word));
                continue;
            }
            for rule in 0..blocks.rules.len() as u16 {
                self.rewriter.offer(blocks, scope, rule, shown, &mut self.offers)?;
            }
        }
        Ok(self.tried < self.total)
    }

    /// The number of arrangements tried so far.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// The number to try in all.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// What has been found so far, filtered and ordered as the query says.
    pub fn results(&self) -> Result<Results, SearchError> {
        self.search.results(&Generated(self))
    }
}

/// Hands what was generated to the search, as any other source hands over its candidates.
struct Generated<'a>(&'a Generation);

impl Source for Generated<'_> {}

impl Rank for Generated<'_> {}

impl Find for Generated<'_> {
    fn alphabet(&self) -> AlphabetId {
        self.0.blocks.alphabet()
    }

    fn lengths(&self, exact: bool) -> RangeInclusive<usize> {
        self.0.blocks.lengths(exact)
    }

    fn find(&self, view: &View, _: bool, slots: &mut Slots) -> Result<(), SearchError> {
        let (scope, length) = (&self.0.search.scope, view.shelf.length);
        let is_here = |word: &&WordPlace| {
            usize::from(word.length) == length
                && std::ptr::eq(scope.known_view(length, word.view.into()), view)
        };
        slots.extend(self.0.words.iter().filter(is_here).map(|word| word.slot));
        Ok(())
    }
}

impl Respell for Generated<'_> {
    fn readings(&self, scope: &Scope) -> Result<Vec<Reading>, SearchError> {
        // A sound belongs to a word, not to an arrangement, so these start from the words.
        let mut offers = self.0.offers.clone();
        add_sounds(&self.0.blocks, scope, &mut offers)?;
        Ok(offers.finish(&self.0.blocks, scope)?)
    }
}
