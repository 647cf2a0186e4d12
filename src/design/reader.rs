//! Reads a brief's kept blocks and texts as symbols.
//!
//! Symbols are the codes that [`Blocks`] gives to tiles, digits and the like.

use hashbrown::HashSet;
use itertools::Itertools;

use super::accents::Accents;
use super::limits::MAX_BLOCKS;
use super::symbols::{Letters, Symbol};
use crate::search::blocks::{Blocks, BlocksError, Codes, Lettering, Sign, is_punctuation, split};
use crate::tiles::TileSet;

/// A target or an unwanted word.
#[derive(Clone, Debug)]
pub(super) struct Text {
    /// As it was given, with single spaces.
    pub(super) text: String,
    /// The text with stand-ins for its accented letters, if it has any.
    protected: Option<String>,
    pub(super) letters: Letters,
    pub(super) weight: usize,
}

impl Text {
    /// The text to ask blocks for.
    pub(super) fn protected(&self) -> &str {
        self.protected.as_ref().unwrap_or(&self.text)
    }
}

/// Reads kept blocks first, then targets, then unwanted words.
pub(super) struct Reader {
    pub(super) codes: Codes,
    pub(super) accents: Accents,
    /// The punctuation in the targets that gets no face.
    pub(super) skipped: Vec<String>,
    lettering: Lettering,
    /// The kept faces, which alone make punctuation need a block.
    shown: Vec<Symbol>,
}

impl Reader {
    pub(super) fn new(tiles: &TileSet, lettering: Lettering) -> Self {
        let (codes, accents) = (Codes::new(tiles), Accents::default());
        Self { codes, accents, skipped: Vec::new(), lettering, shown: Vec::new() }
    }

    /// The faces of a block that has room for `size`.
    pub(super) fn kept_faces(
        &mut self,
        block: &str,
        size: usize,
        in_order: bool,
    ) -> Result<Vec<String>, BlocksError> {
        let tiles = self.codes.tiles.clone();
        Blocks::new(&tiles, [block])?;
        let invalid = |problem: String| BlocksError::invalid("kept block", block, problem);
        let typed = split(block.trim(), &tiles).map_err(invalid)?;
        if typed.len() > size {
            let remedy = "raise `faces`, or give it a number for each block";
            return Err(invalid(format!("it has {} faces, not {size}; {remedy}", typed.len())));
        }
        if in_order && typed.contains(&"-") {
            let problem =
                "in order, words could skip an empty face; write a picture such as ★ instead";
            return Err(invalid(problem.into()));
        }
        let faces = typed
            .iter()
            .map(|face| self.accents.protect(face, &tiles, self.lettering).into_owned());
        let faces = faces.collect_vec();
        for (face, typed) in
            faces.iter().zip(typed).filter(|(_, typed)| !matches!(*typed, "?" | "-"))
        {
            match self.codes.read(face).map_err(invalid)?[..] {
                [symbol] => self.shown.push(symbol),
                _ => {
                    let remedy = "write ★ for a face that targets are not to use";
                    return Err(invalid(format!(
                        "a design has one letter a face, not {typed:?}; {remedy}"
                    )));
                }
            }
        }
        Ok(faces)
    }

    /// The targets, each once.
    pub(super) fn targets(
        &mut self,
        texts: Vec<String>,
        weights: &[u8],
    ) -> Result<Vec<Text>, BlocksError> {
        let mut targets = Vec::with_capacity(texts.len());
        for (place, text) in texts.into_iter().enumerate() {
            let text = single_spaced(text);
            let protected = self.accents.protect(&text, &self.codes.tiles, self.lettering);
            let letters = self
                .letters(&protected)
                .map_err(|problem| BlocksError::invalid("target", &text, problem))?;
            let protected = (protected != text).then(|| protected.into_owned());
            let weight = weights.get(place).map_or(1, |&weight| weight.max(1).into());
            targets.push(Text { text, protected, letters, weight });
        }
        Ok(without_repeats(targets))
    }

    /// The unwanted words, each once. One with a symbol that no face can have is left out, since
    /// no set spells it.
    pub(super) fn unwanted(&mut self, words: impl Iterator<Item = (String, usize)>) -> Vec<Text> {
        let (codes, skipped) = (self.codes.clone(), self.skipped.len());
        let read = |(text, weight): (String, usize)| {
            let letters = self.letters(&text);
            if self.codes.count() > codes.count() {
                self.codes = codes.clone();
                return None;
            }
            Some(Text {
                text: single_spaced(text),
                protected: None,
                letters: letters.ok()?,
                weight,
            })
        };
        let words = without_repeats(words.filter_map(read).collect());
        self.skipped.truncate(skipped);
        words
    }

    fn letters(&mut self, text: &str) -> Result<Letters, String> {
        let mut letters = Vec::new();
        for sign in self.codes.signs(text)? {
            match sign {
                Sign::Symbol(symbol) if symbol.trim().is_empty() => {}
                Sign::Symbol(symbol) if is_punctuation(&symbol) && !self.is_shown(&symbol) => {
                    if !self.skipped.contains(&symbol) {
                        self.skipped.push(symbol);
                    }
                }
                sign => letters.push(self.codes.code(sign)?),
            }
        }
        match letters.len() {
            0 => Err("it has nothing that needs a block; remove it".into()),
            1..=MAX_BLOCKS => Ok(letters.into()),
            length => Err(format!(
                "it needs {length} blocks, and the limit is {}; give each phrase a line of its own",
                MAX_BLOCKS
            )),
        }
    }

    fn is_shown(&self, symbol: &str) -> bool {
        self.shown.iter().any(|&shown| self.codes.upper(shown) == symbol)
    }
}

fn single_spaced(text: String) -> String {
    if text.contains(char::is_whitespace) { text.split_whitespace().join(" ") } else { text }
}

fn without_repeats(mut phrases: Vec<Text>) -> Vec<Text> {
    let mut seen = HashSet::with_capacity(phrases.len());
    let is_new = |phrase| seen.insert(key(phrase));
    let mut is_new = phrases.iter().map(is_new).collect_vec().into_iter();
    drop(seen);
    phrases.retain(|_| is_new.next() == Some(true));
    phrases
}

/// Turkish has letters whose lower case is the same, so the text alone would not do.
fn key(phrase: &Text) -> (String, &[Symbol]) {
    (phrase.protected().to_lowercase(), &phrase.letters)
}
