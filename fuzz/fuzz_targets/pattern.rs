//! Reads any pattern and filters, which must not panic. Input: `PATTERN~RANGE~TILES~REGEX`.

#![no_main]

use spellable::Query;
use spellable::search::{Pattern, Span};
use spellable_fuzz::{parts, records};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (dictionary, [text, range, contains, regex]) = parts(input);
    let Ok(pattern) = Pattern::parse(text, dictionary.tiles()) else { return };
    let everything = Pattern::parse("*", dictionary.tiles()).unwrap();
    let query = Query {
        length: range.parse().unwrap_or(Span::ANY),
        contains: contains.into(),
        regexes: Vec::from_iter((!regex.is_empty()).then(|| regex.into())),
        ..Query::default()
    };
    // A pattern finds the same words as a source and as a filter.
    let found = records(dictionary, &query, &pattern).ok();
    let filtered =
        records(dictionary, &Query { patterns: vec![text.into()], ..query }, &everything);
    assert_eq!(found, filtered.ok());
});
