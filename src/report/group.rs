//! Groups results under headings, keeping their order within each group.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::search::rack::rack_text;
use crate::search::{Found, Results, alphagram};

/// A way to group results. Each group keeps the order of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Group {
    /// By the number of tiles shown, most first
    Length,
    /// Anagrams together, as a study list
    Alphagram,
}

impl Group {
    /// The groups of some results, none of them empty, as places in their order.
    pub fn places(self, results: &Results) -> Vec<Vec<u32>> {
        let numbered = results.iter().zip(0..);
        match self {
            Self::Length => {
                let lengths = numbered.map(|(found, place)| (Reverse(found.shown().len()), place));
                lengths.into_group_map().into_iter().sorted().map(|group| group.1).collect()
            }
            Self::Alphagram => {
                let alphagrams =
                    numbered.map(|(found, place)| (alphagram(found.word().tiles), place));
                alphagrams.into_group_map().into_values().sorted().collect()
            }
        }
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
