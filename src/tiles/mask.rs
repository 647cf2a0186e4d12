//! Sets of tiles, as the bits of one number.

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
pub(crate) fn tiles_of(mask: TileMask) -> impl Iterator<Item = Tile> + Clone {
    members(mask.into()).map(|tile| tile as Tile)
}

/// The members of any set of bits, lowest first.
pub(crate) fn members(mut set: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}
