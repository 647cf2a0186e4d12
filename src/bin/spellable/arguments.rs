//! Command-line arguments made from the library's description of its options.
//!
//! Clap only collects the texts. The library reads and checks them, as it does for any front end.

use std::ffi::OsString;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint};
use spellable::Dictionary;
use spellable::request::{File, Given, Kind, OptionSpec, Options};

use crate::input;
use crate::output::{flag, with_flags};

/// What was typed for the options `O`.
#[derive(Default, PartialEq)]
pub struct Typed<O> {
    values: Vec<(&'static str, Typing)>,
    options: PhantomData<O>,
}

#[derive(PartialEq)]
enum Typing {
    Flag(bool),
    Text(OsString),
    File(PathBuf),
    Dictionary(PathBuf),
    Path(PathBuf),
}

impl<O: Options> clap::Args for Typed<O> {
    fn augment_args(command: Command) -> Command {
        command.args(specs::<O>().flat_map(args_for))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

/// The program reads a tile set itself, since its word lists need that first.
fn specs<O: Options>() -> impl Iterator<Item = OptionSpec> {
    O::specs().into_iter().filter(|spec| spec.kind != Kind::Tiles)
}

fn args_for(spec: OptionSpec) -> impl Iterator<Item = Arg> {
    let named = |name: &'static str| {
        let arg = Arg::new(name).help_heading(Some(spec.heading).filter(|it| !it.is_empty()));
        if name == "input" { arg } else { arg.long(&*name.replace('_', "-").leak()) }
    };
    let arg = named(spec.name).help(with_flags(spec.help));
    let off = (spec.kind == Kind::Switch).then(|| {
        let help = format!("The opposite of {}", flag(spec.name));
        named(negated(&spec).leak()).help(help).action(ArgAction::SetTrue).overrides_with(spec.name)
    });
    let arg = match spec.kind {
        Kind::Flag | Kind::Switch => arg.action(ArgAction::SetTrue),
        kind => {
            let is_path = matches!(kind, Kind::File | Kind::Words | Kind::Path);
            arg.action(if spec.repeats { ArgAction::Append } else { ArgAction::Set })
                .num_args(if spec.repeats && spec.name == "input" { 1..=usize::MAX } else { 1..=1 })
                .value_name(spec.placeholder)
                .value_hint(if is_path { ValueHint::FilePath } else { ValueHint::Other })
                .allow_negative_numbers(true)
                .value_parser(AnyText(spec))
        }
    };
    [arg].into_iter().chain(off)
}

fn negated(spec: &OptionSpec) -> String {
    format!("no_{}", spec.name)
}

/// Takes any text, and lists an option's choices for help and completion.
#[derive(Clone)]
struct AnyText(OptionSpec);

impl TypedValueParser for AnyText {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &Command,
        _: Option<&Arg>,
        text: &std::ffi::OsStr,
    ) -> Result<OsString, clap::Error> {
        Ok(text.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let values = self.0.choices.iter().map(|choice| {
            PossibleValue::new(choice.name).help(with_flags(choice.help.as_deref().unwrap_or("")))
        });
        (self.0.kind == Kind::Choice).then(|| Box::new(values) as _)
    }
}

impl<O: Options> clap::FromArgMatches for Typed<O> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut values = Vec::new();
        for spec in specs::<O>() {
            let mut add = |typing| values.push((spec.name, typing));
            match spec.kind {
                Kind::Flag | Kind::Switch if matches.get_flag(spec.name) => add(Typing::Flag(true)),
                Kind::Switch if matches.get_flag(&negated(&spec)) => add(Typing::Flag(false)),
                Kind::Flag | Kind::Switch => {}
                kind => {
                    for text in matches.get_many::<OsString>(spec.name).into_iter().flatten() {
                        let is_choice = spec.choices.iter().any(|choice| text == choice.name);
                        add(match kind {
                            Kind::File if !is_choice => Typing::File(text.into()),
                            Kind::Words => Typing::Dictionary(text.into()),
                            Kind::Path => Typing::Path(text.into()),
                            _ => Typing::Text(text.clone()),
                        });
                    }
                }
            }
        }
        Ok(Self { values, options: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|typed| *self = typed)
    }
}

impl<O: Options> Typed<O> {
    /// Fills the options, reading any files that they name. `open` opens a second dictionary.
    pub fn fill(&self, open: impl Fn(&Path) -> Result<Dictionary>) -> Result<O> {
        self.fill_by(|path| open(path).map(Given::Dictionary))
    }

    /// As [`Self::fill`], but a second dictionary is left for the library to open.
    pub fn fill_with_paths(&self) -> Result<O> {
        self.fill_by(|path| Ok(Given::Path(path.into())))
    }

    fn fill_by(&self, dictionary: impl Fn(&Path) -> Result<Given>) -> Result<O> {
        let mut options = O::default();
        for (name, typing) in &self.values {
            let label = || if *name == "input" { "the input".into() } else { flag(name) };
            let value = match typing {
                Typing::Flag(on) => Given::Flag(*on),
                Typing::Text(text) => {
                    text.to_str().with_context(|| format!("{} is not UTF-8", label()))?.into()
                }
                Typing::File(path) => {
                    let bytes = input::read_small(path).with_context(label)?;
                    Given::File(File { name: input::name_of(path), bytes })
                }
                Typing::Dictionary(path) => dictionary(path)?,
                Typing::Path(path) => Given::Path(path.clone()),
            };
            options.set(name, &value).with_context(label)?;
        }
        Ok(options)
    }

    /// Whether the input is a lone `-`, which stands for standard input. If so, it is taken out.
    pub fn take_dash(&mut self) -> bool {
        let mut inputs = self.values.iter().enumerate().filter(|(_, (name, _))| *name == "input");
        match (inputs.next(), inputs.next()) {
            (Some((place, (_, Typing::Text(text)))), None) if text == "-" => {
                self.values.remove(place);
                true
            }
            _ => false,
        }
    }

    /// Names a file for an option, as if that had been typed.
    pub fn add_file(&mut self, option: &'static str, path: &str) {
        self.values.push((option, Typing::File(path.into())));
    }
}
