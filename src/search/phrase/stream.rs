//! Every phrase of a search, in the order that is quickest to find them in.
//!
//! The listed phrases come first, and then the passes of a walk.

use std::vec;

use itertools::{Itertools, iproduct};

use super::anagram::AnagramWalk;
use super::blocks::BlocksWalk;
use super::result::Phrase;
use super::space::{Pieces, Space};
use super::vocabulary::{REQUIRED, WordId};
use super::walk::{Pass, Turn};
use crate::search::blocks::BlocksError;

pub(super) enum Walk {
    Anagram(Box<AnagramWalk>),
    Blocks(Box<BlocksWalk>),
}

pub(super) struct Stream {
    pub walk: Walk,
    /// How many of the listed phrases it has come to.
    listed: usize,
    /// Those not yet started.
    passes: vec::IntoIter<Pass>,
    /// The one under way, once the listed phrases are past.
    pub pass: Option<Pass>,
    /// The included words, then those that the walk chooses.
    words: Vec<WordId>,
    /// The same words in the order of a pattern, where the walk does not keep to that.
    arranged: Option<Vec<WordId>>,
}

impl Stream {
    /// The phrases of fewest words come first, or if `by_tier` those of the commonest.
    pub fn new(space: &Space, by_tier: bool) -> Self {
        let has_tier = space
            .choices()
            .map(|word| space.vocabulary.tier(word))
            .fold(0_u8, |all, tier| all | 1 << tier);
        let mut passes = iproduct!(space.chosen.clone(), space.first_tier..=REQUIRED)
            .filter(|&(words, tier)| if words == 0 { tier == 0 } else { has_tier >> tier & 1 == 1 })
            .filter(|_| space.composes)
            .map(|(words, tier)| Pass { words, tier })
            .collect_vec();
        if by_tier {
            passes.sort_by_key(|pass| pass.tier);
        }
        Self {
            walk: match &space.pieces {
                Pieces::Letters(index) => Walk::Anagram(Box::new(AnagramWalk::new(index))),
                _ => Walk::Blocks(Box::new(BlocksWalk::new(space))),
            },
            listed: 0,
            passes: passes.into_iter(),
            pass: None,
            words: space.included.clone().collect(),
            arranged: (space.frame.is_some() && !space.is_ordered()).then(Vec::new),
        }
    }

    /// Passes over the listed phrases.
    pub fn skip_listed(&mut self, space: &Space) {
        self.listed = space.listed.len();
    }

    /// The phrase that the last turn came to.
    #[inline]
    pub fn phrase<'a>(&'a self, space: &'a Space) -> Phrase<'a> {
        match self.pass {
            Some(_) => Phrase::plain(space, self.arranged.as_ref().unwrap_or(&self.words)),
            None => Phrase::new(space, &space.listed[self.listed - 1].wording),
        }
    }

    /// Goes on to the next phrase, or does a bounded piece of work.
    #[inline(always)]
    pub fn advance(&mut self, space: &Space, work: &mut u64) -> Result<Turn, BlocksError> {
        *work += 1;
        if self.pass.is_none_or(|pass| pass.words == 0) {
            return Ok(self.start_next(space));
        }
        let chosen = &mut self.words[space.included.len()..];
        let turn = match (&mut self.walk, &space.pieces) {
            (Walk::Anagram(walk), Pieces::Letters(index)) => walk.advance(index, chosen, work),
            (Walk::Blocks(walk), _) => walk.advance(space, chosen, work)?,
            (Walk::Anagram(_), _) => unreachable!("the walk was made for these pieces"),
        };
        Ok(match turn {
            Turn::Phrase if self.arranged.is_some() || !space.refused.is_empty() => {
                self.arrange(space)
            }
            Turn::Ended => self.start_next(space),
            turn => turn,
        })
    }

    fn arrange(&mut self, space: &Space) -> Turn {
        let both = space.frame.as_ref().zip(self.arranged.as_mut());
        match !space.refuses(&self.words)
            && both.is_none_or(|(frame, arranged)| frame.arrange(&self.words, arranged))
        {
            true => Turn::Phrase,
            false => Turn::Worked,
        }
    }

    /// Goes on to the next listed phrase, or the next pass.
    fn start_next(&mut self, space: &Space) -> Turn {
        if let Some(listed) = space.listed.get(self.listed) {
            self.listed += 1;
            return if listed.is_composed { Turn::Worked } else { Turn::Phrase };
        }
        self.pass = self.passes.next();
        let Some(pass) = self.pass else { return Turn::Ended };
        self.words.resize(space.included.len() + pass.words, 0);
        match &mut self.walk {
            // The included words are the one phrase of such a pass.
            _ if pass.words == 0 => return self.arrange(space),
            Walk::Anagram(walk) => walk.start(pass),
            Walk::Blocks(walk) => walk.start(space, pass),
        }
        Turn::Worked
    }
}
