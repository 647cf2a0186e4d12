//! `spellable worn`: the request, and on a terminal how many other racks there are.

use anyhow::Result;
use spellable::request::{Job, Options, WornRequest};

use super::job::{self, JobArgs, fits_screen};
use crate::Outcome;
use crate::output::{self, notice};

pub fn run(args: &JobArgs<WornRequest>) -> Result<Outcome> {
    let (mut request, session) = args.prepare()?;
    let outcome = job::print(request.run(&session)?, args.json, fits_screen(&request.listing))?;
    let is_likeliest_only =
        request.given().iter().all(|(name, _)| ["input", "seen"].contains(name));
    if is_likeliest_only && output::is_terminal() && !args.json {
        request.listing.order.count = true;
        // There can be too many to count.
        let count =
            request.run(&session).ok().and_then(|mut count| count.next()?.ok()?.label().ok());
        if let Some(count) = count.filter(|count| count.shown != "1") {
            let more = "--all lists them, and --words what they spell";
            notice(format_args!("The likeliest of {} racks; {more}", count.shown));
        }
    }
    Ok(outcome)
}
