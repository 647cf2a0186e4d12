//! The options of a build, which the program, its manifests and the packages share.

use std::path::PathBuf;

use super::super::filters::Filters;
use super::super::message::{RequestError, Result, ensure};
use super::super::spec::Kind;
use super::super::value::{Given, OptionValue, WordList};
use super::read::{ReadOptions, TileChoice};
use crate::compile::{Build, BuildError};
use crate::search::Query;

/// Stands for a tile set that was given whole.
const GIVEN_TILES: &str = "the tile set";

options! {
    /// Compiles word lists into an index.
    ///
    /// ```
    /// use spellable::request::{BuildRequest, Given, Options};
    ///
    /// let folder = tempfile::tempdir()?;
    /// std::fs::write(folder.path().join("words.txt"), "otter\nelk\nox\n")?;
    ///
    /// let mut request = BuildRequest::default();
    /// for (name, value) in [("input", "words.txt"), ("output", "short.index"), ("max", "3")] {
    ///     request.set(name, &Given::from(value))?;
    /// }
    /// assert_eq!(request.build()?.in_folder(folder.path()).run(|_| ())?.words, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct BuildRequest {
        /// Word lists, Hunspell .dic files, word graphs or indexes
        pub input: Vec<PathBuf> = "LIST",
        /// The index to write
        pub output: Option<PathBuf> = "INDEX",
        /// Add the words of a list, whatever the filters say
        pub add: Vec<PathBuf> = "LIST",
        /// Leave out the words of a list
        pub remove: Vec<PathBuf> = "LIST",
        /// Take the words' counts from a list, and add none of its words
        pub counts: Vec<PathBuf> = "LIST",
        /// Take the words' definitions from a list, and add none of its words
        pub definitions: Vec<PathBuf> = "LIST",
        /// Learn word order for phrases from plain text
        pub corpus: Vec<PathBuf> = "FILE",
        /// List every dropped line in a file
        pub report: Option<PathBuf> = "FILE",
        /// Fail if more lines than this are dropped, apart from titles and headers
        pub max_dropped: Option<usize> = "N",
        /// Store the derived tables, without which an index is smaller but slow to start [default]
        pub tables: Option<bool>,
        /// How to read the lists
        pub read: ReadOptions,
        /// Which words to keep
        pub filters: Filters,
    }
}

impl BuildRequest {
    /// Checks the options, and gives the build that they ask for.
    pub fn build(mut self) -> Result<Build> {
        ensure(!self.input.is_empty(), "input", "name the word lists to build from")?;
        let no_output = || RequestError::new("output", "name the index to write with `output`");
        // These are read with the first list's tiles, so only the build can open them.
        let [also_in, not_in] =
            [&mut self.filters.also_in, &mut self.filters.not_in].map(take_path);
        let tiles = match &self.read.tiles {
            Some(TileChoice::Set(tiles)) => tiles.clone(),
            _ => Default::default(),
        };
        let query = self.filters.query(&tiles, Query::every_word())?;
        let (tiles, supplied) = match self.read.tiles {
            Some(TileChoice::Set(tiles)) => {
                (Some(GIVEN_TILES.into()), vec![(GIVEN_TILES.into(), tiles.to_string().into())])
            }
            Some(TileChoice::Named(name)) => (Some(name.into()), Vec::new()),
            None => (None, Vec::new()),
        };
        Ok(Build {
            lists: self.input,
            add: self.add,
            remove: self.remove,
            counts: self.counts,
            definitions: self.definitions,
            corpus: self.corpus,
            supplied,
            output: self.output.ok_or_else(no_output)?,
            tiles,
            format: self.read.format,
            encoding: self.read.encoding,
            column: self.read.column,
            skip: self.read.skip,
            filter: (self.filters != Filters::default()).then_some(query),
            also_in,
            not_in,
            max_dropped: self.max_dropped,
            report: self.report,
            no_tables: self.tables == Some(false),
            replace_any: false,
        })
    }
}

fn take_path(list: &mut Option<WordList>) -> Option<PathBuf> {
    match list.take_if(|list| matches!(list, WordList::Path(_)))? {
        WordList::Path(path) => Some(path),
        _ => None,
    }
}

impl From<BuildError> for RequestError {
    fn from(error: BuildError) -> Self {
        match error.field() {
            Some(field) => Self::new(field, error),
            None => Self::general(error),
        }
    }
}

impl OptionValue for PathBuf {
    const KIND: Kind = Kind::Path;

    fn read(given: &Given) -> Result<Self, String> {
        match given.items() {
            [Given::Path(path)] => Ok(path.clone()),
            _ => Ok(given.text()?.into()),
        }
    }

    fn given(&self) -> Given {
        Given::Path(self.clone())
    }
}
