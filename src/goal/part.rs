//! The trait that every part of a goal implements.

use std::fmt::Display;

use crate::control::{Cancelled, Control};
use crate::maze::{Deadline, Grid, Position, Trail};
use crate::measure::Probe;
use crate::solve::Solver;

/// What one fault costs a search, such as a key that is not needed. Every other cost is a share of it.
pub const FAULT: u64 = 1000;
/// Missing a number costs at least this, however near the miss. Otherwise better looks could
/// outweigh it.
pub const LEAST_MISS: u64 = FAULT / 4;

/// One part of a goal. It is displayed as in the goal's list, such as "80 minutes".
pub trait GoalPart: Copy + Display {
    /// Why a level misses the part. It is displayed after the part, such as "the best route is 4 minutes shorter".
    type Miss: Display;

    /// `None` if the level meets the part.
    fn miss(self, level: &mut SolvedLevel<'_>) -> Result<Option<Self::Miss>, Cancelled>;

    /// A miss that shows without solving, such as a key that is not on the map.
    fn plain_miss(self, _: &Grid) -> Option<Self::Miss> {
        None
    }

    /// What a search should try after this miss.
    fn remedy(miss: &Self::Miss) -> Remedy<'_>;

    /// How far a level with this miss is from meeting the part.
    fn cost(_: &Self::Miss) -> u64 {
        FAULT
    }

    /// The cost of a miss that shows on the best route alone, or else 0. A search asks this first,
    /// since most of its drafts need no closer look.
    fn cost_on_route(self, _: &SolvedLevel<'_>) -> u64 {
        0
    }

    /// The cells to highlight when the user asks about the part.
    fn cells(self, _: &Grid) -> Vec<Position> {
        Vec::new()
    }

    /// What the user asks for with it, after "cannot" or "ways to".
    fn aim(self) -> String;

    /// The warning that a level has lost it. It may hold icons.
    fn loss(self) -> String;
}

/// A level that has a route.
pub struct SolvedLevel<'a> {
    pub probe: Probe<'a>,
    pub best: &'a Trail,
    pub deadline: Deadline,
    /// Set by a caller who also checks that only the best route's order is in time, which spares
    /// other parts some of their work.
    pub has_one_order: bool,
}

impl<'a> SolvedLevel<'a> {
    pub fn new(
        grid: &'a Grid,
        best: &'a Trail,
        deadline: Deadline,
        solver: &'a mut Solver,
        control: &'a Control,
    ) -> Self {
        let probe = Probe::new(grid, best.at(0).at, solver, control);
        Self { probe, best, deadline, has_one_order: false }
    }

    pub fn minutes(&self) -> u32 {
        self.best.minutes() as u32
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Remedy<'a> {
    /// Only the length is wrong. A search already aims at a length, so it needs no other action.
    ChangeLength,
    /// This route shows the miss, and must be blocked or made longer.
    BlockRoute(&'a Trail),
    /// This walk must be blocked, or made as long as the function says for the best route's minutes.
    SlowDown(&'a Trail, fn(usize, Deadline) -> usize),
    /// Any wall that is built or removed may help.
    TryAnyEdit,
}
