//! Hints for programs that fail only when a level is not square, or is large in some way.

use super::cause::{Dimension, Hint};
use crate::contest::large::{all_keys, crowded, full_size, long_route};
use crate::contest::program::{Ending, TestingError};
use crate::contest::tester::{TestRun, Tester};
use crate::contest::traps::{Limits, small_levels};
use crate::contest::wide::wide_frontier;
use crate::control::to_the_end;
use crate::maze::{Deadline, Grid, KeySet, Level};
use crate::random::Random;
use crate::solve::Solver;
use crate::trace::SearchSize;

const MODEST_DEADLINE: u32 = 99;
const EASY_LEVELS: usize = 72;
const MOST_SMALL_CELLS: usize = 30;
const SMALL_SIDE: usize = 6;
const EASY_LETTERS: usize = 3;

pub fn with_modest_deadline(level: &Level) -> Level {
    Level::from_grid("", level.deadline().min(MODEST_DEADLINE), level.grid.clone())
}

pub fn hint(
    tester: Tester<'_>,
    failure: &TestRun,
    random: &mut Random,
) -> Result<Option<Hint>, TestingError> {
    let level = &failure.levels[0];
    let limits = Limits { letters: EASY_LETTERS, ..Limits::of(tester.dialect) };
    let easy =
        Vec::from_iter(small_levels(limits, EASY_LEVELS, random).iter().map(with_modest_deadline));
    if !tester.is_right_on_all(&easy)? {
        let squares = Vec::from_iter([level].into_iter().chain(&easy).map(squared));
        return Ok((level.rows() != level.columns() && tester.is_right_on_all(&squares)?)
            .then_some(Hint::SizesSwapped));
    }
    for measure in
        [Dimension::Keys, Dimension::Side, Dimension::States, Dimension::Queue, Dimension::Minutes]
    {
        if let Some(hint) = capacity(tester, measure, level, random)? {
            return Ok(Some(hint));
        }
    }
    large_deadline(tester, level, &easy)
}

fn squared(level: &Level) -> Level {
    let side = level.rows().max(level.columns());
    level.with_grid(Grid::from_fn(side, side, |at| level.grid.tile(at)))
}

fn minutes(grid: &Grid) -> Option<u32> {
    to_the_end(|control| Solver::default().minutes(grid, None, control))
}

impl Dimension {
    fn of(self, grid: &Grid) -> usize {
        match self {
            Self::Keys => grid.letters().0.len(),
            Self::Side => grid.rows().max(grid.columns()),
            Self::States => SearchSize::of(grid).states,
            Self::Queue => SearchSize::of(grid).widest,
            Self::Minutes => minutes(grid).unwrap_or(0) as usize,
        }
    }

    fn exceeds(self, grid: &Grid, other: &Grid) -> bool {
        self.of(grid) > self.of(other)
    }

    /// Grids that grow in this dimension, and stay as small as possible in the later dimensions.
    fn growing_grids(self, Limits { side, letters, .. }: Limits, random: &mut Random) -> Vec<Grid> {
        match self {
            Self::Keys => (EASY_LETTERS..=letters).map(all_keys).collect(),
            Self::Side => [5, side / 2, side - 2, side - 1, side]
                .map(|side| full_size(random, side, KeySet::NONE))
                .into(),
            Self::States => (0..=letters).map(|keys| crowded(random, side, keys)).collect(),
            Self::Queue => std::iter::once(full_size(random, SMALL_SIDE, KeySet::NONE))
                .chain((0..=letters).map(|keys| wide_frontier(side, keys)))
                .collect(),
            Self::Minutes => [(SMALL_SIDE, 0), (side / 2, 0), (side, 0)]
                .into_iter()
                .chain((1..=letters).map(|keys| (side, keys)))
                .map(|(side, keys)| long_route(random, side, keys))
                .collect(),
        }
    }
}

/// Runs levels that grow in `measure`. Gives a hint if the program is right up to some size and
/// wrong beyond it, and `level` is beyond that size too.
fn capacity(
    tester: Tester<'_>,
    measure: Dimension,
    level: &Level,
    random: &mut Random,
) -> Result<Option<Hint>, TestingError> {
    let tight = |grid: Grid| {
        Level::from_grid("", Deadline::tightest_for(minutes(&grid).unwrap_or(0)).get(), grid)
    };
    let series = Vec::from_iter(
        measure.growing_grids(Limits::of(tester.dialect), random).into_iter().map(tight),
    );
    if !measure.exceeds(&level.grid, &series[0].grid)
        || tester.on(&series[series.len() - 1..])?.is_right()
    {
        return Ok(None);
    }
    let test_runs = tester.on_each(&series)?;
    let first_wrong = test_runs.iter().position(|test_run| !test_run.is_right());
    let Some(wrong @ 1..) =
        first_wrong.filter(|&first| test_runs[first].run.ending != Ending::TimedOut)
    else {
        return Ok(None);
    };
    // A queue that overflows loses states, but not always those that the answer needs. So the
    // program may have been right by luck on a larger level than the one that it failed on.
    let is_smaller = |nth: &usize| measure.exceeds(&level.grid, &series[*nth].grid);
    let first_to_try = if measure == Dimension::Queue { 0 } else { wrong - 1 };
    let Some(right) = (first_to_try..wrong).rfind(is_smaller) else { return Ok(None) };
    let is_next = right + 1 == wrong && !measure.exceeds(&series[wrong].grid, &level.grid);
    let wrong_grid = if is_next { &series[wrong].grid } else { &level.grid };
    // The program was right on dozens of small levels, so their size cannot be what it fails on.
    let is_explained = matches!(measure, Dimension::Keys | Dimension::Side)
        || level.grid.cell_count() > MOST_SMALL_CELLS;
    let [right, wrong] = [&series[right].grid, wrong_grid].map(|grid| measure.of(grid));
    Ok(is_explained.then_some(Hint::Capacity { measure, right, wrong }))
}

fn large_deadline(
    tester: Tester<'_>,
    level: &Level,
    easy: &[Level],
) -> Result<Option<Hint>, TestingError> {
    let least = MODEST_DEADLINE.max(2 * minutes(&level.grid).unwrap_or(0));
    if !tester.dialect.rules().has_deadline || level.deadline() <= least {
        return Ok(None);
    }
    let powers =
        (1..10).map(|power| 10u32.pow(power)).filter(|t| (least..level.deadline()).contains(t));
    let with = |t, level: &Level| Level::from_grid("", t, level.grid.clone());
    let series = Vec::from_iter(
        [least].into_iter().chain(powers).chain([level.deadline()]).map(|t| with(t, level)),
    );
    let Some(wrong @ 1..) =
        tester.on_each(&series)?.iter().position(|test_run| !test_run.is_right())
    else {
        return Ok(None);
    };
    let [right, wrong] = [wrong - 1, wrong].map(|nth| series[nth].deadline());
    let others = Vec::from_iter(easy.iter().map(|level| with(wrong, level)));
    Ok((!tester.is_right_on_all(&others)?).then_some(Hint::LargeDeadline { right, wrong }))
}
