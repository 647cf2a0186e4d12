//! Keeping a list's items as entries, and counting those that are left out.

use hashbrown::HashSet;

use super::error::{ListError, ListProblem};
use super::item::{Item, Reader, Sink};
use super::numbers::{Numbers, is_absent};
use super::report::{Dropped, DroppedLine, EXAMPLES, ListReport, MOST_IGNORED, Reason};
use crate::dictionary::build::entries::{Entries, Entry, Unfit, bit};
use crate::dictionary::index::shelf::{Attributes, Mark};
use crate::dictionary::{MAX_WORDS, excerpt, threads};
use crate::tiles::TileSet;

/// How many parts are read side by side before they are appended, which bounds the spare memory.
const BATCH_SIZE: usize = 32;
/// How many words with foreign letters are kept, to find the tile set that fits them.
const FOREIGN_SAMPLE: usize = 100;

/// How items become entries.
#[derive(Clone, Copy, Default)]
pub(super) struct Policy {
    /// An entry may have spaces and punctuation.
    pub phrases: bool,
    /// A word is kept even if its number cannot be read.
    pub words_are_certain: bool,
    pub ignores_numbers: bool,
    /// The decimal mark, if it is known.
    pub point: Option<char>,
    /// The report is to hold every dropped line, not just examples.
    pub every_dropped_line: bool,
}

pub(super) struct Collector {
    pub entries: Entries,
    pub numbers: Numbers,
    pub kept: usize,
    pub folded: usize,
    /// The words that were dropped for a letter that is no tile, and some of them.
    pub foreign: usize,
    pub foreign_sample: Vec<String>,
    pub dropped: [Dropped; Reason::ALL.len()],
    ignored: Vec<String>,
    policy: Policy,
}

impl Collector {
    pub fn new(tiles: &TileSet, policy: Policy) -> Self {
        Self {
            entries: Entries::new(tiles),
            numbers: Numbers::with_point(policy.point),
            kept: 0,
            folded: 0,
            foreign: 0,
            foreign_sample: Vec::new(),
            dropped: Reason::ALL.map(|reason| Dropped { reason, count: 0, lines: Vec::new() }),
            ignored: Vec::new(),
            policy,
        }
    }

    /// Reads a list on all threads, and tells `progress` how many words it has so far.
    pub fn read(&mut self, reader: &dyn Reader, progress: &dyn Fn(usize)) -> Result<(), ListError> {
        let (tiles, policy) = (self.entries.set.clone(), self.policy);
        let read_part = |part| {
            let mut collector = Self::new(&tiles, policy);
            reader.read(part, &mut collector).map(|()| collector)
        };
        for first in (0..reader.parts()).step_by(BATCH_SIZE) {
            let batch = (first..reader.parts()).take(BATCH_SIZE).collect();
            for part in threads::map(batch, read_part) {
                self.append(part?);
            }
            if self.kept > MAX_WORDS {
                return Err(ListProblem::TooManyWords.into());
            }
            progress(self.kept);
        }
        Ok(())
    }

    fn append(&mut self, later: Self) {
        self.entries.append(later.entries);
        self.numbers.append(later.numbers);
        self.kept += later.kept;
        self.folded += later.folded;
        self.foreign += later.foreign;
        // A few from each part, since a sorted list starts with words that are all alike.
        let wanted = if self.foreign_sample.is_empty() { FOREIGN_SAMPLE } else { EXAMPLES };
        self.foreign_sample.extend(later.foreign_sample.into_iter().take(wanted));
        later.ignored.iter().for_each(|name| self.ignore(name));
        for (dropped, later) in self.dropped.iter_mut().zip(later.dropped) {
            dropped.count += later.count;
            dropped.lines.extend(later.lines);
            if !self.policy.every_dropped_line {
                dropped.lines.truncate(EXAMPLES);
            }
        }
    }

    /// Adds the word, and says whether it had to be folded.
    #[inline]
    fn add(&mut self, word: &str, attributes: &Attributes) -> Result<bool, Unfit> {
        if self.policy.phrases {
            return self.entries.add_phrase(word, attributes);
        }
        let folded = self.entries.add(word, attributes)?;
        // A tile may be typed with a hyphen, as Catalan L·L is, but in a list it joins two words.
        if folded && word.contains('-') {
            self.entries.entries.pop();
            return Err(Unfit::NotATile('-'));
        }
        Ok(folded)
    }

    fn leave_out_unfit(&mut self, item: &Item, unfit: Unfit) {
        let is_word = !self.policy.phrases;
        let reason = match unfit {
            Unfit::Empty => Reason::Malformed,
            Unfit::TooLong => Reason::TooLong,
            Unfit::NotATile(_) if is_word && item.word.contains(char::is_whitespace) => {
                Reason::Spaces
            }
            Unfit::NotATile(_) if is_word && is_possessive(item.word) => Reason::Possessive,
            Unfit::NotATile(c) => {
                self.foreign += usize::from(c.is_alphabetic());
                if c.is_alphabetic() && self.foreign_sample.len() < FOREIGN_SAMPLE {
                    self.foreign_sample.push(item.word.into());
                }
                Reason::Unplayable
            }
        };
        self.leave_out(item, reason);
    }

    /// A spelling checker also avoids suggesting names and rare spellings. So its hint that a word
    /// is offensive stands only if the word is no name, and has no entry without the hint.
    pub fn settle_hints(&mut self) {
        let (all, hint) = (&self.entries, bit(Mark::Offensive));
        let is_hinted = |entry: &&Entry| entry.marks & (hint | bit(Mark::Name)) == hint;
        let hinted = all.entries.iter().filter(is_hinted);
        let mut offensive: HashSet<_> = hinted.map(|entry| all.word(entry).to_vec()).collect();
        for entry in all.entries.iter().filter(|entry| entry.marks & (hint | bit(Mark::Name)) == 0)
        {
            if !offensive.is_empty() {
                offensive.remove(all.word(entry));
            }
        }
        for place in 0..self.entries.len() {
            let entry = self.entries.entries[place];
            if entry.marks & hint != 0 && !offensive.contains(self.entries.word(&entry)) {
                self.entries.entries[place].marks &= !hint;
            }
        }
    }

    /// The entries, and `report` with its figures filled in.
    pub fn finish(self, report: ListReport) -> (Entries, ListReport) {
        let Self { kept, folded, ignored, .. } = self;
        let reasons: Vec<_> = self.dropped.into_iter().filter(|it| it.count > 0).collect();
        let dropped = reasons.iter().map(|reason| reason.count).sum();
        let read = kept + dropped;
        (self.entries, ListReport { read, kept, folded, dropped, reasons, ignored, ..report })
    }
}

impl Sink for Collector {
    fn take(&mut self, item: &Item) {
        let marks = if item.offensive { bit(Mark::Offensive) } else { 0 };
        let mut attributes =
            Attributes { marks, definition: item.definition, ..Attributes::default() };
        if !is_absent(item.count) && !self.policy.ignores_numbers {
            attributes.count = self.numbers.read(item.count, item.number);
            if attributes.count.is_none() && !self.policy.words_are_certain {
                return self.leave_out(item, Reason::Malformed);
            }
        }
        match self.add(item.word, &attributes) {
            Ok(folded) => {
                (self.kept, self.folded) = (self.kept + 1, self.folded + usize::from(folded))
            }
            Err(unfit) => self.leave_out_unfit(item, unfit),
        }
    }

    fn leave_out(&mut self, item: &Item, reason: Reason) {
        let dropped = &mut self.dropped[reason as usize];
        dropped.count += 1;
        if dropped.lines.len() < EXAMPLES || self.policy.every_dropped_line {
            dropped.lines.push(DroppedLine { line: item.number, text: item.line.into() });
        }
    }

    fn ignore(&mut self, name: &str) {
        let name = excerpt(name);
        if self.ignored.len() < MOST_IGNORED && !self.ignored.contains(&name) {
            self.ignored.push(name);
        }
    }
}

fn is_possessive(word: &str) -> bool {
    word.strip_suffix(['s', 'S']).is_some_and(|stem| stem.ends_with(['\'', '’']))
}
