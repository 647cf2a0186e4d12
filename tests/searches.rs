//! Racks and patterns, under every filter and order, equal a plain reference on random lists.
//!
//! The reference works on tiles as text, and shares no search code with the library.

#![cfg(feature = "readers")]

#[path = "support/seeded.rs"]
mod seeded;

use std::cmp::Reverse;
use std::ops::ControlFlow;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::{collection, option};
use spellable::dictionary::{Grade, ListOptions};
use spellable::report::{Describe, Field, Record, RecordWriter};
use spellable::search::{Offensive, Pattern, Span, Tally};
use spellable::{Dictionary, Query, Rack, Search, Sort, TileSet};

type Text = Vec<&'static str>;

/// In alphabetical order, with points and copies in the bag. C and H side by side are always CH.
const TILES: [(&str, u32, usize); 6] =
    [("A", 1, 3), ("C", 3, 2), ("CH", 5, 1), ("E", 1, 2), ("H", 4, 1), ("Ñ", 8, 1)];
const TILE_FILE: &str = "order: A C CH E H Ñ\nvowels: A E\nrack: 3\nbingo: 50\n0: ?2\n1: A3 E2\n3: C2\n4: H1\n5: CH1\n8: Ñ1\n";

fn place(tile: &str) -> usize {
    TILES.iter().position(|known| known.0 == tile).unwrap()
}

#[derive(Clone, Debug, Default)]
struct Entry {
    word: Text,
    name: bool,
    informal: bool,
    grade: Grade,
    cheekiness: Option<u8>,
    level: Option<u8>,
    count: Option<i8>,
    defined: bool,
}

/// One piece of a rack or step of a pattern.
#[derive(Clone, Debug, PartialEq)]
enum Piece {
    Tile(&'static str),
    Any,
    Set(Text),
    Run,
}

impl Piece {
    fn shows(&self, tile: &str) -> bool {
        match self {
            Self::Tile(own) => *own == tile,
            Self::Set(tiles) => tiles.contains(&tile),
            Self::Any | Self::Run => true,
        }
    }
}

fn typed(pieces: &[Piece]) -> String {
    let text = |piece: &Piece| match piece {
        Piece::Tile(tile) => tile.to_lowercase(),
        Piece::Any => "?".into(),
        Piece::Set(tiles) => format!("[{}]", tiles.join(",")),
        Piece::Run => "*".into(),
    };
    pieces.iter().map(text).join(",")
}

fn tile() -> impl Strategy<Value = &'static str> {
    select(&["A", "A", "A", "E", "E", "C", "CH", "H", "Ñ"][..])
}

fn words(most: usize) -> impl Strategy<Value = Vec<Text>> {
    let joins = |word: &Text| word.windows(2).any(|pair| pair == ["C", "H"]);
    let words = collection::vec(collection::vec(tile(), 1..=5), 0..most);
    words.prop_map(move |words| words.into_iter().filter(|word| !joins(word)).unique().collect())
}

fn entries() -> impl Strategy<Value = Vec<Entry>> {
    let rarely = || prop::bool::weighted(0.15);
    let grades = [Grade::Polite, Grade::Polite, Grade::Polite, Grade::Obscene, Grade::Slur];
    let attributes = (
        (rarely(), rarely(), select(grades.to_vec()), option::of(1..4u8)),
        (option::of(select(&[10, 35, 50][..])), option::weighted(0.2, -2..3i8), any::<bool>()),
    );
    (words(150), collection::vec(attributes, 150)).prop_map(|(words, attributes)| {
        let entry = |(word, ((name, informal, grade, cheekiness), (level, count, defined)))| {
            Entry { word, name, informal, grade, cheekiness, level, count, defined }
        };
        // A filter is refused if no word has its attribute.
        let defined =
            (vec!["A", "A"], ((false, false, Grade::Polite, Some(2)), (Some(10), None, true)));
        let flagged =
            (vec!["E", "A", "E"], ((false, false, Grade::Slur, None), (None, None, false)));
        [defined, flagged]
            .into_iter()
            .chain(words.into_iter().zip(attributes))
            .map(entry)
            .unique_by(|it| it.word.clone())
            .collect()
    })
}

fn pieces(with_runs: u32, sizes: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Piece>> {
    let set = collection::vec(tile(), 1..4).prop_map(Piece::Set);
    let plain = prop_oneof![5 => tile().prop_map(Piece::Tile), 2 => Just(Piece::Any), 1 => set];
    let piece = (plain, 0..8u32)
        .prop_map(move |(piece, roll)| if roll < with_runs { Piece::Run } else { piece });
    collection::vec(piece, sizes)
}

fn span(most: u32) -> impl Strategy<Value = Span> {
    let span = (0..=most / 2, 0..=most).prop_map(|(min, more)| Span { min, max: min + more });
    option::weighted(0.15, span).prop_map(|span| span.unwrap_or(Span::ANY))
}

/// A query, with the filters that it holds as text in a form that the reference can use.
#[derive(Clone, Debug)]
struct Wish {
    query: Query,
    pattern: Option<Vec<Piece>>,
    contains: Text,
    without: Text,
    also_in: Option<Vec<Text>>,
    not_in: Option<Vec<Text>>,
}

prop_compose! {
    fn wish()(
        (exact, names, defined) in (prop::bool::weighted(0.2), any::<bool>(), prop::bool::weighted(0.1)),
        (informal, cheeky) in (any::<bool>(), prop::bool::weighted(0.2)),
        offensive in select(&[None, None, Some(Offensive::NoSlurs), Some(Offensive::Show), Some(Offensive::Hide), Some(Offensive::Hide), Some(Offensive::Only)][..]),
        (length, commonness, vowels, distinct) in (span(4), span(50), span(3), span(3)),
        (anagrams, points, rank, probability_blanks) in (span(3), span(14), span(20), 0..3u32),
        sort in select(&[Sort::Length, Sort::Score, Sort::Alpha, Sort::Common, Sort::Probability, Sort::Funny, Sort::None][..]),
        limit in option::weighted(0.3, 0..8usize),
        pattern in option::weighted(0.15, pieces(4, 1..4)),
        regex in option::weighted(0.15, select(&["^[^a]", "cH", "(é|ñ)$", "a.*A"][..])),
        (contains, without) in (option::weighted(0.15, collection::vec(tile(), 1..3)), option::weighted(0.15, tile())),
        (also_in, not_in) in (option::weighted(0.1, words(150)), option::weighted(0.1, words(150))),
    ) -> Wish {
        let (contains, without) = (contains.unwrap_or_default(), Vec::from_iter(without));
        let query = Query {
            exact, length, names, informal, cheeky, offensive, commonness, vowels, distinct, anagrams, points, rank, probability_blanks, sort, limit,
            patterns: Vec::from_iter(pattern.as_deref().map(typed)),
            regexes: Vec::from_iter(regex.map(String::from)),
            contains: contains.join(","),
            without: without.join(","),
            definition: defined.then(|| "THING".into()),
            also_in: also_in.as_deref().map(plain_dictionary),
            not_in: not_in.as_deref().map(plain_dictionary),
            ..Query::default()
        };
        Wish { query, pattern, contains, without, also_in, not_in }
    }
}

fn plain_dictionary(words: &[Text]) -> Dictionary {
    Dictionary::from_words(
        &TileSet::parse(TILE_FILE).unwrap(),
        words.iter().map(|word| word.concat()),
    )
    .unwrap()
}

/// The dictionary of `entries` with `added` and `removed`, and the entries that it should then have.
fn overlaid(mut entries: Vec<Entry>, added: &[Text], removed: &[Text]) -> (Dictionary, Vec<Entry>) {
    let mut listing = String::from("# spellable word list, form 1\n");
    for entry in &entries {
        let columns = [
            Some(entry.word.concat()),
            entry.name.then(|| "name".into()),
            entry.informal.then(|| "informal".into()),
            (entry.grade == Grade::Slur).then(|| "offensive".into()),
            (entry.grade == Grade::Obscene).then(|| "obscene".into()),
            entry.cheekiness.map(|rank| format!("cheeky={rank}")),
            entry.level.map(|level| format!("commonness={level}")),
            entry.count.map(|count| format!("count={count}")),
            entry.defined.then(|| "definition=some thing".into()),
        ];
        listing += &(columns.into_iter().flatten().join("\t") + "\n");
    }
    let options =
        ListOptions { tiles: Some(TileSet::parse(TILE_FILE).unwrap()), ..ListOptions::default() };
    let mut dictionary = Dictionary::load_bytes(listing.into_bytes(), "list", &options).unwrap().0;
    if !added.is_empty() {
        dictionary = dictionary.with_added(&plain_dictionary(added)).unwrap();
    }
    for word in added {
        match entries.iter_mut().find(|entry| entry.word == *word) {
            Some(entry) => {
                (entry.name, entry.informal, entry.grade) = (false, false, Grade::Polite);
                entry.level = Some(entry.level.unwrap_or(35).min(35));
            }
            None => entries.push(Entry { word: word.clone(), level: Some(35), ..Entry::default() }),
        }
    }
    entries.retain(|entry| !removed.contains(&entry.word));
    (dictionary.without(&plain_dictionary(removed)).unwrap(), entries)
}

fn fits(pattern: &[Piece], word: &[&str]) -> bool {
    match (pattern, word) {
        ([], _) => word.is_empty(),
        ([Piece::Run, rest @ ..], _) => {
            (0..=word.len()).any(|skipped| fits(rest, &word[skipped..]))
        }
        ([step, rest @ ..], [tile, later @ ..]) => step.shows(tile) && fits(rest, later),
        (_, []) => false,
    }
}

/// The best score over every way to give each tile a piece of its own.
fn best_score(rack: &[Piece], word: &[&str]) -> Option<u32> {
    let Some((tile, rest)) = word.split_first() else { return Some(0) };
    let scores = rack.iter().positions(|piece| piece.shows(tile)).filter_map(|used| {
        let points = if rack[used] == Piece::Any { 0 } else { TILES[place(tile)].1 };
        Some(points + best_score(&[&rack[..used], &rack[used + 1..]].concat(), rest)?)
    });
    scores.max()
}

fn face_value(word: &[&str]) -> u32 {
    word.iter().map(|tile| TILES[place(tile)].1).sum()
}

/// The draws from the bag, tile by tile, that spell the word; and all draws of that many tiles.
fn draws(word: &[&str], most_blanks: u32) -> (u32, u32) {
    let plain = TILES.iter().enumerate().flat_map(|(place, tile)| vec![place; tile.2]);
    let bag = plain.chain([TILES.len(); 2]).collect_vec();
    let mut needed = [0, 0, 0, 0, 0, 0, most_blanks];
    word.iter().for_each(|tile| needed[place(tile)] += 1);
    let (mut spelling, mut all) = (0, 0);
    for draw in (0..1u32 << bag.len()).filter(|draw| draw.count_ones() as usize == word.len()) {
        let mut drawn = [0; 7];
        (0..bag.len()).for_each(|at| drawn[bag[at]] += draw >> at & 1);
        (spelling, all) = (
            spelling + u32::from(drawn.iter().zip(needed).all(|(&got, most)| got <= most)),
            all + 1,
        );
    }
    (spelling, all)
}

fn sorted(word: &[&'static str]) -> Text {
    word.iter().copied().sorted().collect()
}

/// The results as words with their scores, and the numbers hidden. `bonus` is by a word's length.
fn reference(
    entries: &[Entry],
    wish: &Wish,
    score: impl Fn(&[&'static str]) -> Option<u32>,
    bonus: impl Fn(usize) -> u32,
) -> (Vec<(String, u32)>, Tally) {
    let query = &wish.query;
    let listed = entries.iter().filter(|entry| query.informal || !entry.informal);
    let is_hidden_name = |entry: &Entry| entry.name && !query.names;
    let present = listed.clone().filter(|entry| !is_hidden_name(entry)).collect_vec();
    let is_hidden = |entry: &Entry| match query.offensive {
        Some(Offensive::Hide) => entry.grade.is_offensive(),
        Some(Offensive::NoSlurs) => entry.grade == Grade::Slur,
        None => query.cheeky && entry.grade.is_offensive(),
        _ => false,
    };
    let is_cheeky = |entry: &Entry| match entry.grade {
        Grade::Slur => false,
        grade => grade == Grade::Obscene || entry.cheekiness.is_some(),
    };
    let needs_odds = query.rank != Span::ANY || query.sort == Sort::Probability;
    let alphagrams =
        entries.iter().map(|entry| sorted(&entry.word)).unique().filter(|_| needs_odds);
    let odds: std::collections::HashMap<_, _> =
        alphagrams.map(|it| (it.clone(), draws(&it, query.probability_blanks))).collect();
    let regex = query
        .regexes
        .first()
        .map(|text| regex::Regex::new(&text.replace('é', "e").to_uppercase()).unwrap());
    let passes = |entry: &Entry, points: u32| {
        let word = &entry.word;
        let within = |span: Span, count: usize| span.contains(count as u32);
        let copies = |tiles: &[&str], tile| tiles.iter().filter(|&other| other == tile).count();
        let level = entry.level.unwrap_or(255);
        let peers = || present.iter().filter(|other| other.word.len() == word.len());
        within(query.length, word.len())
            && (entry.grade.is_offensive() || query.offensive != Some(Offensive::Only))
            && (is_cheeky(entry) || !query.cheeky)
            && within(query.commonness, level.into())
            && wish.pattern.as_ref().is_none_or(|pattern| fits(pattern, word))
            && regex.as_ref().is_none_or(|regex| regex.is_match(&word.concat()))
            && wish.contains.iter().all(|tile| copies(word, tile) >= copies(&wish.contains, tile))
            && !wish.without.iter().any(|tile| word.contains(tile))
            && within(query.vowels, copies(word, &"A") + copies(word, &"E"))
            && within(query.distinct, word.iter().unique().count())
            && query.points.contains(points)
            && (entry.defined || query.definition.is_none())
            && wish.also_in.as_ref().is_none_or(|other| other.contains(word))
            && !wish.not_in.as_ref().is_some_and(|other| other.contains(word))
            && (query.anagrams == Span::ANY
                || within(
                    query.anagrams,
                    peers().filter(|it| !is_hidden(it) && sorted(&it.word) == sorted(word)).count(),
                ))
            && (query.rank == Span::ANY
                || within(
                    query.rank,
                    1 + peers().filter(|it| odds[&sorted(&it.word)] > odds[&sorted(word)]).count(),
                ))
    };
    let spelled = listed.filter_map(|entry| Some((entry, score(&entry.word)?)));
    let mut groups = spelled
        .filter(|&(entry, points)| passes(entry, points))
        .into_group_map_by(|(entry, _)| (is_hidden(entry), is_hidden_name(entry)));
    let [mut found, hidden, names] = [(false, false), (true, false), (false, true)]
        .map(|key| groups.remove(&key).unwrap_or_default());
    let tally = Tally { found: found.len(), hidden: hidden.len(), hidden_names: names.len() };

    // Stable sorts, the least important key first.
    let commonness = |entry: &Entry| (entry.level.unwrap_or(255), Reverse(entry.count));
    found.sort_by_key(|(entry, _)| entry.word.iter().map(|tile| place(tile)).collect_vec());
    if query.sort != Sort::Alpha {
        found.sort_by_key(|(entry, _)| (Reverse(entry.word.len()), commonness(entry)));
    }
    match query.sort {
        Sort::Score => {
            found.sort_by_key(|(entry, points)| Reverse(points + bonus(entry.word.len())))
        }
        Sort::Funny => found.sort_by_key(|(entry, _)| entry.cheekiness.unwrap_or(255)),
        Sort::Common => found.sort_by_key(|(entry, _)| commonness(entry)),
        Sort::Probability => found.sort_by(|a, b| {
            let (a, b) = (odds[&sorted(&a.0.word)], odds[&sorted(&b.0.word)]);
            (b.0 * a.1).cmp(&(a.0 * b.1))
        }),
        _ => {}
    }
    (found.iter().map(|(entry, points)| (entry.word.concat(), *points)).collect(), tally)
}

fn check<S: Describe>(
    dictionary: &Dictionary,
    query: &Query,
    source: &S,
    (mut expected, tally): (Vec<(String, u32)>, Tally),
) {
    let search = Search::new(dictionary, query).unwrap();
    let results = search.results(source).unwrap();
    let score =
        |found| Field::Score.of(&search, source, &found).unwrap().to_string().parse().unwrap();
    let found: Vec<(String, u32)> =
        results.iter().map(|found| (found.word().to_string(), score(found))).collect();
    let kept = expected.len().min(query.limit.unwrap_or(usize::MAX));
    if query.sort == Sort::None {
        assert!(
            found.len() == kept
                && found.iter().all_unique()
                && found.iter().all(|it| expected.contains(it))
        );
    } else {
        expected.truncate(kept);
        assert_eq!(found, expected);
    }
    let limited = Tally { found: kept, ..Tally::default() };
    assert_eq!(results.tally(), if query.limit.is_some() { limited } else { tally });
    let json = RecordWriter::new::<S>(&[Field::Length, Field::Score]);
    for found in results.iter().take(20) {
        let mut written = Vec::new();
        json.write(&search, source, &found, &mut written).unwrap();
        let record = Record::new(&search, source, &found, &[Field::Length, Field::Score]).unwrap();
        assert_eq!(written, serde_json::to_vec(&record).unwrap());
    }
    assert_eq!(search.count(source).unwrap(), results.tally());
}

fn bingo(played: usize) -> u32 {
    if played == 3 { 50 } else { 0 }
}

/// Each rack's words and totals, from one batch and from a search for each.
fn together_and_alone(search: &Search, racks: &[Rack]) -> [Vec<(Vec<String>, Tally)>; 2] {
    let mut together = Vec::new();
    let each = |place, results: spellable::search::Lent| {
        assert_eq!(place, together.len());
        let mut words = Vec::new();
        let _ = results.visit(|found| {
            words.push(found.word().to_string());
            ControlFlow::<()>::Continue(())
        });
        together.push((words, results.tally()));
        ControlFlow::Continue(())
    };
    search.run_batch(racks, each).unwrap();
    let alone = racks.iter().map(|rack| {
        // A search that is new has none of the tables that many racks bring on.
        let search = Search::new(search.dictionary(), search.query()).unwrap();
        (search.words(rack).unwrap(), search.count(rack).unwrap())
    });
    let mut both = [together, alone.collect()];
    if search.query().sort == Sort::None && search.query().limit.is_none() {
        both.iter_mut().flatten().for_each(|(words, _)| words.sort());
    }
    both
}

#[test]
fn a_source_of_another_alphabet_is_refused() {
    let search = Search::new(&plain_dictionary(&[vec!["A", "C"]]), &Query::default()).unwrap();
    let english = TileSet::english();
    let (rack, pattern) = (Rack::parse("AB", &english).unwrap(), Pattern::parse("A?", &english));
    let errors = [
        search.count(&rack).unwrap_err(),
        search.count(&pattern.unwrap()).unwrap_err(),
        search.run_each(&[rack.clone(), rack.clone()], |_, _| ControlFlow::Break(())).unwrap_err(),
    ];
    assert!(errors.iter().all(|error| error.field() == Some("tiles")));
    let board = Pattern::parse("A", search.dictionary().tiles()).unwrap();
    assert_eq!(rack.through(&board).unwrap_err().field(), Some("through"));
}

#[test]
fn an_error_names_its_option() {
    let (dictionary, query) = (plain_dictionary(&[vec!["A", "C"]]), Query::default);
    let other = Dictionary::from_words(&TileSet::english(), ["ox"]).ok();
    for (query, field) in [
        (Query { patterns: vec!["[".into()], ..query() }, "pattern"),
        (Query { not_patterns: vec!["[".into()], ..query() }, "not_pattern"),
        (Query { regexes: vec!["(".into()], ..query() }, "regex"),
        (Query { contains: "?".into(), ..query() }, "contains"),
        (Query { without: "Z".into(), ..query() }, "without"),
        (Query { commonness: (..20).into(), ..query() }, "commonness"),
        (Query { offensive: Some(Offensive::NoSlurs), ..query() }, "offensive"),
        (Query { cheeky: true, ..query() }, "cheeky"),
        (Query { definition: Some("a".into()), ..query() }, "definition"),
        (Query { not_in: other, ..query() }, "not_in"),
    ] {
        let error = Search::new(&dictionary, &query).err().unwrap();
        assert_eq!(error.field(), Some(field), "{error}");
        assert!(!error.to_string().contains("--"), "{error}");
    }
}

fn overlay() -> impl Strategy<Value = Vec<Text>> {
    option::weighted(0.3, words(30)).prop_map(Option::unwrap_or_default)
}

proptest! {
    #![proptest_config(seeded::config(1, 256))]

    #[test]
    fn racks(entries in entries(), added in overlay(), removed in overlay(), wish in wish(), pieces in pieces(0, 1..7)) {
        let (dictionary, entries) = overlaid(entries, &added, &removed);
        let rack = Rack::parse(&typed(&pieces), dictionary.tiles()).unwrap();
        let score = |word: &[&str]| best_score(&pieces, word).filter(|_| !wish.query.exact || word.len() == pieces.len());
        check(&dictionary, &wish.query, &rack, reference(&entries, &wish, score, bingo));
    }

    #[test]
    fn patterns(entries in entries(), added in overlay(), removed in overlay(), wish in wish(), steps in pieces(3, 1..5)) {
        let (dictionary, entries) = overlaid(entries, &added, &removed);
        let pattern = Pattern::parse(&typed(&steps), dictionary.tiles()).unwrap();
        let score = |word: &[&str]| fits(&steps, word).then(|| face_value(word));
        check(&dictionary, &wish.query, &pattern, reference(&entries, &wish, score, |_| 0));
    }

    #[test]
    fn racks_through_the_board(entries in entries(), wish in wish(), hand in pieces(0, 1..5), steps in pieces(3, 2..4)) {
        let written = steps.iter().filter(|step| matches!(step, Piece::Tile(_))).cloned().collect_vec();
        let room = [&[Piece::Run], &steps[..], &[Piece::Run]].concat();
        let shape = if written == steps { &room } else { &steps };
        let score = |word: &[&'static str]| {
            let mut played = Some(word.to_vec()).filter(|_| fits(shape, word))?;
            for piece in &written {
                played.remove(played.iter().position(|tile| piece.shows(tile))?);
            }
            let enough = played.len() >= if wish.query.exact { hand.len() } else { 1 };
            Some(best_score(&hand, &played).filter(|_| enough)? + face_value(word) - face_value(&played))
        };
        let (dictionary, entries) = overlaid(entries, &[], &[]);
        // Letters alone are typed side by side, unless they would then be read as CH.
        let board = match written == steps && !typed(&steps).contains("c,h") {
            true => typed(&steps).replace(',', ""),
            false => typed(shape),
        };
        let board = Pattern::parse(&board, dictionary.tiles()).unwrap();
        let rack = Rack::parse(&typed(&hand), dictionary.tiles()).unwrap().through(&board).unwrap();
        check(&dictionary, &wish.query, &rack, reference(&entries, &wish, score, |length| bingo(length - written.len())));
    }

    #[test]
    fn batches(entries in entries(), added in overlay(), wish in wish(), exact: bool, plain: bool, hands in collection::vec(pieces(0, 2..6), 0..12)) {
        let (dictionary, _) = overlaid(entries, &added, &[]);
        let Query { names, offensive, sort, .. } = wish.query;
        let query = if plain { Query { exact, names, offensive, sort, ..Query::default() } } else { wish.query };
        let racks = hands.iter().map(|hand| Rack::parse(&typed(hand), dictionary.tiles()).unwrap()).collect_vec();
        let search = Search::new(&dictionary, &query).unwrap();
        let [together, alone] = together_and_alone(&search, &racks);
        prop_assert_eq!(&together, &alone);
        let mut places = Vec::new();
        let sums = search.run_each(&racks, |place, _| { places.push(place); ControlFlow::Continue(()) });
        prop_assert_eq!(sums.unwrap().found, places.len());
        prop_assert!(places.into_iter().eq(alone.iter().enumerate().flat_map(|(place, (words, _))| vec![place; words.len()])));
    }

    #[test]
    fn hooks(entries in entries(), added in overlay(), removed in overlay(), word in collection::vec(tile(), 1..5), names: bool) {
        let (dictionary, entries) = overlaid(entries, &added, &removed);
        let query = Query { names, offensive: Some(Offensive::Hide), ..Query::default() };
        let is_word = |tiles: &[&str]| entries.iter().any(|it| it.word == tiles && !it.grade.is_offensive() && !it.informal && (names || !it.name));
        let codes = word.iter().map(|tile| place(tile) as u8).collect_vec();
        let hooks = Search::new(&dictionary, &query).unwrap().hooks(&codes).unwrap();
        let hooking = |longer: &dyn Fn(&'static str) -> Text| (0..6).filter(|&at| is_word(&longer(TILES[at as usize].0))).collect::<Vec<u8>>();
        prop_assert_eq!(hooks.front, hooking(&|tile| [&[tile], &word[..]].concat()));
        prop_assert_eq!(hooks.back, hooking(&|tile| [&word[..], &[tile]].concat()));
        prop_assert_eq!(hooks.inner_front, word.len() > 2 && is_word(&word[1..]));
        prop_assert_eq!(hooks.inner_back, word.len() > 2 && is_word(&word[..word.len() - 1]));
    }
}

#[cfg(feature = "english")]
mod english {
    use super::*;

    fn words(dictionary: &Dictionary, query: Query) -> Vec<String> {
        let results = Search::new(dictionary, &query).unwrap().every_word().unwrap();
        results.iter().map(|found| found.word().to_string()).collect()
    }

    fn racks(size: usize, count: usize, blanks: impl Fn(usize) -> usize) -> Vec<Rack> {
        let (mut random, tiles) = (fastrand::Rng::with_seed(1), TileSet::english());
        let rack = |place| {
            let letters =
                random.choose_multiple("aaeeeiilnoorrssttdfmpy".chars(), size - blanks(place));
            Rack::parse(&(String::from_iter(letters) + &"?".repeat(blanks(place))), &tiles).unwrap()
        };
        (0..count).map(rack).collect()
    }

    /// The shelf of three tiles gets each of its tables after about two thousand racks.
    #[test]
    fn a_long_batch_finds_what_each_rack_finds_alone() {
        let batches =
            [(true, racks(3, 12_000, |at| at / 5 % 3)), (false, racks(7, 150, |at| at / 9 % 2))];
        for (exact, racks) in batches {
            let query = Query { exact, informal: true, ..Query::default() };
            let search = Search::new(&Dictionary::english(), &query).unwrap();
            search.run_each(&racks, |_, _| ControlFlow::Continue(())).unwrap();
            let [together, alone] = together_and_alone(&search, &racks[..150]);
            assert_eq!(together, alone);
            assert!(alone.iter().any(|(_, tally)| tally.hidden_names > 0));
        }
    }

    #[test]
    fn records_are_written_as_they_serialize() {
        let search = Search::new(&Dictionary::english(), &Query::every_word()).unwrap();
        let json = RecordWriter::new::<Rack>(&[]);
        for rack in racks(7, 4, |at| at % 2) {
            for found in &search.results(&rack).unwrap() {
                let (mut written, record) = (Vec::new(), Record::new(&search, &rack, &found, &[]));
                json.write(&search, &rack, &found, &mut written).unwrap();
                assert_eq!(written, serde_json::to_vec(&record.unwrap()).unwrap());
            }
        }
    }

    #[test]
    fn cheeky_words_come_funniest_first_and_never_with_a_slur() {
        let english = Dictionary::english();
        let cheeky =
            |offensive| Query { cheeky: true, offensive, sort: Sort::Funny, ..Query::default() };
        let grade =
            |word: &String| english.rating(&english.tiles().read(word).unwrap()).unwrap().grade;
        let usual = words(&english, cheeky(None));
        assert!(usual.len() > 1000 && usual[0] == "FART");
        assert!(usual.iter().all(|word| grade(word) == Grade::Cheeky));
        for offensive in [Offensive::NoSlurs, Offensive::Show, Offensive::Only] {
            let worst = words(&english, cheeky(Some(offensive))).iter().map(grade).max();
            assert_eq!(worst, Some(Grade::Obscene));
        }
    }

    #[test]
    fn a_plain_list_borrows_the_same_ratings_by_word_and_by_shelf() {
        let list = |words: &[&str]| Dictionary::from_words(&TileSet::english(), words).unwrap();
        let own = list(&["fart", "fort", "piss", "shit", "wop", "zzzq"]);
        let own = own.with_added(&list(&["piss", "twat", "turd"])).unwrap();
        let all = Search::new(&own, &Query { sort: Sort::Common, ..Query::default() }).unwrap();
        let mut by_grade = [const { Vec::new() }; 4];
        for found in &all.every_word().unwrap() {
            let rating = own.rate(&found.word()).unwrap();
            assert_eq!(rating.commonness, found.commonness(), "{found:?}");
            by_grade[rating.grade as usize].push(found.word().to_string());
        }
        let [polite, cheeky, obscene, slurs] = by_grade.map(|it| it.iter().sorted().join(" "));
        assert_eq!([&polite, &cheeky], ["FORT PISS TWAT ZZZQ", "FART TURD"]);
        assert_eq!([&obscene, &slurs], ["SHIT", "WOP"]);
        let found = |cheeky, offensive| {
            words(&own, Query { cheeky, offensive, sort: Sort::Alpha, ..Query::default() })
                .join(" ")
        };
        assert_eq!(found(true, None), cheeky);
        assert_eq!(found(true, Some(Offensive::Only)), obscene);
        assert_eq!(found(false, Some(Offensive::NoSlurs)), "FART FORT PISS SHIT TURD TWAT ZZZQ");
    }

    #[test]
    fn grades_and_informal_words_survive_a_listing_and_an_index() {
        let lines =
            "a\tinformal\nb\toffensive\nc\toffensive\tobscene\nd\tcheeky=7\tcommonness=35\n";
        let listing = format!("# spellable word list, form 1\n{lines}");
        let read = Dictionary::load_bytes(listing.into(), "list", &ListOptions::default()).unwrap();
        let stored = Dictionary::from_bytes(read.0.to_bytes(false).unwrap(), "index").unwrap();
        let mut written = String::new();
        for found in &Search::new(&stored, &Query::every_word()).unwrap().every_word().unwrap() {
            found.word().write_listing(&mut written);
        }
        assert_eq!(written, lines);
    }
}
