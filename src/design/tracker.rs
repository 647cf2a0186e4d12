//! Keeps track of which words of a list a set spells, as its faces change.
//!
//! Each word remembers the blocks that its letters are on. A face that goes can hurt only the
//! words that use it, and a face that comes can help only those in which its symbol is blocking.
//! No other word is matched again. The new matches form a *trial*, which is accepted or dropped.

use super::assignment::{Assigner, Assignment};
use super::symbols::SymbolSet;
use super::words::WordList;
use crate::search::matching::{PieceSet, members};

/// The cost of a word of weight 1 that is one letter short.
pub(super) const MISS: i64 = 4;

/// A list, and the holders of each symbol as that list's words see them.
pub(super) type ListView<'v> = (&'v WordList, &'v [PieceSet]);

#[derive(Debug)]
pub(super) struct Tracker {
    assigner: Assigner,
    /// The cost of each further letter that a word is short of.
    slope: i64,
    /// By occurrence.
    assignments: Vec<Assignment>,
    /// Of the words loaded so far.
    states: Vec<WordState>,
    unspelled: Vec<u32>,
    spelled: usize,
    /// The words of the trial, each with the letters that it is short of.
    trial_words: Vec<(u32, u8)>,
    trial_assignments: Vec<Assignment>,
    /// Letters matched, or as much work, since this was last taken.
    pub(super) work: usize,
}

#[derive(Clone, Copy, Debug)]
struct WordState {
    /// What its cost is multiplied by. It starts as its weight.
    penalty: u32,
    /// Its place in `unspelled`, if it is there.
    place: u32,
    short: u8,
    is_in_trial: bool,
}

impl Tracker {
    /// It knows no word until [`load`](Self::load) has taken them in.
    pub(super) fn new(in_order: bool, blocks: usize, slope: i64) -> Self {
        Self {
            assigner: Assigner::new(in_order, blocks, slope > 0),
            slope,
            assignments: Vec::new(),
            states: Vec::new(),
            unspelled: Vec::new(),
            spelled: 0,
            trial_words: Vec::new(),
            trial_assignments: Vec::new(),
            work: 0,
        }
    }

    /// Matches the next few words for the first time. Gives whether none is left.
    pub(super) fn load(&mut self, view @ (list, _): ListView) -> bool {
        const WORDS_AT_ONCE: usize = 256;
        self.assignments.resize(list.word_of.len(), Assignment::NONE);
        for (id, word) in list.words.iter().enumerate().skip(self.states.len()).take(WORDS_AT_ONCE)
        {
            let penalty = word.weight as u32;
            self.states.push(WordState { penalty, place: 0, short: 0, is_in_trial: false });
            self.spelled += word.weight;
            self.rematch(view, id);
        }
        self.accept(list);
        self.states.len() == list.words.len()
    }

    /// The weight of the words spelled.
    pub(super) fn spelled(&self) -> usize {
        self.spelled
    }

    pub(super) fn unspelled(&self) -> &[u32] {
        &self.unspelled
    }

    /// The assignment of each letter of a word.
    pub(super) fn assignments(
        &self,
        list: &WordList,
        word: usize,
    ) -> impl Iterator<Item = Assignment> + Clone {
        list.of_word(word).map(|occurrence| self.assignments[occurrence])
    }

    /// How many letters use a block as this symbol.
    pub(super) fn uses(&self, list: &WordList, symbol: usize, block: usize) -> usize {
        let assignments = &self.assignments[list.of_symbol[symbol].clone()];
        assignments.iter().filter(|assignment| assignment.is_on(block)).count()
    }

    /// Makes the words that are still unspelled cost more.
    pub(super) fn raise_penalties(&mut self) {
        for &word in &self.unspelled {
            let penalty = &mut self.states[word as usize].penalty;
            *penalty = penalty.saturating_add(1);
        }
    }

    /// Adds to the trial the words that new holders of `symbols` may help. Gives how far their
    /// cost falls, and may stop once that is over `limit`.
    pub(super) fn try_gain(&mut self, view: ListView, symbols: SymbolSet, limit: i64) -> i64 {
        self.rematch_where(view, symbols, Assignment::is_blocking, -1, limit)
    }

    /// Adds to the trial the words that used a block for `symbols`, which it has lost. Gives how
    /// far their cost rises, and may stop once that is over `limit`.
    pub(super) fn try_loss(
        &mut self,
        view: ListView,
        symbols: SymbolSet,
        block: usize,
        limit: i64,
    ) -> i64 {
        self.rematch_where(view, symbols, |assignment| assignment.is_on(block), 1, limit)
    }

    pub(super) fn accept(&mut self, list: &WordList) {
        let mut assignments = self.trial_assignments.iter();
        for &(id, short) in &self.trial_words {
            let word = id as usize;
            for (occurrence, &assignment) in list.of_word(word).zip(&mut assignments) {
                self.assignments[occurrence] = assignment;
            }
            let state = &mut self.states[word];
            match (std::mem::replace(&mut state.short, short), short) {
                (0, 1..) => {
                    self.spelled -= list.words[word].weight;
                    state.place = self.unspelled.len() as u32;
                    self.unspelled.push(id);
                }
                (1.., 0) => {
                    self.spelled += list.words[word].weight;
                    let place = state.place;
                    self.unspelled.swap_remove(place as usize);
                    if let Some(&moved) = self.unspelled.get(place as usize) {
                        self.states[moved as usize].place = place;
                    }
                }
                _ => {}
            }
        }
        self.drop_trial();
    }

    pub(super) fn drop_trial(&mut self) {
        self.trial_assignments.clear();
        for (word, _) in self.trial_words.drain(..) {
            self.states[word as usize].is_in_trial = false;
        }
    }

    /// Rematches the words in which one of `symbols` has an assignment that passes a test. Gives
    /// `sign` times the rise in their cost.
    #[inline]
    fn rematch_where(
        &mut self,
        view @ (list, _): ListView,
        symbols: SymbolSet,
        test: impl Fn(Assignment) -> bool,
        sign: i64,
        limit: i64,
    ) -> i64 {
        let mut total = 0;
        for occurrences in members(symbols).map(|symbol| &list.of_symbol[symbol]) {
            for first in occurrences.clone().step_by(64) {
                self.work += 2;
                // Without a branch for each occurrence, which would be mispredicted.
                let chunk = self.assignments[first..occurrences.end.min(first + 64)].iter();
                let passed = (chunk.enumerate())
                    .fold(0u64, |passed, (bit, &it)| passed | u64::from(test(it)) << bit);
                for bit in members(passed.into()) {
                    total += sign * self.rematch(view, list.word_of[first + bit] as usize);
                    if total > limit {
                        return total;
                    }
                }
            }
        }
        total
    }

    /// Adds a word to the trial, unless it is there. Gives the rise in its cost.
    #[inline]
    fn rematch(&mut self, (list, holders): ListView, word: usize) -> i64 {
        let state = &mut self.states[word];
        if std::mem::replace(&mut state.is_in_trial, true) {
            return 0;
        }
        let letters = &list.words[word].letters;
        self.work += letters.len();
        let first = self.trial_assignments.len();
        self.trial_assignments.resize(first + letters.len(), Assignment::NONE);
        let short =
            self.assigner.assign(letters, holders, &mut self.trial_assignments[first..]) as u8;
        self.trial_words.push((word as u32, short));
        let cost = |short| match short {
            0 => 0,
            _ => MISS + self.slope * (i64::from(short) - 1),
        };
        i64::from(state.penalty) * (cost(short) - cost(state.short))
    }
}
