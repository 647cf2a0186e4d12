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

/// Refuses to put an index in place of a list, as `-o *.txt` would, or a report in place of an index.
pub(super) fn check_kinds(build: &Build) -> Result<(), BuildError> {
    // Even a damaged index has zeros in its header. So have gzip, UTF-16 and zipped spreadsheets.
    let is_list = |start: Vec<u8>| {
        let marks: [&[u8]; 4] = [b"\x1f\x8b", b"\xff\xfe", b"\xfe\xff", b"PK\x03\x04"];
        !start.contains(&0) && !MAGIC.starts_with(&start)
            || marks.iter().any(|mark| start.starts_with(mark))
    };
    // A stamp shows that a batch made the file, whatever has become of it.
    if start_of(&build.output).is_some_and(is_list) && !build.stamp_path().exists() {
        return Err(BuildError::OtherKind(name_of(&build.output), "not an index"));
    }
    match &build.report {
        Some(path) if start_of(path).is_some_and(|start| start.starts_with(&MAGIC)) => {
            Err(BuildError::OtherKind(name_of(path), "an index"))
        }
        _ => Ok(()),
    }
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
