//! Compares the beam search and the ordering with costing every order of every phrase.

use std::collections::BTreeSet;

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::super::setup::Setup;
use super::*;
use crate::dictionary::Dictionary;
use crate::dictionary::language::model::Draft;
use crate::search::blocks::Blocks;
use crate::search::phrase::PhraseQuery;
use crate::search::{Pattern, Span};
use crate::tiles::TileSet;

const WORDS: [&str; 9] = ["a", "b", "ab", "ba", "bc", "abc", "cab", "cc", "baca"];

/// The words, with a model in which these pairs of them are likely.
fn dictionary(pairs: &[(usize, usize, u8)]) -> Dictionary {
    let set = TileSet::named("spanish").unwrap();
    let codes = |word: usize| set.read(WORDS.get(word).unwrap_or(&"")).unwrap();
    let draft = Draft {
        words: (0..=WORDS.len()).map(|word| (codes(word), [30 + word as u8, 5])).collect(),
        pairs: pairs
            .iter()
            .map(|&(first, second, cost)| ([first, second].map(codes), cost))
            .collect(),
    };
    let mut entries = Dictionary::from_words(&set, WORDS).unwrap().to_entries(&set).unwrap();
    entries.model = draft.finish();
    Dictionary::from_entries(entries, "test").unwrap()
}

fn every_phrase(space: &Space) -> Vec<Vec<WordId>> {
    let (mut stream, mut all) = (Stream::new(space, false), Vec::new());
    loop {
        match stream.advance(space, &mut 0).unwrap() {
            Turn::Phrase => all.push(stream.phrase(space).words.to_vec()),
            Turn::Worked => {}
            Turn::Ended => return all,
        }
    }
}

fn check(space: &Space) {
    let (scorer, all) = (Scorer::new(space).unwrap(), every_phrase(space));
    let cost = |words: &[WordId]| {
        scorer.phrase(&words.iter().map(|&it| scorer.forms_of(it).start).collect_vec())
    };
    let same = |words: &[WordId]| match space.is_ordered() {
        true => words.to_vec(),
        false => words.iter().copied().sorted().collect(),
    };

    let mut orderer = Orderer::new();
    for words in &all {
        orderer.order(space, &scorer, words);
        let ordered = orderer.forms.iter().map(|&form| scorer.form(form).word).collect_vec();
        let orders = words.iter().copied().permutations(words.len());
        let allowed = orders.filter(|order| space.admits(order) && same(order) == same(words));
        assert!(space.admits(&ordered) && same(&ordered) == same(words));
        assert_eq!(Some(cost(&ordered)), allowed.map(|order| cost(&order)).min());
    }

    // A beam that is wide enough for everything finds everything, and nothing else.
    let (mut beam, mut found) = (Beam::new(space, 100_000).unwrap(), BTreeSet::new());
    let mut tables = BeamTables::new(space, &scorer).unwrap();
    while let Some(is_whole) = beam.advance(space, &scorer, &mut tables, &mut 0).unwrap() {
        let words = beam.forms.iter().map(|&form| scorer.form(form).word).collect_vec();
        if is_whole && space.shows(&words).unwrap().is_some() {
            assert!(space.admits(&words));
            found.insert(same(&words));
        }
    }
    assert_eq!(found, all.iter().map(|words| same(words)).collect());
}

proptest! {
    #![proptest_config(crate::seeded::config(1, 100))]

    #[test]
    fn phrases_come_in_their_best_order_and_a_wide_beam_misses_none(
        pairs in vec((0..=WORDS.len(), 0..=WORDS.len(), 0..30_u8), 0..20),
        faces in vec(select(vec!["A", "B", "C", "A,B", "B,C", "A,BC"]), 1..=4),
        text in "[abc]{1,4}_?",
        include in prop::option::weighted(0.3, select(&WORDS[..])),
        pattern in prop::option::weighted(0.4, select(vec!["?? *", "* a* ?", "? ?", "*b* *"])),
        word_count in select(vec![Span::ANY, (..=2).into(), (3..).into()]),
        (exact, in_order) in any::<(bool, bool)>(),
    ) {
        let dictionary = dictionary(&pairs);
        let mut query = PhraseQuery { word_count, include: include.into_iter().map_into().collect(), ..PhraseQuery::default() };
        query.words.exact = exact;
        let setup = |query| Setup::new(&dictionary, query).unwrap();
        let unshaped = query.clone();
        if let Some(pattern) = pattern {
            check(&setup(&unshaped).matching(&Pattern::parse(pattern, dictionary.tiles()).unwrap()).unwrap().0);
            query.words.patterns.push(pattern.into());
        }
        check(&setup(&query).anagrams(&format!("{text} {}", include.unwrap_or(""))).unwrap().0);
        let blocks = Blocks::new(dictionary.tiles(), faces).unwrap();
        check(&setup(&query).on_blocks(&if in_order { blocks.in_order() } else { blocks }).unwrap().0);
    }
}
