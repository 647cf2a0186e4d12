//! Answers standard input line by line: on all cores, in order, and at once.
//!
//! Each thread takes the lines that have arrived, with a ticket, answers them,
//! and writes when its ticket is called. No thread waits for input while it
//! holds an answer, so another program can drive this one a line at a time.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read, Stdin, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use spellable::request::{Batch, BatchTotals, RequestError};

use crate::output::{self, notice, with_flags};
use crate::{Outcome, input};

const LONGEST_LINE: usize = 10_000;
const MOST_LINES_AT_ONCE: usize = 4096;
/// The size of output that a thread aims to write at once. At four times this, it must write.
const OUTPUT_SIZE: usize = 128 * 1024;

/// Sums over some lines.
#[derive(Clone, Copy, Default)]
struct Totals {
    good: BatchTotals,
    bad: usize,
}

/// A line of input that is not empty.
struct Line<'a> {
    number: usize,
    input: Cow<'a, str>,
    /// Why it cannot be an input.
    problem: Option<String>,
}

impl<'a> Line<'a> {
    #[inline]
    fn read(number: usize, line: &'a [u8]) -> Option<Self> {
        fn trim(text: &str) -> &str {
            text.trim_start_matches('\u{feff}').trim_end_matches('\r')
        }
        let input: Cow<str> = match String::from_utf8_lossy(&line[..line.len().min(LONGEST_LINE)]) {
            Cow::Borrowed(text) => trim(text).into(),
            Cow::Owned(text) => trim(&text).to_owned().into(),
        };
        // A spreadsheet's empty row has only its separators.
        if input.chars().all(|it| it.is_whitespace() || matches!(it, ',' | ';')) {
            return None;
        }
        let problem = if line.len() > LONGEST_LINE {
            Some(format!("it is over {LONGEST_LINE} bytes long; give one input a line"))
        } else if matches!(input, Cow::Owned(_)) || line.contains(&0) {
            Some("it is not UTF-8; save the input as UTF-8".into())
        } else if input.contains('\r') {
            Some("its lines end in CR alone; save the input with LF or CRLF line ends".into())
        } else {
            None
        };
        Some(Self { number, input, problem })
    }
}

struct Input {
    reader: BufReader<Stdin>,
    lines_read: usize,
    /// A terminal says so only once, and the other threads must not wait to hear it again.
    ended: bool,
}

#[derive(Default)]
struct Output {
    /// The number of lines whose answers are out, which is the ticket being called.
    lines_written: usize,
    totals: Totals,
}

struct Pipeline<'b> {
    input: Mutex<Input>,
    output: Mutex<Output>,
    turn: Condvar,
    json: bool,
    batch: &'b Batch,
}

/// Answers each line that is not empty. A bad one is reported, and gets an empty answer.
pub fn run(batch: &Batch, threads: usize, json: bool) -> Result<Outcome> {
    let reader = BufReader::with_capacity(OUTPUT_SIZE, input::standard_input()?);
    let input = Mutex::new(Input { reader, lines_read: 0, ended: false });
    let pipeline = Pipeline { input, output: Mutex::default(), turn: Condvar::new(), json, batch };
    let at_start = batch.notices(BatchTotals::default());
    at_start.iter().for_each(|it| notice(&it.message));
    // Another thread may be blocked on input that never comes, so a failure ends the process.
    let work = || {
        if let Err(error) = pipeline.work() {
            output::report(&error);
            std::process::exit(Outcome::Failed as i32);
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // With fewer threads than asked for, the answers are the same.
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    let totals = lock(&pipeline.output).totals;
    batch.notices(totals.good)[at_start.len()..].iter().for_each(|it| notice(&it.message));
    Ok(pipeline.outcome(totals))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Input {
    /// Waits for one line, then takes up to `most` that need no wait. Each gets a line end.
    fn take_lines(
        &mut self,
        most: usize,
        lines: &mut Vec<u8>,
    ) -> io::Result<std::ops::Range<usize>> {
        let first = self.lines_read;
        lines.clear();
        if !self.ended {
            self.reader.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', lines)?;
            if lines.last() != Some(&b'\n') {
                self.ended = lines.len() <= LONGEST_LINE || self.reader.skip_until(b'\n')? == 0;
                if lines.is_empty() {
                    return Ok(first..first);
                }
                lines.push(b'\n');
            }
            let ends = memchr::memchr_iter(b'\n', self.reader.buffer()).take(most - 1);
            let (count, size) = ends.fold((1, 0), |(count, _), end| (count + 1, end + 1));
            lines.extend_from_slice(&self.reader.buffer()[..size]);
            self.reader.consume(size);
            self.lines_read += count;
        }
        Ok(first..self.lines_read)
    }
}

impl Pipeline<'_> {
    fn outcome(&self, totals: Totals) -> Outcome {
        if totals.bad > 0 { Outcome::Failed } else { self.batch.is_success(totals.good).into() }
    }

    fn work(&self) -> Result<()> {
        let (mut lines, mut out, mut errors, mut most) = (Vec::new(), Vec::new(), Vec::new(), 1);
        loop {
            let numbers = lock(&self.input).take_lines(most, &mut lines)?;
            if numbers.is_empty() {
                return Ok(());
            }
            let size = self.answer(numbers.clone(), &lines, &mut out, &mut errors)?;
            most = (numbers.len() * OUTPUT_SIZE / size.max(1))
                .clamp(1, (2 * most).min(MOST_LINES_AT_ONCE));
        }
    }

    /// Answers and writes some lines, and gives the size of their output.
    fn answer(
        &self,
        numbers: std::ops::Range<usize>,
        text: &[u8],
        out: &mut Vec<u8>,
        errors: &mut Vec<u8>,
    ) -> Result<usize> {
        let lines = (numbers.start + 1..=numbers.end).zip(text.split(|&byte| byte == b'\n'));
        let lines: Vec<_> = lines.filter_map(|(number, line)| Line::read(number, line)).collect();
        let inputs: Vec<&str> = lines.iter().map(|line| &*line.input).collect();
        let (mut totals, mut ticket, mut size) = (Totals::default(), numbers.start, 0);
        let mut done = 0;
        for run in lines.chunk_by(|one, next| one.problem.is_none() && next.problem.is_none()) {
            let end = done + run.len();
            while done < end {
                let (count, outcome) = match &run[0].problem {
                    None => {
                        self.batch.answer_many(&inputs[done..end], self.json, out, &mut totals.good)
                    }
                    Some(problem) => {
                        let error = RequestError::general(problem);
                        Batch::refuse(inputs[done], &error, self.json, out);
                        (1, Err(error))
                    }
                };
                done += count;
                let number = lines[done - 1].number;
                match outcome {
                    Ok(()) => {}
                    // A fault that is not the line's own would come again with every line.
                    Err(error)
                        if !matches!(error.field.as_deref(), None | Some("input" | "through")) =>
                    {
                        return Err(error.into());
                    }
                    Err(error) => {
                        totals.bad += 1;
                        writeln!(
                            errors,
                            "spellable: line {number}: {}",
                            with_flags(&error.message)
                        )?;
                    }
                }
                if number < numbers.end && out.len() > 4 * OUTPUT_SIZE {
                    size += out.len();
                    self.write(ticket..number, out, errors, std::mem::take(&mut totals))?;
                    ticket = number;
                }
            }
        }
        size += out.len();
        self.write(ticket..numbers.end, out, errors, totals).map(|()| size)
    }

    /// Waits until all earlier lines are out, then writes the answers to these.
    fn write(
        &self,
        lines: std::ops::Range<usize>,
        out: &mut Vec<u8>,
        errors: &mut Vec<u8>,
        totals: Totals,
    ) -> Result<()> {
        let waited =
            self.turn.wait_while(lock(&self.output), |output| output.lines_written != lines.start);
        let mut output = waited.unwrap_or_else(PoisonError::into_inner);
        output::print(out)?;
        let _ = io::stderr().write_all(errors);
        out.clear();
        errors.clear();
        output.lines_written = lines.end;
        output.totals.good += totals.good;
        output.totals.bad += totals.bad;
        if output::is_closed() {
            std::process::exit(self.outcome(output.totals) as i32);
        }
        self.turn.notify_all();
        Ok(())
    }
}
