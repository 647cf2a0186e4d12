//! `spellable design`

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use spellable::TileSet;
use spellable::design::{Brief, Designer, Faces};
use spellable::dictionary::{ListOptions, read_text};

use crate::options::{DictionaryArgs, ThreadArgs, embedded, load, parse_file};
use crate::output::{self, notice};
use crate::turns::TurnArgs;
use crate::{Outcome, plan};

const DEFAULT_TIME: Duration = Duration::from_secs(10);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
#[command(
    before_help = "Example: spellable design noel love hope 'let it snow' --faces 4 --svg sheet.svg"
)]
#[command(mut_arg("dict", |arg| arg.help("An index whose tile set to use")))]
#[command(mut_arg("add", |arg| arg.hide(true)), mut_arg("remove", |arg| arg.hide(true)))]
pub struct Args {
    /// The words or phrases to spell, one at a time. Quote a phrase
    #[arg(value_name = "WORD", required_unless_present = "file")]
    targets: Vec<String>,
    /// A file with one word or phrase a line; - is standard input
    #[arg(short, long)]
    file: Vec<PathBuf>,
    /// The faces of every block, or of each in turn: 4,4,6 or 1..14
    #[arg(long, value_name = "N", default_value = "6")]
    faces: Faces,
    /// Spell as many as this many blocks can [default: the fewest blocks that spell all]
    #[arg(long, value_name = "N")]
    blocks: Option<usize>,
    /// The faces already on a block, such as AB; give it once for each such block
    #[arg(long, value_name = "BLOCK", allow_hyphen_values = true)]
    keep: Vec<String>,
    /// The blocks stay in place, as on a word lock or a rod
    #[arg(long)]
    in_order: bool,
    #[command(flatten)]
    dictionary: DictionaryArgs,
    #[command(flatten)]
    turns: TurnArgs,

    /// A list or index of words that the set must not spell, even with a face turned; or
    /// `offensive`, for the built-in list
    #[arg(long, value_name = "LIST", help_heading = "Words to avoid")]
    avoid: Vec<PathBuf>,
    /// One more such word; commas part several
    #[arg(long, value_name = "WORD", help_heading = "Words to avoid")]
    avoid_word: Vec<String>,
    /// Put up with those that a target has in its own letters
    #[arg(long, help_heading = "Words to avoid")]
    allow_forced: bool,

    /// Stop after this long, unless a proof or Ctrl-C comes first [default: 10, or no limit with
    /// --steps]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Search")]
    time: Option<Duration>,
    /// Stop after this many steps. The same seed and steps give the same design
    #[arg(long, value_name = "N", help_heading = "Search")]
    steps: Option<u64>,
    /// Another seed may give another design
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Search")]
    seed: u64,
    #[command(flatten, next_help_heading = "Search")]
    threads: ThreadArgs,

    /// Write a sheet to print, with the painting list and the layout cards
    #[arg(long, value_name = "FILE", value_parser = output::picture_path(), help_heading = "Output")]
    svg: Option<PathBuf>,
    /// On a terminal, list every target, not only the first 50
    #[arg(long, help_heading = "Output")]
    all: bool,
    /// Print the design as one line of JSON
    #[arg(long, help_heading = "Output")]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.strip_suffix('s').unwrap_or(text).parse().ok();
    number.and_then(|it| Duration::try_from_secs_f64(it).ok()).ok_or("write seconds, as 30 or 0.5")
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let start = Instant::now();
        self.threads.apply()?;
        let tiles = self.dictionary.tiles()?;
        let mut designer = Designer::new(&tiles, self.brief(&tiles)?)?;
        ctrlc::set_handler(|| {
            // A second Ctrl-C does not wait for the design.
            if INTERRUPTED.swap(true, Ordering::Relaxed) {
                std::process::exit(130);
            }
        })?;
        self.warn(&designer);
        self.search(&mut designer, start)?;

        let design = designer.design()?;
        // Neither a file that cannot be written nor a closed pipe should lose the other output.
        let saved = self.svg.as_deref().map(|path| output::save(path, &design.sheet())).transpose();
        if self.json {
            output::print_json(&design)?;
        } else {
            plan::print(&design, self.all)?;
        }
        let progress = design.progress();
        notice(format_args!("{progress}. {}", progress.verdict()));
        if output::is_terminal() && !self.json {
            let blocks = design.painted().iter().map(|block| block.text.clone());
            let in_order = self.in_order.then(|| "--in-order".into());
            let tiles = self.dictionary.list.tiles.iter().map(|tiles| format!("--tiles={tiles}"));
            let dict = self.dictionary.dict.iter().map(|path| format!("--dict={}", path.display()));
            let words = blocks.chain(self.turns.flags()).chain(in_order).chain(tiles).chain(dict);
            notice(format_args!(
                "See what else they spell: spellable blocks {}",
                words.map(shell_word).join(" ")
            ));
        }
        saved?;
        let has_fixed_stock = self.blocks.is_some() || matches!(self.faces, Faces::List(_));
        Ok((progress.spelled >= if has_fixed_stock { 1 } else { progress.targets }).into())
    }

    fn brief(&self, tiles: &TileSet) -> Result<Brief> {
        ensure!(
            !self.targets.iter().any(|target| target == "-"),
            "to read targets from standard input, write -f -"
        );
        let mut brief = Brief {
            targets: self.targets.clone(),
            faces: self.faces.clone(),
            blocks: self.blocks,
            turns: self.turns.turns()?,
            lettering: self.turns.lettering().unwrap_or_default(),
            in_order: self.in_order,
            keep: self.keep.clone(),
            avoid: Vec::new(),
            allow_forced: self.allow_forced,
            seed: self.seed,
        };
        for path in &self.file {
            parse_file(path, |text| {
                brief.add_target_file(text).inspect(|()| output::note_columns(path, text))
            })?;
        }
        for words in &self.avoid_word {
            let before = brief.avoid.len();
            brief.add_avoided(words);
            ensure!(brief.avoid.len() > before, "--avoid-word {words:?} is no word; give letters");
        }
        for list in &self.avoid {
            let before = brief.avoid.len();
            self.add_avoided(&mut brief, list, tiles)?;
            ensure!(
                brief.avoid.len() > before,
                "{} has no words to avoid; is it the right file?",
                list.display()
            );
        }
        Ok(brief)
    }

    fn add_avoided(&self, brief: &mut Brief, list: &Path, tiles: &TileSet) -> Result<()> {
        if list == Path::new("offensive") {
            return Ok(brief.avoid_offensive(&embedded()?, tiles)?);
        }
        // Bare words may have digits, which a dictionary would drop.
        let is_bare = |text: &str| {
            let mut details = text.lines().filter_map(|line| Some(line.trim().split_once('\t')?.1));
            let is_words = |cells: &str| cells.chars().all(|c| c.is_alphabetic() || c == '\t');
            let is_table = text.trim().contains('\n') && !details.all(is_words);
            !is_table
                && !text.trim_start().starts_with(['[', '{'])
                && !text.starts_with("# spellable")
        };
        match read_text(list) {
            // A pipe cannot be read again.
            Ok(text) if is_bare(&text) || !list.is_file() => brief.add_avoided(&text),
            Err(error) if !list.is_file() => {
                return Err(error)
                    .context("--avoid takes a file or `offensive`, and --avoid-word a word");
            }
            _ => {
                let encoding = self.dictionary.list.encoding;
                let options =
                    ListOptions { tiles: Some(tiles.clone()), encoding, ..ListOptions::default() };
                brief.avoid_all(&load(Some(list), &options)?, tiles)?;
            }
        }
        Ok(())
    }

    fn warn(&self, designer: &Designer) {
        const MOST_WARNINGS: usize = 8;
        if let skipped @ [_, ..] = designer.skipped_punctuation() {
            notice(format_args!(
                "Punctuation gets no face, unless --keep gives it one: {}",
                skipped.join(" ")
            ));
        }
        let outcome = if self.allow_forced { "Put up with" } else { "Left out" };
        for forced in designer.forced().iter().take(MOST_WARNINGS) {
            notice(format_args!("{outcome}: {forced}"));
        }
        if let more @ 1.. = designer.forced().len().saturating_sub(MOST_WARNINGS) {
            notice(format_args!("{outcome}: {more} more such cases"));
        }
    }

    /// Steps until there is a proof, a limit is reached or the user presses Ctrl-C.
    fn search(&self, designer: &mut Designer, start: Instant) -> Result<()> {
        let time =
            self.time.unwrap_or(if self.steps.is_some() { Duration::MAX } else { DEFAULT_TIME });
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")?;
        let spinner = ProgressBar::new_spinner().with_style(style);
        loop {
            let progress = designer.progress();
            let is_spent = start.elapsed() >= time || Some(progress.steps) == self.steps;
            if progress.optimal || is_spent || INTERRUPTED.load(Ordering::Relaxed) {
                spinner.finish_and_clear();
                return Ok(());
            }
            spinner.set_message(format!("{progress}; Ctrl-C takes this design"));
            designer.step();
        }
    }
}

/// An argument as a POSIX shell must be given it.
fn shell_word(word: String) -> String {
    match word.chars().all(|it| it.is_alphanumeric() || ",-./=".contains(it))
        && !word.starts_with('=')
    {
        true => word,
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn faces_that_a_shell_would_act_on_are_quoted() {
        let quoted =
            ["AÑ1", "C,H", "A?", "$A", "A'B", "=A"].map(|word| super::shell_word(word.into()));
        assert_eq!(quoted, ["AÑ1", "C,H", "'A?'", "'$A'", r"'A'\''B'", "'=A'"]);
    }
}
