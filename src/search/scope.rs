//! The words that one search sees: a [`View`] of each shelf, made when it is first needed.
//!
//! This is all that a source learns of a search. What a query asks of names, grades and levels
//! becomes bitsets here, once for all its runs.

use std::sync::{Arc, OnceLock};

use bytes::Bytes;

use super::SearchError;
use super::query::{Offensive, Query, Sort, Span};
use super::view::View;
use crate::dictionary::index::Lazy;
use crate::dictionary::index::bitset::{Bitset, has_slot, union};
use crate::dictionary::index::format::Kind;
use crate::dictionary::index::shelf::{Mark, RAREST, Shelf, level_of};
use crate::dictionary::{Dictionary, IndexError};
use crate::tiles::Tile;

/// Removes the words of a shelf that the query's other filters rule out at once.
pub(super) type Narrow = Box<dyn Fn(&Shelf, &mut Bitset) -> Result<(), IndexError> + Send + Sync>;

/// A dictionary, with the masks of one search.
pub(crate) struct Scope {
    /// Whether the search uses every piece.
    pub exact: bool,
    /// The number of tiles that a result may show.
    pub length: Span,
    dictionary: Dictionary,
    names: bool,
    informal: bool,
    cheeky: bool,
    offensive: Offensive,
    commonness: Span,
    /// Borrowed levels cost a pass over each shelf, so they are used only where they are asked for.
    has_levels: bool,
    has_cheekiness: bool,
    narrow: Option<Narrow>,
    /// For each length, a view of each layer that has such words.
    views: Box<[Lazy<Vec<View>>]>,
}

impl Scope {
    pub(super) fn new(
        dictionary: &Dictionary,
        query: &Query,
        narrow: Option<Narrow>,
    ) -> Result<Self, SearchError> {
        let needs_levels = query.commonness != Span::ANY;
        let needs_flags = query.offensive.is_some_and(|asked| asked != Offensive::Show);
        let needs = [
            (
                needs_levels,
                Kind::Commonness,
                "commonness",
                "counts or scores to tell common words by",
            ),
            (needs_flags, Kind::Offensive, "offensive", "flags on offensive words"),
            (query.cheeky, Kind::Cheekiness, "cheeky", "marks on cheeky words"),
        ];
        for (is_needed, kind, field, attribute) in needs {
            if is_needed && !dictionary.knows(kind) {
                return Err(SearchError::lacks(dictionary, field, attribute));
            }
        }
        let hides = dictionary.embedded || query.cheeky;
        let by_default = if hides { Offensive::Hide } else { Offensive::Show };
        Ok(Self {
            exact: query.exact,
            length: query.length,
            dictionary: dictionary.clone(),
            names: query.names,
            informal: query.informal,
            cheeky: query.cheeky,
            offensive: query.offensive.unwrap_or(by_default),
            commonness: query.commonness,
            has_levels: needs_levels
                || dictionary.has(Kind::Commonness)
                || matches!(query.sort, Sort::Common | Sort::Natural)
                    && dictionary.knows(Kind::Commonness),
            has_cheekiness: query.cheeky || query.sort == Sort::Funny,
            narrow,
            views: (0..=dictionary.longest()).map(|_| OnceLock::new()).collect(),
        })
    }

    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// The shelves of this length, one for each layer that has such words.
    #[inline]
    pub fn views(&self, length: usize) -> Result<&[View], IndexError> {
        let Some(views) = self.views.get(length) else { return Ok(&[]) };
        let open = || {
            let mut views = Vec::new();
            for (place, layer) in self.dictionary.layers.iter().enumerate() {
                if let Some(shelf) = layer.index.shelf(length)? {
                    views.push(self.view(place, shelf)?);
                }
            }
            Ok(views)
        };
        views.get_or_init(open).as_deref().map_err(IndexError::clone)
    }

    /// A view that a result came from.
    #[inline]
    pub fn known_view(&self, length: usize, place: usize) -> &View {
        match self.views[length].get() {
            Some(Ok(views)) => &views[place],
            _ => unreachable!("a result's shelf was opened when it was found"),
        }
    }

    /// Where a word is, if it is present, whether or not it is hidden as offensive.
    #[inline]
    pub fn locate(&self, tiles: &[Tile]) -> Result<Option<(&View, u32)>, IndexError> {
        for view in self.views(tiles.len())? {
            if let Some(slot) = view.shelf.slot_of(tiles)?.filter(|&slot| view.is_present(slot)) {
                return Ok(Some((view, slot)));
            }
        }
        Ok(None)
    }

    /// Makes the masks for a shelf of the layer at `place`.
    fn view(&self, place: usize, shelf: &Arc<Shelf>) -> Result<View, IndexError> {
        let layer = &self.dictionary.layers[place];
        let column = |is_needed, kind| match is_needed {
            true => self.dictionary.column(place, shelf, kind),
            false => Ok(Bytes::new()),
        };
        let marked_unless = |is_asked_for, mark| match is_asked_for {
            true => Bytes::new(),
            false => layer.unless_added_again(shelf.marked(mark), shelf.length),
        };
        let commonness = column(self.has_levels, Kind::Commonness)?;
        let cheekiness = column(self.has_cheekiness, Kind::Cheekiness)?;
        let offensive = column(self.cheeky || self.offensive != Offensive::Show, Kind::Offensive)?;
        let obscene = column(self.cheeky || self.offensive == Offensive::NoSlurs, Kind::Obscene)?;
        let hidden = match self.offensive {
            Offensive::Hide => offensive.clone(),
            Offensive::NoSlurs => Bitset::difference(&offensive, &obscene).0.into(),
            Offensive::Show | Offensive::Only => Bytes::new(),
        };
        let names = marked_unless(self.names, Mark::Name);
        let removed = layer.removed[shelf.length].0.clone().into();
        let gone = union(&removed, &marked_unless(self.informal, Mark::Informal));

        // No one option would show an offensive name, so it is not counted as either.
        let mut unwanted = union(&gone, &Bitset::intersection(&hidden, &names).0.into());
        let only_offensive = self.offensive == Offensive::Only;
        if only_offensive || self.cheeky || self.commonness != Span::ANY || self.narrow.is_some() {
            let mut wanted = Bitset::all_but(&unwanted, shelf.words);
            if only_offensive {
                wanted.intersect(&offensive);
            }
            if self.cheeky {
                wanted.retain(|slot| match has_slot(&offensive, slot) {
                    true => has_slot(&obscene, slot),
                    false => level_of(&cheekiness, slot) != RAREST,
                });
            }
            if self.commonness != Span::ANY {
                wanted.retain(|slot| self.commonness.contains(level_of(&commonness, slot).into()));
            }
            self.narrow.as_ref().map_or(Ok(()), |narrow| narrow(shelf, &mut wanted))?;
            unwanted = Bitset::all_but(&wanted.0, shelf.words).0.into();
        }
        let hidden = union(&hidden, &names);
        Ok(View {
            shelf: Arc::clone(shelf),
            tiles: self.dictionary.tiles().clone(),
            exact: self.exact,
            absent: union(&gone, &names),
            left_out: union(&unwanted, &hidden),
            unwanted,
            hidden_names: names,
            hidden,
            commonness,
            cheekiness,
            completions: Default::default(),
        })
    }
}
