//! Racks and patterns, beside a plain walk of an FST and the generator with a `HashSet`.

use std::collections::HashSet;
use std::hint::black_box;
use std::ops::ControlFlow;

use fst::raw::{Fst, Node};
use itertools::Itertools;
use spellable::search::{Found, Pattern};
use spellable::{Query, Rack, Search, Sort, TileSet};

use crate::support;

pub fn time() {
    let words = support::words();
    let dictionary = support::dictionary(&words);
    let fst = Fst::from_iter_set(&words).unwrap();
    let set: HashSet<&[u8]> = words.iter().map(String::as_bytes).collect();
    let search = |query| Search::new(&dictionary, &query).unwrap();

    // Enough racks that the processor cannot learn them.
    for (size, exact, count) in [(7, true, 20_000), (7, false, 2000), (15, false, 200)] {
        for blanks in 0..=2 {
            let typed = draw(dictionary.tiles(), size, blanks, count);
            let racks =
                typed.iter().map(|it| Rack::parse(it, dictionary.tiles()).unwrap()).collect_vec();
            let unsorted = search(Query { exact, sort: Sort::None, ..Query::default() });
            let sorted = search(Query { exact, ..Query::default() });
            let run = |search: &Search| {
                racks.iter().map(|rack| search.run(rack, take).unwrap().found).sum()
            };
            let shortest = if exact { size } else { 2 };
            let case = format!(
                "{size} tiles, {}, {blanks} blank",
                if exact { "exact" } else { "any length" }
            );
            support::compare(
                &case,
                count,
                &mut [
                    ("run", &mut || run(&unsorted)),
                    ("run_each", &mut || {
                        unsorted.run_each(&racks, |_, it| take(it)).unwrap().found
                    }),
                    ("run, default order", &mut || run(&sorted)),
                    ("count", &mut || {
                        racks.iter().map(|rack| unsorted.count(rack).unwrap().found).sum()
                    }),
                    ("FST walk", &mut || {
                        typed.iter().map(|rack| walk_from_root(&fst, rack, shortest)).sum()
                    }),
                ],
            );
            if (size, blanks) == (7, 0) {
                support::compare(
                    &format!("{case}, 20 racks"),
                    20,
                    &mut [
                        ("run", &mut || {
                            racks[..20].iter().map(|it| unsorted.run(it, take).unwrap().found).sum()
                        }),
                        ("generator and HashSet", &mut || {
                            typed[..20].iter().map(|it| generate(&set, it, shortest)).sum()
                        }),
                    ],
                );
            }
        }
    }

    let all = search(Query { sort: Sort::None, ..Query::default() });
    for (typed, regex) in [
        ("c?t*", "C.T.*"),
        ("*ing", ".*ING"),
        ("*q*", ".*Q.*"),
        ("*[XZ]?[^AEIOU]", ".*[XZ].[^AEIOU]"),
    ] {
        let pattern = Pattern::parse(typed, dictionary.tiles()).unwrap();
        let regex = regex::Regex::new(&format!("^{regex}$")).unwrap();
        support::compare(
            &format!("pattern {typed}"),
            1,
            &mut [
                ("run", &mut || all.run(&pattern, take).unwrap().found),
                ("regex on each word", &mut || {
                    words.iter().filter(|word| regex.is_match(word)).count()
                }),
            ],
        );
    }
}

fn take(found: Found) -> ControlFlow<()> {
    black_box(found.word().tiles()[0]);
    ControlFlow::Continue(())
}

/// Racks from a full bag, always the same ones.
pub fn draw(tiles: &TileSet, size: usize, blanks: usize, count: usize) -> Vec<String> {
    let copies = |tile| std::iter::repeat_n(tiles.upper(tile), tiles.in_bag(tile) as usize);
    let (bag, mut random) =
        (tiles.tiles().flat_map(copies).collect_vec(), fastrand::Rng::with_seed(1));
    let mut rack = || {
        random.choose_multiple(bag.iter().copied(), size - blanks).concat() + &"?".repeat(blanks)
    };
    (0..count).map(|_| rack()).collect()
}

fn generate(words: &HashSet<&[u8]>, rack: &str, shortest: usize) -> usize {
    let orders = (shortest..=rack.len()).flat_map(|length| rack.bytes().permutations(length));
    orders.filter(|order| words.contains(&order[..])).unique().count()
}

fn walk_from_root(fst: &Fst<Vec<u8>>, rack: &str, shortest: usize) -> usize {
    let mut counts = [0; 256];
    rack.bytes().for_each(|tile| counts[usize::from(tile)] += 1);
    walk(fst, fst.root(), &mut counts, shortest)
}

fn walk(fst: &Fst<Vec<u8>>, node: Node, counts: &mut [u8; 256], lacking: usize) -> usize {
    let mut found = usize::from(node.is_final() && lacking == 0);
    for step in node.transitions() {
        if let Some(piece) =
            [step.inp, b'?'].map(usize::from).into_iter().find(|&it| counts[it] > 0)
        {
            counts[piece] -= 1;
            found += walk(fst, fst.node(step.addr), counts, lacking.saturating_sub(1));
            counts[piece] += 1;
        }
    }
    found
}
