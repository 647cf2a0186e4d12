//! The program's own options, which no request has: where the words come from, and threads.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use spellable::dictionary::{AUTO_TILES, DictionaryError, ListOptions, ListReport};
use spellable::request::{Options, ReadOptions, Session, TileChoice};
use spellable::{Dictionary, TileSet};

use crate::arguments::Typed;
use crate::input::{self, is_dash, name_of};
use crate::output::notice;

/// Far more than any machine has cores, and few enough to start at once.
const MOST_THREADS: usize = 1024;
const DICT_VARIABLE: &str = "SPELLABLE_DICT";

#[derive(Args)]
#[command(next_help_heading = "Dictionary")]
pub struct DictionaryArgs {
    /// An index or a word list [default: the embedded English dictionary]
    #[arg(short, long, env = dict_variable(), value_name = "PATH")]
    pub dict: Option<PathBuf>,
    /// Lay a list of your own words over the dictionary
    #[arg(long, value_name = "LIST")]
    pub add: Vec<PathBuf>,
    /// Leave out the words of a list
    #[arg(long, value_name = "LIST")]
    pub remove: Vec<PathBuf>,
    #[command(flatten)]
    pub list: ListArgs,
}

// How to read word lists.
#[derive(Args, Default, PartialEq)]
pub struct ListArgs {
    #[arg(long, value_name = "NAME|FILE", help = tiles_help(), help_heading = "Dictionary")]
    pub tiles: Option<String>,
    #[command(flatten)]
    pub read: Typed<ReadOptions>,
    /// Whether the command runs for long. It then reads an index into memory, since a mapped one
    /// must not be overwritten.
    #[arg(skip)]
    pub runs_long: bool,
}

impl ListArgs {
    pub fn options(&self) -> Result<ListOptions> {
        let mut read = self.read.fill_with_paths()?;
        read.tiles = match self.tiles.as_deref().map(Path::new) {
            Some(path) if is_dash(path) => {
                Some(TileChoice::Set(input::parse_file(path, TileSet::parse)?))
            }
            _ => self.tiles.clone().map(TileChoice::Named),
        };
        Ok(ListOptions { mapped: !self.runs_long, ..read.list_options()? })
    }
}

pub fn tiles_help() -> &'static str {
    ReadOptions::specs().iter().find(|spec| spec.name == "tiles").map_or("", |spec| spec.help)
}

impl DictionaryArgs {
    pub fn open(&self) -> Result<Dictionary> {
        let mut dictionary = load(self.dict.as_deref(), &self.list.options()?)?;
        for path in &self.add {
            let words = self.beside(&dictionary, path)?;
            dictionary = dictionary.with_added(&words)?;
        }
        for path in &self.remove {
            let words = self.beside(&dictionary, path)?;
            dictionary = dictionary.without(&words)?;
        }
        Ok(dictionary)
    }

    /// A tile set that the default dictionary does not suit still serves the jobs that need no
    /// words.
    pub fn session(&self) -> Result<Session> {
        let tiles = || self.list.options().map(|options| options.tiles.unwrap_or_default());
        match self.open() {
            Ok(dictionary) => Ok(Session::new(dictionary)),
            Err(error) if self.list.tiles.as_deref() == Some(AUTO_TILES) => Err(error),
            Err(error) if self.dict.is_none() && self.add.is_empty() && self.remove.is_empty() => {
                Ok(Session::without_words(tiles()?, format_args!("{error:#}")))
            }
            Err(error) => Err(error),
        }
    }

    /// Reads a second list or index with the tiles of the first.
    pub fn beside(&self, dictionary: &Dictionary, path: &Path) -> Result<Dictionary> {
        overlay(dictionary, path, &self.list.options()?)
    }
}

/// The dictionary at a path, or the embedded one.
pub fn load(path: Option<&Path>, options: &ListOptions) -> Result<Dictionary> {
    let Some(path) = path else {
        ensure!(
            !options.auto_tiles,
            "--tiles auto takes its letters from a list; give one with -d"
        );
        return match &options.tiles {
            Some(tiles) => Ok(embedded()?.with_tiles(tiles)?),
            None => embedded(),
        };
    };
    let loaded = match is_dash(path) {
        true => Dictionary::load_bytes(input::read_list(path)?, &name_of(path), options),
        false => Dictionary::load(path, options),
    };
    Ok(with_notice(loaded.map_err(blame(path))?))
}

/// A second list or index, read with the tiles of the first.
pub fn overlay(first: &Dictionary, path: &Path, options: &ListOptions) -> Result<Dictionary> {
    Ok(with_notice(match is_dash(path) {
        true => first.load_overlay_bytes(input::read_list(path)?, &name_of(path), options)?,
        false => first.load_overlay(path, options)?,
    }))
}

/// The variable that stands for `-d`. An empty one counts as unset.
pub fn dict_variable() -> Option<&'static str> {
    std::env::var_os(DICT_VARIABLE).is_none_or(|path| !path.is_empty()).then_some(DICT_VARIABLE)
}

/// Names the variable in an error about its dictionary, since the user did not type that path.
pub fn blame(path: &Path) -> impl Fn(DictionaryError) -> anyhow::Error {
    move |error| match std::env::var_os(DICT_VARIABLE).is_some_and(|value| value == path) {
        true => anyhow::Error::from(error).context(DICT_VARIABLE),
        false => error.into(),
    }
}

pub fn embedded() -> Result<Dictionary> {
    #[cfg(feature = "english")]
    return Ok(Dictionary::english());
    #[cfg(not(feature = "english"))]
    anyhow::bail!("this build has no embedded dictionary; give one with -d")
}

/// Says which lines of a list were skipped.
fn with_notice((dictionary, report): (Dictionary, Option<ListReport>)) -> Dictionary {
    report.and_then(|report| report.notice()).into_iter().for_each(notice);
    dictionary
}

#[derive(Args)]
pub struct ThreadArgs {
    /// Results do not depend on it [default: all cores, where that helps]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    pub fn count(&self) -> usize {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        threads.map_or(1, NonZeroUsize::get).min(MOST_THREADS)
    }

    /// Limits the library's own parallel work. Call it once, before any.
    pub fn apply(&self) -> Result<()> {
        if self.threads.is_some() {
            rayon::ThreadPoolBuilder::new()
                .num_threads(self.count())
                .use_current_thread()
                .build_global()?;
        }
        Ok(())
    }
}
