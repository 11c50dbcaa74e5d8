//! `keymaze stress`

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::input::{Input, read_bytes};
use super::interrupt::cancelled_by_interrupt;
use super::json::json_line;
use super::output::{print, tell};
use super::paths::name_of;
use super::program::ProgramFlags;
use super::progress::with_progress;
use super::seconds::{USUAL_TIMEOUT, seconds};
use super::{Failure, Outcome, Status, add_to};
use crate::contest::stress::{self, Hint, OwnTests};
use crate::contest::{self, Tester};
use crate::format::Dialect;
use crate::translation::Locale;

const EXAMPLE: &str = "\
Example (compile and test mine.cpp; everything after `--` belongs to the program):
  keymaze stress -- mine.cpp";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Options {
    /// The random seed; the same seed gives the same levels
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Try the levels in this file first, instead of the judge's sample
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Add the failing input to the end of this file of levels, keeping the file's format
    #[arg(long, value_name = "FILE")]
    add_to: Option<PathBuf>,
    /// The time limit for each level in an input
    #[arg(long, value_name = "SECONDS", default_value = USUAL_TIMEOUT, value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    program_flags: ProgramFlags,
    /// Print one JSON object, with the result, the input, the cause and the memory
    #[arg(long)]
    json: bool,
    /// The program to test: a source file (.c, .cpp, .cc, .cxx, .java, .js, .py, .rs), or a command and its arguments
    #[arg(required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

#[derive(serde::Serialize)]
struct StressJson<'a> {
    result: contest::TestResult,
    input: Option<&'a str>,
    cause: Option<&'static str>,
    megabytes: f64,
}

pub fn run(options: Options, dialect: Dialect) -> Outcome {
    let mut own = OwnTests::default();
    if let Some(path) = &options.from {
        own.bytes = read_bytes(path)?;
        own.levels = Input::parse(path, &own.bytes, dialect)?.into_legal_levels(dialect);
    }
    if let Some(path) = &options.add_to {
        add_to::check(path, dialect)?;
    }
    // The program has its own process group, so Ctrl+C reaches it only through this flag.
    let control = &cancelled_by_interrupt()?;
    let program = &options.program_flags.prepare(options.program, control)?;
    let tester = Tester { program, dialect, timeout_per_level: options.timeout, control };
    let findings = with_progress(phrase!("cli-testing"), control, |control| {
        stress::stress(Tester { control, ..tester }, options.seed, &own)
    })?;
    let failure = findings.failure.as_ref();
    let input = failure.map(|failure| &*failure.input);
    let result = failure.map_or(contest::TestResult::Passed, |failure| failure.test_run.result());
    let cause = failure.and_then(|failure| failure.hint.as_ref()).map(Hint::cause);
    // The pack is read again, since it may have been edited during a long test.
    let added = options.add_to.as_ref().zip(failure).map(|(path, failure)| {
        // A file that a command writes is the same in every language.
        let levels = Locale::ENGLISH.during(|| failure.named_levels());
        Ok::<_, Failure>(match add_to::add(path, &levels, dialect)? {
            true => tr!("cli-added", levels = levels.len(), path = name_of(path)),
            false => tr!("cli-already-added", path = name_of(path)),
        })
    });
    print(if options.json {
        json_line(&StressJson { result, input, cause, megabytes: findings.memory.megabytes() })
    } else {
        input.unwrap_or_default().into()
    })?;
    tell(if failure.is_some() { format!("\n{findings}") } else { findings.to_string() });
    findings.notes.iter().for_each(|note| tell(tr!("cli-note", note)));
    findings.warnings.iter().for_each(|warning| tell(tr!("cli-warning", warning)));
    if let Some(added) = added {
        tell(added?);
    }
    Ok(if failure.is_some() { Status::FoundSomething } else { Status::Fine })
}
