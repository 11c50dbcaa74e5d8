//! Runs a program on levels, and compares what it prints with the solver's answers.

use std::fmt;
use std::time::Duration;

use super::program::{
    Ending, KeptErrors, Program, Run, TestingError, check_temporary_folder, describe_exit,
    runs_at_once, side_by_side, without_state_lines,
};
use crate::control::Control;
use crate::format::{self, Dialect, Framing};
use crate::maze::Level;
use crate::solve::Solver;
use crate::trace::SearchSize;
use crate::words::{visible, visible_lines};

/// The time that a program gets for printing one state. The slowest way, `std::cerr` on Windows,
/// calls the system for each word.
const TIME_TO_PRINT_STATE: Duration = Duration::from_micros(50);
/// A program that prints more states than this writes them to nowhere, which is far quicker.
const MOST_STATES_KEPT: usize = 5_000;
const MOST_ANSWERS_SHOWN: usize = 20;

#[derive(Clone, Copy)]
pub struct Tester<'a> {
    pub program: &'a Program,
    pub dialect: Dialect,
    pub timeout_per_level: Duration,
    pub control: &'a Control,
}

/// One run on some levels.
#[derive(Clone, Debug)]
pub struct TestRun {
    pub levels: Vec<Level>,
    pub expected: Vec<String>,
    /// The output split into words, or into lines if the dialect's answers are sentences.
    pub printed: Vec<String>,
    pub run: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TestResult {
    Passed,
    Wrong,
    Crashed,
    TooSlow,
}

impl TestResult {
    /// The result as a table of results shows it.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Passed => tr!("contest-heading-passed"),
            Self::Wrong => tr!("contest-heading-wrong"),
            Self::Crashed => tr!("contest-heading-crashed"),
            Self::TooSlow => tr!("contest-heading-too-slow"),
        }
    }
}

impl fmt::Display for TestResult {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Passed => tr!("contest-result-passed"),
            Self::Wrong => tr!("contest-result-wrong"),
            Self::Crashed => tr!("contest-result-crashed"),
            Self::TooSlow => tr!("contest-result-too-slow"),
        })
    }
}

impl TestRun {
    pub fn is_right(&self) -> bool {
        self.result() == TestResult::Passed
    }

    /// How the run ended, as a sentence.
    pub fn headline(&self) -> String {
        match &self.run.ending {
            _ if self.is_right() => tr!("contest-run-right").into(),
            Ending::Finished => tr!("contest-run-finished").into(),
            Ending::Crashed(status) => tr!("contest-run-crashed", status = describe_exit(*status)),
            Ending::TimedOut => tr!("contest-run-timed-out").into(),
            Ending::OutOfMemory(limit) => tr!("contest-run-out-of-memory", limit),
            Ending::EndlessOutput => tr!("contest-run-endless-output").into(),
        }
    }

    /// Its standard error, if it crashed. That then says more than keymaze can, and so comes first.
    pub fn crash_message(&self) -> Option<&str> {
        let message = self.run.errors.trim_end();
        (matches!(self.run.ending, Ending::Crashed(_)) && !message.is_empty()).then_some(message)
    }

    /// The index of the first level that is not answered rightly. If all are, it is the last.
    pub fn failing_level(&self) -> usize {
        let is_wrong = |&index: &usize| self.printed.get(index) != Some(&self.expected[index]);
        (0..self.levels.len()).find(is_wrong).unwrap_or(self.levels.len() - 1)
    }

    pub fn result(&self) -> TestResult {
        let expected = self.expected.iter().flat_map(|answer| answer.split(' '));
        match self.run.ending {
            Ending::Finished if self.run.output.split_whitespace().eq(expected) => {
                TestResult::Passed
            }
            Ending::Finished | Ending::EndlessOutput => TestResult::Wrong,
            Ending::Crashed(_) | Ending::OutOfMemory(_) => TestResult::Crashed,
            Ending::TimedOut => TestResult::TooSlow,
        }
    }
}

/// The headline, any message from a crash, and the answers.
impl fmt::Display for TestRun {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.headline())?;
        if let Some(message) = self.crash_message() {
            writeln!(out, "{}", visible_lines(message))?;
        }
        let shown = |answers: &[String]| match answers.len() {
            0 => tr!("common-nothing").into(),
            1..=MOST_ANSWERS_SHOWN => visible(&format!("{:.200}", answers.join(" "))),
            _ => visible(&format!("{:.200} …", answers[..MOST_ANSWERS_SHOWN].join(" "))),
        };
        out.write_str(&tr!(
            "contest-expected-and-printed",
            expected = shown(&self.expected),
            printed = shown(&self.printed)
        ))
    }
}

impl Tester<'_> {
    pub fn takes_several_levels(&self) -> bool {
        self.dialect.rules().framing != Framing::OneLevel
    }

    pub fn text(&self, levels: &[Level]) -> Result<String, TestingError> {
        Ok(format::write_in(self.dialect, levels)?)
    }

    pub fn on(&self, levels: &[Level]) -> Result<TestRun, TestingError> {
        self.within(self.timeout_per_level.saturating_mul(levels.len() as u32), levels)
    }

    pub fn within(&self, timeout: Duration, levels: &[Level]) -> Result<TestRun, TestingError> {
        self.on_bytes(self.text(levels)?.as_bytes(), levels, timeout)
    }

    /// Runs the program on `bytes`, which must be the text of `levels`. A timeout counts only if
    /// it happens twice, since the computer may have stalled.
    pub fn on_bytes(
        &self,
        bytes: &[u8],
        levels: &[Level],
        timeout: Duration,
    ) -> Result<TestRun, TestingError> {
        let first = self.once(bytes, levels, timeout)?;
        if first.result() == TestResult::TooSlow {
            self.once(bytes, levels, timeout)
        } else {
            Ok(first)
        }
    }

    /// Like [`Self::on_bytes`], for a caller that confirms a timeout in its own way.
    pub fn once(
        &self,
        bytes: &[u8],
        levels: &[Level],
        timeout: Duration,
    ) -> Result<TestRun, TestingError> {
        let states = self.states_printed(levels);
        let run = |errors| {
            self.program.run(bytes, with_time_to_print(timeout, states), errors, self.control)
        };
        let mut outcome =
            run(if states > MOST_STATES_KEPT { KeptErrors::Nothing } else { KeptErrors::Ends })?;
        if states > MOST_STATES_KEPT && matches!(outcome.ending, Ending::Crashed(_)) {
            outcome = run(KeptErrors::Ends)?;
        }
        self.compared(levels, outcome)
    }

    /// Runs the program on one level, and also returns all that it wrote to standard error.
    pub fn with_all_errors(&self, level: &Level) -> Result<(TestRun, String), TestingError> {
        let levels = std::slice::from_ref(level);
        let text = self.text(levels)?;
        let timeout =
            with_time_to_print(self.timeout_per_level, SearchSize::of(&level.grid).states);
        let run = || self.program.run(text.as_bytes(), timeout, KeptErrors::All, self.control);
        let mut outcome = run()?;
        if outcome.ending == Ending::TimedOut {
            outcome = run()?;
        }
        let errors = outcome.errors.clone();
        Ok((self.compared(levels, outcome)?, errors))
    }

    /// About how many state lines the program would print if its search were right.
    fn states_printed(&self, levels: &[Level]) -> usize {
        let levels = if self.program.prints_states() { levels } else { &[] };
        levels.iter().map(|level| SearchSize::of(&level.grid).states).sum()
    }

    fn compared(&self, levels: &[Level], mut run: Run) -> Result<TestRun, TestingError> {
        run.errors = without_state_lines(&run.errors);
        let mut solver = Solver::default();
        let levels = Vec::from_iter(levels.iter().map(|level| self.dialect.as_written(level)));
        let expected =
            levels.iter().map(|level| self.dialect.answer(solver.answer(level))).collect();
        let is_sentence = self.dialect.rules().failure.contains(' ');
        let pieces =
            run.output.split(
                |symbol: char| if is_sentence { symbol == '\n' } else { symbol.is_whitespace() },
            );
        let printed =
            pieces.map(str::trim).filter(|piece| !piece.is_empty()).map(String::from).collect();
        let test_run = TestRun { levels, expected, printed, run };
        if !test_run.is_right() {
            check_temporary_folder()?;
        }
        Ok(test_run)
    }

    /// Runs the program once for each level, in parallel.
    pub fn on_each(&self, levels: &[Level]) -> Result<Vec<TestRun>, TestingError> {
        side_by_side(levels, |level| self.on(std::slice::from_ref(level))).into_iter().collect()
    }

    /// Runs the levels in as few inputs as the judge allows. They must be quick to solve, since the
    /// timeout is short.
    pub fn on_all(&self, levels: &[Level]) -> Result<Vec<TestRun>, TestingError> {
        if self.takes_several_levels() {
            return Ok(vec![self.within(self.timeout_for_quick(levels.len()), levels)?]);
        }
        self.on_each(levels)
    }

    pub fn is_right_on_all(&self, levels: &[Level]) -> Result<bool, TestingError> {
        Ok(self.on_all(levels)?.iter().all(TestRun::is_right))
    }

    /// A timeout that is enough for this many tiny levels, but short enough to notice a hang soon.
    pub fn timeout_for_quick(&self, levels: usize) -> Duration {
        self.timeout_per_level.saturating_mul(1 + levels as u32 / 16)
    }
}

fn with_time_to_print(timeout: Duration, states: usize) -> Duration {
    timeout.saturating_add(TIME_TO_PRINT_STATE.mul_f64(states as f64))
}

/// Runs a program on each input, several at a time, and yields the runs lazily and in order.
///
/// A run that times out is confirmed with `run_alone`, since sharing the machine may be the cause.
pub fn run_in_batches<T: Sync>(
    inputs: &[T],
    run: impl Fn(&T) -> Result<TestRun, TestingError> + Sync,
    run_alone: impl Fn(&T) -> Result<TestRun, TestingError>,
) -> impl Iterator<Item = Result<TestRun, TestingError>> {
    let batches = inputs.chunks(runs_at_once());
    let shared = batches.flat_map(move |batch| batch.iter().zip(side_by_side(batch, &run)));
    shared.map(move |(input, test_run)| match test_run {
        Ok(test_run) if test_run.result() == TestResult::TooSlow => run_alone(input),
        other => other,
    })
}
