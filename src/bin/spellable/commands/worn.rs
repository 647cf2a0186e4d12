//! `spellable worn`

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use spellable::report::{one_line, percent};
use spellable::{Query, Sort, TileSet, WornTiles};

use crate::Outcome;
use crate::output::{self, BAD, GOOD, json_line, notice};
use crate::words::SearchArgs;

/// Listing racks in order takes memory for each, so a list that would never end is stopped.
const MOST_RACKS: usize = 5_000_000;

/// The options that mean something without `--words`.
const ABOUT_RACKS: [&str; 14] = [
    "worn_points",
    "check",
    "all",
    "words",
    "seen",
    "limit",
    "sort",
    "count",
    "json",
    "threads",
    "dict",
    "tiles",
    "format",
    "encoding",
];

#[derive(clap::Args)]
#[command(before_help = "Example: spellable worn 10,1,1,3,4,1,0 --words")]
#[command(mut_args = |arg| match ABOUT_RACKS.contains(&arg.get_id().as_str()) {
    true => arg,
    false => arg.requires("words"),
})]
pub struct Args {
    /// Each tile's points, separated by commas or spaces. A blank is 0
    #[arg(
        id = "worn_points",
        value_name = "POINTS",
        required = true,
        allow_negative_numbers = true
    )]
    points: Vec<String>,
    /// Say whether the tiles can be this rack, and if not, why. A space, _ or ? is a blank
    #[arg(long, value_name = "RACK", conflicts_with_all = ["all", "words", "count", "limit"])]
    check: Option<String>,
    /// List every possible rack, likeliest first; with --words, more than one screen of words
    #[arg(long)]
    all: bool,
    /// List the words that some rack spells, each with the chance that the true one does
    #[arg(long)]
    words: bool,
    /// Take tiles that are known to be elsewhere out of the bag
    #[arg(long, value_name = "TILES")]
    seen: Vec<String>,
    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        if self.words {
            let search = self.search.search(Query::default())?;
            let worn = self.worn(search.dictionary().tiles())?;
            return self.search.print(&search, &worn, !self.all);
        }
        ensure!(
            matches!(self.search.order.sort, None | Some(Sort::Chance | Sort::None)),
            "racks come likeliest first; leave out --sort, or give --words"
        );
        self.search.threads.apply()?;
        let worn = self.worn(&self.search.dictionary.tiles()?)?;
        match &self.check {
            Some(rack) => self.check(&worn, rack),
            None if self.search.order.count => self.count(&worn),
            None => self.list(&worn),
        }
    }

    fn worn(&self, tiles: &TileSet) -> Result<WornTiles> {
        Ok(WornTiles::parse(tiles, &self.points.join(" "))?.seen(&self.seen.join(","))?)
    }

    fn check(&self, worn: &WornTiles, rack: &str) -> Result<Outcome> {
        let (mut out, verdict) = (output::styled(), worn.check(rack));
        match (&verdict, self.search.json) {
            (Ok(found), true) => json_line(
                &mut out,
                &json!({"rack": found.rack, "valid": true, "chance": found.chance}),
            )?,
            (Err(why), true) => json_line(
                &mut out,
                &json!({"rack": rack, "valid": false, "reason": why.to_string()}),
            )?,
            (Ok(found), false) => {
                let chance = chance_text(found.chance, output::is_terminal());
                writeln!(out, "{}\t{GOOD}valid{GOOD:#}\t{chance}", found.rack)?
            }
            (Err(why), false) => writeln!(out, "{}\t{BAD}invalid{BAD:#}\t{why}", one_line(rack))?,
        }
        out.flush()?;
        Ok(verdict.is_ok().into())
    }

    fn count(&self, worn: &WornTiles) -> Result<Outcome> {
        let limit = self.search.order.limit.map(|limit| limit as u128);
        let count = worn.rack_count().into_iter().chain(limit).min();
        let count = count.context("there are over 10^38 racks, too many to count")?;
        writeln!(std::io::stdout(), "{count}")?;
        Ok((count > 0).into())
    }

    fn list(&self, worn: &WornTiles) -> Result<Outcome> {
        let wanted = self.search.order.limit.unwrap_or(if self.all { usize::MAX } else { 1 });
        let (mut out, for_people) = (output::plain(), output::is_terminal());
        for found in worn.racks().take(wanted.min(MOST_RACKS)) {
            match self.search.json {
                true => json_line(&mut out, &found)?,
                false => {
                    writeln!(out, "{}\t{}", found.rack, chance_text(found.chance, for_people))?
                }
            }
        }
        out.flush()?;
        let count = worn.rack_count().unwrap_or(u128::MAX);
        if wanted > MOST_RACKS && count > MOST_RACKS as u128 {
            bail!(
                "only the likeliest {MOST_RACKS} racks are listed; narrow them with --seen, or use --count"
            );
        }
        if for_people && !self.search.json && count > wanted as u128 {
            notice(format_args!("Of {count} racks; --all lists them, and --words what they spell"));
        }
        Ok((wanted > 0).into())
    }
}

fn chance_text(chance: f64, for_people: bool) -> String {
    if for_people { percent(chance) } else { chance.to_string() }
}
