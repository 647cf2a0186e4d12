//! How are the racks that worn tiles can be listed, when there may be 10^19?

use spellable::puzzles::WornRack;
use spellable::report::percent;
use spellable::{TileSet, WornTiles};

use crate::list::{Choice, List, Row, Status};
use crate::pictures;
use crate::problem::Answer;

/// The likeliest racks so far. More are found as the reader nears their end.
pub struct RackList {
    worn: WornTiles,
    tiles: TileSet,
    racks: Vec<WornRack>,
}

impl RackList {
    pub fn new(worn: WornTiles, tiles: TileSet) -> Self {
        Self { worn, tiles, racks: Vec::new() }
    }
}

impl List for RackList {
    fn work(&mut self, wanted: usize) -> Answer<()> {
        if self.racks.len() < wanted && self.status().unfinished {
            // The iterator borrows the tiles and cannot be kept. Doubling makes a new one cheap.
            self.racks = self.worn.racks().take(wanted.saturating_mul(2)).collect();
        }
        Ok(())
    }

    fn status(&self) -> Status {
        let total = self.worn.rack_count();
        Status {
            listed: self.racks.len(),
            unfinished: total != Some(self.racks.len() as u128),
            total: total.map(|total| total.to_string()),
            widest: self.worn.points().len(),
            ..Status::default()
        }
    }

    fn row(&self, place: usize) -> Answer<Row> {
        let rack = &self.racks[place];
        Ok(Row { shown: rack.rack.clone(), note: Some(percent(rack.chance)) })
    }

    fn choice(&self, place: usize) -> Answer<Choice> {
        Ok(pictures::worn_rack(&self.tiles, &self.racks[place]))
    }
}
