//! The `spellable` program: arguments and printing over the library.
//!
//! The Python package compiles this file in as a module, which is why its items are public.

#![allow(missing_docs, reason = "a program has no API")]

pub mod arguments;
pub mod batch;
pub mod commands;
pub mod input;
pub mod interrupt;
pub mod options;
pub mod outcome;
pub mod output;
pub mod picture;
pub mod plan;
pub mod progress;
pub mod screen;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

pub use self::outcome::Outcome;

/// What can these pieces spell? Words from letter blocks, dice and racks of tiles.
///
/// Examples:
///   spellable blocks NHLWM OI EPVSdA LEH --loose
///   spellable rack 'AEINRS?' --exact
///   spellable match 'c?t*'
#[derive(Parser)]
#[command(name = "spellable", version, verbatim_doc_comment, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    run(std::env::args_os()).into()
}

/// Runs the program, and gives its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let outcome = Cli::parse_from(arguments).command.run().inspect_err(output::report);
    outcome.unwrap_or(Outcome::Failed) as u8
}
