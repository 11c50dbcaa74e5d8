//! The what-if overlay's minutes for each cell.

use std::ops::ControlFlow;

use super::WORK_PER_TURN;
use crate::control::Cancelled;
use crate::editor::document::{Document, Entry};
use crate::editor::work::{Activity, Task, TaskSpec, Worker, Workers};
use crate::explain::{Change, ChangeMap};
use crate::goal;
use crate::maze::{Level, Position};

/// More urgent work can run after this many cells of the what-if overlay.
const CELLS_PER_TURN: usize = 2048;

enum MapPart {
    /// The minutes of the next cells in row order.
    Minutes(Vec<Option<u32>>),
    MeetingGoal(Vec<Position>),
}

pub struct CellMap {
    /// The edit that is tried on each cell.
    pub change: Change,
    /// In row order, as far as they are computed. `None` means that there is no route.
    pub minutes: Vec<Option<u32>>,
    /// The cells where the edit would meet a goal that is now missed.
    pub meeting_goal: Vec<Position>,
    /// The level that the map is for. During a drag, it is the level from before the drag.
    pub entry: Entry,
    task: Task<MapPart>,
}

impl CellMap {
    pub(super) fn start(
        change: Change,
        entry: &Entry,
        spec: TaskSpec,
        workers: &mut Workers,
    ) -> Self {
        let mut work = WhatIfWork::new(change, entry.clone());
        let spec = spec.shown_as(Activity::new(phrase!("editor-work-what-if")));
        let task = workers.run_in_turns(spec, move |worker| work.take_turn(worker));
        Self { change, minutes: Vec::new(), meeting_goal: Vec::new(), entry: entry.clone(), task }
    }

    pub(super) fn is_for(&self, change: Change, entry: &Entry) -> bool {
        self.change == change && self.entry.revision() == entry.revision()
    }

    /// Whether more may come. A map that was cancelled keeps the cells that were done.
    pub fn is_pending(&self) -> bool {
        self.task.is_pending()
    }

    pub(super) fn receive(&mut self, document: &Document) {
        while let Some(found) = self.task.take(document) {
            match found {
                MapPart::Minutes(minutes) => self.minutes.extend(minutes),
                MapPart::MeetingGoal(cells) => self.meeting_goal.extend(cells),
            }
        }
    }
}

/// Finds the minutes of every cell first, since checking a goal takes several solves for each.
struct WhatIfWork {
    change: Change,
    entry: Entry,
    map: Option<ChangeMap>,
    minutes: Vec<Option<u32>>,
    /// The cells where the edit may meet the goal, and how many of them have been checked.
    hopeful: Vec<Position>,
    checked: usize,
}

impl WhatIfWork {
    fn new(change: Change, entry: Entry) -> Self {
        Self { change, entry, map: None, minutes: Vec::new(), hopeful: Vec::new(), checked: 0 }
    }

    fn take_turn(
        &mut self,
        worker: &mut Worker<'_, MapPart>,
    ) -> Result<ControlFlow<MapPart>, Cancelled> {
        let cells = self.entry.level().grid.cell_count();
        let found = if self.minutes.len() < cells {
            self.more_minutes(worker)?
        } else {
            self.check_goal(worker)?
        };
        if self.minutes.len() == cells && self.checked == self.hopeful.len() {
            return Ok(ControlFlow::Break(found));
        }
        worker.send(found);
        Ok(ControlFlow::Continue(()))
    }

    fn more_minutes(&mut self, worker: &mut Worker<'_, MapPart>) -> Result<MapPart, Cancelled> {
        let (level, first) = (self.entry.level(), self.minutes.len());
        let map = match &mut self.map {
            Some(map) => map,
            none => none.insert(ChangeMap::new(
                &level.grid,
                self.change,
                worker.solver,
                worker.control,
            )?),
        };
        let cells = first..level.grid.cell_count().min(first + CELLS_PER_TURN);
        let minutes = map.minutes_in(cells, worker.solver, worker.control)?;
        self.minutes.extend(&minutes);
        if self.minutes.len() == level.grid.cell_count() && self.entry.meets_goal() == Some(false) {
            self.hopeful = hopeful_cells(level, &self.minutes);
        }
        Ok(MapPart::Minutes(minutes))
    }

    fn check_goal(&mut self, worker: &mut Worker<'_, MapPart>) -> Result<MapPart, Cancelled> {
        let (level, enough) = (self.entry.level(), worker.solver.work() + WORK_PER_TURN);
        let mut meeting = Vec::new();
        while let Some(&at) =
            self.hopeful.get(self.checked).filter(|_| worker.solver.work() < enough)
        {
            let edited = level.with_grid(self.change.applied(&level.grid, at));
            let misses = goal::misses(&edited, worker.solver, worker.control)?;
            meeting.extend(misses.is_empty().then_some(at));
            self.checked += 1;
        }
        worker.control.report(self.checked, self.hopeful.len());
        Ok(MapPart::MeetingGoal(meeting))
    }
}

/// The cells that may be edited, and whose minutes the goal allows.
fn hopeful_cells(level: &Level, minutes: &[Option<u32>]) -> Vec<Position> {
    let (wanted, kept) = (level.goal().minutes, level.goal().kept_cells(&level.grid));
    let cells = level.grid.positions().zip(minutes.iter().copied());
    cells
        .filter(|&(at, minutes)| {
            minutes.is_some() && wanted.or(minutes) == minutes && !kept.contains(at)
        })
        .map(|(at, _)| at)
        .collect()
}
