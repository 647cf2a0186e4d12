//! What every benchmark needs: its word list, and timings taken side by side.
//!
//! Contenders take turns over several rounds and each keeps its best, so a busy
//! machine disturbs a ratio far less than it would two separate runs.

use std::hint::black_box;
use std::io::Read;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use spellable::search::{Offensive, Pattern};
use spellable::{Dictionary, Query, Search, TileSet};

const ROUNDS: usize = 7;
const ROUND: Duration = Duration::from_millis(40);

/// A name, and some work that gives its number of results.
pub type Contender<'a> = (&'a str, &'a mut dyn FnMut() -> usize);

/// The text of a file, which may be packed, in the folder that `SPELLABLE_BENCH_DATA` names.
pub fn data(name: &str) -> Option<String> {
    let path = PathBuf::from(std::env::var_os("SPELLABLE_BENCH_DATA")?).join(name);
    let (file, mut text) = (std::fs::File::open(path).ok()?, String::new());
    let mut reader: Box<dyn Read> = match name.ends_with(".gz") {
        true => Box::new(flate2::read::MultiGzDecoder::new(file)),
        false => Box::new(file),
    };
    reader.read_to_string(&mut text).expect("a readable text file");
    Some(text)
}

/// ENABLE if it is at hand, or else the words of the embedded dictionary; in upper case.
pub fn words() -> Vec<String> {
    if let Some(text) = data("enable1.txt.gz") {
        return text.lines().map(str::to_uppercase).collect();
    }
    let english = Dictionary::english();
    let query = Query { offensive: Some(Offensive::Show), ..Query::default() };
    let everything = Pattern::parse("*", english.tiles()).unwrap();
    let mut words = Search::new(&english, &query).unwrap().words(&everything).unwrap();
    words.sort();
    words
}

/// A dictionary of these words, in English tiles.
pub fn dictionary(words: &[String]) -> Dictionary {
    Dictionary::from_words(&TileSet::english(), words).unwrap()
}

/// Whether the command line asks for this case. After a topic, it may give text that picks cases.
pub fn is_chosen(case: &str) -> bool {
    let mut wanted = arguments().skip(1).peekable();
    wanted.peek().is_none() || wanted.any(|text| case.contains(&text))
}

pub fn arguments() -> impl Iterator<Item = String> {
    std::env::args().skip(1).filter(|word| !word.starts_with('-'))
}

/// Times each contender, whose one call makes `queries` queries, and prints how many times as
/// long each takes as the first. Gives the seconds that each took for a query.
pub fn compare(case: &str, queries: usize, contenders: &mut [Contender]) -> Vec<f64> {
    if !is_chosen(case) {
        return Vec::new();
    }
    let mut best = vec![(f64::INFINITY, 0); contenders.len()];
    for round in 0..ROUNDS {
        for ((_, work), (seconds, results)) in contenders.iter_mut().zip(&mut best) {
            // Work that takes over a second is steady enough after two rounds.
            if round >= 2 && *seconds > 1.0 {
                continue;
            }
            let (start, mut calls) = (Instant::now(), 0);
            while start.elapsed() < ROUND {
                for _ in 0..=calls / 8 {
                    *results = black_box(work());
                    calls += 1;
                }
            }
            *seconds = seconds.min(start.elapsed().as_secs_f64() / f64::from(calls));
        }
    }
    println!("{case}");
    for ((name, _), (seconds, results)) in contenders.iter().zip(&best) {
        let (micros, ratio) = (seconds * 1e6 / queries as f64, seconds / best[0].0);
        let results = *results as f64 / queries as f64;
        println!("  {name:<32} {micros:>13.3} µs {ratio:>10.2} × {results:>12.1} results");
    }
    best.iter().map(|(seconds, _)| seconds / queries as f64).collect()
}
