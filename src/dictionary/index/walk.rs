//! Reading a stored FST whose bytes may be forged.
//!
//! The `fst` crate trusts its input: a bad node makes it panic or loop, and a
//! checksum catches only accidents. So each node's extent and addresses are
//! checked here, by version 3 of its format, before the crate decodes it.

use fst::raw::Fst;

use super::{MAX_WORD_LENGTH, MAX_WORDS};
use crate::tiles::Tile;

const VERSION: u64 = 3;
/// The file ends with the number of words, the root's address and a checksum.
const FOOTER_SIZE: usize = 20;
/// A node with more arcs than this has a table of them by label.
const MOST_ARCS_UNINDEXED: usize = 32;

/// Gives each word, in order, to `each`. `None` if that refuses one, or the bytes are no FST.
pub(super) fn each_word(bytes: &[u8], mut each: impl FnMut(&[Tile]) -> Option<()>) -> Option<()> {
    each_prefix(
        bytes,
        |prefix, is_word| if is_word { each(prefix).map(|()| true) } else { Some(true) },
    )
}

/// Gives each prefix of a word, in order, and whether it is a word itself. `each` says whether to
/// go on to the longer ones, or refuses it.
pub(super) fn each_prefix(
    bytes: &[u8],
    mut each: impl FnMut(&[Tile], bool) -> Option<bool>,
) -> Option<()> {
    let (fst, root) = open(bytes)?;
    descend(&fst, root, &mut Vec::new(), &mut each)
}

/// Whether the FST holds a word. `None` if the bytes are no FST.
pub(super) fn holds(bytes: &[u8], word: &[Tile]) -> Option<bool> {
    let (fst, root) = open(bytes)?;
    let node_at = |address| check_node(bytes, address).map(|()| fst.node(address));
    let mut node = node_at(root)?;
    for &tile in word {
        let Some(arc) = node.transitions().find(|arc| arc.inp == tile) else { return Some(false) };
        node = node_at(arc.addr)?;
    }
    Some(node.is_final())
}

/// The FST, and the address of its root.
fn open(bytes: &[u8]) -> Option<(Fst<&[u8]>, usize)> {
    let (count, root) = bytes.last_chunk::<FOOTER_SIZE>()?.split_first_chunk()?;
    let (count, root) = (u64::from_le_bytes(*count), u64::from_le_bytes(*root.first_chunk()?));
    // `Fst::new` panics on a number that is too large for a `usize`.
    let fits = count <= MAX_WORDS as u64 && root < bytes.len() as u64;
    (fits && bytes.starts_with(&VERSION.to_le_bytes())).then_some(())?;
    Some((Fst::new(bytes).ok()?, root as usize))
}

fn descend(
    fst: &Fst<&[u8]>,
    address: usize,
    word: &mut Vec<Tile>,
    each: &mut impl FnMut(&[Tile], bool) -> Option<bool>,
) -> Option<()> {
    check_node(fst.as_bytes(), address).filter(|()| word.len() <= MAX_WORD_LENGTH)?;
    let node = fst.node(address);
    if !node.is_final() && node.is_empty() && !word.is_empty() {
        // Without dead ends, the work is bounded by the words that `each` accepts.
        return None;
    }
    if !each(word, node.is_final())? {
        return Some(());
    }
    node.transitions().try_for_each(|arc| {
        word.push(arc.inp);
        descend(fst, arc.addr, word, each)?;
        word.pop().map(drop)
    })
}

/// A node is laid out backwards from its address, and each arc is a distance back from its start.
fn check_node(bytes: &[u8], address: usize) -> Option<()> {
    let (&state, mut rest) = bytes.get(..=address)?.split_last()?;
    if address == 0 {
        // The final node that has no arcs takes no bytes.
        return Some(());
    }
    // A label, or a number of arcs, has a byte of its own if the state's low bits cannot hold it.
    let low = match state & 0b11_1111 {
        0 => *rest.split_off_last()?,
        low => low,
    };
    let (arcs, labels) = match (state >> 6, usize::from(low)) {
        // One arc, to the node just before.
        (0b11, _) => return rest.last().map(drop),
        // One arc, to any node.
        (0b10, _) => (1, 0),
        // As a byte of its own, this stands for 256.
        (_, 1) if state & 0b11_1111 == 0 => return None,
        (_, arcs @ ..=MOST_ARCS_UNINDEXED) => (arcs, arcs),
        (_, arcs) => (arcs, arcs + 256),
    };
    let sizes = *rest.split_off_last()?;
    let (width, output_width) = (usize::from(sizes >> 4), sizes & 0b1111);
    let start = rest.len().checked_sub(labels + arcs * width)?;
    let fits = |arc: usize| {
        let bytes = rest[start + arc * width..][..width].iter().rev();
        bytes.fold(0, |distance, &byte| distance << 8 | u64::from(byte)) <= start as u64
    };
    let has_width = arcs == 0 || (1..=8).contains(&width);
    (output_width == 0 && has_width && (0..arcs).all(fits)).then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_footer_that_no_32_bit_number_holds_is_refused_on_every_target() {
        let bytes = fst::Set::from_iter([[1, 2]]).unwrap().into_fst().into_inner();
        assert!(open(&bytes).is_some());
        for number in 0..2 {
            let mut forged = bytes.clone();
            forged[bytes.len() - FOOTER_SIZE + 8 * number + 4] = 1;
            assert!(open(&forged).is_none());
        }
    }

    #[test]
    fn no_changed_byte_makes_the_walk_panic() {
        let wide = (0..64).map(|tile| vec![tile, 47, tile % 3]);
        let words: Vec<_> = wide.chain([vec![63, 48], vec![63, 48, 1, 2, 3]]).collect();
        let bytes = fst::Set::from_iter(&words).unwrap().into_fst().into_inner();
        let read = |bytes: &[u8]| {
            let mut found = Vec::new();
            let keep = |word: &[Tile]| (found.len() < 100).then(|| found.push(word.to_vec()));
            each_word(bytes, keep).map(|()| found)
        };
        assert!(words.iter().all(|word| holds(&bytes, word) == Some(true)));
        assert_eq!([holds(&bytes, &[63]), holds(&bytes, &[1, 2])], [Some(false); 2]);
        assert_eq!(read(&bytes), Some(words));
        for place in 0..bytes.len() {
            for value in [0, 1, 0x40, 0x80, 0xc0, 0xff] {
                let mut forged = bytes.clone();
                forged[place] = value;
                read(&forged);
                holds(&forged, &[63, 48, 1, 2, 3]);
            }
        }
    }
}
