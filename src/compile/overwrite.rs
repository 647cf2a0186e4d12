//! Would a build write over a file that is needed?

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Build, BuildError};
use crate::dictionary::files::{is_standard_input, name_of};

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

/// One name for all the paths to a file, which need not exist yet.
fn identity(path: &Path) -> PathBuf {
    // Where there is such a link, it shows a file that standard input is redirected from.
    let path = if is_standard_input(path) { Path::new("/dev/stdin") } else { path };
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let by_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(&path).ok().or_else(by_folder).unwrap_or(path)
}
