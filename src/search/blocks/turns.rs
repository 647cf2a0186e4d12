//! Tables of what a face reads as when its block is turned.

use super::BlocksError;
use super::lines::{is_separator, read_lines, unquoted};

const HALF_TURNS: &str = include_str!("../../../dictionaries/blocks/half-turns.txt");
const QUARTER_TURNS: &str = include_str!("../../../dictionaries/blocks/quarter-turns.txt");

/// The most pairs that a table may list.
const MOST_PAIRS: usize = 1000;

/// How the letters are painted on the blocks, however they were typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Lettering {
    /// In capitals, so that a W turns into an M.
    #[default]
    Capitals,
    /// In lower case, so that an n turns into a u.
    Lower,
}

impl Lettering {
    /// A face as it is painted.
    pub(crate) fn paint(self, typed: &str) -> String {
        match self {
            Self::Capitals => typed.to_uppercase(),
            Self::Lower => typed.to_lowercase(),
        }
    }
}

/// A painted face, and what it reads as when it is turned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub painted: String,
    pub reads: String,
    /// Clockwise: 90, 180 or 270.
    pub degrees: u16,
}

/// A table of what faces become when they are turned, for [`Blocks::turned`](super::Blocks::turned).
///
/// ```
/// use spellable::{Blocks, Lettering, TileSet, Turns};
///
/// let cubes = Blocks::new(&TileSet::english(), ["012345", "012678"])?;
/// assert!(cubes.spell("09", false).is_err());
/// let cubes = cubes.turned(&Turns::half(Lettering::Capitals));
/// assert!(cubes.spell("09", false).is_ok());
/// # Ok::<(), spellable::search::blocks::BlocksError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turns {
    lettering: Lettering,
    turns: Vec<Turn>,
}

impl Turns {
    /// The faces that read as others upside down, such as W and M, or 6 and 9.
    pub fn half(lettering: Lettering) -> Self {
        Self::parse(HALF_TURNS, lettering).expect("the built-in table is valid")
    }

    /// The [`half`](Self::half) turns, and the faces that read as others on their side, such as
    /// N and Z.
    pub fn half_and_quarter(lettering: Lettering) -> Self {
        Self::parse(&[HALF_TURNS, QUARTER_TURNS].concat(), lettering)
            .expect("the built-in table is valid")
    }

    /// Reads a table with one pair a line: `W M`, or `N Z 90` where the first, turned clockwise
    /// by so many degrees, reads as the second. A pair works both ways, from whichever of its
    /// faces is written in the given lettering.
    pub fn parse(text: &str, lettering: Lettering) -> Result<Self, BlocksError> {
        let mut turns = Vec::new();
        read_lines(text, |line| {
            let invalid = |problem: &str| Err(BlocksError::invalid("turn", line, problem));
            let cells: Vec<&str> =
                line.split(is_separator).map(unquoted).filter(|cell| !cell.is_empty()).collect();
            let (first, second, degrees) = match cells[..] {
                [first, second] | [first, second, "180"] => (first, second, 180),
                [first, second, "90"] => (first, second, 90),
                [first, second, "270"] => (first, second, 270),
                _ => {
                    return invalid(
                        "write two faces, as in `W M`, then 90 or 270 for a quarter turn",
                    );
                }
            };
            if turns.len() == 2 * MOST_PAIRS {
                return invalid(&format!("the limit is {MOST_PAIRS} pairs"));
            }
            for (painted, reads, degrees) in
                [(first, second, degrees), (second, first, 360 - degrees)]
            {
                turns.push(Turn { painted: painted.into(), reads: reads.into(), degrees });
            }
            Ok(())
        })?;
        let has_letters = |turns: &[Turn]| {
            turns.iter().any(|turn| turn.painted.to_lowercase() != turn.painted.to_uppercase())
        };
        let had_letters = has_letters(&turns);
        turns.retain(|turn| lettering.paint(&turn.painted) == turn.painted);
        // Of a d's two readings, p is the one to show among lower-case faces.
        turns.sort_by_key(|turn| lettering.paint(&turn.reads) != turn.reads);
        if turns.is_empty() || had_letters && !has_letters(&turns) {
            let problem = "no letter is written in the blocks' lettering; write capitals for blocks \
                           painted in capitals, or choose the other with `lettering`";
            return Err(BlocksError::invalid("table of turns", text.trim(), problem));
        }
        Ok(Self { lettering, turns })
    }

    /// The turns of a face, typed in any case.
    pub(crate) fn of(&self, typed: &str) -> impl Iterator<Item = &Turn> + use<'_> {
        let painted = self.lettering.paint(typed);
        self.turns.iter().filter(move |turn| turn.painted == painted)
    }
}
