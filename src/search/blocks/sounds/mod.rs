//! Respellings that sound like their word, such as KOOL, SNO and GR8.
//!
//! The table of changes is matched against a word's pronunciation, which gives the *sites* at
//! which the word can change. A respelling uses one site, or two that do not overlap.

mod changes;
mod pronunciations;
#[cfg(all(test, feature = "english"))]
mod tests;

use std::borrow::Cow;
use std::ops::RangeInclusive;

use itertools::Itertools;
use smallvec::SmallVec;

use self::changes::{CHANGES, Change, is_forbidden};
pub use self::pronunciations::Pronunciations;
use self::pronunciations::{LONGEST_WORD, Pronunciation};
use super::BlocksError;
use super::codes::Codes;
use crate::search::reading::Cause;
use crate::tiles::{Tile, TileSet};

/// The most that the changes in one word may cost together.
const DEAREST: u8 = 6;

/// The changes that one set of blocks has the faces for.
#[derive(Clone, Debug)]
pub(super) struct Sounds {
    pub pronunciations: Pronunciations,
    /// By the symbol of their first sound.
    by_sound: Vec<Vec<Usable>>,
    /// A bit for each letter that some face has.
    held: u32,
}

#[derive(Clone, Debug)]
struct Usable {
    change: &'static Change,
    /// Its place in the table.
    number: u16,
    /// The first of the change's letters, kept at hand since it rules out most.
    initial: Option<u8>,
    shown: SmallVec<[Tile; 8]>,
}

/// A change at its place in a word.
#[derive(Clone, Copy)]
struct Site<'a> {
    usable: &'a Usable,
    start: usize,
    end: usize,
}

impl Site<'_> {
    /// A bit for each letter that it replaces.
    #[inline]
    fn covered(&self) -> u64 {
        (1 << self.end) - (1 << self.start)
    }
}

/// A word, one of its respellings, and how that came about.
pub(super) struct Respelled<'a> {
    pub word: &'a [Tile],
    pub shown: &'a [Tile],
    pub cause: Cause,
    pub cost: u8,
}

impl Sounds {
    /// Refuses any tiles but those of English, in which a tile's code is its letter's place.
    pub fn check(tiles: &TileSet) -> Result<(), BlocksError> {
        let is_a_to_z =
            tiles.tiles().map(|tile| tiles.lower(tile)).eq(('a'..='z').map(String::from));
        match is_a_to_z && matches!(tiles.language().split(['-', '_']).next(), Some("" | "en")) {
            true => Ok(()),
            false => Err(BlocksError::SoundsNeedEnglish { set: tiles.name().into() }),
        }
    }

    /// For blocks whose faces have the codes `held`.
    pub fn new(pronunciations: &Pronunciations, codes: &Codes, held: &[Tile]) -> Self {
        let code_of =
            |c: char| held.iter().copied().find(|&code| codes.lower(code).chars().eq([c]));
        let mut by_sound = vec![Vec::new(); 256];
        for (number, change) in (0..).zip(CHANGES.iter()) {
            if let Some(shown) = change.shown.chars().map(code_of).collect() {
                let initial = change.letters.bytes().next();
                by_sound[usize::from(change.sounds[0])].push(Usable {
                    change,
                    number,
                    initial,
                    shown,
                });
            }
        }
        let held = held.iter().filter(|&&code| code < 26).map(|&code| 1 << code).sum();
        Self { pronunciations: pronunciations.clone(), by_sound, held }
    }

    /// What some changes do, in plain words.
    pub fn name(first: u16, second: Option<u16>) -> Cow<'static, str> {
        let name = |number| CHANGES[usize::from(number)].name();
        second
            .map_or(name(first).into(), |second| [name(first), ", ", name(second)].concat().into())
    }

    /// Lends the respellings of every word that have one of these lengths, and only codes that
    /// some face has. One may come twice.
    pub fn respell_all(
        &self,
        lengths: &RangeInclusive<usize>,
        mut each: impl FnMut(Respelled) -> Result<(), BlocksError>,
    ) -> Result<(), BlocksError> {
        let mut words = (1..=LONGEST_WORD).flat_map(|length| self.pronunciations.of_length(length));
        let mut sites = Vec::new();
        words.try_for_each(|word| self.respell_one(word, lengths, &mut sites, &mut each))
    }

    /// The same for one word.
    pub fn respell(
        &self,
        word: &[Tile],
        lengths: &RangeInclusive<usize>,
        mut each: impl FnMut(Respelled) -> Result<(), BlocksError>,
    ) -> Result<(), BlocksError> {
        let (letters, mut sites) = (letters_of(word), Vec::new());
        let mut said = self.pronunciations.of(&letters);
        said.try_for_each(|word| self.respell_one(word, lengths, &mut sites, &mut each))
    }

    /// Whether `one` may be said as `other` is. It may if its sounds are not known.
    pub fn may_sound_alike(&self, one: &[Tile], other: &[Tile]) -> bool {
        let heard =
            |word| self.pronunciations.of(&letters_of(word)).map(|it| it.heard()).collect_vec();
        let (ones, others) = (heard(one), heard(other));
        ones.is_empty() || ones.iter().any(|sounds| others.contains(sounds))
    }

    #[inline]
    fn respell_one<'s>(
        &'s self,
        said: Pronunciation,
        lengths: &RangeInclusive<usize>,
        sites: &mut Vec<Site<'s>>,
        each: &mut impl FnMut(Respelled) -> Result<(), BlocksError>,
    ) -> Result<(), BlocksError> {
        let Some(lacking) = self.find_sites(said, sites) else { return Ok(()) };
        let word: SmallVec<[Tile; 32]> =
            said.letters.iter().map(|letter| letter.wrapping_sub(b'a')).collect();
        let mut shown = SmallVec::new();
        for (place, first) in sites.iter().enumerate() {
            let later = sites[place + 1..].iter().filter(|second| second.start >= first.end);
            for second in [None].into_iter().chain(later.map(Some)) {
                let cost = first.usable.change.cost + second.map_or(0, |it| it.usable.change.cost);
                let covered = first.covered() | second.map_or(0, Site::covered);
                if cost <= DEAREST
                    && lacking & !covered == 0
                    && rewrite(&word, first, second, lengths, &mut shown)
                {
                    let cause =
                        Cause::Sounds(first.usable.number, second.map(|it| it.usable.number));
                    each(Respelled { word: &word, shown: &shown, cause, cost })?;
                }
            }
        }
        Ok(())
    }

    /// Fills `sites` from left to right, and gives a bit for each letter that no face has. Stops
    /// with `None` at such a letter that no change replaces, which is soon on a few blocks.
    #[inline]
    fn find_sites<'s>(&'s self, word: Pronunciation, sites: &mut Vec<Site<'s>>) -> Option<u64> {
        sites.clear();
        let (mut lacking, mut reached) = (0, 0);
        for (start, &letter) in word.letters.iter().enumerate() {
            let usables =
                word.sound_at(start).map_or(&[][..], |it| &self.by_sound[usize::from(it)]);
            for usable in usables {
                if usable.initial.is_none_or(|first| first == letter)
                    && let Some(end) = usable.change.end_in(word, start)
                {
                    sites.push(Site { usable, start, end });
                    reached = reached.max(end);
                }
            }
            if self.held.checked_shr(letter.wrapping_sub(b'a').into()).unwrap_or(0) & 1 == 0 {
                (start < reached).then_some(())?;
                lacking |= 1 << start;
            }
        }
        Some(lacking)
    }
}

/// Makes `shown` the word with these changes, and says whether it is a respelling.
#[inline]
fn rewrite(
    word: &[Tile],
    first: &Site,
    second: Option<&Site>,
    lengths: &RangeInclusive<usize>,
    shown: &mut SmallVec<[Tile; 32]>,
) -> bool {
    let sites = || [first].into_iter().chain(second);
    let kept = word.len() - sites().map(|site| site.end - site.start).sum::<usize>();
    let is_all_names = kept == 0 && sites().all(|site| site.usable.change.is_name);
    let length = kept + sites().map(|site| site.usable.shown.len()).sum::<usize>();
    if !lengths.contains(&length) || !is_all_names && sites().any(|it| it.usable.change.needs_names)
    {
        return false;
    }
    shown.clear();
    let (mut from, mut places) = (0, [0; 2]);
    for (site, place) in sites().zip(&mut places) {
        shown.extend_from_slice(&word[from..site.start]);
        (from, *place) = (site.end, shown.len());
        shown.extend_from_slice(&site.usable.shown);
    }
    shown.extend_from_slice(&word[from..]);
    let suits = |(site, at): (&Site, usize)| {
        site.usable.change.suits(&shown[..at], &shown[at + site.usable.shown.len()..])
    };
    sites().zip(places).all(suits) && shown[..] != *word && !is_forbidden(shown, word)
}

fn letters_of(word: &[Tile]) -> SmallVec<[u8; 32]> {
    word.iter().map(|tile| tile.saturating_add(b'a')).collect()
}
