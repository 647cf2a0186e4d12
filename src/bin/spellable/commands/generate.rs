//! `spellable generate`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::CommandFactory;

use crate::{Cli, Outcome, output};

#[derive(clap::Args)]
#[command(before_help = "Example: spellable generate completions bash")]
pub struct Args {
    #[command(subcommand)]
    what: What,
}

#[derive(clap::Subcommand)]
enum What {
    /// Print a completion script
    #[command(before_help = "Example: spellable generate completions zsh > _spellable")]
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Write a man page for each command
    #[command(before_help = "Example: spellable generate man ~/.local/share/man/man1")]
    Man {
        /// Where to put them
        folder: PathBuf,
    },
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        match self.what {
            What::Completions { shell } => {
                // The generator panics if it cannot write, as on a closed pipe.
                let (mut script, mut out) = (Vec::new(), output::plain());
                clap_complete::generate(shell, &mut Cli::command(), "spellable", &mut script);
                out.write_all(&script)?;
                out.flush()?;
            }
            What::Man { folder } => std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
                .with_context(|| format!("cannot write man pages to {}", folder.display()))?,
        }
        Ok(Outcome::Found)
    }
}
