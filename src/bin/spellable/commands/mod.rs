//! The commands. Most only run a request, and have nothing here but their example.

mod ask;
mod blocks;
mod design;
mod dict;
mod generate;
mod job;
mod worn;

use anyhow::Result;
use clap::Arg;
use spellable::request::{
    AnagramRequest, BlocksRequest, CheckRequest, DesignRequest, Job, MatchRequest, RackRequest,
    ScoreRequest, SequenceRequest, Session, SolveRequest, WornRequest,
};

use self::job::{JobArgs, fits_screen};
use crate::Outcome;
use crate::arguments::Typed;

// Only the chosen command's options are built, which saves a third of a short run. A doc comment
// on an `Args` struct would then replace the summary here, so those have plain comments.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(about = BlocksRequest::HELP)]
    Blocks(blocks::Args),
    #[command(about = RackRequest::HELP)]
    Rack(Rack),
    #[command(about = AnagramRequest::HELP)]
    Anagram(Anagram),
    #[command(about = MatchRequest::HELP, before_help = "Example: spellable match 'c?t*' --max 5")]
    Match(JobArgs<MatchRequest>),
    #[command(about = SolveRequest::HELP)]
    Solve(Solve),
    #[command(about = CheckRequest::HELP)]
    Check(Check),
    #[command(about = WornRequest::HELP, arg_required_else_help = true)]
    #[command(before_help = "Example: spellable worn 10,1,1,3,4,1,0 --words")]
    Worn(JobArgs<WornRequest>),
    #[command(about = ScoreRequest::HELP)]
    Score(Score),
    #[command(about = SequenceRequest::HELP)]
    Sequence(Sequence),
    #[command(about = DesignRequest::HELP)]
    Design(design::Args),
    /// Answer one JSON request a line, for other programs
    Ask(ask::Args),
    /// Build, describe, check, print and compare dictionaries
    Dict(dict::Args),
    /// Shell completions and man pages
    Generate(generate::Args),
}

#[derive(clap::Args)]
#[command(before_help = "Example: spellable rack 'AEINRS?' --exact")]
#[command(mut_arg("input", |arg| or_dash(arg, "one rack a line").required(true)))]
pub struct Rack {
    #[command(flatten)]
    job: JobArgs<RackRequest>,
}

#[derive(clap::Args)]
#[command(before_help = "Example: spellable anagram 'Clint Eastwood' --max-words 3")]
#[command(mut_arg("input", |arg| arg.required(true)))]
#[command(mut_arg("exact", |arg| arg.hide(true)), mut_arg("group", |arg| arg.hide(true)))]
pub struct Anagram {
    #[command(flatten)]
    job: JobArgs<AnagramRequest>,
}

#[derive(clap::Args)]
#[command(before_help = "Example: spellable solve 'AB;BA;|A|=2;|B|=2;!=AB'")]
#[command(mut_arg("input", |arg| arg.required(true)))]
#[command(mut_arg("exact", |arg| arg.hide(true)), mut_arg("group", |arg| arg.hide(true)))]
pub struct Solve {
    #[command(flatten)]
    job: JobArgs<SolveRequest>,
}

#[derive(clap::Args)]
#[command(before_help = "Example: spellable check qi zzz")]
#[command(mut_arg("input", |arg| or_dash(arg, "one a line, or one play a line").required(true)))]
pub struct Check {
    #[command(flatten)]
    job: JobArgs<CheckRequest>,
}

#[derive(clap::Args)]
#[command(before_help = "Example: spellable score jazz pizzazz")]
#[command(mut_arg("input", |arg| or_dash(arg, "one a line")), mut_args(for_tiles_only))]
pub struct Score {
    #[command(flatten)]
    job: JobArgs<ScoreRequest>,
}

#[derive(clap::Args)]
#[command(before_help = "Example: spellable sequence A113172 --terms 10")]
pub struct Sequence {
    #[command(flatten)]
    typed: Typed<SequenceRequest>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

impl Command {
    pub fn run(self) -> Result<Outcome> {
        match self {
            Self::Blocks(args) => args.run(),
            Self::Rack(Rack { job }) => {
                job.run_or_batch(|rack| fits_screen(&rack.listing), RackRequest::batch)
            }
            Self::Anagram(Anagram { job }) => job.run(|anagram| fits_screen(&anagram.listing)),
            Self::Match(job) => job.run(|_| false),
            Self::Solve(Solve { job }) => job.run(|solve| fits_screen(&solve.listing)),
            Self::Check(Check { job }) => job.run_or_batch(offer_nearest, CheckRequest::batch),
            Self::Worn(job) => worn::run(&job),
            Self::Score(Score { job }) => job.run_or_batch(|_| false, ScoreRequest::batch),
            Self::Sequence(Sequence { typed, json }) => {
                let request = typed.fill(|_| unreachable!("a sequence has no dictionary"))?;
                let session = Session::without_words(Default::default(), "");
                job::print(request.run(&session)?, json, false)
            }
            Self::Design(args) => args.run(),
            Self::Ask(args) => args.run(),
            Self::Dict(args) => args.run(),
            Self::Generate(args) => args.run(),
        }
    }
}

/// A person is offered the nearest words for a misprint. A check is never cut to one screen.
fn offer_nearest(check: &mut CheckRequest) -> bool {
    check.nearest = check.nearest.or(Some(crate::output::is_terminal()));
    false
}

/// Adds to an argument's help what `-` reads from standard input.
fn or_dash(arg: Arg, what: &str) -> Arg {
    let help = format!("{}. - reads {what}", arg.get_help().cloned().unwrap_or_default());
    arg.help(help)
}

/// Suits the help to a command that needs no more of a dictionary than its tiles.
fn for_tiles_only(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "dict" => arg.help("An index whose tile set to use"),
        "add" | "remove" | "format" | "encoding" | "column" | "skip" => arg.hide(true),
        _ => arg,
    }
}
