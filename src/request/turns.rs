//! The options about turned faces, which blocks and designs share.

use super::message::Result;
use super::options::Present;
use super::value::File;
use crate::search::blocks::{Lettering, Turns};

options! {
    /// How blocks may be turned.
    pub struct TurnOptions under "Turned faces" {
        /// Also use what a face reads as upside down: W and M, V and A, P and d, 6 and 9
        pub turn: bool,
        /// As `turn`, and also on its side: N and Z, C and U, H and I
        pub quarter_turns: bool,
        /// As `turn`, with your own table: one pair a line, such as 'W M' or 'N Z 90'
        pub turn_table: Option<File> = "FILE",
        /// How the blocks are painted, however they are typed [default: capitals]
        pub lettering: Option<Lettering> = "CASE",
    }
}

impl TurnOptions {
    pub(super) fn turns(&self) -> Result<Option<Turns>> {
        Present::of(self).excludes("turn_table", &["quarter_turns"])?;
        let lettering = self.lettering.unwrap_or_default();
        Ok(match &self.turn_table {
            Some(table) => Some(table.parse("turn_table", |text| Turns::parse(text, lettering))?),
            None if self.quarter_turns => Some(Turns::half_and_quarter(lettering)),
            None => self.turn.then(|| Turns::half(lettering)),
        })
    }

    /// The case to draw faces in, if it was given or turning implies it.
    pub(super) fn lettering(&self) -> Option<Lettering> {
        let is_turning = self.turn || self.quarter_turns || self.turn_table.is_some();
        self.lettering.or(is_turning.then(Lettering::default))
    }
}
