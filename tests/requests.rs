//! The request layer, and `ask` and the command line over it.

#![cfg(all(feature = "cli", feature = "english"))]

mod support;

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};
use spellable::request::{Form, Request, Session, Step, name_options};
use spellable::{Dictionary, TileSet};
use support::Folder;

/// The Python and JavaScript packages run these too.
const CASES: &str = include_str!("agreement.jsonl");

fn ask(requests: &[Value]) -> Vec<Value> {
    let lines: String = requests.iter().map(|request| format!("{request}\n")).collect();
    Folder::with(&[]).feed(&["ask"], lines).json()
}

fn run(request: Value) -> spellable::request::Cursor {
    let request = serde_json::from_value(request).unwrap();
    Session::new(Dictionary::english()).run(&request).unwrap()
}

fn arguments(request: &Value) -> Vec<String> {
    let mut arguments = vec![request["command"].as_str().unwrap().to_owned(), "--json".into()];
    for (name, value) in request.as_object().unwrap().iter().filter(|(name, _)| *name != "command")
    {
        for item in value.as_array().cloned().unwrap_or(vec![value.clone()]) {
            arguments.extend((name != "input").then(|| format!("--{}", name.replace('_', "-"))));
            arguments.extend(item.as_str().map(String::from));
            arguments.extend(item.as_number().map(ToString::to_string));
        }
    }
    arguments
}

#[test]
fn ask_answers_as_the_command_line_does() {
    let folder = Folder::with(&[]);
    let answers = folder.feed(&["ask"], CASES).json();
    assert_eq!(answers.len(), CASES.lines().count());
    for (case, answer) in CASES.lines().zip(answers) {
        let arguments = arguments(&serde_json::from_str(case).unwrap());
        let run = folder.feed(&arguments.iter().map(|it| &**it).collect::<Vec<_>>(), "");
        match answer["results"].as_array() {
            Some(results) => assert!(!results.is_empty() && *results == run.json(), "{case}"),
            None => assert!(run.status == 2 && answer["error"]["field"].is_string(), "{case}"),
        }
    }
}

#[test]
fn the_manual_shows_real_answers() {
    let manual = include_str!("../docs/ask.md").lines();
    let request =
        |line: &'static str| line.strip_prefix("echo '")?.strip_suffix("' | spellable ask");
    let requests: Vec<_> = manual.clone().filter_map(request).collect();
    let answers = Folder::with(&[]).feed(&["ask"], requests.join("\n")).out;
    assert_eq!(requests.len(), 2);
    assert!(answers.lines().eq(manual.filter(|line| line.starts_with('{'))), "{answers}");
}

#[test]
fn a_request_reads_back_from_its_own_json() {
    for request in CASES.lines().filter_map(|case| Request::from_json(case).ok()) {
        let json = serde_json::to_string(&request).unwrap();
        assert_eq!(Request::from_json(&json), Ok(request), "{json}");
    }
}

#[test]
fn an_error_names_its_field_and_no_flag() {
    let cases = [
        ("command", json!({"command": "wrack"})),
        ("exakt", json!({"command": "rack", "input": "CAT", "exakt": true})),
        ("exact", json!({"command": "rack", "input": "CAT", "exact": "perhaps"})),
        ("input", json!({"command": "rack", "input": ["CAT", "DOG"]})),
        ("input", json!({"command": "rack"})),
        ("input", json!({"command": "match", "input": "[ab"})),
        ("pattern", json!({"command": "match", "pattern": "[ab"})),
        ("regex", json!({"command": "match", "regex": "("})),
        ("contains", json!({"command": "match", "contains": "7"})),
        ("limit", json!({"command": "match", "limit": -1})),
        ("min", json!({"command": "match", "min": 2, "length": 3})),
        ("sort", json!({"command": "match", "sort": {"by": "score"}})),
        ("tiles", json!({"command": "match", "tiles": "polish"})),
        ("include", json!({"command": "anagram", "input": "cat", "include": "dog"})),
        ("exclude", json!({"command": "anagram", "input": "cat", "exclude": "7"})),
        ("seen", json!({"command": "worn", "input": "10", "seen": "7"})),
        ("keep", json!({"command": "design", "input": "no", "keep": ","})),
    ];
    let (fields, requests): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    for (field, answer) in fields.into_iter().zip(ask(&requests)) {
        assert_eq!(answer["error"]["field"], field, "{answer}");
        assert!(!answer.to_string().contains("--") && answer["results"].is_null(), "{answer}");
    }
}

#[test]
fn a_request_names_no_file_but_can_hold_one() {
    let folder = Folder::with(&[("cat", "cat\n"), ("tiles.txt", "1: A1 C1 T1")]);
    for option in ["in", "not_in", "file", "rules", "spell_file", "turn_table", "tiles", "dict"] {
        let name = if option == "tiles" { "tiles.txt" } else { "cat" };
        let request = json!({"command": "blocks", "input": ["C", "A", "T"], option: name});
        assert_eq!(folder.feed(&["ask"], request.to_string()).json()[0]["error"]["field"], option);
    }
    let held = json!({"command": "blocks", "file": ["# mine", "C", "A", "T"], "in": ["cat", "ox"]});
    assert_eq!(ask(&[held])[0]["results"].as_array().unwrap().len(), 1);
}

#[test]
fn any_value_may_be_text() {
    let own = json!({"command": "rack", "input": "STARE", "exact": true, "limit": 2, "show": ["rank", "ways"], "min": null});
    let typed = json!({"command": "rack", "input": "STARE", "exact": "true", "limit": "2", "show": "RANK,ways"});
    let answers = ask(&[own, typed]);
    assert!(answers[0] == answers[1] && answers[0]["results"][1]["rank"].is_u64());
}

#[test]
fn ask_answers_each_line_at_once_and_survives_bad_ones() {
    let folder = Folder::with(&[("list", "cat\nact\n")]);
    folder.run("dict build list -o index");
    let mut child = folder.command(&["ask", "-d", "index"]).spawn().unwrap();
    let mut to = child.stdin.take().unwrap();
    let mut from = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut answer = |line: &[u8]| {
        to.write_all(&[line, b"\r\n\n"].concat()).unwrap();
        serde_json::from_str::<Value>(&from.next().unwrap().unwrap()).unwrap()
    };
    for line in [&b"rack CAT"[..], b"[]", b"\xff"] {
        assert!(answer(line)["error"]["message"].is_string());
    }
    // The index was read into memory, so it does not matter what becomes of the file.
    std::fs::write(folder.path("index"), "").unwrap();
    let count = br#"{"command": "rack", "input": "TAC", "count": true}"#;
    assert_eq!(answer(count), json!({"results": [2], "notices": []}));
    drop(to);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_long_answer_is_one_line() {
    let request = json!({"command": "match", "input": "s???*", "max": 7});
    let total = run(request.clone()).total().unwrap();
    assert!(total > 5000);
    assert_eq!(ask(&[request])[0]["results"].as_array().unwrap().len() as u128, total);
}

#[test]
fn a_cursor_gives_the_same_results_however_it_is_read() {
    for request in [
        json!({"command": "rack", "input": "PLANETS"}),
        json!({"command": "anagram", "input": "planets", "limit": 40}),
        json!({"command": "sequence", "input": "A113172"}),
    ] {
        let all: Vec<_> = run(request.clone()).map(|it| it.unwrap().to_json().unwrap()).collect();
        let mut cursor = run(request);
        assert_eq!(cursor.peek(3).unwrap()[2].to_json().unwrap(), all[2]);
        assert_eq!(cursor.nth(1).unwrap().unwrap().to_json().unwrap(), all[1]);
        assert_eq!(cursor.nth(4).unwrap().unwrap().to_json().unwrap(), all[6]);
        cursor.peek(2).unwrap();
        let mut rest = Vec::new();
        std::thread::scope(|scope| {
            scope.spawn(|| while cursor.write(Form::Json, &mut rest).unwrap() {});
        });
        assert!(str::from_utf8(&rest).unwrap().lines().eq(&all[7..]));
        assert!(matches!(cursor.step(), Ok(Step::Finished)) && cursor.is_success());
        assert_eq!(cursor.total(), Some(all.len() as u128));
    }
}

#[test]
fn every_option_that_help_names_is_one() {
    let commands = Request::commands();
    for option in commands.iter().flat_map(|command| &command.options) {
        assert!(!option.help.is_empty() && !option.help.contains("--"), "{}", option.name);
        name_options(option.help, |name, _| {
            let mut all = commands.iter().flat_map(|command| &command.options);
            assert!(all.any(|other| other.name == name), "{name} in {}", option.name);
            String::new()
        });
    }
}

#[test]
fn a_session_tells_words_as_a_check_does() {
    let session = Session::new(Dictionary::english());
    let texts = ["cat", "CAFÉ", "wop", "elmo", "lmao", "qz", "c4t", ""];
    let words = texts.map(|text| session.is_word(text).unwrap());
    assert_eq!(words, [true, true, true, false, false, false, false, false]);
    let wordless = Session::without_words(TileSet::english(), "no list");
    assert_eq!(wordless.is_word("cat").unwrap_err().message, "no list");
}

#[test]
fn a_closed_pipe_hides_no_failure() {
    let folder = Folder::with(&[]);
    for (args, input, status) in [
        (&["check", "zzzzq"][..], "", 1),
        (&["check", "-"], "zzzzq\n", 1),
        (&["rack", "-"], "C4T\n", 2),
        (&["blocks", "A", "--spell", "B"], "", 1),
        (&["design", "noel", "--svg", "no/such/folder/x.svg"], "", 2),
        (&["anagram", "a closed pipe is quiet"], "", 0),
    ] {
        let mut child = folder.command(args).spawn().unwrap();
        drop(child.stdout.take());
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(status), "{args:?}");
    }
}
