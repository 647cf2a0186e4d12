//! Which of a list's items are kept, and does the list as a whole fit its tiles?

use super::super::build::entries::{Entries, Unfit, bit};
use super::super::excerpt;
use super::super::index::shelf::{Attributes, Mark};
use super::counts::{self, Numbers};
use super::title::case_of;
use super::{Dropped, DroppedLine, Format, ListError, ListProblem, ListReport, Purpose, Reason};
use crate::tiles::TileSet;

/// How many dropped lines are kept for each reason, unless all are wanted.
pub(super) const EXAMPLES: usize = 3;
/// How many words with foreign letters are kept, to find the tile set that fits them.
const FOREIGN_SAMPLE: usize = 100;
/// The most ignored columns that a report names.
pub(super) const MOST_NAMED: usize = 20;

/// One line, row or token of a list, cut into its parts. An absent part is empty.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub number: usize,
    /// All of it, for the report.
    pub line: &'a str,
    pub word: &'a str,
    pub count: &'a str,
    pub definition: &'a str,
}

impl<'a> Item<'a> {
    pub fn whole(number: usize, line: &'a str) -> Self {
        Self { number, line, word: line, count: "", definition: "" }
    }
}

/// What has been read of a list so far.
pub(super) struct Tally {
    pub entries: Entries,
    pub numbers: Numbers,
    pub has_scores: bool,
    pub kept: usize,
    folded: usize,
    /// The words that were folded or dropped for a letter that is no tile.
    foreign: usize,
    foreign_sample: Vec<String>,
    ignored: Vec<String>,
    dropped: [Dropped; Reason::ALL.len()],
    format: Option<Format>,
    purpose: Purpose,
}

impl Tally {
    pub fn new(
        tiles: &TileSet,
        format: Option<Format>,
        purpose: Purpose,
        point: Option<char>,
    ) -> Self {
        Self {
            entries: Entries::new(tiles),
            numbers: Numbers::with_point(point),
            has_scores: false,
            kept: 0,
            folded: 0,
            foreign: 0,
            foreign_sample: Vec::new(),
            ignored: Vec::new(),
            dropped: Reason::ALL.map(|reason| Dropped { reason, count: 0, lines: Vec::new() }),
            format,
            purpose,
        }
    }

    /// An empty tally for another part of the same list.
    pub fn fresh(&self) -> Self {
        Self::new(&self.entries.set, self.format, self.purpose, self.numbers.point)
    }

    /// Takes in the next part of the list.
    pub fn append(&mut self, later: Self) {
        self.entries.append(later.entries);
        self.numbers.append(later.numbers);
        self.kept += later.kept;
        self.folded += later.folded;
        self.foreign += later.foreign;
        // A few from each part, since a sorted list starts with words that are all alike.
        let wanted = if self.foreign_sample.is_empty() { FOREIGN_SAMPLE } else { EXAMPLES };
        self.foreign_sample.extend(later.foreign_sample.into_iter().take(wanted));
        for (dropped, later) in self.dropped.iter_mut().zip(later.dropped) {
            dropped.count += later.count;
            dropped.lines.extend(later.lines);
            if !self.purpose.every_dropped_line {
                dropped.lines.truncate(EXAMPLES);
            }
        }
    }

    /// Keeps an item, or drops it for a reason.
    #[inline]
    pub fn take(&mut self, item: Item) {
        let mut attributes = Attributes { definition: item.definition, ..Attributes::default() };
        if !counts::is_absent(item.count) {
            attributes.count = self.numbers.read(item.count, item.number);
            if attributes.count.is_none() {
                return self.leave_out(&item, Reason::Malformed);
            }
        }
        let added = match self.format {
            Some(Format::Phrases) => self.entries.add_phrase(item.word, &attributes),
            _ => self.entries.add(item.word, &attributes),
        };
        match added {
            Ok(false) => self.kept += 1,
            Ok(true) => {
                self.kept += 1;
                self.folded += 1;
                self.note_foreign(item.word);
            }
            Err(unfit) => self.leave_out_unfit(&item, unfit),
        }
    }

    fn leave_out_unfit(&mut self, item: &Item, unfit: Unfit) {
        let has_spaces =
            item.word.contains(char::is_whitespace) && self.format != Some(Format::Phrases);
        let reason = match unfit {
            Unfit::Empty => Reason::Malformed,
            Unfit::TooLong => Reason::TooLong,
            Unfit::NotATile(_) if has_spaces => Reason::Spaces,
            Unfit::NotATile(_) if is_possessive(item.word) => Reason::Possessive,
            Unfit::NotATile(c) => {
                if c.is_alphabetic() {
                    self.note_foreign(item.word);
                }
                Reason::Unplayable
            }
        };
        self.leave_out(item, reason);
    }

    pub fn leave_out(&mut self, item: &Item, reason: Reason) {
        let dropped = &mut self.dropped[reason as usize];
        dropped.count += 1;
        if dropped.lines.len() < EXAMPLES || self.purpose.every_dropped_line {
            dropped.lines.push(DroppedLine { line: item.number, text: item.line.into() });
        }
    }

    /// Notes a column or key that holds something, and is not read.
    pub fn ignore(&mut self, name: &str) {
        let name = excerpt(name);
        if self.ignored.len() < MOST_NAMED && !self.ignored.contains(&name) {
            self.ignored.push(name);
        }
    }

    /// Whether a table's last row is a spreadsheet's total: the only word with capitals that is
    /// written so, or one whose number is the sum of the others.
    pub fn is_total(&mut self, last: &Item) -> bool {
        let names = ["total", "totals", "sum", "grand total"];
        if self.kept < 2 || !names.iter().any(|name| name.eq_ignore_ascii_case(last.word)) {
            return false;
        }
        let (all, sum) = (&self.entries, self.numbers.read(last.count, last.number));
        let mark = match case_of(last.word) {
            (true, true) => Mark::Capitalised,
            (true, false) => Mark::UpperCase,
            _ => Mark::LowerCase,
        };
        let counts = all.entries.iter().filter_map(|entry| all.note(entry)?.count);
        last.word.contains(char::is_uppercase)
            && all.entries.iter().all(|entry| entry.marks & bit(mark) == 0)
            || !self.has_scores && sum == Some(counts.sum())
    }

    fn note_foreign(&mut self, word: &str) {
        self.foreign += 1;
        if self.foreign_sample.len() < FOREIGN_SAMPLE {
            self.foreign_sample.push(word.into());
        }
    }

    /// The list's entries and its report, unless it mostly does not fit.
    pub fn finish(
        mut self,
        name: &str,
        format: Format,
        tiles_were_given: bool,
    ) -> Result<(Entries, ListReport), ListError> {
        self.check_fit(tiles_were_given)?;
        if format != Format::Listing {
            if !self.purpose.overlay {
                self.entries.mark_names();
            }
            counts::rate(&mut self.entries, self.has_scores);
        }
        // Too few foreign words to refuse the list, but too many for English loanwords.
        let may_be_foreign = !tiles_were_given && self.foreign * 10 > self.kept;
        let better_tiles = may_be_foreign.then(|| self.better_tiles()).flatten();
        let foreign_word =
            self.foreign_sample.first().filter(|_| may_be_foreign && self.foreign > 1);
        let foreign_word = foreign_word.map(|word| excerpt(word));
        let reasons: Vec<_> = self.dropped.into_iter().filter(|it| it.count > 0).collect();
        let dropped = reasons.iter().map(|reason| reason.count).sum();
        let report = ListReport {
            name: name.into(),
            format: Some(format),
            read: self.kept + dropped,
            kept: self.kept,
            folded: self.folded,
            dropped,
            reasons,
            ignored: self.ignored,
            better_tiles,
            foreign_word,
        };
        Ok((self.entries, report))
    }

    fn check_fit(&self, tiles_were_given: bool) -> Result<(), ListError> {
        let faults = [Reason::Spaces, Reason::Unplayable, Reason::TooLong, Reason::Malformed];
        let faults = faults.map(|reason| &self.dropped[reason as usize]);
        let unfit: usize = faults.iter().map(|fault| fault.count).sum();
        let is_most = |part: usize| part * 2 > self.kept + unfit;

        if is_most(unfit)
            && let Some(worst) = faults.iter().rev().max_by_key(|fault| fault.count)
        {
            let (line, example) = (worst.lines[0].line, excerpt(&worst.lines[0].text));
            let (set, better) = (self.entries.set.name().into(), self.better_tiles());
            return Err(match worst.reason {
                Reason::Spaces => ListProblem::MostlySpaces(example).at(line),
                Reason::Malformed => ListProblem::MostlyMalformed(example).at(line),
                _ => ListProblem::MostlyUnplayable { set, example, better }.at(line),
            });
        }
        if is_most(self.foreign) && !tiles_were_given {
            let (example, better) = (excerpt(&self.foreign_sample[0]), self.better_tiles());
            return Err(ListProblem::MostlyFolded { example, better }.into());
        }
        if self.kept == 0 && !self.purpose.overlay {
            return Err(ListProblem::NoWords.into());
        }
        Ok(())
    }

    /// The built-in set that has tiles for nearly all of the foreign words, if one has.
    fn better_tiles(&self) -> Option<&'static str> {
        let fits = |name: &'static str| {
            let tiles = TileSet::named(name).ok()?;
            let read = |word: &String| tiles.read_into(word, &mut Vec::new()).ok();
            let readings = self.foreign_sample.iter().filter_map(read);
            Some((readings.filter(|reading| !reading.folded).count(), name))
        };
        // Reversed, so that of two that tie, the first is named.
        let sets: Vec<_> = TileSet::names().filter_map(fits).collect();
        let (words, name) = sets.into_iter().rev().max_by_key(|&(words, _)| words)?;
        (words * 5 > self.foreign_sample.len() * 4).then_some(name)
    }
}

fn is_possessive(word: &str) -> bool {
    word.strip_suffix(['s', 'S']).is_some_and(|stem| stem.ends_with(['\'', '’']))
        && !word.contains(' ')
}
