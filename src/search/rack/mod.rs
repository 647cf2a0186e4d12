//! Racks: how one is read, and whether the hash or the bit planes find its words.

mod play;
mod probe;

use std::ops::RangeInclusive;

use smallvec::SmallVec;

pub use self::play::Play;
pub(crate) use self::play::rack_text;
use super::completions::Table;
use super::matching::MAX_PIECES;
use super::slots::Slots;
use super::syntax::{Token, read_tokens};
use super::view::View;
use super::{Find, Found, Pattern, Rank, Respell, SearchError, Source, sieve};
use crate::dictionary::IndexError;
use crate::dictionary::index::hash::{Key, tile_key};
use crate::tiles::{AlphabetId, MAX_TILES, Tile, TileMask, TileSet, bit, tiles_of};

/// The most pieces that a rack can hold, tiles on the board included.
pub const MAX_RACK: usize = u8::MAX as usize;

/// Racks of up to so many pieces, with one blank at most, have a few thousand words at most.
const LARGEST_SMALL_RACK: usize = 10;

/// The tiles in a player's hand.
///
/// | Typed | Means |
/// |---|---|
/// | `AEINRS?` | Seven tiles, in any case. `?`, `_` and `.` are blanks. |
/// | `BLSAEM?[EF]` | `[EF]` is one piece that is E or F; `[^AEIOU]` is any other tile. |
/// | `C,H,E` or `C H E` | Separators keep C and H from being read as a CH tile. |
///
/// ```
/// use spellable::{Dictionary, Query, Rack, Search};
///
/// let dictionary = Dictionary::english();
/// let bingos = Search::new(&dictionary, &Query { exact: true, ..Query::default() })?;
/// assert_eq!(bingos.words(&Rack::parse("XOBEKU?", dictionary.tiles())?)?, ["JUKEBOX"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rack {
    /// The plain tiles, in hand or on the board, in order; `counts` and `key` sum them up.
    plain: SmallVec<[Tile; 16]>,
    counts: [u8; MAX_TILES],
    key: Key,
    alphabet: AlphabetId,
    /// The number of tiles, blanks and sets.
    pieces: u8,
    blanks: u8,
    on_board: u8,
    unusual: Option<Box<Unusual>>,
}

/// What few racks have. It is kept apart so that a batch of racks is small.
#[derive(Clone, Debug, Default)]
struct Unusual {
    sets: Vec<TileMask>,
    board: Option<Pattern>,
}

impl Rack {
    fn empty(tiles: &TileSet) -> Self {
        Self {
            plain: SmallVec::new(),
            counts: [0; MAX_TILES],
            key: 0,
            alphabet: tiles.alphabet_id(),
            pieces: 0,
            blanks: 0,
            on_board: 0,
            unusual: None,
        }
    }

    /// Reads a rack of up to [`MAX_RACK`] pieces.
    pub fn parse(text: &str, tiles: &TileSet) -> Result<Self, SearchError> {
        let (mut rack, mut spacing) = (Self::empty(tiles), Spacing::default());
        // A phone adds a space after each word that it completes.
        let read = read_tokens(text.strip_suffix(' ').unwrap_or(text), tiles, |token| {
            spacing.note(token);
            rack.add(token)
        });
        let problem = match read {
            Err(problem) => problem,
            Ok(()) if spacing.is_ambiguous() => {
                "a space could be a blank here; write ? for a blank, and leave other spaces out"
                    .into()
            }
            Ok(()) if rack.pieces() == 0 => "it is empty; give tiles such as AEINRS?".into(),
            Ok(()) => return Ok(rack),
        };
        Err(SearchError::invalid("rack", text, problem))
    }

    /// The faces of each piece in hand, where a blank is `?`.
    pub(crate) fn faces(&self, tiles: &TileSet) -> Vec<Vec<String>> {
        let mut hand = self.plain.to_vec();
        for tile in self.board().into_iter().flat_map(Pattern::written) {
            hand.iter().position(|&held| held == tile).map(|place| hand.remove(place));
        }
        let pieces = hand.into_iter().map(bit).chain(self.sets().iter().copied());
        let faces = |set| tiles_of(set).map(|tile| tiles.upper(tile).into()).collect();
        pieces.map(faces).chain(vec![vec!["?".into()]; self.blanks.into()]).collect()
    }

    /// A rack of tile codes and blanks, or `None` if there are more than [`MAX_RACK`].
    pub(crate) fn from_tiles(tiles: &[Tile], blanks: usize, set: &TileSet) -> Option<Self> {
        let mut rack = Self::empty(set);
        let blanks = std::iter::repeat_n(Token::Any, blanks);
        let mut tokens = tiles.iter().map(|&tile| Token::Tile(tile)).chain(blanks);
        tokens.try_for_each(|token| rack.add(token)).ok().map(|()| rack)
    }

    /// Plays through tiles on the board: the pattern's own letters are there already, and the
    /// rack fills the rest. Letters alone, as in `G`, may stand anywhere in the word.
    pub fn through(mut self, board: &Pattern) -> Result<Self, SearchError> {
        let invalid = |problem| SearchError::option("through", problem);
        if board.alphabet() != self.alphabet {
            return Err(invalid("the board and the rack were read with different tiles".into()));
        }
        if self.board().is_some() {
            return Err(invalid("the rack plays through a pattern already".into()));
        }
        board.check_board().map_err(invalid)?;
        for tile in board.written() {
            self.add(Token::Tile(tile)).map_err(invalid)?;
            self.on_board += 1;
        }
        self.unusual.get_or_insert_default().board = Some(board.clone().with_room());
        Ok(self)
    }

    #[inline]
    fn add(&mut self, token: Token) -> Result<(), String> {
        match token {
            Token::Separator | Token::Space => return Ok(()),
            Token::Run => return Err("* is for patterns; write ? for a blank".into()),
            _ if self.pieces() == MAX_RACK => {
                return Err(format!("a rack holds at most {MAX_RACK} tiles"));
            }
            Token::Set(_) if self.sets().len() == MAX_PIECES => {
                return Err(format!("a rack holds at most {MAX_PIECES} sets"));
            }
            Token::Set(mask) => self.unusual.get_or_insert_default().sets.push(mask),
            Token::Any => self.blanks += 1,
            Token::Tile(tile) => {
                let index = usize::from(tile) % MAX_TILES;
                self.counts[index] += 1;
                self.key = self.key.wrapping_add(tile_key(tile));
                // An insertion with no branch, which a sort would mispredict on every other tile.
                let mut carried = index as Tile;
                for held in &mut self.plain {
                    (*held, carried) = (carried.min(*held), carried.max(*held));
                }
                self.plain.push(carried);
            }
        }
        self.pieces += 1;
        Ok(())
    }

    #[inline]
    fn pieces(&self) -> usize {
        self.pieces.into()
    }

    /// The table that answers so many racks like this one, if they need all their pieces for a
    /// word of the shelf, and there is one.
    #[inline(always)]
    fn completions<'v>(
        &self,
        view: &'v View,
        racks: usize,
    ) -> Result<Option<&'v Table>, IndexError> {
        match self.blanks > 0 && self.pieces() == view.shelf.length && self.sets().is_empty() {
            true => view.completions.table(&view.shelf, self.blanks.into(), racks),
            false => Ok(None),
        }
    }

    #[inline]
    fn sets(&self) -> &[TileMask] {
        self.unusual.as_ref().map_or(&[], |unusual| &unusual.sets)
    }

    #[inline]
    fn board(&self) -> Option<&Pattern> {
        self.unusual.as_ref()?.board.as_ref()
    }
}

impl Source for Rack {}
impl Respell for Rack {}

impl Find for Rack {
    #[inline]
    fn alphabet(&self) -> AlphabetId {
        self.alphabet
    }

    #[inline]
    fn lengths(&self, exact: bool) -> RangeInclusive<usize> {
        // A play puts down at least one tile.
        let shortest = if exact { self.pieces() } else { usize::from(self.on_board) + 1 };
        shortest..=self.pieces()
    }

    #[inline]
    fn find(&self, view: &View, _exact: bool, slots: &mut Slots) -> Result<(), SearchError> {
        let (shelf, sets) = (&view.shelf, self.sets());
        if self.board().is_some_and(|board| !board.length_range().contains(&shelf.length)) {
            return Ok(());
        }
        if let Some(table) = self.completions(view, 1)? {
            table.add_words([&self.plain[..]].into_iter(), slots, &mut [0]);
        } else if sets.is_empty() && self.is_worth_probing(view) {
            probe::probe(self, view, slots)?;
        } else {
            // Counting a set as a blank loses no word; the matching then settles each.
            sieve::covered(shelf, &self.plain, usize::from(self.blanks) + sets.len(), slots)?;
        }
        if !sets.is_empty() {
            slots.try_retain(|slot| shelf.row(slot).map(|word| self.spells(word, &view.tiles)))?;
        }
        if let Some(board) = self.board() {
            slots.try_retain(|slot| shelf.row(slot).map(|word| board.fits(word)))?;
        }
        Ok(())
    }

    #[inline]
    fn is_small(&self, exact: bool) -> bool {
        let has_few_words = match exact {
            true => self.blanks <= 2,
            false => self.blanks <= 1 && self.pieces() <= LARGEST_SMALL_RACK,
        };
        has_few_words && self.unusual.is_none()
    }

    #[inline]
    fn find_each(
        racks: &[Self],
        view: &View,
        exact: bool,
        slots: &mut Slots,
        mut ends: &mut [u32],
    ) -> Result<(), SearchError> {
        let shape = |rack: &Self| (rack.pieces, rack.blanks);
        for alike in racks.chunk_by(|one, next| shape(one) == shape(next)) {
            let (first, ends) = (&alike[0], ends.split_off_mut(..alike.len()).unwrap_or_default());
            if !first.lengths(exact).contains(&view.shelf.length) {
                ends.fill(slots.all().len() as u32);
            } else if let Some(table) = first.completions(view, alike.len())? {
                table.add_words(alike.iter().map(|rack| &rack.plain[..]), slots, ends);
            } else if first.is_worth_probing(view) {
                probe::probe_each(alike, view, slots, ends)?;
            } else {
                for (rack, end) in alike.iter().zip(ends) {
                    sieve::covered(&view.shelf, &rack.plain, rack.blanks.into(), slots)?;
                    *end = slots.all().len() as u32;
                    slots.next_shelf();
                }
            }
            slots.next_shelf();
        }
        Ok(())
    }
}

impl Rank for Rack {
    #[inline]
    fn score(&self, found: &Found) -> u32 {
        self.score_of(&found.word())
    }

    #[inline]
    fn bonus(&self, found: &Found) -> u32 {
        let word = found.word();
        word.set.bonus_for(word.tiles.len().saturating_sub(self.on_board.into()))
    }
}

/// Where a typed rack has spaces. Only one between every two pieces cannot be a blank.
#[derive(Default)]
struct Spacing {
    any_space: bool,
    any_piece: bool,
    irregular: bool,
    /// Since the last piece.
    spaces: usize,
    separators: usize,
}

impl Spacing {
    #[inline]
    fn note(&mut self, token: Token) {
        match token {
            Token::Space => (self.any_space, self.spaces) = (true, self.spaces + 1),
            Token::Separator => self.separators += 1,
            _ => {
                self.irregular |= match self.any_piece {
                    true => !matches!((self.spaces, self.separators), (1, 0) | (_, 1)),
                    false => self.spaces > 0,
                };
                (self.any_piece, self.spaces, self.separators) = (true, 0, 0);
            }
        }
    }

    fn is_ambiguous(&self) -> bool {
        self.spaces > 0 || self.any_space && self.irregular
    }
}
