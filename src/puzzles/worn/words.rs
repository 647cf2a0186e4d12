//! The words that worn tiles can spell, and a rack that spells each.
//!
//! A group covers as many of a word's tiles as the bag has copies of, but no more than it has
//! worn tiles. Some reading spells the word if the groups and the blanks together cover it all.

use std::ops::RangeInclusive;
use std::sync::{Mutex, MutexGuard};

use itertools::Itertools;

use super::chance::Chances;
use super::{PointGroup, WornRack, WornTiles};
use crate::dictionary::IndexError;
use crate::dictionary::index::bitset::CHUNK_BYTES;
use crate::dictionary::index::planes::Planes;
use crate::search::slots::Slots;
use crate::search::view::View;
use crate::search::{Find, Found, MAX_RACK, Rack, Rank, Respell, SearchError, Source, sieve};
use crate::tiles::{AlphabetId, MAX_TILES, Tile};

impl WornTiles {
    /// The probability that the tiles, whichever rack they are, can spell `word`.
    ///
    /// ```
    /// use spellable::{Dictionary, Query, Search, WornTiles};
    ///
    /// let dictionary = Dictionary::english();
    /// let worn = WornTiles::new(dictionary.tiles(), &[10, 1])?;
    /// assert_eq!(Search::new(&dictionary, &Query::default())?.words(&worn)?, ["ZE", "QI", "ZA", "ZO"]);
    /// // Q is one of two ten-point tiles, and I is nine of 68 one-point tiles.
    /// assert_eq!(worn.chance_of(&dictionary.tiles().read("qi")?), 9.0 / 136.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chance_of(&self, word: &[Tile]) -> f64 {
        if word.len() > self.points.len() || word.iter().any(|&tile| usize::from(tile) >= MAX_TILES)
        {
            return 0.0;
        }
        let mut chances = self.chances();
        let number = chances.shape_of(self, word);
        chances.by_shape[number as usize]
    }

    fn chances(&self) -> MutexGuard<'_, Chances> {
        let chances = self.chances.get_or_init(|| Mutex::new(Chances::new(self)));
        chances.lock().expect("counting does not panic")
    }

    /// A rack that spells `word` for its best score, if any reading does. The tiles that the word
    /// leaves free are the likeliest ones.
    pub fn rack_for(&self, word: &[Tile]) -> Option<WornRack> {
        let held = self.holding(word)?;
        let blanks = self.most_blanks();
        Some(self.rack_of(|kind| kind.map_or(blanks, |tile| held[usize::from(tile)])))
    }

    /// The rack of [`Self::rack_for`], without its chance.
    pub(crate) fn rack_text_for(&self, word: &[Tile]) -> Option<String> {
        let (held, blanks) = (self.holding(word)?, self.most_blanks());
        Some(self.text(|kind| kind.map_or(blanks, |tile| held[usize::from(tile)])))
    }

    /// The rack of [`Self::rack_for`], to play the word from.
    pub(crate) fn hand_for(&self, word: &[Tile]) -> Option<Rack> {
        let held = self.holding(word)?;
        let copies = |tile| std::iter::repeat_n(tile, held[usize::from(tile)] as usize);
        let letters = self.tiles.tiles().flat_map(copies).collect_vec();
        Rack::from_tiles(&letters, self.most_blanks() as usize, &self.tiles)
    }

    /// A blank does all that another tile of no points can, so the most blanks spell the most words.
    fn most_blanks(&self) -> u32 {
        *self.possible_blanks().end()
    }

    /// How many of each letter a rack holds that spells the word.
    fn holding(&self, word: &[Tile]) -> Option<[u32; MAX_TILES]> {
        let mut needed = [0; MAX_TILES];
        for &tile in word {
            *needed.get_mut(usize::from(tile))? += 1;
        }
        let blanks = self.most_blanks();
        let (mut held, mut covered) = ([0; MAX_TILES], 0);
        for group in &self.groups {
            // The word's tiles first, and then the likeliest of the rest.
            let mut room = group.letters_drawn(blanks);
            for &(tile, copy) in &group.likeliest {
                let take = u32::from((room > 0) & (copy < needed[usize::from(tile)]));
                held[usize::from(tile)] += take;
                (room, covered) = (room - take, covered + take);
            }
            let spare =
                group.likeliest.iter().filter(|&&(tile, copy)| copy >= needed[usize::from(tile)]);
            spare.take(room as usize).for_each(|&(tile, _)| held[usize::from(tile)] += 1);
        }
        (word.len() <= (covered + blanks) as usize).then_some(held)
    }
}

impl Source for WornTiles {}
impl Respell for WornTiles {}

impl Find for WornTiles {
    fn alphabet(&self) -> AlphabetId {
        self.tiles.alphabet_id()
    }

    fn lengths(&self, exact: bool) -> RangeInclusive<usize> {
        (if exact { self.points.len() } else { 1 })..=self.points.len()
    }

    fn find(&self, view: &View, _exact: bool, slots: &mut Slots) -> Result<(), SearchError> {
        if self.points.len() > MAX_RACK {
            let problem = format!("words are found for at most {MAX_RACK} tiles");
            return Err(SearchError::invalid("points", &self.points.iter().join(","), problem));
        }
        let (shelf, blanks) = (&view.shelf, self.most_blanks());
        let Some(needed @ 1..) = shelf.length.checked_sub(blanks as usize) else {
            slots.extend(0..shelf.words as u32);
            return Ok(());
        };
        let mut covers = Vec::new();
        for group in &self.groups {
            let most = needed.min(group.letters_drawn(blanks) as usize);
            covers.extend(covered_by(group, most, shelf.planes()?)?);
        }
        let covers = covers.iter().map(|plane| plane.as_chunks().0).collect_vec();
        sieve::held_by(&covers, needed, shelf.words, slots);
        Ok(())
    }
}

impl Rank for WornTiles {
    fn score(&self, found: &Found) -> u32 {
        let word = found.word();
        self.hand_for(word.tiles()).map_or(0, |rack| rack.play_of(&word).score())
    }

    fn chance(&self, found: &Found) -> Option<f64> {
        Some(self.chance_of(found.word().tiles()))
    }

    /// A counting sort, since there are far fewer shapes than words.
    fn likeliest_first(&self, view: &View, slots: &mut [u32]) -> Result<(), IndexError> {
        view.shelf.check_rows(slots.iter().copied())?;
        let mut chances = self.chances();
        let with_shape =
            |&slot| (slot, chances.shape_of(self, view.shelf.known_row(slot)) as usize);
        let shaped = slots.iter().map(with_shape).collect_vec();
        let chance = &chances.by_shape;

        let mut words = vec![0; chance.len()];
        shaped.iter().for_each(|&(_, shape)| words[shape] += 1);
        let mut shapes = words.iter().positions(|&words| words > 0).collect_vec();
        shapes.sort_unstable_by(|&a, &b| chance[b].total_cmp(&chance[a]));
        // Shapes of equal chance share a stretch of the slots.
        let (mut stretch_of, mut next, mut end) = (vec![0; chance.len()], Vec::new(), 0);
        for equals in shapes.chunk_by(|&a, &b| chance[a] == chance[b]) {
            equals.iter().for_each(|&shape| stretch_of[shape] = next.len());
            next.push(end);
            end += equals.iter().map(|&shape| words[shape]).sum::<usize>();
        }
        for (slot, shape) in shaped {
            slots[next[stretch_of[shape]]] = slot;
            next[stretch_of[shape]] += 1;
        }
        Ok(())
    }
}

/// A plane for each number from one to `most`: the words with at least so many tiles that the
/// group's share of the bag can supply.
fn covered_by(
    group: &PointGroup,
    most: usize,
    planes: &Planes,
) -> Result<Vec<Vec<u8>>, SearchError> {
    let mut at_least = vec![vec![0; planes.chunks() * CHUNK_BYTES]; most];
    for (tile, count) in group.letters() {
        for copy in 0..most.min(count as usize) {
            let plane = planes.more_than(copy, tile)?;
            for number in (1..most).rev() {
                let (fewer, more) = at_least.split_at_mut(number);
                let bytes = more[0].iter_mut().zip(&fewer[number - 1]).zip(plane);
                bytes.for_each(|((more, fewer), has)| *more |= fewer & has);
            }
            at_least[0].iter_mut().zip(plane).for_each(|(any, has)| *any |= has);
        }
    }
    Ok(at_least)
}
