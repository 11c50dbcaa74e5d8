//! The lines that the designer draws with the route tool. They are no part of the document.

use crate::design::{Flaw, Line, Walk};
use crate::editor::document::{Document, Revision};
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
    /// The route and the rival before each change, and after each change that was taken back.
    past: Vec<[Line; 2]>,
    future: Vec<[Line; 2]>,
    /// The level's revision when the lines last changed, and when they were last checked.
    drawn_on: Option<Revision>,
    checked: Option<Revision>,
    /// The revision that applying a suggestion made.
    applied: Option<Revision>,
    /// The lines are hidden from then on, until Undo brings their level back.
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

    /// Whether there is a change of the lines to undo, and whether there is one to redo. Only those
    /// since the level last changed count.
    pub(in crate::editor) fn can_undo_and_redo(&self, document: &Document) -> [bool; 2] {
        let is_latest = self.drawn_on == Some(document.entry().revision());
        [&self.past, &self.future].map(|lines| is_latest && !lines.is_empty())
    }

    fn lines(&self) -> [Line; 2] {
        [self.route.line.clone(), self.rival.line.clone()]
    }

    fn begin_change(&mut self) {
        self.past.push(self.lines());
        self.future.clear();
    }

    /// Begins a stretch, which goes to the cell by the shortest way.
    pub(super) fn press(&mut self, at: Position, document: &Document) {
        if self.is_set_aside {
            *self = Self::default();
        }
        if self.route.line.cells.is_empty() {
            self.active = Walk::Route;
        }
        let grid = &document.level().grid;
        let own_start = self.route.line.cells.first().copied();
        let Some(start) =
            grid.start().or(own_start).or((grid.tile(at) == Tile::Floor).then_some(at))
        else {
            return;
        };
        self.is_held = true;
        self.begin_change();
        let line = &mut self.active_line_mut().line;
        if line.cells.is_empty() {
            line.cells.push(start);
        }
        line.cells.extend(way(grid, line, at, usize::MAX));
        self.changed(document);
    }

    /// Follows the pointer, but not through a wall.
    pub(super) fn drag(&mut self, at: Position, document: &Document) {
        let (grid, is_held) = (&document.level().grid, self.is_held);
        let settled = self.past.last().map_or(0, |lines| lines[self.active as usize].cells.len());
        let line = &mut self.active_line_mut().line;
        let Some(last) = line.cells.last().filter(|&&last| is_held && last != at) else { return };
        for next in way(grid, line, at, 2 * last.steps_to(at) + 2) {
            line.cells.push(next);
            smooth(grid, &mut line.cells, settled);
        }
        self.changed(document);
    }

    pub(super) fn release(&mut self, document: &Document) {
        self.is_held = false;
        let lines = self.lines();
        self.past.pop_if(|before| *before == lines);
        self.changed(document);
    }

    pub(super) fn clear(&mut self, document: &Document) {
        self.begin_change();
        self.restore(Default::default(), document);
    }

    pub(super) fn undo(&mut self, document: &Document) {
        let Some(lines) = self.past.pop() else { return };
        self.future.push(self.lines());
        self.restore(lines, document);
    }

    pub(super) fn redo(&mut self, document: &Document) {
        let Some(lines) = self.future.pop() else { return };
        self.past.push(self.lines());
        self.restore(lines, document);
    }

    fn restore(&mut self, [route, rival]: [Line; 2], document: &Document) {
        // The pointer goes on with the line that has changed.
        let is_rival = route == self.route.line && !route.cells.is_empty();
        self.active = if is_rival { Walk::Rival } else { Walk::Route };
        (self.route.line, self.rival.line, self.is_held) = (route, rival, false);
        self.changed(document);
    }

    /// `before` is the revision that a suggestion has just been applied to.
    pub(super) fn set_aside(&mut self, before: Revision, document: &Document) {
        (self.drawn_on, self.applied) = (Some(before), Some(document.entry().revision()));
        self.future.clear();
    }

    pub(super) fn follow(&mut self, document: &Document) {
        let revision = Some(document.entry().revision());
        self.is_set_aside =
            revision == self.applied || (self.is_set_aside && revision != self.drawn_on);
        if !self.is_set_aside && self.checked != revision {
            self.check(document);
        }
    }

    fn changed(&mut self, document: &Document) {
        self.drawn_on = Some(document.entry().revision());
        self.check(document);
    }

    /// Ends each line where a wall now cuts it, and drops one that no longer begins at the start.
    fn check(&mut self, document: &Document) {
        let grid = &document.level().grid;
        self.checked = Some(document.entry().revision());
        for (drawn, is_finished) in [(&mut self.route, !self.is_held), (&mut self.rival, false)] {
            let cells = &mut drawn.line.cells;
            let is_start =
                |&at: &Position| grid.start().map_or(grid.tile(at) == Tile::Floor, |it| it == at);
            let open = cells.iter().take_while(|&&at| grid.is_open(at)).count();
            cells.truncate(if cells.first().is_some_and(is_start) { open } else { 0 });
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
