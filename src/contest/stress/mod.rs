//! Tests someone's program against the solver, and shrinks the first input that it gets wrong.

mod counter_example;
mod hint;
mod shrink;

use std::fmt;

pub use counter_example::CounterExample;
pub use hint::{Dimension, Hint, LetterFault, Mistake, MistakenSearch, RepeatPlace, Symptom};

use super::easy::other_dialect;
use super::layout::LayoutFault;
use super::program::{Ending, Memory, PastJudgeLimit, ProgramNote, SanitiserReport, TestingError};
use super::tester::{TestRun, Tester, run_in_batches};
use super::tracing::{self, Untraced};
use super::traps::{Limits, Trap, small_levels};
use crate::examples::Example;
use crate::format::Dialect;
use crate::maze::{Level, LevelName};
use crate::random::Random;
use crate::solve::Solver;
use crate::translation::Phrase;
use crate::words::{sentences, with_full_stop};

const SMALL_LEVELS: usize = 144;
const SMALL_TOGETHER: usize = 36;
/// How many of the small levels are also run alone.
const SMALL_ALONE: usize = 4;
/// How many levels are made for each large trap.
const LARGE_ROUNDS: usize = 2;
/// The timeout is multiplied by this for a run with the sanitisers.
const SANITISER_SLOWDOWN: u32 = 10;
/// How many of the small levels a program that has passed gets under the sanitisers.
const SMALL_SANITISED: usize = 24;

/// The user's own levels, which are tried first. They must be judge-legal.
#[derive(Default)]
pub struct OwnTests {
    pub levels: Vec<Level>,
    /// Their file, which is tried too if it differs from clean text only in whitespace.
    pub bytes: Vec<u8>,
}

#[derive(Debug)]
pub struct StressResult {
    pub failure: Option<CounterExample>,
    pub notes: Vec<ProgramNote>,
    pub warnings: Vec<StressWarning>,
    /// How many levels the whole test has, even if it stopped early.
    pub levels: usize,
    /// The most that a run used.
    pub memory: Memory,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StressWarning {
    #[error("{}", sentences([with_full_stop(Self::BY_LUCK), .0.to_string()]))]
    UndefinedBehaviour(SanitiserReport),
    #[error("{}", tr!("contest-presentation", fault = .0))]
    Presentation(LayoutFault),
    #[error("{}", match has_crlf {
        true => tr!("contest-own-crlf"),
        false => tr!("contest-own-bytes"),
    })]
    OwnBytes { has_crlf: bool },
    #[error(transparent)]
    Memory(PastJudgeLimit),
}

impl StressWarning {
    pub const BY_LUCK: Phrase = phrase!("contest-by-luck");
}

impl fmt::Display for StressResult {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.failure {
            Some(failure) => writeln!(out, "{}", failure.to_string().trim_end())?,
            None => writeln!(out, "{}", tr!("contest-passed", levels = self.levels))?,
        }
        out.write_str(&tr!("contest-most-memory", memory = self.memory))
    }
}

pub fn stress(tester: Tester<'_>, seed: u64, own: &OwnTests) -> Result<StressResult, TestingError> {
    let limits = Limits::of(tester.dialect);
    let mut random = Random::new(seed);
    let mut solver = Solver::default();
    let small = small_levels(limits, SMALL_LEVELS, &mut random);
    let large = Trap::all(tester.dialect)
        .filter(|trap| !trap.is_small())
        .flat_map(|trap| [trap; LARGE_ROUNDS]);
    let large = Vec::from_iter(large.map(|trap| trap.level(limits, &mut random, &mut solver)));
    let first = if own.levels.is_empty() && tester.dialect == Dialect::Hdu {
        &Example::JudgeSample.levels()
    } else {
        &own.levels
    };
    // Small levels come first, so that most failures are small before they are shrunk.
    let mut inputs = if tester.takes_several_levels() {
        growing_prefixes(first)
    } else {
        first.chunks(1).collect()
    };
    let own_inputs = inputs.len();
    inputs.extend(small.chunks(if tester.takes_several_levels() { SMALL_TOGETHER } else { 1 }));
    inputs.extend(small[..SMALL_ALONE].chunks(1).chain(large.chunks(1)));
    let after_large = [&large[LARGE_ROUNDS..][..1], &small[..SMALL_TOGETHER]].concat();
    inputs.extend(tester.takes_several_levels().then_some(&after_large[..]));

    let mut findings = StressResult {
        failure: None,
        notes: Vec::new(),
        warnings: Vec::new(),
        levels: first.len() + small.len() + large.len(),
        memory: Memory::default(),
    };
    let mut layout_fault = None;
    let run = |levels: &&[Level]| {
        tester.once(tester.text(levels)?.as_bytes(), levels, tester.timeout_for_quick(levels.len()))
    };
    let run_alone = |levels: &&[Level]| run_with_fair_time(tester, levels);
    for (done, test_run) in (1..).zip(run_in_batches(&inputs, run, run_alone)) {
        tester.control.report(done, inputs.len());
        let test_run = test_run?;
        if !test_run.is_right() {
            findings.failure = Some(investigate(tester, test_run, &small, seed)?);
            break;
        }
        layout_fault = layout_fault.or_else(|| {
            LayoutFault::find(&test_run.run.output, &test_run.expected, tester.dialect)
        });
        if done == own_inputs {
            findings.warnings.extend(try_own_bytes(tester, own, &test_run)?);
        }
    }
    findings.notes = tester.program.notes();
    if findings.failure.is_none() {
        findings.warnings.extend(undefined_behaviour(tester, &small[..SMALL_SANITISED])?);
        let is_unchecked = tester.program.lacks_sanitisers(tester.control);
        findings.notes.extend(is_unchecked.then_some(ProgramNote::NoSanitisers));
    }
    findings.warnings.extend(layout_fault.map(StressWarning::Presentation));
    findings.memory = tester.program.peak();
    findings
        .warnings
        .extend(tester.program.past_judge_limit(tester.dialect).map(StressWarning::Memory));
    Ok(findings)
}

/// Runs each level alone, and then all together with twice their total time added to the timeout.
fn run_with_fair_time(tester: Tester<'_>, levels: &[Level]) -> Result<TestRun, TestingError> {
    if levels.len() == 1 {
        return tester.once(tester.text(levels)?.as_bytes(), levels, tester.timeout_per_level);
    }
    let mut needed = tester.timeout_per_level;
    for level in levels.chunks(1) {
        let alone = tester.on(level)?;
        if !alone.is_right() {
            return Ok(alone);
        }
        needed = needed.saturating_add(2 * alone.run.time);
    }
    tester.within(needed, levels)
}

fn try_own_bytes(
    tester: Tester<'_>,
    own: &OwnTests,
    clean: &TestRun,
) -> Result<Option<StressWarning>, TestingError> {
    let text = tester.text(&clean.levels)?;
    let without_whitespace = |bytes: &[u8]| {
        Vec::from_iter(bytes.iter().copied().filter(|byte| !byte.is_ascii_whitespace()))
    };
    if own.bytes == text.as_bytes()
        || without_whitespace(&own.bytes) != without_whitespace(text.as_bytes())
    {
        return Ok(None);
    }
    let test_run = tester.on_bytes(
        &own.bytes,
        &clean.levels,
        tester.timeout_per_level.saturating_add(2 * clean.run.time),
    )?;
    Ok((!test_run.is_right()).then(|| StressWarning::OwnBytes {
        has_crlf: own.bytes.windows(2).any(|pair| pair == b"\r\n"),
    }))
}

fn sanitise(tester: Tester<'_>, levels: &[Level]) -> Result<Option<SanitiserReport>, TestingError> {
    let timeout = tester.timeout_per_level.saturating_mul(SANITISER_SLOWDOWN);
    Ok(tester.program.sanitise(tester.text(levels)?.as_bytes(), timeout, tester.control)?)
}

fn undefined_behaviour(
    tester: Tester<'_>,
    levels: &[Level],
) -> Result<Option<StressWarning>, TestingError> {
    for input in levels.chunks(if tester.takes_several_levels() { levels.len() } else { 1 }) {
        if let Some(report) = sanitise(tester, input)? {
            let is_certain = report.place.is_some() && !report.is_stack_overflow();
            return Ok(is_certain.then_some(StressWarning::UndefinedBehaviour(report)));
        }
    }
    Ok(None)
}

fn investigate(
    tester: Tester<'_>,
    first: TestRun,
    spares: &[Level],
    seed: u64,
) -> Result<CounterExample, TestingError> {
    let other_dialect = other_dialect(tester)?;
    let mut test_run = shrink::shrink(tester, first, spares)?;
    for (index, level) in test_run.levels.iter_mut().enumerate() {
        level.name = LevelName::numbered(index);
    }
    let mut example = CounterExample {
        input: tester.text(&test_run.levels)?,
        dialect: tester.dialect,
        language: tester.program.language(),
        hint: other_dialect.map(|other| Hint::OtherDialect(other.0)),
        is_erratic: false,
        sanitiser: None,
        traced: None,
        test_run,
    };
    // What a program does with another judge's text says nothing about its mistakes.
    if other_dialect.is_some() {
        return Ok(example);
    }
    let test_run = &example.test_run;
    if !test_run.run.ending.was_stopped() {
        for _ in 0..2 {
            let again = tester.on(&test_run.levels)?;
            example.is_erratic |= again.result() != test_run.result()
                || (again.run.ending == Ending::Finished && again.printed != test_run.printed);
        }
        example.sanitiser = sanitise(tester, &test_run.levels)?;
    }
    example.hint = hint::hint(tester, test_run, &mut Random::new(seed))?;
    let prints_states = tester.program.prints_states()
        || test_run.run.output.lines().any(|line| line.starts_with("state "));
    if let [level] = &test_run.levels[..]
        && prints_states
    {
        example.traced = Some(match tracing::trace(tester, level)?.1 {
            Err(Untraced::NoStates) if tester.program.prints_states() => {
                Err(Untraced::NoStatesOnThisLevel)
            }
            traced => traced,
        });
    }
    Ok(example)
}

/// The first 1, 4, 16, … levels, so that a hang on an early level is found with a short timeout.
fn growing_prefixes(levels: &[Level]) -> Vec<&[Level]> {
    let lengths =
        std::iter::successors(Some(1), |&length| (length < levels.len()).then_some(4 * length));
    lengths
        .map(|length| &levels[..length.min(levels.len())])
        .filter(|prefix| !prefix.is_empty())
        .collect()
}
