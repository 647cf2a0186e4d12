//! The checks that keep a build from writing over a file that is needed.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::error::BuildError;
use crate::dictionary::FileKind;
use crate::dictionary::files::name_of;
use crate::dictionary::index::format::MAGIC;
use crate::dictionary::save::link_target;

/// Refuses to write a file that is also read, or to write one twice.
pub(super) fn check_overwrites<'a>(
    inputs: impl Iterator<Item = PathBuf>,
    mut outputs: impl Iterator<Item = &'a Path>,
) -> Result<(), BuildError> {
    let mut taken: HashMap<_, _> = inputs.map(|path| (identity(&path), "an input")).collect();
    outputs.try_for_each(|path| match taken.insert(identity(path), "another output") {
        Some(what) => Err(BuildError::Overwrite(name_of(path), what)),
        None => Ok(()),
    })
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
    let path = link_target(path).unwrap_or_else(|_| path.into());
    let by_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(&path).ok().or_else(by_folder).unwrap_or(path)
}
