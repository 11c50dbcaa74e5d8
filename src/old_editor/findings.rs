//! What the background work hands to the window.

use super::Entry;
use crate::explain::{Repair, Summary, WhatIf};
use crate::maze::{Exits, Level, Tile, Trail};
use crate::picture::RouteArt;
use crate::solve::Solution;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    None,
    WhatIf,
    Earliest,
}

pub struct Solved {
    pub entry: Entry,
    pub solution: Solution,
    pub summary: Summary,
    pub trail: Option<Trail>,
    pub art: Option<RouteArt>,
    pub(super) what_if: WhatIf,
}

/// A repair, ready to preview.
pub struct Fix {
    pub repair: Repair,
    pub level: Level,
    pub art: RouteArt,
}

/// An overlay's minutes for each cell.
pub struct CellMap {
    pub overlay: Overlay,
    pub brush: (Tile, Exits),
    /// Row by row: `None` while unknown, and then `Some(None)` for "never".
    pub minutes: Vec<Option<Option<u32>>>,
    pub is_on_demand: bool,
    /// Cells done and asked for in the latest run.
    pub(super) run: (usize, usize),
}

impl CellMap {
    /// While cells are being computed.
    pub fn progress(&self) -> Option<(usize, usize)> {
        (self.run.0 < self.run.1).then_some(self.run)
    }
}

/// The verdicts of the whole pack so far.
#[derive(Default)]
pub struct Tally {
    pub solved: usize,
    pub failing: Vec<usize>,
}
