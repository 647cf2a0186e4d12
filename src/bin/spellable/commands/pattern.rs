//! `spellable match`

use anyhow::Result;
use spellable::Query;
use spellable::search::Pattern;

use crate::Outcome;
use crate::words::SearchArgs;

#[derive(clap::Args)]
#[command(before_help = "Example: spellable match 'c?t*' --max 5")]
pub struct Args {
    /// ? or . is one tile, * any run of tiles, and [^AEIOU] one of a set. Filters alone will do
    #[arg(id = "shape", value_name = "PATTERN", default_value = "*")]
    pattern: String,
    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let search = self.search.search(Query::default())?;
        self.search.print(
            &search,
            &Pattern::parse(&self.pattern, search.dictionary().tiles())?,
            false,
        )
    }
}
