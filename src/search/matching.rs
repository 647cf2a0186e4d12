//! Gives every letter a piece of its own, if that can be done.
//!
//! This is bipartite matching. A letter is known only by its *holders*: the set of pieces that
//! can show it. Racks, blocks, phrases and block design all ask their question in these terms.

pub(crate) use crate::tiles::members;

/// A set of pieces: bit `p` is piece `p`.
pub(crate) type PieceSet = u128;

/// The most pieces that one set of blocks may have.
pub const MAX_PIECES: usize = PieceSet::BITS as usize;

/// The set of the pieces `0..count`.
pub(crate) fn first_pieces(count: usize) -> PieceSet {
    if count < MAX_PIECES { (1 << count) - 1 } else { PieceSet::MAX }
}

/// Whether each letter can have a piece of its own.
#[inline]
pub(crate) fn fits(mut letters: impl Iterator<Item = PieceSet> + Clone) -> bool {
    fits_greedily(letters.clone()) || {
        let mut matching = Matching::new();
        letters.all(|holders| matching.push(holders))
    }
}

/// Whether giving each letter its lowest free holder works. A `false` proves nothing.
#[inline]
fn fits_greedily(letters: impl Iterator<Item = PieceSet>) -> bool {
    let (mut taken, mut placed_all): (PieceSet, bool) = (0, true);
    for holders in letters {
        let free = holders & !taken;
        taken |= free & free.wrapping_neg();
        placed_all &= free != 0;
    }
    placed_all
}

/// A stack of letters, each on a piece of its own. It holds no heap memory.
#[derive(Clone, Debug)]
pub(crate) struct Matching {
    len: usize,
    taken: PieceSet,
    holders: [PieceSet; MAX_PIECES],
    piece_of: [u8; MAX_PIECES],
    /// Meaningful only for the pieces in `taken`.
    letter_on: [u8; MAX_PIECES],
}

impl Matching {
    pub(crate) fn new() -> Self {
        Self {
            len: 0,
            taken: 0,
            holders: [0; MAX_PIECES],
            piece_of: [0; MAX_PIECES],
            letter_on: [0; MAX_PIECES],
        }
    }

    /// The number of letters placed.
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The piece of each letter, in the order of pushing. A later push may move a letter.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = usize> {
        self.piece_of[..self.len].iter().map(|&piece| usize::from(piece))
    }

    /// Adds a letter, moving others if need be. If there is no room, nothing changes.
    #[inline]
    pub(crate) fn push(&mut self, holders: PieceSet) -> bool {
        self.push_or_blame(holders).is_ok()
    }

    /// Takes back the last letter.
    #[inline]
    pub(crate) fn pop(&mut self) {
        if let Some(last) = self.len.checked_sub(1) {
            self.taken &= !(1 << self.piece_of[last]);
            self.len = last;
        }
    }

    /// Takes back every letter.
    #[inline]
    pub(crate) fn clear(&mut self) {
        (self.len, self.taken) = (0, 0);
    }

    /// On failure, gives the pieces that the letter competes for. All are taken, by letters that
    /// have no holder outside them.
    #[inline]
    pub(crate) fn push_or_blame(&mut self, holders: PieceSet) -> Result<(), PieceSet> {
        let mut tried = 0;
        let piece = match holders & !self.taken {
            0 => self.vacate(holders, &mut tried).ok_or(tried)?,
            free => free.trailing_zeros() as u8,
        };
        self.holders[self.len] = holders;
        self.put(self.len as u8, piece);
        self.len += 1;
        Ok(())
    }

    /// Moves the letter off one of the taken pieces in `wanted`, and gives that piece.
    fn vacate(&mut self, wanted: PieceSet, tried: &mut PieceSet) -> Option<u8> {
        let untried = wanted & !*tried;
        *tried |= untried;
        let holders_on =
            |this: &Self, piece: usize| this.holders[usize::from(this.letter_on[piece])];
        // One move is nearly always enough, so look for that before any longer chain.
        let one_move = members(untried).find_map(|piece| {
            let free = holders_on(self, piece) & !self.taken;
            (free != 0).then(|| (piece, free.trailing_zeros() as u8))
        });
        let (piece, new_home) = one_move.or_else(|| {
            members(untried)
                .find_map(|piece| Some((piece, self.vacate(holders_on(self, piece), tried)?)))
        })?;
        self.put(self.letter_on[piece], new_home);
        Some(piece as u8)
    }

    #[inline]
    fn put(&mut self, letter: u8, piece: u8) {
        self.piece_of[usize::from(letter)] = piece;
        self.letter_on[usize::from(piece)] = letter;
        self.taken |= 1 << piece;
    }
}

/// Letters that outnumber the pieces that hold them (a Hall set).
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shortage {
    /// Positions of the letters, ascending.
    pub(crate) letters: Vec<usize>,
    /// Every piece that holds any of them.
    pub(crate) pieces: PieceSet,
    /// The letters that go without, when earlier letters are served first.
    pub(crate) unplaced: Vec<usize>,
}

/// Why the letters do not fit; empty if they do. No two shortages share a letter or a piece, and
/// leaving out their `unplaced` letters is a smallest change that makes the rest fit.
pub(crate) fn shortages(letters: &[PieceSet]) -> Vec<Shortage> {
    let mut matching = Matching::new();
    let mut found: Vec<Shortage> = Vec::new();
    for (letter, &holders) in letters.iter().enumerate() {
        if let Err(mut pieces) = matching.push_or_blame(holders) {
            let mut unplaced = vec![letter];
            for other in found.extract_if(.., move |other| other.pieces & pieces != 0) {
                pieces |= other.pieces;
                unplaced.extend(other.unplaced);
            }
            unplaced.sort_unstable();
            found.push(Shortage { letters: unplaced.clone(), pieces, unplaced });
        }
    }
    for shortage in found.iter_mut().filter(|shortage| shortage.pieces != 0) {
        let is_confined =
            |&letter: &usize| letters[letter] != 0 && letters[letter] & !shortage.pieces == 0;
        shortage.letters = (0..letters.len()).filter(is_confined).collect();
    }
    found.sort_by_key(|shortage| shortage.letters[0]);
    found
}

/// The piece for each letter that makes the sum of `cost(letter, piece)` least, or `None` if the
/// letters do not fit. `cost` is asked only about a letter's holders.
pub(crate) fn cheapest(
    letters: &[PieceSet],
    cost: impl Fn(usize, usize) -> u32,
) -> Option<Vec<usize>> {
    // While every letter has one of its own cheapest holders, nothing is cheaper.
    let mut matching = Matching::new();
    for (letter, &holders) in letters.iter().enumerate() {
        let mut best = (u32::MAX, 0);
        for piece in members(holders) {
            match cost(letter, piece) {
                price if price < best.0 => best = (price, 1 << piece),
                price if price == best.0 => best.1 |= 1 << piece,
                _ => {}
            }
        }
        if !matching.push(best.1) {
            break;
        }
    }
    let mut piece_of: Vec<usize> = matching.pieces().collect();
    while piece_of.len() < letters.len() {
        add_cheaply(letters, &cost, &mut piece_of)?;
    }
    Some(piece_of)
}

/// Extends a cheapest assignment by the next letter, along the cheapest chain of moves
/// (Bellman-Ford). No cycle of moves saves anything, or the assignment would not be cheapest.
fn add_cheaply(
    letters: &[PieceSet],
    cost: &impl Fn(usize, usize) -> u32,
    piece_of: &mut Vec<usize>,
) -> Option<()> {
    let newcomer = piece_of.len();
    let mut letter_on = [None; MAX_PIECES];
    for (letter, &piece) in piece_of.iter().enumerate() {
        letter_on[piece] = Some(letter);
    }
    // For each piece, the least added cost of a chain that ends on it, and the letter that lands.
    let mut chain = [(i64::MAX, newcomer); MAX_PIECES];
    let mut reached: PieceSet = 0;
    let mut displaced = std::collections::VecDeque::from([newcomer]);
    while let Some(letter) = displaced.pop_front() {
        let so_far =
            piece_of.get(letter).map_or(0, |&old| chain[old].0 - i64::from(cost(letter, old)));
        reached |= letters[letter];
        for piece in members(letters[letter]) {
            let price = so_far + i64::from(cost(letter, piece));
            if price < chain[piece].0 {
                chain[piece] = (price, letter);
                displaced.extend(letter_on[piece].filter(|next| !displaced.contains(next)));
            }
        }
    }
    let mut piece = members(reached)
        .filter(|&piece| letter_on[piece].is_none())
        .min_by_key(|&piece| chain[piece].0)?;
    while chain[piece].1 != newcomer {
        piece = std::mem::replace(&mut piece_of[chain[piece].1], piece);
    }
    piece_of.push(piece);
    Some(())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;

    /// Six pieces, spread over both halves of the set.
    const PIECES: [usize; 6] = [0, 1, 63, 64, 100, 127];

    fn any_letters() -> impl Strategy<Value = Vec<PieceSet>> {
        let holders = prop::sample::subsequence(PIECES.to_vec(), 0..=4)
            .prop_map(|pieces| pieces.iter().map(|piece| 1 << piece).sum());
        prop::collection::vec(holders, 0..=7)
    }

    fn is_assignment(letters: &[PieceSet], pieces: &[usize]) -> bool {
        pieces.len() == letters.len()
            && pieces.iter().all_unique()
            && letters.iter().zip(pieces).all(|(holders, piece)| holders >> piece & 1 == 1)
    }

    fn assignments(letters: &[PieceSet]) -> impl Iterator<Item = Vec<usize>> {
        PIECES
            .into_iter()
            .permutations(letters.len())
            .filter(|pieces| is_assignment(letters, pieces))
    }

    #[test]
    fn all_the_pieces_can_be_used_and_no_more() {
        assert!(fits(std::iter::repeat_n(first_pieces(MAX_PIECES), MAX_PIECES)));
        assert!(!fits(std::iter::repeat_n(first_pieces(MAX_PIECES), MAX_PIECES + 1)));
        // The last letter moves every other one along.
        assert!(fits((0..MAX_PIECES - 1).map(|piece| 0b11 << piece).chain([1])));
    }

    proptest! {
        #![proptest_config(crate::seeded::config(1, 256))]

        #[test]
        fn fitting_agrees_with_trying_every_assignment(letters in any_letters()) {
            prop_assert_eq!(fits(letters.iter().copied()), assignments(&letters).next().is_some());
        }

        #[test]
        fn pushes_and_pops_keep_a_true_assignment(letters in any_letters(), pops in any::<[bool; 7]>()) {
            let (mut matching, mut placed) = (Matching::new(), Vec::new());
            for (&holders, pop) in letters.iter().zip(pops) {
                placed.push(holders);
                let pushed = matching.push(holders);
                prop_assert_eq!(pushed, assignments(&placed).next().is_some());
                if pushed && pop {
                    matching.pop();
                }
                if !pushed || pop {
                    placed.pop();
                }
                prop_assert!(is_assignment(&placed, &matching.pieces().collect_vec()));
            }
        }

        #[test]
        fn no_assignment_is_cheaper(letters in any_letters(), prices in any::<[[u8; 6]; 7]>()) {
            let cost = |letter: usize, piece| u32::from(prices[letter][PIECES.binary_search(&piece).unwrap()] % 5);
            let total = |pieces: &[usize]| pieces.iter().enumerate().map(|(letter, &piece)| cost(letter, piece)).sum::<u32>();
            let best = cheapest(&letters, cost);
            prop_assert!(best.iter().all(|pieces| is_assignment(&letters, pieces)));
            prop_assert_eq!(best.map(|pieces| total(&pieces)), assignments(&letters).map(|pieces| total(&pieces)).min());
        }

        #[test]
        fn shortages_account_for_every_letter_without_a_piece(letters in any_letters()) {
            let found = shortages(&letters);
            for shortage in &found {
                let holders = shortage.letters.iter().fold(0, |all, &letter| all | letters[letter]);
                prop_assert_eq!(holders, shortage.pieces);
                prop_assert_eq!(shortage.letters.len(), holders.count_ones() as usize + shortage.unplaced.len());
            }
            prop_assert!(found.iter().flat_map(|shortage| &shortage.letters).all_unique());
            let is_placed = |letter: &usize| !found.iter().any(|shortage| shortage.unplaced.contains(letter));
            prop_assert!(fits((0..letters.len()).filter(is_placed).map(|letter| letters[letter])));
        }
    }
}
