//! Counts the anagrams of a text without listing them.
//!
//! Say the letters hold `m` copies of their pivot. Mark one copy in a phrase, in any of `m` ways.
//! The mark falls in the `j`th occurrence of some word, on one of that word's `p` copies, and
//! taking `j` occurrences away leaves a phrase of the other letters. So
//!
//! ```text
//! m × phrases(letters) = Σ over words, Σ over j ≥ 1, p × phrases(letters − j × word)
//! ```
//!
//! Nothing in this depends on the words chosen before, so each answer can be remembered. The
//! recursion keeps its own stack, so that it can pause anywhere.

use std::ops::RangeInclusive;

use hashbrown::HashMap;
use itertools::iproduct;

use super::letters::{Counts, LetterIndex, Letters};
use super::vocabulary::{REQUIRED, Tier, WordId};
use super::walk::{MOST_WORK, PROBES};

/// Counting gives up after remembering this many answers, which take about 300 MB. The estimate
/// refuses a count that it expects to come within this factor of that.
const MOST_ANSWERS: usize = 7_000_000;
const MEMORY_MARGIN: f64 = 1.5;

/// One unit of counting, which may miss the cache, is worth this many of a walk.
const WORK_OF_A_TERM: u64 = 5;

/// The count has passed the limit on memory, or that of a `u128`.
pub(super) struct TooMany;

/// The number of phrases of some letters, with at most so many words, up to some tier.
#[derive(Clone, Copy)]
struct Question {
    letters: Letters,
    words: usize,
    tier: Tier,
}

/// A question whose sum is being added up.
#[derive(Clone, Copy)]
struct Sum {
    question: Question,
    /// Where its words start in [`AnagramCounter::openers`]. It is at the last of them.
    first_opener: usize,
    /// The occurrences of that word that have been counted, and the letters that they leave.
    occurrences: usize,
    left: Letters,
    marked: u128,
}

pub(super) struct AnagramCounter {
    /// The questions whose answers are still to be added to the total, or else taken from it.
    terms: Vec<(Question, bool)>,
    /// It may pass below 0 on the way, so it wraps.
    total: u128,
    answers: HashMap<Counts, u128>,
    sums: Vec<Sum>,
    openers: Vec<WordId>,
}

impl AnagramCounter {
    /// For the phrases with this many `words`, whose tier is `first_tier` or a later one.
    pub fn new(index: &LetterIndex, words: RangeInclusive<usize>, first_tier: Tier) -> Self {
        let bounds = [(Some(*words.end()), true), (words.start().checked_sub(1), false)];
        let tiers = [(Some(REQUIRED), true), (first_tier.checked_sub(1), false)];
        let terms = iproduct!(tiers, bounds, &index.texts).filter(|_| !words.is_empty());
        let terms = terms.filter_map(|((tier, adds), (words, adds_too), &letters)| {
            Some((Question { letters, words: words?, tier: tier? }, adds == adds_too))
        });
        let (total, answers, sums, openers) = Default::default();
        Self { terms: terms.collect(), total, answers, sums, openers }
    }

    /// Works until it has the count, or `work` has reached `most`.
    pub fn run(
        &mut self,
        index: &LetterIndex,
        work: &mut u64,
        most: u64,
    ) -> Result<Option<u128>, TooMany> {
        while let Some(&(question, adds)) = self.terms.last() {
            if !self.sums.is_empty() {
                self.add_terms(index, work)?;
            } else if let Some(answer) = self.ask(index, question, work) {
                self.total =
                    self.total.wrapping_add(if adds { answer } else { answer.wrapping_neg() });
                self.terms.pop();
            }
            if *work > most {
                return Ok(None);
            }
        }
        Ok(Some(self.total))
    }

    /// The answer, if it is known. If not, a sum is started for it.
    #[inline]
    fn ask(&mut self, index: &LetterIndex, question: Question, work: &mut u64) -> Option<u128> {
        let Question { letters, words, tier } = question;
        // All bounds past the most words that the letters can make share one answer.
        let words = words.min(index.most_words(letters));
        match words {
            0 => return Some((letters.len == 0).into()),
            1 => return Some(index.anagrams(letters, tier).len() as u128),
            _ => {}
        }
        if let Some(&known) = self.answers.get(&letters.key(words as u8, tier)) {
            return Some(known);
        }
        let (question, first_opener) = (Question { words, ..question }, self.openers.len());
        let lengths = index.lengths(letters, 0..=words as u32 - 1, tier);
        *work += WORK_OF_A_TERM * index.openers(letters, lengths, tier, &mut self.openers);
        self.sums.push(Sum { question, first_opener, occurrences: 0, left: letters, marked: 0 });
        None
    }

    /// Adds up the innermost sum, until it is done or needs an answer that is not yet known.
    fn add_terms(&mut self, index: &LetterIndex, work: &mut u64) -> Result<(), TooMany> {
        let top = self.sums.len() - 1;
        let Sum { question, first_opener, mut occurrences, mut left, mut marked } = self.sums[top];
        let pivots = index.copies_of_pivot(question.letters);
        while let Some(&opener) = self.openers[first_opener..].last() {
            let (word, _) = index.word(opener);
            let rest = Question {
                letters: left.without(word),
                words: question.words - occurrences - 1,
                ..question
            };
            let Some(answer) = self.ask(index, rest, work) else {
                self.sums[top] = Sum { question, first_opener, occurrences, left, marked };
                return Ok(());
            };
            let pivots_in_word = index.copies_of_pivot(word);
            let term = answer.checked_mul(pivots_in_word as u128).ok_or(TooMany)?;
            marked = marked.checked_add(term).ok_or(TooMany)?;
            (occurrences, left) = (occurrences + 1, rest.letters);
            if rest.words == 0
                || (occurrences + 1) * pivots_in_word > pivots
                || !index.fits(word, left)
            {
                (occurrences, left) = (0, question.letters);
                self.openers.pop();
            }
        }
        self.sums.pop();
        let key = question.letters.key(question.words as u8, question.tier);
        self.answers.insert(key, marked / pivots as u128);
        if self.answers.len() < MOST_ANSWERS { Ok(()) } else { Err(TooMany) }
    }
}

/// About how large a search for anagrams is.
pub(super) struct Estimate {
    pub phrases: f64,
    /// The work of counting them, or what their memory is worth if that is more.
    pub work: f64,
}

/// Follows random paths from the text to a phrase with this many `words`.
pub(super) fn estimate(index: &LetterIndex, words: RangeInclusive<usize>) -> Estimate {
    let (mut random, mut openers) = (fastrand::Rng::with_seed(0), Vec::new());
    // By the number of letters left: the paths, and the work at their ends.
    let mut levels = vec![(0.0, 0.0); index.text().len as usize + 1];
    let mut phrases = 0.0;
    for &text in index.texts.iter().cycle().step_by(index.texts.len() / PROBES + 1).take(PROBES) {
        let mut ways = index.texts.len() as f64 / PROBES as f64;
        // Of the paths to a phrase, a walk takes the one whose words are in the index's order.
        let (mut letters, mut floor, mut in_order) = (text, 0, 1.0);
        for used in 1..=*words.end() {
            openers.clear();
            let lengths = index.lengths(letters, 0..=(words.end() - used) as u32, REQUIRED);
            let work = index.openers(letters, lengths, REQUIRED, &mut openers);
            let (paths, all_work) = &mut levels[letters.len as usize];
            if used < *words.end() {
                (*paths, *all_work) = (*paths + ways, *all_work + ways * work as f64);
            }
            let last_words = index.anagrams(letters, REQUIRED);
            phrases += ways
                * in_order
                * f64::from(words.contains(&used))
                * last_words.clone().filter(|&it| it >= floor).count() as f64;
            openers.retain(|word| !last_words.contains(word));
            if openers.is_empty() {
                break;
            }
            let word = openers[random.u32(..openers.len() as u32) as usize];
            (ways, in_order) = (ways * openers.len() as f64, in_order * f64::from(word >= floor));
            (letters, floor) = (letters.without(index.word(word).0), word);
        }
    }
    // Paths meet, so there are no more questions than there are parts of the text that can be left.
    let is_bounded = *words.end() < index.most_words(index.text());
    let bounds = if is_bounded { (*words.end() as f64 / 3.0).max(1.0) } else { 1.0 };
    let parts = index.parts_by_length();
    let (mut questions, mut work) = (0.0, 0.0);
    for (&(paths, their_work), parts) in levels.iter().zip(parts).filter(|it| it.0.0 > 0.0) {
        let distinct = f64::min(paths, parts * bounds);
        (questions, work) = (questions + distinct, work + their_work * distinct / paths);
    }
    let memory = MOST_WORK * questions * MEMORY_MARGIN / MOST_ANSWERS as f64;
    Estimate { phrases, work: memory.max(WORK_OF_A_TERM as f64 * work) }
}
