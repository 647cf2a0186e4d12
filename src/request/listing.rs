//! The options that every search for words or phrases has: filters, order and columns.

use super::filters::Filters;
use super::message::{Result, ensure};
use crate::dictionary::Dictionary;
use crate::report::{Describe, Field, Group};
use crate::search::{Query, Sort};
use crate::tiles::TileSet;

options! {
    /// The order and the number of results.
    pub struct Order under "Output" {
        /// The order of results [default: length; natural for phrases, funny for cheeky words]
        pub sort: Option<Sort> = "ORDER",
        /// Stop after this many results
        pub limit: Option<usize> = "N",
        /// Give only the number of results
        pub count: bool,
    }
}

options! {
    /// Which results are listed, and how.
    pub struct Listing under "Output" {
        /// The order and the number of results
        pub order: Order,
        /// The columns after the first, or more fields in JSON
        pub show: Vec<Field> = "FIELD,...",
        /// Bring results together
        pub group: Option<Group> = "BY",
        /// On a terminal, list every result, not only one screen of them
        pub all: bool,
        /// The filters
        pub filters: Filters,
        /// The tile set, if not the dictionary's own
        pub tiles: Option<TileSet> = "NAME",
    }
}

impl Order {
    /// Fills in a job's `defaults`.
    pub fn query(&self, defaults: Query) -> Query {
        Query { sort: self.sort.unwrap_or(defaults.sort), limit: self.limit, ..defaults }
    }
}

impl Listing {
    /// Fills in a job's `defaults`.
    pub(super) fn query(&self, dictionary: &Dictionary, defaults: Query) -> Result<Query> {
        let is_funny = self.filters.cheeky && defaults.sort == Sort::Length;
        let defaults =
            Query { sort: if is_funny { Sort::Funny } else { defaults.sort }, ..defaults };
        self.filters.query(dictionary.tiles(), self.order.query(defaults))
    }

    /// Refuses a column or an order that this kind of source has no values for.
    pub(super) fn check<S: Describe>(&self) -> Result<()> {
        let by_chance = (self.order.sort == Some(Sort::Chance)).then_some(("sort", Field::Chance));
        self.show.iter().map(|&field| ("show", field)).chain(by_chance).try_for_each(
            |(name, it)| {
                ensure(
                    it.suits::<S>(),
                    name,
                    format_args!("these results have no {it}; leave it out"),
                )
            },
        )
    }

    /// The columns after `shown`.
    pub(super) fn columns(&self, usual: &[Field]) -> Vec<Field> {
        if self.show.is_empty() {
            let grouping = (self.group == Some(Group::Alphagram)).then_some(Field::Alphagram);
            return usual.iter().copied().chain(grouping).collect();
        }
        self.show.iter().copied().filter(|&field| field != Field::Shown).collect()
    }
}
