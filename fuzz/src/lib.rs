//! What do the fuzz targets share? Small dictionaries, and ways to put them to work.

use std::fmt::Write;
use std::sync::LazyLock;

use spellable::dictionary::ListOptions;
use spellable::report::{Describe, Field, Record};
use spellable::search::{Pattern, SearchError};
use spellable::{Blocks, Dictionary, Query, Rack, Rule, Search, Sort, TileSet, WornTiles};

/// One with every attribute, and some with tiles of several letters or unusual case.
pub static DICTIONARIES: LazyLock<Vec<Dictionary>> = LazyLock::new(|| {
    let english = "word,count,definition\na,90,one\nat,80,\ncat,40,a pet\nact,30,a deed\n\
                   cats,20,\ncafé,9,\nAda,5,\nnoel,4,\nlove,50,\nquiz,3,\nretains,7,\nnastier,2,\n\
                   banana,6,\nantidisestablishmentarianism,1,";
    let load = |(tiles, list): (&str, &str)| {
        let options = ListOptions { tiles: TileSet::named(tiles).ok(), ..ListOptions::default() };
        Dictionary::load_bytes(list.into(), tiles, &options).unwrap().0
    };
    let lists = [
        ("english", english),
        ("spanish", "che\nocho\naño\nallá\ncarro\nacta\nce"),
        ("catalan", "any\nqüestió\ncol·legi\ncaça\nell\nacta"),
        ("turkish", "kır\nkir\ndağ\nılık\nat"),
    ];
    lists.map(load).into()
});

/// Every sample as an index, with and without its derived tables.
pub static INDEXES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let both = |sample: &Dictionary| [true, false].map(|tables| sample.to_bytes(tables).unwrap());
    DICTIONARIES.iter().flat_map(both).collect()
});

/// Cuts an input at its first `~`s. Its length picks the dictionary, so seeds are plain text.
pub fn parts<const N: usize>(input: &str) -> (&'static Dictionary, [&str; N]) {
    let mut parts = input.splitn(N, '~');
    let dictionary = &DICTIONARIES[input.len() % DICTIONARIES.len()];
    (dictionary, std::array::from_fn(|_| parts.next().unwrap_or_default()))
}

/// Which index to change, then the place and the new value of each changed byte.
pub type Edits = (u8, Vec<(u16, u8)>);

/// The number of a sample index, and its bytes once edited.
pub fn edited((which, edits): &Edits) -> (usize, Vec<u8>) {
    let which = usize::from(*which) % INDEXES.len();
    let mut bytes = INDEXES[which].clone();
    for &(place, value) in edits {
        bytes[usize::from(place) % INDEXES[which].len()] = value;
    }
    (which, bytes)
}

/// Every result of a search, with every field.
pub fn records<S: Describe>(
    dictionary: &Dictionary,
    query: &Query,
    source: &S,
) -> Result<String, SearchError> {
    use Field::*;
    let search = Search::new(dictionary, query)?;
    let results = search.results(source)?;
    assert_eq!(search.count(source)?.found, results.tally().found);
    let mut text = String::new();
    for found in results.iter() {
        let extra = [Score, Alphagram, Anagrams, Hooks, Ways, Rank, Commonness, Definition];
        writeln!(text, "{:?}", Record::new(&search, source, &found, &extra)?).unwrap();
        found.word().write_listing(&mut text);
    }
    Ok(text)
}

/// Puts a question to each part of an index. A refusal is `None`.
pub fn answers(dictionary: &Dictionary) -> Vec<Option<String>> {
    let tiles = dictionary.tiles();
    let usual = Query { names: true, length: (1..).into(), ..Query::default() };
    let exact = Query { exact: true, sort: Sort::Score, ..usual.clone() };
    let filtered = Query { regexes: vec!["^.?a".into()], sort: Sort::Common, ..usual.clone() };
    let rack = |text, query| records(dictionary, query, &Rack::parse(text, tiles).ok()?).ok();
    let pattern = |text, query| records(dictionary, query, &Pattern::parse(text, tiles).ok()?).ok();
    let blocks =
        || Blocks::parse(tiles, "CN\nAO\nTE\nSL").ok()?.with_rules(Rule::parse("s=>t")).ok();
    let worn = WornTiles::new(tiles, &[0, 1, 1, 3]).ok();
    vec![
        dictionary.summary().ok().map(|summary| summary.to_string()),
        rack("TAC", &exact),
        rack("AEINRS?", &exact),
        rack("ACTS[EO]??", &usual),
        pattern("*", &usual),
        pattern("CA*", &filtered),
        blocks().and_then(|blocks| records(dictionary, &usual, &blocks).ok()),
        worn.and_then(|worn| records(dictionary, &usual, &worn).ok()),
        dictionary.to_bytes(false).ok().map(|bytes| crc32fast::hash(&bytes).to_string()),
    ]
}
