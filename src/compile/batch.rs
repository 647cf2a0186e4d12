//! Which builds of a batch have anything to do?
//!
//! An index depends on its words alone, so it cannot record what it was made
//! from. A small hidden stamp beside it holds a hash of that, and of the index.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::overwrite::ANY;
use super::{Build, BuildError, BuildReport, Step};
use crate::dictionary::files::name_of;
use crate::dictionary::index::format::{FORMAT_VERSION, TABLES_VERSION};
use crate::dictionary::{DictionaryError, threads};

/// The report of a build, or `None` if its index was up to date.
type Updated = Result<Option<BuildReport>, BuildError>;

impl Build {
    /// Runs all the builds at once, and gives their outcomes in order. A build has no report if the
    /// last update made its index from files with the same contents and with the same options.
    ///
    /// One failure does not stop the others. None starts if one would write over a file that
    /// another reads or writes, or over the `manifest` that they came from.
    pub fn update_all(
        builds: &[Self],
        manifest: Option<&Path>,
        progress: impl Fn(Step) + Sync,
    ) -> Result<Vec<Updated>, BuildError> {
        // A build that clashes with itself fails alone.
        let is_sound =
            |build: &&Self| Self::check_together(std::slice::from_ref(build), None).is_ok();
        Self::check_together(
            &builds.iter().filter(is_sound).cloned().collect::<Vec<_>>(),
            manifest,
        )?;
        Ok(threads::map(builds.iter().collect(), |build| build.update(&progress)))
    }

    /// Builds the index, and any folder that it needs, unless it is up to date.
    fn update(&self, progress: impl Fn(Step)) -> Updated {
        // Hashed first, so that a list that changes during the build is read again next time.
        let sources = self.hash_of_sources().ok();
        let stamp = || {
            let mut outputs = DefaultHasher::new();
            self.outputs().try_for_each(|path| hash_file(path, &mut outputs)).ok()?;
            Some(format!("{:016x} {:016x}\n", sources?, outputs.finish()))
        };
        if fs::read_to_string(self.stamp_path()).is_ok_and(|old| Some(old) == stamp()) {
            return Ok(None);
        }
        for folder in self.outputs().filter_map(|path| path.parent()) {
            fs::create_dir_all(folder).map_err(|it| DictionaryError::Write(name_of(folder), it))?;
        }
        let report =
            Self { replace_any: self.stamp_path().exists(), ..self.clone() }.run(progress)?;
        if let Some(stamp) = stamp() {
            ANY.save(&self.stamp_path(), |out| out.write_all(stamp.as_bytes()))?;
        }
        Ok(Some(report))
    }

    pub(super) fn stamp_path(&self) -> PathBuf {
        let name = self.output.file_name().unwrap_or_default().display();
        self.output.with_file_name(format!(".{name}.stamp"))
    }

    fn hash_of_sources(&self) -> io::Result<u64> {
        let mut hasher = DefaultHasher::new();
        let Self { format, encoding, filter, max_dropped, no_tables, .. } = self;
        let tiles = self.tiles.as_ref().map(|tiles| tiles.file_name());
        (env!("CARGO_PKG_VERSION"), FORMAT_VERSION, TABLES_VERSION, tiles).hash(&mut hasher);
        format!("{:?}", (format, encoding, filter, max_dropped, no_tables)).hash(&mut hasher);
        for path in self.inputs() {
            path.hash(&mut hasher);
            hash_file(&path, &mut hasher)?;
        }
        Ok(hasher.finish())
    }
}

/// Fails for a pipe, which could not be read again.
fn hash_file(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let about = fs::metadata(path)?;
    if !about.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    about.len().hash(hasher);
    let (mut file, mut block) = (File::open(path)?, vec![0; 1 << 16]);
    loop {
        match file.read(&mut block)? {
            0 => return Ok(()),
            size => hasher.write(&block[..size]),
        }
    }
}
