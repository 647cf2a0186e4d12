//! The sound of each letter of the familiar English words.
//!
//! The file is text, and is used in place. A line is a word, a space, and one symbol for each
//! letter. Lines are sorted by length and then by word, so those of one length have one width and
//! can be searched by halving. `dictionaries/english/sounds/README.md` lists the symbols.

use std::fmt;
use std::sync::Arc;

use bytes::Bytes;

use crate::search::blocks::BlocksError;

const HEADER: &[u8] = b"# spellable pronunciations, form 1\n";

/// The most letters in a word, so that a `u64` has a bit for each.
pub(super) const LONGEST_WORD: usize = 60;

/// How English words are said, for [`Blocks::with_sounds`](crate::Blocks::with_sounds).
///
/// A clone shares the data.
#[derive(Clone)]
pub struct Pronunciations {
    /// For each length from 0, the lines of the words that have it.
    by_length: Arc<[Bytes]>,
}

/// One way to say a word.
#[derive(Clone, Copy)]
pub(super) struct Pronunciation<'a> {
    /// In lower-case ASCII.
    pub letters: &'a [u8],
    symbols: &'a [u8],
}

impl Pronunciations {
    /// Those of the default dictionary, from the CMU Pronouncing Dictionary.
    #[cfg(feature = "english")]
    pub fn english() -> Self {
        let file = include_bytes!("../../../../dictionaries/english/sounds/pronunciations.txt");
        Self::read(Bytes::from_static(file)).expect("the built-in pronunciations are valid")
    }

    /// Uses the bytes of `pronunciations.txt` in place, for a build that does not embed it.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + 'static) -> Result<Self, BlocksError> {
        Self::read(Bytes::from_owner(bytes)).ok_or(BlocksError::NotPronunciations)
    }

    fn read(file: Bytes) -> Option<Self> {
        let mut rest = file.slice_ref(file.strip_prefix(HEADER)?);
        let mut lines_of = |length: usize| {
            let is_line = |line: &&[u8]| line[length] == b' ' && line[2 * length + 1] == b'\n';
            let lines = rest.chunks_exact(2 * length + 2).take_while(is_line).count();
            rest.split_to(lines * (2 * length + 2))
        };
        let by_length = (0..=LONGEST_WORD).map(&mut lines_of).collect();
        (rest.is_empty() && file.len() > HEADER.len()).then_some(Self { by_length })
    }

    /// The pronunciations of the words of one length, in alphabetical order.
    pub(super) fn of_length(
        &self,
        length: usize,
    ) -> impl ExactSizeIterator<Item = Pronunciation<'_>> + Clone {
        let lines = self.by_length.get(length).map_or(&[][..], |lines| lines);
        lines.chunks_exact(2 * length + 2).map(move |line| Pronunciation {
            letters: &line[..length],
            symbols: &line[length + 1..][..length],
        })
    }

    /// Each way to say a word, which is in lower-case ASCII.
    pub(super) fn of<'a>(&'a self, word: &[u8]) -> impl Iterator<Item = Pronunciation<'a>> {
        let (lines, width) = (self.by_length.get(word.len()), 2 * word.len() + 2);
        let lines = lines.map_or(&[][..], |lines| lines);
        let (mut low, mut high) = (0, lines.len() / width);
        while low < high {
            let middle = low.midpoint(high);
            match &lines[middle * width..][..word.len()] < word {
                true => low = middle + 1,
                false => high = middle,
            }
        }
        let said =
            lines[low * width..].chunks_exact(width).take_while(|line| line.starts_with(word));
        said.map(|line| {
            let (letters, symbols) = line[..line.len() - 1].split_at(line.len() / 2 - 1);
            Pronunciation { letters, symbols: &symbols[1..] }
        })
    }
}

impl fmt::Debug for Pronunciations {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Pronunciations")
    }
}

impl Pronunciation<'_> {
    /// The sound of the grapheme that starts at a letter, or `None` if none starts there.
    #[inline]
    pub fn sound_at(&self, at: usize) -> Option<u8> {
        match *self.symbols.get(at)? {
            b'+' => None,
            b'.' => Some(self.letters[at]),
            sound => Some(sound),
        }
    }

    /// Where the grapheme that starts at a letter ends.
    #[inline]
    pub fn end_of(&self, at: usize) -> usize {
        at + 1 + self.symbols[at + 1..].iter().take_while(|&&symbol| symbol == b'+').count()
    }

    /// The sounds that are heard, with those of two phonemes written out.
    pub fn heard(&self) -> Vec<u8> {
        let mut heard = Vec::new();
        for sound in (0..self.letters.len()).filter_map(|at| self.sound_at(at)) {
            match sound {
                b'1' => heard.extend(b"w@"),
                b'u' => heard.push(b'@'),
                b'x' => heard.extend(b"ks"),
                b'U' => heard.extend(b"yW"),
                b'L' => heard.extend(b"@l"),
                _ => heard.extend((!is_silent(sound)).then_some(sound)),
            }
        }
        heard
    }
}

/// Whether a symbol is that of a silent letter, or of an E that only lengthens a vowel.
#[inline]
pub(super) fn is_silent(sound: u8) -> bool {
    matches!(sound, b'-' | b'=')
}
