//! The word filters as options, which every job that lists words shares.

use super::message::{Result, ensure};
use super::options::Present;
use super::value::WordList;
use crate::dictionary::EVERYDAY;
use crate::search::{Offensive, Query, Span};
use crate::tiles::TileSet;

options! {
    /// Which words count as results.
    pub struct Filters under "Filters (a RANGE is 4, 3-5, 3+ or ..5)" {
        /// Use every piece
        pub exact: bool,
        /// The fewest tiles in a word [default: 2, but 1 in phrases]
        pub min: Option<u32> = "N",
        /// The most tiles in a word
        pub max: Option<u32> = "N",
        /// The number of tiles in a word
        pub length: Option<Span> = "RANGE",
        /// Only words that fit a pattern, such as 'C?T*'
        pub pattern: Vec<String> = "PATTERN",
        /// Only words that do not fit a pattern
        pub not_pattern: Vec<String> = "PATTERN",
        /// Only words that a regex matches, anywhere and in any case
        pub regex: Vec<String> = "REGEX",
        /// Only words with all of these tiles; repeats count
        pub contains: Option<String> = "TILES",
        /// Only words with none of these tiles
        pub without: Option<String> = "TILES",
        /// The number of vowels
        pub vowels: Option<Span> = "RANGE",
        /// The number of different tiles
        pub distinct: Option<Span> = "RANGE",
        /// The number of words with just the same tiles, the word itself included
        pub anagrams: Option<Span> = "RANGE",
        /// The score
        pub points: Option<Span> = "RANGE",
        /// The rank by probability among words of the same length, where 1 is likeliest
        pub rank: Option<Span> = "RANGE",
        /// The rank of the word's alphagram: 1-1000 is the thousand likeliest of each length
        pub alphagram_rank: Option<Span> = "RANGE",
        /// Only words that take these tiles in front: S, ? for any, !S for not S, or none
        pub front_hooks: Option<String> = "TILES",
        /// Only words that take these tiles behind
        pub back_hooks: Option<String> = "TILES",
        /// The most blanks in a draw, for probability and rank [default: all in the bag]
        pub probability_blanks: Option<u32> = "N",
        /// Only everyday words; the same as `commonness ..35`
        pub common: bool,
        /// The level of commonness, from 10 (commonest) up
        pub commonness: Option<Span> = "RANGE",
        /// Only words whose definition has this text
        pub definition: Option<String> = "TEXT",
        /// Only words that a second dictionary has too
        pub also_in: Option<WordList> = "PATH" => "in",
        /// Only words that a second dictionary lacks
        pub not_in: Option<WordList> = "PATH",
        /// Include proper names [default: only for blocks and anagram]
        pub names: Option<bool>,
        /// Include informal words such as LOL [default: only for blocks and anagram]
        pub informal: Option<bool>,
        /// Only cheeky words, funniest first, and never a slur
        pub cheeky: bool,
        /// What to do with offensive words [default: hide in the default dictionary]
        pub offensive: Option<Offensive> = "WHAT",
    }
}

impl Filters {
    /// Fills in a job's `defaults`, for a dictionary with these tiles.
    pub fn query(&self, tiles: &TileSet, defaults: Query) -> Result<Query> {
        let present = Present::of(self);
        present.excludes("length", &["min", "max"])?;
        present.excludes("common", &["commonness"])?;
        let max = self.max.unwrap_or(defaults.length.max);
        let min = self.min.unwrap_or(defaults.length.min.min(max));
        ensure(min <= max, "min", format_args!("`min {min}` is more than `max {max}`; swap them"))?;
        let any = |span: Option<Span>| span.unwrap_or(Span::ANY);
        let everyday = self.common.then(|| (..=EVERYDAY).into());
        let open = |list: &Option<WordList>, field| list.as_ref().map(|it| it.open(tiles, field));
        Ok(Query {
            exact: self.exact,
            length: self.length.unwrap_or(Span { min, max }),
            names: self.names.unwrap_or(defaults.names),
            informal: self.informal.unwrap_or(defaults.informal),
            cheeky: self.cheeky,
            offensive: self.offensive.or(defaults.offensive),
            commonness: self.commonness.or(everyday).unwrap_or(defaults.commonness),
            patterns: self.pattern.clone(),
            not_patterns: self.not_pattern.clone(),
            regexes: self.regex.clone(),
            contains: self.contains.clone().unwrap_or_default(),
            without: self.without.clone().unwrap_or_default(),
            vowels: any(self.vowels),
            distinct: any(self.distinct),
            anagrams: any(self.anagrams),
            points: any(self.points),
            rank: any(self.rank),
            alphagram_rank: any(self.alphagram_rank),
            front_hooks: self.front_hooks.clone().unwrap_or_default(),
            back_hooks: self.back_hooks.clone().unwrap_or_default(),
            definition: self.definition.clone(),
            also_in: open(&self.also_in, "in").transpose()?,
            not_in: open(&self.not_in, "not_in").transpose()?,
            probability_blanks: self.probability_blanks.unwrap_or(defaults.probability_blanks),
            ..defaults
        })
    }
}
