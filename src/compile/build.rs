//! How do lists, additions, removals and filters become one index on the disk?

use std::fmt;
use std::path::{Path, PathBuf};

use super::overwrite::{ANY, INDEX, REPORT, check_overwrites};
use super::{BuildError, BuildReport};
use crate::dictionary::build::Compiled;
use crate::dictionary::build::entries::Entries;
use crate::dictionary::files::name_of;
use crate::dictionary::index::write::Tables;
use crate::dictionary::read::{Contents, Purpose};
use crate::dictionary::{
    Dictionary, DictionaryError, EVERYDAY, Encoding, Format, ListOptions, ListReport,
};
use crate::search::{Query, Search};
use crate::tiles::TileSet;

/// One index to make from files. The same words always give the same bytes.
///
/// ```
/// use spellable::{Build, Dictionary};
///
/// let folder = tempfile::tempdir()?;
/// let (list, output) = (folder.path().join("words.txt"), folder.path().join("words.index"));
/// std::fs::write(&list, "otter\notter's\nOtter\nelk\n")?;
///
/// let report = Build { lists: vec![list], output: output.clone(), ..Build::default() }.run(|_| ())?;
/// assert_eq!((report.words, report.merged, report.dropped), (2, 1, 1));
/// assert_eq!(Dictionary::open(output)?.summary()?.words, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Build {
    /// Word lists or indexes. `-` is standard input.
    pub lists: Vec<PathBuf>,
    /// Lists of more words, which count as everyday and which no filter leaves out.
    pub add: Vec<PathBuf>,
    /// Lists of words to leave out.
    pub remove: Vec<PathBuf>,
    /// The index to write.
    pub output: PathBuf,
    /// A tile set's name or file. Without it, the first list's own, or English.
    pub tiles: Option<PathBuf>,
    /// As in [`ListOptions`].
    pub format: Option<Format>,
    /// As in [`ListOptions`].
    pub encoding: Option<Encoding>,
    /// Keep only the words that this finds. Start from [`Query::every_word`].
    pub filter: Option<Query>,
    /// Keep only the words that this list or index has too.
    pub also_in: Option<PathBuf>,
    /// Keep only the words that this list or index lacks.
    pub not_in: Option<PathBuf>,
    /// Fail if more lines than this are dropped, apart from titles and headers.
    pub max_dropped: Option<usize>,
    /// A file to list every dropped line in.
    pub report: Option<PathBuf>,
    /// Leave out the derived tables. The index is smaller, and derives them each time it is used.
    pub no_tables: bool,
}

/// What a build has started to do. It displays as a few words.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Step<'a> {
    /// Reading this list.
    Reading(&'a Path),
    /// Applying the filters.
    Filtering,
    /// Sorting this many entries and deriving their tables.
    Indexing(usize),
    /// Writing this index.
    Writing(&'a Path),
}

impl Build {
    /// Builds the index, and tells `progress` of each step.
    pub fn run(&self, progress: impl Fn(Step)) -> Result<BuildReport, BuildError> {
        check_overwrites(std::slice::from_ref(self), None)?;
        // A stamp shows that a batch made the file, whatever has become of it.
        let kind = if self.stamp_path().exists() { ANY } else { INDEX };
        kind.check(&self.output)?;
        self.report.iter().try_for_each(|path| REPORT.check(path))?;
        let tiles = self.tiles.as_ref().map(TileSet::load).transpose()?;
        let options = ListOptions {
            tiles,
            format: self.format,
            encoding: self.encoding,
            ..ListOptions::default()
        };
        let mut report = BuildReport { output: name_of(&self.output), ..BuildReport::default() };
        let read = |paths, options, overlay, reports: &mut _| {
            let purpose = Purpose { overlay, every_dropped_line: self.report.is_some() };
            read_all(paths, options, purpose, reports, &progress)
        };

        let mut entries = read(&self.lists, &options, false, &mut report.lists)?;
        let options = ListOptions { tiles: Some(entries.set.clone()), ..options.clone() };
        let mut added = read(&self.add, &options, true, &mut report.lists)?;
        let mut removed = read(&self.remove, &options, true, &mut report.removals)?;
        report.tiles = entries.set.name().into();
        report.read = report.lists.iter().map(|list| list.read).sum();
        report.dropped = report.lists.iter().map(|list| list.dropped).sum();
        if let Some(path) = &self.report {
            REPORT.save(path, |out| report.write_dropped(out))?;
        }

        if self.filter.is_some() || self.also_in.is_some() || self.not_in.is_some() {
            progress(Step::Filtering);
            (entries, report.filtered) = self.filtered(entries, &options)?;
        }
        // Without levels of its own, a dictionary borrows them, and a few would put a stop to that.
        if added.len() > 0 && entries.entries.iter().any(|entry| entry.commonness.is_some()) {
            let everyday = |level: Option<u8>| level.unwrap_or(u8::MAX).min(EVERYDAY as u8);
            added.entries.iter_mut().for_each(|it| it.commonness = Some(everyday(it.commonness)));
        }
        removed.entries.iter_mut().for_each(|entry| entry.removes = true);
        entries.append(added);
        entries.append(removed);

        progress(Step::Indexing(entries.len()));
        let tables = if self.no_tables { Tables::None } else { Tables::All };
        let index = Compiled::new(entries, tables).map_err(DictionaryError::from)?;
        (report.words, report.names, report.removed) = (index.words, index.names, index.removed);
        let unmerged = report.words + report.dropped + report.filtered + report.removed;
        report.merged = report.read.saturating_sub(unmerged);
        if let Some(allowed) = self.max_dropped.filter(|&allowed| report.lost() > allowed) {
            let (dropped, report) = (report.lost(), Box::new(report));
            return Err(BuildError::TooManyDropped { dropped, allowed, report });
        } else if report.words == 0 {
            return Err(BuildError::NothingLeft(report.output));
        }
        progress(Step::Writing(&self.output));
        kind.save(&self.output, |out| index.write(out))?;
        Ok(report)
    }

    /// The entries of the words that pass the filters, and how many words do not.
    fn filtered(
        &self,
        all: Entries,
        options: &ListOptions,
    ) -> Result<(Entries, usize), BuildError> {
        let mut kept = Entries::new(&all.set);
        kept.model.clone_from(&all.model);
        let all = Dictionary::from_entries(all, "the list")?;
        let second = |path: &Option<PathBuf>| {
            path.as_ref().map(|path| all.load_overlay(path, options).map(|it| it.0)).transpose()
        };
        let mut query = self.filter.clone().unwrap_or_else(Query::every_word);
        query.also_in = second(&self.also_in)?.or(query.also_in);
        query.not_in = second(&self.not_in)?.or(query.not_in);
        let results = Search::new(&all, &query)?.every_word()?;
        results
            .iter()
            .try_for_each(|found| all.copy_word(&found.word(), &mut kept))
            .map_err(DictionaryError::from)?;
        Ok((kept, all.index().census.iter().sum::<usize>() - results.tally().found))
    }

    /// The files that are read, in groups by what they are read for.
    pub(super) fn inputs(&self) -> [&[PathBuf]; 6] {
        let is_built_in = |tiles: &PathBuf| TileSet::named(&tiles.to_string_lossy()).is_ok();
        let tiles = if self.tiles.iter().any(is_built_in) { &[] } else { self.tiles.as_slice() };
        [
            &self.lists,
            &self.add,
            &self.remove,
            self.also_in.as_slice(),
            self.not_in.as_slice(),
            tiles,
        ]
    }

    pub(super) fn outputs(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.output].into_iter().chain(&self.report)
    }
}

/// The entries of several lists, which must agree on their tiles.
fn read_all(
    paths: &[PathBuf],
    options: &ListOptions,
    purpose: Purpose,
    reports: &mut Vec<ListReport>,
    progress: impl Fn(Step),
) -> Result<Entries, BuildError> {
    let mut options = options.clone();
    let were_given = options.tiles.is_some();
    let mut all = Entries::new(&options.tiles.clone().unwrap_or_default());
    for (place, path) in paths.iter().enumerate() {
        progress(Step::Reading(path));
        let (entries, report) = Contents::load(path, &options, purpose)?.into_entries(&options)?;
        if place > 0 && entries.set != all.set {
            let (own, first) = (entries.set.name().into(), all.set.name().into());
            return Err(BuildError::MixedTiles { name: report.name, own, first });
        } else if !were_given && entries.set != all.set {
            options.tiles = Some(entries.set.clone());
        }
        all.append(entries);
        reports.push(report);
    }
    Ok(all)
}

impl fmt::Display for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Reading(path) => write!(f, "reading {}", name_of(path)),
            Self::Filtering => f.write_str("filtering"),
            Self::Indexing(entries) => write!(f, "indexing {entries} words"),
            Self::Writing(path) => write!(f, "writing {}", name_of(path)),
        }
    }
}
