//! Where does output go, and how does it look?

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, ensure};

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

/// Writes a picture. A slip of the hand must not put it in place of some other file.
pub fn save(path: &Path, svg: &str) -> anyhow::Result<()> {
    let is_svg = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    let has_content = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    ensure!(
        is_svg || !has_content,
        "{} exists; give --svg a name that ends in .svg",
        path.display()
    );
    std::fs::write(path, svg).with_context(|| format!("cannot write {}", path.display()))
}

/// Says something on standard error.
pub fn notice(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{QUIET}{message}{QUIET:#}");
}

/// `1 word` or `2 words`.
pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
