//! Tiles on which only the points still show, and the racks that they can be.
//!
//! Tiles of equal points form a *group*. Given the points, each group's tiles are a fair draw
//! from that group's share of the bag, whatever the other groups hold. So the chance of a rack is
//! a product of one hypergeometric term a group.

mod chance;
mod check;
mod racks;
mod words;

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, OnceLock};

use itertools::Itertools;

use self::chance::Chances;
use crate::tiles::{Scanned, Tile, TileSet, choose};

pub use check::Mismatch;
pub use racks::{WornRack, WornRacks};

/// Tiles drawn from a bag that show their points but not their letters.
///
/// They are a [`Source`](crate::Source): a [`Search`](crate::Search) finds every word that some
/// reading of them can spell.
///
/// ```
/// use spellable::{TileSet, WornTiles};
///
/// let worn = WornTiles::new(&TileSet::english(), &[10, 10, 8, 5, 1])?;
/// assert_eq!(worn.likeliest().rack, "QZJKE");
/// assert_eq!(worn.rack_count(), Some(20));
/// assert!(worn.check("QQJKE").is_err()); // the bag has one Q
/// assert_eq!(worn.seen("J")?.likeliest().rack, "QZXKE");
/// # Ok::<(), spellable::puzzles::WornError>(())
/// ```
#[derive(Clone, Debug)]
pub struct WornTiles {
    tiles: TileSet,
    points: Vec<u32>,
    /// All that the bag holds, seen tiles aside: the letters in order, then the blank.
    bag: Vec<Stock>,
    /// By rising points.
    groups: Vec<PointGroup>,
    /// Grows as words are asked about.
    chances: Arc<OnceLock<Mutex<Chances>>>,
}

/// A tile, or `None` for the blank.
type TileKind = Option<Tile>;

/// How many of one kind the bag holds.
#[derive(Clone, Copy, Debug)]
struct Stock {
    kind: TileKind,
    count: u32,
}

/// The worn tiles that show one value, and what they were drawn from.
#[derive(Clone, Debug)]
struct PointGroup {
    points: u32,
    drawn: u32,
    stocks: Vec<Stock>,
    /// Each copy of a letter that a rack can hold, counted from 0, with those first that multiply
    /// the ways to draw the rack the most.
    likeliest: Vec<(Tile, u32)>,
}

impl PointGroup {
    fn new(points: u32, drawn: u32, stocks: Vec<Stock>) -> Self {
        let group = Self { points, drawn, stocks, likeliest: Vec::new() };
        let copies = group.letters().flat_map(|(tile, count)| {
            let gain = move |copy| f64::from(count - copy) / f64::from(copy + 1);
            (0..count.min(drawn)).map(move |copy| (gain(copy), (tile, copy)))
        });
        let likeliest =
            copies.sorted_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, copy)| copy).collect();
        Self { likeliest, ..group }
    }

    fn size(&self) -> u32 {
        self.stocks.iter().map(|stock| stock.count).sum()
    }

    fn draws(&self) -> f64 {
        choose(self.size(), self.drawn)
    }

    /// Each tile but the blank, with how many the bag holds.
    fn letters(&self) -> impl Iterator<Item = (Tile, u32)> + Clone {
        self.stocks.iter().filter_map(|stock| Some((stock.kind?, stock.count)))
    }

    /// How many of the drawn tiles are letters, if the rack has so many blanks.
    fn letters_drawn(&self, blanks: u32) -> u32 {
        if self.points == 0 { self.drawn - blanks } else { self.drawn }
    }

    /// How many different handfuls can be drawn, or `u128::MAX` if no fewer.
    fn handfuls(&self) -> u128 {
        // handfuls[n]: those of n tiles, from the stocks so far.
        let mut handfuls = vec![0u128; self.drawn as usize + 1];
        handfuls[0] = 1;
        for stock in &self.stocks {
            for n in (0..handfuls.len()).rev() {
                let before = &handfuls[n.saturating_sub(stock.count as usize)..=n];
                handfuls[n] = before.iter().copied().fold(0, u128::saturating_add);
            }
        }
        handfuls[self.drawn as usize]
    }
}

/// Points that no draw from the bag can show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WornError {
    /// No points were given.
    #[error("there are no points; write them like 10,0,10,5,8,8,0")]
    Empty,
    /// Something in the list of points is no whole number.
    #[error("{0:?} is not a number of points; write them like 10,0,10,5,8,8,0")]
    NotPoints(String),
    /// No tile has this value.
    #[error("no tile is worth {points}; the bag has tiles worth {}", values.iter().join(", "))]
    NoSuchValue {
        /// The value asked for.
        points: u32,
        /// The values that tiles have.
        values: Vec<u32>,
    },
    /// More tiles show this value than the bag holds.
    #[error("{drawn} of the tiles would be worth {points}, but the bag holds {holds}")]
    TooMany {
        /// The value.
        points: u32,
        /// How many tiles show it.
        drawn: u32,
        /// The bag's tiles of that value, in words.
        holds: String,
    },
    /// The seen tiles cannot have come from the bag.
    #[error("among the seen tiles, {0}")]
    Seen(Mismatch),
}

impl WornError {
    /// The option that is at fault.
    pub fn field(&self) -> Option<&'static str> {
        Some(if matches!(self, Self::Seen(_)) { "seen" } else { "input" })
    }
}

impl WornTiles {
    /// Tiles with these points, drawn from a full bag.
    pub fn new(tiles: &TileSet, points: &[u32]) -> Result<Self, WornError> {
        let letters =
            tiles.tiles().map(|tile| Stock { kind: Some(tile), count: tiles.in_bag(tile) });
        let bag = letters.chain([Stock { kind: None, count: tiles.blanks() }]).collect();
        Self {
            tiles: tiles.clone(),
            points: points.into(),
            bag,
            groups: Vec::new(),
            chances: Arc::default(),
        }
        .grouped()
    }

    /// Reads points written as `10,0,5`, `[10, 0, 5]` or `10 0 5`.
    pub fn parse(tiles: &TileSet, points: &str) -> Result<Self, WornError> {
        let entries = points.split(|c: char| c.is_whitespace() || ",;[](){}".contains(c));
        let number = |entry: &str| entry.parse().map_err(|_| WornError::NotPoints(entry.into()));
        let points: Vec<u32> =
            entries.filter(|entry| !entry.is_empty()).map(number).try_collect()?;
        Self::new(tiles, &points)
    }

    /// The same points, once `tiles` are known to be elsewhere: on the board, or on another rack.
    /// They are written as a rack is, with `?`, `_` or `.` for a blank; spaces only separate.
    pub fn seen(mut self, tiles: &str) -> Result<Self, WornError> {
        let seen = self.read(tiles, false).map_err(WornError::Seen)?;
        self.bag = self.bag_without(&seen).map_err(WornError::Seen)?;
        self.grouped()
    }

    /// The points, in the order given.
    pub fn points(&self) -> &[u32] {
        &self.points
    }

    /// How many different racks show these points, found without listing them. `None` if a
    /// `u128` cannot hold it, which takes a far larger bag than any built-in one.
    pub fn rack_count(&self) -> Option<u128> {
        let count = self.groups.iter().map(PointGroup::handfuls).fold(1, u128::saturating_mul);
        (count < u128::MAX).then_some(count)
    }

    fn grouped(mut self) -> Result<Self, WornError> {
        if self.points.is_empty() {
            return Err(WornError::Empty);
        }
        let values = || self.bag.iter().map(|stock| self.points_of(stock.kind));
        let group = |(drawn, &points): (usize, &u32)| {
            if !values().contains(&points) {
                return Err(WornError::NoSuchValue {
                    points,
                    values: values().sorted().dedup().collect(),
                });
            }
            let is_in_group =
                |stock: &&Stock| stock.count > 0 && self.points_of(stock.kind) == points;
            let stocks = self.bag.iter().filter(is_in_group).copied().collect();
            let group = PointGroup::new(points, drawn.try_into().unwrap_or(u32::MAX), stocks);
            let stock = |stock: &Stock| format!("{} {}", stock.count, self.name(stock.kind));
            let holds = match group.size() {
                size if size >= group.drawn => return Ok(group),
                0 => "none".into(),
                size => format!("only {size}: {}", group.stocks.iter().map(stock).join(", ")),
            };
            Err(WornError::TooMany { points, drawn: group.drawn, holds })
        };
        self.groups = self.points.iter().sorted().dedup_with_count().map(group).try_collect()?;
        Ok(Self { chances: Arc::default(), ..self })
    }

    fn draws(&self) -> f64 {
        self.groups.iter().map(PointGroup::draws).product()
    }

    fn blanks_in_bag(&self) -> u32 {
        self.bag.last().map_or(0, |blanks| blanks.count)
    }

    /// How many blanks the rack can hold: one number, unless some letter scores nothing too.
    fn possible_blanks(&self) -> RangeInclusive<u32> {
        match self.groups.first() {
            Some(zeros) if zeros.points == 0 => {
                let letters = zeros.size() - self.blanks_in_bag();
                zeros.drawn.saturating_sub(letters)..=zeros.drawn.min(self.blanks_in_bag())
            }
            _ => 0..=0,
        }
    }

    fn points_of(&self, kind: TileKind) -> u32 {
        kind.map_or(0, |tile| self.tiles.points(tile))
    }

    fn name(&self, kind: TileKind) -> &str {
        kind.map_or("blank", |tile| self.tiles.upper(tile))
    }

    /// The tiles of a rack as typed. Commas separate tiles, and so do spaces unless they are blanks.
    fn read(&self, text: &str, space_is_blank: bool) -> Result<Vec<TileKind>, Mismatch> {
        let kind = |step| match step {
            Scanned::Tile(tile) => Some(Ok(Some(tile))),
            Scanned::Other('?' | '_' | '.') => Some(Ok(None)),
            Scanned::Other(' ') if space_is_blank => Some(Ok(None)),
            Scanned::Other(c) if c == ',' || c.is_whitespace() => None,
            Scanned::Other(c) => Some(Err(Mismatch::NotATile(c))),
        };
        self.tiles.scan(text).into_iter().filter_map(kind).collect()
    }

    fn bag_without(&self, taken: &[TileKind]) -> Result<Vec<Stock>, Mismatch> {
        let rest = |&Stock { kind, count: in_bag }| {
            let held = taken.iter().filter(|&&other| other == kind).count();
            match (in_bag as usize).checked_sub(held) {
                Some(count) => Ok(Stock { kind, count: count as u32 }),
                None => Err(Mismatch::TooMany { tile: self.name(kind).into(), held, in_bag }),
            }
        };
        self.bag.iter().map(rest).collect()
    }
}

/// Counts of over fifteen digits are rounded, which must not make a certainty seem less or more.
fn chance(ways: f64, draws: f64) -> f64 {
    if ways / draws > 1.0 - 1e-13 { 1.0 } else { ways / draws }
}
