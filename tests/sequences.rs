//! The names of numbers, and the terms of the sequences.

use spellable::puzzles::SequenceError;
use spellable::{NumberNames, Sequence, TileSet, WordScore};

fn names(tiles: &str) -> NumberNames {
    NumberNames::new(&TileSet::named(tiles).unwrap()).unwrap()
}

fn values(id: &str, from: u64, terms: usize) -> Vec<u128> {
    let sequence: Sequence = id.parse().unwrap();
    sequence.terms_from(from).unwrap().take(terms).map(|term| term.value).collect()
}

#[test]
fn english_names_have_no_and() {
    for (number, name) in [
        (0, "zero"),
        (19, "nineteen"),
        (40, "forty"),
        (121, "one hundred twenty-one"),
        (1_000_013, "one million thirteen"),
        (90_000_100_000, "ninety billion one hundred thousand"),
        (
            u64::MAX,
            "eighteen quintillion four hundred forty-six quadrillion seven hundred forty-four \
             trillion seventy-three billion seven hundred nine million five hundred fifty-one \
             thousand six hundred fifteen",
        ),
    ] {
        assert_eq!(names("english").name(number), name);
    }
}

#[test]
fn spanish_names_shorten_uno_before_a_noun() {
    for (number, name) in [
        (0, "cero"),
        (21, "veintiuno"),
        (31, "treinta y uno"),
        (100, "cien"),
        (101, "ciento uno"),
        (1001, "mil uno"),
        (21_516, "veintiún mil quinientos dieciséis"),
        (101_100, "ciento un mil cien"),
        (1_000_000, "un millón"),
        (1_001_000_000, "mil un millones"),
        (31_000_000_000_000, "treinta y un billones"),
        (
            u64::MAX,
            "dieciocho trillones cuatrocientos cuarenta y seis mil setecientos cuarenta y cuatro \
             billones setenta y tres mil setecientos nueve millones quinientos cincuenta y un mil \
             seiscientos quince",
        ),
    ] {
        assert_eq!(names("spanish").name(number), name);
    }
}

#[test]
fn a_number_scores_what_its_name_does() {
    for set in ["english", "words-with-friends", "spanish"] {
        let (tiles, names) = (TileSet::named(set).unwrap(), names(set));
        let spread = (0..2000u64).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (n % 64));
        for number in (0..1100).chain(spread) {
            let name = names.name(number);
            let words = name.split([' ', '-']).map(|word| tiles.score(&tiles.read(word).unwrap()));
            assert_eq!(names.score(number), words.sum::<u32>(), "{name}");
        }
    }
}

#[test]
fn other_languages_are_refused_by_name() {
    let error = NumberNames::new(&TileSet::named("french").unwrap()).unwrap_err();
    assert!(error.to_string().contains("french"));
    assert!(NumberNames::new(&TileSet::parse("language: en\n1: A1").unwrap()).is_err());
}

#[test]
fn the_loop_is_found_for_any_tiles() {
    assert_eq!(names("english").chain(12), [12, 12]);
    // CERO 6, SEIS 4, CUATRO 8, OCHO 7, SIETE 5, CINCO 9, NUEVE 8.
    assert_eq!(names("spanish").chain(0), [0, 6, 4, 8, 7, 5, 9, 8]);
    assert_eq!(names("spanish").chain_end(0), 5);
}

#[test]
fn sequences_start_as_their_definitions_say() {
    assert_eq!(values("A113172", 0, 13), [13, 3, 6, 8, 7, 10, 10, 8, 9, 4, 3, 9, 12]);
    assert_eq!(values("a362437", 0, 5), [13, 4, 8, 11, 11]);
    assert_eq!(values("290205", 10, 4), [4, 4, 12, 4]);
    assert_eq!(values("A270004", 0, 4), [12, 1, 4, 2]);
    assert_eq!(values("A123315", 1, 10), [1, 3, 3, 8, 10, 8, 9, 12, 12, 9]);
    assert_eq!(values("A167052", 0, 11), [6, 3, 4, 4, 8, 9, 4, 5, 7, 8, 14]);
}

#[test]
fn a_later_start_gives_the_same_terms() {
    for sequence in Sequence::ALL {
        let from_the_start = sequence.terms_from(sequence.offset()).unwrap();
        let expected = from_the_start.skip_while(|term| term.n < 1234).take(50);
        assert!(sequence.terms_from(1234).unwrap().take(50).eq(expected), "{sequence}");
    }
}

#[test]
fn terms_end_at_the_last_index_without_wrapping() {
    let last = u128::from(u64::MAX) + u128::from(names("english").score(u64::MAX));
    assert_eq!(values("A362437", u64::MAX, 5), [last]);
    assert_eq!(values("A290205", u64::MAX - 1, 5).len(), 2);
    let refusal = |sequence: Sequence, from| sequence.terms_from(from).err();
    let (runs, triangle) = (Sequence::ChainEndRuns, Sequence::Pascrabble);
    assert_eq!(refusal(runs, u64::MAX), Some(SequenceError::TooFar(runs)));
    assert_eq!(refusal(triangle, 0), Some(SequenceError::BeforeStart(triangle)));
}

#[test]
fn skipping_runs_by_the_thousand_loses_none() {
    let runs = Sequence::ChainEndRuns;
    let all: Vec<_> = runs.terms_from(0).unwrap().take(6000).collect();
    for from in (0..1200).step_by(7).chain([3000, 5999]) {
        assert_eq!(runs.terms_from(from).unwrap().next(), Some(all[from as usize]));
    }
}

#[test]
fn lower_case_among_capitals_is_a_blank() {
    for (set, word, score, in_play) in [
        ("english", "QUARTEr", 15, Some(15)),
        ("english", "qUARTER", 6, Some(6)),
        ("english", "Quarter", 16, Some(16)),
        ("english", "JAZz", 19, Some(19)),
        ("english", "PIZZazZ", 34, None),
        ("spanish", "chICO", 5, Some(5)),
        ("german", "STRAßE", 7, Some(7)),
    ] {
        let record =
            spellable::report::ScoreRecord::new(&TileSet::named(set).unwrap(), word).unwrap();
        assert_eq!((record.score, record.in_play), (score, in_play), "{word}");
    }
}

#[test]
fn blanks_stand_for_what_the_bag_lacks() {
    for (set, word, face_value, in_play, missing) in [
        ("english", "quiz", 22, Some(22), ""),
        ("english", "jazz", 29, Some(19), "Z"),
        ("english", "knickknack", 30, None, "KKK"),
        ("english", "pizzazz", 45, None, "ZZZ"),
        ("super-scrabble", "pizzazz", 45, Some(25), "ZZ"),
        ("spanish", "chicha", 12, Some(7), "CH"),
    ] {
        let tiles = TileSet::named(set).unwrap();
        let score = WordScore::new(&tiles, &tiles.read(word).unwrap());
        assert_eq!((score.face_value, score.in_play), (face_value, in_play), "{word}");
        assert_eq!(tiles.text(&score.missing), missing);
    }
}
