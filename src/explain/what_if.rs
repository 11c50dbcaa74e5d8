//! What painting one cell would do to the least minutes. Every answer is exact.
//!
//! Most cells need no search of their own:
//! - An edit that opens no new way changes nothing off the best route.
//! - Nothing changes out of the prisoner's reach.
//! - A gap in a wall is no shortcut if its sides were already as close.
//! - A key is of no use where he can only come once he has it, or if it would not help even at the start.
//! - Along a corridor, it does not matter where a wall or a door stands.

use std::collections::HashMap;

use super::reach::Reach;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Exits, Grid, KeySet, Position, Tile, Trail, Walker};
use crate::solve::{Query, Solver};

/// A grid and its best route, ready for many questions.
pub struct WhatIf {
    grid: Grid,
    minutes: Option<u32>,
    is_on_route: Vec<bool>,
}

/// The same question about any number of cells, with what the answers have in common.
pub struct WhatIfMap {
    tile: Tile,
    exits: Exits,
    /// Where the prisoner can come, and for a key, where he can come without it.
    reach: Option<Reach>,
    reach_without_key: Option<Reach>,
    /// For a key: whether holding it from the start would help, once that is known.
    could_key_help: Option<bool>,
    /// The answers that a whole corridor shares, for each of its cells.
    in_corridors: HashMap<Position, Option<u32>>,
}

impl WhatIf {
    pub fn new(grid: &Grid, best: Option<&Trail>) -> Self {
        let mut is_on_route = vec![false; grid.cell_count()];
        for walker in best.map_or(&[][..], Trail::walkers) {
            is_on_route[grid.index(walker.at)] = true;
        }
        Self { grid: grid.clone(), minutes: best.map(|trail| trail.minutes() as u32), is_on_route }
    }

    pub fn solving(grid: &Grid, solver: &mut Solver, cancel: &Cancel) -> Result<Self, Cancelled> {
        Ok(Self::new(grid, solver.best_route(grid, cancel)?.as_ref()))
    }

    /// The least minutes with no edit.
    pub fn minutes(&self) -> Option<u32> {
        self.minutes
    }

    /// The least minutes after painting `tile` at `at`. For many cells, [`Self::map`] is faster.
    pub fn minutes_after(
        &self,
        solver: &mut Solver,
        at: Position,
        tile: Tile,
        exits: Exits,
        cancel: &Cancel,
    ) -> Result<Option<u32>, Cancelled> {
        if self.plainly_changes_nothing(at, tile) {
            return Ok(self.minutes);
        }
        let mut painted = self.grid.clone();
        painted.paint(at, tile, exits);
        // An edit that takes nothing away need only be searched for something better.
        let only_adds = matches!(self.grid.tile(at), Tile::Wall | Tile::Floor | Tile::Door(_))
            && matches!(tile, Tile::Floor | Tile::Key(_));
        let known = self.minutes.filter(|_| only_adds);
        Ok(solver.minutes(&painted, known, cancel)?.or(known))
    }

    pub fn map(&self, tile: Tile, exits: Exits) -> WhatIfMap {
        let without_key = matches!(tile, Tile::Key(_))
            .then(|| Reach::of(&self.grid.with_all_replaced(tile, Tile::Floor)));
        let reach = (!matches!(tile, Tile::Start | Tile::Exit)).then(|| Reach::of(&self.grid));
        WhatIfMap {
            tile,
            exits,
            reach,
            reach_without_key: without_key,
            could_key_help: None,
            in_corridors: HashMap::new(),
        }
    }

    fn plainly_changes_nothing(&self, at: Position, tile: Tile) -> bool {
        let is_off_route = !self.is_on_route[self.grid.index(at)];
        match (self.grid.tile(at), tile) {
            (_, Tile::Start | Tile::Exit) => self.grid.tile(at) == tile && tile == Tile::Start,
            (old, new) if old == new => true,
            (_, Tile::Wall) => is_off_route,
            (Tile::Start, _) | (_, Tile::Key(_)) => false,
            (Tile::Wall, _) => self.is_no_shortcut(at),
            (old, _) => old.admits(KeySet::NONE) && is_off_route,
        }
    }

    /// Whether each two ways from a cell are also joined round the corner between them.
    fn is_no_shortcut(&self, at: Position) -> bool {
        let ways = || self.grid.neighbours(at).filter(|&next| self.grid.tile(next).is_passable());
        let are_joined = |a: Position, b: Position| {
            let corner = Position::new(a.row + b.row - at.row, a.column + b.column - at.column);
            let tile = self.grid.tile(corner);
            tile.admits(KeySet::NONE) && !tile.ends_walk()
        };
        ways().all(|a| ways().all(|b| a >= b || are_joined(a, b)))
    }

    fn is_corridor(&self, at: Position) -> bool {
        self.grid.tile(at) == Tile::Floor && self.grid.ways_from(at) == 2
    }
}

impl WhatIfMap {
    /// `what_if` is the one that made this map.
    pub fn minutes(
        &mut self,
        what_if: &WhatIf,
        solver: &mut Solver,
        at: Position,
        cancel: &Cancel,
    ) -> Result<Option<u32>, Cancelled> {
        if what_if.plainly_changes_nothing(at, self.tile)
            || self.is_of_no_use(what_if, solver, at, cancel)?
        {
            return Ok(what_if.minutes);
        }
        if let Some(&shared) = self.in_corridors.get(&at) {
            return Ok(shared);
        }
        let minutes = what_if.minutes_after(solver, at, self.tile, self.exits, cancel)?;
        let mut sharing = Vec::from_iter((!self.tile.admits(KeySet::NONE)).then_some(at));
        while let Some(cell) = sharing.pop() {
            if what_if.is_corridor(cell) && self.in_corridors.insert(cell, minutes).is_none() {
                sharing.extend(what_if.grid.neighbours(cell));
            }
        }
        Ok(minutes)
    }

    fn is_of_no_use(
        &mut self,
        what_if: &WhatIf,
        solver: &mut Solver,
        at: Position,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        let (grid, old) = (&what_if.grid, what_if.grid.tile(at));
        let touches = |reach: &Reach| grid.neighbours(at).any(|next| reach.reaches(grid, next));
        let (Some(start), Some(reach)) = (grid.start(), &self.reach) else { return Ok(false) };
        if at != start && !touches(reach) {
            return Ok(true);
        }
        let Some(without_key) = &self.reach_without_key else { return Ok(false) };
        // Past here the cell would be as good as floor, so the question is only about the key.
        if at == start || !(old == Tile::Floor || what_if.plainly_changes_nothing(at, Tile::Floor))
        {
            return Ok(false);
        }
        if self.could_key_help.is_none() {
            let from = Some(Walker { at: start, keys: self.tile.keys_after(KeySet::NONE) });
            let sooner = Query { from, before: what_if.minutes, route: false };
            self.could_key_help = Some(solver.search(grid, sooner, cancel)?.is_some());
        }
        Ok(!touches(without_key) || self.could_key_help == Some(false))
    }
}
