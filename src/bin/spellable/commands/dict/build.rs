//! `spellable dict build`

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use indicatif::{ProgressBar, ProgressFinish};
use serde_json::json;
use spellable::compile::{BuildError, BuildReport, Manifest, Step};
use spellable::request::Filters;
use spellable::{Build, Query, TileSet};

use crate::Outcome;
use crate::arguments::Typed;
use crate::input::parse_file;
use crate::options::{ListArgs, ThreadArgs};
use crate::output::{notice, print_json};

/// Compile word lists into an index, or many indexes from a manifest
#[derive(clap::Args)]
#[command(
    before_help = "Example: spellable dict build /usr/share/dict/french --tiles french -o french.index"
)]
#[command(mut_args(super::inspect::for_whole_lists))]
pub struct Args {
    /// Build each [[index]] of a TOML file whose keys are these options, unless it is up to date
    #[arg(long, value_name = "FILE")]
    manifest: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    index: IndexArgs,
}

/// The options of one index, from the command line or from a manifest.
#[derive(Parser, Default, PartialEq)]
#[command(about = None, long_about = None)]
struct IndexArgs {
    /// Word lists or indexes. - reads standard input
    #[arg(value_name = "LIST")]
    lists: Vec<PathBuf>,
    /// The index to write
    #[arg(short, long, value_name = "INDEX")]
    output: Option<PathBuf>,
    /// Add the words of a list, whatever the filters say
    #[arg(long, value_name = "LIST")]
    add: Vec<PathBuf>,
    /// Leave out the words of a list
    #[arg(long, value_name = "LIST")]
    remove: Vec<PathBuf>,
    #[command(flatten)]
    list: ListArgs,
    /// List every dropped line in a file
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Fail if more lines than this are dropped, apart from titles and headers
    #[arg(long, value_name = "N")]
    max_dropped: Option<usize>,
    /// Leave out the derived tables, for a smaller index that is slower to start
    #[arg(long)]
    no_tables: bool,
    #[command(flatten)]
    filters: Typed<Filters>,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        self.threads.apply()?;
        crate::interrupt::clean_up_on_signal();
        if let Some(manifest) = &self.manifest {
            let alone = self.index == IndexArgs::default();
            ensure!(alone, "with --manifest, lists and their options go in the manifest");
            return self.run_manifest(manifest);
        }
        let build = self.index.into_build(Path::new(""))?;
        let outcome = with_progress(|progress| build.run(progress));
        if let Some(report) = report_in(outcome.as_ref()) {
            match self.json {
                true => print_json(report)?,
                false => notice(report),
            }
        }
        Ok(outcome.map(|_| Outcome::Found)?)
    }

    fn run_manifest(&self, path: &Path) -> Result<Outcome> {
        let name = path.display();
        let manifest = parse_file(path, Manifest::parse)?;
        let (mut builds, mut outcome) = (Vec::new(), Outcome::Found);
        for (number, arguments) in (1..).zip(&manifest.indexes) {
            let folder = path.parent().unwrap_or(path);
            match IndexArgs::from_manifest(arguments).and_then(|index| index.into_build(folder)) {
                Ok(build) => builds.push(build),
                Err(error) => outcome = self.failed(&format!("{name}, index {number}"), &error)?,
            }
        }
        let updates = with_progress(|progress| Build::update_all(&builds, Some(path), progress))?;
        for (build, update) in builds.iter().zip(updates) {
            let output = build.output.display().to_string();
            match (update, self.json) {
                (Ok(Some(report)), true) => print_json(&Built { status: "built", report })?,
                (Ok(Some(report)), false) => notice(report),
                (Ok(None), true) => print_json(&json!({"status": "up-to-date", "output": output}))?,
                (Ok(None), false) => notice(format_args!("{output}: up to date")),
                (Err(error), _) => outcome = self.failed(&output, &error.into())?,
            }
        }
        Ok(outcome)
    }

    fn failed(&self, output: &str, error: &anyhow::Error) -> Result<Outcome> {
        notice(format_args!("spellable: {output}: {error:#}"));
        if self.json {
            print_json(&json!({"status": "failed", "output": output, "error": error.to_string()}))?;
        }
        Ok(Outcome::Failed)
    }
}

#[derive(serde::Serialize)]
struct Built {
    status: &'static str,
    #[serde(flatten)]
    report: BuildReport,
}

impl IndexArgs {
    fn from_manifest(arguments: &[String]) -> Result<Self> {
        let command = <Self as clap::CommandFactory>::command();
        let command = command.no_binary_name(true).disable_help_flag(true);
        let parsed = command.try_get_matches_from(arguments);
        parsed.and_then(|parsed| clap::FromArgMatches::from_arg_matches(&parsed)).map_err(|error| {
            // The first line has the fault. The rest is advice for a command line.
            let text = error.to_string();
            let fault = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
            anyhow!(
                "{fault}; the keys are `lists` and the long options of `dict build`, \
                 but --json and --threads go on the command line"
            )
        })
    }

    /// The build that these options ask for, with its paths taken from `folder`.
    fn into_build(mut self, folder: &Path) -> Result<Build> {
        ensure!(
            !self.lists.is_empty(),
            "name the word lists to build from (`lists` in a manifest)"
        );
        let output =
            self.output.context("name the index to write with -o (`output` in a manifest)")?;
        let one = |path: PathBuf| folder.join(path);
        let all = |paths: Vec<PathBuf>| paths.into_iter().map(one).collect();
        let tiles = |tiles: String| match TileSet::named(&tiles) {
            Ok(_) => tiles.into(),
            Err(_) => folder.join(tiles),
        };
        let (also_in, not_in) = (self.filters.take_path("in"), self.filters.take_path("not_in"));
        let filters = self.filters.fill(|_| unreachable!("taken out above"))?;
        let filter = (filters != Filters::default())
            .then(|| filters.query(&TileSet::english(), Query::every_word()));
        Ok(Build {
            lists: all(self.lists),
            add: all(self.add),
            remove: all(self.remove),
            output: one(output),
            tiles: self.list.tiles.map(tiles),
            format: self.list.format,
            encoding: self.list.encoding,
            filter: filter.transpose()?,
            also_in: also_in.map(one),
            not_in: not_in.map(one),
            max_dropped: self.max_dropped,
            report: self.report.map(one),
            no_tables: self.no_tables,
        })
    }
}

/// A build that drops too many lines fails, and still has a report that shows which.
fn report_in<'a>(outcome: Result<&'a BuildReport, &'a BuildError>) -> Option<&'a BuildReport> {
    match outcome {
        Ok(report) => Some(report),
        Err(BuildError::TooManyDropped { report, .. }) => Some(report),
        Err(_) => None,
    }
}

/// Shows each step beside a spinner, if standard error is a terminal.
fn with_progress<T>(work: impl FnOnce(&(dyn Fn(Step) + Sync)) -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    work(&|step| spinner.set_message(step.to_string()))
}
