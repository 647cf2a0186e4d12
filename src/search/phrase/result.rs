//! One phrase of a search, and how it is printed.

use std::fmt;

use super::space::{PhraseBlocks, Pieces, Space, Text};
use super::vocabulary::{Apostrophes, WordId, Wording, print_word};
use crate::dictionary::Dictionary;
use crate::search::blocks::{BlocksError, Layout, MissingFace};
use crate::tiles::{MAX_TILES, Tile};

/// One result of [`Phrases`](super::Phrases). It displays as its words in upper case, with spaces
/// between them and no apostrophes.
#[derive(Clone, Copy)]
pub struct Phrase<'p> {
    space: &'p Space,
    pub(super) words: &'p [WordId],
    /// For each word, or empty if each has those that it always has.
    apostrophes: &'p [Apostrophes],
}

impl<'p> Phrase<'p> {
    pub(super) fn new(space: &'p Space, wording: &'p Wording) -> Self {
        Self { space, words: &wording.words, apostrophes: &wording.apostrophes }
    }

    #[inline]
    pub(super) fn plain(space: &'p Space, words: &'p [WordId]) -> Self {
        Self { space, words, apostrophes: &[] }
    }

    /// The tiles of each word.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &'p [Tile]> + Clone + use<'p> {
        let vocabulary = &self.space.vocabulary;
        self.words.iter().map(|&word| vocabulary.tiles(word))
    }

    /// The number of tiles in all its words.
    pub fn length(&self) -> usize {
        self.words().map(<[Tile]>::len).sum()
    }

    /// The face value of its tiles. A blank scores 0.
    pub fn score(&self) -> u32 {
        let mut is_blank = self.blanks();
        let tiles = self.words().flatten().filter(|&&tile| !is_blank(tile));
        tiles.map(|&tile| self.dictionary().tiles().points(tile)).fold(0, u32::saturating_add)
    }

    /// The level of its rarest word on SCOWL's scale, or `None` if a word has none. Included
    /// words do not count.
    pub fn commonness(&self) -> Option<u8> {
        let mut levels = self.words.iter().map(|&it| self.space.vocabulary.traits(it).commonness);
        levels.try_fold(0, |rarest, level| Some(level?.max(rarest)))
    }

    /// Appends what the pieces show, as UTF-8: the words with their apostrophes and with blanks in
    /// lower case, or on blocks the faces as typed. This is the fast way to print many phrases.
    #[inline(always)]
    pub fn print_shown(&self, out: &mut Vec<u8>) {
        match &self.space.pieces {
            Pieces::Blocks(set) => self.print_faces(set, out),
            _ if self.apostrophes.is_empty() && !self.space.has_blanks => {
                self.space.vocabulary.print(self.words, out);
            }
            _ => self.print_words(self.blanks(), out),
        }
    }

    /// How to stand the blocks. `None` for an anagram, and for a saying that lacks a face.
    pub fn layout(&self) -> Result<Option<Layout<'p>>, BlocksError> {
        let Some(set) = self.space.blocks() else { return Ok(None) };
        self.codes(set)?.map_or(Ok(None), |codes| set.blocks.layout(&codes, set.exact))
    }

    /// The face to paint, for a saying that the blocks could show only then.
    pub fn missing_face(&self) -> Result<Option<MissingFace>, BlocksError> {
        match self.space.blocks() {
            Some(set) if self.codes(set)?.is_none() => {
                Ok(set.missing_face(&self.space.text(self.words)))
            }
            _ => Ok(None),
        }
    }

    pub(crate) fn is_on_blocks(&self) -> bool {
        self.space.blocks().is_some()
    }

    /// Whether its search allows a saying to lack a face.
    pub(crate) fn may_lack_a_face(&self) -> bool {
        self.space.blocks().is_some_and(|set| set.near)
    }

    pub(crate) fn dictionary(&self) -> &'p Dictionary {
        &self.space.vocabulary.dictionary
    }

    /// Each word in lower case, if it has an apostrophe.
    pub(crate) fn contractions(&self) -> impl Iterator<Item = Option<String>> {
        self.words().zip(self.each_apostrophes()).map(|(word, apostrophes)| {
            let mut text = Vec::new();
            apostrophes.any().then(|| {
                print_word(self.dictionary().tiles(), word, apostrophes, |_| true, &mut text)
            })?;
            String::from_utf8(text).ok()
        })
    }

    /// Says of each tile of the phrase in turn whether a blank shows it.
    pub(crate) fn blanks(&self) -> impl FnMut(Tile) -> bool + use<> {
        let mut typed = [usize::MAX; MAX_TILES];
        if self.space.has_blanks {
            typed = [0; MAX_TILES];
            self.space.own.iter().flatten().for_each(|&tile| typed[usize::from(tile)] += 1);
        }
        move |tile| {
            let left = &mut typed[usize::from(tile)];
            std::mem::replace(left, left.saturating_sub(1)) == 0
        }
    }

    pub(super) fn wording(&self) -> Wording {
        self.words.iter().copied().zip(self.each_apostrophes()).collect()
    }

    fn each_apostrophes(&self) -> impl Iterator<Item = Apostrophes> {
        let usual = self.words.iter().map(|&word| self.space.vocabulary.traits(word).apostrophes);
        self.apostrophes.iter().copied().chain(usual).take(self.words.len())
    }

    /// What the blocks show, which is nothing if they lack a face.
    #[inline]
    fn codes(&self, set: &PhraseBlocks) -> Result<Option<Text>, BlocksError> {
        let text = self.space.text(self.words);
        match set.near || set.respells() {
            true => Ok(set.spelling(&text, true)?.map(|(codes, _)| codes)),
            false => Ok(Some(text)),
        }
    }

    fn print_words(&self, mut is_lower: impl FnMut(Tile) -> bool, out: &mut Vec<u8>) {
        for (word, apostrophes) in self.words().zip(self.each_apostrophes()) {
            print_word(self.dictionary().tiles(), word, apostrophes, &mut is_lower, out);
            out.push(b' ');
        }
        out.pop();
    }

    fn print_faces(&self, set: &PhraseBlocks, out: &mut Vec<u8>) {
        let Ok(Some(codes)) = self.codes(set) else { return self.print_words(|_| false, out) };
        let start = out.len();
        set.blocks.print(&codes, set.exact, out);
        if !self.each_apostrophes().any(Apostrophes::any) {
            return;
        }
        // An apostrophe takes no block. It goes into each word that is shown letter for letter.
        let shown = String::from_utf8(out.split_off(start)).unwrap_or_default();
        for ((shown, word), apostrophes) in
            shown.split(' ').zip(self.words()).zip(self.each_apostrophes())
        {
            let is_true = shown.chars().count() == word.len();
            for (place, letter) in shown.chars().chain([' ']).enumerate() {
                out.extend(apostrophes.before(place).filter(|_| is_true));
                out.extend(letter.encode_utf8(&mut [0; 4]).as_bytes());
            }
        }
        out.pop();
    }
}

impl fmt::Display for Phrase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = self.words().map(|word| self.dictionary().tiles().text(word));
        f.pad(&itertools::join(words, " "))
    }
}

impl fmt::Debug for Phrase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Phrase({self})")
    }
}
