//! The text of a tile set, parsed and printed. `docs/tile-sets.md` describes the format for users.

use std::{fmt, sync::Arc};

use unicode_normalization::UnicodeNormalization;

use super::alphabet::{Alphabet, Spelling, only};
use super::odds::MAX_BLANKS;
use super::set::Game;
use super::{MAX_TILES, Tile, TileError, TileSet};

const KEYS: [&str; 11] = [
    "name", "language", "rack", "bingo", "order", "vowels", "capitals", "accents", "fold", "case",
    "final",
];
/// The most points of a tile or a bingo, and the most tiles in a bag: few enough that every count
/// of draws fits an `f64`.
const MAX_NUMBER: u32 = 1000;
/// The most characters in a tile, or on one side of a fold.
const MAX_LETTERS: usize = 8;
/// The most entries in a line.
const MAX_ENTRIES: usize = 256;
/// What racks, patterns and this format give a meaning, and so no tile can hold.
const SYNTAX: &str = "?_.,*[]^-#:=";

/// What follows the colon of a line, and where.
#[derive(Clone, Copy)]
struct Line<'t> {
    number: usize,
    value: &'t str,
}

impl<'t> Line<'t> {
    fn error<T>(self, problem: impl Into<String>) -> Result<T, TileError> {
        Err(TileError::Syntax { line: self.number, problem: problem.into() })
    }

    fn entries(self) -> impl Iterator<Item = &'t str> {
        let is_separator = |c: char| c.is_whitespace() || c == ',';
        self.value.split(is_separator).filter(|entry| !entry.is_empty())
    }

    fn number(self, text: &str, least: u32) -> Result<u32, TileError> {
        match text.parse() {
            Ok(number) if (least..=MAX_NUMBER).contains(&number) => Ok(number),
            _ => self.error(format!("{text:?} is not a number from {least} to {MAX_NUMBER}")),
        }
    }

    /// Whether the value is the second of two words.
    fn is_second(self, words: [&str; 2]) -> Result<bool, TileError> {
        match words.iter().position(|word| word.eq_ignore_ascii_case(self.value)) {
            Some(at) => Ok(at == 1),
            None => {
                self.error(format!("{:?} is neither `{}` nor `{}`", self.value, words[0], words[1]))
            }
        }
    }

    /// Entries such as `Œ=OE`.
    fn pairs(self, example: &str) -> Result<Vec<(&'t str, &'t str)>, TileError> {
        let fits = |side: &str| (1..=MAX_LETTERS).contains(&side.chars().count());
        let pair = |entry: &'t str| match entry.split_once('=') {
            Some((left, right)) if fits(left) && fits(right) => Ok((left, right)),
            _ => self.error(format!("{entry:?} is not a pair such as {example}")),
        };
        self.entries().map(pair).collect()
    }

    /// Entries such as `İ=i`.
    fn letter_pairs(self, example: &str) -> Result<Vec<(char, char)>, TileError> {
        let pair = |(left, right): (&str, &str)| match only(left.chars()).zip(only(right.chars())) {
            Some(pair) if is_letter(pair.0) && is_letter(pair.1) => Ok(pair),
            _ => self.error(format!("{left}={right} is not a pair of letters such as {example}")),
        };
        self.pairs(example)?.into_iter().map(pair).collect()
    }
}

fn is_letter(c: char) -> bool {
    !(SYNTAX.contains(c) || c.is_ascii_digit() || c.is_control())
}

/// One `TILEcount` of a points line.
struct Entry {
    text: String,
    points: u32,
    count: u32,
}

/// A tile set's text, cut into lines.
struct Lines<'t> {
    keyed: [Option<Line<'t>>; KEYS.len()],
    points: Vec<(u32, Line<'t>)>,
}

impl<'t> Lines<'t> {
    fn new(text: &'t str) -> Result<Self, TileError> {
        let mut lines = Self { keyed: [None; KEYS.len()], points: Vec::new() };
        let text = text.trim_start_matches('\u{feff}');
        for (number, text) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let text = text.split('#').next().unwrap_or_default().trim();
            if text.is_empty() {
                continue;
            }
            let Some((key, value)) = text.split_once(':') else {
                return Line { number, value: text }.error(
                    "there is no colon; write `1: E12 A9` or `name: mine`, and start a comment with #",
                );
            };
            let (key, line) = (key.trim(), Line { number, value: value.trim() });
            if line.entries().count() > MAX_ENTRIES {
                return line.error(format!("a line holds at most {MAX_ENTRIES} entries"));
            }
            match KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)) {
                Some(at) if lines.keyed[at].is_none() => lines.keyed[at] = Some(line),
                Some(_) => {
                    return line.error(format!("`{key}` is given twice; join the two lines"));
                }
                None if key.starts_with(|c: char| c.is_ascii_digit()) => {
                    lines.points.push((line.number(key, 0)?, line));
                }
                None => {
                    return line.error(format!(
                        "{key:?} is neither points nor one of {}",
                        KEYS.join(", ")
                    ));
                }
            }
        }
        Ok(lines)
    }

    fn get(&self, key: &str) -> Option<Line<'t>> {
        self.keyed[KEYS.iter().position(|known| *known == key)?]
    }

    /// The value of a keyed line, or the default if there is no such line.
    fn read<T>(
        &self,
        key: &str,
        default: T,
        read: impl FnOnce(Line<'t>) -> Result<T, TileError>,
    ) -> Result<T, TileError> {
        self.get(key).map_or(Ok(default), read)
    }

    fn case_pairs(&self) -> Result<Vec<(char, char)>, TileError> {
        // A dotted capital I implies the dotless small one, and Unicode's pairs would mix the two.
        let is_dotted = self.points.iter().any(|(_, line)| line.value.contains('İ'));
        let default = if is_dotted { vec![('I', 'ı'), ('İ', 'i')] } else { Vec::new() };
        self.read("case", default, |line| {
            let pairs = line.letter_pairs("İ=i")?;
            let is_in = |c, pair: &(char, char)| pair.0 == c || pair.1 == c;
            let mut letters = pairs.iter().flat_map(|pair| [pair.0, pair.1]);
            match letters.find(|&c| pairs.iter().filter(|pair| is_in(c, pair)).count() > 1) {
                Some(c) => line.error(format!("{c} is in two pairs")),
                None => Ok(pairs),
            }
        })
    }

    /// The tiles in alphabetical order, and the number of blanks.
    fn tiles(&self, spelling: &Spelling) -> Result<(Vec<Entry>, u32), TileError> {
        let mut tiles: Vec<Entry> = Vec::new();
        let (mut blanks, mut total) = (0, 0);
        for &(points, line) in &self.points {
            for entry in line.entries() {
                let text = entry.trim_end_matches(|c: char| c.is_ascii_digit());
                if text.is_empty() || text == entry {
                    return line
                        .error(format!("{entry:?} is not a tile and its count, such as E12"));
                }
                let count = line.number(&entry[text.len()..], 0)?;
                total += count;
                let text = capitals(text, spelling);
                if total > MAX_NUMBER {
                    return line.error(format!("a bag holds at most {MAX_NUMBER} tiles"));
                } else if text == "?" || text == "_" {
                    blanks += count;
                    if points != 0 || blanks > MAX_BLANKS {
                        return line.error(format!(
                            "blanks score 0, and a bag holds at most {MAX_BLANKS}"
                        ));
                    }
                } else if let Some(c) = text.chars().find(|&c| !is_letter(c)) {
                    return line
                        .error(format!("a tile cannot hold {c:?}; write {entry:?} like E12"));
                } else if text.chars().count() > MAX_LETTERS {
                    return line
                        .error(format!("the tile {text} has more than {MAX_LETTERS} letters"));
                } else if tiles.iter().any(|tile| tile.text == text) {
                    return line.error(format!("the tile {text} is listed twice"));
                } else if tiles.len() == MAX_TILES {
                    return line.error(format!("a set has at most {MAX_TILES} distinct tiles"));
                } else {
                    tiles.push(Entry { text, points, count });
                }
            }
        }
        if tiles.is_empty() {
            return Err(TileError::NoTiles);
        }
        match self.get("order") {
            // Decomposed, a marked letter sorts just after its plain one.
            None => tiles.sort_by_cached_key(|tile| decomposed(&tile.text)),
            Some(line) => {
                let mut placed = 0;
                for entry in line.entries() {
                    let at = find(&tiles, entry, spelling, line)?;
                    if at < placed {
                        return line.error(format!("{entry} is listed twice"));
                    }
                    tiles.swap(placed, at);
                    placed += 1;
                }
                if let Some(tile) = tiles.get(placed) {
                    return line.error(format!("the order leaves out {}", tile.text));
                }
            }
        }
        Ok((tiles, blanks))
    }

    fn game(&self, tiles: &[Entry], blanks: u32, spelling: &Spelling) -> Result<Game, TileError> {
        let word = |key, default: &str| {
            self.read(key, default.to_owned(), |line| match line.value.contains(char::is_control) {
                true => line.error(format!("the {key} holds a control character")),
                false => Ok(line.value.into()),
            })
        };
        let is_vowel = |tile: &Entry| decomposed(&tile.text).starts_with(['A', 'E', 'I', 'O', 'U']);
        let vowels = match self.get("vowels") {
            Some(line) => line.entries().map(|entry| find(tiles, entry, spelling, line)).collect(),
            None => Ok((0..tiles.len()).filter(|&at| is_vowel(&tiles[at])).collect::<Vec<_>>()),
        };
        Ok(Game {
            name: word("name", "custom")?,
            language: word("language", "")?.to_ascii_lowercase(),
            points: std::array::from_fn(|at| tiles.get(at).map_or(0, |tile| tile.points)),
            in_bag: std::array::from_fn(|at| tiles.get(at).map_or(0, |tile| tile.count)),
            blanks,
            rack_size: self.read("rack", 7, |line| line.number(line.value, 1))? as usize,
            bingo: self.read("bingo", 50, |line| line.number(line.value, 0))?,
            vowels: vowels?.iter().fold(0, |mask, at| mask | 1 << at),
            capitals_mark_names: !self
                .read("capitals", false, |line| line.is_second(["names", "nouns"]))?,
        })
    }

    fn alphabet(&self, tiles: Vec<Entry>, mut spelling: Spelling) -> Result<Alphabet, TileError> {
        spelling.refuses_accents =
            self.read("accents", false, |line| line.is_second(["fold", "refuse"]))?;
        spelling.finals = self.read("final", Vec::new(), |line| {
            let pair = |(tile, end): (char, char)| {
                Ok((find(&tiles, &tile.to_string(), &spelling, line)? as Tile, end))
            };
            line.letter_pairs("Σ=ς")?.into_iter().map(pair).collect()
        })?;
        let line = self.get("fold").unwrap_or(Line { value: "", ..self.points[0].1 });
        let fold = |(from, to)| (capitals(from, &spelling), capitals(to, &spelling));
        spelling.folds = line.pairs("Œ=OE")?.into_iter().map(fold).collect();

        let Some(alphabet) =
            Alphabet::new(tiles.into_iter().map(|tile| tile.text).collect(), spelling)
        else {
            return line.error("the tiles and folds hold too many different letters");
        };
        let is_tile = |text: &str| alphabet.tiles.iter().any(|tile| tile.upper == text);
        for (from, to) in &alphabet.spelling.folds {
            let single = only(from.chars());
            if is_tile(from) || single.is_some_and(|c| alphabet.letter(c).is_some()) {
                return line.error(format!("{from} belongs to a tile, so it cannot fold"));
            } else if single.is_none() && !is_tile(to) {
                return line
                    .error(format!("several letters fold only to one tile, and {to} is none"));
            } else if alphabet.codes(to.chars()).is_none() {
                return line.error(format!("{from} folds to {to}, which the tiles cannot write"));
            }
        }
        Ok(alphabet)
    }
}

fn capitals(text: &str, spelling: &Spelling) -> String {
    // A capital may compose with a mark that its small letter does not, as I does and ı does not.
    text.chars().map(|c| spelling.upper(c)).nfc().collect()
}

fn decomposed(text: &str) -> String {
    if text.is_ascii() { text.into() } else { text.nfd().collect() }
}

fn find(tiles: &[Entry], text: &str, spelling: &Spelling, line: Line) -> Result<usize, TileError> {
    let text = capitals(text, spelling);
    match tiles.iter().position(|tile| tile.text == text) {
        Some(at) => Ok(at),
        None => line.error(format!("{text} is in no points line")),
    }
}

impl TileSet {
    /// Reads a tile set from its text: lines of `points: TILEcount ...`, and optional keyed lines,
    /// as the manual's page on tile sets describes.
    ///
    /// ```
    /// let tiles = spellable::TileSet::parse("name: tiny\n0: ?1\n1: A3 T2\n5: CH1")?;
    /// assert_eq!(tiles.score(&tiles.read("chat")?), 7);
    /// # Ok::<(), spellable::tiles::TileError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, TileError> {
        let composed: String;
        let text = if unicode_normalization::is_nfc(text) {
            text
        } else {
            composed = text.nfc().collect();
            &composed
        };
        let lines = Lines::new(text)?;
        let spelling = Spelling { case_pairs: lines.case_pairs()?, ..Spelling::default() };
        let (tiles, blanks) = lines.tiles(&spelling)?;
        let game = Arc::new(lines.game(&tiles, blanks, &spelling)?);
        Ok(Self { game, alphabet: Arc::new(lines.alphabet(tiles, spelling)?) })
    }
}

/// Every line is written, defaults too, so that an index does not depend on them.
impl fmt::Display for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn line(
            f: &mut fmt::Formatter<'_>,
            key: impl fmt::Display,
            entries: impl IntoIterator<Item: fmt::Display>,
        ) -> fmt::Result {
            write!(f, "{key}:")?;
            entries.into_iter().try_for_each(|entry| write!(f, " {entry}"))?;
            writeln!(f)
        }
        let spelling = &self.alphabet.spelling;
        let vowels = self.tiles().filter(|tile| self.vowels() >> tile & 1 != 0);
        line(f, "name", Some(self.name()).filter(|name| !name.is_empty()))?;
        line(f, "language", Some(self.language()).filter(|code| !code.is_empty()))?;
        line(f, "rack", [self.rack_size()])?;
        line(f, "bingo", [self.bingo()])?;
        line(f, "order", self.tiles().map(|tile| self.upper(tile)))?;
        line(f, "vowels", vowels.map(|tile| self.upper(tile)))?;
        line(f, "capitals", [if self.capitals_mark_names() { "names" } else { "nouns" }])?;
        line(f, "accents", [if spelling.refuses_accents { "refuse" } else { "fold" }])?;
        line(f, "fold", spelling.folds.iter().map(|(from, to)| format!("{from}={to}")))?;
        line(
            f,
            "case",
            spelling.case_pairs.iter().map(|(upper, lower)| format!("{upper}={lower}")),
        )?;
        line(
            f,
            "final",
            spelling.finals.iter().map(|&(tile, end)| format!("{}={end}", self.upper(tile))),
        )?;

        let mut bag: Vec<_> = self
            .tiles()
            .map(|tile| (self.points(tile), self.upper(tile), self.in_bag(tile)))
            .collect();
        bag.insert(0, (0, "?", self.blanks()));
        bag.sort_by_key(|&(points, ..)| points);
        bag.chunk_by(|a, b| a.0 == b.0).try_for_each(|tiles| {
            line(f, tiles[0].0, tiles.iter().map(|(_, tile, count)| format!("{tile}{count}")))
        })
    }
}
