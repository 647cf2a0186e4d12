//! Every form of word list is read as its author meant it, or refused by name.

#![cfg(all(feature = "readers", feature = "english"))]

#[path = "support/seeded.rs"]
mod seeded;

use std::collections::BTreeSet;
use std::io::Write;

use proptest::prelude::*;
use spellable::dictionary::{ListOptions, ListReport, Reason, every_word};
use spellable::{Dictionary, Query, Search, TileSet};

/// Options as `key=value` words.
fn options(text: &str) -> ListOptions {
    let value = |key| text.split(' ').find_map(|option| option.strip_prefix(key));
    ListOptions {
        tiles: value("tiles=").filter(|&it| it != "auto").map(|it| TileSet::named(it).unwrap()),
        format: value("format=").map(|name| name.parse().unwrap()),
        encoding: value("encoding=").map(|name| name.parse().unwrap()),
        column: value("column=").map(|name| name.parse().unwrap()),
        skip: value("skip=").map(|lines| lines.parse().unwrap()),
        auto_tiles: value("tiles=") == Some("auto"),
        ..ListOptions::default()
    }
}

fn load(bytes: impl AsRef<[u8]>, given: &str) -> Result<(Dictionary, Option<ListReport>), String> {
    let name = given.split(' ').find_map(|option| option.strip_prefix("name=")).unwrap_or("list");
    Dictionary::load_bytes(bytes.as_ref().into(), name, &options(given))
        .map_err(|it| it.to_string())
}

fn listing(dictionary: &Dictionary) -> String {
    let mut text = String::new();
    let words = Search::new(dictionary, &Query::every_word()).unwrap().every_word().unwrap();
    words.iter().for_each(|found| found.word().write_listing(&mut text));
    text
}

/// The listing, with ` ` for a tab and `|` between lines.
#[track_caller]
fn read(bytes: impl AsRef<[u8]>, given: &str) -> String {
    let shown = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    let (dictionary, _) = load(bytes, given).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
    listing(&dictionary).trim_end().replace('\t', " ").replace('\n', "|")
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

#[test]
fn plain_words_are_the_same_however_they_are_saved() {
    let plain = "ox\ncafé\nelk\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2], text: &str| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    let cases: Vec<(Vec<u8>, &str)> = vec![
        (plain.into(), ""),
        ("\u{feff}ox\r\ncafé\r\nelk".into(), ""),
        ("ox\rcafé\relk\r".into(), ""),
        ("\n ox \n\n\tcafe\u{301}\t\n\u{feff}elk\u{a0}\nox\n\n".into(), ""),
        ("# mine\nox\ncafé\n  # more\nelk\nelk's\nelk’s\netc.\nsea cow\n".into(), ""),
        ("My words, 3 of them\n\nox\ncafé\nelk".into(), ""),
        (utf16(u16::to_le_bytes, &format!("\u{feff}{plain}")), ""),
        (utf16(u16::to_be_bytes, &format!("\u{feff}{plain}")), ""),
        (utf16(u16::to_le_bytes, plain), "encoding=utf-16le"),
        (b"ox\ncaf\xE9\nelk".into(), "encoding=latin-1"),
        ([gzip(b"ox\n"), gzip("café\nelk".as_bytes())].concat(), ""),
        ("ox café\nelk elk's".into(), "format=aspell"),
        ("ox, café; elk".into(), "format=tokens"),
        ("Word list\n\nox café\nelk".into(), "format=tokens"),
        ("[\"ox\",\n\"café\", \"elk\", 7]".into(), ""),
        (r#"{"title": "Mine", "words": ["ox", "café", "elk"]}"#.into(), ""),
        (r#"{"ox": true, "café": null, "elk": {}}"#.into(), ""),
        ("{\"word\":\"ox\"}\n{\"word\":\"café\"}\n{\"word\":\"elk\"}".into(), ""),
        ("\"ox\"\n\"café\"\n\"elk\"".into(), ""),
        ("ox,,\ncafé,,\n,,\nelk,,".into(), ""),
        ("Word\nox\ncafé\nelk".into(), "name=list.csv"),
        ("Animals\n\nWord\nox\ncafé\nelk".into(), "name=list.csv"),
        ("sep=,\nword\nox\ncafé\nelk".into(), "name=list.csv"),
        ("word,\nox,\ncafé,\nelk,".into(), ""),
        ("Words\n\nox\ncafé\nelk".into(), ""),
        ("Animals\nMade in May\n\nox\ncafé\nelk".into(), "skip=2"),
        ("My animals,\n,\nox,\ncafé,\nelk,".into(), ""),
        ("2\nox\nand/or\ncafé\nelk".into(), ""),
        ("<unk>\nox\ncafé\nelk".into(), ""),
        ("[animals]\nox\ncafé\nelk".into(), ""),
        ("11111\tox\n11112\tcafé\n11113\telk".into(), "column=2"),
        ("1. ox\n2. café\n3. elk".into(), "column=2"),
        ("Nr;Tier\n1;ox\n2;café\n3;elk".into(), "column=2"),
        ("word,Tier\na,ox\nb,café\nc,elk".into(), "column=tier"),
        ("word,frequency\nox,high\ncafé,low\nelk,low".into(), ""),
        ("word,count\nox,1.234\ncafé,1,234\nelk,5".into(), "column=word"),
        (r#"{"animals": ["ox", "café", "elk"], "version": 2}"#.into(), ""),
        (r#"{"a": ["ox", "café", "elk"], "b": ["yak"]}"#.into(), "column=a"),
        (r#"{"ox": ["a cow"], "café": [], "elk": []}"#.into(), "column=1"),
        (r#"[{"name": "ox"}, {"name": "café"}, {"name": "elk"}]"#.into(), "column=name"),
        (r#"{"by": "Me", "v": {"a": 1}, "Words": {"ox": "", "café": "", "elk": ""}}"#.into(), ""),
        (r#"{"ox": {"part": "n"}, "café": {"part": "n"}, "elk": null}"#.into(), ""),
        ("{\"Term\":\"ox\"}\n{\"Term\":\"café\"}\n{\"Term\":\"elk\"}".into(), ""),
        ("Vocabulary,Rank\nox,1\ncafé,2\nelk,3".into(), ""),
        ("Term,Part\nox,noun\ncafé,noun\nelk,noun".into(), ""),
        ("id,word,part\n1,ox,noun\n2,café,noun\n3,elk,noun".into(), ""),
    ];
    for (bytes, given) in cases {
        let shown = String::from_utf8_lossy(&bytes).into_owned();
        assert_eq!(read(bytes, given), "cafe spellings=café|elk|ox", "{shown:?}");
    }
}

#[test]
fn counts_are_the_same_however_they_are_saved() {
    for (text, given) in [
        ("word,count\nox,1234\nelk,5", ""),
        ("Animals, 2 words\n\n\"Word\";\"Count\"\r\n\"ox\";\"1234\"\r\n;\r\nelk ; 5\r\n", ""),
        ("sep=|\nFrequency|Word\n1 234|ox\n5|elk\nmany|yak", ""),
        (",word,count,\n0,ox,1234.0,\n1,elk,5.0,", ""),
        ("word\tcount\nox\t1,234\nelk\t5.00", ""),
        ("word;count\nox;1.234\nelk;5,0", ""),
        ("Tier;Anzahl\nox;1234\nelk;5", ""),
        ("ox\t1234\nelk\t5\nelk\t2", ""),
        ("ox,1234\nelk,5", ""),
        ("ox,１２３４\nelk,5", ""),
        ("ox;1234\nl'eau;900\nelk;5", ""),
        ("Animals\n\nox;1234\nelk;5", ""),
        ("word\nox,1234\nelk,5", "name=list.csv"),
        ("Animals\n\nox 1234\nelk 5", "format=counts"),
        ("word,count\nox,1234\nelk,5\nTotal,\"1,239.0\"\n,\n", ""),
        ("word,count\nox,1234\nelk,5\ntotal,1239", ""),
        ("Mots;Fréquence\nox;1234\nelk;5", ""),
        ("word\tcount\n\"\t900\nox\t1234\n\"\t7\nelk\t5", ""),
        (r#"{"words": {"ox": 1234, "elk": 5}}"#, ""),
        (r#"[{"Word": "ox", "COUNT": 1234}, {"Word": "elk", "Frequency": 5}]"#, ""),
        ("Top words\nox;1234\nelk;5", ""),
        ("ox 1234\nelk 5", "format=counts"),
        ("   1234 ox\n      5 elk", "format=counts"),
        (r#"{"ox": 1234, "elk": "5"}"#, ""),
        ("ox;n/a\nox;1234\nelk;5\nelk;#REF!", ""),
        (r#"[["ox", 1234], {"word": "elk", "count": 5}]"#, ""),
    ] {
        assert_eq!(
            read(text, given),
            "elk commonness=36 count=5|ox commonness=10 count=1234",
            "{text:?}"
        );
    }
    assert_eq!(read(r#"{"ox": 1.234}"#, ""), "ox count=1.234");
    assert_eq!(
        read("ox,1.234\nelk,0.5", ""),
        "elk commonness=36 count=0.5|ox commonness=10 count=1.234"
    );
}

#[test]
fn definitions_are_the_same_however_they_are_saved() {
    for (text, given) in [
        ("Club list, 2 words\n\nOX\ta cow, or bull\nELK\ta \"deer\"", ""),
        ("Animals\n\nOX\ta cow, or bull\nELK\ta \"deer\"", ""),
        ("Club list\nOX a cow, or bull\nELK a \"deer\"", "format=nwl"),
        ("NWL list\n\nELK a \"deer\"\nOX a cow, or bull", "format=definitions"),
        ("ELK a \"deer\"\n\nOX a cow, or bull", "format=definitions"),
        ("word,definition\nOX,\"a cow,\nor bull\"\nELK,\"a \"\"deer\"\"\"", ""),
        ("word,meaning\nOX,a cow, or bull\nELK,a \"deer\"", ""),
        ("Words\tMeanings\nOX\t\"a cow,\nor bull\"\nELK\ta \"deer\"", ""),
        ("Words\nOX\ta cow, or bull\nELK\ta \"deer\"", ""),
        ("Club list\n\nOX\t\"a cow,\nor bull\"\nELK\ta \"deer\"", ""),
        ("OX,a cow, or bull\nELK,a \"deer\"", ""),
        ("Name,Meaning\nOX,a cow, or bull\nELK,a \"deer\"", ""),
        ("OX\t\"a cow, or bull\"\nELK\t\"a \"\"deer\"\"\"", ""),
        (r#"{"OX": "a cow,\tor bull", "ELK": {"definition": "a \"deer\""}}"#, ""),
    ] {
        let wanted = "ELK definition=a \"deer\"|OX definition=a cow, or bull";
        assert_eq!(read(text, given), wanted, "{text:?}");
    }
    // Headings are words too.
    assert_eq!(read("TERM\ta name\nOX\ta cow", ""), "OX definition=a cow|TERM definition=a name");
    assert_eq!(read("HINT\tclue\nOX\ta cow", ""), "HINT definition=clue|OX definition=a cow");
}

#[test]
fn each_list_keeps_what_it_says() {
    for (text, given, wanted) in [
        ("Ada\notter\nNoel\nnoel\nelk", "", "Ada name|elk|noel spellings=Noel noel|otter"),
        ("Ada\nOTTER\nelk", "", "Ada|elk|OTTER"),
        (
            "Bär\nlaufen\nist\nStraße\nrot",
            "tiles=german",
            "Bär|ist|laufen|rot|strasse spellings=Straße",
        ),
        ("côté\ncôte\ncote", "tiles=french", "cote spellings=cote côte côté"),
        ("McCoy\nox\nelk", "", "elk|McCoy name|ox"),
        ("word\nox", "", "ox|word"),
        ("ox\nelk", "column=2", "elk|ox"),
        ("Wish list\nox", "format=phrases", "ox|wishlist spellings=Wish_list"),
        ("Wish list;5\n\nox;5", "", "ox count=5|wishlist count=5 spellings=Wish_list"),
        ("a,1\na,2\na,3\na,4\na,5\na,6\na,7\na,8\na,9\nox,10", "", "a|ox"),
        ("AT SEA,50\nOX,50", "format=crossword", "atsea count=50 spellings=AT_SEA|OX count=50"),
        ("answer\nox", "name=list.csv", "answer|ox"),
        ("Ada\n\nelk\nox", "", "Ada name|elk|ox"),
        ("Paris\nROME\nOSLO", "", "OSLO|Paris|ROME"),
        ("Ada\nox;5\nelk;5", "", "Ada name|elk count=5|ox count=5"),
        ("ox,9\nelk,9\nTotal,9", "", "elk count=9|ox count=9|Total count=9"),
        ("Apple\nElmo\nox\nelk\nyak", "", "Apple|elk|Elmo name|ox|yak"),
        ("Pain\nvin\neau", "tiles=french", "eau|Pain name|vin"),
        ("mal-llevat\ncel·la\nsol", "tiles=catalan", "cel·la|sol"),
        (
            "café\nnaïve\nrésumé",
            "",
            "cafe spellings=café|naive spellings=naïve|resume spellings=résumé",
        ),
        ("þú\nþau\ntau", "tiles=auto", "tau|þau|þú"),
        ("ılıq\nisti", "tiles=auto", "ılıq|isti"),
        ("yak\nelk", "format=ranked", "elk commonness=36 count=1|yak commonness=10 count=2"),
        (
            "SEA OTTER;50\nIT'S ME;50\nOX;50",
            "",
            "itsme count=50 spellings=IT'S_ME|OX count=50|seaotter count=50 spellings=SEA_OTTER",
        ),
        (
            "yes, we can\nno, thanks",
            "format=phrases",
            "nothanks spellings=no,_thanks|yeswecan spellings=yes,_we_can",
        ),
        ("Ada\n# animals\nox\nelk", "", "Ada name|elk|ox"),
        ("Ada\nElmo\n\nox\nelk\nyak", "", "Ada name|elk|Elmo name|ox|yak"),
        ("yak\nox;5\nelk;5", "", "elk count=5|ox count=5|yak"),
        ("ox,5\nelk,5\ntotal,5", "", "elk count=5|ox count=5|total count=5"),
        ("word,count\nox,n/a", "", "ox"),
        (
            "word\tdefinition\nox\t\"a cow\nyak\tshaggy\nelk\tdeer\"",
            "",
            "elk definition=deer\"|ox definition=\"a cow|yak definition=shaggy",
        ),
        ("word\tclue\nab\t\"six-pack\" muscle", "", "ab definition=\"six-pack\" muscle"),
        (
            "WORD\ta unit of speech\nOX\tname",
            "",
            "OX definition=name|WORD definition=a unit of speech",
        ),
        ("ox\ta cow\nox\ta bull\nox\ta cow", "", "ox definition=a bull / a cow"),
        (
            "sea otter\nyo-yo\nox\nit's",
            "format=phrases",
            "its spellings=it's|ox|seaotter spellings=sea_otter|yoyo spellings=yo-yo",
        ),
        (
            "SEA OTTER;50;Kelp dweller",
            "format=phrases",
            "seaotter count=50 spellings=SEA_OTTER definition=Kelp dweller",
        ),
        ("ox\tcommonness=20\nElk\tname\toffensive", "", "Elk name offensive|ox commonness=20"),
        ("ox,cow\nelk,deer", "format=csv", "elk definition=deer|ox definition=cow"),
        ("ox;n/a\nelk;5", "", "elk count=5|ox"),
        ("and/or\nox\nelk", "", "elk|ox"),
        (
            "AA;50\nAB;50\nAD;60\nAE;20\nAG;5",
            "",
            "AA commonness=18 count=50|AB commonness=18 count=50|AD commonness=10 count=60|\
             AE commonness=36 count=20|AG commonness=66 count=5",
        ),
    ] {
        assert_eq!(read(text, given), wanted, "{text:?}");
    }
}

#[test]
fn a_list_that_does_not_fit_is_refused_with_its_remedy() {
    let long_line = "a".repeat(spellable::dictionary::MAX_LINE_SIZE + 1);
    let cut_gzip = &gzip(b"ox\nelk\n")[..15];
    let cases: &[(&[u8], &str, &str)] = &[
        (b"", "", "no words"),
        (b"# nothing\n\n", "", "no words"),
        (b"ox\nb\xE5t\n", "", "line 2: this is not UTF-8 text; name the list's encoding"),
        (b"2\notter/SM\nwalk/DGS", "", "give its .dic file"),
        (b"PK\x03\x04\0\0xl/workbook.xml", "", "save the sheet as CSV"),
        (b"PK\x03\x04\0\0words.txt", "encoding=latin1", "a zip archive"),
        (b"ox,5\nelk,6", "column=3", "no column \"3\""),
        (b"word,count\nox,5", "column=name", "no column \"name\""),
        (b"<!doctype html>\nox\nelk\nyak", "", "web page"),
        (b"word,count\n\",9\nox,8\n\",5\nelk,3", "", "line 2: a quotation mark"),
        (b"word,definition\nox,\"a cow\nelk,a deer\n", "", "line 2: a quotation mark"),
        (b"word,clue\n\nox,\"a cow\nelk,a \"deer\nyak,", "", "line 3: a quotation mark"),
        (b"[\"ox\", ", "", "not valid JSON"),
        (b"1\n2\nox", "", "line 1: most of it is not words"),
        (b"# spellable word list, form 2\nox", "", "upgrade"),
        (b"# spellable word list, form 1\nox\trare", "", "line 2: \"rare\" is not an attribute"),
        (b"ox\tspellings=elk", "", "not a spelling"),
        (b"# spellable word list, form 1\n# tiles: spanish\nche", "tiles=english", "do not fit"),
        (long_line.as_bytes(), "", "line 1: the line is longer"),
        (cut_gzip, "", "damaged gzip"),
    ];
    for (bytes, given, naming) in cases {
        let error = load(bytes, given).map(|(dictionary, _)| listing(&dictionary)).unwrap_err();
        assert!(error.starts_with("list: ") && error.contains(naming), "{naming}: {error}");
    }
}

#[test]
fn the_first_option_that_a_refusal_names_reads_the_list() {
    let cases: &[(&[u8], &str, &str, &str)] = &[
        (b"ox\nb\xE5t", "tiles=swedish", "encoding latin1", "BÅT"),
        (b"o\0x\0\n\0", "", "encoding utf-16le", "OX"),
        (b"gato gata gatos\nsol soles\nmar", "", "format tokens", "SOLES"),
        (b"912 otter\n5 elk", "", "format counts", "OTTER"),
        (b"ox,elk\nyak,gnu", "", "column 1", "YAK"),
        (b"ox\telk\tyak\ngnu\temu\tcat", "", "column 1", "GNU"),
        (b"11111\tacorn\n11112\telk", "", "column 2", "ACORN"),
        (b"11111\tacorn\n11112\telk", "format=tsv", "column 2", "ACORN"),
        (b"1,912,otter\n2,5,elk", "", "column 3", "OTTER"),
        (b"id,word,count\n1,ox,1,234", "", "column 2", "OX"),
        (b"word,count\nox,1.234\nelk,5", "", "column 1", "OX"),
        (b"1.234 ox\n5 elk", "format=counts", "column 2", "OX"),
        (br#"{"animals": {"ox": 1, "elk": 2}}"#, "", "column animals", "ELK"),
        (br#"[{"id": 1, "name": "ox"}]"#, "", "column name", "OX"),
        (b"Some animals\n\nsea cow\nelk", "format=phrases", "skip 1", "SEACOW"),
        (b"yo-yo\nx-ray", "", "format phrases", "XRAY"),
        ("Haus\nschon\nschön\nTür\nund\noder\ngehen".as_bytes(), "", "tiles german", "SCHÖN"),
        ("año\ncasa\nsol\nmar\nperro".as_bytes(), "", "tiles spanish", "AÑO"),
        ("être\nœuf\nfenêtre\nmaison\nvoulez".as_bytes(), "", "tiles french", "OEUF"),
        ("być\nkoń\nżal\nkot".as_bytes(), "", "tiles polish", "ŻAL"),
        ("мыло\nдом\nkot".as_bytes(), "tiles=english", "tiles russian", "ДОМ"),
        ("þú\nþau\nog".as_bytes(), "", "tiles auto", "ÞAU"),
    ];
    for &(bytes, given, remedy, word) in cases {
        let error = load(bytes, given).map(|(dictionary, _)| listing(&dictionary)).unwrap_err();
        assert_eq!(error.split('`').nth(1), Some(remedy), "{error}");
        let (dictionary, _) =
            load(bytes, &format!("{} {given}", remedy.replace(' ', "="))).unwrap();
        let found = dictionary.word(&dictionary.tiles().read(word).unwrap()).unwrap();
        assert_eq!(found.map(|it| it.to_string()).as_deref(), Some(word));
    }
}

#[test]
fn no_word_to_avoid_is_lost_to_a_guess() {
    let index = load("damn\nhell", "").unwrap().0.to_bytes(false).unwrap();
    let cases: &[(&[u8], &str)] = &[
        (b"word,note\ndamn,a mild oath\nh3ll,a place,or not", "damn h3ll"),
        (b"My list\n\nid;Word\n1;damn\n2;h3ll", "damn h3ll"),
        (&gzip(b"Words\n\nhell, \"crap\"\n# not this"), "Words hell crap"),
        (b"damn\thell\ncrap|69", "damn hell crap 69"),
        (br#"{"rude": ["damn", "h3ll"]}"#, "damn h3ll"),
        (b"# spellable word list, form 1\ndamn\toffensive", "damn"),
        (&index, "DAMN HELL"),
        (br#"{"en": ["damn/hell"], "fr": ["zut"]}"#, "en damn hell fr zut"),
    ];
    for (bytes, wanted) in cases {
        assert_eq!(every_word(bytes.to_vec(), "avoid", None).unwrap().join(" "), *wanted);
    }
}

#[test]
fn a_report_says_what_might_be_missed() {
    let report = |text: &str| load(text, "").unwrap().1.unwrap();
    assert_eq!(report("Word\tSense\t\tEmpty\nox\ta cow\t1\t").ignored, ["Sense", "column 3"]);
    assert_eq!(report(r#"{"by": "me", "words": [{"word": "ox", "id": 1}]}"#).ignored, ["by", "id"]);
    assert!(report("ox,1,noun").to_string().contains("ignored \"column 3\""));
    assert!(report("Words\n\nOX\nELK").notice().unwrap().contains("\"Words\""));
    assert!(report("otter,many\nox,1\nelk,2").notice().unwrap().contains("bad number"));
    assert_eq!(report("My words\n\ncafé\nox\nelk").notice(), None);
}

#[test]
fn a_side_list_is_read_as_it_shows_itself_and_has_no_names() {
    let (dictionary, _) = load("ox", "").unwrap();
    let cases: &[(&[u8], &str, &str)] = &[
        (b"Yeet\nrizz\nzax", "", "rizz\nYeet\nzax\n"),
        (b"yeet", "format=json", "yeet\n"),
        (b"[\"yeet\"]", "format=tokens", "yeet\n"),
        (b"word,definition\nza,a pizza", "format=nwl", "za\tdefinition=a pizza\n"),
        (b"za a pizza", "format=nwl", "za\tdefinition=a pizza\n"),
        (b"za\nsea cow", "format=phrases", "seacow\tspellings=sea_cow\nza\n"),
        (b"za\nqi", "column=2 skip=1", "qi\nza\n"),
        (b"1\tza", "column=2", "za\n"),
        (b"za 1,5", "format=counts", "za\tcount=1.5\n"),
        (b"n\xC3\xA9", "encoding=latin1", "ne\tspellings=né\n"),
        (b"n\xE9", "encoding=latin1", "ne\tspellings=né\n"),
    ];
    for &(bytes, given, wanted) in cases {
        let (side, _) = dictionary.load_overlay_bytes(bytes.into(), "a", &options(given)).unwrap();
        assert_eq!(listing(&side), wanted);
    }
}

#[test]
fn dropped_lines_keep_their_numbers_in_a_long_list() {
    let (longest, too_long) = ("a".repeat(100), "a".repeat(101));
    let text = format!("{}\n{longest}\n{too_long}\nsea cow\n", "otter\n".repeat(100_000));
    let (dictionary, report) = load(text, "").unwrap();
    let report = report.unwrap();
    let dropped: Vec<_> = report.reasons.iter().map(|it| (it.reason, it.lines[0].line)).collect();
    assert_eq!(dropped, [(Reason::Spaces, 100_004), (Reason::TooLong, 100_003)]);
    assert_eq!((report.read, report.kept), (100_003, 100_001));
    assert_eq!(listing(&dictionary), format!("{longest}\notter\n"));
}

#[test]
fn a_damaged_index_is_never_read_as_a_list() {
    let index = load("ox\nelk", "").unwrap().0.to_bytes(true).unwrap();
    let cut = (0..100).map(|size| index[..size].to_vec());
    let flipped = (0..64).map(|bit| {
        let mut index = index.clone();
        index[bit / 8] ^= 1 << (bit % 8);
        index
    });
    for bytes in cut.chain(flipped) {
        assert!(
            load(&bytes, "").is_err() && load(&bytes, "encoding=latin1 format=tokens").is_err()
        );
    }
}

#[test]
fn a_listing_writes_out_tiles_that_are_not_built_in() {
    let tiles = TileSet::parse("name: english\n1: A2 B2\n5: AB1").unwrap();
    let dictionary = Dictionary::from_words(&tiles, ["abba", "baa"]).unwrap();
    let again = load(dictionary.listing_header() + &listing(&dictionary), "").unwrap().0;
    assert_eq!(again.to_bytes(true).unwrap(), dictionary.to_bytes(true).unwrap());
    assert_eq!(*again.tiles(), tiles);
}

#[test]
fn the_default_dictionary_lists_as_its_source() {
    let english = Dictionary::english();
    let source = include_str!("../dictionaries/english/words.txt");
    assert!(english.listing_header() + &listing(&english) == source);
}

proptest! {
    #![proptest_config(seeded::config(4, 64))]

    /// The words start alike and run long, so that sort keys tie.
    #[test]
    fn order_repeats_and_listing_leave_the_index_the_same(
        rows in prop::collection::vec("(a{14})?[aAáchlñ]{1,4},[0-9]{0,2},[xy ]{0,3}", 1..40),
    ) {
        let csv = |rows: Vec<&str>| format!("word,count,definition\n{}", rows.join("\n"));
        let rows: Vec<_> = rows.iter().map(String::as_str).collect();
        let (dictionary, _) = load(csv(rows.clone()), "tiles=spanish").unwrap();
        let bytes = dictionary.to_bytes(true).unwrap();

        let tiles = dictionary.tiles();
        let words = rows.iter().map(|row| tiles.read(row.split(',').next().unwrap()).unwrap());
        let words: Vec<_> = words.collect::<BTreeSet<_>>().iter().map(|it| tiles.text(it)).collect();
        let found = Search::new(&dictionary, &Query::every_word()).unwrap().every_word().unwrap();
        prop_assert_eq!(found.iter().map(|it| it.word().to_string()).collect::<Vec<_>>(), words);

        let twice = csv(rows.iter().rev().chain(&rows).copied().collect());
        prop_assert!(load(twice, "tiles=spanish").unwrap().0.to_bytes(true).unwrap() == bytes);
        let listed = dictionary.listing_header() + &listing(&dictionary);
        prop_assert!(load(listed, "").unwrap().0.to_bytes(true).unwrap() == bytes);
    }

    #[test]
    fn no_text_causes_a_panic(
        text in "(word|count|é|\u{feff}|[aB1.,;|\t\n\n\"# /{\\[]){0,30}",
        format in prop::sample::select(&["", "format=csv", "format=phrases", "format=counts", "column=2", "column=word skip=1", "tiles=auto"][..]),
    ) {
        if let Ok((_, Some(report))) = load(text, format) {
            prop_assert!(report.kept > 0 && report.read == report.kept + report.dropped);
        }
    }
}
