//! Runs the program's phrase searches: anagrams, messages on blocks, and patterns with spaces.

#![cfg(all(feature = "cli", feature = "english"))]

mod support;

use std::io::{BufRead, BufReader};
use std::ops::ControlFlow;

use itertools::Itertools;
use serde_json::json;
use spellable::dictionary::language::LanguageError;
use spellable::search::SearchError;
use spellable::{Dictionary, PhraseQuery, Phrases};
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
fn the_embedded_dictionary_keeps_to_familiar_words_unless_asked() {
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
    let run = folder.run(
        "anagram comètre --include mer --sort none -d mots --tiles french --json --show length",
    );
    let spellings = ["mer côte", "mer côté"];
    assert_eq!(
        run.json(),
        [json!({"word": "MER COTE", "shown": "MER COTE", "spellings": spellings, "length": 7})]
    );
}

#[test]
fn a_reader_can_stop_after_the_first_of_trillions() {
    let folder = folder();
    let mut child = folder
        .command(&["anagram", "Hillary Diane Rodham Clinton", "--rare", "--sort=none"])
        .spawn()
        .unwrap();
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
        .run("blocks o H N, o -d words --max-words 2 --include no --sort none --exact --json --svg picture");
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
        ("anagram room____", "the limit is 3"),
        ("blocks O H --phrases --generate", "--generate"),
        ("blocks O H --include oh", "--phrases"),
        ("blocks O H --theme xmas", "christmas"),
        ("blocks O H --sayings -d words --tiles spanish", "English"),
    ] {
        folder.run(args).is_refused(cause);
    }
}

#[cfg(feature = "english")]
#[test]
fn the_own_words_of_a_text_count_and_other_names_come_when_asked_for() {
    let run = |arguments| Folder::with(&[]).run(&format!("anagram {arguments} --max-words 1")).out;
    assert_eq!([run("Elmo"), run("mole --names")], ["MOLE\nELMO\n", "ELMO\nMOLE\n"]);
    assert_eq!([run("mole"), run("Elmo --no-names"), run("Elmo --common")], ["MOLE\n"; 3]);
}

/// The lines of a search whose arguments are parted by commas, since some have spaces.
fn lines(folder: &Folder, arguments: &str) -> Vec<String> {
    let run = folder.feed(&arguments.split(',').collect_vec(), "");
    assert!(run.status < 2, "{run:?}");
    run.out.lines().map(String::from).collect()
}

#[test]
fn the_first_phrase_is_the_one_that_a_person_came_for() {
    for (arguments, first) in [
        ("anagram,dormitory", "DIRTY ROOM"),
        ("anagram,dirty room", "DORMITORY"),
        ("anagram,ahnoty_u", "THANk YOU"),
        ("anagram,aeilnoqstu,--include,no,--pattern,?? *", "NO TEQUILAS"),
        ("anagram,Clint Eastwood,--pattern,??? w??? ??????", "OLD WEST ACTION"),
        ("match,?a??y ?i?????y", "HAPPY BIRTHDAY"),
        ("match,i?? ?r?a?", "ICE CREAM"),
        ("blocks,DX,EQ,AZ,RJ,SQ,AX,NZ,TJ,AQ,--phrases,--include,santa", "DEAR SANTA"),
        ("blocks,I,L,U,V,U,--sounds,--theme,love", "I LUV U"),
        ("blocks,I,L,U,V,U,--sounds,--phrases", "I LUV U"),
        ("blocks,N,O,G,O,--pattern,no go", "NO GO"),
    ] {
        assert_eq!(lines(&folder(), &format!("{arguments},--limit,1")), [first], "{arguments}");
    }
}

#[test]
fn a_contraction_is_shown_with_its_apostrophe_and_only_in_phrases() {
    let folder = folder();
    let run =
        folder.feed(&["anagram", "the answer", "--include", "here", "--limit", "1", "--json"], "");
    let record =
        json!({"word": "WASNT HERE", "shown": "WASN'T HERE", "spellings": ["wasn't here"]});
    assert_eq!(run.json(), [record]);
    let has_wasnt = |arguments| lines(&folder, arguments).iter().any(|it| it.contains("WASN"));
    assert!(has_wasnt("anagram,wants,--sort,none"));
    assert!(!has_wasnt("anagram,wants,--common") && !has_wasnt("rack,WANTS"));
    let mut forms = lines(&folder, "anagram,be lewl");
    forms.retain(|line| line.replace('\'', "").contains("WELL"));
    assert_eq!(forms.len(), 1, "{forms:?}");
}

#[test]
fn the_best_come_first_and_then_every_other_phrase_once() {
    let folder = folder();
    let plain = |options| {
        lines(&folder, &format!("anagram,Rolling Stone,--max-words,4{options}"))
            .join("\n")
            .replace('\'', "")
    };
    let (ranked, raw) = (plain(""), plain(",--sort,none"));
    assert!(raw.lines().count() > 2100, "it must be too many to rank them all");
    assert_eq!(combinations(&ranked), combinations(&raw));
    assert_eq!(plain(",--count"), raw.lines().count().to_string());
    assert!(ranked.starts_with(&plain(",--limit,20")));
}

#[test]
fn sayings_are_listed_by_theme_and_with_the_face_that_they_lack() {
    let folder = folder();
    let sayings =
        |options| lines(&folder, &format!("blocks,L,E,T,I,T,S,N,O,Z,--theme,Christmas{options}"));
    assert!(!sayings("").iter().any(|line| line.contains("SNOW")));
    assert!(sayings(",--near").contains(&"LET IT SNOW\tW on block 9".into()));
    assert_eq!(sayings(",--near,--count"), [sayings(",--near").len().to_string()]);
}

#[test]
fn a_cheeky_message_has_a_cheeky_word_and_never_a_slur() {
    let folder = folder();
    let blocks = "blocks,FW,AO,RP,TG,OS,HN";
    let cheeky = lines(&folder, &format!("{blocks},--cheeky,--offensive,show,--min,1"));
    let mut slurs = lines(&folder, &format!("{blocks},--offensive,only"));
    slurs.retain(|word| !cheeky.contains(word));
    let messages = lines(&folder, &format!("{blocks},--cheeky,--offensive,show,--phrases"));
    assert!(!slurs.is_empty() && messages.contains(&"OH FART".into()));
    for message in messages {
        let has_one_of = |words: &[String]| message.split(' ').any(|it| words.contains(&it.into()));
        assert!(has_one_of(&cheeky) && !has_one_of(&slurs), "{message}");
    }
}

#[test]
fn a_pattern_with_spaces_finds_a_lists_entries_first() {
    let folder =
        Folder::with(&[("list", "ice cream;50\nold;50\nscrew;50\nicecap;40\nic ecream;1\n")]);
    let found =
        |options| lines(&folder, &format!("match,??? ?????,-d,list,--format,phrases{options}"));
    assert_eq!(found(""), ["ICE CREAM", "OLD SCREW"]);
    assert_eq!(found(",--sort,none"), found(""));
    assert_eq!(found(",--count"), ["2"]);
    assert_eq!(found(",--not-pattern,old *"), ["ICE CREAM"]);
    assert_eq!(found(",--not-pattern,old *,--count"), ["1"]);
    let entries = Folder::with(&[("list", "ice cream\nwasn't\n")]);
    assert_eq!(lines(&entries, "anagram,cream ice,-d,list,--format,phrases"), ["ICE CREAM"]);
    assert_eq!(lines(&entries, "anagram,wants,-d,list,--format,phrases"), ["WASN'T"]);
    assert!(found(",--json")[0].contains(r#""spellings":["ice cream"]"#));
}

#[test]
fn a_corpus_teaches_word_order_and_a_listing_keeps_it() {
    for text in ["gato negro", "negro gato"] {
        let corpus = format!("El {text}. ¡Un {text}!\n").repeat(5);
        let folder =
            Folder::with(&[("list", "gato\ngota\ntoga\nnegro\nel\nun\n"), ("text", &corpus)]);
        folder.run("dict build list --tiles spanish --corpus text -o first");
        assert_eq!(lines(&folder, "anagram,aeggnoort,-d,first")[0], text.to_uppercase());
        folder.feed(&["dict", "build", "-", "-o", "second"], folder.run("dict list first").out);
        let [first, second] = ["first", "second"].map(|it| std::fs::read(folder.path(it)).unwrap());
        assert_eq!(first, second);
    }
}

#[test]
fn counts_alone_rank_by_single_words() {
    for (list, first) in
        [("gato,900\ntoga,7\nel,5000\n", "GATO"), ("gato,7\ntoga,900\nel,5000\n", "TOGA")]
    {
        let folder = Folder::with(&[("list.csv", list)]);
        assert_eq!(lines(&folder, "anagram,agot,-d,list.csv,--tiles,spanish")[0], first);
    }
}

#[test]
fn a_search_that_is_too_large_is_refused_with_a_remedy_that_works() {
    let folder = folder();
    let text =
        "anagram a rolling stone gathers no moss but who would want any moss --max 4 --count";
    folder.run(text).is_refused("--common");
    // So many blocks spell every one of 2,197 words, three times over.
    let words =
        (0..3).map(|_| 'a'..='m').multi_cartesian_product().map(String::from_iter).join("\n");
    let folder = Folder::with(&[("words", &words)]);
    let blocks = format!("blocks {}-d words --count", "ABCDEFGHIJKLM ".repeat(9));
    folder.run(&format!("{blocks} --max-words 3")).is_refused("--max-words 2 or");
    assert_eq!(folder.run(&format!("{blocks} --max-words 2 --include abc")).out, "2198\n");
}

#[test]
fn a_dictionary_from_bytes_asks_for_the_language_file_and_then_uses_it() {
    let embedded = Dictionary::english();
    let few = Dictionary::from_words(embedded.tiles(), ["room", "dirty", "moor"]).unwrap();
    let english = Dictionary::english_from_bytes(few.to_bytes(false).unwrap()).unwrap();
    let list = few.borrowing_from(&english);
    let start = |of| Phrases::anagrams(of, "dormitory", &PhraseQuery::default());
    for dictionary in [&english, &list] {
        assert!(matches!(start(dictionary), Err(SearchError::Language(LanguageError::NotLoaded))));
    }
    let mut bytes = embedded.language_bytes().unwrap().to_vec();
    bytes[100_000] ^= 1;
    assert!(english.attach_language(bytes.clone()).is_err());
    bytes[100_000] ^= 1;
    english.attach_language(bytes).unwrap();
    let mut first = String::new();
    let _ = start(&list).unwrap().run(|phrase| {
        first = phrase.to_string();
        ControlFlow::Break(())
    });
    assert_eq!(first, "DIRTY ROOM");
}

#[test]
fn the_best_known_sayings_come_before_their_variants() {
    let blocks = "blocks,HI,AL,PO,PV,YE,BY,IO,RU,TN,HA,DN,AM,YE,ME,OW,--sayings,--limit,60";
    let first = lines(&folder(), blocks);
    for saying in ["HAPPY BIRTHDAY", "I LOVE YOU"] {
        let place = first.iter().position(|line| line.starts_with(saying));
        assert_eq!(place.map(|place| &first[place][..]), Some(saying), "{first:?}");
    }
}

#[test]
fn a_pattern_with_spaces_can_rule_out_a_whole_phrase() {
    let found = |options| {
        lines(&folder(), &format!("anagram,dormitory,-d,words,--not-pattern,* dirty{options}"))
    };
    assert_eq!(combinations(&found("").join("\n")), ["DIRT ROOMY", "DORMITORY", "DRY OMIT OR"]);
    assert_eq!(found(",--count"), ["3"]);
}
