//! What is said about a design to another program?

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::Message;
use crate::design::{Design, DesignProgress, PaintedBlock};

#[derive(Serialize)]
struct Record<'d> {
    blocks: Vec<&'d str>,
    #[serde(flatten)]
    progress: DesignProgress,
    painting: &'d [PaintedBlock],
    cards: Cards<'d>,
    left_out: &'d [String],
}

/// One object: `blocks`, the fields of [`DesignProgress`], `painting`, a [`Message`] for each
/// target spelled in `cards`, and the other targets in `left_out`.
impl Serialize for Design {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = Record {
            blocks: self.painted().iter().map(|block| &*block.text).collect_vec(),
            progress: self.progress(),
            painting: self.painted(),
            cards: Cards(self),
            left_out: self.left_out(),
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
