//! `keymaze stress`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::input::Input;
use super::interrupt::cancel_on_interrupt;
use super::output::{Progress, print, tell};
use super::{Failure, Outcome, Status};
use crate::contest::stress::{self, Program};
use crate::format::{self, Dialect, Format};
use crate::maze::Level;
use crate::words::joined;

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
    /// The program and its arguments; it reads judge text on standard input
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

#[derive(Debug, thiserror::Error)]
#[error("expected a number of seconds above 0")]
struct NotSeconds;

fn seconds(text: &str) -> Result<Duration, NotSeconds> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or(NotSeconds)
}

pub fn run(mut options: Options, dialect: Dialect) -> Outcome {
    let own = options
        .from
        .as_deref()
        .map(|path| legal_levels(path, dialect))
        .transpose()?
        .unwrap_or_default();
    let path = options.program.remove(0);
    let program = Program { path, arguments: options.program, timeout_a_level: options.timeout };
    // The program has its own process group, so Ctrl+C reaches it only through this flag.
    let cancel = cancel_on_interrupt()?;
    let mut progress = Progress::new("run");
    let outcome = stress::stress(&program, options.seed, &own, &cancel, |done, total| {
        progress.update(done, total)
    });
    progress.clear();
    let Some(failure) = outcome? else {
        tell(stress::passed(!own.is_empty()));
        return Ok(Status::Fine);
    };
    print(format::write(&failure.levels, Format::Judge)?)?;
    tell(failure);
    Ok(Status::FoundSomething)
}

/// A right program may fail on a level that the judge would never give it.
fn legal_levels(path: &Path, dialect: Dialect) -> Result<Vec<Level>, Failure> {
    let mut input = Input::read(path, dialect, 1)?;
    for (index, level) in
        input.levels.iter().enumerate().filter(|(_, level)| !level.is_judge_legal())
    {
        tell(format!(
            "{}: warning: skipped, as it is not judge-legal: {}",
            input.label(index),
            joined(level.judge_objections(), "; ")
        ));
    }
    input.levels.retain(Level::is_judge_legal);
    Ok(input.levels)
}
