//! Runs several programs on the same tests.

use std::cell::Cell;
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::easy::{OtherDialect, other_dialect};
use super::program::{
    Ending, Memory, PastJudgeLimit, Program, ProgramNote, ProgramOptions, Run, TestingError,
    describe_exit, side_by_side,
};
use super::test_set::{TestGroup, test_groups};
use super::tester::{TestResult, Tester, run_in_batches};
use crate::control::Control;
use crate::format::{self, Dialect, WriteError};
use crate::maze::{Level, LevelName};
use crate::words::{visible_lines, visible_path};

/// After a program has had to be stopped this many times, its remaining tests are skipped.
const MOST_STOPS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TestName {
    File(String),
    Level(LevelName),
    /// The test that joins all the others in one input. It gets their total time too.
    AllLevels,
}

impl fmt::Display for TestName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => out.pad(path),
            Self::Level(name) => out.pad(&name.shown()),
            Self::AllLevels => out.pad(tr!("contest-all-levels")),
        }
    }
}

pub struct Test {
    pub name: TestName,
    pub bytes: Vec<u8>,
    pub levels: Vec<Level>,
}

impl Test {
    pub fn new(name: String, bytes: Vec<u8>, levels: Vec<Level>) -> Self {
        Self { name: TestName::File(name), bytes, levels }
    }

    /// The usual tests of a pack.
    pub fn each_of(levels: &[Level], dialect: Dialect) -> Result<Vec<Self>, WriteError> {
        let test = |TestGroup { levels, is_combined }| {
            Ok(Self {
                name: if is_combined {
                    TestName::AllLevels
                } else {
                    TestName::Level(levels[0].name.clone())
                },
                bytes: format::write_in(dialect, levels)?.into(),
                levels: levels.to_vec(),
            })
        };
        test_groups(levels, dialect, None).into_iter().map(test).collect()
    }
}

#[derive(Clone, Debug)]
pub struct VerdictTable {
    pub tests: Vec<TestName>,
    pub programs: Vec<ProgramResults>,
}

#[derive(Clone, Debug)]
pub struct ProgramResults {
    pub program: PathBuf,
    /// One for each test in order. The list is shorter if the last tests were skipped.
    pub results: Vec<(TestResult, Duration)>,
    /// The most that a run used.
    pub memory: Memory,
    /// The limit, if a run was stopped for passing it.
    pub stopped_at: Option<Memory>,
    /// The first run that failed.
    first_fault: Option<Run>,
    pub past_judge_limit: Option<PastJudgeLimit>,
    pub notes: Vec<ProgramNote>,
    pub other_dialect: Option<OtherDialect>,
}

impl ProgramResults {
    pub fn name(&self) -> String {
        visible_path(self.program.file_name().map_or(&self.program, Path::new))
    }

    /// The index and the result of the first test that failed.
    pub fn first_failure(&self) -> Option<(usize, TestResult)> {
        self.results
            .iter()
            .map(|result| result.0)
            .enumerate()
            .find(|&(_, outcome)| outcome != TestResult::Passed)
    }

    pub fn result(&self) -> TestResult {
        self.first_failure().map_or(TestResult::Passed, |(_, outcome)| outcome)
    }

    /// What is worth saying beside the table, as sentences with no capital letter.
    pub fn remarks(&self) -> Vec<String> {
        let stopped = self.stopped_at.map(|limit| tr!("contest-remark-memory", limit));
        let built = self.notes.iter().map(ToString::to_string);
        let fault = self.first_fault.as_ref().and_then(|run| match run.ending {
            Ending::Crashed(status) => Some(match visible_lines(&format!("{:.600}", run.errors)) {
                message if message.is_empty() => {
                    tr!("contest-remark-crashed", status = describe_exit(status))
                }
                message => tr!(
                    "contest-remark-crashed-with-message",
                    status = describe_exit(status),
                    message
                ),
            }),
            Ending::EndlessOutput => Some(tr!("contest-remark-endless").into()),
            _ => None,
        });
        built
            .chain(stopped)
            .chain(fault)
            .chain(self.other_dialect.map(|note| note.to_string()))
            .collect()
    }

    pub fn slowest(&self) -> Duration {
        self.results.iter().map(|result| result.1).max().unwrap_or_default()
    }

    /// A cell of the table, such as "passed 0.02 s", or "-" for a test that was skipped.
    pub fn cell(&self, test: usize) -> String {
        self.results.get(test).map_or("-".into(), |(result, time)| {
            tr!("contest-result-and-time", result, seconds = format!("{:.2}", time.as_secs_f64()))
        })
    }
}

impl VerdictTable {
    /// The tests to show: all if there are at most `most`, or else each program's first failure.
    pub fn rows(&self, most: usize) -> Vec<usize> {
        let is_first_catch = |test| {
            self.programs
                .iter()
                .any(|column| column.first_failure().is_some_and(|first| first.0 == test))
        };
        (0..self.tests.len())
            .filter(|&test| self.tests.len() <= most || is_first_catch(test))
            .collect()
    }
}

/// Every program is built before any is run.
pub fn judge(
    programs: &[PathBuf],
    options: &ProgramOptions,
    tests: &[Test],
    dialect: Dialect,
    timeout: Duration,
    control: &Control,
) -> Result<VerdictTable, TestingError> {
    let prepare = |path: &PathBuf| Program::prepare(path.into(), Vec::new(), options, control);
    let prepared: Vec<Program> =
        side_by_side(programs, prepare).into_iter().collect::<Result<_, _>>()?;
    let mut table = VerdictTable {
        tests: tests.iter().map(|test| test.name.clone()).collect(),
        programs: Vec::new(),
    };
    for (path, program) in programs.iter().zip(&prepared) {
        let before = table.programs.len() * tests.len();
        let tester = Tester { program, dialect, timeout_per_level: timeout, control };
        let time_so_far = Cell::new(Duration::ZERO);
        let run = |test: &Test| tester.once(&test.bytes, &test.levels, timeout);
        let run_alone = |test: &Test| {
            let extra =
                if test.name == TestName::AllLevels { time_so_far.get() } else { Duration::ZERO };
            tester.once(&test.bytes, &test.levels, timeout.saturating_add(extra))
        };
        let mut results = Vec::new();
        let mut stopped_at = None;
        let mut first_fault = None;
        let mut stops = 0;
        for test_run in run_in_batches(tests, run, run_alone) {
            let test_run = test_run?;
            time_so_far.update(|time| time + test_run.run.time);
            if let Ending::OutOfMemory(limit) = test_run.run.ending {
                stopped_at = Some(limit);
            }
            results.push((test_run.result(), test_run.run.time));
            control.report(before + results.len(), programs.len() * tests.len());
            stops += usize::from(test_run.run.ending.was_stopped());
            first_fault = first_fault.or((!test_run.is_right()).then_some(test_run.run));
            if stops == MOST_STOPS {
                break;
            }
        }
        let mut column = ProgramResults {
            program: path.clone(),
            results,
            memory: program.peak(),
            stopped_at,
            first_fault,
            past_judge_limit: program.past_judge_limit(dialect),
            notes: program.notes(),
            other_dialect: None,
        };
        if column.first_failure().is_some() {
            column.other_dialect = other_dialect(tester)?;
        }
        table.programs.push(column);
    }
    Ok(table)
}
