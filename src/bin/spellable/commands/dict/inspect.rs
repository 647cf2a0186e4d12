//! `spellable dict info`, `verify`, `list` and `diff`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::json;
use spellable::search::{Change, Diff};
use spellable::{Dictionary, Query, Search, Sort};

use crate::options::{
    DictionaryArgs, FilterArgs, ListArgs, OrderArgs, blame, dict_variable, embedded, load,
    with_notice,
};
use crate::output::{self, json_line, notice};

/// Describe a dictionary
#[derive(clap::Args)]
#[command(before_help = "Example: spellable dict info words.index")]
pub struct Info {
    #[command(flatten)]
    index: IndexArg,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    list: ListArgs,
}

/// Check every byte of an index against its checksums
#[derive(clap::Args)]
#[command(before_help = "Example: spellable dict verify words.index")]
pub struct Verify {
    #[command(flatten)]
    index: IndexArg,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Print the words and their attributes, in a form that builds the same index again
#[derive(clap::Args)]
#[command(before_help = "Example: spellable dict list --common --length 5 --no-names")]
#[command(mut_args(FilterArgs::for_whole_lists))]
pub struct List {
    /// An index or a word list; the same as -d
    index: Option<PathBuf>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    dictionary: DictionaryArgs,
    #[command(flatten)]
    filters: FilterArgs,
    #[command(flatten)]
    order: OrderArgs,
}

/// Show the words that a new edition adds (+) and removes (-)
#[derive(clap::Args)]
#[command(before_help = "Example: spellable dict diff old.txt new.txt --max 3")]
#[command(allow_missing_positional = true)]
#[command(mut_args(FilterArgs::for_whole_lists))]
pub struct Compare {
    /// An index or a word list [default: the embedded English dictionary]
    old: Option<PathBuf>,
    /// An index or a word list
    new: PathBuf,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    list: ListArgs,
    #[command(flatten)]
    filters: FilterArgs,
}

#[derive(clap::Args)]
struct IndexArg {
    /// The dictionary [default: -d, or the embedded English one]
    index: Option<PathBuf>,
    /// The same as INDEX
    #[arg(short, long, env = dict_variable(), value_name = "PATH")]
    dict: Option<PathBuf>,
}

impl IndexArg {
    fn path(&self) -> Option<&Path> {
        self.index.as_deref().or(self.dict.as_deref())
    }
}

impl Info {
    pub fn run(self) -> Result<()> {
        let summary = load(self.index.path(), &self.list.options()?)?.summary()?;
        match self.json {
            true => output::print_json(&summary),
            false => Ok(writeln!(std::io::stdout(), "{summary}")?),
        }
    }
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let open = |path| Dictionary::open(path).map_err(blame(path));
        let dictionary = self.index.path().map_or_else(embedded, open)?;
        dictionary.verify()?;
        match self.json {
            true => output::print_json(&json!({"name": dictionary.name(), "sound": true})),
            false => Ok(writeln!(std::io::stdout(), "{} is sound", dictionary.name())?),
        }
    }
}

impl List {
    pub fn run(mut self) -> Result<()> {
        self.dictionary.dict = self.index.or(self.dictionary.dict);
        let dictionary = self.dictionary.open()?;
        let (sort, limit) = (self.order.sort.unwrap_or(Sort::Alpha), self.order.limit);
        let defaults = Query { sort, limit, ..Query::every_word() };
        let query = self.filters.query(defaults, |it| self.dictionary.beside(&dictionary, it))?;
        let results = Search::new(&dictionary, &query)?.every_word()?;

        let mut out = output::plain();
        if self.order.count {
            writeln!(out, "{}", results.tally().found)?;
        } else if self.json {
            results.iter().try_for_each(|found| json_line(&mut out, &found.word()))?;
        } else {
            let mut text = dictionary.listing_header();
            for found in results.iter() {
                out.write_all(text.as_bytes())?;
                text.clear();
                found.word().write_listing(&mut text);
            }
            out.write_all(text.as_bytes())?;
        }
        Ok(out.flush()?)
    }
}

impl Compare {
    pub fn run(self) -> Result<()> {
        let mut options = self.list.options()?;
        // A list is read with the tiles of the index that it is compared with.
        let mut files = self.old.iter().chain([&self.new]).filter(|path| path.is_file());
        let index_tiles = || files.find_map(|it| Some(Dictionary::open(it).ok()?.tiles().clone()));
        options.tiles = options.tiles.or_else(index_tiles);
        let old = load(self.old.as_deref(), &options)?;
        let beside = |path: &Path| Ok(with_notice(old.load_overlay(path, &options)?));
        let query = self.filters.query(Query::every_word(), beside)?;
        options.tiles = Some(old.tiles().clone());
        let diff = Diff::new(&old, &load(Some(&self.new), &options)?, &query)?;

        let mut out = output::plain();
        for (change, word) in diff.iter() {
            match (self.json, change) {
                (true, _) => {
                    json_line(&mut out, &json!({"change": change, "word": word.to_string()}))?
                }
                (false, Change::Added) => writeln!(out, "+{word}")?,
                (false, Change::Removed) => writeln!(out, "-{word}")?,
            }
        }
        out.flush()?;
        let (added, removed) = (diff.count(Change::Added), diff.count(Change::Removed));
        notice(format_args!("{added} added, {removed} removed"));
        Ok(())
    }
}
