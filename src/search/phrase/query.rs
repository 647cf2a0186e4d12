//! What does the user ask of a phrase, and which words does that leave?

use std::collections::HashSet;

use super::letters::MAX_ANAGRAM_TILES;
use super::vocabulary::{REQUIRED, Vocabulary, tier_of};
use crate::dictionary::{Dictionary, EVERYDAY, IndexError};
use crate::search::blocks::is_punctuation;
use crate::search::{Found, Offensive, Query, Search, SearchError, Sort, Source, Span};
use crate::tiles::{Scanned, Tile, TileError, TileSet};

/// What [`Phrases`](super::Phrases) are to be found.
#[derive(Clone, Debug)]
pub struct PhraseQuery {
    /// The filters, which each word must pass. Its `exact`, `sort` and `limit` are for the whole
    /// phrase, and any order but [`Sort::None`] needs a limit. With [`Offensive::Only`], a phrase
    /// must have an offensive word.
    pub words: Query,
    /// The number of words in a phrase, the included ones among them.
    pub word_count: Span,
    /// Words that every phrase starts with. They need not be in the dictionary.
    pub include: Vec<String>,
    /// Words that no phrase has.
    pub exclude: Vec<String>,
    /// An anagram may use its text's own words, even those too rare for `words`.
    pub rare_own_words: bool,
    /// Names count, even those too rare for `words`.
    pub rare_names: bool,
}

impl Default for PhraseQuery {
    /// Any number of words, of any length, names included, in the fixed order.
    fn default() -> Self {
        let words = Query {
            length: Span::ANY,
            names: true,
            informal: true,
            sort: Sort::None,
            ..Query::default()
        };
        Self {
            words,
            word_count: Span::ANY,
            include: Vec::new(),
            exclude: Vec::new(),
            rare_own_words: false,
            rare_names: false,
        }
    }
}

impl PhraseQuery {
    /// The default for anagrams: on the embedded dictionary, only everyday words and the text's
    /// own.
    pub fn for_anagrams_in(dictionary: &Dictionary) -> Self {
        let mut query = Self::default();
        if dictionary.embedded {
            query.words.commonness = (..=EVERYDAY).into();
            query.rare_own_words = true;
        }
        query
    }

    /// The words that `source` spells and this query allows, and how many offensive ones it hides.
    /// `text` is that of an anagram.
    pub(super) fn vocabulary(
        &self,
        dictionary: &Dictionary,
        source: &impl Source,
        text: &str,
    ) -> Result<(Vocabulary, usize), SearchError> {
        let only_offensive = self.words.offensive == Some(Offensive::Only);
        let offensive = if only_offensive { Some(Offensive::Show) } else { self.words.offensive };
        let query =
            Query { exact: false, offensive, sort: Sort::None, limit: None, ..self.words.clone() };
        let excluded: HashSet<_> =
            read_each(&self.exclude, dictionary.tiles())?.into_iter().collect();

        let own = read_each(&[text.into()], dictionary.tiles())?;

        let (search, is_required) = (Search::new(dictionary, &query)?, self.required(dictionary)?);
        let mut vocabulary = Vocabulary::new(dictionary);
        let mut add = |word: &[Tile], level| {
            if !excluded.contains(word) {
                let tier = if is_required(word)? { REQUIRED } else { tier_of(level) };
                vocabulary.push(word, level, tier);
            }
            Ok::<_, IndexError>(())
        };
        let usual = search.results(source)?;
        for found in usual.iter() {
            add(found.word().tiles, dictionary.rate(&found.word())?.commonness)?;
        }
        let mut hidden = usual.tally().hidden;
        if let Some(rarer) = query.commonness.max.checked_add(1)
            && (self.rare_own_words || self.rare_names)
        {
            let is_spared = |found: &Found| {
                let is_own = || own.iter().any(|word| word == found.word().tiles);
                self.rare_names && found.word().is_name() || self.rare_own_words && is_own()
            };
            let query = Query { commonness: (rarer..).into(), ..query };
            let rare = Search::new(dictionary, &query)?.results(source)?;
            for found in rare.iter().filter(is_spared) {
                add(found.word().tiles, found.commonness())?;
            }
            if rare.tally().hidden > 0 {
                let query = Query { offensive: Some(Offensive::Only), ..query };
                hidden += Search::new(dictionary, &query)?
                    .results(source)?
                    .iter()
                    .filter(is_spared)
                    .count();
            }
        }
        Ok((vocabulary, hidden))
    }

    /// Whether a phrase must still get an offensive word after the `included` ones.
    pub(super) fn needs_offensive(
        &self,
        dictionary: &Dictionary,
        included: &[Vec<Tile>],
    ) -> Result<bool, SearchError> {
        let is_required = self.required(dictionary)?;
        for word in included {
            if is_required(word)? {
                return Ok(false);
            }
        }
        Ok(self.words.offensive == Some(Offensive::Only))
    }

    /// Tells the words that a phrase must have one of: the offensive ones, if only those are asked for.
    fn required(
        &self,
        dictionary: &Dictionary,
    ) -> Result<impl Fn(&[Tile]) -> Result<bool, IndexError>, SearchError> {
        let only_offensive = self.words.offensive == Some(Offensive::Only);
        if only_offensive {
            // This refuses a dictionary that has no flags and can borrow none.
            Search::new(dictionary, &self.words)?;
        }
        Ok(move |word: &[Tile]| Ok(only_offensive && dictionary.rating(word)?.grade.is_offensive()))
    }
}

/// The tiles of each word in `texts`. Spaces and commas part words, and other punctuation is
/// ignored.
pub(super) fn read_each(texts: &[String], tiles: &TileSet) -> Result<Vec<Vec<Tile>>, SearchError> {
    let words = texts.iter().flat_map(|text| text.split(|c: char| c == ',' || c.is_whitespace()));
    let mut words = words.map(|word| read_letters(word, tiles)).collect::<Result<Vec<_>, _>>()?;
    words.retain(|word| !word.is_empty());
    Ok(words)
}

/// The tiles of an anagram's text that the `included` words leave.
pub(super) fn letters_left(
    text: &str,
    included: &[Vec<Tile>],
    tiles: &TileSet,
) -> Result<Vec<Tile>, SearchError> {
    let invalid = |problem: String| Err(SearchError::invalid("text", text, problem));
    let mut left = read_letters(text, tiles)?;
    if left.is_empty() {
        return invalid("it has no letters to rearrange".into());
    }
    for word in included {
        for &tile in word {
            let Some(place) = left.iter().position(|&other| other == tile) else {
                let (tile, word) = (tiles.upper(tile), tiles.text(word));
                return invalid(format!("it has no {tile} left for the included word {word}"));
            };
            left.swap_remove(place);
        }
    }
    if left.len() > MAX_ANAGRAM_TILES {
        return invalid(format!(
            "it has {} tiles to rearrange, and the limit is {MAX_ANAGRAM_TILES}; \
             shorten it, or settle some words with --include",
            left.len()
        ));
    }
    Ok(left)
}

fn read_letters(text: &str, tiles: &TileSet) -> Result<Vec<Tile>, TileError> {
    let is_ignored = |c: char| match c.is_ascii() {
        true => c.is_ascii_punctuation() || c.is_whitespace(),
        false => c.is_whitespace() || is_punctuation(c.encode_utf8(&mut [0; 4])),
    };
    let read = tiles.scan(text).into_iter().filter_map(|step| match step {
        Scanned::Tile(tile) => Some(Ok(tile)),
        Scanned::Other(c) if is_ignored(c) => None,
        Scanned::Other(c) => Some(Err(tiles.not_a_tile(c, text))),
    });
    read.collect()
}
