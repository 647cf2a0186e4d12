//! Finds the arrangements that rules or sounds read as words.
//!
//! A narrow rule runs backwards from the words. A broad one runs forwards from the arrangements,
//! and so does a narrow one where that is less work. Sounds start from the pronunciations.

use std::ops::RangeInclusive;

use super::backward;
use super::forward::Rewriter;
use super::generator::Rows;
use super::limits::MAX_ARRANGEMENTS;
use super::offers::{MOST_READINGS, Offers, place_of};
use super::sounds::Respelled;
use super::{Blocks, BlocksError};
use crate::search::Find;
use crate::search::matching::Matching;
use crate::search::reading::Reading;
use crate::search::scope::Scope;

/// So many arrangements may always be proposed backwards, which takes a millisecond or two.
const LEAST_BUDGET: u64 = 50_000;

/// One word in so many is tried first, where a rule might pass a limit.
const SAMPLE_STRIDE: u32 = 256;

/// Each such arrangement once, the most readable first.
pub(super) fn of(blocks: &Blocks, scope: &Scope) -> Result<Vec<Reading>, BlocksError> {
    let (lengths, mut offers) = (shown_lengths(blocks, scope), Offers::default());
    let (narrow, broad): (Vec<u16>, _) =
        (0..blocks.rules.len() as u16).partition(|&rule| blocks.rule(rule).inverse.is_some());
    run_forwards(blocks, scope, &broad, (lengths.clone(), scope.exact), &mut offers)?;
    run_narrow(blocks, scope, &narrow, &mut offers)?;
    add_sounds(blocks, scope, &mut offers)?;
    offers.finish(blocks, scope)
}

/// How many tiles an arrangement may show.
pub(super) fn shown_lengths(blocks: &Blocks, scope: &Scope) -> RangeInclusive<usize> {
    let (least, most) = blocks.lengths(scope.exact).into_inner();
    least.max(scope.length.min as usize)..=most.min(scope.length.max as usize)
}

/// Tries these rules on all that the generator makes, or refuses at once if that is too much.
pub(super) fn run_forwards(
    blocks: &Blocks,
    scope: &Scope,
    rules: &[u16],
    (lengths, exact): (RangeInclusive<usize>, bool),
    offers: &mut Offers,
) -> Result<(), BlocksError> {
    let Some(&first) = rules.first() else { return Ok(()) };
    if blocks.generator_size(lengths.clone(), exact) * rules.len() as f64 > MAX_ARRANGEMENTS as f64
    {
        return Err(BlocksError::RuleTooBroad { rule: blocks.rule(first).rule.to_string() });
    }
    let (mut rows, mut rewriter) = (Rows::new(blocks, lengths, exact), Rewriter::default());
    while rows.advance() {
        let Some(shown) = rows.current() else { continue };
        rules.iter().try_for_each(|&rule| rewriter.offer(blocks, scope, rule, shown, offers))?;
    }
    Ok(())
}

fn run_narrow(
    blocks: &Blocks,
    scope: &Scope,
    rules: &[u16],
    offers: &mut Offers,
) -> Result<(), BlocksError> {
    let lengths = shown_lengths(blocks, scope);
    let forward_work = blocks.generator_size(lengths.clone(), scope.exact) * rules.len() as f64;
    let can_run_forwards = forward_work <= MAX_ARRANGEMENTS as f64;
    let mut inverses = blocks.rules.iter().filter_map(|bound| bound.inverse.as_ref());
    // Fail at once if a sample of the words shows that all of them would pass a limit twice over.
    if !can_run_forwards && inverses.any(|inverse| inverse.fits_anywhere()) {
        let (mut sample, budget) =
            (Offers::default(), 2 * MAX_ARRANGEMENTS / u64::from(SAMPLE_STRIDE));
        backward::run(blocks, scope, &lengths, budget, SAMPLE_STRIDE, &mut sample)?;
        sample.keep_best(blocks, scope, 2 * MOST_READINGS / SAMPLE_STRIDE as usize)?;
    }
    // On a few blocks, a rule that can be undone almost anywhere is quicker forwards after all.
    let budget = LEAST_BUDGET.max(MAX_ARRANGEMENTS.min(forward_work as u64));
    match backward::run(blocks, scope, &lengths, budget, 1, offers) {
        Err(BlocksError::TooManyRewrites { .. }) if can_run_forwards => {
            run_forwards(blocks, scope, rules, (lengths, scope.exact), offers)
        }
        outcome => outcome,
    }
}

/// Offers each respelling by sound that the blocks can show, if they have sounds.
pub(super) fn add_sounds(
    blocks: &Blocks,
    scope: &Scope,
    offers: &mut Offers,
) -> Result<(), BlocksError> {
    let Some(sounds) = &blocks.sounds else { return Ok(()) };
    let (mut matching, mut latest, mut place) = (Matching::new(), Vec::new(), None);
    sounds.respell_all(&shown_lengths(blocks, scope), |Respelled { word, shown, cause, cost }| {
        if !blocks.show_word(shown, scope.exact, &mut matching)? {
            return Ok(());
        }
        if latest != word {
            word.clone_into(&mut latest);
            place = place_of(scope, word)?.filter(|place| {
                let view = scope.known_view(place.length.into(), place.view.into());
                view.is_wanted(place.slot) || view.is_hidden(place.slot)
            });
        }
        place.map_or(Ok(()), |word| offers.add((blocks, scope), shown, word, (cause, cost)))
    })
}
