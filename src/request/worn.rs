//! The job `worn`: the racks that tiles showing only their points can be, and their words.

use serde_json::json;

use super::cursor::{Cursor, Shape};
use super::drawing::Drawing;
use super::listed::{self, Listed, all_of};
use super::listing::Listing;
use super::message::{About, RequestError, Result, ensure};
use super::options::Present;
use super::rack::played;
use super::record::{Row, Written, write_json, write_text};
use super::session::{Job, Session};
use super::words::{self, Drawn, Style};
use crate::puzzles::{WornRack, WornTiles};
use crate::report::{Describe, one_line, percent};
use crate::search::blocks::Lettering;
use crate::search::{Found, Query, Rack, Sort};
use crate::tiles::TileSet;

/// Listing racks in order takes memory for each, so a list that would never end is stopped.
const MOST_RACKS: usize = 5_000_000;

/// The options that mean something without `words`.
const ABOUT_RACKS: [&str; 8] = ["input", "check", "all", "seen", "limit", "sort", "count", "tiles"];

options! {
    /// Asks what tiles that show only their points can be, or can spell.
    pub struct WornRequest {
        /// Each tile's points, separated by commas or spaces. A blank is 0
        pub input: Vec<String> = "POINTS",
        /// Say whether the tiles can be this rack, and if not, why. A space, _ or ? is a blank
        pub check: Option<String> = "RACK",
        /// List the words that some rack spells, each with the chance that the true one does
        pub words: bool,
        /// Take tiles that are known to be elsewhere out of the bag
        pub seen: Vec<String> = "TILES",
        /// Which results are listed, and how. Without `words`, `all` lists every possible rack
        pub listing: Listing,
    }
}

impl Job for WornRequest {
    const NAME: &str = "worn";
    const HELP: &str = "What tiles that show only their points can be, and can spell";

    fn run(&self, session: &Session) -> Result<Cursor> {
        let (present, listing) = (Present::of(self), &self.listing);
        present.excludes("check", &["all", "words", "count", "limit"])?;
        if self.words {
            listing.check::<WornTiles>()?;
            let search = session.search(Self::NAME, listing, Query::default)?;
            let worn = self.worn(search.dictionary().tiles())?;
            return words::run(listing, &search, worn, Style::new(listing, WornTiles::COLUMNS));
        }
        present.need("words", |name| !ABOUT_RACKS.contains(&name))?;
        let is_in_order = matches!(listing.order.sort, None | Some(Sort::Chance | Sort::None));
        ensure(
            is_in_order,
            "sort",
            "racks come likeliest first; leave out `sort`, or give `words`",
        )?;
        let tiles = session.tiles(&listing.tiles).clone();
        let worn = self.worn(&tiles)?;
        match &self.check {
            Some(rack) => check(&worn, rack, tiles),
            None if listing.order.count => self.count(&worn),
            None => Ok(self.racks(&worn, tiles)),
        }
    }
}

impl WornRequest {
    fn worn(&self, tiles: &TileSet) -> Result<WornTiles> {
        WornTiles::parse(tiles, &self.input.join(" "))?.seen(&self.seen.join(",")).about("seen")
    }

    fn count(&self, worn: &WornTiles) -> Result<Cursor> {
        let limit = self.listing.order.limit.map(|limit| limit as u128);
        let count = worn.rack_count().into_iter().chain(limit).min();
        let count = count.ok_or("there are over 10^38 racks, too many to count").about("count")?;
        Ok(listed::count(count, count > 0))
    }

    fn racks(&self, worn: &WornTiles, tiles: TileSet) -> Cursor {
        let unasked = if self.listing.all { usize::MAX } else { 1 };
        let wanted = self.listing.order.limit.unwrap_or(unasked);
        let total = worn.rack_count().unwrap_or(u128::MAX).min(wanted as u128);
        let row = move |(place, rack)| match place {
            MOST_RACKS => Err(RequestError::new(
                "all",
                format!(
                    "only the likeliest {MOST_RACKS} racks are listed; narrow them with `seen`, or use `count`"
                ),
            )),
            _ => Ok(RackRow { rack, tiles: tiles.clone(), is_checked: false }),
        };
        let rows = worn.racks().take(wanted).enumerate().map(row);
        Listed::new(Shape::Lines, rows)
            .total(Some(total).filter(|_| total != usize::MAX as u128))
            .cursor()
    }
}

fn check(worn: &WornTiles, rack: &str, tiles: TileSet) -> Result<Cursor> {
    Ok(match worn.check(rack) {
        Ok(rack) => all_of(Shape::Lines, vec![RackRow { rack, tiles, is_checked: true }]),
        Err(why) => {
            let json = json!({"rack": rack, "valid": false, "reason": why.to_string()});
            let row = Written::new(&json, format_args!("{}\tinvalid\t{why}", one_line(rack)))?;
            all_of(Shape::Lines, vec![row.with_verdict(false)])
        }
    })
}

struct RackRow {
    rack: WornRack,
    tiles: TileSet,
    /// Whether the user named it, and so is told that it is valid.
    is_checked: bool,
}

impl Row for RackRow {
    fn write_json(&self, out: &mut Vec<u8>) -> Result<()> {
        let WornRack { rack, chance, .. } = &self.rack;
        match self.is_checked {
            true => write_json(&json!({"rack": rack, "valid": true, "chance": chance}), out),
            false => write_json(&self.rack, out),
        }
    }

    fn write_line(&self, out: &mut Vec<u8>) -> Result<()> {
        let valid = if self.is_checked { "\tvalid" } else { "" };
        write_text(format_args!("{}{valid}\t{}", self.rack.rack, self.rack.chance), out)
    }

    fn cells(&self) -> Result<Vec<String>> {
        let valid = self.is_checked.then(|| "valid".into());
        Ok([self.rack.rack.clone()]
            .into_iter()
            .chain(valid)
            .chain([percent(self.rack.chance)])
            .collect())
    }

    fn verdict(&self) -> Option<bool> {
        self.is_checked.then_some(true)
    }

    fn drawing(&self) -> Result<Option<Drawing<'_>>> {
        Ok(Some(Drawing::Worn(&self.tiles, &self.rack)))
    }
}

impl Drawn for WornTiles {
    fn drawing<'a>(&'a self, found: &Found<'a>, _: Option<Lettering>) -> Result<Drawing<'a>> {
        let rack = self.rack_for(found.word().tiles).map(|worn| worn.rack).unwrap_or_default();
        Ok(played(&Rack::parse(&rack, found.word().set)?, found))
    }
}
