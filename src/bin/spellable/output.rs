//! Standard output and standard error: styles, notices, and what a closed pipe does.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::{AnsiColor, Style};
use spellable::request::name_options;

pub const HEADING: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dimmed();
/// For what is out of the ordinary, such as a loose reading.
pub const MARKED: Style = AnsiColor::Yellow.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

const BUFFER_SIZE: usize = 64 * 1024;

static IS_CLOSED: AtomicBool = AtomicBool::new(false);

/// Whether a person, not a program, reads standard output.
pub fn is_terminal() -> bool {
    io::stdout().is_terminal()
}

/// Whether the reader has gone, so that there is no use in finding more.
pub fn is_closed() -> bool {
    IS_CLOSED.load(Ordering::Relaxed)
}

/// A closed pipe is no error here. The command goes on to its own exit status, so that a failure
/// is still one.
struct QuietlyClosed<W>(W);

impl<W: Write> Write for QuietlyClosed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

fn unless_closed<T>(outcome: io::Result<T>, done: T) -> io::Result<T> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            IS_CLOSED.store(true, Ordering::Relaxed);
            Ok(done)
        }
        outcome => outcome,
    }
}

/// Standard output for programs. Flush it, so that a full disk is an error.
pub fn plain() -> impl Write {
    BufWriter::with_capacity(BUFFER_SIZE, QuietlyClosed(io::stdout().lock()))
}

/// Standard output for people. It drops styles where `NO_COLOR` or a pipe calls for that.
pub fn styled() -> impl Write {
    BufWriter::with_capacity(BUFFER_SIZE, QuietlyClosed(anstream::stdout().lock()))
}

/// Writes to standard output at once.
pub fn print(bytes: &[u8]) -> io::Result<()> {
    let mut out = QuietlyClosed(io::stdout().lock());
    out.write_all(bytes)?;
    out.flush()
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

/// Says something on standard error.
pub fn notice(message: impl Display) {
    _ = writeln!(anstream::stderr(), "{QUIET}{}{QUIET:#}", with_flags(&message.to_string()));
}

/// Says what went wrong.
pub fn report(error: &anyhow::Error) {
    _ = writeln!(io::stderr(), "spellable: {}", with_flags(&format!("{error:#}")));
}

/// Writes the options that a message of the library names as flags.
pub fn with_flags(message: &str) -> String {
    name_options(message, |name, value| match value {
        Some(value) => format!("{} {value}", flag(name)),
        None => flag(name),
    })
}

pub fn flag(option: &str) -> String {
    format!("--{}", option.replace('_', "-"))
}
