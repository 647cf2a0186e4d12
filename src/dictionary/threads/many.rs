//! Work shared between threads. `one.rs` has the same calls for a single thread.

pub(crate) use rayon::join;
use rayon::prelude::*;

pub(crate) fn map<T: Send, U: Send>(items: Vec<T>, each: impl Fn(T) -> U + Sync + Send) -> Vec<U> {
    items.into_par_iter().with_max_len(1).map(each).collect()
}

/// The value for each number below `size`.
pub(crate) fn tabulate<T: Send>(size: usize, each: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
    (0..size).into_par_iter().with_min_len(1 << 14).map(each).collect()
}

pub(crate) fn sort<T: Ord + Send>(items: &mut [T]) {
    items.par_sort_unstable();
}
