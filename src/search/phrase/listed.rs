//! Finds the phrases that are known as a whole: the book's sayings and compounds, and a list's
//! own entries of several words.

use std::ops::RangeInclusive;

use hashbrown::{HashMap, HashSet};
use itertools::Itertools;

use super::space::{Known, PhraseBlocks, Space};
use super::text::read_spelling;
use super::vocabulary::{Apostrophes, REQUIRED, Traits, WordId, Wording};
use crate::dictionary::language::book::Book;
use crate::dictionary::language::lexicon::{Lexeme, without_apostrophes};
use crate::dictionary::language::model::{Cost, DECADE, cost_of};
use crate::search::blocks::BlocksError;
use crate::search::matching::PieceSet;
use crate::search::slots::Slots;
use crate::search::view::View;
use crate::search::{Find, Rank, Respell, Results, SearchError, Source};
use crate::tiles::{AlphabetId, Tile, TileSet};

/// What a saying gains for each tile, up to the length of a good sign.
const TILE_BONUS: Cost = 1;
const LONG_SAYING: usize = 12;
/// Among about this many first sayings, the order says little.
const EQUALLY_FAMILIAR: usize = 10;
/// What each step away from the true spelling costs.
const RESPELLING: Cost = 10;
/// For a cheeky saying that was not asked for, or another when one was.
const WRONG_TONE: Cost = 60;
const CHEEKY_THEME: &str = "cheeky";
/// Puts the sayings that lack a face after all that fit.
const LACKS_FACE: Cost = 100 * DECADE;

/// The words of some sayings, as a source for a word search.
pub(super) struct SayingWords {
    alphabet: AlphabetId,
    /// Shortest first.
    words: Vec<Vec<Tile>>,
}

impl SayingWords {
    pub fn new(book: &Book, sayings: &[usize], set: &TileSet) -> Self {
        let words =
            sayings.iter().flat_map(|&saying| book.phrase(saying)).sorted_unstable().dedup();
        let words = words.map(|word| without_apostrophes(book.words.codes(word)).collect_vec());
        let words = words.sorted_by(|a, b| (a.len(), a).cmp(&(b.len(), b))).dedup().collect();
        Self { alphabet: set.alphabet_id(), words }
    }

    /// Keeps the words that the blocks show in some spelling.
    pub fn shown_by(mut self, set: &PhraseBlocks) -> Self {
        self.words.retain(|word| matches!(set.fits(word, false), Ok(true)));
        self
    }
}

impl Source for SayingWords {}
impl Respell for SayingWords {}
impl Rank for SayingWords {}

impl Find for SayingWords {
    fn alphabet(&self) -> AlphabetId {
        self.alphabet
    }

    fn lengths(&self, _exact: bool) -> RangeInclusive<usize> {
        1..=self.words.last().map_or(0, Vec::len)
    }

    fn find(&self, view: &View, _exact: bool, slots: &mut Slots) -> Result<(), SearchError> {
        for word in self.words.iter().filter(|word| word.len() == view.shelf.length) {
            slots.extend(view.shelf.slot_of(word)?);
        }
        Ok(())
    }
}

/// Turns the book's phrases into the vocabulary's words.
pub(super) struct BookReader {
    /// For each of the book's words, the word with its tiles, if there is one.
    ids: Vec<Option<WordId>>,
    /// By word, the fewest codes in any of its spellings, or 0 until that is known.
    shortest: Vec<usize>,
    cheeky: HashSet<usize>,
}

impl BookReader {
    pub fn new(space: &Space) -> Self {
        let book = &space.language.book;
        let mut ids = vec![None; book.words.len()];
        // A word that is both included and a choice counts as the choice, which can repeat.
        for word in space.included.clone().chain(space.choices()) {
            for lexeme in book.words.with_tiles(space.vocabulary.tiles(word)) {
                ids[usize::from(lexeme)] = Some(word);
            }
        }
        let cheeky = book.theme(CHEEKY_THEME).into_iter().flatten().collect();
        Self { ids, shortest: vec![0; space.vocabulary.len()], cheeky }
    }

    /// A phrase of the book, if it would be a result should the pieces show it.
    #[inline]
    pub fn read(&self, space: &Space, phrase: usize) -> Option<Wording> {
        let book = &space.language.book;
        let id = |word: Lexeme| *self.ids.get(usize::from(word))?;
        book.phrase(phrase).try_for_each(|word| id(word).map(drop))?;
        let word = |word| Some((id(word)?, Apostrophes::of(book.words.codes(word))));
        let mut wording: Wording = book.phrase(phrase).filter_map(word).collect();
        mark_included(space, &mut wording.words)?;
        space.admits(&wording.words).then_some(wording)
    }

    /// A saying that has this `place` among the most familiar, if it is a result.
    pub fn saying(
        &mut self,
        space: &Space,
        saying: usize,
        place: usize,
    ) -> Result<Option<Known>, BlocksError> {
        let Some(wording) = self.read(space, saying) else { return Ok(None) };
        if let Some(set) = space.blocks() {
            let codes = wording.words.iter().map(|&word| self.shortest(space, set, word));
            if codes.sum::<Result<usize, _>>()? > set.most_codes() {
                return Ok(None);
            }
        }
        let text = space.text(&wording.words);
        let spelling = match (space.shows(&wording.words)?, space.blocks()) {
            (Some(changes), _) => RESPELLING * changes as Cost,
            (None, Some(set)) if set.near && set.missing_face(&text).is_some() => LACKS_FACE,
            (None, _) => return Ok(None),
        };
        let tiles = (text.len() + 1 - wording.words.len()).min(LONG_SAYING) as Cost;
        let is_wrong_tone = self.cheeky.contains(&saying) != (space.first_tier == REQUIRED);
        let cost = cost_of(1.0 / (place + EQUALLY_FAMILIAR) as f64) - TILE_BONUS * tiles
            + WRONG_TONE * Cost::from(is_wrong_tone)
            + spelling;
        Ok(Some(Known { wording, cost, is_composed: space.composes }))
    }

    fn shortest(
        &mut self,
        space: &Space,
        set: &PhraseBlocks,
        word: WordId,
    ) -> Result<usize, BlocksError> {
        let (tiles, shortest) = (space.vocabulary.tiles(word), &mut self.shortest[word as usize]);
        if *shortest == 0 {
            let respelled = set.respellings(tiles)?.into_iter().map(|(codes, _)| codes.len());
            *shortest = respelled.fold(tiles.len(), usize::min);
        }
        Ok(*shortest)
    }
}

/// Lists those of the `sayings`, which come the most familiar first, that are results.
pub(super) fn add_sayings(space: &mut Space, sayings: &[usize]) -> Result<(), BlocksError> {
    let mut reader = BookReader::new(space);
    for (place, &saying) in sayings.iter().enumerate() {
        let listed = reader.saying(space, saying, place)?;
        space.listed.extend(listed);
    }
    space.listed.sort_by_key(|listed| listed.cost);
    Ok(())
}

/// Puts each included word in the place of a word with its tiles. `None` if there is none.
fn mark_included(space: &Space, words: &mut [WordId]) -> Option<()> {
    let tiles = |word| space.vocabulary.tiles(word);
    let mut is_marked = vec![false; words.len() * usize::from(!space.included.is_empty())];
    for included in space.included.clone() {
        let place =
            (0..words.len()).find(|&it| !is_marked[it] && tiles(words[it]) == tiles(included))?;
        (words[place], is_marked[place]) = (included, true);
    }
    Some(())
}

/// Lists `entries`, which a search found by a pattern with spaces, as the words of their spellings.
/// `places` gives those of the pattern that a word fits.
pub(super) fn add_entries(
    space: &mut Space,
    entries: &Results,
    places: impl Fn(&[Tile]) -> PieceSet,
) -> Result<(), SearchError> {
    let set = space.vocabulary.dictionary.tiles().clone();
    let mut ids: HashMap<Vec<Tile>, WordId> = HashMap::new();
    for (place, found) in entries.iter().enumerate() {
        if place == 0 {
            ids.extend(space.choices().map(|word| (space.vocabulary.tiles(word).to_vec(), word)));
        }
        let fits = |words: &Vec<Vec<u8>>| {
            words.len() > 1
                && without_apostrophes(&words.concat()).eq(found.word().tiles().iter().copied())
        };
        let misfits = |words: &Vec<Vec<u8>>| {
            let places = words.iter().map(|word| places(&without_apostrophes(word).collect_vec()));
            places.enumerate().filter(|(place, places)| places >> place & 1 == 0).count()
        };
        let spellings = found.word().spellings().map(|spelling| read_spelling(&spelling, &set));
        let Some(words) = spellings.filter(fits).min_by_key(misfits) else {
            continue;
        };
        let traits = Traits { commonness: found.commonness(), ..Traits::default() };
        let word = |codes: &Vec<u8>| {
            let tiles = without_apostrophes(codes).collect_vec();
            let id = ids.get(&tiles).copied();
            (id.unwrap_or_else(|| space.vocabulary.push(&tiles, traits)), Apostrophes::of(codes))
        };
        let wording: Wording = words.iter().map(word).collect();
        let is_composed = wording.words.iter().all(|word| space.choices().contains(word))
            && space.admits(&wording.words);
        if space.blocks().is_none() || space.shows(&wording.words)?.is_some() {
            space.listed.push(Known { wording, cost: place as Cost, is_composed });
        }
    }
    Ok(())
}
