//! `worn`, `score` and `sequence` take what people type, and refuse the rest by name.

#![cfg(all(feature = "cli", feature = "english"))]

mod support;

use std::io::{BufRead, BufReader};

use support::Folder;

#[test]
fn points_are_read_however_they_are_listed() {
    let folder = Folder::with(&[]);
    for points in ["10,0,5", "[10, 0, 5]", "10 0 5", "10, 0, 5,"] {
        assert_eq!(folder.run(&format!("worn {points} --seen Q")).out, "Z_K\t1\n");
    }
}

#[test]
fn a_check_answers_in_its_exit_status() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.feed(&["worn", "0,5", "--check", "k "], "").status, 0);
    let failed = folder.run("worn 0,5 --check k1 --json");
    assert_eq!((failed.status, &failed.json()[0]["reason"]), (1, &"'1' is not a tile".into()));
}

#[test]
fn words_follow_the_dictionary_and_its_tiles() {
    let folder = Folder::with(&[("list.txt", "che\nce\nque")]);
    let found = folder.run("worn 5,1 --words -d list.txt --tiles spanish --json").json();
    // CH is one of two five-point tiles, and E is 12 of 68 one-point tiles.
    assert_eq!((found.len(), &found[0]["word"]), (1, &"CHE".into()));
    assert_eq!(found[0]["chance"], 12.0 / 136.0);
}

#[test]
fn a_word_scores_the_best_that_any_rack_gives_it() {
    let folder = Folder::with(&[("list.txt", "jazz\nquiz\nax")]);
    let run = folder.run("worn 10,8,1,0 --words -d list.txt --sort score --show score");
    assert_eq!(run.out, "JAZz\t19\nAX\t9\n");
}

#[test]
fn an_endless_list_ends_quietly_with_its_pipe() {
    let folder = Folder::with(&[]);
    let sixty_ones = ["1"; 60].join(",");
    let racks = ["worn", &sixty_ones, "--all", "--tiles", "super-scrabble"];
    for args in [&racks[..], &["sequence", "A270004", "--terms", "18446744073709551615"]] {
        let mut child = folder.command(args).spawn().unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(3).count(), 3);
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn a_batch_of_scores_outlives_a_bad_line() {
    let run = Folder::with(&[]).feed(&["score", "-"], "\u{feff}quiz\r\n\r\nx-ray\r\n café \r\n");
    assert_eq!((run.status, run.out.as_str()), (2, "quiz\t22\nx-ray\t\n café \t9\n"));
    assert!(run.err.contains("line 3"));
}

#[test]
fn what_cannot_be_done_is_refused_by_name() {
    let folder = Folder::with(&[]);
    for (args, naming) in [
        ("worn 1,7", "no tile is worth 7"),
        ("worn 1,1 --min 2", "--words"),
        ("worn 1,1 --seen E3", "'3' is not a tile"),
        ("score quiz x-ray", "'-'"),
        ("score 12", "--number"),
        ("score --chain", "--number"),
        ("score --number 18446744073709551616", "from 0 to 18446744073709551615"),
        ("score --number 1 --tiles french", "English and Spanish"),
        ("sequence A000045", "A113172"),
        ("sequence A113172 --triangle", "A123315"),
        ("sequence A123315 --from 0", "starts at n = 1"),
        ("sequence A270004 --from 100000001", "no later than"),
        ("sequence A113172 --from 18446744073709551615 --terms 2", "--terms"),
    ] {
        folder.run(args).is_refused(naming);
    }
}

#[test]
fn an_option_that_changes_nothing_is_accepted() {
    let folder = Folder::with(&[]);
    for (command, option) in [("worn 1,1 --all", "--sort chance"), ("score cat", "--threads 1")] {
        let run = folder.run(&format!("{command} {option}"));
        assert_eq!((run.status, run.out), (0, folder.run(command).out));
    }
    folder.run("worn 1,1 --all --sort alpha").is_refused("likeliest first");
}
