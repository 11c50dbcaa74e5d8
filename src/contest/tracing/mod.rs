//! Checks the states that a program prints against the rules, and finds the first that is wrong.

mod check;
mod fault;
mod reach;
mod reading;

use check::{Check, PlacedFault};
pub use fault::{Fault, Why};
use reach::Reach;
pub use reading::State;

use super::program::{Ending, StateLine, TestingError};
use super::tester::{TestRun, Tester};
use crate::format::Dialect;
use crate::maze::{Grid, Level, Walker};
use crate::trace::{Arrival, FirstDifference, Trace};
use crate::translation::Phrase;

/// A right search of a judge's largest level prints a fifth of this.
const MOST_LINES: usize = 2_000_000;
/// A state with more minutes than this is checked, but not drawn.
const MOST_MINUTES_DRAWN: i64 = 100_000;

/// What a student must be told to use this.
pub const WHERE_TO_PRINT: Phrase = phrase!("hint-where-to-print");

#[derive(Clone, Debug)]
pub struct TracedSearch {
    /// `None` if the answer is right, or if the states do not show why it is wrong.
    pub fault: Option<Fault>,
    /// Whether the fault would be gone if each line gave the column before the row.
    pub may_be_swapped: bool,
    /// The states, to be drawn. `None` if there are too many.
    pub picture: Option<Trace>,
    is_right: bool,
    ending: SearchEnding,
}

#[derive(Clone, Copy, Debug)]
enum SearchEnding {
    Answered,
    /// With the last state that it printed.
    Crashed(StateLine),
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Untraced {
    #[error("{}", tr!("hint-untraced-no-states-on-this-level"))]
    NoStatesOnThisLevel,
    #[error("{}", tr!("hint-untraced-no-states"))]
    NoStates,
    #[error("{}", tr!("hint-untraced-states-in-output"))]
    StatesInOutput,
    #[error("{}", tr!("hint-untraced-not-at-start", line = .0, row = .1.at.row, column = .1.at.column))]
    NotAtStart(StateLine, Walker),
    #[error("{}", tr!("hint-untraced-no-start"))]
    NoStart,
    #[error("{}", tr!("hint-untraced-too-large"))]
    TooLarge,
}

/// Runs the program on the level, and checks the states that it prints.
pub fn trace(
    tester: Tester<'_>,
    level: &Level,
) -> Result<(TestRun, Result<TracedSearch, Untraced>), TestingError> {
    let (test_run, errors) = tester.with_all_errors(level)?;
    let lines = Vec::from_iter(StateLine::all_in(&errors).take(MOST_LINES));
    let traced = if lines.is_empty() && StateLine::all_in(&test_run.run.output).next().is_some() {
        Err(Untraced::StatesInOutput)
    } else {
        let answer = test_run.printed.first().and_then(|text| tester.dialect.parse_answer(text));
        let wrong_answer = (!test_run.is_right()).then_some(answer.flatten());
        let ending = match (&test_run.run.ending, lines.last()) {
            (Ending::Finished, _) => SearchEnding::Answered,
            (Ending::Crashed(_), Some(&last)) if lines.len() < MOST_LINES => {
                SearchEnding::Crashed(last)
            }
            _ => SearchEnding::Stopped,
        };
        TracedSearch::of(&test_run.levels[0], tester.dialect, &lines, wrong_answer)
            .map(|search| TracedSearch { ending, ..search })
    };
    Ok((test_run, traced))
}

impl TracedSearch {
    /// `wrong_answer` is `None` if the program was right. Otherwise it has any minutes that it printed.
    pub fn of(
        level: &Level,
        dialect: Dialect,
        lines: &[StateLine],
        wrong_answer: Option<Option<u32>>,
    ) -> Result<Self, Untraced> {
        let reach = Reach::of(&level.grid)?;
        let answer = wrong_answer.flatten();
        let (fault, check) = best_reading(level, &reach, dialect, lines, answer)?;
        let fault = fault.map(|(_, fault)| fault).filter(|_| wrong_answer.is_some());
        let may_be_swapped = fault.is_some_and(Fault::is_impossible) && {
            let swap = |line: &StateLine| StateLine { row: line.column, column: line.row, ..*line };
            let swapped = Vec::from_iter(lines.iter().map(swap));
            best_reading(level, &reach, dialect, &swapped, answer)
                .is_ok_and(|(fault, _)| fault.is_none_or(|(_, fault)| !fault.is_impossible()))
        };
        let picture = picture(level, check.searched_states());
        Ok(Self {
            fault,
            may_be_swapped,
            picture,
            is_right: wrong_answer.is_none(),
            ending: SearchEnding::Answered,
        })
    }

    /// The state to ring in the picture.
    pub fn first_difference(&self, grid: &Grid) -> Option<FirstDifference> {
        let fault = self.fault?;
        Some(FirstDifference {
            minute: fault.state.minutes.try_into().ok()?,
            state: fault.state.walker(grid)?,
            is_missed: !fault.is_impossible(),
        })
    }

    /// What the states show. It may hold icons.
    pub fn sentences(&self) -> String {
        match self.fault {
            Some(fault @ Fault { line: Some(line), .. }) if self.may_be_swapped => {
                tr!("hint-printed-maybe-swapped", fault, line)
            }
            Some(fault @ Fault { line: Some(line), .. }) => tr!("hint-printed", fault, line),
            Some(fault) => tr!("hint-counted-from-one", fault),
            None if self.is_right => tr!("hint-right-here").into(),
            None => match self.ending {
                SearchEnding::Answered => tr!("hint-unexplained-answer").into(),
                SearchEnding::Crashed(last) => tr!("hint-last-state", last),
                SearchEnding::Stopped => tr!("hint-unexplained").into(),
            },
        }
    }
}

/// The way to read the lines in which the first fault comes last. Of equal ones, the first is kept.
fn best_reading<'a>(
    level: &'a Level,
    reach: &'a Reach,
    dialect: Dialect,
    lines: &'a [StateLine],
    answer: Option<u32>,
) -> Result<(PlacedFault, Check<'a>), Untraced> {
    let checked = reading::readings(&level.grid, dialect, lines)?.map(|reading| {
        let check = Check::new(level, reach, reading, answer);
        (check.first_fault(), check)
    });
    let best = checked.min_by_key(|(fault, _)| std::cmp::Reverse(Check::fit(fault)));
    Ok(best.expect("there is at least one reading"))
}

fn picture(level: &Level, states: impl Iterator<Item = State>) -> Option<Trace> {
    let grid = &level.grid;
    let arrival = |state: State| {
        let walker = state.walker(grid)?;
        let own_key = grid.tile(walker.at).keys_after(Default::default());
        let arrival = Arrival { state: walker, keys_before: walker.keys.minus(own_key) };
        (0..=MOST_MINUTES_DRAWN).contains(&state.minutes).then_some((state.minutes as u32, arrival))
    };
    let mut arrivals = Vec::from_iter(states.filter_map(arrival));
    arrivals.sort_by_key(|&(minute, _)| minute);
    Trace::of_arrivals(grid, arrivals.into_iter(), &[]).ok()
}
