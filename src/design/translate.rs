//! Turns a brief, in text, into a problem in numbers, and keeps what it takes to turn it back.

use std::collections::BTreeMap;

use hashbrown::HashSet;
use itertools::Itertools;

use super::accents::Accents;
use super::brief::{Brief, Faces};
use super::error::{DesignError, Forced};
use super::forced::ForcedWords;
use super::limits::{MAX_AVOIDED, MAX_BLOCKS, MAX_FACES, MAX_SYMBOLS, MAX_TARGETS};
use super::materials::{Materials, Paint, StockBlock};
use super::problem::{Avoided, Problem, Tolerated, Unwanted};
use super::reader::{Reader, Text};
use super::symbols::{Symbol, spells, symbols_in};
use super::words::Weighted;
use crate::search::blocks::{BlocksError, Codes, Lettering, Turns};
use crate::search::matching::{PieceSet, first_pieces};
use crate::tiles::{Tile, TileSet};

/// A slur counts for this many other offensive words.
const SLUR_WEIGHT: usize = 3;

#[derive(Debug)]
pub(super) struct Translation {
    /// Without its targets, avoided words and masked words, which are below.
    pub(super) brief: Brief,
    pub(super) codes: Codes,
    pub(super) accents: Accents,
    pub(super) targets: Vec<Text>,
    pub(super) avoided: Vec<Text>,
    pub(super) offensive: Vec<Text>,
    masked: HashSet<Vec<Tile>>,
    /// The turns that an unwanted word may use.
    pub(super) risky_turns: Turns,
    /// The faces of each kept block, as typed.
    pub(super) kept: Vec<Vec<String>>,
    /// For each symbol, the blocks that could show it. No set spells a target that these do not.
    pub(super) possible_holders: Vec<PieceSet>,
    /// The avoided words that each target forces, and under `None` those of the kept blocks.
    pub(super) forced: BTreeMap<Option<usize>, Vec<usize>>,
    /// The punctuation in the targets that gets no face.
    pub(super) skipped: Vec<String>,
    /// How many targets the search is to seek.
    pub(super) sought: usize,
}

pub(super) fn translate(
    tiles: &TileSet,
    mut brief: Brief,
) -> Result<(Translation, Problem), DesignError> {
    let too_many = |field, what, limit| Err(DesignError::TooMany { field, what, limit });
    match (brief.targets.len(), brief.avoid.len().max(brief.offensive.len())) {
        (0, _) => return Err(DesignError::NoTargets),
        (targets, _) if targets > MAX_TARGETS => return too_many("input", "targets", MAX_TARGETS),
        (_, avoided) if avoided > MAX_AVOIDED => {
            return too_many("avoid", "words to avoid", MAX_AVOIDED);
        }
        _ => {}
    }
    let sizes = block_sizes(&brief)?;
    let mut reader = Reader::new(tiles, brief.lettering);
    let kept: Vec<_> = (brief.keep.iter().zip(&sizes))
        .map(|(block, &faces)| reader.kept_faces(block, faces, brief.in_order))
        .try_collect()
        .map_err(DesignError::in_field("keep"))?;
    let targets = reader.targets(std::mem::take(&mut brief.targets), &brief.weights);
    let targets = targets.map_err(DesignError::in_field("input"))?;
    let risky_turns = brief.turns.clone().unwrap_or_else(|| Turns::half(brief.lettering));
    let materials = materials(&brief, &sizes, &kept, &risky_turns, &mut reader)?;
    let avoided = reader.unwanted(brief.avoid.drain(..).map(|word| (word, 1)));
    let weighed = brief
        .offensive
        .iter()
        .map(|it| (it.text.clone(), if it.is_slur { SLUR_WEIGHT } else { 1 }));
    let mut translation = Translation {
        offensive: reader.unwanted(weighed),
        masked: brief.masked.drain(..).filter_map(|word| tiles.read(&word).ok()).collect(),
        possible_holders: materials.possible_holders(),
        forced: BTreeMap::new(),
        codes: reader.codes,
        accents: reader.accents,
        skipped: reader.skipped,
        sought: 0,
        brief,
        targets,
        avoided,
        risky_turns,
        kept,
    };
    let sought = translation.settle_forced_words(&materials)?;
    translation.sought = sought.len();
    let unwanted = translation.unwanted(&materials, &sought);
    let targets = sought.iter().map(|&target| weighted(&translation.targets[target])).collect();
    Ok((translation, Problem::new(materials, targets, unwanted)))
}

fn weighted(phrase: &Text) -> Weighted {
    Weighted { letters: phrase.letters.clone(), weight: phrase.weight }
}

/// The number of faces of each block that the design may use.
fn block_sizes(brief: &Brief) -> Result<Vec<usize>, DesignError> {
    let mut sizes = match &brief.faces {
        Faces::Each(faces) => vec![*faces; MAX_BLOCKS],
        Faces::List(sizes) => sizes.clone(),
    };
    if sizes.len() > MAX_BLOCKS {
        return Err(DesignError::TooMany {
            field: "faces",
            what: "blocks in `faces`",
            limit: MAX_BLOCKS,
        });
    }
    if sizes.is_empty() || sizes.iter().any(|faces| !(1..=MAX_FACES).contains(faces)) {
        return Err(DesignError::Faces);
    }
    let (fewest, most) = (brief.keep.len().max(1), sizes.len());
    let is_listed = most < MAX_BLOCKS;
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

fn materials(
    brief: &Brief,
    sizes: &[usize],
    kept: &[Vec<String>],
    turns: &Turns,
    reader: &mut Reader,
) -> Result<Materials, DesignError> {
    let mut paints = Vec::new();
    // A turn can bring in a new symbol, as 6 does 9, and that is a paint too.
    while paints.len() < reader.codes.count() {
        let face = face(&reader.codes, brief.lettering, paints.len()).to_owned();
        paints.push(paint(brief, turns, reader, &face, paints.len() as Symbol)?);
    }
    let mut stock = sizes
        .iter()
        .map(|&free_faces| StockBlock { free_faces, ..StockBlock::default() })
        .collect_vec();
    for (stock, faces) in stock.iter_mut().zip(kept) {
        stock.free_faces -= faces.len();
        for face in faces.iter().filter(|&face| face != "-") {
            stock.kept = stock.kept
                | match (face != "?").then(|| reader.codes.read(face)) {
                    Some(Ok(symbols)) => paint(brief, turns, reader, face, symbols[0])?,
                    _ => Paint::of(first_pieces(reader.codes.tiles.tile_count())),
                };
        }
    }
    let min_blocks = brief.blocks.unwrap_or(kept.len().max(1));
    Ok(Materials { paints, stock, min_blocks, in_order: brief.in_order })
}

/// What a face shows, upright and turned.
fn paint(
    brief: &Brief,
    turns: &Turns,
    reader: &mut Reader,
    face: &str,
    upright: Symbol,
) -> Result<Paint, DesignError> {
    let Reader { codes, accents, .. } = reader;
    let mut symbols = vec![upright];
    for turn in turns.of(face) {
        match codes.read(&turn.reads).as_deref() {
            Ok(&[symbol]) => symbols.push(symbol),
            Ok([_, _, ..]) => {
                let problem = "a design has one letter a face; take the pair out of the table";
                let error = BlocksError::invalid("turned face", &turn.reads, problem);
                return Err(DesignError::Entry { field: "turn_table", error });
            }
            // It reads as no tile of this set.
            _ => {}
        }
    }
    if codes.count() > MAX_SYMBOLS {
        let what = "tiles, digits and symbols";
        return Err(DesignError::TooMany { field: "input", what, limit: MAX_SYMBOLS });
    }
    let shows = if brief.turns.is_some() { symbols_in(&symbols) } else { 1 << upright };
    symbols.extend(accents.tile(face, &codes.tiles));
    Ok(Paint { shows, risks: symbols_in(&symbols) })
}

fn face(codes: &Codes, lettering: Lettering, symbol: usize) -> &str {
    match lettering {
        Lettering::Capitals => codes.upper(symbol as Symbol),
        Lettering::Lower => codes.lower(symbol as Symbol),
    }
}

impl Translation {
    /// A symbol as it is to be painted.
    pub(super) fn face(&self, symbol: usize) -> &str {
        face(&self.codes, self.brief.lettering, symbol)
    }

    /// A face as an unwanted word reads it: without its accent.
    pub(super) fn folded(&self, face: &str) -> String {
        self.accents
            .tile(face, &self.codes.tiles)
            .map_or(face, |tile| self.face(tile.into()))
            .into()
    }

    pub(super) fn is_masked(&self, word: &str) -> bool {
        self.codes.tiles.read(word).is_ok_and(|word| self.masked.contains(&word))
    }

    /// Avoided words as a message may give them.
    pub(super) fn avoided_names(&self, words: &[usize]) -> Vec<String> {
        let name = |&word: &usize| {
            let Text { text, letters, .. } = &self.avoided[word];
            match self.masked.contains(&**letters) || text.split(' ').any(|it| self.is_masked(it)) {
                true => text.chars().take(1).chain(text.chars().skip(1).map(|_| '*')).collect(),
                false => text.clone(),
            }
        };
        words.iter().map(name).collect()
    }

    pub(super) fn describe_forced(&self, target: Option<usize>, words: &[usize]) -> Forced {
        let target = target.map(|target| self.targets[target].text.clone());
        Forced { target, words: self.avoided_names(words) }
    }

    /// Finds the avoided words that cannot be avoided, and refuses them unless the brief allows
    /// them or lets targets go. Gives the places of the targets that are still to be sought.
    fn settle_forced_words(&mut self, materials: &Materials) -> Result<Vec<usize>, DesignError> {
        let finder = ForcedWords::new(materials, self.avoided.iter().map(|word| &*word.letters));
        let fits = |it: &Text| spells(&it.letters, &self.possible_holders, materials.in_order);
        let mut sought = self.targets.iter().positions(fits).collect_vec();
        let by_targets =
            sought.iter().map(|&it| (Some(it), finder.by_target(&self.targets[it].letters)));
        let all = [(None, finder.by_kept())].into_iter().chain(by_targets);
        self.forced = all.filter(|(_, words)| !words.is_empty()).collect();
        if self.brief.allow_forced || self.forced.is_empty() {
            return Ok(sought);
        }
        if let Some(words) = self.forced.get(&None) {
            return Err(DesignError::KeptOffend(self.describe_forced(None, words)));
        }
        if self.brief.blocks.is_none() {
            let all =
                self.forced.iter().map(|(&target, words)| self.describe_forced(target, words));
            return Err(DesignError::Forced(all.collect()));
        }
        sought.retain(|&target| !self.forced.contains_key(&Some(target)));
        Ok(sought)
    }

    fn unwanted(&self, materials: &Materials, sought: &[usize]) -> Unwanted {
        let mut unwanted = Unwanted::default();
        let mut forced_by = vec![Vec::new(); self.avoided.len()];
        for (target, words) in self.forced.range(Some(0)..).filter(|_| self.brief.allow_forced) {
            words.iter().for_each(|&word| forced_by[word].push(unwanted.forcing.len() as u32));
            unwanted.forcing.extend(target.map(|target| self.targets[target].letters.clone()));
        }
        let on_kept = self.forced.get(&None).map_or(&[][..], Vec::as_slice);
        for ((id, phrase), forced_by) in self.avoided.iter().enumerate().zip(forced_by) {
            let word = Avoided::new(id, phrase.letters.clone());
            match (on_kept.binary_search(&id), forced_by.is_empty()) {
                (Ok(_), _) => {}
                (Err(_), true) => unwanted.banned.push(word),
                (Err(_), false) => unwanted.tolerated.push(Tolerated { word, forced_by }),
            }
        }
        let finder = ForcedWords::new(materials, self.offensive.iter().map(|word| &*word.letters));
        let is_forced = finder.by_any(sought.iter().map(|&target| &*self.targets[target].letters));
        let forced = self.offensive.iter().zip(is_forced).filter(|(_, is_forced)| *is_forced);
        unwanted.least_offence = forced.map(|(word, _)| word.weight).sum();
        unwanted.offensive = self.offensive.iter().map(weighted).collect();
        unwanted
    }
}
