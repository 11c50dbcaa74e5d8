//! Makes a failing input smaller, for as long as the program still fails on it in the same way.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use crate::contest::program::{Ending, TestingError};
use crate::contest::tester::{TestRun, Tester};
use crate::maze::{Deadline, Grid, JUDGE_MAX_DEADLINE, Level, Tile};
use crate::solve::Solver;

/// Shrinking stops after this time, so that a slow program does not keep the user waiting.
const TIME_LIMIT: Duration = Duration::from_secs(30);
/// It also stops once runs that had to be stopped have taken this many times the time limit.
const MOST_TIMEOUTS: u32 = 3;
/// A hang is shrunk with this share of the time limit, but with no less than the least time.
const SHORT_SHARE: u32 = 8;
const LEAST_TIME: Duration = Duration::from_millis(400);
const SMALL_ENOUGH_CELLS: usize = 30;

/// `spares` are small levels to try if the failing ones cannot be made small.
pub(super) fn shrink(
    tester: Tester<'_>,
    failure: TestRun,
    spares: &[Level],
) -> Result<TestRun, TestingError> {
    if failure.run.ending != Ending::TimedOut {
        return shrunk(tester, tester, failure, spares);
    }
    // Only the result is confirmed with the whole time limit. If it fails that, it was merely slow.
    let whole = tester.timeout_per_level;
    let short = (whole / SHORT_SHARE).max(LEAST_TIME).min(whole);
    let hasty = Tester { timeout_per_level: short, ..tester };
    let small = shrunk(tester, hasty, failure.clone(), spares)?;
    if small.levels == failure.levels {
        return Ok(failure);
    }
    let confirmed = tester.within(tester.timeout_for_quick(small.levels.len()), &small.levels)?;
    Ok(if confirmed.run.ending == Ending::TimedOut { confirmed } else { failure })
}

/// `tester` has the user's time limit, and `trier` the one for each try.
fn shrunk(
    tester: Tester<'_>,
    trier: Tester<'_>,
    failure: TestRun,
    spares: &[Level],
) -> Result<TestRun, TestingError> {
    let patience = tester.timeout_per_level.saturating_mul(MOST_TIMEOUTS);
    let mut shrinker = Shrinker { tester: trier, best: failure, started: Instant::now(), patience };
    shrinker.drop_levels()?;
    // Try the smallest level first. If the program fails on everything, this saves many runs.
    let least = Level::from_grid("", 2, Grid::from_rows(&["@^", ".."]).expect("valid rows"));
    if shrinker.try_levels(vec![least; shrinker.best.levels.len()])? {
        return Ok(shrinker.best);
    }
    shrinker.simplify_levels()?;
    if shrinker.best.levels.iter().any(|level| level.grid.cell_count() > SMALL_ENOUGH_CELLS) {
        for spare in spares.chunks(shrinker.best.levels.len()) {
            if shrinker.try_levels(spare.to_vec())? {
                shrinker.drop_levels()?;
                shrinker.simplify_levels()?;
                break;
            }
        }
    }
    Ok(shrinker.best)
}

struct Shrinker<'a> {
    tester: Tester<'a>,
    best: TestRun,
    started: Instant,
    /// How much longer it may wait for runs that have to be stopped.
    patience: Duration,
}

impl Shrinker<'_> {
    fn may_continue(&self) -> bool {
        self.started.elapsed() < TIME_LIMIT && !self.patience.is_zero()
    }

    fn time_needed(&self) -> Duration {
        if self.best.run.ending == Ending::TimedOut { Duration::ZERO } else { self.best.run.time }
    }

    /// If the program fails on `levels` in the same way, makes them the best and returns true.
    fn try_levels(&mut self, levels: Vec<Level>) -> Result<bool, TestingError> {
        if !self.may_continue() {
            return Ok(false);
        }
        let timeout = self.tester.timeout_for_quick(levels.len()).max(2 * self.time_needed());
        let failure = self.tester.once(self.tester.text(&levels)?.as_bytes(), &levels, timeout)?;
        if failure.run.ending.was_stopped() {
            self.patience = self.patience.saturating_sub(failure.run.time);
        }
        let is_alike = !failure.is_right()
            && discriminant(&failure.run.ending) == discriminant(&self.best.run.ending);
        if is_alike {
            self.best = failure;
        }
        Ok(is_alike)
    }

    /// Tries removing blocks of levels, from half of them down to one at a time.
    fn drop_levels(&mut self) -> Result<(), TestingError> {
        // A run that has to be stopped is slow. Trying each level alone needs only one such run.
        if self.best.levels.len() > 1 && self.best.run.ending.was_stopped() {
            for level in self.best.levels.clone() {
                if self.try_levels(vec![level])? {
                    return Ok(());
                }
            }
        }
        let mut run = self.best.levels.len() / 2;
        while run > 0 {
            let mut end = self.best.levels.len();
            while end > 0 && self.may_continue() {
                let mut fewer = self.best.levels.clone();
                fewer.drain(end.saturating_sub(run)..end);
                if !fewer.is_empty() {
                    self.try_levels(fewer)?;
                }
                end = end.saturating_sub(run);
            }
            run = if run == 1 { 0 } else { run.div_ceil(2) };
        }
        Ok(())
    }

    fn simplify_levels(&mut self) -> Result<(), TestingError> {
        let mut is_improving = true;
        while std::mem::take(&mut is_improving) {
            for index in 0..self.best.levels.len() {
                // After a change is kept, `nth` stays, since it now refers to the next change.
                let mut nth = 0;
                while let Some(grid) =
                    nth_simpler(&self.best.levels[index].grid, nth).filter(|_| self.may_continue())
                {
                    let is_kept = match grid {
                        Some(grid) => self.try_grid(index, grid)?,
                        None => false,
                    };
                    is_improving |= is_kept;
                    nth += usize::from(!is_kept);
                }
            }
        }
        for index in 0..self.best.levels.len() {
            let tight = self
                .minutes(&self.best.levels[index].grid.clone())?
                .map_or(Deadline::new(100), Deadline::tightest_for);
            if self.best.levels[index].deadline > tight && self.tester.dialect.rules().has_deadline
            {
                let mut levels = self.best.levels.clone();
                levels[index].deadline = tight;
                self.try_levels(levels)?;
            }
        }
        Ok(())
    }

    fn minutes(&mut self, grid: &Grid) -> Result<Option<u32>, TestingError> {
        Ok(Solver::default().minutes(grid, None, self.tester.control)?)
    }

    /// Tries `grid` in place of level `index`: with the same `t`, and then with the same slack.
    fn try_grid(&mut self, index: usize, grid: Grid) -> Result<bool, TestingError> {
        let old = self.best.levels[index].clone();
        let mut deadlines = vec![old.deadline()];
        if let (Some(before), Some(after)) = (self.minutes(&old.grid)?, self.minutes(&grid)?) {
            deadlines.push((old.deadline() + after).saturating_sub(before).min(JUDGE_MAX_DEADLINE));
        }
        deadlines.dedup();
        deadlines.truncate(1 + usize::from(self.tester.dialect.rules().has_deadline));
        for deadline in deadlines {
            let mut levels = self.best.levels.clone();
            levels[index] = Level::from_grid("", deadline, grid.clone());
            if self.tester.dialect.objections(&levels[index]).is_empty()
                && self.try_levels(levels)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The grid after the `nth` change, which drops a row, drops a column or clears a cell. Returns
/// `None` past the last change, and `Some(None)` for a change that does not apply.
fn nth_simpler(grid: &Grid, nth: usize) -> Option<Option<Grid>> {
    let Some(nth) = nth.checked_sub(grid.rows()) else { return Some(grid.without_row(nth)) };
    let Some(cell) = nth.checked_sub(grid.columns()) else { return Some(grid.without_column(nth)) };
    let at = (cell < grid.cell_count()).then(|| grid.position(cell))?;
    Some(matches!(grid.tile(at), Tile::Wall | Tile::Key(_) | Tile::Door(_)).then(|| {
        let mut cleared = grid.clone();
        cleared.set(at, Tile::Floor);
        cleared
    }))
}
