//! The steps that change walls: opening or shutting a gate, or editing a designer's own walls.

use super::Search;
use super::draft::Draft;
use super::freedom::Walls;
use super::places::CELLS_TRIED;
use super::target::Scored;
use super::wall_edits::{Edits, WallEdits};
use crate::design::walls::{Gates, dig, is_open};
use crate::maze::{Grid, KeptCells, KeySet, Position, Tile};
use crate::measure::Access;

/// The chance in percent that the gate to change is one that a route passes.
const WALKED_GATE_CHANCE: usize = 40;
/// The work of editing the walls, and of finding a way to what that cut off, for each cell.
const WORK_OF_EDIT: u64 = 2;
const WORK_OF_RECONNECTING: u64 = 12;

impl Search<'_> {
    /// A random cell of the best route, or of a rival that should be stopped.
    fn walked_cell(&mut self, now: &Scored) -> Position {
        let route = now.rival.as_ref().filter(|_| self.random.percent(50)).unwrap_or(&now.best);
        route.at(self.random.below(route.minutes())).at
    }

    /// Shutting a gate that cuts something off opens another to it.
    pub(super) fn with_gate_changed(
        &mut self,
        now: &Scored,
        Gates { cells: gates, most_open }: &Gates,
    ) -> Option<Draft> {
        let mut draft = now.draft.clone();
        let grid = &mut draft.grid;
        let walked = self.random.percent(WALKED_GATE_CHANCE).then(|| self.walked_cell(now));
        let walked = walked.and_then(|at| gates.iter().find(|gate| gate.contains(&at)));
        let gate = walked.or(gates.get(self.random.below(gates.len())))?;
        let mut opened = Some(gate).filter(|gate| !is_open(grid, gate));
        if opened.is_some() {
            if gates.iter().filter(|gate| is_open(grid, gate)).count() >= *most_open {
                return None;
            }
        } else if gate.iter().any(|&at| grid.tile(at).is_thing()) {
            return None;
        } else {
            gate.iter().for_each(|&at| grid.set(at, Tile::Wall));
            let mut access = Access::new(grid);
            access.run_barring(KeySet::NONE);
            if access.cells_lost() > self.target.most_cells_lost {
                let rejoins = |other: &&Vec<Position>| {
                    *other != gate
                        && !is_open(grid, other)
                        && access.would_join(other.iter().copied())
                };
                let (before, after) = gates.split_at(self.random.below(gates.len()));
                opened = Some(after.iter().chain(before).find(rejoins)?);
            }
        }
        dig(grid, opened.map_or(&[], |gate| gate));
        let changed = gate.iter().chain(opened.into_iter().flatten()).copied();
        self.is_tidy(&draft, changed).then_some(draft)
    }

    /// Removes a wall, builds one across a route, or takes an earlier edit back.
    pub(super) fn with_walls_edited(
        &mut self,
        now: &Scored,
        original: &Grid,
        kept: &KeptCells,
    ) -> Option<Draft> {
        let (mut draft, freedom) = (now.draft.clone(), self.freedom);
        let mut changed = Vec::new();
        let mut apply = |draft: &mut Draft, edits: Edits| {
            changed.extend(edits.iter().map(|&(at, _)| at));
            draft.grid = draft.grid.with_edits(&edits);
        };
        let editing = |grid| WallEdits { grid, original, kept, symmetry: freedom.symmetry };
        let kind = self.random.within(usize::from(matches!(freedom.walls, Walls::AddedTo(..)))..=2);
        let edits = (0..CELLS_TRIED).find_map(|_| {
            let mut choices = match kind {
                0 => editing(&now.draft.grid)
                    .openings_at(*freedom.free.get(self.random.below(freedom.free.len()))?),
                1 => editing(&now.draft.grid).barriers_at(self.walked_cell(now)),
                _ => editing(&now.draft.grid).reversals(),
            };
            (!choices.is_empty()).then(|| choices.swap_remove(self.random.below(choices.len())))
        });
        apply(&mut draft, edits?);
        self.spend_on_cells(&draft.grid, WORK_OF_EDIT);
        if !self.target.is_whole(&draft) {
            self.spend_on_cells(&draft.grid, WORK_OF_RECONNECTING);
            let cut = WallEdits { grid: &draft.grid, ..editing(original) };
            let mut choices = cut.reconnections();
            let edits = (!choices.is_empty())
                .then(|| choices.swap_remove(self.random.below(choices.len())));
            apply(&mut draft, edits?);
        }
        let is_beside_door = |&at: &Position| {
            draft.grid.tile(at) != original.tile(at)
                && original.neighbours(at).any(|next| matches!(original.tile(next), Tile::Door(_)))
        };
        (!changed.iter().any(is_beside_door) && self.is_tidy(&draft, changed.into_iter()))
            .then_some(draft)
    }

    /// Whether each movable door is still in a doorway, and the change has left no wall standing alone.
    pub(super) fn is_tidy(&self, draft: &Draft, changed: impl Iterator<Item = Position>) -> bool {
        let grid = &draft.grid;
        let mut near = changed.flat_map(|at| grid.neighbours(at).chain([at]));
        let mut doors = draft.things.iter().filter(|thing| thing.is_door());
        !near.any(|at| grid.tile(at) == Tile::Wall && grid.ways_from(at) == 4)
            && doors.all(|door| self.freedom.is_doorway(grid, &door.cells))
    }
}
