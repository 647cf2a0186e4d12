//! An equation's rows, in order and in bounded memory.
//!
//! Rows are gathered in a batch, which is sorted and lent. Most answers fit one batch, and so are
//! in exact order. Where one does not, the join starts again on the commonest words alone, and
//! then on wider and wider bands of them, so that rows of common words still come first.

use std::fmt;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::form::{Equation, VARIABLES};
use super::join::Join;
use super::matcher::Matcher;
use super::parse::letter;
use super::plan::Plan;
use super::vocabulary::{Entry, Vocabulary};
use crate::dictionary::index::bitset::has_slot;
use crate::dictionary::index::format::Kind;
use crate::dictionary::index::shelf::RAREST;
use crate::dictionary::{Dictionary, EVERYDAY, IndexError};
use crate::search::phrase::Progress;
use crate::search::{Found, Query, Search, SearchError, Sort, Span, Tally};
use crate::tiles::{Tile, TileSet};

/// A batch ends at this many rows, or after this much work, which is about half a second.
const BATCH_ROWS: usize = 1 << 16;
const BATCH_WORK: u64 = 100_000_000;

/// The most rows that are held for an order that needs all of them.
const MOST_SORTED: usize = 1 << 20;

/// A join that is expected to take more work than this, about a minute, is taken not to finish.
const MOST_WORK: f64 = 1e10;

/// The rarest level in each band of words.
const BANDS: [u32; 5] = [10, 20, EVERYDAY, 50, u32::MAX];

/// The levels of up to this many words are looked up one by one. More are worth borrowing for
/// whole shelves.
const MOST_RATED_SINGLY: usize = 8192;

/// The rows of words that solve an [`Equation`], found a slice of work at a time. It borrows
/// nothing.
///
/// The query's filters apply to each word, and its order and limit to the rows.
///
/// ```
/// use spellable::search::equation::{Equation, Solutions};
/// use spellable::{Dictionary, Query, Sort};
///
/// let dictionary = Dictionary::english();
/// let equation = Equation::parse("A;~A;A=(8:s*)", dictionary.tiles())?;
/// let query = Query { sort: Sort::Common, limit: Some(1), ..Query::default() };
/// assert_eq!(Solutions::new(&dictionary, &query, equation)?.texts()?, ["STRESSED DESSERTS"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solutions {
    equation: Equation,
    query: Query,
    plan: Plan,
    join: Join,
    /// A search that has every word's level, by whichever list knows.
    levels: Search,
    pass: Pass,
    /// Rows, end to end.
    batch: Vec<Entry>,
    /// The places in `batch` of the rows that are ready, last first.
    ready: Vec<u32>,
    /// The join's work when the batch began.
    batch_start: u64,
    has_ended: bool,
    tally: Tally,
}

/// Which words the join is going through.
enum Pass {
    /// All of them, with no row lent yet.
    First,
    /// All of them, lending each batch.
    Streaming,
    /// Those up to a level of [`BANDS`]. The rows of the band before are left out.
    Band(usize, Option<Search>),
}

/// One row of words.
#[derive(Clone, Copy)]
pub struct Solution<'a> {
    solutions: &'a Solutions,
    row: &'a [Entry],
}

impl Solutions {
    /// Plans the search. Its orders are `Common`, `Length`, `Score`, `Alpha` and `None`.
    pub fn new(
        dictionary: &Dictionary,
        query: &Query,
        equation: Equation,
    ) -> Result<Self, SearchError> {
        if equation.alphabet != dictionary.tiles().alphabet_id() {
            return Err(SearchError::OtherAlphabet { tiles: dictionary.tiles().name().into() });
        }
        let sort = match query.sort {
            Sort::Common | Sort::Natural => Sort::Common,
            sort @ (Sort::Length | Sort::Score | Sort::Alpha | Sort::None) => sort,
            _ => {
                let problem = "rows of words have no such order; give `sort common`, or length, \
                               score, alpha or none";
                return Err(SearchError::option("sort", problem));
            }
        };
        let query = Query { sort, ..query.clone() };
        let search = Search::new(dictionary, &Query { sort: Sort::None, ..query.clone() })?;
        let mut words = Vocabulary { search, has_hidden: false };
        let plan = Plan::new(&equation, &words)?;
        words.has_hidden = query.limit.is_none() && plan.work <= MOST_WORK;
        let solutions = Self {
            join: Join::new(&equation, &plan, words),
            levels: Search::new(dictionary, &Query { sort: Sort::Common, ..Query::default() })?,
            pass: Pass::First,
            batch: Vec::new(),
            ready: Vec::new(),
            batch_start: 0,
            has_ended: query.limit == Some(0),
            tally: Tally::default(),
            equation,
            query,
            plan,
        };
        let is_too_many =
            solutions.plan.rows.min(solutions.limit() as f64) > 4.0 * MOST_SORTED as f64;
        match solutions.needs_all() && (is_too_many || solutions.plan.work > MOST_WORK) {
            true => Err(too_many_to_sort()),
            false => Ok(solutions),
        }
    }

    /// Lends rows in order, until `each` breaks or about `work` steps of a few nanoseconds are done.
    pub fn run_for(
        &mut self,
        work: u64,
        mut each: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<Progress, SearchError> {
        if self.ready.is_empty() && !self.has_ended {
            self.gather(work)?;
        }
        let width = self.equation.forms.len();
        while let Some(place) = self.ready.pop() {
            self.tally.found += 1;
            let row = &self.batch[place as usize * width..][..width];
            let flow = each(Solution { solutions: self, row });
            if self.ready.is_empty() {
                self.batch.clear();
            }
            if flow.is_break() {
                break;
            }
        }
        self.has_ended |= self.tally.found == self.limit();
        Ok(if self.has_ended && self.ready.is_empty() {
            Progress::Finished
        } else {
            Progress::Paused
        })
    }

    /// Counts rows for about `work` steps, and gives the number once it is known. It is refused at
    /// once if the search would not finish. [`Sort::None`] makes it fastest.
    pub fn count_for(&mut self, work: u64) -> Result<Option<usize>, SearchError> {
        if self.plan.work > MOST_WORK && self.query.limit.is_none() {
            return Err(too_long("`limit` gives its first rows, or narrow it"));
        }
        let progress = self.run_for(work, |_| ControlFlow::Continue(()))?;
        Ok((progress == Progress::Finished).then_some(self.tally.found))
    }

    /// Every row that is left, as its words with spaces between.
    pub fn texts(mut self) -> Result<Vec<String>, SearchError> {
        let mut texts = Vec::new();
        let mut keep = |row: Solution| {
            texts.push(row.to_string());
            ControlFlow::Continue(())
        };
        while self.run_for(BATCH_WORK, &mut keep)? == Progress::Paused {}
        Ok(texts)
    }

    /// Ends the search. The rows that it has found still come.
    pub fn stop(&mut self) -> Result<(), SearchError> {
        if !std::mem::replace(&mut self.has_ended, true) && self.ready.is_empty() {
            self.sort_batch()?;
        }
        Ok(())
    }

    /// The number of rows so far, and of those left out for a hidden word.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// About what share of the search is done, unless it would not finish.
    pub fn share_done(&self) -> Option<f64> {
        (self.plan.work <= MOST_WORK).then(|| (self.join.work as f64 / self.plan.work).min(0.99))
    }

    /// The dictionary that is searched.
    pub fn dictionary(&self) -> &Dictionary {
        self.levels.dictionary()
    }

    /// Whether any form asks for a break between words.
    pub(crate) fn has_breaks(&self) -> bool {
        self.equation.forms.iter().any(|form| form.has_breaks)
    }

    fn limit(&self) -> usize {
        self.query.limit.unwrap_or(usize::MAX)
    }

    /// Whether the order needs every row before it can give one.
    fn needs_all(&self) -> bool {
        !matches!(self.query.sort, Sort::Common | Sort::None)
    }

    fn batch_rows(&self) -> usize {
        self.batch.len() / self.equation.forms.len()
    }

    /// Adds rows to the batch, and deals with it if it is complete.
    fn gather(&mut self, work: u64) -> Result<(), SearchError> {
        let room = match self.query.sort {
            Sort::None => BATCH_ROWS.min(self.limit() - self.tally.found),
            Sort::Common => BATCH_ROWS,
            _ => self.limit().saturating_mul(2).clamp(BATCH_ROWS, MOST_SORTED + 1),
        };
        let Self { join, equation, batch, tally, pass, .. } = self;
        let mut damage = None;
        let progress = join.run_for(equation, work, |words, row| {
            if let Pass::Band(_, Some(before)) = pass {
                let is_in = |it: &Entry| {
                    Ok(before.scope.views(it.length.into())?[usize::from(it.view)]
                        .is_wanted(it.slot))
                };
                match row.iter().map(is_in).fold_ok(true, |all, is_in| all && is_in) {
                    Ok(false) => {}
                    Ok(true) => return ControlFlow::Continue(()),
                    Err(error) => damage = Some::<IndexError>(error),
                }
            }
            let mut hidden = row.iter().filter(|&&it| words.view(it).is_hidden(it.slot)).peekable();
            if hidden.peek().is_none() {
                batch.extend(row);
            } else if hidden.all(|&it| has_slot(&words.view(it).hidden_names, it.slot)) {
                tally.hidden_names += 1;
            } else {
                tally.hidden += 1;
            }
            if batch.len() < room * row.len() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        damage.map_or(Ok(()), Err)?;

        let is_full = self.batch_rows() >= room;
        if progress == Progress::Finished {
            self.sort_batch()?;
            match self.pass {
                Pass::Band(band, _) if BANDS[band] < self.query.commonness.max => {
                    self.start_band(band + 1)?
                }
                _ => self.has_ended = true,
            }
        } else if self.needs_all() {
            if is_full {
                self.keep_the_best()?;
            }
        } else if is_full || self.join.work - self.batch_start > BATCH_WORK {
            self.end_batch(is_full)?;
        }
        Ok(())
    }

    /// Lends a batch that is not the last, or gives it up for the bands.
    fn end_batch(&mut self, is_full: bool) -> Result<(), SearchError> {
        self.batch_start = self.join.work;
        if matches!(self.pass, Pass::First) {
            // A search that cannot finish is still of use if its rows come fast enough.
            let share = self.batch_rows() as f64 / self.query.limit.unwrap_or(BATCH_ROWS) as f64;
            if !is_full && self.plan.work > MOST_WORK && share * MOST_WORK < BATCH_WORK as f64 {
                return Err(too_long("narrow it"));
            }
            if self.query.sort == Sort::Common && self.dictionary().knows(Kind::Commonness) {
                self.batch.clear();
                self.tally = Tally::default();
                return self.start_band(0);
            }
            self.pass = Pass::Streaming;
        }
        Ok(self.sort_batch()?)
    }

    fn start_band(&mut self, band: usize) -> Result<(), SearchError> {
        let Span { min, max } = self.query.commonness;
        let commonness = Span { min, max: max.min(BANDS[band]) };
        let query = Query { commonness, sort: Sort::None, ..self.query.clone() };
        let search = Search::new(self.dictionary(), &query)?;
        let words = Vocabulary { search, has_hidden: self.join.words.has_hidden };
        // The batch that is ready may be lent through the new join's views.
        for entry in &self.batch {
            words.search.scope.views(entry.length.into())?;
        }
        let before =
            std::mem::replace(&mut self.join, Join::new(&self.equation, &self.plan, words));
        (self.pass, self.batch_start) =
            (Pass::Band(band, (band > 0).then_some(before.words.search)), 0);
        Ok(())
    }

    /// Makes room in a full batch by dropping the rows that are past the limit.
    fn keep_the_best(&mut self) -> Result<(), SearchError> {
        if self.batch_rows() <= self.limit() {
            return Err(too_many_to_sort());
        }
        self.sort_batch()?;
        let width = self.equation.forms.len();
        let rows =
            self.ready.drain(..).rev().map(|place| &self.batch[place as usize * width..][..width]);
        self.batch = rows.flatten().copied().collect();
        Ok(())
    }

    /// Makes the batch's rows ready, as far as the limit.
    fn sort_batch(&mut self) -> Result<(), IndexError> {
        let (words, width) = (&self.join.words, self.equation.forms.len());
        let mut order = Vec::from_iter(0..self.batch_rows() as u32);
        if self.query.sort == Sort::Alpha {
            let row = |place: u32| &self.batch[place as usize * width..][..width];
            let text = |place| row(place).iter().map(|&word| words.found(word).tiles);
            order.sort_unstable_by(|&a, &b| text(a).cmp(text(b)));
        } else if self.query.sort != Sort::None {
            let keyed = self
                .batch
                .chunks(width)
                .zip(0..)
                .map(|(row, place)| Ok(self.key(row)? << 24 | place));
            let mut keyed: Vec<u128> = keyed.collect::<Result<_, IndexError>>()?;
            keyed.sort_unstable();
            order = keyed.into_iter().map(|keyed| keyed as u32 & 0xFF_FFFF).collect();
        }
        order.truncate(self.limit() - self.tally.found);
        order.reverse();
        self.ready = order;
        Ok(())
    }

    /// A row's place in the order, in 104 bits. Ties go by the rarest word, by all the words, by
    /// length, and then by the first word.
    fn key(&self, row: &[Entry]) -> Result<u128, IndexError> {
        let (words, dictionary) = (&self.join.words, self.dictionary());
        let (mut rarest, mut levels, mut length, mut score) = (0, 0, 0, 0u32);
        for &word in row {
            let level = match self.batch.len() <= MOST_RATED_SINGLY {
                true => dictionary.rate(&words.found(word).word())?.commonness.unwrap_or(RAREST),
                false => self.levels.scope.views(word.length.into())?[usize::from(word.view)]
                    .level(word.slot),
            };
            (rarest, levels, length) =
                (level.max(rarest), levels + u16::from(level), length + word.length);
            if self.query.sort == Sort::Score {
                score = score.saturating_add(dictionary.tiles().score(words.found(word).tiles));
            }
        }
        let first = if self.query.sort == Sort::Length { length.into() } else { score };
        let fields: [(u32, u32); 6] = [
            (!first, 32),
            (rarest.into(), 8),
            (levels.into(), 12),
            ((!length).into(), 12),
            ((!row[0].length).into(), 8),
            (row[0].slot, 32),
        ];
        Ok(fields
            .into_iter()
            .fold(0, |key, (field, bits)| key << bits | u128::from(field) & ((1 << bits) - 1)))
    }
}

fn too_long(remedy: &str) -> SearchError {
    let problem = format!(
        "this equation has too many combinations to go through; {remedy} with lengths such as \
         |A|=3, more tiles in its forms, or `common`"
    );
    SearchError::option("input", problem)
}

fn too_many_to_sort() -> SearchError {
    SearchError::option("sort", "there are too many rows to put in that order; give `sort common`")
}

impl<'a> Solution<'a> {
    /// A word for each form, in the order of the equation.
    pub fn words(&self) -> impl Iterator<Item = Found<'a>> + use<'a> {
        let words = &self.solutions.join.words;
        self.row.iter().map(|&word| words.found(word))
    }

    /// One choice of values that makes the words fit, by the variables' letters.
    pub fn variables(&self) -> Vec<(char, Vec<Tile>)> {
        let mut matcher = Matcher::new(&self.solutions.equation);
        self.words().enumerate().for_each(|(form, found)| matcher.set_word(form, found.word()));
        let (first, mut values) = (&self.solutions.plan.stages[0], Vec::new());
        let forms = [&[first.form][..], &first.lookups, &first.later].concat();
        matcher.fit_all(&forms, &mut |matcher| {
            let names = (0..VARIABLES).filter(|&name| matcher.is_bound(name));
            values
                .extend(names.map(|name| (letter(name), matcher.tiles_of(name, false).collect())));
            true
        });
        values
    }

    /// The tile set of its words and values.
    pub fn tiles(&self) -> &'a TileSet {
        self.solutions.dictionary().tiles()
    }

    /// Appends its words in upper case, with spaces between.
    #[inline]
    pub(crate) fn print(&self, out: &mut Vec<u8>) {
        for found in self.words() {
            found.view.tiles.print(found.tiles, |_| false, out);
            out.push(b' ');
        }
        out.pop();
    }
}

impl fmt::Display for Solution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.words().map(|found| found.word()).join(" "))
    }
}

impl fmt::Debug for Solution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Solutions({} found)", self.tally.found)
    }
}
