//! `spellable rack`

use anyhow::{Result, ensure};
use spellable::search::Pattern;
use spellable::{Query, Rack};

use crate::words::{SearchArgs, note_hidden};
use crate::{Outcome, batch};

#[derive(clap::Args)]
#[command(before_help = "Example: spellable rack 'AEINRS?' --exact")]
pub struct Args {
    /// The tiles. ?, _ and . are blanks, and [EF] is an E or an F. - reads one rack a line
    #[arg(id = "rack", value_name = "TILES")]
    rack: String,
    /// Play through tiles on the board: G anywhere in the word, or a pattern such as '??G*'
    #[arg(long, value_name = "PATTERN")]
    through: Option<String>,
    /// On a terminal, list every result, not only one screen of them
    #[arg(long, help_heading = "Output")]
    all: bool,
    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let args = &self.search;
        let search = args.search(Query::default())?;
        let tiles = search.dictionary().tiles();
        let board = self.through.as_deref().map(|text| Pattern::parse(text, tiles)).transpose()?;
        let read = |text: &str| match &board {
            Some(board) => Rack::parse(text, tiles)?.through(board),
            None => Rack::parse(text, tiles),
        };
        if self.rack != "-" {
            return args.print(&search, &read(&self.rack)?, !self.all);
        }
        args.check::<Rack>()?;
        ensure!(
            args.json || args.show.is_empty(),
            "a batch prints no columns; add --json to get fields"
        );
        let answer = |line: &str, out: &mut Vec<u8>| args.answer(&search, &read(line)?, line, out);
        let totals = batch::run(args.threads.count(), args.json, answer)?;
        note_hidden(totals.hidden);
        Ok(if totals.bad > 0 { Outcome::Failed } else { (totals.found > 0).into() })
    }
}
