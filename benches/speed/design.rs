//! The published cases of block design: how long until each reaches its mark, over several seeds.
//!
//! A time runs from the brief to the checked design. `RAYON_NUM_THREADS` sets the threads.

use std::time::{Duration, Instant};

use itertools::Itertools;
use spellable::design::{Brief, DesignProgress, Designer, Faces};
use spellable::{Lettering, TileSet, Turns};

use crate::support;

const SEEDS: u64 = 11;

pub fn time() {
    let fours = support::words().into_iter().filter(|word| word.len() == 4).collect_vec();
    let from_file = |name, faces: &str| {
        let mut brief = Brief { faces: faces.parse().unwrap(), ..Brief::default() };
        brief.add_targets(&support::data(name)?);
        Some(brief)
    };
    let calendar = Brief {
        targets: (1..=31).map(|day| format!("{day:02}")).collect(),
        turns: Some(Turns::half(Lettering::Capitals)),
        ..Brief::default()
    };
    let cubes = Brief { targets: fours, blocks: Some(4), ..Brief::default() };
    let lock = Brief { faces: Faces::Each(10), in_order: true, ..cubes.clone() };
    let growing = from_file("dp326-words.txt.gz", "1..30");
    let all_on =
        |blocks| move |it: DesignProgress| it.spelled == it.targets && it.block_count <= blocks;
    let proved = |it: DesignProgress| it.optimal;

    println!("{} threads, {SEEDS} seeds", rayon::current_num_threads());
    race("Letter Cubes, proved", from_file("letter-cubes-words.txt", "6"), 0.1, proved);
    race("calendar on 2 cubes", Some(calendar), 0.1, all_on(2));
    race(
        "holiday phrases on 14 blocks of 3",
        from_file("holiday-phrases.txt", "3"),
        1.0,
        all_on(14),
    );
    race("word lock, 1,171 words", Some(lock), 2.0, |it| it.spelled >= 1171);
    race("4 cubes, over 736 words", Some(cubes.clone()), 2.0, |it| it.spelled > 736);
    race("4 cubes, 1,401 words", Some(cubes), 2.0, |it| it.spelled >= 1401);
    race("10,000 words on 14 blocks", growing.clone(), 30.0, all_on(14));
    race("10,000 words, proved", growing, 30.0, proved);
    for every in [20, 2] {
        let targets = support::words().into_iter().step_by(every).collect();
        step_lengths(Brief { targets, blocks: Some(12), ..Brief::default() });
    }
}

/// How long a front end must wait before it can show progress or stop.
fn step_lengths(brief: Brief) {
    let case = format!("steps with {} words on 12 cubes", brief.targets.len());
    if !support::is_chosen(&case) {
        return println!("{case}: skipped");
    }
    let start = Instant::now();
    let mut designer = Designer::new(&TileSet::english(), brief).unwrap();
    let first = start.elapsed();
    let step = |_| {
        let start = Instant::now();
        designer.step();
        start.elapsed()
    };
    let times = (0..200).map(step).sorted().collect_vec();
    println!(
        "{case}: first design {first:.1?}; median {:.1?}, slowest {:.1?}",
        times[100], times[199]
    );
}

/// Runs each seed until it reaches the mark, or the time allowed is up.
fn race(
    case: &str,
    brief: Option<Brief>,
    seconds: f64,
    is_reached: impl Fn(DesignProgress) -> bool,
) {
    let Some(brief) = brief.filter(|_| support::is_chosen(case)) else {
        return println!("{case}: skipped");
    };
    let allowed = Duration::from_secs_f64(seconds);
    let run = |seed| {
        let (brief, start) = (Brief { seed, ..brief.clone() }, Instant::now());
        let mut designer = Designer::new(&TileSet::english(), brief).unwrap();
        while !is_reached(designer.progress())
            && !designer.progress().optimal
            && start.elapsed() < allowed
        {
            designer.step();
        }
        let progress = designer.design().unwrap().progress();
        (start.elapsed(), progress)
    };
    let runs = (0..SEEDS).map(run).sorted_by_key(|(time, _)| *time).collect_vec();
    let in_time = runs.iter().filter(|(time, progress)| is_reached(*progress) && *time <= allowed);
    let ((median, result), (slowest, _)) = (runs[runs.len() / 2], runs[runs.len() - 1]);
    println!(
        "{case}: {} of {SEEDS} within {seconds} s; median {median:.1?} ({} steps; {result}), slowest {slowest:.1?}",
        in_time.count(),
        result.steps
    );
}
