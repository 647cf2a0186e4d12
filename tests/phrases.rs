//! Do `anagram` and `blocks --max-words` behave as the manual says?

#![cfg(all(feature = "cli", feature = "english"))]

mod support;

use std::io::{BufRead, BufReader};

use itertools::Itertools;
use serde_json::json;
use support::Folder;

const WORDS: &str = "dormitory\ndirty\nroom\nmoor\ndry\nomit\nor\nroomy\ndirt\noh\nno\non\n";

fn folder() -> Folder {
    Folder::with(&[("words", WORDS)])
}

/// Each line's words in alphabetical order, and the lines too.
fn combinations(out: &str) -> Vec<String> {
    out.lines().map(|line| line.split(' ').sorted().join(" ")).sorted().collect()
}

#[test]
fn options_narrow_the_anagrams() {
    let folder = folder();
    let cases: [(&str, &[&str]); 8] = [
        ("--max-words 1", &["DORMITORY"]),
        ("--min-words 3", &["DRY OMIT OR"]),
        ("--min 4 --max 5", &["DIRT ROOMY", "DIRTY MOOR", "DIRTY ROOM"]),
        ("--exclude Dirty,or --exclude dirt", &["DORMITORY"]),
        ("--include tidy", &[]),
        ("--include moro", &["DIRTY MORO"]),
        ("--include room --include dirty", &["DIRTY ROOM"]),
        ("--without m", &[]),
    ];
    for (options, expected) in cases {
        let run = folder.run(&format!("anagram Dirty room! -d words {options}"));
        assert_eq!(combinations(&run.out), expected, "{options}");
        assert_eq!(run.status, i32::from(expected.is_empty()), "{options}");
        let counted = folder.run(&format!("anagram Dirty room! -d words --count {options}"));
        assert_eq!((counted.out, counted.status), (format!("{}\n", expected.len()), run.status));
    }
}

#[test]
fn a_list_without_counts_still_gives_everyday_words_first() {
    let folder = Folder::with(&[("words", "alerts\nartels\nalters\nlaster\nstelar\n")]);
    let found = folder.run("anagram staler -d words").out;
    assert_eq!(found.lines().take(2).sorted().collect_vec(), ["ALERTS", "ALTERS"]);
}

#[test]
fn the_embedded_dictionary_keeps_to_everyday_words_unless_asked() {
    let folder = folder();
    let everyday = folder.run("anagram tysx");
    assert!(everyday.status == 1 && everyday.err.contains("--rare"), "{everyday:?}");
    assert!(folder.run("anagram tysx --rare --no-names").out.starts_with("XYST\n"));
}

#[test]
fn offensive_words_are_hidden_shown_or_required() {
    let folder = folder();
    let run =
        |options: &str| folder.run(&format!("anagram this cat --rare --min 3 --count{options}"));
    let count = |options| run(options).out.trim().parse::<u32>().unwrap();
    let (clean, rude) = (count(""), count(" --offensive only"));
    assert!(clean > 0 && rude > 0);
    assert_eq!(clean + rude, count(" --offensive show"));
    assert!(run("").err.contains("hidden") && run(" --limit 3").err.is_empty());
}

#[test]
fn json_has_the_spellings_of_the_list() {
    let folder = Folder::with(&[("mots", "côte\ncôté\nmer\n")]);
    let run =
        folder.run("anagram comètre --include mer -d mots --tiles french --json --show length");
    let spellings = ["mer côte", "mer côté"];
    assert_eq!(
        run.json(),
        [json!({"word": "MER COTE", "shown": "MER COTE", "spellings": spellings, "length": 7})]
    );
}

#[test]
fn a_reader_can_stop_after_the_first_of_trillions() {
    let folder = folder();
    let mut child =
        folder.command(&["anagram", "Hillary Diane Rodham Clinton", "--rare"]).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first.chars().filter(char::is_ascii_alphabetic).count(), 25);
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn blocks_must_show_the_whole_phrase_at_once() {
    let folder = folder();
    let phrases = |blocks| {
        combinations(
            &folder.run(&format!("blocks {blocks} -d words --max-words 2 --min-words 2")).out,
        )
    };
    assert_eq!(phrases("O H N O"), ["NO OH", "OH ON"]);
    assert!(phrases("O H NO X").is_empty());
    // A face cannot reach across two words.
    assert!(phrases("O HN, O").is_empty());
    assert_eq!(phrases("O H NO O --in-order"), ["NO OH"]);

    let run = folder
        .run("blocks o H N, o -d words --max-words 2 --include no --exact --json --svg picture");
    let record = &run.json()[0];
    assert_eq!((&record["word"], &record["shown"]), (&json!("NO OH"), &json!("No oH")));
    assert_eq!(record["pieces"].as_array().unwrap().len(), 4);
    assert!(std::fs::read_to_string(folder.path("picture")).unwrap().contains("<svg"));
}

#[test]
fn what_cannot_be_done_is_refused_with_the_cause() {
    let folder = folder();
    for (args, cause) in [
        ("anagram r2d2", "'2'"),
        ("anagram ?!", "no letters"),
        (&format!("anagram {}", "ab".repeat(33)), "the limit is 64"),
        ("anagram room --include moon", "no N left"),
        ("anagram room --sort alpha", "--limit"),
        ("anagram room --min-words 3 --max-words 2", "swap"),
        ("anagram room --show hooks", "no hooks"),
        ("anagram room --group length", "--group"),
        ("blocks O H --max-words 2 --loose", "--loose"),
        ("blocks O H --include oh", "--max-words"),
    ] {
        folder.run(args).is_refused(cause);
    }
}

#[cfg(feature = "english")]
#[test]
fn the_own_words_of_a_text_count_and_other_names_come_when_asked_for() {
    let run = |arguments| Folder::with(&[]).run(&format!("anagram {arguments} --max-words 1")).out;
    assert_eq!([run("Elmo"), run("mole --names")], ["MOLE\nELMO\n"; 2]);
    assert_eq!([run("mole"), run("Elmo --no-names"), run("Elmo --common")], ["MOLE\n"; 3]);
}
