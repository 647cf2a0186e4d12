//! The exact chance that worn tiles spell a word.
//!
//! They do if the tiles that they are short of, summed over the groups, are no more than their
//! blanks. Groups are independent, so each is counted alone and the shortfalls are convolved.
//!
//! Tiles with equal points and equal numbers in the bag are interchangeable in that count. So
//! tens of thousands of words have only a few *shapes*, and each shape is counted once.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use hashbrown::HashMap;

use super::{PointGroup, WornTiles, chance};
use crate::tiles::{MAX_TILES, Tile};

/// A sum of one random number for each tile of a word, too wide for two shapes ever to meet.
type Shape = u128;

/// The chances of words, for one set of worn tiles.
#[derive(Debug)]
pub(super) struct Chances {
    /// What each tile adds to a word's shape: a row for first copies, one for second, and so on.
    steps: Vec<Shape>,
    /// The shapes met so far, numbered in that order.
    known: HashMap<Shape, u32>,
    /// The chance for each of those numbers.
    pub by_shape: Vec<f64>,
    /// Pascal's triangle, as far as any group needs it.
    binomials: Vec<Vec<f64>>,
    draws: f64,
    /// Scratch space for [`Self::count`].
    ways: Vec<f64>,
}

impl Chances {
    pub fn new(worn: &WornTiles) -> Self {
        // Copies that no rack can hold are all alike: each takes a blank.
        let mut steps = vec![random(()); worn.points.len() * MAX_TILES];
        for group in &worn.groups {
            for (tile, count) in group.letters() {
                for copy in 0..count.min(group.drawn) {
                    steps[copy as usize * MAX_TILES + usize::from(tile)] =
                        random((group.points, count, copy));
                }
            }
        }
        let most =
            |of: fn(&PointGroup) -> u32| worn.groups.iter().map(of).max().unwrap_or(0) as usize;
        let mut row = vec![0.0; most(|group| group.drawn) + 1];
        row[0] = 1.0;
        let next = |row: &Vec<f64>| {
            Some([1.0].into_iter().chain(row.windows(2).map(|pair| pair[0] + pair[1])).collect())
        };
        Self {
            binomials: std::iter::successors(Some(row), next)
                .take(most(PointGroup::size) + 1)
                .collect(),
            known: HashMap::default(),
            by_shape: Vec::new(),
            draws: worn.draws(),
            ways: Vec::new(),
            steps,
        }
    }

    /// The number of the shape of a word, which is no longer than the rack.
    #[inline]
    pub fn shape_of(&mut self, worn: &WornTiles, word: &[Tile]) -> u32 {
        let mut needed = [0u16; MAX_TILES];
        let mut shape: Shape = 0;
        for &tile in word {
            let tile = usize::from(tile) % MAX_TILES;
            let copy = usize::from(needed[tile]);
            shape = shape.wrapping_add(self.steps[copy * MAX_TILES + tile]);
            needed[tile] += 1;
        }
        match self.known.get(&shape) {
            Some(&number) => number,
            None => self.add(worn, shape, &needed, word.len()),
        }
    }

    #[cold]
    fn add(
        &mut self,
        worn: &WornTiles,
        shape: Shape,
        needed: &[u16; MAX_TILES],
        length: usize,
    ) -> u32 {
        let blanks = worn.possible_blanks();
        let ways: f64 = blanks.map(|blanks| self.count(worn, needed, length, blanks)).sum();
        let number = self.by_shape.len() as u32;
        self.by_shape.push(chance(ways, self.draws));
        self.known.insert(shape, number);
        number
    }

    /// The draws that have exactly this many blanks and spell the word.
    fn count(
        &mut self,
        worn: &WornTiles,
        needed: &[u16; MAX_TILES],
        length: usize,
        blanks: u32,
    ) -> f64 {
        let choose = |n: u32, k: usize| self.binomials[n as usize][k];
        let need = |tile: Tile| usize::from(needed[usize::from(tile)]);
        let letters = worn.groups.iter().flat_map(PointGroup::letters);
        let in_no_group = length - letters.map(|(tile, _)| need(tile)).sum::<usize>();
        let Some(spare) = (blanks as usize).checked_sub(in_no_group) else { return 0.0 };

        // ways[taken * width + short]: the draws so far that have taken so many of this group's
        // tiles, and are short of so many of the word's in all.
        let (ways, width) = (&mut self.ways, spare + 1);
        ways.clear();
        ways.push(if blanks > 0 { choose(worn.blanks_in_bag(), blanks as usize) } else { 1.0 });
        for group in &worn.groups {
            let drawn = group.letters_drawn(blanks) as usize;
            ways.resize((drawn + 1) * width, 0.0);
            let mut unwanted = 0;
            for (tile, count) in group.letters() {
                if need(tile) == 0 {
                    unwanted += count;
                    continue;
                }
                // Backwards, since each entry feeds only itself and later ones.
                for taken in (0..=drawn).rev() {
                    for short in (0..width).rev() {
                        let before = std::mem::take(&mut ways[taken * width + short]);
                        if before == 0.0 {
                            continue;
                        }
                        let least = need(tile).saturating_sub(spare - short);
                        for take in least..=(drawn - taken).min(count as usize) {
                            let short = short + need(tile).saturating_sub(take);
                            ways[(taken + take) * width + short] += before * choose(count, take);
                        }
                    }
                }
            }
            for short in 0..width {
                let filled = |taken| ways[taken * width + short] * choose(unwanted, drawn - taken);
                ways[short] = (0..=drawn).map(filled).sum();
            }
            ways.truncate(width);
        }
        ways.iter().sum()
    }
}

/// The same on every run.
fn random(seed: impl Hash) -> Shape {
    let half = |half: u8| BuildHasherDefault::<DefaultHasher>::new().hash_one((half, &seed));
    Shape::from(half(0)) << 64 | Shape::from(half(1))
}
