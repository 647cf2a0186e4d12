//! Counting the ways in which a word can be drawn from the bag.

use super::{MAX_TILES, Tile, TileSet, mask_of, tiles_of};

/// The number of ways to choose `k` things of `n`: exact below 10^12, and rounded beyond.
#[inline]
pub(crate) fn choose(n: u32, k: u32) -> f64 {
    match SMALL_CHOICES.get(n as usize).and_then(|row| row.get(k as usize)) {
        Some(&ways) => ways.into(),
        None if k > n => 0.0,
        None => (0..k.min(n - k)).fold(1.0, |ways, i| ways * f64::from(n - i) / f64::from(i + 1)),
    }
}

/// The top of Pascal's triangle, which covers the copies of a tile in any usual bag and word.
static SMALL_CHOICES: [[u32; 8]; 32] = {
    let (mut rows, mut n) = ([[1, 0, 0, 0, 0, 0, 0, 0]; 32], 1);
    while n < rows.len() {
        let mut k = 1;
        while k < rows[n].len() {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};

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
        if word.iter().any(|&tile| usize::from(tile) >= self.tile_count()) {
            return 0.0;
        }
        match blanks.min(self.blanks()) as usize {
            // With a length that is known, the loops below are unrolled.
            2 => self.count_draws(word, &mut [0.0; 3]),
            blanks => self.count_draws(word, &mut [0.0; MAX_BLANKS as usize + 1][..=blanks]),
        }
    }

    /// `ways[b]` counts the draws of the tiles so far that leave b of them to blanks. Tiles are
    /// taken alphabetically, so that rounding cannot tell anagrams apart.
    #[inline(always)]
    fn count_draws(&self, word: &[Tile], ways: &mut [f64]) -> f64 {
        let mut needed = [0u32; MAX_TILES];
        word.iter().for_each(|&tile| needed[usize::from(tile) % MAX_TILES] += 1);
        ways[0] = 1.0;
        for tile in tiles_of(mask_of(word)) {
            let (need, in_bag) = (needed[usize::from(tile) % MAX_TILES], self.in_bag(tile));
            for total in (0..ways.len()).rev() {
                let mut sum = 0.0;
                for left in 0..total as u32 + 1 {
                    let draws = choose(in_bag, need.saturating_sub(left)) * f64::from(need >= left);
                    sum += ways[total - left as usize] * draws;
                }
                ways[total] = sum;
            }
        }
        (0..).zip(ways).map(|(drawn, ways)| *ways * choose(self.blanks(), drawn)).sum()
    }
}
