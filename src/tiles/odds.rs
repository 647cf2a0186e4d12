//! In how many ways can a word be drawn from the bag?

use super::{MAX_TILES, Tile, TileSet};

/// The number of ways to choose `k` things of `n`: exact below 10^12, and rounded beyond.
pub(crate) fn choose(n: u32, k: u32) -> f64 {
    if k > n {
        return 0.0;
    }
    (0..k.min(n - k)).fold(1.0, |ways, i| ways * f64::from(n - i) / f64::from(i + 1))
}

/// The most blanks that a bag can hold.
pub(super) const MAX_BLANKS: u32 = 31;

impl TileSet {
    /// How many draws of as many tiles as `word` has can spell it, counting those that hold at
    /// most `blanks` of the bag's blanks.
    ///
    /// ```
    /// let tiles = spellable::TileSet::english();
    /// let zoo = tiles.read("zoo")?;
    /// assert_eq!([0, 1, 2].map(|blanks| tiles.ways_to_draw(&zoo, blanks)), [28.0, 100.0, 109.0]);
    /// # Ok::<(), spellable::tiles::TileError>(())
    /// ```
    pub fn ways_to_draw(&self, word: &[Tile], blanks: u32) -> f64 {
        let mut needed = [0u32; MAX_TILES];
        for &tile in word {
            match needed.get_mut(usize::from(tile)) {
                Some(count) if usize::from(tile) < self.tile_count() => *count += 1,
                _ => return 0.0,
            }
        }
        // ways[b]: draws of the tiles so far that leave b of them to blanks.
        let mut ways = [0.0; MAX_BLANKS as usize + 1];
        let ways = &mut ways[..=blanks.min(self.blanks()) as usize];
        ways[0] = 1.0;
        for &tile in word {
            let need = std::mem::take(&mut needed[usize::from(tile)]);
            if need == 0 {
                continue;
            }
            for total in (0..ways.len()).rev() {
                ways[total] = (0..=need.min(total as u32))
                    .map(|left| {
                        ways[total - left as usize] * choose(self.in_bag(tile), need - left)
                    })
                    .sum();
            }
        }
        (0..).zip(ways).map(|(drawn, ways)| *ways * choose(self.blanks(), drawn)).sum()
    }
}
