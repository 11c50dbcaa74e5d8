//! A level that is to be finished, and what may change in it.

use super::lines::Lines;
use crate::control::Control;
use crate::design::spec::Existing;
use crate::design::{DesignError, PuzzleSpec, Requirements, Style};
use crate::format::Dialect;
use crate::goal::DrawnRoute;
use crate::maze::{Area, Goal, KeptCells, Level, Symmetry, Tile};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CompleteOptions {
    pub requirements: Requirements,
    /// If there are any, every cell in them may change, and no other.
    pub redraw: Vec<Area>,
    /// For any new walls. By default they match those around them.
    pub style: Option<Style>,
    /// The line that must be a best route, if one is drawn.
    pub route: Option<DrawnRoute>,
    /// The judge whose letters may be used.
    pub dialect: Dialect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub spec: PuzzleSpec,
    pub redraw: Vec<Area>,
    pub style: Option<Style>,
    pub(super) lines: Option<Lines>,
    /// Whether the redrawn areas keep all that was drawn in them, and only gain walls.
    pub(super) only_adds: bool,
    /// Where the order is not forced, how many letters should have a door on the best route.
    pub(super) doors_on_route: usize,
}

impl Sketch {
    pub fn new(
        level: &Level,
        options: &CompleteOptions,
        control: &Control,
    ) -> Result<Self, DesignError> {
        let CompleteOptions { requirements, redraw, style, route, dialect } = options.clone();
        if let Some(route) = route {
            let lines = Lines::new(level, &route, options)?;
            let spec = lines.spec(level, requirements, dialect)?;
            return Ok(Self {
                spec,
                redraw,
                style,
                lines: Some(lines),
                only_adds: false,
                doors_on_route: 0,
            });
        }
        let existing = Existing::of(level, control)?;
        let more_keys = usize::from(redraw.is_empty());
        let mut spec =
            PuzzleSpec::new(level, &requirements, existing.as_ref(), more_keys, dialect)?;
        // A level that offers a choice of ways keeps it, unless the keys of an order are asked for.
        let has_order = spec.requirements.goal.order.is_some() || requirements.keys.is_some();
        let open_choice =
            existing.filter(|it| !it.is_order_forced && !redraw.is_empty() && !has_order);
        spec.is_order_forced = open_choice.is_none();
        let doors_on_route = open_choice.map_or(0, |existing| existing.doors_on_route);
        Ok(Self { spec, redraw, style, lines: None, only_adds: false, doors_on_route })
    }

    pub fn has_route(&self) -> bool {
        self.lines.is_some()
    }

    /// The cells that must stay as they are.
    pub(super) fn kept_cells(&self) -> KeptCells {
        let grid = &self.spec.level.grid;
        let kept = self.spec.requirements.goal.kept_cells(grid);
        let redrawn = Goal { keep: self.redraw.clone(), ..Goal::NONE }.kept_cells(grid);
        let is_free = |at| match self.redraw.is_empty() || self.only_adds {
            true => grid.tile(at) == Tile::Floor,
            false => redrawn.contains(at),
        };
        KeptCells::from_fn(grid, |at| kept.contains(at) || !is_free(at))
    }

    pub(super) fn symmetry(&self) -> Option<Symmetry> {
        self.spec.requirements.goal.symmetry.or_else(|| Symmetry::of(&self.spec.level.grid))
    }

    /// The style that is asked for, or else that of the walls around the redrawn areas.
    pub(super) fn style(&self) -> Style {
        let grid = &self.spec.level.grid;
        let is_around = |at| !self.redraw.iter().any(|area| area.contains(at));
        let seen = || Style::of(grid, is_around).or_else(|| Style::of(grid, |_| true));
        self.style.or_else(seen).unwrap_or(if self.lines.is_some() {
            Style::Maze
        } else {
            Style::Rooms
        })
    }

    /// Whether the level's symmetry keeps some walls of the redrawn areas, because their mirror
    /// images lie outside.
    pub fn keeps_mirrored_walls(&self) -> bool {
        let (grid, kept) = (&self.spec.level.grid, self.kept_cells());
        let is_tied = |symmetry: Symmetry| {
            grid.positions().any(|at| !kept.contains(at) && kept.contains(symmetry.twin(grid, at)))
        };
        !self.redraw.is_empty() && !self.only_adds && self.symmetry().is_some_and(is_tied)
    }
}
