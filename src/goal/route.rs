//! That a drawn line is a best route, and that a second line is a real rival to it.

use super::part::{FAULT, LEAST_MISS, SolvedLevel};
use crate::control::Cancelled;
use crate::maze::{Direction, Grid, Trail};

/// Both walks begin at the level's start, and end at the same exit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DrawnRoute {
    pub moves: Vec<Direction>,
    /// It can be walked, has another order, is a shortest walk with that order, and is too late.
    pub rival: Option<Vec<Direction>>,
}

impl DrawnRoute {
    /// Whether the rival looks worse at first sight: from where they part, the route comes to a new key
    /// or to the exit sooner.
    pub fn has_dull_rival(&self, grid: &Grid) -> bool {
        let Some(rival) = &self.rival else { return false };
        let shared = self.moves.iter().zip(rival).take_while(|(one, other)| one == other).count();
        let next_key = |moves: &[Direction]| {
            let walk = Trail::replay(grid, moves)?;
            let mut minutes = walk.pickups().iter().map(|&(minute, _)| minute);
            Some(minutes.find(|&minute| minute > shared).unwrap_or(walk.minutes()))
        };
        next_key(rival) > next_key(&self.moves)
    }

    /// 0 if the level meets it. Otherwise the cost for a search, and any route that is too quick.
    pub fn cost(&self, level: &mut SolvedLevel<'_>) -> Result<(u64, Option<Trail>), Cancelled> {
        let grid = level.probe.grid();
        let escape =
            |moves| Trail::replay(grid, moves).filter(|it| grid.tile(it.end().at).ends_walk());
        let Some(route) = escape(&self.moves) else { return Ok((4 * FAULT, None)) };
        let too_quick = |quick: &Trail, drawn: &Trail| {
            let saved = (drawn.minutes() - quick.minutes()) as u64;
            (LEAST_MISS + 4 * FAULT * saved / drawn.minutes() as u64, Some(quick.clone()))
        };
        let mut fault = match level.best.minutes() < route.minutes() {
            true => too_quick(level.best, &route),
            false => (0, None),
        };
        let Some(rival) = &self.rival else { return Ok(fault) };
        let is_other = |rival: &Trail| {
            rival.order() != route.order() && !level.deadline.allows(rival.minutes() as u32)
        };
        let Some(rival) = escape(rival).filter(is_other) else {
            return Ok((fault.0 + 4 * FAULT, None));
        };
        if let Some(quick) =
            level.probe.route_in_order(&rival.order(), Some(rival.minutes() as u32))?
        {
            let (cost, quick) = too_quick(&quick, &rival);
            fault = (fault.0 + cost, fault.1.or(quick));
        }
        Ok(fault)
    }
}
