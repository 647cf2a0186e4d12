//! Does a word pass the query's filters?

use regex::{Regex, RegexBuilder};

use super::pattern::keep_holders;
use super::query::{Query, Span};
use super::syntax::read_tiles;
use super::word_regex::WordRegex;
use super::{Find, Found, Pattern, Search, SearchError};
use crate::dictionary::index::bitset::Bitset;
use crate::dictionary::index::format::Kind;
use crate::dictionary::index::shelf::Shelf;
use crate::dictionary::{Dictionary, IndexError};
use crate::tiles::{Tile, bit, mask_of};

/// The filters that were given as text, compiled.
#[derive(Clone)]
pub(super) struct Filter {
    pub pattern: Option<Pattern>,
    pub regex: Option<WordRegex>,
    contains: Vec<Tile>,
    without: Vec<Tile>,
    definition: Option<Regex>,
    /// Whether [`Self::narrow`] leaves anything for [`Search::passes`] to do.
    pub tests_each_word: bool,
}

impl Filter {
    pub fn new(dictionary: &Dictionary, query: &Query) -> Result<Self, SearchError> {
        let tiles = dictionary.tiles();
        let list = |text: &str| {
            read_tiles(text, tiles).map_err(|it| SearchError::invalid("tiles", text, it))
        };
        let mut others = query.also_in.iter().chain(&query.not_in).peekable();
        let spans = [query.vowels, query.distinct, query.anagrams, query.points, query.rank];
        let tests_each_word = spans != [Span::ANY; 5]
            || others.peek().is_some()
            || [&query.pattern, &query.regex, &query.definition].iter().any(|text| text.is_some());
        others.try_for_each(|other| dictionary.check_alphabet_of(other))?;
        let definition = query.definition.as_deref().map(|text| {
            if !dictionary.has(Kind::Definitions) {
                return Err(SearchError::lacks(dictionary, "definitions"));
            }
            let regex = RegexBuilder::new(&regex::escape(text)).case_insensitive(true).build();
            regex.map_err(|_| SearchError::invalid("definition text", text, "it is too long"))
        });
        Ok(Self {
            pattern: query
                .pattern
                .as_deref()
                .map(|text| Pattern::parse(text, tiles))
                .transpose()?,
            regex: query.regex.as_deref().map(|text| WordRegex::new(text, tiles)).transpose()?,
            contains: list(&query.contains)?,
            without: list(&query.without)?,
            definition: definition.transpose()?,
            tests_each_word,
        })
    }

    /// Whether [`Self::narrow`] has anything to do.
    pub fn narrows(&self) -> bool {
        self.pattern.is_some()
            || self.regex.is_some()
            || !(self.contains.is_empty() && self.without.is_empty())
    }

    /// Applies what the planes can answer for a whole shelf at once.
    pub fn narrow(&self, shelf: &Shelf, words: &mut Bitset) -> Result<(), IndexError> {
        keep_holders(self.contains.iter().copied(), shelf, words)?;
        for &tile in &self.without {
            words.subtract(shelf.planes()?.more_than(0, tile)?);
        }
        if let Some(regex) = &self.regex {
            keep_holders(regex.needed.iter().copied(), shelf, words)?;
        }
        self.pattern.as_ref().map_or(Ok(()), |pattern| pattern.narrow(shelf, words))
    }
}

impl Search {
    /// Applies the other filters to one word, cheapest first. `text` is scratch space.
    pub(super) fn passes(
        &self,
        source: &impl Find,
        found: &Found,
        text: &mut String,
    ) -> Result<bool, IndexError> {
        let (query, filter, word) = (&self.query, &self.filter, found.word());
        let (tiles, vowels) = (word.tiles, word.set.vowels());
        let within =
            |span: Span, count: &dyn Fn() -> u32| span == Span::ANY || span.contains(count());
        let has = |other: &Dictionary| Ok::<_, IndexError>(other.word(tiles)?.is_some());
        Ok(filter.pattern.as_ref().is_none_or(|pattern| pattern.fits(tiles))
            && within(query.vowels, &|| {
                tiles.iter().map(|&t| u32::from(vowels & bit(t) != 0)).sum()
            })
            && within(query.distinct, &|| mask_of(tiles).count_ones())
            && within(query.points, &|| source.score(found))
            && filter.regex.as_ref().is_none_or(|regex| regex.matches(&word, text))
            && (filter.definition.as_ref())
                .is_none_or(|wanted| word.definition().is_some_and(|it| wanted.is_match(it)))
            && query.also_in.as_ref().map_or(Ok(true), has)?
            && !query.not_in.as_ref().map_or(Ok(false), has)?
            && (query.anagrams == Span::ANY || query.anagrams.contains(self.anagrams(tiles)?))
            && (query.rank == Span::ANY || query.rank.contains(self.rank(tiles)?)))
    }
}
