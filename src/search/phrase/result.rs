//! What can be said of one phrase?

use std::fmt;

use smallvec::SmallVec;

use super::Walk;
use super::vocabulary::{Vocabulary, WordId};
use crate::dictionary::Dictionary;
use crate::search::blocks::{BlocksError, GAP, Layout};
use crate::tiles::Tile;

/// One result of [`Phrases`](super::Phrases). It displays as its words in upper case, with spaces
/// between them.
#[derive(Clone, Copy)]
pub struct Phrase<'p> {
    pub(super) vocabulary: &'p Vocabulary,
    pub(super) walk: &'p Walk,
    pub(super) words: &'p [WordId],
}

impl<'p> Phrase<'p> {
    /// The tiles of each word. Included words come first.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &'p [Tile]> + Clone + use<'p> {
        let vocabulary = self.vocabulary;
        self.words.iter().map(|&word| vocabulary.tiles(word))
    }

    /// The number of tiles in all its words.
    pub fn length(&self) -> usize {
        self.words().map(<[Tile]>::len).sum()
    }

    /// The face value of its tiles.
    pub fn score(&self) -> u32 {
        self.words().map(|word| self.dictionary().tiles().score(word)).fold(0, u32::saturating_add)
    }

    /// The level of its rarest word on SCOWL's scale, or `None` if a word has none. Included
    /// words do not count.
    pub fn commonness(&self) -> Option<u8> {
        let mut levels = self.words.iter().map(|&word| self.vocabulary.commonness(word));
        levels.try_fold(0, |rarest, level| Some(level?.max(rarest)))
    }

    /// Appends what the pieces show, as UTF-8: the words, or on blocks the faces as typed. This
    /// is the fast way to print many phrases.
    #[inline(always)]
    pub fn print_shown(&self, out: &mut Vec<u8>) {
        if let Walk::Blocks(walk) = self.walk {
            return walk.blocks.print(&codes(self.vocabulary, self.words), walk.exact, out);
        }
        self.vocabulary.print(self.words, out);
    }

    /// How to stand the blocks, or `None` for an anagram.
    pub fn layout(&self) -> Result<Option<Layout<'p>>, BlocksError> {
        match self.walk {
            Walk::Anagram(_) => Ok(None),
            Walk::Blocks(walk) => {
                walk.blocks.layout(&codes(self.vocabulary, self.words), walk.exact)
            }
        }
    }

    pub(crate) fn is_on_blocks(&self) -> bool {
        matches!(self.walk, Walk::Blocks(_))
    }

    pub(crate) fn dictionary(&self) -> &'p Dictionary {
        &self.vocabulary.dictionary
    }
}

/// The words' tiles, with a gap between words.
fn codes(vocabulary: &Vocabulary, words: &[WordId]) -> SmallVec<[Tile; 32]> {
    let mut codes = SmallVec::new();
    for &word in words {
        codes.extend_from_slice(vocabulary.tiles(word));
        codes.push(GAP);
    }
    codes.pop();
    codes
}

impl fmt::Display for Phrase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = Vec::new();
        self.vocabulary.print(self.words, &mut text);
        f.pad(&String::from_utf8_lossy(&text))
    }
}

impl fmt::Debug for Phrase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Phrase({self})")
    }
}
