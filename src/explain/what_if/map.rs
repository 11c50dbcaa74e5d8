//! The same edit tried in every cell. Most cells need no search of their own:
//! - Nothing changes out of the prisoner's reach.
//! - A key is of no use where he can only come once he has it, or if it would not help even at the start.
//! - Along a corridor, it does not matter where a wall or a door stands.

use std::collections::HashMap;

use super::WhatIf;
use crate::cancel::{Cancel, Cancelled};
use crate::explain::reach::Reach;
use crate::maze::{Exits, Grid, KeySet, Position, Tile, Walker};
use crate::solve::{Query, Solver};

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

impl WhatIfMap {
    pub(super) fn new(grid: &Grid, tile: Tile, exits: Exits) -> Self {
        let without_key = matches!(tile, Tile::Key(_))
            .then(|| Reach::of(&grid.with_all_replaced(tile, Tile::Floor)));
        let reach = (!matches!(tile, Tile::Start | Tile::Exit)).then(|| Reach::of(grid));
        Self {
            tile,
            exits,
            reach,
            reach_without_key: without_key,
            could_key_help: None,
            in_corridors: HashMap::new(),
        }
    }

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
