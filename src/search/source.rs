//! What a search asks of pieces or a pattern, in three parts.
//!
//! [`Find`] gives the candidates on a shelf, and [`Respell`] any that only a rule makes. Neither
//! sees the search, which then filters them. [`Rank`] is asked last, about results alone.

use std::ops::RangeInclusive;

use super::SearchError;
use super::found::Found;
use super::reading::Reading;
use super::scope::Scope;
use super::slots::Slots;
use super::view::View;
use crate::dictionary::IndexError;
use crate::tiles::AlphabetId;

/// Pieces, or a pattern, that a [`Search`](super::Search) can find the words of.
#[allow(private_bounds, reason = "only this crate can implement it")]
pub trait Source: Find + Respell + Rank {}

/// Which words a source spells.
pub(crate) trait Find {
    /// The alphabet that it was read with. Its tile codes mean nothing in another.
    fn alphabet(&self) -> AlphabetId;

    /// The lengths of the words that it might spell, with every piece if `exact`.
    fn lengths(&self, exact: bool) -> RangeInclusive<usize>;

    /// Adds each word of the shelf that it spells, once, in any order.
    fn find(&self, view: &View, exact: bool, slots: &mut Slots) -> Result<(), SearchError>;

    /// Whether it is worth searching together with others: it has few words, no readings and no
    /// chances.
    #[inline]
    fn is_small(&self, _exact: bool) -> bool {
        false
    }

    /// Adds the words of each of some [small](Self::is_small) sources in turn, and notes in `ends`
    /// how many slots there are in all after each. It leaves the current shelf empty.
    #[inline]
    fn find_each(
        sources: &[Self],
        view: &View,
        exact: bool,
        slots: &mut Slots,
        ends: &mut [u32],
    ) -> Result<(), SearchError>
    where
        Self: Sized,
    {
        for (source, end) in sources.iter().zip(ends) {
            if source.lengths(exact).contains(&view.shelf.length) {
                source.find(view, exact, slots)?;
            }
            *end = slots.all().len() as u32;
            slots.next_shelf();
        }
        Ok(())
    }
}

/// Which words a source shows only by a rule.
pub(crate) trait Respell {
    /// Each such arrangement once, the most readable first.
    #[inline]
    fn readings(&self, _scope: &Scope) -> Result<Vec<Reading>, SearchError> {
        Ok(Vec::new())
    }
}

/// What a source's results are worth, for filters and orders.
pub(crate) trait Rank {
    /// The points of the pieces that spell a word.
    #[inline]
    fn score(&self, found: &Found) -> u32 {
        let word = found.word();
        word.set.score(word.tiles)
    }

    /// What playing a word earns besides its score.
    #[inline]
    fn bonus(&self, _found: &Found) -> u32 {
        0
    }

    /// The chance that it spells a word, where its pieces are uncertain.
    fn chance(&self, _found: &Found) -> Option<f64> {
        None
    }

    /// Sorts the slots of one shelf by [`Self::chance`], keeping equal ones in order.
    #[inline]
    fn likeliest_first(&self, _view: &View, _slots: &mut [u32]) -> Result<(), IndexError> {
        Ok(())
    }
}
