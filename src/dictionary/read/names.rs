//! Telling which entries are proper names.

use crate::dictionary::Dictionary;
use crate::dictionary::build::entries::{Entries, bit};
use crate::dictionary::index::shelf::Mark;

/// Takes a capital to mark a name, unless the word is an ordinary one in English. Lists drawn from
/// running text write `What` and `Apple`.
pub(super) fn mark_names(list: &mut Entries, english: Option<&Dictionary>) {
    list.mark_names();
    let Some(english) = english.filter(|it| it.tiles().language() == list.set.language()) else {
        return;
    };
    let alphabet = |tiles: &crate::TileSet| tiles.text(&tiles.tiles().collect::<Vec<_>>());
    if alphabet(english.tiles()) != alphabet(&list.set) {
        return;
    }
    for place in 0..list.len() {
        let entry = list.entries[place];
        if entry.marks & bit(Mark::Name) != 0
            && english
                .word(list.word(&entry))
                .is_ok_and(|word| word.is_some_and(|it| !it.is_name()))
        {
            list.entries[place].marks &= !bit(Mark::Name);
        }
    }
}
