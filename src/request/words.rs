//! The cursor of any search for single words.
//!
//! All the results are found at once, at four bytes each. A record is a place in that list, and
//! becomes text only when it is asked to.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use super::cursor::{CHUNK_SIZE, Cursor, Form, Rows, Section, Shape, Step};
use super::drawing::Drawing;
use super::listed;
use super::listing::Listing;
use super::message::{Notice, Result, counted};
use super::record::{Label, Record, Row};
use crate::report::{Describe, Field, Group, RecordWriter, Value};
use crate::search::blocks::Lettering;
use crate::search::{Found, Results, Search, Sort, Tally};
use crate::tiles::TileSet;

/// A source whose results can be drawn.
pub(super) trait Drawn: Describe + Send + Sync + 'static {
    fn drawing<'a>(&'a self, found: &Found<'a>, _: Option<Lettering>) -> Result<Drawing<'a>> {
        let word = found.word();
        Ok(Drawing::Tiles(word.set, vec![word.tiles.iter().map(|&tile| (tile, false)).collect()]))
    }

    /// See [`Cursor::pieces`].
    fn pieces(&self, _: &TileSet) -> Vec<Vec<String>> {
        Vec::new()
    }
}

/// How the results of one source are told.
pub(super) struct Style {
    /// The fields that were asked for.
    pub show: Vec<Field>,
    /// The columns after `shown`.
    pub columns: Vec<Field>,
    /// The fields that JSON has besides the usual ones.
    pub more_json: Vec<Field>,
    /// Made when the first result is written.
    pub json: OnceLock<RecordWriter>,
    pub lettering: Option<Lettering>,
}

impl Style {
    pub fn new(listing: &Listing, usual: &[Field]) -> Self {
        let (show, columns) = (listing.show.clone(), listing.columns(usual));
        Self { more_json: show.clone(), json: OnceLock::new(), show, columns, lettering: None }
    }

    /// Appends one result, with no line end.
    #[inline(always)]
    pub fn write<S: Describe>(
        &self,
        form: Form,
        (search, source): (&Search, &S),
        found: &Found,
        out: &mut Vec<u8>,
    ) -> Result<()> {
        if form == Form::Json {
            let json = self.json.get_or_init(|| RecordWriter::new::<S>(&self.more_json));
            return Ok(json.write(search, source, found, out)?);
        }
        source.print_shown(found, out)?;
        for field in self.columns.iter().filter(|_| form == Form::Columns) {
            out.push(b'\t');
            field.print(search, source, found, out)?;
        }
        Ok(())
    }
}

/// Runs a search, or counts its results if that is all that the `listing` asks for.
pub(super) fn run<S: Drawn>(
    listing: &Listing,
    search: &Search,
    source: S,
    style: Style,
) -> Result<Cursor> {
    if listing.order.count {
        let tally = search.count(&source)?;
        let notices = hidden(worth_telling(tally, search.dictionary().embedded));
        return Ok(listed::count(tally.found as u128, tally.found > 0).with_notices(notices));
    }
    Ok(list(listing, search.results(&source)?, source, style))
}

pub(super) fn list<S: Drawn>(
    listing: &Listing,
    results: Results,
    source: S,
    style: Style,
) -> Cursor {
    let group = listing.group;
    let groups = group.map(|group| group.places(&results));
    let sizes = groups.iter().flatten().map(Vec::len).collect();
    let order = groups.map(|groups| groups.concat());
    let list = Arc::new(List { source, results, order, style });
    Cursor::new(Words { list, next: 0, group, sizes })
}

/// Nearly every rack has some of the default dictionary's names, so those are mentioned only when
/// there is nothing else.
pub(super) fn worth_telling(tally: Tally, is_default: bool) -> Tally {
    if is_default && tally.found > 0 { Tally { hidden_names: 0, ..tally } } else { tally }
}

/// Says what a search left out.
pub(super) fn hidden(tally: Tally) -> Vec<Notice> {
    let notice = |count, kind, field, remedy| {
        let message = format!("{} hidden; {remedy}", counted(count, kind));
        (count > 0).then(|| Notice::new(field, message))
    };
    let offensive =
        notice(tally.hidden, "offensive word", "offensive", "`offensive show` lists all");
    let names = notice(tally.hidden_names, "name", "names", "`names` lists them");
    offensive.into_iter().chain(names).collect()
}

struct List<S> {
    source: S,
    results: Results,
    /// The place in `results` of each record, if they are grouped.
    order: Option<Vec<u32>>,
    style: Style,
}

impl<S: Drawn> List<S> {
    fn found(&self, place: usize) -> Found<'_> {
        let place = self.order.as_ref().map_or(place, |order| order[place] as usize);
        self.results.get(place).expect("records are made only for places that there are")
    }

    #[inline(always)]
    fn write(&self, form: Form, found: &Found, out: &mut Vec<u8>) -> Result<()> {
        self.style.write(form, (self.results.search(), &self.source), found, out)
    }
}

struct Words<S> {
    list: Arc<List<S>>,
    next: usize,
    group: Option<Group>,
    /// The size of each group.
    sizes: Vec<usize>,
}

impl<S: Drawn> Rows for Words<S> {
    fn shape(&self) -> Shape {
        Shape::Words
    }

    fn step(&mut self) -> Result<Step> {
        let place = self.next;
        Ok(match self.skip(1) {
            0 => Step::Finished,
            _ => Step::Record(Record::new(WordRow { list: self.list.clone(), place })),
        })
    }

    fn write(&mut self, form: Form, out: &mut Vec<u8>) -> Result<(u64, bool)> {
        let (list, start, end) = (&*self.list, self.next, out.len() + CHUNK_SIZE);
        let mut outcome = Ok(());
        let mut write = |found: Found| {
            self.next += 1;
            if let Err(error) = list.write(form, &found, out) {
                outcome = Err(error);
                return ControlFlow::Break(());
            }
            out.push(b'\n');
            if out.len() < end { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let flow = match &list.order {
            Some(order) => (start..order.len()).try_for_each(|place| write(list.found(place))),
            None => list.results.visit_from(start, write),
        };
        outcome.map(|()| ((self.next - start) as u64, flow.is_break()))
    }

    fn skip(&mut self, count: usize) -> usize {
        let skipped = count.min(self.list.results.len() - self.next);
        self.next += skipped;
        skipped
    }

    fn total(&self) -> Option<u128> {
        Some(self.list.results.len() as u128)
    }

    fn sections(&self) -> Vec<Section> {
        let results = &self.list.results;
        let (group, sizes) = match (self.group, results.search().query().sort) {
            (Some(group), _) => (Some(group), self.sizes.clone()),
            (None, Sort::Length) => {
                let lengths =
                    results.iter().map(|found| Group::length_of(&found)).dedup_with_count();
                let (sizes, lengths): (Vec<_>, Vec<_>) = lengths.unzip();
                // Results that are ranked by something else first have no runs to speak of.
                match lengths.is_sorted_by(|one, next| one > next) {
                    true => (Some(Group::Length), sizes),
                    false => (None, vec![results.len()]),
                }
            }
            (None, _) => (None, Vec::from_iter(Some(results.len()).filter(|&len| len > 0))),
        };
        let mut start = 0;
        let section = |len| {
            let heading = group.map(|group| group.heading(&self.list.found(start)));
            let loose = group == Some(Group::Length) && self.list.found(start).is_respelled();
            start += len;
            Section { heading, len, loose }
        };
        sizes.into_iter().map(section).collect()
    }

    fn columns(&self) -> &[Field] {
        if self.list.style.show.is_empty() { &[] } else { &self.list.style.columns }
    }

    fn pieces(&self) -> Vec<Vec<String>> {
        self.list.source.pieces(self.list.results.search().dictionary().tiles())
    }

    fn notices(&self, _: u64) -> Vec<Notice> {
        let results = &self.list.results;
        hidden(worth_telling(results.tally(), results.search().dictionary().embedded))
    }

    fn is_success(&self, _: u64) -> bool {
        !self.list.results.is_empty()
    }
}

struct WordRow<S> {
    list: Arc<List<S>>,
    place: usize,
}

impl<S: Drawn> WordRow<S> {
    fn value(&self, field: Field) -> Result<Value<'_>> {
        let List { results, source, .. } = &*self.list;
        Ok(field.of(results.search(), source, &self.list.found(self.place))?)
    }
}

impl<S: Drawn> Row for WordRow<S> {
    fn write_json(&self, out: &mut Vec<u8>) -> Result<()> {
        self.list.write(Form::Json, &self.list.found(self.place), out)
    }

    fn write_line(&self, out: &mut Vec<u8>) -> Result<()> {
        self.list.write(Form::Columns, &self.list.found(self.place), out)
    }

    fn cells(&self) -> Result<Vec<String>> {
        let cell = |&field| match self.value(field)? {
            Value::Real(number) => Ok(format!("{number:.3e}")),
            value => Ok(value.to_string()),
        };
        [Field::Shown].iter().chain(&self.list.style.columns).map(cell).collect()
    }

    fn label(&self) -> Result<Label> {
        let (source, found) = (&self.list.source, self.list.found(self.place));
        // The value that they are sorted by, unless the source's own note has it.
        let key = match self.list.results.search().query().sort {
            Sort::Score if !S::COLUMNS.contains(&Field::Score) => {
                Some(self.value(Field::Score)?.to_string())
            }
            Sort::Probability => Some(format!("#{}", self.value(Field::Rank)?)),
            _ => None,
        };
        let note = source.note(&found).into_iter().chain(key).reduce(|one, next| one + " " + &next);
        Ok(Label { shown: source.shown(&found)?, note, loose: found.is_respelled() })
    }

    fn drawing(&self) -> Result<Option<Drawing<'_>>> {
        let list = &*self.list;
        list.source.drawing(&list.found(self.place), list.style.lettering).map(Some)
    }
}
