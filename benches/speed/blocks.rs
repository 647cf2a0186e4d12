//! Times block searches beside the generator with a `HashSet` and plain walks of an FST.
//!
//! Every contender runs on one thread and hands over its words unsorted, with no layout.

use std::collections::{BTreeMap, HashSet};
use std::hint::black_box;
use std::ops::ControlFlow;

use fst::Streamer;
use fst::raw::{Fst, Node};
use itertools::Itertools;
use spellable::search::blocks::Pronunciations;
use spellable::{Blocks, Query, Rule, Search, Sort};

use crate::support::{self, Contender};

/// Blocks, as the faces of each.
type Dice = Vec<Vec<String>>;

pub fn time() {
    let words = support::words();
    let dictionary = support::dictionary(&words);
    let query = Query { names: true, sort: Sort::None, ..Query::default() };
    let search = Search::new(&dictionary, &query).unwrap();
    let hash_set: HashSet<&[u8]> = words.iter().map(String::as_bytes).collect();
    let fst = Fst::from_iter_set(words.iter().sorted()).unwrap();

    let boggle = dice(include_str!("../../dictionaries/blocks/boggle.txt"));
    for (case, dice) in [
        ("4 Christmas blocks", dice("N,H,L,W,M\nO,I\nE,P,V,S,D,A\nL,E,H")),
        ("5 Boggle dice", boggle[..5].to_vec()),
        ("7 Boggle dice", boggle[..7].to_vec()),
        ("11 Boggle dice", boggle[..11].to_vec()),
        ("16 Boggle dice", boggle.clone()),
        ("25 Big Boggle dice", dice(include_str!("../../dictionaries/blocks/big-boggle.txt"))),
    ] {
        let read =
            || Blocks::new(dictionary.tiles(), dice.iter().map(|die| die.join(","))).unwrap();
        let read_loosely = || read().with_rules(Rule::loose()).unwrap();
        let (plain, loose) = (read(), read_loosely());
        let mut index = || run(&search, &plain);
        let mut from_text = || run(&search, &read());
        let mut walk = || FstWalk::new(&fst, &dice).words();
        let mut bare_walk = || every_word(&fst);
        let mut generator = || generate(&dice, &hash_set);
        let mut contenders: Vec<Contender> = vec![
            ("index", &mut index),
            ("index, reading the blocks too", &mut from_text),
            ("FST walk", &mut walk),
        ];
        // Seven dice have 1.6 billion arrangements.
        contenders.push(match dice.len() {
            ..=5 => ("generator with a HashSet", &mut generator),
            _ => ("bare walk of the whole FST", &mut bare_walk),
        });
        support::compare(case, 1, &mut contenders);

        let by_sound = read().with_sounds(&Pronunciations::english()).unwrap();
        support::compare(
            &format!("{case}, sounds"),
            1,
            &mut [("sounds", &mut || run(&search, &by_sound))],
        );

        let seconds = support::compare(
            &format!("{case}, loose"),
            1,
            &mut [
                ("no rules", &mut || run(&search, &plain)),
                ("loose", &mut || run(&search, &loose)),
                ("loose, compiling the rules too", &mut || run(&search, &read_loosely())),
            ],
        );
        if let [plain_time, loose_time, _] = seconds[..] {
            let more_results = run(&search, &loose) as f64 / run(&search, &plain) as f64;
            println!(
                "  each loose result costs {:.2} × as much",
                loose_time / plain_time / more_results
            );
        }
    }
}

fn dice(text: &str) -> Dice {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split(',').unique().map(String::from).collect()).collect()
}

fn run(search: &Search, blocks: &Blocks) -> usize {
    let tally = search.run(blocks, |found| {
        black_box((found.word().tiles(), found.shown()));
        ControlFlow::Continue(())
    });
    tally.unwrap().found
}

/// Every order of two or more blocks times every choice of faces, looked up in a hash set.
fn generate(dice: &Dice, words: &HashSet<&[u8]>) -> usize {
    let (mut found, mut shown) = (HashSet::new(), Vec::new());
    for order in (2..=dice.len()).flat_map(|size| dice.iter().permutations(size)) {
        for faces in order.into_iter().multi_cartesian_product() {
            shown.clear();
            faces.iter().for_each(|face| shown.extend(face.bytes()));
            found.extend(words.get(&shown[..]).map(|word| word.as_ptr()));
        }
    }
    found.len()
}

fn every_word(fst: &Fst<Vec<u8>>) -> usize {
    let (mut stream, mut count) = (fst.stream(), 0);
    while let Some((word, _)) = stream.next() {
        black_box(word);
        count += 1;
    }
    count
}

/// Follows each face down the FST, for as long as the faces so far can have a block each.
/// A word that can be cut into faces in two ways is counted twice.
struct FstWalk<'a> {
    fst: &'a Fst<Vec<u8>>,
    /// By first letter, the rest of each face and the blocks that have it.
    faces: Vec<Vec<(&'a [u8], u32)>>,
}

impl<'a> FstWalk<'a> {
    fn new(fst: &'a Fst<Vec<u8>>, dice: &'a Dice) -> Self {
        let mut holders = BTreeMap::new();
        for (die, face) in dice
            .iter()
            .enumerate()
            .flat_map(|(die, faces)| faces.iter().map(move |face| (die, face)))
        {
            *holders.entry(face.as_bytes()).or_insert(0) |= 1 << die;
        }
        let mut faces = vec![Vec::new(); 256];
        holders
            .into_iter()
            .for_each(|(face, holders)| faces[usize::from(face[0])].push((&face[1..], holders)));
        Self { fst, faces }
    }

    fn words(&self) -> usize {
        self.below(self.fst.root(), 0, [0; 32])
    }

    /// `showing` has, for each block, the holders of the face that it shows, or 0.
    fn below(&self, node: Node, letters: usize, showing: [u32; 32]) -> usize {
        let mut count = usize::from(node.is_final() && letters >= 2);
        for arc in node.transitions() {
            for &(rest, holders) in &self.faces[usize::from(arc.inp)] {
                let mut showing = showing;
                let step = |node: Node, &letter| {
                    Some(self.fst.node(node.transition_addr(node.find_input(letter)?)))
                };
                if place(holders, &mut showing, &mut 0)
                    && let Some(next) = rest.iter().try_fold(self.fst.node(arc.addr), step)
                {
                    count += self.below(next, letters + 1 + rest.len(), showing);
                }
            }
        }
        count
    }
}

/// The textbook augmenting path, which takes a free block if there is one.
fn place(holders: u32, showing: &mut [u32; 32], tried: &mut u32) -> bool {
    let blocks =
        std::iter::successors(Some(holders & !*tried), |set| Some(set & set.wrapping_sub(1)));
    let mut blocks = blocks.take_while(|&set| set != 0).map(|set| set.trailing_zeros() as usize);
    *tried |= holders;
    let free = blocks.clone().find(|&block| showing[block] == 0);
    let block = free.or_else(|| blocks.find(|&block| place(showing[block], showing, tried)));
    block.map(|block| showing[block] = holders).is_some()
}
