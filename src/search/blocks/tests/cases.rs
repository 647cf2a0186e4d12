//! What particular blocks, rules and texts give.

use itertools::Itertools;

use crate::search::blocks::{BlocksError, check_texts, texts, write_block};
use crate::{Blocks, Dictionary, Lettering, Query, Rule, Search, TileSet, Turns};

fn blocks(typed: &str) -> Blocks {
    Blocks::new(&TileSet::english(), typed.split(' ')).unwrap()
}

fn with_rule(typed: &str, rule: &str) -> Blocks {
    blocks(typed).with_rules([Rule::parse(rule).unwrap()]).unwrap()
}

/// Every face of each block, as it is shown.
fn faces(blocks: &Blocks) -> String {
    blocks.blocks.iter().map(|block| block.faces.iter().map(|face| &face.text).join(",")).join(" ")
}

/// What the blocks show for `text`, or why they cannot.
fn spelled(blocks: &Blocks, text: &str) -> String {
    blocks
        .spell(text, false)
        .map_or_else(|error| error.into_shortfall().unwrap().reason, |layout| layout.shown())
}

/// Each result as `shown`, or `shown=word` if a rule made it.
fn found(blocks: &Blocks, dictionary: &Dictionary, query: &Query) -> Vec<String> {
    let results = Search::new(dictionary, query).unwrap().results(blocks).unwrap();
    let describe = |found: crate::search::Found| {
        let shown = blocks.shown_for(found.shown(), query.exact);
        if found.rule().is_some() { format!("{shown}={}", found.word()) } else { shown }
    };
    results.iter().map(describe).collect()
}

#[test]
fn faces_are_split_by_tile_and_kept_as_typed() {
    for (set, typed, expected) in [
        ("english", "EPVSdA", "E,P,V,S,d,A"),
        ("english", "AAEe", "A,E"),
        ("english", "A; B ;Qu,", "A,B,Qu"),
        ("english", "H I QU", "H,I,QU"),
        ("english", "\"A\",\"QU\"", "A,QU"),
        ("english", "e\u{301}A-7❤\u{fe0f}👍🏽", "e\u{301},A,,7,❤\u{fe0f},👍🏽"),
        ("spanish", "ChEñ", "Ch,E,ñ"),
        ("spanish", "C,H", "C,H"),
        ("catalan", "QUL·LL", "QU,L·L,L"),
        ("german", "Aß", "A,ß"),
    ] {
        assert_eq!(faces(&Blocks::new(&TileSet::named(set).unwrap(), [typed]).unwrap()), expected);
    }
}

#[test]
fn a_file_may_be_saved_in_many_ways() {
    for text in [
        "AB\nC,QU\n",
        "\u{feff}# Mine\r\n\r\n AB \r\n,,\r\n\"C,QU\"",
        "A\tB\rC\tQU",
        "AB,\nC,QU,",
        ",\"AB\";;\n\n,C,QU",
        "```\nA;B;\nC;QU;\n```",
    ] {
        assert_eq!(
            faces(&Blocks::parse(&TileSet::english(), text).unwrap()),
            "A,B C,QU",
            "{text:?}"
        );
    }
}

#[test]
fn a_real_block_is_not_taken_for_a_title_or_a_row_of_blocks() {
    for (text, expected) in [
        ("AB\n\nCD\nEF", "A,B C,D E,F"),
        ("a,b\nC\nD", "a,b C D"),
        ("QU|X\nI|A", "QU,X I,A"),
        ("A|\nB", "A,| B"),
        ("HI[QU]U\n[QU]I\nA,[TH]", "H,I,QU,U QU,I A,TH"),
        ("[A B] C [D E]", "A,B C D,E"),
        ("DICE\nOI", "D,I,C,E O,I"),
        ("HIMN(QU)U\n(JOY)", "H,I,M,N,QU,U JOY"),
        ("HIMNQuU\nqu", "H,I,M,N,Qu,U q,u"),
        ("S,ED,ING\nAB-CD\nA--", "S,ED,ING A,B,,C,D A,"),
        ("QU,TH,IN", "QU,TH,IN"),
        ("AB CD", "A,B C,D"),
        ("012345,678", "0,1,2,3,4,5 6,7,8"),
        ("abc\nde\nFG", "a,b,c d,e F,G"),
        ("#\nAbc\nDE\nFG", "A,b,c D,E F,G"),
        ("JOY,LOVE,1\nQU,QU", "JOY,LOVE,1 QU"),
    ] {
        assert_eq!(faces(&Blocks::parse(&TileSet::english(), text).unwrap()), expected);
    }
}

#[test]
fn a_set_is_read_however_it_is_typed() {
    for text in [
        "NHLW, OI, EPVS",
        "NHLW,OI,EPVS",
        "[NHLW, OI, EPVS]",
        "[NHLW][OI], [EPVS]",
        "[N H L W]\n[O,I]\n[EPVS]",
        "Read as [N H L W] [O I] [E P V S]",
        "1:[N H L W] 2:[O I] 3:[E P V S]",
        "NHLW OI  EPVS",
        "NHLW/OI/EPVS",
        "NHLW | OI | EPVS",
        "NHLW-OI-EPVS",
        "N,H,L,W / O,I / E,P,V,S",
        "N,H,L,W O,I E,P,V,S",
        "N H L W, O I, E P V S",
        "N-H-L-W O-I E-P-V-S",
        "N/H/L/W, O/I, E/P/V/S",
        "Blocks: NHLW; OI; EPVS",
        "N-H-L-W\nO-I\nE-P-V-S",
        "N - H - L - W\nO - I\nEPVS",
        "N.H.L.W.\nO.I.\nE.P.V.S.",
        "| N | H | L | W |\n| O | I |\n| E | P | V | S |",
        "NHLW\n/\nOI\n/\nEPVS",
        "Red,N,H,L,W\nBlue,O,I,,\nGreen,E,P,V,S",
        "Red\tNHLW\nBlue\tOI\nGreen\tEPVS",
        "RED: NHLW\nBLUE: O I\nGREEN: E,P,V,S",
        "Block 1:NHLW\nBlock 2:OI\nBlock 3:EPVS",
        "1. NHLW\n2. OI\n3. EPVS",
        "1) N H L W\n2) O I\n3) E P V S",
        "- NHLW\n- OI\n- EPVS",
    ] {
        let read = Blocks::parse(&TileSet::english(), text).map(|blocks| blocks.to_string());
        assert_eq!(read.unwrap(), "1:[N H L W] 2:[O I] 3:[E P V S]", "{text:?}");
    }
}

#[test]
fn a_written_block_reads_back_as_its_faces() {
    let tiles = TileSet::named("spanish").unwrap();
    let some =
        ["C", "H", "CH", "Q", "u", "ING", "-", "/", "(", ")", "[", "]", "#", "1", ".", "?", ":"];
    for faces in (1..=3).flat_map(|count| some.into_iter().permutations(count)) {
        let written = write_block(&faces, &tiles);
        let read = Blocks::parse(&tiles, &format!("#\n{written}\nAB")).unwrap();
        assert_eq!(read.faces().next().unwrap(), faces, "{written}");
    }
    assert_eq!(write_block(&["H", "QU", "-"], &tiles), "H(QU)-");
}

#[test]
fn a_pasted_list_of_texts_loses_its_numbers_and_bullets() {
    let read = |file| check_texts(file).map(|()| texts(file).map(|(_, text)| text).join("/"));
    for file in ["1. Noel\n2. Joy", "7) Noel\n8)Joy", "1.\tNoel\n2.\tJoy", "- Noel\n• Joy"] {
        assert_eq!(read(file).unwrap(), "Noel/Joy");
    }
    assert_eq!(read("1. Noel").unwrap(), "Noel");
    assert_eq!(read("\"1. Advent\"\n3.14").unwrap(), "1. Advent/3.14");
    assert!(read("Noel\n1. Advent").unwrap_err().to_string().contains("numbered"));
}

#[test]
fn a_bad_block_is_named_with_its_line() {
    for (text, expected) in [
        ("AB\nCЖ", "line 2: block \"CЖ\": 'Ж' is not a tile"),
        ("My blocks\nAB", "line 1: block \"My blocks\": is \"blocks\" one face?"),
        ("A,B?", "line 1: block \"A,B?\": ? and - are whole faces"),
        (
            "AI\nHIMNU,QU",
            "line 2: block \"HIMNU,QU\": is \"HIMNU\" one face? If so, write (HIMNU); if not, write H,I,M,N,U,",
        ),
        ("NHLW, OI\nEPVS, LEH", "line 1: block \"NHLW, OI\": is \"NHLW\" one face?"),
        ("Red,N,H\nOI", "line 1: block \"Red,N,H\": is \"Red\" one face?"),
        ("1,OI\n2,NHLWM", "line 1: block \"1,OI\": is \"1\" a label?"),
        ("RED,N,H\nTAN,O,I", "line 1: block \"RED,N,H\": is \"RED\" a label?"),
        ("NHLW\nO-I", "line 2: block \"O-I\": is - a face? If so, put it last, as in OI-;"),
        ("NHLW\nAB/CD", "line 2: block \"AB/CD\": is / a face?"),
        ("(N,H)\nOI", "line 1: block \"(N,H)\": brackets hold one face"),
        ("Red: NH, Blue: OI", "line 1: block \"NH, Blue: OI\": is \"Blue:\" one face?"),
        ("[\n\"AB\",\n\"CD\"\n]", "line 1: entry \"[\": this is JSON"),
        ("Xmas\n\nab\ncd", "line 1: entry \"Xmas\": is this a title"),
        ("XMAS\n\nAB\nCD", "line 1: entry \"XMAS\": is this a title"),
        ("DICE\nABCDEF\nGHIJKL", "line 1: entry \"DICE\": is this a title"),
        ("BLOCKS:\nAB", "line 1: entry \"BLOCKS:\": is this a title"),
        ("Top,Front\nA,B\nC,d", "line 1: entry \"Top,Front\": is this a title"),
        ("[N\nH]\nOI", "line 1: block \"[N\": its bracket is not closed"),
        ("['NH', 'OI']", "line 1: block \"['NH', 'OI']\": this is JSON"),
        ("# Nothing", "there are no blocks"),
        (&"A\n".repeat(129), "line 129: there are more than 128 blocks"),
    ] {
        let message = Blocks::parse(&TileSet::english(), text).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn turns_follow_the_lettering_and_not_the_typing() {
    let typed = || blocks("wnP Dd6 MW");
    assert_eq!(faces(&typed().turned(&Turns::half(Lettering::Capitals))), "w,n,P,M,d D,6,9 M,W");
    assert_eq!(faces(&typed().turned(&Turns::half(Lettering::Lower))), "w,n,P,m,u,d D,6,p,9 M,W");
    let quarters = blocks("N Z").turned(&Turns::half_and_quarter(Lettering::Capitals));
    let layout = quarters.spell("ZZ", false).unwrap();
    let turned = layout.placed.iter().find(|placed| placed.block == 0).unwrap();
    assert_eq!((turned.face, turned.painted, turned.degrees), ("Z", "N", 90));
    assert_eq!(
        faces(&blocks("L").turned(&Turns::parse("L,7", Lettering::Capitals).unwrap())),
        "L,7"
    );
    assert!(Turns::parse("w m\n6 9", Lettering::Capitals).is_err());
    assert!(Turns::parse("W M 45", Lettering::Capitals).is_err());
}

#[test]
fn a_painted_face_is_preferred_to_a_turned_or_wild_one() {
    let blocks = blocks("W ? MA A").turned(&Turns::half(Lettering::Capitals));
    let layout = blocks.spell("AM", false).unwrap();
    assert_eq!(layout.placed.iter().map(|placed| placed.block).collect_vec(), [3, 2]);
    assert_eq!(layout.left_over().collect_vec(), [0, 1]);
    assert_eq!(spelled(&blocks, "JAM"), "jAM");
}

#[test]
fn a_text_is_spelled_or_the_reason_is_given() {
    for (typed, text, expected) in [
        ("O H N O", " Oh, no! ", "OH NO"),
        ("N O !", "no!", "NO!"),
        (
            "N O !",
            "no!!",
            "it needs 4 blocks, and there are only 3; ! is needed 2 times, but is only on block 3",
        ),
        ("I T 'S,'S", "it’s", "IT'S"),
        ("I ❤ U", "I ❤\u{fe0f} U", "I ❤ U"),
        ("A B C", "A 4 Z", "no block has 4 or Z"),
        ("BO OB K X", "book", "B, O and O need 3 blocks, but are only on blocks 1 and 2"),
        ("A TH,TH E X", "at he", "no block has a lone T or a lone H"),
        ("Q,QU U I T", "quit", "QUIT"),
    ] {
        assert_eq!(spelled(&blocks(typed), text), expected);
    }
    assert_eq!(spelled(&blocks("C A- X- T").in_order(), "cat"), "CAT");
    assert_eq!(
        spelled(&blocks("X C O T").in_order(), "cat"),
        "in order, the nearest fit lacks A on block 3"
    );
    assert!(blocks("A").spell("?!", false).is_err());
}

#[test]
fn a_face_is_not_to_be_painted_on_a_full_block() {
    let advice = |typed, text| {
        let shortfall = blocks(typed).spell(text, false).unwrap_err().into_shortfall().unwrap();
        (shortfall.missing.iter().join(", "), shortfall.turning_is_enough)
    };
    assert_eq!(advice("012345 012678", "09"), ("9 on a new block".into(), true));
    assert_eq!(advice("012345 012678", "77"), ("7 on a new block".into(), false));
    // The A moves to the full block, which frees the other.
    assert_eq!(advice("AB ABCDEF", "AX"), ("X on block 1".into(), false));
    let tiles = TileSet::english();
    let one_more = |text| blocks("AB C D").one_more_face(&tiles.read(text).unwrap(), false);
    assert_eq!(
        (one_more("cab").unwrap().to_string(), one_more("cox")),
        ("B on block 3".into(), None)
    );
}

#[test]
fn rules_read_letters_as_the_tile_set_does() {
    let words = |set, typed: &str, rule, word| {
        let tiles = TileSet::named(set).unwrap();
        let blocks = Blocks::new(&tiles, typed.split(' ')).unwrap();
        let blocks = blocks.with_rules([Rule::parse(rule).unwrap()]).unwrap();
        found(&blocks, &Dictionary::from_words(&tiles, [word]).unwrap(), &Query::default())
    };
    assert_eq!(words("turkish", "K I L", "I=>a", "kal"), ["KIL=KAL"]);
    assert_eq!(words("turkish", "K İ L", "I=>a", "kal"), [""; 0]);
    assert_eq!(words("turkish", "K A L", "a=>I", "kıl"), ["KAL=KIL"]);
    assert_eq!(words("english", "C É T", "é=>a", "cat"), ["CÉT=CAT"]);
}

#[test]
fn all_128_blocks_can_be_used() {
    let row = blocks(&["AB"; 128].join(" "));
    for row in [row.clone(), row.in_order()] {
        let text = row.tiles().read(&"AB".repeat(64)).unwrap();
        assert!(row.show(&text, true).unwrap() && row.layout(&text, true).unwrap().is_some());
        assert!(!row.show(&[&text[..], &[0]].concat(), false).unwrap());
    }
}

#[test]
fn endless_ways_to_cut_a_text_are_refused() {
    let overlapping = blocks(&[vec!["A,AA"; 100], vec!["BC"]].concat().join(" "));
    let outcome = overlapping.spell(&format!("{}BC", "A".repeat(120)), false);
    assert!(matches!(outcome, Err(BlocksError::TooManyCuts)));
}

#[test]
fn a_bad_rule_says_what_to_write() {
    for (rule, expected) in [
        ("ph", "REGEX=>TEXT"),
        ("(=>x", "unclosed group"),
        ("(a)=>$2", "group that the regex does not have"),
        ("(a)=>$1e", "${1}e"),
        (r"(a)=>\1", "not with a backslash"),
        ("a=>b # why", "' ' is not a tile"),
        (r"\w{900}=>a", "size limit"),
    ] {
        let message = Rule::parse(rule)
            .and_then(|rule| blocks("A").with_rules([rule]))
            .unwrap_err()
            .to_string();
        assert!(message.contains(expected), "{message}");
    }
    // Italian has no Y, which leaves a built-in rule idle.
    assert!(
        Blocks::new(&TileSet::named("italian").unwrap(), ["I"])
            .unwrap()
            .with_rules(Rule::loose())
            .is_ok()
    );
}

#[test]
fn rules_ignore_case_and_may_read_symbols() {
    let dictionary = Dictionary::from_words(&TileSet::english(), ["fall"]).unwrap();
    assert_eq!(found(&with_rule("F A 1 1", "1=>l"), &dictionary, &Query::default()), ["FA11=FALL"]);
    assert_eq!(
        found(&with_rule("p h A L L", "PH=>F"), &dictionary, &Query::default()),
        ["phALL=FALL"]
    );
}

#[test]
fn many_dice_take_narrow_rules_and_refuse_broad_ones() {
    let dice = ["ABCDEI"; 16].join(" ");
    let dictionary = Dictionary::from_words(&TileSet::english(), ["by"]).unwrap();
    let search = Search::new(&dictionary, &Query::default()).unwrap();
    assert_eq!(search.count(&with_rule(&dice, "[aei]{1,3}$=>y")).unwrap().found, 3 + 9 + 27);
    let message = search.count(&with_rule(&dice, "[aei]+$=>y")).unwrap_err().to_string();
    assert!(message.starts_with("rule \"[aei]+$=>y\" matches too many texts"), "{message}");
}

#[test]
fn a_rule_that_can_be_undone_anywhere_is_quick_on_few_blocks() {
    let pairs =
        ('a'..='z').cartesian_product('a'..='z').map(|(first, second)| format!("{first}{second}"));
    let dictionary = Dictionary::from_words(&TileSet::english(), pairs).unwrap();
    let blocks = with_rule("NHLWM OI EPVSDA LEH", ".{1,2}=>");
    let search = Search::new(&dictionary, &Query::default()).unwrap();
    // Dropping the last two letters of any four, or the last of any three, leaves a pair.
    assert_eq!(search.count(&blocks).unwrap().found, blocks.arrangements(2..=4, false).count());
}

#[cfg(feature = "english")]
#[test]
fn an_arrangement_reads_as_its_commonest_word_unless_it_is_a_word() {
    let (english, exact) = (Dictionary::english(), Query { exact: true, ..Query::default() });
    let in_order = |typed, rule| found(&with_rule(typed, rule).in_order(), &english, &exact);
    assert_eq!(in_order("C A T", "a=>u"), ["CAT"]);
    assert_eq!(in_order("W O P", "o=>ar"), [""; 0], "a hidden word stays hidden");
    let rules = ["q=>k", "q=>c"].map(|rule| Rule::parse(rule).unwrap());
    assert_eq!(
        found(&blocks("Q A T S").in_order().with_rules(rules.clone()).unwrap(), &english, &exact),
        ["QATS"]
    );
    assert_eq!(
        found(&blocks("Q O P").in_order().with_rules(rules).unwrap(), &english, &exact),
        ["QOP=COP"]
    );
}
