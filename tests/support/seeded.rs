//! Makes a property test try the same cases on every run, and write no file.

use proptest::test_runner::{Config, RngSeed};

pub fn config(seed: u64, cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() }
}
