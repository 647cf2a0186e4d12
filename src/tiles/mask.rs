//! Which tiles are in a set?

use super::Tile;

/// A set of tiles: bit `t` is tile `t`.
pub(crate) type TileMask = u64;

#[inline]
pub(crate) fn bit(tile: Tile) -> TileMask {
    1u64.wrapping_shl(tile.into())
}

#[inline]
pub(crate) fn mask_of(tiles: &[Tile]) -> TileMask {
    tiles.iter().fold(0, |mask, &tile| mask | bit(tile))
}

/// The tiles of a mask, lowest first.
#[inline]
pub(crate) fn tiles_of(mut mask: TileMask) -> impl Iterator<Item = Tile> + Clone {
    std::iter::from_fn(move || {
        let tile = (mask != 0).then(|| mask.trailing_zeros() as Tile)?;
        mask &= mask - 1;
        Some(tile)
    })
}
