//! `spellable anagram`

use anyhow::Result;
use spellable::search::Span;
use spellable::{PhraseQuery, Phrases};

use crate::Outcome;
use crate::output::notice;
use crate::phrases::{self, PhraseArgs};
use crate::words::SearchArgs;

#[derive(clap::Args)]
#[command(before_help = "Example: spellable anagram 'Clint Eastwood' --max-words 3")]
#[command(mut_arg("min", |arg| arg.help("The fewest tiles in a word [default: 1]")))]
#[command(mut_arg("sort", |arg| arg.help("Another order, which needs --limit [default: fewest words first]")))]
#[command(mut_arg("exact", |arg| arg.hide(true)), mut_arg("group", |arg| arg.hide(true)))]
pub struct Args {
    /// The letters to rearrange. Spaces and punctuation are ignored
    #[arg(required = true)]
    text: Vec<String>,
    /// Use rare words too [the embedded dictionary gives only everyday ones by default]
    #[arg(long, conflicts_with_all = ["common", "commonness"])]
    rare: bool,
    /// On a terminal, list every phrase, not just a screenful
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    phrase: PhraseArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        self.search.threads.apply()?;
        let dictionary = self.search.dictionary.open()?;
        let filter = &self.search.filter;
        let mut defaults = match self.rare || filter.common || filter.commonness.is_some() {
            true => PhraseQuery::default(),
            false => PhraseQuery::for_anagrams_in(&dictionary),
        };
        let left_out_rare = defaults.words.commonness != Span::ANY;
        // No name is an everyday word, and unasked they would outnumber those.
        defaults.rare_names = left_out_rare && filter.names.or(false);
        let query = self.phrase.query(&self.search, &dictionary, defaults)?;
        let found = Phrases::anagrams(&dictionary, &self.text.join(" "), &query)?;
        let outcome = phrases::print(&self.search, found, &[], !self.all)?;
        if outcome == Outcome::NotFound && left_out_rare && query.words.limit != Some(0) {
            notice("Only everyday words were tried; --names adds names, and --rare all words");
        }
        Ok(outcome)
    }
}
