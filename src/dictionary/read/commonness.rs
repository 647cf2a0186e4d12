//! Turning a list's counts or scores into commonness, by their order alone.

use hashbrown::HashMap;

use crate::dictionary::build::entries::Entries;

/// The levels of SCOWL's scale: the commonest, the last that is everyday, and the rarest.
const COMMONEST: u64 = 10;
const EVERYDAY: u64 = crate::dictionary::EVERYDAY as u64;
const RAREST: u64 = 95;
/// How many English words are everyday by that scale.
const EVERYDAY_WORDS: usize = 41_000;

/// Gives each entry with a number a commonness, by the share of the words that have a higher one.
///
/// The upper half is everyday, up to [`EVERYDAY_WORDS`] if the numbers are counts. Equal numbers
/// get the same level, and numbers that are all equal say nothing.
pub(crate) fn rate(list: &mut Entries, are_scores: bool) {
    let mut highest = HashMap::new();
    for entry in &list.entries {
        if let Some(count) = list.note(entry).and_then(|note| note.count) {
            let highest = highest.entry(list.word(entry)).or_insert(count);
            *highest = count.max(*highest);
        }
    }
    let mut counts: Vec<f64> = highest.into_values().collect();
    counts.sort_unstable_by(|a, b| b.total_cmp(a));
    if counts.first() == counts.last() {
        return;
    }
    let half = counts.len().div_ceil(2);
    let everyday = if are_scores { half } else { half.min(EVERYDAY_WORDS) };
    let share = |levels: u64, rank: usize, of: usize| levels * rank as u64 / of as u64;
    let level = |count: f64| {
        let rank = counts.partition_point(|&other| other > count).min(counts.len() - 1);
        match rank.checked_sub(everyday) {
            None => COMMONEST + share(EVERYDAY + 1 - COMMONEST, rank, everyday),
            Some(rank) => EVERYDAY + 1 + share(RAREST - EVERYDAY, rank, counts.len() - everyday),
        }
    };
    for place in 0..list.len() {
        let count = list.note(&list.entries[place]).and_then(|note| note.count);
        list.entries[place].commonness = count.map(|count| level(count) as u8);
    }
}

/// Scores each entry by its place from the end, so that words on one level keep the list's order.
pub(super) fn score_by_place(list: &mut Entries) {
    for place in 0..list.len() {
        list.note_mut(place).count = Some((list.len() - place) as f64);
    }
}
