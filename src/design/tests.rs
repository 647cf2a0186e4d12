//! The two searches, each alone, against the plain definition. Together they would cover for each
//! other: annealing finds the best small set before a wrong proof can do harm.

use itertools::Itertools;
use proptest::prelude::*;

use super::evaluator::Evaluator;
use super::materials::{Materials, Paint, StockBlock};
use super::moves::below;
use super::painting::{Edit, Painting};
use super::problem::{Avoided, Problem, Unwanted};
use super::proof::{Proof, demands};
use super::symbols::{Letters, Symbol};
use super::tracker::MISS;
use super::words::Weighted;

const SYMBOLS: usize = 4;

fn words(
    lengths: std::ops::Range<usize>,
    count: std::ops::Range<usize>,
) -> impl Strategy<Value = Vec<Letters>> {
    let word = prop::collection::vec(0..SYMBOLS as Symbol, lengths);
    prop::collection::vec(word.prop_map(Letters::from), count)
}

prop_compose! {
    /// With any table of turns, one-sided ones included.
    fn problems()(
        turns in prop::array::uniform4(prop::option::weighted(0.3, 0..SYMBOLS)),
        stock in prop::collection::vec((prop::option::weighted(0.2, 0..SYMBOLS), 1..3usize), 2..4),
        targets in words(1..4, 1..9),
        avoided in words(3..4, 0..3),
        offensive in words(1..4, 0..6),
        [can_turn, in_order] in any::<[bool; 2]>(),
    ) -> Problem {
        let paint = |(symbol, turned): (usize, Option<usize>)| {
            let risks = 1 << symbol | 1 << turned.unwrap_or(symbol);
            Paint { shows: if can_turn { risks } else { 1 << symbol }, risks }
        };
        let paints = turns.into_iter().enumerate().map(paint).collect_vec();
        let stock = (stock.into_iter().enumerate()).map(|(block, (kept, free_faces))| {
            // Two kept blocks are too few to spell an avoided word.
            let kept = kept.filter(|_| block < 2);
            StockBlock { kept: kept.map_or(Paint::default(), |kept| paints[kept]), free_faces }
        });
        let materials = Materials { stock: stock.collect(), paints, min_blocks: 1, in_order };
        let weighted = |letters: Letters| Weighted { weight: 1 + usize::from(letters[0] % 2), letters };
        let targets = targets.into_iter().filter(|it| it.len() <= materials.stock.len()).map(weighted).collect();
        let unwanted = Unwanted {
            banned: avoided.into_iter().map(|word| Avoided::new(0, word)).collect(),
            offensive: offensive.into_iter().map(weighted).collect(),
            ..Unwanted::default()
        };
        Problem::new(materials, targets, unwanted)
    }
}

/// The fewest letters that go without a block, over every way to lay a word out.
fn shortfall(problem: &Problem, word: &[Symbol], blocks: &[u128]) -> usize {
    let is_run =
        |order: &Vec<usize>| order.iter().tuple_windows().all(|(left, right)| left + 1 == *right);
    let lacking = |order: Vec<usize>| {
        order
            .into_iter()
            .zip(word)
            .filter(|&(block, symbol)| blocks[block] >> symbol & 1 == 0)
            .count()
    };
    let orders = (0..blocks.len()).permutations(word.len());
    orders
        .filter(|order| !problem.materials.in_order || is_run(order))
        .map(lacking)
        .min()
        .unwrap_or(1)
}

/// The cost of the targets with the given price for each shortfall, or `None` for a banned word.
fn cost(problem: &Problem, blocks: &[Paint], price: impl Fn(usize) -> i64) -> Option<i64> {
    let (shows, risks): (Vec<_>, Vec<_>) =
        blocks.iter().map(|block| (block.shows, block.risks)).unzip();
    let costs = (problem.targets.words.iter())
        .map(|target| target.weight as i64 * price(shortfall(problem, &target.letters, &shows)));
    (problem.banned.iter())
        .all(|word| shortfall(problem, &word.letters, &risks) > 0)
        .then(|| costs.sum())
}

fn spelled(problem: &Problem, blocks: &[Paint]) -> Option<usize> {
    cost(problem, blocks, |short| (short == 0).into()).map(|count| count as usize)
}

fn blocks(painting: &Painting) -> Vec<Paint> {
    (0..painting.block_count()).map(|block| painting.block(block)).collect()
}

proptest! {
    #![proptest_config(crate::seeded::config(11, 150))]

    #[test]
    fn the_proof_finds_a_set_exactly_when_there_is_one(problem in problems()) {
        let paintings = problem.materials.stock.iter().map(|stock| {
            let faces = problem.materials.paints.iter().powerset().filter(|faces| faces.len() <= stock.free_faces);
            faces.map(|faces| faces.into_iter().fold(stock.kept, |block, &face| block | face)).collect_vec()
        });
        let most = paintings.multi_cartesian_product().filter_map(|set| spelled(&problem, &set)).max().unwrap();
        for goal in [most, most + 1] {
            let (mut proof, mut found) = (Proof::new(&problem, problem.max_blocks()), None);
            while found.is_none() && !proof.is_complete() {
                found = proof.advance(&problem, &demands(&problem), goal);
            }
            let found = found.map(|found| (found.spelled, spelled(&problem, &blocks(&found.painting))));
            prop_assert_eq!(found, (goal == most).then_some((most, Some(most))));
        }
    }

    #[test]
    fn edits_are_judged_as_a_fresh_count_would_judge_them(
        problem in problems(),
        slope in 0..=MISS,
        is_polite in any::<bool>(),
        seed in any::<u64>(),
    ) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut state = Evaluator::new(&problem, Painting::new(&problem, problem.max_blocks()), slope, is_polite);
        while !state.load(&problem) {}
        let total = |painting: &Painting| {
            let price = |short| if short == 0 { 0 } else { MISS + slope * (short as i64 - 1) };
            let risks = blocks(painting).iter().map(|block| block.risks).collect_vec();
            let offensive = problem.offensive.words.iter().filter(|it| is_polite && shortfall(&problem, &it.letters, &risks) == 0);
            let offence: usize = offensive.map(|word| word.weight).sum();
            Some((cost(&problem, &blocks(painting), price)?, MISS * offence as i64))
        };
        for _ in 0..30 {
            let (first, count) = (below(rng, problem.max_blocks() - 1), 1 + below(rng, 2));
            let edits = (first..first + count).map(|block| {
                let faces = state.painting.faces(block);
                let old = faces.get(below(rng, problem.materials.stock[block].free_faces)).copied();
                Edit { block, old, new: Some(below(rng, SYMBOLS)).filter(|new| !faces.contains(new)) }
            }).collect_vec();
            let mut changed = state.painting.clone();
            for &edit in &edits {
                changed.apply(&problem, edit);
            }
            let allowance = below(rng, 9) as i64;
            let (missed, offence) = total(&state.painting).unwrap();
            let limit = if is_polite { (missed, offence + allowance) } else { (missed + allowance, 0) };
            let is_good = total(&changed).is_some_and(|cost| cost <= limit);
            prop_assert_eq!(state.try_edits(&problem, &edits, allowance), is_good);
            prop_assert_eq!(Some(state.targets.spelled()), spelled(&problem, &blocks(&state.painting)));
        }
    }
}
