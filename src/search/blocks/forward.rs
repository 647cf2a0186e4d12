//! Runs a rule forwards, which is its definition: rewrite any one or more of its matches in an
//! arrangement, and ask the FST whether that is a word.

use std::ops::Range;

use super::offers::{Offers, place_of};
use super::rule_regex::Lowered;
use super::{Blocks, BlocksError};
use crate::dictionary::IndexError;
use crate::search::reading::{Cause, WordPlace};
use crate::search::scope::Scope;
use crate::tiles::Tile;

/// The most rewrites that a search may have to try.
const MOST_REWRITES: u64 = 100_000_000;

/// Where a word is, if the FST has it and the search sees it.
#[inline]
pub(super) fn place_by_fst(scope: &Scope, word: &[Tile]) -> Result<Option<WordPlace>, IndexError> {
    scope.dictionary().word_in_fst(word)?.map_or(Ok(None), |_| place_of(scope, word))
}

/// Keeps its buffers, and a count of its work, between calls.
#[derive(Default)]
pub(super) struct Rewriter {
    lowered: Lowered,
    /// The codes that each match covers, and the place of its replacement in `written`.
    edits: Vec<(Range<usize>, Range<usize>)>,
    written: Vec<Tile>,
    rewrite: Vec<Tile>,
    tried: u64,
}

impl Rewriter {
    /// Offers each word that a rule reads an arrangement as.
    pub fn offer(
        &mut self,
        blocks: &Blocks,
        scope: &Scope,
        rule: u16,
        shown: &[Tile],
        offers: &mut Offers,
    ) -> Result<(), BlocksError> {
        let how = (Cause::Rule(rule), blocks.rule(rule).rule.cost());
        self.each_rewrite(blocks, rule, shown, |rewrite| match place_by_fst(scope, rewrite)? {
            Some(word) => offers.add((blocks, scope), shown, word, how),
            None => Ok(()),
        })
    }

    /// Lends `each` the tiles made by replacing one or more of the rule's matches.
    pub fn each_rewrite(
        &mut self,
        blocks: &Blocks,
        rule: u16,
        arrangement: &[Tile],
        mut each: impl FnMut(&[Tile]) -> Result<(), BlocksError>,
    ) -> Result<(), BlocksError> {
        self.lowered.set(arrangement, &blocks.codes);
        self.edits.clear();
        self.written.clear();
        blocks.rule(rule).regex.each_match(&self.lowered, |covered, replacement| {
            let start = self.written.len();
            // A replacement that is not all tiles is in no word.
            if replacement.is_empty()
                || blocks.tiles().read_into(replacement, &mut self.written).is_ok()
            {
                self.edits.push((covered, start..self.written.len()));
            }
        });
        let choices = 1u64 << self.edits.len().min(62);
        self.tried += choices - 1;
        if self.tried > MOST_REWRITES {
            return Err(blocks.too_many_rewrites(Cause::Rule(rule)));
        }
        for chosen in 1..choices {
            self.rewrite.clear();
            let mut kept_from = 0;
            for (_, (covered, written)) in
                self.edits.iter().enumerate().filter(|(edit, _)| chosen >> edit & 1 == 1)
            {
                self.rewrite.extend(&arrangement[kept_from..covered.start]);
                self.rewrite.extend(&self.written[written.clone()]);
                kept_from = covered.end;
            }
            self.rewrite.extend(&arrangement[kept_from..]);
            each(&self.rewrite)?;
        }
        Ok(())
    }
}
