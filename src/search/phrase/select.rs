//! Selects the vocabulary of a phrase search: a word search, widened to words that a reader knows.

use hashbrown::{HashMap, HashSet};
use itertools::Itertools;

use super::query::PhraseQuery;
use super::text::{read_each, read_spelling};
use super::vocabulary::{Apostrophes, REQUIRED, Traits, Vocabulary, tier_of};
use crate::dictionary::language::Language;
use crate::dictionary::language::lexicon::without_apostrophes;
use crate::dictionary::language::model::{Cost, DECADE};
use crate::dictionary::{Dictionary, Grade, IndexError, Rating, Word};
use crate::search::{Found, Offensive, Query, Search, SearchError, Sort, Source, Span, Tally};
use crate::tiles::Tile;

/// A reader knows the words up to this level of commonness.
const LAST_FAMILIAR: u8 = 50;
/// A reader also knows a word that is more than one in ten million. A name must be far commoner,
/// and so must a short word, since most are abbreviations.
const FAMILIAR_WORD: Cost = 7 * DECADE;
const FAMILIAR_SHORT_WORD: Cost = 5 * DECADE;
const FAMILIAR_NAME: Cost = 9 * DECADE / 2;

pub(super) struct Selection<'a> {
    query: &'a PhraseQuery,
    language: &'a Language,
    /// The words of an anagram's text.
    own: &'a [Vec<Tile>],
    /// The dictionary, with the words that only phrases have.
    widened: Dictionary,
    apostrophes: HashMap<Vec<Tile>, Apostrophes>,
    /// What each word must pass.
    filters: Query,
    /// The excluded words, and where a word can be found twice, those selected so far.
    unwanted: HashSet<Vec<Tile>>,
    pub vocabulary: Vocabulary,
    /// The words that were left out for being offensive, or names.
    pub hidden: Tally,
}

impl<'a> Selection<'a> {
    /// `filters` are those of the query, without its patterns for the whole phrase.
    pub fn new(
        dictionary: &Dictionary,
        query: &'a PhraseQuery,
        filters: Query,
        language: &'a Language,
        own: &'a [Vec<Tile>],
    ) -> Result<Self, SearchError> {
        let (set, mut widened) = (dictionary.tiles(), dictionary.clone());
        let mut apostrophes = HashMap::new();
        if query.contractions && dictionary.embedded {
            let entry = |codes| (without_apostrophes(codes).collect_vec(), Apostrophes::of(codes));
            apostrophes.extend(language.book.unlisted().map(entry));
            let words = apostrophes.keys().map(|word| set.text(word));
            widened = widened.with_added(&Dictionary::from_words(set, words)?)?;
        }
        // One word of a phrase must be offensive or cheeky, and the others need not.
        let offensive = match filters.offensive {
            Some(Offensive::Only | Offensive::Show) if filters.cheeky => Some(Offensive::NoSlurs),
            Some(Offensive::Only) => Some(Offensive::Show),
            None if filters.cheeky => Some(Offensive::Hide),
            other => other,
        };
        if offensive != filters.offensive {
            // This refuses a list that cannot tell such words.
            Search::new(dictionary, &filters)?;
        }
        let (sort, limit) = (Sort::None, None);
        Ok(Self {
            filters: Query { exact: false, cheeky: false, offensive, sort, limit, ..filters },
            unwanted: read_each(&query.exclude, set).map_err(at_exclude)?.into_iter().collect(),
            vocabulary: Vocabulary::new(dictionary),
            hidden: Tally::default(),
            query,
            language,
            own,
            widened,
            apostrophes,
        })
    }

    /// Adds the words that `source` spells. `may_repeat` if it, or another, may give a word again.
    pub fn add(&mut self, source: &impl Source, may_repeat: bool) -> Result<(), SearchError> {
        let (query, levels) = (self.query, self.filters.commonness);
        let widens = query.rare_own_words || query.rare_names || query.familiar_words;
        let commonness = if widens { (levels.min..).into() } else { levels };
        let filters = Query { commonness, ..self.filters.clone() };
        let results = Search::new(&self.widened, &filters)?.results(source)?;
        let mut tally = results.tally();
        for found in results.iter() {
            let (word, rating) = (found.word(), self.rate(&found)?);
            if widens && !self.is_wanted(&found, levels, rating) {
                tally.hidden_names += usize::from(word.is_name());
            } else if !self.unwanted.contains(word.tiles) {
                let Rating { commonness, cheekiness, .. } = rating;
                let tier = if self.is_required(rating) { REQUIRED } else { tier_of(commonness) };
                let unlisted = self.apostrophes.get(word.tiles).copied();
                let is_name = is_mostly_name(&word, rating) || unlisted.is_some_and(|it| !it.any());
                let apostrophes = unlisted.unwrap_or_else(|| apostrophes_of(&word));
                self.vocabulary.push(
                    word.tiles,
                    Traits { commonness, tier, is_name, cheekiness, apostrophes },
                );
                self.unwanted.extend(may_repeat.then(|| word.tiles.to_vec()));
            }
        }
        if widens && tally.hidden > 0 {
            // Count only those that would have been used.
            let filters = Query { offensive: Some(Offensive::Only), ..filters };
            let mut unused = 0;
            for found in Search::new(&self.widened, &filters)?.results(source)?.iter() {
                let rating = self.rate(&found)?;
                let is_hidden = self.filters.offensive != Some(Offensive::NoSlurs)
                    || rating.grade == Grade::Slur;
                unused += usize::from(is_hidden && !self.is_wanted(&found, levels, rating));
            }
            tally.hidden = tally.hidden.saturating_sub(unused);
        }
        self.hidden += tally;
        Ok(())
    }

    /// A search that hides only what this one does, which no respelling may be.
    pub fn every_word(&self) -> Result<Search, SearchError> {
        let offensive = self.filters.offensive;
        Search::new(&self.widened, &Query { offensive, ..PhraseQuery::default().words })
    }

    fn rate(&self, found: &Found) -> Result<Rating, IndexError> {
        self.widened.rate(&found.word())
    }

    /// Whether a word is common enough, or is spared for all that.
    fn is_wanted(&self, found: &Found, levels: Span, rating: Rating) -> bool {
        let (word, query) = (found.word(), self.query);
        let level = rating.commonness.unwrap_or(u8::MAX);
        let is_familiar = || {
            let (Language { model, book }, is_name) =
                (self.language, is_mostly_name(&word, rating));
            let dearest = match word.tiles.len() {
                _ if is_name => FAMILIAR_NAME,
                ..=3 => FAMILIAR_SHORT_WORD,
                _ => FAMILIAR_WORD,
            };
            let mut costs = model.words.with_tiles(word.tiles).filter_map(|it| model.cost(it));
            level <= LAST_FAMILIAR && !is_name
                || costs.any(|cost| cost <= dearest)
                || book.is_familiar(word.tiles)
                || rating.grade == Grade::Cheeky && query.words.cheeky
        };
        levels.contains(level.into())
            || query.rare_names && word.is_name()
            || query.rare_own_words && self.own.iter().any(|own| own == word.tiles)
            || query.familiar_words && is_familiar()
    }

    /// Whether a phrase must still get a [`REQUIRED`] word after the `included` ones.
    pub fn lacks_required(&self, included: &[Vec<Tile>]) -> Result<bool, IndexError> {
        for word in included {
            if self.is_required(self.widened.rating(word)?) {
                return Ok(false);
            }
        }
        Ok(self.query.words.cheeky || self.query.words.offensive == Some(Offensive::Only))
    }

    /// Whether a word is of the kind that every phrase must have one of.
    fn is_required(&self, rating: Rating) -> bool {
        match (self.query.words.offensive == Some(Offensive::Only), self.query.words.cheeky) {
            (true, _) => rating.grade.is_offensive(),
            (false, cheeky) => cheeky && rating.grade != Grade::Polite,
        }
    }
}

/// Those of an entry that its list never writes without them.
fn apostrophes_of(word: &Word) -> Apostrophes {
    if word.shelf.spellings(word.slot).is_none() {
        return Apostrophes::default();
    }
    let ways = word.spellings().map(|it| Apostrophes::of_words(&read_spelling(&it, word.set)));
    ways.min_by_key(|way| way.any()).unwrap_or_default()
}

/// An obscure word that is also a name, as LOME is, has the name's level of commonness.
fn is_mostly_name(word: &Word, rating: Rating) -> bool {
    let has_capital = || word.spellings().any(|spelling| spelling.starts_with(char::is_uppercase));
    word.is_name() || rating.commonness == Some(LAST_FAMILIAR) && has_capital()
}

fn at_exclude(error: impl Into<SearchError>) -> SearchError {
    error.into().at("exclude")
}
