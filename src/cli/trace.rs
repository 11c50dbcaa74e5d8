//! `keymaze trace`

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::input::Input;
use super::interrupt::cancelled_by_interrupt;
use super::json::json_line;
use super::output::{print, tell};
use super::program::ProgramFlags;
use super::progress::with_progress;
use super::seconds::{USUAL_TIMEOUT, seconds};
use super::{Failure, Outcome, Status};
use crate::contest::program::Language;
use crate::contest::tracing::{self, Fault, Untraced};
use crate::contest::{RightLine, Tester};
use crate::format::Dialect;

const EXAMPLE: &str = "\
The program must print a line `state ROW COLUMN KEYS MINUTES` on standard error for each state
that leaves its queue. If it prints none, keymaze shows the line of code to add.

Example (check the search of mine.cpp on the level in small.txt):
  keymaze trace small.txt -- mine.cpp";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Options {
    /// The file of levels (judge text or .ron), or `-` for standard input
    file: PathBuf,
    /// The level to give to the program, counted from 1
    #[arg(long, value_name = "K", default_value = "1")]
    level: NonZeroUsize,
    /// The time limit, to which the time for printing the states is added
    #[arg(long, value_name = "SECONDS", default_value = USUAL_TIMEOUT, value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    program_flags: ProgramFlags,
    /// Print one JSON object, with the fault and its state
    #[arg(long)]
    json: bool,
    /// The program: a source file (.c, .cpp, .cc, .cxx, .java, .js, .py, .rs), or a command and its arguments
    #[arg(required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

#[derive(serde::Serialize)]
struct TraceJson {
    fault: Option<&'static str>,
    row: Option<i64>,
    column: Option<i64>,
    keys: Option<i64>,
    minutes: Option<i64>,
}

impl TraceJson {
    fn of(fault: Option<Fault>) -> Self {
        Self {
            fault: fault.map(|fault| if fault.is_impossible() { "impossible" } else { "missing" }),
            row: fault.map(|fault| fault.state.row + 1),
            column: fault.map(|fault| fault.state.column + 1),
            keys: fault.map(|fault| fault.mask),
            minutes: fault.map(|fault| fault.state.minutes),
        }
    }
}

pub fn run(options: Options, dialect: Dialect) -> Outcome {
    let input = Input::read_tests(&options.file, dialect)?;
    let level = input.level(options.level)?;
    let control = &cancelled_by_interrupt()?;
    let program = &options.program_flags.prepare(options.program, control)?;
    let (test_run, traced) = with_progress(phrase!("cli-tracing"), control, |control| {
        tracing::trace(
            Tester { program, dialect, timeout_per_level: options.timeout, control },
            level,
        )
    })?;
    tell(&test_run);
    let search = traced.map_err(|why| match why {
        Untraced::NoStart | Untraced::TooLarge => Failure::Untraceable(why),
        _ => {
            let language = program.language().unwrap_or(Language::Cpp);
            Failure::NeedsStateLine(why, RightLine::PrintState.text(language, dialect))
        }
    })?;
    print(match options.json {
        true => json_line(&TraceJson::of(search.fault)),
        false => dialect.spelled(&search.sentences()) + "\n",
    })?;
    Ok(if test_run.is_right() { Status::Fine } else { Status::FoundSomething })
}
