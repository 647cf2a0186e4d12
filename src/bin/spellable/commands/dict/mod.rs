//! `spellable dict`: the commands that build and inspect dictionaries.

mod build;
mod inspect;
mod manifest;
mod stamp;

use anyhow::Result;

use crate::Outcome;

#[derive(clap::Args)]
#[command(before_help = "Example: spellable dict build words.txt -o words.index")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Build(Box<build::Args>),
    Info(inspect::Info),
    Verify(inspect::Verify),
    List(Box<inspect::List>),
    Diff(Box<inspect::Compare>),
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        match self.command {
            Command::Build(args) => return args.run(),
            Command::Info(args) => args.run()?,
            Command::Verify(args) => args.run()?,
            Command::List(args) => args.run()?,
            Command::Diff(args) => args.run()?,
        }
        Ok(Outcome::Found)
    }
}
