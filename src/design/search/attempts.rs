//! Several attempts at one search, side by side, within a budget of work.
//!
//! Each attempt has its own seed and its own share of the budget. The first in order that succeeds
//! is used, provided that the failures before it did not use the budget up. So the number of cores
//! changes the speed, but not the result.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use rayon::prelude::*;

use super::{Freedom, Search, Target};
use crate::control::{Budget, Cancelled, Control, Progress};
use crate::maze::Grid;
use crate::random::Random;
use crate::solve::Solver;

/// The work for one level of up to 20x20. Two cores do it in about five seconds.
const USUAL_BUDGET: u64 = 750_000_000;
const USUAL_CELLS: u64 = 400;
/// A larger level gets more, up to this many times as much.
const MOST_BUDGETS: u64 = 3;
/// One attempt may use the budget divided by this.
const FEWEST_ATTEMPTS: u64 = 4;
const MOST_ATTEMPTS: usize = 200;
/// An attempt counts its work as what it has taken from this budget, which never runs out.
const METER: Budget = Budget(u64::MAX - 1);

/// This percentage of the work that may be spent on one level before it is given up.
pub fn budget_for(grid: &Grid, percent: u64) -> u64 {
    let cells = (grid.cell_count() as u64).clamp(USUAL_CELLS, MOST_BUDGETS * USUAL_CELLS);
    USUAL_BUDGET / USUAL_CELLS * cells * percent / 100
}

#[derive(Clone, Copy)]
pub struct Attempts<'a> {
    pub seed: u64,
    /// Which of the seed's levels is wanted.
    pub nth: usize,
    pub budget: u64,
    pub cores: usize,
    /// It is told what share of the budget is used.
    pub report: &'a (dyn Fn(Progress) + Sync),
    pub control: &'a Control,
}

pub struct Attempt<'a> {
    pub number: usize,
    pub random: Random,
    pub solver: Solver,
    pub control: &'a Control,
    work_used: &'a dyn Fn() -> Option<usize>,
}

impl Attempt<'_> {
    pub fn search<'a>(&'a mut self, target: &'a Target, freedom: &'a Freedom) -> Search<'a> {
        let Self { random, solver, control, work_used, .. } = self;
        Search { target, freedom, random, solver, control, work_used: *work_used }
    }
}

type Outcome<T> = Result<Option<T>, Cancelled>;

impl<'a> Attempts<'a> {
    /// For the seed's first level, on all cores.
    pub fn new(seed: u64, budget: u64, control: &'a Control) -> Self {
        Self { seed, nth: 0, budget, cores: rayon::current_num_threads(), report: &|_| {}, control }
    }

    /// The random numbers for one attempt, whose number is below 256.
    pub fn random(&self, number: usize) -> Random {
        Random::new(Random::new(self.seed).bits() ^ ((self.nth as u64) << 8 | number as u64))
    }

    /// The result of one attempt, and its work. `spent` is that of the attempts before it.
    fn make<T>(
        &self,
        number: usize,
        spent: u64,
        is_wanted: impl Fn() -> bool,
        attempt: impl Fn(&mut Attempt<'_>) -> Outcome<T>,
    ) -> Result<(Option<T>, u64), Cancelled> {
        let control = &self.control.with_budget(METER);
        let work = || METER.0 - control.budget_left().0;
        let work_used = &|| {
            let done = (1000 * (spent + work()) / self.budget).min(999) as usize;
            (self.report)(Progress { done, total: 1000 });
            let used = (1000 * FEWEST_ATTEMPTS * work() / self.budget) as usize;
            (used < 1000 && is_wanted()).then_some(used)
        };
        let (random, solver) = (self.random(number), Solver::default());
        Ok((attempt(&mut Attempt { number, random, solver, control, work_used })?, work()))
    }

    /// The results of all these attempts. Four use the budget up at most.
    pub fn all<T: Send>(
        &self,
        numbers: Range<usize>,
        attempt: impl Fn(&mut Attempt<'_>) -> Outcome<T> + Sync,
    ) -> Result<Vec<T>, Cancelled> {
        let made = numbers.into_par_iter().map(|number| self.make(number, 0, || true, &attempt));
        Ok(made
            .collect::<Result<Vec<_>, _>>()?
            .into_iter()
            .filter_map(|(found, _)| found)
            .collect())
    }

    pub fn first_found<T: Send>(
        &self,
        attempt: impl Fn(&mut Attempt<'_>) -> Outcome<T> + Sync,
    ) -> Outcome<T> {
        let (next, first_success) = (AtomicUsize::new(0), AtomicUsize::new(MOST_ATTEMPTS));
        let failures = Vec::from_iter((0..MOST_ATTEMPTS).map(|_| AtomicU64::new(0)));
        // The last attempt that starts can still use its whole share.
        let last_start = self.budget - self.budget / FEWEST_ATTEMPTS;
        let spent_before = |number: usize| -> u64 {
            failures.iter().take(number).map(|work| work.load(Ordering::Relaxed)).sum()
        };
        let work = |_| loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            let is_wanted = || {
                number < first_success.load(Ordering::Relaxed) && spent_before(number) <= last_start
            };
            if !is_wanted() {
                return Ok(None);
            }
            match self.make(number, spent_before(number), is_wanted, &attempt)? {
                (Some(found), _) => {
                    first_success.fetch_min(number, Ordering::Relaxed);
                    return Ok(Some((number, found)));
                }
                (None, work) => failures[number].store(work, Ordering::Relaxed),
            }
        };
        let found = (0..self.cores).into_par_iter().map(work).collect::<Result<Vec<_>, _>>()?;
        let first = found.into_iter().flatten().min_by_key(|&(number, _)| number);
        Ok(first.filter(|&(number, _)| spent_before(number) <= last_start).map(|(_, found)| found))
    }
}
