//! How are phrases asked for and printed?

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU32;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Args;
use spellable::report::Field;
use spellable::search::Span;
use spellable::search::phrase::{Phrase, Progress};
use spellable::{Dictionary, PhraseQuery, Phrases, Sort};
use unicode_width::UnicodeWidthStr;

use crate::Outcome;
use crate::output::{self, BUFFER_SIZE, HEADING, counted, json_line, notice};
use crate::screen::{self, GAP, INDENT};
use crate::words::{SearchArgs, note_hidden};

/// A few milliseconds of search. What it finds is then printed, however little.
const WORK_BETWEEN_WRITES: usize = 200_000;

/// How long a search may find nothing before it says why.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Args)]
#[command(next_help_heading = "Phrases")]
pub struct PhraseArgs {
    /// Spell up to this many words at once
    #[arg(long, value_name = "N")]
    pub max_words: Option<NonZeroU32>,
    /// Spell at least this many words
    #[arg(long, value_name = "N")]
    min_words: Option<u32>,
    /// Start every phrase with this word, which need not be in the dictionary
    #[arg(long, value_name = "WORD")]
    include: Vec<String>,
    /// Use this word in no phrase; commas part several
    #[arg(long, value_name = "WORD")]
    exclude: Vec<String>,
}

impl PhraseArgs {
    /// Lays these options, and those that all searches share, over a command's `defaults`.
    pub fn query(
        &self,
        args: &SearchArgs,
        dictionary: &Dictionary,
        mut defaults: PhraseQuery,
    ) -> Result<PhraseQuery> {
        let (min, max) =
            (self.min_words.unwrap_or(0), self.max_words.map_or(u32::MAX, NonZeroU32::get));
        ensure!(min <= max, "--min-words {min} is more than --max-words {max}; swap them");
        ensure!(
            args.group.is_none(),
            "phrases come grouped by their number of words; leave out --group"
        );
        ensure!(args.order.sort != Some(Sort::Chance), "phrases have no chance to sort by");
        defaults.words.sort = args.order.sort.unwrap_or(Sort::None);
        defaults.words.limit = args.order.limit;
        Ok(PhraseQuery {
            words: args
                .filter
                .query(defaults.words, |path| args.dictionary.beside(dictionary, path))?,
            word_count: Span { min, max },
            include: self.include.clone(),
            exclude: self.exclude.clone(),
            ..defaults
        })
    }
}

/// Prints the phrases, which have the `own` fields besides the usual. On a terminal it keeps to
/// `one_screen` if asked to.
pub fn print(
    args: &SearchArgs,
    mut phrases: Phrases,
    own: &[Field],
    one_screen: bool,
) -> Result<Outcome> {
    for field in &args.show {
        let is_known = Phrase::FIELDS.contains(field) || own.contains(field);
        ensure!(
            is_known,
            "phrases have no {field}; they have {}",
            itertools::join(Phrase::FIELDS.iter().chain(own), ", ")
        );
    }
    let (hidden, columns) = (phrases.hidden_words(), args.columns(&[]));
    let any = if args.order.count {
        let count = phrases.count()?;
        writeln!(io::stdout(), "{count}")?;
        count > 0
    } else if args.json {
        stream(&mut phrases, io::stdout().lock(), |phrase, out| {
            json_line(out, &phrase.record(&args.show)?).map(ControlFlow::Continue)
        })?
    } else if output::is_terminal() {
        print_for_people(args, &mut phrases, &columns, one_screen && args.order.limit.is_none())?
    } else if columns.is_empty() {
        // Without the columns' code, this is small enough to be compiled into the search's loop.
        stream(&mut phrases, io::stdout().lock(), |phrase, out| {
            phrase.print_shown(out);
            out.push(b'\n');
            Ok(ControlFlow::Continue(()))
        })?
    } else {
        stream(&mut phrases, io::stdout().lock(), |phrase, out| {
            phrase.print_shown(out);
            for &field in &columns {
                write!(out, "\t{}", phrase.field(field)?)?;
            }
            out.push(b'\n');
            Ok(ControlFlow::Continue(()))
        })?
    };
    note_hidden(if args.order.limit.is_none() { hidden } else { 0 });
    Ok(any.into())
}

/// Writes what `print` makes of each phrase, until it has had enough. Says whether there was any.
#[inline]
fn stream(
    phrases: &mut Phrases,
    mut out: impl Write,
    mut print: impl FnMut(Phrase, &mut Vec<u8>) -> Result<ControlFlow<()>>,
) -> Result<bool> {
    let (mut text, mut any) = (Vec::with_capacity(2 * BUFFER_SIZE), false);
    let mut explain_at = io::stderr().is_terminal().then(|| Instant::now() + PATIENCE);
    loop {
        let mut ending = None;
        let progress =
            phrases.run_for(WORK_BETWEEN_WRITES, |phrase| match print(phrase, &mut text) {
                Ok(ControlFlow::Continue(())) if text.len() < BUFFER_SIZE => {
                    ControlFlow::Continue(())
                }
                Ok(ControlFlow::Continue(())) => ControlFlow::Break(()),
                outcome => {
                    ending = Some(outcome);
                    ControlFlow::Break(())
                }
            })?;
        any |= !text.is_empty();
        out.write_all(&text)?;
        out.flush()?;
        text.clear();
        if ending.transpose()?.is_some() || progress == Progress::Finished {
            return Ok(any);
        }
        if !any && explain_at.take_if(|&mut time| Instant::now() > time).is_some() {
            let words = counted(phrases.word_count(), "word");
            notice(format_args!(
                "Still going through phrases of {words}; --include and --min-words shorten the search"
            ));
        }
    }
}

/// Phrases fill each line, under a heading for each number of words unless they are sorted.
fn print_for_people(
    args: &SearchArgs,
    phrases: &mut Phrases,
    columns: &[Field],
    one_screen: bool,
) -> Result<bool> {
    let (width, lines) = screen::room();
    let has_headings = args.order.sort.is_none_or(|sort| sort == Sort::None);
    let mut lines_left = if one_screen { lines.max(2) } else { usize::MAX };
    let (mut heading, mut used, mut printed, mut is_cut_short) = (None, 0, 0, false);
    let any = stream(phrases, anstream::stdout().lock(), |phrase, out| {
        let fields = [Field::Shown].iter().chain(columns);
        let cells: Vec<_> = fields.map(|&field| phrase.field(field)).collect::<Result<_, _>>()?;
        let cell = itertools::join(cells, &" ".repeat(GAP));
        let words = Some(phrase.words().len()).filter(|_| has_headings);
        let new_heading = words.filter(|_| words != heading);
        let is_new_line = printed == 0
            || new_heading.is_some()
            || !columns.is_empty()
            || used + 2 * GAP + cell.width() > width;
        let Some(left) =
            lines_left.checked_sub(usize::from(is_new_line) + new_heading.iter().len())
        else {
            is_cut_short = true;
            return Ok(ControlFlow::Break(()));
        };
        if is_new_line && printed > 0 {
            writeln!(out)?;
        }
        if let Some(words) = new_heading {
            writeln!(out, "{HEADING}{}{HEADING:#}", counted(words, "word"))?;
        }
        // Twice the usual gap, since the words of a phrase have spaces between them too.
        let (padding, before) = if is_new_line { (INDENT.len(), 0) } else { (2 * GAP, used) };
        write!(out, "{:padding$}{cell}", "")?;
        (heading, used, printed, lines_left) =
            (words, before + padding + cell.width(), printed + 1, left);
        Ok(ControlFlow::Continue(()))
    })?;
    if any {
        writeln!(io::stdout())?;
    } else {
        notice("No phrases.");
    }
    if is_cut_short {
        notice(format_args!("The first {printed}; --all lists them all, and --count counts them"));
    }
    Ok(any)
}
