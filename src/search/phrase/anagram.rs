//! Walks the anagrams of a text, one pass at a time.
//!
//! While many letters are left, words are tried one at a time, so that the first phrases come at
//! once and the search can pause anywhere. Few enough letters are handed to [`Splits`], whose
//! paths are then read off.

use hashbrown::HashSet;

use super::letters::{Counts, LetterIndex, Letters, MAX_ANAGRAM_TILES};
use super::splits::Splits;
use super::vocabulary::WordId;
use super::walk::{Pass, Turn};

/// Splitting letters with this many parts takes a few milliseconds at most.
const FEW_PARTS: u64 = 1 << 13;

/// Beyond this many, the dead ends are forgotten.
const MOST_DEAD_ENDS: usize = 100_000;

/// Letters that are left, and what they must make.
#[derive(Clone, Copy)]
struct Goal {
    letters: Letters,
    words: u8,
    /// No word so far is of the pass's tier, so one of these must be.
    owes_tier: bool,
    /// The word before; none indexed earlier may follow it.
    floor: WordId,
}

/// A goal whose first word is being chosen by trial.
struct Trial {
    goal: Goal,
    /// Where its untried words start in [`AnagramWalk::untried`].
    first_untried: usize,
    /// The floor ruled out no word, so a failure holds for any floor.
    is_whole: bool,
    successes_before: u64,
}

/// The edges of [`Splits`] that are still to be followed for one `place` in the phrase.
#[derive(Clone, Copy, Default)]
struct Fork {
    next: u32,
    end: u32,
    place: u8,
    owes_tier: bool,
}

pub(super) struct AnagramWalk {
    /// Letters with no more parts than this are split in one go.
    pub few_parts: u64,
    splits: Splits,
    pass: Pass,
    /// How many of the index's texts this pass has started on.
    texts_started: usize,
    /// One for each of the phrase's first words.
    trials: Vec<Trial>,
    /// Last first.
    untried: Vec<WordId>,
    /// Among its other words, the first `open_forks` of these have edges still to follow.
    forks: [Fork; MAX_ANAGRAM_TILES],
    open_forks: usize,
    /// How many goals have led to a phrase.
    successes: u64,
    dead_ends: HashSet<Counts>,
}

impl AnagramWalk {
    pub fn new(index: &LetterIndex) -> Self {
        Self {
            splits: Splits::new(index),
            few_parts: FEW_PARTS,
            pass: Pass::default(),
            texts_started: 0,
            trials: Vec::new(),
            untried: Vec::new(),
            forks: [Fork::default(); MAX_ANAGRAM_TILES],
            open_forks: 0,
            successes: 0,
            dead_ends: HashSet::new(),
        }
    }

    /// The pass before must have ended.
    pub fn start(&mut self, pass: Pass) {
        (self.pass, self.texts_started) = (pass, 0);
    }

    /// Goes on to the next phrase, which it leaves in `chosen`, or does a bounded piece of work.
    #[inline]
    pub fn advance(&mut self, index: &LetterIndex, chosen: &mut [WordId], work: &mut u64) -> Turn {
        if self.follow_next_path(chosen) {
            return Turn::Phrase;
        }
        self.try_next_goal(index, chosen, work)
    }

    /// Goes on from the last fork that has an edge left, to the end of a phrase.
    #[inline]
    fn follow_next_path(&mut self, chosen: &mut [WordId]) -> bool {
        let (edges, tier) = (&self.splits.edges[..], self.pass.tier);
        'forks: while let Some(mut forks) = self.open_forks.checked_sub(1) {
            let mut fork = self.forks[forks];
            loop {
                while fork.owes_tier && edges[fork.next as usize].rarest != tier {
                    fork.next += 1;
                    if fork.next == fork.end {
                        self.open_forks = forks;
                        continue 'forks;
                    }
                }
                let edge = &edges[fork.next as usize];
                chosen[usize::from(fork.place)] = edge.word;
                // Whether a fork is spent is too random to branch on.
                self.forks[forks] = Fork { next: fork.next + 1, ..fork };
                forks += usize::from(fork.next + 1 < fork.end);
                if edge.next.is_empty() {
                    self.open_forks = forks;
                    return true;
                }
                let owes_tier = fork.owes_tier & (edge.tier != tier);
                fork = Fork {
                    next: edge.next.start,
                    end: edge.next.end,
                    place: fork.place + 1,
                    owes_tier,
                };
            }
        }
        false
    }

    fn try_next_goal(
        &mut self,
        index: &LetterIndex,
        chosen: &mut [WordId],
        work: &mut u64,
    ) -> Turn {
        match self.next_goal(index, chosen).or_else(|| self.next_text(index)) {
            Some(goal) => self.take_up(index, goal, work),
            None => return Turn::Ended,
        }
        Turn::Worked
    }

    fn next_text(&mut self, index: &LetterIndex) -> Option<Goal> {
        let letters = *index.texts.get(self.texts_started)?;
        self.texts_started += 1;
        Some(Goal { letters, words: self.pass.words as u8, owes_tier: true, floor: 0 })
    }

    /// What is left after the next untried word.
    fn next_goal(&mut self, index: &LetterIndex, chosen: &mut [WordId]) -> Option<Goal> {
        while let Some(spent) =
            self.trials.pop_if(|trial| trial.first_untried == self.untried.len())
        {
            if spent.is_whole && spent.successes_before == self.successes {
                if self.dead_ends.len() == MOST_DEAD_ENDS {
                    self.dead_ends.clear();
                }
                self.dead_ends.insert(self.key(spent.goal));
            }
        }
        let (goal, word) = (self.trials.last()?.goal, self.untried.pop()?);
        chosen[self.trials.len() - 1] = word;
        let (used, tier) = index.word(word);
        Some(Goal {
            letters: goal.letters.without(used),
            words: goal.words - 1,
            owes_tier: goal.owes_tier && tier != self.pass.tier,
            floor: word,
        })
    }

    fn take_up(&mut self, index: &LetterIndex, goal: Goal, work: &mut u64) {
        let (Goal { letters, words, owes_tier, floor }, tier) = (goal, self.pass.tier);
        if words <= 2 || index.parts(letters) <= self.few_parts {
            self.splits.forget_if_full(index);
            let edges = self.splits.of(index, letters, words, tier, floor, work);
            if !edges.is_empty() && (!owes_tier || self.splits.reaches(&edges, tier)) {
                self.successes += 1;
                let place = self.trials.len() as u8;
                self.forks[0] = Fork { next: edges.start, end: edges.end, place, owes_tier };
                self.open_forks = 1;
            }
        } else if !self.dead_ends.contains(&self.key(goal)) {
            let (first_untried, others) = (self.untried.len(), u32::from(words - 1));
            let lengths = index.lengths(letters, others..=others, tier);
            *work += index.openers(letters, lengths, tier, &mut self.untried);
            let openers = &mut self.untried[first_untried..];
            openers.reverse();
            let allowed = openers.partition_point(|&word| word >= floor);
            let is_whole = allowed == openers.len();
            self.untried.truncate(first_untried + allowed);
            self.trials.push(Trial {
                goal,
                first_untried,
                is_whole,
                successes_before: self.successes,
            });
        }
    }

    fn key(&self, goal: Goal) -> Counts {
        goal.letters.key(goal.words, 2 * self.pass.tier + u8::from(goal.owes_tier))
    }
}
