//! `spellable dict info`, `verify`, `list` and `diff`: the commands that only read a dictionary.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Arg;
use serde_json::json;
use spellable::request::{Filters, Order};
use spellable::search::{Change, Diff};
use spellable::{Dictionary, Query, Search};

use crate::arguments::Typed;
use crate::options::{DictionaryArgs, ListArgs, blame, dict_variable, embedded, load, overlay};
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
#[command(mut_args(for_whole_lists))]
pub struct List {
    /// An index or a word list; the same as -d
    index: Option<PathBuf>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    dictionary: DictionaryArgs,
    #[command(flatten)]
    filters: Typed<Filters>,
    #[command(flatten)]
    order: Typed<Order>,
}

/// Show the words that a new edition adds (+) and removes (-)
#[derive(clap::Args)]
#[command(before_help = "Example: spellable dict diff old.txt new.txt --max 3")]
#[command(allow_missing_positional = true)]
#[command(mut_args(for_whole_lists))]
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
    filters: Typed<Filters>,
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

/// Suits the help to a command that has no pieces, and leaves nothing out unless asked.
pub fn for_whole_lists(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "exact" => arg.hide(true),
        "min" => arg.help("The fewest tiles in a word"),
        "names" => arg.help("Include proper names [default]"),
        "offensive" => arg.help("What to do with offensive words [default: show]"),
        "sort" => arg.help("The order of results [default: alpha]"),
        _ => arg,
    }
}

impl Info {
    pub fn run(self) -> Result<()> {
        let summary = load(self.index.path(), &self.list.options()?)?.summary()?;
        match self.json {
            true => output::print_json(&summary),
            false => Ok(output::print(format!("{summary}\n").as_bytes())?),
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
            false => Ok(output::print(format!("{} is sound\n", dictionary.name()).as_bytes())?),
        }
    }
}

impl List {
    pub fn run(mut self) -> Result<()> {
        self.dictionary.dict = self.index.or(self.dictionary.dict);
        let dictionary = self.dictionary.open()?;
        let beside = |path: &Path| self.dictionary.beside(&dictionary, path);
        let (order, filters) = (self.order.fill(beside)?, self.filters.fill(beside)?);
        let query = filters.query(dictionary.tiles(), order.query(Query::every_word()))?;
        let results = Search::new(&dictionary, &query)?.every_word()?;

        let mut out = output::plain();
        if order.count {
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
            // A model of word order can be far longer than the few words that were asked for.
            if filters == Filters::default() && order.limit.is_none() {
                text += &dictionary.listing_footer()?;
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
        let filters = self.filters.fill(|path| overlay(&old, path, &options))?;
        let query = filters.query(old.tiles(), Query::every_word())?;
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
