//! Every `console` example in the README and the manual runs as it is shown.

#![cfg(all(feature = "cli", feature = "english"))]

#[test]
fn examples_run_as_shown() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}
