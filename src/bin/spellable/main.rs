//! The `spellable` program: arguments and printing over the library.

mod arguments;
mod batch;
mod commands;
mod input;
mod interrupt;
mod options;
mod outcome;
mod output;
mod picture;
mod plan;
mod progress;
mod screen;

use std::process::ExitCode;

use clap::Parser;

use self::outcome::Outcome;

/// What can these pieces spell? Words from letter blocks, dice and racks of tiles.
///
/// Examples:
///   spellable blocks NHLWM OI EPVSdA LEH --loose
///   spellable rack 'AEINRS?' --exact
///   spellable match 'c?t*'
#[derive(Parser)]
#[command(version, verbatim_doc_comment, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    let outcome = Cli::parse().command.run().inspect_err(output::report);
    ExitCode::from(outcome.unwrap_or(Outcome::Failed) as u8)
}
