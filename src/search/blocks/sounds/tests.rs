//! Holds the table to lists of readable and unreadable respellings, and the search to `respell`.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::Pronunciations;
use crate::search::Offensive;
use crate::search::blocks::{BlocksError, Respeller};
use crate::{Blocks, Dictionary, Query, Search, TileSet};

fn with_sounds<'a>(typed: impl IntoIterator<Item = &'a str>) -> Blocks {
    static ENGLISH: std::sync::LazyLock<Pronunciations> =
        std::sync::LazyLock::new(Pronunciations::english);
    Blocks::new(&TileSet::english(), typed).unwrap().with_sounds(&ENGLISH).unwrap()
}

fn search(query: &Query) -> Search {
    Search::new(&Dictionary::english(), query).unwrap()
}

/// The cases of a list for which blocks with one face each, kept in order, do as `is_taken` says.
fn cases_where(list: &str, is_taken: bool) -> Vec<&str> {
    let search = search(&Query::default());
    let cases = list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let taken = |case: &&str| {
        let (shown, word) = case.split_once('=').unwrap();
        let blocks = with_sounds(shown.split("").filter(|face| !face.is_empty())).in_order();
        Respeller::new(&blocks, &search).unwrap().spell(word, true).is_ok()
    };
    cases.filter(|case| taken(case) == is_taken).collect()
}

#[test]
fn readable_respellings_are_taken() {
    assert_eq!(cases_where(include_str!("readable.txt"), false), [""; 0]);
}

#[test]
fn misleading_respellings_are_refused() {
    assert_eq!(cases_where(include_str!("unreadable.txt"), true), [""; 0]);
}

#[test]
fn a_text_keeps_its_true_spelling_where_it_can() {
    let search = search(&Query::default());
    for (typed, text, expected) in [
        ("I L U V U", "I love you", "I LUV U"),
        ("I L OU V E U", "I love you", "I LOVE U"),
        ("I L O V E Y O U U", "I love you", "I LOVE YOU"),
        ("I ♥ U !", "I love you!", "I ♥ U!"),
        ("U R G R 8", "you're great", "UR GR8"),
        ("C U L 8 R", "see you later", "C U L8R"),
    ] {
        let respeller = Respeller::new(&with_sounds(typed.split(' ')), &search).unwrap();
        assert_eq!(respeller.spell(text, false).unwrap().shown(), expected);
    }
    let respeller = Respeller::new(&with_sounds(["L", "U", "V"]), &search).unwrap();
    assert_eq!(
        respeller.spell("love", false).unwrap().respelled[0].change,
        "O written U, final E dropped"
    );
    assert!(matches!(respeller.spell("hate", false), Err(BlocksError::Shortfall(_))));
}

#[test]
fn a_respelling_is_never_a_hidden_word() {
    let search = search(&Query::default());
    for (typed, word) in [("D Y K E", "DIKE"), ("C U M", "COME")] {
        let blocks = with_sounds(typed.split(' '));
        assert!(Respeller::new(&blocks, &search).unwrap().spell(word, true).is_err());
        assert!(!search.words(&blocks).unwrap().contains(&word.into()));
    }
    let showing = self::search(&Query { offensive: Some(Offensive::Show), ..Query::default() });
    let respeller = Respeller::new(&with_sounds(["D", "Y", "K", "E"]), &showing).unwrap();
    assert!(respeller.spell("dike", false).is_ok());
}

#[test]
fn the_search_finds_the_respellings_of_each_word_most_readable_first() {
    let blocks = with_sounds(["KGL8", "OUR", "O8VZ", "LUI", "SE"]);
    let search = search(&Query { length: (1..).into(), ..Query::default() });
    let results = search.results(&blocks).unwrap();
    let respelled = results.iter().filter(|found| found.is_respelled()).collect_vec();
    let listed: BTreeSet<_> = respelled.iter().map(|found| found.shown()).collect();
    assert_eq!(listed.len(), respelled.len());

    let respeller = Respeller::new(&blocks, &search).unwrap();
    let short = self::search(&Query {
        length: (..=7).into(),
        commonness: (..=20).into(),
        ..Query::default()
    });
    for found in &short.every_word().unwrap() {
        for spelling in respeller.respellings(found.word().tiles()).unwrap() {
            let is_word = search.word(&spelling.shown).unwrap().is_some();
            assert!(is_word || listed.contains(&spelling.shown[..]), "{found:?} {spelling:?}");
        }
    }
    let fits = |found: &crate::search::Found| blocks.show(found.word().tiles(), false).unwrap();
    assert!(respelled.iter().map(fits).is_sorted() && fits(respelled.last().unwrap()));
    let place = |word: &str| respelled.iter().position(|it| it.word().to_string() == word).unwrap();
    assert!(place("YOU") < place("GLOWS") && place("GREAT") < place("GLOWS"));
}

#[test]
fn other_bytes_and_other_tiles_are_refused() {
    let file = "# spellable pronunciations, form 1\nyou .W+\n";
    assert!(Pronunciations::from_bytes(file).is_ok());
    for damaged in [&file[..file.len() - 2], &file[1..], ""] {
        assert!(matches!(Pronunciations::from_bytes(damaged), Err(BlocksError::NotPronunciations)));
    }
    let french = Blocks::new(&TileSet::named("french").unwrap(), ["A"]).unwrap();
    let error = french.with_sounds(&Pronunciations::english()).unwrap_err();
    assert_eq!(error.field(), Some("sounds"));
}
