//! Finding a built-in tile set by its name. Each is parsed only when it is asked for.

use super::embedded::SETS;
use super::{TileError, TileSet};

impl TileSet {
    /// The hundred tiles of English Scrabble.
    pub fn english() -> Self {
        Self::parse(SETS[0].1).expect("the built-in sets are valid")
    }

    /// The built-in set with one of the [`names`](Self::names), or with that name's initials
    /// (`wwf`) or language code (`es`). Case, spaces and hyphens do not matter.
    ///
    /// ```
    /// let spanish = spellable::TileSet::named("Spanish")?;
    /// assert_eq!(spanish.read("carril")?.len(), 5); // RR is one tile
    /// # Ok::<(), spellable::tiles::TileError>(())
    /// ```
    pub fn named(name: &str) -> Result<Self, TileError> {
        let wanted = name.to_ascii_lowercase().replace([' ', '-', '_'], "");
        let is_wanted = |(name, text): &&(&str, &str)| {
            let initials = name.split('-').map(|word| &word[..1]);
            let language = text.lines().find_map(|line| line.strip_prefix("language: "));
            name.replace('-', "") == wanted
                || (wanted.len() > 1 && initials.collect::<String>() == wanted)
                || language == Some(&wanted)
        };
        match SETS.iter().find(is_wanted) {
            Some((_, text)) => Self::parse(text),
            None => Err(TileError::UnknownSet { name: name.into() }),
        }
    }

    /// The names of the built-in sets.
    pub fn names() -> impl Iterator<Item = &'static str> {
        SETS.iter().map(|(name, _)| *name)
    }
}

impl Default for TileSet {
    fn default() -> Self {
        Self::english()
    }
}
