//! One reader for each format of list.

pub(super) mod hunspell;
pub(super) mod json;
pub(super) mod kwg;
pub(super) mod lines;
pub(super) mod table;
