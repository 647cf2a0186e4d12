//! Times worn tiles, sequences and tile sets.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Write;
use std::ops::ControlFlow;

use spellable::{Dictionary, Query, Rack, Search, Sequence, Sort, TileSet, WornTiles};

use crate::support;

pub fn time() {
    let dictionary = support::dictionary(&support::words());
    for (case, points) in [
        ("the most readings", "1,1,1,1,3,4,4"),
        ("one-point tiles", "1,1,1,1,1,1,1"),
        ("one blank", "0,1,1,1,1,3,4"),
        ("two blanks", "0,0,1,1,1,3,4"),
    ] {
        words(&dictionary, case, points);
    }
    racks();
    sequences();
    let text = TileSet::english().to_string();
    let mut parse = || TileSet::parse(&text).unwrap().tile_count();
    support::compare("tile set: parse", 1, &mut [("english", &mut parse)]);
}

/// Each contender gives every word with its chance, longest and then likeliest first.
fn words(dictionary: &Dictionary, case: &str, points: &str) {
    let tiles = dictionary.tiles();
    // Read anew for each run, so that no chance is remembered from the last.
    let worn = || WornTiles::parse(tiles, points).unwrap();
    let search = |sort| Search::new(dictionary, &Query { sort, ..Query::default() }).unwrap();
    let (usual, unsorted) = (search(Sort::Length), search(Sort::None));

    let mut at_once = || {
        let (worn, mut chances) = (worn(), Vec::new());
        let keep = |found: spellable::search::Found| {
            chances.push(worn.chance_of(found.word().tiles()));
            ControlFlow::Continue(())
        };
        usual.run(&worn, keep).unwrap();
        std::hint::black_box(chances).len()
    };
    let by_reading = |search: &Search| {
        let mut chances: HashMap<u64, f64> = HashMap::new();
        for reading in worn().racks() {
            let add = |found: spellable::search::Found| {
                // Seven tiles fit a number, which is the cheapest key.
                let key =
                    found.word().tiles().iter().fold(1, |key, &tile| key << 8 | u64::from(tile));
                *chances.entry(key).or_default() += reading.chance;
                ControlFlow::Continue(())
            };
            search.run(&Rack::parse(&reading.rack, tiles).unwrap(), add).unwrap();
        }
        let mut words = Vec::from_iter(chances);
        words.sort_unstable_by_key(|&(key, chance)| {
            (key.leading_zeros(), Reverse(chance.to_bits()), key)
        });
        words.len()
    };
    let readings = worn().rack_count().unwrap();
    support::compare(
        &format!("worn words, {case}: {points}, {readings} readings"),
        1,
        &mut [
            ("one search", &mut at_once),
            ("a rack search for each reading", &mut || by_reading(&usual)),
            ("the same, each left unsorted", &mut || by_reading(&unsorted)),
        ],
    );
}

fn racks() {
    let tiles = TileSet::named("super-scrabble").unwrap();
    let every_tile =
        tiles.tiles().flat_map(|tile| vec![tiles.points(tile); tiles.in_bag(tile) as usize]);
    for (case, points) in [
        ("seven tiles", vec![1, 1, 1, 1, 3, 4, 4]),
        ("half the bag", every_tile.step_by(2).collect()),
    ] {
        let worn = WornTiles::new(&tiles, &points).unwrap();
        support::compare(
            &format!("worn racks, {case} of Super Scrabble"),
            1,
            &mut [
                ("the likeliest", &mut || worn.racks().take(1).count()),
                ("the first 1,000", &mut || worn.racks().take(1000).count()),
                ("the first 10,000", &mut || worn.racks().take(10_000).count()),
            ],
        );
    }
}

fn sequences() {
    const TERMS: usize = 1_000_000;
    let print = |from| {
        let mut out = Vec::new();
        let terms = Sequence::Score.terms_from(from).unwrap().take(TERMS);
        terms.map(|term| writeln!(out, "{term}").unwrap()).count()
    };
    support::compare(
        "sequence A113172, for each of a million lines",
        TERMS,
        &mut [("from 0", &mut || print(0)), ("from 10^19", &mut || print(10u64.pow(19)))],
    );
}
