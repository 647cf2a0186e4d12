//! Equations, misprints and combined filters, through the program.

#![cfg(all(feature = "cli", feature = "english"))]

mod support;

use itertools::Itertools;
use serde_json::json;
use support::{Folder, Run};

const WORDS: &str = "at\nate\neat\ntea\nteas\neats\nseat\nsat\nrat\nrate\ntar\nart\ntare\ncat\n";

fn run(args: &[&str]) -> Run {
    Folder::with(&[("list", WORDS)]).feed(&[args, &["-d", "list"]].concat(), "")
}

fn words(args: &str) -> String {
    let args = args.split(' ').chain(["--sort", "alpha"]).collect_vec();
    run(&args).out.lines().join(",")
}

#[test]
fn a_row_has_its_words_and_one_binding() {
    let rows = run(&["solve", "A;~A;A=(r*)", "--json"]).json();
    assert_eq!(rows, [json!({"word": "RAT TAR", "length": 6, "variables": {"A": "RAT"}})]);
    assert_eq!(run(&["solve", "AB;BA;|A|=1", "--count"]).out, "5\n");
}

#[test]
fn filters_apply_to_every_word_of_a_row() {
    assert_eq!(words("solve A;As"), "EAT EATS,TEA TEAS");
    assert_eq!(words("solve A;As --not-pattern *ts"), "TEA TEAS");
    assert_eq!(words("solve A;As --regex ^e --limit 1"), "EAT EATS");
    assert_eq!(words("solve A;As --max 3"), "");
}

#[test]
fn a_space_is_a_break_between_words() {
    let folder = Folder::with(&[("list", "ice cream\nabsolute\nice cream cone\ni scream\n")]);
    let found = |args: &[&str]| {
        let list = ["-d", "list", "--format", "phrases", "--sort", "alpha"];
        folder.feed(&[args, &list].concat(), "").out.lines().join(",")
    };
    assert_eq!(found(&["solve", "A B;|A|=3;|B|=5"]), "ICECREAM");
    assert!(run(&["solve", "rat tea"]).err.contains("Part separate words with ;"));
    assert_eq!(words("solve rat;tea"), "RAT TEA");
    assert_eq!(found(&["solve", "iAcream"]), "ICECREAM,ISCREAM");
    assert_eq!(found(&["match", "--pattern", "??? ?????"]), "ICECREAM");
    assert_eq!(found(&["match", "--pattern", "ice *"]), "ICECREAM,ICECREAMCONE");
    assert_eq!(found(&["match", "--pattern", "ice ?????????"]), "");
}

#[test]
fn a_vast_answer_starts_with_common_words_and_is_not_counted() {
    let folder = Folder::with(&[]);
    let first = folder.run("solve 5:A;5:B;5:C --limit 3").out;
    assert_eq!(first.lines().count(), 3);
    let common = folder.run("match ????? --commonness ..10").out;
    assert!(first.split_whitespace().all(|word| common.contains(word)), "{first}");
    folder.run("solve A;B;C --count").is_refused("--limit");
    assert_eq!(folder.run("solve A;B;C --count --limit 5").out, "5\n");
    folder.run("solve A;B;C --sort alpha").is_refused("--sort common");
}

#[test]
fn bands_of_commonness_give_each_row_once() {
    let folder = Folder::with(&[]);
    let [banded, plain] =
        ["common", "none"].map(|sort| folder.run(&format!("solve ..;[a-m].. --sort {sort}")).out);
    assert!(plain.lines().count() > 1 << 16, "the rows must not fit one batch");
    assert!(banded.lines().sorted().eq(plain.lines().sorted()));
}

#[test]
fn misprints_find_their_nearest_words() {
    assert_eq!(words("match rats --distance 1"), "EATS,RAT,RATE");
    run(&["match", "r*", "--distance", "1"]).is_refused("--distance");
    assert!(run(&["check", "cta", "--nearest"]).err.contains("Nearest to CTA: CAT"));
    assert!(!run(&["check", "cta"]).err.contains("Nearest"));
}

#[test]
fn patterns_hooks_and_ranks_filter_together() {
    assert_eq!(words("match --pattern *t --pattern ?a? --not-pattern c*"), "EAT,RAT,SAT");
    assert_eq!(words("match r--e"), "RATE");
    assert_eq!(words("match --back-hooks s"), "EAT,TEA");
    assert_eq!(words("match --back-hooks ?!s"), "AT,RAT,TAR");
    assert_eq!(words("match ??? --front-hooks ? --back-hooks none"), "ATE");
    assert_eq!(words("match ??? --alphagram-rank 1-2"), "ART,ATE,EAT,RAT,TAR,TEA");
}

#[test]
fn a_board_can_limit_the_room_on_each_side() {
    let played = words("rack RSTE --through ?{0,1}A?{0,1} --show word");
    assert_eq!(played.split(',').map(|row| &row[..row.len() / 2]).join(","), "AT,EAT,RAT,SAT,TAR");
    run(&["rack", "RSTE", "--through", "A,T"]).is_refused("*G*T*");
}
