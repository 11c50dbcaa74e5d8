//! A line that a designer has drawn, and what it takes for it to be a best route.
//!
//! Between two new keys a best route is a shortest way. So wherever the line takes a *detour*, which
//! is a stretch that its own cells offer a shorter way across, it must pick up a key inside that
//! stretch. A key can lie only where the line enters a cell for the first time.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use crate::maze::{CellFlood, Direction, Grid, Letter, Position, Tile};
use crate::random::Random;

/// On a longer line only the detours between neighbouring cells are looked for, which is quicker.
const MOST_STEPS_SEARCHED: usize = 600;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// One for each minute, from the start. Each is beside the one before it.
    pub cells: Vec<Position>,
}

/// Why a line cannot be a best route, whatever keys, doors and walls are added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub kind: FlawKind,
    /// The two cells to mark, which may be the same.
    pub cells: [Position; 2],
    /// The minutes at which the line is at them.
    minutes: [usize; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlawKind {
    /// A detour has no place for a key.
    NeedlessDetour,
    TooManyDetours,
    /// No door could follow the key of a detour.
    NothingToOpen,
    /// The line has passed its last cell before.
    EndsOnItself,
    MeetsExit,
}

impl Line {
    /// The number of the first move that leaves the grid or enters a wall is the error, from 1.
    pub fn from_moves(grid: &Grid, start: Position, moves: &[Direction]) -> Result<Self, usize> {
        let mut cells = vec![start];
        for (minute, &way) in moves.iter().enumerate() {
            cells.push(
                grid.neighbour(cells[minute], way)
                    .filter(|&at| grid.is_open(at))
                    .ok_or(minute + 1)?,
            );
        }
        Ok(Self { cells })
    }

    pub fn moves(&self) -> Vec<Direction> {
        self.cells.windows(2).filter_map(|step| step[0].direction_to(step[1])).collect()
    }

    pub fn minutes(&self) -> usize {
        self.cells.len().saturating_sub(1)
    }

    /// For each cell of the grid, the minute at which the line first enters it.
    pub fn first_minutes(&self, grid: &Grid) -> Vec<Option<usize>> {
        let mut firsts = vec![None; grid.cell_count()];
        self.cells
            .iter()
            .enumerate()
            .rev()
            .for_each(|(minute, &at)| firsts[grid.index(at)] = Some(minute));
        firsts
    }

    /// The minutes at which it first enters a cell, apart from its ends, that `suits` the caller.
    pub fn first_visits(&self, grid: &Grid, suits: impl Fn(Position) -> bool) -> Vec<usize> {
        let firsts = self.first_minutes(grid);
        let is_first = |&minute: &usize| firsts[grid.index(self.cells[minute])] == Some(minute);
        (1..self.minutes()).filter(is_first).filter(|&minute| suits(self.cells[minute])).collect()
    }

    /// The minutes inside each detour that has no other inside it, in order.
    pub fn detours(&self, grid: &Grid) -> Vec<Range<usize>> {
        let firsts = self.first_minutes(grid);
        let reach = if self.minutes() <= MOST_STEPS_SEARCHED { usize::MAX } else { 1 };
        let (mut detours, mut since) = (Vec::new(), 0);
        for (now, &at) in self.cells.iter().enumerate() {
            let mut flood = CellFlood::new(grid);
            let is_known = |_, next| firsts[grid.index(next)].is_some_and(|first| first <= now);
            flood.spread_within(reach.min(now - since), [at], is_known);
            let steps = flood.steps();
            let is_nearer = |&then: &usize| {
                flood.number(self.cells[then]).is_some_and(|it| steps[it] < now - then)
            };
            if let Some(then) = (since..now).rev().find(is_nearer) {
                detours.push(then + 1..now);
                since = then + 1;
            }
        }
        detours
    }

    /// The first flaw. Unless the line `is_finished`, only flaws that drawing on cannot mend count.
    pub fn flaw(&self, grid: &Grid, is_finished: bool) -> Option<Flaw> {
        let flaw = |kind, minutes| Some(self.flaw_at(kind, minutes));
        if let Some(early) =
            self.early_end(grid).filter(|it| is_finished || it.kind == FlawKind::MeetsExit)
        {
            return Some(early);
        }
        let places =
            self.first_visits(grid, |at| matches!(grid.tile(at), Tile::Floor | Tile::Key(_)));
        let doors =
            self.first_visits(grid, |at| matches!(grid.tile(at), Tile::Floor | Tile::Door(_)));
        let (mut keys, mut latest) = (0, 0);
        for detour in self.detours(grid) {
            let ends = [detour.start - 1, detour.end];
            let inside =
                Vec::from_iter(places.iter().copied().filter(|minute| detour.contains(minute)));
            let (Some(first), Some(&last)) = (inside.first(), inside.last()) else {
                return flaw(FlawKind::NeedlessDetour, ends);
            };
            if !detour.contains(&latest) {
                (keys, latest) = (keys + 1, last);
            }
            if keys > Letter::COUNT {
                return flaw(FlawKind::TooManyDetours, ends);
            } else if is_finished && doors.last() <= Some(first) {
                return flaw(FlawKind::NothingToOpen, ends);
            }
        }
        None
    }

    /// The place where it meets an exit, or its own last cell, before its end.
    pub fn early_end(&self, grid: &Grid) -> Option<Flaw> {
        let (last, before) = self.cells.split_last()?;
        match before.iter().position(|&at| grid.tile(at).ends_walk()) {
            Some(minute) => Some(self.flaw_at(FlawKind::MeetsExit, [minute; 2])),
            None => before
                .iter()
                .position(|at| at == last)
                .map(|it| self.flaw_at(FlawKind::EndsOnItself, [it; 2])),
        }
    }

    fn flaw_at(&self, kind: FlawKind, minutes: [usize; 2]) -> Flaw {
        Flaw { kind, minutes, cells: minutes.map(|minute| self.cells[minute]) }
    }

    /// The nearest line that has no flaw. It may have no step left.
    #[must_use]
    pub fn mended(mut self, grid: &Grid, is_finished: bool) -> Self {
        while let Some(flaw) = self.flaw(grid, is_finished) {
            match flaw.kind {
                FlawKind::MeetsExit => self.cells.truncate(flaw.minutes[0] + 1),
                FlawKind::EndsOnItself => self.cells.truncate(self.minutes()),
                FlawKind::TooManyDetours => self = self.straighter(grid),
                _ => self.cut(grid, flaw.minutes),
            }
        }
        self
    }

    /// Without its shortest detour, if it has one.
    #[must_use]
    pub fn straighter(mut self, grid: &Grid) -> Self {
        let Some(detour) = self.detours(grid).into_iter().min_by_key(Range::len) else {
            return self;
        };
        // A turn back is a detour of one cell, however long the way to it is.
        let [mut from, mut to] = [detour.start - 1, detour.end];
        while from > 0 && self.cells.get(to + 1) == Some(&self.cells[from - 1]) {
            (from, to) = (from - 1, to + 1);
        }
        self.cut(grid, [from, to]);
        self
    }

    /// Replaces the stretch between two minutes with the shortest way over the line's own cells.
    fn cut(&mut self, grid: &Grid, [from, to]: [usize; 2]) {
        let (firsts, mut flood) = (self.first_minutes(grid), CellFlood::new(grid));
        flood.spread([self.cells[to]], |_, next| {
            firsts[grid.index(next)].is_some_and(|first| first <= to)
        });
        let way = flood.way_back(self.cells[from]);
        self.cells.splice(from..=to, way);
    }

    /// Adds cells to `keys` until each detour holds one. `rank` is `None` where no key may go, and
    /// otherwise higher for a better place. Returns whether there was a place in each.
    pub fn place_keys(
        &self,
        grid: &Grid,
        keys: &mut Vec<Position>,
        rank: impl Fn(Position) -> Option<usize>,
        random: &mut Random,
    ) -> bool {
        let visits = self.first_visits(grid, |_| true);
        let mut detours = self.detours(grid);
        // A short detour leaves the least choice, and its key may serve the longer ones round it.
        detours.sort_by_key(Range::len);
        detours.into_iter().all(|detour| {
            let inside = visits.iter().filter(|minute| detour.contains(minute));
            if inside.clone().any(|&minute| keys.contains(&self.cells[minute])) {
                return true;
            }
            let ranked = inside.filter_map(|&minute| {
                let depth = (minute - detour.start).min(detour.end - 1 - minute);
                Some((
                    rank(self.cells[minute])? + depth + random.below(detour.len()),
                    self.cells[minute],
                ))
            });
            ranked.max().map(|(_, at)| keys.push(at)).is_some()
        })
    }
}

impl Display for Flaw {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let [from, to] = self.cells;
        match (self.kind, from.steps_to(to)) {
            (FlawKind::NeedlessDetour, 0) => out.write_str(&tr!("design-flaw-comes-back", from)),
            (FlawKind::NeedlessDetour, 1) => out.write_str(&tr!("design-flaw-touches", from)),
            (FlawKind::NeedlessDetour, _) => {
                out.write_str(&tr!("design-flaw-shorter-way", from, to))
            }
            (FlawKind::TooManyDetours, _) => {
                out.write_str(&tr!("design-flaw-too-many-detours", from))
            }
            (FlawKind::NothingToOpen, _) => {
                out.write_str(&tr!("design-flaw-nothing-to-open", from))
            }
            (FlawKind::EndsOnItself, _) => out.write_str(&tr!("design-flaw-ends-on-itself", from)),
            (FlawKind::MeetsExit, _) => out.write_str(&tr!("design-flaw-meets-exit", from)),
        }
    }
}
