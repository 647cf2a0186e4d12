//! What passes between the reader of a format and whatever takes its words.

use super::error::ListError;
use super::report::Reason;

/// One line, row or token of a list, cut into its parts. An absent part is empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Item<'a> {
    /// Its line, counted from 1.
    pub number: usize,
    /// All of it, for the report.
    pub line: &'a str,
    pub word: &'a str,
    pub count: &'a str,
    pub definition: &'a str,
    /// The list hints that it is offensive.
    pub offensive: bool,
}

impl<'a> Item<'a> {
    pub fn whole(number: usize, line: &'a str) -> Self {
        Self { number, line, word: line, ..Self::default() }
    }
}

/// Takes the items of a list, in order.
pub(super) trait Sink {
    fn take(&mut self, item: &Item);

    /// Notes an item that holds no word.
    fn leave_out(&mut self, _item: &Item, _reason: Reason) {}

    /// Notes a column or key that holds something, and is not read.
    fn ignore(&mut self, _name: &str) {}
}

/// Reads one format. It has been told where everything is, and guesses nothing.
pub(super) trait Reader: Sync {
    /// How many parts the list has. They can be read on separate threads.
    fn parts(&self) -> usize {
        1
    }

    fn read(&self, part: usize, sink: &mut dyn Sink) -> Result<(), ListError>;
}
