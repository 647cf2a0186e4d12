//! Racks and patterns, under every filter and order, equal a plain reference on random lists.
//!
//! The reference works on tiles as text, and shares no search code with the library.

#![cfg(feature = "readers")]

#[path = "support/seeded.rs"]
mod seeded;

use std::cmp::Reverse;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::{collection, option};
use spellable::dictionary::ListOptions;
use spellable::report::{Describe, Field};
use spellable::search::{Offensive, Pattern, Span};
use spellable::{Dictionary, Query, Rack, Search, Sort, TileSet};

type Text = Vec<&'static str>;

/// In alphabetical order, with points and copies in the bag. C and H side by side are always CH.
const TILES: [(&str, u32, usize); 6] =
    [("A", 1, 3), ("C", 3, 2), ("CH", 5, 1), ("E", 1, 2), ("H", 4, 1), ("Ñ", 8, 1)];
const TILE_FILE: &str = "order: A C CH E H Ñ\nvowels: A E\nrack: 3\nbingo: 50\n0: ?2\n1: A3 E2\n3: C2\n4: H1\n5: CH1\n8: Ñ1\n";

fn place(tile: &str) -> usize {
    TILES.iter().position(|known| known.0 == tile).unwrap()
}

#[derive(Clone, Debug)]
struct Entry {
    word: Text,
    name: bool,
    offensive: bool,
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
    let attributes = (
        rarely(),
        rarely(),
        option::of(select(&[10, 35, 50][..])),
        option::weighted(0.2, -2..3i8),
        any::<bool>(),
    );
    (words(150), collection::vec(attributes, 150)).prop_map(|(words, attributes)| {
        let entry = |(word, (name, offensive, level, count, defined))| Entry {
            word,
            name,
            offensive,
            level,
            count,
            defined,
        };
        // A filter is refused if no word has its attribute.
        let defined = (vec!["A", "A"], (false, false, Some(10), None, true));
        let flagged = (vec!["E", "A", "E"], (false, true, None, None, false));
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
        offensive in select(&[None, None, Some(Offensive::Hide), Some(Offensive::Hide), Some(Offensive::Only)][..]),
        (length, commonness, vowels, distinct) in (span(4), span(50), span(3), span(3)),
        (anagrams, points, rank, probability_blanks) in (span(3), span(14), span(20), 0..3u32),
        sort in select(&[Sort::Length, Sort::Score, Sort::Alpha, Sort::Common, Sort::Probability, Sort::None][..]),
        limit in option::weighted(0.3, 0..8usize),
        pattern in option::weighted(0.15, pieces(4, 1..4)),
        regex in option::weighted(0.15, select(&["^[^a]", "cH", "(é|ñ)$", "a.*A"][..])),
        (contains, without) in (option::weighted(0.15, collection::vec(tile(), 1..3)), option::weighted(0.15, tile())),
        (also_in, not_in) in (option::weighted(0.1, words(150)), option::weighted(0.1, words(150))),
    ) -> Wish {
        let (contains, without) = (contains.unwrap_or_default(), Vec::from_iter(without));
        let query = Query {
            exact, length, names, offensive, commonness, vowels, distinct, anagrams, points, rank, probability_blanks, sort, limit,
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
            entry.offensive.then(|| "offensive".into()),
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
            Some(entry) => (entry.name, entry.offensive) = (false, false),
            None => entries.push(Entry {
                word: word.clone(),
                name: false,
                offensive: false,
                level: None,
                count: None,
                defined: false,
            }),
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

/// The results as words with their scores, and the number hidden.
fn reference(
    entries: &[Entry],
    added: &[Text],
    wish: &Wish,
    score: impl Fn(&[&'static str]) -> Option<u32>,
) -> (Vec<(String, u32)>, usize) {
    let query = &wish.query;
    let present = entries.iter().filter(|entry| query.names || !entry.name).collect_vec();
    let is_hidden = |entry: &Entry| entry.offensive && query.offensive == Some(Offensive::Hide);
    let needs_odds = query.rank != Span::ANY || query.sort == Sort::Probability;
    let alphagrams =
        present.iter().map(|entry| sorted(&entry.word)).unique().filter(|_| needs_odds);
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
        let level = entry.level.unwrap_or(255).min(if added.contains(word) { 35 } else { 255 });
        let peers = || present.iter().filter(|other| other.word.len() == word.len());
        within(query.length, word.len())
            && (entry.offensive || query.offensive != Some(Offensive::Only))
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
    let spelled = present.iter().filter_map(|&entry| Some((entry, score(&entry.word)?)));
    let (hidden, mut found): (Vec<_>, Vec<_>) =
        spelled.filter(|&(entry, points)| passes(entry, points)).partition(|it| is_hidden(it.0));

    // Stable sorts, the least important key first.
    let commonness = |entry: &Entry| (entry.level.unwrap_or(255), Reverse(entry.count));
    found.sort_by_key(|(entry, _)| entry.word.iter().map(|tile| place(tile)).collect_vec());
    if query.sort != Sort::Alpha {
        found.sort_by_key(|(entry, _)| (Reverse(entry.word.len()), commonness(entry)));
    }
    match query.sort {
        Sort::Score => found.sort_by_key(|&(_, points)| Reverse(points)),
        Sort::Common => found.sort_by_key(|(entry, _)| commonness(entry)),
        Sort::Probability => found.sort_by(|a, b| {
            let (a, b) = (odds[&sorted(&a.0.word)], odds[&sorted(&b.0.word)]);
            (b.0 * a.1).cmp(&(a.0 * b.1))
        }),
        _ => {}
    }
    (found.iter().map(|(entry, points)| (entry.word.concat(), *points)).collect(), hidden.len())
}

fn check(
    dictionary: &Dictionary,
    query: &Query,
    source: &impl Describe,
    (mut expected, hidden): (Vec<(String, u32)>, usize),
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
    assert_eq!(results.tally().hidden, if query.limit.is_some() { 0 } else { hidden });
    assert_eq!(search.count(source).unwrap(), results.tally());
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
        check(&dictionary, &wish.query, &rack, reference(&entries, &added, &wish, score));
    }

    #[test]
    fn patterns(entries in entries(), added in overlay(), removed in overlay(), wish in wish(), steps in pieces(3, 1..5)) {
        let (dictionary, entries) = overlaid(entries, &added, &removed);
        let pattern = Pattern::parse(&typed(&steps), dictionary.tiles()).unwrap();
        let score = |word: &[&str]| fits(&steps, word).then(|| face_value(word));
        check(&dictionary, &wish.query, &pattern, reference(&entries, &added, &wish, score));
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
        let board = Pattern::parse(&typed(&steps), dictionary.tiles()).unwrap();
        let rack = Rack::parse(&typed(&hand), dictionary.tiles()).unwrap().through(&board).unwrap();
        check(&dictionary, &wish.query, &rack, reference(&entries, &[], &wish, score));
    }

    #[test]
    fn hooks(entries in entries(), added in overlay(), removed in overlay(), word in collection::vec(tile(), 1..5), names: bool) {
        let (dictionary, entries) = overlaid(entries, &added, &removed);
        let query = Query { names, offensive: Some(Offensive::Hide), ..Query::default() };
        let is_word = |tiles: &[&str]| entries.iter().any(|it| it.word == tiles && !it.offensive && (names || !it.name));
        let codes = word.iter().map(|tile| place(tile) as u8).collect_vec();
        let hooks = Search::new(&dictionary, &query).unwrap().hooks(&codes).unwrap();
        let hooking = |longer: &dyn Fn(&'static str) -> Text| (0..6).filter(|&at| is_word(&longer(TILES[at as usize].0))).collect::<Vec<u8>>();
        prop_assert_eq!(hooks.front, hooking(&|tile| [&[tile], &word[..]].concat()));
        prop_assert_eq!(hooks.back, hooking(&|tile| [&word[..], &[tile]].concat()));
        prop_assert_eq!(hooks.inner_front, word.len() > 2 && is_word(&word[1..]));
        prop_assert_eq!(hooks.inner_back, word.len() > 2 && is_word(&word[..word.len() - 1]));
    }
}
