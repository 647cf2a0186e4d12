//! Lays the blocks out for a given text, or explains why they cannot show it.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::codes::{Codes, GAP, Sign};
use super::error::{MissingFace, Shortfall};
use super::holders::{Holders, Part};
use super::layout::{FaceOnBlock, Layout, nearest_run};
use super::turns::{Lettering, Turns};
use super::{Blocks, BlocksError};
use crate::search::matching::{Matching, PieceSet, Shortage, first_pieces, members, shortages};
use crate::tiles::Tile;

/// The most characters that a text may have.
const LONGEST_TEXT: usize = 4096;

/// A block with so many faces has no side left to paint, unless another of its set has more.
const CUBE: usize = 6;

/// Whether a symbol is punctuation, which needs no block unless a face shows it.
pub(crate) fn is_punctuation(symbol: &str) -> bool {
    static PUNCTUATION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^[\p{P}\p{Cf}]+$").expect("the regex is valid"));
    PUNCTUATION.is_match(symbol)
}

impl Blocks {
    /// Lays the blocks out to show `text`, using all of them if `exact`. If they cannot, the error
    /// is a [`BlocksError::Shortfall`], which says why.
    /// No dictionary is involved. Spaces need no block, nor does punctuation that no face shows.
    /// A [`Respeller`](super::Respeller) also uses the blocks' rules and sounds.
    ///
    /// ```
    /// use spellable::{Blocks, TileSet};
    ///
    /// let blocks = Blocks::new(&TileSet::english(), ["NHLW", "OI", "EPVS", "LEH"])?;
    /// assert_eq!(blocks.spell("Noel!", false)?.shown(), "NOEL");
    /// let reason = blocks.spell("oil", false).unwrap_err().to_string();
    /// assert_eq!(reason, "O and I need 2 blocks, but are only on block 2");
    /// # Ok::<(), spellable::search::blocks::BlocksError>(())
    /// ```
    pub fn spell(&self, text: &str, exact: bool) -> Result<Layout<'_>, BlocksError> {
        let mut codes = self.codes.clone();
        let wanted = self.wanted(text, &mut codes)?;
        let explainer = Explainer { blocks: self, codes: &codes, wanted: &wanted, exact };
        self.layout(&wanted, exact)?.ok_or_else(|| BlocksError::Shortfall(explainer.shortfall()))
    }

    /// Whether [`spell`](Self::spell) would give a layout, without working out it or a reason.
    pub(crate) fn can_spell(&self, text: &str) -> Result<bool, BlocksError> {
        self.show(&self.wanted(text, &mut self.codes.clone())?, false)
    }

    /// The face whose painting would let the blocks show some tiles and gaps, if one is enough.
    pub(crate) fn one_more_face(&self, wanted: &[Tile], exact: bool) -> Option<MissingFace> {
        let explainer = Explainer { blocks: self, codes: &self.codes, wanted, exact };
        let missing = match explainer.lacking_in_order() {
            Some(lacking) => explainer.missing_in_order(&lacking),
            None => explainer.missing(&explainer.best_cut().0),
        };
        missing.into_iter().exactly_one().ok()
    }

    /// The codes of `text` that need a block, with a [`GAP`] between words.
    pub(super) fn wanted(&self, text: &str, codes: &mut Codes) -> Result<Vec<Tile>, BlocksError> {
        self.read_text(text, codes).map_err(|problem| BlocksError::invalid("text", text, problem))
    }

    fn read_text(&self, text: &str, codes: &mut Codes) -> Result<Vec<Tile>, String> {
        if text.chars().nth(LONGEST_TEXT).is_some() {
            return Err(format!("the limit is {LONGEST_TEXT} characters"));
        }
        let mut typed = Vec::new();
        for sign in codes.signs(text)? {
            let is_space = matches!(&sign, Sign::Symbol(symbol) if symbol.trim().is_empty());
            typed.push(if is_space { GAP } else { codes.code(sign)? });
        }
        let mut wanted = Vec::new();
        let mut shown_until = 0;
        for (at, &code) in typed.iter().enumerate() {
            let longest = self.holders.parts_at(&typed, at).find(|part| part.held.any != 0);
            shown_until = shown_until.max(longest.map_or(0, |part| at + part.codes.len()));
            let is_needed = match code {
                GAP => wanted.last().is_some_and(|&last| last != GAP),
                _ => {
                    at < shown_until
                        || codes.tiles.tiles().contains(&code)
                        || !is_punctuation(codes.upper(code))
                }
            };
            wanted.extend(is_needed.then_some(code));
        }
        wanted.pop_if(|last| *last == GAP);
        if wanted.is_empty() {
            return Err("it has nothing that needs a block".into());
        }
        Ok(wanted)
    }
}

/// Puts a failure to show `wanted` into a person's terms.
struct Explainer<'a> {
    blocks: &'a Blocks,
    /// With the symbols of the text, which no block need have.
    codes: &'a Codes,
    wanted: &'a [Tile],
    exact: bool,
}

impl<'a> Explainer<'a> {
    fn shortfall(&self) -> Shortfall {
        let (reason, missing) = match self.lacking_in_order() {
            Some(lacking) => {
                let need = |&(part, block): &FaceOnBlock| {
                    format!("{} on block {}", self.name(part), block + 1)
                };
                let needs = list(lacking.iter().map(need).collect(), "and");
                (
                    format!("in order, the nearest fit lacks {needs}"),
                    self.missing_in_order(&lacking),
                )
            }
            None => {
                let (parts, found) = self.best_cut();
                (self.reason(&parts, &found), self.missing(&parts))
            }
        };
        Shortfall { reason, missing, turning_is_enough: self.turning_is_enough() }
    }

    /// The faces that the nearest run lacks, if the blocks stay in order and are enough.
    fn lacking_in_order(&self) -> Option<Vec<FaceOnBlock<'a>>> {
        let holders = Some(&self.blocks.holders).filter(|holders| holders.in_order)?;
        let mut run = nearest_run(holders, self.wanted, self.exact)?;
        run.retain(|(part, block)| part.held.any >> block & 1 == 0);
        Some(run)
    }

    fn missing_in_order(&self, lacking: &[FaceOnBlock]) -> Vec<MissingFace> {
        let missing = |&(part, block): &FaceOnBlock| MissingFace {
            face: self.face(part),
            block: Some(block),
        };
        lacking.iter().map(missing).collect()
    }

    /// The cut that leaves the fewest faces without a block, and why those have none.
    fn best_cut(&self) -> (Vec<Part<'a>>, Vec<Shortage>) {
        let judged = [true, false].into_iter().map(|longest_first| {
            let parts = self.cut(longest_first);
            let found = shortages(&parts.iter().map(|part| part.held.any).collect_vec());
            (parts, found)
        });
        let unplaced = |found: &[Shortage]| found.iter().map(|it| it.unplaced.len()).sum::<usize>();
        judged.min_by_key(|(_, found)| unplaced(found)).expect("there are two cuts")
    }

    /// Where to paint the faces that have no block: on one with fewer faces than the others, or
    /// else on one that is not yet full, or else on a new one.
    fn missing(&self, parts: &[Part]) -> Vec<MissingFace> {
        let sides = self.blocks.faces().map(<[String]>::len);
        let with_fewer =
            |most| sides.clone().positions(|count| count < most).map(|it| 1 << it).sum();
        let most = sides.clone().max().unwrap_or(0);
        // Where every block must be used, a new one may not help, so a full one is repainted.
        let last_resort = if self.exact { usize::MAX } else { CUBE };
        let choices: [PieceSet; 3] = [most, CUBE, last_resort].map(with_fewer);

        let mut matching = Matching::new();
        let lacking = parts.iter().filter(|part| !matching.push(part.held.any)).collect_vec();
        let first = matching.len();
        let can_paint = !self.blocks.holders.in_order;
        let mut place = |_| can_paint && choices.iter().any(|&blocks| matching.push(blocks));
        let is_placed = lacking.iter().map(&mut place).collect_vec();
        let mut blocks = matching.pieces().skip(first);
        let missing = |(&part, is_placed): (&Part, bool)| MissingFace {
            face: self.face(part),
            block: is_placed.then(|| blocks.next()).flatten(),
        };
        lacking.into_iter().zip(is_placed).map(missing).collect()
    }

    fn turning_is_enough(&self) -> bool {
        static TURNS: LazyLock<Turns> = LazyLock::new(|| Turns::half(Lettering::Capitals));
        if self.blocks.has_turns() {
            return false;
        }
        let (mut blocks, mut codes) = (self.blocks.blocks.clone(), self.codes.clone());
        blocks.iter_mut().for_each(|block| block.turn(&TURNS, &mut codes));
        let turned = Holders::new(&blocks, codes.count(), self.blocks.holders.in_order);
        turned.show(self.wanted, self.exact).unwrap_or(false)
    }

    /// A cut into faces that need not fit. It takes faces of several letters while their blocks
    /// last: wherever it can if `longest_first`, and otherwise only where it must.
    fn cut(&self, longest_first: bool) -> Vec<Part<'a>> {
        let holders = &self.blocks.holders;
        let (mut parts, mut matching, mut at) = (Vec::new(), Matching::new(), 0);
        while at < self.wanted.len() {
            let mut options = holders.parts_at(self.wanted, at).collect_vec();
            let alone = options[options.len() - 1];
            if !longest_first {
                options.reverse();
            }
            let part =
                options.into_iter().find(|part| matching.push(part.held.any)).unwrap_or(alone);
            parts.push(part);
            at = part.next;
        }
        if self.exact && parts.len() < holders.block_count {
            parts.resize(holders.block_count, holders.padding(self.wanted));
        }
        parts
    }

    fn reason(&self, parts: &[Part], found: &[Shortage]) -> String {
        let count = self.blocks.len();
        let mut reasons = Vec::new();
        if parts.len() > count {
            let there = if count == 1 { "there is" } else { "there are" };
            reasons.push(format!("it needs {} blocks, and {there} only {count}", parts.len()));
        }
        let needed = parts.iter().filter(|part| !part.codes.is_empty()).count();
        if found.iter().flat_map(|shortage| &shortage.letters).any(|&letter| letter >= needed) {
            reasons.push(format!("it fills {needed} of the {count} blocks, and all must be used"));
        }
        let absent = parts
            .iter()
            .filter(|part| part.held.any == 0)
            .map(|&part| self.name(part))
            .unique()
            .collect_vec();
        if !absent.is_empty() {
            reasons.push(format!("no block has {}", list(absent, "or")));
        }
        for Shortage { letters, pieces, .. } in found {
            // A shortage of all the blocks says no more than their number did.
            if *pieces == 0 || *pieces == first_pieces(count) {
                continue;
            }
            let names = letters.iter().map(|&letter| self.name(parts[letter])).collect_vec();
            let numbers =
                list(members(*pieces).map(|block| (block + 1).to_string()).collect(), "and");
            let blocks = if pieces.is_power_of_two() { "block" } else { "blocks" };
            reasons.push(match names.len() {
                times if names.iter().all_equal() => {
                    format!(
                        "{} is needed {times} times, but is only on {blocks} {numbers}",
                        names[0]
                    )
                }
                needed => format!(
                    "{} need {needed} blocks, but are only on {blocks} {numbers}",
                    list(names, "and")
                ),
            });
        }
        reasons.join("; ")
    }

    fn face(&self, part: Part) -> String {
        match part.codes {
            [] => "-".into(),
            codes => codes.iter().map(|&code| self.codes.upper(code)).collect(),
        }
    }

    /// What to call a face. A letter that is also part of a longer face is told apart from it.
    fn name(&self, part: Part) -> String {
        match part.codes {
            [] => "an empty face".into(),
            [code] if self.blocks.holders.long_faces().any(|face| face.contains(code)) => {
                format!("a lone {}", self.face(part))
            }
            _ => self.face(part),
        }
    }
}

/// `A, B and C`.
fn list(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
