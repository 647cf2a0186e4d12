//! The options about turned faces, which `blocks` and `design` share.

use std::path::PathBuf;

use anyhow::Result;
use spellable::{Lettering, Turns};

use crate::options::parse_file;

#[derive(clap::Args)]
#[command(next_help_heading = "Turned faces")]
pub struct TurnArgs {
    /// Also use what a face reads as upside down: W and M, V and A, P and d, 6 and 9
    #[arg(long)]
    turn: bool,
    /// As --turn, and also on its side: N and Z, C and U, H and I
    #[arg(long)]
    quarter_turns: bool,
    /// As --turn, with your own table: one pair a line, such as 'W M' or 'N Z 90'
    #[arg(long, value_name = "FILE", conflicts_with = "quarter_turns")]
    turn_table: Option<PathBuf>,
    /// How the blocks are painted, however they are typed [default: capitals]
    #[arg(long, hide_possible_values = true, value_name = "capitals|lower")]
    lettering: Option<Lettering>,
}

impl TurnArgs {
    pub fn turns(&self) -> Result<Option<Turns>> {
        let lettering = self.lettering.unwrap_or_default();
        Ok(match &self.turn_table {
            Some(path) => Some(parse_file(path, |text| Turns::parse(text, lettering))?),
            None if self.quarter_turns => Some(Turns::half_and_quarter(lettering)),
            None => self.turn.then(|| Turns::half(lettering)),
        })
    }

    /// The lettering, if it was given or turning implies it.
    pub fn lettering(&self) -> Option<Lettering> {
        let is_turning = self.turn || self.quarter_turns || self.turn_table.is_some();
        self.lettering.or(is_turning.then(Lettering::default))
    }

    /// These options, as they would be typed again.
    pub fn flags(&self) -> impl Iterator<Item = String> {
        let flags = [
            self.turn.then(|| "--turn".into()),
            self.quarter_turns.then(|| "--quarter-turns".into()),
            self.turn_table.as_ref().map(|path| format!("--turn-table={}", path.display())),
            (self.lettering == Some(Lettering::Lower)).then(|| "--lettering=lower".into()),
        ];
        flags.into_iter().flatten()
    }
}
