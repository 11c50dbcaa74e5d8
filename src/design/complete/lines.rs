//! The route and the rival that a designer has drawn, and the checks that need no search.

use super::CompleteOptions;
use crate::design::{Invalid, Line, PuzzleSpec, Requirements, Unmet, Walk};
use crate::format::Dialect;
use crate::goal::DrawnRoute;
use crate::maze::{Goal, Grid, KeptCells, Level, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines {
    pub route: Line,
    pub rival: Option<Line>,
    /// Whether the number of keys was asked for. Otherwise each attempt chooses it.
    pub has_fixed_keys: bool,
}

impl Lines {
    pub fn new(
        level: &Level,
        drawn: &DrawnRoute,
        options: &CompleteOptions,
    ) -> Result<Self, Invalid> {
        let (grid, asked) = (&level.grid, &options.requirements);
        let start = grid.start().ok_or(Invalid::NoStart)?;
        let line = |walk, moves| {
            Line::from_moves(grid, start, moves).map_err(|nth| Invalid::BlockedMove(walk, nth))
        };
        let route = line(Walk::Route, &drawn.moves)?;
        let rival = drawn.rival.as_ref().map(|moves| line(Walk::Rival, moves)).transpose()?;
        let minutes = route.minutes();
        if minutes == 0 {
            return Err(Invalid::NoMoves);
        } else if !options.redraw.is_empty() {
            return Err(Invalid::RouteInRedraw);
        } else if asked.is_longest || asked.goal.minutes.is_some_and(|it| it as usize != minutes) {
            return Err(Invalid::MinutesDisagree(minutes));
        } else if rival.as_ref().is_some_and(|rival| rival.cells.last() != route.cells.last()) {
            return Err(Invalid::RivalEndsElsewhere);
        }
        Ok(Self {
            route,
            rival,
            has_fixed_keys: asked.keys.is_some() || asked.goal.order.is_some(),
        })
    }

    /// The line replaces the minutes and the order of the level's own goal.
    pub fn spec(
        &self,
        level: &Level,
        mut asked: Requirements,
        dialect: Dialect,
    ) -> Result<PuzzleSpec, Invalid> {
        let goal = Goal { minutes: None, order: None, ..level.goal().clone() };
        asked.keys = asked.keys.or((!self.has_fixed_keys).then_some(0));
        PuzzleSpec::new(&level.clone().with_goal(goal), &asked, None, 0, dialect)
    }

    pub fn each(&self) -> impl Iterator<Item = (Walk, &Line)> {
        [(Walk::Route, &self.route)]
            .into_iter()
            .chain(self.rival.iter().map(|it| (Walk::Rival, it)))
    }

    /// Says why the lines cannot be what they are meant to be, if that is clear without a search.
    pub fn check(&self, spec: &PuzzleSpec) -> Result<(), Unmet> {
        let (grid, minutes) = (&spec.level.grid, self.route.minutes());
        let end = self.route.cells[minutes];
        if let Some(flaw) = self.route.flaw(grid, true) {
            return Err(Unmet::FlawedRoute(flaw));
        } else if grid.tile(end) != Tile::Exit
            && (grid.tile(end) != Tile::Floor
                || spec.requirements.goal.kept_cells(grid).contains(end))
        {
            return Err(Unmet::NoPlaceForExit(end));
        }
        let Some(rival) = &self.rival else { return Ok(()) };
        // The rival may fetch a key for nothing, since that is how he is misled.
        if let Some(flaw) = rival.flaw(grid, false).or(rival.early_end(grid)) {
            return Err(Unmet::FlawedRival(flaw));
        }
        let deadline = spec.requirements.deadline_for(minutes as u32);
        if deadline.allows(rival.minutes() as u32) {
            return Err(Unmet::RivalInTime { minutes: rival.minutes(), least: deadline.get() });
        }
        Ok(())
    }

    pub fn walked(&self, grid: &Grid) -> KeptCells {
        let firsts = Vec::from_iter(self.each().map(|(_, line)| line.first_minutes(grid)));
        KeptCells::from_fn(grid, |at| firsts.iter().any(|firsts| firsts[grid.index(at)].is_some()))
    }
}
