//! `spellable design`: the request, then its plan, its sheet, and the command that goes on from it.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::TypedValueParser;
use itertools::{Itertools, chain};
use spellable::design::Design;
use spellable::dictionary::every_word;
use spellable::request::{Avoid, DesignRequest, File, Given, Job, Options, Session};

use super::job::JobArgs;
use crate::options::DictionaryArgs;
use crate::output::{self, flag, notice};
use crate::progress::Watched;
use crate::{Outcome, interrupt, picture, plan};

#[derive(clap::Args)]
#[command(
    before_help = "Example: spellable design noel love hope 'let it snow' --faces 4 --sheet sheet.html"
)]
#[command(mut_arg("input", |arg| arg.required_unless_present_any(["file", "theme"])))]
#[command(mut_arg("file", |arg| super::or_dash(arg, "standard input").short('f')))]
#[command(mut_arg("keep", |arg| arg.allow_hyphen_values(true)), mut_args(super::for_tiles_only))]
#[command(mut_arg("encoding", |arg| arg.hide(false)))]
pub struct Args {
    #[command(flatten)]
    job: JobArgs<DesignRequest>,
    /// Write a sheet to print from a browser, as HTML: the painting list and the layout cards
    #[arg(long, value_name = "FILE", value_parser = sheet_path(), help_heading = "Output")]
    sheet: Option<PathBuf>,
    /// Write the same as one SVG picture
    #[arg(long, value_name = "FILE", value_parser = picture::path(), help_heading = "Output")]
    svg: Option<PathBuf>,
    /// On a terminal, list every target, not only the first 50
    #[arg(long, help_heading = "Output")]
    all: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let (mut request, session) = self.job.prepare().map_err(with_avoid_remedy)?;
        self.decode_avoided(&mut request)?;
        let has_dash = request.input.iter().any(|target| target == "-");
        ensure!(
            self.sheet.is_none() || self.sheet != self.svg,
            "give --sheet and --svg a file each"
        );
        ensure!(!has_dash, "to read targets from standard input, write -f -");
        let mut search = Watched::new(request.run(&session)?);
        interrupt::watch();
        let warnings = search.cursor.notices();
        warnings.iter().for_each(|it| notice(&it.message));
        let record = search.next(|| Ok(()))?;
        let design = record.as_ref().and_then(|it| it.design()).context("there is no design")?;

        // A file that cannot be written should not lose the other output.
        let saved = [
            self.sheet.as_deref().map(|path| picture::save(path, &design.sheet_html())),
            self.svg.as_deref().map(|path| picture::save(path, &design.sheet())),
        ];
        if self.job.json {
            output::print_json(design)?;
        } else {
            plan::print(design, self.all)?;
        }
        search.cursor.notices()[warnings.len()..].iter().for_each(|it| notice(&it.message));
        if output::is_terminal() && !self.job.json {
            self.suggest_next(&request, &session, design);
        }
        saved.into_iter().flatten().collect::<Result<()>>()?;
        Ok(search.cursor.is_success().into())
    }

    /// A request takes only Unicode, so lists in another encoding are read here and given as JSON.
    fn decode_avoided(&self, request: &mut DesignRequest) -> Result<()> {
        let Some(encoding) = self.job.dictionary.list.options()?.encoding else { return Ok(()) };
        for avoid in &mut request.avoiding.avoid {
            if let Avoid::List(file) = avoid {
                let words =
                    every_word(std::mem::take(&mut file.bytes), &file.name, Some(encoding))?;
                file.bytes = serde_json::to_vec(&words)?;
                file.name = format!("{} ({encoding})", file.name);
            }
        }
        Ok(())
    }

    /// Gives a command that works as it stands.
    fn suggest_next(&self, request: &DesignRequest, session: &Session, design: &Design) {
        let command = self.blocks_command(request, design);
        if session.dictionary().is_ok() {
            notice(format_args!("See what else they spell: {command}"));
        } else if let Some((text, _)) = design.card(0) {
            notice("To list their words, put -d and a word list in place of --spell.");
            let text = shell_word(format!("--spell={text}"));
            notice(format_args!("Try another text: {command} {text}"));
        }
    }

    fn blocks_command(&self, request: &DesignRequest, design: &Design) -> String {
        let DictionaryArgs { dict, list, .. } = &self.job.dictionary;
        let read = list.read.fill_with_paths().unwrap_or_default();
        let own = [
            request.in_order.then_some(("in_order", Given::Flag(true))),
            list.tiles.as_deref().map(|tiles| ("tiles", tiles.into())),
            dict.as_ref().map(|path| ("dict", Given::Text(path.display().to_string()))),
        ];
        let options = chain!(request.turns.given(), own.into_iter().flatten(), read.given());
        let flags = options.map(|(name, value)| match value {
            Given::Text(text) | Given::File(File { name: text, .. }) => {
                format!("{}={text}", flag(name))
            }
            _ => flag(name),
        });
        let blocks = design.painted().iter().map(|block| block.text.clone());
        let words = blocks.chain(flags).map(shell_word);
        format!("spellable blocks {}", words.format(" "))
    }
}

/// `--avoid evil` names a file, where a word was probably meant.
fn with_avoid_remedy(error: anyhow::Error) -> anyhow::Error {
    match error.to_string() == "--avoid" {
        true => anyhow!("{error:#}; it takes a file or 'offensive', and --avoid-word takes a word"),
        false => error,
    }
}

/// A browser goes by a file's name, so HTML under a name such as sheet.pdf would not open.
fn sheet_path() -> impl TypedValueParser<Value = PathBuf> {
    picture::path().try_map(|path| {
        let kind = path.extension().unwrap_or_default().to_ascii_lowercase();
        ensure!(
            !["pdf", "svg", "png"].iter().any(|other| kind == *other),
            "the sheet is HTML, which a browser prints or saves as a PDF; name it sheet.html"
        );
        Ok(path)
    })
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
