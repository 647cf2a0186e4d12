//! Patterns as people type them, and gaps against a regex.

use itertools::Itertools;

use super::*;

fn pattern(text: &str) -> Pattern {
    Pattern::parse(text, &TileSet::english()).unwrap()
}

#[test]
fn gaps_fit_what_a_regex_matches() {
    let steps =
        [("a", "a"), ("b", "b"), ("-", "."), ("*", ".*"), ("?{0,2}", ".{0,2}"), ("?{1-2}", "..?")];
    let (tiles, mut random) = (TileSet::english(), fastrand::Rng::with_seed(1));
    for _ in 0..200 {
        let chosen = (0..random.usize(1..6)).map(|_| steps[random.usize(..steps.len())]);
        let (typed, regex): (String, String) = chosen.unzip();
        let (pattern, regex) = (pattern(&typed), regex::Regex::new(&format!("^{regex}$")).unwrap());
        for _ in 0..20 {
            let text: String = (0..random.usize(1..8)).map(|_| random.char('a'..='b')).collect();
            let word = tiles.read(&text).unwrap();
            assert_eq!(pattern.fits(&word), regex.is_match(&text), "{typed} on {text}");
            if pattern.fits(&word) {
                let written = crate::tiles::members(pattern.written_positions(&word));
                assert!(written.map(|at| word[at]).eq(pattern.written()), "{typed} on {text}");
            }
        }
    }
}

#[test]
fn searching_within_a_prefix_loses_no_word() {
    let texts = (0..6).map(|_| "abdz".chars()).multi_cartesian_product().map(String::from_iter);
    let words = texts.map(|text| text.to_uppercase()).collect_vec();
    let dictionary = crate::Dictionary::from_words(&TileSet::english(), &words).unwrap();
    let search = crate::Search::new(&dictionary, &crate::Query::default()).unwrap();
    for typed in ["A.D...", "B[AZ]B..A", "Z.C...", "D[^B]Z...", "A[CZ].A.."] {
        let regex = regex::Regex::new(typed).unwrap();
        let wanted = words.iter().filter(|word| regex.is_match(word));
        assert!(search.words(&pattern(typed)).unwrap().iter().eq(wanted), "{typed}");
    }
}

#[test]
fn spaces_part_words() {
    let lengths =
        pattern(" i'm  a?? ?{5} ").words().iter().map(Pattern::length_range).collect_vec();
    assert_eq!(lengths, [2..=2, 3..=3, 5..=5]);
    for typed in ["2,3,5", "(2, 3, 5)", "2 3 1-4"] {
        assert!(
            pattern(typed).words().iter().map(Pattern::length_range).eq(lengths.clone()),
            "{typed}"
        );
    }
}

#[test]
fn a_list_of_tiles_is_no_board() {
    let through =
        |board, tiles: &TileSet| Pattern::parse(board, tiles).unwrap().check_board().is_ok();
    let (english, spanish) = (TileSet::english(), TileSet::named("spanish").unwrap());
    assert_eq!(["G,T", "G T", "G, T"].map(|board| through(board, &english)), [false; 3]);
    assert_eq!(["GT", "G??T", "*G*T*", "G,?,T"].map(|board| through(board, &english)), [true; 4]);
    assert!(through("C,H", &spanish));
}
