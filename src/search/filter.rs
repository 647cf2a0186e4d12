//! The query's filters, compiled. What the bit planes can answer is applied to a whole shelf at
//! once, and the rest word by word.

use itertools::Itertools;
use regex::{Regex, RegexBuilder};

use super::pattern::narrow::keep_holders;
use super::query::{Query, Span};
use super::syntax::{Token, read_tiles, read_tokens};
use super::word_regex::WordRegex;
use super::{Found, Pattern, Rank, Search, SearchError};
use crate::dictionary::index::bitset::Bitset;
use crate::dictionary::index::format::Kind;
use crate::dictionary::index::shelf::Shelf;
use crate::dictionary::{Dictionary, IndexError};
use crate::tiles::{Tile, TileMask, TileSet, bit, mask_of};

/// The filters that were given as text, compiled.
#[derive(Clone)]
pub(super) struct Filter {
    pub patterns: Vec<Pattern>,
    not_patterns: Vec<Pattern>,
    regexes: Vec<WordRegex>,
    /// For the front and the back, if either is asked about.
    hooks: Option<[HookFilter; 2]>,
    contains: Vec<Tile>,
    without: Vec<Tile>,
    definition: Option<Regex>,
    /// Whether [`Self::narrow`] leaves anything for [`Search::passes`] to do.
    pub tests_each_word: bool,
}

impl Filter {
    pub fn new(dictionary: &Dictionary, query: &Query) -> Result<Self, SearchError> {
        let tiles = dictionary.tiles();
        let list = |text: &str, field| {
            read_tiles(text, tiles).map_err(|it| SearchError::invalid("tiles", text, it).at(field))
        };
        let others = [(&query.also_in, "in"), (&query.not_in, "not_in")];
        let spans = [
            query.vowels,
            query.distinct,
            query.anagrams,
            query.points,
            query.rank,
            query.alphagram_rank,
        ];
        let has_hooks = !(query.front_hooks.is_empty() && query.back_hooks.is_empty());
        let tests_each_word = spans != [Span::ANY; 6]
            || others.iter().any(|(other, _)| other.is_some())
            || has_hooks
            || query.definition.is_some()
            || [&query.patterns, &query.not_patterns, &query.regexes]
                .iter()
                .any(|it| !it.is_empty());
        for (other, field) in others {
            let check = other.iter().try_for_each(|other| dictionary.check_alphabet_of(other));
            check.map_err(|error| SearchError::option(field, error))?;
        }
        let definition = query.definition.as_deref().map(|text| {
            if !dictionary.has(Kind::Definitions) {
                return Err(SearchError::lacks(dictionary, "definition", "definitions"));
            }
            let regex = RegexBuilder::new(&regex::escape(text)).case_insensitive(true).build();
            regex.map_err(|_| SearchError::option("definition", "the text is too long; shorten it"))
        });
        let patterns =
            |texts: &[String]| texts.iter().map(|text| Pattern::parse(text, tiles)).try_collect();
        let front = HookFilter::parse(&query.front_hooks, tiles).map_err(|it| {
            SearchError::invalid("front hooks", &query.front_hooks, it).at("front_hooks")
        })?;
        let back = HookFilter::parse(&query.back_hooks, tiles).map_err(|it| {
            SearchError::invalid("back hooks", &query.back_hooks, it).at("back_hooks")
        })?;
        Ok(Self {
            patterns: patterns(&query.patterns)?,
            not_patterns: patterns(&query.not_patterns)
                .map_err(|it: SearchError| it.at("not_pattern"))?,
            regexes: query.regexes.iter().map(|text| WordRegex::new(text, tiles)).try_collect()?,
            hooks: has_hooks.then_some([front, back]),
            contains: list(&query.contains, "contains")?,
            without: list(&query.without, "without")?,
            definition: definition.transpose()?,
            tests_each_word,
        })
    }

    /// Whether [`Self::narrow`] has anything to do.
    pub fn narrows(&self) -> bool {
        !(self.patterns.is_empty()
            && self.regexes.is_empty()
            && self.contains.is_empty()
            && self.without.is_empty())
    }

    /// Applies what the planes can answer for a whole shelf at once.
    pub fn narrow(&self, shelf: &Shelf, words: &mut Bitset) -> Result<(), IndexError> {
        keep_holders(self.contains.iter().copied(), shelf, words)?;
        for &tile in &self.without {
            words.subtract(shelf.planes()?.more_than(0, tile)?);
        }
        for regex in &self.regexes {
            keep_holders(regex.needed.iter().copied(), shelf, words)?;
        }
        self.patterns.iter().try_for_each(|pattern| pattern.narrow(shelf, words))
    }
}

/// What is asked of the hooks at one end of a word.
#[derive(Clone)]
struct HookFilter {
    /// Each of these sets must hold a hook.
    needed: Vec<TileMask>,
    forbidden: TileMask,
}

impl HookFilter {
    fn parse(text: &str, tiles: &TileSet) -> Result<Self, String> {
        let sets = |text| {
            let mut sets = Vec::new();
            read_tokens(text, tiles, |token| {
                match token {
                    Token::Tile(tile) => sets.push(bit(tile)),
                    Token::Set(set) => sets.push(set),
                    Token::Any => sets.push(TileMask::MAX),
                    Token::Run => return Err("write ? for any hook".into()),
                    Token::Separator | Token::Space => {}
                }
                Ok(())
            })
            .map(|()| sets)
        };
        let text = if text.trim().eq_ignore_ascii_case("none") { "!?" } else { text };
        let (needed, forbidden) = text.split_once('!').unwrap_or((text, ""));
        let forbidden = sets(forbidden)?.into_iter().fold(0, |all, set| all | set);
        Ok(Self { needed: sets(needed)?, forbidden })
    }

    fn passes(&self, hooks: &[Tile]) -> bool {
        let hooks = mask_of(hooks);
        hooks & self.forbidden == 0 && self.needed.iter().all(|set| hooks & set != 0)
    }
}

impl Search {
    /// Applies the other filters to one word, cheapest first. `text` is scratch space.
    pub(super) fn passes(
        &self,
        source: &impl Rank,
        found: &Found,
        text: &mut String,
    ) -> Result<bool, IndexError> {
        let (query, filter, word) = (&self.query, &self.filter, found.word());
        let (tiles, vowels) = (word.tiles, word.set.vowels());
        let within =
            |span: Span, count: &dyn Fn() -> u32| span == Span::ANY || span.contains(count());
        let has = |other: &Dictionary| Ok::<_, IndexError>(other.word(tiles)?.is_some());
        let takes = |[front, back]: &[HookFilter; 2]| {
            self.hooks(tiles).map(|hooks| front.passes(&hooks.front) && back.passes(&hooks.back))
        };
        Ok(filter.patterns.iter().all(|pattern| pattern.fits_word(&word))
            && !filter.not_patterns.iter().any(|pattern| pattern.fits_word(&word))
            && within(query.vowels, &|| {
                tiles.iter().map(|&t| u32::from(vowels & bit(t) != 0)).sum()
            })
            && within(query.distinct, &|| mask_of(tiles).count_ones())
            && within(query.points, &|| source.score(found))
            && filter.regexes.iter().all(|regex| regex.matches(&word, text))
            && (filter.definition.as_ref())
                .is_none_or(|wanted| word.definition().is_some_and(|it| wanted.is_match(it)))
            && query.also_in.as_ref().map_or(Ok(true), has)?
            && !query.not_in.as_ref().map_or(Ok(false), has)?
            && (query.anagrams == Span::ANY || query.anagrams.contains(self.anagrams(tiles)?))
            && filter.hooks.as_ref().map_or(Ok(true), takes)?
            && (query.rank == Span::ANY || query.rank.contains(self.rank(tiles)?))
            && (query.alphagram_rank == Span::ANY
                || query.alphagram_rank.contains(self.alphagram_rank(tiles)?)))
    }
}
