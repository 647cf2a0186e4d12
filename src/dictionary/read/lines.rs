//! How is a list without columns read, a line at a time?

use super::super::threads;
use super::layout::{Line, count};
use super::tally::{Item, Tally};
use super::text::{has_content, trim};
use super::title::title_end;
use super::{Format, ListError, ListProblem, MAX_LINE_SIZE, Reason};

/// How much text a thread takes at a time.
const CHUNK_SIZE: usize = 256 << 10;

pub(super) struct Lines {
    pub format: Format,
    /// The number of the title's last line, or 0.
    title_end: usize,
}

impl Lines {
    pub fn new(sample: &[Line], format: Format) -> Self {
        Self { format, title_end: title_end(sample, format) }
    }

    pub fn read(&self, text: &str, tally: &mut Tally) -> Result<(), ListError> {
        let read_chunk = |(first_line, chunk): (usize, &str)| {
            let (mut part, has_tabs) = (tally.fresh(), chunk.contains('\t'));
            for (number, line) in (first_line..).zip(chunk.split('\n').map(trim)) {
                if line.len() > MAX_LINE_SIZE && self.format != Format::Tokens {
                    return Err(ListProblem::LongLine.at(number));
                } else if has_content(line) {
                    self.read_line(Item::whole(number, line), has_tabs, &mut part);
                }
            }
            Ok(part)
        };
        for part in threads::map(chunks(text), read_chunk) {
            tally.append(part?);
        }
        Ok(())
    }

    #[inline]
    fn read_line(&self, whole: Item, may_have_tab: bool, tally: &mut Tally) {
        let Item { number, line, .. } = whole;
        if number <= self.title_end {
            return tally.leave_out(&whole, Reason::Title);
        }
        let split = |is_gap: fn(char) -> bool| {
            line.split_once(is_gap).map_or((line, ""), |(start, rest)| (trim(start), trim(rest)))
        };
        match self.format {
            Format::Tokens => {
                let tokens = line.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
                for word in tokens.filter(|token| !token.is_empty()) {
                    tally.take(Item { line: word, word, ..whole });
                }
            }
            Format::Counts => match split(char::is_whitespace) {
                (count, word) if count.starts_with(|c: char| c.is_ascii_digit()) => {
                    tally.take(Item { word, count, ..whole });
                }
                (word, count) => tally.take(Item { word, count, ..whole }),
            },
            Format::Definitions => {
                let (word, definition) = split(char::is_whitespace);
                tally.take(Item { word, definition, ..whole });
            }
            _ if may_have_tab => {
                let (word, definition) = split(|c| c == '\t');
                tally.take(Item { word, definition, ..whole });
            }
            _ => tally.take(whole),
        }
    }
}

/// Runs of whole lines, each with the number of its first.
fn chunks(mut text: &str) -> Vec<(usize, &str)> {
    let (mut chunks, mut first_line) = (Vec::new(), 1);
    while !text.is_empty() {
        let line_end = text.as_bytes().iter().skip(CHUNK_SIZE).position(|&byte| byte == b'\n');
        let (chunk, rest) = text.split_at(line_end.map_or(text.len(), |end| CHUNK_SIZE + end + 1));
        chunks.push((first_line, chunk));
        first_line += count(chunk, b'\n');
        text = rest;
    }
    chunks
}
