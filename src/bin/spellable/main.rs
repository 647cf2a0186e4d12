//! The `spellable` program: arguments and printing over the library.

mod batch;
mod commands;
mod messages;
mod options;
mod output;
mod phrases;
mod plan;
mod screen;
mod turns;
mod words;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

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

/// How a command ended. The numbers are its exit status, as with grep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Found = 0,
    NotFound = 1,
    /// The errors have been reported.
    Failed = 2,
}

impl From<bool> for Outcome {
    fn from(found: bool) -> Self {
        if found { Self::Found } else { Self::NotFound }
    }
}

fn main() -> ExitCode {
    ExitCode::from(Cli::parse().command.run().unwrap_or_else(|error| report(&error)) as u8)
}

/// Says what went wrong, unless the reader has just stopped reading.
fn report(error: &anyhow::Error) -> Outcome {
    let kind = match error.downcast_ref::<serde_json::Error>() {
        Some(error) => error.io_error_kind(),
        None => error.downcast_ref().map(std::io::Error::kind),
    };
    if kind == Some(ErrorKind::BrokenPipe) {
        return Outcome::Found;
    }
    let _ = writeln!(std::io::stderr(), "spellable: {}", output::with_flags(&format!("{error:#}")));
    Outcome::Failed
}
