//! Checks a guess at a rack against the points of worn tiles, and says where it fails.

use itertools::Itertools;

use super::{TileKind, WornRack, WornTiles};

/// Why a rack is not a reading of some worn tiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// The rack holds a character that is no tile.
    #[error("{0:?} is not a tile")]
    NotATile(char),
    /// The rack has more or fewer tiles than there are points.
    #[error("the length is wrong: the rack's is {found}, not {expected}")]
    Length {
        /// How many tiles the rack has.
        found: usize,
        /// How many worn tiles there are.
        expected: usize,
    },
    /// The rack holds more of a tile than the bag.
    #[error("there are too many of {tile}: {held}, and the bag holds {in_bag}")]
    TooMany {
        /// The tile, or `blank`.
        tile: String,
        /// How many of it the rack holds.
        held: usize,
        /// How many the bag holds, seen tiles aside.
        in_bag: u32,
    },
    /// The rack's tiles have other points.
    #[error(
        "the points are wrong: {tile} is worth {points}, and no tile is left for the {unmatched}"
    )]
    Points {
        /// The first tile for which no worn tile is left, or `blank`.
        tile: String,
        /// What it is worth.
        points: u32,
        /// A worn tile's value that nothing on the rack accounts for.
        unmatched: u32,
    },
}

impl WornTiles {
    /// Whether the tiles can be `rack`, and with what chance. Order and case do not matter.
    /// `?`, `_`, `.` and a space are blanks, except that a space beside a comma and a tile is
    /// only a space.
    pub fn check(&self, rack: &str) -> Result<WornRack, Mismatch> {
        let entry = |entry| match str::trim(entry) {
            "" => entry,
            trimmed => trimmed,
        };
        let kinds = match rack.contains(',') {
            true => self.read(&rack.split(',').map(entry).join(","), true)?,
            false => self.read(rack, true)?,
        };
        if kinds.len() != self.points.len() {
            return Err(Mismatch::Length { found: kinds.len(), expected: self.points.len() });
        }
        let mut unmatched = self.points.clone();
        let mut strays: Vec<TileKind> = Vec::new();
        for &kind in &kinds {
            match unmatched.iter().position(|&points| points == self.points_of(kind)) {
                Some(at) => _ = unmatched.remove(at),
                None => strays.push(kind),
            }
        }
        if let Some((&stray, &unmatched)) = strays.first().zip(unmatched.first()) {
            let (tile, points) = (self.name(stray).into(), self.points_of(stray));
            return Err(Mismatch::Points { tile, points, unmatched });
        }
        self.bag_without(&kinds)?;
        Ok(self.rack_of(|kind| kinds.iter().filter(|&&other| other == kind).count() as u32))
    }
}
