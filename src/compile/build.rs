//! A build: lists are read, joined with counts and definitions, filtered, and saved as one index.

use std::fmt;
use std::path::{Path, PathBuf};

use super::error::BuildError;
use super::join::Join;
use super::overwrite::{ANY, INDEX, REPORT, check_overwrites};
use super::report::{BuildReport, JoinReport};
use crate::dictionary::build::Compiled;
use crate::dictionary::build::entries::Entries;
use crate::dictionary::files::{affixes_of, name_of};
use crate::dictionary::index::write::Tables;
use crate::dictionary::language::learn::learn;
use crate::dictionary::read::{Contents, Purpose, Role};
use crate::dictionary::{
    AUTO_TILES, Column, Dictionary, DictionaryError, EVERYDAY, Encoding, Format, ListOptions,
    ListReport, decode_text,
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
    /// Word lists or indexes.
    pub lists: Vec<PathBuf>,
    /// Lists of more words, which count as everyday and which no filter leaves out.
    pub add: Vec<PathBuf>,
    /// Lists of words to leave out.
    pub remove: Vec<PathBuf>,
    /// Lists whose counts replace those of the words that are there. They add no words.
    pub counts: Vec<PathBuf>,
    /// Lists that define the words that are there. They add no words.
    pub definitions: Vec<PathBuf>,
    /// Plain texts to learn word order from.
    pub corpus: Vec<PathBuf>,
    /// The bytes of any inputs that are not files, each under the path that stands for it.
    pub supplied: Vec<(PathBuf, Vec<u8>)>,
    /// The index to write.
    pub output: PathBuf,
    /// A tile set's name or file, or [`AUTO_TILES`]. Without it, the first list's own, or English.
    pub tiles: Option<PathBuf>,
    /// As in [`ListOptions`].
    pub format: Option<Format>,
    /// As in [`ListOptions`].
    pub encoding: Option<Encoding>,
    /// As in [`ListOptions`].
    pub column: Option<Column>,
    /// As in [`ListOptions`].
    pub skip: Option<usize>,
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
    /// Replace the output even if it is not an index, for a caller that knows that it once was.
    pub replace_any: bool,
}

/// What a build has started to do. It displays as a few words.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Step<'a> {
    /// Reading this list.
    Reading(&'a Path),
    /// Still reading this list, with so many words so far.
    StillReading(&'a Path, usize),
    /// Learning word order from the corpus.
    Learning,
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
        Self::check_together(std::slice::from_ref(self), None)?;
        let kind = if self.replace_any { ANY } else { INDEX };
        kind.check(&self.output)?;
        self.report.iter().try_for_each(|path| REPORT.check(path))?;

        let report = BuildReport { output: name_of(&self.output), ..BuildReport::default() };
        let mut run =
            Run { build: self, options: self.list_options()?, report, progress: &progress };
        let entries = run.gather()?;
        let mut report = run.report;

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

    /// Refuses builds that are to run side by side, if one would write over a file that any of
    /// them reads or writes, or over `also_read`.
    pub fn check_together(builds: &[Self], also_read: Option<&Path>) -> Result<(), BuildError> {
        let inputs = builds.iter().flat_map(Self::inputs).chain(also_read.map(PathBuf::from));
        check_overwrites(inputs, builds.iter().flat_map(Self::outputs))
    }

    /// Takes its relative paths to start from a folder.
    #[must_use]
    pub fn in_folder(mut self, folder: &Path) -> Self {
        let supplied: Vec<_> = self.supplied.iter().map(|(path, _)| path.clone()).collect();
        let files = self.paths_mut().filter(|path| !supplied.contains(path));
        files.for_each(|path| *path = folder.join(&path));
        self
    }

    /// Every path that it names, whether to read or to write.
    pub fn paths_mut(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let Self { lists, add, remove, counts, definitions, corpus, .. } = self;
        let many = [lists, add, remove, counts, definitions, corpus].into_iter().flatten();
        let single = [&mut self.also_in, &mut self.not_in, &mut self.report].into_iter().flatten();
        let tiles = self.tiles.iter_mut().filter(|tiles| Self::is_tile_file(tiles));
        many.chain(single).chain(tiles).chain([&mut self.output])
    }

    /// The files that it reads.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let lists = [&self.lists, &self.add, &self.remove, &self.counts, &self.definitions];
        let lists = lists.into_iter().flatten().chain(&self.also_in).chain(&self.not_in);
        let affixes = lists.clone().filter_map(|path| affixes_of(path, self.format));
        let tiles = self.tiles.iter().filter(|tiles| Self::is_tile_file(tiles));
        let named =
            lists.chain(&self.corpus).chain(tiles).filter(|it| self.bytes_for(it).is_none());
        named.cloned().chain(affixes).collect()
    }

    /// The files that it writes.
    pub fn outputs(&self) -> impl Iterator<Item = &Path> {
        [&self.output].into_iter().chain(&self.report).map(PathBuf::as_path)
    }

    /// Whether a value of `tiles` is a path, and not a name.
    fn is_tile_file(tiles: &Path) -> bool {
        tiles != Path::new(AUTO_TILES) && TileSet::named(&tiles.to_string_lossy()).is_err()
    }

    fn bytes_for(&self, path: &Path) -> Option<&[u8]> {
        self.supplied.iter().find(|(name, _)| name == path).map(|(_, bytes)| &bytes[..])
    }

    fn list_options(&self) -> Result<ListOptions, DictionaryError> {
        let auto_tiles = self.tiles.as_deref() == Some(Path::new(AUTO_TILES));
        let load = |path: &PathBuf| match self.bytes_for(path) {
            Some(bytes) => TileSet::parse(&decode_text(bytes, &name_of(path))?)
                .map_err(|error| DictionaryError::TileFile(name_of(path), error)),
            None => TileSet::load(path),
        };
        Ok(ListOptions {
            tiles: self.tiles.as_ref().filter(|_| !auto_tiles).map(load).transpose()?,
            auto_tiles,
            format: self.format,
            encoding: self.encoding,
            column: self.column.clone(),
            skip: self.skip,
            longest: self.filter.as_ref().map(|query| query.length.max as usize),
            ..ListOptions::default()
        })
    }
}

/// A build in progress.
struct Run<'a> {
    build: &'a Build,
    /// These have the tile set, once the first list has settled it.
    options: ListOptions,
    report: BuildReport,
    progress: &'a dyn Fn(Step),
}

impl Run<'_> {
    /// All the entries that the index is compiled from.
    fn gather(&mut self) -> Result<Entries, BuildError> {
        let build = self.build;
        let (lists, additions) = (self.open(&build.lists)?, self.open(&build.add)?);
        if self.options.auto_tiles {
            self.options.tiles = Contents::auto_tiles(&lists, &additions, &self.options)?;
        }
        let beside = Role::Beside { a_list: lists.iter().any(|it| it.as_list().is_some()) };
        let (mut entries, reports) = self.read(&build.lists, lists, &self.options, Role::Main)?;
        (self.options.tiles, self.options.longest) = (Some(entries.set.clone()), None);
        let (mut added, more) = self.read(&build.add, additions, &self.options, beside)?;
        let removals = self.open(&build.remove)?;
        let (mut removed, removals) = self.read(&build.remove, removals, &self.options, beside)?;

        let report = &mut self.report;
        (report.lists, report.removals) = ([reports, more].concat(), removals);
        report.tiles = entries.set.name().into();
        report.read = report.lists.iter().map(|list| list.read).sum();
        report.dropped = report.lists.iter().map(|list| list.dropped).sum();
        if let Some(path) = &build.report {
            REPORT.save(path, |out| report.write_dropped(out))?;
        }

        self.join(Join::Counts, &build.counts, &mut [&mut entries, &mut added])?;
        self.join(Join::Definitions, &build.definitions, &mut [&mut entries, &mut added])?;
        if build.filter.is_some() || build.also_in.is_some() || build.not_in.is_some() {
            entries = self.filter(entries, beside)?;
        }
        // Without levels of its own, a dictionary borrows them, and a few would put a stop to that.
        if added.len() > 0 && entries.entries.iter().any(|entry| entry.commonness.is_some()) {
            let everyday = |level: Option<u8>| level.unwrap_or(u8::MAX).min(EVERYDAY as u8);
            added.entries.iter_mut().for_each(|it| it.commonness = Some(everyday(it.commonness)));
        }
        removed.entries.iter_mut().for_each(|entry| entry.removes = true);
        entries.append(added);
        entries.append(removed);
        if !build.corpus.is_empty() {
            entries.model = Some(self.learn(&entries)?);
        }
        Ok(entries)
    }

    fn open(&self, paths: &[PathBuf]) -> Result<Vec<Contents>, DictionaryError> {
        let open = |path: &PathBuf| match self.build.bytes_for(path) {
            Some(bytes) => Contents::from_bytes(bytes.into(), &name_of(path)),
            None => Contents::load(path, &self.options),
        };
        paths.iter().map(open).collect()
    }

    /// The entries of several lists, which must agree on their tiles.
    fn read(
        &self,
        paths: &[PathBuf],
        files: Vec<Contents>,
        given: &ListOptions,
        role: Role,
    ) -> Result<(Entries, Vec<ListReport>), BuildError> {
        let (mut options, mut reports) = (given.clone(), Vec::new());
        let mut all = Entries::new(&options.tiles.clone().unwrap_or_default());
        for (path, file) in paths.iter().zip(files) {
            (self.progress)(Step::Reading(path));
            let progress = &|words| (self.progress)(Step::StillReading(path, words));
            let purpose =
                Purpose { role, every_dropped_line: self.build.report.is_some(), progress };
            let (entries, report) = file.into_entries(&options, purpose)?;
            if !reports.is_empty() && entries.set != all.set {
                let (own, first) = (entries.set.name().into(), all.set.name().into());
                return Err(BuildError::MixedTiles { name: report.name, own, first });
            } else if given.tiles.is_none() && entries.set != all.set {
                options.tiles = Some(entries.set.clone());
            }
            all.append(entries);
            reports.push(report);
        }
        Ok((all, reports))
    }

    fn join(
        &mut self,
        join: Join,
        paths: &[PathBuf],
        targets: &mut [&mut Entries],
    ) -> Result<(), BuildError> {
        if paths.is_empty() {
            return Ok(());
        }
        let (tiles, encoding) = (self.options.tiles.clone(), self.options.encoding);
        let options =
            ListOptions { tiles, encoding, format: Some(join.format()), ..ListOptions::default() };
        let read = self.read(paths, self.open(paths)?, &options, Role::Beside { a_list: true });
        let (table, mut lists) = read.map_err(|it| BuildError::Join(join.name(), Box::new(it)))?;
        lists.iter_mut().for_each(ListReport::keep_only_examples);
        let words = join.attach(&table, targets);
        let words =
            words.ok_or_else(|| BuildError::NothingToJoin(name_of(&paths[0]), join.name()))?;
        self.report.joins.push(JoinReport { gives: join.name(), words, lists });
        Ok(())
    }

    /// The entries of the words that pass the filters.
    fn filter(&mut self, all: Entries, beside: Role) -> Result<Entries, BuildError> {
        (self.progress)(Step::Filtering);
        let mut kept = Entries::new(&all.set);
        kept.model.clone_from(&all.model);
        let all = Dictionary::from_entries(all, "the list")?;
        let second = |path: &Option<PathBuf>| {
            let file = self.open(path.as_slice())?.pop();
            file.map(|it| it.into_dictionary(&self.options, beside).map(|it| it.0)).transpose()
        };
        let mut query = self.build.filter.clone().unwrap_or_else(Query::every_word);
        query.also_in = second(&self.build.also_in)?.or(query.also_in);
        query.not_in = second(&self.build.not_in)?.or(query.not_in);
        let results = Search::new(&all, &query)?.every_word()?;
        let copied = results.iter().try_for_each(|found| all.copy_word(&found.word(), &mut kept));
        copied.map_err(DictionaryError::from)?;
        self.report.filtered = all.index().census.iter().sum::<usize>() - results.tally().found;
        Ok(kept)
    }

    fn learn(&self, entries: &Entries) -> Result<Vec<u8>, BuildError> {
        (self.progress)(Step::Learning);
        let text = |(file, path): (Contents, &PathBuf)| match file.as_list() {
            Some(list) => Ok(list.text(self.options.encoding)?),
            None => Err(BuildError::EmptyCorpus(name_of(path))),
        };
        let paths = &self.build.corpus;
        let texts: Result<Vec<_>, _> = self.open(paths)?.into_iter().zip(paths).map(text).collect();
        learn(&texts?, entries).ok_or_else(|| BuildError::EmptyCorpus(name_of(&paths[0])))
    }
}

impl fmt::Display for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Reading(path) => write!(f, "reading {}", name_of(path)),
            Self::StillReading(path, words) => {
                write!(f, "reading {}: {words} words", name_of(path))
            }
            Self::Learning => f.write_str("learning word order"),
            Self::Filtering => f.write_str("filtering"),
            Self::Indexing(entries) => write!(f, "indexing {entries} words"),
            Self::Writing(path) => write!(f, "writing {}", name_of(path)),
        }
    }
}
