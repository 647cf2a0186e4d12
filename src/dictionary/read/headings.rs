//! The headings of columns, and keys in JSON, that say what they hold.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Count,
    Score,
    Definition,
}

/// The headings of each kind, best first, in lower case and without spaces or punctuation.
#[rustfmt::skip]
const HEADINGS: &[(Kind, &[&str])] = &[
    (Kind::Word, &[
        "word", "headword", "spelling", "entry", "entries", "answer", "term", "token", "lemma",
        "wort", "wörter", "mot", "palabra", "paraula", "parola", "woord", "słowo", "kelime",
    ]),
    (Kind::Count, &[
        "count", "frequency", "frequencies", "freq", "freqcount", "wordcount", "occurrence", "n",
        "anzahl", "häufigkeit", "fréquence", "frequence", "frecuencia", "frequenza", "frequentie",
    ]),
    (Kind::Score, &["score", "rating"]),
    (Kind::Definition, &[
        "definition", "def", "meaning", "gloss", "clue", "description",
        "bedeutung", "définition", "definición", "significado", "definizione", "betekenis",
    ]),
];

/// The kind of a heading, in any case and in the plural too.
pub(super) fn kind_of(heading: &str) -> Option<Kind> {
    meaning(heading).map(|(kind, _)| kind)
}

/// Whether it is the one heading that no real list starts with as a word, as it might with ANSWER.
pub(super) fn is_plainly_word(heading: &str) -> bool {
    meaning(heading) == Some((Kind::Word, 0))
}

/// Whether it heads numbers that rise as words get rarer, or that say nothing of how rare they are.
pub(super) fn is_rank(heading: &str) -> bool {
    let names = ["rank", "ranking", "rang", "position", "place", "order", "level", "index", "id"];
    names.iter().any(|name| name.eq_ignore_ascii_case(heading))
}

/// For each kind, in the order of [`Kind`], the place of its best heading.
pub(super) fn places<'a>(headings: impl IntoIterator<Item = &'a str>) -> [Option<usize>; 4] {
    let meanings: Vec<_> = headings.into_iter().map(meaning).collect();
    [Kind::Word, Kind::Count, Kind::Score, Kind::Definition].map(|wanted| {
        let ranks = meanings.iter().enumerate().filter_map(|(place, meaning)| {
            meaning.and_then(|(kind, rank)| (kind == wanted).then_some((rank, place)))
        });
        ranks.min().map(|(_, place)| place)
    })
}

/// A heading's kind, and its rank within that kind.
fn meaning(heading: &str) -> Option<(Kind, usize)> {
    let heading = heading.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let is_it = |name: &&str| matches!(heading.strip_prefix(name), Some("" | "s"));
    HEADINGS.iter().find_map(|(kind, names)| Some((*kind, names.iter().position(is_it)?)))
}
