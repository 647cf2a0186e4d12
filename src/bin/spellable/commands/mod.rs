//! The commands, one a file.

mod check;
mod manual;
mod pattern;
mod rack;

use anyhow::Result;

use crate::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    Rack(rack::Args),
    Match(pattern::Args),
    Check(check::Args),
    Generate(manual::Args),
}

impl Command {
    pub fn run(self) -> Result<Outcome> {
        match self {
            Self::Rack(args) => args.run(),
            Self::Match(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Generate(args) => args.run(),
        }
    }
}
