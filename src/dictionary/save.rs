//! Saving a file so that nothing is lost.
//!
//! The new contents go to a hidden partial file beside the target, which is renamed once it is
//! whole and on the disk. A writer keeps its partial file locked. So one that can be locked was
//! left by a killed process, and is removed by the next process that saves in that folder.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use fs4::FileExt;

use super::error::DictionaryError;

const PREFIX: &str = ".spellable-";
const SUFFIX: &str = ".partial";
/// How much of an old file is shown to [`FileKind::recognise`].
const START_SIZE: u64 = 4096;
/// The longest chain of links that is followed, as on Linux.
const MOST_LINKS: usize = 40;

/// A kind of file that is written, with the test that tells an earlier one from a user's own work.
///
/// ```
/// use spellable::dictionary::FileKind;
///
/// const NOTE: FileKind = FileKind { name: "a note", recognise: |start| start.starts_with(b"Note:") };
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("today");
/// NOTE.save(&path, |out| out.write_all(b"Note: otter"))?;
/// NOTE.save(&path, |out| out.write_all(b"something else"))?;
/// assert!(NOTE.save(&path, |out| out.write_all(b"Note: elk")).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FileKind {
    /// What messages call it, with its article: `an index`.
    pub name: &'static str,
    /// Whether a file that starts with these bytes, 4 KiB at most, is one.
    pub recognise: fn(&[u8]) -> bool,
}

impl FileKind {
    /// Refuses a path that holds another kind of file. An empty file may always be replaced.
    /// [`save`](Self::save) checks this itself; call it before long work, to fail early.
    pub fn check(&self, path: &Path) -> Result<(), DictionaryError> {
        let (name, mut start) = (path.display().to_string(), Vec::new());
        if path.is_file() {
            let read = File::open(path).and_then(|it| it.take(START_SIZE).read_to_end(&mut start));
            read.map_err(|error| DictionaryError::Write(name.clone(), error))?;
        }
        match start.is_empty() || (self.recognise)(&start) {
            true => Ok(()),
            false => Err(DictionaryError::OtherKind(name, self.name)),
        }
    }

    /// Writes a file atomically, unless that would replace another kind. Whatever goes wrong, the
    /// old file stays as it was, and so it does for anyone who has it open. Links are followed.
    pub fn save(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), DictionaryError> {
        self.check(path)?;
        replace(path, write).map_err(|it| DictionaryError::Write(path.display().to_string(), it))
    }
}

/// Removes the partial files of any saves in progress, and ends the process with this status.
/// It is for a thread that handles Ctrl-C, since `exit` alone runs no destructors.
pub fn abandon_saves_and_exit(status: i32) -> ! {
    // Held to the end, so that no save starts or reports a failure meanwhile.
    let saves = saves();
    saves.partial.iter().for_each(|path| _ = fs::remove_file(path));
    std::process::exit(status)
}

/// What this process is writing.
struct Saves {
    started: usize,
    partial: BTreeSet<PathBuf>,
    /// A folder is searched for leftovers only once, since a batch may fill it with thousands.
    cleared: BTreeSet<PathBuf>,
}

fn saves() -> MutexGuard<'static, Saves> {
    static SAVES: Mutex<Saves> =
        Mutex::new(Saves { started: 0, partial: BTreeSet::new(), cleared: BTreeSet::new() });
    SAVES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe, such as /dev/null, is written to and never replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write(&mut File::create(path)?);
    }
    let path = link_target(path)?;
    let folder = path.parent().unwrap_or(&path);
    let new = Partial::create(folder)?;
    if let Some(old) = old {
        new.file.set_permissions(old.permissions())?;
    }
    let mut out = BufWriter::new(&new.file);
    write(&mut out)?;
    out.into_inner()?.sync_all()?;
    fs::rename(&new.path, &path)?;
    // This makes the rename last through a power cut, where a folder can be synced at all.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The absolute path that a chain of links ends at, whether or not a file is there yet.
pub(crate) fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// A locked file that is removed when dropped, unless it has been renamed.
struct Partial {
    path: PathBuf,
    file: File,
}

impl Partial {
    fn create(folder: &Path) -> io::Result<Self> {
        let mut saves = saves();
        if saves.cleared.insert(folder.into()) {
            clear_leftovers(folder);
        }
        loop {
            saves.started += 1;
            let number = saves.started;
            let path = folder.join(format!("{PREFIX}{}-{number}{SUFFIX}", std::process::id()));
            let file = match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                file => file?,
            };
            // Where files cannot be locked, none is taken for a leftover either.
            _ = FileExt::lock(&file);
            // Another process may have cleared it in the moment before it was locked.
            if path.exists() {
                saves.partial.insert(path.clone());
                return Ok(Self { path, file });
            }
        }
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        let mut saves = saves();
        _ = fs::remove_file(&self.path);
        saves.partial.remove(&self.path);
    }
}

fn clear_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_partial = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
        if entry.file_name().to_str().is_some_and(is_partial)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && FileExt::try_lock(&file).is_ok()
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANY: FileKind = FileKind { name: "anything", recognise: |_| true };

    fn names(folder: &Path) -> BTreeSet<String> {
        let entries = fs::read_dir(folder).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    #[test]
    fn a_failed_write_keeps_the_old_file_and_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        fs::write(&path, "old").unwrap();
        assert!(ANY.save(&path, |_| Err(io::Error::other("the disk is full"))).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(names(folder.path()), ["out".into()].into());
    }

    #[test]
    fn leftovers_are_cleared_and_a_live_writer_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let [dead, live] = [".spellable-0-1.partial", ".spellable-0-2.partial"];
        fs::write(folder.path().join(dead), "half").unwrap();
        let writer = File::create(folder.path().join(live)).unwrap();
        FileExt::lock(&writer).unwrap();
        ANY.save(&folder.path().join("out"), |out| out.write_all(b"new")).unwrap();
        assert_eq!(names(folder.path()), [live.into(), "out".into()].into());
    }

    #[cfg(unix)]
    #[test]
    fn a_dangling_link_is_followed_and_a_circle_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let [link, circle] = ["link", "circle"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("target", &link).unwrap();
        std::os::unix::fs::symlink("circle", &circle).unwrap();
        ANY.save(&link, |out| out.write_all(b"new")).unwrap();
        assert!(link.is_symlink() && fs::read(folder.path().join("target")).unwrap() == b"new");
        assert!(ANY.save(&circle, |_| Ok(())).is_err());
    }
}
