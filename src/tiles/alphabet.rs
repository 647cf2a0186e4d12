//! The alphabet of a tile set: how each tile is written, and which letters a character stands for.
//!
//! A *letter* is one character of a tile: CH has two. A letter that is a tile by itself has that
//! tile's code. The others, such as the Q of a QU tile, have codes from [`MAX_TILES`] up.

use std::sync::atomic::AtomicU16;

use unicode_normalization::char::{compose, decompose_canonical, is_combining_mark};

use super::glyphs::Glyphs;
use super::{MAX_TILES, Tile};

/// How a word is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Case {
    Lower,
    Upper,
    /// Only the first character is a capital: `Chile`.
    Capitalised,
}

/// Ligatures and stroked letters, which fold like accents though Unicode does not take them apart.
const UNDECOMPOSED: [(char, &str); 8] = [
    ('Æ', "AE"),
    ('Œ', "OE"),
    ('Ĳ', "IJ"),
    ('ẞ', "SS"),
    ('Ŀ', "L·"),
    ('Ø', "O"),
    ('Ł', "L"),
    ('Đ', "D"),
];

/// The code that no letter has.
pub(super) const NO_LETTER: u8 = u8::MAX;

/// The characters of one or two UTF-8 bytes, whose readings are remembered.
const REMEMBERED: usize = 0x800;

/// What a tile set's text says about spelling.
#[derive(Default)]
pub(super) struct Spelling {
    /// Capitals with their small letters, where Unicode's pairing is not the language's.
    pub case_pairs: Vec<(char, char)>,
    /// Tiles with the forms that they take at the end of a word.
    pub finals: Vec<(Tile, char)>,
    /// Text in capitals, with what it is read as.
    pub folds: Vec<(String, String)>,
    pub refuses_accents: bool,
}

impl Spelling {
    pub fn upper(&self, c: char) -> char {
        let pair = self.case_pairs.iter().find(|pair| pair.0 == c || pair.1 == c);
        pair.map_or_else(|| only(c.to_uppercase()).unwrap_or(c), |pair| pair.0)
    }

    fn lower(&self, c: char) -> char {
        let pair = self.case_pairs.iter().find(|pair| pair.0 == c);
        pair.map_or_else(|| only(c.to_lowercase()).unwrap_or(c), |pair| pair.1)
    }
}

/// The character of a text that has exactly one.
pub(super) fn only(mut chars: impl Iterator<Item = char>) -> Option<char> {
    chars.next().filter(|_| chars.next().is_none())
}

/// The ways to write one tile.
pub(super) struct Forms {
    pub upper: String,
    pub lower: String,
    capitalised: String,
}

impl Forms {
    fn new(upper: String, lower: String) -> Self {
        let capitalised = upper.chars().take(1).chain(lower.chars().skip(1)).collect();
        Self { upper, lower, capitalised }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub upper: char,
    pub lower: char,
    pub code: u8,
}

/// A run of letters that is read as one tile.
pub(super) struct Join {
    pub letters: Vec<u8>,
    pub tile: Tile,
    /// The run is not the tile's own spelling, as `L.L` is not `L·L`.
    pub folds: bool,
}

/// A checksum of an alphabet's tiles, in order. It is cheap enough for every rack to carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AlphabetId(u32);

pub(super) struct Alphabet {
    pub id: AlphabetId,
    pub spelling: Spelling,
    pub tiles: Vec<Forms>,
    /// Longest first.
    pub joins: Vec<Join>,
    /// Filled as characters are met, so that a short run pays only for those it reads.
    pub remembered: Box<[AtomicU16; REMEMBERED]>,
    /// Absent if some tile has a final form, or is too long.
    pub glyphs: Option<Glyphs>,
    letters: Vec<Letter>,
    finals: Vec<(Tile, Forms)>,
    unknown: Forms,
}

impl Alphabet {
    /// `tiles` are in capitals and in order. `None` if they hold more letters than have codes.
    pub fn new(tiles: Vec<String>, spelling: Spelling) -> Option<Self> {
        let letter = |upper, code| Letter { upper, lower: spelling.lower(upper), code };
        let mut letters: Vec<_> = (0..)
            .zip(&tiles)
            .filter_map(|(code, tile)| Some(letter(only(tile.chars())?, code)))
            .collect();

        let own = (0..).zip(&tiles).map(|(tile, text)| (text, tile, false));
        let folded = spelling.folds.iter().filter_map(|(from, to)| {
            Some((from, tiles.iter().position(|tile| tile == to)? as Tile, true))
        });
        let mut spare_codes = MAX_TILES as u8..NO_LETTER;
        let mut joins = Vec::new();
        for (text, tile, folds) in own.chain(folded).filter(|run| only(run.0.chars()).is_none()) {
            let mut run = Vec::new();
            for c in text.chars() {
                if !letters.iter().any(|letter| letter.upper == c) {
                    letters.push(letter(c, spare_codes.next()?));
                }
                run.push(letters.iter().find(|letter| letter.upper == c)?.code);
            }
            joins.push(Join { letters: run, tile, folds });
        }
        joins.sort_by_key(|join| std::cmp::Reverse(join.letters.len()));

        let in_both_cases = |upper: String| {
            let lower = upper.chars().map(|c| spelling.lower(c)).collect();
            Forms::new(upper, lower)
        };
        let final_forms = |&(tile, c)| (tile, Forms::new(spelling.upper(c).into(), c.into()));
        let id = AlphabetId(crc32fast::hash(tiles.join(" ").as_bytes()));
        let tiles: Vec<Forms> = tiles.into_iter().map(in_both_cases).collect();
        let cases = tiles.iter().map(|forms| [&*forms.upper, &*forms.lower]);
        let glyphs = spelling.finals.is_empty().then(|| Glyphs::new(cases)).flatten();
        Some(Self {
            id,
            tiles,
            glyphs,
            finals: spelling.finals.iter().map(final_forms).collect(),
            unknown: in_both_cases(char::REPLACEMENT_CHARACTER.into()),
            remembered: Box::new([const { AtomicU16::new(0) }; REMEMBERED]),
            joins,
            letters,
            spelling,
        })
    }

    #[inline]
    pub fn forms(&self, tile: Tile) -> &Forms {
        self.tiles.get(usize::from(tile)).unwrap_or(&self.unknown)
    }

    /// The text of each tile of a word.
    #[inline]
    pub fn written(&self, word: &[Tile], case: Case) -> impl Iterator<Item = &str> {
        word.iter().enumerate().map(move |(at, &tile)| {
            let mut forms = self.forms(tile);
            if at + 1 == word.len() {
                forms = self.finals.iter().find(|end| end.0 == tile).map_or(forms, |end| &end.1);
            }
            match case {
                Case::Upper => forms.upper.as_str(),
                Case::Capitalised if at == 0 => &forms.capitalised,
                Case::Capitalised | Case::Lower => &forms.lower,
            }
        })
    }

    /// The letter of which `c` is the capital, the small or the final form.
    pub fn letter(&self, c: char) -> Option<Letter> {
        let upper = self.spelling.upper(c);
        let is_final = |&&(_, end): &&(Tile, char)| self.spelling.upper(end) == upper;
        let find = |is: &dyn Fn(&Letter) -> bool| self.letters.iter().copied().find(is);
        find(&|letter| letter.upper == upper).or_else(|| find(&|letter| letter.lower == c)).or_else(
            || {
                let &(tile, _) = self.spelling.finals.iter().find(is_final)?;
                find(&|letter| letter.code == tile)
            },
        )
    }

    /// The codes of the letters that `c` is read as: itself, or else what it folds to.
    pub fn letters_of(&self, c: char) -> Option<Vec<u8>> {
        if let Some(letters) = self.as_listed(c) {
            return Some(letters);
        }
        if self.spelling.refuses_accents {
            return None;
        }
        if is_combining_mark(c) {
            return Some(Vec::new());
        }
        // Keep each mark that leads to a letter: Ấ is Â in a set that has Â.
        let mut kept = None;
        decompose_canonical(c, |part| {
            let marked = |base| compose(base, part).filter(|&c| self.letter(c).is_some());
            kept = Some(kept.map_or(part, |base| marked(base).unwrap_or(base)));
        });
        let kept = kept?;
        self.as_listed(kept).or_else(|| {
            let upper = self.spelling.upper(kept);
            self.codes(UNDECOMPOSED.iter().find(|fold| fold.0 == upper)?.1.chars())
        })
    }

    /// `c` as a letter, by the set's own folds, or by a capital of several letters (ß is SS).
    fn as_listed(&self, c: char) -> Option<Vec<u8>> {
        let upper = self.spelling.upper(c);
        let fold = self.spelling.folds.iter().find(|fold| only(fold.0.chars()) == Some(upper));
        match (self.letter(c), fold) {
            (Some(letter), _) => Some(vec![letter.code]),
            (None, Some((_, to))) => self.codes(to.chars()),
            (None, None) if c.to_uppercase().len() > 1 => self.codes(c.to_uppercase()),
            (None, None) => None,
        }
    }

    pub fn codes(&self, letters: impl Iterator<Item = char>) -> Option<Vec<u8>> {
        letters.map(|c| Some(self.letter(c)?.code)).collect()
    }
}
