//! Worn tiles give the racks, words and chances that drawing every handful does.

#[path = "support/seeded.rs"]
mod seeded;

use std::collections::BTreeMap;

use itertools::Itertools;
use proptest::prelude::*;
use spellable::puzzles::WornRack;
use spellable::{Dictionary, Query, Search, TileSet, WornTiles};

const LETTERS: &str = "ABCDEF";

/// A small bag, and a draw from it.
#[derive(Clone, Debug)]
struct Game {
    tiles: TileSet,
    /// One character a tile, `_` for a blank.
    unseen: Vec<char>,
    seen: String,
    points: Vec<u32>,
}

impl Game {
    fn any() -> impl Strategy<Value = Self> {
        // Letters worth nothing, which pass for blanks, and letters that the bag lacks are included.
        let letters = prop::collection::vec((0..4u32, 0..4usize), LETTERS.len());
        (letters, 1..4usize, 1..6usize, 0..3usize).prop_flat_map(
            |(letters, blanks, drawn, seen)| {
                let stocks = || LETTERS.chars().zip(letters.clone()).chain([('_', (0, blanks))]);
                let lines =
                    stocks().map(|(tile, (points, count))| format!("{points}: {tile}{count}"));
                let tiles = TileSet::parse(&lines.format("\n").to_string()).unwrap();
                let bag = stocks().flat_map(|(tile, (_, count))| vec![tile; count]).collect_vec();
                Just(bag).prop_shuffle().prop_map(move |mut unseen| {
                    let seen = unseen.drain(..seen.min(unseen.len() - 1)).collect();
                    let points =
                        unseen.iter().take(drawn).map(|&tile| points(&tiles, tile)).collect();
                    Self { tiles: tiles.clone(), unseen, seen, points }
                })
            },
        )
    }

    fn worn(&self) -> WornTiles {
        WornTiles::new(&self.tiles, &self.points).unwrap().seen(&self.seen).unwrap()
    }

    /// Each sorted rack with its chance, by drawing every handful.
    fn racks(&self) -> BTreeMap<String, f64> {
        let worth = self.unseen.iter().map(|&tile| (points(&self.tiles, tile), tile)).sorted();
        let wanted = self.points.iter().copied().sorted().collect_vec();
        let fitting = worth
            .combinations(wanted.len())
            .filter(|draw| draw.iter().map(|tile| tile.0).eq(wanted.iter().copied()));
        let counts = fitting.map(|draw| draw.iter().map(|tile| tile.1).sorted().collect()).counts();
        let total: usize = counts.values().sum();
        counts.into_iter().map(|(rack, ways)| (rack, ways as f64 / total as f64)).collect()
    }
}

fn points(tiles: &TileSet, tile: char) -> u32 {
    tiles.read(&tile.to_string()).map_or(0, |tile| tiles.score(&tile))
}

fn sorted(rack: &str) -> String {
    rack.chars().sorted().collect()
}

fn spells(rack: &str, word: &str) -> bool {
    let short = |tile| word.matches(tile).count().saturating_sub(rack.matches(tile).count());
    LETTERS.chars().map(short).sum::<usize>() <= rack.matches('_').count()
}

fn english(points: &str) -> WornTiles {
    WornTiles::parse(&TileSet::english(), points).unwrap()
}

proptest! {
    #![proptest_config(seeded::config(3, 50))]

    #[test]
    fn racks_have_the_chances_of_drawing_every_handful(game in Game::any()) {
        let (worn, mut expected) = (game.worn(), game.racks());
        let racks = worn.racks().collect_vec();
        prop_assert_eq!(worn.rack_count(), Some(expected.len() as u128));
        prop_assert!(racks.is_sorted_by(|a, b| a.chance >= b.chance));
        for found in racks {
            let shown = found.rack.chars().map(|tile| points(&game.tiles, tile)).collect_vec();
            prop_assert_eq!(&shown, &game.points);
            prop_assert_eq!(expected.remove(&sorted(&found.rack)), Some(found.chance));
        }
        prop_assert!(expected.is_empty());
    }

    #[test]
    fn words_have_the_chances_of_drawing_every_handful(
        game in Game::any(),
        words in prop::collection::btree_set("[A-F]{2,5}", 60),
    ) {
        let (worn, racks) = (game.worn(), game.racks());
        let dictionary = Dictionary::from_words(&game.tiles, &words).unwrap();
        let mut spellable = Vec::new();
        for word in &words {
            let spelling = racks.iter().filter(|(rack, _)| spells(rack, word));
            let chance: f64 = spelling.map(|(_, chance)| chance).sum();
            let tiles = game.tiles.read(word).unwrap();
            prop_assert!((worn.chance_of(&tiles) - chance).abs() < 1e-12, "{}", word);
            let example = worn.rack_for(&tiles);
            prop_assert_eq!(example.is_some(), chance > 0.0);
            if let Some(WornRack { rack, .. }) = example {
                prop_assert!(spells(&rack, word) && racks.contains_key(&sorted(&rack)));
                spellable.push((word.clone(), worn.chance_of(&tiles)));
            }
        }
        spellable.sort_by(|a, b| b.0.len().cmp(&a.0.len()).then(b.1.total_cmp(&a.1)));
        let found = Search::new(&dictionary, &Query::default()).unwrap().words(&worn).unwrap();
        prop_assert_eq!(found, spellable.into_iter().map(|(word, _)| word).collect_vec());
    }

    #[test]
    fn only_possible_racks_pass_the_check(game in Game::any()) {
        let (worn, expected) = (game.worn(), game.racks());
        for rack in "ABCDEF_".chars().combinations_with_replacement(game.points.len()) {
            let rack = String::from_iter(rack);
            let chance = worn.check(&rack).ok().map(|found| found.chance);
            prop_assert_eq!(chance, expected.get(&rack).copied());
        }
    }
}

#[test]
fn the_chances_of_all_racks_sum_to_one() {
    let worn = english("1 1 1 1 1 1 1");
    let chances = worn.racks().map(|rack| rack.chance).collect_vec();
    assert_eq!((chances.len(), worn.rack_count()), (11_272, Some(11_272)));
    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
}

#[test]
fn the_likeliest_rack_follows_the_order_of_the_points() {
    let likeliest = english("[10, 0, 10, 5, 8, 8, 0]").likeliest();
    assert_eq!((likeliest.rack.as_str(), likeliest.chance), ("Q_ZKJX_", 1.0));
    assert_eq!(english("10,10,8,5,1,1,1").likeliest().rack, "QZJKAEI");
}

#[test]
fn half_or_all_of_the_largest_bag_is_answered_at_once() {
    let tiles = TileSet::named("super-scrabble").unwrap();
    let letters =
        tiles.tiles().flat_map(|tile| vec![tiles.points(tile); tiles.in_bag(tile) as usize]);
    let bag = letters.chain([0; 4]).sorted().collect_vec();
    let whole = WornTiles::new(&tiles, &bag).unwrap();
    assert_eq!((whole.rack_count(), whole.likeliest().chance), (Some(1), 1.0));

    let half = WornTiles::new(&tiles, &bag.into_iter().step_by(2).collect_vec()).unwrap();
    assert!(half.rack_count().unwrap() > 10u128.pow(15));
    assert_eq!(half.chance_of(&tiles.read("ma").unwrap()), 1.0, "it holds two blanks");
    let first = half.racks().take(200).collect_vec();
    assert!(first.is_sorted_by(|a, b| a.chance >= b.chance) && first[199].chance > 0.0);
    assert!(first.iter().map(|rack| &rack.rack).all_unique());
}

#[test]
fn tiles_that_would_merge_are_kept_apart() {
    let spanish = TileSet::named("spanish").unwrap();
    let worn = WornTiles::new(&spanish, &[3, 4]).unwrap();
    assert_eq!(worn.likeliest().rack, "C,H");
    assert!(worn.check("c, h").is_ok() && worn.check("CH").is_err());
}

#[test]
fn a_failed_check_says_why() {
    let worn = english("10,10,8,5,1,1,0");
    assert!(worn.check("ee zqkj").is_ok() && worn.check("Q, Z, J, K, E, E, ").is_ok());
    for (rack, why) in [
        ("QQJKEE_", "too many of Q: 2, and the bag holds 1"),
        ("QZJKED_", "D is worth 2, and no tile is left for the 1"),
        ("QZJK", "is 4, not 7"),
        ("QZJKEE1", "'1' is not a tile"),
    ] {
        let message = worn.check(rack).unwrap_err().to_string();
        assert!(message.contains(why), "{message}");
    }
}

#[test]
fn impossible_points_are_refused_with_what_the_bag_holds() {
    for (points, seen, why) in [
        ("10,10,10", "", "3 of the tiles would be worth 10, but the bag holds only 2: 1 Q, 1 Z"),
        ("1,7", "", "no tile is worth 7; the bag has tiles worth 0, 1, 2, 3, 4, 5, 8, 10"),
        ("5", "k", "worth 5, but the bag holds none"),
        ("0,0", "a ?", "only 1: 1 blank"),
        ("1", "ZZ", "seen tiles, there are too many of Z"),
        ("1,-1", "", "\"-1\" is not a number"),
        ("[]", "", "no points"),
    ] {
        let worn = WornTiles::parse(&TileSet::english(), points).and_then(|worn| worn.seen(seen));
        let message = worn.unwrap_err().to_string();
        assert!(message.contains(why), "{message}");
    }
}
