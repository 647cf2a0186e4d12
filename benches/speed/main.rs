//! `cargo bench` times every topic. `cargo bench -- racks exact` times one topic's cases that hold
//! some text.

mod blocks;
mod build;
mod design;
mod phrases;
mod program;
mod puzzles;
mod racks;
mod support;

const TOPICS: [(&str, fn()); 7] = [
    ("racks", racks::time),
    ("blocks", blocks::time),
    ("phrases", phrases::time),
    ("puzzles", puzzles::time),
    ("program", program::time),
    ("build", build::time),
    ("design", design::time),
];

fn main() {
    let chosen = support::arguments().next();
    if chosen.as_ref().is_some_and(|chosen| TOPICS.iter().all(|(topic, _)| topic != chosen)) {
        eprintln!("The topics are {}.", TOPICS.map(|(topic, _)| topic).join(", "));
        std::process::exit(2);
    }
    match support::data("enable1.txt.gz") {
        Some(_) => println!("Word list: ENABLE"),
        None => println!("Word list: embedded (set SPELLABLE_BENCH_DATA for ENABLE)"),
    }
    for (topic, time) in TOPICS {
        if chosen.as_ref().is_none_or(|chosen| chosen == topic) {
            println!("\n# {topic}");
            time();
        }
    }
}
