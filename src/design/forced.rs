//! Which avoided words do the kept blocks, or single targets, force on any design?

use std::collections::HashSet;

use itertools::Itertools;

use super::problem::{Letters, SymbolSet, Workshop, symbols_in};
use super::seating::spells;
use super::translate::{Phrase, Translation};
use super::{DesignError, Forced};
use crate::search::matching::{PieceSet, members};

impl Translation {
    /// Refuses such words, or puts up with them. Gives the targets that are still to be spelled.
    pub(super) fn settle_forced_words(
        &mut self,
        shop: &Workshop,
    ) -> Result<Vec<Letters>, DesignError> {
        let avoided = std::mem::take(&mut self.avoided);
        let needs = avoided.iter().map(|word| symbols_in(&word.letters)).collect_vec();
        // The avoided words that blocks spell, if they offer these symbols.
        let spelled_by = |blocks: &[SymbolSet]| {
            let offered = blocks.iter().fold(0, |all, block| all | block);
            let mut suspects = needs.iter().positions(|needs| needs & !offered == 0).collect_vec();
            if !suspects.is_empty() {
                let mut holders: Vec<PieceSet> = vec![0; shop.paints.len()];
                for (block, &symbols) in blocks.iter().enumerate() {
                    members(symbols).for_each(|symbol| holders[symbol] |= 1 << block);
                }
                suspects.retain(|&word| spells(&avoided[word].letters, &holders, shop.in_order));
            }
            suspects
        };
        let texts = |words: &[usize]| words.iter().map(|&it| avoided[it].text.clone()).collect();
        let on_kept = spelled_by(&shop.stock.iter().map(|stock| stock.kept.risks).collect_vec());
        if !on_kept.is_empty() {
            let forced = Forced { target: None, words: texts(&on_kept) };
            if !self.brief.allow_forced {
                return Err(DesignError::KeptOffend(forced));
            }
            self.forced.push(forced);
        }
        let mut tolerated: HashSet<_> = on_kept.into_iter().collect();

        // What any face that shows a symbol also offers to avoided words.
        let side_effects = |symbol: usize| {
            let faces = shop.paints.iter().chain(shop.stock.iter().map(|stock| &stock.kept));
            let faces = faces.filter(|paint| paint.shows >> symbol & 1 == 1);
            faces.fold(SymbolSet::MAX, |all, paint| all & paint.risks)
        };
        let side_effects = (0..shop.paints.len()).map(side_effects).collect_vec();
        let mut feasible = Vec::new();
        for Phrase { text, letters } in &self.targets {
            let words = spelled_by(
                &letters.iter().map(|&symbol| side_effects[usize::from(symbol)]).collect_vec(),
            );
            if words.is_empty() || self.brief.allow_forced {
                feasible.push(letters.clone());
            }
            if !words.is_empty() {
                self.forced.push(Forced { target: Some(text.clone()), words: texts(&words) });
            }
            tolerated.extend(words.into_iter().filter(|_| self.brief.allow_forced));
        }
        if feasible.len() < self.targets.len() && self.brief.blocks.is_none() {
            return Err(DesignError::Forced(std::mem::take(&mut self.forced)));
        }
        let still_avoided =
            avoided.into_iter().enumerate().filter(|(id, _)| !tolerated.contains(id));
        self.avoided = still_avoided.map(|(_, word)| word).collect();
        Ok(feasible)
    }
}
