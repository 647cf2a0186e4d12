//! The table of changes that make a respelling, read from `changes.txt`.
//!
//! A change replaces some letters only where they make a given sound, and only in surroundings
//! in which a reader would give the new letters that sound too.

use std::sync::{LazyLock, OnceLock};

use itertools::{Itertools, iproduct};

use super::pronunciations::{Pronunciation, is_silent};
use crate::tiles::Tile;

const TABLE: &str = include_str!("../../../../dictionaries/english/sounds/changes.txt");

pub(super) static CHANGES: LazyLock<Vec<Change>> = LazyLock::new(|| {
    let (mut changes, mut heading) = (Vec::new(), "");
    for line in TABLE.lines().filter(|line| !line.is_empty() && !line.starts_with(['#', '!'])) {
        match line.strip_prefix('[') {
            Some(rest) => heading = rest.trim_end_matches(']'),
            None => changes.extend(Change::read(line, heading).expect(line)),
        }
    }
    changes
});

/// The runs of tiles that no change may make.
static FORBIDDEN: LazyLock<Vec<Vec<Tile>>> = LazyLock::new(|| {
    let runs =
        TABLE.lines().filter_map(|line| line.strip_prefix('!')).flat_map(str::split_whitespace);
    runs.map(|run| run.bytes().map(|letter| letter - b'a').collect()).collect()
});

/// Whether a respelling holds an obscenity that its word does not.
pub(super) fn is_forbidden(shown: &[Tile], word: &[Tile]) -> bool {
    let has = |text: &[Tile], run: &[Tile]| {
        text.windows(run.len()).any(|it| it[0] == run[0] && it == run)
    };
    FORBIDDEN.iter().any(|run| has(shown, run) && !has(word, run))
}

/// One way to write some letters of a word otherwise.
#[derive(Debug)]
pub(super) struct Change {
    /// Empty if any letters that make the sounds will do.
    pub letters: &'static str,
    pub sounds: &'static [u8],
    pub shown: &'static str,
    pub cost: u8,
    /// Whether `shown` is read by its name, as 8 and U are.
    pub is_name: bool,
    /// Whether that works only in a word that is all names.
    pub needs_names: bool,
    conditions: Vec<Condition>,
    /// Its name, with `LETTERS` and `SHOWN` still to fill in.
    heading: &'static str,
    name: OnceLock<String>,
}

/// A test of what stands before a change in the respelling, and after it.
type Condition = fn(&[Tile], &[Tile]) -> bool;

impl Change {
    /// The changes of one line: one for each choice of its letters and its sounds.
    fn read(line: &'static str, heading: &'static str) -> Option<Vec<Self>> {
        let mut columns = line.split_whitespace();
        let (letters, sounds, shown, cost) = columns.next_tuple()?;
        let cost = cost.parse().ok()?;
        let mut place = columns.flat_map(|column| column.split(',')).collect_vec();
        let mut take = |flag| place.extract_if(.., |word| *word == flag).count() > 0;
        let (is_name, needs_names) = (take("name"), take("only-names"));
        let conditions: Vec<_> = place.into_iter().map(condition).collect::<Option<_>>()?;
        let change = |(letters, sounds): (&'static str, &'static str)| Self {
            letters: letters.trim_matches('*'),
            sounds: sounds.as_bytes(),
            shown: shown.trim_matches('_'),
            conditions: conditions.clone(),
            cost,
            is_name,
            needs_names,
            heading,
            name: OnceLock::new(),
        };
        Some(iproduct!(letters.split('|'), sounds.split('|')).map(change).collect())
    }

    /// What it does, in plain words: `PH written F`.
    pub fn name(&self) -> &str {
        self.name.get_or_init(|| {
            let name = self.heading.replace("SHOWN", &self.shown.to_uppercase());
            name.replace("LETTERS", &self.letters.to_uppercase())
        })
    }

    /// Where the letters that it replaces end, if it applies from `start` on.
    #[inline]
    pub fn end_in(&self, word: Pronunciation, start: usize) -> Option<usize> {
        let is_any = self.letters.is_empty();
        let mut at = start;
        let skip_silent = |at: &mut usize| {
            while is_any && word.sound_at(*at).is_some_and(is_silent) {
                *at = word.end_of(*at);
            }
        };
        for &sound in self.sounds {
            (word.sound_at(at)? == sound).then_some(())?;
            at = word.end_of(at);
            skip_silent(&mut at);
        }
        (is_any || word.letters[start..at].iter().copied().eq(self.letters.bytes())).then_some(at)
    }

    /// Whether it is read rightly between these parts of a respelling.
    #[inline]
    pub fn suits(&self, before: &[Tile], after: &[Tile]) -> bool {
        self.conditions.iter().all(|holds| holds(before, after))
    }
}

fn condition(name: &str) -> Option<Condition> {
    Some(match name {
        "start" => |before, _| before.is_empty(),
        "inside" => |before, _| !before.is_empty(),
        "end" => |_, after| after.is_empty(),
        "more" => |_, after| !after.is_empty(),
        "hard" => |_, after| !is_in(after.first(), "eiy"),
        "coda" => |_, after| !is_in(after.first(), VOWELS),
        "cluster" => |before, _| !before.is_empty() && !is_in(before.last(), VOWELS),
        "syllable" => |before, _| before.iter().any(|code| !is_in(Some(code), CONSONANTS)),
        "first" => |before, _| before.iter().all(|code| is_in(Some(code), CONSONANTS)),
        "prefix" => {
            |_, after| after.len() > 1 && after.iter().any(|code| is_in(Some(code), VOWELS))
        }
        "short" => |_, after| match after {
            [_, e, ending @ ..] if is_in(Some(e), "e") && ending.len() < 2 => {
                !ending.iter().all(|code| is_in(Some(code), "sdz"))
            }
            _ => is_in(after.first(), CONSONANTS),
        },
        "digraph" => {
            |before, _| matches!(before, [.., first, second, _] if is_in(Some(first), "aeo") && is_in(Some(second), VOWELS))
        }
        "after-y" => {
            |before, _| matches!(before, [.., first, y, _] if is_in(Some(first), CONSONANTS) && is_in(Some(y), "y"))
        }
        "not-before-r" => |_, after| !is_in(after.first(), "r"),
        "not-after-c-g" => |before, _| !is_in(before.last(), "cg"),
        _ => return None,
    })
}

const VOWELS: &str = "aeiouy";
const CONSONANTS: &str = "bcdfghjklmnpqrstvwxz";

/// Whether there is a code, and it is one of some letters. The tiles are A to Z.
#[inline]
fn is_in(code: Option<&Tile>, letters: &str) -> bool {
    code.is_some_and(|&code| letters.bytes().any(|letter| letter - b'a' == code))
}
