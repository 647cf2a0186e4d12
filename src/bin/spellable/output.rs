//! Where does output go, and how does it look?

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};

pub const HEADING: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dimmed();
/// For what is out of the ordinary, such as a loose reading.
pub const MARKED: Style = AnsiColor::Yellow.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

pub const BUFFER_SIZE: usize = 64 * 1024;

/// Whether a person, not a program, reads standard output.
pub fn is_terminal() -> bool {
    io::stdout().is_terminal()
}

/// Standard output for programs. Flush it, so that a full disk is an error.
pub fn plain() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(BUFFER_SIZE, io::stdout().lock())
}

/// Standard output for people. It drops styles where `NO_COLOR` or a pipe calls for that.
pub fn styled() -> BufWriter<anstream::AutoStream<StdoutLock<'static>>> {
    BufWriter::with_capacity(BUFFER_SIZE, anstream::stdout().lock())
}

/// Writes one line of JSON Lines.
pub fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> anyhow::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    Ok(out.write_all(b"\n")?)
}

/// Prints a command's whole answer as one line of JSON.
pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    let mut out = plain();
    json_line(&mut out, value)?;
    Ok(out.flush()?)
}

/// Reads the name for a picture. A slip of the hand must not put one in place of some other file.
pub fn picture_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        ensure!(path != Path::new("-"), "a picture goes to a file; name one, such as blocks.svg");
        let mut start = Vec::new();
        if path.is_file() {
            File::open(&path)?.take(1024).read_to_end(&mut start)?;
        }
        let is_picture = String::from_utf8_lossy(&start).contains("<svg");
        ensure!(start.is_empty() || is_picture, "it exists, and is no picture; give another name");
        Ok(path)
    })
}

/// Writes a picture to a [`picture_path`].
pub fn save(path: &Path, svg: &str) -> anyhow::Result<()> {
    std::fs::write(path, svg).with_context(|| format!("cannot write {}", path.display()))
}

/// Says something on standard error.
pub fn notice(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{QUIET}{}{QUIET:#}", with_flags(&message.to_string()));
}

/// Writes the options that a message names in backticks as flags.
pub fn with_flags(message: &str) -> String {
    let part = |(place, part): (usize, &str)| match (place % 2, part.split_once(' ')) {
        (0, _) => part.into(),
        (_, Some(("spellable", _))) => format!("`{part}`"),
        (_, Some((name, value))) => format!("--{} {value}", name.replace('_', "-")),
        (_, None) => format!("--{}", part.replace('_', "-")),
    };
    message.split('`').enumerate().map(part).collect()
}

/// `1 word` or `2 words`.
pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// Says so if a file of texts has columns that are not read.
pub fn note_columns(path: &Path, text: &str) {
    if text.lines().any(|line| line.trim().contains('\t')) {
        notice(format_args!("Only the first column of {} is read", path.display()));
    }
}
