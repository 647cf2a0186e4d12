//! Whole builds, from a shuffled list or a Hunspell dictionary to an index on the disk.
//!
//! The baseline only sorts the lines and saves an FST of them. If `fst` from `fst-bin` is on the
//! `PATH`, its `fst set` is timed too. Debian's `wpolish`, `hunspell-es`, `hunspell-pl` and
//! `hunspell-tools` are used if they are installed.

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
    time_expansion("spanish", "es_ES", folder.path());
    time_expansion("polish", "pl_PL", folder.path());
}

fn is_installed(program: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok()
}

/// The counts differ, since `unmunch` leaves out second affixes and we merge spellings.
fn time_expansion(tiles: &str, name: &str, folder: &Path) {
    let (case, stems) = (format!("build {name}.dic"), format!("/usr/share/hunspell/{name}.dic"));
    let stems = Path::new(&stems);
    if !support::is_chosen(&case) || !stems.exists() {
        return;
    }
    let (lists, output, set) = (vec![stems.into()], folder.join("index"), folder.join("set"));
    let build = Build { lists, output, tiles: Some(tiles.into()), ..Build::default() };
    let mut ours = || build.run(|_| ()).unwrap().words;
    let mut peer = || {
        let script = r#"unmunch "$0" "$1" 2>/dev/null | fst set --force - "$2""#;
        let files = [stems, &stems.with_extension("aff"), &set];
        assert!(Command::new("sh").args(["-c", script]).args(files).status().unwrap().success());
        fst::Set::new(fs::read(&set).unwrap()).unwrap().len()
    };
    let mut contenders: Vec<Contender> = vec![("spellable", &mut ours)];
    if is_installed("unmunch") && is_installed("fst") {
        contenders.push(("unmunch | fst set", &mut peer));
    }
    compare(&case, 1, &mut contenders);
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
    if is_installed("fst") {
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
