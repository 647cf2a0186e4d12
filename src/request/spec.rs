//! Options described as data, from which front ends make their arguments and types.

use serde::Serialize;

/// What a front end needs to offer an option.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct OptionSpec {
    /// Its name, with underscores. The job's main text is `input`.
    pub name: &'static str,
    /// What it does. Other options are named in backticks.
    pub help: &'static str,
    /// What help calls its value, such as `N`. It is empty for a flag.
    pub placeholder: &'static str,
    /// The heading that it stands under in help, or nothing.
    pub heading: &'static str,
    /// The kind of its value.
    pub kind: Kind,
    /// Whether it takes several values.
    pub repeats: bool,
    /// The values of a [`Kind::Choice`], or the words that a [`Kind::File`] takes for a file.
    pub choices: Vec<Choice>,
}

impl OptionSpec {
    pub(super) fn new(
        name: &'static str,
        help: &'static str,
        placeholder: &'static str,
        heading: &'static str,
    ) -> Self {
        let (help, kind) = (help.trim(), Kind::Flag);
        Self { name, help, placeholder, heading, kind, repeats: false, choices: Vec::new() }
    }
}

/// The kind of an option's value. Any but a file or a list of words can be given as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Off unless it is given.
    Flag,
    /// On or off, where each job has its own default. `no_` before its name turns it off.
    Switch,
    /// A whole number.
    Integer,
    /// Any number.
    Number,
    /// A whole number, or text such as `3..5`.
    Range,
    /// Text.
    Text,
    /// One of the `choices`.
    Choice,
    /// What a file holds: a [`File`](super::File), or a list of its lines.
    File,
    /// A dictionary, or a list of words.
    Words,
    /// A tile set, or the name of a built-in one.
    Tiles,
    /// The path of a file, which only a build takes.
    Path,
}

/// One of the words that an option takes.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// The word.
    pub name: &'static str,
    /// What it means, where the program's help is built in.
    pub help: Option<String>,
}
