//! Results that are texts on blocks: those asked for by name, and bare arrangements.

use std::sync::Arc;

use itertools::Itertools;

use super::drawing::Drawing;
use super::message::Result;
use super::record::{Row, write_json, write_text};
use crate::report::{Message, one_line};
use crate::search::blocks::{Arrangement, Blocks, BlocksError, Lettering, Respeller};
use crate::tiles::Tile;

/// The remedy for a text that needs no more faces.
const TURN: &str = "a block upside down";

/// Blocks, with what else it takes to lay them out.
pub(super) struct BlockSet {
    pub blocks: Blocks,
    pub exact: bool,
    pub lettering: Option<Lettering>,
    /// For texts that may be respelled.
    pub respeller: Option<Respeller>,
}

impl BlockSet {
    /// A message that is not spelled, respelled if that is allowed and helps.
    pub fn respelled<'b>(&'b self, message: Message<'b>) -> Result<Message<'b>, BlocksError> {
        match &self.respeller {
            Some(respeller) => message.or_respelled(respeller, self.exact),
            None => Ok(message),
        }
    }

    pub fn message(&self, text: &str) -> Result<Message<'_>, BlocksError> {
        self.respelled(Message::new(&self.blocks, text, self.exact)?)
    }

    /// The blocks as they show a text, if they can.
    pub fn drawing(&self, text: &str) -> Result<Option<Drawing<'_>>> {
        let layout = self.message(text)?.layout.ok();
        Ok(layout.map(|layout| Drawing::Blocks(layout, self.lettering)))
    }
}

/// See [`Cursor::pieces`](super::Cursor::pieces).
pub(super) fn pieces(blocks: &Blocks) -> Vec<Vec<String>> {
    blocks.faces().map(Vec::from).collect()
}

/// A text, with its layout or the reason that it has none.
pub(super) struct TextRow {
    set: Arc<BlockSet>,
    text: String,
    is_spelled: bool,
    /// Whether it is not spelled, but would be if the blocks could be turned.
    pub needs_turning: bool,
}

impl TextRow {
    pub fn new(set: &Arc<BlockSet>, message: Message) -> Self {
        let is_spelled = message.layout.is_ok();
        let needs_turning = message.layout.is_err_and(|shortfall| shortfall.turning_is_enough);
        Self { set: set.clone(), is_spelled, needs_turning, text: message.text }
    }
}

impl Row for TextRow {
    fn write_json(&self, out: &mut Vec<u8>) -> Result<()> {
        write_json(&self.set.message(&self.text)?, out)
    }

    fn write_line(&self, out: &mut Vec<u8>) -> Result<()> {
        let text = one_line(&self.text);
        match self.set.message(&self.text)?.layout {
            Ok(layout) => {
                let left_over = layout.left_over().map(|block| block + 1).format(" ");
                write_text(format_args!("{text}\tyes\t{layout}\t{left_over}"), out)
            }
            Err(shortfall) => {
                // Nobody should paint a face that they already have upside down.
                let missing = match shortfall.turning_is_enough {
                    true => TURN.into(),
                    false => shortfall.missing.iter().join(", "),
                };
                write_text(format_args!("{text}\tno\t{}\t{missing}", shortfall.reason), out)
            }
        }
    }

    fn verdict(&self) -> Option<bool> {
        Some(self.is_spelled)
    }

    fn drawing(&self) -> Result<Option<Drawing<'_>>> {
        self.set.drawing(&self.text)
    }
}

/// Some blocks in a row, whether or not they show a word.
pub(super) struct ArrangementRow {
    pub set: Arc<BlockSet>,
    pub codes: Vec<Tile>,
}

impl ArrangementRow {
    fn arrangement(&self) -> Arrangement<'_> {
        self.set.blocks.arrangement(self.codes.clone(), self.set.exact)
    }
}

impl Row for ArrangementRow {
    fn write_json(&self, out: &mut Vec<u8>) -> Result<()> {
        write_json(&self.arrangement(), out)
    }

    fn write_line(&self, out: &mut Vec<u8>) -> Result<()> {
        self.set.blocks.print(&self.codes, self.set.exact, out);
        Ok(())
    }

    fn drawing(&self) -> Result<Option<Drawing<'_>>> {
        Ok(self.arrangement().layout().map(|layout| Drawing::Blocks(layout, self.set.lettering)))
    }
}
