//! Attaching counts or definitions to the words of a build, by their tiles. No word is added.

use hashbrown::HashMap;
use itertools::Itertools;

use crate::dictionary::Format;
use crate::dictionary::build::entries::{Entries, Note};
use crate::dictionary::read::commonness;
use crate::tiles::Tile;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Join {
    Counts,
    Definitions,
}

impl Join {
    /// Its option.
    pub fn name(self) -> &'static str {
        match self {
            Self::Counts => "counts",
            Self::Definitions => "definitions",
        }
    }

    /// The format of a list that shows none of its own.
    pub fn format(self) -> Format {
        match self {
            Self::Counts => Format::Counts,
            Self::Definitions => Format::Definitions,
        }
    }

    /// Says how many words got a value, or `None` if the table has no values at all.
    pub fn attach(self, table: &Entries, targets: &mut [&mut Entries]) -> Option<usize> {
        let mut values = self.values(table);
        for list in targets {
            for place in 0..list.len() {
                let entry = list.entries[place];
                let value = values.get_mut(list.word(&entry)).map(|(value, is_used)| {
                    *is_used = true;
                    &*value
                });
                match (self, value) {
                    (Self::Counts, Some(value)) => list.note_mut(place).count = value.count,
                    // The list's own count would be on another scale.
                    (Self::Counts, None) if list.note(&entry).is_some() => {
                        list.note_mut(place).count = None
                    }
                    (Self::Definitions, Some(value)) => {
                        list.note_mut(place).definition.clone_from(&value.definition)
                    }
                    (_, None) => {}
                }
            }
            if self == Self::Counts {
                list.entries.iter_mut().for_each(|entry| entry.commonness = None);
                commonness::rate(list, false);
            }
        }
        (!values.is_empty()).then(|| values.values().filter(|(_, is_used)| *is_used).count())
    }

    /// What the table says of each word, merged as repeated entries are, and whether it was used.
    fn values(self, table: &Entries) -> HashMap<&[Tile], (Note, bool)> {
        let has_value = |note: &&Note| match self {
            Self::Counts => note.count.is_some(),
            Self::Definitions => !note.definition.is_empty(),
        };
        let notes = table
            .entries
            .iter()
            .filter_map(|entry| Some((table.word(entry), table.note(entry).filter(has_value)?)));
        let merged = notes.into_group_map().into_iter().map(|(word, notes)| {
            let count = notes.iter().filter_map(|note| note.count).max_by(f64::total_cmp);
            let definition = notes.iter().map(|note| &note.definition).sorted().dedup().join(" / ");
            (word, (Note { count, definition: definition.into(), ..Note::default() }, false))
        });
        merged.collect()
    }
}
