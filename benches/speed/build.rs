//! How long does a whole build take, from a shuffled list to an index on the disk?
//!
//! The baseline only sorts the lines and saves an FST of them. If `fst` from `fst-bin` is on the
//! `PATH`, its `fst set` is timed too. Debian's `wpolish` is used if it is installed.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::process::Command;

use spellable::Build;

use crate::support::{self, Contender, compare};

pub fn time() {
    let folder = tempfile::tempdir().unwrap();
    let words = support::words().join("\n").to_lowercase();
    time_builds("english", &words, 1, folder.path());
    if let Ok(words) = fs::read_to_string("/usr/share/dict/polish") {
        // A tenth of the list should take a tenth of the time.
        time_builds("polish", &words, 10, folder.path());
        time_builds("polish", &words, 1, folder.path());
    }
}

/// Times the builds of one line in `share`.
fn time_builds(tiles: &str, words: &str, share: usize, folder: &Path) {
    let mut lines: Vec<_> = words.lines().step_by(share).collect();
    let case = format!("build {tiles}, {} lines", lines.len());
    if !support::is_chosen(&case) {
        return;
    }
    lines.sort_by_cached_key(|line| BuildHasherDefault::<DefaultHasher>::new().hash_one(line));
    let (list, index, set) = (folder.join("list"), folder.join("index"), folder.join("set"));
    fs::write(&list, lines.join("\n") + "\n").unwrap();

    let (lists, output) = (vec![list.clone()], index.clone());
    let build = Build { lists, output, tiles: Some(tiles.into()), ..Build::default() };
    let mut ours = || build.run(|_| ()).unwrap().words;
    let mut baseline = || {
        let text = fs::read_to_string(&list).unwrap();
        let mut words: Vec<_> = text.lines().collect();
        words.sort_unstable();
        let words = fst::Set::from_iter(words).unwrap();
        fs::write(&set, words.as_fst().as_bytes()).unwrap();
        words.len()
    };
    let mut peer = || {
        let status = Command::new("fst").args(["set", "--force"]).args([&list, &set]).status();
        assert!(status.unwrap().success());
        fst::Set::new(fs::read(&set).unwrap()).unwrap().len()
    };
    let mut contenders: Vec<Contender> =
        vec![("spellable", &mut ours), ("sort, then an FST alone", &mut baseline)];
    if Command::new("fst").arg("--version").output().is_ok() {
        contenders.push(("fst set", &mut peer));
    }
    compare(&case, 1, &mut contenders);
    let size = |path| fs::metadata(path).unwrap().len() as f64;
    println!(
        "  the index is {:.1} MB, {:.2} × the list",
        size(&index) / 1e6,
        size(&index) / size(&list)
    );
}
