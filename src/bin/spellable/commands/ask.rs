//! `spellable ask`: one JSON request a line in, and one JSON answer a line out.

use std::io::{BufRead, Read};

use anyhow::Result;
use spellable::dictionary::MAX_TEXT_SIZE;
use spellable::request::{Form, Request, RequestError, Session};

use crate::options::{DictionaryArgs, ThreadArgs};
use crate::output;
use crate::{Outcome, input};

#[derive(clap::Args)]
#[command(before_help = r#"Example: echo '{"command": "rack", "input": "CAT"}' | spellable ask"#)]
pub struct Args {
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

impl Args {
    pub fn run(mut self) -> Result<Outcome> {
        self.threads.apply()?;
        self.dictionary.list.runs_long = true;
        let session = self.dictionary.session()?;
        let mut lines = input::standard_input()?.lock();
        let (mut line, mut out, mut outcome) = (Vec::new(), Vec::new(), Outcome::Found);
        while !output::is_closed()
            && lines.by_ref().take(MAX_TEXT_SIZE as u64).read_until(b'\n', &mut line)? > 0
        {
            let request = match str::from_utf8(&line) {
                _ if line.len() == MAX_TEXT_SIZE && !line.ends_with(b"\n") => {
                    lines.skip_until(b'\n')?;
                    let limit = MAX_TEXT_SIZE >> 20;
                    Some(Err(RequestError::general(format!(
                        "a request may have {limit} MB at most"
                    ))))
                }
                Ok(text) => {
                    let text = text.trim_start_matches('\u{feff}').trim();
                    (!text.is_empty()).then(|| Request::from_json(text))
                }
                Err(_) => {
                    Some(Err(RequestError::general("the line is not UTF-8; send it as that")))
                }
            };
            if let Some(request) = request
                && !answer(&session, request, &mut out)?
            {
                outcome = Outcome::Failed;
            }
            line.clear();
        }
        Ok(outcome)
    }
}

/// Prints one answer, and says whether it had no error. A long one is printed as it is found, so
/// an error that comes late stands after the results so far.
fn answer(
    session: &Session,
    request: Result<Request, RequestError>,
    out: &mut Vec<u8>,
) -> Result<bool> {
    let (mut has_begun, mut notices) = (false, Vec::new());
    let error = match request.and_then(|request| session.run(&request)) {
        Ok(mut cursor) => loop {
            out.clear();
            out.extend(if has_begun { &b","[..] } else { br#"{"results":["# });
            let start = out.len();
            let has_more = cursor.write(Form::Json, out);
            // JSON has no line end of its own, so each of these ends a record.
            let end = memchr::memrchr(b'\n', out).unwrap_or(0);
            out.truncate(end);
            out.iter_mut().for_each(|byte| *byte = if *byte == b'\n' { b',' } else { *byte });
            has_begun |= end > start;
            if has_more != Ok(true) || output::is_closed() {
                notices = cursor.notices();
                break has_more.err();
            }
            output::print(out)?;
        },
        Err(error) => {
            out.clear();
            Some(error)
        }
    };
    out.extend(match (has_begun, &error) {
        (true, _) => &b"],"[..],
        (false, None) => br#"{"results":[],"#,
        (false, Some(_)) => b"{",
    });
    if let Some(error) = &error {
        out.extend(br#""error":"#);
        serde_json::to_writer(&mut *out, error)?;
        out.push(b',');
    }
    out.extend(br#""notices":"#);
    serde_json::to_writer(&mut *out, &notices)?;
    out.extend(b"}\n");
    output::print(out)?;
    Ok(error.is_none())
}
