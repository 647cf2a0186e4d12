//! `spellable design`, through the program.

#![cfg(feature = "cli")]

mod support;

use serde_json::json;
use support::Folder;

#[test]
fn the_record_has_blocks_a_painting_list_and_cards() {
    let run = Folder::with(&[]).run("design mo wo cat --keep O --blocks 2 --faces 2 --turn --json");
    let [record] = &run.json()[..] else { panic!("{run:?}") };
    assert_eq!((run.status, &record["blocks"]), (0, &json!(["O", "M"])));
    assert_eq!([&record["spelled"], &record["optimal"]], [&json!(2), &json!(true)]);
    assert_eq!(record["painting"][0], json!({"text": "O", "kept": ["O"], "paint": [], "free": 1}));
    assert_eq!(record["cards"][1]["pieces"][0]["turned"], true);
    assert_eq!(record["left_out"], json!(["cat"]));
}

#[test]
fn saved_output_is_a_file_of_blocks() {
    let folder = Folder::with(&[("signs.txt", "#1 dad\r\nI ♥ $5\r\nlet it snow!\r\n")]);
    let design = folder.run("design -f signs.txt --faces 2 --keep # --svg sheet.svg");
    std::fs::write(folder.path("set.txt"), design.out).unwrap();
    let check = folder.run("blocks -f set.txt --spell-file signs.txt --json");
    let shown: Vec<_> = check.json().into_iter().map(|record| record["shown"].clone()).collect();
    assert_eq!(shown, ["#1 DAD", "I ♥ $5", "LET IT SNOW"]);
    assert!(std::fs::read_to_string(folder.path("sheet.svg")).unwrap().contains(">I ♥ $5<"));
}

#[test]
fn falling_short_of_every_target_is_status_1() {
    let run = Folder::with(&[("no.txt", "ac,ad")]).run("design ab cd --avoid no.txt");
    assert!(run.status == 1 && run.err.contains("1 of 2 targets"), "{run:?}");
}

#[test]
fn each_word_of_any_list_is_avoided() {
    let folder = Folder::with(&[
        ("line.txt", "pop wow\n"),
        ("grid.tsv", "pop\twow\nmud\tyak\n"),
        ("bars.txt", "pop|wow\n"),
        ("counts.tsv", "pop\t5\nwow\t3\n"),
        ("list.json", "[\n\"pop\",\n\"wow\"\n]"),
    ]);
    assert_eq!(folder.run("dict build list.json -o list.idx").status, 0);
    for list in [
        "-word pop,wow",
        " line.txt",
        " grid.tsv",
        " bars.txt",
        " counts.tsv",
        " list.json",
        " list.idx",
    ] {
        folder.run(&format!("design mom --avoid{list}")).is_refused("spell mom also spell");
    }
    assert_eq!(folder.run("design cat -d list.idx").status, 0);
}

#[test]
fn columns_and_titles_are_not_painted() {
    let run = |text| Folder::with(&[("in.txt", text)]).run("design -f in.txt --json");
    let clean = run("NO\nON\n").out;
    for text in ["NO\t50\nON\t40\n", "NO,\nON,\n", "\"NO\"\t5\n\nON\t4"] {
        assert_eq!(run(text).out, clean, "{text:?}");
    }
    for text in ["NO;50\nON;40", "phrase,season\nNO,winter", "NO,ON", "NO\tON", "1\tNO\n2\tON"] {
        run(text).is_refused("several columns");
    }
    run("[\"NO\", \"ON\"]").is_refused("JSON");
    run("My signs\n\nJoy\nLet it snow").is_refused("title");
    run("word\nno\non").is_refused("title");
    run("NO\n2. ON").is_refused("numbered");
    run("Phrases\nNO\nON").is_refused("in.txt: line 1");
    assert_eq!(run("\"Ho, ho\"\nOh, oh\nJoy").json()[0]["targets"], 3);
}

#[test]
fn mistakes_are_refused() {
    let folder = Folder::with(&[("empty.txt", "# nothing\n")]);
    folder.run("design -f empty.txt").is_refused("nothing to spell");
    folder.run("design love --avoid empty.txt").is_refused("no words to avoid");
    folder.run("design love --avoid evil").is_refused("--avoid-word");
    folder.run("design love --avoid-word vole").is_refused("spell love also spell vole");
    folder.run("design love --time=-1").is_refused("write seconds");
    folder.run("design love --faces 0").is_refused("1 to 100 faces");
    folder.run("design love --svg -").is_refused("goes to a file");
    Folder::with(&[("in.svg", "love")])
        .run("design -f in.svg --svg in.svg")
        .is_refused("written over");
    folder.run("design -").is_refused("-f -");
}

#[test]
fn a_first_line_in_another_case_is_a_target() {
    let run = Folder::with(&[("in.txt", "Paris\nROME\nOSLO\n")]).run("design -f in.txt --json");
    assert_eq!(run.json()[0]["spelled"], 3);
}

#[test]
fn offensive_words_are_named_only_on_request() {
    let folder = Folder::with(&[("rude.txt", "shit\n")]);
    for avoid in
        ["offensive", "rude.txt", "rude.txt --allow-forced", "rude.txt --blocks 4 --sheet a.html"]
    {
        let says = |more: &str| {
            let run = folder.run(&format!("design this --avoid {avoid}{more}"));
            let sheet = std::fs::read_to_string(folder.path("a.html")).unwrap_or_default();
            (run.out + &run.err + &sheet).to_lowercase().contains("shit")
        };
        assert!(!says("") && says(" --offensive show"), "{avoid}");
    }
}

#[test]
fn a_theme_gives_its_sayings_after_the_users_own() {
    let folder = Folder::with(&[]);
    let record =
        &folder.run("design jazzy --theme christmas --blocks 9 --steps 3 --json").json()[0];
    let cards = record["cards"].as_array().unwrap();
    assert!(
        cards.len() > 3 && cards[0]["text"] == "jazzy" && record["block_count"] == 9,
        "{record}"
    );
    assert!(folder.run("design --theme christmas --steps 0").err.contains("takes --blocks 14"));
    folder.run("design --theme christmass").is_refused("the themes are");
}

#[test]
fn a_sheet_replaces_only_a_sheet() {
    let folder = Folder::with(&[("mine.html", "<!doctype html><p>Mine")]);
    folder.run("design noel --sheet mine.html").is_refused("mine.html");
    folder.run("design noel --sheet sheet.pdf").is_refused("sheet.html");
    assert!((0..2).all(|_| folder.run("design noel --sheet sheet.html").status == 0));
}

#[test]
fn with_no_time_there_is_still_a_design() {
    let record = &Folder::with(&[]).run("design noel love hope wish --time 0 --json").json()[0];
    assert_eq!([&record["steps"], &record["spelled"]], [0, 4]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    use std::io::{BufRead, BufReader};

    use itertools::Itertools;

    let words = ('a'..='z').array_combinations().map(|[a, b, c]| format!("{a}{b}{c}!")).step_by(3);
    let folder = Folder::with(&[("words.txt", &{ words }.join("\n"))]);
    let args = ["design", "-f", "words.txt", "--blocks", "3", "--time", "600", "--json"];
    let mut child = folder.command(&args).spawn().unwrap();
    // The notice about punctuation shows that it is ready for the signal.
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    std::process::Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    let record: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success() && record["optimal"] == false && record["spelled"] != 0);
}

/// `script` gives the program a terminal, where alone it prints the command.
#[cfg(target_os = "linux")]
#[test]
fn the_blocks_command_works_for_every_tile_set() {
    let folder = Folder::with(&[("es.txt", "1\tocho\n2\thecho\n")]);
    let in_terminal = |command: &str| {
        let command = command.replacen("spellable", env!("CARGO_BIN_EXE_spellable"), 1);
        let mut script = std::process::Command::new("script");
        script
            .args(["-qec", &command, "/dev/null"])
            .current_dir(folder.path(""))
            .env("NO_COLOR", "1");
        let output = script.output().unwrap();
        assert!(output.status.success(), "{command}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let with_own_letters = spellable::TileSet::names().map(|name| {
        let tiles = spellable::TileSet::named(name).unwrap();
        let letters: Vec<_> = tiles.tiles().map(|tile| tiles.upper(tile)).collect();
        format!("\"{}\" --tiles {name}", letters.join(" "))
    });
    let others = [
        "'$5 ♥' noël --turn --lettering lower --keep '#&' --in-order",
        "ocho 'c h' -d es.txt --tiles spanish --column 2",
    ];
    for arguments in with_own_letters.chain(others.map(String::from)) {
        let screen = in_terminal(&format!("spellable design {arguments} --steps 0"));
        in_terminal(screen[screen.rfind("spellable blocks").unwrap()..].trim());
    }
}
