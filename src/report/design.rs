//! The JSON record of a design.

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::Message;
use crate::design::{Design, DesignProgress, Offence, PaintedBlock};

#[derive(Serialize)]
struct Record<'d> {
    blocks: Vec<&'d str>,
    #[serde(flatten)]
    progress: DesignProgress,
    painting: &'d [PaintedBlock],
    cards: Cards<'d>,
    left_out: &'d [String],
    reasons: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offensive: Option<&'d Offence>,
}

/// One object: `blocks`, the fields of [`DesignProgress`], `painting`, a [`Message`] for each
/// target spelled in `cards`, the other targets in `left_out` with their `reasons`, and any
/// [`Offence`] in `offensive`.
impl Serialize for Design {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = Record {
            blocks: self.painted().iter().map(|block| &*block.text).collect_vec(),
            progress: self.progress(),
            painting: self.painted(),
            cards: Cards(self),
            left_out: self.left_out(),
            reasons: (0..).map_while(|place| self.why_left_out(place)).collect(),
            offensive: self.offence(),
        };
        record.serialize(serializer)
    }
}

/// Lays out one target at a time, since there can be very many.
struct Cards<'d>(&'d Design);

impl Serialize for Cards<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let message = |(text, layout): (&str, _)| Message { text: text.into(), layout: Ok(layout) };
        serializer.collect_seq(self.0.cards().map(message))
    }
}
