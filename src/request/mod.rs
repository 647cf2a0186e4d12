//! The one layer under every front end: each job as a typed request, and its answer as a cursor.
//!
//! A request owns the job's options, their defaults and their checks. A front end only fills one,
//! by its fields, by [`Options::set`] or from JSON, and a [`Session`] runs it.
//!
//! ```
//! use spellable::Dictionary;
//! use spellable::request::{Request, Session};
//!
//! let session = Session::new(Dictionary::english());
//! let request = Request::from_json(r#"{"command": "rack", "input": "XOBEKU?", "exact": true}"#)?;
//! let record = session.run(&request)?.next().unwrap()?;
//! assert_eq!(record.cells()?, ["jUKEBOX", "19"]);
//! # Ok::<(), spellable::request::RequestError>(())
//! ```
//!
//! Each option is declared once, as a field of its job. [`Request::commands`] describes them all,
//! and the program's arguments and the packages' types are made from that.

#![allow(
    rustdoc::broken_intra_doc_links,
    reason = "an option's doc is its help, with plain brackets"
)]

#[macro_use]
mod options;

mod anagram;
mod batch;
mod blocks;
mod check;
mod cursor;
mod design;
mod dict;
mod drawing;
mod filters;
mod generator;
mod layouts;
mod listed;
mod listing;
mod membership;
mod message;
mod pattern;
mod phrases;
mod rack;
mod record;
mod score;
mod sequence;
mod session;
mod solve;
mod spec;
mod turns;
mod value;
mod words;
mod worn;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

pub use self::anagram::AnagramRequest;
pub use self::batch::{Batch, BatchTotals};
pub use self::blocks::{BlocksRequest, SpellingOptions};
pub use self::check::CheckRequest;
pub use self::cursor::{Cursor, Form, Section, Shape, Status, Step};
pub use self::design::{Avoid, AvoidOptions, DesignRequest, EffortOptions, Seconds};
pub use self::dict::*;
pub use self::drawing::Drawing;
pub use self::filters::Filters;
pub use self::listing::{Listing, Order};
pub use self::message::{Notice, RequestError, name_options};
pub use self::options::Options;
pub use self::pattern::MatchRequest;
pub use self::phrases::{MessageOptions, PhraseOptions};
pub use self::rack::RackRequest;
pub use self::record::{Label, Record, Row};
pub use self::score::ScoreRequest;
pub use self::sequence::SequenceRequest;
pub use self::session::{Job, Session};
pub use self::solve::SolveRequest;
pub use self::spec::{Choice, Kind, OptionSpec};
pub use self::turns::TurnOptions;
pub use self::value::{File, Given, WordList};
pub use self::worn::WornRequest;

/// A job, as front ends describe it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CommandSpec {
    /// The value of `command` in JSON.
    pub name: &'static str,
    /// What it finds, in a line.
    pub help: &'static str,
    /// Its options, `input` among them.
    pub options: Vec<OptionSpec>,
}

macro_rules! requests {
    ($($variant:ident($job:ty),)*) => {
        /// A request for any job. In JSON it is an object of `command` and the job's options.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        #[allow(missing_docs, clippy::large_enum_variant, reason = "each holds one job's options")]
        pub enum Request {
            $($variant($job),)*
        }

        $(impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$variant(job)
            }
        })*

        impl Request {
            /// The request for this command, with no option given.
            pub fn new(command: &str) -> Result<Self, RequestError> {
                match command {
                    $(<$job>::NAME => Ok(<$job>::default().into()),)*
                    _ => {
                        let names = [$(<$job>::NAME),*].join(", ");
                        let message = format!("{command:?} is not one of the commands: {names}");
                        Err(RequestError::new("command", message))
                    }
                }
            }

            /// Every command, with its options.
            pub fn commands() -> Vec<CommandSpec> {
                vec![$(CommandSpec { name: <$job>::NAME, help: <$job>::HELP, options: <$job>::specs() }),*]
            }

            /// The name of its command.
            pub fn command(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => <$job>::NAME,)*
                }
            }

            /// See [`Options::set`].
            pub fn set(&mut self, name: &str, value: &Given) -> Result<(), RequestError> {
                match self {
                    $(Self::$variant(job) => job.set(name, value),)*
                }
            }

            /// See [`Options::given`].
            pub fn given(&self) -> Vec<(&'static str, Given)> {
                match self {
                    $(Self::$variant(job) => job.given(),)*
                }
            }
        }

        impl Session {
            /// Checks a request and starts its job.
            pub fn run(&self, request: &Request) -> Result<Cursor, RequestError> {
                match request {
                    $(Request::$variant(job) => job.run(self),)*
                }
            }
        }
    };
}

requests! {
    Blocks(BlocksRequest),
    Rack(RackRequest),
    Anagram(AnagramRequest),
    Match(MatchRequest),
    Solve(SolveRequest),
    Check(CheckRequest),
    Worn(WornRequest),
    Score(ScoreRequest),
    Sequence(SequenceRequest),
    Design(DesignRequest),
}

type Object = serde_json::Map<String, serde_json::Value>;

impl Request {
    /// Reads a JSON object. Unlike [`Deserialize`], it keeps the field that an error is about.
    pub fn from_json(json: &str) -> Result<Self, RequestError> {
        let object = serde_json::from_str(json).map_err(|error| {
            let example = r#"{"command": "rack", "input": "CAT"}"#;
            RequestError::general(format!("{error}; write a request as {example}"))
        })?;
        Self::from_object(object)
    }

    fn from_object(mut object: Object) -> Result<Self, RequestError> {
        let command = object.remove("command").unwrap_or_default();
        let mut request = Self::new(command.as_str().unwrap_or_default())?;
        for (name, value) in object.into_iter().filter(|(_, value)| !value.is_null()) {
            let value = Given::from_json(value).map_err(|why| RequestError::new(&name, why))?;
            request.set(&name, &value)?;
        }
        Ok(request)
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_object(Object::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// The options that were given. A whole dictionary, or a file that is not text, is an error.
impl Serialize for Request {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = Object::from_iter([("command".into(), self.command().into())]);
        for (name, value) in self.given() {
            let unfit = || ser::Error::custom(format_args!("this `{name}` has no JSON form"));
            object.insert(name.into(), value.to_json().ok_or_else(unfit)?);
        }
        object.serialize(serializer)
    }
}
