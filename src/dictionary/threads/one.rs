//! Work done without threads. These calls stand in for those of `many.rs`.

pub(crate) fn join<A, B>(a: impl FnOnce() -> A, b: impl FnOnce() -> B) -> (A, B) {
    (a(), b())
}

pub(crate) fn map<T, U>(items: Vec<T>, each: impl Fn(T) -> U) -> Vec<U> {
    items.into_iter().map(each).collect()
}

pub(crate) fn tabulate<T>(size: usize, each: impl Fn(usize) -> T) -> Vec<T> {
    (0..size).map(each).collect()
}

pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    items.sort_unstable();
}
