//! `spellable dict build`: one index from the arguments, or many from a manifest.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;
use spellable::Build;
use spellable::compile::{BuildError, BuildReport, Step};
use spellable::dictionary::decode_text;
use spellable::request::{BuildRequest, TileChoice};

use super::{manifest, stamp};
use crate::Outcome;
use crate::arguments::Typed;
use crate::input::{self, is_dash, name_of};
use crate::options::{ThreadArgs, tiles_help};
use crate::output::{notice, print_json, with_flags};

/// Compile word lists into an index, or many indexes from a manifest
#[derive(clap::Args)]
#[command(
    before_help = "Example: spellable dict build /usr/share/hunspell/fr.dic --tiles french -o french.index"
)]
#[command(mut_args(super::inspect::for_whole_lists))]
#[command(mut_arg("output", |arg| arg.short('o')))]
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
    index: Typed<BuildRequest>,
    #[arg(long, value_name = "NAME|FILE", help = tiles_help(), help_heading = "Dictionary")]
    tiles: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        self.threads.apply()?;
        crate::interrupt::clean_up_on_signal();
        let mut request = self.index.fill_with_paths()?;
        request.read.tiles = self.tiles.clone().map(TileChoice::Named);
        if let Some(manifest) = &self.manifest {
            let is_alone = request == BuildRequest::default();
            ensure!(is_alone, "with --manifest, lists and their options go in the manifest");
            return self.run_manifest(manifest);
        }
        let build = prepare(request, Path::new(""))?;
        let outcome = with_progress(|progress| build.run(progress));
        if let Some(report) = report_in(outcome.as_ref()) {
            match self.json {
                true => print_json(report)?,
                false => notice(report),
            }
        }
        Ok(outcome.map(|_| Outcome::Found)?)
    }

    /// Runs the builds side by side. One failure does not stop the others.
    fn run_manifest(&self, path: &Path) -> Result<Outcome> {
        let (name, folder) = (name_of(path), path.parent().unwrap_or(path));
        let text = decode_text(&input::read_small(path)?, &name)?;
        let indexes = manifest::parse(&text).map_err(|it| anyhow!(it)).context(name.clone())?;
        let (mut builds, mut keys, mut outcome) = (Vec::new(), Vec::new(), Outcome::Found);
        for (number, index) in (1..).zip(indexes) {
            match index.request.map_err(|it| anyhow!(it)).and_then(|it| prepare(it, folder)) {
                Ok(build) => {
                    builds.push(build);
                    keys.push(index.keys);
                }
                Err(error) => outcome = self.failed(&format!("{name}, index {number}"), &error)?,
            }
        }
        Build::check_together(&builds, Some(path))?;
        let updates: Vec<_> = with_progress(|progress| {
            let each = builds.par_iter().zip(&keys).with_max_len(1);
            each.map(|(build, keys)| stamp::update(build, keys, progress)).collect()
        });
        for (build, update) in builds.iter().zip(updates) {
            let output = build.output.display().to_string();
            match (update, self.json) {
                (Ok(Some(report)), true) => print_json(&Built { status: "built", report })?,
                (Ok(Some(report)), false) => notice(report),
                (Ok(None), true) => print_json(&json!({"status": "up-to-date", "output": output}))?,
                (Ok(None), false) => notice(format_args!("{output}: up to date")),
                (Err(error), _) => outcome = self.failed(&output, &error)?,
            }
        }
        Ok(outcome)
    }

    fn failed(&self, output: &str, error: &anyhow::Error) -> Result<Outcome> {
        notice(format_args!("spellable: {output}: {error:#}"));
        if self.json {
            print_json(
                &json!({"status": "failed", "output": output, "error": with_flags(&format!("{error:#}"))}),
            )?;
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

/// The build of a request whose paths start from `folder`, with standard input read for any `-`.
fn prepare(request: BuildRequest, folder: &Path) -> Result<Build> {
    let mut build = request.build()?.in_folder(folder);
    ensure!(!build.outputs().any(is_dash), "- is standard input; name a file to write");
    let mut supplied = Vec::new();
    for path in build.paths_mut().filter(|path| is_dash(path)) {
        let bytes = input::read_list(path)?;
        *path = name_of(path).into();
        supplied.push((path.clone(), bytes));
    }
    build.supplied.extend(supplied);
    build.replace_any = stamp::is_stamped(&build.output);
    Build::check_together(std::slice::from_ref(&build), None)?;
    Ok(build)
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
    let style =
        ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}").expect("it is valid");
    let spinner =
        ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    work(&|step| spinner.set_message(step.to_string()))
}
