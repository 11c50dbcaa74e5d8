//! `keymaze stress`

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::input::{Input, read_bytes};
use super::interrupt::cancel_on_interrupt;
use super::json::json_line;
use super::output::{Progress, print, tell};
use super::seconds::seconds;
use super::{Outcome, Status};
use crate::contest::program::Program;
use crate::contest::stress::{self, Hint, OwnTests};
use crate::contest::{self, Tester};
use crate::format::Dialect;

#[derive(clap::Args)]
pub struct Options {
    /// The same seed gives the same levels
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Try this file first, in place of the judge's sample
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The time allowed for each level of an input
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Print one JSON object, with the result, the input and the cause
    #[arg(long)]
    json: bool,
    /// A source file (.c, .cpp, .cc, .java, .py, .rs), or a command and its arguments
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

#[derive(serde::Serialize)]
struct StressJson<'a> {
    result: contest::Outcome,
    input: Option<&'a str>,
    cause: Option<&'static str>,
}

pub fn run(mut options: Options, dialect: Dialect) -> Outcome {
    let mut own = OwnTests::default();
    if let Some(path) = &options.from {
        own.bytes = read_bytes(path)?;
        own.levels = Input::parse(path, &own.bytes, dialect)?.into_legal_levels(dialect);
    }
    // The program has its own process group, so Ctrl+C reaches it only through this flag.
    let cancel = &cancel_on_interrupt()?;
    let program = &Program::prepare(options.program.remove(0), options.program, cancel)?;
    let tester = Tester { program, dialect, timeout_a_level: options.timeout, cancel };
    let mut progress = Progress::new("run");
    let findings =
        stress::stress(tester, options.seed, &own, |done, total| progress.update(done, total));
    progress.clear();
    let findings = findings?;
    let failure = findings.failure.as_ref();
    let input = failure.map(|failure| tester.text(&failure.trial.levels)).transpose()?;
    let result = failure.map_or(contest::Outcome::Passed, |failure| failure.trial.outcome());
    let cause = failure.and_then(|failure| failure.hint.as_ref()).map(Hint::cause);
    print(if options.json {
        json_line(&StressJson { result, input: input.as_deref(), cause })
    } else {
        input.unwrap_or_default()
    })?;
    tell(failure.map_or_else(
        || findings.passed(),
        |failure| format!("\n{}\n\n{failure}", failure.drawing()),
    ));
    findings.warnings.iter().for_each(|warning| tell(format!("keymaze: warning: {warning}")));
    Ok(if failure.is_some() { Status::FoundSomething } else { Status::Fine })
}
