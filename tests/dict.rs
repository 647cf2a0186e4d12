//! The `dict` command builds what it is asked to, says what it left out, and loses nothing.

#![cfg(feature = "cli")]

mod support;

use std::fs;

use serde_json::json;
use spellable::{Dictionary, Query, Rack, Search};
use support::Folder;

const ANIMALS: &str = "My animals\n\notter\notter's\nOtter\nelk\nsea cow\nox\nElmo\nyak\n";

/// The words of an index, with spaces between them.
#[track_caller]
fn words(folder: &Folder, index: &str) -> String {
    let run = folder.run(&format!("dict list {index}"));
    assert_eq!(run.status, 0, "{run:?}");
    let lines = run.out.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('\t').next().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_report_accounts_for_every_line() {
    let folder = Folder::with(&[("a.txt", ANIMALS), ("more", "gnu\nelk"), ("less", "yak\nemu")]);
    let run =
        folder.run("dict build a.txt --add more --remove less --min 3 -o a --json --report lost");
    let report = &run.json()[0];
    let figures = ["read", "words", "merged", "dropped", "filtered", "removed"];
    assert_eq!(report["names"], 1);
    assert_eq!(figures.map(|it| report[it].as_u64().unwrap()), [11, 4, 2, 3, 1, 1]);
    assert_eq!(
        report["lists"][0]["reasons"][1],
        json!({"reason": "possessive", "count": 1, "examples": [{"line": 4, "text": "otter's"}]})
    );
    assert_eq!(
        fs::read_to_string(folder.path("lost")).unwrap(),
        "a.txt:1: title or header: My animals\na.txt:4: possessive: otter's\n\
         a.txt:7: with spaces: sea cow\n"
    );
    assert_eq!(words(&folder, "a"), "elk Elmo gnu otter");
}

#[test]
fn a_build_replaces_its_own_report_and_a_damaged_index() {
    let folder = Folder::with(&[("a.txt", ANIMALS)]);
    for old in [&b""[..], b"\x89SP", b"xSPELL\0\x1a\x01", &[0; 99]] {
        fs::write(folder.path("index"), old).unwrap();
        assert_eq!(folder.run("dict build a.txt -o index --report dropped").status, 0);
    }
}

#[test]
fn a_failed_build_leaves_every_file_as_it_was() {
    let folder = Folder::with(&[("a.txt", ANIMALS), ("b.txt", "gnu"), ("set.txt", "1: G1 N1 U1")]);
    fs::write(folder.path("packed"), b"\xfd7zXZ\0\0\x04").unwrap();
    assert_eq!(folder.run("dict build b.txt -o index").status, 0);
    let contents = || {
        let files = fs::read_dir(folder.path("")).unwrap().map(|file| file.unwrap().path());
        files
            .map(|path| (fs::read(&path).unwrap(), path))
            .collect::<std::collections::BTreeSet<_>>()
    };
    let before = contents();
    for (args, naming) in [
        ("a.txt absent.txt -o index", "absent.txt"),
        ("a.txt --max-dropped 1 -o index", "2 lines were dropped"),
        ("a.txt --min 9 -o index", "no words are left"),
        ("a.txt --tiles klingon -o index", "klingon"),
        ("a.txt -o ./a.txt", "also an input"),
        ("a.txt --remove b.txt -o b.txt", "also an input"),
        ("b.txt --tiles set.txt -o set.txt", "also an input"),
        ("a.txt --report a.txt -o index", "also an input"),
        ("a.txt --report index -o index", "another output"),
        ("-o a.txt b.txt", "a.txt would be written over, and it is not an index"),
        ("a.txt -o packed", "packed would be written over, and it is not an index"),
        ("a.txt --report index -o new", "it is not a report"),
        ("--report b.txt a.txt -o new", "b.txt would be written over, and it is not a report"),
        ("a.txt -o absent/index", "cannot write"),
        ("a.txt", "-o"),
    ] {
        folder.run(&format!("dict build {args}")).is_refused(naming);
        assert!(contents() == before, "{args}");
    }
    assert_eq!(folder.run("dict build a.txt --max-dropped 2 -o index").status, 0);
}

#[test]
fn a_damaged_index_can_be_replaced() {
    for damaged in ["", "?SPELL\0?"] {
        let folder = Folder::with(&[("a.txt", "ox"), ("index", damaged)]);
        folder.run("dict build a.txt -o index");
        assert_eq!(words(&folder, "index"), "ox");
    }
}

#[test]
fn added_words_are_not_names() {
    let folder = Folder::with(&[("a.txt", "ox"), ("more", "Yeet\nrizz\nzax")]);
    assert_eq!(folder.run("check yeet -d a.txt --add more").status, 0);
    folder.run("dict build a.txt --add more -o index");
    assert_eq!(words(&folder, "index --no-names"), "ox rizz Yeet zax");
}

#[test]
fn standard_input_is_read_only_once() {
    for args in ["rack - -d -", "check ox -d - --add -", "dict diff - -", "dict build - - -o a"] {
        let args: Vec<_> = args.split(' ').collect();
        Folder::with(&[]).feed(&args, "ox").is_refused("standard input can be read only once");
    }
}

#[cfg(feature = "english")]
#[test]
fn the_variable_may_be_empty_and_is_named_when_wrong() {
    let folder = Folder::with(&[]);
    for args in [["rack", "CAT"], ["dict", "verify"]] {
        let run = |value| folder.command(&args).env("SPELLABLE_DICT", value).output().unwrap();
        assert!(run("").status.success());
        assert!(run("absent").stderr.starts_with(b"spellable: SPELLABLE_DICT: cannot read absent"));
    }
}

#[test]
fn the_help_speaks_of_whole_lists() {
    for command in ["build", "list", "diff"] {
        let help = Folder::with(&[]).run(&format!("dict {command} --help")).out;
        assert!(help.contains("[default: show]") && !help.contains("--exact"), "{help}");
    }
}

#[cfg(unix)]
#[test]
fn an_open_index_survives_being_rebuilt_through_a_link() {
    let folder = Folder::with(&[("a.txt", ANIMALS), ("b.txt", "gnu")]);
    folder.run("dict build a.txt -o index");
    std::os::unix::fs::symlink("index", folder.path("link")).unwrap();
    let open = Dictionary::open(folder.path("index")).unwrap();
    folder.run("dict build b.txt -o link");
    assert_eq!(words(&folder, "index"), "gnu");
    assert!(open.verify().is_ok() && open.summary().unwrap().words == 5);
}

#[test]
fn a_listing_an_index_and_any_thread_count_build_the_same_bytes() {
    let folder =
        Folder::with(&[("a.csv", "word,count,definition\ncôté,9,side\nOx,2,\nélan,,dash")]);
    folder.run("dict build a.csv --tiles french -o first");
    folder.feed(&["dict", "build", "-", "-o", "listed"], folder.run("dict list first").out);
    folder.run("dict build first --no-tables -o bare");
    folder.run("dict build bare --threads 1 -o copied");
    let bytes = |name| fs::read(folder.path(name)).unwrap();
    assert!(bytes("listed") == bytes("first") && bytes("copied") == bytes("first"));
    let info = &folder.run("dict info bare --json").json()[0];
    assert_eq!(
        [&info["words"], &info["tiles"], &info["tables"]],
        [&json!(3), &json!("french"), &json!(false)]
    );
    fs::write(folder.path("b.txt"), "elk").unwrap();
    folder.run("dict build b.txt first -o mixed").is_refused("--tiles");
}

#[test]
fn a_manifest_builds_only_what_has_changed() {
    let folder = Folder::with(&[]);
    fs::create_dir(folder.path("in")).unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path("in").join(name), text).unwrap();
    let manifest = "remove = 'less.txt'
        [[index]]\nlists = ['a.txt', 'b.txt']\noutput = 'out/all'\nnames = false
        [[index]]\nlists = 'late.txt'\noutput = 'out/late'\ntiles = 'spanish'
        [[index]]\nlists = 'a.txt'\noutput = 'out/short'\nmax = 2";
    let files = [("a.txt", ANIMALS), ("b.txt", "gnu"), ("less.txt", "otter"), ("m.toml", manifest)];
    files.into_iter().for_each(|(name, text)| write(name, text));
    let build = || {
        let run = folder.run("dict build --manifest in/m.toml --json");
        let statuses = run.json().into_iter().map(|it| it["status"].as_str().unwrap().to_owned());
        format!("{} {}", run.status, statuses.collect::<Vec<_>>().join(" "))
    };

    assert_eq!(build(), "2 built failed built");
    assert_eq!(words(&folder, "in/out/all"), "elk gnu ox yak");
    assert_eq!(words(&folder, "in/out/short"), "ox");
    write("late.txt", "che");
    write("a.txt", ANIMALS);
    assert_eq!(build(), "0 up-to-date built up-to-date");
    write("b.txt", "emu");
    write("out/late", "damaged");
    assert_eq!(build(), "0 built built up-to-date");
    write("m.toml", &manifest.replace("max = 2", "max = 3"));
    assert_eq!(build(), "0 up-to-date up-to-date built");
    assert_eq!(words(&folder, "in/out/short"), "elk ox yak");
}

/// The manifest, the tile set and the stamp are as the first release read and wrote them.
#[test]
fn the_files_of_the_first_release_still_build() {
    let manifest = "max-dropped = 10\nformat = 'plain'\nno-tables = true\nnot-in = 'less'
        [[index]]\nlists = ['a.txt']\noutput = 'a'\nnames = false\nlength = '3..'
        [[index]]\nlists = 'b.txt'\noutput = 'b'\ntiles = 'set.txt'\nnot-in = false\ntables = true";
    let folder = Folder::with(&[
        ("m.toml", manifest),
        ("a.txt", ANIMALS),
        ("less", "yak"),
        ("b.txt", "κόσμος"),
        ("set.txt", "name: greek\nlanguage: el\nfinal: Σ=ς\n0: ?1\n1: Ο3 Σ2\n2: Κ2 Μ1"),
        (".a.stamp", "3f2a9c0d1e4b5a67 90c1d2e3f4a5b6c7\n"),
    ]);
    let run = folder.run("dict build --manifest m.toml");
    assert_eq!(run.status, 0, "{run:?}");
    assert_eq!([words(&folder, "a"), words(&folder, "b")], ["elk otter", "κοσμος"]);
    assert_eq!(folder.run("dict build --manifest m.toml").err, "a: up to date\nb: up to date\n");
}

#[test]
fn a_corpus_gives_a_model_that_a_listing_carries() {
    let corpus = "El gato negro. Un gato negro.\n".repeat(20);
    let folder = Folder::with(&[("a", "gato\nnegro\nel\nun"), ("text", &corpus), ("other", "xyz")]);
    folder.run("dict build a --tiles spanish -o plain");
    folder.run("dict build a --tiles spanish --corpus text -o first");
    folder.feed(&["dict", "build", "-", "-o", "listed"], folder.run("dict list first").out);
    let bytes = |name| fs::read(folder.path(name)).unwrap();
    assert!(bytes("listed") == bytes("first") && bytes("first") != bytes("plain"));
    folder.run("dict build a --corpus other -o none").is_refused("none of the list's words");
}

#[test]
fn a_wrong_manifest_is_refused_by_name() {
    let index = |output: &str| format!("[[index]]\nlists = 'a.txt'\noutput = '{output}'\n");
    for (manifest, naming) in [
        ("[[index]\n".into(), "line 1"),
        ("lists = 'a.txt'".into(), "[[index]]"),
        (index("a") + "tile = 'french'", "\"tile\" is not a key"),
        (index("a") + "threads = 2", "--threads go on the command line"),
        (index("a") + "max = 1.5", "\"max\" needs"),
        (index("a") + &index("./a"), "another output"),
        (index("m.toml"), "also an input"),
    ] {
        let folder = Folder::with(&[("a.txt", "ox"), ("m.toml", &manifest)]);
        folder.run("dict build --manifest m.toml").is_refused(naming);
    }
}

#[test]
fn diff_reads_a_list_with_the_tiles_of_the_index() {
    let folder = Folder::with(&[("old.txt", "año\nché\nsol"), ("new.txt", "ano\nche\nsol\nmar")]);
    folder.run("dict build new.txt --tiles spanish -o new");
    assert_eq!(folder.run("dict diff old.txt new").out, "+ANO\n-AÑO\n+MAR\n");
    let changes = folder.run("dict diff old.txt new --pattern m* --json").json();
    assert_eq!(changes, [json!({"change": "added", "word": "MAR"})]);
}

/// The fixture was made from the listing beside it:
/// `spellable dict build tests/fixtures/format-1.txt -o tests/fixtures/format-1.index`.
/// Once a format is released its fixture never changes, and a new format gets a new one.
#[test]
fn an_index_of_format_1_still_opens() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.index");
    let folder = Folder::with(&[]);
    assert_eq!(folder.feed(&["dict", "verify", path], "").status, 0);
    assert_eq!(folder.feed(&["dict", "list", path], "").out, include_str!("fixtures/format-1.txt"));

    let dictionary = Dictionary::open(path).unwrap();
    let spelled = |rack, exact| {
        let search = Search::new(&dictionary, &Query { exact, ..Query::default() }).unwrap();
        search.words(&Rack::parse(rack, dictionary.tiles()).unwrap()).unwrap()
    };
    assert_eq!(spelled("OOCH", true), ["OCHO"]);
    assert_eq!(spelled("AÑ??", false), ["AÑO", "CHE", "SI"]);
}

#[test]
fn an_index_of_format_2_still_opens() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2.index");
    let folder = Folder::with(&[]);
    assert_eq!(folder.feed(&["dict", "verify", path], "").status, 0);
    assert_eq!(folder.feed(&["dict", "list", path], "").out, include_str!("fixtures/format-2.txt"));
    let first =
        |args: &[&str]| folder.feed(&[args, &["--limit", "1", "-d", path]].concat(), "").out;
    assert_eq!(first(&["anagram", "aeggnoort"]), "GATO NEGRO\n");
    assert_eq!(first(&["match", "?????? ????"]), "BUENOS DIAS\n");
}
