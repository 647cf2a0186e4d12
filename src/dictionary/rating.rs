//! How common and how rude each word is, by whichever list knows.
//!
//! Few lists carry levels or grades. One that lacks an attribute borrows it from its *reference*,
//! the default dictionary, if the two share a language and an alphabet. What the user added comes
//! before both: it counts as everyday, and is not offensive. Searches ask for a whole shelf at
//! once, and everything else for one word.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use bytes::Bytes;

use super::index::bitset::{Bitset, has_slot};
use super::index::format::Kind;
use super::index::shelf::{RAREST, Shelf, level_of};
use super::layer::Layer;
use super::{Dictionary, EVERYDAY, IndexError, Word};
use crate::tiles::Tile;

/// How rude a word is. Later grades are worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Any ordinary word.
    #[default]
    Polite,
    /// Good for a giggle, and never hidden: FART.
    Cheeky,
    /// A swear word.
    Obscene,
    /// A slur, or any offensive word that is not known to be milder.
    Slur,
}

impl Grade {
    /// Whether the default dictionary hides such words.
    pub fn is_offensive(self) -> bool {
        self >= Self::Obscene
    }
}

/// What a [`Dictionary`] makes of a word, with all that it borrows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// Its level, where lower is commoner and [`EVERYDAY`] or less is everyday.
    pub commonness: Option<u8>,
    /// How rude it is.
    pub grade: Grade,
    /// For a cheeky word, its place by how funny it is, where 1 is the funniest.
    pub cheekiness: Option<u8>,
}

/// The attributes that can be borrowed.
const BORROWABLE: [Kind; 4] = [Kind::Commonness, Kind::Cheekiness, Kind::Offensive, Kind::Obscene];

/// What a dictionary has worked out about its borrowing. Its clones share this.
#[derive(Default)]
pub(super) struct Borrowed {
    lacking: OnceLock<Vec<Kind>>,
    reference: OnceLock<Option<Dictionary>>,
    /// By the place of the layer, the length of the words, and the attribute.
    columns: Mutex<BTreeMap<(usize, usize, Kind), Bytes>>,
}

impl Dictionary {
    /// Rates some tiles, which need not be a word of this dictionary.
    ///
    /// ```
    /// use spellable::dictionary::Grade;
    /// use spellable::{Dictionary, TileSet};
    ///
    /// let list = Dictionary::from_words(&TileSet::english(), ["fart", "fort"])?;
    /// assert_eq!(list.rating(&list.tiles().read("fart")?)?.grade, Grade::Cheeky);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rating(&self, tiles: &[Tile]) -> Result<Rating, IndexError> {
        self.rate_entry(tiles, self.word(tiles)?)
    }

    /// [`Self::rating`] for a word that has been found in this dictionary.
    pub fn rate(&self, word: &Word) -> Result<Rating, IndexError> {
        self.rate_entry(word.tiles, Some(*word))
    }

    fn rate_entry(&self, tiles: &[Tile], own: Option<Word>) -> Result<Rating, IndexError> {
        let (mut is_new, mut is_added_again) = (false, false);
        for layer in &self.layers {
            if let (Some(word), Some(shelf)) = (own, layer.index.shelf(tiles.len())?)
                && std::ptr::eq(word.shelf, &**shelf)
            {
                is_new = layer.added;
                is_added_again = has_slot(&layer.added_again[tiles.len()].0, word.slot);
            }
        }
        let reference = self.lacking().first().and_then(|&kind| self.supplier(kind));
        let theirs = reference.map(|reference| reference.word(tiles)).transpose()?.flatten();
        let entry = |kind| match reference.is_some() && self.lacking().contains(&kind) {
            true => theirs.filter(|_| !(is_new && kind == Kind::Offensive)),
            false => own,
        };
        let level = |kind| entry(kind).and_then(|word| word.level(kind));
        let is = |kind| entry(kind).is_some_and(|it| has_slot(it.shelf.column(kind), it.slot));

        let grade = match (is(Kind::Offensive) && !is_added_again, level(Kind::Cheekiness)) {
            (true, _) if is(Kind::Obscene) => Grade::Obscene,
            (true, _) => Grade::Slur,
            (false, Some(_)) => Grade::Cheeky,
            (false, None) => Grade::Polite,
        };
        let everyday = (is_new || is_added_again).then_some(EVERYDAY as u8);
        Ok(Rating {
            commonness: level(Kind::Commonness).into_iter().chain(everyday).min(),
            grade,
            cheekiness: level(Kind::Cheekiness).filter(|_| grade == Grade::Cheeky),
        })
    }

    /// Whether it has an attribute, or can borrow it.
    pub(crate) fn knows(&self, kind: Kind) -> bool {
        !self.lacking().contains(&kind) || self.supplier(kind).is_some_and(|it| it.has(kind))
    }

    /// One attribute of each word on a shelf of the layer at `place`, as an index would store it.
    pub(crate) fn column(
        &self,
        place: usize,
        shelf: &Shelf,
        kind: Kind,
    ) -> Result<Bytes, IndexError> {
        let layer = &self.layers[place];
        let column = match self.supplier(kind) {
            Some(_) if layer.added && kind == Kind::Offensive => Bytes::new(),
            Some(reference) => {
                let mut columns =
                    self.borrowed.columns.lock().unwrap_or_else(PoisonError::into_inner);
                let key = (place, shelf.length, kind);
                match columns.get(&key) {
                    Some(column) => column.clone(),
                    None => columns.entry(key).or_insert(borrow(shelf, reference, kind)?).clone(),
                }
            }
            None => shelf.column(kind).clone(),
        };
        Ok(match kind {
            Kind::Commonness => with_additions_everyday(column, layer, shelf),
            Kind::Offensive => layer.unless_added_again(&column, shelf.length),
            _ => column,
        })
    }

    fn lacking(&self) -> &[Kind] {
        let lacking = || BORROWABLE.into_iter().filter(|&kind| !self.has(kind)).collect();
        self.borrowed.lacking.get_or_init(lacking)
    }

    /// The reference, if the attribute has to be borrowed and can be.
    fn supplier(&self, kind: Kind) -> Option<&Dictionary> {
        self.lacking().contains(&kind).then(|| self.reference()).flatten()
    }

    /// The dictionary to borrow from, if there is one that suits this one.
    pub(crate) fn reference(&self) -> Option<&Dictionary> {
        let suitable = || {
            let reference = self.reference.as_deref().cloned();
            #[cfg(feature = "english")]
            let reference = reference.or_else(|| Some(Dictionary::english()));
            reference.filter(|reference| {
                reference.tiles().language() == self.tiles().language()
                    && reference.check_alphabet_of(self).is_ok()
            })
        };
        self.borrowed.reference.get_or_init(suitable).as_ref()
    }
}

/// The reference's column, laid out by the slots of our shelf.
fn borrow(shelf: &Shelf, reference: &Dictionary, kind: Kind) -> Result<Bytes, IndexError> {
    let Some(theirs) = reference.index().shelf(shelf.length)? else { return Ok(Bytes::new()) };
    let column = theirs.column(kind);
    if matches!(kind, Kind::Offensive | Kind::Obscene) {
        let mut ours = Bitset::default();
        for slot in (0..theirs.words as u32).filter(|&slot| has_slot(column, slot)) {
            shelf.starting_with(theirs.row(slot)?)?.for_each(|slot| ours.insert(slot));
        }
        return Ok(ours.0.into());
    }
    // Both shelves are alphabetical, so this is a merge.
    let theirs = theirs.rows()?.chunks_exact(shelf.length).zip(column);
    let mut theirs = theirs.filter(|(_, level)| **level != RAREST).peekable();
    let levels = shelf.rows()?.chunks_exact(shelf.length).map(|word| {
        while theirs.next_if(|(other, _)| *other < word).is_some() {}
        theirs.next_if(|(other, _)| *other == word).map_or(RAREST, |(_, &level)| level)
    });
    Ok(levels.collect())
}

fn with_additions_everyday(levels: Bytes, layer: &Layer, shelf: &Shelf) -> Bytes {
    let added_again = &layer.added_again[shelf.length].0;
    if !layer.added && added_again.is_empty() {
        return levels;
    }
    let level = |slot| match layer.added || has_slot(added_again, slot) {
        true => level_of(&levels, slot).min(EVERYDAY as u8),
        false => level_of(&levels, slot),
    };
    (0..shelf.words as u32).map(level).collect()
}
