//! How many anagrams has a text, without listing them?
//!
//! Say the letters hold `m` copies of their pivot. Mark one copy in a phrase, in any of `m` ways.
//! The mark falls in the `j`th occurrence of some word, on one of that word's `p` copies, and
//! taking `j` occurrences away leaves a phrase of the other letters. So
//!
//! ```text
//! m × phrases(letters) = Σ over words, Σ over j ≥ 1, p × phrases(letters − j × word)
//! ```
//!
//! Nothing in this depends on the words chosen before, so each answer can be remembered.

use std::ops::RangeInclusive;

use hashbrown::HashMap;

use super::letters::{Filing, Letters};
use super::vocabulary::{REQUIRED, Tier, WordId};

/// Counting gives up after remembering this many answers, or doing this much work.
const MOST_ANSWERS: usize = 1_800_000;
const MOST_WORK: usize = 200_000_000;

/// The phrases of the text with this many `words`, whose tier is `first_tier` or a later one.
/// `None` past a limit.
pub(super) fn count(
    filing: &Filing,
    words: RangeInclusive<usize>,
    first_tier: Tier,
) -> Option<u128> {
    let up_to = |tier| {
        let mut counter =
            Counter { filing, tier, answers: HashMap::new(), openers: Vec::new(), work: 0 };
        let mut at_most = |words| counter.phrases(filing.text, words);
        let too_few = words.start().checked_sub(1).map_or(Some(0), &mut at_most)?;
        Some(at_most(*words.end())? - too_few)
    };
    match first_tier {
        _ if words.is_empty() => Some(0),
        0 => up_to(REQUIRED),
        _ => up_to(REQUIRED).and_then(|all| Some(all - up_to(first_tier - 1)?)),
    }
}

struct Counter<'f> {
    filing: &'f Filing,
    tier: Tier,
    answers: HashMap<(u64, u8), u128>,
    openers: Vec<WordId>,
    work: usize,
}

impl Counter<'_> {
    /// Those of at most `words` words, or `None` past a limit.
    #[inline]
    fn phrases(&mut self, letters: Letters, words: usize) -> Option<u128> {
        // A bound that cannot bite is the same as any other such.
        match words.min(self.filing.most_words(letters)) as u8 {
            0 => Some((letters.len == 0).into()),
            1 => Some(self.filing.anagrams(letters, self.tier).len() as u128),
            words => match self.answers.get(&(letters.counts, words)) {
                Some(&known) => Some(known),
                None => self.work_out(letters, words),
            },
        }
    }

    fn work_out(&mut self, letters: Letters, words: u8) -> Option<u128> {
        let (filing, first_opener) = (self.filing, self.openers.len());
        let lengths = filing.lengths(letters, 0..=u32::from(words - 1), self.tier);
        self.work += filing.openers(letters, lengths, self.tier, &mut self.openers);
        let pivots = filing.copies_of_pivot(letters);
        let mut marked: u128 = 0;
        for at in first_opener..self.openers.len() {
            let (word, _) = filing.word(self.openers[at]);
            let pivots_in_word = filing.copies_of_pivot(word);
            let mut left = letters;
            for occurrences in 1..=usize::from(words) {
                left = left.without(word);
                let rest = self.phrases(left, usize::from(words) - occurrences)?;
                marked = marked.checked_add(rest.checked_mul(pivots_in_word as u128)?)?;
                if (occurrences + 1) * pivots_in_word > pivots || !filing.fits(word, left) {
                    break;
                }
            }
        }
        self.openers.truncate(first_opener);
        if self.answers.len() == MOST_ANSWERS || self.work > MOST_WORK {
            return None;
        }
        let phrases = marked / pivots as u128;
        self.answers.insert((letters.counts, words), phrases);
        Some(phrases)
    }
}
