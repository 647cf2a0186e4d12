//! Hunspell dictionaries and word graphs give exactly their words, and joins add none.

#![cfg(all(feature = "cli", feature = "english"))]

#[path = "support/seeded.rs"]
mod seeded;
mod support;

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use proptest::prelude::*;
use spellable::dictionary::{ListOptions, every_word};
use spellable::{Dictionary, Query, Search, TileSet};
use support::Folder;

/// Every spelling, sorted, with `!` after an offensive one.
fn spellings(bytes: &[u8], name: &str, options: &ListOptions) -> Result<String, String> {
    let loaded = Dictionary::load_bytes(bytes.into(), name, options);
    let (dictionary, _) = loaded.map_err(|error| error.to_string())?;
    let words = Search::new(&dictionary, &Query::every_word()).unwrap().every_word().unwrap();
    let spellings = words.iter().map(|found| found.word()).flat_map(|word| {
        word.spellings()
            .map(move |it| format!("{it}{}", if word.is_offensive() { "!" } else { "" }))
    });
    Ok(spellings.sorted().join(" "))
}

/// Expands two files whose lines are separated by `|`.
fn expand(
    affixes: impl AsRef<[u8]>,
    stems: impl AsRef<[u8]>,
    longest: Option<usize>,
) -> Result<String, String> {
    let lines =
        |text: &[u8]| text.iter().map(|&it| if it == b'|' { b'\n' } else { it }).collect_vec();
    let (tiles, affixes) = (TileSet::named("spanish").ok(), Some(lines(affixes.as_ref())));
    let options = ListOptions { tiles, affixes, longest, ..ListOptions::default() };
    spellings(&lines(stems.as_ref()), "a.dic", &options)
}

#[test]
fn hunspell_affixes_make_the_forms_that_they_allow() {
    let plural = "SFX S Y 1|SFX S 0 s .";
    let cases = [
        (
            "SFX D Y 2|SFX D y ied [^aeo]y|SFX D 0 ed [aeo]y",
            "2|try/D|play/D",
            "play played tried try",
        ),
        (&format!("PFX U Y 1|PFX U 0 un .|{plural}"), "1|do/US", "do dos undo undos"),
        (&format!("PFX U N 1|PFX U 0 un .|{plural}"), "1|do/US", "do dos undo"),
        (&format!("SFX A Y 1|SFX A 0 er/S .|{plural}"), "1|do/A", "do doer doers"),
        // A suffix enables a prefix, and a prefix a suffix.
        ("PFX U Y 1|PFX U 0 un .|SFX A Y 1|SFX A 0 ne/U .", "1|do/A", "do done undone"),
        (&format!("PFX U Y 1|PFX U 0 un/S .|{plural}"), "1|do/U", "do undo undos"),
        (&format!("NEEDAFFIX X|SFX A Y 1|SFX A 0 er/SX .|{plural}"), "1|do/AX", "doers"),
        (
            "CIRCUMFIX X|PFX G Y 1|PFX G 0 ge/X .|SFX T Y 2|SFX T en t/GX en|SFX T en e en",
            "1|sagen/T",
            "gesagt sage sagen",
        ),
        (&format!("FORBIDDENWORD F|{plural}"), "3|man/S|mans/F|cat/FS", "man"),
        (&format!("ONLYINCOMPOUND O|SFX A Y 1|SFX A 0 e/O .|{plural}"), "2|do/A|mid/OS", "do"),
        ("FULLSTRIP|SFX A Y 1|SFX A go irse go", "1|go/A", "go irse"),
        ("SFX A Y 1|SFX A go irse go", "1|go/A", "go"),
        (
            "COMPLEXPREFIXES|PFX A Y 1|PFX A 0 do/B .|PFX B Y 1|PFX B 0 re .",
            "1|go/A",
            "dogo go redogo",
        ),
        ("FLAG long|SFX Aa Y 1|SFX Aa 0 s .|SFX aB Y 1|SFX aB 0 e .", "1|do/AaBb", "do dos"),
        ("FLAG num|SFX 10 Y 1|SFX 10 0 s .|SFX 1 Y 1|SFX 1 0 e .", "1|do/7,10", "do dos"),
        ("SET UTF-8|FLAG UTF-8|SFX é Y 1|SFX é 0 s .|SFX è Y 1|SFX è 0 e .", "1|do/é", "do dos"),
        (
            &format!("AF 2|AF A|AF S # 2|SFX A Y 1|SFX A 0 er/2 .|{plural}"),
            "1|do/1",
            "do doer doers",
        ),
        (
            &format!("\u{feff}SET UTF-8\r|IGNORE ·|OCONV 1|OCONV ĳ ij|{plural}"),
            "1\r|r·ĳ/S\r",
            "rij rijs",
        ),
        (plural, "2|\tA comment|/ Another|cat/S po:noun|dog\t[noun]|24\\/7", "cat cats dog"),
        ("PFX L Y 1|PFX L 0 l' .|SFX M Y 1|SFX M 0 's .", "1|ile/LM", "ile"),
        (&format!("NOSUGGEST !|{plural}"), "4|darn/S!|Ed/!|be/!|be|a|o", "Ed a be darn! darns! o"),
    ];
    for (affixes, stems, wanted) in cases {
        assert_eq!(expand(affixes, stems, None).as_deref(), Ok(wanted), "{affixes}");
    }
    assert_eq!(
        expand("OCONV 1|OCONV abb b|SFX S Y 1|SFX S 0 b .", "sab/S", Some(2)).as_deref(),
        Ok("sab sb")
    );
    let latin = expand(b"SET ISO8859-1|SFX \xE9 Y 1|SFX \xE9 o \xEDa o", b"1|a\xF1o/\xE9", None);
    assert_eq!(latin.as_deref(), Ok("año añía"));
}

#[test]
fn a_wrong_affix_file_is_refused_by_line() {
    for (affixes, naming) in [
        ("SFX S Y 2|SFX S 0 s .", ".aff file, line 1: the class has fewer"),
        ("|SFX S Y 1|SFX S 0 s [ab", "line 3: write an affix"),
        ("SFX S Y", "line 1: write a header"),
        ("SET ISCII-DEVANAGARI", "convert both files"),
    ] {
        let error = expand(affixes, "1|do/S", None).unwrap_err();
        assert!(error.contains(naming), "{error}");
    }
}

#[test]
fn a_dic_file_needs_its_affixes_or_a_format() {
    let folder = Folder::with(&[("a.dic", "2\ncat/S\ndog\nelk\nox\n")]);
    folder.run("dict build a.dic -o a").is_refused("a.aff");
    assert_eq!(folder.run("match -d a.dic --format plain --sort alpha").out, "DOG\nELK\nOX\n");
    std::fs::write(folder.path("a.aff"), "COMPOUNDFLAG C\nSFX S Y 1\nSFX S 0 s .").unwrap();
    assert!(folder.run("dict build a.dic -o a").err.contains("compounds"));
    assert_eq!(folder.run("check cats -d a").status, 0);
    folder.run("dict build a.dic -o b --report a.aff").is_refused("also an input");
}

#[test]
fn a_limit_on_length_does_not_change_which_words_are_names() {
    let folder = Folder::with(&[("a.dic", "5\nAda\nIBM\nox\notter\nbadger"), ("a.aff", "")]);
    folder.run("dict build a.dic --max 3 --no-names -o a");
    assert_eq!(folder.run("match -d a --names").out, "OX\n");
}

#[test]
fn a_language_that_explodes_is_refused_with_a_length_that_fits() {
    // Each stem has a million forms, of which few are short.
    let class = |flag: &str, next: &str| {
        let tails = (0..1000)
            .map(|it| format!("SFX {flag} 0 {}/{next} .\n", "a".repeat(1 + it % 3 + it.min(9))));
        format!("SFX {flag} Y 1000\n{}", tails.collect::<String>())
    };
    let (affixes, stems) = (class("A", "B") + &class("B", ""), "so/A\n".repeat(200_000));
    let error = expand(&affixes, &stems, None).unwrap_err();
    assert!(error.contains("`max "), "{error}");
    assert_eq!(expand(&affixes, "so/A", Some(4)).as_deref(), Ok("so soa soaa"));
}

/// The nodes of a trie of the words, whose tiles count from 1.
fn graph_of(words: &BTreeSet<Vec<u8>>) -> Vec<u8> {
    fn add_children(words: Vec<&[u8]>, nodes: &mut Vec<u32>) -> u32 {
        let mut children = BTreeMap::<u8, Vec<_>>::new();
        for (&tile, rest) in words.into_iter().filter_map(<[u8]>::split_first) {
            children.entry(tile).or_default().push(rest);
        }
        let (first, count) = (nodes.len(), children.len());
        nodes.resize(first + count, 0);
        for (place, (tile, rests)) in children.into_iter().enumerate() {
            let flags =
                u32::from(rests.contains(&&[][..])) << 23 | u32::from(place + 1 == count) << 22;
            nodes[first + place] = u32::from(tile) << 24 | flags | add_children(rests, nodes);
        }
        if count == 0 { 0 } else { first as u32 }
    }
    let mut nodes = vec![1 << 22; 2];
    let root = add_children(words.iter().map(Vec::as_slice).collect(), &mut nodes);
    nodes[0] |= root;
    bytes_of(&nodes)
}

fn bytes_of(nodes: &[u32]) -> Vec<u8> {
    nodes.iter().flat_map(|node| node.to_le_bytes()).collect()
}

#[test]
fn a_graph_numbers_its_tiles_as_wolges_does() {
    for (name, word, text) in [
        ("english", vec![3, 1, 20], "CAT"),
        ("german", vec![3, 2, 20], "BÄR"),
        ("spanish", vec![17, 4, 16, 21, 13, 28], "OCHÑRRLLZ"),
        ("catalan", vec![4, 13, 16, 19, 26], "ÇL·LNYQUZ"),
        ("polish", vec![2, 16, 21, 31, 32], "ĄŁÓŹŻ"),
        ("norwegian", vec![26, 27, 28, 29, 30, 31, 32], "ÜZÆÄØÖÅ"),
        ("swedish", vec![26, 27, 28, 29, 30, 31], "ÜZÅÄÆÖ"),
        ("slovene", vec![4, 18, 21, 29], "ČQŠŽ"),
    ] {
        let options = ListOptions { tiles: TileSet::named(name).ok(), ..ListOptions::default() };
        assert_eq!(spellings(&graph_of(&[word].into()), "a.kwg", &options).as_deref(), Ok(text));
    }
}

#[test]
fn a_damaged_or_foreign_graph_is_refused() {
    let (last, word, a) = (1 << 22, 1 << 23, 1 << 24);
    // Sixty levels of two tiles each hold 2^60 words.
    let levels = (1..=60).map(|level| if level == 60 { word } else { 2 * level + 2 });
    let levels = levels.flat_map(|next| [a | next, (2 * a) | last | next]);
    for (bytes, naming) in [
        (bytes_of(&[last | 2, last, a | word | last | 2]), "circle"),
        (bytes_of(&[last | 2, last, a | last | 9]), "cut short"),
        (bytes_of(&[last | 2, last, a | word]), "cut short"),
        (bytes_of(&[last | 2, last, a | last]), "no word"),
        (bytes_of(&[last | 2, last, word | last]), "out of order"),
        (bytes_of(&[last | 2, last].into_iter().chain(levels).collect_vec()), "limit"),
        (graph_of(&[vec![27]].into()), "`tiles`"),
        (graph_of(&[vec![17, 24, 26]].into()), "`tiles`"),
        (b"cat\ndog\n".into(), "does not start as one"),
    ] {
        let error = spellings(&bytes, "a.kwg", &ListOptions::default()).unwrap_err();
        assert!(error.contains(naming), "{error}");
    }
    assert!(every_word(b"cat\ndog\n".into(), "a.kwg", None).is_err());
}

#[test]
fn joins_attach_to_the_words_that_are_there() {
    let folder = Folder::with(&[
        ("words", "cat,5\nact,900\ndog,1\nyak,7"),
        ("more", "emu"),
        ("counts", "facebook 900\ndog 80\nCat 70\ncat 2\nact 3"),
        ("meanings", "cat\ta pet\ncat\ta whip\nemu\ta bird\ngnu\ta beast"),
    ]);
    let run = folder.run("dict build words --add more --counts counts --definitions meanings -o a");
    assert!(
        run.err.contains("counts for 3 of") && run.err.contains("definitions for 2 of"),
        "{run:?}"
    );
    let listing = folder.run("dict list a").out.replace('\t', " ");
    assert_eq!(
        listing.lines().skip(2).collect_vec(),
        [
            "act commonness=36 count=3",
            "cat commonness=23 count=70 definition=a pet / a whip",
            "dog commonness=10 count=80",
            "emu commonness=35 definition=a bird",
            "yak",
        ]
    );
    folder.run("dict build words --counts counts --common -o b");
    assert_eq!(folder.run("match -d b --sort alpha").out, "CAT\nDOG\n");

    std::fs::write(folder.path("ranks"), "yak\nfacebook\ncat").unwrap();
    folder.run("dict build words --counts ranks -o c").is_refused("--format ranked");
    folder.run("dict build ranks --format ranked -o ranks.index");
    folder.run("dict build words --counts ranks.index -o c");
    assert_eq!(folder.run("match -d c --sort common --limit 2").out, "YAK\nCAT\n");
}

#[test]
fn automatic_tiles_have_the_letters_of_every_list() {
    let folder = Folder::with(&[("a", "þau\ntau"), ("b", "þú"), ("c", "að")]);
    folder.run("dict build a b --add c --tiles auto -o index");
    assert_eq!(folder.run("match -d index --sort alpha").out, "AÐ\nTAU\nÞAU\nÞÚ\n");
}

proptest! {
    #![proptest_config(seeded::config(4, 64))]

    #[test]
    fn a_graph_gives_the_words_that_it_was_made_of(words in prop::collection::btree_set("[A-D]{1,5}", 1..30)) {
        let tiles = words.iter().map(|word| word.bytes().map(|it| it - b'@').collect()).collect();
        prop_assert_eq!(every_word(graph_of(&tiles), "a.kwg", None).unwrap(), Vec::from_iter(words));
    }

    /// C and H join into one tile, which makes the bound on a form's length hard to keep.
    #[test]
    fn pruning_by_length_loses_no_short_form(
        rules in prop::collection::vec("(0|[ach]{1,2}) (0|[ach]{1,3})/[ABP]{0,2} \\.", 9),
        stems in prop::collection::vec("[ach]{1,5}/[ABP]{1,3}", 1..6),
        longest in 1..7usize,
    ) {
        let classes = ["SFX A", "SFX B", "PFX P"].iter().zip(rules.chunks(3)).map(|(class, rules)| {
            format!("{class} Y 3|{}", rules.iter().map(|rule| format!("{class} {rule}")).join("|"))
        });
        let (affixes, stems) = (classes.collect_vec().join("|"), stems.join("|"));
        let short = |longest_made| {
            let all = expand(&affixes, &stems, longest_made).unwrap_or_default();
            let is_short = |word: &&str| word.replace("ch", "x").len() <= longest;
            all.split_whitespace().filter(is_short).join(" ")
        };
        prop_assert_eq!(short(Some(longest)), short(None));
    }
}
