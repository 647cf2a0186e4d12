//! Judging whether a list fits the tiles that it was read with, and naming a set that fits better.
//!
//! Accents alone do not show another language, since English has `café`. The default dictionary
//! tells loanwords from foreign words.

use super::collect::Collector;
use super::error::{ListError, ListProblem};
use super::numbers::is_number;
use super::options::{AUTO_TILES, Format};
use super::pick::Form;
use super::report::Reason;
use crate::dictionary::build::entries::{Entries, Entry};
use crate::dictionary::word::STORED_SPACE;
use crate::dictionary::{Dictionary, excerpt};
use crate::tiles::TileSet;

/// How many words of each kind are looked at.
const SAMPLE_SIZE: usize = 300;
/// For some built-in sets, the letters that their language writes and their tiles lack.
const ACCENTS: &str = include_str!("../../../dictionaries/tiles/accents.tsv");

/// Refuses a list that mostly could not be kept.
pub(super) fn check_kept(list: &Collector, form: &Form) -> Result<(), ListError> {
    let faults = [Reason::Malformed, Reason::TooLong, Reason::Unplayable, Reason::Spaces];
    let faults = faults.map(|reason| &list.dropped[reason as usize]);
    let unfit = match form.format {
        // Its form is in no doubt, and abbreviations may well outnumber its short words.
        Format::Hunspell => list.foreign,
        _ => faults.iter().map(|fault| fault.count).sum(),
    };
    let worst = faults.into_iter().max_by_key(|fault| fault.count);
    let Some(worst) = worst.filter(|_| unfit > list.kept) else { return Ok(()) };
    // A bare number, such as a count of the words, shows nothing of what is wrong.
    let line = worst.lines.iter().find(|line| !is_number(&line.text)).unwrap_or(&worst.lines[0]);
    let example = excerpt(&line.text);
    let problem = match worst.reason {
        Reason::Spaces => ListProblem::MostlySpaces(example),
        Reason::Malformed => {
            // A record in JSON has keys in place of columns.
            let record: serde_json::Map<_, _> =
                serde_json::from_str(&line.text).unwrap_or_default();
            let key = record.iter().find(|(_, value)| value.is_string()).map(|it| excerpt(it.0));
            ListProblem::MostlyMalformed { example, column: key.unwrap_or(form.column.to_string()) }
        }
        _ => {
            let better = (list.foreign * 2 > worst.count).then(|| better_tiles(list));
            let example = better.map_or(example, |_| excerpt(&list.foreign_sample[0]));
            let set = list.entries.set.name().into();
            let problem = ListProblem::MostlyUnplayable { set, example, better };
            return Err(ListError { line: better.is_none().then_some(line.line), problem });
        }
    };
    Err(problem.at(line.line))
}

/// Refuses a list that was read as English for want of a tile set, and is in another language.
pub(super) fn check_english(
    list: &Collector,
    english: Option<&Dictionary>,
) -> Result<(), ListError> {
    if list.folded + list.foreign == 0 {
        return Ok(());
    }
    let all = &list.entries;
    let folded = sample(all, true);
    let is_known = |entry: &&Entry| english.is_some_and(|it| knows(it, all, entry));
    let unknown: Vec<_> = folded.iter().copied().filter(|entry| !is_known(entry)).collect();
    let foreign = list.foreign as f64 + list.folded as f64 * share(unknown.len(), folded.len());
    let foreign_share = foreign / (list.kept + list.foreign) as f64;
    let known_share = english.and_then(|english| known_share(all, english)).unwrap_or(1.0);
    // One odd word among English ones is no sign. Dutch and Italian have few accents, but then
    // hardly any of their words are English.
    let is_foreign = foreign_share > 0.1 && (foreign >= 2.0 || known_share < 0.9)
        || foreign_share > 0.005 && known_share < 0.2;
    let example = unknown.get(unknown.len() / 2).map(|entry| written(all, entry));
    match example.or_else(|| list.foreign_sample.first().cloned()).filter(|_| is_foreign) {
        Some(word) => {
            Err(ListProblem::NotEnglish { example: excerpt(&word), better: better_tiles(list) }
                .into())
        }
        None => Ok(()),
    }
}

/// The share of the single words without accents that English has, if there are any.
pub(super) fn known_share(all: &Entries, english: &Dictionary) -> Option<f64> {
    let mut plain = sample(all, false);
    plain.retain(|entry| !written(all, entry).contains(' '));
    let known = plain.iter().filter(|entry| knows(english, all, entry)).count();
    (!plain.is_empty()).then(|| share(known, plain.len()))
}

fn knows(english: &Dictionary, all: &Entries, entry: &Entry) -> bool {
    english.word(all.word(entry)).is_ok_and(|word| word.is_some())
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// Entries from all over the list: those written with letters outside ASCII, or the others.
fn sample(all: &Entries, accented: bool) -> Vec<&Entry> {
    let is_accented = |c: char| !c.is_ascii() && c.is_alphabetic();
    let is_wanted =
        |it: &&Entry| all.note(it).is_some_and(|it| it.spelling.contains(is_accented)) == accented;
    let wanted = all.entries.iter().filter(is_wanted);
    let step = wanted.clone().count().div_ceil(SAMPLE_SIZE).max(1);
    wanted.step_by(step).collect()
}

/// An entry's spelling, or its tiles if those show it.
pub(super) fn written(all: &Entries, entry: &Entry) -> String {
    let spelling = all.note(entry).map(|note| &*note.spelling).filter(|it| !it.is_empty());
    spelling.map_or_else(|| all.set.text(all.word(entry)), |it| it.replace(STORED_SPACE, " "))
}

/// The built-in set whose bag makes the words likeliest, if its language writes nearly all of
/// those that have other letters. Otherwise `auto`.
fn better_tiles(list: &Collector) -> &'static str {
    let all = &list.entries;
    let texts = |accented| sample(all, accented).into_iter().map(|entry| written(all, entry));
    let foreign: Vec<_> = texts(true).chain(list.foreign_sample.iter().cloned()).collect();
    let plain: Vec<_> = texts(false).collect();
    let fit = |name: &'static str| {
        let tiles = TileSet::named(name).ok().filter(|tiles| tiles.name() != all.set.name())?;
        let line = ACCENTS.lines().find_map(|line| line.strip_prefix(name));
        let cost = |word: &String| cost(word, &tiles, line.unwrap_or_default());
        let fitting = foreign.iter().filter_map(cost).count();
        let or_unlikely = |word: &String| cost(word).unwrap_or(5.0 * word.chars().count() as f64);
        let total: f64 = foreign.iter().chain(&plain).map(or_unlikely).sum();
        (fitting * 5 > foreign.len() * 4).then_some((total, name))
    };
    let best = TileSet::names().filter_map(fit).min_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(AUTO_TILES, |(_, name)| name)
}

/// The negative log-likelihood of drawing a word from the bag, if the language can write it.
fn cost(word: &str, tiles: &TileSet, accents: &str) -> Option<f64> {
    let letters: String = word.chars().filter(|c| !c.is_ascii_punctuation()).collect();
    let is_folded =
        |c: &char| tiles.read_into(&c.to_string(), &mut Vec::new()).is_ok_and(|it| it.folded);
    let mut folded = letters.chars().filter(|c| !c.is_ascii()).filter(is_folded);
    let bag: u32 = tiles.tiles().map(|tile| tiles.in_bag(tile)).sum();
    // A tile that only a blank can play is rarer than any in the bag.
    let cost = |&tile: &u8| (f64::from(bag) / f64::from(tiles.in_bag(tile)).max(0.1)).ln();
    let drawn: f64 = tiles.read(&letters).ok()?.iter().map(cost).sum();
    // An accent picks out a tenth or so of a letter's uses.
    folded.try_fold(drawn, |sum, c| {
        c.to_lowercase().all(|c| accents.contains(c)).then_some(sum + 2.3)
    })
}
