//! What painting one cell would do to the least minutes.

use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Deadline, Exits, KeySet, Level, Position, Tile, Trail};
use crate::solve::Solver;
use crate::words::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Shorter,
    Longer,
    NoChange,
    /// There would be a route, but not in time.
    TooSlow,
    NoEscape,
}

impl Effect {
    pub fn of(before: Option<u32>, after: Option<u32>, deadline: Deadline) -> Self {
        match after {
            _ if after == before => Self::NoChange,
            None => Self::NoEscape,
            Some(after) if !deadline.allows(after) => Self::TooSlow,
            Some(after) if before.is_some_and(|before| after > before) => Self::Longer,
            Some(_) => Self::Shorter,
        }
    }

    /// Such as "16 → 22 minutes: too slow".
    pub fn describe(before: Option<u32>, after: Option<u32>, deadline: Deadline) -> String {
        let from = before.map_or("no route".into(), |minutes| minutes.to_string());
        let Some(minutes) = after else {
            return if before.is_some() {
                format!("{from} → no escape")
            } else {
                "still no route".into()
            };
        };
        let word = match Self::of(before, after, deadline) {
            Self::NoChange => return "no change".into(),
            Self::TooSlow | Self::NoEscape => "too slow",
            Self::Shorter if before.is_none_or(|before| !deadline.allows(before)) => "escapes",
            Self::Shorter => "shorter",
            Self::Longer => "longer",
        };
        format!("{from} → {}: {word}", count(minutes, "minute"))
    }
}

/// A level and its best route, ready for many questions.
pub struct WhatIf {
    level: Level,
    minutes: Option<u32>,
    is_on_route: Vec<bool>,
}

impl WhatIf {
    pub fn new(level: &Level, best: Option<&Trail>) -> Self {
        let mut is_on_route = vec![false; level.grid.cell_count()];
        for walker in best.map_or(&[][..], Trail::walkers) {
            is_on_route[level.grid.index(walker.at)] = true;
        }
        Self {
            level: level.clone(),
            minutes: best.map(|trail| trail.minutes() as u32),
            is_on_route,
        }
    }

    /// The least minutes after painting `tile` at `at`.
    pub fn minutes_after(
        &self,
        solver: &mut Solver,
        at: Position,
        tile: Tile,
        exits: Exits,
        cancel: &Cancel,
    ) -> Result<Option<u32>, Cancelled> {
        let grid = &self.level.grid;
        // An obstacle opens no new way, and off the best route it leaves that one open.
        let only_obstructs = match (grid.tile(at), tile) {
            (old, new) if old == new => new != Tile::Exit,
            (_, new) if !new.is_passable() => true,
            (Tile::Start, _) => false,
            (old, new) => old.admits(KeySet::NONE) && !new.admits(KeySet::NONE),
        };
        if only_obstructs && !self.is_on_route[grid.index(at)] {
            return Ok(self.minutes);
        }
        let mut painted = grid.clone();
        painted.paint(at, tile, exits);
        solver.minutes(&painted, None, cancel)
    }
}
