//! What does the maker ask for?

use std::str::FromStr;

use super::DesignError;
use crate::dictionary::Dictionary;
use crate::search::blocks::{Lettering, Turns, check_texts, entries, is_separator, texts};
use crate::search::{Offensive, Query, Search, SearchError, Span};
use crate::tiles::TileSet;

/// What a set of blocks is to spell, and what it may be made of. See [`Designer`](super::Designer).
#[derive(Clone, Debug, Default)]
pub struct Brief {
    /// The words or phrases to spell, one at a time. Spaces need no block, nor does punctuation
    /// that no kept face shows. A repeat counts once.
    pub targets: Vec<String>,
    /// How many faces the blocks have.
    pub faces: Faces,
    /// Spell as many targets as this many blocks can. `None` seeks the fewest that spell them all.
    pub blocks: Option<usize>,
    /// What faces become when they are turned, if they may be.
    pub turns: Option<Turns>,
    /// The case that new faces are painted in. It should be that of `turns`.
    pub lettering: Lettering,
    /// The blocks stay in place, so each target lies on a run of neighbours.
    pub in_order: bool,
    /// The faces already on the first blocks, written as for [`Blocks`](crate::Blocks).
    pub keep: Vec<String>,
    /// Words or phrases that the set must not spell, even with a face turned: by `turns`, or
    /// without them by the built-in half turns.
    pub avoid: Vec<String>,
    /// Put up with an avoided word if no set can spell the targets without it.
    pub allow_forced: bool,
    /// The same seed and number of steps give the same design.
    pub seed: u64,
}

impl Brief {
    /// The most blocks in a design, and so the most letters in a target.
    pub const MAX_BLOCKS: usize = 100;
    /// The most faces on a block.
    pub const MAX_FACES: usize = 100;
    /// The most targets.
    pub const MAX_TARGETS: usize = 300_000;
    /// The most avoided words.
    pub const MAX_AVOIDED: usize = 20_000;

    /// Adds a target for each line of a text, apart from empty lines and `#` comments. Of columns
    /// between tabs it takes the first.
    pub fn add_targets(&mut self, text: &str) {
        self.targets.extend(texts(text).map(|(_, target)| target.into()));
    }

    /// The same for a file's text, which is refused if it seems to have a title or other columns,
    /// or to be JSON.
    pub fn add_target_file(&mut self, text: &str) -> Result<(), DesignError> {
        check_texts(text)?;
        self.add_targets(text);
        Ok(())
    }

    /// Avoids each word of a text, apart from `#` comments. Spaces, commas, semicolons and
    /// bars part them.
    pub fn add_avoided(&mut self, text: &str) {
        let words = entries(text).flat_map(|(_, line)| line.split(|c| is_separator(c) || c == '|'));
        let words = words.map(|word| word.trim_matches('"')).filter(|word| !word.is_empty());
        self.avoid.extend(words.map(String::from));
    }

    /// Avoids each word of a dictionary, if `tiles` can write it.
    pub fn avoid_all(
        &mut self,
        dictionary: &Dictionary,
        tiles: &TileSet,
    ) -> Result<(), SearchError> {
        self.avoid_among(dictionary, Offensive::Show, tiles)
    }

    /// Avoids each word that a dictionary marks as offensive, if `tiles` can write it.
    pub fn avoid_offensive(
        &mut self,
        dictionary: &Dictionary,
        tiles: &TileSet,
    ) -> Result<(), SearchError> {
        self.avoid_among(dictionary, Offensive::Only, tiles)
    }

    fn avoid_among(
        &mut self,
        dictionary: &Dictionary,
        offensive: Offensive,
        tiles: &TileSet,
    ) -> Result<(), SearchError> {
        let offensive = Some(offensive);
        let query = Query { names: true, offensive, length: Span::ANY, ..Query::default() };
        let results = Search::new(dictionary, &query)?.every_word()?;
        let words = results.iter().map(|found| found.word().to_string());
        self.avoid.extend(words.filter(|word| tiles.read(word).is_ok()));
        Ok(())
    }
}

/// How many faces each block has.
///
/// ```
/// use spellable::design::Faces;
///
/// assert_eq!("6".parse::<Faces>()?, Faces::Each(6));
/// assert_eq!("6,1..3".parse::<Faces>()?, Faces::List(vec![6, 1, 2, 3]));
/// # Ok::<(), spellable::design::DesignError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Faces {
    /// The same number for as many blocks as it takes.
    Each(usize),
    /// The blocks that there are. A design uses the first few, or all if it has to.
    List(Vec<usize>),
}

impl Default for Faces {
    /// Cubes.
    fn default() -> Self {
        Self::Each(6)
    }
}

impl FromStr for Faces {
    type Err = DesignError;

    fn from_str(text: &str) -> Result<Self, DesignError> {
        let number = |digits: &str| match digits.trim().parse() {
            Ok(faces @ 1..=Brief::MAX_FACES) => Ok(faces),
            _ => Err(DesignError::Faces),
        };
        if let Ok(faces) = number(text) {
            return Ok(Self::Each(faces));
        }
        let mut list = Vec::new();
        for item in text.split(',') {
            let (first, last) = item.split_once("..").unwrap_or((item, item));
            let range = number(first)?..=number(last)?;
            if range.is_empty() {
                return Err(DesignError::Faces);
            }
            list.extend(range);
        }
        Ok(Self::List(list))
    }
}
