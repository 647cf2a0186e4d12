//! Skipping the builds of a manifest that have nothing to do.
//!
//! An index depends on its words alone, so it cannot record what it was made from. A hidden stamp
//! beside it holds the program's version, the options, and the size and CRC-32 of each file.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use spellable::Build;
use spellable::compile::{BuildReport, Step};
use spellable::dictionary::FileKind;

const TITLE: &str = "spellable stamp";
const STAMP: FileKind = FileKind { name: "a stamp", recognise: is_stamp };

/// The first release wrote two numbers in hexadecimal.
fn is_stamp(start: &[u8]) -> bool {
    start.starts_with(TITLE.as_bytes())
        || start.iter().all(|it| b"0123456789abcdef \n".contains(it))
}

/// Builds the index, and any folder that it needs. There is no report if it was up to date.
pub fn update(build: &Build, keys: &str, progress: impl Fn(Step)) -> Result<Option<BuildReport>> {
    // Summed first, so that a list that changes during the build is read again next time.
    let inputs = checksums(build.inputs()).filter(|_| build.supplied.is_empty());
    let stamp = || {
        let (inputs, outputs) = (inputs.as_ref()?, checksums(build.outputs())?);
        Some(format!("{TITLE} {}\n{keys}\n{inputs}{outputs}", env!("CARGO_PKG_VERSION")))
    };
    let path = path_beside(&build.output);
    if fs::read_to_string(&path).is_ok_and(|old| Some(old) == stamp()) {
        return Ok(None);
    }
    for folder in build.outputs().filter_map(Path::parent) {
        fs::create_dir_all(folder).with_context(|| format!("cannot write {}", folder.display()))?;
    }
    let report = build.run(progress)?;
    if let Some(stamp) = stamp() {
        STAMP.save(&path, |out| out.write_all(stamp.as_bytes()))?;
    }
    Ok(Some(report))
}

/// Whether a manifest made this index, whatever has since become of it.
pub fn is_stamped(index: &Path) -> bool {
    path_beside(index).exists()
}

fn path_beside(index: &Path) -> PathBuf {
    index.with_file_name(format!(".{}.stamp", index.file_name().unwrap_or_default().display()))
}

/// A line for each file. `None` if one cannot be read, or is a pipe, which could not be read again.
fn checksums(paths: impl IntoIterator<Item: AsRef<Path>>) -> Option<String> {
    let line = |path: &Path| {
        let size = fs::metadata(path).ok().filter(fs::Metadata::is_file)?.len();
        let (mut file, mut sum) = (File::open(path).ok()?, crc32fast::Hasher::new());
        let mut buffer = vec![0; 1 << 16];
        loop {
            match file.read(&mut buffer).ok()? {
                0 => return Some(format!("{size} {:08x}\n", sum.finalize())),
                read => sum.update(&buffer[..read]),
            }
        }
    };
    paths.into_iter().map(|path| line(path.as_ref())).collect()
}
