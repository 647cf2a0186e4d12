//! Designs, against trying every set of blocks.

#[path = "support/seeded.rs"]
mod seeded;

use std::cmp::Reverse;

use itertools::Itertools;
use proptest::prelude::*;
use spellable::design::{Brief, Design, DesignError, Designer, Faces, OffensiveWord};
use spellable::{Lettering, TileSet, Turns};

/// W and M turn into each other. P turns into D, but D into nothing.
const LETTERS: [char; 5] = ['D', 'M', 'O', 'P', 'W'];

fn texts(list: &str) -> Vec<String> {
    list.split_terminator(',').map(String::from).collect()
}

fn brief(targets: &str, faces: &str) -> Brief {
    Brief { targets: texts(targets), faces: faces.parse().unwrap(), ..Brief::default() }
}

fn turns() -> Option<Turns> {
    Some(Turns::half(Lettering::Capitals))
}

fn search(tiles: &TileSet, brief: Brief, steps: u64) -> Result<Design, DesignError> {
    let mut designer = Designer::new(tiles, brief)?;
    (0..steps).for_each(|_| designer.step());
    designer.design()
}

fn design(brief: Brief) -> Design {
    search(&TileSet::english(), brief, 200).unwrap()
}

fn refusal(brief: Brief) -> String {
    Designer::new(&TileSet::english(), brief).unwrap_err().to_string()
}

fn faces(design: &Design) -> Vec<&str> {
    design.painted().iter().map(|block| &*block.text).collect()
}

/// The blocks, the targets spelled and whether that is proved best.
fn score(design: &Design) -> (usize, usize, bool) {
    let progress = design.progress();
    (progress.block_count, progress.spelled, progress.optimal)
}

/// The definition, which shares nothing with the library.
fn spells(blocks: &[impl AsRef<str>], word: &str, turn: bool, in_order: bool) -> bool {
    let shows = |block: usize, letter: char| {
        blocks[block].as_ref().chars().any(|face| {
            face == letter
                || face == '?'
                || turn && ["WM", "MW", "PD"].iter().any(|pair| pair.chars().eq([face, letter]))
        })
    };
    (0..blocks.len()).permutations(word.len()).any(|order| {
        (!in_order || order.iter().tuple_windows().all(|(left, right)| left + 1 == *right))
            && order.into_iter().zip(word.chars()).all(|(block, letter)| shows(block, letter))
    })
}

/// How many targets blocks spell, or `None` if they spell an avoided word.
fn worth(blocks: &[impl AsRef<str>], brief: &Brief) -> Option<usize> {
    let spelled = |target: &&String| spells(blocks, target, brief.turns.is_some(), brief.in_order);
    let offends = brief.avoid.iter().any(|word| spells(blocks, word, true, brief.in_order));
    (!offends).then(|| brief.targets.iter().filter(spelled).count())
}

/// The most targets that any painting of blocks of these sizes spells.
fn best_worth(sizes: &[usize], brief: &Brief) -> Option<usize> {
    let paintings = |(block, &size): (usize, &usize)| {
        let kept = brief.keep.get(block).cloned().unwrap_or_default();
        let free = size - kept.len();
        // Only an avoided word can make a bare face better than a painted one.
        let counts = if brief.avoid.is_empty() { free..=free } else { 0..=free };
        let faces = counts.flat_map(|count| LETTERS.into_iter().combinations(count));
        faces.map(|faces| kept.chars().chain(faces).collect::<String>()).collect_vec()
    };
    let sets = sizes.iter().enumerate().map(paintings).multi_cartesian_product();
    sets.map(|blocks| worth(&blocks, brief)).max().flatten()
}

prop_compose! {
    fn small_briefs()(
        targets in prop::collection::btree_set("[DMOPW]{1,3}", 1..7),
        avoid in prop::collection::vec("[DMOPW]{2,3}", 0..3),
        sizes in prop::sample::select(&["2,2", "1,3", "1,1,1", "1,2,1", "2,1,1", "2,2,1"][..]),
        keep in prop::option::weighted(0.3, "[DMOPW?]"),
        [turn, in_order, use_all] in any::<[bool; 3]>(),
        seed in any::<u64>(),
    ) -> Brief {
        Brief {
            targets: targets.into_iter().collect(),
            faces: sizes.parse().unwrap(),
            blocks: use_all.then(|| sizes.split(',').count()),
            turns: turns().filter(|_| turn),
            keep: keep.into_iter().collect(),
            avoid,
            in_order,
            seed,
            ..Brief::default()
        }
    }
}

proptest! {
    #![proptest_config(seeded::config(7, 200))]

    #[test]
    fn small_designs_are_the_best_of_all_sets(brief in small_briefs()) {
        let Faces::List(sizes) = &brief.faces else { unreachable!() };
        let most = best_worth(sizes, &brief).expect("one kept face spells no avoided word");
        let all = brief.targets.len();
        let design = match search(&TileSet::english(), brief.clone(), 20) {
            Err(DesignError::Forced(forced)) => {
                for one in forced {
                    let alone = Brief { targets: Vec::from_iter(one.target), ..brief.clone() };
                    prop_assert_eq!(best_worth(sizes, &alone), Some(0));
                }
                return Ok(());
            }
            design => design.unwrap(),
        };
        let (blocks, spelled, optimal) = score(&design);
        prop_assert_eq!((spelled, optimal), (most, true));
        prop_assert_eq!(worth(&faces(&design), &brief), Some(most));
        prop_assert_eq!((design.cards().count(), design.left_out().len()), (most, all - most));
        for (block, size) in design.painted().iter().zip(sizes) {
            prop_assert_eq!(block.kept.len() + block.paint.len() + block.free, *size);
        }
        prop_assert!(brief.keep.iter().all(|kept| faces(&design)[0].starts_with(kept)));
        match brief.blocks {
            Some(count) => prop_assert_eq!(blocks, count),
            None if blocks > 1 => {
                prop_assert!(best_worth(&sizes[..blocks - 1], &brief) < Some(most));
            }
            None => {}
        }
    }
}

fn days() -> Brief {
    let targets = (1..=31).map(|day| format!("{day:02}")).collect();
    Brief { targets, blocks: Some(2), ..Brief::default() }
}

#[test]
fn a_calendar_needs_a_turned_six() {
    assert_eq!(score(&design(days())), (2, 28, true));
    assert_eq!(score(&design(Brief { turns: turns(), ..days() })), (2, 31, true));
}

#[test]
fn counting_faces_proves_a_design_best() {
    // Nine letters do not fit on four blocks of two faces.
    let designer = Designer::new(&TileSet::english(), brief("cat,dog,hen", "2")).unwrap();
    assert_eq!(designer.progress().fewest_possible, Some(5));
    assert_eq!(score(&design(brief("cat,dog,hen", "2"))), (5, 3, true));
}

#[test]
fn exhaustive_search_proves_what_counting_cannot() {
    // Two blocks have faces enough, but each pair of the three letters must be apart.
    let triangle = brief("ab,bc,ca", "1,2,1");
    let designer = Designer::new(&TileSet::english(), triangle.clone()).unwrap();
    assert_eq!(
        (designer.progress().fewest_possible, designer.progress().optimal),
        (Some(2), false)
    );
    assert_eq!(score(&design(triangle)), (3, 3, true));
}

/// More words than a few steps can settle.
fn hard_brief(seed: u64) -> Brief {
    let words = ('a'..='z').array_combinations().step_by(3).map(|[a, b, c]| format!("{a}{b}{c}"));
    Brief {
        targets: words.collect(),
        blocks: Some(3),
        faces: Faces::Each(8),
        seed,
        ..Brief::default()
    }
}

#[test]
fn nothing_is_called_optimal_without_a_proof() {
    let first = search(&TileSet::english(), hard_brief(1), 0).unwrap().progress();
    let later = search(&TileSet::english(), hard_brief(1), 5).unwrap().progress();
    assert!(0 < first.spelled && first.spelled < later.spelled && !first.optimal && !later.optimal);
}

#[cfg(feature = "threads")]
#[test]
fn a_design_depends_on_the_seed_but_not_on_the_threads() {
    let painted = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| search(&TileSet::english(), hard_brief(seed), 5))
            .unwrap()
            .painted()
            .to_vec()
    };
    let alone = painted(1, 1);
    assert_eq!(alone, painted(5, 1));
    assert_ne!(alone, painted(5, 2));
}

#[test]
fn a_list_of_faces_is_used_from_its_start() {
    assert_eq!(score(&design(brief("ab,cd,ef", "1..9"))), (3, 3, true));
    assert_eq!(design(brief("ab,abc", "1,1")).left_out(), ["abc"]);
}

#[test]
fn needless_faces_are_free() {
    let design = design(Brief { blocks: Some(3), ..brief("no,on", "6") });
    assert_eq!(faces(&design), ["N", "O", "-"]);
    assert_eq!(design.painted().iter().map(|block| block.free).collect_vec(), [5, 5, 6]);
}

#[test]
fn a_face_is_turned_only_to_save_one() {
    assert_eq!(
        faces(&design(Brief { turns: turns(), ..brief("do,ow", "2") }))
            .concat()
            .chars()
            .sorted()
            .join(""),
        "DOW"
    );
    assert_eq!(faces(&design(Brief { turns: turns(), ..brief("do,op", "1") })), ["O", "P"]);
    let lower = Brief {
        turns: Some(Turns::half(Lettering::Lower)),
        lettering: Lettering::Lower,
        ..brief("ON,NO,OU", "1")
    };
    assert_eq!(faces(&design(lower)), ["n", "o"]);
}

#[test]
fn symbols_get_faces_and_punctuation_only_if_kept() {
    assert_eq!(faces(&design(brief("I ♥ U2!", "1"))), ["2", "I", "U", "♥"]);
    assert_eq!(
        faces(&design(Brief { keep: texts("!"), ..brief("Hi!!", "1") })),
        ["!", "!", "H", "I"]
    );
}

#[test]
fn faces_that_would_read_as_one_tile_are_set_apart() {
    let spanish = TileSet::named("spanish").unwrap();
    assert_eq!(faces(&search(&spanish, brief("c,h", "2"), 9).unwrap()), ["(C)(H)"]);
    assert_eq!(faces(&search(&spanish, brief("ocho", "1"), 9).unwrap()), ["CH", "O", "O"]);
}

#[test]
fn avoided_words_shape_a_design_or_rule_targets_out() {
    assert_eq!(score(&design(brief("ab,cd", "2"))), (2, 2, true));
    let careful = design(Brief { avoid: texts("ac,ad"), ..brief("ab,cd", "2") });
    assert_eq!((careful.progress().spelled, careful.progress().optimal), (1, true));
    let careful = design(Brief { avoid: texts("ac"), ..brief("ab,cd", "2") });
    assert_eq!(faces(&careful), ["AC", "BD"]);
}

#[test]
fn a_target_that_forces_an_avoided_word_is_named() {
    let forcing = Brief { avoid: texts("wow,mat"), ..brief("mom,at", "3") };
    assert!(refusal(forcing.clone()).contains("any blocks that spell mom also spell wow\n"));
    assert_eq!(design(Brief { blocks: Some(3), ..forcing.clone() }).left_out(), ["mom"]);
    // A and T each on an M's block leave no M for MAT.
    let tolerant = design(Brief { allow_forced: true, ..forcing });
    assert_eq!(faces(&tolerant), ["AM", "MT", "O"]);

    let (keep, avoid) = (texts("N,O"), texts("no,on"));
    let kept = Brief { keep, avoid, allow_forced: true, ..brief("at", "2") };
    assert_eq!(design(kept).forced()[0].to_string(), "the kept blocks already spell no, on");
}

#[test]
fn only_a_target_that_is_spelled_forces_a_word() {
    let tolerant = |targets, blocks| {
        design(Brief {
            blocks: Some(blocks),
            avoid: texts("its"),
            allow_forced: true,
            ..brief(targets, "1")
        })
    };
    // One is too long, and the other loses to targets that would spell the word between them.
    for (design, spelled) in
        [(tolerant("this is long,it,is", 4), 1), (tolerant("mist,it,ti,is,si,ix,xi", 4), 5)]
    {
        assert_eq!((design.progress().spelled, design.progress().optimal), (spelled, true));
        assert_eq!(design.blocks().spell("its", false).is_ok(), !design.forced().is_empty());
    }
    assert!(tolerant("this is long,it,is", 4).forced().is_empty());
    let with_mist = tolerant("mist,it,is", 4);
    assert_eq!(with_mist.forced()[0].to_string(), "any blocks that spell mist also spell its");
}

#[test]
fn each_left_out_target_has_its_cause() {
    let cause = |brief| design(brief).why_left_out(0).unwrap();
    let on = |blocks, targets, faces| Brief { blocks: Some(blocks), ..brief(targets, faces) };
    assert_eq!(cause(on(2, "abc,ab", "1")), "it needs 3 blocks, and there are only 2");
    assert_eq!(cause(on(2, "ab,ba,cd", "1")), "too few faces are free: no block has C or D");
    assert!(cause(Brief { keep: texts("X"), ..on(2, "ab,b", "1") }).starts_with("the kept faces"));
    let forcing = Brief { avoid: texts("wow"), ..on(3, "mom,at", "1") };
    assert_eq!(cause(forcing), "any blocks that spell it also spell wow");
    let between_them = Brief { avoid: texts("ac,ad"), ..brief("ab,ba,cd", "2") };
    assert!(cause(between_them).starts_with("with the faces that it lacks, the set would spell a"));
}

#[test]
fn a_set_that_leaves_targets_out_has_no_needless_block() {
    let targets = "abcde,ab,ba,fg,gf,hi,ih";
    let brief = Brief { avoid: texts("cf,ch,cg,ci,df,dg,dh,di"), ..brief(targets, "3") };
    let (blocks, spelled, _) = score(&search(&TileSet::english(), brief, 5).unwrap());
    assert_eq!((blocks, spelled), (2, 6));
}

#[test]
fn weights_decide_which_targets_are_spelled() {
    let on_two = || Brief { blocks: Some(2), ..brief("ab,cd,dc", "1") };
    assert_eq!(design(on_two()).left_out(), ["ab"]);
    let weighted = design(Brief { weights: vec![3], ..on_two() });
    assert_eq!((score(&weighted), weighted.left_out().len()), ((2, 1, true), 2));
}

#[test]
fn letters_are_painted_as_they_were_typed() {
    for (set, targets, painted) in [
        ("english", "Año,an\u{303}o", "AOÑ"),
        ("english", "Año,no", "ANOÑ"),
        ("english", "Ærø", "RÆØ"),
        ("spanish", "Adiós", "ADISÓ"),
        ("german", "Füße", "EFSSÜ"),
        ("turkish", "ıi", "Iİ"),
    ] {
        let design = search(&TileSet::named(set).unwrap(), brief(targets, "1"), 20).unwrap();
        assert_eq!(
            faces(&design).concat().replace(['(', ')'], "").chars().sorted().join(""),
            painted
        );
        assert!(design.left_out().is_empty());
    }
    let both = design(brief("niño,ñin", "1"));
    assert_eq!(both.cards().map(|(_, layout)| layout.shown()).collect_vec(), ["NIÑO", "ÑIN"]);
    assert_eq!(faces(&design(Brief { keep: texts("Ñ"), ..brief("ña", "1") })), ["Ñ", "A"]);
    // A guest can overlook the tilde.
    assert!(refusal(Brief { avoid: texts("ano"), ..brief("año", "1") }).contains("also spell ano"));
}

#[test]
fn an_avoided_word_that_no_face_can_show_is_no_error() {
    assert_eq!(
        score(&design(Brief { avoid: texts("кот,***,a7"), ..brief("at", "1") })),
        (2, 1, true)
    );
}

proptest! {
    #![proptest_config(seeded::config(8, 25))]

    #[test]
    fn a_polite_design_is_the_politest_of_the_best_sets(
        targets in prop::collection::btree_set("[DMOPW]{2,3}", 2..5),
        rude in prop::collection::btree_map("[DMOPW]{2,3}", any::<bool>(), 1..8),
    ) {
        let offensive = rude.iter().map(|(text, &is_slur)| OffensiveWord { text: text.clone(), is_slur });
        let brief = Brief {
            targets: targets.into_iter().collect(),
            blocks: Some(3),
            faces: Faces::Each(2),
            offensive: offensive.collect(),
            ..Brief::default()
        };
        let rank = |blocks: &[String]| {
            let rude = rude.iter().filter(|(word, _)| spells(blocks, word, true, false));
            (Reverse(worth(blocks, &brief)), rude.map(|(_, &is_slur)| if is_slur { 3 } else { 1 }).sum::<usize>())
        };
        let blocks = LETTERS.into_iter().powerset().filter(|it| it.len() <= 2).map(String::from_iter);
        let best = blocks.combinations_with_replacement(3).map(|set| rank(&set)).min().unwrap();
        let design = search(&TileSet::english(), brief.clone(), 5).unwrap();
        let offence = design.offence().unwrap();
        prop_assert_eq!(rank(&faces(&design).into_iter().map(String::from).collect_vec()), best);
        prop_assert_eq!(offence.spelled + 2 * offence.slurs, best.1);
    }
}

#[cfg(feature = "english")]
#[test]
fn offensive_words_are_counted_and_masked_but_cost_no_target() {
    let (english, mut polite) = (spellable::Dictionary::english(), brief("this", "6"));
    polite.avoid_offensive(&english).unwrap();
    let design = design(polite.clone());
    let offence = design.offence().unwrap();
    assert_eq!(score(&design), (4, 1, true));
    assert!(offence.words.contains(&"SHIT".into()) && offence.forced == offence.spelled);
    assert!(refusal(Brief { avoid: texts("shit,hits"), ..polite }).contains("spell s***, hits"));
}

#[test]
fn a_long_list_is_drafted_in_steps() {
    let words = ('a'..='t').array_combinations().map(|word: [char; 6]| String::from_iter(word));
    let brief = Brief {
        targets: words.flat_map(|it| [format!("{it}u"), it]).collect(),
        ..Brief::default()
    };
    let designer = Designer::new(&TileSet::english(), brief).unwrap();
    let first = designer.progress();
    assert!(0 < first.spelled && first.spelled < first.targets && !first.optimal);
}

#[test]
fn the_paged_sheet_tells_kept_faces_and_names_what_is_left_out() {
    let brief = Brief { keep: texts("A"), blocks: Some(3), ..brief("a<b,<too long>", "2") };
    let sheet = design(brief).sheet_html();
    assert!(spellable::report::is_our_picture(sheet.as_bytes()));
    assert!(sheet.contains("<figcaption>a&#60;b<") && !sheet.contains("<too"));
    assert!(sheet.contains("<b>&#60;too long&#62;</b>: it needs 9 blocks"));
    assert_eq!(sheet.matches("#e4e4e4").count(), 1);
}

#[test]
fn lists_are_read_as_people_save_them() {
    let mut brief = Brief::default();
    brief.add_targets("\u{feff}# Signs\r\n#1 dad\r\n\r\n;;\r\"Ho, ho\",,\n#\n  joy \t");
    assert_eq!(brief.targets, ["#1 dad", "Ho, ho", "joy"]);
    brief.add_avoided("evil, vile\n\"bad\";\"no way\"\n");
    assert_eq!(brief.avoid, ["evil", "vile", "bad", "no", "way"]);
    assert_eq!(design(self::brief("Joy,JOY, joy", "1")).progress().targets, 1);
}

#[test]
fn a_bad_brief_is_refused_with_the_cause() {
    let base = || brief("cat", "2");
    for (brief, cause) in [
        (brief("", "2"), "nothing to spell"),
        (brief("cat,...", "2"), "target \"...\": it has nothing that needs a block"),
        (brief("кот", "2"), "'к' is not a tile"),
        (brief(&"a".repeat(101), "2"), "it needs 101 blocks, and the limit is 100"),
        (Brief { faces: Faces::Each(0), ..base() }, "1 to 100 faces"),
        (brief("cat", "1..100,6"), "more than 100 blocks in `faces`"),
        (Brief { blocks: Some(0), ..base() }, "from 1 to 100"),
        (Brief { blocks: Some(3), ..brief("cat", "2,2") }, "`faces` lists no more"),
        (Brief { blocks: Some(1), keep: texts("A,B"), ..base() }, "includes the kept blocks"),
        (Brief { keep: texts("ABC"), ..base() }, "it has 3 faces, not 2"),
        (Brief { keep: vec!["A,QU".into()], ..base() }, "one letter a face"),
        (Brief { keep: texts("N,O"), avoid: texts("on"), ..base() }, "already spell on"),
        (Brief { targets: vec!["a".into(); 300_001], ..base() }, "more than 300000 targets"),
        (
            Brief {
                targets: ('←'..'⋿').map(String::from).collect_vec()[..110].into(), ..base()
            },
            "more than 128",
        ),
    ] {
        let message = refusal(brief);
        assert!(message.contains(cause), "{message}");
    }
    for faces in ["", "0", "101", "3..1", "1,,2", "six"] {
        assert!(matches!(faces.parse::<Faces>(), Err(DesignError::Faces)), "{faces}");
    }
}

#[test]
fn the_sheet_has_free_faces_and_cards_and_keeps_text_as_text() {
    let sheet = design(brief("a<b", "2")).sheet();
    assert_eq!(sheet.matches(">free<").count(), 3);
    assert!(
        sheet.contains(">a&#60;b</text>") && sheet.contains("<title>3 blocks spell the target<")
    );
}
