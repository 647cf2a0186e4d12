//! The reader of lists that have no columns, a line at a time.

use super::super::error::{ListError, ListProblem};
use super::super::item::{Item, Reader, Sink};
use super::super::text::{Excerpt, MAX_LINE_SIZE, has_content, trim};

/// What each line holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineForm {
    /// An entry, and perhaps a tab and its definition.
    Entry,
    /// Many words.
    Tokens,
    /// A word and its count, in either order.
    Count,
    /// A word, a space and its definition.
    Definition,
    /// Several things between spaces, of which the word has this place from 0.
    Place(usize),
}

pub(crate) struct Lines<'a> {
    form: LineForm,
    chunks: Vec<Excerpt<'a>>,
}

impl<'a> Lines<'a> {
    pub fn new(body: Excerpt<'a>, form: LineForm) -> Self {
        const CHUNK_SIZE: usize = 256 << 10;
        Self { form, chunks: body.chunks(CHUNK_SIZE) }
    }

    #[inline]
    fn read_line(&self, whole: Item, may_have_tab: bool, sink: &mut dyn Sink) {
        let line = whole.line;
        let split = |is_gap: fn(char) -> bool| {
            line.split_once(is_gap).map_or((line, ""), |(start, rest)| (trim(start), trim(rest)))
        };
        let item = match self.form {
            LineForm::Entry if !may_have_tab => whole,
            LineForm::Entry => {
                let (word, definition) = split(|c| c == '\t');
                Item { word, definition, ..whole }
            }
            LineForm::Definition => {
                let (word, definition) = split(char::is_whitespace);
                Item { word, definition, ..whole }
            }
            LineForm::Count => match split(char::is_whitespace) {
                (count, word) if starts_with_digit(count) => Item { word, count, ..whole },
                (word, count) => Item { word, count, ..whole },
            },
            LineForm::Place(place) => {
                Item { word: line.split_whitespace().nth(place).unwrap_or_default(), ..whole }
            }
            LineForm::Tokens => {
                let tokens = line.split(|c: char| c.is_whitespace() || ",;|\"".contains(c));
                let words = tokens.filter(|token| !token.is_empty());
                return words.for_each(|word| sink.take(&Item::whole(whole.number, word)));
            }
        };
        sink.take(&item);
    }
}

impl Reader for Lines<'_> {
    fn parts(&self) -> usize {
        self.chunks.len()
    }

    fn read(&self, part: usize, sink: &mut dyn Sink) -> Result<(), ListError> {
        let chunk = self.chunks[part];
        let has_tabs = chunk.text.contains('\t');
        for (number, line) in chunk.lines() {
            let line = trim(line);
            if line.len() > MAX_LINE_SIZE && self.form != LineForm::Tokens {
                return Err(ListProblem::LongLine.at(number));
            } else if has_content(line) {
                self.read_line(Item::whole(number, line), has_tabs, sink);
            }
        }
        Ok(())
    }
}

pub(crate) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}
