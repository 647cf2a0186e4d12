//! Collects the respellings that rules and sounds offer, keeps one for each arrangement, and puts
//! them in order of readability.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::{Blocks, BlocksError};
use crate::dictionary::IndexError;
use crate::dictionary::index::format::Kind;
use crate::search::matching::Matching;
use crate::search::reading::{Cause, Reading, WordPlace};
use crate::search::scope::Scope;
use crate::search::view::View;
use crate::tiles::Tile;

/// The most readings that one search may hold. They take 40 bytes each.
pub(super) const MOST_READINGS: usize = 5_000_000;

/// A word of this level or commoner is read as itself, whatever else it sounds like.
const FAMILIAR: u8 = 40;

/// How many levels of commonness weigh as much as a change that costs 1.
const LEVELS_A_COST: u32 = 10;

/// So many letters are taken in at a glance, and each one more weighs as this many levels.
const GLANCE: usize = 6;
const LEVELS_A_LETTER: u32 = 4;

/// What a rule adds to its cost by changing the first letter, as IELL does, whatever its sound.
const FIRST_LETTER_COST: u8 = 3;

/// The readings found so far.
#[derive(Clone, Default)]
pub(super) struct Offers(Vec<Reading>);

impl Offers {
    /// Records that `shown`, which the blocks can show, may be read as a word.
    #[inline]
    pub fn add(
        &mut self,
        (blocks, scope): (&Blocks, &Scope),
        shown: &[Tile],
        word: WordPlace,
        (cause, cost): (Cause, u8),
    ) -> Result<(), BlocksError> {
        let shown = smallvec::SmallVec::from_slice(shown);
        self.0.push(Reading { shown, word, cause, cost, redundant: false });
        if self.0.len() == MOST_READINGS + MOST_READINGS / 2 {
            self.keep_best(blocks, scope, MOST_READINGS)?;
        }
        Ok(())
    }

    /// All that were offered.
    pub fn into_all(self) -> impl Iterator<Item = Reading> {
        self.0.into_iter()
    }

    /// Leaves one reading of each arrangement, and fails if that is more than `most`.
    pub fn keep_best(
        &mut self,
        blocks: &Blocks,
        scope: &Scope,
        most: usize,
    ) -> Result<(), BlocksError> {
        self.drop_words(scope)?;
        let (all, hasher) = (&mut self.0, DefaultHashBuilder::default());
        let mut kept = HashTable::<u32>::with_capacity(all.len());
        for next in 0..all.len() {
            let (count, shown) = (kept.len(), |place: &u32| &all[*place as usize].shown[..]);
            let new = &all[next].shown[..];
            match kept.entry(
                hasher.hash_one(new),
                |old| shown(old) == new,
                |old| hasher.hash_one(shown(old)),
            ) {
                Entry::Vacant(entry) => {
                    entry.insert(count as u32);
                    all.swap(count, next);
                }
                Entry::Occupied(entry) => {
                    let old = *entry.get() as usize;
                    if preference(scope, &all[next])? < preference(scope, &all[old])? {
                        all.swap(old, next);
                    }
                }
            }
        }
        all.truncate(kept.len());
        all.get(most).map_or(Ok(()), |extra| Err(blocks.too_many_rewrites(extra.cause)))
    }

    /// Drops the arrangements that are words, which are listed as themselves or stay hidden. An
    /// obscure word, such as FONE, may also be read by its sound. In a loop of their own, the
    /// look-ups' cache misses overlap.
    fn drop_words(&mut self, scope: &Scope) -> Result<(), IndexError> {
        let mut failure = Ok(());
        self.0.retain(|reading| match scope.locate(&reading.shown) {
            Ok(None) => true,
            Ok(Some((view, slot))) => {
                let is_obscure = !view.is_hidden(slot) && !is_familiar(scope, view, slot);
                matches!(reading.cause, Cause::Sounds(..)) && is_obscure
            }
            Err(error) => {
                failure = Err(error);
                false
            }
        });
        failure
    }

    /// The best reading of each arrangement. Those of words that the blocks cannot spell properly
    /// come first; then the most readable, and the longest.
    pub fn finish(mut self, blocks: &Blocks, scope: &Scope) -> Result<Vec<Reading>, BlocksError> {
        self.keep_best(blocks, scope, MOST_READINGS)?;
        let (mut keys, mut matching) = (Vec::with_capacity(self.0.len()), Matching::new());
        let mut latest = (None, false);
        for (place, reading) in (0u32..).zip(&mut self.0) {
            let WordPlace { length, view, slot } = reading.word;
            let view = scope.known_view(length.into(), view.into());
            let word = view.shelf.row(slot)?;
            // The respellings of one word mostly come together.
            if latest.0 != Some(reading.word) {
                latest = (Some(reading.word), blocks.show_word(word, scope.exact, &mut matching)?);
            }
            reading.redundant = latest.1;
            let shortness = u8::MAX - reading.shown.len().min(GLANCE) as u8;
            let rank = u64::from(reading.redundant) << 20
                | u64::from(difficulty(view.level(slot), word, reading)) << 8
                | u64::from(shortness);
            keys.push(((rank << 8 | u64::from(length)) << 32 | u64::from(slot), place));
        }
        keys.sort_unstable_by_key(|&(key, _)| key);
        for tied in keys.chunk_by_mut(|one, other| one.0 == other.0) {
            tied.sort_unstable_by_key(|&(_, place)| &self.0[place as usize].shown);
        }
        let take = |&(_, place): &(u64, u32)| {
            let reading = &mut self.0[place as usize];
            Reading { shown: std::mem::take(&mut reading.shown), ..*reading }
        };
        Ok(keys.iter().map(take).collect())
    }
}

/// Where a word is, if the search sees it.
#[inline]
pub(super) fn place_of(scope: &Scope, word: &[Tile]) -> Result<Option<WordPlace>, IndexError> {
    let Some((view, slot)) = scope.locate(word)? else { return Ok(None) };
    let earlier = scope.views(word.len())?.iter().take_while(|other| !std::ptr::eq(*other, view));
    Ok(Some(WordPlace { length: word.len() as u16, view: earlier.count() as u16, slot }))
}

/// Whether a reader would know a word. All the words of a list without levels count.
pub(super) fn is_familiar(scope: &Scope, view: &View, slot: u32) -> bool {
    view.level(slot) <= FAMILIAR || !scope.dictionary().has(Kind::Commonness)
}

/// How hard a respelling is to read: a rare word is, and so are a long one and a costly change.
#[inline]
fn difficulty(level: u8, word: &[Tile], reading: &Reading) -> u32 {
    let starts_otherwise =
        matches!(reading.cause, Cause::Rule(_)) && reading.shown.first() != word.first();
    let cost = reading.cost + if starts_otherwise { FIRST_LETTER_COST } else { 0 };
    let past_a_glance = word.len().saturating_sub(GLANCE) as u32;
    u32::from(level) + LEVELS_A_COST * u32::from(cost) + LEVELS_A_LETTER * past_a_glance
}

/// Of the words that one arrangement can be read as, it is listed with the least by this. What
/// sounds like a hidden word stays hidden, but a rule gives a hidden word only as a last resort.
fn preference<'a>(scope: &'a Scope, reading: &Reading) -> Result<impl PartialOrd + 'a, IndexError> {
    let WordPlace { length, view, slot } = reading.word;
    let view = scope.known_view(length.into(), view.into());
    let (hidden, level) = (i8::from(view.is_hidden(slot)), view.level(slot));
    let word = view.shelf.row(slot)?;
    let first = match reading.cause {
        Cause::Rule(_) => (hidden, level.into()),
        Cause::Sounds(..) => (-hidden, difficulty(level, word, reading)),
    };
    Ok((first, Reverse(view.shelf.count(slot)), reading.cause, word))
}
