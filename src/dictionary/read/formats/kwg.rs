//! The reader of KWG files, the word graphs of wolges, MAGPIE and Woogles.
//!
//! A file is an array of 32-bit nodes. A node has a tile, counted from 1 in alphabetical order,
//! and the place of its first child. The other children follow that one. Node 0 leads to the
//! words, and node 1 to a GADDAG, which is not needed.

use super::super::error::{ListError, ListProblem};
use super::super::item::{Item, Reader, Sink};
use crate::dictionary::{MAX_WORD_LENGTH, MAX_WORDS};
use crate::tiles::TileSet;

const TILE_SHIFT: u32 = 24;
const ENDS_WORD: u32 = 1 << 23;
const IS_LAST_CHILD: u32 = 1 << 22;
const FIRST_CHILD: u32 = IS_LAST_CHILD - 1;

const CUT_SHORT: ListProblem = ListProblem::Graph("it is cut short");
const ENDLESS: ListProblem = ListProblem::Graph("a path runs in a circle, or is too long");

pub(crate) struct Graph {
    nodes: Vec<u32>,
    tiles: TileSet,
}

impl Graph {
    /// Checks the whole graph, in time that grows with its nodes and not with its paths.
    pub fn new(bytes: &[u8], tiles: TileSet) -> Result<Self, ListProblem> {
        let (nodes, rest) = bytes.as_chunks();
        let nodes: Vec<_> = nodes.iter().map(|&node| u32::from_le_bytes(node)).collect();
        if nodes.first().is_none_or(|&root| root & !FIRST_CHILD != IS_LAST_CHILD) {
            return Err(ListProblem::Graph("it does not start as one"));
        } else if !rest.is_empty() || nodes.iter().any(|&node| first_child(node) >= nodes.len()) {
            return Err(CUT_SHORT);
        }
        let graph = Self { nodes, tiles };
        match graph.words_below(graph.nodes[0], 0, &mut vec![0; graph.nodes.len()])? {
            0..=MAX_WORDS => Ok(graph),
            _ => Err(ListProblem::TooManyWords),
        }
    }

    fn children(&self, parent: u32) -> &[u32] {
        let run = if first_child(parent) == 0 { &[] } else { &self.nodes[first_child(parent)..] };
        let last = run.iter().position(|node| node & IS_LAST_CHILD != 0);
        &run[..last.map_or(run.len(), |last| last + 1)]
    }

    /// `known` has the answer for each first child that has been counted, or 0.
    fn words_below(
        &self,
        parent: u32,
        depth: usize,
        known: &mut [usize],
    ) -> Result<usize, ListProblem> {
        let (place, children) = (first_child(parent), self.children(parent));
        if children.is_empty() || known[place] > 0 {
            return Ok(known[place]);
        } else if depth == MAX_WORD_LENGTH {
            return Err(ENDLESS);
        } else if children.last().is_some_and(|last| last & IS_LAST_CHILD == 0) {
            return Err(CUT_SHORT);
        }
        let (mut words, mut previous) = (0usize, 0);
        for &child in children {
            let tile = (child >> TILE_SHIFT) as usize;
            if tile <= std::mem::replace(&mut previous, tile) {
                return Err(ListProblem::Graph("its tiles are out of order"));
            } else if tile > self.tiles.tile_count() {
                return Err(ListProblem::GraphLanguage(self.tiles.name().into()));
            } else if child & (ENDS_WORD | FIRST_CHILD) == 0 {
                return Err(ListProblem::Graph("a path leads to no word"));
            }
            let below = self.words_below(child, depth + 1, known)?;
            words = words.saturating_add(below).saturating_add((child & ENDS_WORD != 0).into());
        }
        known[place] = words;
        Ok(words)
    }

    fn walk(
        &self,
        parent: u32,
        depth: usize,
        word: &mut String,
        each: &mut impl FnMut(&str),
    ) -> Result<(), ListProblem> {
        let length = word.len();
        for &child in self.children(parent) {
            // Counting skips what it has seen, so it does not find every long path.
            if depth == MAX_WORD_LENGTH {
                return Err(ENDLESS);
            }
            word.truncate(length);
            word.push_str(self.tiles.upper((child >> TILE_SHIFT) as u8 - 1));
            if child & ENDS_WORD != 0 {
                each(word);
            }
            self.walk(child, depth + 1, word, each)?;
        }
        Ok(())
    }
}

impl Reader for Graph {
    fn read(&self, _: usize, sink: &mut dyn Sink) -> Result<(), ListError> {
        let mut number = 0;
        let mut take = |word: &str| {
            number += 1;
            sink.take(&Item::whole(number, word));
        };
        Ok(self.walk(self.nodes[0], 0, &mut String::new(), &mut take)?)
    }
}

fn first_child(node: u32) -> usize {
    (node & FIRST_CHILD) as usize
}
