//! The options that mean the same in every command.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Arg, Args};
use spellable::dictionary::{
    DictionaryError, EVERYDAY, Encoding, Format, ListOptions, ListReport, read_text,
};
use spellable::search::{Offensive, Span};
use spellable::{Dictionary, Query, Sort, TileSet};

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
    /// The tile set, by name or as a file [default: the index's own, or english]
    #[arg(long, value_name = "NAME|FILE")]
    pub tiles: Option<String>,
    /// The form of a word list, where its text does not show it: plain, tokens (aspell),
    /// definitions, phrases, counts, crossword, csv, tsv, json or listing
    #[arg(long)]
    pub format: Option<Format>,
    /// The encoding of a word list that is not UTF-8, such as latin1
    #[arg(long)]
    pub encoding: Option<Encoding>,
}

impl ListArgs {
    pub fn options(&self) -> Result<ListOptions> {
        let tiles = self.tiles.as_deref().map(TileSet::load).transpose()?;
        Ok(ListOptions {
            tiles,
            format: self.format,
            encoding: self.encoding,
            mapped: true,
            ..ListOptions::default()
        })
    }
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

    /// The tile set alone, for a command that needs no words.
    pub fn tiles(&self) -> Result<TileSet> {
        Ok(match (self.list.options()?.tiles, &self.dict) {
            (Some(tiles), _) => tiles,
            (None, Some(_)) => self.open()?.tiles().clone(),
            (None, None) => TileSet::english(),
        })
    }

    /// Reads a second list or index with the tiles of the first.
    pub fn beside(&self, dictionary: &Dictionary, path: &Path) -> Result<Dictionary> {
        Ok(with_notice(dictionary.load_overlay(path, &self.list.options()?)?))
    }
}

/// The dictionary at a path, or the embedded one.
pub fn load(path: Option<&Path>, options: &ListOptions) -> Result<Dictionary> {
    Ok(match (path, &options.tiles) {
        (Some(path), _) => with_notice(Dictionary::load(path, options).map_err(blame(path))?),
        (None, Some(tiles)) => embedded()?.with_tiles(tiles)?,
        (None, None) => embedded()?,
    })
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
pub fn with_notice((dictionary, report): (Dictionary, Option<ListReport>)) -> Dictionary {
    report.and_then(|report| report.notice()).into_iter().for_each(notice);
    dictionary
}

#[derive(Args, Default, PartialEq)]
pub struct NameArgs {
    /// Include proper names [default for blocks and anagram]
    #[arg(long, overrides_with = "no_names")]
    names: bool,
    /// Leave out proper names [default for the other commands]
    #[arg(long)]
    no_names: bool,
}

impl NameArgs {
    pub fn or(&self, by_default: bool) -> bool {
        self.names || by_default && !self.no_names
    }
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Filters (a RANGE is 4, 3..5, 3.. or ..5)")]
pub struct FilterArgs {
    /// Use every piece
    #[arg(long)]
    pub exact: bool,
    /// The fewest tiles in a word [default: 2, but 1 in phrases and for dict]
    #[arg(long, value_name = "N")]
    pub min: Option<u32>,
    /// The most tiles in a word
    #[arg(long, value_name = "N")]
    pub max: Option<u32>,
    /// The number of tiles in a word
    #[arg(long, value_name = "RANGE", conflicts_with_all = ["min", "max"])]
    pub length: Option<Span>,
    /// Only words that fit a pattern, such as 'C?T*'
    #[arg(long)]
    pub pattern: Option<String>,
    /// Only words that a regex matches, anywhere and in any case
    #[arg(long)]
    pub regex: Option<String>,
    /// Only words with all of these tiles; repeats count
    #[arg(long, value_name = "TILES")]
    pub contains: Option<String>,
    /// Only words with none of these tiles
    #[arg(long, value_name = "TILES")]
    pub without: Option<String>,
    /// The number of vowels
    #[arg(long, value_name = "RANGE")]
    pub vowels: Option<Span>,
    /// The number of different tiles
    #[arg(long, value_name = "RANGE")]
    pub distinct: Option<Span>,
    /// The number of words with just the same tiles, the word itself included
    #[arg(long, value_name = "RANGE")]
    pub anagrams: Option<Span>,
    /// The score
    #[arg(long, value_name = "RANGE")]
    pub points: Option<Span>,
    /// The rank by probability among words of the same length, where 1 is likeliest
    #[arg(long, value_name = "RANGE")]
    pub rank: Option<Span>,
    /// The most blanks in a draw, for probability and rank [default: all in the bag]
    #[arg(long, value_name = "N")]
    pub probability_blanks: Option<u32>,
    /// Only everyday words; the same as --commonness ..35
    #[arg(long, conflicts_with = "commonness")]
    pub common: bool,
    /// The level of commonness, from 10 (commonest) up
    #[arg(long, value_name = "RANGE")]
    pub commonness: Option<Span>,
    /// Only words whose definition has this text
    #[arg(long, value_name = "TEXT")]
    pub definition: Option<String>,
    /// Only words that a second dictionary has too
    #[arg(long = "in", value_name = "PATH")]
    pub also_in: Option<PathBuf>,
    /// Only words that a second dictionary lacks
    #[arg(long, value_name = "PATH")]
    pub not_in: Option<PathBuf>,
    #[command(flatten)]
    pub names: NameArgs,
    /// What to do with offensive words [default: hide in the embedded dictionary]
    #[arg(long, hide_possible_values = true, value_name = "hide|show|only")]
    pub offensive: Option<Offensive>,
}

impl FilterArgs {
    /// Suits the help to a command that has no pieces, and leaves nothing out unless asked.
    pub fn for_whole_lists(arg: Arg) -> Arg {
        match arg.get_id().as_str() {
            "exact" => arg.hide(true),
            "min" => arg.help("The fewest tiles in a word"),
            "names" => arg.help("Include proper names [default]"),
            "no_names" => arg.help("Leave out proper names"),
            "offensive" => arg.help("What to do with offensive words [default: show]"),
            "sort" => arg.help("The order of results [default: alpha]"),
            _ => arg,
        }
    }

    /// Fills in a command's `defaults`. `second` opens the dictionary of `--in` or `--not-in`.
    pub fn query(
        &self,
        defaults: Query,
        second: impl Fn(&Path) -> Result<Dictionary>,
    ) -> Result<Query> {
        let max = self.max.unwrap_or(defaults.length.max);
        let min = self.min.unwrap_or(defaults.length.min.min(max));
        ensure!(min <= max, "--min {min} is more than --max {max}; swap them");
        let any = |span: Option<Span>| span.unwrap_or(Span::ANY);
        let everyday = self.common.then(|| (..=EVERYDAY).into());
        Ok(Query {
            exact: self.exact,
            length: self.length.unwrap_or(Span { min, max }),
            names: self.names.or(defaults.names),
            offensive: self.offensive.or(defaults.offensive),
            commonness: self.commonness.or(everyday).unwrap_or(defaults.commonness),
            patterns: Vec::from_iter(self.pattern.clone()),
            regexes: Vec::from_iter(self.regex.clone()),
            contains: self.contains.clone().unwrap_or_default(),
            without: self.without.clone().unwrap_or_default(),
            vowels: any(self.vowels),
            distinct: any(self.distinct),
            anagrams: any(self.anagrams),
            points: any(self.points),
            rank: any(self.rank),
            definition: self.definition.clone(),
            also_in: self.also_in.as_deref().map(&second).transpose()?,
            not_in: self.not_in.as_deref().map(&second).transpose()?,
            probability_blanks: self.probability_blanks.unwrap_or(defaults.probability_blanks),
            ..defaults
        })
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OrderArgs {
    /// The order of results [default: length]
    #[arg(long, value_name = "ORDER")]
    pub sort: Option<Sort>,
    /// Stop after this many results
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
    /// Print only the number of results
    #[arg(long)]
    pub count: bool,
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

pub fn whole_number(text: &str) -> Result<u64, String> {
    text.trim()
        .parse()
        .map_err(|_| format!("write a whole number from 0 to {}, in digits only", u64::MAX))
}

/// What stands between words on a line, or pads a spreadsheet's row.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

/// Parses a file's text. An error names the file.
pub fn parse_file<T, E>(path: &Path, parse: impl FnOnce(&str) -> Result<T, E>) -> Result<T>
where
    E: std::error::Error + Send + Sync + 'static,
{
    parse(&read_text(path)?).with_context(|| path.display().to_string())
}
