//! Respells a given text so that the blocks can show it, by their rules and sounds.
//!
//! Each word has a list of spellings, cheapest first. A depth-first search takes one from each
//! list, and gives up on a choice that costs too much or leaves no blocks for the rest.

use std::collections::HashMap;

use itertools::Itertools;

use super::backward::Undoer;
use super::codes::GAP;
use super::layout::{Layout, Respelling};
use super::offers::{Offers, is_familiar};
use super::readings::run_forwards;
use super::sounds::Respelled;
use super::{Blocks, BlocksError};
use crate::dictionary::MAX_WORD_LENGTH;
use crate::search::reading::{Cause, WordPlace};
use crate::search::{Search, SearchError};
use crate::tiles::Tile;

/// The most arrangements that rules may propose for one word.
const MOST_PROPOSALS: u64 = 100_000;

/// The most spellings to try for the words of one text.
const MOST_STEPS: usize = 500_000;

/// Spells texts on blocks that have [rules](Blocks::with_rules) or [sounds](Blocks::with_sounds).
///
/// A word need not be in the search's dictionary. That only keeps a respelling from being a
/// hidden word, or a familiar word that sounds different.
///
/// ```
/// use spellable::search::blocks::{Pronunciations, Respeller};
/// use spellable::{Blocks, Dictionary, Query, Search};
///
/// let dictionary = Dictionary::english();
/// let blocks = Blocks::new(dictionary.tiles(), ["I", "L", "U", "V", "U"])?;
/// let blocks = blocks.with_sounds(&Pronunciations::english())?;
/// let respeller = Respeller::new(&blocks, &Search::new(&dictionary, &Query::default())?)?;
/// assert_eq!(respeller.spell("I love you", false)?.shown(), "I LUV U");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Respeller {
    blocks: Blocks,
    search: Search,
    /// By word, what the rules that only run forwards make of it.
    by_broad_rules: HashMap<Vec<Tile>, Vec<Spelling>>,
}

/// One way to show a word.
#[derive(Clone, Debug)]
pub(crate) struct Spelling {
    pub shown: Vec<Tile>,
    /// From 1 for a change that anyone can read, to about 6. The true spelling costs 0.
    pub cost: u8,
    cause: Option<Cause>,
}

/// One way to show a text.
#[derive(Clone, Debug, Default)]
pub(crate) struct RespelledText {
    /// With a [`GAP`] between words.
    pub shown: Vec<Tile>,
    pub cost: u32,
    causes: Vec<Option<Cause>>,
}

impl Respeller {
    /// Fails if a rule that cannot be run backwards has too many arrangements to try.
    pub fn new(blocks: &Blocks, search: &Search) -> Result<Self, SearchError> {
        search.check_alphabet(blocks)?;
        let (scope, mut offers) = (&*search.scope, Offers::default());
        let rules = 0..blocks.rules.len() as u16;
        let broad = rules.filter(|&rule| blocks.rule(rule).inverse.is_none()).collect_vec();
        run_forwards(blocks, scope, &broad, (1..=blocks.holders.most_codes, false), &mut offers)?;
        let by_word = offers.into_all().map(|reading| {
            let WordPlace { length, view, slot } = reading.word;
            let word = scope.known_view(length.into(), view.into()).shelf.known_row(slot);
            let (shown, cause) = (reading.shown.to_vec(), Some(reading.cause));
            (word.to_vec(), Spelling { shown, cost: reading.cost, cause })
        });
        let by_broad_rules = by_word.into_group_map();
        Ok(Self { blocks: blocks.clone(), search: search.clone(), by_broad_rules })
    }

    /// As [`Blocks::spell`], but if the true spelling does not fit, it gives the most readable
    /// one that does.
    pub fn spell(&self, text: &str, exact: bool) -> Result<Layout<'_>, BlocksError> {
        let blocks = &self.blocks;
        let wanted = blocks.wanted(text, &mut blocks.codes.clone())?;
        let Some(best) = self.best(&wanted, exact)? else {
            return blocks.spell(text, exact);
        };
        let written = |codes: &[Tile]| codes.iter().map(|&code| blocks.codes.upper(code)).collect();
        let changed = words_of(&wanted).zip(words_of(&best.shown)).zip(&best.causes);
        let changed = changed.filter_map(|((word, shown), &cause)| {
            let change = blocks.change_name(cause?).into_owned();
            Some(Respelling { word: written(word), shown: written(shown), change })
        });
        let mut layout = blocks.layout(&best.shown, exact)?.ok_or(BlocksError::TooManyCuts)?;
        layout.respelled = changed.collect();
        Ok(layout)
    }

    /// The other ways to write a word that the blocks can show, cheapest first.
    pub(crate) fn respellings(&self, word: &[Tile]) -> Result<Vec<Spelling>, BlocksError> {
        let (blocks, lengths) = (&self.blocks, 1..=self.blocks.holders.most_codes);
        let mut all = self.by_broad_rules.get(word).cloned().unwrap_or_default();
        let mut add = |shown: &[Tile], cause, cost| {
            all.push(Spelling { shown: shown.to_vec(), cost, cause: Some(cause) });
        };
        if !blocks.rules.is_empty() {
            let mut undoer = Undoer::new(blocks, &lengths, false, MOST_PROPOSALS);
            for (rule, bound) in (0..).zip(&blocks.rules) {
                undoer.undo(rule, word, &mut |shown| {
                    add(shown, Cause::Rule(rule), bound.rule.cost());
                    Ok(())
                })?;
            }
        }
        if let Some(sounds) = &blocks.sounds {
            sounds.respell(word, &lengths, |Respelled { shown, cause, cost, .. }| {
                if blocks.show(shown, false)? {
                    add(shown, cause, cost);
                }
                Ok(())
            })?;
        }
        all.sort_by(|one, other| (&one.shown, one.cost).cmp(&(&other.shown, other.cost)));
        all.dedup_by(|later, first| later.shown == first.shown);
        all.sort_by_key(|spelling| spelling.cost);
        let mut readable = Vec::with_capacity(all.len());
        for spelling in all {
            if !self.is_another_word(&spelling.shown, word)? {
                readable.push(spelling);
            }
        }
        Ok(readable)
    }

    /// Whether `shown` is hidden, or would be read as itself: HOP cannot stand for HOPE, though
    /// NO can stand for KNOW.
    fn is_another_word(&self, shown: &[Tile], word: &[Tile]) -> Result<bool, BlocksError> {
        let (scope, sounds) = (&*self.search.scope, self.blocks.sounds.as_ref());
        let Some((view, slot)) = scope.locate(shown)? else { return Ok(false) };
        let sounds_alike = || sounds.is_some_and(|sounds| sounds.may_sound_alike(shown, word));
        Ok(view.is_hidden(slot) || is_familiar(scope, view, slot) && !sounds_alike())
    }

    /// The cheapest way to show a text that has a [`GAP`] between words, with every block if
    /// `exact`. That is its true spelling if that fits.
    pub(crate) fn best(
        &self,
        text: &[Tile],
        exact: bool,
    ) -> Result<Option<RespelledText>, BlocksError> {
        if self.blocks.show(text, exact)? {
            return Ok(Some(RespelledText { shown: text.to_vec(), ..RespelledText::default() }));
        }
        if words_of(text).count() > self.blocks.len() {
            return Ok(None);
        }
        let mut words: Vec<Choices> = Vec::new();
        for word in words_of(text).rev() {
            let Some(choices) = Choices::new(self.spellings(word)?, words.last()) else {
                return Ok(None);
            };
            words.push(choices);
        }
        let so_far = RespelledText::default();
        let mut chooser = Chooser { blocks: &self.blocks, exact, so_far, best: None, steps: 0 };
        match chooser.choose(&words) {
            // Past the limit, a spelling that fits is more use than an error.
            Err(error) if chooser.best.is_none() => Err(error),
            _ => Ok(chooser.best),
        }
    }

    /// The ways to show a word that may have symbols around it, cheapest first.
    fn spellings(&self, word: &[Tile]) -> Result<Vec<Spelling>, BlocksError> {
        let true_spelling = Spelling { shown: word.to_vec(), cost: 0, cause: None };
        let mut all = Vec::from_iter(self.blocks.show(word, false)?.then_some(true_spelling));
        let is_tile = |code: &Tile| self.blocks.tiles().tiles().contains(code);
        let (before, rest) = word.split_at(word.iter().take_while(|code| !is_tile(code)).count());
        let (letters, after) = rest.split_at(rest.iter().take_while(|code| is_tile(code)).count());
        if (1..=MAX_WORD_LENGTH).contains(&letters.len()) && !after.iter().any(is_tile) {
            let framed =
                |it: Spelling| Spelling { shown: [before, &it.shown, after].concat(), ..it };
            all.extend(self.respellings(letters)?.into_iter().map(framed));
        }
        Ok(all)
    }
}

fn words_of(text: &[Tile]) -> impl DoubleEndedIterator<Item = &[Tile]> {
    text.split(|&code| code == GAP)
}

/// The spellings of one word, and the least that it and the words after it take.
struct Choices {
    spellings: Vec<Spelling>,
    least_cost: u32,
    least_length: usize,
    /// The codes that are shown whichever spellings are chosen.
    needed: Vec<Tile>,
}

impl Choices {
    fn new(spellings: Vec<Spelling>, later: Option<&Self>) -> Option<Self> {
        let mut needed = spellings.first()?.shown.clone();
        for spelling in &spellings[1..] {
            let mut left = spelling.shown.clone();
            needed.retain(|code| {
                left.iter().position(|other| other == code).map(|at| left.swap_remove(at)).is_some()
            });
        }
        needed.extend(later.iter().flat_map(|later| &later.needed));
        let shortest = spellings.iter().map(|spelling| spelling.shown.len()).min()?;
        Some(Self {
            least_cost: u32::from(spellings[0].cost) + later.map_or(0, |later| later.least_cost),
            least_length: shortest + later.map_or(0, |later| later.least_length),
            needed,
            spellings,
        })
    }
}

/// The state of [`Respeller::best`].
struct Chooser<'a> {
    blocks: &'a Blocks,
    exact: bool,
    /// The words chosen so far, each followed by a [`GAP`].
    so_far: RespelledText,
    best: Option<RespelledText>,
    steps: usize,
}

impl Chooser<'_> {
    /// Tries each spelling of the next word. The words left are listed from the last to the next.
    fn choose(&mut self, words: &[Choices]) -> Result<(), BlocksError> {
        let RespelledText { shown, cost, causes } = &self.so_far;
        let (length, cost, holders) = (shown.len(), *cost, &self.blocks.holders);
        let Some((next, later)) = words.split_last() else {
            let shown = &shown[..length - 1];
            if self.blocks.show(shown, self.exact)? {
                self.best =
                    Some(RespelledText { shown: shown.to_vec(), cost, causes: causes.clone() });
            }
            return Ok(());
        };
        if length - causes.len() + next.least_length > holders.most_codes
            || !holders.might_show(&[shown, &next.needed[..]].concat())
        {
            return Ok(());
        }
        for spelling in &next.spellings {
            self.so_far.cost = cost + u32::from(spelling.cost);
            let least_cost = self.so_far.cost + later.last().map_or(0, |word| word.least_cost);
            if self.best.as_ref().is_some_and(|best| best.cost <= least_cost) {
                break;
            }
            self.steps += 1;
            if self.steps > MOST_STEPS {
                return Err(BlocksError::TooManyRespellings);
            }
            self.so_far.shown.extend(spelling.shown.iter().chain(&[GAP]));
            self.so_far.causes.push(spelling.cause);
            self.choose(later)?;
            self.so_far.causes.pop();
            self.so_far.shown.truncate(length);
        }
        Ok(())
    }
}
