//! A stable sort by whole numbers that keeps its buffers.
//!
//! Scores and levels take few values, so they are sorted by counting, with no comparison.

/// Counting wins while the keys span fewer values than this for each item.
const MOST_VALUES_AN_ITEM: u64 = 12;

/// Items with their keys, waiting to be sorted.
#[derive(Default)]
pub(super) struct Sorter<T> {
    keyed: Vec<(u64, T)>,
    starts: Vec<u32>,
    sorted: Vec<T>,
}

impl<T: Copy + Default> Sorter<T> {
    #[inline]
    pub fn push(&mut self, key: u64, item: T) {
        self.keyed.push((key, item));
    }

    /// Takes the items that were pushed, least key first, and equal ones as they came.
    pub fn sorted(&mut self) -> &[T] {
        let Self { keyed, starts, sorted } = self;
        let keys = keyed.iter().map(|&(key, _)| key);
        let (least, most) =
            keys.clone().fold((u64::MAX, 0), |(a, b), key| (key.min(a), key.max(b)));
        sorted.clear();
        if most.saturating_sub(least) < MOST_VALUES_AN_ITEM * keyed.len() as u64 {
            starts.clear();
            starts.resize((most - least) as usize + 1, 0);
            keys.for_each(|key| starts[(key - least) as usize] += 1);
            starts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
            sorted.resize(keyed.len(), T::default());
            for &(key, item) in keyed.iter() {
                let start = &mut starts[(key - least) as usize];
                sorted[*start as usize] = item;
                *start += 1;
            }
        } else {
            keyed.sort_by_key(|&(key, _)| key);
            sorted.extend(keyed.iter().map(|&(_, item)| item));
        }
        keyed.clear();
        sorted
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn narrow_and_wide_keys_are_sorted_stably() {
        let (mut random, mut sorter) = (fastrand::Rng::with_seed(1), Sorter::default());
        for (size, step) in (0..40).cartesian_product([1, 50, u64::MAX / 10]) {
            let keys = (0..size).map(|_| random.u64(3..10) * step).collect_vec();
            keys.iter().enumerate().for_each(|(place, &key)| sorter.push(key, place));
            assert_eq!(sorter.sorted(), (0..size).sorted_by_key(|&at| keys[at]).collect_vec());
        }
    }
}
