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
    /// By the number of tiles, most first, and then the respellings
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
                let lengths =
                    numbered.map(|(found, place)| (Reverse(Self::length_of(&found)), place));
                lengths.into_group_map().into_iter().sorted().map(|group| group.1).collect()
            }
            Self::Alphagram => {
                let alphagrams =
                    numbered.map(|(found, place)| (alphagram(found.word().tiles), place));
                alphagrams.into_group_map().into_values().sorted().collect()
            }
        }
    }

    /// The length that a result is grouped by. Respellings make one group, whatever their length.
    pub(crate) fn length_of(found: &Found) -> Option<usize> {
        (!found.is_respelled()).then_some(found.shown().len())
    }

    /// The heading of the group that a result is in.
    pub fn heading(self, found: &Found) -> String {
        match (self, Self::length_of(found)) {
            (Self::Length, None) => "Respellings".into(),
            (Self::Length, Some(1)) => "1 letter".into(),
            (Self::Length, Some(length)) => format!("{length} letters"),
            (Self::Alphagram, _) => rack_text(&alphagram(found.word().tiles), found.word().set),
        }
    }
}
