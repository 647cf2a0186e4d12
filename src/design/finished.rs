//! A finished design: what to paint, what that really spells, and why any target is left out.
//!
//! Nothing is taken on the search's word. The painting list is read back as ordinary [`Blocks`],
//! and they decide.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::draft::{Obstacle, extended};
use super::error::{DesignError, Forced, some_of};
use super::forced::ForcedWords;
use super::painted::{PaintedBlock, painting_list};
use super::painting::Painting;
use super::problem::Problem;
use super::progress::DesignProgress;
use super::reader::Text;
use super::translate::Translation;
use crate::search::blocks::{Blocks, BlocksError, Layout, Lettering, Turns};

/// A set of blocks from a [`Designer`](super::Designer).
#[derive(Clone, Debug)]
pub struct Design {
    translation: Arc<Translation>,
    problem: Arc<Problem>,
    painting: Painting,
    painted: Vec<PaintedBlock>,
    blocks: Blocks,
    /// With stand-ins, so that an N never serves for an Ñ.
    exact: Blocks,
    /// Places among the targets.
    spelled: Vec<usize>,
    unspelled: Vec<usize>,
    left_out: Vec<String>,
    forced: Vec<Forced>,
    offence: Option<Offence>,
    progress: DesignProgress,
}

/// How many of a brief's [`offensive`](super::Brief::offensive) words a design spells, with its
/// faces turned any way. It displays as a sentence, which names none of them.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Offence {
    /// How many it spells.
    pub spelled: usize,
    /// How many of those are slurs.
    pub slurs: usize,
    /// How many of them the kept faces, or the letters of a spelled target, spell by themselves.
    pub forced: usize,
    /// The words themselves.
    #[serde(skip)]
    pub words: Vec<String>,
}

impl fmt::Display for Offence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { spelled, slurs, forced, .. } = *self;
        match (spelled, slurs) {
            (0, _) => return write!(f, "They spell no offensive word."),
            (1, 0) => write!(f, "They still spell 1 offensive word")?,
            (1, _) => write!(f, "They still spell 1 offensive word, a slur")?,
            (_, 0) => write!(f, "They still spell {spelled} offensive words")?,
            (_, 1) => write!(f, "They still spell {spelled} offensive words, 1 of them a slur")?,
            _ => write!(f, "They still spell {spelled} offensive words, {slurs} of them slurs")?,
        }
        match forced {
            0 => write!(f, "."),
            _ => write!(f, "; any set for these phrases spells {forced}."),
        }
    }
}

impl Design {
    pub(super) fn new(
        translation: Arc<Translation>,
        problem: Arc<Problem>,
        painting: Painting,
        claimed: DesignProgress,
    ) -> Result<Self, DesignError> {
        let Translation { brief, codes, accents, .. } = &*translation;
        let tiles = &codes.tiles;
        let read = |list: &[PaintedBlock], turns: Option<&Turns>| -> Result<Blocks, BlocksError> {
            let blocks = Blocks::new(tiles, list.iter().map(|block| &block.text))?;
            let blocks = if brief.in_order { blocks.in_order() } else { blocks };
            Ok(turns.into_iter().fold(blocks, Blocks::turned))
        };
        let list = painting_list(&translation, &problem.materials, &painting);
        let painted =
            list.iter().map(|it| it.rewritten(tiles, |face| accents.restore(face))).collect_vec();
        let folded = list.iter().map(|it| it.rewritten(tiles, |face| translation.folded(face)));
        let risky = read(&folded.collect_vec(), Some(&translation.risky_turns))?;
        let exact = read(&list, brief.turns.as_ref())?;

        let (spelled, unspelled) = partition(&exact, &translation.targets)?;
        // Tidying can leave a block bare, and so reach the bound.
        let meets_bound = unspelled.is_empty() && claimed.fewest_possible == Some(painted.len());
        let is_as_claimed = spelled.len() >= claimed.spelled;
        let is_smallest = meets_bound || claimed.is_smallest && is_as_claimed;
        let targets = spelled.iter().map(|&target| &translation.targets[target]).collect_vec();
        let offence = offence(&translation, &problem, &risky, &targets)?;
        let is_politest = offence
            .as_ref()
            .is_none_or(|it| it.spelled == if unspelled.is_empty() { it.forced } else { 0 });
        let progress = DesignProgress {
            block_count: painted.len(),
            spelled: spelled.len(),
            optimal: claimed.optimal && is_as_claimed || is_smallest && is_politest,
            offensive: offence.as_ref().map(|it| it.spelled),
            is_smallest,
            ..claimed
        };
        Ok(Self {
            blocks: read(&painted, brief.turns.as_ref())?,
            left_out: unspelled.iter().map(|&it| translation.targets[it].text.clone()).collect(),
            forced: put_up_with(&translation, &risky, &spelled)?,
            translation,
            problem,
            painting,
            painted,
            exact,
            spelled,
            unspelled,
            offence,
            progress,
        })
    }

    /// The painting list: the faces of each block.
    pub fn painted(&self) -> &[PaintedBlock] {
        &self.painted
    }

    /// The set, turned and kept in order as the brief says. Like all [`Blocks`] they read accents
    /// as their tile set does, whereas [`cards`](Self::cards) keeps to the letters typed.
    pub fn blocks(&self) -> &Blocks {
        &self.blocks
    }

    /// How good the design is.
    pub fn progress(&self) -> DesignProgress {
        self.progress
    }

    /// The case to draw the faces in, if it matters because they may be turned.
    pub fn lettering(&self) -> Option<Lettering> {
        let brief = &self.translation.brief;
        brief.turns.as_ref().map(|_| brief.lettering)
    }

    /// Each target that the set spells, with how to lay the blocks out for it.
    pub fn cards(&self) -> impl Iterator<Item = (&str, Layout<'_>)> {
        (0..self.spelled.len()).filter_map(|place| self.card(place))
    }

    /// One of the [`cards`](Self::cards).
    pub fn card(&self, place: usize) -> Option<(&str, Layout<'_>)> {
        let target = &self.translation.targets[*self.spelled.get(place)?];
        let mut layout = self.exact.spell(target.protected(), false).ok()?;
        for placed in &mut layout.placed {
            if let Some(letter) = self.translation.accents.letter(placed.face) {
                (placed.face, placed.painted) = (letter, letter);
            }
        }
        Some((&target.text, layout))
    }

    /// The targets that the set does not spell.
    pub fn left_out(&self) -> &[String] {
        &self.left_out
    }

    /// Which part of the brief keeps one of the [`left_out`](Self::left_out) targets off the set.
    pub fn why_left_out(&self, place: usize) -> Option<String> {
        let (translation, problem) = (&*self.translation, &*self.problem);
        let id = *self.unspelled.get(place)?;
        let (target, blocks) = (&translation.targets[id], problem.max_blocks());
        let letters = &target.letters;
        if letters.len() > blocks {
            let there = if blocks == 1 { "there is" } else { "there are" };
            return Some(format!("it needs {} blocks, and {there} only {blocks}", letters.len()));
        }
        let shortfall = || match self
            .exact
            .spell(target.protected(), false)
            .map_err(BlocksError::into_shortfall)
        {
            Err(Ok(shortfall)) => format!(": {}", translation.accents.restore(&shortfall.reason)),
            _ => String::new(),
        };
        if !problem.spells(letters, &translation.possible_holders) {
            return Some(format!("the kept faces leave no room for it{}", shortfall()));
        }
        if let Some(words) =
            translation.forced.get(&Some(id)).filter(|_| !translation.brief.allow_forced)
        {
            let words = translation.avoided_names(words);
            return Some(format!("any blocks that spell it also spell {}", some_of(&words, ", ")));
        }
        Some(match extended(problem, &self.painting, letters, &mut 0) {
            Ok(_) => "the search stopped before it was fitted in".into(),
            Err(Obstacle::NoRoom) => format!("too few faces are free{}", shortfall()),
            Err(Obstacle::Avoided(word)) => {
                let word = translation.avoided_names(&[word]).concat();
                format!("with the faces that it lacks, the set would spell {word}")
            }
        })
    }

    /// The avoided words that the set spells after all, as
    /// [`allow_forced`](super::Brief::allow_forced) lets it, with what forces them.
    pub fn forced(&self) -> &[Forced] {
        &self.forced
    }

    /// The offensive words that the set spells, if the brief has any.
    pub fn offence(&self) -> Option<&Offence> {
        self.offence.as_ref()
    }
}

/// The places of the phrases that blocks spell, and of the rest.
fn partition(blocks: &Blocks, phrases: &[Text]) -> Result<(Vec<usize>, Vec<usize>), BlocksError> {
    let (mut spelled, mut rest) = (Vec::new(), Vec::new());
    for (place, phrase) in phrases.iter().enumerate() {
        if blocks.can_spell(phrase.protected())? { &mut spelled } else { &mut rest }.push(place);
    }
    Ok((spelled, rest))
}

/// What forces the avoided words that the blocks spell. Any other such word is a failure.
fn put_up_with(
    translation: &Translation,
    risky: &Blocks,
    spelled: &[usize],
) -> Result<Vec<Forced>, DesignError> {
    let is_on_the_set =
        |target: &Option<usize>| target.is_none_or(|it| spelled.binary_search(&it).is_ok());
    let causes = || translation.forced.iter().filter(|(target, _)| is_on_the_set(target));
    let mut is_allowed = vec![false; translation.avoided.len()];
    causes()
        .flat_map(|(_, words)| words)
        .for_each(|&word| is_allowed[word] = translation.brief.allow_forced);
    match partition(risky, &translation.avoided)?.0.into_iter().find(|&word| !is_allowed[word]) {
        Some(word) => Err(DesignError::FailedCheck(translation.avoided_names(&[word]).concat())),
        None => Ok(causes()
            .map(|(&target, words)| translation.describe_forced(target, words))
            .collect()),
    }
}

fn offence(
    translation: &Translation,
    problem: &Problem,
    risky: &Blocks,
    targets: &[&Text],
) -> Result<Option<Offence>, BlocksError> {
    if translation.brief.offensive.is_empty() {
        return Ok(None);
    }
    let places = partition(risky, &translation.offensive)?.0;
    let words = || places.iter().map(|&word| &translation.offensive[word]);
    let forced = ForcedWords::new(&problem.materials, words().map(|word| &*word.letters));
    let forced = forced.by_any(targets.iter().map(|target| &*target.letters));
    Ok(Some(Offence {
        spelled: places.len(),
        slurs: words().filter(|word| word.weight > 1).count(),
        forced: forced.into_iter().filter(|&is_forced| is_forced).count(),
        words: words().map(|word| word.text.clone()).collect(),
    }))
}
