//! The `blocks` command, through the program.

#![cfg(all(feature = "cli", feature = "english"))]

mod support;

use serde_json::json;
use support::Folder;

const CHRISTMAS: &str = "blocks NHLWM OI EPVSdA LEH";

#[test]
fn turning_gives_what_typing_the_turned_faces_gives() {
    let folder = Folder::with(&[]);
    let typed = folder.run(&format!("{CHRISTMAS} --loose"));
    for wanted in ["EVIL\t", "IdLE\t", "ELMO\t", "NIPL\tNIPPLE\t", "NOVL\tNOVEL\tl$=>el\n"] {
        assert!(typed.out.contains(wanted), "{wanted}");
    }
    assert_eq!(folder.run("blocks NHLW OI EPVS LEH --turn --loose").out, typed.out);
}

#[test]
fn a_record_says_which_block_shows_which_face() {
    let folder = Folder::with(&[("words.txt", "dye\n")]);
    let run = folder.run(
        "blocks ? X- I P --turn --exact --rule i=>y -d words.txt --pattern dye --sort alpha --json",
    );
    let record = run.json().into_iter().find(|record| record["shown"] == "dIe").unwrap();
    assert_eq!((&record["word"], &record["rule"]), (&json!("DYE"), &json!("i=>y")));
    let pieces = json!([
        {"block": 4, "face": "d", "turned": true, "painted": "P", "degrees": 180},
        {"block": 3, "face": "I", "turned": false},
        {"block": 1, "face": "e", "turned": false, "wild": true},
        {"block": 2, "face": "", "turned": false},
    ]);
    assert_eq!(record["pieces"], pieces);
}

#[test]
fn texts_need_no_dictionary_and_fail_with_status_1() {
    let folder = Folder::with(&[("texts.txt", "# Texts\r\n¡Año!\r\n\r\n#1\r\n")]);
    let run = folder.run("blocks A Ñ O Z --tiles spanish --spell-file texts.txt --json");
    let [year, first] = &run.json()[..] else { panic!("{run:?}") };
    assert_eq!((run.status, &year["shown"], &year["left_over"]), (1, &json!("AÑO"), &json!([4])));
    let expected = json!({
        "text": "#1", "spellable": false, "reason": "no block has 1", "missing": [{"face": "1", "block": 1}],
        "turning_is_enough": false,
    });
    assert_eq!(*first, expected);
}

#[test]
fn blocks_come_from_a_file_or_standard_input() {
    let folder =
        Folder::with(&[("blocks.txt", "# Mine\nQU,X\nI\nT\n"), ("words.txt", "quit\nqi\n")]);
    assert_eq!(folder.run("blocks -f blocks.txt -d words.txt").out, "QUIT\n");
    assert_eq!(folder.feed(&["blocks", "-", "-d", "words.txt"], "Q\nI\n").out, "QI\n");
}

#[test]
fn a_picture_keeps_faces_as_text_and_replaces_no_other_file() {
    let folder = Folder::with(&[("blocks.txt", "<\n&\n")]);
    assert_eq!(folder.run("blocks -f blocks.txt --spell <& --svg row.svg").status, 0);
    let svg = std::fs::read_to_string(folder.path("row.svg")).unwrap();
    assert!(svg.contains(">&#60;<") && svg.contains(">&#38;<"), "{svg}");
    folder.run("blocks -f blocks.txt --spell < --svg blocks.txt").is_refused("written over");
    assert_eq!(std::fs::read_to_string(folder.path("blocks.txt")).unwrap(), "<\n&\n");
}

#[test]
fn arrangements_of_many_dice_stream_but_are_not_counted() {
    let (folder, dice) = (Folder::with(&[]), ["ABCDEF"; 16].join(" "));
    assert_eq!(folder.run(&format!("blocks {dice} --arrangements --limit 2")).out, "AA\nAAA\n");
    folder.run(&format!("blocks {dice} --arrangements --count")).is_refused("limit");
}

#[test]
fn separators_and_comments_after_an_entry_change_nothing() {
    let folder = Folder::with(&[("rules.txt", "l$=>le,\ni=>y # As in MISTIC\n")]);
    let clean = folder.run(&format!("{CHRISTMAS} --rule l$=>le --rule i=>y")).out;
    assert!(clean.contains("\ti=>y\n"));
    assert_eq!(folder.run("blocks NHLWM, OI, EPVSdA, LEH --rules rules.txt").out, clean);
    assert_eq!(folder.run("blocks NO O --arrangements --sort alpha").out, "NO\nON\nOO\n");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = Folder::with(&[("rules.txt", "ph=>f\nph->f\n"), ("empty.txt", "")]);
    for (arguments, cause) in [
        ("AB CЖ", "'Ж' is not a tile"),
        ("AB CD --rules rules.txt", "rules.txt: line 2: rule \"ph->f\""),
        ("AB CD --turn-table rules.txt", "rules.txt: line 1: turn"),
        ("AB CD --rule l$=>le,i=>y", "a second =>"),
        ("AB CD --arrangements --sort score", "alphabetical"),
        ("-f absent.txt", "absent.txt"),
        ("AB CD --rules empty.txt", "no rules"),
        ("-f empty.txt", "no blocks"),
        ("AB CD --spell-file empty.txt", "no text"),
        ("AB CD --spell AC --common", "--common"),
        ("AB CD --respelled-only", "--sounds"),
        ("AB CD --sounds --tiles french --spell AC", "only for English"),
        ("HIMNU,QU AI", "write (HIMNU)"),
        ("ABCDEF ABCDEF ABCDEF ABCDEF ABCDEF ABCDEF ABCDEF --generate", "lower --max"),
        ("AB CD --arrangements --common", "--common"),
    ] {
        folder.run(&format!("blocks {arguments}")).is_refused(cause);
    }
}

#[test]
fn a_rule_that_deletes_is_refused_only_on_many_dice() {
    let folder = Folder::with(&[("dice.txt", include_str!("../dictionaries/blocks/boggle.txt"))]);
    folder.run("blocks -f dice.txt --rule e=> --count").is_refused("too many spellings");
    let run = folder.run("blocks -f dice.txt --rule e=> --max 6 --pattern cat");
    assert!(run.out.contains("ECATE\tCAT\te=>\n"), "{run:?}");
}

#[test]
fn the_generator_gives_the_same_results_in_the_same_order() {
    let folder = Folder::with(&[]);
    for options in ["--json", "--loose --sounds --sort score", "--loose --exact --count"] {
        let usual = folder.run(&format!("{CHRISTMAS} {options}"));
        let generated = folder.run(&format!("{CHRISTMAS} {options} --generate"));
        assert_eq!((generated.status, generated.out, generated.err), (0, usual.out, usual.err));
    }
    let seven = ["ABCDEF"; 7].join(" ");
    assert_eq!(folder.run(&format!("blocks {seven} --generate --max 2")).status, 0);
}

#[test]
fn respellings_follow_true_spellings_and_needless_ones_come_last() {
    let folder = Folder::with(&[("words.txt", "push\nbus\nmystic\nmist\n")]);
    let run = folder.run("blocks P O O S H M I I T C U --loose -d words.txt --show change");
    assert_eq!(run.out, "MIST\t\nPUSH\t\nMISTIC\tY written I\nPOOSH\tU written OO\n");
    let you = folder.run("blocks U --sounds --json").json().remove(0);
    assert_eq!((&you["word"], &you["change"]), (&json!("YOU"), &json!("U read by name")));
}

#[test]
fn a_text_is_respelled_by_rules_and_sounds() {
    let folder = Folder::with(&[]);
    let novel = folder.run(&format!("{CHRISTMAS} --loose --spell novel --json")).json().remove(0);
    let changed =
        json!([{"word": "NOVEL", "shown": "NOVL", "change": "E dropped before a final L"}]);
    assert_eq!((&novel["shown"], &novel["respelled"]), (&json!("NOVL"), &changed));
    assert_eq!(
        folder.run("blocks G R 8 --sounds --spell great").out,
        "great\tyes\t1:G 2:R 3:8\t\n"
    );
    assert_eq!(folder.run("blocks K I T Y --sounds --spell city").status, 1);
    assert_eq!(folder.run("blocks A N O --tiles spanish --rule n=>ñ --spell año").status, 0);
}

#[test]
fn turning_is_advised_where_it_is_enough() {
    let folder = Folder::with(&[]);
    let run = folder.run("blocks 012345 012678 --spell 09");
    assert!(run.out.ends_with("\ta block upside down\n") && run.err.contains("--turn"), "{run:?}");
    assert_eq!(folder.run("blocks 012345 012678 --spell 09 --turn").status, 0);
}
