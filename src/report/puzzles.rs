//! The fields and JSON records of worn tiles and of scores.

use itertools::Itertools;
use serde::Serialize;

use super::{Describe, Field, Value};
use crate::puzzles::{NumberNames, TypedWord, WordScore, WornTiles};
use crate::search::{Found, SearchError};
use crate::tiles::{Tile, TileError, TileSet};

/// Each word is shown as one rack that spells it would play it.
impl Describe for WornTiles {
    const FIELDS: &'static [Field] = &[Field::Chance, Field::Rack, Field::Score];
    const COLUMNS: &'static [Field] = &[Field::Chance, Field::Rack];

    fn print_shown(&self, found: &Found, out: &mut Vec<u8>) -> Result<(), SearchError> {
        let rack = self.hand_for(found.word().tiles());
        rack.map_or(Ok(()), |rack| rack.print_shown(found, out))
    }

    fn detail<'a>(&'a self, field: Field, found: &Found<'a>) -> Result<Value<'a>, SearchError> {
        let word = found.word().tiles();
        Ok(match field {
            Field::Chance => Value::Real(self.chance_of(word)),
            Field::Rack => self.rack_text_for(word).into(),
            _ => Value::Null,
        })
    }

    fn note(&self, found: &Found) -> Option<String> {
        Some(percent(self.chance_of(found.word().tiles())))
    }
}

/// A chance for people to read, to three figures. Only a certainty is `100%`.
///
/// ```
/// let chances = [1.0, 0.99999, 0.25, 0.001234, 1e-9].map(spellable::report::percent);
/// assert_eq!(chances, ["100%", ">99.9%", "25.0%", "0.123%", "0.000000100%"]);
/// ```
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        100.0.. => "100%".into(),
        99.95.. => ">99.9%".into(),
        percent @ 1e-9.. => format!("{percent:.*}%", (2.0 - percent.log10().floor()) as usize),
        _ => "<0.000000001%".into(),
    }
}

/// A word's score as a JSON object.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ScoreRecord {
    /// The word as tiles, in upper case.
    pub word: String,
    /// Its face value, with nothing for the `blanks`.
    pub score: u32,
    /// The bonus if it is as long as a rack, or 0.
    pub bingo: u32,
    /// Its score with blanks for the `missing` tiles; `None` if the bag has too few.
    pub in_play: Option<u32>,
    /// The tiles that it needs beyond those in the bag.
    pub missing: Vec<String>,
    /// The tiles that were typed as blanks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blanks: Vec<String>,
    /// A remark, if it has or needs blanks.
    pub note: Option<String>,
}

impl ScoreRecord {
    /// Scores a word as it was typed. Lower case among capitals is a blank, as in `QUARTEr`,
    /// unless only the first letter is a capital.
    pub fn new(tiles: &TileSet, text: &str) -> Result<Self, TileError> {
        let TypedWord { word, real, blanks } = TypedWord::read(tiles, text)?;
        let WordScore { face_value, in_play, missing } =
            WordScore::with_blanks(tiles, &real, blanks.len());
        let names =
            |list: &[Tile]| list.iter().map(|&tile| tiles.upper(tile).to_owned()).collect_vec();
        let (blanks, missing) = (names(&blanks), names(&missing));
        let needs = || match &[&blanks[..], &missing].concat()[..] {
            [tile] => format!("a blank for {tile}"),
            all => format!("{} blanks for {}", all.len(), all.join(" ")),
        };
        let note = match in_play {
            None => Some(format!(
                "cannot be played: it needs {}, and the bag has {}",
                needs(),
                tiles.blanks()
            )),
            Some(score) if !missing.is_empty() => {
                Some(format!("{score} in play, with {}", needs()))
            }
            Some(_) => (!blanks.is_empty()).then(|| format!("with {}", needs())),
        };
        let bingo = tiles.bonus_for(word.len());
        Ok(Self {
            word: tiles.text(&word),
            score: face_value,
            bingo,
            in_play,
            missing,
            blanks,
            note,
        })
    }
}

/// A number's name and score as a JSON object.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct NumberRecord {
    /// The number.
    pub number: u64,
    /// Its name, in lower case.
    pub name: String,
    /// The face value of the name.
    pub score: u32,
}

impl NumberRecord {
    /// Names and scores a number.
    pub fn new(names: &NumberNames, number: u64) -> Self {
        Self { number, name: names.name(number), score: names.score(number) }
    }
}
