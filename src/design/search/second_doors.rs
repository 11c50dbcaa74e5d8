//! A last touch to a draft that meets its target: some keys get a second door.

use super::Search;
use super::target::{FULL_LOOKS, Scored};
use crate::control::Cancelled;
use crate::goal::FAULT;
use crate::maze::Tile;

/// The chance in percent that a needed key gets a second door, and the places that are tried for it.
const SECOND_DOOR_CHANCE: usize = 45;
const PLACES_FOR_SECOND_DOOR: usize = 8;
/// How much a door may add to the cost of the looks.
const TOLERANCE: u64 = FAULT / 4;

impl Search<'_> {
    /// Each new door is at a place that every escape in time must pass.
    pub fn with_second_doors(&mut self, mut now: Scored) -> Result<Scored, Cancelled> {
        let can_move = |&door: &Tile| now.draft.things.iter().any(|thing| thing.tile == door);
        for door in Vec::from_iter(self.target.needed().iter().map(Tile::Door).filter(can_move)) {
            let places =
                if self.random.percent(SECOND_DOOR_CHANCE) { PLACES_FOR_SECOND_DOOR } else { 0 };
            for _ in 0..places {
                let Some(place) = self.any_place(&now.draft.grid, door, Some(&now.best)) else {
                    continue;
                };
                let bricked = now.draft.clone().with(Tile::Wall, place.clone()).grid;
                let deadline = self.target.requirements.deadline_for(now.best.minutes() as u32);
                let draft = now.draft.clone().with(door, place);
                if self.solver.minutes(&bricked, Some(deadline.get()), self.control)?.is_none()
                    && let Some(next) = self.score(draft, now.cost + TOLERANCE, FULL_LOOKS)?
                    && next.is_met
                {
                    now = next;
                    break;
                }
            }
        }
        Ok(now)
    }
}
