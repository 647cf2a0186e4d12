//! The query: which of the spellable words are wanted, and in what order. It is plain data, which
//! `Search::new` checks and compiles.

use std::ops::{Bound, RangeBounds};
use std::str::FromStr;

use super::SearchError;
use crate::dictionary::Dictionary;

/// The filters, order and limit of a [`Search`](super::Search). They mean the same for every
/// [`Source`](super::Source).
///
/// ```
/// use spellable::{Query, Sort};
///
/// let best_five = Query { sort: Sort::Score, limit: Some(5), ..Query::default() };
/// let mid_length = Query { length: (4..=6).into(), contains: "Q".into(), ..Query::default() };
/// ```
#[derive(Clone, Debug)]
pub struct Query {
    /// Use every piece.
    pub exact: bool,
    /// The number of tiles shown. Default: two or more.
    pub length: Span,
    /// Include proper names.
    pub names: bool,
    /// Include informal words that no word game takes, such as LOL.
    pub informal: bool,
    /// Only [cheeky](crate::dictionary::Grade) words, and obscene ones if `offensive` allows them.
    /// Never a slur.
    pub cheeky: bool,
    /// What to do with offensive words. By default they are hidden in the embedded dictionary and
    /// among cheeky words, and otherwise shown.
    pub offensive: Option<Offensive>,
    /// The word's level, where lower is commoner: `..=EVERYDAY` keeps everyday words. A list
    /// without counts borrows the embedded dictionary's levels.
    pub commonness: Span,
    /// [Patterns](super::Pattern) that the word must all fit.
    pub patterns: Vec<String>,
    /// Patterns that the word must not fit.
    pub not_patterns: Vec<String>,
    /// Regexes that must each match somewhere in the word's text, in any case.
    pub regexes: Vec<String>,
    /// Tiles that the word must have. Repeats count.
    pub contains: String,
    /// Tiles that the word must not have.
    pub without: String,
    /// The number of its tiles that are vowels.
    pub vowels: Span,
    /// The number of different tiles in it.
    pub distinct: Span,
    /// The number of words with just its tiles, itself included.
    pub anagrams: Span,
    /// Its score.
    pub points: Span,
    /// Its [rank](super::Search::rank) by probability among words of its length.
    pub rank: Span,
    /// The [rank](super::Search::alphagram_rank) of its alphagram: `1..=1000` keeps the words of
    /// the thousand likeliest alphagrams of each length.
    pub alphagram_rank: Span,
    /// Tiles that must each make a word when put in front of it. `?` is any tile and `[DS]` one
    /// of a set. Those after a `!` must not, and `none` is `!?`.
    pub front_hooks: String,
    /// The same, for tiles put behind it.
    pub back_hooks: String,
    /// Text that its definition must hold, in any case.
    pub definition: Option<String>,
    /// A second dictionary that must have the word.
    pub also_in: Option<Dictionary>,
    /// A second dictionary that must lack the word.
    pub not_in: Option<Dictionary>,
    /// The most blanks in a draw that counts toward probability. Default: all in the bag.
    pub probability_blanks: u32,
    /// The order of the results.
    pub sort: Sort,
    /// Stop after this many results.
    pub limit: Option<usize>,
}

impl Default for Query {
    fn default() -> Self {
        Self {
            exact: false,
            length: (2..).into(),
            names: false,
            informal: false,
            cheeky: false,
            offensive: None,
            commonness: Span::ANY,
            patterns: Vec::new(),
            not_patterns: Vec::new(),
            regexes: Vec::new(),
            contains: String::new(),
            without: String::new(),
            vowels: Span::ANY,
            distinct: Span::ANY,
            anagrams: Span::ANY,
            points: Span::ANY,
            rank: Span::ANY,
            alphagram_rank: Span::ANY,
            front_hooks: String::new(),
            back_hooks: String::new(),
            definition: None,
            also_in: None,
            not_in: None,
            probability_blanks: u32::MAX,
            sort: Sort::default(),
            limit: None,
        }
    }
}

/// The order of results. Ties fall back on [`Sort::Length`], so every order but `None` is total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Sort {
    /// Longest first; then likeliest, for worn tiles; then commonest; then alphabetical
    #[default]
    Length,
    /// Highest score first, with any bingo bonus
    Score,
    /// Alphabetical
    Alpha,
    /// Commonest first
    Common,
    /// Likeliest to be drawn from a full bag first
    Probability,
    /// Likeliest to be spelled by the worn tiles first
    Chance,
    /// Funniest first, for cheeky words
    Funny,
    /// Most like real language first, for phrases; for single words, commonest first
    Natural,
    /// As found, which is fastest
    None,
}

/// What to do with words that a dictionary flags as offensive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Offensive {
    /// Leave them out, and count them
    Hide,
    /// Show obscenities, and hide slurs
    NoSlurs,
    /// Treat them as any other word
    Show,
    /// Find nothing else
    Only,
}

/// A range of whole numbers with both ends included. It parses from `4`, `3..5`, `3-5`, `3..`,
/// `3+` or `..5`.
///
/// ```
/// assert_eq!("3..5".parse::<spellable::search::Span>()?, (3..=5).into());
/// # Ok::<(), spellable::search::SearchError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The least number in the range.
    pub min: u32,
    /// The greatest number in the range.
    pub max: u32,
}

impl Span {
    /// Every number.
    pub const ANY: Self = Self { min: 0, max: u32::MAX };

    /// Whether a number is in the range.
    pub fn contains(self, number: u32) -> bool {
        (self.min..=self.max).contains(&number)
    }
}

impl<R: RangeBounds<u32>> From<R> for Span {
    fn from(range: R) -> Self {
        let min = match range.start_bound() {
            Bound::Included(&min) => Some(min),
            Bound::Excluded(&below) => below.checked_add(1),
            Bound::Unbounded => Some(0),
        };
        let max = match range.end_bound() {
            Bound::Included(&max) => Some(max),
            Bound::Excluded(&above) => above.checked_sub(1),
            Bound::Unbounded => Some(u32::MAX),
        };
        min.zip(max).map_or(Self { min: 1, max: 0 }, |(min, max)| Self { min, max })
    }
}

impl FromStr for Span {
    type Err = SearchError;

    fn from_str(text: &str) -> Result<Self, SearchError> {
        let invalid = |problem| SearchError::invalid("range", text, problem);
        let typed = text.trim();
        // A dash with nothing before it is a minus sign, which no range has.
        let dashed = || typed.split_once(['-', '–', '—']).filter(|(min, _)| !min.is_empty());
        let ends = (["..=", "...", "..", "…", " to "].iter().find_map(|to| typed.split_once(to)))
            .or_else(dashed)
            .or_else(|| typed.strip_suffix('+').filter(|min| !min.is_empty()).zip(Some("")));
        let (min, max) = ends.unwrap_or((typed, typed));
        let end = |end: &str, open| match end.trim() {
            "" if ends.is_some() => Ok(open),
            end => end.parse().map_err(|_| invalid("write whole numbers, as 4, 3-5, 3+ or ..5")),
        };
        let span = Self { min: end(min, 0)?, max: end(max, u32::MAX)? };
        if span.min > span.max { Err(invalid("put the smaller number first")) } else { Ok(span) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_read_as_people_type_them() {
        let read = |text: &str| text.parse::<Span>().ok();
        for text in ["5..7", "5..=7", "5...7", "5…7", "5-7", " 5 - 7 ", "5–7", "5 to 7"] {
            assert_eq!(read(text), Some((5..=7).into()), "{text}");
        }
        assert_eq!(["8..", "8+", "8-"].map(read), [Some((8..).into()); 3]);
        assert_eq!(["..5", "5"].map(read), [Some((..=5).into()), Some((5..=5).into())]);
        assert_eq!(["", "+", "-", "-5", "7-5", "5-7-9", "5+7", "five"].map(read), [None; 8]);
    }
}
