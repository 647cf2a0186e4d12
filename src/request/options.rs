//! The `options!` macro, which makes each field of a struct an option of every front end.
//!
//! A field's name, type and doc comment are all that is written. From them come the option's
//! description, and the code that sets it by name. A field may be another such struct, whose
//! options then stand beside the outer one's.

use super::message::{RequestError, Result, ensure};
use super::spec::{Kind, OptionSpec};
use super::value::{Given, OptionValue};

/// Declares a struct of options. After a field's type, `= "N"` names its value in help, and
/// `=> "in"` renames it. `under "Heading"` after the struct's name groups its options in help.
macro_rules! options {
    (
        $(#[doc = $doc:literal])*
        pub struct $name:ident $(under $heading:literal)? {$(
            $(#[doc = $help:literal])*
            pub $field:ident: $type:ty $(= $placeholder:literal)? $(=> $key:literal)?,
        )*}
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[doc = $help])* pub $field: $type,)*
        }

        const _: () = {
            use $crate::request::options::{Options, Setting};
            use $crate::request::spec::OptionSpec;
            use $crate::request::value::Given;

            impl Options for $name {}

            impl Setting for $name {
                fn describe(_: OptionSpec, specs: &mut Vec<OptionSpec>) {
                    let heading = [$($heading,)? ""][0];
                    $(<$type>::describe(
                        OptionSpec::new(
                            [$($key,)? stringify!($field)][0],
                            concat!($($help),*),
                            [$($placeholder,)? ""][0],
                            heading,
                        ),
                        specs,
                    );)*
                }

                fn assign(&mut self, _: &str, name: &str, value: &Given) -> Result<bool, String> {
                    Ok($(self.$field.assign([$($key,)? stringify!($field)][0], name, value)?)||*)
                }

                fn report(&self, _: &'static str, given: &mut Vec<(&'static str, Given)>) {
                    $(self.$field.report([$($key,)? stringify!($field)][0], given);)*
                }
            }
        };
    };
}

/// A struct whose fields are options: a request, or a group of options that several share.
#[allow(private_bounds, reason = "only this crate can implement it")]
pub trait Options: Setting + Default {
    /// Describes each option, in the order of help.
    fn specs() -> Vec<OptionSpec> {
        let mut specs = Vec::new();
        Self::describe(OptionSpec::new("", "", "", ""), &mut specs);
        specs
    }

    /// Sets an option by its name. One that takes several values gets these after any it has.
    fn set(&mut self, name: &str, value: &Given) -> Result<()> {
        match self.assign("", name, value) {
            Ok(true) => Ok(()),
            Ok(false) => {
                let names = itertools::join(Self::specs().iter().map(|spec| spec.name), ", ");
                Err(RequestError::new(name, format!("{name:?} is not one of the options: {names}")))
            }
            Err(problem) => Err(RequestError::new(name, problem)),
        }
    }

    /// The options that were given, with their values.
    fn given(&self) -> Vec<(&'static str, Given)> {
        let mut given = Vec::new();
        self.report("", &mut given);
        given
    }
}

/// A field of an `options!` struct. `own` is the field's name.
pub(super) trait Setting {
    fn describe(own: OptionSpec, specs: &mut Vec<OptionSpec>);

    /// Takes the value, if the option of this name is here.
    fn assign(&mut self, own: &str, name: &str, value: &Given) -> Result<bool, String>;

    fn report(&self, own: &'static str, given: &mut Vec<(&'static str, Given)>);
}

impl Setting for bool {
    fn describe(own: OptionSpec, specs: &mut Vec<OptionSpec>) {
        specs.push(own);
    }

    fn assign(&mut self, own: &str, name: &str, value: &Given) -> Result<bool, String> {
        if own == name {
            *self = value.flag()?;
        }
        Ok(own == name)
    }

    fn report(&self, own: &'static str, given: &mut Vec<(&'static str, Given)>) {
        given.extend(self.then_some((own, Given::Flag(true))));
    }
}

impl Setting for Option<bool> {
    fn describe(own: OptionSpec, specs: &mut Vec<OptionSpec>) {
        specs.push(OptionSpec { kind: Kind::Switch, ..own });
    }

    fn assign(&mut self, own: &str, name: &str, value: &Given) -> Result<bool, String> {
        match name.strip_suffix(own) {
            Some("") => *self = Some(value.flag()?),
            Some("no_") if value.flag()? => *self = Some(false),
            Some("no_") => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn report(&self, own: &'static str, given: &mut Vec<(&'static str, Given)>) {
        given.extend(self.map(|flag| (own, Given::Flag(flag))));
    }
}

impl<T: OptionValue> Setting for Option<T> {
    fn describe(own: OptionSpec, specs: &mut Vec<OptionSpec>) {
        specs.push(T::describe(own, false));
    }

    fn assign(&mut self, own: &str, name: &str, value: &Given) -> Result<bool, String> {
        if own == name {
            *self = Some(T::read(value)?);
        }
        Ok(own == name)
    }

    fn report(&self, own: &'static str, given: &mut Vec<(&'static str, Given)>) {
        given.extend(self.as_ref().map(|value| (own, value.given())));
    }
}

impl<T: OptionValue> Setting for Vec<T> {
    fn describe(own: OptionSpec, specs: &mut Vec<OptionSpec>) {
        specs.push(T::describe(own, true));
    }

    fn assign(&mut self, own: &str, name: &str, value: &Given) -> Result<bool, String> {
        if own == name {
            T::read_all(value, self)?;
        }
        Ok(own == name)
    }

    fn report(&self, own: &'static str, given: &mut Vec<(&'static str, Given)>) {
        if !self.is_empty() {
            given.push((own, Given::List(self.iter().map(T::given).collect())));
        }
    }
}

/// The names of the options that a request was given, for refusing those that do not combine.
pub(super) struct Present(Vec<&'static str>);

impl Present {
    pub fn of(options: &impl Options) -> Self {
        Self(options.given().into_iter().map(|(name, _)| name).collect())
    }

    /// Refuses any of the `others` beside `option`.
    pub fn excludes(&self, option: &str, others: &[&str]) -> Result<()> {
        self.refuse_beside(option, |name| others.contains(&name))
    }

    /// Refuses all but the `allowed` beside `option`.
    pub fn allows(&self, option: &str, allowed: &[&[&str]]) -> Result<()> {
        let is_allowed = |name: &str| allowed.iter().any(|names| names.contains(&name));
        self.refuse_beside(option, |name| name != option && !is_allowed(name))
    }

    fn refuse_beside(&self, option: &str, is_refused: impl Fn(&str) -> bool) -> Result<()> {
        let name =
            |name: &str| if name == "input" { "the input".into() } else { format!("`{name}`") };
        match self.0.iter().copied().find(|other| is_refused(other) && self.0.contains(&option)) {
            Some(other) => {
                let both = format!("{} cannot be used with {}", name(other), name(option));
                Err(RequestError::new(other, format!("{both}; leave one out")))
            }
            None => Ok(()),
        }
    }

    /// Refuses any option that `is_dependent`, unless `needed` was given too.
    pub fn need(&self, needed: &str, is_dependent: impl Fn(&str) -> bool) -> Result<()> {
        let Some(name) = self.0.iter().find(|name| is_dependent(name)) else { return Ok(()) };
        let message = format!("`{name}` needs `{needed}`; give that too");
        ensure(self.0.contains(&needed), name, message)
    }
}
