//! Times the whole process, for each command, batch, filter, order and column.
//!
//! Output goes to the null device. The figure to watch is the time for each line or byte.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::{racks, support};

const PATIENCE: Duration = Duration::from_millis(150);

const CHRISTMAS: &str = "blocks NHLWM OI EPVSdA LEH";
const DICE: &str =
    "blocks AEGN ELRTY AOTW ABJO EHRTVW CIMOTU DISTY EIOST DELRVY ACHOPS H,I,M,N,QU,U EINSU";

const COMMANDS: [&str; 16] = [
    "rack AEINRST",
    "rack ???????????????",
    "rack AEINRS[EF][^AEIOU]??? --through G",
    "match c?t*",
    "match *",
    "check qi zax",
    "anagram margaretthatcher",
    "worn 1,1,1,1,3,4,4",
    "worn 1,1,1,1,3,4,4 --all",
    "worn 0,0,1,1,1,3,4,1,1,1 --words",
    "score jazz",
    "sequence A113172 --terms 1000000",
    "dict list",
    "dict info",
    "dict verify",
    "design NOEL LOVE HOPE WISH",
];

const OPTIONS: [&str; 21] = [
    "--count",
    "--sort score",
    "--sort score --limit 10",
    "--sort alpha",
    "--cheeky",
    "--sort common",
    "--sort probability",
    "--group alphagram",
    "--show hooks",
    "--show alphagram,anagrams",
    "--show rank,ways",
    "--show spellings,definition",
    "--regex ^.[aeiou].*s$",
    "--contains EE --without S",
    "--vowels 3 --distinct 6..",
    "--anagrams 3..",
    "--points 20..",
    "--rank ..100",
    "--common",
    "--not-in index",
    "--remove words",
];

pub fn time() {
    let (folder, words) = (tempfile::tempdir().unwrap(), support::words());
    let dictionary = support::dictionary(&words);
    let save = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    save("index", &dictionary.to_bytes(true).unwrap());
    save("words", words.join("\n").as_bytes());
    let time = |arguments: &str, input: Option<&str>| {
        let case = input.map_or(arguments.into(), |input| format!("{arguments} < {input}"));
        if !support::is_chosen(&case) {
            return;
        }
        let command = || {
            let mut command = Command::new(env!("CARGO_BIN_EXE_spellable"));
            let file = |name| File::open(folder.path().join(name)).unwrap().into();
            command.args(arguments.split(' ')).env("SPELLABLE_DICT", "index").current_dir(&folder);
            command.stdin(input.map_or(Stdio::null(), file));
            command
        };
        let output = command().output().unwrap();
        assert!(
            output.status.code() < Some(2),
            "{case}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        let (mut best, end) = (Duration::MAX, Instant::now() + PATIENCE);
        while best == Duration::MAX || Instant::now() < end {
            let start = Instant::now();
            command().stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
            best = best.min(start.elapsed());
        }
        let lines = output.stdout.iter().filter(|&&byte| byte == b'\n').count();
        let each = |count: usize| best.as_secs_f64() * 1e9 / count.max(1) as f64;
        let (millis, line, byte) =
            (best.as_secs_f64() * 1e3, each(lines), each(output.stdout.len()));
        println!(
            "{millis:9.2} ms {lines:8} lines {line:10.0} ns a line {byte:9.1} ns a byte  {case}"
        );
    };

    let rules = ["", " --loose", " --turn", " --in-order"];
    let blocks =
        [CHRISTMAS, DICE].into_iter().cartesian_product(rules).map(|(a, b)| [a, b].concat());
    for command in COMMANDS.map(String::from).into_iter().chain(blocks) {
        time(&command, None);
        time(&format!("{command} --json"), None);
    }
    OPTIONS.iter().for_each(|option| time(&format!("match * {option}"), None));

    for (size, counts) in [(7, [200_000, 20_000, 5000]), (15, [5000, 1000, 500])] {
        for (blanks, count) in counts.into_iter().enumerate() {
            let name = format!("{size}-tiles-{blanks}-blank");
            save(&name, racks::draw(dictionary.tiles(), size, blanks, count).join("\n").as_bytes());
            for options in ["1 --sort none", "1", "2", "1 --count"] {
                time(&format!("rack - --threads {options}"), Some(&name));
            }
        }
    }
    save("few", racks::draw(dictionary.tiles(), 7, 0, 5000).join("\n").as_bytes());
    time("rack - --threads 1 --json", Some("few"));
    for command in ["check - --threads 1", "check - --threads 1 --json", "score -"] {
        time(command, Some("words"));
    }
}
