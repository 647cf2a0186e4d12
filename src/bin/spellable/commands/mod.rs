//! The commands, one a file.

mod anagram;
mod blocks;
mod check;
mod design;
mod dict;
mod generate;
mod pattern;
mod rack;
mod score;
mod sequence;
mod worn;

use anyhow::Result;

use crate::Outcome;

// Only the chosen command's options are built, which saves a third of a short run. A doc comment
// on an `Args` struct would then replace the summary here, so those have plain comments.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Words that letter blocks or dice can spell
    Blocks(blocks::Args),
    /// Words that a rack of tiles can spell
    Rack(rack::Args),
    /// Anagrams of several words, which use every letter of a text
    Anagram(anagram::Args),
    /// Words that fit a pattern
    Match(pattern::Args),
    /// Whether each is a word, with its hooks and definition
    Check(check::Args),
    /// What tiles that show only their points can be, and can spell
    Worn(worn::Args),
    /// The points of a word, or of a number's name
    Score(score::Args),
    /// A Scrabble sequence of the OEIS, as b-file lines: n, then its term
    Sequence(sequence::Args),
    /// Blocks that spell the given words or phrases
    Design(design::Args),
    /// Build, describe, check, print and compare dictionaries
    Dict(dict::Args),
    /// Shell completions and man pages
    Generate(generate::Args),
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
