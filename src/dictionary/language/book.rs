//! The book of sayings and compounds, each a list of words of the book's own lexicon.
//!
//! The sayings come first, the most familiar first, and then the compounds. A theme is a list of
//! sayings. The build script compiles the book from text with [`compile`].

use std::collections::BTreeMap;
use std::ops::Range;

use bytes::Bytes;

use super::columns::{self, items, span};
use super::lexicon::{self, Lexeme, Lexicon, UNKNOWN, without_apostrophes};
use crate::dictionary::index::format::u32_at;
use crate::tiles::{Tile, TileSet};

/// Where a word of the book comes from. The numbers are stored.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    /// Only compounds have it.
    Compound = 0,
    /// It is in a saying, or is a contraction.
    Familiar = 1,
    /// Likewise, and the default dictionary lacks its tiles, as it does those of WASN'T.
    Unlisted = 2,
}

/// The columns of the section, in order. With none, it is empty.
#[derive(Clone, Default)]
pub(crate) struct Book {
    pub words: Lexicon,
    /// A byte a word.
    origins: Bytes,
    /// A list of words, as `u16`, for each phrase.
    phrase_ends: Bytes,
    phrases: Bytes,
    /// One `u32`.
    saying_count: Bytes,
    /// A line for each theme, and a list of its sayings, as `u32`.
    theme_names: Bytes,
    theme_ends: Bytes,
    themes: Bytes,
}

impl Book {
    /// `None` if the section is no book for this tile set.
    pub fn open(section: Bytes, set: &TileSet) -> Option<Self> {
        let [
            ends,
            codes,
            origins,
            phrase_ends,
            phrases,
            saying_count,
            theme_names,
            theme_ends,
            themes,
        ] = columns::split(section)?;
        let words = Lexicon::new(ends, codes, set)?;
        Some(Self {
            words,
            origins,
            phrase_ends,
            phrases,
            saying_count,
            theme_names,
            theme_ends,
            themes,
        })
    }

    pub fn sayings(&self) -> Range<usize> {
        0..self.compounds().start
    }

    pub fn compounds(&self) -> Range<usize> {
        let phrases = self.phrase_ends.len() / size_of::<u32>();
        (u32_at(&self.saying_count, 0) as usize).min(phrases)..phrases
    }

    /// The words of a saying or a compound.
    #[inline]
    pub fn phrase(&self, phrase: usize) -> impl ExactSizeIterator<Item = Lexeme> + Clone {
        items(&self.phrases, span(&self.phrase_ends, phrase))
            .iter()
            .map(|&it| u16::from_le_bytes(it))
    }

    pub fn themes(&self) -> impl Iterator<Item = &str> {
        str::from_utf8(&self.theme_names).unwrap_or_default().lines()
    }

    /// The sayings of a theme, the most familiar first.
    pub fn theme(&self, name: &str) -> Option<Vec<usize>> {
        let span = span(&self.theme_ends, self.themes().position(|theme| theme == name)?);
        Some(items(&self.themes, span).iter().map(|&it| u32::from_le_bytes(it) as usize).collect())
    }

    /// Whether a saying has a word with these tiles, or they are those of a contraction.
    pub fn is_familiar(&self, tiles: &[Tile]) -> bool {
        let mut words = self.words.with_tiles(tiles);
        words.any(|word| self.origins.get(usize::from(word)) >= Some(&(Origin::Familiar as u8)))
    }

    /// The words that are [`Origin::Unlisted`].
    pub fn unlisted(&self) -> impl Iterator<Item = &[u8]> {
        let words = (0..UNKNOWN).zip(&self.origins);
        words.filter(|it| *it.1 == Origin::Unlisted as u8).map(|(word, _)| self.words.codes(word))
    }
}

/// The section of a book. Each text has a phrase a line, or a `#` comment. `is_listed` tells the
/// words of the default dictionary. A phrase that the tiles cannot write is left out.
#[allow(dead_code, reason = "the build script calls it")]
pub(crate) fn compile(
    themes: &BTreeMap<String, String>,
    [compounds, contractions]: [&str; 2],
    set: &TileSet,
    is_listed: impl Fn(&[Tile]) -> bool,
) -> Vec<u8> {
    let phrases_of = |text: &str| -> Vec<Vec<Vec<u8>>> {
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let read = |word| {
            let codes = lexicon::read(word, set)?;
            // As a word of its own, a letter such as B would be in nearly every anagram.
            let tiles: Vec<_> = without_apostrophes(&codes).collect();
            (tiles.len() > 1 || is_listed(&tiles)).then_some(codes)
        };
        lines.filter_map(|line| line.split_whitespace().map(read).collect()).collect()
    };
    let lists: Vec<_> = themes.values().map(|text| phrases_of(text)).collect();
    // A saying is familiar if it stands early in a theme, or in several.
    let mut familiarity = BTreeMap::new();
    for (saying, place) in lists.iter().flat_map(|list| list.iter().zip(0..)) {
        *familiarity.entry(saying).or_insert(0) += 1_000_000 / (place + 2);
    }
    let mut phrases: Vec<_> = familiarity.keys().copied().collect();
    phrases.sort_by_key(|saying| -familiarity[saying]);
    let places: BTreeMap<_, _> = phrases.iter().copied().zip(0_u32..).collect();
    let (compounds, contractions) = (phrases_of(compounds), phrases_of(contractions));
    phrases.extend(compounds.iter().filter(|compound| !places.contains_key(compound)));

    let mut origins: BTreeMap<_, _> =
        compounds.iter().flatten().map(|word| (word, Origin::Compound)).collect();
    for word in lists.iter().flatten().chain(&contractions).flatten() {
        let is_listed = is_listed(&without_apostrophes(word).collect::<Vec<_>>());
        origins.insert(word, if is_listed { Origin::Familiar } else { Origin::Unlisted });
    }
    let mut words: Vec<_> = origins.keys().map(|&word| word.clone()).collect();
    words.sort_by(|a, b| lexicon::order(a, b));
    assert!(words.len() <= UNKNOWN.into(), "the book has too many different words");
    let lexemes: BTreeMap<_, Lexeme> = words.iter().zip(0..).collect();

    let [ends, codes] = Lexicon::columns(&words);
    let phrase_words = phrases.iter().copied().flatten().map(|word| lexemes[word]);
    let theme_sayings = lists.iter().flatten().map(|saying| places[saying]);
    columns::join(&[
        &ends,
        &codes,
        &words.iter().map(|word| origins[word] as u8).collect::<Vec<_>>(),
        &columns::ends(phrases.iter().map(|phrase| phrase.len())),
        &phrase_words.flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        &(places.len() as u32).to_le_bytes(),
        themes.keys().fold(String::new(), |names, name| names + name + "\n").as_bytes(),
        &columns::ends(lists.iter().map(Vec::len)),
        &theme_sayings.flat_map(u32::to_le_bytes).collect::<Vec<_>>(),
    ])
}
