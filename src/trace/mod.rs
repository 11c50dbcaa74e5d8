//! A record of a breadth-first search, minute by minute, for people to watch.

mod first_difference;
mod maps;
mod plain;
mod size;

pub use first_difference::FirstDifference;
pub use maps::{Digit, Map, MapId, sets_to_show};
pub use plain::Arrival;
pub use size::SearchSize;

use crate::control::{Cancelled, Control};
use crate::maze::{Grid, KeySet, Position, Trail, Walker};

/// The most cells in the maps of all sets of keys together. 64x64 with ten keys is within it.
pub const BUDGET: usize = 5_000_000;
const UNSEEN: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Untraceable {
    #[error("{}", tr!("search-no-start"))]
    NoStart,
    #[error("{}", tr!("search-past-budget"))]
    PastBudget,
    #[error("{}", tr!("search-past-budget-for-mistake"))]
    PastBudgetForMistake,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// It holds the states that come before the minute at which the search ends, and the exit.
#[derive(Clone, Debug)]
pub struct Trace {
    pub grid: Grid,
    /// The route that the search finds, with a state for each minute. Empty if it finds none.
    pub route: Vec<Walker>,
    /// In the order in which they are met.
    sets: Vec<SetRecord>,
    /// For each set of keys, its index in `sets`.
    indices: Vec<Option<u16>>,
    /// For each minute, the totals so far.
    counters: Vec<Counters>,
}

#[derive(Clone, Debug)]
struct SetRecord {
    keys: KeySet,
    /// The first minute at each cell, in row order.
    minutes: Vec<u32>,
    entry: Entry,
}

/// Where and when a set of keys is first held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub minute: u32,
    pub at: Position,
    /// The set that it comes from. For the first set it is that set itself.
    pub from: KeySet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub states: usize,
    pub frontier: usize,
    pub key_sets: usize,
}

impl Trace {
    /// The right search. `best` is a best route, if there is one.
    pub fn of(grid: &Grid, best: Option<&Trail>, control: &Control) -> Result<Self, Untraceable> {
        let (mut trace, mut outcome) = (Self::empty(grid)?, Ok(()));
        plain::search(grid, control, |mut frontier| {
            let minute = trace.counters.len() as u32;
            outcome = (&mut frontier).try_for_each(|arrival| trace.record(minute, arrival));
            outcome.is_ok()
        })?;
        outcome.and_then(|()| trace.ending_with(best.map_or(&[], Trail::walkers)))
    }

    /// Any other search, from its arrivals in order of their minutes, and the route that it finds.
    pub fn of_arrivals(
        grid: &Grid,
        arrivals: impl Iterator<Item = (u32, Arrival)>,
        route: &[Walker],
    ) -> Result<Self, Untraceable> {
        let mut trace = Self::empty(grid)?;
        let mut before_exit =
            arrivals.filter(|&(minute, _)| route.is_empty() || (minute as usize) < route.len() - 1);
        before_exit.try_for_each(|(minute, arrival)| trace.record(minute, arrival))?;
        trace.ending_with(route)
    }

    fn empty(grid: &Grid) -> Result<Self, Untraceable> {
        grid.start().ok_or(Untraceable::NoStart)?;
        let indices = vec![None; KeySet::ALL_SETS];
        Ok(Self {
            grid: grid.clone(),
            route: Vec::new(),
            sets: Vec::new(),
            indices,
            counters: Vec::new(),
        })
    }

    fn record(
        &mut self,
        minute: u32,
        Arrival { state, keys_before }: Arrival,
    ) -> Result<(), Untraceable> {
        self.count_up_to(minute as usize);
        let (cells, index) =
            (self.grid.cell_count(), &mut self.indices[state.keys.bits() as usize]);
        if index.is_none() && (self.sets.len() + 1) * cells > BUDGET {
            return Err(Untraceable::PastBudget);
        }
        let index = *index.get_or_insert_with(|| {
            let entry = Entry { minute, at: state.at, from: keys_before };
            self.sets.push(SetRecord { keys: state.keys, minutes: vec![UNSEEN; cells], entry });
            self.sets.len() as u16 - 1
        });
        let first = &mut self.sets[usize::from(index)].minutes[self.grid.index(state.at)];
        if *first == UNSEEN {
            *first = minute;
            let counters = &mut self.counters[minute as usize];
            *counters = Counters {
                states: counters.states + 1,
                frontier: counters.frontier + 1,
                key_sets: self.sets.len(),
            };
        }
        Ok(())
    }

    fn count_up_to(&mut self, minute: usize) {
        let so_far = Counters { frontier: 0, ..self.counters.last().copied().unwrap_or_default() };
        self.counters.resize(self.counters.len().max(minute + 1), so_far);
    }

    /// The exit is shown but not counted, so that the last counters are those of [`SearchSize`].
    fn ending_with(mut self, route: &[Walker]) -> Result<Self, Untraceable> {
        if let [.., before, exit] = *route {
            let minute = route.len() - 1;
            self.count_up_to(minute);
            let uncounted = self.counters[minute];
            self.record(minute as u32, Arrival { state: exit, keys_before: before.keys })?;
            self.counters[minute] = uncounted;
        }
        self.route = route.to_vec();
        Ok(self)
    }

    /// The minute at which it finds the exit, or else the last at which it finds a new state.
    pub fn last_minute(&self) -> usize {
        self.counters.len() - 1
    }

    pub fn counters(&self, minute: usize) -> Counters {
        self.counters[minute.min(self.last_minute())]
    }

    /// The minute at which a state is first reached.
    pub fn minute_of(&self, Walker { at, keys }: Walker) -> Option<u32> {
        Some(self.set(keys)?.minutes[self.grid.index(at)]).filter(|&minute| minute != UNSEEN)
    }

    /// Each set of keys with which a cell is reached, and when, soonest first.
    pub fn visits(&self, at: Position) -> Vec<(u32, KeySet)> {
        let visit =
            |set: &SetRecord| Some((self.minute_of(Walker { at, keys: set.keys })?, set.keys));
        let mut visits = Vec::from_iter(self.sets.iter().filter_map(visit));
        visits.sort_by_key(|&(minute, keys)| (minute, keys.bits()));
        visits
    }

    fn set(&self, keys: KeySet) -> Option<&SetRecord> {
        self.indices[keys.bits() as usize].map(|index| &self.sets[usize::from(index)])
    }
}
