//! Listings: everything in an index as text, written and read back.
//!
//! A listing has header lines that start with `#`, then a line for each word:
//! the word, and its attributes after tabs. The lines of a model of word order, if
//! the index has one, come last. It builds the same index again.

use std::fmt::Write;

use super::super::index::shelf::{Attributes, Mark, RAREST};
use super::super::language::model::{self, Draft};
use super::super::word::{STORED_SPACE, Word};
use super::entries::{Entries, Unfit, bit};
use crate::tiles::{Case, TileSet};

const TITLE: &str = "# spellable word list";
const FORM: &str = ", form 1";
/// Starts the line that names a built-in tile set.
const NAMED_TILES: &str = "# tiles:";
/// Starts each line of a tile set that is written out.
const WRITTEN_TILES: &str = "#|";

/// A line of a listing that cannot be read, and why.
#[derive(Debug)]
pub(crate) struct BadLine(pub usize, pub String);

/// The header of a listing.
pub(crate) fn header(tiles: &TileSet) -> String {
    let title = format!("{TITLE}{FORM}\n");
    if TileSet::named(tiles.name()).is_ok_and(|built_in| built_in == *tiles) {
        return format!("{title}{NAMED_TILES} {}\n", tiles.name());
    }
    let tiles = tiles.to_string();
    let lines = tiles.lines().filter(|line| !line.is_empty());
    lines.fold(title, |header, line| format!("{header}{WRITTEN_TILES} {line}\n"))
}

/// Appends a word's line.
pub(crate) fn write(word: &Word, out: &mut String) {
    let start = out.len();
    word.set.write(word.tiles, Case::Lower, out);
    let mut spellings: Vec<_> = word.spellings().collect();
    // A lone spelling that differs from the tiles only in case stands for them.
    if let [only] = &spellings[..]
        && (*only == out[start..]
            || word.set.read_into(only, &mut Vec::new()).is_ok_and(|reading| !reading.folded))
    {
        out.replace_range(start.., only);
        spellings.clear();
    }
    let marks = [
        (word.is_name(), "\tname"),
        (word.is_informal(), "\tinformal"),
        (word.is_offensive(), "\toffensive"),
        (word.is_obscene(), "\tobscene"),
    ];
    out.extend(marks.into_iter().filter_map(|(has, column)| has.then_some(column)));
    if let Some(cheekiness) = word.cheekiness() {
        _ = write!(out, "\tcheeky={cheekiness}");
    }
    if let Some(commonness) = word.commonness() {
        _ = write!(out, "\tcommonness={commonness}");
    }
    if let Some(count) = word.count() {
        _ = write!(out, "\tcount={count}");
    }
    if !spellings.is_empty() {
        let stored = spellings.iter().map(|it| it.replace(' ', &STORED_SPACE.to_string()));
        let mut spellings: Vec<_> = stored.collect();
        spellings.sort_unstable();
        _ = write!(out, "\tspellings={}", spellings.join(" "));
    }
    if let Some(definition) = word.definition() {
        _ = write!(out, "\tdefinition={definition}");
    }
    out.push('\n');
}

/// Whether these are the first lines of a listing, even of one that has lost its header.
pub(crate) fn is_listing<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let columns = lines.clone().filter_map(|line| line.trim().split_once('\t'));
    let (good, bad): (Vec<_>, Vec<_>) = columns.partition(|(_, rest)| attributes(rest).is_ok());
    good.len() > bad.len() || lines.any(|line| line.starts_with(TITLE))
}

/// The tile set that the header gives, if any.
pub(crate) fn tiles_of(text: &str) -> Result<Option<TileSet>, BadLine> {
    let (mut written, mut first) = (String::new(), None);
    let lines = (1..).zip(text.lines().map(str::trim));
    for (number, line) in lines.take_while(|(_, line)| line.is_empty() || line.starts_with('#')) {
        if line.strip_prefix(TITLE).is_some_and(|form| form != FORM) {
            let problem = "this release cannot read that form of listing; upgrade spellable";
            return Err(BadLine(number, problem.into()));
        } else if let Some(name) = line.strip_prefix(NAMED_TILES) {
            let named = TileSet::named(name);
            return named.map(Some).map_err(|error| BadLine(number, error.to_string()));
        } else if let Some(line) = line.strip_prefix(WRITTEN_TILES) {
            first.get_or_insert(number);
            _ = writeln!(written, "{}", line.trim());
        }
    }
    let parse = |first| TileSet::parse(&written).map_err(|error| BadLine(first, error.to_string()));
    first.map(parse).transpose()
}

/// Adds the words of a listing, and counts them.
pub(crate) fn read(text: &str, entries: &mut Entries) -> Result<usize, BadLine> {
    let (mut words, mut draft) = (0, Draft::default());
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if let Some(line) = line.strip_prefix(model::LINE) {
            let problem =
                "the model's lines are `word WORD COST BACKOFF` and `pair WORD WORD COST`";
            draft.read_line(line, &entries.set).ok_or_else(|| BadLine(number, problem.into()))?;
        } else if !line.is_empty() && !line.starts_with('#') {
            read_line(line, entries).map_err(|problem| BadLine(number, problem))?;
            words += 1;
        }
    }
    entries.model = draft.finish();
    Ok(words)
}

/// Adds the word on one line, with an entry for each of its spellings.
pub(crate) fn read_line(line: &str, entries: &mut Entries) -> Result<(), String> {
    let (word, columns) = line.split_once('\t').unwrap_or((line, ""));
    let (word, attributes) = (word.trim_end(), attributes(columns)?);
    let spellings = if attributes.spellings.is_empty() { word } else { attributes.spellings };
    if spellings == word && word.contains(' ') {
        return Err(format!("{word:?} is not one word; a tab goes before each attribute"));
    }
    for spelling in spellings.split_ascii_whitespace() {
        let added = match spelling == word || entries.set.read(word) == entries.set.read(spelling) {
            true => entries.add(spelling, &attributes),
            false => entries.add_phrase(spelling, &attributes),
        };
        added.map_err(|unfit| match unfit {
            Unfit::NotATile(c) => format!("{c:?} is not a tile of the {} set", entries.set.name()),
            Unfit::Empty | Unfit::TooLong => "the word is empty or too long".into(),
        })?;
        let tiles = entries.word(&entries.entries[entries.len() - 1]);
        if spelling != word && !entries.set.read(word).is_ok_and(|word| word == tiles) {
            return Err(format!("{spelling:?} is not a spelling of {word:?}"));
        }
    }
    Ok(())
}

fn attributes(columns: &str) -> Result<Attributes<'_>, String> {
    let mut attributes = Attributes::default();
    for column in columns.split('\t').map(str::trim).filter(|column| !column.is_empty()) {
        match column.split_once('=') {
            None if column == "name" => attributes.marks |= bit(Mark::Name),
            None if column == "offensive" => attributes.marks |= bit(Mark::Offensive),
            None if column == "obscene" => {
                attributes.marks |= bit(Mark::Offensive) | bit(Mark::Obscene);
            }
            None if column == "informal" => attributes.marks |= bit(Mark::Informal),
            Some((name @ ("commonness" | "cheeky"), level)) => {
                let level = level.parse().ok().filter(|&level| level < RAREST);
                let problem = || format!("{column:?} needs a whole number below {RAREST}");
                let level = Some(level.ok_or_else(problem)?);
                match name {
                    "cheeky" => attributes.cheekiness = level,
                    _ => attributes.commonness = level,
                }
            }
            Some(("count", count)) => {
                let count = count.parse().ok().filter(|count: &f64| count.is_finite());
                attributes.count = Some(count.ok_or_else(|| format!("{column:?} needs a number"))?);
            }
            Some(("spellings", spellings)) => attributes.spellings = spellings,
            Some(("definition", definition)) => attributes.definition = definition,
            _ => {
                return Err(format!(
                    "{column:?} is not an attribute; those are name, informal, offensive, \
                     obscene, cheeky=N, commonness=N, count=N, spellings=... and definition=..."
                ));
            }
        }
    }
    Ok(attributes)
}
