//! Compares the phrase search with trying every combination of words.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;

use itertools::{Itertools, iproduct};

use super::stream::Walk;
use super::vocabulary::tier_of;
use super::*;
use crate::dictionary::build::entries::Entries;
use crate::dictionary::index::shelf::{Attributes, Mark};
use crate::search::{Offensive, Query, Span};
use crate::tiles::TileSet;

/// Spanish tiles, few enough that random words make phrases. CH and LL are single tiles.
const TILES: [&str; 5] = ["A", "CH", "LL", "Ñ", "O"];

/// Each word's commonness, and whether it is offensive.
type List = BTreeMap<String, (Option<u8>, bool)>;

fn spanish() -> TileSet {
    TileSet::named("spanish").unwrap()
}

fn any_text(tiles: RangeInclusive<usize>) -> impl Strategy<Value = String> {
    vec(select(&TILES[..]), tiles).prop_map(|tiles| tiles.concat())
}

fn any_list(words: usize) -> impl Strategy<Value = List> {
    let level = select(vec![Some(10), Some(20), Some(40), Some(50), Some(80), None]);
    let list = btree_map(any_text(1..=3), (level, prop::bool::weighted(0.15)), 1..words);
    // A list with no flags refuses to hide offensive words, so each has one, on a word that nothing spells.
    list.prop_map(|list| list.into_iter().chain([("XX".into(), (None, true))]).collect())
}

fn any_query() -> impl Strategy<Value = PhraseQuery> {
    let word_count =
        prop_oneof![Just(Span::ANY), (0..4_u32, 0..6_u32).prop_map(|(a, b)| (a..=b).into())];
    let offensive =
        select(vec![Offensive::Show, Offensive::Show, Offensive::Hide, Offensive::Only]);
    let few_words = || prop_oneof![3 => Just(vec![]), 1 => vec(any_text(1..=2), 1..3)];
    (word_count, select(vec![1, 1, 1, 2]), offensive, few_words(), few_words()).prop_map(
        |(word_count, shortest, offensive, include, exclude)| {
            let words = Query {
                length: (shortest..).into(),
                offensive: Some(offensive),
                sort: Sort::None,
                ..PhraseQuery::default().words
            };
            PhraseQuery { words, word_count, include, exclude, ..PhraseQuery::default() }
        },
    )
}

fn dictionary_of(list: &List) -> Dictionary {
    let mut entries = Entries::new(&spanish());
    for (word, &(commonness, offensive)) in list {
        let marks = u8::from(offensive) << Mark::Offensive as u8;
        assert!(
            entries.add(word, &Attributes { marks, commonness, ..Attributes::default() }).is_ok()
        );
    }
    Dictionary::from_entries(entries, "test").unwrap()
}

/// The definition: every choice of allowed words that `is_result`, grown while it `may_grow`.
fn plain_phrases(
    list: &List,
    query: &PhraseQuery,
    in_every_order: bool,
    may_grow: impl Fn(&[&str]) -> bool,
    is_result: impl Fn(&[&str]) -> bool,
) -> Vec<String> {
    let set = spanish();
    let is_offensive = |word: &&str| list.get(*word).is_some_and(|entry| entry.1);
    let allowed = list.keys().map(String::as_str).filter(|word| {
        query.words.length.contains(set.read(word).unwrap().len() as u32)
            && !query.exclude.iter().any(|excluded| excluded == word)
            && !(query.words.offensive == Some(Offensive::Hide) && is_offensive(word))
    });
    let allowed = allowed.collect_vec();
    let mut open = vec![(0, query.include.iter().map(String::as_str).collect_vec())];
    let mut found = Vec::new();
    while let Some((first, words)) = open.pop() {
        if !words.is_empty()
            && query.word_count.contains(words.len() as u32)
            && (query.words.offensive != Some(Offensive::Only) || words.iter().any(is_offensive))
            && is_result(&words)
        {
            found.push(words.join(" "));
        }
        for (place, &word) in allowed.iter().enumerate().skip(first) {
            let longer = [&words[..], &[word]].concat();
            if may_grow(&longer) {
                open.push((if in_every_order { 0 } else { place }, longer));
            }
        }
    }
    found
}

fn as_combinations(phrases: &[String]) -> Vec<Vec<&str>> {
    phrases.iter().map(|phrase| phrase.split(' ').sorted().collect()).sorted().collect()
}

fn all(mut phrases: Phrases) -> Vec<String> {
    let mut lines = Vec::new();
    let progress = phrases.run(|phrase| {
        phrase.print_shown(&mut lines);
        lines.push(b'\n');
        ControlFlow::Continue(())
    });
    assert_eq!(progress.unwrap(), Progress::Finished);
    String::from_utf8(lines).unwrap().to_uppercase().lines().map(String::from).collect()
}

/// With the least work a call, and a pause after every other phrase.
fn all_in_steps(mut phrases: Phrases) -> Vec<String> {
    let mut found = Vec::new();
    let mut each = |phrase: Phrase| {
        found.push(phrase.to_string());
        if found.len() % 2 == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    while phrases.run_for(0, &mut each).unwrap() == Progress::Paused {}
    found
}

/// Checks the order, steps, count and sorts of a search whose results are `found`.
fn check_everything_else(
    list: &List,
    query: &PhraseQuery,
    found: &[String],
    start: impl Fn(&PhraseQuery) -> Phrases,
) {
    let set = spanish();
    let level = |phrase: &str| {
        let chosen = phrase.split(' ').skip(query.include.len());
        chosen.map(|word| list[word].0.unwrap_or(u8::MAX)).max().unwrap_or(0)
    };
    let tiles = |phrase: &str| phrase.split(' ').map(|word| set.read(word).unwrap()).collect_vec();
    assert!(found.is_sorted_by_key(|phrase| phrase.split(' ').count()), "{found:?}");
    assert_eq!(all_in_steps(start(query)), found);
    let mut counting = start(query);
    assert_eq!(
        std::iter::repeat_with(|| counting.count_for(0).unwrap()).flatten().next(),
        Some(found.len() as u128)
    );
    let natural = PhraseQuery {
        words: Query { sort: Sort::Natural, ..query.words.clone() },
        ..query.clone()
    };
    assert_eq!(as_combinations(&all_in_steps(start(&natural))), as_combinations(found));
    if query.words.offensive == Some(Offensive::Only) {
        return;
    }
    assert!(
        found.is_sorted_by_key(|phrase| (phrase.split(' ').count(), tier_of(Some(level(phrase))))),
        "{found:?}"
    );

    let has_blanks = start(query).space.has_blanks;
    for (sort, limit) in [
        (Sort::None, 2),
        (Sort::Alpha, 3),
        (Sort::Common, 3),
        (Sort::Length, 4),
        (Sort::Score, 5),
        (Sort::Probability, 2),
        (Sort::Alpha, 0),
    ] {
        let mut best = found.to_vec();
        match sort {
            Sort::Score | Sort::Probability if has_blanks => {}
            Sort::Alpha => best.sort_by_cached_key(|phrase| tiles(phrase)),
            Sort::Common => best.sort_by_cached_key(|phrase| level(phrase)),
            Sort::Length => best.sort_by_cached_key(|phrase| !tiles(phrase).concat().len()),
            Sort::Score => best.sort_by_cached_key(|phrase| !set.score(&tiles(phrase).concat())),
            Sort::Probability => best.sort_by_cached_key(|phrase| {
                -(set.ways_to_draw(&tiles(phrase).concat(), 2) as i128)
            }),
            _ => {}
        }
        best.truncate(limit);
        let words = Query { sort, limit: Some(limit), ..query.words.clone() };
        let query = PhraseQuery { words, ..query.clone() };
        assert_eq!(all_in_steps(start(&query)), best, "{sort:?}");
        assert_eq!(start(&query).count().unwrap(), best.len() as u128);
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(1, 100))]

    #[test]
    fn anagrams_are_the_combinations_that_use_every_tile(list in any_list(30), rest in any_text(0..=9), blanks in select(vec![0, 0, 0, 1, 2]), query in any_query()) {
        let text = format!("{rest} {}", query.include.join("-"));
        prop_assume!(text != " " && rest.len() * blanks < 12);
        let (dictionary, set) = (dictionary_of(&list), spanish());
        let tiles = |words: &[&str]| words.iter().flat_map(|word| set.read(word).unwrap()).counts();
        let whole = tiles(&text.split([' ', '-']).collect_vec());
        let beyond = |words: &[&str]| -> usize {
            tiles(words).iter().map(|(tile, copies)| copies.saturating_sub(*whole.get(tile).unwrap_or(&0))).sum()
        };
        let uses_all = |words: &[&str]| tiles(words).values().sum::<usize>() == whole.values().sum::<usize>() + blanks;
        let expected = plain_phrases(&list, &query, false, |words| beyond(words) <= blanks, uses_all);

        let start = |query: &PhraseQuery| {
            let mut phrases = Phrases::anagrams(&dictionary, &(text.clone() + &"_".repeat(blanks)), query).unwrap();
            // So that short texts are both split in one go and tried word by word.
            let Walk::Anagram(walk) = &mut phrases.stream.walk else { unreachable!() };
            walk.few_parts = 24;
            phrases
        };
        let found = all(start(&query));
        prop_assert_eq!(as_combinations(&found), as_combinations(&expected));
        check_everything_else(&list, &query, &found, start);
    }

    #[test]
    fn phrases_on_blocks_are_those_of_some_arrangement(
        list in any_list(14),
        faces in vec(vec(prop_oneof![6 => any_text(1..=1), 2 => any_text(2..=2), 1 => Just("-".into())], 1..=3), 1..=4),
        (exact, in_order) in (prop::bool::weighted(0.3), prop::bool::weighted(0.3)),
        mut query in any_query(),
    ) {
        query.words.exact = exact;
        let (dictionary, set) = (dictionary_of(&list), spanish());
        let typed = faces.iter().map(|faces| format!("{},{}", faces.join(","), faces[0]));
        let blocks = Blocks::new(&set, typed).unwrap();
        let blocks = if in_order { blocks.in_order() } else { blocks };
        let (any, whole) = (shown_by(&faces, false, in_order), shown_by(&faces, exact, in_order));
        let fits = |words: &[&str]| any.contains(&words.join(" "));
        let expected = plain_phrases(&list, &query, in_order, fits, |words| whole.contains(&words.join(" ")));

        let start = |query: &PhraseQuery| Phrases::on_blocks(&dictionary, &blocks, query).unwrap();
        let found = all(start(&query));
        prop_assert_eq!(as_combinations(&found), as_combinations(&expected));
        prop_assert!(found.iter().all(|phrase| whole.contains(phrase)) && found.iter().all_unique());
        check_everything_else(&list, &query, &found, start);
    }
}

/// Every text that the blocks show, with and without a space between each two faces.
fn shown_by(
    blocks: &[Vec<String>],
    exact: bool,
    in_order: bool,
) -> std::collections::HashSet<String> {
    let fewest = if exact { blocks.len() } else { 1 };
    let rows = (fewest..=blocks.len()).flat_map(|count| (0..blocks.len()).permutations(count));
    let rows = rows.filter(|row| !in_order || row.windows(2).all(|pair| pair[0] + 1 == pair[1]));
    let choices = |&block: &usize| {
        iproduct!(&blocks[block], ["", " "])
            .map(|(face, space)| face.replace('-', "") + space)
            .collect_vec()
    };
    let texts = rows.flat_map(|row| row.iter().map(choices).multi_cartesian_product());
    texts.map(|faces| faces.concat().split_whitespace().join(" ")).collect()
}

fn anagrams(words: &[&str], set: &TileSet, text: &str) -> Result<Phrases, SearchError> {
    Phrases::anagrams(&Dictionary::from_words(set, words).unwrap(), text, &PhraseQuery::default())
}

#[test]
fn a_space_keeps_two_letters_from_being_one_tile() {
    let found = |text| all(anagrams(&["ocho", "hoco"], &spanish(), text).unwrap());
    assert_eq!(found("¡Choo!"), ["OCHO"]);
    assert_eq!(found("oc ho"), ["HOCO"]);
}

#[test]
fn bad_texts_are_refused_with_the_cause() {
    let message =
        |text: &str| anagrams(&["a"], &TileSet::english(), text).err().unwrap().to_string();
    assert!(message("r2d2").contains("'2'"));
    assert!(message("a ♥").contains("'♥'"));
    assert!(message(" ?! ").contains("no letters"));
    assert!(message(&"a".repeat(MAX_ANAGRAM_TILES + 1)).contains("the limit is 64"));
}

#[test]
fn the_longest_text_is_counted_and_listed() {
    let words = (1..=MAX_ANAGRAM_TILES).map(|length| "a".repeat(length)).collect_vec();
    let start = |words: &[String]| {
        let words = words.iter().map(String::as_str).collect_vec();
        anagrams(&words, &TileSet::english(), &"a".repeat(MAX_ANAGRAM_TILES)).unwrap()
    };
    // The partitions of 64, and those into ones and twos.
    assert_eq!(start(&words).count().unwrap(), 1_741_630);
    assert_eq!(all(start(&words[..2])).len(), 33);
}

#[test]
fn a_count_can_pass_64_bits() {
    let words =
        (1..=10).flat_map(|length| (0..length).map(|_| ["a", "b"]).multi_cartesian_product());
    let dictionary =
        Dictionary::from_words(&TileSet::english(), words.map(|word| word.concat())).unwrap();
    let phrases = Phrases::anagrams(&dictionary, &"ab".repeat(32), &PhraseQuery::default());
    // The coefficient of (xy)^32 in the product, over the words, of 1 / (1 - word).
    assert_eq!(phrases.unwrap().count().unwrap(), 1_354_732_819_662_420_993_911);
}

#[test]
fn a_search_can_move_between_threads() {
    fn is_send<T: Send + Sync + 'static>() {}
    is_send::<Phrases>();
}
