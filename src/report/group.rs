//! Which results belong under one heading?

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use crate::search::rack::rack_text;
use crate::search::{Found, Results, alphagram};

/// A way to group results. Each group keeps the order of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Group {
    /// By the number of tiles shown, most first
    Length,
    /// Anagrams together, as a study list
    Alphagram,
}

impl Group {
    /// The groups of some results, none of them empty.
    pub fn split(self, results: &Results) -> Vec<Vec<Found<'_>>> {
        let mut groups: Vec<Vec<Found>> = Vec::new();
        match self {
            Self::Length => {
                let by_length =
                    results.iter().into_group_map_by(|found| Reverse(found.shown().len()));
                groups.extend(
                    by_length.into_iter().sorted_by_key(|group| group.0).map(|group| group.1),
                );
            }
            Self::Alphagram => {
                let mut places = HashMap::new();
                for found in results.iter() {
                    let place =
                        *places.entry(alphagram(found.word().tiles)).or_insert(groups.len());
                    groups.resize_with(groups.len().max(place + 1), Vec::new);
                    groups[place].push(found);
                }
            }
        }
        groups
    }

    /// The heading of the group that a result is in.
    pub fn heading(self, found: &Found) -> String {
        match (self, found.shown().len()) {
            (Self::Length, 1) => "1 letter".into(),
            (Self::Length, length) => format!("{length} letters"),
            (Self::Alphagram, _) => rack_text(&alphagram(found.word().tiles), found.word().set),
        }
    }
}
