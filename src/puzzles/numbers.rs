//! The names of numbers in English and Spanish, and their scores.
//!
//! A language is a vocabulary, and a function that lists a number's words by their places in it.
//! Scoring adds up those words' points and never builds the name.

use crate::tiles::{TileError, TileSet};

/// Why a tile set cannot score the names of numbers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberNamesError {
    /// The set's language is not one in which numbers can be named.
    #[error(
        "numbers have names in English and Spanish only, and the {set} tiles are in neither; \
         give `tiles english` or `tiles spanish`"
    )]
    Language {
        /// The name of the tile set.
        set: String,
    },
    /// The set lacks a letter that some name needs.
    #[error(transparent)]
    Tiles(#[from] TileError),
}

impl NumberNamesError {
    /// The option that is at fault.
    pub fn field(&self) -> Option<&'static str> {
        Some("tiles")
    }
}

/// The names of the numbers in a tile set's language, English or Spanish, and their scores.
///
/// ```
/// use spellable::{NumberNames, TileSet};
///
/// let names = NumberNames::new(&TileSet::english())?;
/// assert_eq!((names.name(101).as_str(), names.score(101)), ("one hundred one", 18));
/// assert_eq!(names.chain(10), [10, 3, 8, 9, 4, 7, 8]);
/// # Ok::<(), spellable::puzzles::NumberNamesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct NumberNames {
    language: Language,
    /// The score of each word of the vocabulary.
    points: Vec<u32>,
}

impl NumberNames {
    /// Names in the [`language`](TileSet::language) of `tiles`, scored with those tiles.
    pub fn new(tiles: &TileSet) -> Result<Self, NumberNamesError> {
        let language = match tiles.language().split(['-', '_']).next() {
            Some("en") => Language::English,
            Some("es") => Language::Spanish,
            _ => {
                return Err(NumberNamesError::Language { set: tiles.name().into() });
            }
        };
        let points =
            |word: &&str| tiles.read(word.trim_matches('-')).map(|word| tiles.score(&word));
        let points = language.vocabulary().iter().map(points).collect::<Result<_, _>>()?;
        Ok(Self { language, points })
    }

    /// The name of `number`, in lower case. English names have no "and".
    pub fn name(&self, number: u64) -> String {
        let mut words = Vec::new();
        self.language
            .words(number, &mut |word| words.push(self.language.vocabulary()[word as usize]));
        words.join(" ").replace(" - ", "-")
    }

    /// The face value of the name of `number`. Spaces and hyphens score nothing.
    pub fn score(&self, number: u64) -> u32 {
        let mut score = 0;
        self.language.words(number, &mut |word| score += self.points[word as usize]);
        score
    }

    /// `number`, its score, the score of that and so on, up to the first number that comes twice.
    pub fn chain(&self, number: u64) -> Vec<u64> {
        // Scores are bounded, so one must recur.
        let mut chain = vec![number];
        loop {
            let next = self.score(chain[chain.len() - 1]).into();
            let recurs = chain.contains(&next);
            chain.push(next);
            if recurs {
                return chain;
            }
        }
    }

    /// The least number of the loop, or the fixed point, in which the chain from `number` ends.
    pub fn chain_end(&self, number: u64) -> u64 {
        let chain = self.chain(number);
        let last = chain[chain.len() - 1];
        chain.into_iter().skip_while(|&link| link != last).fold(last, u64::min)
    }
}

#[derive(Clone, Copy, Debug)]
enum Language {
    English,
    Spanish,
}

impl Language {
    fn vocabulary(self) -> &'static [&'static str] {
        match self {
            Self::English => &english::VOCABULARY,
            Self::Spanish => &spanish::VOCABULARY,
        }
    }

    fn words(self, number: u64, say: &mut impl FnMut(u64)) {
        match self {
            _ if number == 0 => say(0),
            Self::English => english::words(number, 0, say),
            Self::Spanish => spanish::words(number, 0, say),
        }
    }
}

/// The short scale: each name is a thousand times the last.
mod english {
    #[rustfmt::skip]
    pub const VOCABULARY: [&str; 36] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
        "nineteen", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety",
        "-", "hundred", "thousand", "million", "billion", "trillion", "quadrillion", "quintillion",
    ];
    const TWENTY: u64 = 20;
    const HYPHEN: u64 = 28;
    const HUNDRED: u64 = 29;
    const THOUSAND: u64 = 30;

    /// Says `number` times a thousand to the power of `scale`.
    pub fn words(number: u64, scale: u64, say: &mut impl FnMut(u64)) {
        if number >= 1000 {
            words(number / 1000, scale + 1, say);
        }
        let (hundreds, rest) = (number % 1000 / 100, number % 100);
        if hundreds > 0 {
            say(hundreds);
            say(HUNDRED);
        }
        if rest >= 20 {
            say(TWENTY + rest / 10 - 2);
            if rest % 10 > 0 {
                say(HYPHEN);
                say(rest % 10);
            }
        } else if rest > 0 {
            say(rest);
        }
        if scale > 0 && hundreds + rest > 0 {
            say(THOUSAND + scale - 1);
        }
    }
}

/// The long scale: each name is a million times the last.
mod spanish {
    #[rustfmt::skip]
    pub const VOCABULARY: [&str; 57] = [
        "cero", "uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", "diez",
        "once", "doce", "trece", "catorce", "quince", "dieciséis", "diecisiete", "dieciocho",
        "diecinueve", "veinte", "veintiuno", "veintidós", "veintitrés", "veinticuatro",
        "veinticinco", "veintiséis", "veintisiete", "veintiocho", "veintinueve",
        "treinta", "cuarenta", "cincuenta", "sesenta", "setenta", "ochenta", "noventa",
        "cien", "ciento", "doscientos", "trescientos", "cuatrocientos", "quinientos",
        "seiscientos", "setecientos", "ochocientos", "novecientos",
        "y", "un", "veintiún", "mil",
        "millón", "millones", "billón", "billones", "trillón", "trillones",
    ];
    const TREINTA: u64 = 30;
    const CIEN: u64 = 37;
    const Y: u64 = 47;
    const UN: u64 = 48;
    const VEINTIUN: u64 = 49;
    const MIL: u64 = 50;
    const MILLON: u64 = 51;

    /// Says `number` times a million to the power of `scale`.
    pub fn words(number: u64, scale: u64, say: &mut impl FnMut(u64)) {
        if number >= 1_000_000 {
            words(number / 1_000_000, scale + 1, say);
        }
        let group = number % 1_000_000;
        if group >= 2000 {
            below_a_thousand(group / 1000, true, say);
        }
        if group >= 1000 {
            say(MIL);
        }
        below_a_thousand(group % 1000, scale > 0, say);
        if scale > 0 && group > 0 {
            say(MILLON + 2 * (scale - 1) + u64::from(group > 1));
        }
    }

    /// Before a noun, "uno" loses its last letter: "veintiún mil".
    fn below_a_thousand(number: u64, before_noun: bool, say: &mut impl FnMut(u64)) {
        match number {
            0..100 => {}
            100 => say(CIEN),
            _ => say(CIEN + number / 100),
        }
        let mut rest = number % 100;
        if rest >= 30 {
            say(TREINTA + rest / 10 - 3);
            rest %= 10;
            if rest > 0 {
                say(Y);
            }
        }
        match rest {
            0 => {}
            1 if before_noun => say(UN),
            21 if before_noun => say(VEINTIUN),
            _ => say(rest),
        }
    }
}
