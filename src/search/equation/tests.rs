//! Random equations against a plain reference, which tries every value of every variable.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use fastrand::Rng;
use itertools::Itertools;

use super::{Equation, Solutions};
use crate::search::phrase::Progress;
use crate::{Dictionary, Query, Sort, TileSet};

/// The values of A, B and C.
type Values<'a> = [&'a str; 3];

const PIECES: [&str; 16] =
    ["A", "A", "A", "B", "B", "B", "C", "~A", "~B", "a", "b", ".", "*", "*", "@", "[!a]"];
const ANAGRAMS: [&str; 4] = ["/ab", "/aab*", "/.b", "/@#[ab]"];

type Holds = fn(Values) -> bool;

const CONSTRAINTS: [(&str, Holds); 10] = [
    ("|A|=2", |[a, ..]| a.len() == 2),
    ("|B|>1", |[_, b, _]| b.len() > 1),
    ("|AB|=3", |[a, b, _]| a.len() + b.len() == 3),
    ("|AAB|<6", |[a, b, _]| 2 * a.len() + b.len() < 6),
    ("|AB|!=2", |[a, b, _]| a.len() + b.len() != 2),
    ("|A|>|B|", |[a, b, _]| a.len() > b.len()),
    ("!=AB", |[a, b, _]| a != b),
    ("!=ABC", |[a, b, c]| a != b && b != c && a != c),
    ("A=(1-2:a*)", |[a, ..]| a.len() <= 2 && a.starts_with('a')),
    ("B=(XX|!*a*)", |[_, b, _]| b[..b.len() / 2] == b[b.len() / 2..] || !b.contains('a')),
];

/// Whether pieces spell a word, with every variable given.
fn spells(pieces: &[&str], word: &str, values: Values) -> bool {
    let Some((&piece, rest)) = pieces.split_first() else { return word.is_empty() };
    let value = |name: &str| values[usize::from(name.as_bytes()[0] - b'A')];
    (0..=word.len()).any(|length| {
        let text = &word[..length];
        let count = |letter| text.matches(letter).count();
        let fits = match piece {
            "A" | "B" | "C" => text == value(piece),
            "~A" | "~B" => text.chars().rev().eq(value(&piece[1..]).chars()),
            "." => length == 1,
            "*" => true,
            "@" => text == "a",
            "[!a]" => text == "b",
            "3:" => length == 0 && word.len() == 3,
            "/ab" => length == 2 && count('a') == 1,
            "/aab*" => count('a') >= 2 && count('b') >= 1,
            "/.b" => length == 2 && count('b') >= 1,
            "/@#[ab]" => length == 3 && count('a') >= 1 && count('b') >= 1,
            letter => text == letter,
        };
        fits && spells(rest, &word[length..], values)
    })
}

/// Alternatives of operands, each of which may be negated.
type Form = Vec<Vec<(bool, Vec<&'static str>)>>;

fn pick<T: Copy>(from: &[T], random: &mut Rng) -> T {
    from[random.usize(..from.len())]
}

fn operand(random: &mut Rng) -> Vec<&'static str> {
    let length = (random.u8(..12) == 0).then_some("3:");
    let anagram = (random.u8(..12) == 0).then(|| pick(&ANAGRAMS, random));
    let pieces = (0..random.usize(1..4)).map(|_| pick(&PIECES, random)).collect_vec();
    length.into_iter().chain(pieces).chain(anagram).collect()
}

/// An equation's text, and its rows by the reference.
fn random_case(words: &[&str], texts: &[String], random: &mut Rng) -> (String, BTreeSet<String>) {
    let some = |random: &mut Rng| 0..1 + usize::from(random.u8(..6) == 0);
    let mut forms: Vec<Form> = Vec::new();
    for _ in 0..random.usize(1..4) {
        let alternative =
            |random: &mut Rng| some(random).map(|_| (false, operand(random))).collect();
        forms.push(some(random).map(|_| alternative(random)).collect());
    }
    // Negations and constraints are only about variables that always have a value.
    let has = |alternative: &Vec<(bool, Vec<&str>)>, name| {
        alternative.iter().any(|it| it.1.concat().contains(name))
    };
    let unsure = ['A', 'B', 'C']
        .into_iter()
        .filter(|&name| !forms.iter().any(|form| form.iter().all(|it| has(it, name))));
    let unsure = unsure.collect_vec();
    for alternative in forms.iter_mut().flatten() {
        let negation = Some(operand(random))
            .filter(|it| random.u8(..4) == 0 && !it.concat().contains(&unsure[..]));
        alternative.extend(negation.map(|pieces| (true, pieces)));
    }
    let constraints =
        CONSTRAINTS.iter().filter(|it| random.u8(..7) == 0 && !it.0.contains(&unsure[..]));
    let constraints = constraints.collect_vec();

    let operand = |(negated, pieces): &(bool, Vec<&str>)| {
        if *negated { "!" } else { "" }.to_owned() + &pieces.concat()
    };
    let typed =
        forms.iter().map(|form| form.iter().map(|it| it.iter().map(operand).join("&")).join("|"));
    let mut typed = typed.chain(constraints.iter().map(|it| it.0.into())).join(";");
    if typed.contains('C') {
        typed += ";|C|=1";
    }
    let choices = |name, count| &texts[..if typed.contains(name) { count } else { 1 }];
    let mut rows = BTreeSet::new();
    for (a, b, c) in
        itertools::iproduct!(choices('A', texts.len()), choices('B', texts.len()), choices('C', 2))
    {
        let values = [a, b, c].map(String::as_str);
        let fitting = |form: &Form| {
            let fits = |word: &&&str| {
                form.iter().any(|it| {
                    it.iter().all(|(negated, pieces)| spells(pieces, word, values) != *negated)
                })
            };
            Some(words.iter().filter(fits).collect_vec()).filter(|it| !it.is_empty())
        };
        if constraints.iter().all(|it| it.1(values))
            && let Some(columns) = forms.iter().map(fitting).collect::<Option<Vec<_>>>()
        {
            rows.extend(
                columns
                    .into_iter()
                    .multi_cartesian_product()
                    .map(|row| row.iter().join(" ").to_uppercase()),
            );
        }
    }
    (typed, rows)
}

fn solve(typed: &str, dictionary: &Dictionary, query: &Query) -> Solutions {
    let equation = Equation::parse(typed, dictionary.tiles()).unwrap();
    Solutions::new(dictionary, query, equation).unwrap()
}

#[test]
fn random_equations_give_the_rows_of_the_reference() {
    let of_length =
        |length| (0..length).map(|_| ['a', 'b']).multi_cartesian_product().map(String::from_iter);
    let (texts, mut solvable) = ((1..=4).flat_map(of_length).collect_vec(), 0);
    for seed in 0..200 {
        let random = &mut Rng::with_seed(seed);
        let words = texts.iter().filter(|_| random.u8(..5) < 2).map(String::as_str).collect_vec();
        let list = |words: &[&str]| Dictionary::from_words(&TileSet::english(), words).unwrap();
        let dictionary = match random.bool() {
            true => list(&words),
            false => list(&words[..words.len() / 2])
                .with_added(&list(&words[words.len() / 2..]))
                .unwrap(),
        };
        let (typed, wanted) = random_case(&words, &texts, random);
        let query = Query { length: (1..).into(), sort: Sort::Alpha, ..Query::default() };
        let (mut solutions, mut rows) = (solve(&typed, &dictionary, &query), Vec::new());
        // Tiny slices, so that it pauses everywhere.
        let mut keep = |row: super::Solution| {
            assert!(
                !row.variables().is_empty() || typed.contains('|') || !typed.contains(['A', 'B'])
            );
            rows.push(row.to_string());
            ControlFlow::Break(())
        };
        while solutions.run_for(seed % 50 + 1, &mut keep).unwrap() == Progress::Paused {}
        solvable += usize::from(!wanted.is_empty());
        assert_eq!(rows, Vec::from_iter(wanted), "{typed} on {words:?}");
    }
    assert!(solvable > 80, "only {solvable} equations had a row");
}

#[test]
fn no_jumble_of_the_syntax_causes_a_panic_or_a_repeated_row() {
    let marks = "A A A B B C ~ a t é . * @ # / [ ] [!a] ! != & | |A| |AB| = < > ( ) A=( : 0 2 3- 4294967295 - ; ; ; ,";
    let marks = marks.split(' ').chain([" "]).collect_vec();
    let words = ["a", "at", "tat", "tea", "atta", "teatea"];
    let dictionary = Dictionary::from_words(&TileSet::english(), words).unwrap();
    let query = Query { length: (1..).into(), sort: Sort::None, ..Query::default() };
    let (random, mut solved) = (&mut Rng::with_seed(1), 0);
    for _ in 0..10_000 {
        let start = pick(&["", "AB;", "AB;A=(", "AB;|A|", "AB;|AB|="], random);
        let typed =
            start.to_owned() + &(0..random.usize(1..8)).map(|_| pick(&marks, random)).join("");
        if Equation::parse(&typed, dictionary.tiles()).is_ok() {
            assert!(
                solve(&typed, &dictionary, &query).texts().unwrap().iter().all_unique(),
                "{typed}"
            );
            solved += 1;
        }
    }
    assert!(solved > 500, "only {solved} were equations");
}

#[test]
fn an_error_points_at_its_place() {
    for (typed, place) in [
        ("AB;|A|=x", "at character 8"),
        ("A~b", "at character 3"),
        ("AB;a[bc", "at character 5"),
        ("ab%c", "at character 3"),
        ("A&", "at its end"),
        ("AB;|C|=2", "at character 4"),
        ("A;|A|=0", "at character 3"),
        ("AB;A=(B*)", "at character 4"),
        ("A;A=(a*", "at its end"),
        ("A;/A", "at character 4"),
        ("|A|=2", "at its end"),
    ] {
        let error = Equation::parse(typed, &TileSet::english()).unwrap_err();
        assert!(error.to_string().contains(place) && error.field() == Some("input"), "{error}");
    }
}

#[test]
fn tiles_are_those_of_the_set() {
    let spanish = TileSet::named("spanish").unwrap();
    let dictionary =
        Dictionary::from_words(&spanish, ["chal", "lacha", "año", "ano", "lach"]).unwrap();
    let rows = |typed| solve(typed, &dictionary, &Query::default()).texts().unwrap();
    assert_eq!(rows("A;~A;A=(ch*)"), ["CHAL LACH"]);
    assert_eq!(rows("AñB ; AnB"), ["AÑO ANO"]);
    assert_eq!(rows("3:#@#&!l*"), ["CHAL"]);
    let english = Equation::parse("A", &TileSet::english()).unwrap();
    assert!(Solutions::new(&dictionary, &Query::default(), english).is_err());
}

#[test]
fn a_search_can_move_to_another_thread() {
    fn is_owned<T: Send + 'static>() {}
    is_owned::<Solutions>();
}
