//! The texts of the tile sets that come with the library.

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../dictionaries/tiles/", $name, ".txt")))),*]
    };
}

/// Names and texts. The first is the default.
pub(super) const SETS: [(&str, &str); 22] = files![
    "english",
    "words-with-friends",
    "super-scrabble",
    "catalan",
    "czech",
    "danish",
    "dutch",
    "finnish",
    "french",
    "german",
    "greek",
    "hebrew",
    "italian",
    "norwegian",
    "polish",
    "portuguese",
    "russian",
    "slovene",
    "spanish",
    "swedish",
    "turkish",
    "ukrainian",
];
