//! How are the results of any word search printed?

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use clap::Args;
use spellable::report::{Describe, Field, Group, Record, one_line};
use spellable::search::{Found, Tally};
use spellable::{Query, Search, Sort};

use crate::options::{DictionaryArgs, FilterArgs, OrderArgs, ThreadArgs};
use crate::output::{self, counted, json_line, notice};
use crate::{Outcome, screen};

// The options of every command that lists words.
#[derive(Args)]
pub struct SearchArgs {
    #[command(flatten)]
    pub order: OrderArgs,
    /// The columns to print after the first, or more fields for --json
    #[arg(long, value_name = "FIELD,...", value_delimiter = ',', ignore_case = true)]
    pub show: Vec<Field>,
    /// Bring results together
    #[arg(long, value_name = "BY")]
    pub group: Option<Group>,
    /// Print JSON Lines
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub threads: ThreadArgs,
    #[command(flatten)]
    pub filter: FilterArgs,
    #[command(flatten)]
    pub dictionary: DictionaryArgs,
}

impl SearchArgs {
    /// Opens the dictionary and compiles the options over a command's `defaults`.
    pub fn search(&self, defaults: Query) -> Result<Search> {
        self.threads.apply()?;
        let dictionary = self.dictionary.open()?;
        let defaults = Query {
            sort: self.order.sort.unwrap_or(defaults.sort),
            limit: self.order.limit,
            ..defaults
        };
        let query =
            self.filter.query(defaults, |path| self.dictionary.beside(&dictionary, path))?;
        Ok(Search::new(&dictionary, &query)?)
    }

    /// Refuses a column or an order that this kind of source has no values for.
    pub fn check<S: Describe>(&self) -> Result<()> {
        let by_chance = (self.order.sort == Some(Sort::Chance)).then_some(&Field::Chance);
        for field in self.show.iter().chain(by_chance) {
            ensure!(
                field.suits::<S>(),
                "this command's results have no {field}; --help says which command's do"
            );
        }
        Ok(())
    }

    /// Prints the results for one source. On a terminal it keeps to `one_screen` if asked to.
    pub fn print<S: Describe>(
        &self,
        search: &Search,
        source: &S,
        one_screen: bool,
    ) -> Result<Outcome> {
        self.check::<S>()?;
        let for_people = output::is_terminal() && !self.json && !self.order.count;
        let tally = if for_people {
            let results = search.results(source)?;
            screen::print(self, &results, source, one_screen)?;
            results.tally()
        } else {
            self.print_lines(search, source)?
        };
        if for_people && tally.found == 0 {
            notice("No words.");
        }
        note_hidden(tally.hidden);
        Ok((tally.found > 0).into())
    }

    fn print_lines<S: Describe>(&self, search: &Search, source: &S) -> Result<Tally> {
        let mut out = output::plain();
        let (columns, mut line) = (self.columns(S::COLUMNS), Vec::new());
        let tally = if self.order.count {
            let tally = search.count(source)?;
            writeln!(out, "{}", tally.found)?;
            tally
        } else if self.json {
            self.each(search, source, |found| {
                json_line(&mut out, &Record::new(search, source, &found, &self.show)?)
            })?
        } else {
            self.each(search, source, |found| {
                line.clear();
                source.print_shown(&found, &mut line)?;
                for field in &columns {
                    line.push(b'\t');
                    field.of(search, source, &found)?.print(&mut line);
                }
                line.push(b'\n');
                Ok(out.write_all(&line)?)
            })?
        };
        out.flush()?;
        Ok(tally)
    }

    /// The columns after `shown`.
    pub fn columns(&self, usual: &[Field]) -> Vec<Field> {
        if self.show.is_empty() {
            let grouping = (self.group == Some(Group::Alphagram)).then_some(Field::Alphagram);
            return usual.iter().copied().chain(grouping).collect();
        }
        self.show.iter().copied().filter(|&field| field != Field::Shown).collect()
    }

    /// Appends the one line that answers an input of a batch.
    #[inline]
    pub fn answer(
        &self,
        search: &Search,
        source: &impl Describe,
        input: &str,
        out: &mut Vec<u8>,
    ) -> Result<Tally> {
        let mut separator = None;
        let tally = if self.json {
            out.extend(br#"{"input":"#);
            serde_json::to_writer(&mut *out, input)?;
            out.extend(br#","results":"#);
            let tally = if self.order.count {
                search.count(source).inspect(|tally| out.extend(tally.found.to_string().bytes()))?
            } else {
                out.push(b'[');
                let tally = self.each(search, source, |found| {
                    out.extend(separator.replace(b','));
                    Ok(serde_json::to_writer(
                        &mut *out,
                        &Record::new(search, source, &found, &self.show)?,
                    )?)
                })?;
                out.push(b']');
                tally
            };
            out.push(b'}');
            tally
        } else {
            out.extend(one_line(input).as_bytes());
            out.push(b'\t');
            if self.order.count {
                search.count(source).inspect(|tally| out.extend(tally.found.to_string().bytes()))?
            } else {
                let tally = self.each(search, source, |found| {
                    source.print_shown(&found, out)?;
                    out.push(b' ');
                    Ok(())
                })?;
                out.truncate(out.len() - tally.found.min(1));
                tally
            }
        };
        out.push(b'\n');
        Ok(tally)
    }

    /// Lends each result in the order asked for, until `each` fails.
    #[inline]
    fn each(
        &self,
        search: &Search,
        source: &impl Describe,
        mut each: impl FnMut(Found) -> Result<()>,
    ) -> Result<Tally> {
        if let Some(group) = self.group {
            let results = search.results(source)?;
            group.split(&results).into_iter().flatten().try_for_each(each)?;
            return Ok(results.tally());
        }
        let mut failure = None;
        let tally = search.run(source, |found| match each(found) {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => {
                failure = Some(error);
                ControlFlow::Break(())
            }
        })?;
        failure.map_or(Ok(tally), Err)
    }
}

pub fn note_hidden(hidden: usize) {
    if hidden > 0 {
        notice(format_args!(
            "{} hidden; --offensive show lists all",
            counted(hidden, "offensive word")
        ));
    }
}
