//! The goal that a key is a decoy, as defined in `measure/role.rs`.

use std::fmt::{self, Display, Formatter};

use super::part::{FAULT, GoalPart, Remedy, SolvedLevel};
use crate::control::Cancelled;
use crate::maze::{Grid, Letter, Position, Tile, door_icon, key_icon, write_icons};
use crate::measure::{NotDecoy, bars_short_cut, why_not_decoy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decoy(pub Letter);

impl GoalPart for Decoy {
    type Miss = NotDecoy;

    fn miss(self, level: &mut SolvedLevel<'_>) -> Result<Option<NotDecoy>, Cancelled> {
        let minutes = level.minutes();
        // If the one order that is in time leaves out the key, no best route can pass its doors.
        if level.has_one_order && !level.best.end().keys.contains(self.0) {
            let is_decoy = bars_short_cut(&mut level.probe, self.0, minutes)?;
            return Ok((!is_decoy).then_some(NotDecoy::NoShortCut(self.0)));
        }
        why_not_decoy(&mut level.probe, self.0, minutes)
    }

    fn plain_miss(self, grid: &Grid) -> Option<NotDecoy> {
        let tiles = [Tile::Key(self.0), Tile::Door(self.0)];
        tiles.into_iter().find(|&tile| !grid.has(tile)).map(NotDecoy::Absent)
    }

    fn remedy(_: &NotDecoy) -> Remedy<'_> {
        Remedy::TryAnyEdit
    }

    fn cost_on_route(self, level: &SolvedLevel<'_>) -> u64 {
        FAULT * u64::from(level.best.doors_opened(level.probe.grid()).contains(self.0))
    }

    fn aim(self) -> String {
        tr!("goal-decoy-aim").into()
    }

    fn loss(self) -> String {
        tr!("goal-decoy-loss", key = key_icon(self.0))
    }

    fn cells(self, grid: &Grid) -> Vec<Position> {
        grid.find(Tile::Key(self.0)).chain(grid.find(Tile::Door(self.0))).collect()
    }
}

impl Display for Decoy {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write_icons(out, &tr!("goal-decoy", key = key_icon(self.0)))
    }
}

impl Display for NotDecoy {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::Absent(tile) => tr!("goal-absent", tile = tile.with_icon()),
            Self::OutOfReach(tile) => tr!("goal-out-of-reach", tile = tile.with_icon()),
            Self::KeyHelps(key) => tr!("goal-key-helps", key = key_icon(key)),
            Self::OnBestRoute(door) => tr!("goal-on-best-route", door = door_icon(door)),
            Self::NoShortCut(door) => tr!("goal-no-short-cut", door = door_icon(door)),
        };
        write_icons(out, &text)
    }
}
