//! Would a build write over a file that is needed?

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Build, BuildError};
use crate::dictionary::FileKind;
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

pub(super) const INDEX: FileKind = FileKind { name: "an index", recognise: is_index };
pub(super) const REPORT: FileKind = FileKind { name: "a report", recognise: is_report };
pub(super) const ANY: FileKind = FileKind { name: "a file", recognise: |_| true };

/// A damaged index keeps most of its magic number, unless it was cut short or wiped.
fn is_index(start: &[u8]) -> bool {
    let agreeing = start.iter().zip(MAGIC).filter(|(byte, magic)| **byte == *magic).count();
    2 * agreeing > MAGIC.len().min(start.len()) || start.iter().all(|&byte| byte == 0)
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

/// One name for all the paths to a file, which need not exist yet.
fn identity(path: &Path) -> PathBuf {
    // Where there is such a link, it shows a file that standard input is redirected from.
    let path = if is_standard_input(path) { Path::new("/dev/stdin") } else { path };
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let by_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(&path).ok().or_else(by_folder).unwrap_or(path)
}
