//! Would a build write over a file that is needed?

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Build, BuildError};
use crate::dictionary::files::{is_standard_input, name_of};
use crate::dictionary::index::format::MAGIC;

/// Refuses to write a file that any of the builds reads, or that another writes.
pub(super) fn check_overwrites(
    builds: &[Build],
    manifest: Option<&Path>,
) -> Result<(), BuildError> {
    let inputs = builds.iter().flat_map(Build::inputs).flatten().map(PathBuf::as_path);
    let mut taken: HashMap<_, _> =
        inputs.chain(manifest).map(|path| (identity(path), "an input")).collect();
    for path in builds.iter().flat_map(Build::outputs) {
        if is_standard_input(path) {
            return Err(BuildError::Overwrite("-".into(), "the name of standard input"));
        } else if let Some(what) = taken.insert(identity(path), "another output") {
            return Err(BuildError::Overwrite(name_of(path), what));
        }
    }
    Ok(())
}

/// Refuses to write over anything but an earlier index or report, as a slip of the hand would in
/// `-o *.txt`.
pub(super) fn check_kinds(build: &Build) -> Result<(), BuildError> {
    // A damaged index keeps most of its magic number, unless it was cut short or wiped.
    let is_index = |start: Vec<u8>| {
        let agreeing = start.iter().zip(MAGIC).filter(|(byte, magic)| **byte == *magic).count();
        2 * agreeing > MAGIC.len().min(start.len()) || start.iter().all(|&byte| byte == 0)
    };
    // A stamp shows that a batch made the file, whatever has become of it.
    if !start_of(&build.output).is_none_or(is_index) && !build.stamp_path().exists() {
        return Err(BuildError::OtherKind(name_of(&build.output), "an index"));
    }
    match &build.report {
        Some(path) if !start_of(path).is_none_or(|start| is_report(&start)) => {
            Err(BuildError::OtherKind(name_of(path), "a report"))
        }
        _ => Ok(()),
    }
}

/// Whether it is empty, or starts with `FILE:LINE: REASON: `.
fn is_report(start: &[u8]) -> bool {
    let text = String::from_utf8_lossy(start);
    text.lines().next().is_none_or(|line| {
        let place = line.split_once(": ").filter(|(_, rest)| rest.contains(": "));
        let number = place.and_then(|(place, _)| place.rsplit_once(':'));
        number.is_some_and(|(_, number)| number.parse::<usize>().is_ok())
    })
}

/// The first bytes of a file. A pipe or a device is not read.
fn start_of(path: &Path) -> Option<Vec<u8>> {
    let (file, mut start) = (path.is_file().then(|| File::open(path))?.ok()?, Vec::new());
    file.take(4096).read_to_end(&mut start).ok().map(|_| start)
}

/// One name for all the paths to a file, which need not exist yet.
fn identity(path: &Path) -> PathBuf {
    // Where there is such a link, it shows a file that standard input is redirected from.
    let path = if is_standard_input(path) { Path::new("/dev/stdin") } else { path };
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let by_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(&path).ok().or_else(by_folder).unwrap_or(path)
}
