//! Turns a query and some pieces into the [`Space`] of a search.

use std::cmp::Reverse;

use itertools::Itertools;

use super::letters::LetterIndex;
use super::listed::{SayingWords, add_entries, add_sayings};
use super::query::PhraseQuery;
use super::select::Selection;
use super::space::{Frame, PhraseBlocks, Pieces, Space};
use super::text::{BLANK, letters_left, read_each};
use super::vocabulary::{REQUIRED, Traits, Vocabulary};
use crate::dictionary::Dictionary;
use crate::dictionary::index::format::Kind;
use crate::dictionary::language::Language;
use crate::search::blocks::{Blocks, Respeller};
use crate::search::matching::PieceSet;
use crate::search::{Pattern, Query, Rack, Search, SearchError, Sort, Source, Span, Tally};
use crate::tiles::Tile;

/// What is known of a search before its pieces are.
pub(super) struct Setup<'a> {
    dictionary: &'a Dictionary,
    query: &'a PhraseQuery,
    language: Language,
    included: Vec<Vec<Tile>>,
    /// The patterns with spaces, each as its words.
    patterns: Vec<Vec<Pattern>>,
    /// The query's filters without those.
    filters: Query,
    /// The sayings to look among, if no other phrases are wanted.
    sayings: Option<Vec<usize>>,
}

impl<'a> Setup<'a> {
    pub fn new(dictionary: &'a Dictionary, query: &'a PhraseQuery) -> Result<Self, SearchError> {
        let set = dictionary.tiles();
        let included =
            read_each(&query.include, set).map_err(|it| SearchError::from(it).at("include"))?;
        let mut filters = Query { patterns: Vec::new(), ..query.words.clone() };
        let mut patterns = Vec::new();
        for text in &query.words.patterns {
            match Pattern::parse(text, set).map_err(|error| error.at("pattern"))?.words() {
                words if words.len() > 1 => patterns.push(words),
                _ => filters.patterns.push(text.clone()),
            }
        }
        let widens = dictionary.embedded && (query.contractions || query.familiar_words);
        let is_ranked = matches!(query.words.sort, Sort::Natural | Sort::Funny);
        let needs_language = widens || is_ranked || query.is_for_sayings();
        let language = if needs_language { dictionary.language()? } else { Language::default() };
        let sayings =
            query.is_for_sayings().then(|| language.sayings(query.theme.as_deref(), dictionary));
        Ok(Self {
            dictionary,
            query,
            included,
            patterns,
            filters,
            sayings: sayings.transpose()?,
            language,
        })
    }

    pub fn anagrams(self, text: &str) -> Result<(Space, Tally), SearchError> {
        let set = self.dictionary.tiles();
        let (letters, blanks) = letters_left(text, &self.included, set)?;
        let rack =
            Rack::from_tiles(&letters, blanks, set).expect("a rack can hold more than an anagram");
        let own = read_each(&[text], set)?;
        let mut selection = self.selection(&own)?;
        selection.add(&rack, false)?;
        let (mut space, hidden) = self.space(selection, |vocabulary| {
            let index = LetterIndex::new(&letters, blanks, vocabulary).ok_or_else(|| {
                SearchError::invalid(
                    "text",
                    text,
                    "these tiles are too many for blanks; leave one out",
                )
            })?;
            Ok((index.most_words(index.text()), Pieces::Letters(Box::new(index))))
        })?;
        (space.own, space.has_blanks) = (own, text.contains(BLANK));
        self.list(&mut space, &rack, true)?;
        Ok((space, hidden))
    }

    pub fn on_blocks(self, blocks: &Blocks) -> Result<(Space, Tally), SearchError> {
        let (exact, near) = (self.query.words.exact, self.query.near);
        let mut selection = self.selection(&[])?;
        let respeller = || Respeller::new(blocks, &selection.every_word()?);
        let respeller = blocks.respells().then(respeller).transpose()?;
        let set = PhraseBlocks { blocks: blocks.clone(), exact, near, respeller };
        match &self.sayings {
            Some(sayings) => {
                selection
                    .add(&SayingWords::new(&self.language.book, sayings, blocks.tiles()), false)?;
                // These are of the book's words, whether or not the blocks spell them.
                selection.hidden = Tally::default();
            }
            None if set.respells() => {
                selection.add(blocks, true)?;
                // A word search reads LUV as itself, and so would never give LOVE.
                let book = &self.language.book;
                let words = SayingWords::new(book, &book.sayings().collect_vec(), blocks.tiles());
                selection.add(&words.shown_by(&set), true)?;
            }
            None => selection.add(blocks, false)?,
        }
        let (mut space, hidden) =
            self.space(selection, |_| Ok((blocks.len(), Pieces::Blocks(Box::new(set)))))?;
        self.list(&mut space, blocks, exact)?;
        Ok((space, hidden))
    }

    pub fn matching(mut self, pattern: &Pattern) -> Result<(Space, Tally), SearchError> {
        let words = pattern.words();
        self.patterns.push(words.clone());
        let mut selection = self.selection(&[])?;
        words.iter().try_for_each(|word| selection.add(word, true))?;
        let (mut space, hidden) =
            self.space(selection, |_| Ok((words.len(), Pieces::Unlimited)))?;
        self.list(&mut space, pattern, false)?;
        Ok((space, hidden))
    }

    fn selection<'s>(&'s self, own: &'s [Vec<Tile>]) -> Result<Selection<'s>, SearchError> {
        Selection::new(self.dictionary, self.query, self.filters.clone(), &self.language, own)
    }

    /// The places of the patterns that a word fits.
    fn places(&self, word: &[Tile]) -> PieceSet {
        self.patterns.iter().fold(PieceSet::MAX, |all, pattern| all & places(pattern, word))
    }

    /// `pieces` may sort the vocabulary, and also gives the most words that can be chosen.
    fn space(
        &self,
        selection: Selection,
        pieces: impl FnOnce(&mut Vocabulary) -> Result<(usize, Pieces), SearchError>,
    ) -> Result<(Space, Tally), SearchError> {
        let first_tier = if selection.lacks_required(&self.included)? { REQUIRED } else { 0 };
        let Selection { mut vocabulary, hidden, .. } = selection;
        if !self.patterns.is_empty() {
            vocabulary.retain(|word| self.places(word) != 0);
        }
        let (most, pieces) = pieces(&mut vocabulary)?;
        if !matches!(pieces, Pieces::Letters(_)) {
            vocabulary.sort_by_key(|tiles, tier| (Reverse(tiles.len()), tier));
        }
        let first_included = vocabulary.ids().end;
        for word in &self.included {
            vocabulary.push(word, Traits { commonness: Some(0), ..Traits::default() });
        }
        let frame = self.patterns.first().map(|pattern| Frame {
            len: pattern.len(),
            places: vocabulary.ids().map(|word| self.places(vocabulary.tiles(word))).collect(),
        });
        let mut refused = Vec::new();
        for text in &self.filters.not_patterns {
            let pattern = Pattern::parse(text, self.dictionary.tiles())?.words();
            if pattern.len() > 1 {
                let places = vocabulary.ids().map(|word| places(&pattern, vocabulary.tiles(word)));
                refused.push(Frame { len: pattern.len(), places: places.collect() });
            }
        }
        let mut space = Space {
            included: first_included..vocabulary.ids().end,
            chosen: 1..=most,
            composes: self.sayings.is_none(),
            language: self.language.clone(),
            listed: Vec::new(),
            refused,
            own: Vec::new(),
            has_blanks: false,
            vocabulary,
            pieces,
            first_tier,
            frame,
        };
        self.bound_words(&mut space)?;
        Ok((space, hidden))
    }

    /// Narrows the number of words to choose by the query and the patterns.
    fn bound_words(&self, space: &mut Space) -> Result<(), SearchError> {
        let included = space.included.clone().collect_vec();
        let is_whole = !included.is_empty() && space.shows(&included)?.is_some();
        let Span { min, max } = self.query.word_count;
        let lengths = || self.patterns.iter().map(Vec::len);
        let fewest = lengths().fold(min as usize, usize::max).saturating_sub(included.len());
        let most = lengths().fold(max as usize, usize::min).checked_sub(included.len());
        let leads =
            !space.is_ordered() || (0..).zip(&included).all(|(at, &it)| space.allows(it, at));
        space.chosen = match most.filter(|_| leads) {
            Some(most) => fewest.max(usize::from(!is_whole))..=most.min(*space.chosen.end()),
            None => std::ops::RangeInclusive::new(1, 0),
        };
        Ok(())
    }

    /// Lists the sayings if only those are wanted, or else the dictionary's entries of several
    /// words that `source` spells and the patterns fit.
    fn list(
        &self,
        space: &mut Space,
        source: &impl Source,
        exact: bool,
    ) -> Result<(), SearchError> {
        if let Some(sayings) = &self.sayings {
            add_sayings(space, sayings)?;
        } else if space.frame.is_some()
            && self.included.is_empty()
            && self.dictionary.has(Kind::Spellings)
        {
            let query =
                Query { exact, sort: Sort::Common, limit: None, ..self.query.words.clone() };
            let entries = Search::new(self.dictionary, &query)?.results(source)?;
            add_entries(space, &entries, |word| self.places(word))?;
        }
        Ok(())
    }
}

/// The words of a pattern that a word fits.
fn places(pattern: &[Pattern], word: &[Tile]) -> PieceSet {
    pattern.iter().positions(|place| place.fits(word)).fold(0, |places, place| places | 1 << place)
}
