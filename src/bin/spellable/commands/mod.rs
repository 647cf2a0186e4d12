//! The commands, one a file.

mod blocks;
mod anagram;
mod check;
mod design;
mod dict;
mod manual;
mod pattern;
mod rack;
mod score;
mod sequence;
mod worn;

use anyhow::Result;

use crate::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    Blocks(blocks::Args),
    Rack(rack::Args),
    Anagram(anagram::Args),
    Match(pattern::Args),
    Check(check::Args),
    Worn(worn::Args),
    Score(score::Args),
    Sequence(sequence::Args),
    Design(design::Args),
    Dict(dict::Args),
    Generate(manual::Args),
}

impl Command {
    pub fn run(self) -> Result<Outcome> {
        match self {
            Self::Blocks(args) => args.run(),
            Self::Rack(args) => args.run(),
            Self::Anagram(args) => args.run(),
            Self::Match(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Worn(args) => args.run(),
            Self::Score(args) => args.run(),
            Self::Sequence(args) => args.run(),
            Self::Design(args) => args.run(),
            Self::Dict(args) => args.run(),
            Self::Generate(args) => args.run(),
        }
    }
}
