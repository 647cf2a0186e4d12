//! `spellable check`

use std::io::Write;

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde_json::json;
use spellable::report::{Field, Verdict, one_line};
use spellable::search::{Offensive, Pattern, Tally};
use spellable::{Query, Search};

use crate::options::{DictionaryArgs, NameArgs, ThreadArgs, is_separator};
use crate::output::{self, BAD, GOOD, json_line, notice};
use crate::{Outcome, batch, screen};

#[derive(clap::Args)]
#[command(before_help = "Example: spellable check qi zzz")]
pub struct Args {
    /// The words. - reads one a line, or with --play one play a line
    #[arg(required = true, value_name = "WORD")]
    words: Vec<String>,
    /// Give one verdict on all the words, as a judge does, without naming a bad one
    #[arg(long, conflicts_with = "show")]
    play: bool,
    /// The columns to print after the verdict, or more fields for --json
    #[arg(long, value_name = "FIELD,...", value_delimiter = ',', ignore_case = true)]
    show: Vec<Field>,
    /// The most blanks in a draw, for probability and rank [default: all in the bag]
    #[arg(long, value_name = "N")]
    probability_blanks: Option<u32>,
    /// Taken as in other commands, but check never hides a word
    #[arg(long, hide_possible_values = true, value_name = "hide|show|only")]
    offensive: Option<Offensive>,
    /// Print only the number of valid words
    #[arg(long, conflicts_with_all = ["play", "show", "json"])]
    count: bool,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    names: NameArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        for &field in &self.show {
            ensure!(
                field == Field::Valid || field.suits::<Pattern>(),
                "a checked word has no {field}"
            );
        }
        self.threads.apply()?;
        let query = Query {
            names: self.names.or(false),
            offensive: Some(Offensive::Show),
            probability_blanks: self.probability_blanks.unwrap_or(u32::MAX),
            ..Query::default()
        };
        let search = Search::new(&self.dictionary.open()?, &query)?;
        notice(format_args!("Checked against {}", search.dictionary().name()));
        if self.words == ["-"] {
            let totals = batch::run(self.threads.count(), self.json, |line, out| {
                self.answer(&search, line, out)
            })?;
            return Ok(if totals.bad > 0 {
                Outcome::Failed
            } else {
                (totals.not_found == 0).into()
            });
        }
        let words = self
            .words
            .iter()
            .flat_map(|words| words.split(is_separator))
            .filter(|word| !word.is_empty());
        let verdicts: Vec<_> = words.map(|word| Verdict::new(&search, word)).try_collect()?;
        ensure!(!verdicts.is_empty(), "there is no word to check");
        let all_valid = verdicts.iter().all(Verdict::is_valid);
        let mut out = output::styled();
        match (self.play, self.json) {
            _ if self.count => {
                writeln!(out, "{}", verdicts.iter().filter(|it| it.is_valid()).count())?
            }
            (true, true) => json_line(&mut out, &json!({"valid": all_valid}))?,
            (true, false) => writeln!(out, "{}", ruling(all_valid))?,
            (false, true) => {
                verdicts.iter().try_for_each(|it| json_line(&mut out, &it.record(&self.show)?))?
            }
            (false, false) => self.print(&verdicts, &mut out)?,
        }
        out.flush()?;
        for verdict in verdicts.iter().filter(|_| !self.play) {
            if verdict.is_name_left_out()? {
                notice(format_args!(
                    "{} is a name; --names counts those",
                    verdict.field(Field::Word)?
                ));
            }
        }
        Ok(all_valid.into())
    }

    fn print(&self, verdicts: &[Verdict], out: &mut impl Write) -> Result<()> {
        let columns =
            if self.show.is_empty() { &[Field::Hooks, Field::Definition][..] } else { &self.show };
        let mut rows = Vec::new();
        for verdict in verdicts {
            let mut row =
                vec![verdict.field(Field::Shown)?.to_string(), ruling(verdict.is_valid()).into()];
            for &field in
                columns.iter().filter(|field| !matches!(field, Field::Shown | Field::Valid))
            {
                row.push(verdict.field(field)?.to_string());
            }
            rows.push(row);
        }
        if output::is_terminal() {
            return screen::aligned(
                out,
                &rows,
                |row| if verdicts[row].is_valid() { GOOD } else { BAD },
            );
        }
        Ok(rows.iter().try_for_each(|row| writeln!(out, "{}", row.join("\t").trim_end()))?)
    }

    /// One line of a batch. As there, a valid word is its own one result.
    fn answer(&self, search: &Search, input: &str, out: &mut Vec<u8>) -> Result<Tally> {
        let valid = if self.play {
            let mut verdicts = input
                .split(is_separator)
                .filter(|word| !word.is_empty())
                .map(|word| Verdict::new(search, word));
            let valid = verdicts.fold_ok(true, |valid, verdict| valid && verdict.is_valid())?;
            match self.json {
                true => json_line(out, &json!({"input": input, "results": [{"valid": valid}]}))?,
                false => writeln!(out, "{}\t{}", one_line(input), ruling(valid))?,
            }
            valid
        } else {
            let verdict = Verdict::new(search, input.trim_matches(is_separator))?;
            if self.json {
                json_line(out, &batch::Answer { input, results: [verdict.record(&self.show)?] })?;
            } else {
                out.extend(one_line(input).as_bytes());
                out.push(b'\t');
                if self.count {
                    write!(out, "{}", u8::from(verdict.is_valid()))?;
                } else if verdict.is_valid() {
                    verdict.field(Field::Shown)?.print(out);
                }
                self.show.iter().try_for_each(|&field| {
                    anyhow::Ok(write!(out, "\t{}", verdict.field(field)?)?)
                })?;
                out.push(b'\n');
            }
            verdict.is_valid()
        };
        Ok(Tally { found: valid.into(), ..Tally::default() })
    }
}

fn ruling(valid: bool) -> &'static str {
    if valid { "valid" } else { "invalid" }
}
