//! The reader of Hunspell dictionaries: the stems of a `.dic` file, expanded by the affixes of its
//! `.aff` file. Compounds are not made, since there is no end to them.
//!
//! Some languages have billions of forms. A sample of the stems is expanded first, so that such a
//! dictionary is refused at once, with the longest words that would fit.

mod affixes;
mod condition;
mod expand;

use std::borrow::Cow;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hashbrown::HashSet;
use unicode_normalization::char::is_combining_mark;

use self::affixes::{Affixes, FORBIDDEN, NO_SUGGEST, ONLY_IN_COMPOUND, number_in};
use self::expand::Expander;
use super::super::error::{ListError, ListProblem};
use super::super::item::{Item, Reader, Sink};
use super::super::options::ListOptions;
use super::super::text::byte_lines;
use crate::dictionary::{MAX_WORD_LENGTH, MAX_WORDS};
use crate::tiles::{Scanned, TileSet};

/// How many stems a thread takes at a time.
const PART_SIZE: usize = 1024;
/// One stem in this many is expanded for the estimate.
const SAMPLE_STEP: usize = 128;
/// Trying an affix is a step, and making a form counts as this many, or one for each of its bytes if
/// that is more. So one limit bounds the forms, their size and any fruitless work.
const STEPS_A_FORM: usize = 64;
const MOST_STEPS: u64 = MAX_WORDS as u64 * STEPS_A_FORM as u64;

pub(crate) struct Hunspell<'a> {
    affixes: Affixes,
    stems: Vec<Stem<'a>>,
    /// Forms that other stems would make, and that the dictionary rules out.
    forbidden: HashSet<String>,
    /// Absent while the alphabet is still to be found.
    tiles: Option<&'a TileSet>,
    longest: Option<usize>,
    /// The steps that the parts have taken.
    spent: AtomicU64,
}

/// A line of the `.dic` file.
struct Stem<'a> {
    number: usize,
    word: &'a [u8],
    flags: &'a [u8],
}

impl<'a> Hunspell<'a> {
    pub fn new(
        stems: &'a [u8],
        affixes: &[u8],
        options: &ListOptions,
        tiles: Option<&'a TileSet>,
    ) -> Result<Self, ListError> {
        let faces =
            tiles.iter().flat_map(|set| set.tiles().flat_map(|it| [set.upper(it), set.lower(it)]));
        let joining: Vec<_> =
            faces.filter(|it| it.chars().nth(1).is_some()).flat_map(str::chars).collect();
        let least_growth = |old: &str, new: &str| {
            // An affix's `h` may make one tile with the stem's `c`.
            let may_join = new.starts_with(&joining[..]) || new.ends_with(&joining[..]);
            length_of(new, tiles) as isize - length_of(old, tiles) as isize - isize::from(may_join)
        };
        // Elisions such as `l'` multiply the forms of French and Italian, and none can be played.
        let growth = |strip: &str, add: &str, may_be_stripped: bool| {
            (may_be_stripped || add.chars().all(|c| may_be_played(c, tiles)))
                .then(|| least_growth(strip, add))
        };
        let affixes = Affixes::parse(affixes, options.encoding, growth)
            .map_err(|error| ListProblem::Affixes(Box::new(error)))?;
        let stems = (1..).zip(byte_lines(stems)).filter_map(|(number, it)| Stem::parse(number, it));
        let may_shrink = affixes.conversions.iter().any(|(old, new)| least_growth(old, new) < 0);
        let mut reader = Self {
            affixes,
            stems: stems.take(MAX_WORDS + 1).collect(),
            forbidden: HashSet::new(),
            tiles,
            longest: options.longest.filter(|&longest| longest < MAX_WORD_LENGTH && !may_shrink),
            spent: AtomicU64::new(0),
        };
        if !reader.fits(reader.longest, MOST_STEPS) {
            return Err(reader.too_many_forms());
        }
        reader.forbidden = reader.forbidden_forms()?;
        Ok(reader)
    }

    pub fn has_compounds(&self) -> bool {
        self.affixes.has_compounds
    }

    /// Whether the sample suggests that the forms up to a length can be made in so many steps.
    fn fits(&self, longest: Option<usize>, steps: u64) -> bool {
        let sample = || self.stems.iter().step_by(SAMPLE_STEP);
        let allowed = steps / self.stems.len().max(1) as u64 * sample().len() as u64;
        let made = self.expand(sample(), longest, allowed, |_| {});
        // A stem that cannot be decoded is reported when it is read.
        !matches!(made, Ok(Break(())))
    }

    fn too_many_forms(&self) -> ListError {
        // With room for the sample's error, so that the advice works.
        let lengths = 1..self.longest.unwrap_or(MAX_WORD_LENGTH);
        let longest = lengths.take_while(|&length| self.fits(Some(length), MOST_STEPS / 2)).last();
        longest.map_or(ListProblem::TooManyWords, ListProblem::TooManyForms).into()
    }

    fn forbidden_forms(&self) -> Result<HashSet<String>, ListError> {
        let mut forbidden = HashSet::new();
        if self.affixes.forbids_words {
            for stem in &self.stems {
                if self.affixes.flags(stem.flags).has(FORBIDDEN) {
                    forbidden.insert(self.affixes.text(stem.word, stem.number)?.into());
                }
            }
        }
        Ok(forbidden)
    }

    /// Gives each form of some stems. It breaks off past the `allowed` steps, and otherwise
    /// says how many it took.
    fn expand<'s>(
        &self,
        stems: impl Iterator<Item = &'s Stem<'s>>,
        longest: Option<usize>,
        allowed: u64,
        mut each: impl FnMut(Item),
    ) -> Result<ControlFlow<(), u64>, ListError> {
        // Without a limit, words that are too long are made so that the report can count them.
        let mut expander = Expander::new(&self.affixes, longest.unwrap_or(i32::MAX as usize));
        let mut steps = 0;
        for stem in stems {
            let flags = self.affixes.flags(stem.flags);
            if flags.has(ONLY_IN_COMPOUND | FORBIDDEN) {
                continue;
            }
            let (word, offensive) =
                (self.affixes.text(stem.word, stem.number)?, flags.has(NO_SUGGEST));
            let length = longest.map_or(0, |_| length_of(&word, self.tiles));
            let mut step = |form: Option<&str>| {
                steps += form.map_or(1, |form| form.len().max(STEPS_A_FORM)) as u64;
                if let Some(form) = form {
                    each(Item { offensive, ..Item::whole(stem.number, form) });
                }
                if steps > allowed { Break(()) } else { Continue(()) }
            };
            if expander.expand(&word, length, &flags, &mut step).is_break() {
                return Ok(Break(()));
            }
        }
        Ok(Continue(steps))
    }

    fn converted<'w>(&self, form: &'w str) -> Cow<'w, str> {
        self.affixes.conversions.iter().fold(form.into(), |form, (from, to)| {
            if form.contains(from) { form.replace(from, to).into() } else { form }
        })
    }
}

impl Reader for Hunspell<'_> {
    fn parts(&self) -> usize {
        self.stems.len().div_ceil(PART_SIZE)
    }

    fn read(&self, part: usize, sink: &mut dyn Sink) -> Result<(), ListError> {
        let stems = self.stems[part * PART_SIZE..].iter().take(PART_SIZE);
        let spent = self.spent.load(Relaxed);
        let take = |item: Item| {
            if !item.word.is_empty() && !self.forbidden.contains(item.word) {
                let word = &*self.converted(item.word);
                sink.take(&Item { word, line: word, ..item });
            }
        };
        match self.expand(stems, self.longest, MOST_STEPS.saturating_sub(spent), take)? {
            Continue(steps) => _ = self.spent.fetch_add(steps, Relaxed),
            Break(()) => return Err(self.too_many_forms()),
        }
        Ok(())
    }
}

impl<'a> Stem<'a> {
    /// `None` for the count on the first line, and for comments.
    fn parse(number: usize, line: &'a [u8]) -> Option<Self> {
        // Notes on a word follow a tab, or start as ` po:noun` does.
        let is_note = |at: &usize| matches!(line[*at..], [b'\t', ..] | [b' ', _, _, b':', ..]);
        let line = line[..(0..line.len()).find(is_note).unwrap_or(line.len())].trim_ascii();
        let is_slash = |&at: &usize| line[at] == b'/' && line[..at].last() != Some(&b'\\');
        let (word, flags) = line.split_at((0..line.len()).find(is_slash).unwrap_or(line.len()));
        let flags = flags.get(1..).unwrap_or_default().split(|&byte| byte == b' ').next()?;
        let is_count =
            number == 1 && word.split(|&it| it == b' ').next().and_then(number_in).is_some();
        (!word.is_empty() && word[0] != b'#' && !is_count).then_some(Self { number, word, flags })
    }
}

/// The tiles of a text, or its characters if there is no tile set yet.
fn length_of(text: &str, tiles: Option<&TileSet>) -> usize {
    match tiles {
        Some(tiles) => tiles.scan(text).iter().filter(|it| matches!(it, Scanned::Tile(_))).count(),
        None => text.chars().filter(|&c| !is_combining_mark(c)).count(),
    }
}

/// Whether a character could be part of a playable word.
fn may_be_played(c: char, tiles: Option<&TileSet>) -> bool {
    let is_in_a_tile = |tiles: &TileSet| {
        tiles.read(&c.to_string()).is_ok() || tiles.tiles().any(|it| tiles.upper(it).contains(c))
    };
    c.is_alphabetic() || is_combining_mark(c) || tiles.is_some_and(is_in_a_tile)
}
