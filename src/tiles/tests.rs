//! The built-in sets hold the published tiles, and text becomes the right ones.

use itertools::Itertools;
use proptest::prelude::*;

use super::read::TextForm;
use super::*;

const GREEK: &str = "final: Σ=ς\n1: Α9 Ε8 Ι8 Ο9 Σ7\n2: Κ4 Π4 Ρ5\n3: Μ3 Ν6";
const RUSSIAN: &str = "1: А8 Е8 И5 О10\n2: К4 Л4 М3\n3: Ё1\n4: Й1";
const HEBREW: &str = "final: כ=ך מ=ם\n1: ו12 ל6\n2: מ6\n3: ש4 כ2";
const GEORGIAN: &str = "1: ა9 დ3 ე5";

fn set(name_or_text: &str) -> TileSet {
    TileSet::named(name_or_text).or_else(|_| TileSet::parse(name_or_text)).unwrap()
}

fn every_set() -> Vec<TileSet> {
    TileSet::names().chain([GREEK, RUSSIAN, HEBREW, GEORGIAN]).map(set).collect()
}

fn spaced(set: &TileSet, word: &[Tile]) -> String {
    word.iter().map(|&tile| set.upper(tile)).join(" ")
}

#[test]
fn bags_have_the_published_totals() {
    for (name, tiles, points, blanks, bingo) in [
        ("english", 100, 187, 2, 50),
        ("Words With Friends", 104, 220, 2, 35),
        ("wwf", 104, 220, 2, 35),
        ("super-scrabble", 200, 381, 4, 50),
        ("es", 100, 192, 2, 50),
        ("french", 102, 197, 2, 50),
        ("german", 102, 202, 2, 50),
        ("italian", 120, 293, 2, 50),
        ("dutch", 102, 230, 2, 50),
        ("polish", 100, 190, 2, 50),
        ("catalan", 100, 189, 2, 50),
        ("turkish", 100, 201, 2, 50),
        ("czech", 100, 205, 2, 50),
        ("danish", 100, 247, 2, 50),
        ("finnish", 101, 218, 2, 50),
        ("greek", 104, 206, 2, 50),
        ("hebrew", 104, 233, 2, 50),
        ("norwegian", 100, 202, 2, 50),
        ("portuguese", 120, 204, 3, 50),
        ("russian", 104, 224, 2, 50),
        ("slovene", 100, 180, 2, 50),
        ("swedish", 100, 194, 2, 50),
        ("ukrainian", 104, 234, 2, 50),
    ] {
        let set = TileSet::named(name).unwrap();
        let letters: u32 = set.tiles().map(|tile| set.in_bag(tile)).sum();
        let worth: u32 = set.tiles().map(|tile| set.in_bag(tile) * set.points(tile)).sum();
        let found = (letters + set.blanks(), worth, set.blanks(), set.bingo(), set.rack_size());
        assert_eq!(found, (tiles, points, blanks, bingo, 7), "{name}");
        assert_eq!(set.capitals_mark_names(), name != "german");
    }
    assert!(TileSet::named("klingon").unwrap_err().to_string().contains("catalan, czech"));
}

#[test]
fn words_become_tiles() {
    // A row for each set: `text = tiles = points`.
    for (name, cases) in [
        ("english", "quiz=Q U I Z=22, café=C A F E=9, jukebox=J U K E B O X=27, Ærø=A E R O=4"),
        ("wwf", "quiz=Q U I Z=23, learn=L E A R N=7, jukebox=J U K E B O X=31"),
        ("super-scrabble", "quiz=Q U I Z=22, pizza=P I Z Z A=25"),
        ("spanish", "OCHO=O CH O=7, AÑO=A Ñ O=10, ANO=A N O=3, carril=C A RR I L=14"),
        ("spanish", "an\u{303}o=A Ñ O=10, agüé=A G U E=5, que=Q U E=7"),
        ("french", "été=E T E=3, garçon=G A R C O N=9, cœur=C O E U R=7"),
        ("german", "Straße=S T R A S S E=7, STRAẞE=S T R A S S E=7, Bär=B Ä R=10, Café=C A F E=10"),
        ("italian", "città=C I T T A=8, quiz=Q U I Z=22, perché=P E R C H E=19"),
        ("dutch", "ijs=I J S=7, ĳs=I J S=7, ijsvrij=I J S V R I J=18, één=E E N=3"),
        ("polish", "BYĆ=B Y Ć=11, żółw=Ż Ó Ł W=14, szczur=S Z C Z U R=9"),
        ("catalan", "any=A NY=11, qüestió=QU E S T I O=13, caça=C A Ç A=14, ell=E L L=3"),
        (
            "catalan",
            "col·legi=C O L·L E G I=18, al.la=A L·L A=12, al-la=A L·L A=12, aŀla=A L·L A=12",
        ),
        ("turkish", "KIR=K I R=4, kır=K I R=4, KİR=K İ R=3, kir=K İ R=3, dağ=D A Ğ=12"),
        ("swedish", "båt=B Å T=9, idé=I D E=3, smørrebrød=S M Ö R R E B R Ö D=20"),
        ("norwegian", "øl=Ø L=6, blåbær=B L Å B Æ R=20"),
        ("danish", "æble=Æ B L E=10, allé=A L L E=6"),
        ("finnish", "yö=Y Ö=11, šakki=S A K K I=7"),
        ("portuguese", "ação=A Ç A O=6"),
        ("czech", "kůň=K Ů Ň=11, chléb=C H L É B=11"),
        ("slovene", "čaša=Č A Š A=13"),
        ("russian", "мой=М О Й=7, ёж=Ё Ж=8, за\u{301}мок=З А М О К=11"),
        ("ukrainian", "м’яч=М ' Я Ч=21, мʼяч=М ' Я Ч=21, їжак=Ї Ж А К=15"),
        ("greek", "εκτός=Ε Κ Τ Ο Σ=6, πρωτεΐνη=Π Ρ Ω Τ Ε Ι Ν Η=12"),
        ("hebrew", "שָׁלוֹם=ש ל ו מ=7"),
        ("turkish", "âîû=A İ U=4, ÂÎÛ=A İ U=4"),
        ("1: İ1\n2: I1", "iıİI=İ I İ I=6"),
        (GREEK, "κόσμος=Κ Ο Σ Μ Ο Σ=9, ΚΌΣΜΟΣ=Κ Ο Σ Μ Ο Σ=9, προΐ=Π Ρ Ο Ι=6"),
        (
            RUSSIAN,
            "мой=М О Й=7, мои=М О И=4, мои\u{306}=М О Й=7, ёлка=Ё Л К А=8, мо\u{301}л=М О Л=5",
        ),
        (HEBREW, "שלום=ש ל ו מ=7, שָׁלוֹם=ש ל ו מ=7"),
        (GEORGIAN, "დედა=Დ Ე Დ Ა=4"),
        ("1: A1 Â1", "ậấá=Â Â A=3"),
        ("fold: W=V Æ=Ä\n1: V1 Ä1", "wæ=V Ä=2"),
    ] {
        let set = set(name);
        for case in cases.split(", ") {
            let (text, tiles, points) = case.split('=').collect_tuple().unwrap();
            let word = set.read(text).unwrap();
            assert_eq!(spaced(&set, &word), tiles, "{text}");
            assert_eq!(set.score(&word).to_string(), points, "{text}");
        }
    }
}

#[test]
fn the_first_character_that_is_no_tile_is_named() {
    for (name, text, wrong) in [
        ("english", "otter's", '\''),
        ("english", "sea otter", ' '),
        ("english", "x-ray", '-'),
        ("english", "\u{301}a", '\u{301}'),
        ("spanish", "kiwi", 'k'),
        ("italian", "jeans", 'j'),
        ("polish", "écru", 'é'),
        ("polish", "quiz", 'q'),
        ("catalan", "qatar's", 'q'),
        ("catalan", "yoga", 'y'),
        ("catalan", "l·a", '·'),
        ("turkish", "wc", 'w'),
    ] {
        let mut out = vec![1];
        assert_eq!(set(name).read_into(text, &mut out), Err(wrong), "{text}");
        assert_eq!(out, [1]);
    }
}

#[test]
fn a_reading_says_whether_the_tiles_restore_the_text() {
    use Case::*;
    for (name, text, folded, case) in [
        ("english", "otter", false, Some(Lower)),
        ("english", "A", false, Some(Upper)),
        ("english", "Ada", false, Some(Capitalised)),
        ("english", "McCoy", false, None),
        ("english", "café", true, None),
        ("spanish", "Chile", false, Some(Capitalised)),
        ("spanish", "CHile", false, None),
        ("spanish", "an\u{303}o", false, Some(Lower)),
        ("german", "Straße", true, None),
        ("catalan", "al·la", false, Some(Lower)),
        ("catalan", "al.la", true, None),
        ("turkish", "İzmir", false, Some(Capitalised)),
        ("turkish", "ılık", false, Some(Lower)),
        (GREEK, "σος", false, Some(Lower)),
        (GREEK, "σοσ", false, None),
        (GREEK, "ΣΟΣ", false, Some(Upper)),
        (HEBREW, "שלום", false, Some(Lower)),
    ] {
        assert_eq!(
            set(name).read_into(text, &mut Vec::new()),
            Ok(TextForm { folded, case }),
            "{text}"
        );
    }
}

#[test]
fn scanning_passes_syntax_through() {
    let spanish = set("spanish");
    let tile = |text| Scanned::Tile(spanish.read(text).unwrap()[0]);
    let expected = [tile("ch"), Scanned::Other('?'), tile("c"), Scanned::Other(','), tile("h")];
    assert_eq!(spanish.scan("Ch?c,h"), expected);
}

#[test]
fn alphabets_are_in_their_languages_order() {
    for (name, part) in [
        ("spanish", "C CH D E F G H I J L LL M N Ñ O P Q R RR S"),
        ("catalan", "C Ç D E F G H I J L L·L M N NY O"),
        ("polish", "L Ł M N Ń O Ó P R S Ś T U W Y Z Ź Ż"),
        ("turkish", "G Ğ H I İ J"),
        (RUSSIAN, "А Е Ё И Й К"),
    ] {
        let set = set(name);
        assert!(spaced(&set, &set.tiles().collect_vec()).contains(part), "{name}");
    }
    let turkish = set("turkish");
    let vowels = turkish.tiles().filter(|tile| turkish.vowels() >> tile & 1 == 1);
    assert_eq!(spaced(&turkish, &vowels.collect_vec()), "A E I İ O Ö U Ü");
}

#[test]
fn a_set_prints_the_same_however_it_was_typed() {
    for set in every_set() {
        assert_eq!(TileSet::parse(&set.to_string()).unwrap().to_string(), set.to_string());
    }
    let clean = "name: custom\nlanguage:\nrack: 7\nbingo: 50\norder: A N Ñ\nvowels: A\n\
                 capitals: names\naccents: fold\nfold:\ncase:\nfinal:\n0: ?2\n1: A9 N5\n8: Ñ1\n";
    for typed in [
        "0: ?2\n1: A9 N5\n8: Ñ1",
        "\u{feff}# Mine\r\n\r\n8 :n\u{303}1 # rare\r\n1:\tn5, a9\r\n0: _2\r\nRack: 7\r\n",
        "1: A9\r1: N5\r8: Ñ1\r0: ?2",
    ] {
        assert_eq!(set(typed).to_string(), clean);
    }
    assert_eq!(set("1: ı\u{301}1").upper(0), "Í");
}

#[test]
fn a_wrong_line_is_named_with_its_fault() {
    let too_many = format!("1: {}", ('一'..).take(65).map(|c| format!("{c}1")).join(" "));
    for (line, fault) in [
        ("My tiles", "no colon"),
        ("colour: red", "neither points nor one of name"),
        ("2: B", "such as E12"),
        ("2: B 2", "such as E12"),
        ("2: B=2", "cannot hold '='"),
        ("2: a1", "A is listed twice"),
        ("2: ?1", "blanks score 0"),
        ("2: B999", "at most 1000 tiles"),
        ("99999999999: B1", "not a number"),
        ("rack: 0", "from 1"),
        ("order: A", "leaves out E"),
        ("order: A A E", "twice"),
        ("vowels: O", "O is in no points line"),
        ("accents: maybe", "neither `fold` nor `refuse`"),
        ("fold: A=E", "cannot fold"),
        ("fold: B=C", "cannot write"),
        ("fold: BB=AE", "only to one tile"),
        ("case: A=e E=e", "two pairs"),
        (&too_many, "at most 64"),
    ] {
        let message = TileSet::parse(&format!("1: A9 E9\n{line}")).unwrap_err().to_string();
        assert!(message.starts_with("line 2") && message.contains(fault), "{line}: {message}");
    }
    assert_eq!(TileSet::parse("0: ?2"), Err(TileError::NoTiles));
}

#[test]
fn a_set_takes_the_order_of_an_index_with_the_same_tiles() {
    let index = set("order: B A\n1: A1 B1");
    let moved = set("2: A3\n5: B7").for_alphabet_of(&index).unwrap();
    assert_eq!((moved.upper(0), moved.points(0), moved.in_bag(0)), ("B", 5, 7));
    assert_eq!((moved.vowels(), moved.all()), (0b10, 0b11));
    for other in ["1: A1", "1: A1 B1 C1"] {
        assert!(matches!(set(other).for_alphabet_of(&index), Err(TileError::OtherAlphabet { .. })));
    }
}

#[test]
fn ways_to_draw_counts_the_draws_that_spell_a_word() {
    let set = set("0: ?2\n1: A3 B2 C1");
    let bag = "AAABBC??";
    for word in ["A", "AB", "AAB", "CC", "CCC", "CCCC", "ABBBC"] {
        for blanks in 0..4 {
            let spells = |draw: &Vec<char>| {
                let count = |c| draw.iter().filter(|&&drawn| drawn == c).count();
                count('?') <= blanks && "ABC".chars().all(|c| count(c) <= word.matches(c).count())
            };
            let draws = bag.chars().combinations(word.len()).filter(spells).count();
            assert_eq!(set.ways_to_draw(&set.read(word).unwrap(), blanks as u32), draws as f64);
        }
    }
}

#[test]
fn the_table_reads_as_the_definition_does() {
    let sets = every_set();
    let config = crate::seeded::config(1, 1500);
    let odd = "lLchqQunyiIıİéÉßẞœŀ·.-'? ςΐךй\u{301}\u{303}\u{338}\u{387}\u{212a}ﬁ=😀"
        .chars()
        .collect_vec();
    let step = (0..10, any::<u8>(), prop::sample::select(odd), prop::char::range('\0', '\u{900}'));
    proptest!(config, |(set in prop::sample::select(sets), steps in prop::collection::vec(step, 0..5))| {
        let mut text = String::new();
        for (kind, tile, odd, any) in steps {
            let tile = tile % set.tile_count() as u8;
            match kind {
                0..5 => text.push_str(set.lower(tile)),
                5..7 => text.push_str(set.upper(tile)),
                7..9 => text.push(odd),
                _ => text.push(any),
            }
        }
        let (mut quick, mut plain) = (Vec::new(), Vec::new());
        let reading = set.read_into(&text, &mut quick);
        prop_assert_eq!(reading, set.alphabet.read_by_definition(&text, &mut plain));
        prop_assert!(reading.is_err() || quick == plain);
        prop_assert_eq!(set.scan(&text), set.alphabet.scan(&text).0);
    });
}
