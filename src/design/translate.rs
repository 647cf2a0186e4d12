//! How does a brief, in text, become a problem in numbers?
//!
//! Symbols are the codes that [`Blocks`] gives to tiles, digits and the like, and paint `s` is
//! symbol `s` painted upright.

use std::collections::HashSet;

use itertools::Itertools;

use super::problem::{Letters, Paint, Problem, Stock, Symbol, SymbolSet, Workshop, symbols_in};
use super::{Brief, DesignError, Faces, Forced};
use crate::search::blocks::{
    Blocks, BlocksError, Codes, Lettering, Mark, Turns, is_punctuation, split,
};
use crate::search::matching::first_pieces;
use crate::tiles::TileSet;

const MAX_SYMBOLS: usize = SymbolSet::BITS as usize;

/// A target or an avoided word.
#[derive(Clone, Debug)]
pub(super) struct Phrase {
    pub(super) text: String,
    pub(super) letters: Letters,
}

/// What it takes to put a solved problem back into words.
#[derive(Debug)]
pub(super) struct Translation {
    /// Without its lists of targets and avoided words, which are below.
    pub(super) brief: Brief,
    pub(super) codes: Codes,
    pub(super) targets: Vec<Phrase>,
    /// Those that the set must not spell after all.
    pub(super) avoided: Vec<Phrase>,
    /// The turns that an avoided word may use.
    pub(super) risky_turns: Turns,
    /// The faces of each kept block, as typed.
    pub(super) kept: Vec<Vec<String>>,
    pub(super) forced: Vec<Forced>,
    /// The punctuation in the targets that gets no face.
    pub(super) skipped: Vec<String>,
}

pub(super) fn translate(
    tiles: &TileSet,
    mut brief: Brief,
) -> Result<(Translation, Problem), DesignError> {
    let too_many = |field, what, limit| Err(DesignError::TooMany { field, what, limit });
    match (brief.targets.len(), brief.avoid.len()) {
        (0, _) => return Err(DesignError::NoTargets),
        (targets, _) if targets > Brief::MAX_TARGETS => {
            return too_many("input", "targets", Brief::MAX_TARGETS);
        }
        (_, avoided) if avoided > Brief::MAX_AVOIDED => {
            return too_many("avoid_word", "words to avoid", Brief::MAX_AVOIDED);
        }
        _ => {}
    }
    let sizes = block_sizes(&brief)?;
    let mut reader = Reader { codes: Codes::new(tiles), shown: Vec::new(), skipped: Vec::new() };
    let kept: Vec<_> = (brief.keep.iter().zip(&sizes))
        .map(|(block, &faces)| reader.kept_faces(block, faces, brief.in_order))
        .try_collect()
        .map_err(DesignError::in_field("keep"))?;
    let targets = reader
        .phrases("target", std::mem::take(&mut brief.targets))
        .map_err(DesignError::in_field("input"))?;
    let skipped = std::mem::take(&mut reader.skipped);
    let avoided = reader
        .phrases("avoided word", std::mem::take(&mut brief.avoid))
        .map_err(DesignError::in_field("avoid_word"))?;
    let mut translation = Translation {
        risky_turns: brief.turns.clone().unwrap_or_else(|| Turns::half(brief.lettering)),
        brief,
        codes: reader.codes,
        targets,
        avoided,
        kept,
        forced: Vec::new(),
        skipped,
    };
    let shop = translation.workshop(&sizes)?;
    let feasible = translation.settle_forced_words(&shop)?;
    let avoided = translation.avoided.iter().map(|word| word.letters.clone()).collect();
    Ok((translation, Problem::new(shop, feasible, avoided)))
}

/// The number of faces of each block that the design may use.
fn block_sizes(brief: &Brief) -> Result<Vec<usize>, DesignError> {
    let mut sizes = match &brief.faces {
        Faces::Each(faces) => vec![*faces; Brief::MAX_BLOCKS],
        Faces::List(sizes) => sizes.clone(),
    };
    if sizes.len() > Brief::MAX_BLOCKS {
        return Err(DesignError::TooMany {
            field: "faces",
            what: "blocks in `faces`",
            limit: Brief::MAX_BLOCKS,
        });
    }
    if sizes.is_empty() || sizes.iter().any(|faces| !(1..=Brief::MAX_FACES).contains(faces)) {
        return Err(DesignError::Faces);
    }
    let (fewest, most) = (brief.keep.len().max(1), sizes.len());
    let is_listed = most < Brief::MAX_BLOCKS;
    if fewest > most {
        let what = if is_listed { "kept blocks for the list of `faces`" } else { "kept blocks" };
        return Err(DesignError::TooMany { field: "keep", what, limit: most });
    }
    let why = match brief.blocks.unwrap_or(most) {
        blocks if (fewest..=most).contains(&blocks) => {
            sizes.truncate(blocks);
            return Ok(sizes);
        }
        blocks if blocks < brief.keep.len() => ", since it includes the kept blocks",
        blocks if blocks > most && is_listed => ", since `faces` lists no more",
        _ => "",
    };
    Err(DesignError::BlockCount { fewest, most, why })
}

/// Reads kept blocks, and then texts.
struct Reader {
    codes: Codes,
    /// The kept faces, which alone make punctuation need a block.
    shown: Vec<Symbol>,
    skipped: Vec<String>,
}

impl Reader {
    fn kept_faces(
        &mut self,
        block: &str,
        size: usize,
        in_order: bool,
    ) -> Result<Vec<String>, BlocksError> {
        let tiles = self.codes.tiles.clone();
        Blocks::new(&tiles, [block])?;
        let invalid = |problem: String| BlocksError::invalid("kept block", block, problem);
        let faces = split(block.trim(), &tiles).map_err(invalid)?;
        if faces.len() > size {
            let remedy = "raise `faces`, or give it a number for each block";
            return Err(invalid(format!("it has {} faces, not {size}; {remedy}", faces.len())));
        }
        if in_order && faces.contains(&"-") {
            let problem =
                "in order, words could skip an empty face; write a picture such as ★ instead";
            return Err(invalid(problem.into()));
        }
        for face in faces.iter().filter(|face| !matches!(**face, "?" | "-")) {
            match self.codes.read(face).map_err(invalid)?[..] {
                [symbol] => self.shown.push(symbol),
                _ => {
                    let remedy = "write ★ for a face that targets are not to use";
                    return Err(invalid(format!(
                        "a design has one letter a face, not {face:?}; {remedy}"
                    )));
                }
            }
        }
        Ok(faces.into_iter().map(String::from).collect())
    }

    /// The texts, each once.
    fn phrases(
        &mut self,
        kind: &'static str,
        texts: Vec<String>,
    ) -> Result<Vec<Phrase>, BlocksError> {
        let mut seen = HashSet::new();
        let mut phrases = Vec::new();
        for text in texts {
            let letters = self
                .letters(&text)
                .map_err(|problem| BlocksError::invalid(kind, &text, problem))?;
            let text = text.split_whitespace().join(" ");
            if seen.insert((text.to_lowercase(), letters.clone())) {
                phrases.push(Phrase { text, letters });
            }
        }
        Ok(phrases)
    }

    fn letters(&mut self, text: &str) -> Result<Letters, String> {
        let mut letters = Vec::new();
        for mark in self.codes.marks(text)? {
            match mark {
                Mark::Symbol(symbol) if symbol.trim().is_empty() => {}
                Mark::Symbol(symbol) if is_punctuation(&symbol) && !self.is_shown(&symbol) => {
                    if !self.skipped.contains(&symbol) {
                        self.skipped.push(symbol);
                    }
                }
                mark => letters.push(self.codes.code(mark)?),
            }
        }
        match letters.len() {
            0 => Err("it has nothing that needs a block; remove it".into()),
            1..=Brief::MAX_BLOCKS => Ok(letters.into()),
            length => Err(format!(
                "it needs {length} blocks, and the limit is {}; give each phrase a line of its own",
                Brief::MAX_BLOCKS
            )),
        }
    }

    fn is_shown(&self, symbol: &str) -> bool {
        self.shown.iter().any(|&shown| self.codes.upper(shown) == symbol)
    }
}

impl Translation {
    /// A symbol as it is to be painted.
    pub(super) fn face(&self, symbol: usize) -> &str {
        match self.brief.lettering {
            Lettering::Capitals => self.codes.upper(symbol as Symbol),
            Lettering::Lower => self.codes.lower(symbol as Symbol),
        }
    }

    fn workshop(&mut self, sizes: &[usize]) -> Result<Workshop, DesignError> {
        let mut paints = Vec::new();
        // A turn can bring in a new symbol, as 6 does 9, and that is a paint too.
        while paints.len() < self.codes.count() {
            let face = self.face(paints.len()).to_owned();
            paints.push(self.paint(paints.len() as Symbol, &face)?);
        }
        let mut stock =
            sizes.iter().map(|&free_faces| Stock { free_faces, ..Stock::default() }).collect_vec();
        for (stock, faces) in stock.iter_mut().zip(self.kept.clone()) {
            stock.free_faces -= faces.len();
            for face in faces.iter().filter(|&face| face != "-") {
                let symbols = (face != "?").then(|| self.codes.read(face));
                let paint = match symbols {
                    Some(Ok(symbols)) => self.paint(symbols[0], face)?,
                    _ => Paint::of(first_pieces(self.codes.tiles.tile_count())),
                };
                stock.kept = stock.kept | paint;
            }
        }
        let min_blocks = self.brief.blocks.unwrap_or(self.kept.len().max(1));
        Ok(Workshop { paints, stock, min_blocks, in_order: self.brief.in_order })
    }

    /// What a face shows, upright and turned.
    fn paint(&mut self, upright: Symbol, face: &str) -> Result<Paint, DesignError> {
        let mut symbols = vec![upright];
        for turn in self.risky_turns.of(face) {
            match self.codes.read(&turn.reads).as_deref() {
                Ok(&[symbol]) => symbols.push(symbol),
                Ok([_, _, ..]) => {
                    let problem = "a design has one letter a face; take the pair out of the table";
                    return Err(DesignError::in_field("turn_table")(BlocksError::invalid(
                        "turned face",
                        &turn.reads,
                        problem,
                    )));
                }
                // It reads as no tile of this set.
                _ => {}
            }
        }
        if self.codes.count() > MAX_SYMBOLS {
            return Err(DesignError::TooMany {
                field: "input",
                what: "tiles, digits and symbols",
                limit: MAX_SYMBOLS,
            });
        }
        let risks = symbols_in(&symbols);
        Ok(Paint { shows: if self.brief.turns.is_some() { risks } else { 1 << upright }, risks })
    }
}
