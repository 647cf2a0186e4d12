//! The two searches, each alone, against the plain definition. Together they would cover for each
//! other: a walk finds the best small set before a wrong proof can do harm.

use itertools::Itertools;
use proptest::prelude::*;

use super::canvas::{Canvas, Stroke};
use super::ledger::{Ledger, MISS, Occurrences};
use super::problem::{Letters, Paint, Problem, Stock, Symbol, Workshop};
use super::proof::{Proof, demands};
use super::random::Random;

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
            Stock { kept: kept.map_or(Paint::default(), |kept| paints[kept]), free_faces }
        });
        Problem::new(Workshop { stock: stock.collect(), paints, min_blocks: 1, in_order }, targets, avoided)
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
    orders.filter(|order| !problem.shop.in_order || is_run(order)).map(lacking).min().unwrap_or(1)
}

/// The cost of the targets with the given price for each shortfall, or `None` for an offence.
fn cost(problem: &Problem, blocks: &[Paint], price: impl Fn(usize) -> i64) -> Option<i64> {
    let (shows, risks): (Vec<_>, Vec<_>) =
        blocks.iter().map(|block| (block.shows, block.risks)).unzip();
    let costs = (problem.targets.iter())
        .map(|target| target.weight as i64 * price(shortfall(problem, &target.letters, &shows)));
    (problem.avoided.iter())
        .all(|(_, word)| shortfall(problem, word, &risks) > 0)
        .then(|| costs.sum())
}

fn spelled(problem: &Problem, blocks: &[Paint]) -> Option<usize> {
    cost(problem, blocks, |short| (short == 0).into()).map(|count| count as usize)
}

fn blocks(canvas: &Canvas) -> Vec<Paint> {
    (0..canvas.block_count()).map(|block| canvas.block(block)).collect()
}

proptest! {
    #![proptest_config(crate::seeded::config(11, 150))]

    #[test]
    fn the_proof_finds_a_set_exactly_when_there_is_one(problem in problems()) {
        let paintings = problem.shop.stock.iter().map(|stock| {
            let faces = problem.shop.paints.iter().powerset().filter(|faces| faces.len() <= stock.free_faces);
            faces.map(|faces| faces.into_iter().fold(stock.kept, |block, &face| block | face)).collect_vec()
        });
        let most = paintings.multi_cartesian_product().filter_map(|set| spelled(&problem, &set)).max().unwrap();
        for goal in [most, most + 1] {
            let (mut proof, mut found) = (Proof::new(&problem, problem.max_blocks()), None);
            while found.is_none() && !proof.is_complete() {
                found = proof.advance(&problem, &demands(&problem), goal);
            }
            let found = found.map(|found| (found.spelled, spelled(&problem, &blocks(&found.canvas))));
            prop_assert_eq!(found, (goal == most).then_some((most, Some(most))));
        }
    }

    #[test]
    fn the_ledger_judges_strokes_as_a_fresh_count_would(problem in problems(), slope in 0..=MISS, seed in any::<u64>()) {
        let (mut random, occurrences) = (Random::new(seed), Occurrences::new(&problem));
        let mut canvas = Canvas::new(&problem, problem.max_blocks());
        let mut ledger = Ledger::new(&problem, &occurrences, &canvas, slope);
        let price = |short| if short == 0 { 0 } else { MISS + slope * (short as i64 - 1) };
        for _ in 0..30 {
            let (first, count) = (random.below(canvas.block_count() - 1), 1 + random.below(2));
            let strokes = (first..first + count).map(|block| {
                let faces = canvas.faces(block);
                let old = faces.get(random.below(problem.shop.stock[block].free_faces)).copied();
                Stroke { block, old, new: Some(random.below(SYMBOLS)).filter(|new| !faces.contains(new)) }
            }).collect_vec();
            let mut changed = canvas.clone();
            for &stroke in &strokes {
                changed.apply(&problem, stroke);
            }
            let allowance = random.below(9) as i64;
            let limit = cost(&problem, &blocks(&canvas), price).unwrap() + allowance;
            let is_good = cost(&problem, &blocks(&changed), price).is_some_and(|cost| cost <= limit);
            prop_assert_eq!(ledger.try_strokes(&problem, &occurrences, &mut canvas, &strokes, allowance), is_good);
            prop_assert_eq!(Some(ledger.spelled()), spelled(&problem, &blocks(&canvas)));
        }
    }
}
