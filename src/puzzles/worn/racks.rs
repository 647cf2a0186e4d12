//! Lists the racks that worn tiles can be, likeliest first.
//!
//! A rack is a path that takes some number from each stock in turn, and its ways to be drawn are
//! the product of a binomial for each step. There can be 10^16 racks, so they cannot be sorted.
//! Instead each state (a stock, and how many tiles of its group are left to take) lists its own
//! best endings on demand, by merging the lists of the states that it leads to: the recursive
//! enumeration of shortest paths of Jiménez and Marzal.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use itertools::Itertools;

use super::{PointGroup, Stock, TileKind, WornTiles, chance};
use crate::tiles::{MAX_TILES, choose};

/// One thing that worn tiles can be.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct WornRack {
    /// The tiles in the order of the points, with `_` for a blank. Commas separate them if they
    /// would otherwise be read as other tiles, as Spanish C and H would.
    pub rack: String,
    /// The probability that the tiles are these, from 0 to 1.
    pub chance: f64,
}

impl WornTiles {
    /// The rack that the tiles are most likely to be.
    pub fn likeliest(&self) -> WornRack {
        self.racks().next().expect("the bag was checked to supply the points")
    }

    /// Every rack that the tiles can be, likeliest first. Racks are found as they are asked for:
    /// the first come at once, and memory grows by a hundred bytes or so for each one taken.
    pub fn racks(&self) -> WornRacks {
        let mut levels = Vec::new();
        // Paths share more of a list the later it comes, so the groups with the longest lists go
        // late, and those that would only copy the lists after them go last.
        let order = |group: &&PointGroup| (group.handfuls() == 1, group.handfuls());
        for group in self.groups.iter().sorted_by_cached_key(order) {
            let mut later = group.size();
            for &stock in &group.stocks {
                let is_first = later == group.size();
                later -= stock.count;
                let states = (0..=group.drawn).map(|_| State::default()).collect();
                levels.push(Level {
                    stock,
                    later,
                    starts: is_first.then_some(group.drawn),
                    states,
                });
            }
        }
        WornRacks { worn: self.clone(), draws: self.draws(), levels, rank: 0 }
    }

    /// The rack that holds so many of each kind, which must fit the points.
    pub(super) fn rack_of(&self, held: impl Fn(TileKind) -> u32) -> WornRack {
        let stocks = self.groups.iter().flat_map(|group| &group.stocks);
        let ways: f64 = stocks.map(|stock| choose(stock.count, held(stock.kind))).product();
        WornRack { rack: self.text(held), chance: chance(ways, self.draws()) }
    }

    pub(super) fn text(&self, held: impl Fn(TileKind) -> u32) -> String {
        let mut kinds = vec![None; self.points.len()];
        for group in &self.groups {
            let places = self.points.iter().positions(|&points| points == group.points);
            let copies = |stock: &Stock| std::iter::repeat_n(stock.kind, held(stock.kind) as usize);
            places
                .zip(group.stocks.iter().flat_map(copies))
                .for_each(|(at, kind)| kinds[at] = kind);
        }
        let names = || kinds.iter().map(|kind| kind.map_or("_", |tile| self.tiles.upper(tile)));
        let mut text = String::with_capacity(kinds.len());
        text.extend(names());
        if self.read(&text, false).as_ref() == Ok(&kinds) { text } else { names().join(",") }
    }
}

/// The iterator of [`WornTiles::racks`].
#[derive(Debug)]
pub struct WornRacks {
    worn: WornTiles,
    draws: f64,
    levels: Vec<Level>,
    rank: usize,
}

#[derive(Debug)]
struct Level {
    stock: Stock,
    /// The tiles in the group's later stocks.
    later: u32,
    /// For a group's first stock, how many tiles the group takes.
    starts: Option<u32>,
    /// By how many of the group's tiles are left to take.
    states: Vec<State>,
}

#[derive(Debug, Default)]
struct State {
    /// The best endings, in order.
    listed: Vec<Ending>,
    /// For each number that can be taken, its best ending not yet listed.
    waiting: BinaryHeap<Ending>,
}

/// Take so many from this stock, then follow the next state's ending of that rank.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Ending {
    ways: f64,
    take: u32,
    rank: u32,
}

impl Ord for Ending {
    /// Of equally likely racks, that with more of the earlier letter comes first.
    fn cmp(&self, other: &Self) -> Ordering {
        self.ways.total_cmp(&other.ways).then(self.take.cmp(&other.take))
    }
}

impl PartialOrd for Ending {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Eq for Ending {}

/// The ending of this rank from the first of `levels`, with `left` tiles of a group still to take.
fn ending(levels: &mut [Level], left: u32, rank: u32) -> Option<Ending> {
    let Some((level, later)) = levels.split_first_mut() else {
        return (rank == 0).then_some(Ending { ways: 1.0, take: 0, rank });
    };
    let (left, count) = (level.starts.unwrap_or(left), level.stock.count);
    let state = &mut level.states[left as usize];
    let mut taking = |take, rank| {
        let ways = ending(later, left - take, rank)?.ways * choose(count, take);
        Some(Ending { ways, take, rank })
    };
    if state.listed.is_empty() {
        let takes = left.saturating_sub(level.later)..=left.min(count);
        state.waiting.extend(takes.filter_map(|take| taking(take, 0)));
        state.listed.push(state.waiting.pop()?);
    }
    while state.listed.len() <= rank as usize {
        // A state that has run out stays so, since this then fails again.
        let last = state.listed[state.listed.len() - 1];
        state.waiting.extend(taking(last.take, last.rank + 1));
        state.listed.push(state.waiting.pop()?);
    }
    Some(state.listed[rank as usize])
}

impl Iterator for WornRacks {
    type Item = WornRack;

    fn next(&mut self) -> Option<WornRack> {
        let mut rank = self.rank.try_into().ok()?;
        let ways = ending(&mut self.levels, 0, rank)?.ways;
        self.rank += 1;

        let place = |kind: TileKind| kind.map_or(MAX_TILES, usize::from);
        let mut held = [0; MAX_TILES + 1];
        let mut left = 0;
        for level in &self.levels {
            left = level.starts.unwrap_or(left);
            let step = level.states[left as usize].listed[rank as usize];
            held[place(level.stock.kind)] = step.take;
            (left, rank) = (left - step.take, step.rank);
        }
        let rack = self.worn.text(|kind| held[place(kind)]);
        Some(WornRack { rack, chance: chance(ways, self.draws) })
    }
}
