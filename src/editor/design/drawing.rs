//! The lines that the designer draws with the route tool. They are no part of the document.

use crate::design::{Flaw, Line, Walk};
use crate::editor::document::{Document, LevelId, Revision};
use crate::goal::DrawnRoute;
use crate::maze::{CellFlood, Grid, Position, Tile, Trail};
use crate::picture::RouteArt;

/// A longer line would take too long to check at every move of the pointer.
const MOST_MINUTES: usize = 1000;
/// A hand that retraces a line may run beside it for this many cells.
const LONGEST_WOBBLE: usize = 5;

#[derive(Default)]
pub struct DrawnLine {
    pub line: Line,
    pub art: Option<RouteArt>,
    /// The first place at which it cannot be what it is meant to be.
    pub flaw: Option<Flaw>,
    /// How many cells it had before each stretch.
    stretches: Vec<usize>,
}

#[derive(Default)]
pub struct Drawing {
    pub route: DrawnLine,
    pub rival: DrawnLine,
    /// The line that the pointer adds to.
    pub active: Walk,
    /// Whether the route tool is chosen.
    pub(super) is_shown: bool,
    /// Whether a pointer button is down.
    is_held: bool,
    /// The level, and its revision when the lines last changed.
    drawn_on: Option<(LevelId, Revision)>,
    /// The revision that the lines were last checked against.
    checked: Option<Revision>,
    /// Whether a result has been applied. The lines are then hidden, until Undo brings their level back.
    is_set_aside: bool,
}

impl Drawing {
    pub fn has_lines(&self) -> bool {
        !self.is_set_aside && !self.route.line.cells.is_empty()
    }

    pub fn is_held(&self) -> bool {
        self.is_held
    }

    pub fn active_line(&self) -> &DrawnLine {
        if self.active == Walk::Route { &self.route } else { &self.rival }
    }

    fn active_line_mut(&mut self) -> &mut DrawnLine {
        if self.active == Walk::Route { &mut self.route } else { &mut self.rival }
    }

    /// Whether the rival has reached the end of the route.
    pub fn has_whole_rival(&self) -> bool {
        self.rival.line.minutes() > 0
            && self.rival.line.cells.last() == self.route.line.cells.last()
    }

    /// The start, and what is asked of the search. `None` while there is no step.
    pub(super) fn drawn_route(&self) -> Option<(Position, DrawnRoute)> {
        let rival = self.has_whole_rival().then(|| self.rival.line.moves());
        (self.has_lines() && self.route.line.minutes() > 0).then(|| {
            (self.route.line.cells[0], DrawnRoute { moves: self.route.line.moves(), rival })
        })
    }

    /// Whether the last thing that the designer did to this level was to draw.
    pub(in crate::editor) fn is_latest_change(&self, document: &Document) -> bool {
        self.has_lines() && self.drawn_on.is_some_and(|(_, it)| it == document.entry().revision())
    }

    /// Begins a stretch, which goes to the cell by the shortest way.
    pub(super) fn press(&mut self, at: Position, document: &Document) {
        if self.is_set_aside {
            *self = Self::default();
        }
        let grid = &document.level().grid;
        let own_start = self.route.line.cells.first().copied();
        let Some(start) =
            grid.start().or(own_start).or((grid.tile(at) == Tile::Floor).then_some(at))
        else {
            return;
        };
        self.is_held = true;
        let DrawnLine { line, stretches, .. } = self.active_line_mut();
        stretches.push(line.cells.len());
        if line.cells.is_empty() {
            line.cells.push(start);
        }
        line.cells.extend(way(grid, line, at, usize::MAX));
        self.changed(document);
    }

    /// Follows the pointer, but not through a wall.
    pub(super) fn drag(&mut self, at: Position, document: &Document) {
        let (grid, is_held) = (&document.level().grid, self.is_held);
        let DrawnLine { line, stretches, .. } = self.active_line_mut();
        let Some(last) = line.cells.last().filter(|&&last| is_held && last != at) else { return };
        for next in way(grid, line, at, 2 * last.steps_to(at) + 2) {
            line.cells.push(next);
            smooth(grid, &mut line.cells, stretches.last().copied().unwrap_or(0));
        }
        self.changed(document);
    }

    pub(super) fn release(&mut self, document: &Document) {
        self.is_held = false;
        let DrawnLine { line, stretches, .. } = self.active_line_mut();
        stretches.pop_if(|cells| *cells == line.cells.len());
        self.changed(document);
    }

    /// Removes the last stretch, of the route if the rival has none.
    pub(super) fn take_back(&mut self, document: &Document) {
        if self.rival.stretches.is_empty() {
            self.active = Walk::Route;
        }
        self.is_held = false;
        let DrawnLine { line, stretches, .. } = self.active_line_mut();
        line.cells.truncate(stretches.pop().unwrap_or(0));
        if self.route.line.cells.is_empty() {
            *self = Self::default();
        }
        self.changed(document);
    }

    pub(super) fn set_aside(&mut self, document: &Document) {
        self.drawn_on = Some((document.entry().id(), document.entry().revision()));
        self.is_set_aside = true;
    }

    /// Keeps the lines valid for the open level. Each ends where a new wall cuts it.
    pub(super) fn follow(&mut self, document: &Document) {
        let (entry, grid) = (document.entry(), &document.level().grid);
        let Some((level, revision)) = self.drawn_on else { return };
        self.is_set_aside &= revision != entry.revision();
        let has_start =
            |at: &Position| grid.start().map_or(grid.tile(*at) == Tile::Floor, |it| it == *at);
        if level != entry.id()
            || !(self.is_set_aside || self.route.line.cells.first().is_some_and(has_start))
        {
            *self = Self::default();
        } else if !self.is_set_aside && self.checked != Some(entry.revision()) {
            for DrawnLine { line, stretches, .. } in [&mut self.route, &mut self.rival] {
                let open = line.cells.iter().take_while(|&&at| grid.is_open(at)).count();
                line.cells.truncate(open);
                stretches.retain(|&cells| cells < open);
            }
            self.check(document);
        }
    }

    fn changed(&mut self, document: &Document) {
        self.drawn_on = Some((document.entry().id(), document.entry().revision()));
        self.check(document);
    }

    fn check(&mut self, document: &Document) {
        let grid = &document.level().grid;
        self.checked = Some(document.entry().revision());
        for (drawn, is_finished) in [(&mut self.route, !self.is_held), (&mut self.rival, false)] {
            drawn.flaw = drawn.line.flaw(grid, is_finished);
            drawn.art = drawn.line.cells.first().and_then(|&start| {
                // The line is drawn as if nothing were in its way.
                let mut open = Grid::filled(grid.rows(), grid.columns(), Tile::Floor);
                open.set(start, Tile::Start);
                Some(RouteArt::of_walk(&open, &Trail::replay(&open, &drawn.line.moves())?))
            });
        }
    }
}

/// The cells of a shortest way from the line's end to a cell, with every door open. There are none
/// if that takes more than `most_steps`.
fn way(grid: &Grid, line: &Line, to: Position, most_steps: usize) -> Vec<Position> {
    let mut flood = CellFlood::new(grid);
    let most_steps = most_steps.min(MOST_MINUTES.saturating_sub(line.minutes()));
    flood.spread_within(most_steps, line.cells.last().copied(), |at, next| {
        !grid.tile(at).ends_walk() && grid.is_open(next)
    });
    Vec::from_iter(flood.way_back(to)).into_iter().rev().skip(1).collect()
}

/// Takes out a wobble of the hand that the last cell has shown to be one. Each would need a key of
/// its own. The first `settled` cells stay.
fn smooth(grid: &Grid, cells: &mut Vec<Position>, settled: usize) {
    let last = cells.len() - 1;
    let (kept, between) = match cells[settled.saturating_sub(2)..] {
        // One step aside and back, unless into a dead end.
        [.., before, base, tip, again, next]
            if base == again && next != before && grid.ways_from(tip) > 1 =>
        {
            (last - 3, None)
        }
        // Round two cells, where one step would have done.
        [.., before, base, _, _, beside, next]
            if base.steps_to(beside) == 1
                && next.steps_to(before) > 1
                && !cells[..last - 3].iter().any(|at| cells[last - 3..last - 1].contains(at)) =>
        {
            (last - 4, Some(beside))
        }
        _ => return retrace(grid, cells, settled),
    };
    cells.splice(kept + 1..last, between);
}

/// If the line has just come back onto itself after running beside it, puts that part on it too.
fn retrace(grid: &Grid, cells: &mut Vec<Position>, settled: usize) {
    let last = cells.len() - 1;
    let is_old = |minute: usize| cells[..minute].contains(&cells[minute]);
    let mut earlier = (settled.max(last.saturating_sub(LONGEST_WOBBLE + 1))..last).rev();
    let Some(left) =
        earlier.find(|&minute| is_old(minute)).filter(|&it| it + 1 < last && is_old(last))
    else {
        return;
    };
    let mut flood = CellFlood::new(grid);
    flood.spread_within(LONGEST_WOBBLE, [cells[last]], |_, next| cells[..left].contains(&next));
    let way = Vec::from_iter(flood.way_back(cells[left]));
    if way.len() > 1 && way.len() + 2 > last - left {
        cells.splice(left.., way);
    }
}
