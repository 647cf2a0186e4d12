//! The tokens that a beam search adds to a phrase: each form of each word, in each of its spellings.
//!
//! They are sorted by size and then by promise, so that a scan can stop early, and have bit planes,
//! so that the tokens that the remaining pieces might spell are found 64 at a time.

use std::ops::Range;

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::super::space::{Pieces, Space};
use super::super::vocabulary::REQUIRED;
use super::outlook::Outlook;
use super::scorer::{FormId, Scorer, WordForm};
use crate::dictionary::language::lexicon::Lexeme;
use crate::dictionary::language::model::{Cost, DECADE};
use crate::search::SearchError;
use crate::tiles::Tile;

/// A respelling of a word that is rarer than this would not be recognised.
const DEAREST_RESPELLED: Cost = 11 * DECADE / 2;
const MOST_RESPELLINGS: usize = 3;

/// The number of codes that tiles and the symbols on blocks can have.
pub(super) const CODES: usize = 1 << Tile::BITS;

/// A token's place in [`Tokens::all`].
pub(super) type TokenId = u32;

#[derive(Clone)]
pub(super) struct Token {
    pub id: FormId,
    /// Its `extra` includes the cost of the respelling.
    pub form: WordForm,
    codes: Range<u32>,
    /// How far it takes a phrase: by its codes, or with no pieces to use up, by one word.
    pub size: u8,
    pub vowels: u8,
    pub is_required: bool,
    /// What the pieces that it uses are worth.
    worth: Cost,
}

pub(super) struct Tokens {
    /// Those of the choices, and then those of the included words.
    pub all: Vec<Token>,
    /// Where the choices of each size start, and where the last end.
    sizes: Vec<TokenId>,
    /// For each code of each token, the code and how many more of it come before.
    codes: Vec<[u8; 2]>,
    /// For each code and number of copies, the choices that need more than that.
    planes: Vec<Vec<Vec<u64>>>,
    /// For each place in a pattern, the choices that fit it.
    places: Vec<Vec<u64>>,
    by_lexeme: HashMap<Lexeme, SmallVec<[TokenId; 2]>>,
}

impl Tokens {
    pub fn new(space: &Space, scorer: &Scorer, outlook: &Outlook) -> Result<Self, SearchError> {
        let (mut all, mut codes) = (Vec::new(), Vec::new());
        for (id, &form) in (0..).zip(&scorer.forms) {
            let mut add = |spelling: &[Tile], changes: u32| {
                let start = codes.len();
                codes.extend(spelling.iter().enumerate().map(|(place, &code)| {
                    [code, spelling[..place].iter().filter(|&&other| other == code).count() as u8]
                }));
                all.push(Token {
                    id,
                    form: WordForm {
                        extra: form.extra + scorer.weights.respelling * changes as Cost,
                        ..form
                    },
                    codes: start as u32..codes.len() as u32,
                    size: if matches!(space.pieces, Pieces::Unlimited) {
                        1
                    } else {
                        spelling.len() as u8
                    },
                    vowels: spelling.iter().filter(|&&code| outlook.is_vowel(code)).count() as u8,
                    is_required: space.vocabulary.tier(form.word) == REQUIRED,
                    worth: spelling.iter().map(|&code| outlook.worth(code)).sum(),
                });
            };
            let tiles = space.vocabulary.tiles(form.word);
            add(tiles, 0);
            let is_choice = space.choices().contains(&form.word);
            if let Some(set) =
                space.blocks().filter(|_| is_choice && form.alone <= DEAREST_RESPELLED)
            {
                let respellings = set.respellings(tiles)?;
                respellings
                    .iter()
                    .take(MOST_RESPELLINGS)
                    .for_each(|(codes, cost)| add(codes, *cost));
            }
        }
        let choices = all.partition_point(|token| space.choices().contains(&token.form.word));
        all[..choices].sort_by_cached_key(|it| (it.size, it.form.alone + it.form.extra - it.worth));
        let largest = all[..choices].last().map_or(0, |token| token.size);
        let starts = |size| all[..choices].partition_point(|token| token.size < size) as TokenId;
        let mut tokens = Self {
            sizes: (0..=largest + 1).map(starts).collect(),
            planes: vec![Vec::new(); CODES],
            places: vec![
                vec![0; choices.div_ceil(64)];
                space.frame.as_ref().map_or(0, |it| it.len)
            ],
            by_lexeme: HashMap::new(),
            all,
            codes,
        };
        (0..choices).for_each(|token| tokens.index(space, token, choices.div_ceil(64)));
        Ok(tokens)
    }

    fn index(&mut self, space: &Space, token: usize, chunks: usize) {
        let (Token { form, codes, .. }, chunk, bit) =
            (&self.all[token], token / 64, 1 << (token % 64));
        for &[code, before] in &self.codes[codes.start as usize..codes.end as usize] {
            let planes = &mut self.planes[usize::from(code)];
            if planes.len() == usize::from(before) {
                planes.push(vec![0; chunks]);
            }
            planes[usize::from(before)][chunk] |= bit;
        }
        for (place, fitting) in self.places.iter_mut().enumerate() {
            fitting[chunk] |= bit * u64::from(space.allows(form.word, place));
        }
        self.by_lexeme.entry(form.lexeme).or_default().push(token as TokenId);
    }

    #[inline]
    pub fn get(&self, token: TokenId) -> &Token {
        &self.all[token as usize]
    }

    /// Each of a token's codes, with the number of its copies that come before.
    #[inline]
    pub fn codes(&self, token: &Token) -> &[[u8; 2]] {
        &self.codes[token.codes.start as usize..token.codes.end as usize]
    }

    pub fn largest(&self) -> usize {
        self.sizes.len() - 2
    }

    /// The choices of a size up to the largest.
    #[inline]
    pub fn of_size(&self, size: usize) -> Range<TokenId> {
        self.sizes[size]..self.sizes[size + 1]
    }

    /// The tokens of the included words.
    pub fn included(&self) -> Range<TokenId> {
        self.sizes[self.largest() + 1]..self.all.len() as TokenId
    }

    /// The codes that some choice needs.
    pub fn needed_codes(&self) -> impl Iterator<Item = Tile> {
        (0..=Tile::MAX).filter(|&code| !self.planes[usize::from(code)].is_empty())
    }

    /// Makes `fitting` the bitset of the choices up to about this `size` that fit this `place` of
    /// any pattern, and need no more copies of a code than there is `room` for.
    pub fn fitting(
        &self,
        size: usize,
        place: usize,
        room: &[(Tile, usize)],
        fitting: &mut Vec<u64>,
    ) {
        let chunks = (self.of_size(size).end as usize).div_ceil(64);
        fitting.clear();
        match self.places.get(place) {
            Some(fits) => fitting.extend_from_slice(&fits[..chunks]),
            None => fitting.resize(chunks, u64::MAX),
        }
        for plane in
            room.iter().filter_map(|&(code, copies)| self.planes[usize::from(code)].get(copies))
        {
            fitting.iter_mut().zip(plane).for_each(|(fitting, too_many)| *fitting &= !too_many);
        }
    }

    /// The choices that the model has seen after a word, each with its cost there, by promise.
    pub fn followers(&self, scorer: &Scorer, first: Lexeme) -> Vec<(TokenId, Cost)> {
        let mut followers = Vec::new();
        for (second, cost) in scorer.model.followers(first) {
            followers
                .extend(self.by_lexeme.get(&second).into_iter().flatten().map(|&it| (it, cost)));
        }
        followers.sort_by_key(|&(token, cost)| {
            cost + self.get(token).form.extra - self.get(token).worth
        });
        followers
    }
}
