//! New walls for the areas that are to be redrawn, joined to the rest of the level.

use super::region::Region;
use super::request::Request;
use crate::design::generate::{Chambers, GenerateOptions, Style};
use crate::design::search::{Walls, dig, is_open};
use crate::maze::{Area, CellFlood, Direction, Goal, Grid, KeptCells, Position, Symmetry, Tile};
use crate::random::Random;

/// The longest gate from the old part of the level into the new.
const LONGEST_SEAM: usize = 5;
/// An area gets a wall of its own along a side if this share of the cells beyond it is open, in percent.
const OPEN_SIDE: usize = 45;
/// One in this many of the gates along the seam may be open, besides those that must be.
const SEAMS_PER_LOOP: usize = 4;

impl Request {
    pub(super) fn symmetry(&self) -> Option<Symmetry> {
        self.goal.symmetry.or_else(|| Symmetry::of(&self.level.grid))
    }

    /// Whether the level's symmetry keeps some walls of the redrawn areas, because their mirror
    /// images lie outside.
    pub fn keeps_mirrored_walls(&self) -> bool {
        let (grid, kept) = (&self.level.grid, self.kept_cells());
        let is_tied = |symmetry: Symmetry| {
            grid.positions().any(|at| !kept.contains(at) && kept.contains(symmetry.twin(grid, at)))
        };
        !self.redraw.is_empty() && !self.only_adds && self.symmetry().is_some_and(is_tied)
    }
}

/// The level with nothing but new walls in the redrawn areas, the gates in them, and their style.
pub fn redrawn(
    request: &Request,
    attempt: usize,
    random: &mut Random,
) -> (Grid, Walls, Option<Style>) {
    let (original, kept, symmetry) =
        (&request.level.grid, request.kept_cells(), request.symmetry());
    if request.redraw.is_empty() {
        return (original.clone(), Walls::Fixed, None);
    }
    let is_around = |at| !request.redraw.iter().any(|area| area.contains(at));
    let seen = Style::of(original, is_around).or_else(|| Style::of(original, |_| true));
    let style = request.style.or(seen).unwrap_or(Style::Rooms);
    let emptied = |at| {
        if original.tile(at).is_thing() && !kept.contains(at) {
            Tile::Floor
        } else {
            original.tile(at)
        }
    };
    let twin = |at| symmetry.map_or(at, |symmetry| symmetry.twin(original, at));
    let mut redrawing = Redrawing {
        grid: Grid::from_fn(original.rows(), original.columns(), emptied),
        fixed: KeptCells::from_fn(original, |at| kept.contains(at) || kept.contains(twin(at))),
        symmetry,
        gates: Vec::new(),
        loops: 0,
    };
    for area in &request.redraw {
        redrawing.draw_chambers(area, style, request.decoys, attempt / 3 % 3, random);
    }
    redrawing.add_seams(original);
    redrawing.join_up(random);
    let Redrawing { grid, gates, loops, .. } = redrawing;
    let most_open = gates.iter().filter(|gate| is_open(&grid, gate)).count() + loops;
    let walls = if gates.is_empty() { Walls::Fixed } else { Walls::Gates { gates, most_open } };
    (grid, walls, Some(style))
}

struct Redrawing {
    grid: Grid,
    /// The cells whose walls stay: the kept ones, and their mirror images.
    fixed: KeptCells,
    symmetry: Option<Symmetry>,
    gates: Vec<Vec<Position>>,
    /// How many more gates may be open than are needed.
    loops: usize,
}

impl Redrawing {
    fn twin(&self, at: Position) -> Position {
        self.symmetry.map_or(at, |symmetry| symmetry.twin(&self.grid, at))
    }

    fn with_twins(&self, cells: Vec<Position>) -> Vec<Position> {
        cells.into_iter().flat_map(|at| [at, self.twin(at)]).collect()
    }

    fn draw_chambers(
        &mut self,
        area: &Area,
        style: Style,
        decoys: usize,
        fineness: usize,
        random: &mut Random,
    ) {
        let cells = Vec::from_iter(area.positions().filter(|&at| !self.fixed.contains(at)));
        let Some(area) = bounds(&cells) else { return };
        let inner = self.inside_own_walls(&area);
        let is_own_image = inner.positions().all(|at| inner.contains(self.twin(at)));
        let goal = Goal { symmetry: self.symmetry.filter(|_| is_own_image), ..Goal::NONE };
        let (rows, columns) = (inner.rows.len(), inner.columns.len());
        let chambers = Chambers::new(
            &GenerateOptions { rows, columns, style, decoys, goal, ..Default::default() },
            fineness,
            random,
        );
        let corner = inner.top_left();
        for at in cells {
            let within = inner
                .contains(at)
                .then(|| Position::new(at.row - corner.row, at.column - corner.column));
            for at in [at, self.twin(at)] {
                self.grid.set(at, within.map_or(Tile::Wall, |within| chambers.grid.tile(within)));
            }
        }
        self.loops += chambers.most_open.saturating_sub(
            chambers.gates.iter().filter(|gate| is_open(&chambers.grid, gate)).count(),
        );
        self.gates.retain(|gate| !gate.iter().any(|&at| area.contains(at)));
        for gate in chambers.gates {
            let gate = Vec::from_iter(
                gate.into_iter()
                    .map(|at| Position::new(at.row + corner.row, at.column + corner.column)),
            );
            if gate.iter().all(|&at| !self.fixed.contains(at)) {
                self.gates.push(self.with_twins(gate));
            }
        }
    }

    /// Leaves a wall along each side where the level beyond is open, or where it has a walled border.
    fn inside_own_walls(&self, area: &Area) -> Area {
        let grid = &self.grid;
        let percent_open = |line: Area| {
            100 * line.positions().filter(|&at| grid.tile(at) != Tile::Wall).count()
                / line.positions().count()
        };
        let row = |row, columns| Area { rows: row..row + 1, columns };
        let column = |column, rows| Area { rows, columns: column..column + 1 };
        let inset = |band: &std::ops::Range<usize>,
                     side: usize,
                     beyond: &dyn Fn(usize) -> Area,
                     whole: &dyn Fn(usize) -> Area| {
            let has_wall = |edge: usize, next: Option<usize>| match next.filter(|&next| next < side)
            {
                Some(next) => percent_open(beyond(next)) >= OPEN_SIDE,
                None => percent_open(whole(edge)) == 0,
            };
            let start = band.start + usize::from(has_wall(band.start, band.start.checked_sub(1)));
            let end = band.end - usize::from(has_wall(band.end - 1, Some(band.end)));
            if start < end { start..end } else { band.clone() }
        };
        Area {
            rows: inset(&area.rows, grid.rows(), &|at| row(at, area.columns.clone()), &|at| {
                row(at, 0..grid.columns())
            }),
            columns: inset(
                &area.columns,
                grid.columns(),
                &|at| column(at, area.rows.clone()),
                &|at| column(at, 0..grid.rows()),
            ),
        }
    }

    /// Adds a gate wherever a straight tunnel leads from the old part into the new. One is opened
    /// at once if a corridor or a door would otherwise end at the seam.
    fn add_seams(&mut self, original: &Grid) {
        let mouths = original
            .positions()
            .filter(|&at| self.fixed.contains(at) && original.tile(at).is_passable());
        let mut seams = 0_usize;
        for (mouth, way) in
            Vec::from_iter(mouths.flat_map(|at| Direction::ALL.map(|way| (at, way))))
        {
            let Some(tunnel) = self.tunnel(mouth, way) else { continue };
            let gate = self.with_twins(tunnel);
            let least_ways =
                if matches!(original.tile(mouth), Tile::Key(_) | Tile::Exit) { 1 } else { 2 };
            if original.tile(gate[0]).is_passable() && self.grid.ways_from(mouth) < least_ways {
                dig(&mut self.grid, &gate);
            }
            self.gates.push(gate);
            seams += 1;
        }
        self.loops += seams.div_ceil(SEAMS_PER_LOOP);
    }

    /// The new wall cells from `mouth` to the next open cell, if they have wall on both sides.
    fn tunnel(&self, mouth: Position, way: Direction) -> Option<Vec<Position>> {
        let grid = &self.grid;
        let line = std::iter::successors(grid.neighbour(mouth, way), |&at| grid.neighbour(at, way));
        let cells = Vec::from_iter(
            line.take_while(|&at| grid.tile(at) == Tile::Wall && !self.fixed.contains(at))
                .take(LONGEST_SEAM),
        );
        let end = grid.neighbour(*cells.last()?, way)?;
        let open_sides: usize = cells.iter().map(|&at| grid.ways_from(at)).sum();
        (grid.tile(end).is_passable() && open_sides == 2).then_some(cells)
    }

    /// Opens gates until every part is joined to the start, and digs where no gate will do.
    fn join_up(&mut self, random: &mut Random) {
        random.shuffle(&mut self.gates);
        loop {
            let (grid, region) = (&self.grid, Region::of(&self.grid));
            let joins = |gate: &&Vec<Position>| {
                let beside = gate
                    .iter()
                    .flat_map(|&at| grid.neighbours(at))
                    .filter(|&at| grid.tile(at).is_passable());
                let is_way_in = |at| region.contains(grid, at) && !grid.tile(at).ends_walk();
                let beside = Vec::from_iter(beside);
                !is_open(grid, gate)
                    && beside.iter().any(|&at| is_way_in(at))
                    && beside.iter().any(|&at| !region.contains(grid, at))
            };
            let way = self.gates.iter().find(joins).cloned().or_else(|| self.shortest_dig(&region));
            let Some(way) = way.filter(|_| region.cells_lost > 0) else { break };
            dig(&mut self.grid, &way);
        }
        let is_lone = |&at: &Position| !self.fixed.contains(at) && self.grid.ways_from(at) == 4;
        let lone_walls = Vec::from_iter(self.grid.find(Tile::Wall).filter(is_lone));
        dig(&mut self.grid, &lone_walls);
    }

    /// The fewest new walls to remove to reach another open cell.
    fn shortest_dig(&self, region: &Region) -> Option<Vec<Position>> {
        let grid = &self.grid;
        let is_walked = |&at: &Position| region.contains(grid, at) && !grid.tile(at).ends_walk();
        let mut flood = CellFlood::new(grid);
        flood.spread(grid.positions().filter(is_walked), |_, next| {
            !region.contains(grid, next)
                && (grid.tile(next).is_passable() || !self.fixed.contains(next))
        });
        let is_lost = |&&at: &&Position| grid.tile(at).is_passable() && !region.contains(grid, at);
        let way = flood.way_back(*flood.cells().iter().find(is_lost)?);
        Some(self.with_twins(way.filter(|&at| grid.tile(at) == Tile::Wall).collect()))
    }
}

/// The smallest area that holds the cells, which are in row order.
fn bounds(cells: &[Position]) -> Option<Area> {
    let columns = cells.iter().map(|at| at.column);
    let (left, right) = (columns.clone().min()?, columns.max()?);
    Some(Area { rows: cells[0].row..cells[cells.len() - 1].row + 1, columns: left..right + 1 })
}
