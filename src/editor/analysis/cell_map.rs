//! An overlay's minutes for each cell.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::WORK_A_TURN;
use super::findings::Solved;
use crate::editor::document::Document;
use crate::editor::work::{Order, Task, Workers};
use crate::maze::{Area, Exits, Position, Tile};

/// Above this the what-if overlay is computed only when asked, and only for the visible cells.
pub const MOST_CELLS_UNASKED: usize = 64 * 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    WhatIf,
    Earliest,
}

/// What a click would paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub tile: Tile,
    pub exits: Exits,
}

pub struct CellMap {
    pub overlay: Overlay,
    /// Row by row: `None` while unknown, and then `Some(None)` for "never".
    pub minutes: Vec<Option<Option<u32>>>,
    brush: Brush,
    solved: Arc<Solved>,
    order: Order,
    task: Task<Vec<(usize, Option<u32>)>>,
    /// Cells done and asked for in the latest run.
    run: (usize, usize),
}

impl CellMap {
    pub(super) fn start(
        overlay: Overlay,
        brush: Brush,
        solved: Arc<Solved>,
        order: Order,
        workers: &mut Workers,
    ) -> Self {
        let (area, cells) =
            (solved.entry.level().grid.area(), solved.entry.level().grid.cell_count());
        let (minutes, task) = (vec![None; cells], Task::default());
        let mut map = Self { overlay, minutes, brush, solved, order, task, run: (0, 0) };
        match overlay {
            Overlay::Earliest => map.compute_earliest(workers),
            Overlay::WhatIf if map.is_on_demand() => {}
            Overlay::WhatIf => map.compute_what_if(&area, workers),
        }
        map
    }

    pub(super) fn is_for(&self, overlay: Overlay, brush: Brush) -> bool {
        self.overlay == overlay && (overlay == Overlay::Earliest || self.brush == brush)
    }

    pub fn is_on_demand(&self) -> bool {
        self.overlay == Overlay::WhatIf && self.minutes.len() > MOST_CELLS_UNASKED
    }

    /// While cells are being computed.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.task.is_pending().then_some(self.run)
    }

    fn compute_earliest(&mut self, workers: &mut Workers) {
        let entry = self.solved.entry.clone();
        self.run = (0, self.minutes.len());
        self.task = workers.run(self.order, move |worker| {
            let minutes = worker.solver.earliest_minutes(&entry.level().grid, worker.cancel)?;
            Ok(minutes.into_iter().enumerate().collect())
        });
    }

    pub(super) fn compute_what_if(&mut self, area: &Area, workers: &mut Workers) {
        let (solved, Brush { tile, exits }) = (Arc::clone(&self.solved), self.brush);
        let grid = &self.solved.entry.level().grid;
        let is_wanted =
            |&at: &Position| grid.contains(at) && self.minutes[grid.index(at)].is_none();
        let mut cells = area.positions().filter(is_wanted).collect::<Vec<_>>().into_iter();
        self.run = (0, cells.len());
        let mut map = None;
        self.task = workers.run_in_turns(self.order, move |worker| {
            let map = map.get_or_insert_with(|| solved.what_if.map(tile, exits));
            let (enough, mut found) = (worker.solver.work() + WORK_A_TURN, Vec::new());
            while worker.solver.work() < enough {
                let Some(at) = cells.next() else { return Ok(ControlFlow::Break(found)) };
                let minutes = map.minutes(&solved.what_if, worker.solver, at, worker.cancel)?;
                found.push((solved.entry.level().grid.index(at), minutes));
            }
            worker.send(found);
            Ok(ControlFlow::Continue(()))
        });
    }

    /// Keeps the cells that are done.
    pub(super) fn stop(&mut self) {
        self.task = Task::default();
    }

    pub(super) fn receive(&mut self, document: &Document) {
        while let Some(cells) = self.task.take(document) {
            self.run.0 += cells.len();
            cells.into_iter().for_each(|(cell, minutes)| self.minutes[cell] = Some(minutes));
        }
    }
}
