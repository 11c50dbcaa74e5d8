//! Finishing a designer's sketch, or redrawing a part of a level. `docs/sketches.md` describes it.

mod attempt;
mod likeness;
mod lines;
mod nearest;
mod route;
mod route_locks;
mod sketch;

pub use nearest::Concession;
use rayon::prelude::*;
pub use route::has_inner_walls;
pub use sketch::{CompleteOptions, Sketch};

use super::search::{Attempts, budget_for};
use super::{Design, DesignError, Unmet};
use crate::control::{Cancelled, Control, Progress};

/// In percent of a level's budget: the work for the first suggestion, and for each later one. If
/// the first is not found, the rest of the budget goes to looking for an easier puzzle.
const FIRST_BUDGET: u64 = 60;
const LATER_BUDGET: u64 = 20;
/// The search ends after this many tries in a row bring nothing new.
const MOST_MISSES: usize = 4;

impl Sketch {
    /// Up to `count` ways to finish the level, of which no two are alike, and at least one. Each is
    /// also passed to `on_found` as soon as it is found.
    pub fn search(
        &self,
        seed: u64,
        count: usize,
        mut on_found: impl FnMut(&Design),
        control: &Control,
    ) -> Result<Vec<Design>, DesignError> {
        self.check()?;
        let grid = &self.spec.level.grid;
        // An attempt at a drawn route is short, and there are more easier puzzles to try after it.
        let share = if self.lines.is_some() { 2 } else { 1 };
        let report = &|Progress { done, total }| control.report(done, total * count);
        let attempts = Attempts::new(seed, budget_for(grid, FIRST_BUDGET / share), control);
        let first = self.way(Attempts { report, ..attempts })?.ok_or(if self.lines.is_some() {
            Unmet::NoPuzzleForRoute
        } else {
            Unmet::NotFound
        })?;
        on_found(&first);
        let (mut found, mut next, mut misses) = (vec![first], 1, 0);
        let later =
            Attempts { budget: budget_for(grid, LATER_BUDGET / share), cores: 1, ..attempts };
        while found.len() < count && misses < MOST_MISSES {
            control.report(found.len(), count);
            let batch = (next..next + attempts.cores.min(count - found.len())).into_par_iter();
            next += batch.len();
            let ways = batch.map(|nth| self.way(Attempts { nth, ..later }));
            for way in ways.collect::<Result<Vec<_>, Cancelled>>()? {
                match way {
                    _ if misses == MOST_MISSES => {}
                    Some(way)
                        if !found.iter().any(|known| {
                            likeness::are_alike(known, &way, self.lines.is_some())
                        }) =>
                    {
                        on_found(&way);
                        found.push(way);
                        misses = 0;
                    }
                    _ => misses += 1,
                }
            }
        }
        Ok(found)
    }
}
