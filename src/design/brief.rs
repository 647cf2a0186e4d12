//! What the maker asks for: the targets, the blocks, and the words to keep off them.

use std::str::FromStr;

use super::error::DesignError;
use super::limits;
use crate::dictionary::{Dictionary, Grade};
use crate::search::blocks::{Lettering, Turns, check_texts, entries, is_separator, texts};
use crate::search::{Found, Offensive, Query, Search, SearchError, Span};

/// What a set of blocks is to spell, and what it may be made of. See [`Designer`](super::Designer).
#[derive(Clone, Debug, Default)]
pub struct Brief {
    /// The words or phrases to spell, one at a time. Spaces need no block, nor does punctuation
    /// that no kept face shows. A letter is painted with the accent that it has here. A repeat
    /// counts once.
    pub targets: Vec<String>,
    /// How much each target counts where not all can be spelled. Those past its end count 1.
    pub weights: Vec<u8>,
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
    /// Put up with an avoided word if the kept faces, or the letters of a target that the set
    /// spells, spell it by themselves.
    pub allow_forced: bool,
    /// Words that the set should spell few of, turned as for `avoid`. Spelling the targets, and
    /// with few blocks, comes first.
    pub offensive: Vec<OffensiveWord>,
    /// Words that no message gives in full, even if they are among the avoided ones.
    pub masked: Vec<String>,
    /// The same seed and number of steps give the same design.
    pub seed: u64,
}

/// One of a brief's [`offensive`](Brief::offensive) words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OffensiveWord {
    /// The word.
    pub text: String,
    /// A slur counts for three other words.
    pub is_slur: bool,
}

impl Brief {
    /// The most blocks in a design, and so the most letters in a target.
    pub const MAX_BLOCKS: usize = limits::MAX_BLOCKS;
    /// The most faces on a block.
    pub const MAX_FACES: usize = limits::MAX_FACES;
    /// The most targets.
    pub const MAX_TARGETS: usize = limits::MAX_TARGETS;
    /// The most avoided words.
    pub const MAX_AVOIDED: usize = limits::MAX_AVOIDED;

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

    /// Avoids each word of a dictionary, and masks those that it marks as offensive.
    pub fn avoid_all(&mut self, dictionary: &Dictionary) -> Result<(), SearchError> {
        self.avoid.extend(words(dictionary, Offensive::Show)?.into_iter().map(|word| word.text));
        self.mask_offensive(dictionary)
    }

    /// Seeks a set that spells few of the words that a dictionary marks as offensive, and masks
    /// them.
    pub fn avoid_offensive(&mut self, dictionary: &Dictionary) -> Result<(), SearchError> {
        self.offensive.extend(words(dictionary, Offensive::Only)?);
        self.mask_offensive(dictionary)
    }

    /// Keeps the words that a dictionary marks as offensive out of messages.
    pub fn mask_offensive(&mut self, dictionary: &Dictionary) -> Result<(), SearchError> {
        self.masked.extend(words(dictionary, Offensive::Only)?.into_iter().map(|word| word.text));
        Ok(())
    }

    /// Adds sayings as targets, given the most familiar first. Where not all can be spelled, the
    /// familiar ones count for more, and the targets that were there already for most.
    pub fn add_sayings(&mut self, sayings: impl IntoIterator<Item = String>) {
        self.weights.resize(self.targets.len(), 50);
        for (rank, saying) in sayings.into_iter().enumerate() {
            self.targets.push(saying);
            self.weights.push(match rank {
                0..5 => 10,
                5..20 => 4,
                20..60 => 2,
                _ => 1,
            });
        }
    }
}

fn words(dictionary: &Dictionary, offensive: Offensive) -> Result<Vec<OffensiveWord>, SearchError> {
    let offensive = Some(offensive);
    let query =
        Query { names: true, informal: true, offensive, length: Span::ANY, ..Query::default() };
    let results = Search::new(dictionary, &query)?.every_word()?;
    let graded = |found: Found| {
        let is_slur = dictionary.rate(&found.word())?.grade == Grade::Slur;
        Ok(OffensiveWord { text: found.word().to_string(), is_slur })
    };
    results.iter().map(graded).collect()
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
