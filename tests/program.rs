//! `rack`, `match` and `check` on the command line: their input, output, batches and refusals.

#![cfg(all(feature = "cli", feature = "english"))]

mod support;

use std::io::{BufRead, BufReader, Write};

use serde_json::json;
use support::Folder;

fn with_words(words: &str) -> Folder {
    Folder::with(&[("list", &words.replace(' ', "\n"))])
}

#[test]
fn a_blank_goes_where_it_costs_least() {
    let folder = with_words("pizza zap");
    assert_eq!(folder.run("rack PIZA? -d list --exact").out, "PIZzA\t15\n");
    assert_eq!(folder.run("rack pizza_ -d list --min 5").out, "PIZZA\t25\n");
    assert_eq!(folder.run("rack [ZP]A. -d list").out, "ZAp\t11\n");
}

#[test]
fn the_leave_reads_back_as_a_rack() {
    let leave = |args| with_words("cat oso").run(args).json()[0]["leave"].clone();
    assert_eq!(leave("rack CATS? -d list --json --max 3 --contains C"), "S?");
    assert_eq!(leave("rack CA[TX][EF] -d list --json"), "[EF]");
    assert_eq!(leave("rack O,S,O,H,C -d list --json --tiles spanish"), "C,H");
}

#[test]
fn board_tiles_score_but_do_not_make_the_bingo() {
    let folder = with_words("angriest ratings gag");
    let shown = folder.run("rack AEINRST --through G -d list --show score,bingo,leave").out;
    assert_eq!(shown, "ANGRIEST\t9\t50\t\nRATINGS\t8\t0\tE\n");
    assert_eq!(folder.run("rack A? --through ??G -d list").out, "gAG\t3\n");
    assert_eq!(folder.run("rack A? --through G* -d list").out, "GAg\t3\n");
}

#[test]
fn a_space_that_could_be_a_blank_is_refused() {
    let folder = with_words("cat");
    for rack in ["t a c", "t, a, c", "T\tA\tC", "ta,c", "CAT ", "t a c "] {
        assert_eq!(folder.feed(&["rack", rack, "-d", "list"], "").out, "CAT\t5\n", "{rack:?}");
    }
    for rack in ["Q ZKJX ", "CAT  ", " CAT", "CA T", "C  A T", "C, ,T"] {
        folder.feed(&["rack", rack], "").is_refused("write ? for a blank");
    }
}

#[test]
fn bad_input_is_named() {
    let folder = with_words("kot");
    let many = "E".repeat(256);
    for (args, cause) in [
        ("rack CA7", "'7'"),
        ("rack CA*", "write ? for a blank"),
        ("rack CA[EF", "not closed"),
        ("rack CA[]", "no tile in it"),
        ("rack [Z-A]", "ranges"),
        (&format!("rack {many}"), "at most 255"),
        (&format!("match {many}"), "more than 100"),
        ("match *q* -d list --tiles polish", "'q'"),
        ("match --regex ^q -d list --tiles polish", "'q'"),
        ("match --regex (", "unclosed group"),
        ("match --regex \\w{9999}{99}", "size limit"),
        ("match --min 5 --max 3", "--min"),
        ("match --vowels 5..3", "smaller"),
        ("match --definition cat", "no definitions"),
        ("match --common -d list --tiles polish", "no counts"),
        ("match --show leave", "no leave"),
        ("rack CAT --sort chance", "no chance"),
        ("check cat c4t", "'4'"),
    ] {
        folder.run(args).is_refused(cause);
    }
}

#[test]
fn a_regex_reads_letters_as_the_tile_set_does() {
    let matches = |words, args| with_words(words).run(&format!("match -d list {args}")).out;
    assert_eq!(matches("kır kir", "--tiles turkish --regex ^kir"), "KİR\n");
    assert_eq!(matches("kır kir", "--tiles turkish --regex [ı]"), "KIR\n");
    assert_eq!(matches("straße strafe", "--tiles german --regex aß+e"), "STRASSE\n");
    assert_eq!(matches("che cena", "--tiles spanish --regex ^c.e"), "CHE\n");

    let hebrew = Folder::with(&[("tiles.txt", "final: כ=ך\n1: כ2 ל6 ו9"), ("list", "כל\nלך\nלו")]);
    let matches =
        |regex| hebrew.run(&format!("match -d list --tiles tiles.txt --regex {regex}")).out;
    assert_eq!(["^כ", "כ$", "[כ]"].map(matches), ["כל\n", "לך\n", "כל\nלך\n"]);
}

#[test]
fn only_the_embedded_dictionary_hides_words_unasked() {
    let folder = Folder::with(&[("mine", "wop\nelmo\n")]);
    let hiding = folder.run("rack POW --exact");
    assert!(
        !hiding.out.contains("WOP") && hiding.err.contains("1 offensive word hidden"),
        "{hiding:?}"
    );
    assert_eq!(folder.run("rack POW --exact --limit 5").err, "");
    assert_eq!(folder.run("rack POW --offensive only").out, "WOP\t8\n");
    assert!(folder.run("anagram wop").err.contains("1 offensive word hidden"));

    let own = Folder::with(&[("list", "pow\nwop")]);
    assert_eq!(own.run("rack POW -d list --count").out, "2\n");
    assert_eq!(own.run("rack POW -d list --offensive hide").out, "POW\t8\n");
    assert_eq!(own.run("rack POW -d list --offensive only").out, "WOP\t8\n");
    assert_eq!(own.run("anagram POW -d list --offensive only").out, "WOP\n");
    own.run("rack POW -d list --tiles french --offensive hide").is_refused("no flags");
    assert_eq!(folder.run("rack POW -d mine").out, "WOP\t8\n");
    assert_eq!(folder.run("check wop").status, 0);
    assert_eq!(
        [folder.run("check elmo").status, folder.run("check elmo --add mine").status],
        [1, 0]
    );
}

#[test]
fn hidden_names_are_counted_where_they_would_be_missed() {
    let own = Folder::with(&[("list", "mole\nElmo\ncat\ndog\n")]);
    assert!(own.run("rack MOLE -d list").err.contains("1 name hidden; --names"));
    assert!(own.feed(&["rack", "-", "-d", "list"], "MOLE\nELMO\n").err.contains("2 names hidden"));
    assert_eq!(own.run("rack MOLE -d list --names --count").out, "2\n");
    assert_eq!(own.run("rack MOLE --exact").err, "");
    assert!(own.run("match ELMO").err.contains("1 name hidden"));
}

#[test]
fn obscenities_come_without_slurs_and_informal_words_only_on_blocks() {
    let folder = Folder::with(&[]);
    let words = |args| folder.run(args).out;
    assert_eq!(words("rack SHITWOP --pattern SHIT --offensive no-slurs"), "SHIT\t7\n");
    assert_eq!(words("rack SHITWOP --pattern WOP --offensive no-slurs"), "");
    assert_eq!(words("rack FARTING --cheeky --limit 1"), "FART\t7\n");
    assert_eq!([words("rack LOL --exact"), words("blocks L O L --exact")], ["", "LOL\n"]);
    assert_eq!(words("rack LOL --exact --informal"), "LOL\t3\n");
    assert_eq!([folder.run("check ok ew ze").status, folder.run("check lol").status], [0, 1]);
}

#[test]
fn the_order_by_score_counts_the_bingo() {
    let out = with_words("quiz retains").run("rack QUZRETAINS -d list --sort score").out;
    assert_eq!(out, "RETAINS\t7\nQUIZ\t22\n");
}

#[test]
fn a_list_without_counts_borrows_commonness() {
    let folder = with_words("tae eta tea");
    assert_eq!(folder.run("match ??? -d list --common").out, "TEA\n");
    assert!(folder.run("match ??? -d list --sort common").out.starts_with("TEA\n"));
}

#[test]
fn a_judge_does_not_name_the_bad_word() {
    let folder = with_words("cat at cats scat");
    let ruling = folder.run("check --play cat tac -d list");
    assert_eq!(
        (ruling.status, &*ruling.out, &*ruling.err),
        (1, "invalid\n", "Checked against list\n")
    );
    assert_eq!(folder.feed(&["check", "--play", "cat at", "-d", "list"], "").out, "valid\n");
    assert_eq!(folder.run("check cat tac at --count --offensive hide -d list").out, "2\n");
    assert!(folder.run("check elmo").err.contains("ELMO is a name"));
    assert!(!folder.run("check elmo --play").err.contains("ELMO"));
    let hooks = json!({"front": ["S"], "back": ["S"], "inner_front": true, "inner_back": false});
    assert_eq!(folder.run("check cat -d list --json").json()[0]["hooks"], hooks);
    let plays = folder.feed(&["check", "-", "--play", "-d", "list"], "cat at\ncat,tac\n");
    assert_eq!((plays.status, &*plays.out), (1, "cat at\tvalid\ncat,tac\tinvalid\n"));
}

#[test]
fn a_batch_reports_bad_lines_and_goes_on() {
    let folder = with_words("cat at");
    let input = [b"\xef\xbb\xbfCAT\r\n\nC4T\n\xff\n", &[b'A'; 300_000][..], b"\nZZ\nA?"].concat();
    let run = folder.feed(&["rack", "-", "-d", "list"], &input);
    let answers: Vec<_> = run.out.lines().map(|line| line.split_once('\t').unwrap().1).collect();
    assert_eq!((run.status, answers), (2, vec!["CAT AT", "", "", "", "", "At"]));
    let numbers: Vec<_> = run.err.lines().map(|line| line.split(':').nth(1).unwrap()).collect();
    assert_eq!(numbers, [" line 3", " line 4", " line 5"]);

    assert!(folder.feed(&["rack", "-", "-d", "list"], "CAT\rAT\r").err.contains("CR alone"));

    let rows = folder.feed(&["rack", "-", "-d", "list", "--json"], "TA\nZZ\n").json();
    assert_eq!(
        (&rows[0]["results"][0]["word"], &rows[1]),
        (&json!("AT"), &json!({"input": "ZZ", "results": []}))
    );
    assert_eq!(folder.feed(&["check", "-", "-d", "list"], "cat\ntac\n").out, "cat\tCAT\ntac\t\n");
}

#[test]
fn a_batch_is_the_same_on_any_number_of_threads() {
    let folder = Folder::with(&[]);
    let racks = ["QI", "DOG?", "XYZZY", "STARE??", "CAT"].iter().cycle().take(400);
    let input: String = racks.map(|rack| format!("{rack}\n")).collect();
    let run = |threads| folder.feed(&["rack", "-", "--threads", threads], &input).out;
    let alone = run("1");
    assert!(alone.lines().map(|line| line.split('\t').next().unwrap()).eq(input.lines()));
    assert!(alone == run("5"));
}

#[test]
fn a_batch_answers_each_line_before_it_gets_the_next() {
    let folder = with_words("cat at");
    let mut child =
        folder.command(&["rack", "-", "-d", "list", "--count", "--threads", "3"]).spawn().unwrap();
    let (mut to, mut from) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (rack, count) in [("CAT", 2), ("Z", 0), ("TA", 1), ("ACT", 2)] {
        writeln!(to, "{rack}").unwrap();
        assert_eq!(from.next().unwrap().unwrap(), format!("{rack}\t{count}"));
    }
    drop(to);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in [&["match", "*"][..], &["match", "*", "--json"]] {
        let folder = Folder::with(&[]);
        let mut child = folder.command(args).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}
