//! A greedy first design, so that there is one before any search.
//!
//! Targets are taken one at a time, hardest first. Each gets the fewest new faces that spell it,
//! and a new block only when the others have no room.

use itertools::Itertools;

use super::painting::{Candidate, Edit, Painting};
use super::problem::Problem;
use super::symbols::{Symbol, starts};
use crate::search::matching::{PieceSet, cheapest, first_pieces, members};

#[derive(Debug)]
pub(super) struct Draft {
    painting: Painting,
    /// How many targets have been tried.
    tried: usize,
    /// Those that did not fit. Later faces may yet spell them, so they are checked again.
    skipped: Vec<usize>,
    spelled: usize,
}

/// What keeps a target off a set.
pub(super) enum Obstacle {
    NoRoom,
    /// The avoided word with this id.
    Avoided(usize),
}

impl Draft {
    pub(super) fn new(problem: &Problem, blocks: usize) -> Self {
        Self { painting: Painting::new(problem, blocks), tried: 0, skipped: Vec::new(), spelled: 0 }
    }

    /// Goes on until it has done about this much work. Gives whether the draft is complete.
    pub(super) fn advance(&mut self, problem: &Problem, budget: usize) -> bool {
        let (targets, mut work) = (&problem.targets.words, 0);
        while work < budget {
            let is_new = self.tried < targets.len();
            let Some(id) = is_new.then_some(self.tried).or_else(|| self.skipped.pop()) else {
                return true;
            };
            let target = &targets[id];
            self.tried += usize::from(is_new);
            work += target.letters.len();
            if problem.spells(&target.letters, self.painting.holders()) {
                self.spelled += target.weight;
            } else if is_new {
                match extended(problem, &self.painting, &target.letters, &mut work) {
                    Ok(painting) => {
                        (self.painting, self.spelled) = (painting, self.spelled + target.weight)
                    }
                    Err(_) => self.skipped.push(id),
                }
            }
        }
        false
    }

    /// Until the draft is complete, it may spell more than this says.
    pub(super) fn candidate(&self, problem: &Problem) -> Candidate {
        Candidate::new(problem, self.painting.clone(), self.spelled)
    }
}

/// A painting with the few more faces, and blocks if need be, that spell a word.
pub(super) fn extended(
    problem: &Problem,
    painting: &Painting,
    letters: &[Symbol],
    work: &mut usize,
) -> Result<Painting, Obstacle> {
    let (blocks, possible) = room_for(problem, painting, letters, work).ok_or(Obstacle::NoRoom)?;
    let mut painting = painting.clone();
    (painting.block_count()..blocks).for_each(|_| painting.add_block(problem));
    *work += letters.len() * blocks * (1 + letters.len() / 4);
    let chosen = cheapest_blocks(problem, &painting, &possible, letters).ok_or(Obstacle::NoRoom)?;
    for (&symbol, block) in letters.iter().zip(chosen) {
        let mut outcome = Ok(());
        for &paint in problem.paints_of(symbol) {
            if painting.block(block).shows >> symbol & 1 == 0 {
                *work += problem.banned.len();
                outcome = painting.apply_unless_banned(problem, Edit::on_free_face(block, paint));
            }
        }
        outcome.map_err(Obstacle::Avoided)?;
    }
    *work += problem.tolerated.len() + problem.forcing.len();
    painting.unforced_word(problem).map_or(Ok(painting), |word| Err(Obstacle::Avoided(word)))
}

/// The fewest blocks on which free faces could spell a word, and each symbol's possible holders.
fn room_for(
    problem: &Problem,
    painting: &Painting,
    letters: &[Symbol],
    work: &mut usize,
) -> Option<(usize, Vec<PieceSet>)> {
    let in_use = painting.block_count();
    // Blocks beyond those in use have no kept faces.
    let open = painting.roomier_than(problem, 0) | !first_pieces(in_use);
    (in_use.max(letters.len())..=problem.max_blocks()).find_map(|blocks| {
        *work += letters.len() + problem.symbol_count();
        let open = open & first_pieces(blocks);
        let possible = painting.holders().iter().map(|holders| holders | open).collect_vec();
        problem.spells(letters, &possible).then_some((blocks, possible))
    })
}

/// The block for each letter that takes the fewest new faces, and those on the roomiest blocks.
fn cheapest_blocks(
    problem: &Problem,
    painting: &Painting,
    possible: &[PieceSet],
    letters: &[Symbol],
) -> Option<Vec<usize>> {
    const NEW_FACE: u32 = 1 << 16;
    let cost =
        |letter: usize, block: usize| match painting.block(block).shows >> letters[letter] & 1 {
            1 => 0,
            _ => NEW_FACE - painting.free_faces(problem, block) as u32,
        };
    if problem.materials.in_order {
        let total = |start: &usize| {
            (0..letters.len()).map(|letter| cost(letter, start + letter)).sum::<u32>()
        };
        let start = members(starts(letters, possible)).min_by_key(total)?;
        Some((start..start + letters.len()).collect())
    } else {
        cheapest(&letters.iter().map(|&symbol| possible[usize::from(symbol)]).collect_vec(), cost)
    }
}
