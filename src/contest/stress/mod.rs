//! Tests someone's program against the solver, and shrinks the first input that it gets wrong.

mod hints;
mod process_tree;
mod program;
mod shrink;

use std::ffi::OsString;
use std::process::ExitStatus;
use std::{fmt, io};

pub use hints::{Hint, Mistake};
pub use program::Program;

use crate::cancel::{Cancel, Cancelled};
use crate::contest::Trap;
use crate::examples::Example;
use crate::format::{self, Format, WriteError};
use crate::maze::{Level, default_name};
use crate::random::Random;
use crate::solve::{Solver, judge_answer};
use crate::storage::describe;
use crate::words::visible;

const SMALL_LEVELS: usize = 138;
const LARGE_LEVELS: usize = 12;
/// The generated levels, each of which is run alone and then with others.
pub const LEVELS: usize = SMALL_LEVELS + LARGE_LEVELS;
const LEVELS_TOGETHER: usize = 10;

/// How a run of the program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    EndlessOutput,
}

/// An input that the program gets wrong.
#[derive(Clone, Debug)]
pub struct Failure {
    pub levels: Vec<Level>,
    pub expected: Vec<String>,
    pub printed: Vec<String>,
    pub ending: Ending,
    pub hint: Option<Hint>,
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.ending {
            Ending::Finished => writeln!(out, "Wrong answer.")?,
            Ending::Crashed(status) => writeln!(out, "The program crashed ({status}).")?,
            Ending::TimedOut => writeln!(out, "The program timed out and was stopped.")?,
            Ending::EndlessOutput => {
                writeln!(out, "The program's output was endless, so it was stopped.")?
            }
        }
        let shown = |tokens: &[String]| match tokens.len() {
            0 => "nothing".into(),
            1..=20 => visible(&format!("{:.200}", tokens.join(" "))),
            _ => visible(&format!("{:.200} …", tokens[..20].join(" "))),
        };
        write!(out, "Expected: {}\nPrinted:  {}", shown(&self.expected), shown(&self.printed))?;
        self.hint.iter().try_for_each(|hint| write!(out, "\nHint: {hint}"))
    }
}

/// Why testing stopped with no result.
#[derive(Debug, thiserror::Error)]
pub enum Stopped {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("cannot run {}: {}", .0.display(), describe(.1))]
    CannotRun(OsString, io::Error),
    #[error(transparent)]
    InputTooLarge(#[from] WriteError),
}

struct Tester<'a> {
    program: &'a Program,
    solver: Solver,
    cancel: &'a Cancel,
}

impl Tester<'_> {
    fn failure_on(&mut self, levels: &[Level]) -> Result<Option<Failure>, Stopped> {
        let input = format::write(levels, Format::Judge)?;
        let (ending, output) = self.program.run(&input, levels.len(), self.cancel)?;
        let expected: Vec<String> = levels
            .iter()
            .map(|level| judge_answer(self.solver.answer(level)).to_string())
            .collect();
        let printed: Vec<String> = output.split_whitespace().map(String::from).collect();
        let is_right = ending == Ending::Finished && printed == expected;
        Ok((!is_right).then(|| Failure {
            levels: levels.to_vec(),
            expected,
            printed,
            ending,
            hint: None,
        }))
    }
}

/// `own` must be judge-legal, and is tried first; with none, the judge's sample is. `progress`
/// hears of the runs done and planned.
pub fn stress(
    program: &Program,
    seed: u64,
    own: &[Level],
    cancel: &Cancel,
    mut progress: impl FnMut(usize, usize),
) -> Result<Option<Failure>, Stopped> {
    let mut tester = Tester { program, solver: Solver::default(), cancel };
    let mut random = Random::new(seed);
    // Small levels come first, so that most failures are small before they are shrunk.
    let traps = Trap::SMALL.into_iter().chain([Trap::Jumble; 14]).cycle().take(SMALL_LEVELS);
    let traps = traps.chain(Trap::LARGE.into_iter().cycle().take(LARGE_LEVELS));
    let levels: Vec<Level> =
        traps.map(|trap| trap.level(&mut random, &mut tester.solver)).collect();
    let sample = Example::JudgeSample.levels();
    let mut inputs = if own.is_empty() { vec![&sample[..]] } else { growing_prefixes(own) };
    let (small, large) = levels.split_at(SMALL_LEVELS);
    for group in [small, large] {
        inputs.extend(group.chunks(1).chain(group.chunks(LEVELS_TOGETHER)));
    }
    for (done, input) in inputs.iter().enumerate() {
        progress(done, inputs.len());
        if let Some(first) = tester.failure_on(input)? {
            let mut smallest = shrink::shrink(&mut tester, first.clone(), small)?;
            smallest.hint = hints::hint(&mut tester, &first, &smallest, small)?;
            for (index, level) in smallest.levels.iter_mut().enumerate() {
                level.name = default_name(index);
            }
            return Ok(Some(smallest));
        }
    }
    Ok(None)
}

/// What to say of a program that got everything right.
pub fn passed(had_own_levels: bool) -> String {
    let first = if had_own_levels { "your own levels" } else { "the judge's sample" };
    format!(
        "Passed: {first} and {LEVELS} generated levels, one at a time and {LEVELS_TOGETHER} together."
    )
}

/// The time allowed grows with the input, so an early hang should be met in a short one.
fn growing_prefixes(levels: &[Level]) -> Vec<&[Level]> {
    let lengths =
        std::iter::successors(Some(1), |&length| (length < levels.len()).then_some(4 * length));
    lengths.map(|length| &levels[..length.min(levels.len())]).collect()
}
