//! Holds the index search, the generator and the layouts to the plain definition.

mod cases;
mod reference;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use self::reference::{Set, Text};
use super::{Blocks, Generation, Layout, Respeller, Rule, write_block};
use crate::search::Results;
use crate::search::matching::fits;
use crate::{Dictionary, Query, Search, TileSet};

/// A small alphabet, so that random blocks spell much. `ch` is one tile, or two.
static TILES: LazyLock<TileSet> = LazyLock::new(|| TileSet::parse("1: A3 C1 CH1 H1 L2").unwrap());

const FACES: &[&str] =
    &["a", "A", "c", "h", "ch", "l", "L", "al", "la", "ll", "cha", "1", "1l", "?", "-"];

const RULES: &[&str] = &[
    "l$=>la",
    "^l=>al",
    "aa=>c",
    "a=>l",
    "h=>a",
    "ch=>l",
    "c=>ch",
    "hh=>a",
    "1=>l",
    "1=>",
    "l$=>",
    "a$|l=>",
    "^a|h$=>",
    "al|lc=>h",
    "ha|ac=>l",
    "^al?c=>a",
    "a=>",
    "$=>l",
    "^=>c",
    "=>a",
    "([cl])a$=>${1}${1}a",
    "(.)(.)=>$2$1",
    "^(?<first>.)=>${first}h",
    "a|al=>c",
    "al|a=>c",
    "l*=>a",
    "a+?=>ll",
    "[al]+$=>h",
    "(^a)|(a)=>${1}c$2$2",
    r"\ba=>c",
    r"l\B=>ch",
    "(a|)+=>l$1",
    "^(.*)l$=>l$1",
    "(?:a(l)?)+=>c$1",
];

fn any_set() -> impl Strategy<Value = Set> {
    (vec(vec(select(FACES), 1..=3), 1..=4), prop::bool::weighted(0.3), any::<bool>())
        .prop_map(|(blocks, in_order, exact)| Set { blocks, in_order, exact })
}

fn any_words(longest: usize) -> impl Strategy<Value = Vec<String>> {
    vec(
        vec(select(&["a", "a", "c", "ch", "h", "l", "l"][..]), 1..=longest)
            .prop_map(|word| word.concat()),
        1..150,
    )
}

fn blocks_of(set: &Set) -> Blocks {
    let typed = set.blocks.iter().map(|faces| write_block(faces, &TILES));
    let blocks = Blocks::new(&TILES, typed).unwrap();
    if set.in_order { blocks.in_order() } else { blocks }
}

fn text_of(blocks: &Blocks, codes: &[u8]) -> Text {
    codes.iter().map(|&code| blocks.codes.lower(code).to_string()).collect()
}

/// The blocks used and the wild faces among them, once the layout is known to be true.
fn cost_of(layout: &Layout, set: &Set, text: &Text) -> (usize, usize) {
    let row = layout
        .placed
        .iter()
        .map(|placed| (placed.block, if placed.wild { "?" } else { placed.face }))
        .collect_vec();
    assert!(row.iter().map(|(block, _)| block).all_unique());
    assert!(row.iter().all(|&(block, face)| set.blocks[block].contains(&if face.is_empty() {
        "-"
    } else {
        face
    })));
    assert!(!set.in_order || row.iter().tuple_windows().all(|(left, right)| left.0 + 1 == right.0));
    assert!(!set.exact || row.len() == set.blocks.len());
    assert_eq!(
        &layout.placed.iter().flat_map(|placed| reference::split(placed.face)).collect_vec(),
        text
    );
    (row.len(), layout.placed.iter().filter(|placed| placed.wild).count())
}

proptest! {
    #![proptest_config(crate::seeded::config(2, 256))]

    #[test]
    fn the_generator_and_the_walk_give_every_arrangement(set in any_set(), least in 0..4usize, more in 0..6usize) {
        let (blocks, lengths) = (blocks_of(&set), least..=least + more);
        let all = set.arrangements().into_keys().filter(|text| lengths.contains(&text.len())).collect_vec();
        let generated = blocks.generator(lengths.clone(), set.exact).map(|row| row.codes).collect_vec();
        prop_assert!(generated.len() as f64 <= blocks.generator_size(lengths.clone(), set.exact));
        let walked = blocks.arrangements(lengths, set.exact).map(|row| row.unwrap().codes).collect_vec();
        prop_assert_eq!(&walked, &generated.into_iter().sorted().dedup().collect_vec());
        prop_assert_eq!(walked.iter().map(|codes| text_of(&blocks, codes)).sorted().collect_vec(), all);
    }

    #[test]
    fn layouts_are_true_and_best_and_agree_with_what_is_shown(set in any_set()) {
        let (blocks, best) = (blocks_of(&set), set.arrangements());
        for arrangement in blocks.arrangements(1..=5, set.exact).map(Result::unwrap) {
            let (layout, text) = (arrangement.layout().unwrap(), text_of(&blocks, arrangement.tiles()));
            prop_assert_eq!(cost_of(&layout, &set, &text), best[&text]);
            prop_assert_eq!(layout.shown(), arrangement.to_string());
        }
    }

    #[test]
    fn the_index_search_equals_the_generator_and_the_reference(
        set in any_set(),
        rules in vec(select(RULES), 0..=2),
        words in any_words(5),
        (least, more) in (1..4u32, 0..5u32),
    ) {
        let blocks = blocks_of(&set).with_rules(rules.iter().map(|rule| Rule::parse(rule).unwrap())).unwrap();
        let dictionary = Dictionary::from_words(&TILES, &words).unwrap();
        let query = Query { exact: set.exact, length: (least..=least + more).into(), ..Query::default() };
        let lengths = least as usize..=(least + more) as usize;

        let results = Search::new(&dictionary, &query).unwrap().results(&blocks).unwrap();
        let found = results.iter().map(|found| {
            (text_of(&blocks, found.shown()), (found.rule(), text_of(&blocks, found.word().tiles())))
        });
        let found = found.sorted().collect_vec();

        let words: BTreeSet<Text> = words.iter().map(|word| reference::split(word)).collect();
        let shown = set.arrangements().into_keys().filter(|text| lengths.contains(&text.len()));
        prop_assert_eq!(&found, &reference::read(shown, &rules, &words));

        let generated: BTreeMap<_, _> = blocks.generator(lengths, set.exact).unique_by(|row| row.codes.clone()).filter_map(|row| {
            let readings = row.readings(&dictionary).unwrap().into_iter().map(|(word, rule)| {
                (rule.and_then(|rule| rules.iter().position(|text| *text == rule.as_str())), text_of(&blocks, word.tiles()))
            });
            Some((text_of(&blocks, row.tiles()), readings.min()?))
        }).collect();
        prop_assert_eq!(found, Vec::from_iter(generated));

        let mut generation = Generation::new(results.search(), &blocks).unwrap();
        while generation.advance(7).unwrap() {}
        let in_order = |results: &Results| {
            results.iter().map(|it| (it.shown().to_vec(), it.word().to_string(), it.rule())).collect_vec()
        };
        prop_assert_eq!(in_order(&generation.results().unwrap()), in_order(&results));
    }

    #[test]
    fn a_word_is_respelled_by_every_arrangement_that_a_rule_reads_as_it(
        set in any_set(),
        rule in select(RULES),
        words in any_words(4),
    ) {
        let blocks = blocks_of(&set).with_rules([Rule::parse(rule).unwrap()]).unwrap();
        let dictionary = Dictionary::from_words(&TILES, &words[..1]).unwrap();
        let search = Search::new(&dictionary, &Query::default()).unwrap();
        let found = Respeller::new(&blocks, &search).unwrap().respellings(&TILES.read(&words[0]).unwrap());
        let found = found.unwrap().iter().map(|it| text_of(&blocks, &it.shown)).sorted().collect_vec();
        let shown = Set { exact: false, ..set }.arrangements().into_keys();
        let read = reference::read(shown, &[rule], &BTreeSet::from([reference::split(&words[0])]));
        let respelled = read.into_iter().filter(|(_, (rule, _))| rule.is_some());
        prop_assert_eq!(found, respelled.map(|(shown, _)| shown).collect_vec());
    }

    #[test]
    fn every_number_of_blocks_finds_the_words_that_match(
        dice in prop_oneof![4 => 5..=9usize, 1 => 10..=34usize].prop_flat_map(|count| {
            vec(vec(select(&["a", "c", "ch", "h", "l", "-"][..]), 1..=3), count)
        }),
        words in any_words(12),
        exact in any::<bool>(),
    ) {
        let holders = |face: &str| dice.iter().positions(|die| die.contains(&face)).map(|die| 1 << die).sum();
        let matches = |word: &&String| {
            let mut letters = reference::split(word).iter().map(|face| holders(face)).collect_vec();
            letters.resize(letters.len().max(if exact { dice.len() } else { 0 }), holders("-"));
            fits(letters.into_iter())
        };
        let expected = words.iter().filter(matches).map(|word| word.to_uppercase()).sorted().dedup().collect_vec();
        let blocks = blocks_of(&Set { blocks: dice.clone(), in_order: false, exact });
        let query = Query { exact, length: (1..).into(), ..Query::default() };
        let search = Search::new(&Dictionary::from_words(&TILES, &words).unwrap(), &query).unwrap();
        prop_assert_eq!(search.words(&blocks).unwrap().into_iter().sorted().collect_vec(), expected);
    }

    #[test]
    fn painting_the_missing_faces_makes_a_text_spellable(mut set in any_set(), words in any_words(4)) {
        let (text, blocks) = (reference::split(&words[0]), blocks_of(&set));
        let verdict = blocks.spell(&words[0], set.exact).map_err(|error| error.into_shortfall().unwrap());
        prop_assert_eq!(verdict.is_ok(), set.arrangements().contains_key(&text));
        // Where a new block would go is not said, and in order it matters.
        if let Err(shortfall) = verdict {
            prop_assert!(!shortfall.reason.is_empty() && !shortfall.missing.is_empty());
            set.in_order &= shortfall.missing.iter().all(|missing| missing.block.is_some());
            set.exact &= shortfall.missing.iter().all(|missing| missing.block.is_some());
            for missing in shortfall.missing {
                let face = *FACES.iter().find(|face| face.eq_ignore_ascii_case(&missing.face)).unwrap();
                match missing.block {
                    Some(block) => set.blocks[block].push(face),
                    None => set.blocks.push(vec![face]),
                }
            }
            prop_assert!(blocks_of(&set).spell(&words[0], set.exact).is_ok());
        }
    }
}
